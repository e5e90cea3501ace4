# Which English words can be part of a name, given their letter case and the strength of the cue.

lists:
  particles: [dela, delos, los, las, das, dal, dei, binti, binte, bint, abu, abd, vanden, vander, zu, te, st, mc, mac]
  # Grammatical and calendar words that are names when they have a capital and a cue.
  given_names_like_grammar: [Will, May, April, June, August, Jan, Jun, An, My, So]
  surnames_like_grammar: [He, Her, Do, So, To, An, You, Ma, Mo, Ho, Son, Sun, May, March, Friday, Still, Friend, Child,
                          Nurse, Doctor, Priest, Pastor, Parent, Cousins, Brothers, English, French, Irish, Welsh, German]
  # Common words that are surnames in any letter case, after a title or at the end of a name.
  surnames_like_common_words:
    [Ball, Beach, Best, Bright, Case, Cash, Day, Early, Fish, Good, Champion, Power, Speed,
     Spring, Hand, Head, House, Key, Lake, Law, Light, Little, Long,
     Low, North, Rich, Small, Stock, Story, Street, Strong, Sweet, Ward, Weeks]
  shortened_given_names: [Wm, Chas, Geo, Thos, Jas, Jos, Robt, Benj, Edw, Eliz, Margt, Md, Mohd, Muhd, Ma]
  # Captions and head words that come straight after a name, and end it.
  name_enders:
    [DOB, MRN, URN, UR, UMRN, HRN, NHI, ID, SSN, NPI, DEA, AHPRA, Age, Aged, Sex, Gender, Date, Dated, Time, Birth, Birthdate,
     Phone, Ph, Tel, Telephone, Mobile, Mob, Cell, Fax, Pager, Ext, Email, Address, Account, Acct, Number, Medicare,
     Medicaid, Unit, Room, Rm, Bed, Suite, Floor, Dept, Department, Division, Service, Services, Team, Office, Hospital,
     Clinic, Clinical, Medical, Health, Healthcare, Center, Centre, Practice, Associates, Group, Institute, University,
     College, School, Memorial, Regional, Community, Family, Internal, Infectious, Physical, Occupational, Social,
     Road, Rd, Avenue, Ave, Drive, Boulevard, Blvd, Highway, Hwy, Pty, Inc, LLC, Ltd, Male, Female, Admitted, Admission,
     Discharge, Discharged, Signed, Electronically, Dictated, Typed, Reported, Collected, Received, Printed, Report,
     Note, Notes, History, Diagnosis, Assessment, Plan, Subject, Sent, Status, Location, Visit, Today, Tomorrow,
     Yesterday, Thank, Thanks, Dear, Regards, Sincerely, Chief, Primary, Anatomical, Pt, Patient, Name, Surname,
     Given, CC, Lic, License, Licence, Unknown, None, Pending, Alive, Living, Healthy, Assoc, Aware]
  words_beside_names:
    from: [function_words, calendar_words, staff_titles, courtesy_titles, kinship, patient_captions, degrees,
           short_degrees, staff_roles, clinical_services, name_enders]
    minus: [everyday_given_names, everyday_surnames]
  everyday_names:
    from: [everyday_given_names, everyday_surnames]

