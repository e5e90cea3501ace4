# Which English words can be part of a name, given their letter case and the strength of the cue.

lists:
  particles: [dela, delos, los, las, das, dal, dei, binti, binte, bint, abu, abd, vanden, vander, zu, te, st, mc, mac]
  name_suffixes: [Jr, Jnr, Sr, Snr, II, III]
  shortened_given_names: [Wm, Chas, Geo, Thos, Jas, Jos, Robt, Benj, Edw, Eliz, Margt, Md, Mohd, Muhd, Ma]
  # Grammatical and calendar words that are names when they have a capital and a cue.
  given_names_like_grammar: [Will, May, April, June, August, Jan, Jun, An, My, So]
  surnames_like_grammar:
    [He, Her, Do, So, To, An, You, Ma, Mo, Ho, Son, Sun, May, March, Friday, Still, Friend, Child, Nurse, Doctor,
     Priest, Pastor, Deacon, Driver, Foreman, Constable, Sergeant, Parent, Cousins, Brothers, English, French, Irish,
     Welsh, German]
  # Common words that are surnames in any letter case, after a title or at the end of a name.
  surnames_like_common_words:
    [Ball, Beach, Best, Bright, Case, Cash, Champion, Day, Early, Fish, Good, Hand, Head, House, Key, Lake, Law, Light,
     Little, Long, Low, North, Power, Rich, Small, Speed, Spring, Stock, Story, Street, Strong, Sweet, Ward, Weeks]
  # Captions and head words that come straight after a name, and end it.
  name_enders:
    [DOB, MRN, URN, UR, UMRN, HRN, NHI, ID, SSN, NPI, DEA, AHPRA, Lic, License, Licence, Account, Acct, Number,
     Medicare, Medicaid, Age, Aged, Sex, Gender, Male, Female, Date, Dated, Time, Birth, Birthdate, Phone, Ph, Tel,
     Telephone, Mobile, Mob, Cell, Fax, Pager, Ext, DECT, Email, Address, Unit, Room, Rm, Bed, Suite, Floor, Dept,
     Department, Division, Service, Services, Team, Office, Hospital, Clinic, Clinical, Medical, Health, Healthcare,
     Center, Centre, Practice, Associates, Group, Institute, University, College, School, Memorial, Regional, Community,
     Family, Internal, Infectious, Physical, Occupational, Social, Anatomical, Road, Rd, Avenue, Ave, Drive, Boulevard,
     Blvd, Highway, Hwy, Pty, Inc, LLC, Ltd, Admitted, Admission, Discharge, Discharged, Signed, Electronically,
     Dictated, Typed, Reported, Collected, Received, Printed, Report, Note, Notes, History, Diagnosis, Assessment, Plan,
     Subject, Sent, Status, Location, Visit, Portal, Requested, Referred, Reviewed, Verified, Authorised, Authorized,
     End, Site, Enquiries, Forenames, Today, Tomorrow, Yesterday, Thank, Thanks, Dear, Regards, Sincerely, Chief,
     Primary, Assoc, Esq, Pt, Patient, Name, Surname, Given, CC, Language, Lang, Unknown, None, Pending, Alive, Living,
     Healthy, Aware, Fellow, Snr SW, MBBCh, OK, Check, Auth]
  contractions:
    [doesn, didn, isn, wasn, weren, hasn, hadn, couldn, wouldn, shouldn, doesnt, didnt, isnt, wasnt, hasnt, dont, wont,
     cant, hes, shes, ive, inlaw]
  words_beside_names:
    from: [function_words, calendar_words, staff_titles, courtesy_titles, kinship, patient_captions, degrees,
           short_degrees, staff_roles, clinical_services, name_enders, name_suffixes, greetings, other_people,
           contractions]
    minus: everyday_names
  everyday_names:
    from: [everyday_given_names, everyday_surnames]
  doubtful_names:
    from: [words_beside_names, unlikely_names]
  # The letter after one of these is no initial.
  lettered_things:
    [vitamin, vit, hepatitis, hep, group, type, class, grade, stage, part, phase, plan, factor, protein, influenza, flu,
     strep, specimen, block, cassette, slide, jar, container, pot, section, appendix, figure, table, zone, bed, ward,
     unit, room, wing, pod, bay, building, suite, level, schedule, category, option, lead, troponin, cyclosporin, team,
     amphotericin, penicillin, polymyxin, hemoglobin, haemoglobin, immunoglobulin, medicare, calcium, side, yo, y/o,
     old]
  things_of_a_doctor: [order, orders, office, visit, round, rounds, letter, list, line, station, lounge, chart, file]

