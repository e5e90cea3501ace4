# Clinical text that looks like an identifier and must stay.

lists:
  dose_units: [UI, mUI, mcgr, mgr, microgramos, miligramos, lpm, ng/ml, mOsm]
  measure_units:
    [μl, gr, grs, gramos, kilos, litros, unidades, metros, copias, células, cel, cels, UFC, leucocitos, leucos,
     plaquetas, neutrófilos, linfocitos, eosinófilos, hematíes, mm3, calorías, euros, pg/ml]
  time_units:
    [año, años, mes, meses, semana, semanas, sem, día, días, hora, horas, h, hs, hrs, min, minutos, seg, segundos]
  count_nouns:
    [comprimido, comprimidos, comp, cp, cápsula, cápsulas, sobre, sobres, ampolla, ampollas, amp, gotas, puff,
     inhalaciones, veces, dosis, ciclos, sesiones, cigarrillos, paquetes, puntos, episodios, deposiciones, pacientes]
  fraction_nouns: [ganglios, adenopatías, cilindros, campos, frascos, hemocultivos, muestras, tercio, dioptrías]
  fraction_cues:
    [dolor, fuerza, soplo, sistólico, diastólico, agudeza, visual, visión, AV, OD, OI, AO, ojo, pulsos, reflejos,
     intensidad, paresia, hemiparesia, proximal, distal, superior, inferior, medio, título, títulos, dilución]
  score_names:
    [EVA, EVN, Glasgow, GCS, Barthel, Norton, Braden, Pfeiffer, Lawton, MMSE, MEC, Minimental, MoCA, NIHSS, Apgar, TA,
     PA, tensión, tensión arterial, fuerza, balance muscular, soplo, dolor, agudeza visual, AV, AVMC, OD, OI, Tinetti,
     Daniels, Child, Child-Pugh,  puntuación, escala, título, títulos, ANA, grado]
  counter_names: [ciclo, sesión, dosis, página, pág, hoja, semana]
  measurement_names:
    [leucocitos, leucos, plaquetas, plaq, neutrófilos, linfocitos, monocitos, eosinófilos, hematíes, CK, CPK, LDH, GOT,
     GPT, GGT, amilasa, lipasa, ferritina, dímero D, D-dímero, BNP, proBNP, troponina, carga viral, CD4, diuresis, peso,
     balance, PSA, CEA, AFP, HCG, IgG, IgE, fibrinógeno, triglicéridos, recuento]
  score_fillers: [de, es, era, fue, en, del, al nacer, total, totales]
  code_systems: [CIE, CIE-10, CIE-9, CIAP, CN, GRD]
  editions: [OMS, y cols, y col]
  laws: [ley, ley orgánica, decreto, real decreto, RD, orden, reglamento]
  eponym_heads:
    [enfermedad, enf, síndrome, sd, sdr, signo, signos, maniobra, maniobras, prueba, test, escala, índice, criterios,
     clasificación, estadio, grado, nivel, tipo, técnica, método, operación, intervención, procedimiento, incisión,
     tinción, coloración, tricrómico, reacción, fenómeno, reflejo, tríada, ley, fórmula, cuestionario, inventario,
     linfoma, sarcoma, tumor, carcinoma, quiste, úlcera, fractura, hernia, divertículo, esófago, tiroiditis, parálisis,
     ataxia, distrofia, corea, demencia, encefalopatía, anemia, púrpura, granulomatosis, gangrena, angina, neuroma,
     tetralogía, anomalía, malformación, célula, células, cuerpos, conducto, glándula, glándulas, cápsula, membrana,
     ligamento, fascia, músculo, tendón, nervio, arteria, vena, ampolla, esfínter, ángulo, espacio, saco, asa, trompa,
     polígono, agujero, nódulo, nódulos, manchas, línea, líneas, anillo, área, haz, punto, posición, sonda, catéter,
     drenaje, tubo, aguja, agujas, pinza, balón, válvula, prótesis, férula, placa, clavo, lente, medio, solución, suero,
     colgajo, osteotomía, anastomosis, funduplicatura, bacilo, virus, protocolo, esquema, pauta, rojo, azul, perfil,
     patrón, modelo, necesidades, patrones, clase, fármaco, marca]
  eponyms: {from: standalone_eponyms}
  clinical_phrases:
    [Y de Roux, rojo Congo, Virginia Henderson, Marjory Gordon, fiebre de Malta, rosa de Bengala, Ziehl Neelsen,
     hierba de San Juan, baile de San Vito, virus del Nilo]

macros:
  # Also a count with full stops between its thousands, a titre and a normal range: 4.860.000/µl, 1/1280, (75-1560).
  thousands: '\d{1,3}(?:\.\d{3})?\.\d\d0(?:/?\p{L}{1,3}3?(?<!\d\p{Lu}))?'
  round_range:
    any:
      - '{{thousands}}(?:-{{thousands}})?'
      - '\d+0(?:[-/]\d+[05]0){1,5}|\d{1,2}[-/]\d{2,4}0'
      - '(?<=\()\d{1,3}-\d{3,4}(?=\))'
  likely_fraction: '(?:{{common_fraction}}|1/[248]0)'
  eponym: '(?:(?i:von|van|de|la|le)[ ])?(?:O'')?{{eponym_word}}(?:(?:[ ]?-[ ]?|[ ]y[ ]|[ ]){{eponym_word}}){0,2}'

kinds:
  name_of_a_score: {case: [title, opening], not_in: [spanish_name, calendar_words, function_words, ordinary_words]}
  eponym_word:
    - {in: eponyms}
    - {case: [title, upper, upper_line],
       not_in: [spanish_given_names, spanish_surnames, well_known_town, function_words]}
    - {case: [lower_line], not_in: [known_words, spanish_given_names, spanish_surnames, well_known_town]}

rules:
  - id: es.keep.eponym_after_head
    description: The name in "enfermedad de Crohn" or "sonda Foley", unless it is a common Spanish name.
    action: keep
    labels: [NAME, CITY, LOCATION-OTHER, COUNTRY, STATE]
    match: '{{eponym_heads}}\.? (?:(?:{{word}} ){0,3}(?i:de) )?(?P<phi>{{eponym}})'
    veto: {contains: [en, con, a, natural, procedente, hospital, hija, hijo]}
    examples: ['síndrome de [[Sheldon-Hall]]', 'criterios de [[Roma]]']
    counter_examples: ['la enfermedad de Carmen']

  - id: es.keep.named_score
    description: A foreign name with a small number or a score behind it, as in "Wexner 4" or "Oxford 7/9".
    action: keep
    priority: 50
    labels: [NAME, DOCTOR, DATE, CITY, LOCATION-OTHER]
    match:
      - '{{name_of_a_score}}(?:-{{name_of_a_score}})?[:)]?'
      - {pattern: '(?:(?!\d+/0|0\d)\d\d?/\d\d?|\d\d?|I{1,3}|IV)(?![/-]?\d|[ ]?(?:a|años)\b|[ ]de\b)', anchor: true}
    veto: {is: '(?:{{dated_events}}|{{substances}}|{{brands}}|{{abbreviations}})\W.*'}
    one_line: true
    examples: ['escala: [[Wexner 4]]', '[[Oxford 7/9]]']
    counter_examples: ['Nerea 4', 'TAC 7/9']

  - id: es.keep.law
    description: The number of a law.
    action: keep
    labels: [DATE, IDNUM]
    priority: 70
    match: '{{laws}} (?P<phi>\d{1,4}/{{year_digits}})'
    examples: ['Ley [[41/2002]]']
    counter_examples: ['41/2002']
