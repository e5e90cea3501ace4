# Hospitals, health centres and other organizations. The head word comes first, and the name grows to its right.

macros:
  # "H. del Alba", and "el Clínico de Soria" for the hospital.
  short_head: '(?<=^|\b(?i:el|del|al|en|de)[ ])(?:{{h_for_hospital}}|(?:General|Cl[ií]nico|Comarcal|Materno)(?=[ ]de))'
  h_for_hospital: 'H\.?(?=[ ](?:del?[ ])?\p{Lu})'
  # "Residencia Habitual" and "clínica de Parkinson" name no institution.
  heading_with_a_head_word:
    any:
      - '{{doubtful_heads}}(?:[ ](?i:de))?[ ]{{plain_word}}'
      - '(?!(?i:residencia|farmacia)){{doubtful_heads}}(?:[ ](?i:de))?[ ](?:{{eponyms}}|{{medical_vocabulary}})'
  colon_after_ward_word: '(?:[ .]{0,8}:\*{0,2}[ \t]{0,12}|\t|[ ]?\|[ ]|[ ]?\.{3,40}[ ]?)'
  ward_number: '(?:\p{Lu}{1,3}-?)?\d{1,3}(?:\.?[ºª°])?(?:-?\p{L}{1,2}\y)?(?:[-.]\d{1,2}\y)?{{wing}}?'
  wing: '(?:,?[ ](?:(?i:ala|control|m[oó]dulo)[ ][A-H]\b|[B-D]\b|{{sides}}))'
  room_number: '(?:\p{Lu}{1,4}-?)?\d{1,5}(?:[A-Za-z]{1,2}\d{0,4})?(?:[-./](?:\d{1,4}\p{L}?|\p{Lu})\y)?'
  bare_room_number: '(?:(?!\d\d00|19\d\d|20\d\d)[1-9]\d{2,3}(?:-?[1-4A-D])?|\d\d?-?[A-D])'    # no year or round hour
  name_of_a_ward: '(?:(?:El|La|Los|Las|San|Santa)[ ])?{{ward_name_word}}'
  stop_of_short_form: '(?:(?<=\b\p{L}{1,5})\.)?'
  institution_joint: '(?:{{institution_links}}[ '']){0,2}"?{{title_or_initial}}{{title_in_institution}}{0,2}'
  title_in_institution: '(?:{{titles_in_institutions}}(?:\.[ ]?|[ ])(?:{{institution_links}}[ ]){0,2})'
  # After a well-known name or a town, the next word belongs to something else. So does a town with no "de" before it.
  complete_name: '{{hospitals}}(?<!{{institution_modifiers}})|{{hospital_acronyms}}|{{well_known_town}}|{{states}}'
  name_goes_on: '(?<!"|{{complete_name}})(?![ ]{{well_known_town}})'
  modifier_after_head: '(?:(?:y[ ]|de[ ](?=[Aa]lta))?{{institution_modifiers}}{{stop_of_short_form}}[ -])'
  institution_after_leading_head:
    '{{stop_of_short_form}}{{institution_gap}}{{modifier_after_head}}{0,3}{{institution_joint}}'

