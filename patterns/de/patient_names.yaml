# Patients, after a title, a caption or a word for them.

lists:
  days_before_friday: [Mo, Di, Mi, Do]
  words_for_bed: [Zimmer, Zi, Bett, Box, Platz, Koje]
  words_for_aged: {words: [jährige], endings: [n, r]}

kinds:
  listed_noun:
    {in: plausible_name, also_in: frequent_surnames, not_in: unlikely_names}

macros:
  # "Hr.", but not "Frau."
  abbreviation_dot: '(?:(?<!(?i:frau|herrn?))\.)?'
  honorific: '(?:[ ]{{honorifics}}\.?)?'
  courtesy_title: '(?:{{courtesy_titles}}|{{weak_courtesy_titles}})\.?{{honorific}}'
  # On the next line, unless the sentence runs on, or after a word such as "von", it must look like a name.
  name_after_title:
    any:
      - '(?={{function_words}}\s){{name_particles}}(?:{{likely_name}}|{{rare_word}}|{{wrapped_name}})'
      - '(?={{function_words}}[ ]){{possible_name}}(?:{{name_stop}}|(?=[ ]{{verbs_of_a_patient}}))'
      - '(?<=(?i:dr|med|prof)\.[ ]?\n)(?!{{everyday_words}}|{{main_title}}){{name_prefix}}{{possible_name}}(?!:)'
      - '(?<=\n[ \t]{0,40})(?:{{weak_name}}|(?={{full_name}}{{name_stop}}){{one_name}})'
      - '(?<=\p{Ll},?[ ]\w+[ ]?\n){{wrapped_name}}'
      - '(?<!\n[ \t]{0,40})(?!{{function_words}}[ ]|{{main_title}}|{{case_number_captions}}){{strong_name}}'
  name_with_address: '{{courtesy_title}} ?(?:{{title_chain}} ?)?(?P<phi>{{name_after_title}})'
  place_only: '{{place_names}}(?<!{{names}})'
  size_before_fr: '(?<!{{words_for_bed}}\.?[ ])\y\d{1,2}'
  end_of_value: '(?:{{column_end}}|(?=[,-]))'
  form_of_address: '(?:{{courtesy_title}} ?)?(?:{{title_chain}} ?)?'
  # The value may be on the next line.
  caption_colon: '{{de_field_gap}}(?:(?<![|;][ \t]*)\n[ \t]{0,40})?'
  after_name_caption: '(?:{{caption_colon}}|{{column_gap}}){{form_of_address}}'
  surname_comma_given: '{{one_name}}(?:[ ]{{one_name}})?,[ ]?(?:{{likely_name}}{{end_of_name}}|{{lone_initial}})'
  # What a caption's field may hold.
  name_in_field:
    any:
      - '{{spaced_name}}'
      - '{{surname_comma_given}}{{name_stop}}'
      - '{{possible_name}}(?:-{{possible_name}})?,[ ]?{{given_name_only}}(?![ ]\p{Ll})'
      - '(?={{german_surnames}}){{possible_name}},[ ]?{{plain_given_names}}'
      - '{{weak_name}}'
      - '(?<=:\s{1,40})(?!{{unlikely_names}}){{possible_name}}(?:-{{word}})?[ ]{{listed_name}}{{name_stop}}'
      - '{{possible_name}}[ ]{{first_name}}'
      - '{{first_name}}[ ]{{possible_name}}'
      - '{{dotted_initial}}[ ]?{{plausible_name}}'
  # "weil seine Frau Fieber hat"
  woman_or_man_as_noun:
    '(?:{{determiners}}|{{words_for_aged}}|jungen?|älteren?|als) (?=(?i:frau|herr) (?!{{weak_name}}|{{rare_word}},))'
  # HR in capitals, with no name after it.
  heart_rate: '(?=HR(?!\.|[ ]{{listed_name}}))'
  # "Mo-Fr.", "am Fr.", "16 Fr."
  before_friday_or_size: '(?:{{days_before_friday}}\.?(?:[ ]?[-,/+]| bis| und| u\.)|am|{{size_before_fr}})[ ]?'
  # The value of a field with a colon.
  after_caption_colon: '(?<=(?::\*{0,2}|\.{3})\s{0,40})'
  # "Pat.", but not "Patient."
  dot_after_short_word: '(?:(?<=\y\p{L}{2,3})\.)?'
  # "12", "12/2", "4b"
  bed_number: '\d{1,4}(?:[/.-]?\w)?'
  # After a line break, or a full word and its stop.
  start_of_sentence: '(?:^|\p{L}{4,30}[.:][ ])'

