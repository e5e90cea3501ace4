# Lakes, parks, malls, bases and other places that are neither towns nor institutions.

lists:
  military_bases: []
  # Heads of the names of landmarks, which stand after or before the name.
  sure_landmark_heads:
    [national park, state park, national forest, state forest, caravan park, holiday park, trailer park, rv park,
     mobile home park, campground, mall, shopping centre, shopping center, airport, stadium, showground, showgrounds,
     fairgrounds, speedway, racecourse, golf course, cemetery, air force base, afb, naval base, naval station, barracks,
     county, cty, shire, town camp, refugee camp, migrant camp, outstation, reservation, roadhouse, airfield, airstrip,
     lookout, chapter house, rv resort, camp, province, lighthouse, boardwalk, hostel]
  landmark_heads:
    from: sure_landmark_heads
    words:
      [lake, river, creek, beach, bay, island, islands, mountain, mountains, range, ranges, canyon, gorge, valley,
       peninsula, desert, forest, reservoir, dam, falls, harbor, harbour, inlet, lagoon, pond, reef, peak, pass, trail,
       park, reserve, rancheria, homestead, ranch, plaza, arena, oval, bridge, pier, jetty, wharf, marina, apartments,
       towers, estates, parish, train station, railway station, cattle station, sheep station, lodge, crossing,
       ferry terminal, landing, breakwall, cave, caves, saleyards, causeway, mesa, field, hall, dorm, dormitory, yards,
       square, tunnel, wilderness, preserve, glacier, butte, gulch, bayou]
  hotel_heads: [hotel, motel, inn, tavern, resort, casino]
  property_words: [property, farm, station, ranch]
  property_heads: [station, downs, farm]
  landmark_openers: [lake, mount, mt, fort, camp, cape, isle of, gulf of, bay of, port of]
  disease_words: [syndrome, disease, disorder, dystrophy, myopathy, virus, fever, dysplasia]
  # What a place may give its name to, beside the heads of eponyms.
  things_named_after_places:
    from: [eponym_heads, eponymous_things]
    minus: [local_nouns, landmark_heads, care_site_words]
  eponymous_things:
    [fashion, manner, technique, stirrups, criteria, classification, collar, virus, fever, spotted fever, tick fever,
     tick typhus, encephalitis, hemorrhagic fever, haemorrhagic fever, flu, belly, ulcer, strain, variant, serology,
     diet, protocol, heart association, nut, nuts, oranges, sprouts, cheese, salts, spider, ink, pig, pigs, worm, trial,
     lineage, genotype]

kinds:
  landmark_head:
    - {case: [title, opening], in: landmark_heads}
    - {in: sure_landmark_heads}
  landmark_opener: {case: [title, opening, upper, upper_line, lower_line], in: landmark_openers}
  plain_landmark_word:
    - {case: [upper, upper_line, lower_line], not_in: [known_words, never_places], min_length: 4}
  landmark_word:
    - {case: [title], not_in: [function_words, staff_titles, courtesy_titles]}
    - {case: [opening], not_in: [known_words, staff_titles, courtesy_titles]}

macros:
  # Nijmegen breakage syndrome
  rest_of_disease_name: '(?:[ -](?!{{function_words}}){{word}}){1,3}[ ]{{disease_words}}'
  # Up to three capitalised words: Old Man's, St. Plover
  landmark_name: '(?:\p{Lu}\.\p{Lu}\.[ ]|(?:St|Mt)\.[ ])?{{landmark_word}}(?:''s)?(?:[ ]{{landmark_word}}(?:''s)?){0,2}'
  property_name: '{{unlisted_town_name}}(?:[ ]{{titled_place_word}})?|{{place_word}}[ ]{{town_suffix}}'
  name_in_quotes: '["''](?P<phi>{{word}}(?:[ ]{{word}}){0,2})["'']'
  street_next: '(?:{{house_number}} )?{{capitalised_street}}|via '
  place_that_names_things: {any: ['{{likely_town}}', '{{clear_region}}', '{{states}}', '{{likely_country}}']}
  before_landmark:
    '(?:{{place_prepositions}}|{{direction_prepositions}}|(?i:on|off|up|down|along|across|behind|the)) '

