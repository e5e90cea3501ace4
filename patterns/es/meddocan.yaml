# What the MEDDOCAN corpus marks beyond identifiers. These rules run only with --scheme meddocan.

lists:
  family_details:
    from: kinship_details
    words:
      [maternos, maternas, paternos, paternas, mayores, menores, gemelos, gemelas, varón, varones, hermanos, hermana,
       mediano, mediana, de rama paterna, de rama materna, de primer grado, de segundo grado]

rules:
  - id: es.meddocan.sex
    description: A word for the patient's sex, or its letter after "Sexo:".
    optional: true
    label: OTHER
    priority: 50
    match: '(?P<phi>{{sex_words}})|(?i:sexo)[ ]?:?[ ]*(?P<phi>[HMFV])'
    examples: ['[[Varón]] de 70 años', 'Sexo: [[H]]']
    counter_examples: ['Sexo: no consta']

  - id: es.meddocan.family
    description: A word for a relative, with its number and its side of the family.
    optional: true
    label: RELATIVE
    priority: 51
    grow: false
    match:
      any:
        - '(?P<phi>{{count_of_relatives}}?(?:{{close_family}}|(?i:familia))(?: {{family_details}}){0,2})'
        - '(?i:sus|los|por|varios|otros) (?P<phi>familiares)|(?P<phi>familiares de \w+ grado)'
        - '(?i:su) (?P<phi>mujer)'
    veto: {preceded_by: '(?i:células?|médic[oa] de|medicina de|solución)[ ]'}
    examples: ['Su [[abuela materna]] y [[dos hermanos]]']
    counter_examples: ['células madre']

  - id: es.meddocan.age_of_relative
    description: The age of a relative, which counts as part of the family.
    optional: true
    label: RELATIVE
    priority: 77
    grow: false
    match: '{{number_starts}}(?:\d\d?|{{spelt_numbers}}) {{year_words}}'
    require: {left: '{{close_family}}', within: 5}
    veto: {preceded_by: '{{before_a_duration}} ', followed_by: '{{duration_follows}}'}
    examples: ['Padre fallecido a los [[65 años]]']
    counter_examples: ['vive con su hija desde hace 3 años']

  - id: es.meddocan.whole_age
    description: An age in two units, or with a short unit, as one span.
    optional: true
    label: AGE
    priority: 78
    match:
      any:
        - '(?:{{sex_words}}|(?i:lactante|paciente)) de (?P<phi>{{age_in_two_units}})'
        - '(?i:edad):[ ]*(?P<phi>\d\d?[ ]+(?:[aA]|{{age_units}}))'
    examples: ['Niña de [[2 años y 5 meses]]', 'Edad: [[63 a]]']
    counter_examples: ['hace 2 años y 5 meses']

  - id: es.meddocan.origin
    description: The patient's race or origin.
    optional: true
    label: OTHER
    priority: 50
    match:
      any:
        - '(?P<phi>(?i:raza|etnia) {{word}}|(?i:origen|nacionalidad|ascendencia) {{nationalities}})'
        - '(?:{{sex_words}}|{{year_words}},) (?P<phi>{{nationalities}}|(?i:cauc[aá]sic[oa]))'
    examples: ['de [[raza blanca]]']
    counter_examples: ['de origen renal']

  - id: es.meddocan.infant
    description: The word for an infant or an adolescent that opens the description of the patient.
    optional: true
    label: OTHER
    priority: 50
    match: '(?<=:[ ])(?P<phi>(?i:lactante|adolescente)) (?:de|{{sex_words}})'
    examples: ['Historia actual: [[Lactante]] de 4 meses']
    counter_examples: ['cólico del lactante']

  - id: es.meddocan.year
    description: A year with the word "año" before it.
    optional: true
    label: DATE
    priority: 67
    match: '(?i:año) {{date_year}}'
    examples: ['en el [[año 2003]]']
    counter_examples: ['un año después']

  - id: es.meddocan.maker
    description: The maker of a product, in the brackets after its trade mark.
    optional: true
    label: ORGANIZATION
    priority: 62
    match:
      - '[®™](?:[^,;()\n]|,(?=\d)){0,20}[,;(]'
      - '(?P<phi>{{maker_word}}(?:[ -](?:&[ ])?{{maker_word}}){0,3})(?=[,;)])'
    examples: ['(Zorvex®, [[Quillfarma]], Madrid)']
    counter_examples: ['Zorvex®, 20 mg']

macros:
  count_of_relatives: '(?:(?!(?i:un)){{spelt_numbers}} |[2-9][ ])'
  age_in_two_units: '{{count_of_age}} {{age_units}} y (?:medio|{{count_of_age}} {{age_units}})'
  count_of_age: '(?:\d\d?|{{spelt_numbers}})'

kinds:
  maker_word: {case: [title, opening, upper], not_in: [substances, well_known_town, countries]}
