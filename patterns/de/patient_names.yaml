# Patients.

lists:
  words_for_bed: [Zimmer, Zi, Bett, Box, Platz, Koje]
  words_for_aged: {words: [jährige], endings: [n, r]}

kinds:
  opening_noun:
    {case: [opening], in: plausible_name, not_in: [unlikely_names, place_names]}
  listed_noun:
    {in: plausible_name, also_in: frequent_surnames, not_in: unlikely_names}
  name_before_birth:
    - {in: likely_name}
    - {in: plausible_name, not_in: [frequent_words, place_names]}
    - {in: clinical_nouns, also_in: names, case: [title, opening]}

macros:
  abbreviation_dot: '(?:(?<!(?i:frau|herrn?))\.)?'
  honorific: '(?:[ ]{{honorifics}}\.?)?'
  courtesy_title: '(?:{{courtesy_titles}}|{{weak_courtesy_titles}})\.?{{honorific}}'
  # On the next line, or after a word such as "von", it must look like a name.
  name_after_title:
    any:
      - '(?={{function_words}}[ ]){{name_particles}}(?:{{likely_name}}|{{rare_word}})'
      - '(?={{function_words}}[ ]){{possible_name}}(?:{{name_stop}}|(?=[ ]{{verbs_of_a_patient}}))'
      - '(?<=\n[ \t]{0,40})(?:{{weak_name}}|(?={{full_name}}{{name_stop}}){{one_name}})'
      - '(?<!\n[ \t]{0,40})(?!{{function_words}}[ ]|{{main_title}}|{{case_number_captions}}){{strong_name}}'
  name_with_address: '{{courtesy_title}} ?(?:{{title_chain}} ?)?(?P<phi>{{name_after_title}})'
  age_or_date_after_name:
    '(?:[,;][ ]?|[ ]\(?|{{column_gap}})(?:{{age_after_name}}|\d\d?\.\d\d?\.\d+|[mwMW])\y'
  age_after_name: '\d{1,3}(?:;\d\d?|[ ]\d\d?/12)?[ ]?(?:J|a|Jahre|\))'
  place_only: '{{place_names}}(?<!{{names}})'
  form_of_address: '(?:{{courtesy_title}} ?)?(?:{{title_chain}} ?)?'
  caption_colon: '\.?[ ]?(?::|[._]{3,40})[ \t]{0,40}\n?[ \t]{0,40}'
  after_name_caption: '(?:{{caption_colon}}|{{column_gap}}){{form_of_address}}'
  surname_comma_given: '{{one_name}}(?:[ ]{{one_name}})?,[ ]?(?:{{likely_name}}{{end_of_name}}|\p{Lu}\.(?![ ]?\p{L}))'
  # What a caption's field may hold.
  name_in_field:
    any:
      - '{{surname_comma_given}}{{name_stop}}'
      - '{{possible_name}}(?:-{{possible_name}})?,[ ]?{{given_name_only}}(?![ ]\p{Ll})'
      - '(?={{german_surnames}}){{possible_name}},[ ]?{{plain_given_names}}'
      - '{{weak_name}}'
      - '(?<=:\s{1,40})(?!{{unlikely_names}}){{possible_name}}(?:-{{word}})?[ ]{{listed_name}}{{name_stop}}'
      - '{{possible_name}}[ ]{{first_name}}'
      - '{{first_name}}[ ]{{possible_name}}'
      - '{{dotted_initial}}[ ]?{{plausible_name}}'
  birth_after_name:
    any:
      - ',?[ \t]{0,20}\n?\(?{{birth_cues}}(?=\.?:?(?: am| in)?:? ?\d+|(?<=geb)\. {{likely_name}})'
      - ',?[ \t]{0,20}\n?\(?\*(?=[ ]?\d{1,4}[./ )])'
      - ',?[ \t]{1,20}\(?{{case_number_captions}}(?=\.?:?[ ]?\d+)'

