# Clinical numbers that look like dates or identifiers.

lists:
  dose_units:
    [mg, mcg, µg, ug, ng, pg, kg, ml, cc, dl, µl, ul, mmol, µmol, umol, nmol, pmol, meq, mosm, iu, miu, mmhg, cmh2o,
     kcal, kj, cgy, gy, mgy, mbq, mci, msv, mm, cm, bpm, rpm, hz, khz]
  measure_units:
    from: dose_units
    words: [g, gm, l, u, ms, msec, km, ppm, ohm, ohms, cal, mcl, hpf, lpf, cfu, watt, kpa]
  time_units: []              # days, weeks
  count_nouns: []             # tablets, times
  fraction_nouns: []          # what a fraction is of: murmur, strength, nodes
  fraction_cues: []           # what stands near a fraction, and also near a date: pain, strength
  score_names: []             # what is given as so many out of so many: pain, MMSE
  counter_names: []           # what is numbered as one of so many: day 3/7, page 1/2
  measurement_names: []       # what is given in thousands: platelets, CK
  score_fillers: []           # is, of, rated
  code_systems: [ICD, SNOMED, SNOMED CT, SCT, LOINC, OMIM, MIM, ORPHA, PMID, ISBN, ISO, ATC, DRG, ClinVar, rs]
  editions: [WHO, AJCC, UICC, FIGO, TNM, ISUP, ICD, ESC, ESMO, GOLD, KDIGO, ELN, EULAR, ASCO, CAP, McDonald, Bethesda,
             et al]

macros:
  counted_unit: '(?:{{measure_units}}(?![:.]\w|:|/[dsp]\b(?<=\b\w/\w))|{{time_units}}|{{count_nouns}})'
  score: '\d{1,2}(?:-\d\d?)?[+-]?/\d{1,3}'
  scores: '{{score}}(?:(?:[ ]?[-,>]{1,2}[ ]?| {{range_words}} ){{score}}){0,3}'
  measured_values: '(?=(?:[\d.,]+[ \t]+){0,6}\d{4})(?P<phi>\d{1,7}(?:(?:[-/]|[ \t]+|[ ]?-?>[ ]?)\d{1,7}){0,8})(?![./]\d)'
  # Each of these has five digits, yet is no identifier.
  clinical_code:
    any:
      - '(?!{{three_groups}}|{{year_and_serial}})(?:\p{L}{1,4}\.?)?(?:{{small_value}}[-/xX]){0,8}{{small_value}}(?:/\p{L}+\d?)*{{code_ends}}'
      - '(?:{{times_of_day}}|{{round_range}}|{{decimal_numbers}}|{{diagnosis_code}}|{{gene_or_stage}}){{code_ends}}'
      - '\d+(?:\.\d+)?(?:[-/xX]\d+(?:\.\d+)?){0,3}(?:{{measure_units}}|{{time_units}})(?<!\d[A-Z])(?:/\w+){0,3}{{code_ends}}'
      - '(?:\p{L}{1,5}-?\d{1,3}\p{L}?[-/]){1,8}\p{L}{1,5}-?\d{1,3}\p{L}?{{code_ends}}'
  code_ends: '(?![-/._]?\w|-\n\d)'
  small_value: '\d{1,3}(?:\.\d{1,3})?(?:\p{Ll}{1,6}|\p{Lu}{1,4}(?![-/]?\d{3}))?'
  three_groups: '(?=[\d-]{8})(?!(?:\d*[05]-|\d-)+\d*[05]\b)(?=[\d-]*\d{3}|(?:\d\d-){2}\d\d)\d+-\d+-\d+(?:-\d+)*{{code_ends}}'
  year_and_serial: '(?!BP|HR|RR|CD)\p{Lu}{1,3}\d\d[-/.]\d{3}\b'
  times_of_day: '(?:[0-2]\d[0-5][05][-/]){1,5}[0-2]\d[0-5][05]\p{L}{0,3}'
  round_range: '\d+0[-/]\d+[05]0|\d{1,2}[-/]\d+00|\d{3}0[-/]\d{1,2}'
  decimal_numbers: '(?:0\.\d+|\d{1,4}\.\d{1,5})(?:[-/]\d+(?:\.\d+)?){0,8}|(?:\d\d?\.){1,5}\d\d?'
  diagnosis_code: '[A-Z]\d\d\.\d\w{0,4}(?:[-/][A-Z]?\d\d\.\d\w{0,4}){0,4}|M-?[89]\d{3}/\d|[TM]-\d{5}|M[89]\d{3}[0-36]|[1589]-\d\d\w\.\w\w?'
  gene_or_stage:
    any:
      - '[A-Z]\d{3,4}[A-Z](?:fs)?|G20210A|[cgmp]\.[\w.+-]+|\d+(?:_\d+)?(?:del|ins|dup)\w*|\d\d?[pq]\d[\dpq.-]*'
      - '(?:\w+/)?34[Bbβ][Ee]12(?:/\w+)?'
      - '(?:N[MPCGR]_|ENS[GTP]|rs|chr|COS[MV]|KIAA|HLA-)[\w.-]+|G\d\d?P\d[\w-]*|[ycpr]{0,3}T\d\w?N\w+'

