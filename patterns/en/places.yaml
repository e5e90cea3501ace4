# Towns and countries in English prose. Their words are in place_words.yaml.

macros:
  example_city: [Nairobi]
  short_country: [USA, UK, NZ, PNG, UAE, DRC, USSR, U.S.A., U.S., U.K., N.Z.]

  # Towns that no list holds.
  town_by_its_shape:
    any:
      - '{{titled_place_word}}(?:''s)?(?:[ ]{{titled_place_word}})?[ ]{{titled_town_suffix}}'    # Possum Gully
      - '{{titled_town_prefix}}\.?[ ]{{titled_place_word}}{{name_ends_here}}'                    # Port Plover
  unlisted_town_name: '(?:{{town_prefix}}\.?[ ])?{{unlisted_town_word}}(?:[ ''-]{{unlisted_town_word}}){0,2}'
  town_of_ordinary_words: '(?:{{titled_town_word}}[ -]){1,2}{{titled_town_word}}'
  after_lives_in: '(?<=(?:{{words_of_living}} (?:in|near|outside)|:) ?)'
  # What can be a town after a sure cue, such as "lives in".
  unlisted_town:
    any:
      - '{{town_by_its_shape}}'
      - '{{place_word}}[ ]{{town_suffix}}'                                                # PINE GULLY
      - '{{town_prefix}}[ ]{{titled_town_word}}'                                          # Upper Plover
      - '(?={{uncommon_place_word}}|{{unlisted_town_word}}){{town_of_ordinary_words}}'    # Plover Rest
      - '{{unlisted_town_name}}'                                                          # Quorrabindi
      - '(?:{{town_prefix}}[ ])?{{uncapitalised_town_word}}'                              # quorrabindi
      - '{{after_lives_in}}{{titled_town_word}}{{name_ends_here}}'                        # lives in Plover

  # What stands beside a town.
  name_ends_here: '(?![ ]{{proper_word}})'
  clause_ends_after_town: '[.,;)]|[ ][-(]|{{field_end}}| {{function_words}}'
  number_or_dose_after_word: '-?\d+|[ ]\d+(?:\.\d+)?[ ]?{{measure_words}}'       # Zorvex-2, Zorvex 10 mg
  clinical_sequel: '[ :]{0,2}(?:\(?\d+|[+=-]|{{proper_word}}|{{medical_vocabulary}}|{{eponym_heads}})'    # Boston 8
  rest_of_heading: '[ ](?!{{calendar_words}}){{proper_word}}|[ ]?(?:\d+|[:-])'    # in Orange Zone, in Orange 3
  mark_before_town: '(?:[,(/|·•]|[ ]-)[ ]{0,2}'

rules:
  - id: en.place.unlisted_town_after_preposition
    description: After "in", "from" or "went to", a capitalised word that no list explains.
    label: CITY
    priority: 42
    match: '(?:{{place_prepositions}}|[Ff]rom|{{motion_verbs}} to) (?P<phi>{{unlisted_town_name}})'
    require: {contains: '{{unknown_town_word}}', is: '(?i:in|near) {{name_that_may_be_a_town}}'}
    veto:
      - {followed_by: '{{possessive_after_place}}|{{number_or_dose_after_word}}|[ ]{{things_named_after_places}}'}
      - {left: '{{treatment_verbs}}', within: 3}
    examples: ['a cousin in [[Quorrabindi]]']
    counter_examples: ['changed from Zorvexa', 'in Recovery', 'rich in Quorraceae']

  - id: en.place.town_by_its_shape
    description: After a preposition, a name shaped like a town's.
    label: CITY
    priority: 42
    match: '(?:{{place_prepositions}}|{{direction_prepositions}}) (?P<phi>{{town_by_its_shape}})'
    examples: ['drove in from [[Possum Gully]]']
    counter_examples: ['of East Asian descent']

  - id: en.place.large_city
    description: A large city that also names a person, a score or a device, when nothing clinical follows it.
    label: CITY
    priority: 45
    match: {list: large_city}
    veto: {followed_by: '{{clinical_sequel}}|{{possessive_after_place}}'}
    examples: ['[[{{example_city}}]] is too far']
    counter_examples: ['{{example_city}} 3']

  - id: en.place.town_that_is_a_word
    description: After "in" or "near", a listed town that is also a word. With no capital, it must end its clause.
    label: CITY
    priority: 42
    match:
      any:
        - '(?:in|near|[Ff]rom|via|{{motion_verbs}} to) (?={{proper_word}})(?P<phi>{{possible_town}})'
        - '(?i:in|near|outside) (?P<phi>{{uncapitalised_listed_town}})(?={{clause_ends_after_town}})'
    veto: {followed_by: '{{rest_of_heading}}'}
    examples: ['a cousin in [[Orange]]', 'FUNERAL IN [[DERBY]].']
    counter_examples: ['in Orange Zone', 'PAIN IN BACK.']

  - id: en.place.unmistakable_town
    description: After "in" or "from", a town of several words or a small community wins over other readings.
    label: CITY
    priority: 65
    match:
      - {any: ['{{place_prepositions}}', '(?i:from)', '(?i:to)(?! St)', '(?i:at)(?= {{communities}})']}
      - {list: unmistakable_town, as: phi}
    veto:
      - {followed_by: '{{possessive_after_place}}|[ ]{{proper_word}}|[ ]{{things_named_after_places}}'}
      - {is: '{{word}} {{regions}}'}
    examples: ['flown from [[Cape Town]]']
    counter_examples: ['in good hope']

  - id: en.place.town_before_local_noun
    description: A listed town before a word such as "area" or "office".
    label: CITY
    priority: 65
    match: '(?P<phi>{{likely_town}})[ ]{{local_nouns}}'
    require: {left: [the, our, a]}
    veto: {contains: '{{standalone_eponyms}}'}
    examples: ['the [[Nairobi]] area']
    counter_examples: ['the home office']

  - id: en.place.town_after_care_site
    description: A town after the name of a hospital or a practice, as in a letterhead.
    label: CITY
    priority: 52
    match: '{{care_site_words}}(?:,|[ ]-|[ ]in) (?P<phi>{{possible_town}}|{{unknown_town_word}})'
    require: {followed_by: '{{clause_ends_after_town}}'}
    examples: ['Base Hospital, [[Quorrabindi]].']
    counter_examples: ['Base Hospital, Cardiology.']

  - id: en.place.town_standing_alone
    description: A listed town that stands alone after a comma, a dash or a bracket, as in a letterhead.
    label: CITY
    priority: 43
    match: '{{mark_before_town}}(?P<phi>{{likely_town}})(?=[.,;)]|{{field_end}})'
    veto: {contains: '{{frequent_given_names}}'}
    examples: ['Coastal Imaging, [[Nairobi]].']
    counter_examples: ['Okonkwo, Jessica.']

  - id: en.place.short_country
    description: A country's initials. US is more often an ultrasound scan, so it needs a word of travel.
    label: COUNTRY
    priority: 46
    match: '{{short_country}}|(?<=(?:{{residence_cues}}|{{before_the_us}}) the )US'
    veto: {followed_by: '[ ]{{ultrasound_nouns}}'}
    examples: ['back in [[NZ]]', 'moved to the [[US]]']
    counter_examples: ['seen on the US', 'renal US']