kinds:
  # No word of the language, and so a name if it stands where a name can.
  unexplained_name:
    - {case: [title, opening], not_in: [known_words, words_beside_names], min_length: 2}
    - {in: clear_names, also_in: frequent_names, not_in: [words_beside_names, dictionary_names], min_length: 3}
    - {case: [upper, upper_line, lower_line], in: clear_names, not_in: [words_beside_names, dictionary_names], min_length: 4}
    - {case: [upper, upper_line], in: unknown_word, not_in: words_beside_names, min_length: 6}
    - {in: proper_words, also_in: surnames, not_in: [ordinary_words, medical_vocabulary, words_beside_names, countries],
       case: [title, opening, upper, upper_line], min_length: 5}
  likely_name:
    - {in: unexplained_name}
    - {case: [title, opening], in: everyday_names, not_in: unlikely_names}
    - {case: [title], in: ambiguous_names, not_in: [words_beside_names, unlikely_names, nationalities, brands]}
    - {case: [title], in: given_names, not_in: [words_beside_names, unlikely_names, nationalities, medical_vocabulary,
                                                frequent_words, proper_words]}
  possible_name:
    - {in: [likely_name, everyday_names, surnames_like_common_words]}
    - {case: [title, opening], not_in: words_beside_names, min_length: 2}
    - {case: [title, opening], in: [surnames_like_grammar, given_names_like_grammar]}
    - {in: [clear_names, unknown_word], not_in: words_beside_names, min_length: 2}
    - {in: ambiguous_names, not_in: [words_beside_names, unlikely_names, verbs_of_people]}
  given_name:
    - {in: given_names, not_in: [known_words, words_beside_names], min_length: 2}
    - {in: everyday_given_names}
    - {case: [title], in: given_names_like_grammar}
    - {case: [title], in: frequent_given_names, not_in: [words_beside_names, unlikely_names, nationalities]}
  rare_word_as_given_name:
    {case: [title, opening, upper], in: given_names, min_length: 3,
     not_in: [words_beside_names, unlikely_names, medical_vocabulary, nationalities]}
  # A given name, or a word that may be one from a community that the lists lack.
  first_name:
    - {in: given_name}
    - {in: unexplained_name, not_in: frequent_surnames}
  clear_given_name:
    - {case: [title, opening], in: frequent_given_names, not_in: [known_words, words_beside_names], min_length: 3}
    - {in: frequent_given_names, not_in: [known_words, words_beside_names, dictionary_names], min_length: 4}

  # What can follow any word of a name, in each letter case.
  capitalised_name_part:
    - {case: [title, opening], in: [likely_name, everyday_names], not_in: unlikely_names}
    - {case: [title], in: names, not_in: [words_beside_names, unlikely_names, medical_vocabulary, frequent_words]}
  upper_case_name_part:
    {case: [upper, upper_line], in: [unexplained_name, everyday_names], not_in: unlikely_names}
  lower_case_name_part:
    {case: [lower, lower_line], in: [unexplained_name, everyday_names], not_in: unlikely_names}
  # What can follow a given name or an initial.
  capitalised_surname:
    - {case: [title, opening], in: [names, everyday_names], not_in: [words_beside_names, brands], min_length: 2}
    - {case: [title], not_in: [words_beside_names, medical_vocabulary, nationalities, frequent_words], min_length: 2}
    - {case: [title], in: surnames_like_grammar}
  unlisted_word:
    {not_in: [known_words, words_beside_names], min_length: 3}
  # An unlisted word that does not end like a misspelt English one.
  foreign_word:
    {in: unlisted_word, like: '(?i).{3,}(?<!ed|ing|ly|ble|ion|[ae]nt|ive|ful|ous|[^aeiou]s|ate|ment|nce)', min_length: 4}
  plain_surname:
    - {in: [clear_names, everyday_surnames], not_in: words_beside_names, min_length: 2}
    - {in: unknown_word, not_in: words_beside_names, min_length: 5}
    - {in: frequent_surnames, not_in: [words_beside_names, unlikely_names, frequent_words, medical_vocabulary]}
  # A surname that is also a word, where the layout shows that the name goes on.
  any_surname:
    - {in: [possible_name, frequent_surnames], not_in: words_beside_names}
    - {in: names, not_in: [words_beside_names, frequent_words, medical_vocabulary], min_length: 3}
    - {case: [title, opening, upper], in: surnames_like_grammar}
    - {case: [upper_line], in: surnames_like_grammar, also_in: nationalities}

  name_to_remember:
    - {not_in: [particles, words_beside_names]}
    - {case: [title, upper, upper_line], in: given_names_like_grammar}
  name_mention:
    - {not_in: known_words, min_length: 3}
    - {case: [title], not_in: [calendar_words, unlikely_names]}
    - {case: [opening], not_in: known_words}
    - {case: [upper_line], in: everyday_surnames, not_in: [frequent_words, medical_vocabulary]}
    - {case: [opening, upper_line], in: everyday_given_names, not_in: medical_vocabulary}
    - {case: [upper], not_in: [medical_vocabulary, unlikely_names], min_length: 3}