rules:
  - id: common.keep.number_with_unit
    description: Numbers before a unit are measurements.
    action: keep
    labels: [DATE, IDNUM, PHONE]
    match: '(?:\d{4,7}|\d{1,4}(?:[-/]\d{1,6}){1,3})[ ]?(?:%|(?:/[ ]?)?{{measure_units}}(?![:.]\w|:))'
    veto: {is: '\S+[ ](?:[LUGEM]|(?:MS|Ms|CC|MM|CM|MCL|MCI|GM)(?<=\p{Ll}.{0,30}))'}
    examples: ['[[2000 ml]]', '[[5/20 mg]]', '[[123456/ul]]']
    counter_examples: ['2000']

  - id: common.keep.score_after_name
    description: So many out of so many, after the name of a score.
    action: keep
    labels: [DATE]
    match: '{{score_names}}(?:[.:,=]? {{score_fillers}}){0,4}[ .]{0,24}[:=(~-]? ?(?P<phi>{{scores}})(?!/?\d)'
    examples: ['{{score_names}} [[12/30]]']
    counter_examples: ['{{score_names}} 3/4/2021']

  - id: common.keep.count_after_name
    action: keep
    labels: [DATE]
    match: '{{counter_names}}[ ](?P<phi>{{score}})(?!/?\d)'
    examples: ['{{counter_names}} [[3/14]]']
    counter_examples: ['{{counter_names}} 3/4/2021']

  - id: common.keep.fraction_before_noun
    action: keep
    labels: [DATE]
    match: '{{scores}}(?=\)?[ -]?(?:{{fraction_nouns}}|{{time_units}}|{{count_nouns}})(?!:))'
    one_line: true
    examples: ['[[2/14]] {{fraction_nouns}}']
    counter_examples: ['2/14']

  - id: common.keep.strength_of_drug
    description: The two strengths of a combined drug.
    action: keep
    labels: [DATE]
    match: '(?:5|10)/(?:10|20|25|40|50|80)'
    require: {left: ['{{substances}}', '{{brands}}']}
    examples: ['amlodipine/benazepril [[5/20]]']
    counter_examples: ['5/20']

  - id: common.keep.measurement
    description: A large number after the name of what was measured.
    action: keep
    labels: [DATE, IDNUM, MEDICALRECORD]
    match: '{{measurement_names}}(?: {{score_fillers}}){0,3}[ ]?[:=~-]? ?{{measured_values}}'
    one_line: true
    examples: ['{{measurement_names}} [[1987]]']
    counter_examples: ['{{measurement_names}} 12']

  - id: common.keep.code_of_a_system
    description: A diagnosis, procedure or billing code after the name of its system.
    action: keep
    priority: 68
    labels: [IDNUM, MEDICALRECORD, DATE]
    match: '{{code_systems}}(?:-?\d\d?\b)?{{number_sign}}?{{id_gap}}(?P<phi>{{joined_code}}(?:,[ ]{{joined_code}}){0,8})'
    examples: ['SNOMED [[254837009]]']
    counter_examples: ['254837009']

  - id: common.keep.edition
    description: The year of a classification or guideline.
    action: keep
    labels: [DATE]
    match: '{{editions}}\.?[ ,(-]{1,2}(?P<phi>(?:19|20)\d\d)'
    examples: ['WHO [[2016]]']
    counter_examples: ['2016']
