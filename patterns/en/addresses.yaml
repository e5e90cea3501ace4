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
  # Each country redefines these. XX only holds their place.
  sure_state_code: [XX]
  doubtful_state_code: [XX]               # also a degree, a word or a clinical abbreviation
  state_code_after_preposition: [XX]      # doubtful, but a state after "in", "to" or "from"
  example_postcode: ['40312']
  # A doubtful code that a postcode is enough to settle.
  code_before_its_postcode: '(?<=,[ ])(?!{{degree_like_state_code}}|ID){{doubtful_state_code}}'

  # States.
  degree_like_state_code: [MD, PA, MA, MS, DC, ND]
  word_like_state_code: [OK, CT, IN, OR, MI, ID, ME, HI]
  licence_that_is_no_state: [IN, OR, ID, ME, OK, MD, PA, VA, DC]       # MD license, VA Medicaid
  state_code: '{{sure_state_code}}|{{doubtful_state_code}}'
  written_state: '{{states}}|{{state_code}}'
  stop_of_abbreviation: '(?<=\.\p{L}|\p{Ll})\.(?=,? {{postcode}})'       # the last full stop of Calif. 90210
  any_state: '(?:{{states}}|{{state_abbreviations}}){{stop_of_abbreviation}}?'
  lower_case_state: '(?={{lower_case_word}}){{state_abbreviations}}(?=[.,;)]|$)'
  not_in_a_run_of_capitals: '(?![ ]\p{Lu}{2}|(?<=IN|OR)[ ]\w)'
  state_after_town:
    any:
      - ', ?(?P<STATE>{{state_code}}|{{lower_case_state}})'
      - '[ ](?!VA)(?P<STATE>{{state_code}}{{not_in_a_run_of_capitals}}|{{lower_case_state}})'   # not Denver VA
  code_is_a_word_here: '(?<=OK) (?:to|for|with)|(?<=CT) (?:scan|show|head|chest|abd|of)\w*|-\w'

  # The parts of an address, and what stands between them.
  address_gap: '\.?[ ]?[,|·•^-]{1,2}\s{0,40}|\.?[ \t]{0,40}\n[ \t]{0,60}|\.?[ \t]{1,4}'     # a mark, a line or spaces
  joint_in_town: '(?<=(?i:[mfp]t))\.[ ]|[ ''-]'                                             # Mt. Plover, Plover Rest
  address_words: '{{address_word}}(?:{{joint_in_town}}{{address_word}}){0,2}'
  state_and_postcode: '(?P<STATE>{{any_state}}){{address_gap}}?(?P<ZIP>{{postcode}})'
  ends_like_a_year: '(?<=1\d{3}|20[0-3]\d)'
  last_line_follows: '{{address_gap}}(?:{{address_town}}|{{address_words}}),? {{written_state}},? {{postcode}}'
  sure_town_follows: '{{address_gap}}(?:{{clear_town}}|{{address_town}},? (?:{{any_state}},? )?{{postcode}})'
  not_a_caption: '(?![ ]?:)'
  after_town:
    any:
      - '{{address_gap}}{{state_and_postcode}}'
      - '{{address_gap}}?(?P<ZIP>{{postcode}})(?:,?[ ](?P<STATE>{{written_state}}))?'
      - '(?:, |[ ])(?P<STATE>{{written_state}})'
  after_street:
    any:
      - '{{address_gap}}(?P<CITY>{{address_town}}|{{address_words}}){{after_town}}'
      - '(?:{{address_gap}}| in )(?P<CITY>{{possible_town}}|{{town_after_street}}){{not_a_caption}}'
      - '(?:\.?, | in |[ ])(?P<CITY>{{unlisted_town}}){{not_a_caption}}'
      - '{{after_town}}'

  # Towns with no street before them.
  after_place_cue: '(?<=(?:{{place_prepositions}}|{{residence_cues}}) )'
  not_after_a_name: '(?<!(?:{{frequent_given_names}}|{{unlisted_town_word}}|\p{Lu}\.?|{{staff_titles}}\.?)[ ])'
  before_plain_code: '{{word}}, (?!{{degree_like_state_code}}|{{word_like_state_code}})'
  plainly_a_town: '(?={{clear_town}}|{{several_words}}|{{large_towns}},|{{before_plain_code}})'
  town_before_comma:
    any:
      - '{{unlisted_town_name}}(?=,)'
      - '(?<=in |from |of |near |to ){{titled_place_word}}(?:[ ]{{titled_place_word}})?(?=,)'
  town_before_postcode:
    any:
      - '{{likely_town}}'
      - '(?<=^|via ){{possible_town}}'
      - '(?<=^|via ){{unlisted_town_name}}(?=.{5,8}$)'       # with only the postcode after it on its line
  town_before_doubtful_state:
    any:
      - '{{after_place_cue}}(?:{{possible_town}}|{{unlisted_town_name}})'
      - '(?<=(?i:in|from|of|to) ){{capitalised_address_town}}'
      - '{{not_after_a_name}}{{plainly_a_town}}{{likely_town}}'
      - '(?:New York|Washington)(?=,? (?:NY|N\.Y|DC|D\.C))'  # the two cities that are named like a state
  city_before_degree:
    any:
      - '{{after_place_cue}}{{possible_town}}'
      - '{{not_after_a_name}}(?={{large_city}}|{{large_towns}}(?<={{clear_town}})){{likely_town}}'
  someone_in: '(?:(?:{{kinship}}|family|home|house|college|school)(?: is| are)? in|(?:west|east|north|south)ern) '

