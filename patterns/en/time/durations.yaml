# English durations and frequencies, with their shorthand.

macros:
  after_for: '(?<=\b(?:for|over|in|within|during) )'
  every_how_many: '(?:(?:{{count}}|(?P<number>other|alternate)|{{ordinal}})[- ]?)?'
  days_of_the_week: '{{count_range}}?{{plain_count}} (?:days|nights|hours)'     # three days a week
  per: '(?: (?:in )?(?:an?|per|each) | ?/ ?)'
  # A number before "daily" is a dose, but the 4 of "4 hourly" counts hours.
  counts_the_period: '(?=\S{1,7}[- ]?(?:hourly|hrly|monthly|weekly|yearly)|(?:second|third) daily)'

rules:
  - id: en.time.shorthand_duration
    description: As in 3/52, and after "x" or "for" also 3/7 and 6/12.
    label: DURATION
    priority: 73
    glued: true
    match: '(?<![\d/.]|\p{L}(?<!\b[xX])){{shorthand_fraction}}'
    require:
      is: '{{sure_shorthand}}'
      preceded_by: '(?:\b[xX]|×)[ ]?'
      followed_by: ' (?i:history|hx|h/o|course)\b'
    veto: {is: '24/7', left: '{{score_names}}'}
    examples: ['cough [[3/52]] => P3W', 'x[[5/7]] => P5D']
    counter_examples: ['24/7']

  - id: en.time.vague_duration
    description: As in "for years".
    label: DURATION
    priority: 68
    ignore_case: true
    match: '(?<=\b(?:for|over|within|after|lasting|lasted|lasts|x) )(?P<several>{{unit}})(?<=s)'
    examples: ['for [[years]] => PXY']
    counter_examples: ['years']

  - id: en.time.the_past_week
    description: As in "over the past week", which has no number.
    label: DURATION
    priority: 69
    ignore_case: true
    match:
      any:
        - '{{after_for}}the (?:past|last|next|previous|following|first) (?P<several>{{unit}})(?<=s)'
        - '{{after_for}}the (?:past|last|next|previous|following|first) {{unit}}'
    examples: ['over [[the past week]] => P1W', 'in [[the last months]] => PXM']
    counter_examples: ['the last dose']

  - id: en.time.every
    description: Every six hours, every other day, each night.
    label: SET
    priority: 80
    ignore_case: true
    match:
      any:
        - '(?:every|each) {{every_how_many}}(?:{{unit}}|{{any_letter_unit}}\b)'     # every 6 hours
        - '(?:every|each) (?:(?P<days>{{time_of_day}})|(?P<weeks>{{sure_weekdays}}))' # every night
        - '(?P<number>alternate) {{unit}}'
        - '(?P<days>everyday)(?! (?!{{function_words}})\p{L}+)'                     # not "everyday life"
    examples: ['[[every 4 to 6 hours]] => PT6H', '[[every other day]] => P2D', '[[every Monday]] => P1W']
    counter_examples: ['every dose']

  - id: en.time.times_a
    description: Twice a day, three days a week, 3x/week.
    label: SET
    priority: 81
    ignore_case: true
    match: '{{amount_starts}}(?:{{how_often}}|{{days_of_the_week}}){{per}}(?:{{unit}}|(?P<days>night|d\b))'
    examples: ['[[twice a day]] => P1D', '[[3x/week]] => P1W']
    counter_examples: ['twice']

  - id: en.time.per_day
    description: As in "two packs a day".
    label: SET
    priority: 69
    ignore_case: true
    match: '(?:per|(?<={{is_a_rate}})an?) {{calendar_unit}}'
    examples: ['2 packs [[a day]] => P1D', '20 mg [[per week]] => P1W']
    counter_examples: ['for a day']

  - id: en.time.daily
    description: Daily, twice weekly, 4 hourly.
    label: SET
    priority: 79
    glued: true
    ignore_case: true
    match:
      any:
        - '(?<![\w.])(?:{{how_often}}[- ])?{{period_adverb}}\b'                     # twice daily
        - '(?<![\w.]){{counts_the_period}}(?:{{exact_count}}|{{ordinal}})[- ]?{{period_adverb}}\b'
    veto: {followed_by: ' (?:living|life|activit(?:y|ies))'}
    examples: ['[[twice daily]] => P1D', '[[4 hourly]] => PT4H', '40 [[daily]] => P1D']
    counter_examples: ['activities of daily living']

  - id: en.time.q
    description: As in q6h, q4-6 hrs and q2wk.
    label: SET
    priority: 82
    glued: true
    ignore_case: true
    match:
      any:
        - '\bq\.?[ ]?(?:{{exact_count}}[- ]?)?{{unit}}'
        - '\bq\.?[ ]?{{exact_count}}[ ]?(?:{{any_letter_unit}}|{{period_adverb}})(?!\w)'
        - '\bq(?P<hours>(?P<number>4|6|8|12|24))\b(?![-./ ]?\d)'
        - '\bq(?:(?P<days>day|daily)|(?P<weeks>week|weekly|wk)|(?P<months>month|monthly|mo))\b'
    veto: {is: '(?-i:Q)4'}
    examples: ['[[q6h]] => PT6H', '[[q4-6 hrs]] => PT6H', '[[q12]] => PT12H']
    counter_examples: ['Q wave']

  - id: en.time.latin_daily
    description: Latin shorthand for once or several times a day.
    label: SET
    priority: 78
    ignore_case: true
    match:
      any:
        - 'bid|tid|qid|qds|tds|bd|qd|qhs|qam|qpm|nocte|mane'
        - '(?:[btq]\.i\.d|[tq]\.d\.s|[bqo]\.d|q\.h\.s|q\.[ap]\.m|h\.s)\b\.?'        # with full stops
        - '(?<=(?:\d|mg|mcg|g|PO|IV) )(?:od|hs)'                                    # only after a dose
        - '(?<=at )bedtime|(?<=(?:mg|units|mcg) at )night'
    value: P1D
    examples: ['[[b.i.d.]] => P1D', '20 mg [[TDS]] => P1D']
    counter_examples: ['OD 20/20']

  - id: en.time.latin_other_day
    label: SET
    ignore_case: true
    match: 'qod|q\.o\.d\b\.?'
    value: P2D
    examples: ['[[qod]] => P2D']
    counter_examples: ['qd']

  - id: en.time.weekdays_each_week
    description: As in "on Mondays" and MWF.
    label: SET
    priority: 78
    ignore_case: true
    match: '(?:mon|tues|wednes|thurs|fri|satur|sun)days|MWF|M/W/F|TTS|T/Th/Sat?|Mon/Wed/Fri|Tues?/Thu(?:rs?)?/Sat'
    value: P1W
    examples: ['dialysis [[MWF]] => P1W']
    counter_examples: ['Monday']
