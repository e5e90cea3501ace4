# The English captions and cues of a patient's name. Their rules are in patients.yaml.

lists:
  patient_captions:
    [Patient, Pt, Name, Patient name, Patient's name, Pt name, Name of patient, Full name, Legal name, Patient details,
     Client, Consumer, Member, Subscriber, Insured, Beneficiary, Claimant, Injured worker, Employee, Youth,
     Young person, Veteran, Participant, Deceased, Decedent, Infant, Baby, Re, Regarding, Examinee, Applicant,
     Recipient, Inmate, Candidate, Enrollee, Policyholder, Service user, Resident name, Evaluee, Detainee, Prisoner,
     Casualty, Victim, Neonate, Newborn]
  whole_name_captions: [Name, Patient name, Patient's name, Pt name, Client name, Child's name, Full name, Legal name]
  name_part_captions:
    [Surname, Last name, Family name, First name, Given name, Given names, Forename, Forenames, Christian name,
     Middle name, Other names, Preferred name, Name used, Maiden name, Previous name, Former name, Birth name, Nickname,
     Alias]
  short_name_captions:
    [Given, First, Last, Family, Middle, For, Subject, Worker, Resident, Student, Child, Case, Preferred]
  # The word before "name" when the field is not the patient's.
  named_things:
    words: [drug, medication, test, procedure, study, file, facility, hospital, clinic, practice, plan, company,
            employer, school, user, brand, generic, product, device, vaccine, pharmacy, insurance, site, ward, contact,
            exam, order]
    from: [staff_roles, kinship, staff_titles]
  patient_words:
    [patient, pt, client, consumer, veteran, gentleman, lady, man, woman, male, female, boy, girl, baby, infant,
     newborn, neonate, toddler, teenager, adolescent, yo, y/o, year old, yr old, decedent, deceased]
  introductions:
    [for referring, for seeing, for sending, for reviewing, for accepting, pleasure of seeing, pleasure of meeting,
     pleasure of reviewing, pleasure of evaluating, pleasure to see, pleasure to meet, pleasure to review,
     asking me to see, I saw, I reviewed, I met, I examined, I assessed, I have seen, I have reviewed, I will see,
     we saw, we reviewed, caught up with, please see, please review, am referring, to refer, to certify that,
     in regard to, in regards to, with regard to, regarding, on behalf of, writing for, proxy for, summary for,
     summary on, note for, note on, notes for, report for, report on, records for, results for, letter for,
     dictating on, dictation on, dictating for, case of, fetus of, placenta of, body of, in the care of, in caring for,
     consult on, consultation on, follow up on, followup on, update on, letter on, ATSP, asked to see, called to see,
     death of, services to, services for, appeal for, referral for, referral of]
  other_name_cues:
    [goes by, known as, aka, a.k.a., a/k/a, prefers, prefers to be called, likes to be called, nicknamed, nee,
     responds to, answers to, legal name is, legal name, formerly known as, call me]
  label_cues:
    [labelled, labeled, labelled as, labeled as, labelled with, labeled with, marked, designated, identified as,
     registered as, admitted as, name, recorded as]
  record_captions:
    [DOB, D.O.B., date of birth, born, MRN, URN, UR, UMRN, HRN, MR, NHI, unit no, medical record, record number, PID,
     chart, NHS]
  bed_words: [bed, room, rm, cubicle, bay, chair]
  spelling_alphabet:
    [Alpha, Bravo, Charlie, Delta, Echo, Foxtrot, Golf, Hotel, India, Juliet, Kilo, Lima, Mike, November, Oscar, Papa,
     Quebec, Romeo, Sierra, Tango, Uniform, Victor, Whiskey, Yankee, Zulu]

kinds:
  word_in_name_field:
    - {in: [any_surname, possible_name, names], not_in: [name_enders, function_words]}
    - {case: [title, opening, upper, upper_line], in: [given_names_like_grammar, surnames_like_grammar]}
  field_word:
    {case: [title, opening, upper, upper_line], in: [names, unknown_word],
     not_in: [name_enders, courtesy_titles, staff_titles, degrees]}
