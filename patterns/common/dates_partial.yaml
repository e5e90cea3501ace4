# Years and short dates in digits, which look like measurements, and dates of birth.

lists:
  year_cues: []               # words that a year follows, and hardly a time of day: circa
  birth_captions: []          # DOB, born
  birth_fillers: []           # on, in, is
  sex_words: []               # male, female

kinds:
  word_in_shorthand: {case: [upper_line, lower_line]}

macros:
  # Two numbers that are more often a fraction, a score or a duration than a date. A country may widen this.
  likely_fraction: '{{common_fraction}}'
  common_fraction: '(?:[12]/2|[1-3]/3|[1-4]/4|[1-5]/5|[1-6]/6|(?:[1-9]|10)/10|24/7|1/1|\b(?:[1-9]|1[0-2])/(?:3[2-9]|[4-6]\d))\b'
  bare_year: '(?:19\d\d|20[0-36-9]\d)'
  year_like_a_time: '1900|1930|2030|(?:19[0-5][05]|2000)(?<=(?:{{word_in_shorthand}}\W{1,2}|^)\d{4})'
  slash_date: '(?=\d\d?/\d)(?:{{date_order}}|{{date_month}}/{{short_year}})(?![.,/:]\d|/-|[ ]?%)'
  slash_date_starts: '(?<![\d][.,/]|[+#<>=]|\b\d-(?<!/\d-)(?=\d+/(?:10|\d)\b))'
  closing_year: '(?:[-/](?P<phi>{{short_year}})(?![-/.]\d))'
  oxygen_after_setting: '(?<=/5|/8|/10),? (?:\p{L}+2? )?\d\d ?%'
  not_a_fraction: '(?![ ]?(?:{{counted_unit}}|{{fraction_cues}}|{{fraction_nouns}}))'
  before_a_date: '(?:{{date_cues}}|{{weekdays}})[.,:]? ?'
  birth_caption_gap: '[ .]{0,30}[:,=)#*"|-]{0,4}[ \t]*(?:\([^()\n]{1,12}\):?)?(?: ?{{birth_fillers}}){0,2}[.:]?[ \t]*\n?[ \t]*'
  full_date: '(?:{{date_in_digits}}|{{date_day}}[-/. ]?{{named_month}}[-/. ]?{{date_year}}|{{packed_date}})'
  date_of_birth:
    any:
      - '{{date_in_digits}}'
      - '{{date_with_month_name}}'
      - '{{damaged_date}}'
      - '{{packed_date}}'
      - '(?=\d{6})(?:{{date_day}}{{date_month}}|{{date_month}}{{date_day}}){{any_year}}'
      - '(?P<day>\d\d?)[ ](?P<month>\d\d?)[ ]{{any_year}}'
      - '{{named_month}}{{year_after_name}}'
      - '{{date_month}}[/.]{{date_year}}'
      - '{{date_year}}(?![ ]?{{measure_units}})'