rules:
  - id: en.address.listed_town_state_postcode
    description: A listed town, a state and a postcode.
    priority: 78
    match: '(?P<CITY>{{address_town}}){{address_gap}}{{state_and_postcode}}'
    veto:
      - {is: '{{frequent_names}} (?:MD|PA|ID) \d+'}     # a signature and a pager number
      - {preceded_by: '^Dr\.? '}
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
      - {is: '(?:\w+ ){1,3}ID \d+'}                            # Member ID 40312
      - {is: '(?:{{known_words}} ){1,3}(?:IN|OR) \d+'}          # TOTAL IN 40312
      - {is: '(?:{{known_words}} ){1,3}{{clear_town}}.*'}       # a caption before a listed town
      - {contains: [Dr]}
    remember: true
    examples: ['[[CITY|Quorra Flat]], [[STATE|{{states}}]] [[ZIP|{{example_postcode}}]]']
    counter_examples: ['Member ID 40312']

  - id: en.address.state_postcode
    description: A state and a postcode, with no town.
    priority: 77
    match: '(?={{states}}|{{sure_state_code}}|{{code_before_its_postcode}}){{state_and_postcode}}'
    veto: {followed_by: '{{ends_like_a_year}}'}
    examples: ['[[STATE|{{states}}]] [[ZIP|{{example_postcode}}]]']
    counter_examples: ['{{states}} 2019']

  - id: en.address.town_postcode
    description: A town and a postcode, with no state.
    priority: 64
    match: '(?P<CITY>{{town_before_postcode}}),?[ ]{1,3}(?P<ZIP>{{postcode}})'
    veto: {followed_by: '{{ends_like_a_year}}|[ ]?{{measure_words}}'}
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
    veto: {followed_by: '(?<={{word_like_state_code}})'}
    remember: true
    examples: ['near [[CITY|Nairobi]], [[STATE|{{doubtful_state_code}}]]']
    counter_examples: ['Jessica Houston, MD']

  - id: en.address.town_doubtful_state
    description: A town before a code that is also a degree or a word. The town must be clear, or follow a preposition.
    priority: 64
    match: '(?P<CITY>{{town_before_doubtful_state}}){{state_after_town}}'
    veto: {followed_by: '{{code_is_a_word_here}}'}
    remember: true
    examples: ['lives in [[CITY|Quorrabindi]], [[STATE|{{doubtful_state_code}}]]']
    counter_examples: ['Jessica Preston, MD']

  - id: en.address.town_country
    description: A town, listed or not, before a country.
    priority: 62
    match: '(?P<CITY>{{possible_town}}|{{unlisted_town_name}}), (?P<COUNTRY>{{clear_country}}|USA|UK|NZ)'
    examples: ['[[CITY|Quorrabindi]], [[COUNTRY|Kenya]]']
    counter_examples: ['Uganda, Kenya']

  - id: en.address.state_code_after_cue
    description: The code of a state after a preposition, or before a word such as "plate".
    label: STATE
    priority: 62
    match:
      any:
        - '(?<={{residence_cues}} (?i:the )?|{{state_captions}}:[ ]{0,9}){{state_code}}{{not_in_a_run_of_capitals}}'
        - '(?<={{someone_in}})(?!CT|OR|ID|MI|IN|PR){{state_code}}{{not_in_a_run_of_capitals}}'
        - '(?<=(?:in|to|from) (?:the )?){{state_code_after_preposition}}{{not_in_a_run_of_capitals}}'
        - '(?<=(?:{{place_prepositions}}|(?i:from|to|of)) ){{sure_state_code}}'
        - '(?!{{licence_that_is_no_state}}){{state_code}}(?=[ ]{{issued_by_a_state}})'
    veto: {followed_by: '-\w+|[ ](?i:node|block)'}     # NT-proBNP, SA node
    examples: ['lives in [[{{doubtful_state_code}}]]']
    counter_examples: ['in 12']
