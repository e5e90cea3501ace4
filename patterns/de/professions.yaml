# Occupations of patients and their families. The roles of staff are no identifiers.

# German inflects and joins the names of jobs, and puts the verb at either end.
disable: [common.job.*]

macros:
  # Technischer, Kfz-
  de_job_front: '(?:{{de_job_adjective}}\.?[ -]){0,2}(?:{{de_capital}}\.?-(?: und )?){0,2}'
  de_job: '{{de_job_front}}(?:{{de_any_occupation}}|{{de_agent_noun}})'
  de_cued_job:
    any:
      - '(?:{{de_job_noun}}[ ]){0,2}{{de_english_job_nouns}}'
      - '{{de_job_front}}(?:{{de_any_occupation}}|{{de_job_noun}})'
  de_field_of_work: '(?!{{de_time_and_home_words}}|{{names}}|{{organizations}}|{{de_evident_name}}){{de_capital}}'
  # Before a name, an occupation is a role in the patient's care.
  de_person_follows: '[ ](?:{{staff_titles}}|{{courtesy_titles}}|{{de_evident_name}})'
  de_retired: 'i\.[ ]?R\.|a\.[ ]?D\.|im Ruhestand|in Rente|in Pension'
  de_years_old: '(?i:j(?:ä|ae)hrige[rn]?|jähr\.|\d\d[ -]?j\.|Jahre alte[rn]?|\d\d(?: J\.| Jahre)?,)'
  # Between commas, or in brackets.
  de_before_lone_job: '(?:[,:;(]|\d{4}|\d\)|\ber|\bsie)[ ]?'
  de_job_stands_alone: '(?=[,.;)]|$| (?:in|im|bei))(?<={{de_before_lone_job}}{{de_job_front}}{{de_any_occupation}})'
  # Tochter Anna (44,
  de_age_aside: '(?:\W?\d\d[^\n,]{0,6}[,)] )'
  de_person_introduced: '(?:{{kinship}}|Patientin|Patient):?(?: {{de_capital}}){0,2}(?:,| \() ?{{de_age_aside}}?'

