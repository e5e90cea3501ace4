# Dates. Each rule names the day, month and year that it reads.

lists:
  month_names: []             # full and short; give each its number under `values`
  clear_month_names: []       # those that are no word, name or abbreviation too
  day_words: []               # first, second
  seasons: []
  weekdays: []
  holidays:                   # those with one name in every language
    [Ramadan, Eid al-Fitr, Eid al-Adha, Eid ul-Fitr, Ashura, Bayram, Diwali, Deepavali, Holi, Navratri, Pongal, Onam,
     Vaisakhi, Gurpurab, Nowruz, Newroz, Vesak, Songkran, Purim, Sukkot, Sukkos, Shavuot, Halloween]
  date_cues: []               # words that a date follows: on, dated
  period_cues: []             # words that a date, month or year follows: since, until
  month_cues: []              # words that only a month or year follows: in, early
  dated_events: []            # what is often dated with no such word: admitted, biopsy
  range_words: []             # to, until
  clock_cues: []              # words that a time of day follows: at
  series_names: [Apgar, Apgars]   # what is given as three numbers
  not_after_holiday: []       # Christmas disease, Easter Island

kinds:
  likely_month: {case: [title], in: month_names}
  clear_surname_after_month: {case: [title], in: clear_names}

macros:
  # A country sets this to day_first or month_first.
  date_order: '{{day_first}}'
  # A language may set these.
  day_ending: '\.?'                             # 3rd, 3.
  date_joint: '(?!)'                            # the "of" in "3rd of May of 2020"
  year_in_words: '(?!)'
  false_day_and_month: '(?!)'                   # "2 may help"
  false_month: '(?!)'                           # "this may help"
  later_day: '{{day_then_month_name}}(?<!may|dec)'

  range_joint: '(?:[ ]{0,2}[-/+&][ ]{0,2}| {{range_words}}\.? )'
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

  # Only these layouts make three short numbers a date.
  even_separators: '(?=\d+[ ]?//?\s?\d+//?\s?\d|\d+-\n?\d+-\n?\d|\d+\.\d+\.\n?\d|\d+\.[ ]\d+\.[ ]?\d|\d\d[ ]/[ ]\d\d[ ]/[ ]\d|\d+\\\d+\\)'
  number_starts: '(?<!\d[.,/])'
  date_starts: '(?<!\d[:/.,]?|\p{Lu}|\b\p{L})'
  number_ends: '(?![.,/:]\d)'
  date_in_digits:
    any:
      - '(?!\d+[ ]?-[ ]?\d+/){{day_and_month}}(?:{{date_separator}}|[ ](?<=\d\.\d\d[ ])){{date_year}}'
      - '{{even_separators}}{{day_and_month}}{{date_separator}}''?{{short_year}}(?![.,/]\d{1,2}\b(?![./:])|(?<=\n\d\d):)'
      - '(?=\d+-\d+-|\d+/\d+/|\d+\.[ ]?\d+\.|\d+_){{date_year}}{{date_separator}}{{month_first}}'
      - '(?=\d+\.|\d+/\w+/|\d+-\w+-){{date_day}}[-./][ ]?{{roman_month}}[-./][ ]?{{any_year}}'
      - '(?=\d\d[ ]\d\d[ ])(?:{{date_day}}[ ]{{date_month}}|{{date_month}}[ ]{{date_day}})[ ]{{date_year}}'

  written_day: '(?:{{date_day}}{{day_ending}}|(?P<day>{{day_words}}))'
  further_day: '(?:[-/]{{date_day}}{{day_ending}}(?![-/.:]?\d))'
  year_after_name:
    any:
      - '\.?(?:,? ?|[-/]| {{date_joint}} ){{date_year}}(?!\d|[ ]?{{measure_units}})'
      - '\.?,?(?: {{date_joint}})? ?''{{short_year}}'
      - '\.?,? (?P<year>{{year_in_words}})'
  short_year_after_name: '(?:[-/]|\.?[ ]?){{short_year}}(?![:.,/]\d+|-\d{4}|[ ]?{{counted_unit}})'
  day_then_month_name: '{{written_day}}(?: {{date_joint}} |[-/.]? ?){{named_month}}'
  month_name_then_day: '{{named_month}}(?: {{date_joint}} (?=\d+\p{L}|\p{L})|\.? ?|[-/]){{written_day}}(?![:.]\d+|/\d\b|[ ]?{{counted_unit}}){{further_day}}?'
  date_with_month_name:
    any:
      - '{{day_then_month_name}}(?:{{year_after_name}}|{{short_year_after_name}})'
      - '{{named_month}}[-/]{{date_day}}[-/]{{any_year}}'
      - '{{month_name_then_day}}(?:{{year_after_name}}|(?:[-/]|,[ ]){{short_year}}(?![:.]\d+|[ ]?{{counted_unit}}))'
      - '{{date_year}}[-/ ]{{named_month}}[-/ ]{{date_day}}(?![\d,])'
  packed_date: '(?P<year>(?:19|20)\d\d)(?P<month>0[1-9]|1[0-2])(?P<day>0[1-9]|[12]\d|3[01])'
  # A digit that a scanner read as a letter.
  scanned_digit: '[\dOolISB]'
  damaged_date: '(?P<day>\d\d?|\d[OolISB]|(?:O|o|l|I)\d)[-/.](?P<month>\d\d?|\d[OolISB]|(?:O|o|l|I)\d|ll|lO)[-/.]{{scanned_year}}'
  scanned_year: '(?P<year>(?:[1lI]9|2[0Oo]){{scanned_digit}}{2}|[02]\d\d(?<=\d\d[./]\d\d[./]\d+)|(?<=/\w\w?/)(?:\d{{scanned_digit}}|[OlI]\d))'

