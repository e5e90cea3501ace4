# People. A Spanish name has one or two given names, two surnames, and perhaps particles: Ana Ruiz de la Torre.
# A rule finds one word of it, and common's rule for growing takes in the rest, as rest_of_name and start_of_name say.

macros:
  short_maria: '(?:(?i:mª\.|m\.?ª|fc[oa]\.?)|M\.a|Ma\.)'                      # Mª José, Fco. Javier
  name_particles: '(?:(?:{{particles}}|[EA][Ll]) ){0,2}(?:[ODLdl]'')?'
  name_prefix: '(?:(?:{{short_maria}}|{{initial}}|\p{Ll}\.)-? ?){0,3}{{name_particles}}'
  name_after_strong_cue: '{{name_prefix}}{{possible_name}}'
  name_after_weak_cue: '(?:(?:{{short_maria}}|\p{Lu}\.)-? ?){0,3}{{likely_name}}'
  name_in_field: '(?:(?:{{short_maria}}|{{initial}})-? ?){0,3}{{name_particles}}{{first_word_of_a_field}}(?!:)'
  # "Hospital Doctor Olmedo" and "Nuestra Señora del Alba" name no person.
  not_in_a_place_name: 
    '(?<!{{leading_hospital_heads}}(?:[ ](?:de[ ])?{{proper_word}}){0,4}[ ]|(?i:nuestra|ntra\.?)[ ]|")'
  after_name_caption: '(?::|\.{2,40}|\|)\**'
  staff_title: '{{not_in_a_place_name}}(?!DR\)?[ ]\p{Ll}){{staff_titles}}(?:\.?/a|\.?\(a\)|\.ª)?\.?:?(?:[ ]D\.|[ ]{{courtesy_titles}})?'
  # "D." is Don, but not in "vitamina D." or "3º D."
  courtesy_title: '(?:{{not_in_a_place_name}}{{courtesy_titles}}:?|(?<!{{before_a_letter}})D\.(?:ª|/Dña\.?:?|/Dª:?)?(?= ?{{any_given_name}}))'
  before_a_letter: '(?:(?i:vitamina|vit\.?|hepatitis|dímero|grupo|tipo)[ -]|[\dºª°],?[ ]?|\p{Lu}\.[ ]?)'
  after_kinship: '(?: {{kinship_details}})?\)?[,:(]?(?: ?{{courtesy_titles}}\.?| ?D\.| se llama| llamad[oa])?'
  whole_name_field: '{{uncommon_word}}(?:[ ]{{name_particles}}{{uncommon_word}}){0,3}(?=[ ]?\.?{{field_end}})'
  name_of_relative: '(?!{{standalone_eponyms}})(?:{{name_after_weak_cue}}|{{given_name_that_is_a_word}})'
  given_name_that_is_a_word: '(?=\p{Lu}){{any_given_name}}|{{spanish_given_names}}(?![ ](?:de|en)\b)'
  more_of_name: '(?!{{words_after_names}}){{later_name}}(?![ ]?:[ ]?\d)'
  rest_of_name:
    any:
      - '-{{possible_name}}'
      - '[ ]?/[ ]?(?P<another>{{second_surname}})'
      - '[ ]{1,2}(?:(?:{{short_maria}}|(?!C)\p{Lu}\.)[ ]?){0,2}{{name_particles}}{{more_of_name}}'
      - '[ ]{{uncommon_word}}(?=[ ]{{name_particles}}{{sure_surname}}(?<!{{known_words}}))'   # ana tejado lópez
      - '[ ][ye][ ](?P<another>{{second_surname}})'
      - '{{only_surnames_so_far}},[ ]?{{short_maria}}?[ ]?{{any_given_name}}'     # Ruiz Olmedo, Ana
      - '(?:,|[ ][ye])[ ](?P<another>{{clear_given_name}}|(?:\p{Lu}\.[ ]?){1,2}{{likely_name}})'
      - '\n{{sure_surname}}(?![^\n]{0,25}:)'
      - '(?:[ ]\p{Lu}\.){1,2}(?![ ]?[\d/]|\p{L})'                           # Ana R. M.
  only_surnames_so_far: '(?<!{{given_name_only}}(?:[ ]{{word}}){0,2}|\p{Lu}\.[ ]?{{word}})'
  start_of_name:
    any:
      - '{{short_maria}}[ ]?|(?!D\.)(?<![\w/])\p{Lu}\.[ ]?|^\p{Ll}\.[ ]?'
      - '{{earlier_name}}(?:[ ]{{name_particles}}|-)'
      - '^{{name_particles}}{{rare_name}},[ ](?={{frequent_given_names}})'    # Okonkwo, Ada
  # What follows the patient's name in a heading.
  details_of_patient:
    any:
      - '{{medical_record_captions}}|{{health_card_captions}}|{{identity_captions}}|{{birth_captions}}'
      - '\d{1,3}[ ]?(?:{{year_words}}|[aA])\b|(?i:var[oó]n|hombre|hab)'
  login: '(?:\p{L}{1,15}(?:[._]\p{L}{2,15})?\d{1,8}|\p{Ll}{1,15}[._]\p{Ll}{2,15})'
  time_stamp: '^\W{0,3}\d[\d/.-]{4,9}(?:[ ]+\d\d?:\d\d)?[ h-]+'
  full_name: '(?:{{short_maria}}[ ]?|(?:\p{L}\.[ ]?){1,2}|{{any_given_name}}[ ]){{name_particles}}{{later_name}}'

