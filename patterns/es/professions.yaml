# The jobs of patients and relatives. The jobs themselves are in gazetteers/es.

lists:
  health_professions:
    {from: staff_roles, except: [de guardia, enfermería, aux, TS, MF, INF, colega, residente, adjunto, adjunta, MAP,
     enf, R1, R2, R3, R4, R5, FEA],
     words: [auxiliar de enfermería, auxiliar de clínica, dentista, veterinario, veterinaria]}
  ambiguous_professions:
    [conductor, conductora, piloto, guía, mecánico, mecánica, técnico, técnica, físico, física, químico, química,
     informático, informática, administrativo, administrativa, comercial, militar, policía, juez, jueza, monitor,
     monitora, director, directora, pastor, modelo, cuidador, cuidadora, profesor, profesora, maestro, maestra,
     estudiante, operador, operadora, asistente, autónomo, autónoma, industrial, cartera, cantante, artesano, marinero,
     minera, bombero, secretaria, sacerdote, empleado, empleada, policía local, orientador, orientadora, peón, portero,
     músico, música, párroco, religioso, religiosa, gestor, gestora]
  professions: {from: ambiguous_professions}
  several_jobs: {from: plain_jobs, endings: [s, es]}
  job_cues:
    [trabaja como, trabajaba como, trabajó como, trabajado como, trabajando como, trabaja de, trabajaba de, trabajó de,
     trabajado de, ejerce de, ejerce como, ejerció como, de profesión, profesión de, empleado como, empleada como,
     se dedica a, se dedicaba a, trabajo como, trabajan como, trabajan de, labora como, laboraba como,
     se desempeña como, se desempeñaba como, ejercía de, ejercía como, de ocupación, su trabajo de, su trabajo como,
     contratado como, contratada como]
  job_adjectives:
    from: close_family
    words:
      [jubilado, jubilada, ex, antiguo, antigua, es, era, fue, soy, fui, antes, como, son, eran, fueron, ha sido,
       había sido, sigue de, estoy de, está de]
  job_captions: [Profesión, Ocupación, Oficio, Trabajo, Puesto, Puesto de trabajo, Actividad laboral, Situación laboral]
  job_fillers: [un, una, la, el]
  not_jobs:
    [jubilado, jubilada, pensionista, parado, parada, desempleado, desempleada, activo, activa, desconocida, ninguna,
     baja, paro, consta, forma, manera, noche, día, habitual, parto, esfuerzo, respiratorio]
  jobs_that_describe:         # el dolor es mecánico
    [mecánico, mecánica, físico, física, químico, química, técnica, industrial, autónomo, autónoma, modelo, auxiliar,
     religioso, religiosa]

  job_qualifiers:
    [ambulante, comercial, agrícola, industrial, forestal, naval, textil, social, infantil, municipal, fiscal, técnico,
     técnica, agrónomo, agrónoma, informático, informática, administrativo, administrativa, autónomo, autónoma,
     ambulantes, agrícolas, comerciales, autónomos]

kinds:
  trade_word: {like: '\p{Ll}{3,}(?:ista|er[oa]|dora?)', not_in: [frequent_words, medical_vocabulary, not_jobs]}

macros:
  job_after_adjective: '(?!{{jobs_that_describe}}(?![ ]de\b))(?:{{listed_jobs}}|{{several_jobs}})'
  job_detail:
    '(?:[ ](?:de[ ](?=\p{Ll})|DE[ ])(?!(?i:profesi[oó]n|oficio|baja|guardia)){{job_word}}|[ ]{{job_qualifiers}})'

rules:
  - id: es.job.after_age
    description: A listed job straight after a person's age.
    label: PROFESSION
    priority: 63
    match: '(?:{{year_words}}|{{age_marks}}), (?P<phi>{{listed_jobs}}{{job_detail}}?)(?=[,.;]| {{function_words}})'
    examples: ['Mujer de 41 años, [[enfermera]], acude']
    counter_examples: ['Mujer de 41 años, fumadora']

  - id: es.job.in_table
    description: A listed job after a caption and a tab or a table's bar.
    label: PROFESSION
    priority: 63
    match: '{{job_captions}}(?:\t|[ ]?\||[ ]{2}|[ ]?\.{3,40})[ \t]*(?P<phi>{{listed_jobs}})'
    examples: ['Ocupación | [[Maestra]]']
    counter_examples: ['Ocupación | no consta']

  - id: es.job.unlisted
    description: A word with the ending of a trade, after "es" or "fue" and before a workplace.
    label: PROFESSION
    priority: 56
    match: '(?:(?i:es|era|fue)|{{year_words}},) (?P<phi>{{trade_word}}) en (?:{{articles}} )?{{proper_word}}'
    examples: ['Fue [[barrenista]] en Zarzalejillo']
    counter_examples: ['Fue atendida en Soria']

  - id: es.job.before_cue
    description: A listed job before "de profesión" or "jubilado".
    label: PROFESSION
    priority: 63
    match: '(?P<phi>{{listed_jobs}}{{job_detail}}?),? (?i:de profesión|jubilad[oa]|retirad[oa]|en paro|en activo)'
    examples: ['[[Maestra]] jubilada']
    counter_examples: ['Varón jubilado']

  - id: es.job.grow
    description: The rest of a job, as in "auxiliar de cocina" or "vendedor ambulante".
    action: grow
    labels: [PROFESSION]
    right: '{{job_detail}}'
    times: 1
    examples: ['Trabaja como [[auxiliar de cocina]]']
    counter_examples: ['Trabaja como auxiliar de profesión']