rules:
  - id: common.date.digits
    description: A day, month and year in digits.
    label: DATE
    priority: 82
    glued: true
    match: '(?<!(?<![-/.]\d)(?<![-/.]\d\d)(?<![-/.]\d{4})[./](?<=\d.)){{date_in_digits}}'
    veto:
      - followed_by: '[ ]?{{dose_units}}(?![/:])|-\d{3}\d*(?![-/.:\d])(?<=\d-\d+-\d+-\d+)'
      - followed_by: '(?<=\b\d\d?-\d\d?-\d\d)(?:-\d\d?\b(?![-:])|[ ]?{{measure_units}}(?<=\w\w|E))'
      - {left: '{{series_names}}', followed_by: '(?<=/\d\d)[ ](?:{{time_units}})(?<=\w{4})'}
      - preceded_by: '(?:{{counter_names}}[ ]|\b[dD])(?=1/\d+/\d\d\b)'
      - preceded_by: '\b\p{Lu}+\d+-(?=\d+-)|\b\p{Lu}(?=\d\d\.\d\.)'
    examples: ['[[03/04/2021]]', '[[3.4.21]]-[[17.4.21]]', '[[2021-04-03]]T10:15', '[[13. 4. 2021]]']
    counter_examples: ['1-0-1', '10/20/40 mg', '3.4.5', '120/80/60']

  - id: common.date.damaged
    description: A date in which a letter stands for a digit, or whose day or month cannot be.
    label: DATE
    priority: 64
    match: '{{number_starts}}(?!\d+-\d+/){{damaged_date}}{{number_ends}}'
    veto: {is: '\d+/\d+/\d\d\b'}
    examples: ['[[O3/l4/2O21]]', '[[34.13.2021]]']
    counter_examples: ['IO/SB/lO']

  - id: common.date.lost_separator
    description: A date that has lost one of its two separators.
    label: DATE
    priority: 58
    match:
      any:
        - '(?=\d{4}[/.])(?:{{date_day}}{{date_month}}|{{date_month}}{{date_day}})[/.]{{date_year}}(?<!(?:19|20)\d\d.\d+)'
        - '(?=\d\d?[/.]\d{6}){{day_and_month}}{{date_year}}'
    examples: ['[[0304/2021]]', '[[03.042021]]']
    counter_examples: ['2011/2012']

  - id: common.date.packed
    description: Year, month and day with nothing between them, perhaps with the time behind.
    label: DATE
    priority: 58
    match: '(?<![\w][-/])(?P<phi>{{packed_date}})(?:[0-2]\d[0-5]\d(?:[0-5]\d)?|(?=T\d))?(?![-/]\d{5})'
    glued: true
    veto: {preceded_by: '\p{L}+'}
    examples: ['[[20210403]]', '[[20210403]]1015']
    counter_examples: ['20211403']

  - id: common.date.with_month_name
    description: A day, the name of a month and a year.
    label: DATE
    priority: 83
    match: '(?<!\d[:/]){{date_with_month_name}}'
    examples: ['[[3 {{month_names}} 2021]]', '[[{{month_names}} 3, 2021]]', '[[03-{{month_names}}-21]]']
    counter_examples: ['3 2021']

  - id: common.date.day_and_month_name
    description: A day and the name of a month, in either order.
    label: DATE
    priority: 80
    glued: true
    match: '{{date_starts}}(?!{{false_day_and_month}}\b)(?:{{day_then_month_name}}|{{month_name_then_day}})\b'
    examples: ['[[3 {{month_names}}]]']
    counter_examples: ['{{month_names}} 45']

  - id: common.date.month_name_and_year
    label: DATE
    priority: 80
    match: '(?!{{false_day_and_month}}\b){{named_month}}(?:{{year_after_name}}|{{short_year_after_name}})'
    examples: ['[[{{month_names}} 2021]]', '[[{{month_names}} ''98]]']
    counter_examples: ['{{month_names}} 450']

  - id: common.date.season_and_year
    label: DATE
    priority: 65
    match: '{{seasons}} {{date_year}}(?:/{{any_year}})?'
    examples: ['[[{{seasons}} 2021]]']
    counter_examples: ['{{seasons}} 12']

  - id: common.date.month_name
    description: The name of a month by itself. It yields to a person of that name.
    label: DATE
    priority: 39
    match: '(?!{{false_month}}\b)(?P<month>{{clear_month_names}}|{{likely_month}})'
    examples: ['[[{{clear_month_names}}]]']
    counter_examples: ['12']

  - id: common.date.month_name_after_cue
    description: The name of a month that is also a word or a name, after a word such as "since".
    label: DATE
    priority: 63
    match: '(?!{{false_month}}\b){{named_month}}'
    require:
      preceded_by:
        any:
          - '(?:{{month_cues}}|{{period_cues}}|{{dated_events}})(?:-| )'
          - '{{month_names}}\.?(?:[ ]?[-/,][ ]?| {{range_words}} )'
      followed_by: '\.?(?:[ ]?[-/][ ]?| {{range_words}} ){{month_names}}'
    veto: {followed_by: '[ ]{{clear_surname_after_month}}'}
    examples: ['{{month_cues}} [[{{month_names}}]]']
    counter_examples: ['12 + {{month_names}}']

  - id: common.date.holiday
    label: DATE
    priority: 64
    match: '{{holidays}}'
    veto: {followed_by: '(?:''s)?[ -]{{not_after_holiday}}', is: '(?<=the )new year'}
    examples: ['[[{{holidays}}]]']
    counter_examples: ['12']

  - id: common.date.first_day_of_range
    description: The day that opens a range such as "3-7 May".
    label: DATE
    priority: 66
    match: '(?<![\d][-.,/:])(?P<phi>{{date_day}}{{day_ending}})(?<!\d(?=,)){{range_joint}}(?={{later_day}})'
    veto: {followed_by: '\W*\d+\.\d+[ ]?(?:%|{{measure_units}})', left: '{{month_names}}'}
    examples: ['[[3]]-7 {{month_names}}']
    counter_examples: ['3-7']
