# Australian fellowships and grades, and the word for a person in aged care.

lists:
  staff_roles:
    except: [resident, residents]
  patient_words: [resident]
  degrees:
    [FRACGP, FRACP, FRACS, FRCPA, FRANZCOG, FRANZCP, FRANZCR, FRANZCO, FANZCA, FACEM, FCICM, FACD, FACRRM, FAFRM,
     FAChPM, FIAC, FARGP, DRANZCOG, BDS, BDSc, BMedSc, BAppSc, MMed, MPsych, SRMO, VMO, DMO, ANUM]
