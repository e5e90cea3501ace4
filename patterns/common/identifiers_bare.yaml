# Numbers and codes that have no caption: those of a known shape, and those that nothing clinical explains.

macros:
  pager_in_shorthand: '(?!)'    # a language may set this
  explained_code:
    any:
      - '{{date_in_digits}}(?:T\d\d|-\d{4}|(?![-/.]?\d))'                   # a date, perhaps with a time
      - '{{date_with_month_name}}|{{packed_date}}(?![-/]\d)'
      - '(?:\d\d?|{{year_digits}})[-/.]{{year_digits}}(?:-\d\d?/{{year_digits}})?{{code_ends}}'
      - '{{year_digits}}[-/]\d\d{{code_ends}}'
      - '\p{L}{2,8}(?:{{date_in_digits}}|{{date_with_month_name}}){{code_ends}}'    # a word that touches a date
      - '{{id_captions}}\d+'                                                # a caption that touches its number
      - '{{clinical_code}}|{{pager_in_shorthand}}'
  enough_for_bare_code:
    any:
      - '(?:{{code_filler}}{0,12}\d){5}'                                    # five digits
      - '\p{Lu}{2,4}-?\d{4}\b'                                              # XY-6390
      - '[A-SU-Z]{1,2}\d\d:\d{4}'                                           # S21:6390
      - '\d[A-Z]{3}\d{3}\b'                                                 # 7XYZ123
      - '(?=[A-Z\d]{9})(?:[A-Z]+\d+){3}'                                    # Z3QX8M52W
  stands_alone: '(?<![$€£<>\w]|\w[-/.,](?<!\p{Ll}/|\w{7},))'                # no price, limit or tail of a code
  bare_code_starts: '{{stands_alone}}(?={{enough_for_bare_code}})(?!{{explained_code}})'
  rest_of_code:
    '[\p{L}\d]{0,40}(?:(?:-\n(?=\d{3})|:(?<=\p{Lu}\d\d:)(?=\d{4})|[-/_]|\.(?!\p{Lu}\p{Ll})){{code_piece}}){0,8}'

  before_a_position: '(?:N[A-Z]_|HP:|(?:\b[cgm]\.|chr\w\w?:)[\d_]*)'        # NM_, HP:, c., chr17:
  spaced_number: '\d{2,5}(?:[ ]\d{3,6}){2,4}{{last_digit}}?|\d{4}[ ]\d{4,5}{{last_digit}}'    # 639 058 210
  last_digit: '(?:[ ]\d(?!\d|[.,/]\d))'
  round_number: '[\d ]+000'
  row_of_readings: '(?:(?:[12]?\d\d|\d+0|[0-2]\d[0-5]5)\b[ ]?){3,5}'        # 110 145 189
  record_number_shape: '(?:(?:[A-Z]{1,2}-?)?\d{6,10}|\d{3,4}(?:[ ]\d{3}){1,2}|\d{3}[- ]\d\d[- ]\d\d(?:-\d)?)'
  field_starts: '(?:^|\t|[ ]{2}|\|[ ]?)'
  plate_shape:
    any:
      - '[A-Z]{1,3}[ -]?\d{2,4}(?:[ -]?[A-Z]{1,3}|-\d{3})?'                # XYZ 447
      - '\d{1,3}[ -]?[A-Z]{2,3}(?:[ -]?\d[A-Z\d]{0,3})?'                    # 7XYZ123
  digits_then_more: '\d+(?:(?:-\n|[-/_]|\.(?!\p{Lu}\p{Ll}))\w|\p{L}+[-/]?\d|\p{Lu}|(?<=\d{7})\p{Ll})'    # 639-0, 21H6
  letters_then_a_digit: '(?:\p{Lu}\p{L}{0,7}|\p{Ll}{1,3}|[a-f]{4,7})\d'    # S2
  capitals_then_separator: '\p{Lu}{1,8}[-/._](?:\p{Lu}{1,6}[-/._]?){0,2}\d'    # SP-2
  shaped_like_a_vin: '(?=(?:\d*[A-Z]){4})(?=[A-Z\d]{12}\d{5}\b)'    # 17 characters, 4 letters or more
  no_decimal_price_or_position: '(?<!\d[.,]|[$€£<>]|{{before_a_position}})'
  iban_group: '(?:\d{4}|[A-Z]{4}(?=[ ]?\d{4}))'

