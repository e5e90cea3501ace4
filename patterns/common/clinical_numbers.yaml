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
  fraction_nouns: []          # what a fraction is of: nodes, cores
  fraction_cues: []           # what stands near a fraction, and also near a date: pain, strength
  fraction_words: {from: [fraction_nouns, fraction_cues]}
  score_names: []             # what is given as so many out of so many: pain, MMSE
  counter_names: []           # what is numbered as one of so many: day 3/7, page 1/2
  measurement_names: []       # what is given in thousands: platelets, CK
  score_fillers: []           # is, of, rated
  code_systems: [ICD, SNOMED, SNOMED CT, SCT, LOINC, OMIM, MIM, ORPHA, PMID, ISBN, ISO, ATC, DRG, ClinVar, rs]
  editions:
    [WHO, AJCC, UICC, FIGO, TNM, ISUP, ESC, ESMO, GOLD, KDIGO, ELN, EULAR, ASCO, CAP, McDonald, Bethesda, et al]

macros:
  not_a_caption: '(?!:|\.\w)'                                               # "cc:" and "U.R." are no units
  counted_unit: '(?:{{measure_units}}{{not_a_caption}}|{{time_units}}|{{count_nouns}})'
  dose_follows: '[ ]?(?:%|{{dose_units}}{{not_a_caption}})'
  # Written so, these are more often a side, a title or an abbreviation than a unit.
  false_unit: '(?:[LUGEM]|(?:MS|Ms|CC|MM|CM|MCL|MCI|GM)(?<=\p{Ll}.{0,30}))'
  score: '\d{1,2}(?:-\d\d?)?[+-]?/\d{1,3}'
  scores: '{{score}}(?:(?:[ ]?[-,>]{1,2}[ ]?| {{range_words}} ){{score}}){0,3}'
  row_of_values: '\d{1,7}(?:(?:[-/]|[ \t]+|[ ]?-?>[ ]?)\d{1,7}){0,8}(?![./]\d)'
  with_thousands: '(?=(?:[\d.,]+[ \t]+){0,6}\d{4})'

  # Each of these may have five digits, yet is no identifier.
  clinical_code: '{{clinical_shape}}{{code_ends}}'
  code_ends: '(?![-/._]?\w|-\n\d)'
  clinical_shape:
    any:
      - '(?!{{identifier_layout}})(?:\p{L}{1,4}\.?)?{{small_values}}(?:/\p{L}+\d?)*{{code_ends}}'       # BP120/80
      - '(?:{{times_of_day}}|{{round_range}}|{{decimal_numbers}}|{{diagnosis_code}}|{{genetic_code}}){{code_ends}}'
      - '{{amounts}}(?:{{measure_units}}|{{time_units}})(?<!\d[A-Z])(?:/\w+){0,3}'                      # 25000units
      - '(?:{{marker}}[-/]){1,8}{{marker}}'                                                             # CD117/CD34
  small_value: '\d{1,3}(?:\.\d{1,3})?(?:\p{Ll}{1,6}|\p{Lu}{1,4}(?![-/]?\d{3}))?'
  small_values: '(?:{{small_value}}(?:-\n|[-/xX])){0,8}{{small_value}}'
  amounts: '\d+(?:\.\d+)?(?:[-/xX]\d+(?:\.\d+)?){0,3}'
  marker: '(?:\p{L}{1,5}-?\d{1,3}\p{L}?|34[Bbβ][Ee]12)'
  dosing_scheme: '(?:\d*[05]-|\d-)+\d*[05]\b'                               # 100-50-100
  # Small numbers that are an identifier all the same.
  identifier_layout:
    any:
      - '(?!{{dosing_scheme}})(?=[\d-]{8})(?=[\d-]*\d{3}|\d\d-\d\d-\d\d)\d+(?:-\d+){2,}{{code_ends}}'   # 639-05-82
      - '\d{3}-\d{3}-\d{3}\p{Lu}\b'                                                                   # 639-058-210K
      - '(?!BP|HR|RR|CD)\p{Lu}{1,3}\d\d[-/.]\d{3}\b'                                                    # S21-447
  times_of_day: '(?:[0-2]\d[0-5][05][-/]){1,5}[0-2]\d[0-5][05]\p{L}{0,3}'
  round_range: '\d+0(?:[-/]\d+[05]0){1,5}|\d{1,2}[-/]\d+00|\d{3}0[-/]\d{1,2}'
  decimal_numbers: '(?:0\.\d+|\d{1,4}\.\d{1,5})(?:[-/]\d+(?:\.\d+)?){0,8}|(?:\d\d?\.){1,5}\d\d?'
  icd_code: '[A-Z]\d\d\.\d\w{0,3}'                                          # a country may narrow this
  diagnosis_code:
    any:
      - '{{icd_code}}(?:[-/][A-Z]?\d\d\.\d\w{0,4}){0,4}'
      - 'M-?[89]\d{3}/\d|M[89]\d{3}[0-36]|[TM]-\d{5}'                       # morphology and topography
      - '[1589]-\d\d\w\.\w\w?'                                              # a procedure in OPS
      - '[Gg]\d\d?[Pp]\d[\w-]*|[ycpr]{0,3}T\d\w?N\w+'                       # parity and TNM
  genetic_code:
    any:
      - '[A-Z]\d{3,4}[A-Z](?:fs)?|G20210A'                                  # V600E
      - '[cgmp]\.[\w.+-]+|\d+(?:_\d+)?(?:del|ins|dup)\w*'                   # c.5266dupC
      - '(?:\d\d?|[XY])?[pq]\d\d?(?:[pq.-]+\d\d?){0,6}'                     # 22q11.21
      - '(?:N[MPCGR]_|ENS[GTP]|rs|chr|NCT|COS[MV]|KIAA|HLA-)[\w.-]+'

