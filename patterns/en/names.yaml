lists:
  staff_titles: [Dr, Doctor, Prof]
  courtesy_titles: [Mr, Mrs, Ms, Miss]
  kinship: [daughter, son, wife, husband]
  patient_captions: [Patient, Name]
