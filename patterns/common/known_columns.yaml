# The words by which the columns of --known are recognised. A header may hold more: "Patient home phone 2".
# Exports have English headers in any country, so these are here; a language adds its own.

columns:
  patient: [patient, patient id, pat id, pid, id, subject id, person id, patient key, patient number, patient no]
  role: [role, type, kind, relation, relationship, position, job title]
  ignored:
    [sex, gender, race, ethnicity, language, religion, marital, title, prefix, suffix, state, irn, status, deceased,
     death, specialty, speciality, degree, credentials]
  part_of_name: [name, names, first, last, middle, given, family, full, surname, forename, firstname, lastname]
  AGE: [age]
  EMAIL: [email, e-mail]
  FAX: [fax]
  PHONE: [phone, phones, telephone, tel, mobile, cell, pager]
  BIRTHDATE: [dob, birth date, birthdate, date of birth, birthday, born, birth]
  ZIP: [zip, postcode, postal code, post code]
  CITY: [city, town, suburb, locality, birthplace, birth place, place of birth]
  LOCATION-OTHER: [county, region]
  COUNTRY: [country]
  STREET: [address, addresses, addr, street]
  MEDICALRECORD: [mrn, medical record, record number, urn, ur, hospital number, chart number]
  SSN: [ssn, social security]
  HEALTHPLAN: [medicare, medicaid, insurance, member, policy, dva, mbi, health plan]
  ACCOUNT: [account]
  LICENSE: [license, licence, dea, ahpra]
  VEHICLE: [plate, vehicle, rego]
  USERNAME: [username, user name, login]
  IDNUM: [number, numbers, no, id, ids, identifier, identifiers, npi, ihi, passport]
  ORGANIZATION: [employer, school, insurer, company]
  HOSPITAL: [hospital, facility, practice, clinic]
  DEPARTMENT: [department, ward]
  PROFESSION: [occupation, profession]
  RELATIVE:
    [relative, relatives, next of kin, nok, kin, contact, spouse, partner, wife, husband, mother, father, parent, son,
     daughter, child, children, sibling, brother, sister, guardian, guarantor, carer, caregiver, friend]
  DOCTOR:
    [staff, doctor, doctors, provider, providers, physician, clinician, nurse, gp, pcp, employee, employees, surgeon,
     pathologist, attending]
  PATIENT:
    [name, names, first, last, middle, given, family, surname, forename, firstname, lastname, fname, lname, maiden,
     alias, aliases, nickname, preferred]
