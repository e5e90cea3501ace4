# Streets. A rule that finds one also takes the town, state and postcode that follow it.
# Their words are in street_words.yaml, and their parts in street_parts.yaml.

rules:
  - id: en.street.capitalised
    description: A number, capitalised words and a type of street.
    priority: 79
    match: '(?P<STREET>{{street_number}} (?!{{calendar_words}} Dr){{capitalised_street}}){{after_street}}?'
    veto: {preceded_by: '{{month_before_number}}'}
    examples: ['[[STREET|14 Old Quarry Rd, Apt 2B]], [[CITY|Quorrabindi]]', '[[3/27 May Street]]']
    counter_examples: ['6 Minute Walk', '1400 Paged Dr Smith', '2 Head CT']

  - id: en.street.other_shapes
    description: A number and a street whose capitals tell nothing, or that has no word such as Street or Road.
    priority: 78
    match: '(?P<STREET>{{house_number}}[ ](?!{{not_a_street}}){{other_street}}{{rest_of_street}}){{after_street}}?'
    examples:
      - '[[41 quorrabindi st]]'
      - '[[7 LONG PADDOCK RD]]'
      - '[[9 SILVER GULL CT]], [[Nairobi]]'
      - '[[730 N. 18th]]'
      - '[[55 Camino del Sol]]'
      - '[[1200 County Road 14]]'
    counter_examples: ['2 mm st depression', '1400 CALLED DR', '2 HEAD CT, NORMAL', '4 West']

  - id: en.street.dictated
    description: A street whose number is spelt out, with no capitals.
    priority: 78
    match: '(?P<STREET>{{spelt_house_number}}[ ]{{dictated_street}}){{after_street}}?'
    examples: ['[[twelve forty quorrabindi avenue]]', '[[six ten north quorrabindi]]']
    counter_examples: ['one mm st depression']

  - id: en.street.after_cue
    description: After "lives at" or "Address", a number and a name need no type of street.
    priority: 78
    match:
      - '{{street_cues}}(?:[ ]is)?[ .]{0,9}:?'
      - '(?:{{unit_of_building}},?)?'
      - '(?P<STREET>{{house_number}} {{street_after_cue}}{{rest_of_street}}){{after_street}}?'
    veto: {left: [ip, email, e-mail, web]}
    examples: ['lives at [[610 W. Alameda]]', 'address: [[9 silver gull ct]]']
    counter_examples: ['lives at home', 'address 2 concerns']

  - id: en.street.unit_alone
    description: A house or lot that has a number but no street.
    priority: 78
    match: '(?P<STREET>{{unit_words}}[ ]{{unit_number}})(?:{{no_landmark_follows}}{{after_street}})?'
    require: {preceded_by: '{{street_cues}}:? |{{numbered_dwelling_follows}}'}
    examples: ['lives at [[House 63]], [[Quorrabindi]]']
    counter_examples: ['lives at home']

  - id: en.street.post_box
    description: A post office box, a locked bag or a rural route.
    priority: 79
    match: '(?P<STREET>{{post_box}}){{after_street}}?'
    veto: {followed_by: '[ ]?{{measure_words}}'}
    examples: ['[[P.O. Box 318]]', '[[RR 4, Box 12]]']
    counter_examples: ['PMB 3 weeks']

  - id: en.street.numbered_road
    description: A highway or a county road that is known by its number.
    priority: 79
    match: '(?P<STREET>{{numbered_road}}{{rest_of_street}}){{after_street}}?'
    veto: {followed_by: '[ ]?(?:{{measure_words}}|[./]\d+)'}
    examples: ['crashed on [[Hwy 61]]']
    counter_examples: ['oral route 2 times']

  - id: en.street.without_number
    description: A word such as Street or Road after a name. Growing then takes in the name.
    priority: 65
    match: '(?P<STREET>{{type_after_name}})\y{{after_street}}?'
    veto:
      - {left: [Ms, Mr, Mrs, Miss, Dr], within: 3}
      - {followed_by: '[ ]{{not_after_street}}', preceded_by: '{{start_of_surname_with_st}}|\n\n'}
    examples: ['fell on Quarry [[Road]]', 'hit on main [[st]]']
    counter_examples: ['on the street', 'at Holy St Mary', 'with Mrs Ada Lane']

  - id: en.street.grow_over_name
    description: Takes in the name before a word such as Street or Road.
    action: grow
    labels: [STREET]
    left: '{{name_before_type}}'
    require: {is: '{{street_types}}'}
    examples: ['fell on [[Old Quarry Road]]']
    counter_examples: ['fell on Quarry']

  - id: en.street.corner
    description: A corner of two streets.
    priority: 79
    match: '(?P<STREET>(?i:cnr\.?|corner)(?:[ ]of)? {{street_corner}}){{after_street}}?'
    examples: ['[[Cnr Quarry & Mill Sts]]']
    counter_examples: ['corner of the mouth']

  - id: en.street.grow_over_unit
    description: Takes in the flat, suite or lot that stands before a street.
    action: grow
    labels: [STREET]
    left:
      any:
        - '{{unit_of_building}}(?:,? |[ ]?/[ ]?)'     # Suite 4, 14 Quarry Rd
        - 'U\d{1,3},?[ ]'                             # U4 14 Quarry Rd
        - '(?:{{unit_words}}\.?|RMB|RSD)[ ]'         # Lot 14 Quarry Rd
    times: 2
    examples: ['[[Suite 4, Level 2, 14 Quarry Rd]]']
    counter_examples: ['Seen at 14 Quarry Rd']
