# Years and short dates in digits. They look like scores, doses and times of day, which clinical_numbers.yaml keeps.

lists:
  year_cues: []               # words that a year follows, and hardly a time of day: circa
  clock_cues: []              # words that a time of day follows: at

kinds:
  word_in_shorthand: {case: [upper_line, lower_line]}

macros:
  # A combined pill's strength follows its name: Brandname Fe 1/20.
  drug_before_strength: '(?:{{brands}}|{{substances}}|Fe)[ ](?=1/(?:20|35|50|80)\b)'
  # A country or language may set these.
  date_with_a_zero: '(?!)'
  likely_fraction: '{{common_fraction}}'
  slash_date: '(?=\d\d?/''?\d)(?:{{date_order}}|{{date_month}}/''?{{short_year}}){{slash_date_ends}}'
  bare_year: '(?:19\d\d|20[0-36-9]\d)'
  year_like_a_time:
    any:
      - '1900|1930|2030'
      - '(?<={{word_in_shorthand}}\W{1,2}|^)(?:19[0-5][05]|2000)'           # repeat gas 2000

  # Two numbers that are more often a fraction, a score or a duration than a date.
  common_fraction:
    any:
      - '(?:1/1|[12]/2|[1-3]/3|[1-4]/4|[1-5]/5|[1-6]/6|24/7)\b'
      - '\b(?:[1-9]|10)/10\b'
      - '\b(?:[1-9]|1[0-2])/(?:3[2-9]|[4-6]\d)\b'                           # 3/52
  never_a_date: '(?:1/[234]|2/[23]|3/4|24/7|\d+/(?:40|52|60))\b'
  days_of_gestation: '(?<=\b[2-4]\d[ +])[1-6]/7'                            # 33 4/7
  oxygen_after_setting: '(?<=/5|/8|/10),? (?:\p{L}+2? )?\d\d ?%'            # 12/5 40%
  in_a_range_of_scores: '\b\d-(?<!/\d-)(?=\d+/(?:10|\d)\b)'                 # 3-4/10
  slash_date_starts: '(?<!\d[.,/]|[+#<>=]|{{in_a_range_of_scores}})'
  slash_date_ends: '{{number_ends}}(?!/-|[ ]?%)'
  certain_slash_date: '\d\d?/(?:1[3-9]|2\d|3[01])\b'
  clock_time: '\d\d?:?\d\d'
  # What follows a date that opens an entry: a colon, a dash, a time, a wide gap or a capital.
  entry_after_date: '(?::|[ ]+-|[ ]+[0-2]\d:?[0-5]\d\b|[ ]{2}|\t|[ ]\p{Lu}|$)'
  before_a_date: '(?:{{date_cues}}|{{weekdays}})[.,:]? ?'
  not_a_fraction: '(?![ ]?(?:{{counted_unit}}|{{fraction_words}}))'
  closing_year: '(?:[-/](?P<phi>{{short_year}})(?![-/.]\d))'                # 2011-14
  not_an_amount: '(?<!\d[.,:]|[$€£#<>=+])'
  no_unit_or_term_follows: '(?!\p{L}{1,3}\b|-\p{Lu}\p{Ll})'    # 3/4cm, 1/2-Zorvex

