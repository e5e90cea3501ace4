# Full dates, months and holidays. Each rule names the day, month and year that it reads.

lists:
  month_names: []             # full and short; give each its number under `values`
  clear_month_names: []       # those that are no word, name or abbreviation too
  day_words: []               # first, second
  seasons: []
  weekdays: []
  holidays:                   # these have one name in every language
    [Ramadan, Eid al-Fitr, Eid al-Adha, Eid ul-Fitr, Ashura, Bayram, Diwali, Deepavali, Holi, Navratri, Dussehra,
     Pongal, Onam, Vaisakhi, Gurpurab, Lohri, Dashain, Tihar, Nowruz, Newroz, Vesak, Songkran, Chuseok, Matariki, Purim,
     Sukkot, Sukkos, Shavuot, Halloween]
  not_after_holiday: []       # Christmas disease, Easter Island
  date_cues: []               # words that a date follows: on, dated
  period_cues: []             # words that a date, month or year follows: since, until
  month_cues: []              # words that only a month or year follows: in, early
  dated_events: []            # what is often dated with no such word: admitted, biopsy

kinds:
  capitalised_month: {case: [title], in: month_names}
  surname_after_month: {case: [title], in: clear_names}

macros:
  # A country sets this to day_first or month_first. The other order is read where this one makes no date.
  date_order: '{{day_first}}'

  # A language may set these.
  day_ending: '(?:[ ]?\.)?'                     # 3rd, 3.
  date_joint: '(?!)'                            # the "of" in "3rd of May"
  year_in_words: '(?!)'
  false_day_and_month: '(?!)'                   # "2 may help"
  false_holiday: '(?!)'                         # "in the new year"
  false_month: '(?!)'                           # "this may help"
  day_range_joint: '(?:[ ]{0,2}[-/+&][ ]{0,2}| {{range_words}} )'
  end_of_day_range: '{{day_then_month_name}}(?<!may|dec)'
  # The layouts that make three short numbers a date.
  date_layout:
    any:
      - '\d+[ ]?//?\s?\d+[ ]?//?\s?\d'          # 3/4/21
      - '\d+-\n?\d+-\n?\d'                      # 3-4-21
      - '\d+\.\d+\.\n?\d|\d+\.[ ]\d+\.[ ]?\d'   # 3.4.21 and 3. 4. 21

  day_digits: '(?:3[01]|[12]\d|0?[1-9])'
  month_digits: '(?:1[0-2]|0?[1-9])'
  year_digits: '(?:1[89]|2[01])\d\d'
  date_day: '(?P<day>{{day_digits}})'
  date_month: '(?P<month>{{month_digits}})'
  date_year: '(?P<year>{{year_digits}})'
  short_year: '(?P<year>\d\d)'
  any_year: '(?P<year>{{year_digits}}|\d\d)'
  named_month: '(?P<month>{{month_names}})'
  roman_month: '(?P<month>(?i:XI{0,2}|I[XV]|VI{0,3}|I{1,3}))'
  date_separator: '(?:[ ]?(?:[-\\]|//?|\.\.?)[ ]?\n?|[,_])'
  day_first: '{{date_day}}{{date_separator}}{{date_month}}'
  month_first: '{{date_month}}{{date_separator}}{{date_day}}'
  day_and_month: '(?:{{date_order}}|{{day_first}}|{{month_first}})'
  day_and_month_unseparated: '(?:{{date_day}}[ ]?{{date_month}}|{{date_month}}[ ]?{{date_day}})'
  packed_date: '(?P<year>(?:19|20)\d\d)(?P<month>0[1-9]|1[0-2])(?P<day>0[1-9]|[12]\d|3[01])'
  packed_time: '[0-2]\d[0-5]\d(?:[0-5]\d)?'

  not_a_range_of_months: '(?!\d+[ ]?-[ ]?\d+/)'                 # 3-5/2021
  not_a_decimal_or_hour: '(?![.,/]\d{1,2}\b(?![./:])|(?<=\n\d\d):)'
  even_separators: '(?=\d+-\w+-|\d+/\w+/|\d+\.[ ]?\w+\.|\d+_)'
  space_for_stop: '[ ](?<=\d\.\d\d[ ])'                         # 03.04 2021
  date_in_digits:
    any:
      - '{{not_a_range_of_months}}{{day_and_month}}(?:{{date_separator}}|{{space_for_stop}}){{date_year}}'
      - '(?={{date_layout}}){{day_and_month}}{{date_separator}}''?{{short_year}}{{not_a_decimal_or_hour}}'
      - '{{even_separators}}{{date_year}}{{date_separator}}{{month_first}}'               # 2021-04-03
      - '{{even_separators}}{{date_day}}[-./][ ]?{{roman_month}}[-./][ ]?{{any_year}}'    # 3.IV.21
      - '(?=\d\d[ ]\d\d[ ]){{day_and_month_unseparated}}[ ]{{date_year}}'                 # 03 04 2021
  loose_digits: '(?:\d[\dOl]?|[Ol]\d)'
  loose_year: '(?P<year>(?:[1l]9|2[0O])[\dOl]{2})'
  mistyped_date:
    any:
      - '(?P<day>{{loose_digits}})[-/.](?P<month>{{loose_digits}})[-/.]{{loose_year}}'    # 34.13.2021, O3/04/202l
      - '(?=\d{4}[/.])(?!19|20\d\d.20){{day_and_month_unseparated}}[/.]{{date_year}}'     # 0304/2021
      - '(?=\d\d?[/.]\d{6}){{day_and_month}}{{date_year}}'                                # 03/042021

  written_day: '(?:{{date_day}}{{day_ending}}|(?P<day>{{day_words}}))'
  next_day: '{{date_day}}{{day_ending}}(?![-/.:]?\d)'
  further_day:
    any:
      - '[-/]{{next_day}}'                                                                # May 3-7
      - '(?:,[ ]{{next_day}}){0,4},?[ ]{{range_words}}[ ]{{next_day}}{{day_ends_phrase}}'   # May 3, 5 and 7
  day_ends_phrase: '{{nothing_counted}}(?![ ]?%|-|[ ](?!{{function_words}})\p{L})'
  on_to_the_last_day: '(?:(?<!\d(?=,))|(?:,[ ]{{day_digits}}{{day_ending}}){1,4},?){{day_range_joint}}'    # 3, 5 and
  nothing_counted: '(?![:.]\d+|[ ]?{{counted_unit}})'
  after_month_name: '(?: {{date_joint}} (?!\d+\b)|\.?[ \t]+|\.| |[-/])?'
  year_after_name:
    any:
      - '(?:[ ]?\.)?(?:,? ?|[-/]| {{date_joint}} ){{date_year}}(?![ ]?{{measure_units}})'
      - '\.?,?(?: {{date_joint}})? ?''{{short_year}}'
      - '\.?,? (?P<year>{{year_in_words}})'
  short_year_after_name: '(?:[-/]|[ ]?\.?[ ]?){{short_year}}(?![,/]\d|-\d{4}|-\d\d?\.\d){{nothing_counted}}'
  day_then_month_name: '{{written_day}}(?: {{date_joint}} |[-/.]? ?){{named_month}}'
  month_name_then_day: '{{named_month}}{{after_month_name}}{{written_day}}(?!/\d\b){{nothing_counted}}{{further_day}}?'
  date_with_month_name:
    any:
      - '{{day_then_month_name}}(?:{{year_after_name}}|{{short_year_after_name}})'        # 3 May 2021
      - '{{named_month}}[-/]{{date_day}}[-/]{{any_year}}'                                 # May-03-21
      - '{{month_name_then_day}}(?:{{year_after_name}}|,[ ]{{short_year}}{{nothing_counted}})'
      - '{{date_year}}[-/ ]{{named_month}}[-/ ]{{date_day}}(?![\d,])'                     # 2021-May-03

  # A date may touch a word, as in "on3 May", but not a code, as in "L4/5".
  not_in_a_code: '(?<!\d[:/.,]?|\p{Lu}|\b\p{L})'
  # It may follow another date, but no other number, as in "7.31/5/12/24".
  not_in_a_series: '(?<!(?<![-/.]\d)(?<![-/.]\d\d)(?<![-/.]\d{4})[./](?<=\d.))'

