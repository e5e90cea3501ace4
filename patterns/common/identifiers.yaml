# Record, insurance, licence and other numbers.
#
# Each label has two lists. A *caption* is enough by itself (MRN 4471). A *subject* is an ordinary word, which needs
# a word for "number" behind it or a long code (account no. 4471, account 447188).

lists:
  number_words: [ID, IDs, Nr.]
  number_fillers: []          # is, was
  digit_words: []             # as they are dictated: four, seven
  medical_record_captions: []
  medical_record_subjects: []
  health_plan_captions: []
  health_plan_subjects: []
  social_security_captions: []
  account_captions: [IBAN, BIC]
  account_subjects: []
  licence_captions: []
  licence_subjects: []
  vehicle_captions: [VIN]
  vehicle_subjects: []
  vehicle_words: [Toyota, Honda, Ford, Nissan, Mazda, Kia, Hyundai, Subaru, Chevrolet, Holden, BMW, Audi, VW, Opel,
                  Mercedes, Volvo, Jeep, Dodge, Tesla, Corolla, Camry, Hilux, Commodore, Silverado]
  device_captions: [UDI, IMEI, SN, S/N]
  device_subjects: [lot]
  other_id_captions: [ID]
  other_id_subjects: []
  id_captions:
    from: [medical_record_captions, health_plan_captions, social_security_captions, account_captions, licence_captions,
           device_captions, other_id_captions, medical_record_subjects, health_plan_subjects]

macros:
  code_filler: '(?:[\p{L}/._]|-\n?)'
  code_piece: '[\p{L}\d]{1,40}'
  # Letters and digits with no space, at least one of them a digit.
  joined_code: '(?=(?:{{code_filler}}|:){0,24}\d){{code_piece}}(?:(?:-\n(?=\p{Lu}*\d)|//?|[-._]|:(?=\w{5})){{code_piece}}){0,8}'
  code_prefix: '(?:(?!{{id_captions}})\p{Lu}{1,4}[ ](?=\d{3}[ \d]|\d\d?[/. -]\d\d|\d\d\.\d\.)(?<!\n[ \t]*\w+[ ])|\(\d\d\))'
  further_group:
    pattern: '(?<!\d{7})[ ](?:\p{Lu}[ ]|dash[ ])?\d{1,9}(?:\p{Lu}{1,2}|-\d{1,6}(?!-))?(?![\w]|[-/.:,]\d){{group_ends}}'
  group_ends: '(?![ -]?(?:{{counted_unit}}|{{age_marks}}|{{month_names}}|{{sex_words}})|(?<=[ ]\d\d?[MF]))'
  spelt_code: '(?=(?:\p{L}[ -]){0,3}\d)\w(?:[ -](?:\w|\d\d)\b){4,15}|{{spoken_digits}}'
  spoken_digits: '{{digit_words}}(?:(?:,? |-){{digit_words}}){3,15}'
  code: '(?:{{code_prefix}}?{{joined_code}}(?:\(\d\d\){{code_piece}}){0,4}(?:{{further_group}}){0,6})'
  # A short code has three digits, or capitals and a digit. A long one has five digits.
  short_code:
    any:
      - '{{spelt_code}}'
      - '(?!\d{1,3}(?:-?\p{Ll}{2}|[.,]\d\b(?![./-]\w)))(?={{three_digits}}|(?=[A-Z-]*\d)[A-Z\d-]{5}){{code}}'
  three_digits: '(?:\p{Lu}{1,4}[ ]|\()?(?:(?:{{code_filler}}|[:)]){0,12}\d|(?<=\d)[ ](?:dash[ ])?\d){3}'
  mixed_code: '(?=[A-Z\d]{6})[A-Z]*\d+[A-Z]+\d'
  long_code: '(?=(?:\p{Lu}{1,4}[ ])?(?:(?:{{code_filler}}{0,8}\d){5}|\d{1,4}[ ]\d{3}|(?:\p{Lu}+-?|\p{Ll})\d{4}|{{mixed_code}}))(?!{{something_else}}){{code}}'
  four_digit_code: '(?=(?:\p{Lu}[ ])?(?:{{code_filler}}{0,8}\d){4})(?!{{something_else}}){{code}}'
  digits_ahead: '(?=\D{0,40}\d)'
  number_sign: '(?:[.:-]{0,2}[ ]?(?:{{number_words}}|#|№))'
  id_gap: '{{caption_marks}}(?: ?{{number_fillers}}:?[ \t]*)?(?:\n[ \t]*)?(?:[-\[#"][ ]?|\((?!\d\d\)))?'
  after_id_caption: '{{number_sign}}{0,3}{{id_gap}}(?P<phi>{{short_code}})'
  after_id_subject:
    any:
      - '(?=[.:-]{0,2}[ ]?[\p{L}#№]){{number_sign}}{1,3}{{id_gap}}(?P<phi>{{short_code}})'
      - '{{digits_ahead}}(?!\.[ ]\p{Lu}\p{Ll}){{id_gap}}(?P<phi>{{long_code}})'
  something_else:
    any:
      - '{{date_in_digits}}(?:T\d\d|-\d{4}|(?![-/.]?\d))'
      - '{{date_with_month_name}}|{{packed_date}}(?![-/]\d)'
      - '(?:\d\d?|{{year_digits}})[-/.]{{year_digits}}(?:-\d\d?/{{year_digits}})?{{code_ends}}'
      - '{{year_digits}}[-/]\d\d{{code_ends}}|\p{L}{2,8}{{date_in_digits}}{{code_ends}}'
      - '{{clinical_code}}'
      - '{{id_captions}}\d+'
  measurement_follows: '[ ]?(?:%|{{dose_units}}(?![:.]))'
  inside_a_code: '\p{Lu}+-(?=\p{Lu}+-\d)'
  code_starts: '(?<![$€£<>\w]|\w[-/.,](?<!\p{Ll}/)){{enough_digits}}(?!{{something_else}})'
  rest_of_code: '[\p{L}\d]{0,40}(?:(?:-\n(?=\d{3})|[-/._]){{code_piece}}){0,8}'
  enough_digits: '(?=(?:{{code_filler}}{0,12}\d){5}|\p{Lu}{2,4}-?\d{4}\b|\d[A-Z]{3}\d{3}\b|(?=[A-Z\d]{9})(?:[A-Z]+\d+){3})'

