# The words of time. Each language fills these lists. Only `timeline` reads this folder.

# These rules for identifiers run here too, so that a date is read in one way everywhere.
borrow:
  ['*.date.*', common.keep.number_with_unit, common.keep.score_after_name, common.keep.count_after_name,
   common.keep.fraction_before_noun, common.keep.strength_of_drug, common.keep.measurement, common.keep.edition]

# Mending words serves names, and takes time.
mend_words: false

lists:
  second_words: []
  minute_words: []
  hour_words: []
  day_unit_words: []
  week_words: []
  fortnight_words: []
  month_words: []
  quarter_words: []
  year_unit_words: []
  decade_words: []
  one_words: []               # a, an
  several_counts: []           # a few, many
  count_joints: []            # the "to" of "2 to 3 days"
  morning_words: []
  afternoon_words: []
  evening_words: []
  night_words: []
  noon_words: []
  midnight_words: []
  spring_words: []
  summer_words: []
  autumn_words: []
  winter_words: []
  weekend_words: []
  sure_weekdays: []           # those that are no other word too
  present_words: []           # now
  today_words: []
  yesterday_words: []
  tomorrow_words: []
  admission_cues: []          # the date beside one is the admission
  history_cues: []            # before such a cue, they mean an earlier stay: previously
  operation_cues: []          # the date beside one is day 0 for "post-op day 2"
  future_cues: []             # after one, a weekday or a date with no year lies ahead
  shortened_words: []         # their full stop ends no sentence
  clause_breaks: [',', ';']   # an event belongs less to a time beyond one

macros:
  # A language may set these.
  count_in_words: '{{spelt_numbers}}'
  and_a_half_more: '(?:[ ]?(?:½|1/2))'
  and_more: '(?!)'            # the end of "a year and a half"
  in_the: ' '                 # of "8 in the evening"
  half_of_one: '½'
  letter_unit: '(?!)'         # the d of "5d"
  clock_mark: '(?!)'          # pm, Uhr
  clock_joint: ' '            # the "at" of "May 3 at 14:30"
  weekday_joint: '\.?,? '
  is_an_age: '(?!)'           # what follows an amount that is an age
  before_an_age: '(?!)'
  is_a_rate: '(?!)'           # what stands before "a day" in "two packs a day"

  plain_count: '(?:\d{1,3}(?:[.,]\d\d?)?|{{count_in_words}})'
  count_range: '(?:{{plain_count}}(?:[ ]?-[ ]?| {{count_joints}} ))'        # of "2-3 days", the upper end counts
  exact_count: '{{count_range}}?(?P<number>{{plain_count}})(?P<half>{{and_a_half_more}})?'
  count:
    any: ['(?P<half>{{half_of_one}})', '{{exact_count}}', '(?P<several>{{several_counts}})', '{{one_words}}']
  unit:
    any:
      - '(?P<days>{{day_unit_words}})|(?P<weeks>{{week_words}})|(?P<months>{{month_words}})'
      - '(?P<years>{{year_unit_words}})|(?P<hours>{{hour_words}})|(?P<minutes>{{minute_words}})'
      - '(?P<seconds>{{second_words}})|(?P<fortnights>{{fortnight_words}})|(?P<decades>{{decade_words}})'
  calendar_unit:
    any:
      - '(?P<days>{{day_unit_words}})|(?P<weeks>{{week_words}})|(?P<months>{{month_words}})'
      - '(?P<years>{{year_unit_words}})|(?P<fortnights>{{fortnight_words}})'
  amount_starts: '(?<!\d[.,/:]|\d-\d\d-|\d[./]\d+-)'
  amount: '(?:{{count}}(?:-| ?(?:{{further_words}} )?){{unit}}{{and_more}}?|(?=\d){{exact_count}}{{letter_unit}})'
  further_words: [more]

  time_of_day:
    any:
      - '(?P<morning>{{morning_words}})|(?P<afternoon>{{afternoon_words}})|(?P<evening>{{evening_words}})'
      - '(?P<night>{{night_words}})|(?P<noon>{{noon_words}})|(?P<midnight>{{midnight_words}})'
  season:
    any:
      - '(?P<spring>{{spring_words}})|(?P<summer>{{summer_words}})'
      - '(?P<autumn>{{autumn_words}})|(?P<winter>{{winter_words}})'
  weekday: '(?P<weekday>{{weekdays}})'
  hour_digits: '(?P<hour>2[0-4]|[01]?\d)'
  minute_digits: '(?P<minute>[0-5]\d)'
  clock_in_four_digits: '(?P<hour>2[0-3]|[01]\d){{minute_digits}}(?![-.,/:]?\d)'
  clock:
    any:
      - '{{hour_digits}}(?:[:.]{{minute_digits}})?[ ]?{{clock_mark}}'       # 2 pm, 14.30 Uhr
      - '{{hour_digits}}:{{minute_digits}}(?::[0-5]\d)?(?![:.]?\d)'         # 14:30
  full_clock: '{{clock}}(?:{{in_the}}{{time_of_day}})?'
  # What may follow a day to make it a time.
  hour_of_that_day: '(?:{{clock_joint}}{{full_clock}}| {{time_of_day}}(?:{{clock_joint}}{{clock}})?)'
  calendar_day: '(?:{{date_in_digits}}|{{date_with_month_name}}|{{short_day}})'
  short_day: '{{day_then_month_name}}|{{month_name_then_day}}|(?=\d\d?/\d){{date_order}}'
