# The patient's name: in a field, in a header without a caption, on a specimen, or introduced in a sentence.

macros:
  patient_caption: '(?<!{{named_things}}(?:''s)?[ ]){{patient_captions}}'
  surname_comes_first: '(?=(?:\p{L}+-)?(?:{{listed_name}},[ ]?{{given_name}}|{{surname_in_capitals}},))'
  header_gap: '(?:[ ]\(?"\p{L}{2,20}"\)?)?[ \t]{0,30}(?:[,(|/;]|-(?=[ ]))?[ \t]{0,30}'
  # F  MRN: 4471
  record_after_name: '(?:[MF]{{header_gap}})?{{record_captions}}[ .:#]{0,4}(?i:no\.?[ :]{0,2})?\p{Lu}{0,3}-?\d+'
  # is a pleasant 60-year-old
  age_after_name: '(?i:(?:is|was)[ ])?(?:(?i:an?)[ ](?:\p{L}{3,12}[ ]){0,2})?{{age_and_sex}}'
  age_and_sex:
    any:
      - '\d{1,3}[ -]?(?i:y/?o[mf]?|y\.o|y\y|(?:year|yr|month|week|day)s?[ -]old)'
      - '\d{1,3}[ -]?(?i:yrs?|years?)(?=[ ](?i:of|dob)|[ ]?(?:[,|/)]|$|[MF]\y))'
      - '\d{1,3}[ ]?/?(?:[MF]|(?<=\d\d)[mf])\y|[MF][ /,]{1,4}\d{1,3}\y'
      - '(?i:aged?)[ :]{1,2}(?:\d+|{{spelt_numbers}})'
      - '(?<=\p{L}[ ]\p{L}{2,20},[ ])[2-9]\d,(?![ ]\d\d,)'    # after a full name
  # A record number, or a date too early to be that of the visit.
  number_after_name:
    '(?:#\d{4,12}|\p{Lu}{0,3}\d{6,12}|(?:b\.[ ])?\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}\y(?<!20[12]\d|[/.-][12]\d))'
  near_the_top: '(?<![\s\S]{120})'    # within 120 characters
  header_goes_on: '(?:[ ]\p{L}{1,20}\.?)?(?:{{field_end}}|[ ]["(]|[ ]\d+|[ ]{{record_captions}})'

  # With no colon, the value must look like a name.
  value_after_part_caption: '(?:\(s\))?(?:[ ]?[:=]\s{0,30}|[ \t]{1,30}(?={{listed_name}}|\p{Lu}\p{L}*))'
  up_to_four_words: '{{field_word}}(?:(?:,[ ]?|[ ''-]){{field_word}}){0,3}'
  age_with_sex_letter: '\d{1,3}[ ]?(?i:yo)?[MF]'    # 45M, 45 yoF
  gap_after_patient_word: '(?:[ ]?[,(=-])?[ \t]{0,30}"?(?![MF]\.[ ])'    # The M. of "45 yo M." is no initial.
  pt_for_port: '(?<=\y(?i:in|at|to)[ ])Pt[ ].*'    # in Pt Lincoln
  after_given_name_or_comma: '(?<={{first_name}},?[ ]\p{L}{2,20}|,[ ]?\p{L}{2,20})'
  after_given_name: '(?<={{given_name}}[ ]\p{L}{2,20})'
  middle_initial: '(?:\p{Lu}\y(?!\d)\.?)'
  bed_number: '[ ]?\d{1,4}\p{Lu}?[ ]?[:,-]?'
  header_field_start: '(?:^|[ ]{2}|\t|[|^][ ]?|\d+[ ])'
  name_with_apostrophe: '\p{Lu}\p{Ll}{1,2}''\p{Ll}{2,20}'    # Ka'imi
  two_unknown_acronyms: '{{unknown_word}},[ ]?{{unknown_word}}(?<!\p{Ll})'
  initials_as_name: '(?:(?:\p{Lu}\.){2,3}|(?!{{patient_words}}){{possible_initials}}(?<=\p{Lu}))(?=[ ]is[ ]an?[ ])'
  trauma_alias: '(?i:trauma|unknown|doe|male|female),?[ ]{{spelling_alphabet}}(?:-{{word}})?'    # Trauma, Tango
  sentence_about_patient: '(?=\p{Ll}+)(?:{{function_words}}|{{verbs_of_people}})'    # only saves time