macros:
  # O'Neil, D'Souza, al-Rashid, de la Cruz, St. John
  surname_prefix: '(?:{{particles}}(?:[ -]|(?<=S[Tt])\.[ ]?)){0,2}(?:[ODLNMTodl]''(?=\p{L}{2}))?'
  initials: '(?:\p{Lu}(?:\.-?[ ]?|[ -])){1,3}'
  name_prefix: '(?:{{initials}}\n?|(?=\p{Lu}\p{Ll}){{shortened_given_names}}\.?[ ]|\p{Ll}\.[ ]?|[b-hj-vz][ ])?{{surname_prefix}}'
  # A capitalised word in which a scanner has read a letter as 0 or 1.
  scanned_name:
    any:
      - '(?:0'')?\p{Lu}\p{Ll}{0,12}(?:(?:[01]{1,2}\p{Ll}{1,12}){1,3}[01]{0,2}|(?<=\p{Ll}{2})[01]{1,2})(?<=\w{4})(?!\w|:)'
      - '(?=\w{5})(?:\p{Lu}{1,12}(?:[01]\p{Lu}{1,12}){1,3}|0\p{Lu}{4,12})(?!\w|:)(?<!ED|NG|T[I1][O0]N)'
      - '0''\p{Lu}\p{L}{2,20}'
  name_after_strong_cue: '{{name_prefix}}(?:{{scanned_name}}|{{possible_name}})'
  name_after_weak_cue: '{{name_prefix}}(?:{{scanned_name}}|{{likely_name}})'
  after_capitals: '(?<=\p{Lu}\.?)'
  after_lower_case: '(?<=\y\p{Ll}{1,30})'
  after_first_name: '(?<={{first_name}}|\y\p{Lu}\.?)'
  no_caption: '(?:(?![ ]?[:#]|[ ](?i:name|date|no|number|id)\y[.:])|(?<={{clear_names}}))'
  after_name_caption: '(?:[.*_"]{0,12}[ ]?[:=]|[ ]?\.{4,30})[*_]{0,2}[ \t]{0,40}"?'
  no_degree: '(?!{{degrees}}|(?i:d\.o\.b|[ap]\.m\.))'
  title_before_name: '(?:(?:{{staff_titles}}|{{courtesy_titles}})\.?[ ]?){0,2}'
  hyphenated_surname: '{{surname_prefix}}{{surname_as_written}}(?:-{{surname_as_written}})?'
  surname_as_written: '(?:{{scanned_name}}|{{any_surname}})'
  # OKAFOR, Grace and OKAFOR^GRACE
  inverted_name: '{{surname_before_comma}}(?:[ ]?,[ ]?|\^)(?!{{degree}}){{given_name_after_comma}}'
  surname_before_comma:
    any:
      - '{{hyphenated_surname}}(?:[ ]{{name_suffixes}}\.?)?'
      - '(?!{{clear_given_name}}[ ]\p{L}+,[ ]\p{L}+[ ]\p{L}+){{hyphenated_surname}}[ ]{{hyphenated_surname}}'
  given_name_after_comma:
    any:
      - '{{scanned_name}}'
      - '{{first_name}}'
      - '(?i:baby[ ]?(?:boy|girl))'
      - '(?=\p{Lu}){{given_names}}(?=''\p{L}+|(?:[ ]{{names}}){0,2}{{name_end}})(?<!{{words_beside_names}})'
      - '{{any_surname}}(?={{name_end}})'
      - '\p{Lu}(?:\.|(?={{name_end}}))'
  name_end: '(?:{{field_end}}|[ ]?[,()"\]]|\.(?!\S)|$|[ ]\d+|[ ]?/|[ ](?i:on|at)[ ]\d+|,?[ ](?:{{degrees}}|{{name_enders}}))'
  # Two words that fill their field, one of them clearly a name or both in the lists of names.
  name_of_two_words: '{{first_of_two_words}} (?:{{initials}})?{{surname_prefix}}{{second_of_two_words}}'
  first_of_two_words:
    any:
      - '{{any_surname}}'
      - '(?=\p{Lu})(?!{{words_beside_names}}){{given_names}}'
      - '{{given_names_like_grammar}}(?:(?<=\p{Lu}\p{Ll}+)|(?= {{frequent_surnames}})(?= {{clear_names}}))'
  second_of_two_words:
    any:
      - '{{unexplained_name}}{{no_caption}}'
      - '(?<={{given_names}}[ ]|\.[ ])(?=\p{Lu})(?:(?!{{words_beside_names}}){{frequent_surnames}}|{{surnames_like_grammar}})(?={{name_end}})'
  name_in_field: '{{field_value_as_name}}{{no_caption}}'
  field_value_as_name:
    any:
      - '{{inverted_name}}'
      - '{{name_after_weak_cue}}'
      - '{{name_of_two_words}}'
      - '{{name_prefix}}(?:{{everyday_names}}|{{foreign_word}})(?={{name_end}})'
      - '{{everyday_given_names}}'
      - '{{rare_word_as_given_name}}(?=-|{{name_end}})'
      - '{{initials}}{{any_surname}}'
