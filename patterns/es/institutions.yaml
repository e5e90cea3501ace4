# Hospitals, health centres and other organizations. The head word comes first, and the name grows to its right.

lists:
  health_centre_heads:
    [Centro de Salud, CS, C.S., C. de Salud, C. Salud, Centro de Atención Primaria, CAP, EAP, Consultorio, Ambulatorio,
     Centre de Salut, Centro de Saúde, PAC, SUAP, CUAP, Zona Básica de Salud, ZBS, Centre d'Atenció Primària,
     Centro de Salud Familiar, CESFAM, CECOSF, SAPU, CESAC, CAPS, UMF, Unidad de Medicina Familiar, Puesto de Salud,
     Posta de Salud, Subcentro de Salud, EBAIS, Consultori, Osasun Zentroa]
  leading_hospital_heads:
    [Hospital, Hosp, HU, HGU, HCU, CHU, H.U., H.G.U., H.C.U., C.H.U., Hospitales, Complejo Hospitalario,
     Complexo Hospitalario, Complejo Asistencial, Complejo Universitario, Ciudad Sanitaria, Clínica, Policlínica,
     Policlínico, Sanatorio, Centro Médico, Centro Hospitalario, Centro de Especialidades, Centro de Salud Mental, CSM,
     USM, USMC, UGC, CSMA, Centro Sociosanitario, Centro de Día, Centro de Diálisis, Centro de Rehabilitación,
     Residencia, Residencia de Ancianos, Residencia de Mayores, Resid, Farmacia, Fcia, Ortopedia, Laboratorio,
     Consorcio Hospitalario, Consorci Sanitari, Consorcio Sanitario, Corporació Sanitària, Parc Sanitari,
     Fundación Hospital, Consorcio Hospital, Instituto Oncológico, Maternidad, Hopital, Htal, Hptal, Ospitalea,
     Complex Hospitalari, Centro de Hemodiálisis, Centro de Diagnóstico, Centro de Fisioterapia, Centro de Salud Sexual,
     Centro de Atención Temprana, Centro de Atención a Drogodependientes, Centro de Reproducción, Centro Radiológico,
     Centro Oncológico, Centro Dental, Centro Clínico, Centro Quirúrgico, Centro Sanitario, Centro Asistencial,
     Centro Residencial, Centro Geriátrico, Centro Gerontológico, Centro de Mayores, Centre Mèdic, Centre Sociosanitari,
     Centre de Dia, Laboratori, Laboratorio Clínico, Asilo, Hospicio, Hogar de Ancianos, Casa de Reposo,
     Comunidad Terapéutica, Nosocomio, Dispensario]
  leading_organization_heads:
    [Universidad, Universitat, Universidade, Facultad, Instituto, Institut, Instituto de Medicina Legal,
     Facultad de Medicina, Facultad de Odontología, Facultad de Enfermería, Centro de Transfusión, Fundación, Fundació,
     Asociación, Colegio, CEIP, IES, Escuela, Escuela Infantil, Guardería, Ikastola, Academia, Ayuntamiento, Diputación,
     Consejería, Área Sanitaria, Área de Salud, Área de Gestión Sanitaria, Distrito Sanitario, Departamento de Salud,
     Juzgado, Centro Penitenciario, Centro Nacional, Centro Ocupacional, Mutua, Laboratorios, Empresa, Cooperativa,
     Club, Parroquia, Hotel, Restaurante, Bar, Cafetería, Supermercado, Supermercados, Talleres, Construcciones,
     Transportes, Industrias, Bodegas, Conservas, Seguros, Banco, Fábrica, Iglesia, Hermandad, Cofradía, Federación,
     Sindicato, Club Deportivo, Atlético, Gimnasio, Astilleros, Aceros, Fundiciones, Cerámicas, Azulejos, Muebles,
     Maderas, Calzados, Textiles, Cárnicas, Embutidos, Frutas, Panadería, Carnicería, Ferretería, Peluquería, Gestoría,
     Limpiezas, Autocares, Almacenes, Distribuciones, Hostal, Albergue, Comisaría, Conservatorio, Funeraria, Tanatorio,
     Agencia, Agència, Associació, Asociación Española, Ajuntament, Concello, Conselleria,
     Secretaría de Salud, Municipalidad, Alcaldía, Mancomunidad, Cabildo, Escola, Col·legi, Liceo, CIFP,
     Colegio Público, Jardín Infantil, Autoescuela, Centro Educativo, Centro de Menores, Centro de Acogida,
     Casa de Acogida, Centro Cívico, Centro de Psicología, Prisión, Cuartel, Convento, Monasterio, Congregación,
     Misioneras, Misioneros, Mezquita, Orquesta, Unión Deportiva, Sociedad Deportiva, ONG, Obra Social, EPS, Isapre,
     Aseguradora, Editorial, Inmobiliaria, Constructora, Asesoría, Notaría, Pizzería, Pastelería, Pescadería, Frutería,
     Lavandería, Imprenta, Matadero, Canteras, Hullera, Minera, Metalúrgica, Siderúrgica,
     Gráficas, Manufacturas, Confecciones, Hortícolas, Logística, Mudanzas,
     Reformas, Montajes, Excavaciones, Instalaciones, Suministros, Mármoles, Pizarras, Autobuses, Grúas,
     Balneario, Parador, Apartamentos]
  foreign_hospital_heads:
    [Infirmary, Medical Center, Medical Centre, Health Centre, General Hospital, University Hospital, Memorial Hospital,
     Klinik, Klinikum, Krankenhaus]
  doubtful_heads: [Clínica, Laboratorio, Residencia, Farmacia, Ortopedia]
  before_other_meanings:      # historia clínica, lugar de residencia
    [historia, exploración, evolución, situación, sospecha, impresión, mejoría, estabilidad, nota, sesión, lugar de,
     país de]
  titles_in_institutions:
    [Doctor, Doctora, Dr, Dra, Señora, Profesor, Ldo, Lda, Ntra, Sra, Sta, Sto, Gral, Prof]
  legal_forms:
    [SA, SL, SLU, S.A., S.L., S.L.U., S.A.U., S. Coop., GmbH, Inc, Ltd, Corp, Corporation, Laboratories, SCCL, SLL, S.L.L., S.L.P., S.C.A., S.C.P., SRL, S.R.L., SAS, S.A.S., S.A.C., S.A. de C.V., Ltda, SpA, LLC, Pharma,
     Pharmaceuticals]
  institution_links:
    [de, del, la, las, los, el, dels, les, d, l, da, do, sa, ses]
  institution_articles: [el, la, los, las]
  institution_at: [en, del, al]
  saint_words: [San, Santa, Santo, Sant, Sta, Sto]
  institution_modifiers:
    [Universitario, Universitaria, Universitari, Universitària, Univ, General, Clínico, Clínic, Regional, Provincial,
     Comarcal, Central, Materno, Maternal, Infantil, Materno-Infantil, Militar, Municipal, Nacional, Público, Privado,
     Privada, Psiquiátrico, Geriátrico, Geriátrica, Pediátrico, Dental, Docente, Politécnico, Politècnic, Insular,
     Local, Alta Resolución, Civil, Autónoma, Concertado, Cardiológica, Cardiológico, Oftalmológica, Oftalmológico,
     Ginecológica, Ginecológico, Dermatológica, Dermatológico, Urológica, Psiquiátrica, Odontológica, Podológica]
  institution_name_words:
    [Virgen, Nuestra, Señora, San, Santa, Santo, Sant, Reina, Rey, Infanta, Infante, Príncipe, Princesa, Marqués, Conde,
     Duque, Sagrado, Corazón, Cruz, Roja, Norte, Sur, Oeste, Mar, Sierra, Valle, Puerta, Fuente, Campo, Río, Parque,
     Monte, Pinos, Olivos, Álamos, Rosales, Robles, Encinas, Jardines, Nieves, Dios, Católicos, Santísima, Santísimo,
     Mayor, Real, Nueva, Ntra, Sra, Sagrada, Poniente, Levante, Oriente, Occidente, Bahía, Costa, Vega, Ribera, Prado,
     Jardín, Mirador, Esperanza, Caridad, Misericordia, Merced, Libertad]
  hospital_cues:
    [trasladado al, trasladada al, traslado al, derivado al, derivada al, ingresado en el, ingresada en el,
     ingresa en el, ingreso en el, urgencias del, procedente del, tratado en el, tratada en el, operado en el,
     operada en el, operado en la, operada en la, intervenido en el, intervenida en el, atendido en el, atendida en el,
     hospitalizado en el, hospitalizada en el, internado en el, internada en el,
     derivar al, evacuado al, evacuada al, ingresó en el, alta del, su enfermera en, su médico en,
     su médica en]
  hospital_captions:
    [Centro, Hospital, Centro de salud, Centro de origen, Centro de destino, Centro sanitario,
     Centro remitente, Centro solicitante, Centro de referencia, Hospital de origen, Establecimiento, Institución,
     Centre]
  organization_cues:
    [trabaja en, trabajaba en, trabajó en, trabaja para, trabajando en, empleado de, empleada de, empleado en,
     empleada en, estudia en, escolarizado en, escolarizada en, asegurado en, asegurada en, la empresa, trabajado en,
     trabajaba para, trabajó para, trabajador de, trabajadora de, contratado por, contratada por, jubilado de,
     jubilada de, prejubilado de, despedido de, despedida de, estudiaba en, matriculado en, matriculada en, alumno del,
     alumna del, juega en el, jugando con el, entrena en el, voluntario en, voluntaria en, socio de, socia de,
     afiliado a, afiliada a, asegurado con, asegurada con, póliza de, seguro con, autorización de, su empresa, la mutua,
     la aseguradora, la compañía]
  organization_captions:
    [Empresa, Aseguradora, Compañía, Mutua, Entidad, Colegio, Centro de trabajo, Financiador, Empleador, Empleadora,
     Lugar de trabajo, Centro escolar, Centro educativo, Escuela, Obra social, Prepaga, EPS, Entidad aseguradora,
     Compañía aseguradora, Garante, Funeraria]
  institution_stop_words:
    from: [street_words_before, phone_captions, fax_captions, postcode_captions, id_captions, staff_roles]
    words:
      [Servicio, Sección, Unidad, Departamento, Dpto, Área, Correo, Email, Mail, Fecha, Día, Informe, Paciente, Nº,
       Dirección, Apartado, Planta, Hospital, Habitación, Consulta, Consultas, Centro, Mental, Ingreso, Alta, Actual,
       Edad, Sexo, Nombre]

  ward_words: [Planta, Sala, Pabellón, Módulo, Unidad, Ala, Torre, Reanimación, Control de enfermería]
  sides: [norte, sur, este, oeste, derecha, izquierda, par, impar]
  ward_captions: [Planta, Unidad, Sala, Unidad de enfermería]
  room_words:
    [Habitación, Hab, Consulta, Puesto, Cama, Box, Quirófano, Sillón, Despacho, Llit, Habitació, Camilla, Cuna,
     Incubadora, Paritorio, Cubículo]
  sure_room_words: [Habitación, Hab, Box]
  ward_number_words: [nº, núm, número]
  counted_beside_wards: {from: [time_units, count_nouns, dose_units], words: [º, °, grados]}

