# The parts of an English street address, each with an example.

macros:
  # The number of the house.
  number_prefix: 'U|[NSEW]\d{1,4}[ ]?[NSEW]|[NW](?=\d{3})'     # U3/45, and grid numbers such as N4521
  digits_of_house:                                             # 12, 12A, 5/22-24, 12 1/2
    '\d{1,6}[A-Za-z]?(?:[ ]?/[ ]?\d{1,5}[A-Za-z]?)?(?:[ ]?-[ ]?\d{1,5}[A-Za-z]?)?(?:[ ]1/2)?'
  not_inside_a_number: '(?<!\d[.:/]?)'                         # the 30 of 8:30 is no house
  house_number: '{{not_inside_a_number}}{{number_prefix}}?{{digits_of_house}}'
  spelt_house_number: '{{house_number_words}}(?:[ -]{{house_number_words}}){0,3}'     # forty-two
  house_number_with_comma: '(?<=^|[:,][ ]|at[ ])\d{1,4},'                             # 14, Quarry Road
  street_number: {any: ['{{house_number}}', '{{house_number_with_comma}}', '{{spelt_house_number}}']}

  # The name of the street.
  ordinal_street: '\d{1,3}(?i:st|nd|rd|th)'                    # 68th
  compass_letters: '(?i:[NS]\.?[EW]|[NSEW])\y\.?'              # N., SW
  street_lead: '(?:{{compass_letters}}[ ]|{{compass_words}}[ ]|(?i:st|mt|ft|dr)\.?[ ]|(?:The|THE)[ ]){0,2}'
  titled_street_part:
    any:
      - '{{ordinal_street}}'
      - '(?:[OD]'')?{{titled_street_word}}(?:''s|-{{word}})?'
      - '[A-Z]\y\.?|Jr\.|May|Day|Will'
  further_street_part: '(?!(?:St|Street|Rd|Road|Ave)[ ]){{titled_street_part}}'     # 12 Hill St Lane Cove ends at St
  titled_street_name: '{{street_lead}}{{titled_street_part}}(?:[ ]?[ \n]{{further_street_part}}){0,3}'
  any_street_part: '{{ordinal_street}}|{{any_street_word}}(?:''[sS])?'
  any_street_name: '{{street_lead}}(?:{{any_street_part}}[ ]){1,3}{{street_types}}'

  # Dr and St also stand before the names of doctors and saints.
  no_address_goes_on: '(?!{{clear_town}}|{{address_words}}{{after_town}}|{{unit_words}}|[NS][EW]\y)'
  doctor_named: '(?i:dr)\.?[ ]{{no_address_goes_on}}{{initials}}?{{possible_name}}'
  saint_named: '(?i:st)\.?[ ](?!{{address_town}}{{after_town}}){{names_of_saints}}'
  not_a_title: '(?!{{saint_named}}|{{doctor_named}})'
  start_of_surname_with_st: '{{frequent_given_names}}[ ](?=St\.[ ]{{frequent_names}})'     # Ada St. Clair
  month_before_number: '{{calendar_words}}\.?[ ](?:\d\d?,[ ])?'                            # May 3, 2021 Quarry Road

  # What follows the type of street.
  unit_number: '(?:#[ ]?)?(?:[A-Za-z]?-?\d{1,5}(?:\.\d\d?)?-?[A-Za-z]?|[A-Z])\y'           # 2B, #F-6, 3.01, C
  unit_of_building:
    any:
      - '{{unit_words}}\.?[ ]?\n?{{unit_number}}'                                          # Apt. 2B
      - '#[ ]?{{unit_number}}'
      - '(?<=,[ ])\d\d?[A-Z](?=,)'                                                         # 2R
      - '(?:{{ordinal_street}}|(?i:ground|first|second|third))[ ](?i:floor|flr|fl)'        # 3rd floor
  no_town_follows: '(?=[,.]|$| {{unit_words}}|[ ](?=\p{Ll}){{function_words}})'            # unlike North Sydney
  street_direction:
    any:
      - '[NS][EWew]|[NS]\.[EW]\.|Ext'
      - '(?:[NSEW]|(?=[NSEW])(?i:north|south|east|west)){{no_town_follows}}'
  rest_of_street: '(?:\.?[ ]{{street_direction}})?(?:\.?,? {{unit_of_building}}){0,2}'

  # Streets after a number.
  capitalised_street: '{{titled_street_name}} {{not_a_title}}{{titled_street_type}}{{rest_of_street}}'
  uncapitalised_street:
    any:
      - '(?:{{any_street_part}}[ ])?{{name_of_street}}(?:''[sS])? {{not_a_title}}{{street_types}}'   # quorrabindi st
      - '{{titled_street_name}}[ ]{{street_types}}(?=[ ]?,[ ]?{{unit_of_building}})'                 # Long Run, Apt 2
      - '{{ordinal_street}}[ ](?:{{sure_street_types}}|(?i:st|pl))'                                  # 68th st
      - '{{capitals_street_word}}(?:[ ]{{capitals_street_word}}){0,2}[ ]{{sure_street_types}}'       # LONG PADDOCK RD
  rest_of_line: '[\w.&''#-]{1,20}(?:[ ][\w.&''#-]{1,20}){0,5}'
  postcode_is_near: '(?=[ ]?[,\n][^\n]{3,40}\d{4})'
  street_without_type:
    any:
      - '(?:[NS][EW]|[NSEW]\.?|North|South|East|West) (?:{{ordinal_street}}|{{street_surname}})'     # N. 18th
      - '{{street_surname}}(?=, {{likely_town}})(?<=(?:at|to|:) \d{3,5} \w+)'        # at 7410 Okonkwo, Nairobi
      - '{{streets_of_one_word}}|(?:The|THE)[ ]{{street_types}}'                     # Broadway, The Parade
      - '(?:Avenue|Ave\.?)[ ](?:[A-Z]\y|of[ ]the[ ]{{word}})'                        # Avenue B
      - '{{titled_spanish_street_type}}(?:[ ](?:del?|la|las|los|el)){0,2}(?:[ ]{{proper_word}}){1,2}'  # Camino del Sol
      - '[NSEW]\.?[ ]\d{2,5}[ ][NSEW]\y'                                             # S 400 E
      - '{{rest_of_line}}{{postcode_is_near}}(?={{last_line_follows}})'              # anything before a last line
  other_street:
    any:
      - '{{street_lead}}(?:{{any_state}}[ ])?{{numbered_road}}'
      - '{{street_lead}}{{uncapitalised_street}}'
      - '{{any_street_name}}(?={{rest_of_street}}{{sure_town_follows}})'
      - '{{street_without_type}}'
  street_after_cue:
    any:
      - '{{any_street_name}}'
      - '{{titled_street_name}}(?=[,.]|$| {{function_words}})'
      - '{{street_lead}}{{name_of_street}}'
  dictated_street:
    any:
      - '{{street_lead}}{{name_of_street}}[ ](?:{{sure_street_types}}|drive|court|way|place)'
      - '(?<={{house_number_words}}[ ]{{house_number_words}}[ ])(?:north|south|east|west)[ ]{{name_of_street}}'

  # Streets with no number.
  before_street: '(?:{{street_prepositions}}|[,:(&]) ?(?:the )?|^'
  plain_name_before_type: '{{street_lead}}(?:{{name_of_street}}(?:[ ]{{town_suffixes}})?|{{ordinal_street}})[ ]'
  lower_case_street: '(?<=(?:on|up|off|down|along) ){{lower_case_street_word}}[ ](?:{{any_lower_case_word}}[ ])?'
  type_after_name:
    any:
      - '(?<={{before_street}}{{titled_street_name}} ){{not_a_title}}{{unnumbered_street_type}}'     # on Old Mill Lane
      - '(?<={{street_surname}}[ ]){{unmistakable_street_type}}'                                     # Okonkwo Road
      - '(?<=(?:on|off) {{titled_street_name}}[ ]){{not_a_title}}{{residential_street_type}}'        # on Quarry Ct
      - '(?<={{before_street}}{{plain_name_before_type}}){{not_a_title}}(?:{{sure_street_types}}|st)'   # on main st
      - '(?<={{lower_case_street}})(?:rd|ave|blvd|hwy|road|avenue)'
  name_before_type:
    any:
      - '(?<={{before_street}})(?:{{titled_street_name}} |{{plain_name_before_type}})'
      - '{{street_surname}}[ ]'
      - '{{lower_case_street}}'
  street_corner:
    '{{titled_street_name}} (?i:&|and) {{titled_street_name}}[ ](?:{{titled_street_type}}|Sts|Streets|Rds|Roads)'
  numbered_road:
    any:
      - '{{numbered_road_words}}\.? ?(?:\d{1,4}[A-Z]?|(?<=Road |Rd )[A-Z]{1,2}\y)'     # Hwy 61, County Road B
      - '(?<=(?i:on|off|along)[ ])(?:I-|US-|SR[ -]|FM[ ])\d{1,4}'                      # on I-95

  # Addresses with no street.
  numbered_dwelling_follows:
    any:
      - '(?=(?i:house|lot|site)[ ]\d+,? (?:{{clear_town}}|{{landmark_name}}[ ]{{sure_landmark_heads}}))'
      - '(?=(?:House|Villa)[ ]\d\d+)'
      - '(?:at|from) (?=Lot[ ]\d{1,3})'
  no_landmark_follows: '(?!, {{landmark_name}} {{landmark_head}})'                     # Site 4, Quarry Caravan Park
  post_box:
    any:
      - '(?:RR|R\.R\.|HCR?|(?i:rural[ ]route|route|rt\.?))[ ]?#?\d{1,3},?[ ](?i:box)[ ]\d{1,5}(?:-?[A-Z])?'
      - '{{post_box_words}}\.?[ ]?#?[ ]?[A-Z]?\d{1,6}(?![./]\d)'
