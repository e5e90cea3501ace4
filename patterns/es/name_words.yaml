# The words that announce a name, and the kinds of word that a name is made of.


lists:
  staff_titles:
    [Dr, Dra, Dres, Dras, Drs, Doctor, Doctora, Doctores, Doctoras, Prof, Profa, Lcdo, Lcda, Ldo, Lda, Lic, Licda,
     Licdo, Enfra, Odont, Mtra, Dtor, Dtora, Doutor, Doutora]
  courtesy_titles:
    [Sr, Sra, Srta, Sres, Señor, Señora, Señorita, Don, Doña, Dña, Dª, Dn, Sor, Sras, Mosén, Mossèn, Fray,
     Senyor, Senyora]
  staff_roles:
    [médico, médica, facultativo, facultativa, adjunto, adjunta, residente, enfermero, enfermera, enf, DUE, TCAE,
     auxiliar, matrona, matrón, celador, celadora, supervisor, supervisora, fisioterapeuta, fisio, logopeda, terapeuta,
     terapeuta ocupacional, trabajador social, trabajadora social, psicólogo, psicóloga, psiquiatra, pediatra, cirujano,
     cirujana, anestesista, anestesiólogo, anestesióloga, radiólogo, radióloga, patólogo, patóloga, cardiólogo,
     cardióloga, neurólogo, neuróloga, oncólogo, oncóloga, ginecólogo, ginecóloga, urólogo, uróloga, traumatólogo,
     traumatóloga, internista, geriatra, farmacéutico, farmacéutica, dietista, nutricionista, técnico, ayudante,
     instrumentista, MAP, MIR, EIR, FEA, R1, R2, R3, R4, R5, médico de familia, médica de familia, médico de cabecera,
     médica de cabecera, gestora de casos, colega, intérprete, aux, TS, MF, INF, PIR, TES, estomaterapeuta, mediador,
     mediadora, coordinador, coordinadora, de guardia, enfermería, intensivista, endoscopista, ecografista,
     perfusionista, analista clínico, neonatólogo, neonatóloga, neumólogo, neumóloga, nefrólogo, nefróloga, hematólogo,
     hematóloga, hepatólogo, hepatóloga, reumatólogo, reumatóloga, dermatólogo, dermatóloga, oftalmólogo, oftalmóloga,
     endocrinólogo, endocrinóloga, gastroenterólogo, gastroenteróloga, digestólogo, digestóloga, alergólogo, alergóloga,
     infectólogo, infectóloga, microbiólogo, microbióloga, neurocirujano, neurocirujana, neuropediatra, neuropsicólogo,
     neuropsicóloga, otorrino, obstetra, obstetriz, comadrona, partera, rehabilitador, rehabilitadora, odontólogo,
     odontóloga, podólogo, podóloga, higienista, optometrista, genetista, paliativista, kinesiólogo, kinesióloga,
     fonoaudiólogo, fonoaudióloga, nutriólogo, nutrióloga, gerocultor, gerocultora, citotécnico, citotécnica,
     asistente social, educador social, educadora social, circulante, MFyC, TENS, metge, metgessa, infermer, infermera,
     enfermeiro, enfermeira]
  signing_words:
    [Fdo, Firmado, Firmado por, Firma, Firmado electrónicamente por, Firmado digitalmente por, Validado por,
     Revisado por, Realizado por, Elaborado por, Redactado por, Dictado por, Informado por, Solicitado por,
     Registrado por, Emitido por, Supervisado por, Atendido por, Atendida por, Valorado por, Valorada por, Visto por,
     Vista por, Remitido por, Remitida por, Derivado por, Derivada por, VºBº, Atentamente, Un saludo, Un cordial saludo,
     Saludos cordiales, Cordialmente, Atte, Un abrazo, Un fuerte abrazo, Saludos, Afectuosamente, Informada por,
     Informe realizado por, Aprobado por, Autorizado por, Verificado por, Interpretado por, Indicado por, Prescrito por,
     Pautado por, Administrado por, Evaluado por, Evaluada por, Intervenido por, Intervenida por, Operado por,
     Operada por, Referido por, Referida por, Signat, Signat per, Asinado]
  staff_captions:
    from: [staff_roles, signing_words]
    words:
      [Responsable, Responsable clínico, Profesional, Autor, Autora, Solicitante, Peticionario, Remitente, Remite,
       Prescriptor, Cirujanos, Ayudantes, Anestesia, Destinatario, Copia, Copia a, cc, A la atención de, Att,
       Correspondencia, Solicita, Valida, Validado, Realiza, Recibe, de referencia, tratante, Jefe de Servicio,
       Jefa de Servicio, Metge, Metgessa]
  patient_captions:
    [Paciente, Pac, Pte, Pcte, Nombre completo, Usuario, Usuaria, Asegurado, Asegurada, Titular, Interesado, Interesada,
     Enfermo, Enferma, Filiación, Asunto, Re, Ref, Pacient, Doente, Pazientea, Niño, Niña, Recién nacido, Trabajador,
     Trabajadora, Lesionado, Lesionada, Beneficiario, Beneficiaria, Derechohabiente, Afiliado, Afiliada, Donante,
     Gestante, Fallecido, Fallecida, Cliente]
  name_captions:
    [Nombre, Nombres, Apellido, Apellidos, Nombre del paciente, Nombre de la paciente, Nom, Cognoms, Nome, Apelidos,
     Izena, Abizenak, Alias, Apodo, Apellido paterno, Apellido materno]
  before_a_person:
    [hablo con, habla con, hablado con, hablamos con, comento con, comentado con, comenta con, contacto con,
     contacta con, consultado con, acompañado por, acompañada por, acompañado de, acompañada de, acude con, viene con,
     vive con, aviso a, avisa a, avisamos a, avisado, avisada, llamo a, llama a, llamamos a, informo a, informa a,
     remito a, visita de, pregunte por, preguntar por, contesta, firma, acepta, lo ve, la ve, lo sabe, entrego a, ver a,
     según, hola, querido, querida, estimado, estimada, apreciado, apreciada, gracias, hablar con, hablé con, habló con,
     comentar con, comentamos con, contactar con, contactado con, contactamos con, consulto con, consensuado con,
     acordado con, quedo con, cita con, convive con, avisar a, avisó a, llamar a, llamó a, informar a, informamos a,
     comunica a, comunico a, comunicado a, explico a, explica a, pido a, pide a, pregunto a, digo a, dice a, escribo a,
     derivo a, nota a, mensaje a, recuerdos a, llamada de, de parte de, a cargo de, indicación de, orden de, turno con,
     relevo a, dice, comenta, indica, llama, avisa, lo vea, la vea, soy, le llaman, la llaman, conocido como,
     conocida como, apodado, apodada, buenos días, buenas tardes, buenas noches]
  verbs_of_people_only:
    [refiere, acude, comenta, dice, cuenta, niega, llama, viene, vive, trabaja, ingresa, solicita, acudió, acudirá,
     refirió, comentó, dijo, llamó, vino, vendrá, pregunta, pide, quiere, prefiere, sabe, duerme, llora, fuma,
     verbaliza, relata, explica, insiste, rechaza, deambula, desayuna, reside, convive]
  dotted_abbreviations:
    [T.A.C., R.M.N., R.N.M., E.C.G., E.E.G., H.T.A., E.P.O.C., V.I.H., V.S.G., P.C.R., P.S.A., U.C.I., U.V.I., I.A.M.,
     A.C.V., I.T.U., R.T.U., L.C.R., N.H.C., D.N.I., N.I.E., N.I.F., C.I.P., T.S.I., N.A.S.S., D.U.E., M.I.R., O.R.L.,
     M.A.P., N.A.M.C., B.E.G., U.I.V., P.A.A.F., S.O.S., S.L.U., S.A.U., O.M.S., U.S.A., F.U.R., T.C.E., S.N.G.,
     A.L.T., A.S.T., G.O.T., G.P.T., G.G.T., L.D.H., C.P.K., T.S.H., I.N.R., A.I.N.E., A.A.S., I.M.C., T.V.P., T.E.P.]
  login_captions:
    [Usuario, Login, User, Transcrito por, Impreso por, Usuaria, Usuari, Usr, Username, Nombre de usuario,
     ID de usuario, Operador, Operadora, Transcr, Transcribe, Transcripción, Mecanografiado por, Tramita, Tramitado por,
     Grabado por, Creado por, Modificado por, Introducido por, Digitado por, Capturado por, Instagram, TikTok, Twitter,
     Telegram, Skype]
  words_for_the_patient:
    [paciente, pte, pac, usuario, usuaria, niño, niña, menor, bebé, se llama, me llamo, llamado, llamada]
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
       viudo de, separado de, separada de, divorciado de, divorciada de, compañero, compañera, acompaña, fill, filla,
       fillo, mare, pare, nai, germà, germana, casado con, casada con, yayo, yaya, abuelito, abuelita, mami, papi, tita,
       tito, aita, amona, aitona, amatxu, avi, àvia, avó, avoa, irmán, irmá, marit, padrino, madrina, ahijado,
       ahijada, bisnieto, bisnieta, consuegro, consuegra, exesposo, exesposa, exnovio, exnovia, prometido, prometida,
       conviviente, concubino, concubina, comadre, compadre, mellizo, melliza, amigos, amigas, vecinos, vecinas,
       apoderado, apoderada, acudiente, curador, curadora, niñera, canguro, casero, casera, menores a cargo, hijo de,
       hija de, madre de, padre de, esposa de, esposo de]
  kinship_details:
    [mayor, menor, pequeño, pequeña, materno, materna, paterno, paterna, gemelo, gemela, principal, legal]
  degrees: [MIR, FEA, DUE, TCAE, EIR, MAP]
  particles: {words: [las, los, do, das, i], except: [al, el, ten, ter]}
  # These open the next item on the line, and so end a name.
  words_after_names:
    from:
      [street_words_before, leading_hospital_heads, leading_organization_heads, service_words, staff_roles, id_captions,
       phone_captions, fax_captions, birth_captions, age_captions, sex_words, town_captions, address_captions,
       postcode_captions, staff_titles, courtesy_titles, health_centre_heads, room_words, ward_words]
    words:
      [Correo, Email, E-mail, Mail, Correos, Fecha, Sexo, Nº, Núm, Número, Jefe, Jefa, Especialista, Apartado, Grupo,
       Departament, Col, Centro, Profesor, Profesora]
    minus: spanish_surnames
  never_names: {from: words_after_names}