rules:
  - id: es.name.after_name_caption
    description: Whatever can be a name, in a field such as "Apellidos:".
    label: PATIENT
    priority: 75
    match: '{{name_captions}}(?:[ ][12])?[ ]?{{after_name_caption}}[ \t]*(?P<phi>{{whole_name_field}}|{{name_after_strong_cue}})(?!:)'
    remember: true
    examples: ['Apellidos: [[Tejado]]']
    counter_examples: ['Nombre: no consta']

  - id: es.name.after_staff_caption
    description: A name in a field such as "Médico:" or "Fdo.:".
    label: DOCTOR
    priority: 76
    match:
      - '{{staff_captions}}(?:/a|\(a\))?\.?(?:[ ]{{word}}){0,2}?[ ]?:|{{signing_words}}[.,]?\n?'
      - {pattern: '(?!{{staff_title}}){{name_in_field}}', as: phi}
    remember: true
    examples: ['Médico responsable: [[Blanca]]', 'Fdo. [[Mª Luz]]']
    counter_examples: ['Médico: pendiente de asignar', 'Remitido por Urgencias']

  - id: es.name.after_staff_role
    description: A name after a role such as enfermera.
    label: DOCTOR
    priority: 71
    match: '{{staff_roles}}[.,]?[ ]\(?(?P<phi>{{name_after_weak_cue}}|(?=\p{Lu}){{any_given_name}})'
    remember: true
    examples: ['Avisada la enfermera [[Nerea]]']
    counter_examples: ['el médico pauta reposo']

  - id: es.name.before_staff_role
    description: A name before a role or a colegiado number.
    label: DOCTOR
    priority: 70
    match:
      - {pattern: '{{likely_name}}', as: phi}
      - '(?:,|[ ]?[-(/]|\.?\n)?(?:[ ]?{{number_words}}\.?)?'
      - {any: ['{{staff_roles}}(?![ ]?:)', '{{licence_captions}}'], anchor: true}
    veto: {is: '\w+[ ]\p{Ll}+|{{eponyms}}\W.*', preceded_by: '(?:{{courtesy_titles}}\.?|{{kinship}},?)[ ](?:\w+[ ]){0,3}'}
    remember: true
    examples: ['[[Zabaleta]] (DUE)']
    counter_examples: ['Informe médico']

  - id: es.name.after_word_for_patient
    description: A name after a word such as "la paciente".
    label: PATIENT
    priority: 70
    guess: true
    match: '{{words_for_the_patient}}[.,]?[ ](?P<phi>{{clear_given_name}}|{{surname_only}})'
    veto: {is: '{{hospitals}}'}
    remember: true
    examples: ['La paciente [[Amaia]] acude']
    counter_examples: ['La paciente refiere dolor']

  - id: es.name.before_kinship
    description: A name before a word such as "su sobrina".
    label: RELATIVE
    priority: 71
    match:
      - {any: ['{{likely_name}}', '{{any_given_name}}'], as: phi}
      - ',[ ](?:{{possessives}}|{{articles}})|[ ]?\((?:{{possessives}})?|,'
      - {pattern: '(?:{{kinship}}|(?i:mujer))(?=[,.;:)]|$| del? (?:la )?paciente)', anchor: true}
    veto: {is: '[^(,]+,?[ ](?i:mujer)|[^(]+\((?i:mujer)'}
    remember: true
    examples: ['Acompañada por [[Luz]], su sobrina.', '[[Fátima]] (hermana)']
    counter_examples: ['Diabetes (madre)']

  - id: es.name.before_verb
    description: A given name before a verb such as "refiere". It is the patient's unless the document says otherwise.
    label: PATIENT
    guess: true
    priority: 58
    match: '(?<!{{articles}}[ ]|(?i:del?|sin|con)[ ])(?!{{abbreviations}}|{{eponyms}})(?P<phi>{{any_given_name}})[ ]{{verbs_of_people}}'
    veto: {is: '(?=\p{Ll}+){{known_words}}[ ](?:no|se|es)'}
    remember: true
    examples: ['[[Pilar]] ha comido bien']
    counter_examples: ['el pilar es normal']

  - id: es.name.where_a_person_stands
    description: An unlisted word where only a person can stand, as after "hablado con" or before "acude".
    label: NAME
    guess: true
    priority: 47
    match:
      any:
        - '{{before_a_person}} (?!{{eponyms}})(?P<phi>(?=\p{Lu}\p{Ll}+){{likely_name}}|{{given_name_that_is_a_word}})'
        - '(?P<phi>(?=\p{Lu}){{any_given_name}})(?:,[ ]|[ ]?\()\d\d?(?=[,)])'
        - '(?P<phi>(?=\p{Lu}\p{Ll}+){{rare_name}})[ ]{{verbs_of_people_only}}'
    remember: true
    examples: ['Hablado con [[Zubiaurre]]', '[[Itsasne]] acude sola']
    counter_examples: ['Hablado con Digestivo', 'según Glasgow']

  - id: es.name.initial_and_surname
    description: An initial and a surname, with no cue.
    label: NAME
    guess: true
    priority: 45
    match: '(?<![\w/.-]|{{before_a_letter}})(?!D\.[ ]\p{L}{2})(?:\p{Lu}\.[ ]?){1,2}{{name_particles}}{{surname_after_initial}}'
    examples: ['Comentado con [[R. Blanco]]']
    counter_examples: ['E. Coli', 'vitamina D. Franca mejoría']

  - id: es.name.login
    description: A login after a caption such as "Usuario:", or a handle with its @.
    label: USERNAME
    priority: 74
    match:
      any:
        - '(?:{{login_captions}}|{{signing_words}})[ ]?:?[ ](?!{{staff_titles}})(?P<phi>{{login}})'
        - '(?:{{login_captions}}|{{signing_words}})[ ]?:[ ]?(?P<phi>{{login_word}})'
        - '(?<![\w.])(?P<phi>@\p{L}[\w.]{2,28}\w)'
    examples: ['Usuario: [[jperez21]]', 'Firmado: [[mgarcia]]']
    counter_examples: ['Usuario: autónomo']

  - id: es.name.given_name_and_surname
    description: A given name and a surname, in either order, with no cue. Either may be a word too.
    label: NAME
    guess: true
    priority: 57
    match:
      any:
        - '{{any_given_name}}[ ]{{name_particles}}{{sure_surname}}'
        - '(?=\p{Lu}\p{Ll}+|{{clear_given_name}}){{any_given_name}}[ ](?=\p{Lu}){{more_of_name}}'
        - '{{sure_surname}}(?:[ -]{{name_particles}}{{later_name}})?,[ ]?{{any_given_name}}'
        - '(?=\p{Lu}){{any_given_name}}[ ]{{clear_names}}'
        - '{{sure_surname}}[ -]{{sure_surname}}'
    veto: {is: '{{listed_towns}}|{{hospitals}}', left: [Nuestra, Ntra, Virgen]}
    remember: true
    examples: ['[[Rosa Blanco]] acude', '[[MORA LUNA, PILAR]]']
    counter_examples: ['Dolores de cabeza', 'exudado blanco rosa']

  - id: es.name.surname
    description: A common surname by itself. It is most often a colleague's.
    label: DOCTOR
    guess: true
    priority: 41
    match: {list: lone_surname}
    veto: {followed_by: '[ ]?[®™]'}
    examples: ['Comentado con [[Etxeberria]]']
    counter_examples: ['Abdomen blando']

  - id: es.name.before_patient_details
    description: A name before a record number, a date of birth or an age is the patient's.
    label: PATIENT
    guess: true
    priority: 60
    match:
      - {pattern: '(?:{{any_given_name}}|{{likely_name}})(?:,?[ ]{{name_particles}}{{later_name}}){1,2}', as: phi}
      - '[ \t,(|·-]{0,12}(?:(?i:de|con)[ ])?(?:{{number_words}}\.?[ ]?)?'
      - {pattern: '{{details_of_patient}}', anchor: true}
    remember: true
    examples: ['[[Chidi Okonkwo]], 63 años', '[[RUIZ OLMEDO]]   NHC 4471']
    counter_examples: ['Medicina Interna NHC 4471']

  - id: es.name.signature
    description: A name that closes an entry on a line of its own, or that follows the entry's date and time.
    label: DOCTOR
    guess: true
    priority: 59
    match: '{{full_name}}'
    require:
      preceded_by: '{{time_stamp}}|[.,]\n+(?=[^\n,:]{5,45}(?:\n\n|\s*\Z))'
    veto: {right: '{{verbs_of_people}}', within: 2}
    remember: true
    examples: ["Sin cambios.\n[[J. Olmedo]]", '12/03/24 08:15 [[Nerea Olmedo]]']
    counter_examples: ['12/03/24 Nerea Olmedo acude']

  - id: es.name.unexplained
    description: A listed name that has a capital inside a sentence, and is no word, brand or eponym.
    label: NAME
    guess: true
    priority: 35
    match: {list: unexplained_name}
    veto: {followed_by: '[ ]?[®™]|[ -]?\d+|-\p{Ll}+|[ ]et al', preceded_by: '\d+[ ]?|\w+-|(?:una?|{{brands}})[ ]'}
    examples: ['lo revisará [[Okonkwo]]']
    counter_examples: ['lo revisará Urología']

  - id: es.name.initials
    description: Initials with full stops, beside a typist's mark, or as the last word of a note.
    priority: 45
    match:
      any:
        - '(?<![\w.])(?P<NAME>(?:\p{Lu}\.){2,3}\p{Lu}\b\.?)'
        - '(?<=^|[ ]{2})(?P<DOCTOR>{{initials_of_a_name}})/(?P<USERNAME>\p{Ll}{2,3})$'
        - '(?<=^|,[ ])(?=\p{Lu}{2,4}\s*\Z)(?P<DOCTOR>{{initials_of_a_name}})'
    veto: {is: '{{dotted_abbreviations}}\.?'}
    examples: ['otro paciente ([[NAME|J.L.R.]])', '[[DOCTOR|JLR]]/[[USERNAME|mp]]']
    counter_examples: ['T.A.C. craneal']

  - id: es.name.initials_again
    description: The initials of a name that the document also gives in full.
    action: repeat
    form: initials
    labels: [DOCTOR, PATIENT]
    take: name_to_remember
    find: initials_of_a_name
    min_length: 3
    examples: ['Dra. Nerea Ruiz Zubiri. Revisado: [[NRZ]] hoy']
    counter_examples: ['Revisado: NRZ']
