description: The OpenDeID corpus of Australian pathology reports, which has the labels of i2b2 2014.
labels:
  PATIENT: PATIENT
  RELATIVE: PATIENT
  NAME: PATIENT
  DOCTOR: DOCTOR
  DATE: DATE
  BIRTHDATE: DATE
read_as:
  DONTUSE: OTHER
unmarked: [TITLE]