rules:
  - id: de.patient.after_courtesy_title
    description: A name after Herr or Frau. It is the patient's unless the document says otherwise.
    label: PATIENT
    guess: true
    priority: 70
    match:
      - '(?:{{courtesy_titles}}|Fr(?=\.? ?{{title_chain}})){{abbreviation_dot}}{{honorific}}'
      - {pattern: '{{title_chain}}', optional: true}
      - {pattern: '{{name_after_title}}', as: phi}
    veto:
      - contains: '{{staff_titles}}'
      - preceded_by: '{{woman_or_man_as_noun}}'
      - preceded_by: '{{heart_rate}}'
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
    veto: {preceded_by: '{{before_friday_or_size}}'}
    remember: true
    examples: ['Fr. [[Okonkwo]] schläft', 'Fr. [[E.]] weint']
    counter_examples: ['Mo-Fr. Tagespflege']

  - id: de.patient.after_name_caption
    description: The value of a field such as "Name:" or "Vorname:".
    label: PATIENT
    priority: 71
    match:
      - '{{name_captions}}(?:\(n\)|[ ]de[rs][ ]{{patient_captions}}|[ ]des[ ]Kindes)?'
      - '{{after_name_caption}}'
      - any:
          - '{{likely_name}}[ ]{{plausible_name}}{{column_end}}'
          - '{{name_in_field}}'
          - '{{after_caption_colon}}{{possible_name}}(?:(?:[ ]?/[ ]?|[ ]){{plausible_name}})?{{end_of_value}}'
          - '{{listed_noun}}{{end_of_value}}'
        as: phi
    remember: true
    examples: ['Nachname: [[Herz]]   Vorname: [[Ulf]]']
    counter_examples: ['Name: unbekannt']

  - id: de.patient.after_subject_caption
    description: A name after "Betr.:" or "Kind:".
    label: PATIENT
    priority: 71
    match:
      - '{{subject_captions}}{{caption_colon}}(?:{{de_no_name}} )?{{form_of_address}}'
      - {pattern: '(?={{sure_name}}|(?:{{one_name}},?[ ])?{{first_name}}){{name_in_field}}', as: phi}
    remember: true
    examples: ['Betr.: [[Okonkwo, Ulf]]']
    counter_examples: ['Betr.: Kostenübernahme']

  - id: de.patient.after_word_for_patient
    description: A name straight after a word such as "Patientin".
    label: PATIENT
    priority: 76
    match:
      - any: ['{{words_for_patient}}{{dot_after_short_word}},?', '{{patient_captions}},?(?= {{courtesy_title}})']
      - any:
          - '{{name_with_address}}'
          - '(?<!,\s{1,9})(?:(?<!\n){{title_chain}} ?)?(?!{{function_words}}[ ])(?P<phi>{{name_in_field}})'
          - '(?P<phi>{{first_name}}|{{rare_word}}(?=[ ]{{verbs_of_a_patient}}[ ]\p{L}+))'
    veto: {preceded_by: '{{kinship}} de[rs] '}
    remember: true
    examples: ['unsere Patientin [[Heidrun]] Fuchs', 'Ihren Patienten, Herrn Dr. [[Okonkwo]]']
    counter_examples: ['dass der Patient Fieber hat', 'dass die Patientin Ramipril nimmt']

  - id: de.patient.after_bed
    description: A name after a room or bed number, as on a handover sheet.
    label: PATIENT
    priority: 68
    match:
      - '{{words_for_bed}}\.?[ ]?{{bed_number}}[ ]?[:,|-]?[ \t]{1,20}'
      - {any: ['{{name_prefix}}{{listed_name}}', '{{german_surnames}}(?=,)'], as: phi}
    one_line: true
    remember: true
    examples: ['Zi. 12 [[Fuchs]]: Nacht ruhig']
    counter_examples: ['Zi. 12 Fenster']

  - id: de.patient.initial_as_subject
    description: An initial that stands for the patient at the start of a sentence.
    label: PATIENT
    priority: 45
    match: '(?P<phi>(?!P)\p{Lu}\.)[ ]{{verbs_of_a_patient}}'
    require: {preceded_by: '{{start_of_sentence}}'}
    examples: ['[[L.]] berichtet von Ängsten.']
    counter_examples: ['Vitamin D. wird ergänzt']

  - id: de.patient.after_lead_in
    description: A name after words such as "berichten über", "genannt" or "der 8-jährige".
    label: PATIENT
    guess: true
    priority: 62
    match:
      - {any: ['{{report_lead_ins}}', '{{nickname_cues}}', '{{words_for_aged}}']}
      - '(?:"|(?={{listed_name}}))(?P<phi>{{weak_name}}|(?<="){{plausible_name}}(?="))'
    one_line: true
    veto: {is: '{{words_for_aged}} {{de_occupations}}', contains: ['{{outsider_roles}}']}
    remember: true
    examples: ['wir berichten über [[Heidrun]]', 'die 8-jährige [[Heidrun]]']
    counter_examples: ['wir berichten über Fieber', 'die 8-jährige Schülerin']