rules:
  - id: common.id.iban
    description: An IBAN.
    label: ACCOUNT
    priority: 92
    match: '[A-Z]{2}\d\d(?: ?{{iban_group}}){3,7}(?:[ ]?\d{1,3})?'
    examples: ['[[DE12 3456 7890 1234 5678 90]] MRT']
    counter_examples: ['CD20 1234']

  - id: common.id.payment_card
    description: The number of a payment card.
    label: ACCOUNT
    priority: 90
    match: '[3-6]\d{3}(?:[ -]\d{4}){3}'
    check: luhn
    examples: ['[[4111 1111 1111 1111]]']
    counter_examples: ['4111 1111 1111 1112']

  - id: common.id.network_card
    description: A MAC address.
    label: DEVICE
    priority: 80
    match: '\d[\dA-Fa-f](?::[\dA-Fa-f]{2}){5}|[A-F][\dA-F](?::[\dA-F]{2}){5}'
    examples: ['[[00:1A:2B:3C:4D:5E]]']
    counter_examples: ['10:15:30']

  - id: common.id.vehicle_identification
    description: A VIN, which has 17 characters and ends in five digits.
    label: VEHICLE
    priority: 80
    match: '{{shaped_like_a_vin}}(?:\d[A-Z]+|[A-Z]+)\d[A-Z\d]*'
    examples: ['[[1ZZCM82633A004352]]']
    counter_examples: ['12345678901234567']

  - id: common.id.plate_near_vehicle
    description: A short code of capitals and digits soon after a word for a vehicle.
    label: VEHICLE
    priority: 66
    match: '{{number_starts}}(?=[A-Z\d -]{6})(?!{{function_words}}[ ]){{plate_shape}}(?![\w-]|\.\d)'
    require: {left: ['{{vehicle_captions}}', '{{vehicle_words}}'], within: 3}
    veto: {is: '\w{1,5}|\d+[ ]?{{measure_units}}|(?:BP|HR|BMI|GCS|RR).*|F-?\d50'}
    examples: ['VIN unknown, [[7XYZ123]]']
    counter_examples: ['7XYZ123']

  - id: common.id.record_in_header
    description: A long number in a field of its own, or beside a name or a date, is most often the record number.
    label: MEDICALRECORD
    priority: 48
    match: '{{stands_alone}}{{record_number_shape}}{{code_ends}}'
    require:
      - preceded_by:
          any:
            - '^|:[ ]{2,}'
            - '(?:{{field_starts}}|(?:\b\d*[MF]|{{name_before_age}}),?[ ]\(?)(?!\d+[ ]\d{3})'
      - followed_by: '{{field_end}}|[)^]|,?[ ](?:{{birth_captions}}|{{date_in_digits}}|{{proper_word}})'
    veto:
      is: '{{round_number}}|{{row_of_readings}}|{{packed_date}}|{{id_captions}}-?\d+'
      preceded_by: '\(\p{L}+[ ]|\d{6,}[ \t]+'                               # an unknown caption, or a row of numbers
    examples: ['Okonkwo  [[6390582]]  F']
    counter_examples: ['quoted 6390582 twice']

  - id: common.id.unexplained_number
    description: Six digits or more that no unit or measurement explains.
    label: IDNUM
    priority: 42
    match: '{{no_decimal_price_or_position}}(?:\d{6,40}|{{spaced_number}})(?![.,]\d)'
    veto: {is: '\d{1,4}000+|{{packed_date}}\d*|{{row_of_readings}}'}
    examples: ['[[6390582]]']
    counter_examples: ['250000', '0.123456']

  # These are three rules, as each is then tried in few places.
  - id: common.id.code_from_digits
    description: An unexplained code that opens with digits.
    label: IDNUM
    priority: 47
    match: '{{bare_code_starts}}{{digits_then_more}}{{rest_of_code}}'
    examples: ['[[21H63905]]', '[[639-05-82]]']
    counter_examples: ['120-140', '0800-1600', '10000units']

  - id: common.id.code_from_letters
    description: An unexplained code that opens with letters and a digit.
    label: IDNUM
    priority: 47
    match: '{{bare_code_starts}}{{letters_then_a_digit}}{{rest_of_code}}'
    examples: ['[[S21-6390]]']
    counter_examples: ['CD20', 'T2N0M0']

  - id: common.id.code_with_prefix
    description: An unexplained code that opens with capitals and a separator.
    label: IDNUM
    priority: 47
    match: '{{bare_code_starts}}{{capitals_then_separator}}{{rest_of_code}}'
    examples: ['[[SP-21-06390]]']
    counter_examples: ['COVID-19']
