# Record, insurance, licence and other numbers after a caption. Their check digits do not matter.
#
# Each label has two lists. A *caption* is enough by itself (MRN 6390). A *subject* is an ordinary word, which needs
# a word for "number" behind it or a long code (account no. 6390, account 639058).

lists:
  number_fillers: []          # is, was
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
  vehicle_words:
    [Toyota, Honda, Ford, Nissan, Mazda, Kia, Hyundai, Subaru, Chevrolet, Holden, BMW, Audi, VW, Opel, Mercedes, Volvo,
     Jeep, Dodge, Tesla, Corolla, Camry, Hilux, Commodore, Silverado]
  device_captions: [UDI, IMEI, SN, S/N]
  device_subjects: [lot]
  other_id_captions: [ID]
  other_id_subjects: []
  id_captions:
    from:
      [medical_record_captions, health_plan_captions, social_security_captions, account_captions, licence_captions,
       device_captions, other_id_captions, medical_record_subjects, health_plan_subjects]

macros:
  # Letters and digits with no space, at least one of them a digit: SP-21/0447.
  code_piece: '[\p{L}\d]{1,40}'
  code_filler: '(?:[\p{L}/._]|-\n?)'                                        # what may stand between two digits
  code_joint: '(?:-\n(?=\p{Lu}*\d)|//?|[-_]|\*(?=\d)|\.(?!\p{Lu}\p{Ll})|:(?=\w{5})|''(?=\d{3}))'
  joined_code: '(?=(?:{{code_filler}}|:){0,24}\d){{code_piece}}(?:{{code_joint}}{{code_piece}}){0,8}'

  # A code may have capitals before it and more groups behind: XYZ 639 058 21.
  capitals_before: '(?:\p{Lu}{1,4}[ ])'
  grouped_digits_follow: '(?=\d{3}[ \d]|\d\d?[/. -]\d\d|\d\d\.\d\.)'
  code_prefix:
    any:
      - '(?!^|{{id_captions}}|{{phone_captions}}|{{fax_captions}}){{capitals_before}}{{grouped_digits_follow}}'
      - '{{barcode_field}}'
  barcode_field: '\(\d\d\)'                                                 # (01)
  digit_group: '\d{1,9}(?:\p{Lu}{1,2}|-\d{1,6}(?!-))?(?!\w|[-/.:,]\d)(?<![ ]\d\d?[MF])'
  not_an_amount_age_or_day: '(?![ -]?(?:{{counted_unit}}|{{age_marks}}|{{month_names}}|{{sex_words}}))'
  further_group: '(?:(?<!\d{7})[ ](?:\p{Lu}[ ]|dash[ ])?{{digit_group}}{{not_an_amount_age_or_day}})'
  code: '(?:{{code_prefix}}?{{joined_code}}(?:{{barcode_field}}{{code_piece}}){0,4}{{further_group}}{0,6})'

  # What a code must hold to count as short, or as long.
  enough_for_short_code:
    any:
      - '(?:{{capitals_before}}|\()?(?:(?:{{code_filler}}|[:)'']){0,12}\d|(?<=\d)[ ](?:dash[ ])?\d){3}'  # three digits
      - '(?=[A-Z-]*\d)[A-Z\d-]{5}'                                          # 5Z8QX
  enough_for_long_code:
    any:
      - '(?:{{code_filler}}{0,8}\d){5}'                                     # five digits
      - '\d{1,4}[ ]\d{3}'                                                   # 63 905
      - '(?:\p{Lu}+-?|\p{Ll}{1,3})\d{4}'                                    # K-6390
      - '(?=[A-Z\d]{6})[A-Z]*\d+[A-Z]+\d'                                   # 6QW9Z3
  small_measurement: '\d{1,3}(?:-?\p{Ll}{2}|[.,]\d\b(?![./-]\w))'           # 12-lead, 101.2
  short_code: '(?:{{dictated_code}}|(?!{{small_measurement}})(?={{enough_for_short_code}}){{code}})'
  long_code: '(?={{capitals_before}}?{{enough_for_long_code}})(?:(?=\d+[ ]\d{3})|(?!{{explained_code}})){{code}}'
  four_digit_code: '(?=(?:\p{Lu}[ ])?(?:{{code_filler}}{0,8}\d){4})(?!{{explained_code}}){{code}}'

  opening_mark: '(?:[-\[#"][ ]?|(?!{{barcode_field}})\()'
  id_gap: '{{caption_marks}}(?: ?{{number_fillers}}:?[ \t]*)?(?:\n[ \t]*)?{{opening_mark}}?'
  digits_ahead: '(?=\D{0,40}\d)'
  same_sentence: '(?!\.[ ]\p{Lu}\p{Ll})'
  after_id_caption: '{{number_sign}}{0,3}{{id_gap}}(?P<phi>{{short_code}})'
  after_id_subject:
    any:
      - '{{number_sign}}{1,3}{{id_gap}}(?P<phi>{{short_code}})'
      - '{{digits_ahead}}{{same_sentence}}{{id_gap}}(?P<phi>{{long_code}})'
  inside_a_code: '\p{Lu}+-(?=\p{Lu}+-\d)|\bp\.\(?'                          # the MR of XY-MR-6390, p.Gln61
  masked_digits: '[Xx*]{3}-?[Xx*]{2}-?'