rules:
  - id: de.profession.listed
    description: An occupation outside health care that is neither a name nor a thing.
    label: PROFESSION
    priority: 45
    match: {any: ['{{de_plain_occupation}}', '{{de_apprenticeships}}']}
    veto: {followed_by: '-\p{L}+|{{de_person_follows}}', left: [beim, vom]}
    examples: ['die [[Floristin]]', 'ein [[Hochseilmonteur]]']
    counter_examples: ['der Herzschrittmacher', 'die Oberärztin', 'als Beifahrer']

  - id: de.profession.after_caption
    description: Any noun after "Beruf" or "Ausbildung zum".
    label: PROFESSION
    priority: 72
    match:
      - any:
          - '{{de_occupation_captions}}{{de_field_gap}}|von Beruf|^Beruf'
          - '{{de_training_nouns}} (?:zum|zur|als)'
          - '(?:{{de_work_verbs}}:|gelernt hat (?:er|sie))(?= {{de_job_front}}{{de_any_occupation}})'
      - '(?:{{de_career_adjectives}}\.? )?(?P<phi>{{de_cued_job}})'
    one_line: true
    ignore_case: true
    examples: ['Beruf: [[Koch]]', 'Ausbildung zur [[Medizinischen Fachangestellten]]']
    counter_examples: ['Beruf: Rentner']

  - id: de.profession.works_as
    description: Any noun after "als", near a word for work.
    label: PROFESSION
    priority: 68
    match: '(?i:als) (?:{{de_career_adjectives}} )?(?P<phi>{{de_cued_job}})'
    require: {left: ['{{de_work_verbs}}'], right: ['{{de_work_verbs}}'], within: 6}
    veto: {is: '\w+ (?!{{de_job}})(?:{{frequent_words}}|\w+en)'}
    examples: ['Sie arbeitet halbtags als [[Hebamme]].', 'Er war als [[Rigger]] tätig.']
    counter_examples: ['Er arbeitet mehr als früher.']

  - id: de.profession.after_adjective
    description: An occupation after "gelernter" or "pensionierte".
    label: PROFESSION
    priority: 68
    match:
      - '{{de_career_adjectives}}\.?'
      - {any: ['{{de_job_front}}{{de_any_occupation}}', '{{de_agent_noun}}(?= beim?\y)'], as: phi}
    examples: ['gelernter [[Bäcker]]', 'pensionierte [[Zahnärztin]]']
    counter_examples: ['ehemaliger Raucher', 'der frühere Hausarzt']

  - id: de.profession.after_verb
    description: An occupation with no article after "ist", "war" or "als" says what someone is.
    label: PROFESSION
    priority: 73
    match:
      - '(?:{{de_being_words}}|{{de_parents}}) (?:(?:\d\d?|{{de_being_fillers}}) ){0,3}'
      - {pattern: '{{de_job_front}}{{de_any_occupation}}', as: phi}
    veto:
      followed_by: '{{de_person_follows}}|-\p{L}+'
      contains: ['{{de_staff_posts}}', Dolmetscher, Dolmetscherin, Fahrer, Vertreter, Trainer, näher, bereite]
    examples: ['Die Tochter ist [[Krankenschwester]].', 'Er war [[Bergmann]].']
    counter_examples: ['Zuständig ist Oberarzt Dr. Quirl.']

  - id: de.profession.before_cue
    description: An occupation before words for retirement, or before an employer.
    label: PROFESSION
    priority: 68
    match:
      any:
        - '(?P<phi>{{de_any_occupation}}) (?:{{de_retired}}|von Beruf|EFZ|bei (?:der )?{{de_employer_word}})'
        - '(?<!(?:{{determiners}}|\w+s) )(?P<phi>{{de_any_occupation}}) {{de_locative}} {{de_organization_head}}'
        - '(?:{{de_being_words}}|,) (?P<phi>{{de_agent_noun}}) bei (?:der )?{{de_known_employer}}'
    veto: {left: ['{{courtesy_titles}}', '{{staff_titles}}'], contains: ['{{de_staff_posts}}', Haushaltshilfe]}
    ignore_case: true
    examples: ['[[Schneider]] im Ruhestand']
    counter_examples: ['Patient im Ruhestand']

  - id: de.profession.after_age
    description: An occupation straight after an age.
    label: PROFESSION
    priority: 61
    match: '{{de_years_old}} (?P<phi>{{de_job_front}}{{de_any_occupation}})'
    veto: {preceded_by: '\d+[.:/]', followed_by: ':|{{de_person_follows}}'}
    examples: ['die 44-jährige [[Altenpflegerin]]']
    counter_examples: ['die 44-jährige Patientin']

  - id: de.profession.in_social_history
    description: An occupation that stands alone among the facts of someone's life.
    label: PROFESSION
    priority: 61
    match: '(?P<phi>{{de_any_occupation}}){{de_job_stands_alone}}'
    require:
      left: ['{{de_life_facts}}']
      right: ['{{de_life_facts}}']
      preceded_by: '{{de_person_introduced}}{{de_job_front}}|\d+\.\d{4}, |[(,][ ]?(?:er|sie) '
      within: 8
    examples: ['verheiratet, 2 Kinder, [[Hebamme]]']
    counter_examples: ['Anwesend: Hebamme, Oberarzt']

  - id: de.profession.grow
    description: The adjective, prefix or field that belongs to an occupation, and the next occupation in a series.
    action: grow
    labels: [PROFESSION]
    left: '{{de_capital}}\.?-(?: und )?|{{de_job_adjective}}\.?[ -]'
    right:
      any:
        - '(?<=Fach(?:frau|mann)) {{de_capital}}'
        - ' (?:EFZ|EBA)'
        - ',? {{de_links_between_jobs}}\.? (?:zum |als )?(?P<another>{{de_any_occupation}})'
        - ' {{de_for}} (?:{{de_capital}}-? und )?{{de_field_of_work}}'
    one_line: true
    examples: ['der [[CNC-Schlosser EFZ]]']
    counter_examples: ['als Floristin für zwei Jahre']