kinds:
  spanish_name: {in: [spanish_given_names, spanish_surnames]}
  # A name even beside a weak cue.
  likely_name:
    - {case: [title, opening], not_in: [known_words, never_names, countries], min_length: 3}
    - {case: [title], in: ambiguous_names, not_in: [function_words, words_after_names, countries], min_length: 3}
    - {case: [opening, upper, upper_line], in: spanish_name, not_in: frequent_words}
    - {case: [upper, upper_line, lower_line], in: clear_names, not_in: never_names, min_length: 3}
    - {case: [upper, upper_line], in: unknown_word, not_in: never_names, min_length: 6}
    - {case: [lower_line], in: spanish_given_names, not_in: frequent_words}
  # A name after a strong cue, such as a title.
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
    - {in: spanish_name, not_in: known_words}
    - {in: short_surname}
    - {case: [title], not_in: [never_names, function_words, words_after_names, countries], min_length: 3}
    - {case: [upper, upper_line, lower_line], in: [names, towns], min_length: 4,
       not_in: [never_names, frequent_words, medical_vocabulary, verbs_of_people, countries]}
    - {case: [lower_line], in: unknown_word, not_in: never_names, min_length: 5}
  second_surname: {in: likely_name, not_in: [spanish_given_names, large_towns]}
  # A given name with no cue at all.
  clear_given_name:
    - {case: [title, opening], in: frequent_given_names, min_length: 3,
       not_in: [known_words, eponyms, wider_places, never_names]}
    - {case: [title], in: spanish_given_names, not_in: [calendar_words, wider_places]}
    - {in: spanish_given_names, not_in: [known_words, wider_places], min_length: 4}
  # These two may be words as well, and count beside each other or a cue: Rosa Blanco.
  any_given_name:
    - {in: spanish_given_names, case: [title, opening, upper_line, lower_line]}
    - {in: spanish_given_names, case: [upper], not_in: abbreviations}
    - {in: frequent_given_names, case: [title, opening, upper, upper_line], min_length: 3,
       not_in: [known_words, well_known_town, wider_places, spanish_surnames, standalone_eponyms]}
  sure_surname:
    - {in: spanish_surnames, case: [title]}
    - {in: spanish_surnames, not_in: frequent_words, case: [opening, upper, upper_line]}
    - {in: spanish_surnames, not_in: known_words}
  given_name_only:
    - {in: spanish_given_names, not_in: spanish_surnames}
    - {in: frequent_given_names, not_in: [frequent_surnames, known_words]}
  earlier_name:
    - {in: spanish_name, case: [title]}
    - {in: spanish_name, case: [upper], not_in: abbreviations}
    - {in: spanish_given_names, case: [opening, upper_line]}
    - {in: likely_name, not_in: [large_towns, wider_places, courtesy_titles]}
  surname_after_initial:
    - {in: [spanish_surnames, clear_names], case: [title, opening, upper, upper_line],
       not_in: [eponyms, well_known_town]}
    - {in: unknown_word, case: [title, opening], not_in: eponyms}
  # Where letter case says nothing, this may be a surname that no list holds.
  uncommon_word:
    {case: [upper, upper_line, lower_line],
     not_in: [frequent_words, function_words, verbs_of_people, words_after_names]}
  rare_name: {in: [clear_names, unknown_word], not_in: [eponyms, never_names], min_length: 4}
  lone_surname:
    - {in: surname_only}
    - {in: spanish_surnames, case: [title], not_in: [frequent_words, large_towns, wider_places, spanish_given_names]}
  unexplained_name:
    {in: clear_names, case: [title], min_length: 4, not_in: [eponyms, never_names, wider_places, regions]}
  initials_of_a_name: {case: [upper, upper_line], not_in: [known_words]}
  login_word: {in: unknown_word, case: [lower, lower_line]}
  login_in_capitals: {in: unknown_word, case: [upper, upper_line], min_length: 5}
  # In a line of capitals or of small letters, a name that is also a word: BLANCO, paloma.
  name_without_case:
    {in: spanish_name, case: [upper_line, lower_line], min_length: 4,
     not_in: [function_words, calendar_words, frequent_words, wider_places]}
  foreign_name_without_case:
    {in: [clear_names, unknown_word], case: [upper, upper_line, lower_line], min_length: 4,
     not_in: [never_names, eponyms]}
  foreign_given_name:
    {in: given_names, case: [title, opening, upper, upper_line, lower_line], min_length: 4,
     not_in: [known_words, eponyms, never_names, wider_places, large_towns]}
  short_surname: {case: [title], in: names, max_length: 2, not_in: [function_words, never_names, medical_words]}
  surname_only: {in: spanish_surnames, not_in: [known_words, large_towns, wider_places, eponyms]}
  # What the second pass accepts. Soria is no mistyped Sonia.
  misspelt_mention: {in: likely_name, not_in: [spanish_name, well_known_town, wider_places]}
  name_mention:
    - {case: [title], not_in: function_words}
    - {case: [upper], not_in: [function_words, abbreviations]}
    - {not_in: known_words}
    - {in: spanish_given_names, case: [opening, upper_line, lower_line], not_in: frequent_words}
    - {in: spanish_given_names, case: [opening]}
