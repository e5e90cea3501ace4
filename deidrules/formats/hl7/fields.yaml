# What becomes of each field of an HL7 v2 message. A field or segment that is not listed is dropped.
#
#   code                  a short code or number, kept; anything longer is treated as text
#   coded                 codes are kept, and the texts beside them are redacted
#   text                  redacted
#   range                 kept if it is a range of numbers, else text
#   report                a line of the report
#   result                OBX-5, by its type
#   time LABEL            shifted, or emptied
#   number LABEL          replaced, and sought in the report
#   name LABEL            the same, for a name that begins with the family name
#   patient, document     the new id
#   dropped TYPE LABEL    sought in the report, and dropped. A `staff` name begins with a number

MSH:
  {3: dropped place HOSPITAL, 4: dropped place HOSPITAL, 6: dropped place HOSPITAL, 7: time DATE, 9: code, 10: document,
   11: code, 12: code, 15: code, 16: code}
EVN: {1: code, 2: time DATE, 4: code, 5: dropped staff DOCTOR, 6: time DATE}
PID:
  {1: code, 2: dropped number IDNUM, 3: patient, 4: dropped number IDNUM, 5: name PATIENT, 6: dropped name RELATIVE,
   7: time BIRTHDATE, 8: code, 9: dropped name PATIENT, 11: dropped address STREET, 12: dropped place LOCATION-OTHER,
   13: dropped contact PHONE, 14: dropped contact PHONE, 18: dropped number ACCOUNT, 19: dropped number SSN,
   20: dropped number LICENSE, 21: dropped number IDNUM, 23: dropped place CITY, 29: time DATE, 30: code,
   40: dropped contact PHONE}
PD1: {3: dropped place HOSPITAL, 4: dropped staff DOCTOR}
MRG: {1: dropped number MEDICALRECORD, 3: dropped number ACCOUNT, 7: dropped name PATIENT}
NK1:
  {2: dropped name RELATIVE, 4: dropped address STREET, 5: dropped contact PHONE, 6: dropped contact PHONE,
   13: dropped place ORGANIZATION, 16: dropped time BIRTHDATE, 26: dropped name RELATIVE, 30: dropped name RELATIVE,
   31: dropped contact PHONE, 32: dropped address STREET, 33: dropped number IDNUM, 37: dropped number SSN}
PV1:
  {1: code, 2: code, 3: dropped place DEPARTMENT, 4: code, 5: dropped number IDNUM, 6: dropped place DEPARTMENT,
   7: dropped staff DOCTOR, 8: dropped staff DOCTOR, 9: dropped staff DOCTOR, 10: code, 17: dropped staff DOCTOR,
   19: number IDNUM, 36: code, 39: dropped place HOSPITAL, 44: time DATE, 45: time DATE, 50: dropped number IDNUM,
   52: dropped staff DOCTOR}
PV2: {3: coded, 13: dropped staff DOCTOR}
ROL: {4: dropped staff DOCTOR}
PRT: {5: dropped staff DOCTOR, 8: dropped place HOSPITAL, 14: dropped address STREET, 15: dropped contact PHONE}
GT1:
  {2: dropped number IDNUM, 3: dropped name RELATIVE, 4: dropped name RELATIVE, 5: dropped address STREET,
   6: dropped contact PHONE, 7: dropped contact PHONE, 12: dropped number SSN, 16: dropped place ORGANIZATION}
IN1:
  {4: dropped place ORGANIZATION, 8: dropped number HEALTHPLAN, 11: dropped place ORGANIZATION,
   16: dropped name RELATIVE, 19: dropped address STREET, 36: dropped number HEALTHPLAN, 49: dropped number HEALTHPLAN}
AL1: {1: code, 2: coded, 3: coded, 4: coded, 5: text}
DG1: {1: code, 2: code, 3: coded, 4: text, 5: time DATE, 6: code, 16: dropped staff DOCTOR}
PR1: {1: code, 2: code, 3: coded, 4: text, 5: time DATE, 8: dropped staff DOCTOR, 11: dropped staff DOCTOR}
ORC:
  {1: code, 2: number IDNUM, 3: number IDNUM, 4: dropped number IDNUM, 5: code, 9: time DATE, 10: dropped staff DOCTOR,
   11: dropped staff DOCTOR, 12: dropped staff DOCTOR, 14: dropped contact PHONE, 19: dropped staff DOCTOR,
   21: dropped place HOSPITAL, 22: dropped address STREET, 23: dropped contact PHONE, 24: dropped address STREET}
OBR:
  {1: code, 2: number IDNUM, 3: number IDNUM, 4: coded, 7: time DATE, 8: time DATE, 10: dropped staff DOCTOR, 11: code,
   13: report, 14: time DATE, 15: coded, 16: dropped staff DOCTOR, 17: dropped contact PHONE, 22: time DATE, 24: code,
   25: code, 28: dropped staff DOCTOR, 31: coded, 32: dropped staff DOCTOR, 33: dropped staff DOCTOR,
   34: dropped staff DOCTOR, 35: dropped staff DOCTOR}
TXA:
  {1: code, 2: coded, 3: code, 4: time DATE, 5: dropped staff DOCTOR, 6: time DATE, 7: time DATE,
   9: dropped staff DOCTOR, 10: dropped staff DOCTOR, 11: dropped staff DOCTOR, 12: number IDNUM, 13: number IDNUM,
   17: code, 19: code, 22: dropped staff DOCTOR, 23: dropped staff DOCTOR}
OBX:
  {1: code, 2: code, 3: coded, 4: code, 5: result, 6: coded, 7: range, 8: code, 11: code, 14: time DATE,
   15: dropped place HOSPITAL, 16: dropped staff DOCTOR, 17: coded, 18: dropped number DEVICE,
   23: dropped place HOSPITAL, 24: dropped address STREET, 25: dropped staff DOCTOR}
NTE: {1: code, 2: code, 3: report, 5: dropped staff DOCTOR}
SPM: {1: code, 2: number IDNUM, 4: coded, 7: coded, 8: coded, 11: coded, 14: report, 17: time DATE, 18: time DATE}