rules:
  - id: common.id.record
    label: MEDICALRECORD
    priority: 90
    match: '{{medical_record_captions}}{{after_id_caption}}|{{medical_record_subjects}}{{after_id_subject}}'
    veto: {followed_by: '{{measurement_follows}}', preceded_by: '{{inside_a_code}}'}
    remember: true
    examples: ['{{medical_record_captions}}: [[4471]]', '{{medical_record_subjects}} [[K44-71882]]']
    counter_examples: ['{{medical_record_subjects}} 12']

  - id: common.id.health_plan
    label: HEALTHPLAN
    priority: 90
    match: '{{health_plan_captions}}{{after_id_caption}}|{{health_plan_subjects}}{{after_id_subject}}'
    veto: {followed_by: '{{measurement_follows}}', preceded_by: '{{inside_a_code}}'}
    remember: true
    examples: ['{{health_plan_captions}}: [[4471]]', '{{health_plan_subjects}} [[K44-71882]]']
    counter_examples: ['{{health_plan_subjects}} 12']

  - id: common.id.account
    label: ACCOUNT
    priority: 90
    match: '{{account_captions}}{{after_id_caption}}|{{account_subjects}}{{after_id_subject}}'
    veto: {followed_by: '{{measurement_follows}}', preceded_by: '{{inside_a_code}}'}
    remember: true
    examples: ['{{account_captions}}: [[4471]]', '{{account_subjects}} [[K44-71882]]']
    counter_examples: ['{{account_subjects}} 12']

  - id: common.id.licence
    label: LICENSE
    priority: 90
    match: '{{licence_captions}}{{after_id_caption}}|{{licence_subjects}}{{after_id_subject}}'
    veto: {followed_by: '{{measurement_follows}}', preceded_by: '{{inside_a_code}}'}
    remember: true
    examples: ['{{licence_captions}}: [[4471]]', '{{licence_subjects}} [[K44-71882]]']
    counter_examples: ['{{licence_subjects}} 12']

  - id: common.id.vehicle
    label: VEHICLE
    priority: 90
    match: '{{vehicle_captions}}{{after_id_caption}}|{{vehicle_subjects}}{{after_id_subject}}'
    veto: {followed_by: '{{measurement_follows}}', preceded_by: '{{inside_a_code}}'}
    remember: true
    examples: ['{{vehicle_captions}}: [[4471]]', '{{vehicle_subjects}} [[K44-71882]]']
    counter_examples: ['{{vehicle_subjects}} 12']

  - id: common.id.device
    label: DEVICE
    priority: 90
    match: '{{device_captions}}{{after_id_caption}}|{{device_subjects}}{{after_id_subject}}'
    veto: {followed_by: '{{measurement_follows}}', preceded_by: '{{inside_a_code}}'}
    remember: true
    examples: ['{{device_captions}}: [[4471]]', '{{device_subjects}} [[K44-71882]]']
    counter_examples: ['{{device_subjects}} 12']

  - id: common.id.other
    label: IDNUM
    priority: 89
    match: '{{other_id_captions}}{{after_id_caption}}|{{other_id_subjects}}{{after_id_subject}}'
    veto: {followed_by: '{{measurement_follows}}', preceded_by: '{{inside_a_code}}'}
    remember: true
    examples: ['{{other_id_captions}}: [[4471]]', '{{other_id_subjects}} [[K44-71882]]']
    counter_examples: ['{{other_id_subjects}} 12']

  - id: common.id.social_security
    label: SSN
    priority: 91
    match: '{{social_security_captions}}{{number_sign}}{0,3}{{id_gap}}(?P<phi>(?:[Xx*]{3}-?[Xx*]{2}-?)?{{short_code}})'
    remember: true
    examples: ['{{social_security_captions}} [[900 12 3456]]']
    counter_examples: ['{{social_security_captions}} 12']

  - id: common.id.after_number_sign
    description: A code after "no." or "#", whatever it numbers.
    label: IDNUM
    priority: 52
    match: '(?:{{number_words}}|#|№){{digits_ahead}}{{id_gap}}(?P<phi>{{four_digit_code}}|{{long_code}})'
    veto: {followed_by: '[ ]?{{counted_unit}}'}
    remember: true
    examples: ['ticket #[[4471]]']
    counter_examples: ['#30', 'cycle #2']

  - id: common.id.iban
    label: ACCOUNT
    priority: 92
    match: '[A-Z]{2}\d\d(?:[ ]?(?:\d{4}|[A-Z]{4}(?=[ ]?\d{4}))){3,7}(?:[ ]?\d{1,3})?'
    examples: ['[[DE12 3456 7890 1234 5678 90]] MRT']
    counter_examples: ['CD20 1234']

  - id: common.id.payment_card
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
    label: VEHICLE
    priority: 80
    match: '(?=(?:\d*[A-Z]){4})(?=[A-Z\d]{12}\d{5}\b)(?:\d[A-Z]+|[A-Z]+)\d[A-Z\d]*'
    examples: ['[[1ZZCM82633A004352]]']
    counter_examples: ['12345678901234567']

  - id: common.id.unexplained_number
    description: Six digits or more that no unit or measurement explains.
    label: IDNUM
    priority: 42
    match: '(?<!\d[.,]|[$€£<>]|N[A-Z]_|(?:\b[cgm]\.|chr\w\w?:)[\d_]*)(?:\d{6,40}|\d{2,5}(?:[ ]\d{3,6}){2,4}(?:[ ]\d(?![\d.,/]))?)(?![.,]\d)'
    veto: {is: '\d{1,4}000+\b|{{packed_date}}\d*|(?:(?:[12]?\d\d|\d+00?|[0-2]\d[0-5]5)\b[ ]?){3,5}(?<![ ])'}
    examples: ['[[4471882]]']
    counter_examples: ['250000', '0.123456']

  - id: common.id.number_near_caption
    description: Five digits a few words after a word that a number often follows.
    label: IDNUM
    priority: 40
    match: '(?<!\d[.,]|[$€£<>])\d{5}(?<!00){{bare_number_ends}}'
    require: {left: ['{{id_captions}}', '{{number_words}}'], within: 4}
    examples: ['ID, as quoted: [[44718]]']
    counter_examples: ['44718']

  - id: common.id.record_in_header
    description: A long number in a field of its own, or beside a name or a date, is most often the record number.
    label: MEDICALRECORD
    priority: 48
    match: '(?<![$€£<>]|\w[-/.,])(?:(?:[A-Z]{1,2}-?)?\d{6,10}|\d{3,4}(?:[ ]\d{3}){1,2}|\d{3}-\d\d-\d\d(?:-\d)?){{code_ends}}'
    require:
      - preceded_by: '(?:^|\t|[ ]{2}|\|[ ]?|(?:\b\d*[MF]|{{name_before_age}}),?[ ]\(?)(?!\d+[ ]\d{3})|^|:[ ]{2,}'
      - followed_by: '{{field_end}}|[)^]|,?[ ](?:{{birth_captions}}|{{date_in_digits}}|{{proper_word}})'
    veto: {is: '[\d ]+000\b|{{packed_date}}|{{id_captions}}-?\d+', preceded_by: '\(\p{L}+[ ]|\d{6,}[ \t]+'}
    examples: ['Okonkwo  [[4471882]]  F']
    counter_examples: ['quoted 4471882 twice']

  - id: common.id.plate_near_vehicle
    description: A short code of capitals and digits soon after a word for a vehicle.
    label: VEHICLE
    priority: 66
    match: '{{number_starts}}(?!{{function_words}}[ ])(?:[A-Z]{1,3}[ -]?\d{2,4}(?:[ -]?[A-Z]{1,3})?|\d{1,3}[ -]?[A-Z]{2,3}(?:[ -]?\d[A-Z\d]{0,3})?)(?![\w-]|\.\d)'
    require: {left: ['{{vehicle_captions}}', '{{vehicle_words}}'], within: 3}
    veto: {is: '\w{1,5}\b(?![ -]\w)|\d+[ ]?{{measure_units}}|(?:BP|HR|BMI|GCS|RR).*|F-?\d50'}
    examples: ['VIN unknown, [[7XYZ123]]']
    counter_examples: ['7XYZ123']

  # Codes that nothing clinical explains. They are three rules, as each is then tried in few places.
  - id: common.id.code_from_digits
    label: IDNUM
    priority: 47
    match: '{{code_starts}}\d+(?:(?:-\n|[-/._])\w|\p{L}+[-/]?\d|\p{Lu}){{rest_of_code}}'
    examples: ['[[21H44718]]', '[[447-18-82]]']
    counter_examples: ['120-140', '0800-1600', '10000units']

  - id: common.id.code_from_letters
    label: IDNUM
    priority: 47
    match: '{{code_starts}}(?:\p{Lu}\p{L}{0,7}|\p{Ll}{1,3}|[a-f]{4,7})\d{{rest_of_code}}'
    examples: ['[[S21-4471]]']
    counter_examples: ['CD20', 'T2N0M0']

  - id: common.id.code_with_prefix
    label: IDNUM
    priority: 47
    match: '{{code_starts}}\p{Lu}{1,8}[-/._](?:\p{Lu}{1,6}[-/._]?){0,2}\d{{rest_of_code}}'
    examples: ['[[SP-21-04471]]']
    counter_examples: ['COVID-19']

  - id: common.id.again
    description: A number found once is found again, with any separators.
    action: repeat
    form: whole
    labels: [SSN, MEDICALRECORD, HEALTHPLAN, ACCOUNT, LICENSE, VEHICLE, DEVICE, IDNUM, PHONE]
    priority: 55
    min_length: 5
    examples: ['ID 44718; [[447-18]]']
    counter_examples: ['44718; 44718']