kinds:
  # The word that makes a name of a head word.
  sure_institution_word:
    - {in: hospitals, not_in: institution_modifiers}
    - {case: [title], not_in: [never_in_institution_names, service_words, leading_hospital_heads], min_length: 2}
    - {case: [upper, upper_line, opening], not_in: [never_in_institution_names, known_words], min_length: 3}
    - {case: [upper, upper_line, opening], in: [spanish_name, large_towns, institution_modifiers],
       not_in: never_in_institution_names}
    - {case: [upper, upper_line, opening, lower_line], in: institution_name_words}
    - {in: [towns, large_towns, states, regions, clear_names, spanish_given_names],
       not_in: [known_words, never_in_institution_names], min_length: 4}
    - {case: [lower_line], in: [well_known_town, states, surname_only, unknown_word],
       not_in: never_in_institution_names}
  name_of_an_employer:
    - {case: [title, upper],
       not_in: [medical_vocabulary, listed_towns, wider_places, regions, never_in_institution_names]}
    - {case: [upper_line, lower_line], not_in: [known_words, listed_towns, wider_places, regions], min_length: 4}
  ward_name_word:
    {case: [title], min_length: 4,
     not_in: [medical_vocabulary, frequent_words, never_in_institution_names, institution_modifiers],
     like: '.+(?<!ar|al|ic[oa]|ari[oa]|iv[oa]|nte)'}    # no adjective: Pabellón Auricular
  plain_word: {in: ordinary_words, not_in: [frequent_names, institution_name_words, institution_modifiers, towns]}
  later_institution_word:
    - {in: sure_institution_word}
    - {case: [upper, upper_line], not_in: [never_in_institution_names, service_words, frequent_words], min_length: 3}
    - {case: [lower_line], in: spanish_name, not_in: frequent_words}
  cued_institution_word:
    - {case: [title, opening], min_length: 4,
       not_in: [medical_vocabulary, service_words, listed_towns, wider_places, never_in_institution_names]}
    - {in: [hospitals, organizations, hospital_acronyms], not_in: [frequent_words, medical_vocabulary, large_towns]}
  unmistakable_hospital:
    - {in: hospitals, not_in: [known_words, frequent_names, listed_towns, regions], like: '\D+',
       case: [title, opening, upper, upper_line]}
    - {in: hospital_acronyms, not_in: known_words, min_length: 3}
    - {in: hospital_acronyms, not_in: medical_vocabulary, case: [upper]}
  cued_hospital:
    - {in: hospitals, case: [title, upper], not_in: [large_towns, regions]}
    - {in: hospitals, not_in: [known_words, listed_towns, regions], like: '(?!l[ao]s? |el )\D+'}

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
    match: '(?i:a|de|en) (?i:la) (?P<phi>[1-9]\d{2,3}(?:-?[1-4A-D])?|\d\d?-?[A-D]){{bare_number_ends}}(?![ºª°])'
    examples: ['Pasa a la [[312]] por la tarde']
    counter_examples: ['en la 2ª semana']
