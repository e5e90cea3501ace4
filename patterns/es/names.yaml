# People. The words that these rules cite are in name_words.yaml, and the shapes in name_shapes.yaml.

rules:
  - id: es.name.after_name_caption
    description: Whatever can be a name, in a field such as "Apellidos:".
    label: PATIENT
    priority: 75
    match:
      - '{{name_captions}}(?:[ ][12])?[ ]?{{after_name_caption}}'
      - '(?<!\n[ ]*)(?P<phi>{{whole_name_field}}|{{name_after_strong_cue}})(?!:)'
    remember: true
    examples: ['Apellidos: [[Tejado]]']
    counter_examples: ['Nombre: no consta']

  - id: es.name.surnames_then_given_name
    description: A field such as "Paciente:" that holds two words, a comma and a given name, all in capitals.
    label: PATIENT
    priority: 75
    match:
      - '{{patient_captions}}[ ]?{{after_name_caption}}'
      - '(?P<phi>{{word_in_capitals}}[ ]{{word_in_capitals}},[ ]{{word_in_capitals}}){{field_end}}'
    veto: {contains: ['{{sex_words}}', '{{function_words}}']}
    remember: true
    examples: ['Paciente: [[TEJADO LLAVE, ERMITA]]']
    counter_examples: ['Paciente: VARON ADULTO, FUMADOR']

  - id: es.name.capitals_before_record_number
    description: Whatever stands in capitals between "PACIENTE" and a record number.
    label: PATIENT
    priority: 70
    match:
      - '(?i:paciente|pte|nombre)'
      - '(?P<phi>{{uncommon_word}}(?:[ ]{{name_particles}}{{uncommon_word}}){1,3})'
      - '{{medical_record_captions}}|{{health_card_captions}}|{{identity_captions}}'
    one_line: true
    remember: true
    examples: ['PACIENTE [[NUBE EL TEJADO]] NHC 4471']
    counter_examples: ['PACIENTE SIN NHC']

  - id: common.name.after_staff_caption
    override: true
    description: A name in a field such as "Médico:" or "Fdo.:".
    label: DOCTOR
    priority: 76
    match:
      - '{{staff_captions}}{{either_sex}}?\.?(?:[ ]{{word}}){0,2}?[ ]?:|{{signing_words}}[.,]?\n?'
      - {pattern: '(?!{{staff_title}}){{name_in_field}}', as: phi}
    remember: true
    examples: ['Médico responsable: [[Blanca]]', 'Fdo. [[Mª Luz]]']
    counter_examples: ['Médico: pendiente de asignar', 'Remitido por Urgencias']

  - id: es.name.after_staff_role
    description: A name after a role such as enfermera.
    label: DOCTOR
    priority: 71
    match:
      - '{{staff_roles}}[.,]?[ ]\(?(?:{{d_for_don}})?'
      - {any: ['{{name_after_weak_cue}}', '{{given_name_after_cue}}'], as: phi}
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
    veto:
      is: '\w+[ ]\p{Ll}+|{{eponyms}}\W.*'
      preceded_by: '(?:{{courtesy_titles}}\.?|{{kinship}},?)[ ](?:\w+[ ]){0,3}'
    remember: true
    examples: ['[[Zabaleta]] (DUE)']
    counter_examples: ['Informe médico']

  - id: es.name.after_word_for_patient
    description: A name after a word such as "la paciente".
    label: PATIENT
    priority: 70
    guess: true
    match:
      - '{{words_for_the_patient}}[.,]?[ ]'
      - {any: ['{{clear_given_name}}', '{{surname_only}}', '{{foreign_given_name}}'], as: phi}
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
    match: '(?!{{eponyms}})(?P<phi>{{any_given_name}})[ ]{{verbs_of_people}}'
    veto:
      preceded_by: '(?:{{articles}}|(?i:del?|sin|con))[ ]'
      is: '(?=\p{Ll}+){{known_words}}[ ](?:no|se|es)|(?:ANA|ELISA|EVA)[ ].*'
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
        - '{{before_a_person}} (?!{{eponyms}})(?P<phi>{{not_in_capitals}}{{likely_name}}|{{given_name_after_cue}})'
        - '(?P<phi>{{with_a_capital}}{{any_given_name}})(?:,[ ]|[ ]?\()\d\d?(?=[,)])'
        - '{{before_a_person}} (?P<phi>(?:(?i:de|del|de la)[ ])?{{name_without_case}}|{{foreign_given_name}})(?![ ]de[ ])'
        - '(?P<phi>{{not_in_capitals}}{{rare_name}})[ ](?:(?:no|se|me|nos|le)[ ]){0,2}{{verbs_of_people_only}}'
        - '(?P<phi>{{foreign_given_name}})[ ](?:(?i:aún|ya|hoy)[ ])?{{verbs_of_people}}'
        - '(?P<phi>{{not_in_capitals}}{{rare_name}})[ ]?\((?:\d\d?[ ]?(?:años|a\.?)|\d{1,3}[A-D])\)'
        - '(?<=\d:\d\d\][ ]|\d:\d\d[ ]-[ ])(?P<phi>{{likely_name}}):'
    remember: true
    examples: ['Hablado con [[Zubiaurre]]', '[[Itsasne]] acude sola']
    counter_examples: ['Hablado con Digestivo', 'según Glasgow']

  - id: es.name.initial_and_surname
    description: An initial and a surname, with no cue.
    label: NAME
    guess: true
    priority: 57
    match: '{{one_or_two_initials}}{{name_particles}}{{surname_after_initial}}'
    veto: {preceded_by: '[/.-]|{{before_a_letter}}', is: 'D\.[ ]\p{L}{2}.*'}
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
        - '{{login_captions}}\.?[ ]?:[ ]?(?P<phi>{{login}}|{{login_word}})'
        - '(?i:usuario|login|user)[ ](?P<phi>{{login_word}}|{{login_in_capitals}})(?![ ]{{later_name}})'
        - '(?<![\w.])(?P<phi>@\p{L}[\w.]{2,28}\w)'
    examples: ['Usuario: [[jperez21]]', 'Firmado: [[mgarcia]]']
    counter_examples: ['Usuario: autónomo']

  - id: es.name.login_at_end_of_entry
    description: Small letters that are no word, alone after the last full stop of an entry.
    label: USERNAME
    priority: 45
    match: '(?<=\w\.[ ]{1,3})(?=\p{Ll}{5,12}\d{0,4}\n\n){{login_word}}\d{0,4}$'
    examples: ["Descansa bien. [[nolmedor]]\n\nTarde"]
    counter_examples: ["Descansa bien. afebril\n\nTarde"]

  - id: es.name.before_service
    description: A given name before the service or the role of a colleague, in a line with no capitals.
    label: DOCTOR
    priority: 58
    match:
      - {list: name_without_case, as: phi}
      - '[ ](?:(?i:de)[ ]{{service_words}}|{{articles}}[ ]{{staff_roles}})'
    require: {is: '{{spanish_given_names}}[ ].*'}
    one_line: true
    remember: true
    examples: ['lo revisa [[azucena]] de urología']
    counter_examples: ['informe de urología']

  - id: es.name.given_name_and_surname
    description: A given name and a surname, in either order, with no cue. Either may be a word too.
    label: NAME
    guess: true
    priority: 57
    match:
      any:
        - '{{any_given_name}}[ ]{{name_particles}}{{sure_surname}}'
        - '(?=\p{Lu}\p{Ll}+|{{clear_given_name}}){{any_given_name}}[ ]{{with_a_capital}}{{more_of_name}}'
        - '{{sure_surname}}(?:[ -]{{name_particles}}{{later_name}})?,[ ]?{{any_given_name}}'
        - '{{with_a_capital}}{{any_given_name}}[ ]{{clear_names}}'
        - '{{sure_surname}}[ -]{{sure_surname}}'
        - '{{foreign_given_name}}[ ]{{name_particles}}(?:{{surname_only}}|(?=\p{Ll}+){{clear_names}})'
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
      preceded_by: '{{time_stamp}}|{{before_last_line_of_entry}}'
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
        - '(?<=^\d\d?/\d\d?/\d{2,4}[ ]\()(?=\p{Lu}{2,4}\))(?P<DOCTOR>{{initials_of_a_name}})'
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