rules:
  - id: en.place.landmark
    description: Capitalised words before a head such as Lake, Park or Mall.
    label: LOCATION-OTHER
    priority: 57
    match: ['{{landmark_name}}(?=[ \n]\w+)', {pattern: '{{landmark_head}}(?!:)', anchor: true}]
    require: {preceded_by: '{{before_landmark}}', contains: '{{sure_landmark_heads}}'}
    veto:
      - {is: '{{listed_towns}}'}
      - {is: '(?:{{known_words}}[ ]){1,3}{{clinical_place_words}}'}     # Reference Range
    remember: true
    examples: ['fell at [[Quarrel Point Lookout]]']
    counter_examples: ['in the Reference Range', 'at the lake']

  - id: en.place.landmark_without_capitals
    description: A name before a head such as "lake", where capitals tell nothing.
    label: LOCATION-OTHER
    priority: 50
    match: '{{plain_landmark_word}}[ ]{{landmark_heads}}'
    require: {preceded_by: '{{before_landmark}}', contains: '{{sure_landmark_heads}}'}
    veto: {is: '{{listed_towns}}'}
    examples: ['FELL AT [[QUORRABINDI BEACH]]']
    counter_examples: ['FELL AT THE BEACH']

  - id: en.place.hotel
    description: A name before a word such as Hotel or Inn.
    label: ORGANIZATION
    priority: 57
    match: [{any: ['{{landmark_name}}', '{{plain_landmark_word}}']}, {list: hotel_heads, anchor: true}]
    examples: ['at the [[Quarrel Point Hotel]]']
    counter_examples: ['stayed at a hotel']

  - id: en.place.landmark_after_opener
    description: A name after a word such as Lake, Mount or Camp.
    label: LOCATION-OTHER
    priority: 47
    match:
      '{{landmark_opener}}\.?[ ](?:{{titled_place_word}}(?:[ ]{{unlisted_town_word}})?|{{plain_landmark_word}})'
    veto: {is: '{{listed_towns}}|{{nationalities}}'}
    examples: ['[[Lake Quorrabindi]]']
    counter_examples: ['the lake froze']

  - id: en.place.military_base
    description: A listed base, which is no town.
    label: LOCATION-OTHER
    priority: 64
    match: {list: military_bases}
    examples: ['[[{{military_bases}}]]']
    counter_examples: ['the fort']

  - id: en.place.property
    description: The name of a house or farm, in quotes before its street or after a word such as "property".
    label: LOCATION-OTHER
    priority: 62
    match:
      any:
        - '(?=.\p{Lu}\w*){{name_in_quotes}},? (?={{street_next}})'
        - '{{property_words}}(?: called| named|,)? {{name_in_quotes}}'
        - '(?i:on|at|from|c/[o-]|,) (?P<phi>{{property_name}}[ ]{{property_heads}})'
    veto: {is: '\w+ {{listed_towns}}'}
    examples: ['"[[Wirra Wirra]]", 410 Quarry Rd', 'a ringer on [[Quorrabindi Station]]']
    counter_examples: ['"Better", he said']

  - id: en.place.keep_named_thing
    description: A disease, test or device that is named after a place.
    action: keep
    priority: 58
    labels: [CITY, STATE, COUNTRY, LOCATION-OTHER]
    match: '{{place_that_names_things}}(?:[ ]{{things_named_after_places}}|{{rest_of_disease_name}})'
    veto:
      preceded_by: '(?:{{residence_cues}}|in|from|to) (?!{{place_that_names_things}} {{eponymous_things}})'
    examples: ['[[Nairobi protocol]]']
    counter_examples: ['Nairobi office']