rules:
  - id: en.patient.whole_field
    description: Up to four capitalised words that fill a field captioned Name, whatever else they can mean.
    label: PATIENT
    priority: 75
    match:
      - '(?<={{field_start}}){{whole_name_captions}}(?:{{after_name_caption}}|[ ]{1,30}\|)'
      - {pattern: '{{up_to_four_words}}(?={{name_end}})', as: phi}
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
      - any:
          - '{{name_part_captions}}{{value_after_part_caption}}'
          - '{{short_name_captions}}:[ \t]{0,30}{{title_before_name}}(?={{surname_prefix}}{{listed_name}})'
      - {pattern: '{{surname_prefix}}{{word_in_name_field}}', as: phi}
    veto: {followed_by: '(?:[ ](?i:names?))?:|{{clinical_name_follows}}'}
    remember: true
    examples: ['Surname: [[DAY]]   Given: [[Tavita]]']
    counter_examples: ['Surname:   First name:']

  - id: en.patient.after_word_for_patient
    description: A name straight after a word such as patient, or after a caption that has no colon.
    label: PATIENT
    priority: 71
    match:
      - {any: ['{{patient_words}}', '{{patient_caption}}', '{{age_with_sex_letter}}']}
      - '{{kin_qualifiers}}?{{gap_after_patient_word}}(?!{{sentence_about_patient}})'
      - any:
          - '{{surname_comes_first}}{{inverted_name}}'
          - '{{name_after_weak_cue}}'
          - '(?:{{everyday_given_names}}|{{unlisted_word}}|{{word_before_name}})(?=[ ]{{listed_name}})'
        as: phi
    one_line: true
    veto:
      followed_by: '{{thing_follows}}|[ ]?:|[ ](?:{{patient_words}}|{{professions}}|{{nationalities}})'
      preceded_by: '{{named_things}}[ ]'
      is: '{{pt_for_port}}'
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
      - any: ['{{weakly_cued_name}}', '(?<={{other_name_cues}}[ ]"?){{a_capital}}{{word_in_name_field}}(?<={{names}})']
        as: phi
    veto:
      followed_by: '{{thing_follows}}|(?<={{medical_vocabulary}})(?<!{{given_name}})'
      is: '(?i:prefers) {{nationalities}}'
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
      - any:
          - '(?={{listed_name}}|{{unexplained_name}}){{inverted_name}}{{after_first_name}}'
          - '{{name_after_weak_cue}}(?<!{{unknown_word}}(?![ ]{{listed_name}}))'
          - '{{surname_in_capitals}}(?=[ ]{{given_name}})'
          - '{{a_capital}}{{name_of_two_words}}'
          - '(?:{{initials}}|{{small_initial}})(?:{{listed_name}}|{{capitalised_unexplained_name}})'
          - '{{trauma_alias}}'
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
      - any:
          - '{{likely_name}}(?!\d)'
          - '{{everyday_names}}{{after_given_name_or_comma}}'
          - '{{everyday_given_names}}(?=[ ]\(?{{record_captions}})'
          - '{{surnames_like_common_words}}{{after_given_name}}'
          - '{{initials_as_name}}'
        as: phi
      - '{{middle_initial}}?{{header_gap}}(?:{{record_after_name}}|{{age_after_name}})'
    one_line: true
    veto:
      preceded_by: '(?:{{treatment_cues}}|\y(?i:in|at|from|to))[ ]'
      followed_by: '[ ](?i:ago|history|prior|later)'
      is: '{{standalone_eponyms}}\P{L}.*'
    remember: true
    examples: ['[[Okonkwo]] DOB 1/2/60', '[[Tavita]] is a pleasant 60-year-old', 'Tavita [[Okonkwo]] 60M']
    counter_examples: ['Cough 3 years ago']

  - id: en.patient.after_bed
    description: A name after the number of a room or bed, as in a handover sheet.
    label: PATIENT
    priority: 63
    match:
      - '{{bed_words}}{{bed_number}}'
      - any: ['{{full_name}}', '{{surname_comes_first}}{{inverted_name}}',
              '{{name_of_two_words}}(?<={{name_and_nothing_else}})',
              '(?!{{function_words}}){{frequent_given_names}}[ ]{{listed_name}}']
        as: phi
    one_line: true
    veto: {followed_by: '{{no_person_follows}}'}
    remember: true
    examples: ['Bed 4 [[Jessica Okonkwo]] 81']
    counter_examples: ['Bed 4 Nil By Mouth']

  - id: en.patient.in_header
    description: A full name that opens a field near the top, or stands beside a record number or a date of birth.
    label: PATIENT
    guess: true
    priority: 54
    match: '(?<={{header_field_start}}){{full_name}}'
    require: {followed_by: '{{header_gap}}{{number_after_name}}', preceded_by: '{{near_the_top}}'}
    veto: {followed_by: '{{no_person_follows}}|[ ]{{name_enders}}(?<!{{record_captions}})', is: '{{towns}}'}
    remember: true
    examples: ['[[Jessica Okonkwo]]   6208315']
    counter_examples: ['met Jessica Okonkwo today']

  - id: en.patient.surname_first
    description: A name written surname first, with no caption, as in a header.
    label: PATIENT
    guess: true
    priority: 53
    match:
      any:
        - '{{surname_in_capitals}}(?:[ -]{{surname_in_capitals}})?(?:,[ ]?|\^)(?!{{degrees}}){{first_name}}'
        - '{{surname_in_capitals}},[ ]?{{name_with_apostrophe}}'
        - '(?<=^|\|[ ]){{any_surname}}(?:-{{any_surname}})?,[ ]?{{first_name}}(?={{header_goes_on}})'
    veto:
      - followed_by: '{{no_person_follows}}|(?<={{eponyms}})''s'
      - is: '{{towns}},[ ]?{{wider_places}}|(?:{{greetings}}|{{contact_cues}}|{{closings}}),.*'
      - is: '{{two_unknown_acronyms}}'
    remember: true
    examples: ['[[OKONKWO, Tavita]]', '[[Day, Jessica]]   12345']
    counter_examples: ['COPD, Asthma', 'Thanks, Jessica']

  - id: en.patient.in_columns
    description: A surname in capitals and a given name in the next column of a table.
    label: PATIENT
    guess: true
    priority: 53
    match: '(?P<phi>{{surname_in_capitals}})\t(?P<phi>{{name_prefix}}{{a_capital}}{{given_name}})'
    remember: true
    examples: ["[[OKONKWO]]\t[[Jessica]]"]
    counter_examples: ["COPD\tAsthma"]
