# Members of staff: after a role or caption, before a degree, and in signatures.

kinds:
  short_degree:
    {in: short_degrees, case: [upper, upper_line]}
  name_before_degree:
    - {in: [likely_name, everyday_names], not_in: unlikely_names}
    - {in: unknown_word, not_in: words_beside_names, min_length: 5}
    - {in: surnames_like_grammar, also_in: nationalities}

macros:
  degree: '(?:{{degrees}}|{{short_degree}})(?!''|[ ]?:)'
  surgeon_title: '(?:(?:Mr|Mrs|Ms|Miss|MR|MRS|MS|Sr|Sister)\.?[ ])?'
  staff_name: '{{forms_of_staff_name}}{{no_caption}}'
  forms_of_staff_name:
    any:
      - '(?={{surname_in_capitals}},|{{likely_name}},[ ]{{first_name}}(?:[ ]{2}|$)){{inverted_name}}'    # OKAFOR, Grace
      - '{{name_after_weak_cue}}'
      - '{{name_of_two_words}}'
      - '(?<=(?i:doctor)[ ])(?:{{everyday_surnames}}|{{foreign_word}}|{{a_capital_then_small}}{{word_surname}})'
      - '(?<={{other_people}}[ ])(?={{frequent_surnames}}){{listed_name}}'    # DEPUTY CROSS
      - '{{everyday_names}}(?<!{{medical_vocabulary}}|{{frequent_words}})'    # nurse dawn
      # nurse stone aware
      - '(?:{{everyday_names}}|{{foreign_word}})(?={{name_end}}|[ ](?:{{verbs_of_people}}|{{listed_name}}|(?i:and)))'
      - '{{a_capital}}{{surnames_like_common_words}}(?={{name_end}})(?![ ]\d+)'    # RN Early.
      - '{{a_capital_then_small}}{{given_names_like_grammar}}(?={{name_end}})(?![ ]\d+)'    # nurse May,
      - '{{calendar_words}}(?<={{frequent_given_names}})(?=,|[ ]{{verbs_of_people}})'    # nurse april called
      - '(?:{{initials}}|\p{Ll}\.){{any_surname}}(?={{name_end}})'    # T. Call
      - '(?!{{frequent_words}}|{{medical_vocabulary}}){{surname_by_position}}'    # per np strand.
      - '(?={{given_names}}){{name_and_nothing_else}}(?<=\p{Ll}{3})'    # rt ola
      - '{{a_capital_then_small}}{{surname_by_position}}(?<!{{medical_vocabulary}})'
  # a comma, a bracket, a wide gap or a new line
  gap_before_role: '(?:,[ ]|\(|-[ ]|\|[ ]?|(?<=[ ]{2})|^(?=\p{Lu}))(?:(?i:our|the|her|his)[ ])?'
  whole_role: '(?:{{role_adjectives}}[ ]){0,2}{{staff_roles}}(?![ ]?:|[ ]{{likely_name}})'
  workplace:
    any: ['{{clinical_services}}', '{{place_name_heads}}', '(?i:office|rooms)',
          '(?!{{towns}}|{{calendar_words}}){{proper_word}}']
  state_like_a_degree: '(?:MD|PA|MA|MS|DC)'

  caption_ending: '(?:(?:''s[ ])?(?i:name)|\(s\)|#?\d)'    # Surgeon name, Surgeon(s), Assistant 2
  after_role: '(?:(?i:is|was|on[ -]call)|[,(=-])'
  no_name_after_role: '(?<={{staff_roles}}|\y\p{L}{2})(?<!{{names}})'    # another role, or two letters that are no name
  heading_or_two_fields: '\p{Lu}[^\n]*\n[\s\S]*|.*[ ]{2}.*'
  given_name_like_role: '(?:Pa|Ma|Md|Mo|Ho|En)\y.*'    # Md Karim, but MD Karim
  two_degrees: '{{degrees}},[ ]\p{Lu}{2,6}'
  writer_as_subject: '\y(?:I|[Ww]e)[ ](?:have[ ])?'    # "I reviewed" comes before a patient
  after_service: '(?:[ ](?i:team|consult|service))?[ ]?(?:[(:-]|\.{4,30})'
  name_fills_its_place: '(?:[ -]{{any_surname}})?(?:[ ]?[),/;]|$|[ ]{{verbs_of_people}})'
  gap_before_degree: '(?:[ ]{{lone_initial}}|,?[ ]{{name_suffixes}}\.?)?(?:,[ ]?|[ ]\(?)'
  # Bethesda, MD
  town_and_state: '(?<!{{first_name}}[ ]|\y\p{Lu}\.[ ]|[:/][ ]{1,9}){{towns}},[ ]{{state_like_a_degree}}'
  zip_after_state: '(?<={{state_like_a_degree}}),?[ ]{1,2}\d{5}\y'
  degree_goes_on: '''|\.?[bB]\y|(?<!PGY)-\d+|(?<=DO|PT)[ ]\p{L}+'    # MD's, D.O.B., PA-4471, DO NOT
  patient_field_before: '{{patient_captions}}:?[ ]{1,9}(?:\p{L}{1,20},?[ ])?'
  cue_that_fits_a_patient: '(?i:discussed|reviewed|d/w|office|.*appointment).*'    # discussed with Mr Day
  acronym_after_word: '\p{Ll}+[ ]\p{Lu}+'    # per NICE: a guideline or a trial
  title_alone_in_brackets: '\((?=M[rs][ ]\w+\))'    # hemiarthroplasty (Mr Okonkwo)

rules:
  - id: en.staff.in_field
    description: A name in a field such as Surgeon, cc or Signed by.
    label: DOCTOR
    priority: 74
    match:
      - any: ['{{staff_roles}}', '{{staff_captions}}', '{{staff_field_captions}}', '{{staff_actions}} (?i:by)']
      - '{{caption_ending}}?{{after_name_caption}} ?{{surgeon_title}}'
      - {pattern: '{{name_in_field}}', as: phi}
    veto: {followed_by: '{{thing_follows}}'}
    remember: true
    examples: ['Surgeon: [[Okonkwo, Grace]]', 'Signed by: [[T. Day]]']
    counter_examples: ['CC: Chest pain', 'Surgeon: Unknown']

  - id: en.staff.after_role
    description: A name after a role, as in "nurse Grace" or "our registrar (Okonkwo)".
    label: DOCTOR
    priority: 71
    match:
      - {any: ['{{staff_roles}}', '{{informal_staff_titles}}']}
      - '{{after_role}}? ?{{surgeon_title}}'
      - {pattern: '{{staff_name}}', as: phi}
    veto:
      - followed_by: '{{thing_follows}}|{{no_name_after_role}}'
      - preceded_by: '{{listed_name}},?[ ](?={{degree}})'
      - is: '{{heading_or_two_fields}}'
      - is: '{{given_name_like_role}}|{{two_degrees}}'
    remember: true
    examples: ['nurse [[Grace]] aware', 'the registrar ([[Okonkwo]])']
    counter_examples: ['Nurse Practitioner', 'nurse will call']

  - id: en.staff.after_action
    description: A name after words such as "reviewed by" or "discussed with".
    label: DOCTOR
    guess: true
    priority: 65
    match:
      - {any: ['{{staff_actions}} (?i:by)', '{{handover_cues}}', '{{staff_captions}}']}
      - '{{surgeon_title}}'
      - {pattern: '{{staff_name}}', as: phi}
    veto: {followed_by: '{{thing_follows}}', preceded_by: '{{writer_as_subject}}'}
    remember: true
    examples: ['reviewed by [[Okonkwo]]', 'd/w [[tavita]]']
    counter_examples: ['reviewed by Cardiology', 'confirmed by Doppler']

  - id: en.staff.after_service
    description: A name in brackets or in a field after a specialty, as in "renal (Okonkwo)".
    label: DOCTOR
    priority: 62
    match:
      - '{{clinical_services}}{{after_service}}'
      - {any: ['{{name_prefix}}{{listed_name}}', '(?<=\(){{unexplained_title_word}}'], as: phi}
    require: {followed_by: '{{name_fills_its_place}}'}
    veto: {contains: '{{standalone_eponyms}}'}
    one_line: true
    remember: true
    examples: ['renal ([[Okonkwo]]) to see']
    counter_examples: ['renal (stable)']

  - id: en.staff.before_degree
    description: A name before a degree, as in "Grace Okonkwo, RN".
    label: DOCTOR
    priority: 76
    match:
      any:
        - '(?P<phi>{{name_before_degree}}){{gap_before_degree}}{{degrees}}'
        - '(?P<phi>{{listed_name}})(?:[ ]\p{Lu}\.)?,?[ ]{{short_degree}}(?<!MS|DO|DC|OD|PT)'
        - '(?P<phi>(?:{{first_name}}[ ](?:{{initials}})?|{{initials}}){{hyphenated_surname}})(?:,[ ]?|[ ]){{degree}}'
        - '(?P<phi>{{given_name}}[ ]{{before_surname}}{{common_surname}}),[ ]?{{degrees}}'
        - '(?P<phi>{{small_initial}}{{any_surname}}),?[ ]{{degrees}}'
    veto:
      - is: '{{town_and_state}}|{{brand_of_several_words}}.*'
      - preceded_by: '{{patient_caption}}:[ ]{1,9}'
      - followed_by: '{{zip_after_state}}'
      - followed_by: '{{degree_goes_on}}'
    remember: true
    examples: ['[[Okonkwo]] RN', '[[Jessica Day]], M.D.']
    counter_examples: ['Charge RN', 'Primary MD aware']

  - id: en.staff.before_role
    description: A name before a role, a service or a task, as in "Okonkwo, Registrar" or "Grace to review".
    label: DOCTOR
    guess: true
    priority: 67
    match:
      - any: ['{{weakly_cued_word}}', '(?:{{common_surname}}|{{capitalised_surname}}){{after_given_name}}']
        as: phi
      - any:
          - '{{gap_before_role}}{{whole_role}}'
          - '(?:{{role_adjectives}}[ ])?{{health_professions}}(?={{name_end}})'
          - '(?<={{listed_name}} )(?i:from|in|of|with)[ ](?i:the[ ])?(?:{{clinical_services}}|PT|OT|RT|SW)'
          - '\({{clinical_services}}(?=[ ]?[),]|[ ]{{staff_roles}})'
          - '\((?:{{word}}[ ])?(?:{{staff_roles}}|{{degree}})\)'
          - '{{verbs_of_staff}}'
    veto:
      - preceded_by: '{{patient_field_before}}|\y(?i:in|at|to|of)[ ](?={{towns}})|\y[xX]-'
      - is: '(?:{{standalone_eponyms}}|{{state_or_country}})\P{L}[\s\S]*'
    remember: true
    examples: ['[[Okonkwo]], Senior Registrar', '[[Grace]] from pharmacy']
    counter_examples: ['Thanks, Registrar']

  - id: en.staff.surgeon_with_title
    description: Mr or Ms after words such as "under" or "by", which is how surgeons and therapists are named.
    label: DOCTOR
    guess: true
    priority: 71
    match:
      - any: ['{{staff_actions}} by', '{{handover_cues}}', '(?i:under|per|sees|ref|referred[ ]to)',
              '\d+[ ](?:by|\()', '{{clinical_services}} ?\(', '{{title_alone_in_brackets}}']
      - {pattern: '{{sure_courtesy_title}}\.?', anchor: true}
      - {pattern: '{{name_after_strong_cue}}', as: phi}
    veto: {is: '{{cue_that_fits_a_patient}}'}
    remember: true
    examples: ['admitted under Mr [[Okonkwo]]']
    counter_examples: ['discussed with Mr Okonkwo']

  - id: en.staff.by_someone
    description: A name after "by" or "per", or a surname alone in brackets.
    label: DOCTOR
    guess: true
    priority: 49
    match:
      any:
        - '{{agent_words}}[ ](?P<phi>{{name_prefix}}(?:{{likely_name}}(?<!{{eponyms}})|{{clear_given_name}}))'
        - '{{agent_words}}[ ](?P<phi>{{listed_name}}(?<={{frequent_names}}))(?={{name_end}}|[ ](?i:and))'
        - '\((?P<phi>{{name_prefix}}{{bare_name}}(?<!{{any_place_name}}|{{frequent_given_names}}))(?=[),/])'
        - '(?<=\d+[ ]|{{before_credit}}[ ])\((?P<phi>{{unexplained_title_word}}|{{lone_surname}})(?=[)/])'
    veto:
      followed_by: '{{thing_follows}}|(?<=\y\p{Ll}{2}|{{standalone_eponyms}}|{{state_or_country}})'
      is: '{{acronym_after_word}}'
      preceded_by: '(?i:caused|made|manufactured|relieved)[ ]'
    remember: true
    examples: ['ok per [[okonkwo]]', 'hernia repair ([[Okonkwo]])']
    counter_examples: ['by Doppler']

  - id: en.staff.at_workplace
    description: A name that is placed by its workplace, as in "Grace at the clinic".
    label: DOCTOR
    guess: true
    priority: 52
    match:
      - {any: ['{{capitalised_given_name}}', '{{clear_given_name}}'], as: phi}
      - '(?:{{capitalised_surname}}[ ])?(?i:at|from|in|@) (?:(?i:the|our|my|your)[ ])?{{workplace}}'
    veto: {preceded_by: '\y(?:in|at|St\.?)[ ]'}
    remember: true
    examples: ['[[Jessica]] at the clinic']
    counter_examples: ['Jessica at home']
