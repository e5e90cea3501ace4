# Postcodes and the towns that follow them. Their shapes are macros in address_words.yaml.

lists:
  postcode_captions: [PLZ, Postleitzahl]

kinds:
  de_town_after_postcode:
    - {in: de_evident_name, not_in: de_counted_words}
    - {in: towns, not_in: [de_counted_words, function_words, lower_case_words], min_length: 4}
    - {in: towns, case: [title, opening, upper, upper_line], not_in: [de_counted_words, function_words]}
    - {in: large_towns, not_in: function_words}
    - {in: large_towns, case: [title, opening, upper, upper_line]}

macros:
  # whft. 1150, Amselgasse 3
  de_street_after_postcode: '(?<={{de_address_cues}}\.?:?[ ]\d+),[ ]{{de_street_word}}'
  de_noun_as_town: '{{de_town_prefix}}?{{de_noun}}{{de_hyphenated}}'

rules:
  - id: de.address.postcode_and_town
    description: Four digits could be a year or a dose, so they need the layout of an address.
    priority: 79
    match:
      - any:
          - '(?P<ZIP>{{de_country_mark}}\d{4,5}{{de_dutch_letters}}?|\d{5})'
          - '(?P<ZIP>{{de_four_digits_no_year}}|\d\d-\d{3})(?= {{de_town_prefix}}?{{de_known_place}})'
          - '(?P<ZIP>\d{4})(?= {{de_postal_town}}, (?:{{de_street_word}}|{{de_way_word}}))'
          - '(?P<ZIP>\d{4,5})(?<={{de_after_house_number}}\d{4,5})[ ]?\n?'
          - '(?<=,[ ])(?P<ZIP>\d{5}|{{de_four_digits_no_year}})[ ]?\n(?={{de_known_place}})'
      - '(?P<CITY>{{de_postal_town}}{{de_town_addition}})'
    veto:
      - {preceded_by: '{{de_end_of_other_number}}'}
      - {followed_by: '{{de_given_name_after_surname}}'}
    remember: true
    one_line: true
    examples:
      - '[[ZIP|33098]] [[CITY|Paderborn]]'
      - '[[ZIP|A-4711]] [[CITY|St. Quirin am Walde]]'
      - 'Hufe 3, [[ZIP|2020]] [[CITY|Hollabrunn]]'
    counter_examples: ['2019 Paderborn', '10000 Einheiten']

  - id: de.address.postcode_after_town
    description: A postcode written after its town.
    priority: 78
    match: '(?P<CITY>{{de_known_place}}),? (?P<ZIP>{{de_four_digits_no_year}}|\d{5})(?=[,.]\s|{{field_end}})'
    require: {preceded_by: '{{de_after_house_number}}'}
    one_line: true
    examples: ['Amselweg 3, [[CITY|Graz]] [[ZIP|8010]]']
    counter_examples: ['in Graz 2010']

  - id: de.address.postcode_after_street
    description: A postcode whose town is left out.
    label: ZIP
    priority: 78
    match: '\d{5}|{{de_four_digits_no_year}}(?=[ ]?$|{{de_street_after_postcode}})'
    require:
      preceded_by: '(?:{{de_last_street_word}}|{{de_known_place}} )\d{1,3}[ ]?[a-h]?(?:/\w{1,3})?, '
      followed_by: '{{de_street_after_postcode}}'
    examples: ['Amselweg 3, [[33098]].']
    counter_examples: ['Heparin 2, 25000']

  - id: de.address.town_after_street
    description: After a street and a postcode, any noun is the town.
    priority: 78
    match: '(?P<ZIP>{{de_postcode}}{{de_dutch_letters}}?) (?P<CITY>{{de_noun_as_town}}{{de_town_addition}})'
    require:
      preceded_by: '{{de_last_street_word}}[\d/a-h -]{0,12}{{de_address_gap}}'
      contains: [D, CH]
    veto: {contains: ['{{de_counted_words}}']}
    examples: ['Amselweg 3, [[ZIP|12345]] [[CITY|Sonnenschein]]', 'Amselweg 3, [[ZIP|12345]] [[CITY|Hoffnung]]']
    counter_examples: ['12345 Sonnenschein']
