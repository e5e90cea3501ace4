# Time expressions that have the same shape in every language.

lists:
  ratio_names: [ANA, ANCA, RPR, VDRL]     # and whatever else is given as 1:40

rules:
  - id: common.time.duration
    description: A number and a unit of time, unless it is an age.
    label: DURATION
    glued: true
    match: '{{amount_starts}}(?<!\p{L}(?<!\b[xX])){{amount}}\b'
    veto: {followed_by: '{{is_an_age}}', preceded_by: '{{before_an_age}}|{{is_a_rate}}'}
    examples: ['[[3 {{week_words}}]] => P3W', '[[2-3 {{hour_words}}]] => PT3H', '[[1.5 {{year_unit_words}}]] => P1Y6M']
    counter_examples: ['3 mg']

  - id: common.time.clock
    description: A time of day. It lies on the day that was told of last.
    label: TIME
    priority: 72
    glued: true
    match: '(?<![\d.:/]|\p{L}(?<!\dT)){{full_clock}}'
    veto: {left: '{{ratio_names}}', within: 3}
    examples: ['[[14:30]] => 2021-03-10T14:30']
    counter_examples: ['1:160', 'ANA 1:40']

  - id: common.time.date_and_clock
    description: A date with its time of day.
    label: TIME
    priority: 90
    glued: true
    match: '{{number_stands_first}}(?:{{weekdays}}{{weekday_joint}})?{{calendar_day}}(?:{{hour_of_that_day}}|T{{clock}})'
    examples: ['[[2021-03-04 14:30]] => 2021-03-04T14:30']
    counter_examples: ['2021-03-04']

  - id: common.time.weekday_and_date
    description: A date with its weekday.
    label: DATE
    priority: 86
    match: '{{weekdays}}{{weekday_joint}}{{calendar_day}}{{number_ends}}'
    examples: ['[[{{weekdays}} 2021-03-08]] => 2021-03-08']
    counter_examples: ['2021-03-08']

  - id: common.time.weekday
    description: A weekday is the last of that name, or the next where the sentence speaks of plans.
    label: DATE
    priority: 65
    match: '{{weekday}}'
    require: {is: '{{sure_weekdays}}', left: ['{{date_cues}}', '{{period_cues}}']}
    examples: ['[[{{sure_weekdays}}]] => 2021-03-08', '{{future_cues}} [[{{sure_weekdays}}]] => 2021-03-15']
    counter_examples: ['12']

  - id: common.time.weekday_and_time
    description: A weekday with a time of day.
    label: TIME
    priority: 75
    match: '(?P<weekday>{{sure_weekdays}}){{hour_of_that_day}}'
    examples: ['[[{{sure_weekdays}} {{evening_words}}]] => 2021-03-08TEV']
    counter_examples: ['{{sure_weekdays}}']

  - id: common.time.season_and_year
    description: A season and a year.
    label: DATE
    priority: 84
    match: '{{season}} (?:{{date_joint}} )?{{date_year}}'
    examples: ['[[{{summer_words}} 2017]] => 2017-SU']
    counter_examples: ['{{summer_words}} 12']

  - id: common.time.noon
    description: Noon and midnight.
    label: TIME
    match: '(?P<noon>{{noon_words}})|(?P<midnight>{{midnight_words}})'
    examples: ['[[{{noon_words}}]] => 2021-03-10T12:00']
    counter_examples: ['12']

  - id: common.time.present
    description: A word for the present.
    label: DATE
    match: '{{present_words}}'
    value: PRESENT_REF
    examples: ['[[{{present_words}}]] => PRESENT_REF']
    counter_examples: ['12']

  - id: common.time.today
    description: Today, perhaps with a time of day, which makes it a TIME.
    priority: 74
    match:
      any:
        - '(?P<TIME>{{today_words}}{{hour_of_that_day}}|{{clock}} {{today_words}})'
        - '(?P<DATE>{{today_words}})'
    value: note
    examples: ['[[{{today_words}}]] => 2021-03-10', '[[14:30 {{today_words}}]] => 2021-03-10T14:30']
    counter_examples: ['12']

  - id: common.time.yesterday
    description: Yesterday, perhaps with a time of day.
    priority: 74
    match:
      any:
        - '(?P<TIME>{{yesterday_words}}{{hour_of_that_day}}|{{clock}} {{yesterday_words}})'
        - '(?P<DATE>{{yesterday_words}})'
    value: note - 1 day
    examples: ['[[{{yesterday_words}} {{evening_words}}]] => 2021-03-09TEV']
    counter_examples: ['12']

  - id: common.time.tomorrow
    description: Tomorrow, perhaps with a time of day.
    priority: 73
    match:
      any:
        - '(?P<TIME>{{tomorrow_words}}{{hour_of_that_day}}|{{clock}} {{tomorrow_words}})'
        - '(?P<DATE>{{tomorrow_words}})'
    value: note + 1 day
    examples: ['[[{{tomorrow_words}}]] => 2021-03-11']
    counter_examples: ['12']