rules:
  - id: common.keep.number_with_unit
    description: Numbers before a unit are measurements.
    action: keep
    labels: [DATE, IDNUM, PHONE]
    match: '(?:\d{4,7}|\d{1,4}(?:[-/]\d{1,6}){1,3})[ ]?(?:%|(?:/[ ]?)?{{measure_units}}{{not_a_caption}})'
    veto: {followed_by: '(?<=[ ]{{false_unit}})(?!/)'}
    examples: ['[[2000 ml]]', '[[5/20 mg]]', '[[123456/ul]]', '[[1974 U]]/l']
    counter_examples: ['2000']

  - id: common.keep.score_after_name
    description: So many out of so many, after the name of a score.
    action: keep
    labels: [DATE]
    match: '{{score_names}}(?:[.:,=]? {{score_fillers}}){0,4}[ .]{0,24}[:=(~-]? ?(?P<phi>{{scores}})(?!/?\d)'
    examples: ['{{score_names}} [[12/30]]']
    counter_examples: ['{{score_names}} 3/4/2021']

  - id: common.keep.count_after_name
    description: One of so many, as in "day 3/14".
    action: keep
    labels: [DATE]
    match: '{{counter_names}}\.?[ ](?P<phi>{{score}})(?!/?\d)'
    examples: ['{{counter_names}} [[3/14]]']
    counter_examples: ['{{counter_names}} 3/4/2021']

  - id: common.keep.fraction_before_noun
    description: A fraction before what it counts, as in "2/14 nodes".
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
    match: '(?:1|5|10)/(?:10|20|25|35|40|50|80)'
    require: {left: ['{{substances}}', '{{brands}}']}
    examples: ['amlodipine/benazepril [[5/20]]']
    counter_examples: ['5/20']

  - id: common.keep.measurement
    description: A large number after the name of what was measured.
    action: keep
    labels: [DATE, IDNUM, MEDICALRECORD]
    match:
      - '{{measurement_names}}(?: {{score_fillers}}){0,3}[ ]?[:=~-]?'
      - '{{with_thousands}}(?P<phi>{{row_of_values}})'
    one_line: true
    examples: ['{{measurement_names}} [[1987]]']
    counter_examples: ['{{measurement_names}} 12']

  - id: common.keep.code_of_a_system
    description: A diagnosis, procedure or billing code after the name of its system.
    action: keep
    priority: 68
    labels: [IDNUM, MEDICALRECORD]
    match:
      - '{{code_systems}}(?:-?\d\d?\b)?{{number_sign}}?{{id_gap}}'
      - {pattern: '{{joined_code}}(?:,[ ]{{joined_code}}){0,8}', as: phi}
    examples: ['SNOMED [[254837009]]']
    counter_examples: ['254837009']

  - id: common.keep.edition
    description: The year of a classification or guideline.
    action: keep
    labels: [DATE]
    match: '{{editions}}\.?[ ,(-]{1,2}(?P<phi>(?:19|20)\d\d)'
    examples: ['WHO [[2016]]']
    counter_examples: ['2016']
