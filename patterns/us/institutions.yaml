# Institutions of the United States.

lists:
  doubtful_hospital_acronyms:
    [BMC, BI, CMC, MMC, HUP, CCF, CHB, NMH, NYP, UAB, UH, VMC, RMC, SMC, HSS, MSK, UVA, ACH, TCH, CHS, LGH, SFGH]
  hospital_heads: [VAMC, VA Medical Center, VA Hospital, CBOC]
  weak_hospital_heads: [VA, VNA, MC, RMC, CHC, SNF, ALF, LTAC, LTACH, Drug]
  organization_heads: [ISD]
  weak_organization_heads: [HS, PD, FD, VFD, AME, UMC, YMCA, VFW, DSS, CPS, DCF]

kinds:
  # A hospital is often called by its town's name alone, and people live "in" a town.
  town_after_at: {in: large_city}

rules:
  - id: us.hospital.short_acronym
    description: Well-known initials that are also clinical abbreviations, where a place is meant.
    label: HOSPITAL
    priority: 64
    match: 'VA|CVS|NIH|CHOP'
    require:
      left: ['{{hospital_cues}}', at, sent to, called to, called in to, at the, to the, from the, by the, through the]
    veto: {followed_by: '[ ]?[:/]|[ ](?i:stroke|shunt|ecmo|regimen|chemo\w*)'}
    examples: ['gets care at the [[VA]]']
    counter_examples: ['VA 20/40', 'CVS: S1 S2']

  - id: us.hospital.pharmacy_branch
    description: A branch of a pharmacy chain with its number.
    label: HOSPITAL
    priority: 91
    match: '(?i:CVS|Walgreens|Rite Aid|Duane Reade)(?i:[/ ]pharmacy| drug store)?[ ]?#[ ]?\d{2,5}'
    examples: ['to [[CVS #2207]]']
    counter_examples: ['CVS 12']

  - id: us.organization.numbered
    description: A school district, public school or union branch that is known by its number.
    label: ORGANIZATION
    priority: 66
    match: '(?:USD|ISD|P\.S\.|School District|(?:(?:Teamsters|UAW|IBEW|SEIU|UFCW|Union) )?Local)[ ]?#?\d{2,4}'
    require: {left: ['{{institution_prepositions}}', of, '{{professions}}'], within: 2}
    veto: {followed_by: '{{ward_number_counts}}', left: [paid, pay, cost, costs, fee]}
    examples: ['teaches at [[P.S. 188]]']
    counter_examples: ['USD 400']