kinds:
  unlisted_word:
    {not_in: [known_words, words_beside_names], min_length: 3}
  # An unlisted word that does not end like a misspelt English one.
  foreign_word:
    in: unlisted_word
    like: '(?i).{3,}(?<!ed|ing|ly|ble|ion|[ae]nt|ive|ful|ous|[^aeiou]s|ate|ment|nce|[^aeiouyh]r|[cp]t)'
    min_length: 4
  name_and_nothing_else:
    {in: clear_names, not_in: [words_beside_names, dictionary_names]}
  listed_name:
    {in: [clear_names, everyday_names], not_in: doubtful_names, min_length: 2}
  # No word of the language, and so a name if it stands where a name can.
  unexplained_name:
    - {case: [title, opening], not_in: [known_words, words_beside_names], min_length: 2}
    - {case: [title, opening], in: names, like: '.*\P{ASCII}.*', not_in: [medical_vocabulary, eponyms, kinship]}
    - {in: name_and_nothing_else, also_in: frequent_names, min_length: 3}
    - {case: [upper, upper_line, lower_line], in: name_and_nothing_else, min_length: 4}
    - {case: [lower], in: name_and_nothing_else, also_in: [given_names, surnames], min_length: 6}
    - {case: [upper, upper_line], in: unknown_word, not_in: words_beside_names, like: '.{6,}(?<!ED|ING|LY|TION)'}
    - {case: [title, opening, upper, upper_line], in: proper_words, also_in: surnames, min_length: 5,
       not_in: [ordinary_words, medical_vocabulary, words_beside_names, countries, nationalities]}
  capitalised_unexplained_name:
    {case: [title, opening], in: unexplained_name}
  likely_name:
    - {in: unexplained_name}
    - {case: [title, opening], in: everyday_names, not_in: unlikely_names}
    - {case: [title], in: ambiguous_names, not_in: [doubtful_names, nationalities, brands]}
    - {case: [title], in: rare_word_as_given_name, not_in: [frequent_words, proper_words]}
  possible_name:
    - {in: [likely_name, everyday_names, surnames_like_common_words]}
    - {case: [title, opening], not_in: words_beside_names, min_length: 2}
    - {case: [title, opening], in: [surnames_like_grammar, given_names_like_grammar]}
    - {in: [clear_names, unknown_word], not_in: words_beside_names, min_length: 2}
    - {in: ambiguous_names, not_in: [doubtful_names, verbs_of_people]}

  given_name:
    - {in: given_names, not_in: [known_words, words_beside_names], min_length: 2}
    - {in: everyday_given_names}
    - {case: [title], in: given_names_like_grammar}
    - {case: [title], in: frequent_given_names, not_in: [doubtful_names, nationalities, other_people]}
  capitalised_given_name:
    {case: [title, opening], in: given_name}
  clear_given_name:
    - {case: [title, opening], in: frequent_given_names, not_in: [known_words, words_beside_names], min_length: 3}
    - {in: frequent_given_names, also_in: name_and_nothing_else, min_length: 4}
  rare_word_as_given_name:
    {case: [title, opening, upper], in: given_names, not_in: [doubtful_names, medical_vocabulary, nationalities]}
  # A given name, or a word that may be one from a community that the lists lack.
  first_name:
    - {in: given_name}
    - {in: unexplained_name, not_in: frequent_surnames}

  # What can follow a given name or an initial, with a capital and without.
  capitalised_surname:
    - {case: [title, opening], in: [names, eponyms], not_in: [words_beside_names, brands], min_length: 2}
    - {case: [title, opening], in: everyday_names}
    - {case: [title], not_in: [words_beside_names, medical_vocabulary, nationalities, frequent_words], min_length: 2}
    - {case: [title], in: surnames_like_grammar}
  plain_surname:
    - {in: [clear_names, everyday_surnames], not_in: [words_beside_names, everyday_abbreviations], min_length: 2}
    - {in: foreign_word, min_length: 5}
    - {in: frequent_surnames, not_in: [doubtful_names, frequent_words, medical_vocabulary]}
  # A surname that is also a word, where the layout shows that the name goes on.
  any_surname:
    - {in: [possible_name, frequent_surnames], not_in: words_beside_names}
    - {in: names, not_in: [words_beside_names, frequent_words, medical_vocabulary], min_length: 3}
    - {case: [title, opening, upper], in: surnames_like_grammar}
    - {case: [upper_line], in: surnames_like_grammar, also_in: nationalities}
  common_surname:
    - {case: [title, opening, upper, upper_line], in: frequent_surnames, not_in: words_beside_names}
    - {case: [title, opening, upper, upper_line], in: surnames_like_grammar}
  surname_in_capitals:
    - {case: [upper], in: any_surname, not_in: medical_vocabulary, like: '\p{Lu}{3,}'}
    - {case: [upper, upper_line], in: [unexplained_name, everyday_surnames, listed_name], like: '\P{Ll}+'}
  # An ordinary word that many people are called. Only its position makes it a name.
  word_surname:
    {in: frequent_surnames, not_in: [words_beside_names, verbs_of_people, things_of_a_doctor], min_length: 3}
