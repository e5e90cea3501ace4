lists:
  staff_titles: [Dr, Prof]
  courtesy_titles: [Herr, Herrn, Frau]
  kinship: [Tochter, Sohn]
  patient_captions: [Patient, Patientin]
