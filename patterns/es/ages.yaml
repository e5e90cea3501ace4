# Ages. Spanish says "de 70 años" of a person and of a duration alike, so the words around it decide.

values:
  {un: 1, uno: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10, once: 11,
   doce: 12, trece: 13, catorce: 14, quince: 15, dieciséis: 16, diecisiete: 17, dieciocho: 18, diecinueve: 19,
   veinte: 20, veintiún: 21, veintiuno: 21, veintidós: 22, veintitrés: 23, veinticuatro: 24, veinticinco: 25,
   veintiséis: 26, veintisiete: 27, veintiocho: 28, veintinueve: 29, treinta: 30, cuarenta: 40, cincuenta: 50,
   sesenta: 60, setenta: 70, ochenta: 80, noventa: 90, cien: 100, ciento: 100}

lists:
  spelt_tens: [treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa]
  spelt_numbers: {from: [day_words, spelt_tens], words: [un, veintiún, cien, ciento], except: [primero]}
  age_captions: [edad, edad de, edad actual, edades, edat]
  year_words: [años, año, anys]
  age_units: {words: [meses, mes, semanas, semana, días, día, horas]}
  age_marks:
    [años de edad, año de edad, meses de edad, mes de edad, semanas de edad, días de edad, años de vida, año de vida,
     meses de vida, mes de vida, semanas de vida, días de vida, horas de vida, años cumplidos, añitos]
  not_of_an_age: [gestacional, ósea, corregida]
  sex_words: [varón, mujer, hombre, masculino, femenino, femenina, masculina, niño, niña]
  words_for_people:
    from: [sex_words, kinship]
    words:
      [paciente, pacientes, pte, pac, enfermo, enferma, señor, señora, chico, chica, joven, adolescente, adulto, adulta,
       anciano, anciana, lactante, bebé, neonato, recién nacido, recién nacida, escolar, preescolar, gestante,
       embarazada, primigesta, secundigesta, primípara, multípara, puérpera, usuario, usuaria, residente, donante,
       varones, mujeres, niños, niñas, gemelos, gemelas, trabajador, trabajadora]
  sure_age_cues:
    [a los, desde los, hasta los, cumple, cumplió, fallecido con, fallecida con, falleció con, murió con, ya tiene,
     va a cumplir, cumplirá, ha cumplido, acaba de cumplir]
  age_cues: {from: sure_age_cues, words: [con, tiene, tenía, tengo]}
  childhood_events:
    [adoptado, adoptada, debut, debutó, anda, anduvo, camina, caminó, gatea, gateó, gateo, sedestación, bipedestación,
     sostén cefálico, sonrisa social, primeras palabras, bisílabos, dentición, destete, lactancia, vacuna, vacunas,
     alimentación complementaria, gluten, guardería, bronquiolitis, niño sano, esfínteres]
  # "N años" is a length of time after or before one of these.
  before_a_duration:
    [hace, hacía, durante, últimos, primeros, pasados, siguientes, próximos, tras, en, cada, por, lleva, llevaba,
     cabo de, después de, más de, menos de, mayor de, mayores de, menor de, menores de, largo de, unos, casi, hace ya,
     aproximadamente, transcurridos, seguimiento de, evolución de, periodo de, historia de, supervivencia a, paquetes]
  after_a_duration:
    [de evolución, de duración, de seguimiento, de tratamiento, de antigüedad, de gestación, de amenorrea, de embarazo,
     de postoperatorio, de haber, antes, después, atrás, más tarde, previos, tras, desde, post, fumando, paquete]

macros:
  age_in_words: '(?:{{spelt_tens}} y |(?i:ciento) )?{{spelt_numbers}}'
  age_unit: '(?:[ ]?{{age_units}}|[ ]?a\b(?=[.,;)]|$|[ ]\p{L}))'
  # "70 a" is "70 años" only where the "a" can be no preposition.
  a_for_years: '(?:a\b|[ ]a\b(?=[.,;)|]|$|[ ](?:[ |(-]|con\b|que\b|sin\b))|(?<=\b\d\d)A\b(?=[ ]?[|,]|[ ]{2}|$))'
  in_years: '(?:[ -]?{{year_words}}|{{a_for_years}})'
  before_an_age: '(?:[,.:]? (?i:de) |[,.:]? |[ ]?\()'
  end_of_age: '(?:{{age_unit}}|(?=(?:, \d\d?){0,4} y \d\d? {{year_words}})|(?<= de \d\d?)(?=[.,](?!\d)|$| de edad))'
  no_more_of_the_number: '(?=[,.;)](?![ ]?\d)|$|[ ](?:por|con|se|en|tras|y(?![ ](?:a los )?\d))\b)'
  duration_follows: '(?: y medio)?[ /-]{{after_a_duration}}'

