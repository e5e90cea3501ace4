# Australian fellowships and grades, which follow a name.

lists:
  degrees:
    [FRACGP, FRACP, FRACS, FRCPA, FRANZCOG, FRANZCP, FRANZCR, FRANZCO, FANZCA, FACEM, FCICM, FACD, FACRRM, FAFRM, FAChPM,
     FIAC, FARGP, DRANZCOG, BDS, BDSc, BMedSc, BAppSc, MMed, MPsych, SRMO, VMO, DMO, ANUM]