rules:
  - id: common.hospital.head_and_name
    override: true
    description: A head word before a name, as in Hospital Universitario de Valdeolmos.
    label: HOSPITAL
    priority: 69
    match: '(?:{{leading_hospital_heads}}|{{short_head}}){{institution_after_leading_head}}{{sure_institution_word}}'
    veto:
      preceded_by: '{{before_other_meanings}}[ ]'
      is: '{{heading_with_a_head_word}}'
    remember: true
    examples: ['en el [[Hospital Comarcal de Valdeolmos]]', 'en el [[hospital de soria]]']
    counter_examples: ['Hospital de Día', 'clínica de Parkinson', 'Laboratorio de Microbiología']

  - id: es.hospital.health_centre
    description: A health centre and its name.
    label: HOSPITAL
    priority: 69
    match: '{{health_centre_heads}}{{institution_after_leading_head}}{{sure_institution_word}}'
    veto: {is: '\p{L}{2,3}[ ]{{plain_word}}'}
    remember: true
    examples: ['en el [[Centro de Salud Las Acacias]]', '[[C.S. Valdeolmos]]']
    counter_examples: ['acude a su centro de salud por fiebre']

  - id: es.hospital.named_after_date
    description: A hospital that is named after a day, which is then no date.
    label: HOSPITAL
    priority: 85
    match: '(?:{{leading_hospital_heads}}|H\.){{institution_after_leading_head}}(?<!(?i:el)[ ]){{day_then_month_name}}'
    examples: ['[[Hospital Universitario 2 de Mayo]]']
    counter_examples: ['acude al hospital el 2 de mayo']

  - id: common.institution.grow_right
    override: true
    description: The further words of a name, with their links, quotes and legal form.
    action: grow
    labels: [HOSPITAL, ORGANIZATION]
    right:
      any:
        - '{{name_goes_on}}{{institution_gap}}{{institution_joint}}{{later_institution_word}}(?![ ]?:|/)'
        - '[ ][yi][ ](?:{{second_surname}}|{{institution_modifiers}})'
        - '(?<=(?:Institut|Centr|Fundaci)\w+[ ]\w+)[ ]de[ ]{{service_words}}'
        - '[ ](?:"|(?:Doctora?|Dra?\.)[ ]){{later_institution_word}}'
        - '[ ](?:I{1,3}|IV|XXIII|[ye&][ ]H(?:ijos|ermanos|nos))\b'
        - '(?<=(?i:ntra|sra|sta))\.[ ]?{{institution_joint}}{{later_institution_word}}'
        - '-(?!{{well_known_town}}){{not_in_capitals}}{{later_institution_word}}'
        - '(?<="[^"\n]{2,50})"'
        - ',?[ ](?=\p{Lu}){{legal_forms}}(?:(?<=\.\p{Lu})\.)?'
    times: 8
    examples: ['[[Hospital General "Virgen del Alba"]]', '[[Talleres Olmedo Hermanos, S.L.]]']
    counter_examples: ['Servicio de Urología']

  - id: es.hospital.centre
    description: The word Centro before a name that is no ordinary word.
    label: HOSPITAL
    priority: 66
    match: '(?i:centro|centre)[ ](?=\p{Lu}+\p{Ll}*)(?!{{known_words}}){{sure_institution_word}}'
    examples: ['Derivado a [[Centro Zarzalejillo]]']
    counter_examples: ['Centro Coordinador']

  - id: es.hospital.numbered
    description: A health centre that is known by its number.
    label: HOSPITAL
    priority: 69
    match: '{{numbered_centre_heads}}[ ](?:(?i:zona)[ ]|{{number_words}}\.?[ ]?)?\d{1,3}{{bare_number_ends}}'
    examples: ['adscrita a la [[UMF 34]]']
    counter_examples: ['acude al centro de salud 3 veces']

  - id: es.organization.named_by_its_work
    description: A faculty or an institute whose whole name says what is done there.
    label: ORGANIZATION
    priority: 66
    match: '(?={{not_in_capitals}}){{self_named_organizations}}'
    examples: ['en el [[Instituto de Medicina Legal]]']
    counter_examples: ['facultad de decidir']

  - id: es.hospital.foreign
    description: An English or German name, whose head word comes last.
    label: HOSPITAL
    priority: 68
    match:
      - '{{sure_institution_word}}(?:[ ]{{sure_institution_word}}){0,2}'
      - {list: foreign_hospital_heads, anchor: true}
    one_line: true
    examples: ['operada en el [[Wrenfield Royal Infirmary]]']
    counter_examples: ['operada en el Infirmary']

  - id: es.organization.after_job
    description: A name after a job and "en", unless it is a place.
    label: ORGANIZATION
    priority: 57
    match: '{{listed_jobs}}(?: de {{word}})? (?i:en) (?:{{articles}} )?(?P<phi>{{name_of_an_employer}})'
    examples: ['cajera en [[Superolmo]]']
    counter_examples: ['cajera en Soria', 'enfermera en Urgencias']

  - id: es.organization.before_legal_form
    description: A name before a legal form such as S.L.
    label: ORGANIZATION
    priority: 73
    match:
      - '{{sure_institution_word}}(?:[ -](?:&[ ])?{{sure_institution_word}}){0,4},?'
      - {pattern: '(?=\p{Lu}){{legal_forms}}(?:(?<=\.\p{Lu})\.)?', anchor: true}
    one_line: true
    examples: ['en [[Frutas Valdeolmos S.L.]]']
    counter_examples: ['1 comprimido S.L.']

  - id: es.ward.floor
    description: A floor with its number first, a wing with a letter or a name, or a unit with a specialty and a number.
    label: DEPARTMENT
    priority: 70
    match:
      any:
        - '\d\d?\.?[ªº°a?][ ](?i:planta){{wing}}?'
        - '\d\d?\.?ª[ ](?i:norte|sur|oeste)'
        - '(?i:m[oó]dulo|pabell[oó]n|sala|unidad de convivencia)[ ]{{name_of_a_ward}}'
        - '{{ward_words}}[ ](?:[B-H]|A(?![ ]\w)|(?i:norte|sur|oeste))\b(?:,?[ ](?i:planta)[ ]\d\d?)?'
        - '(?i:unidad|planta)[ ]de[ ]{{word}}[ ](?:I{1,3}|IV|\d[A-Z])\b'
    examples: ['Sube a la [[4ª planta]]', '[[Módulo C]]', '[[Unidad de Agudos II]]']
    counter_examples: ['planta del pie']

  - id: es.ward.room_without_its_word
    description: The room in "pasa a la 312" or "la señora de la 12B".
    label: ROOM
    priority: 46
    match: '(?i:a|de|en) (?i:la) (?P<phi>{{bare_room_number}}){{bare_number_ends}}(?![ºª°])'
    examples: ['Pasa a la [[312]] por la tarde']
    counter_examples: ['en la 2ª semana']