rules:
  - id: de.patient.after_courtesy_title
    description: A name after Herr or Frau. It is the patient's unless the document says otherwise.
    label: PATIENT
    guess: true
    priority: 70
    match:
      - '{{courtesy_titles}}{{abbreviation_dot}}{{honorific}}'
      - {pattern: '{{title_chain}}', optional: true}
      - {pattern: '{{name_after_title}}', as: phi}
    veto:
      - contains: '{{staff_titles}}'
      - preceded_by: '(?:{{determiners}}|\p{L}{0,9}ährigen?|jungen?|älteren?|als) (?=(?i:frau|herr) (?!{{weak_name}}|{{rare_word}},))'
      - preceded_by: '(?=HR(?!\.|[ ]{{listed_name}}))'
    remember: true
    examples: ['Frau [[Koch]] kam', 'Herrn [[K.]] geht es gut', 'frau [[okonkwo]] schläft']
    counter_examples: ['weil seine Frau Fieber hat', 'die Frau des Patienten']

  - id: de.patient.after_weak_courtesy_title
    description: A name after Fr., which is also Friday.
    label: PATIENT
    guess: true
    priority: 70
    match:
      - '{{weak_courtesy_titles}}\.?'
      - any: ['{{weak_name}}', '(?<=\. ?){{strong_name}}', '(?={{frequent_surnames}}[ ]\p{Ll}+){{one_name}}']
        as: phi
    one_line: true
    veto: {preceded_by: '(?:(?i:Mo|Di|Mi|Do)\.?[ ]?[-,/+]|(?i:Mo|Di|Mi|Do)\.? (?:bis|und|u\.)|am|\y\d{1,2})[ ]?'}
    remember: true
    examples: ['Fr. [[Okonkwo]] schläft', 'Fr. [[E.]] weint']
    counter_examples: ['Mo-Fr. Tagespflege']

  - id: de.patient.after_age
    description: A name after "der 8-jährige".
    label: PATIENT
    guess: true
    priority: 62
    match: '{{words_for_aged}}[ ](?P<phi>{{first_name}}|{{sure_name}})'
    remember: true
    examples: ['die 8-jährige [[Heidrun]]']
    counter_examples: ['die 8-jährige Schülerin']

  - id: de.patient.after_name_caption
    description: The value of a field such as "Name:" or "Vorname:".
    label: PATIENT
    guess: true
    priority: 71
    match:
      - '{{name_captions}}(?:\(n\)|[ ]de[rs][ ]{{patient_captions}}|[ ]des[ ]Kindes)?'
      - '{{after_name_caption}}'
      - any:
          - '{{likely_name}}[ ]{{plausible_name}}{{column_end}}'
          - '{{name_in_field}}'
          - '(?<=:\s{0,40}){{possible_name}}(?:(?:[ ]?/[ ]?|[ ]){{plausible_name}})?(?:{{column_end}}|(?=[,-]))'
          - '{{listed_noun}}(?:{{column_end}}|(?=[,-]))'
        as: phi
    remember: true
    examples: ['Nachname: [[Herz]]   Vorname: [[Ulf]]']
    counter_examples: ['Name: unbekannt']

  - id: de.patient.after_subject_caption
    description: A name after "Betr.:" or "Kind:".
    label: PATIENT
    priority: 71
    match:
      - '{{subject_captions}}{{caption_colon}}{{form_of_address}}'
      - {pattern: '(?={{sure_name}}|(?:{{one_name}},?[ ])?{{first_name}}){{name_in_field}}', as: phi}
    remember: true
    examples: ['Betr.: [[Okonkwo, Ulf]]']
    counter_examples: ['Betr.: Kostenübernahme']

  - id: de.patient.after_word_for_patient
    description: A name straight after a word such as "Patientin".
    label: PATIENT
    priority: 76
    match:
      - '(?:{{words_for_patient}}|{{patient_captions}}(?=,? {{courtesy_title}}))(?:(?<=\y\p{L}{2,3})\.)?,?'
      - any:
          - '{{name_with_address}}'
          - '(?<!,\s{1,9})(?:(?<!\n){{title_chain}} ?)?(?!{{function_words}}[ ])(?P<phi>{{name_in_field}})'
          - '(?P<phi>{{first_name}}|{{rare_word}}(?=[ ]{{verbs_of_a_patient}}[ ]\p{L}+))'
    remember: true
    examples: ['unsere Patientin [[Heidrun]] Fuchs', 'Ihren Patienten, Herrn Dr. [[Okonkwo]]']
    counter_examples: ['dass der Patient Fieber hat', 'dass die Patientin Ramipril nimmt']

  - id: de.patient.before_birth_date
    description: The name before "geb.", a star and a date, or a case number.
    label: PATIENT
    priority: 75
    match: '(?P<phi>{{name_before_birth}}){{birth_after_name}}'
    veto: {preceded_by: '\y(?:in|aus|am|im) |\d{4,5} '}
    remember: true
    examples: ['Ulf [[Herz]], geb. 01.02.1960', '[[Okonkwo]], Fallnr. 123456']
    counter_examples: ['Patientin, geb. 01.02.1960', 'Aufnahme, Fallnr. 123456']

  - id: de.patient.noun_before_birth_date
    description: The same, where the surname is any noun after a given name.
    label: PATIENT
    priority: 75
    match: '(?P<phi>{{first_name}}[ ]{{possible_name}}){{birth_after_name}}'
    remember: true
    examples: ['[[Ulf Sandkasten]], geb. 01.02.1960']
    counter_examples: ['im Sandkasten, geb. 01.02.1960']

  - id: de.patient.initial_before_birth_date
    description: The same, where the given name is cut to its initial.
    label: PATIENT
    priority: 75
    match: '(?P<phi>\p{Lu}\.){{birth_after_name}}'
    require: {preceded_by: '{{plausible_name}},?[ ]'}
    remember: true
    examples: ['Herz, [[U.]], geb. 01.02.1960']
    counter_examples: ['z. B. geb. 1960']

  - id: de.patient.grow_before_birth_date
    description: The rest of such a name, even if it is an ordinary word.
    action: grow
    priority: 48
    times: 1
    labels: [PATIENT]
    left: '(?:{{plausible_name}},?[ ]?|{{column_start}}(?!{{name_cue_words}}){{capitalised_word}},[ ]?)'
    require:
      - followed_by: '{{birth_after_name}}'
      - is: '(?:{{given_name_only}}(?:[ -]{{given_name_only}}){0,2}|\p{Lu}\.)'
    examples: ['[[Herz, Ulf]], geb. 01.02.1960']
    counter_examples: ['Patient, Ulf, geb. 01.02.1960']

  - id: de.patient.grow_rare_given_name
    description: A given name that is a rare word, before a surname and a birth date.
    action: grow
    priority: 47
    times: 1
    labels: [PATIENT]
    left: '(?:{{rare_word}}|(?<=:[ ]){{everyday_noun}})[ ]'
    require:
      - followed_by: '{{birth_after_name}}'
      - is: '{{word}}'
    examples: ['Betrifft: [[Sonnenblume Okonkwo]], geb. 01.02.1960']
    counter_examples: ['Bericht Okonkwo, geb. 01.02.1960']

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
    require: {preceded_by: '(?:^|[ ]{2}|\t|(?:[|·•:)-]|\d+)[ ])'}
    veto:
      - is: '(?!{{german_surnames}}){{plain_given_names}},[ ]?{{first_name}}'
      - preceded_by: '(?:{{staff_roles}}|{{staff_captions}}):[ ]'
      - is: '(?!{{likely_name}}){{word}},[ ]?{{given_name_words}}'
    remember: true
    examples: ['[[Winter, Heidrun]] 01.02.60']
    counter_examples: ['Linse, Iris, Hornhaut']

  - id: de.patient.before_age
    description: A name with an age, a sex or a date after it, at the start of a line.
    label: PATIENT
    guess: true
    priority: 62
    match: '(?P<phi>{{likely_name}}(?:[ ;-]{{one_name}}){0,3}){{age_or_date_after_name}}'
    require:
      - contains: ['{{first_name}}', '{{sure_name}}']
      - preceded_by: '(?:^|\d+[:.)]?[ ]{1,9})'
        followed_by: '(?<=\.19\d\d)'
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

  - id: de.patient.after_bed
    description: A name after a room or bed number, as on a handover sheet.
    label: PATIENT
    priority: 68
    match:
      - '{{words_for_bed}}\.?[ ]?\d{1,4}(?:[/.-]?\w)?[ ]?[:,|-]?[ \t]{1,20}'
      - {pattern: '{{name_prefix}}{{listed_name}}', as: phi}
    one_line: true
    remember: true
    examples: ['Zi. 12 [[Fuchs]]: Nacht ruhig']
    counter_examples: ['Zi. 12 Fenster']

  - id: de.patient.initial_as_subject
    description: An initial that stands for the patient at the start of a sentence.
    label: PATIENT
    priority: 45
    match: '(?P<phi>(?!P)\p{Lu}\.)[ ]{{verbs_of_a_patient}}'
    require: {preceded_by: '(?:^|\p{L}{4,30}[.:][ ])'}
    examples: ['[[L.]] berichtet von Ängsten.']
    counter_examples: ['Vitamin D. wird ergänzt']

  - id: de.patient.after_lead_in
    description: A name after words such as "berichten über" or "genannt".
    label: PATIENT
    guess: true
    priority: 62
    match:
      - {any: ['{{report_lead_ins}}', '{{fellow_patients}}', '{{nickname_cues}}']}
      - '(?:"|(?={{listed_name}}))(?P<phi>{{weak_name}})'
    one_line: true
    remember: true
    examples: ['wir berichten über [[Heidrun]]']
    counter_examples: ['wir berichten über Fieber']
