# People: the words that announce a name, and the shape of a Spanish name, with its two surnames and particles.

lists:
  staff_titles: [Dr, Dra, Dres, Dras, Drs, Doctor, Doctora, Doctores, Doctoras, Prof, Profa, Lcdo, Lcda, Ldo, Lda, Lic]
  courtesy_titles: [Sr, Sra, Srta, Sres, Señor, Señora, Señorita, Don, Doña, Dña, Dª, Dn, Sor]
  staff_roles:
    [médico, médica, facultativo, facultativa, adjunto, adjunta, residente, enfermero, enfermera, enf, DUE, TCAE,
     auxiliar, matrona, matrón, celador, celadora, supervisor, supervisora, fisioterapeuta, fisio, logopeda, terapeuta,
     terapeuta ocupacional, trabajador social, trabajadora social, psicólogo, psicóloga, psiquiatra, pediatra, cirujano,
     cirujana, anestesista, anestesiólogo, anestesióloga, radiólogo, radióloga, patólogo, patóloga, cardiólogo,
     cardióloga, neurólogo, neuróloga, oncólogo, oncóloga, ginecólogo, ginecóloga, urólogo, uróloga, traumatólogo,
     traumatóloga, internista, geriatra, farmacéutico, farmacéutica, dietista, nutricionista, técnico, ayudante,
     instrumentista, MAP, MIR, EIR, FEA, R1, R2, R3, R4, R5, médico de familia, médica de familia, médico de cabecera,
     médica de cabecera, gestora de casos, compañero, compañera, colega, intérprete]
  signing_words:
    [Fdo, Firmado, Firmado por, Firma, Firmado electrónicamente por, Firmado digitalmente por, Validado por,
     Revisado por, Realizado por, Elaborado por, Redactado por, Dictado por, Informado por, Solicitado por,
     Registrado por, Emitido por, Supervisado por, Atendido por, Atendida por, Valorado por, Valorada por, Visto por,
     Vista por, Remitido por, Remitida por, Derivado por, Derivada por, VºBº, Atentamente, Un saludo,
     Un cordial saludo, Saludos cordiales, Cordialmente, Atte]
  staff_captions:
    from: [staff_roles, signing_words]
    words:
      [Responsable, Responsable clínico, Profesional, Autor, Autora, Solicitante, Peticionario, Remitente, Remite,
       Prescriptor, Cirujanos, Ayudantes, Enfermería, Anestesia, Destinatario, Copia, Copia a, cc, A la atención de,
       Att, Correspondencia, de guardia, de referencia, tratante, Jefe de Servicio, Jefa de Servicio, Metge, Metgessa]
  patient_captions:
    [Paciente, Pac, Pte, Pcte, Nombre completo, Usuario, Usuaria, Asegurado, Asegurada, Titular, Interesado, Interesada,
     Enfermo, Enferma, Asunto, Re, Ref, Pacient]
  name_captions: [Nombre, Nombres, Apellido, Apellidos, Nombre del paciente, Nombre de la paciente, Nom, Cognoms]
  before_a_person:
    [hablo con, habla con, hablado con, hablamos con, comento con, comentado con, comenta con, contacto con, contacta con,
     consultado con, acompañado por, acompañada por, acompañado de, acompañada de, acude con, viene con, vive con,
     aviso a, avisa a, avisamos a, avisado, avisada, llamo a, llama a, llamamos a, informo a, informa a, remito a,
     visita de, según, hola, querido, querida, estimado, estimada, apreciado, apreciada, gracias]
  verbs_of_people_only: [refiere, acude, comenta, dice, cuenta, niega, llama, viene, vive, trabaja, ingresa, solicita]
  login_captions: [Usuario, Login, User, Transcrito por, Impreso por]
  words_for_the_patient: [paciente, pte, pac, usuario, usuaria, niño, niña, menor, bebé, se llama, llamado, llamada]
  close_family:
    [madre, padre, padres, progenitores, hijo, hija, hijos, hijas, hermano, hermana, hermanos, hermanas, abuelo, abuela,
     abuelos, abuelas, bisabuelo, bisabuela, nieto, nieta, nietos, nietas, tío, tía, tíos, tías, primo, prima, primos,
     primas, sobrino, sobrina, sobrinos, sobrinas, esposo, esposa, marido, cónyuge, pareja, suegro, suegra, cuñado,
     cuñada, yerno, nuera, padrastro, madrastra, hijastro, hijastra, hermanastro, hermanastra]
  kinship:
    from: close_family
    words:
      [su mujer, mamá, papá, novio, novia, exmarido, exmujer, expareja, amigo, amiga, vecino, vecina, cuidador,
       cuidadora, tutor, tutora, acompañante, familiar, contacto, persona de contacto, representante legal, viuda de,
       viudo de, casado con, casada con]
  kinship_details: [mayor, menor, pequeño, pequeña, materno, materna, paterno, paterna, gemelo, gemela, principal, legal]
  degrees: [MIR, FEA, DUE, TCAE, EIR, MAP]
  particles: {words: [las, los, do, das, i], except: [al, el, ten, ter]}
  # These open the next item on the line, and so end a name.
  words_after_names:
    from:
      [street_words_before, leading_hospital_heads, leading_organization_heads, service_words, staff_roles, id_captions,
       phone_captions, fax_captions, birth_captions, age_captions, sex_words, town_captions, address_captions,
       postcode_captions, staff_titles, courtesy_titles, health_centre_heads,
       room_words, ward_words]
    words: [Correo, Email, E-mail, Mail, Correos, Fecha, Sexo, Nº, Núm, Número, Jefe, Jefa, Especialista, Apartado, Grupo,
            Departament, Centro, Profesor, Profesora]
    minus: spanish_surnames
  never_names: {from: words_after_names}