rules:
  - id: common.id.record
    description: The number of a patient's record.
    label: MEDICALRECORD
    priority: 90
    match: '{{medical_record_captions}}{{after_id_caption}}|{{medical_record_subjects}}{{after_id_subject}}'
    veto: {followed_by: '{{dose_follows}}', preceded_by: '{{inside_a_code}}'}
    remember: true
    examples: ['{{medical_record_captions}}: [[6390]]', '{{medical_record_subjects}} [[K44-71882]]']
    counter_examples: ['{{medical_record_subjects}} 12']

  - id: common.id.health_plan
    description: An insurance or membership number.
    label: HEALTHPLAN
    priority: 90
    match: '{{health_plan_captions}}{{after_id_caption}}|{{health_plan_subjects}}{{after_id_subject}}'
    veto: {followed_by: '{{dose_follows}}', preceded_by: '{{inside_a_code}}'}
    remember: true
    examples: ['{{health_plan_captions}}: [[6390]]', '{{health_plan_subjects}} [[K44-71882]]']
    counter_examples: ['{{health_plan_subjects}} 12']

  - id: common.id.account
    description: The number of an account or a bill.
    label: ACCOUNT
    priority: 90
    match: '{{account_captions}}{{after_id_caption}}|{{account_subjects}}{{after_id_subject}}'
    veto: {followed_by: '{{dose_follows}}', preceded_by: '{{inside_a_code}}'}
    remember: true
    examples: ['{{account_captions}}: [[6390]]', '{{account_subjects}} [[K44-71882]]']
    counter_examples: ['{{account_subjects}} 12']

  - id: common.id.licence
    description: The number of a licence or certificate.
    label: LICENSE
    priority: 90
    match: '{{licence_captions}}{{after_id_caption}}|{{licence_subjects}}{{after_id_subject}}'
    veto: {followed_by: '{{dose_follows}}', preceded_by: '{{inside_a_code}}'}
    remember: true
    examples: ['{{licence_captions}}: [[6390]]', '{{licence_subjects}} [[K44-71882]]']
    counter_examples: ['{{licence_subjects}} 12']

  - id: common.id.vehicle
    description: A vehicle's plate or number.
    label: VEHICLE
    priority: 90
    match: '{{vehicle_captions}}{{after_id_caption}}|{{vehicle_subjects}}{{after_id_subject}}'
    veto: {followed_by: '{{dose_follows}}', preceded_by: '{{inside_a_code}}'}
    remember: true
    examples: ['{{vehicle_captions}}: [[6390]]', '{{vehicle_subjects}} [[K44-71882]]']
    counter_examples: ['{{vehicle_subjects}} 12']

  - id: common.id.device
    description: The serial or lot number of a device.
    label: DEVICE
    priority: 90
    match: '{{device_captions}}{{after_id_caption}}|{{device_subjects}}{{after_id_subject}}'
    veto: {followed_by: '{{dose_follows}}', preceded_by: '{{inside_a_code}}'}
    remember: true
    examples: ['{{device_captions}}: [[6390]]', '{{device_subjects}} [[K44-71882]]']
    counter_examples: ['{{device_subjects}} 12']

  - id: common.id.other
    description: The number of a specimen, a visit, a document or the like.
    label: IDNUM
    priority: 89
    match: '{{other_id_captions}}{{after_id_caption}}|{{other_id_subjects}}{{after_id_subject}}'
    veto: {followed_by: '{{dose_follows}}', preceded_by: '{{inside_a_code}}'}
    remember: true
    examples: ['{{other_id_captions}}: [[6390]]', '{{other_id_subjects}} [[K44-71882]]']
    counter_examples: ['{{other_id_subjects}} 12']

  - id: common.id.social_security
    description: A social security number, or its last digits.
    label: SSN
    priority: 91
    match: '{{social_security_captions}}{{number_sign}}{0,3}{{id_gap}}(?P<phi>(?:{{masked_digits}})?{{short_code}})'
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
    examples: ['ticket #[[6390]]']
    counter_examples: ['#30', 'cycle #2']

  - id: common.id.again
    description: A number found once is found again, with any separators.
    action: repeat
    form: whole
    labels: [SSN, MEDICALRECORD, HEALTHPLAN, ACCOUNT, LICENSE, VEHICLE, DEVICE, IDNUM, PHONE]
    priority: 55
    min_length: 5
    examples: ['ID 63905; [[639-05]]']
    counter_examples: ['63905; 63905']
