# Institutions of the United States.

lists:
  hospital_heads: [VAMC, VA Medical Center, VA Hospital, CBOC]
  weak_hospital_heads: [VA, VNA, MC, RMC, CHC, SNF, ALF, LTAC, LTACH, Drug]
  organization_heads: [ISD]
  weak_organization_heads: [HS, PD, AME, UMC, YMCA, VFW, DSS, CPS, DCF]
