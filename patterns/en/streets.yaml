# Streets. A rule that finds one also takes the town, state and postcode that follow it.

lists:
  sure_street_types:
    [street, road, avenue, boulevard, highway, lane, crescent, parkway, terrace, parade, esplanade, turnpike, freeway,
     expressway, motorway, ave, rd, blvd, bvd, hwy, pkwy, cres, tce, pde, tpke, fwy, expy]
  likely_street_types: [st, drive, pike]
  short_street_types: [dr, drv, dve, crt, pl, cl, cir, cct, av, cr, ter, terr, trl, gr, gve, sq]
  doubtful_street_types:    # these need a name before them, or a town after them
    [view, run, trace, bypass, green, point, pass, walk, rise, row, path, link, loop, track, ridge, hill, heights, glen,
     bend, vista, outlook, retreat, commons, park, chase, crossing, hollow]
  street_types:
    from: [sure_street_types, likely_street_types, short_street_types, doubtful_street_types]
    words:
      [str, ct, court, place, way, wy, close, circle, circuit, ln, trail, square, plaza, plz, grove, alley, xing, cove,
       cv, mews, gardens, gdns, promenade, boulevarde, esp, broadway, causeway, quay, landing, concourse]
  spanish_street_types: [calle, avenida, camino, paseo, via, rue, carretera]
  compass_words: [north, south, east, west, northeast, northwest, southeast, southwest, upper, lower, old, new]
  unit_words:
    [apt, apartment, unit, suite, ste, flat, villa, lot, shop, level, lvl, floor, building, bldg, trailer, trlr, space,
     spc, site, house, townhouse, cabin, farm, condo, box, pmb, tower, block, fl]
  street_cues:
    [address, addr, home address, lives at, living at, lived at, live at, resides at, residing at, located at,
     staying at, home at, house at, apartment at, mail to, mailed to, deliver to, delivered to,
     residence, street]
  street_prepositions: ["on", "off", at, along, down, up, near, in, from, to, of, onto, crossing, and]
  numbered_road_words:
    [highway, hwy, route, rte, interstate, old highway, old hwy, old route, state highway, state hwy, state route,
     state road, state rd, county road, county rd, county highway, county route, co rd, farm road, ranch road,
     township road, U.S. highway, U.S. hwy, U.S. route, US highway, US hwy, US route, US rte]
  post_box_words:
    [P.O. Box, P.O.Box, PO Box, POBox, G.P.O. Box, GPO Box, P.O. Drawer, post office box, post box, locked bag,
     private bag, private mail bag, locked mail bag, rural route, POB, RMB, RSD, PMB, CMB]
  house_number_words:
    [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
     seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred]
  names_of_saints:
    [agnes, andrew, andrews, ann, anne, anthony, barnabas, catherine, charles, christopher, clare, david, elizabeth,
     francis, george, james, john, johns, joseph, josephs, jude, luke, lukes, margaret, mark, martin, mary, marys,
     michael, patrick, paul, peter, thomas, vincent, vincents]
  measure_words:
    [mg, mcg, g, kg, ml, mm, cm, m, km, ft, feet, foot, meter, meters, metre, metres, minute, minutes, min, mins, hour,
     hours, hr, hrs, day, days, week, weeks, month, months, year, years, yo, yr, yrs, lead, times, x, am, pm, step,
     steps, blocks, units]

kinds:
  titled_street_word: {case: [title, opening], not_in: [function_words, measure_words], like: '(?!(?:Dr|Mrs?|Ms)$).+'}
  capitals_street_word: {case: [upper, upper_line], not_in: [function_words, measure_words]}
  any_street_word: {not_in: [function_words, measure_words], min_length: 2}
  name_of_street:
    - {in: common_street_names}
    - {case: [title], in: frequent_surnames, not_in: [medical_vocabulary, frequent_words]}
    - {not_in: [known_words, measure_words], min_length: 4}
  street_surname: {case: [title, opening], in: name_of_street}
  titled_street_type:
    - {case: [title, opening], in: street_types, not_in: doubtful_street_types}
    - {in: sure_street_types}
    - {case: [lower], in: [likely_street_types, short_street_types]}
  unnumbered_street_type: {case: [title], in: [sure_street_types, likely_street_types]}
  titled_spanish_street_type: {case: [title, upper_line], in: spanish_street_types}

