# Australian institutions.

lists:
  hospital_heads:
    [LHD, LHN, HHS, Local Health District, Local Health Network, Hospital and Health Service, Multipurpose Service,
     Multi Purpose Service, Multi Purpose Centre, Multipurpose Centre, Aged Care, Nursing Post, Nursing Service,
     General Practice, Specialist Centre, Day Procedure Centre]
  weak_hospital_heads: [Base, Private, District, MPS, AMS, ACCHO, RACF, Hostel, MC, Path]
  organization_heads: [TAFE, Shire Council, City Council, Regional Council, Land Council, RSL, Men's Shed]
  weak_organization_heads: [SHS, PS, HS, FC, SLSC, Super, Pastoral]
