# Australian institutions.

lists:
  hospital_heads:
    [LHD, LHN, HHS, Local Health District, Local Health Network, Hospital and Health Service, Multipurpose Service,
     Multi Purpose Service, Multi Purpose Centre, Multipurpose Centre, Aged Care, Nursing Post, Nursing Service,
     General Practice, Specialist Centre, Day Procedure Centre]
  weak_hospital_heads: [Base, Private, District, MPS, MPHS, SRS, PARC, Village, AMS, ACCHO, RACF, MC, Path]
  organization_heads: [TAFE, Shire Council, City Council, Regional Council, Land Council, RSL, Men's Shed]
  weak_organization_heads: [SHS, PS, HS, FC, SLSC, Super, Pastoral]
  doubtful_hospital_acronyms:
    [NETS, RPH, RPA, PA, PAH, FSH, PCH, POW, ASH, RDH, RAH, SCH, CHW, TCH, TTH, MMC, SNP, SEALS, SAN, QEH, LGH, GCH,
     SCUH, NCH, PMH, RGH, LMH, WMH, OPH, AMC, SSWPS]
  institution_name_words: [Victorian, Tasmanian]
  services_named_after_states:
    [Pathology, Health, Retrieval Services, Hearing, BreastScreen, Cancer Care, Genetic Health, Mental Health,
     Radiology, Imaging, Dental Health, Ambulance, Family Planning]
  bodies_named_after_states:
    [Legal Aid, Housing, Homes, WorkCover, WorkSafe, ReturnToWork, TAFE, Carers, Cancer Council, Diabetes, Dementia,
     Relationships, Corrections, Transport for, Service, Services, Anglicare, Centacare, Uniting, Main Roads]

macros:
  state_in_institution_name: >-
    (?:NSW|VIC|Vic|QLD|Qld|SA|WA|TAS|Tas|NT|ACT|(?i:new south wales|victoria|queensland|tasmania|australia))
  service_after_state: '{{institution_fillers}}{{capitalised_weak_hospital_head}}{{no_heading_follows}}'
  body_after_state: '(?:[ ]{{bounded_institution_word}}){0,2}[ ](?:{{capitalised_weak_organization_head}}|Service\y)'
  no_postcode_follows: '(?![ ]+\d{4})'

rules:
  - id: au.hospital.with_state
    description: A state before or after a service, as in WA Health.
    label: HOSPITAL
    priority: 67
    match:
      any:
        - '{{state_in_institution_name}}[ ]{{service_after_state}}'
        - '(?=\p{Lu}\w+){{services_named_after_states}}[ ]{{state_in_institution_name}}{{no_postcode_follows}}'
    veto: {preceded_by: '{{title_before_institution}}'}
    examples: ['[[NT Health]]', 'to [[Genetic Health Victoria]]']
    counter_examples: ['SA node']

  - id: au.organization.with_state
    description: A state or nationality before or after a public body, as in Legal Aid NSW.
    label: ORGANIZATION
    priority: 66
    match:
      any:
        - '(?:{{state_in_institution_name}}|Victorian|Tasmanian|Australian){{body_after_state}}'
        - '(?=\p{Lu}\w+){{bodies_named_after_states}}[ ]{{state_in_institution_name}}{{no_postcode_follows}}'
    veto: {preceded_by: '{{title_before_institution}}'}
    examples: ['[[Legal Aid NSW]]', 'the [[Tasmanian Cancer Registry]]']
    counter_examples: ['Australian guidelines']
