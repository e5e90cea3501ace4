# The patient's name: in a field, in a header without a caption, on a specimen, or introduced in a sentence.

lists:
  patient_captions:
    [Patient, Pt, Name, Patient name, Patient's name, Pt name, Name of patient, Full name, Legal name, Client, Consumer,
     Member, Subscriber, Insured, Beneficiary, Claimant, Injured worker, Employee, Youth, Young person,
     Veteran, Participant, Deceased, Decedent,
     Infant, Baby, Patient details, Re, Regarding, Examinee, Applicant, Recipient, Inmate]
  name_part_captions:
    [Surname, Last name, Family name, First name, Given name, Given names, Forename, Forenames, Christian name,
     Middle name, Other names, Preferred name, Maiden name, Previous name, Former name, Birth name, Nickname, Alias]
  short_name_captions: [Given, First, Last, Family, Middle, For, Subject, Worker, Resident, Student, Child, Case]
  # The word before "name" when the field is not the patient's.
  named_things:
    words: [drug, medication, test, procedure, study, file, facility, hospital, clinic, practice, plan, company, employer,
            school, user, brand, generic, product, device, vaccine, pharmacy, insurance, site, ward, contact, exam, order]
    from: [staff_roles, kinship, staff_titles]
  patient_words:
    [patient, pt, client, consumer, veteran, gentleman, lady, man, woman, male, female, boy, girl, baby, infant, newborn,
     BB, BG, neonate, toddler, teenager, adolescent, yo, y/o, year old, yr old, decedent, deceased]
  introductions:
    [for referring, for seeing, for sending, for reviewing, for accepting, pleasure of seeing, pleasure of meeting,
     pleasure of reviewing, pleasure of evaluating, pleasure to see, pleasure to meet, pleasure to review, asking me to see,
     I saw, I reviewed, I met, I examined, I assessed, I have seen, I have reviewed, we saw, we reviewed, caught up with,
     please see, please review, am referring, to refer, to certify that, in regard to, in regards to, with regard to,
     regarding, on behalf of, summary for, summary on, note for, note on, notes for, report for, report on, records for,
     writing for, proxy for, dictating on, dictation on, dictating for, results for, letter for, case of, placenta of, body of]
  other_name_cues:
    [goes by, known as, aka, a.k.a., a/k/a, prefers, prefers to be called, likes to be called, nicknamed, nee, formerly]
  label_cues: [labelled, labeled, labelled as, labeled as, labelled with, labeled with, identified as, the name, name,
               marked, designated, registered as, admitted as]
  record_captions: [DOB, D.O.B., date of birth, born, MRN, URN, UR, UMRN, HRN, MR, NHI, unit no, medical record, record number]
  bed_words: [bed, room, rm, cubicle, bay, chair]
  relative_adjectives:
    [eldest, oldest, older, elder, youngest, younger, middle, only, adult, late, former, ex, step, foster, half, twin,
     best, close, maternal, paternal, biological, primary, legal, great]

kinds:
  surname_in_capitals:
    - {case: [upper], in: any_surname, not_in: medical_vocabulary, min_length: 3}
    - {case: [upper, upper_line], in: [unexplained_name, everyday_surnames, listed_name]}
  word_in_name_field:
    - {in: [any_surname, possible_name, names], not_in: [name_enders, function_words]}
    - {case: [title, opening, upper, upper_line], in: [given_names_like_grammar, surnames_like_grammar]}

macros:
  patient_caption: '(?<!{{named_things}}(?:''s)?[ ]){{patient_captions}}'
  whose_relative: '(?:(?i:his|her|their|my|your|the|an?|(?:the[ ])?(?:patient|pt)''?s)[ ])(?:{{relative_adjectives}}[ -]){0,2}'
  age_and_sex: >-
    (?:\d{1,3}[ -]?(?i:y/?o[mf]?|y\.o|(?:yrs?|years?)(?=[ -]old|[ ]of|[ ]?(?:[,|/)]|$|[MF]\y))|y\y|(?:month|week|day)[ -]old)|\d{1,3}[ ]?/?(?:[MF]|(?<=\d\d)[mf])\y|[MF][ /,]{1,4}\d{1,3}\y|(?i:aged?)[ :]{1,2}\d+)
  field_word: '(?=\p{Lu})(?!{{name_enders}}|{{courtesy_titles}}|{{staff_titles}}|{{degrees}})(?:{{names}}|{{unlisted_word}})'
  full_name: '{{given_name}}(?:-{{any_surname}})?[ ](?:{{given_name}}[ ]|{{initials}})?{{surname_prefix}}{{listed_or_unlisted_name}}'
  listed_or_unlisted_name: '(?:{{listed_name}}|{{unexplained_name}})(?:-{{any_surname}})?'
  header_gap: '[ \t]{0,30}(?:[,(|/;]|-(?=[ ]))?[ \t]{0,30}'

