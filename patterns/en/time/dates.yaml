# English dates and times that are worked out from another.
# `note` is the anchor, `told` the date that the text told of last, and `amount` what the words say.

macros:
  with_no_event: '(?=[.,;)]|$| (?:and|with|he|she|but|when|for)\b)'    # "two days before, she ..."
  any_clock: '(?:{{clock}}|{{clock_in_four_digits}})'
  at_what_time: '(?:{{clock_joint}}{{clock}})?'
  hours_word: '(?:[ ]?(?i:hrs?|hours|h)\b)?'                      # 1430 hrs
  not_counted: '(?![-.,/]?\d|[ ]?(?:{{counted_unit}}|%))'
  roughly: '(?:(?i:about|around|approx\.?|approximately|another) )?'
  arrival: [admission, presentation]
  surgery: [surgery, the surgery, operation, the operation]
  before_four_digits: '(?:(?i:at|@) ?|(?=0|\d{4} ?(?i:h)))'      # or they might be a year
  some_day: '(?:{{calendar_day}}|(?P<weekday>{{sure_weekdays}}))'

rules:
  - id: en.time.ago
    label: DATE
    priority: 78
    ignore_case: true
    match:
      - '{{amount_starts}}{{told_amount}}'
      - {any: [ago, 'back(?! pain)'], anchor: true}
    value: note - amount
    examples: ['[[six months ago]] => 2020-09', '[[3/52 ago]] => 2021-W07', '[[years ago]] => PAST_REF',
               '[[2 years and 3 months ago]] => 2018-12', '[[a year and a half ago]] => 2019-09', '[[2y ago]] => 2019']
    counter_examples: ['six months']

  - id: en.time.earlier
    description: Before what was told last. Before a named event, it is a duration.
    label: DATE
    priority: 78
    ignore_case: true
    match:
      - '{{amount_starts}}{{told_amount}}'
      - {any: [earlier, previously, beforehand, '(?:prior|before){{with_no_event}}'], anchor: true}
    veto: {followed_by: ' than'}
    value: told - amount
    examples: ['[[two days earlier]] => 2021-03-08']
    counter_examples: ['two days prior to admission', 'six days before surgery']

  - id: en.time.later
    label: DATE
    priority: 78
    ignore_case: true
    match:
      - '{{amount_starts}}{{told_amount}}'
      - {any: [later, 'afterwards?', thereafter, 'after{{with_no_event}}'], anchor: true}
    value: told + amount
    examples: ['Seen on 2021-03-01 and [[three days later]] => 2021-03-04']
    counter_examples: ['six days after surgery']

  - id: en.time.from_now
    description: As in "review in two weeks".
    label: DATE
    priority: 77
    ignore_case: true
    match:
      - {any: ['in', 'f/u', 'r/v', 'RTC']}
      - '{{roughly}}(?P<phi>(?:{{amount}}|{{sure_shorthand}})(?:(?:''s?)? time)?)'
    require:
      left: ['{{future_cues}}', review, see, clinic, OPD, GP, again, back]
      within: 8
      is: '.* time|(?!in).*'
    value: note + amount
    examples: ['Follow up in [[two weeks]] => 2021-W12']
    counter_examples: ['no alcohol in two years']

  - id: en.time.from_today
    label: DATE
    priority: 78
    ignore_case: true
    match:
      - '{{amount_starts}}{{exact_count}} {{unit}}'
      - {pattern: 'from (?:now|today)', anchor: true}
    value: note + amount
    examples: ['[[three days from now]] => 2021-03-13']
    counter_examples: ['three days from onset']

  - id: en.time.last
    description: Last week, last Tuesday, last fall.
    priority: 76
    ignore_case: true
    match:
      any:
        - '(?P<TIME>last (?P<weekday>{{sure_weekdays}}){{hour_of_that_day}})'
        - '(?P<DATE>{{weekday}} (?:of )?last (?P<weeks>week))'
        - '(?P<DATE>(?:last|this past) (?:{{longer_unit}}|{{named_period}}|{{named_month}}(?!,? \d)))'
    veto: {preceded_by: '(?:for|over|in|within|during) the '}
    value: note - amount
    examples: ['[[last month]] => 2021-02', '[[last Friday]] => 2021-03-05', '[[Tuesday of last week]] => 2021-03-02']
    counter_examples: ['over the last week']

  - id: en.time.next
    description: Next week, this coming Monday.
    label: DATE
    priority: 76
    ignore_case: true
    match: '(?:next|this coming) (?:{{longer_unit}}|{{named_period}}|{{named_month}}(?!,? \d))'
    veto: {preceded_by: '\bthe '}
    value: note + amount
    examples: ['[[next week]] => 2021-W11', '[[next Monday]] => 2021-03-15']
    counter_examples: ['over the next week']

  - id: en.time.this
    description: This week, this Friday, this morning, tonight.
    priority: 76
    ignore_case: true
    match:
      any:
        - '(?P<TIME>(?:(?:{{any_clock}}|{{hour_digits}}) )?this {{time_of_day}}{{at_what_time}})'
        - '(?P<TIME>(?:{{any_clock}} )?(?P<night>tonight|tonite){{at_what_time}})'
        - '(?P<DATE>(?:earlier )?this (?:{{longer_unit}}|{{named_period}}))'
    value: note
    examples: ['[[5:30 this morning]] => 2021-03-10T05:30', '[[this year]] => 2021', '[[this Friday]] => 2021-03-12']
    counter_examples: ['this one']

  - id: en.time.last_night
    label: TIME
    priority: 77
    ignore_case: true
    match:
      any:
        - '(?:{{any_clock}} )?last (?:(?P<night>{{night_words}})|(?P<evening>evening)){{at_what_time}}'
        - '(?P<night>overnight)'
    value: note - 1 day
    examples: ['[[last night]] => 2021-03-09TNI', '[[2 am last night]] => 2021-03-10T02:00']
    counter_examples: ['last dose']

  - id: en.time.day_before_yesterday
    label: DATE
    priority: 79
    ignore_case: true
    match: '{{the}}day before yesterday'
    value: note - 2 days
    examples: ['[[the day before yesterday]] => 2021-03-08']
    counter_examples: ['the day before surgery']

  - id: en.time.day_after_tomorrow
    label: DATE
    priority: 79
    ignore_case: true
    match: '{{the}}day after tomorrow'
    value: note + 2 days
    examples: ['[[the day after tomorrow]] => 2021-03-12']
    counter_examples: ['the day after surgery']

  - id: en.time.the_next
    description: The next day, the following morning.
    priority: 76
    ignore_case: true
    match:
      any:
        - '(?P<TIME>{{the}}(?:next|following) {{time_of_day}})'
        - '(?P<DATE>{{the}}(?:next|following) day|the day after{{with_no_event}})'
    value: told + 1 day
    examples: ['On 2021-03-01, and [[the following morning]] => 2021-03-02TMO']
    counter_examples: ['the next dose']

  - id: en.time.the_following
    description: The following week.
    label: DATE
    priority: 76
    ignore_case: true
    match: 'the (?:following|next) (?:{{longer_unit}}|(?P<weekday>{{sure_weekdays}}))'
    veto: {left: [for, over, within]}
    value: told + amount
    examples: ['In 2018, and [[the following year]] => 2019']
    counter_examples: ['over the next week']

  - id: en.time.the_previous
    description: The previous week, the day before.
    label: DATE
    priority: 76
    ignore_case: true
    match:
      any:
        - 'the (?:previous|preceding|prior) {{calendar_unit}}(?<!s)'
        - 'the {{calendar_unit}} (?:before|prior){{with_no_event}}'
    veto: {left: [for, over, within]}
    value: told - amount
    examples: ['[[the previous week]] => 2021-W09']
    counter_examples: ['over the previous week']

  - id: en.time.the_night_before
    label: TIME
    priority: 76
    ignore_case: true
    match: 'the (?:(?:previous|preceding|prior) {{time_of_day}}|{{time_of_day}} (?:before|prior))'
    value: told - 1 day
    examples: ['[[the night before]] => 2021-03-09TNI']
    counter_examples: ['the night shift']

  - id: en.time.the_same
    description: The same day, that evening, at that time.
    priority: 76
    ignore_case: true
    match:
      any:
        - '(?P<TIME>(?:that(?: same)?|the same) {{time_of_day}})'
        - '(?P<DATE>(?:that(?: same)?|the same) (?:day|{{longer_unit}})|(?<=at )that time)'
    value: told
    examples: ['On 2021-03-01, and [[that evening]] => 2021-03-01TEV']
    counter_examples: ['that dose']

  - id: en.time.post_op_day
    description: The operation is day 0.
    label: DATE
    priority: 80
    glued: true
    ignore_case: true
    match:
      any:
        - '(?:{{post_op}}[- ]?day|\bPOD|\bPPD(?=[ ]?#)){{day_number}}'              # POD#2
        - '{{the}}{{ordinal}} (?:{{post_op}} day|day(?= {{post_op}}))'              # the 2nd post-op day
        - '\b(?:day|D){{day_number}}(?= (?:post|after (?:the )?(?:surgery|operation)))' # day 2 after surgery
    value: operation + number days
    examples: ['Surgery on 2021-03-01. On [[post-op day 2]] and [[POD#3]] => 2021-03-03, 2021-03-04']
    counter_examples: ['post-op care']

  - id: en.time.hospital_day
    description: The admission is day 1.
    label: DATE
    priority: 79
    glued: true
    ignore_case: true
    match:
      any:
        - '\b(?:(?:hospital|ICU|admission) day|day(?: of life)?){{day_number}}{{not_counted}}'
        - '\bHD(?=[ ]?#?[ ]?\d\d?\b(?![ ]?x)){{day_number}}{{not_counted}}'         # HD 2
        - '{{the}}{{ordinal}} (?:hospital )?days?'                                  # the fifth day
    veto: {preceded_by: '(?:\b(?:a|per|every|each|all)[ ]|/|\d[- ])(?=day)'}
    value: admission + number days - 1 day
    examples: ['Admitted on 2021-03-01. On [[hospital day 3]] and [[the fifth day]] => 2021-03-03, 2021-03-05']
    counter_examples: ['twice a day 5 mg']

  - id: en.time.numbered_week
    description: The third week, counted from the admission.
    label: DATE
    priority: 79
    ignore_case: true
    match:
      any:
        - '{{the}}{{ordinal}} (?:{{post_op}} )?(?P<weeks>week)'                     # the third week
        - '(?<!\d[- ])(?P<weeks>week) (?P<number>\d\d?){{not_counted}}'             # week 3
    veto: {followed_by: ' of (?:{{month_names}}|gestation|pregnancy)', left: [a, per, every]}
    value: admission + amount - 1 week
    examples: ['Admitted on 2021-03-01. In [[the third week]] => 2021-W11']
    counter_examples: ['the third week of gestation']

  - id: en.time.day_of_admission
    priority: 77
    ignore_case: true
    match: '(?:(?P<DATE>{{the}}day of {{arrival}})|(?P<TIME>{{the}}{{time_of_day}} of {{arrival}}))'
    value: admission
    examples: ['[[the day of admission]] => 2021-03-10']
    counter_examples: ['the day of the week']

  - id: en.time.day_of_operation
    priority: 77
    ignore_case: true
    match: '(?:(?P<DATE>{{the}}day of {{surgery}})|(?P<TIME>{{the}}{{time_of_day}} of {{surgery}}))'
    value: operation
    examples: ['Surgery was on 2021-03-01. On [[the day of surgery]] => 2021-03-01']
    counter_examples: ['the day of the week']

  - id: en.time.day_of_discharge
    label: DATE
    ignore_case: true
    match: '{{the}}day of (?:discharge|transfer)'
    value: XXXX-XX-XX
    examples: ['[[the day of discharge]]']
    counter_examples: ['discharge']

  - id: en.time.this_time
    label: DATE
    ignore_case: true
    match: 'at (?P<phi>this (?:time|point|stage)|the moment|the present time)|to (?P<phi>date)(?=[.,;])'
    value: PRESENT_REF
    examples: ['at [[this time]] => PRESENT_REF']
    counter_examples: ['at rest']

  - id: en.time.the_past
    label: DATE
    ignore_case: true
    match: 'in (?P<phi>the (?:distant |remote )?past)(?! (?:{{count}}|{{unit}}|medical))'
    value: PAST_REF
    examples: ['in [[the past]]']
    counter_examples: ['in the past week']

  - id: en.time.the_future
    label: DATE
    ignore_case: true
    match: 'in (?P<phi>(?:the (?:near )?)?future)'
    value: FUTURE_REF
    examples: ['in [[the near future]]']
    counter_examples: ['future plans']

  - id: en.time.the_weekend
    description: The last weekend, summer and so on, or the next where the sentence speaks of plans.
    label: DATE
    priority: 65
    ignore_case: true
    match: '(?<=\b(?:over|on|at|since|during|in|until) )the (?:(?P<weekend>{{weekend_words}})|(?!fall){{season}})'
    examples: ['since [[the weekend]] => 2021-W09-WE']
    counter_examples: ['since the fall']

  - id: en.time.clock_in_four_digits
    description: A time such as 0340, where one is expected.
    label: TIME
    priority: 71
    match: '{{number_stands_first}}{{clock_in_four_digits}}{{hours_word}}'
    require:
      preceded_by:
        any:
          - '(?:@|\b(?i:at|time:?|due|booked))[ ]?{{roughly}}'
          - '\b(?i:by|since|until|till|from|around) (?!19|20)'              # 1930 would be a year
      is: '0(?!000).*|.*(?i:h|hrs?|hours)'
    veto: {followed_by: '[ ]?(?:{{measure_units}}|{{dose_units}}|rpm)'}
    examples: ['at [[0340]] => 2021-03-10T03:40', '[[1430 hrs]] => 2021-03-10T14:30']
    counter_examples: ['at 1000 mg', 'since 2015']

  - id: en.time.date_and_four_digits
    description: A date with a time such as 0620.
    label: TIME
    priority: 90
    match:
      - '{{number_stands_first}}{{calendar_day}} {{before_four_digits}}'
      - {pattern: '{{clock_in_four_digits}}{{hours_word}}', anchor: true}
    veto: {followed_by: '[ ]?{{dose_units}}'}
    examples: ['[[2021-03-04 at 0620]] => 2021-03-04T06:20']
    counter_examples: ['2021-03-04 at 1000 mg']

  - id: en.time.clock_then_date
    description: A time of day before its date.
    label: TIME
    priority: 90
    ignore_case: true
    match:
      any:
        - '{{number_stands_first}}(?:{{clock}}|(?<!(?:in|since) ){{clock_in_four_digits}}{{hours_word}}) on {{some_day}}'
        - 'the {{time_of_day}} of {{some_day}}'
    examples: ['[[2 pm on March 4]] => 2021-03-04T14:00', '[[the evening of March 4]] => 2021-03-04TEV']
    counter_examples: ['2 pm on arrival']
