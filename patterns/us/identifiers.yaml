# Numbers that are issued in the United States.

lists:
  social_security_captions:
    [SSN, S.S.N., SS#, SS no., SS number, social security, soc. sec., ITIN, last four, last 4, SS ending, last 4 digits,
     last four digits]
  medical_record_captions: [ICN, HRN]
  health_plan_captions: [MBI, HICN, HIC, CIN, RxBIN, RxGRP, RxPCN, HMO, PPO]
  health_plan_subjects:
    [BCBS, Blue Cross, Blue Shield, Anthem, Aetna, Cigna, Humana, UHC, UnitedHealthcare, United Healthcare, Kaiser,
     Tricare, Molina, WellCare, Medi-Cal, MassHealth, Medigap, CHIP, CHAMPVA, AHCCCS, TennCare, MaineCare, KanCare,
     SoonerCare, BadgerCare, Apple Health, Premera, Regence, Highmark, CareFirst, Oscar, Ambetter, Centene, PMI,
     Fidelis, Healthfirst, EmblemHealth, Amerigroup, CareSource, Wellpoint, Optum, UMR, GEHA, HMSA, Horizon, Excellus,
     Harvard Pilgrim, Tufts, Medica, HealthPartners, Priority Health, Florida Blue, Magellan, Meritain, KidCare,
     PeachCare, OHP, HUSKY]
  account_captions: [FIN]
  account_subjects: [HAR, financial]
  licence_captions: [DEA, CDL, DLN, OLN]
  licence_subjects: [DL, state ID]
  other_id_captions: [CSN, NPI, CLIA, EIN, UPIN, PTAN, EDIPI, DoD ID, IRB, tax ID, USCIS]

checks:
  npi: {prefix: '80840', weights: [1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1], digit_sums: true, modulus: 10}
  dea: {skip: 2, weights: [1, 2, 1, 2, 1, 2], modulus: 10, equals_digit: -1}

macros:
  first_five_of_ssn: '(?:\d{3}-\d\d-|\d{3}[ ]\d\d[ ]|[Xx*]{3}-[Xx*]{2}-)'    # 900-12-, XXX-XX-

rules:
  - id: us.id.social_security
    description: A social security number in its printed layout, perhaps masked.
    label: SSN
    priority: 82
    match: '(?<!\w-){{first_five_of_ssn}}\d{4}(?!-\d)'
    remember: true
    examples: ['[[900-12-3456]]', '[[XXX-XX-3456]]']
    counter_examples: ['900-123-456']

  - id: us.id.medicare_beneficiary
    description: A Medicare beneficiary identifier (MBI).
    label: HEALTHPLAN
    priority: 82
    match: '[1-9][A-Z][A-Z\d]\d[- ]?[A-Z][A-Z\d]\d[- ]?[A-Z]{2}\d\d'
    remember: true
    examples: ['[[2AC3-DE4-FG56]]']
    counter_examples: ['2AC3-DE4']

  - id: us.id.national_provider
    description: An NPI with the right check digit.
    label: IDNUM
    priority: 80
    match: '[12]\d{9}'
    check: npi
    examples: ['[[1234567893]]']
    counter_examples: ['1234567890']

  - id: us.id.drug_enforcement
    description: A DEA number with the right check digit.
    label: LICENSE
    priority: 80
    match: '[ABFGMPR][A-Z9]\d{7}'
    check: dea
    examples: ['[[AB1234563]]']
    counter_examples: ['AB1234567']
