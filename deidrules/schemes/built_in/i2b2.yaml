description: The i2b2 2014 and N-GRID 2016 corpora. Relatives are PATIENT, and titles are not marked.
labels:
  PATIENT: PATIENT
  RELATIVE: PATIENT
  NAME: PATIENT
  DATE: DATE
  BIRTHDATE: DATE
unmarked: [TITLE]
