# Patients whose name has a birth date, an age or a case number after it.

kinds:
  opening_noun:
    {case: [opening], in: plausible_name, not_in: [unlikely_names, place_names]}
  name_before_birth:
    - {in: likely_name}
    - {in: plausible_name, not_in: [frequent_words, place_names]}
    - {in: clinical_nouns, also_in: names, case: [title, opening]}

macros:
  # ", geb. 1.2.60", " *1960", ", Fallnr. 123"
  birth_after_name:
    any:
      - ',?[ \t]{0,20}\n?\(?{{birth_cues}}(?=\.?:?(?i: am| in)?:? ?\d+|(?<=(?i:geb))\. {{likely_name}})'
      - ',?[ \t]{0,20}\n?\(?\*(?=[ ]?\d{1,4}[./ )])'
      - ',?[ \t]{1,20}\(?{{case_number_captions}}(?=\.?:?[ ]?\d+)'
  age_or_date_after_name:
    '(?:[,;][ ]?|[ ]\(?|{{column_gap}})(?:{{age_after_name}}|\d\d?\.\d\d?\.\d+|[mwMW])\y'
  # "64 Jahre", "14;7 J", "5 a", "17)"
  age_after_name: '\d{1,3}(?:;\d\d?|[ ]\d\d?/12)?[ ]?(?i:J|a|Jahre|\))'
  # Also after a number, a colon or a dash.
  start_of_line_or_cell: '(?:^|[ ]{2}|\t|(?:[|·•:)-]|\d+)[ ])'
  initial_after_surname: '(?<={{plausible_name}},?[ ])\p{Lu}\.'
  start_of_value: '(?:{{column_start}}|{{after_caption_colon}})'
  # Also after "3." or "12:".
  start_of_line_or_item: '(?:^|\d+[:.)]?[ ]{1,9})'
  # Such a date is likely a birth date.
  after_year_of_last_century: '(?<=\.19\d\d)'
  # "in Ulm, geb.", "89073 Ulm, geb."
  before_birthplace: '\y(?:in|aus|am|im) |\d{4,5} '

rules:
  - id: de.patient.before_birth_date
    description: The name before "geb.", a star and a date, or a case number.
    label: PATIENT
    priority: 75
    match:
      '(?P<phi>{{name_before_birth}}|{{first_name}}[ ]{{possible_name}}|{{initial_after_surname}}){{birth_after_name}}'
    veto: {preceded_by: '{{before_birthplace}}'}
    remember: true
    examples: ['[[Ulf Sandkasten]], geb. 01.02.1960', '[[Okonkwo]], Fallnr. 123456', 'Herz, [[U.]], geb. 01.02.1960']
    counter_examples: ['Patientin, geb. 01.02.1960', 'Aufnahme, Fallnr. 123456', 'z. B. geb. 1960']

  - id: de.patient.grow_before_birth_date
    description: The rest of such a name, even if it is an ordinary word.
    action: grow
    priority: 48
    times: 1
    labels: [PATIENT]
    left: '(?:{{plausible_name}},?[ ]?|{{start_of_value}}(?!{{name_cue_words}}){{capitalised_word}},[ ]?)'
    require:
      - followed_by: '{{birth_after_name}}|{{age_or_date_after_name}}'
      - is: '(?:{{given_name_only}}(?:[ -]{{given_name_only}}){0,2}|\p{Lu}\.)'
    examples: ['[[Herz, Ulf]], geb. 01.02.1960']
    counter_examples: ['Patient, Ulf, geb. 01.02.1960']

  - id: de.patient.former_name
    description: A name at birth, after "geb.".
    label: PATIENT
    guess: true
    priority: 71
    match: '{{former_name_cues}}\.? (?P<phi>{{weak_name}}|{{opening_noun}}(?=[,)]))'
    require: {preceded_by: '{{possible_name}},? \(?'}
    remember: true
    examples: ['Frau Fuchs, geb. [[Okonkwo]]']
    counter_examples: ['Frau Fuchs, geb. März 1960']

  - id: de.patient.surname_comma_given
    description: '"Surname, Given" at the start of a line or column.'
    label: PATIENT
    guess: true
    priority: 62
    match: '{{plausible_name}}(?:-{{plausible_name}})?,[ ]?{{first_name}}(?:[ -]{{first_name}})?{{name_stop}}'
    require: {preceded_by: '{{start_of_line_or_cell}}'}
    veto:
      - is: '(?!{{german_surnames}}){{plain_given_names}},[ ]?{{first_name}}'
      - preceded_by: '(?:{{staff_roles}}|{{staff_captions}}):[ ]'
      - is: '(?!{{likely_name}}){{word}},[ ]?{{given_name_words}}'
    remember: true
    examples: ['[[Winter, Heidrun]] 01.02.60', '[[Sandkasten, Heidrun]]']
    counter_examples: ['Linse, Iris, Hornhaut']

  - id: de.patient.before_age
    description: A name with an age, a sex or a date after it, at the start of a line.
    label: PATIENT
    guess: true
    priority: 62
    match: '(?P<phi>{{likely_name}}(?:(?:[ ^-]|,[ ]?){{one_name}}){0,3}){{age_or_date_after_name}}'
    require:
      - contains: ['{{first_name}}', '{{sure_name}}']
      - preceded_by: '{{start_of_line_or_item}}'
        followed_by: '{{after_year_of_last_century}}'
    remember: true
    examples: ['[[Heidrun Winter]], 64 Jahre']
    counter_examples: ['Heidrun Winter, Ärztin']

  - id: de.patient.in_table
    description: A surname and a given name in the two columns before a date.
    label: PATIENT
    priority: 68
    match:
      - {list: plausible_name, as: PATIENT}
      - '[;|]?'
      - {pattern: '(?<=[\t;]|\|[ ]?)(?={{given_names}}){{possible_name}}', as: PATIENT}
      - {pattern: '(?:[;|][ ]?|(?<=\t))\d\d?\.\d\d?\.\d+', anchor: true}
    one_line: true
    remember: true
    examples: ['[[Fuchs]];[[Heidrun]];01.02.1960']
    counter_examples: ['Kalium;erhöht;01.02.2020']