rules:
  - id: common.date.digits
    description: A day, month and year in digits, unless they are doses, scores or part of a code.
    label: DATE
    priority: 82
    glued: true
    match: '{{not_in_a_series}}{{date_in_digits}}'
    veto:
      left: [Apgar, Apgars]
      followed_by:
        any:
          - '[ ]?{{dose_units}}(?![/:])'                                    # 10/20/40 mg
          - '(?<=\b\d\d?-\d\d?-\d\d)-\d{1,3}\b(?![-:/.]\d)'                 # 10-12-10-14
          - '(?<=\b\d\d?-\d\d?-\d\d)[ ]?{{measure_units}}(?<=\w\w|E)'       # 10-12-10 E
          - '(?<=/\d\d)[ ]{{time_units}}(?<=\w{4})'                         # 3/6/12 months
      preceded_by:
        any:
          - '(?:{{counter_names}}[ ]|\b[dD])(?=1/\d+/\d\d\b)'               # day 1/8/15
          - '\b\p{Lu}+\d+-(?=\d+-)'                                         # S21-3-4-12
    examples: ['[[03/04/2021]]', '[[3.4.21]]-[[17.4.21]]', '[[2021-04-03]]T10:15', '[[13. 4. 2021]]']
    counter_examples: ['1-0-1', '10/20/40 mg', '3.4.5', '120/80/60', 'Apgar 6/9/10']

  - id: common.date.mistyped
    description: A date that cannot be, has a letter for a digit, or has lost a separator.
    label: DATE
    priority: 58
    match: '{{number_stands_first}}{{not_a_range_of_months}}{{mistyped_date}}{{number_ends}}'
    examples: ['[[34.13.2021]]', '[[0304/2021]]', '[[03.042021]]']
    counter_examples: ['2011/2012']

  - id: common.date.packed
    description: Year, month and day with nothing between them, perhaps with the time behind.
    label: DATE
    priority: 58
    glued: true
    match: '(?<![\p{L}\d][-/]?)(?P<phi>{{packed_date}})(?:{{packed_time}})?(?![-/]\d{5})'
    examples: ['[[20210403]]', '[[20210403]]1015']
    counter_examples: ['20211403', 'S20210403']

  - id: common.date.with_month_name
    description: A day, the name of a month and a year.
    label: DATE
    priority: 83
    glued: true
    match: '(?<!\d[:/]?){{date_with_month_name}}'
    examples: ['[[3 {{month_names}} 2021]]', '[[{{month_names}} 3, 2021]]', '[[03-{{month_names}}-21]]']
    counter_examples: ['3 2021']

  - id: common.date.day_and_month_name
    description: A day and the name of a month, in either order.
    label: DATE
    priority: 80
    glued: true
    match: '{{not_in_a_code}}(?!{{false_day_and_month}}\b)(?:{{day_then_month_name}}|{{month_name_then_day}})\b'
    examples: ['[[3 {{month_names}}]]']
    counter_examples: ['{{month_names}} 45']

  - id: common.date.first_day_of_range
    description: The day that opens a range such as "3-7 May".
    label: DATE
    priority: 66
    match: '{{number_stands_first}}(?P<phi>{{written_day}}){{on_to_the_last_day}}(?={{end_of_day_range}})'
    veto: {left: '{{month_names}}'}
    examples: ['[[3]]-7 {{month_names}}']
    counter_examples: ['3-7']

  - id: common.date.month_name_and_year
    description: The name of a month and a year.
    label: DATE
    priority: 80
    match: '(?!{{false_day_and_month}}\b){{named_month}}(?:{{year_after_name}}|{{short_year_after_name}})'
    examples: ['[[{{month_names}} 2021]]', '[[{{month_names}} ''98]]']
    counter_examples: ['{{month_names}} 450']

  - id: common.date.month_name
    description: The name of a month by itself. It yields to a person of that name.
    label: DATE
    priority: 39
    match: '(?!{{false_month}}\b)(?P<month>{{clear_month_names}}|{{capitalised_month}})'
    examples: ['[[{{clear_month_names}}]]']
    counter_examples: ['12']

  - id: common.date.month_name_after_cue
    description: The name of a month after a word such as "since", or beside another month.
    label: DATE
    priority: 63
    match: '(?!{{false_month}}\b){{named_month}}'
    require:
      preceded_by:
        any:
          - '(?:{{month_cues}}|{{period_cues}}|{{dated_events}})(?:-| )'
          - '{{month_names}}\.?(?:{{series_joint}}|/)'
      followed_by: '\.?(?:[ ]?[-/][ ]?| {{range_words}} ){{month_names}}'
    veto: {followed_by: '[ ]{{surname_after_month}}'}
    examples: ['{{month_cues}} [[{{month_names}}]]']
    counter_examples: ['12 + {{month_names}}']

  - id: common.date.season_and_year
    description: A season and a year.
    label: DATE
    priority: 65
    match: '{{seasons}} {{date_year}}(?:/{{any_year}})?'
    examples: ['[[{{seasons}} 2021]]']
    counter_examples: ['{{seasons}} 12']

  - id: common.date.holiday
    description: A holiday or feast, perhaps with its year.
    label: DATE
    priority: 64
    match: '{{holidays}}(?:[ ]{{date_year}})?'
    veto: {followed_by: '(?:''s)?[ -]{{not_after_holiday}}', is: '{{false_holiday}}'}
    examples: ['[[{{holidays}}]]', '[[{{holidays}} 2021]]']
    counter_examples: ['12']
