# Dates. The rules are those of common, which read these words.

values:
  {ene: 1, gener: 1, feb: 2, mar: 3, abr: 4, may: 5, maig: 5, jun: 6, jul: 7, ago: 8, sep: 9, set: 9, oct: 10, nov: 11,
   dic: 12, desembre: 12, primero: 1, xaneiro: 1, febreiro: 2, maio: 5, xuño: 6, xullo: 7, setembro: 9, outubro: 10,
   novembro: 11, decembro: 12}

lists:
  clear_month_names:
    [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, setiembre, octubre, noviembre, diciembre,
     febrer, maig, juny, juliol, agost, setembre, novembre, desembre, xaneiro, febreiro, xuño, xullo, setembro, outubro,
     novembro, decembro]
  short_month_names: [ene, feb, mar, abr, may, jun, jul, ago, sep, sept, set, oct, nov, dic]
  month_names: {from: [clear_month_names, short_month_names]}
  date_joints: [de, d, del, del año, de año]
  day_words:
    [primero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, quince,
     dieciséis, diecisiete, dieciocho, diecinueve, veinte, veintiuno, veintidós, veintitrés, veinticuatro, veinticinco,
     veintiséis, veintisiete, veintiocho, veintinueve, treinta, treinta y uno]
  weekdays: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]
  seasons:
    [primavera, verano, otoño, invierno, primavera de, verano de, otoño de, invierno de, primavera del, verano del,
     otoño del, invierno del]
  holidays:
    [Navidad, Navidades, Nochebuena, Nochevieja, Año Nuevo, día de Reyes, noche de Reyes, Semana Santa, Jueves Santo,
     Viernes Santo, Domingo de Ramos, Pascua, Carnaval, Carnavales, Todos los Santos, noche de San Juan, Sanfermines,
     día del Pilar, puente del Pilar, puente de la Constitución, puente de la Inmaculada, Corpus Christi,
     víspera de Reyes, San Fermín, San Isidro, las Fallas, Feria de Abril, día del Carmen, día de San José,
     día de Santiago, día de San Juan, día de la Madre, día del Padre, día de Difuntos, Sant Jordi, Diada,
     Entroido, Antroxu, Magosto, Hogueras de San Juan, Miércoles de Ceniza, Sábado Santo, Domingo de Resurrección,
     Lunes de Pascua, Pentecostés, la Inmaculada, la Purísima, Santos Inocentes, Fin de Año, Día de Muertos,
     Fiestas Patrias, día de la Hispanidad, día de la Constitución, día del Trabajador, Virgen de agosto]
  date_cues: [el, del, el día, del día, fecha, con fecha, con fecha de, el pasado, el próximo, hoy, ayer, mañana]
  period_cues: [desde, hasta, desde el, hasta el, entre, a partir de, a partir del, antes de, después de]
  month_cues: [en, mes de, principios de, mediados de, finales de, primeros de, pasado, próximo]
  year_cues: [año, años, en el, desde, desde el, hasta, hacia]
  clock_cues: [a las, sobre las, hacia las, las]
  dated_events:
    [ingreso, alta, cita, revisión, control, consulta, visita, analítica, biopsia, cirugía, intervención, IQ, TAC, TC,
     RM, RMN, Rx, ECG, eco, ecografía, cultivo, urocultivo, hemocultivos, FUR, FPP, cura, inicio, fin, retirada]
  birth_captions:
    [fecha de nacimiento, fecha nacimiento, fecha de nac, fecha nac, f. de nacimiento, f. nacimiento, f. nac.,
     f. nacim., fnac, FN, F.N., nacimiento, nac, nacido, nacida, nació, nacido/a, año de nacimiento, data de naixement]
  before_a_bare_day:
    [a partir del, antes del, después del, cita el, cita para el, citado el, citada el, vuelve el, volverá el, viene el,
     vendrá el, pasará el, ingresa el, ingresará el, ingresó el, operan el, opera el, operado el, operada el, alta el,
     revisión el, control el, falleció el, llamar el]
  birth_fillers: [el, en, día, año]

kinds:
  capitalised_month: {case: [title], in: clear_month_names}