macros:
  number_prefix: 'U|[NSEW]\d{1,4}[ ]?[NSEW]|[NW](?=\d{3})'     # U3/45, and grid numbers such as N4521
  digits_of_house: '\d{1,6}[A-Za-z]?(?:[ ]?/[ ]?\d{1,5}[A-Za-z]?)?(?:[ ]?-[ ]?\d{1,5}[A-Za-z]?)?(?:[ ]1/2)?'
  house_number: '(?<!\d[.:/]?){{number_prefix}}?{{digits_of_house}}'
  spelt_house_number: '{{house_number_words}}(?:[ -]{{house_number_words}}){0,3}'
  street_number: '{{house_number}}|(?<=^|[:,][ ]|at[ ])\d{1,4},|{{spelt_house_number}}'
  ordinal_street: '\d{1,3}(?i:st|nd|rd|th)'
  compass_letters: '(?i:[NS]\.?[EW]|[NSEW])\y\.?'
  street_lead: '(?:{{compass_letters}}[ ]|{{compass_words}}[ ]|(?i:st|mt|ft|dr)\.?[ ]|(?:The|THE)[ ]){0,2}'
  titled_street_part:
    any:
      - '{{ordinal_street}}'
      - '(?:[OD]'')?{{titled_street_word}}(?:''s|-{{word}})?'
      - '[A-Z]\y\.?|Jr\.|May|Day'
  further_street_part: '(?!(?:St|Street|Rd|Road|Ave)[ ]){{titled_street_part}}'     # 12 Hill St Lane Cove
  titled_street_name: '{{street_lead}}{{titled_street_part}}(?:[ ]?[ \n]{{further_street_part}}){0,3}'
  any_street_part: '(?:{{ordinal_street}}|{{any_street_word}}(?:''[sS])?)'
  any_street_name: '{{street_lead}}(?:{{any_street_part}}[ ]){1,3}{{street_types}}'
  uncapitalised_street_name:
    any:
      - '(?:{{any_street_part}}[ ])?{{name_of_street}}(?:''[sS])? {{not_a_title}}{{street_types}}'
      - '{{titled_street_name}}[ ]{{street_types}}(?=[ ]?,[ ]?{{unit_of_building}})'
      - '{{ordinal_street}}[ ](?:{{sure_street_types}}|(?i:st|pl))'
      - '{{capitals_street_word}}(?:[ ]{{capitals_street_word}}){0,2}[ ]{{sure_street_types}}'
  # Dr and St also stand before the names of doctors and saints.
  not_a_title:
    '(?!(?i:st)\.?[ ](?!{{address_town}}{{after_town}}){{names_of_saints}}|{{doctor_named}})'
  doctor_named:
    '(?i:dr)\.?[ ](?!{{clear_town}}|{{address_words}}{{after_town}}|{{unit_words}}){{possible_name}}'
  unit_number: '(?:#[ ]?)?(?:[A-Za-z]?-?\d{1,5}(?:\.\d\d?)?-?[A-Za-z]?|[A-Z])\y'
  unit_of_building:
    any:
      - '{{unit_words}}\.?[ ]?\n?{{unit_number}}'
      - '#[ ]?{{unit_number}}'
      - '(?:{{ordinal_street}}|(?i:ground|first|second|third))[ ](?i:floor|flr|fl)'
  street_direction:
    any:
      - '[NS][EWew]|[NS]\.[EW]\.|Ext'
      - '(?:[NSEW]|(?=[NSEW])(?i:north|south|east|west))(?=[,.]|$| {{unit_words}}|[ ](?=\p{Ll}){{function_words}})'
  rest_of_street: '(?:\.?[ ]{{street_direction}})?(?:\.?,? {{unit_of_building}}){0,2}'
  capitalised_street: '{{titled_street_name}} {{not_a_title}}{{titled_street_type}}{{rest_of_street}}'
  street_after_cue:
    any:
      - '{{any_street_name}}'
      - '{{titled_street_name}}(?=[,.]|$| {{function_words}})'
      - '{{street_lead}}{{name_of_street}}'
  street_without_type:
    any:
      - '(?:[NS][EW]|[NSEW]\.?|North|South|East|West) (?:{{ordinal_street}}|{{street_surname}})'
      - '{{street_surname}}(?=, {{likely_town}})(?<=(?:at|to|:) \d{3,5} \w+)'
      - '(?i:broadway|kingsway|esplanade)|(?:The|THE)[ ]{{street_types}}'
      - '(?:Avenue|Ave\.?)[ ](?:[A-Z]\y|of[ ]the[ ]{{word}})'
      - '{{titled_spanish_street_type}}(?:[ ](?:del?|la|las|los|el)){0,2}(?:[ ]{{proper_word}}){1,2}'
      - '[NSEW]\.?[ ]\d{2,5}[ ][NSEW]\y'
      - '[\w.&''#-]{1,20}(?:[ ][\w.&''#-]{1,20}){0,5}(?=[ ]?[,\n][^\n]{3,40}\d{4})(?={{last_line_follows}})'
  dictated_street:
    any:
      - '{{street_lead}}{{name_of_street}}[ ](?:{{sure_street_types}}|drive|court|way|place)'
      - '(?:north|south|east|west)[ ]{{name_of_street}}(?<={{house_number_words}}[ ]\w+[ ]\w+[ ]\w+)'
  other_street:
    any:
      - '{{street_lead}}(?:(?:{{any_state}}[ ])?{{numbered_road}}|{{uncapitalised_street_name}})'
      - '{{any_street_name}}(?={{rest_of_street}}{{sure_town_follows}})'
      - '{{street_without_type}}'
  before_street: '(?:{{street_prepositions}}|[,:(&]) ?(?:the )?|^'
  plain_name_before_type: '{{street_lead}}(?:{{name_of_street}}|{{ordinal_street}})[ ]'
  name_before_type: '(?<={{before_street}})(?:{{titled_street_name}} |{{plain_name_before_type}})|{{street_surname}}[ ]'
  type_after_capitals:
    any:
      - '(?<={{before_street}}{{titled_street_name}} ){{not_a_title}}{{unnumbered_street_type}}'
      - '(?<={{street_surname}}[ ])(?:Rd|Road|Street|Ave|Avenue|Blvd|Boulevard|Hwy|Highway)'
      - '(?<=(?:on|off) {{titled_street_name}}[ ]){{not_a_title}}(?:Dr|Ct|Ln|Way|Pl|Court|Place|Circle|Close)'
  type_after_name:
    '(?<={{before_street}}{{plain_name_before_type}}){{not_a_title}}(?:{{sure_street_types}}|st)'
  numbered_road:
    any:
      - '{{numbered_road_words}}\.? ?(?:\d{1,4}[A-Z]?|(?<=Road |Rd )[A-Z]{1,2}\y)'
      - '(?<=(?i:on|off|along)[ ])(?:I-|US-|SR[ -]|FM[ ])\d{1,4}'
  numbered_dwelling_follows:
    any:
      - '(?=(?i:house|lot|site)[ ]\d+,? (?:{{clear_town}}|{{landmark_name}}[ ]{{sure_landmark_heads}}))'
      - '(?=(?:House|Villa)[ ]\d\d+)'
  post_box:
    any:
      - '(?:RR|R\.R\.|HCR?|(?i:rural[ ]route|route|rt\.?))[ ]?#?\d{1,3},?[ ](?i:box)[ ]\d{1,5}(?:-?[A-Z])?'
      - '{{post_box_words}}\.?[ ]?#?[ ]?[A-Z]?\d{1,6}(?![./]\d)'
  street_corner:
    '{{titled_street_name}} (?i:&|and) {{titled_street_name}}[ ](?:{{titled_street_type}}|Sts|Streets|Rds|Roads)'