rules:
  - id: es.age.of_a_person
    description: An age after a word for a person, as in "varón de 70 años" or "lactante de 3 meses".
    label: AGE
    priority: 74
    match: '{{words_for_people}}(?:[ ]{{kinship_details}})?{{before_an_age}}{{age_number}}{{end_of_age}}'
    veto: {followed_by: '{{duration_follows}}', is: '(?i:gestante|embarazada|\w+gesta|\w+para)\W.*(?i:semanas)'}
    examples: ['Varón de [[70]] años', 'lactante de [[tres]] meses', 'Mujer de [[noventa y dos]] años']
    counter_examples: ['Gestante de 32 semanas', 'paciente de 70 kg']

  - id: es.age.after_cue
    description: An age in years after words such as "a los", unless it is the time since something.
    label: AGE
    priority: 62
    match: '{{age_cues}} {{age_number}}(?:{{in_years}}|(?<=(?i:tiene|cumple) \w+) (?i:meses))'
    veto: {followed_by: '{{duration_follows}}| del| de (?:la|su|los|las)', is: '\D+[ ](?:1|un|2|dos)[ ].*'}
    examples: ['Apendicectomía a los [[12]] años.']
    counter_examples: ['a los 5 años de la cirugía', 'con 3 años de evolución']

  - id: es.age.without_unit
    description: A number with no "años" after words such as "a los", or after a name and "de".
    label: AGE
    priority: 48
    match:
      any:
        - '{{sure_age_cues}} (?=\d\d){{age_in_digits}}{{no_more_of_the_number}}'
        - '{{any_given_name}},? de {{age_in_digits}}(?:{{no_more_of_the_number}}|[ ]meses)'
    examples: ['Padre con IAM a los [[54]].', 'su hija Nerea, de [[8]], está sana']
    counter_examples: ['a los 15 días', 'a los 10 y 20 minutos']

  - id: es.age.in_months
    description: An age in months after "a los", beside a word of childhood, or after an age in years.
    label: AGE
    priority: 62
    match:
      any:
        - '{{childhood_events}}(?: {{word}}){0,2} (?i:a|desde|hasta|de) (?i:los) {{age_number}}[ ]?(?i:meses|m\b)'
        - '(?i:revisi[oó]n|vacunas?) (?i:de los) {{age_number}} (?i:meses|años)'
        - '(?<=(?<!{{before_a_duration}} )\b\d\d? (?i:años?) y ){{age_number}} (?i:mes(?:es)?)'
    veto: {followed_by: '{{duration_follows}}| del?\b(?! edad| vida)'}
    examples: ['Gatea desde los [[9]] meses', 'Niño de 3 años y [[2]] meses']
    counter_examples: ['TAC de control a los 6 meses']

  - id: es.age.years_and_months
    description: A child's age in short, as in "3a 2m".
    priority: 62
    match: '{{number_stands_first}}(?P<AGE>1?\d)a[ ]?(?:y[ ])?(?P<AGE>1?\d)m\b'
    glued: true
    veto: {preceded_by: '{{before_a_duration}} '}
    examples: ['[[AGE|3]]a [[AGE|2]]m, buen estado']
    counter_examples: ['hace 3a 2m']

  - id: es.age.spelt_after_comma
    description: An age in words, set off by commas.
    label: AGE
    priority: 48
    match: '(?<=,[ ])(?i:de) (?={{spelt_tens}}){{age_number}} {{year_words}}(?=,)'
    examples: ['Nerea Olmedo, vecina de Soria, de [[cuarenta y dos]] años, acude']
    counter_examples: ['tos, de cuarenta años de evolución']

  - id: es.age.in_years
    description: Any other count of years that nothing shows to be a length of time. Under 15, it must follow a name.
    label: AGE
    priority: 48
    match: '{{number_stands_first}}{{age_in_digits}}{{in_years}}'
    require:
      is: '(?:1[5-9]|[2-9]\d|1\d\d)\D.*'
      preceded_by: '(?:{{name_before_age}}|{{kinship}})(?:,? (?i:de) |,? |[ ]?[(-][ ]?)|[·|][ ]|(?:^|\.[ ])(?=\d+[ ]?\p{L}+[.,])'
    veto:
      followed_by: '{{duration_follows}}'
      preceded_by: '{{before_a_duration}} (?:\d+ ?(?:-|a|o|y) ?)?|[<>ºª°/][ ]?|\p{Lu}+-'
    examples: ['Fumador, [[67]] años, acude', 'Nerea ([[8]] años)']
    counter_examples: ['desde hace 20 años', 'de 30 años de evolución']