rules:
  - id: common.date.month_and_year
    description: A month and a full year in digits.
    label: DATE
    priority: 66
    match:
      any:
        - '{{number_starts}}{{date_month}}(?:[ ]?/[ ]?|[.-](?=19|20[0-3])){{date_year}}'
        - '{{date_year}}[-/](?P<month>0[1-9]|1[0-2])(?<!20[01]\d.\d\d(?<=200.{4}))'
    veto: {followed_by: '[ ]?{{measure_units}}|[-/.]\d+\b(?![/.]\d)', is: '1/2[01]00', preceded_by: '(?:\p{Lu}+|\d{3,})-(?<!/\d+-)'}
    examples: ['[[8/2019]]', '[[2019-08]]']
    counter_examples: ['5/2000 mg', '13/2019']

  - id: common.date.first_month_of_range
    description: The month that opens a range such as "3-5/2021".
    label: DATE
    priority: 66
    match: '(?<![\d][-.,/:])(?P<phi>{{date_month}})[ ]?[-+][ ]?{{month_digits}}/(?:{{year_digits}}|1[3-9]|2\d)'
    veto: {left: '{{score_names}}', within: 2}
    examples: ['[[3]]-5/2021']
    counter_examples: ['3-5/10']

  - id: common.date.short
    description: A day and month, or a month and short year, with a slash. Scores and doses are kept elsewhere.
    label: DATE
    priority: 45
    glued: true
    match: '(?<!\p{Lu}|\b\p{L}){{slash_date_starts}}{{slash_date}}(?!\p{L}{1,3}\b|-\p{Lu}\p{Ll})'
    veto:
      - {is: '{{likely_fraction}}|(?<=\b[2-4]\d[ +])[1-6]/7', followed_by: '{{oxygen_after_setting}}'}
      - {left: '{{score_names}}', within: 3, preceded_by: '=[ ]'}
    examples: ['[[11/19]]']
    counter_examples: ['1/2', '7/10', '120/80']

  - id: common.date.short_in_context
    description: What might be a fraction, where a date is expected or another date stands beside it.
    label: DATE
    priority: 46
    match: '{{slash_date_starts}}{{slash_date}}'
    require:
      preceded_by:
        any:
          - '(?:{{period_cues}}|{{dated_events}}):? \(?(?!1/[234]\b|2/[23]\b|3/4\b|24/7|\d+/(?:40|52|60))'
          - '[.:]\n+[ \t]*'
          - '^(?=\S+(?::|[ ]+-|[ ]+[0-2]\d:?[0-5]\d\b|[ ]{2}|\t|[ ]\p{Lu}|$))'
      followed_by: '(?:[ ]?-[ ]?| {{range_words}} )\d\d?/(?:1[3-9]|2\d|3[01])\b| (?:@|{{clock_cues}}) ?\d\d?:?\d\d'
    veto:
      - {left: '{{fraction_cues}}', within: 4}
      - {right: '{{fraction_cues}}', within: 2}
      - {preceded_by: '/(?:5|10)\W{0,2}\p{L}{2,6} ', followed_by: ' {{range_words}} \d+/(?:5|10)\b'}
    examples: ['{{period_cues}} [[3/10]]', '[[3/10]]-3/14']
    counter_examples: ['= 3/10']

  - id: common.date.short_after_cue
    description: A short date after a word such as "on", or after a weekday.
    label: DATE
    priority: 62
    match: '{{slash_date_starts}}{{slash_date}}'
    require: {preceded_by: '{{before_a_date}}'}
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
    right: '(?<=\d/\d\d?)(?:[ ]?-[ ]?|,[ ]|,? {{range_words}} )(?P<another>{{slash_date}}){{not_a_fraction}}'
    examples: ['11/19, [[3/10]]']
    counter_examples: ['11/19, 1/2 mg']

  - id: common.date.short_with_hyphen
    description: A day and month with a hyphen after a word such as "on", where nothing is counted.
    label: DATE
    priority: 46
    match: '(?=\d\d?-\d){{date_order}}(?=[,;:)](?!\d)|\.(?!\d)|$| (?:{{function_words}}|{{dated_events}}))'
    require: {preceded_by: '{{date_cues}}:? |(?:{{period_cues}}|{{dated_events}}) (?=1[0-2]-\d\b)'}
    veto: {is: '1-2|2-3|3-4|2-4|4-5|4-6'}
    examples: ['{{date_cues}} [[11-12]].']
    counter_examples: ['{{date_cues}} 2-3 L']

  - id: common.date.year
    description: A year by itself, unless it may be a time of day.
    label: DATE
    priority: 44
    match: '(?<!\d[.,:]|[$€£#<>=+])(?P<phi>(?P<year>{{bare_year}})){{closing_year}}?(?![.,:]\d|-\d{5})'
    veto:
      preceded_by: '(?:@|{{clock_cues}}) ?(?!19[6-9])|\b[01]\d[0-5]0[ ]?-[ ]?(?<!19\d\d...?)|\b1[:/]|\p{Lu}+-|\d+/\d+/\d+[ ]'
      is: '{{year_like_a_time}}'
      followed_by: '[ ]?-[ ]?(?:0\d[0-5]\d|2[1-3][0-5]\d)\b|[ ]?{{time_units}}(?<=\b\p{Ll}{1,3}|HRS?)'
    examples: ['[[1998]]', '[[2011]]-[[2014]]', '[[2011]]-[[14]]']
    counter_examples: ['{{clock_cues}} 1930', '1900-0700', '1:2000']

  - id: common.date.year_after_cue
    description: A year, also one far from the present, after a word such as "since".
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

  - id: common.birth.after_caption
    label: BIRTHDATE
    priority: 91
    match: '{{birth_captions}}{{birth_caption_gap}}(?P<phi>{{date_of_birth}})'
    remember: true
    examples: ['{{birth_captions}}: [[03/04/1951]]', '{{birth_captions}} [[1951]]']
    counter_examples: ['{{birth_captions}} 1950 g']

  - id: common.birth.after_star
    description: A star before a date marks a birth.
    label: BIRTHDATE
    priority: 86
    match: '(?<!\*)\*(?<!^\*(?=[ ]))[ ]?(?P<phi>{{date_of_birth}})'
    remember: true
    examples: ['Okonkwo, *[[3.4.1951]]']
    counter_examples: ['* 3.4.2021']

  - id: common.birth.without_caption
    description: A full date that lies decades back, or has a sex or an age beside it.
    label: BIRTHDATE
    priority: 84
    match: '{{number_starts}}{{full_date}}'
    require:
      is: '19\d\d-.*'
      preceded_by:
        any:
          - '{{name_before_age}}(?:,?[ ]{{capitalised_word}}){0,2}[ \t,(|/]{1,9}(?=\d+[./]\d+[./](?:[3-9]\d|200\d)\b)'
          - '[ \t|][MF](?:[ /]\d\d?)?[ \t|]{1,8}'
      followed_by:
        any:
          - '(?<=19\d\d|\b19\d{6})'
          - '[ \t,|/(]{1,8}(?:[MFWmw](?![\w./-])|{{sex_words}}|\d\d?[ ]?(?:{{age_marks}}|{{year_words}}))'
    veto: {preceded_by: '(?:{{date_cues}}|{{period_cues}}|{{dated_events}}|\b\p{Ll}+):?[ ]'}
    examples: ['Okonkwo [[03/04/1951]]', '[[03/04/2011]] F']
    counter_examples: ['03/04/2011']

  - id: common.birth.again
    action: repeat
    form: whole
    labels: [BIRTHDATE]
    priority: 84
    min_length: 6
    examples: ['{{birth_captions}} 03/04/2011; [[03/04/2011]]']
    counter_examples: ['03/04/2011; 03/04/2011']