macros:
  date_order: '{{day_first}}'
  day_ending: '(?:\.?[º°])?'
  date_joint: '{{date_joints}}'
  year_in_words: '(?i:(?:del? )?(?:dos mil|mil novecientos))(?: {{age_in_words}})?'
  day_then_month_name: '{{written_day}}(?: {{date_joint}} | d''|[-/.]? ?){{named_month}}'
  date_with_a_zero: '0\d/\d+|\d+/0\d'
  # OCT is a scan of the eye, and "mar" and "set" are words.
  false_month: '(?:OCT|(?i:mar|set))'
  false_day_and_month: '(?:\d+[ ](?:de[ ])?(?i:set)|OCT[ ]\d{1,2}|{{day_words}} {{short_month_names}})'
  short_year_after_name: '(?:[-/]|[ ]del?[ ]|[ ]?\.?[ ]?){{short_year}}(?![,/]\d|-\d{4}|-\d\d?\.\d){{nothing_counted}}'
  end_of_day_range: '(?:{{day_then_month_name}}|(?<=\b(?i:al|el)[ ]){{date_in_digits}})'
  two_digit_or_roman_month: '(?:(?=\d\d){{date_month}}|(?=[IVX]){{roman_month}})'
  # "En el día 12" counts the days of a stay or a treatment.
  before_a_day: '(?:(?<!(?i:en|desde|hasta) )(?i:(?:el|pr[oó]ximo|pasado) d[ií]a)|{{weekdays}}(?: d[ií]a)?)'
  day_range_joint: '(?:[ ]?[-/][ ]?| {{range_words}} |,[ ])'
  # A time of day has a colon or a full stop, so 2000 is a year.
  year_like_a_time: '(?!)'

rules:
  - id: es.date.short_after_el
    description: A day and month with a full stop, a hyphen or a Roman month, after "el" or "el día".
    label: DATE
    priority: 62
    match: '{{date_cues}} (?P<phi>{{date_day}}[./-]{{two_digit_or_roman_month}}){{bare_number_ends}}(?!-\d)'
    examples: ['Revisión el [[14-03]] en consulta']
    counter_examples: ['el 10-12 % de los casos']

  - id: es.date.short_year
    description: A year in two digits, as in "operada en el 98".
    label: DATE
    priority: 46
    match: '(?i:en el|desde el|hasta el|año) (?P<phi>(?P<year>[4-9]\d|0\d))(?={{phrase_ends}}| (?i:y|por|con|en)\b)'
    examples: ['Operada en el [[98]].']
    counter_examples: ['en el 98 % de los casos']

  - id: es.date.birth_after_place
    description: The date in "nacida en Soria el 3 de mayo de 1950".
    label: BIRTHDATE
    priority: 91
    match: '(?i:nacid[oa]|naci[oó]) (?i:en)(?:,? \(?{{word}}\)?){1,4},? (?i:el|en) (?P<phi>{{date_of_birth}})'
    examples: ['Nacida en Soria el [[3/5/1950]]']
    counter_examples: ['Nacida en Soria, ingresa']

  - id: es.date.day_alone
    description: The day of the month by itself, after "el día" or a weekday.
    label: DATE
    priority: 46
    match: '{{before_a_day}} (?P<phi>{{date_day}}){{bare_number_ends}}'
    veto: {followed_by: '[ºª°]|[ ](?:del?|tras|post\w*)|[ ]?[-+]'}
    examples: ['Volverá el jueves [[14]].']
    counter_examples: ['el día 3 del ciclo']

  - id: es.date.day_after_el
    description: The day of the month after "el" and a word for an appointment or a time limit.
    label: DATE
    priority: 46
    match: '{{before_a_bare_day}} (?P<phi>{{date_day}}){{bare_number_ends}}(?!\.\w+)(?={{phrase_ends}}| (?i:a las|con|por|en)\b)'
    examples: ['Ingresará el [[19]] por la mañana.']
    counter_examples: ['Ingresará el 19 % de los casos']

  - id: es.date.roman_month
    description: A day and a Roman month that open a line.
    label: DATE
    priority: 60
    match: '^{{date_day}}[-/](?=[IVX]){{roman_month}}(?=[,:.]|$)'
    examples: ['[[14-IX]], noche']
    counter_examples: ['2-IV fluidos']

  - id: es.date.before_time_caption
    description: A date before the word "hora" and a time of day.
    label: DATE
    priority: 82
    match: '(?P<phi>{{date_in_digits}}) (?i:hora)\b'
    examples: ['FECHA [[03/04/21]] HORA 10:15']
    counter_examples: ['a las 3/6/12 horas']