kinds:
  spanish_name: {in: [spanish_given_names, spanish_surnames]}
  likely_name:
    - {case: [title, opening], not_in: [known_words, never_names, countries], min_length: 3}
    - {case: [title], in: ambiguous_names, not_in: [function_words, words_after_names, countries], min_length: 3}
    - {case: [opening, upper, upper_line], in: spanish_name, not_in: frequent_words}
    - {case: [upper, upper_line, lower_line], in: clear_names, not_in: never_names, min_length: 3}
    - {case: [upper, upper_line], in: unknown_word, not_in: never_names, min_length: 6}
    - {case: [lower_line], in: spanish_given_names, not_in: frequent_words}
  possible_name:
    - {in: [likely_name, spanish_name]}
    - {case: [title, opening], not_in: [never_names, function_words, words_after_names], min_length: 2}
    - {in: [clear_names, unknown_word], not_in: never_names, min_length: 3}
  first_word_of_a_field:
    - {in: likely_name}
    - {in: spanish_name, case: [title, opening, upper, upper_line, lower_line]}
    - {in: names, case: [title, opening], min_length: 3,
       not_in: [frequent_words, medical_vocabulary, words_after_names]}
  # A later word of a name may be an ordinary word too: Ana Rubio Manzano.
  later_name:
    - {in: first_word_of_a_field}
    - {case: [title], not_in: [never_names, function_words, words_after_names, countries], min_length: 3}
    - {case: [upper, upper_line, lower_line], in: [names, towns], min_length: 4,
       not_in: [never_names, frequent_words, medical_vocabulary, verbs_of_people, countries]}
    - {case: [lower_line], in: unknown_word, not_in: never_names, min_length: 5}
  second_surname: {in: likely_name, not_in: [spanish_given_names, large_towns]}
  clear_given_name:
    - {case: [title, opening], in: frequent_given_names, min_length: 3,
       not_in: [known_words, eponyms, wider_places, never_names]}
    - {case: [title], in: spanish_given_names, not_in: [calendar_words, wider_places]}
    - {in: spanish_given_names, not_in: [known_words, wider_places], min_length: 4}
  any_given_name:
    - {in: spanish_given_names, case: [title, opening, upper_line, lower_line]}
    - {in: spanish_given_names, case: [upper], not_in: abbreviations}
    - {in: frequent_given_names, case: [title, opening, upper, upper_line], min_length: 3,
       not_in: [known_words, well_known_town, wider_places, spanish_surnames]}
  sure_surname:
    - {in: spanish_surnames, case: [title]}
    - {in: spanish_surnames, not_in: frequent_words, case: [opening, upper, upper_line]}
    - {in: spanish_surnames, not_in: known_words}
  given_name_only: {in: spanish_given_names, not_in: spanish_surnames}
  earlier_name:
    - {in: spanish_name, case: [title, upper], not_in: abbreviations}
    - {in: spanish_given_names, case: [opening, upper_line]}
    - {in: likely_name, not_in: [large_towns, wider_places, courtesy_titles]}
  surname_after_initial:
    {in: [spanish_surnames, clear_names], case: [title, opening, upper, upper_line], not_in: [eponyms, well_known_town]}
  uncommon_word:
    {case: [upper, upper_line, lower_line], not_in: [frequent_words, function_words, verbs_of_people, words_after_names]}
  rare_name: {in: [clear_names, unknown_word], not_in: [eponyms, never_names], min_length: 4}
  login_word: {in: unknown_word, case: [lower, lower_line]}
  surname_only: {in: spanish_surnames, not_in: [known_words, large_towns, wider_places, eponyms]}
  misspelt_mention: {in: likely_name, not_in: [spanish_name, well_known_town, wider_places]}
  name_mention:
    - {case: [title], not_in: function_words}
    - {case: [upper], not_in: [function_words, abbreviations]}
    - {not_in: known_words}
    - {in: spanish_given_names, case: [opening, upper_line, lower_line], not_in: frequent_words}
    - {in: spanish_given_names, case: [opening]}

