# The last line of an address: town, state and postcode. Each country says how its states and postcodes are written.

lists:
  state_abbreviations: []   # every short form, in any case
  issued_by_a_state:
    [plate, plates, tag, reg, rego, registration, lic, license, licence, driver's license, driver's licence, DL,
     medicaid]
  state_captions: [state, state of birth, state/territory]

kinds:
  address_town:
    in: listed_towns
    not_in: [function_words, calendar_words, staff_titles]
    min_length: 3
  address_word:
    - case: [title, opening, upper, upper_line]
      not_in: [never_places, states, state_abbreviations, unit_words]
      min_length: 2
    - {case: [title, opening, upper, upper_line], in: [town_prefixes, town_suffixes]}
    - {not_in: [known_words, states, state_abbreviations], min_length: 4}
  capitalised_address_town: {case: [title, opening, upper, upper_line], in: address_town}
  town_after_street: {in: local_towns, not_in: [frequent_words, medical_vocabulary, never_towns], min_length: 4}
  lower_case_word: {case: [lower, lower_line], not_in: function_words}

macros:
  doubtful_state_code: [XX]     # one that is also a degree, a word or a clinical abbreviation
  sure_state_code: [XX]
  state_code: '(?:{{sure_state_code}}|{{doubtful_state_code}})'
  state_code_after_preposition: [XX]
  code_before_its_postcode: '(?<=,[ ])(?!MD|PA|ID|MA|MS){{doubtful_state_code}}'
  example_postcode: ['40312']
  year_like_postcode: '1\d{3}|20[0-3]\d'
  any_state: '(?:{{states}}|{{state_abbreviations}})(?:(?<=\.\p{L}|\p{Ll})\.(?=,? {{postcode}}))?'
  written_state: '(?:{{states}}|{{state_code}})'
  address_gap: '(?:\.?[ ]?[,|·•^-]{1,2}\s{0,40}|\.?[ \t]{0,40}\n[ \t]{0,60}|\.?[ \t]{1,4})'
  address_words: '{{address_word}}(?:(?:(?<=(?i:[mfp]t))\.[ ]|[ ''-]){{address_word}}){0,2}'
  state_and_postcode: '(?P<STATE>{{any_state}})(?:{{address_gap}})?(?P<ZIP>{{postcode}})'
  town_before_comma:
    any:
      - '{{unlisted_town_name}}(?=,)'
      - '(?<=in |from |of |near |to ){{titled_place_word}}(?:[ ]{{titled_place_word}})?(?=,)'
  town_before_postcode:
    any: ['{{likely_town}}', '(?<=^|via )(?:{{possible_town}}|{{unlisted_town_name}}(?=.{5,8}$))']
  not_after_a_name: '(?<!(?:{{frequent_given_names}}|{{unlisted_town_word}}|\p{Lu}\.?|{{staff_titles}}\.?)[ ])'
  plainly_a_town: '(?={{clear_town}}|{{several_words}}|{{large_towns}},|{{word}}, (?!MD|PA|MA|MS|DC|ND|MI|CT|OR|IN))'
  town_before_doubtful_state:
    any:
      - '(?<=(?:{{place_prepositions}}|{{residence_cues}}) )(?:{{possible_town}}|{{unlisted_town_name}})'
      - '(?<=(?i:in|from|of|to) ){{capitalised_address_town}}'
      - '{{not_after_a_name}}{{plainly_a_town}}{{likely_town}}'
      - '(?:New York|Washington)(?=,? (?:NY|N\.Y|DC|D\.C))'
  city_before_degree:
    any:
      - '(?<=(?:{{place_prepositions}}|{{residence_cues}}) ){{possible_town}}'
      - '{{not_after_a_name}}(?={{large_city}}|{{large_towns}}(?<={{clear_town}})){{likely_town}}'
  doubtful_state:
    any:
      - ', ?(?P<STATE>{{state_code}}|(?={{lower_case_word}}){{state_abbreviations}}(?=[.,;)]|$))'
      - '[ ](?!VA)(?P<STATE>{{state_code}})(?![ ]\p{Lu}{2}|(?<=IN|OR)[ ]\w)'
      - '[ ](?={{lower_case_word}})(?P<STATE>{{state_abbreviations}})(?=[.,;)]|$)'
  after_town:
    any:
      - '{{address_gap}}{{state_and_postcode}}'
      - '{{address_gap}}?(?P<ZIP>{{postcode}})(?:,?[ ](?P<STATE>{{written_state}}))?'
      - '(?:, |[ ])(?P<STATE>{{written_state}})'
  last_line_follows: '{{address_gap}}(?:{{address_town}}|{{address_words}}),? {{written_state}},? {{postcode}}'
  sure_town_follows: '{{address_gap}}(?:{{clear_town}}|{{address_town}},? (?:{{any_state}},? )?{{postcode}})'
  after_street:
    any:
      - '{{address_gap}}(?P<CITY>{{address_town}}|{{address_words}}){{after_town}}'
      - '(?:{{address_gap}}| in )(?P<CITY>{{possible_town}}|{{town_after_street}})(?![ ]?:)'
      - '(?:\.?, | in |[ ])(?P<CITY>{{unlisted_town}})(?![ ]?:)'
      - '{{after_town}}'