rules:
  - id: en.patient.after_title_in_field
    description: A name with a title in a field such as Patient, which settles the role.
    label: PATIENT
    priority: 76
    match:
      - '(?:{{patient_caption}}[ ]?:?|{{introductions}})'
      - '(?:{{sure_courtesy_title}}|{{doubtful_titles}}(?=\.?[ ]{{name_prefix}}{{name_after_doubtful_title}}))\.?'
      - {any: ['{{inverted_name}}(?<=\p{Lu}{2},.{1,30})', '{{name_after_strong_cue}}'], as: phi}
    remember: true
    examples: ['Re: Mrs [[Day]]']
    counter_examples: ['Re: MR angiogram']

  - id: en.patient.whole_field
    description: Up to four capitalised words that fill a field captioned Name, whatever else they can mean.
    label: PATIENT
    priority: 75
    match:
      - '(?:(?<=^|[ ]{2}|[|*\t][ ]?)(?i:name)|(?i:patient|pt|client|full|legal)(?:''[sS])?[ ](?i:name)){{after_name_caption}}'
      - {pattern: '{{field_word}}(?:(?:,[ ]?|[ ''-]){{field_word}}){0,3}(?={{name_end}})', as: phi}
    require: {contains: ['{{names}}', '{{unknown_word}}']}
    veto: {followed_by: '[ ]?:'}
    one_line: true
    remember: true
    examples: ['Patient name: [[LOW, VAN LOC]]']
    counter_examples: ['Name: Unknown']

  - id: en.patient.name_part_field
    description: A field for one part of the name, such as Surname.
    label: PATIENT
    priority: 74
    match:
      any:
        - '{{name_part_captions}}(?:\(s\))?(?:[ ]?[:=]\s{0,30}|[ \t]{1,30}(?=\p{Lu}))(?P<phi>{{surname_prefix}}{{word_in_name_field}})'
        - '{{short_name_captions}}:[ \t]{0,30}{{title_before_name}}(?P<phi>{{surname_prefix}}{{listed_name}})'
    veto: {followed_by: '(?:[ ](?i:names?))?:|{{clinical_name_follows}}'}
    remember: true
    examples: ['Surname: [[DAY]]   Given: [[Tavita]]']
    counter_examples: ['Surname:   First name:']

  - id: en.patient.after_word_for_patient
    description: A name straight after a word such as patient, or after a caption that has no colon.
    label: PATIENT
    priority: 71
    match:
      - {any: ['{{patient_words}}', '{{patient_caption}}', '\d{1,3}[ ]?(?i:yo)?[MF]']}
      - '{{kin_qualifiers}}?(?:[ ]?[,(=-])?[ \t]{0,30}"?'
      - any: ['(?=(?:\p{L}+-)?(?:{{listed_name}},[ ]?{{given_name}}|{{surname_in_capitals}},)){{inverted_name}}', '{{name_after_weak_cue}}',
              '(?:{{everyday_given_names}}|{{unlisted_word}})(?=[ ]{{listed_name}})']
        as: phi
    one_line: true
    veto:
      followed_by: '{{no_person_follows}}|{{clinical_name_follows}}|[ ]?:|[ ](?:{{patient_words}}|{{professions}}|American)'
      preceded_by: '{{named_things}}[ ]'
    remember: true
    examples: ['a 60-year-old man, [[Tavita]] Okonkwo, with', 'Name   [[OKONKWO, Grace]]']
    counter_examples: ['Patient Education', 'pt will call']

  - id: en.patient.introduced
    description: A name after words such as "thank you for seeing" or "goes by".
    label: PATIENT
    guess: true
    priority: 64
    match:
      - {any: ['{{introductions}}', '{{other_name_cues}}']}
      - ':?[ ]?"?'
      - {any: ['{{name_after_weak_cue}}', '{{everyday_given_names}}', '(?=\p{Lu}){{given_name}}'], as: phi}
    veto: {followed_by: '{{no_person_follows}}|{{clinical_name_follows}}'}
    remember: true
    examples: ['Thank you for seeing [[Hope]]', 'goes by "[[Tavita]]"']
    counter_examples: ['also known as Lasix']

  - id: en.patient.on_specimen
    description: The name on a specimen's label.
    label: PATIENT
    priority: 64
    match:
      - {list: label_cues}
      - '[,:]?[ ]?["'']?'
      - any: ['(?={{listed_name}}|{{unexplained_name}}){{inverted_name}}(?<={{first_name}}|\y\p{Lu}\.?)',
              '{{name_after_weak_cue}}(?<!{{unknown_word}}(?![ ]{{listed_name}}))',
              '{{surname_in_capitals}}(?=[ ]{{given_name}})', '(?=\p{Lu}){{name_of_two_words}}']
        as: phi
    veto: {followed_by: '{{clinical_name_follows}}', preceded_by: '{{named_things}}(?:''s)?[ ]'}
    remember: true
    examples: ['labelled "[[Okonkwo, T.]]"']
    counter_examples: ['labelled "Left breast"']

  - id: en.patient.before_details
    description: A name followed by a date of birth, a record number, or an age and sex.
    label: PATIENT
    priority: 68
    match:
      - any: ['{{likely_name}}(?!\d)', '{{everyday_names}}(?<={{first_name}},?[ ]\p{L}{2,20}|,[ ]?\p{L}{2,20})',
              '{{surnames_like_common_words}}(?<={{given_name}}[ ]\p{L}{2,20})']
        as: phi
      - any:
          - '(?:\p{Lu}\y(?!\d)\.?)?{{header_gap}}(?:[MF]{{header_gap}})?(?:{{record_captions}}[ .:#]{0,4}(?i:no\.?[ :]{0,2})?\p{Lu}{0,3}-?\d+)'
          - '(?:\p{Lu}\y(?!\d)\.?)?{{header_gap}}(?:(?:is|was|IS)[ ])?(?:(?i:an?)[ ](?:\p{L}{3,12}[ ]){0,2})?{{age_and_sex}}'
    one_line: true
    veto: {followed_by: '[ ](?i:ago|history|prior|later)', is: '{{standalone_eponyms}}\P{L}.*',
           preceded_by: '(?:{{treatment_cues}}|\y(?i:in|at|from|to))[ ]'}
    remember: true
    examples: ['[[Okonkwo]] DOB 1/2/60', '[[Tavita]] is a pleasant 60-year-old', 'Tavita [[Okonkwo]] 60M']
    counter_examples: ['Cough 3 years ago']

  - id: en.patient.in_header
    description: A full name that stands alone near the top, or beside a record number or a date.
    label: PATIENT
    guess: true
    priority: 54
    match: '{{full_name}}'
    require:
      - preceded_by: '(?:^|[ ]{2}|\t|[|^][ ]?|\d+[ ])'
      - followed_by: '(?:[ \t]{2,30}|[ ]?[(|,-][ ]?|[ ])(?:\p{Lu}{0,3}\d{6,12}|\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}\y(?<!20[12]\d|[/.-][12]\d))'
        preceded_by: '(?<![\s\S]{120})'
    veto: {followed_by: '{{no_person_follows}}|[ ]{{name_enders}}(?<!{{record_captions}})', is: '{{towns}}'}
    remember: true
    examples: ['[[Jessica Okonkwo]]   4471902']
    counter_examples: ['met Jessica Okonkwo today']

  - id: en.patient.after_bed
    description: A name after the number of a room or bed, as in a handover sheet.
    label: PATIENT
    priority: 63
    match: '{{bed_words}}[ ]?\d{1,4}\p{Lu}?[ ]?[:,-]?[ \t]{1,9}(?P<phi>{{full_name}}|(?={{surname_in_capitals}},){{inverted_name}})'
    veto: {followed_by: '{{no_person_follows}}'}
    remember: true
    examples: ['Bed 4 [[Jessica Okonkwo]] 81']
    counter_examples: ['Bed 4 Nil By Mouth']

  - id: en.patient.surname_first
    description: A name written surname first, with no caption, as in a header.
    label: PATIENT
    guess: true
    priority: 53
    match:
      any:
        - '{{surname_in_capitals}}(?:[ -]{{surname_in_capitals}})?(?:,[ ]?|\^){{no_degree}}(?:{{first_name}}|\p{Lu}\p{Ll}{1,2}''\p{Ll}{2,20})'
        - '{{any_surname}}(?<=^\p{L}{2,30})(?:-{{any_surname}})?,[ ]?{{first_name}}(?=(?:[ ]\p{L}{1,20}\.?)?(?:{{field_end}}|[ ]"|[ ]\d+|[ ]\(|[ ]{{record_captions}}))'
    veto:
      followed_by: '{{no_person_follows}}|(?<={{eponyms}})''s'
      is: '{{towns}},[ ]?{{wider_places}}|{{greetings}},.*|{{contact_cues}},.*|{{unknown_word}},[ ]?{{unknown_word}}(?<!\p{Ll})'
    remember: true
    examples: ['[[OKONKWO, Tavita]]', '[[Day, Jessica]]   12345']
    counter_examples: ['COPD, Asthma', 'Thanks, Jessica']