macros:
  short_maria: '(?:(?i:mª\.|m\.?ª|fc[oa]\.?)|M\.a|Ma\.)'                      # Mª José, Fco. Javier
  name_particles: '(?:(?:{{particles}}|[EA][Ll]) ){0,2}(?:[ODLdl]'')?'
  name_prefix: '(?:(?:{{short_maria}}|{{initial}}|\p{Ll}\.)-? ?){0,3}{{name_particles}}'
  name_after_strong_cue: '{{name_prefix}}{{possible_name}}'
  name_after_weak_cue: '(?:(?:{{short_maria}}|\p{Lu}\.)-? ?){0,3}{{likely_name}}'
  name_in_field: '(?:(?:{{short_maria}}|{{initial}})-? ?){0,3}{{name_particles}}{{first_word_of_a_field}}(?!:)'
  # "Hospital Doctor Olmedo" and "Nuestra Señora del Alba" name no person.
  not_in_a_place_name: '(?<!(?:{{leading_hospital_heads}}|{{institution_modifiers}}|(?i:nuestra|ntra\.?))[ ]|")'
  staff_title: '{{not_in_a_place_name}}(?!DR\)?[ ]\p{Ll}){{staff_titles}}(?:\.?/a|\.?\(a\)|\.ª)?\.?:?(?:[ ]D\.|[ ]{{courtesy_titles}})?'
  # "D." is Don, but not in "vitamina D." or "3º D."
  courtesy_title: '(?:{{not_in_a_place_name}}{{courtesy_titles}}:?|(?<!{{before_a_letter}})D\.(?:ª|/Dña\.?:?|/Dª:?)?(?= ?{{any_given_name}}))'
  before_a_letter: '(?:(?i:vitamina|vit\.?|hepatitis|dímero|grupo|tipo)[ -]|[\dºª°],?[ ]?|\p{Lu}\.[ ]?)'
  after_kinship: '(?: {{kinship_details}})?\)?[,:(]?(?: ?{{courtesy_titles}}\.?| ?D\.| se llama| llamad[oa])?'
  whole_name_field: '{{uncommon_word}}(?:[ ]{{name_particles}}{{uncommon_word}}){0,3}(?=[ ]?\.?{{field_end}})'
  name_of_relative: '(?!{{standalone_eponyms}})(?:{{name_after_weak_cue}}|{{given_name_that_is_a_word}})'
  given_name_that_is_a_word: '(?=\p{Lu}){{any_given_name}}|{{any_given_name}}(?=[ ]{{sure_surname}}|[.,)])'
  more_of_name: '(?!{{words_after_names}}){{later_name}}(?![ ]?:[ ]?\d)'
  rest_of_name:
    any:
      - '-{{possible_name}}'
      - '[ ]{1,2}(?:(?:{{short_maria}}|(?!C)\p{Lu}\.)[ ]?){0,2}{{name_particles}}{{more_of_name}}'
      - '[ ]{{uncommon_word}}(?=[ ]{{name_particles}}{{sure_surname}}(?<!{{known_words}}))'   # ana tejado lópez
      - '[ ][ye][ ](?P<another>{{second_surname}})'
      - ',[ ]?{{short_maria}}?[ ]?{{any_given_name}}(?<={{surnames_before_comma}},[ ]?[\p{L}. ]+)'
      - '(?:,|[ ][ye])[ ](?P<another>{{clear_given_name}}|(?:\p{Lu}\.[ ]?){1,2}{{likely_name}})'
      - '\n{{sure_surname}}(?![^\n]{0,25}:)'
      - '(?:[ ]\p{Lu}\.){1,2}(?![ ]?[\d/]|\p{L})'                           # Ana R. M.
  surnames_before_comma: '(?:^|[:|\t(.\d-])[ ]*(?:(?!{{given_name_only}}){{word}}[ -]?){1,5}'
  start_of_name: '(?:{{short_maria}}[ ]?|(?!D\.)(?<![\w/])\p{Lu}\.[ ]?|{{earlier_name}}(?:[ ]{{name_particles}}|-))'