rules:
  - id: en.address.listed_town_state_postcode
    priority: 78
    match: '(?P<CITY>{{address_town}}){{address_gap}}{{state_and_postcode}}'
    veto: [{is: '{{frequent_names}} (?:MD|PA|ID) \d+'}, {preceded_by: '^Dr\.? '}]
    remember: true
    examples: ['[[CITY|Nairobi]] [[STATE|{{states}}]] [[ZIP|{{example_postcode}}]]']
    counter_examples: ['Nairobi {{states}}']

  - id: en.address.any_town_state_postcode
    description: Any name before a state and a postcode. An institution's name on the same line wins over it.
    priority: 64
    match:
      - '(?P<CITY>{{address_words}})(?:[ ]?,[ ]{0,2}|[ ]{1,3})'
      - {pattern: '(?={{written_state}}){{state_and_postcode}}', anchor: true}
    veto:
      - {is: '(?:\w+ ){1,3}ID \d+|(?:{{known_words}} ){1,3}(?:(?:IN|OR) \d+|{{clear_town}}.*)'}
      - {contains: [Dr]}
    remember: true
    examples: ['[[CITY|Quorra Flat]], [[STATE|{{states}}]] [[ZIP|{{example_postcode}}]]']
    counter_examples: ['Member ID 40312']

  - id: en.address.state_postcode
    priority: 77
    match: '(?={{states}}|{{sure_state_code}}|{{code_before_its_postcode}}){{state_and_postcode}}'
    veto: {followed_by: '(?<={{year_like_postcode}})'}
    examples: ['[[STATE|{{states}}]] [[ZIP|{{example_postcode}}]]']
    counter_examples: ['{{states}} 2019']

  - id: en.address.town_postcode
    priority: 64
    match: '(?P<CITY>{{town_before_postcode}}),?[ ]{1,3}(?P<ZIP>{{postcode}})'
    veto: {followed_by: '(?<={{year_like_postcode}})|[ ]?{{measure_words}}'}
    remember: true
    examples: ['[[CITY|Nairobi]] [[ZIP|{{example_postcode}}]]']
    counter_examples: ['Nairobi 2019']

  - id: en.address.town_state
    description: A town before a state whose name or code can be nothing else.
    priority: 64
    match:
      - {any: ['{{capitalised_address_town}}', '{{likely_town}}', '{{town_before_comma}}'], as: CITY}
      - '(?:,|(?=[ ]\w+))'
      - {any: ['{{states}}', '{{sure_state_code}}'], as: STATE, anchor: true}
    veto: [{is: '{{states}}, {{states}}'}, {is: '{{frequent_given_names}} {{frequent_names}}'}]
    remember: true
    examples: ['[[CITY|Quorrabindi]], [[STATE|{{states}}]]']
    counter_examples: ['Quorrabindi, 12']

  - id: en.address.city_state_like_a_degree
    description: A city before a code such as MD or PA is no member of staff, unless a name or title stands before it.
    priority: 77
    match: '(?P<CITY>{{city_before_degree}}), ?(?P<STATE>{{state_code}})'
    veto: {followed_by: '(?<=OK|CT|IN|OR|MI|ID|ME|HI)'}
    remember: true
    examples: ['near [[CITY|Nairobi]], [[STATE|{{doubtful_state_code}}]]']
    counter_examples: ['Jessica Houston, MD']

  - id: en.address.town_doubtful_state
    description: A town before a code that is also a degree or a word. The town must be clear, or follow a preposition.
    priority: 64
    match: '(?P<CITY>{{town_before_doubtful_state}}){{doubtful_state}}'
    veto: {followed_by: '(?<=OK) (?:to|for|with)|(?<=CT) (?:scan|show|head|chest|abd|of)\w*|-\w'}
    remember: true
    examples: ['lives in [[CITY|Quorrabindi]], [[STATE|{{doubtful_state_code}}]]']
    counter_examples: ['Jessica Preston, MD']

  - id: en.address.town_country
    priority: 62
    match: '(?P<CITY>{{possible_town}}|{{unlisted_town_name}}), (?P<COUNTRY>{{clear_country}}|USA|UK|NZ)'
    examples: ['[[CITY|Quorrabindi]], [[COUNTRY|Kenya]]']
    counter_examples: ['Uganda, Kenya']

  - id: en.address.state_code_after_cue
    label: STATE
    priority: 62
    match:
      any:
        - '(?<={{residence_cues}} (?i:the )?|{{state_captions}}:[ ]{0,9}){{state_code}}(?![ ]\p{Lu}{2})'
        - '(?<=(?:in|to|from) (?:the )?){{state_code_after_preposition}}(?![ ](?i:node|block)|[ ]\p{Lu}{2})'
        - '(?<=(?:{{place_prepositions}}|(?i:from|to|of)) ){{sure_state_code}}'
        - '(?!IN|OR|ID|ME|OK|MD|PA|VA|DC){{state_code}}(?=[ ]{{issued_by_a_state}})'
    veto: {followed_by: '-\w'}
    examples: ['lives in [[{{doubtful_state_code}}]]']
    counter_examples: ['in 12']
