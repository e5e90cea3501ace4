# Numbers that are issued in Australia.

lists:
  medical_record_captions: [UR, U.R., THCI, U/R, unit record, AUID, your ref]
  health_plan_captions:
    [Medicare, Medicare card, DVA, DVA file, NDIS, gold card, white card, health care card, pension card]
  health_plan_subjects:
    [M/C, M/care, MC, MCN, pension, concession, HCC, safety net, health fund, Medibank, Bupa, HCF, HBF, NIB, AHM, OSHC,
     OVHC, cover, WorkCover, WorkSafe, TAC, icare, CTP, NDSS, NDSS, NDIS participant, Allianz, Allianz Care, GMHBA,
     Australian Unity, Defence Health, Teachers Health, CBHS, Westfund]
  account_captions: [BSB]
  licence_captions: [AHPRA]
  vehicle_captions: [rego]
  other_id_captions: [IHI, HPI-I, HPI-O, HPII, HPIO, APA, APL, TFN, ABN, ACN, CRN, NATA, prescriber]
  other_id_subjects: [prov, accreditation, Centrelink, tax file, My Aged Care, authority, coroner's, coronial]

checks:
  medicare: {weights: [1, 3, 7, 9, 1, 3, 7, 9], modulus: 10, equals_digit: 9}

macros:
  line_on_card: '(?:[ ]?[-/][ ]?\d|[ ]\d(?![ ]?\w))'    # the last digit of 2123 45670 1 / 2
  medicare_card: '[2-6]\d{3}[ -]\d{5}[ -]\d'    # 2123 45670 1
  icd_code: '[A-Z]\d\d\.\d\w{0,2}'    # C23.6120 is a specimen

rules:
  - id: au.id.medicare
    description: A Medicare number in its printed layout, perhaps with the person's line on the card.
    label: HEALTHPLAN
    priority: 91
    match: '(?<!\d[ ]?){{medicare_card}}{{line_on_card}}?(?![\d/.]\d)'
    remember: true
    examples: ['[[2123 45670 1]]', '[[2123 45670 1 / 2]]']
    counter_examples: ['2123 45670']

  - id: au.id.medicare_unspaced
    description: A Medicare number with no spaces and the right check digit.
    label: HEALTHPLAN
    priority: 80
    match: '[2-6]\d{9,10}'
    check: medicare
    examples: ['[[2123456701]]']
    counter_examples: ['2123456711']

  - id: au.id.healthcare_identifier
    description: An IHI, HPI-I or HPI-O.
    label: IDNUM
    priority: 91
    match: '8003 ?6\d{3} ?\d{4} ?\d{4}'
    examples: ['[[8003 6012 3456 7890]]']
    counter_examples: ['8003 6012']

  - id: au.id.provider
    description: A Medicare provider number.
    label: IDNUM
    priority: 80
    match: '\d{5,6}[\dA-Y][ABFHJKLTWXY]'
    examples: ['[[123456AB]]']
    counter_examples: ['1234AB']

  - id: au.id.practitioner
    description: An AHPRA registration.
    label: LICENSE
    priority: 80
    match: '[A-Z]{3} ?000\d{7}'
    examples: ['[[MED0001234567]]']
    counter_examples: ['MED0001']

  - id: au.id.veteran
    description: A DVA file number.
    label: HEALTHPLAN
    priority: 64
    match: '[NVQWST](?:X[ ]?\d{6}|(?:SS|SM|KM)[ ]?\d{5})[A-Z]?'
    examples: ['[[VX123456]]']
    counter_examples: ['VX12']