rules:
  - id: es.name.after_name_caption
    description: Whatever can be a name, in a field such as "Apellidos:".
    label: PATIENT
    priority: 75
    match: '{{name_captions}}(?:[ ][12])?[ ]?:[ \t]*(?P<phi>{{whole_name_field}}|{{name_after_strong_cue}})(?!:)'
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
    match: '{{staff_roles}}[.,]?[ ]\(?(?P<phi>{{name_after_weak_cue}})'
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
    veto: {is: '\w+[ ]\p{Ll}+', preceded_by: '(?:{{courtesy_titles}}\.?|{{kinship}},?)[ ](?:\w+[ ]){0,3}'}
    remember: true
    examples: ['[[Zabaleta]] (DUE)']
    counter_examples: ['Informe médico']

  - id: es.name.after_word_for_patient
    description: A name after a word such as "la paciente".
    label: PATIENT
    priority: 70
    guess: true
    match: '{{words_for_the_patient}}[.,]?[ ](?P<phi>{{clear_given_name}}|{{surname_only}})'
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
      - {pattern: '(?:{{kinship}}|(?i:mujer))(?=[,.;)]|$| del? (?:la )?paciente)', anchor: true}
    veto: {is: '[^(,]+,?[ ](?i:mujer)|[^(]+\((?i:mujer)'}
    remember: true
    examples: ['Acompañada por [[Luz]], su sobrina.', '[[Fátima]] (hermana)']
    counter_examples: ['Diabetes (madre)']

  - id: es.name.before_verb
    description: A given name before a verb such as "refiere". It is the patient's unless the document says otherwise.
    label: PATIENT
    guess: true
    priority: 58
    match: '(?<!{{articles}}[ ]|(?i:del?|sin|con)[ ])(?!{{abbreviations}})(?P<phi>{{any_given_name}})[ ]{{verbs_of_people}}'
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
    description: A login after a caption such as "Usuario:".
    label: USERNAME
    priority: 74
    match: '(?:{{login_captions}}|{{signing_words}})[ ]?:[ ]?(?P<phi>\p{L}{2,15}(?:[._]\p{L}{2,15})?\d{1,6}|{{login_word}})'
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
        - '{{sure_surname}}[ -]{{sure_surname}}'
    veto: {is: '{{listed_towns}}|{{hospitals}}', left: [Nuestra, Ntra, Virgen]}
    remember: true
    examples: ['[[Rosa Blanco]] acude', '[[MORA LUNA, PILAR]]']
    counter_examples: ['Dolores de cabeza', 'exudado blanco rosa']

  - id: es.name.surname
    description: A common surname that is nothing else, with no cue.
    label: NAME
    guess: true
    priority: 40
    match: {list: surname_only}
    veto: {followed_by: '[ ]?[®™]'}
    examples: ['Comentado con [[Etxeberria]]']
    counter_examples: ['Abdomen blando']