rules:
  - id: en.street.capitalised
    description: A number, capitalised words and a type of street.
    priority: 79
    match: '(?P<STREET>{{street_number}} (?!{{calendar_words}} Dr){{capitalised_street}}){{after_street}}?'
    veto: {preceded_by: '{{calendar_words}}\.?[ ](?:\d\d?,[ ])?'}
    examples: ['[[STREET|14 Old Quarry Rd, Apt 2B]], [[CITY|Quorrabindi]]', '[[3/27 May Street]]']
    counter_examples: ['6 Minute Walk', '1400 Paged Dr Smith', '2 Head CT']

  - id: en.street.other_shapes
    description: A number and a street whose capitals tell nothing, or that has no word such as Street or Road.
    priority: 78
    match: '(?P<STREET>{{house_number}}[ ](?!{{measure_words}}){{other_street}}{{rest_of_street}}){{after_street}}?'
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
    veto: {preceded_by: '(?i:ip|e-?mail|web)[ ]'}
    examples: ['lives at [[610 W. Alameda]]', 'address: [[9 silver gull ct]]']
    counter_examples: ['lives at home', 'address 2 concerns']

  - id: en.street.unit_alone
    description: A house or lot that has a number but no street.
    priority: 78
    match: '(?P<STREET>{{unit_words}}[ ]{{unit_number}})(?:(?!, {{landmark_name}} {{landmark_head}}){{after_street}})?'
    require: {preceded_by: '{{street_cues}}:? |{{numbered_dwelling_follows}}'}
    examples: ['lives at [[House 17]], [[Quorrabindi]]']
    counter_examples: ['lives at home']

  - id: en.street.post_box
    priority: 79
    match: '(?P<STREET>{{post_box}}){{after_street}}?'
    veto: {followed_by: '[ ]?{{measure_words}}'}
    examples: ['[[P.O. Box 318]]', '[[RR 4, Box 12]]']
    counter_examples: ['PMB 3 weeks']

  - id: en.street.numbered_road
    priority: 79
    match: '(?P<STREET>{{numbered_road}}{{rest_of_street}}){{after_street}}?'
    veto: {followed_by: '[ ]?(?:{{measure_words}}|[./]\d+)'}
    examples: ['crashed on [[Hwy 61]]']
    counter_examples: ['oral route 2 times']

  - id: en.street.without_number
    description: A word such as Street or Road after a name. Growing then takes in the name.
    priority: 65
    match: '(?P<STREET>{{type_after_capitals}}|{{type_after_name}})\y{{after_street}}?'
    veto:
      - {left: [Ms, Mr, Mrs, Miss, Dr], within: 3}
      - {followed_by: '[ ](?i:drugs?|elevation|depression|segments?|changes)'}
      - {preceded_by: '{{frequent_given_names}}[ ](?=St\.[ ]{{frequent_names}})'}
    examples: ['fell on Quarry [[Road]]', 'hit on main [[st]]']
    counter_examples: ['on the street', 'at Holy St Mary', 'with Mrs Ada Lane']

  - id: en.street.name_before_town
    description: A street with no number, on the line of an address.
    priority: 63
    match: '(?!{{landmark_heads}})(?P<STREET>{{street_types}})(?={{last_line_follows}})'
    require: {preceded_by: '{{before_street}}{{titled_street_name}} '}
    examples: ['Quarry [[Way]], Nairobi {{states}} {{example_postcode}}']
    counter_examples: ['Quarry Way']

  - id: en.street.grow_over_name
    action: grow
    labels: [STREET]
    left: '{{name_before_type}}'
    require: {is: '{{street_types}}'}
    examples: ['fell on [[Old Quarry Road]]']
    counter_examples: ['fell on Quarry']

  - id: en.street.corner
    priority: 79
    match: '(?P<STREET>(?i:cnr\.?|corner)(?:[ ]of)? {{street_corner}}){{after_street}}?'
    examples: ['[[Cnr Quarry & Mill Sts]]']
    counter_examples: ['corner of the mouth']

  - id: en.street.grow_over_unit
    description: Takes in the flat, suite or lot that stands before a street.
    action: grow
    labels: [STREET]
    left: '(?:{{unit_of_building}}(?:,? |[ ]?/[ ]?)|{{unit_words}}\.?[ ]|(?:RMB|RSD)[ ])'
    times: 2
    examples: ['[[Suite 4, Level 2, 14 Quarry Rd]]']
    counter_examples: ['Seen at 14 Quarry Rd']