rules:
  - id: common.date.month_and_year
    description: A month and a full year in digits, in either order.
    label: DATE
    priority: 66
    match:
      any:
        - '{{number_starts}}{{date_month}}(?:[ ]?/[ ]?|[.-](?=19|20[0-3])){{date_year}}'
        - '{{number_starts}}(?!200){{date_year}}[-/](?P<month>0[1-9]|1[0-2])'       # 2003-04 is two years
    veto:
      is: '1/2[01]00'
      followed_by: '[ ]?{{measure_units}}|[-/.]\d+\b(?![/.]\d)'
      preceded_by: '(?:\p{Lu}+|\d{3,})-(?<!/\d+-)'                          # SP-8-2019
    examples: ['[[6/2013]]', '[[2019-08]]']
    counter_examples: ['5/2000 mg', '13/2019']

  - id: common.date.first_month_of_range
    description: The month that opens a range such as "3-5/2021".
    label: DATE
    priority: 66
    match: '{{number_stands_first}}(?P<phi>{{date_month}})[ ]?[-+][ ]?{{month_digits}}/(?:{{year_digits}}|1[3-9]|2\d)'
    veto: {left: '{{score_names}}', within: 2}
    examples: ['[[3]]-5/2021']
    counter_examples: ['3-5/10']

  - id: common.date.start_of_range
    description: The day and month that open a range whose end has the year.
    label: DATE
    priority: 67
    match: '{{slash_date_starts}}(?P<phi>(?=\d+/){{date_order}}){{day_range_joint}}(?=\d\d?/\d\d?/\d\d)'
    veto: {left: '{{score_names}}', within: 2}
    examples: ['[[3/4]] - 3/9/2023']
    counter_examples: ['3/4 - 3/9']

  - id: common.date.short
    description: A day and month, or a month and short year, with a slash.
    label: DATE
    priority: 45
    glued: true
    match: '{{not_in_a_code}}{{slash_date_starts}}{{slash_date}}{{no_unit_or_term_follows}}'
    veto:
      is: '{{likely_fraction}}|{{days_of_gestation}}'
      followed_by: '{{oxygen_after_setting}}'
      preceded_by: '=[ ]|{{drug_before_strength}}'
      left: '{{score_names}}'
      within: 3
    examples: ['[[11/19]]']
    counter_examples: ['1/2', '7/10', '120/80']

  - id: common.date.short_in_context
    description: What might be a fraction, where a date is expected or another date follows.
    label: DATE
    priority: 46
    match: '{{slash_date_starts}}{{slash_date}}'
    require:
      preceded_by:
        any:
          - '(?:{{period_cues}}|{{dated_events}}):? \(?(?!{{never_a_date}})'
          - '{{dated_events}} (?=\(?[1-3]/[2-4](?:{{phrase_ends}}|:))\(?'     # CXR (1/2):
          - '(?:{{brands}}|{{substances}}) \((?=\d+/\d+[ ]?-)'              # a course: Zosyn (2/3-
          - '(?<![\s\S]{40}){{dated_events}} '                              # in a note's title
          - '[.:]\n+[ \t]*'                                                 # first in a paragraph
          - '^(?=\S+{{entry_after_date}})'
      followed_by:
        any:
          - '(?:[ ]?-[ ]?| {{range_words}} ){{certain_slash_date}}'
          - ' (?:@|{{clock_cues}}) ?{{clock_time}}'
    veto:
      - {left: '{{fraction_cues}}', within: 4}
      - {right: '{{fraction_cues}}', within: 2}
      - preceded_by: '/(?:5|10)\W{0,2}\p{L}{2,6} '                          # 2/5 from 4/5
        followed_by: ' {{range_words}} \d+/(?:5|10)\b'                      # from 8/10 to 3/10
    examples: ['{{period_cues}} [[3/10]]', '[[3/10]]-3/14']
    counter_examples: ['= 3/10']

  - id: common.date.short_after_cue
    description: A short date after a word such as "on", after a weekday, or with a zero as in 6/05.
    label: DATE
    priority: 62
    match: '{{slash_date_starts}}{{slash_date}}'
    require: {preceded_by: '{{before_a_date}}', is: '{{date_with_a_zero}}'}
    veto:
      is: '24/7'
      followed_by:
        any:
          - '[ ]?(?:{{counted_unit}}|{{fraction_nouns}})'
          - '(?<={{likely_fraction}})[ ]{{fraction_cues}}'
          - '{{oxygen_after_setting}}'
    examples: ['{{date_cues}} [[3/10]]']
    counter_examples: ['{{date_cues}} 5/10 mg']

  - id: common.date.next_in_series
    description: The further dates in "3/4, 3/5 and 3/6".
    action: grow
    labels: [DATE]
    right: '(?<=\d/\d\d?)(?:{{series_joint}}|[ \t]{2,12})(?P<another>{{slash_date}}){{not_a_fraction}}'
    examples: ['11/19, [[3/10]]']
    counter_examples: ['11/19, 1/2 mg']

  - id: common.date.short_with_hyphen
    description: A day and month with a hyphen after a word such as "on", where nothing is counted.
    label: DATE
    priority: 46
    match: '(?=\d\d?-\d){{date_order}}(?={{phrase_ends}}|:| {{function_words}}| {{dated_events}})'
    require:
      preceded_by:
        any:
          - '{{date_cues}}:? '
          - '(?:{{period_cues}}|{{dated_events}}) (?=1[0-2]-\d\b)'          # 12-4 is no range
    veto: {is: '1-2|2-3|3-4|2-4|4-5|4-6'}
    examples: ['{{date_cues}} [[11-12]].']
    counter_examples: ['{{date_cues}} 2-3 L']

  - id: common.date.year
    description: A year by itself, unless it may be a time of day.
    label: DATE
    priority: 44
    match: '{{not_an_amount}}(?P<phi>(?P<year>{{bare_year}})){{closing_year}}?(?![.,:]\d|-\d{5})'
    veto:
      is: '{{year_like_a_time}}'
      preceded_by:
        any:
          - '(?:@|{{clock_cues}}) ?(?!19[6-9])'                             # at 2015
          - '\b(?!19)[01]\d[0-5]0[ ]?-[ ]?'                                 # 0800-2015
          - '\d+/\d+/\d+[ ]'                                                # 3/4/21 2015
          - '\b1/|\p{Lu}+-'                                                 # 1/2000, SP-2015
      followed_by:
        any:
          - '[ ]?-[ ]?(?:0\d|2[1-3])[0-5]\d\b'                              # 2015-0700
          - '[ ]?{{time_units}}(?<=\b\p{Ll}{1,3}|HRS?)'                     # 2015 hrs
    examples: ['[[1998]]', '[[2011]]-[[2014]]', '[[2011]]-[[14]]']
    counter_examples: ['{{clock_cues}} 1930', '1900-0700', '1:2000']

  - id: common.date.year_after_cue
    description: A year, also one far from the present, after a word such as "in".
    label: DATE
    priority: 61
    match: '{{date_year}}{{number_ends}}'
    require: {preceded_by: '(?:{{month_cues}}|{{year_cues}}) '}
    veto: {followed_by: '[ ]?{{counted_unit}}|[-/]\d+'}
    examples: ['{{month_cues}} [[2071]]']
    counter_examples: ['{{month_cues}} 2000 ml']

  - id: common.date.short_year
    description: A year shortened with an apostrophe.
    label: DATE
    priority: 47
    match: '(?<![\w''])''{{short_year}}(?![''"]|[.,]\d)'
    examples: ['CABG [[''98]]']
    counter_examples: ['5''11"']
