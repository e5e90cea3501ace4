# Dates of birth.

lists:
  birth_captions: []          # DOB, born
  birth_fillers: []           # on, in, is
  sex_words: []               # male, female

macros:
  no_bare_letter: '(?<!\b\p{L}(?<!\.\p{L}|/\p{L})(?!\.))'                 # "b." needs its full stop, unlike B12
  hint_in_brackets: '(?:\([^()\n]{1,12}\):?)'                               # DOB (dd/mm/yy):
  after_birth_caption: '[ .]{0,30}[:,=)#*"|-]{0,4}[ \t]*{{hint_in_brackets}}?(?: ?{{birth_fillers}}){0,2}[.:]?[ \t]*'
  date_of_birth:
    any:
      - '{{date_in_digits}}|{{date_with_month_name}}|{{mistyped_date}}|{{packed_date}}'
      - '(?=\d{6}|\d\d?[ ]\d\d?\s){{day_and_month_unseparated}}\s?{{any_year}}'         # 030451
      - '{{date_year}}[ ]{{date_month}}[ ]{{date_day}}'                             # 1951 04 03
      - '{{named_month}}{{year_after_name}}|{{date_month}}[/.]{{date_year}}'        # 4/1951
      - '{{date_year}}(?![ ]?{{measure_units}})'
  gap_beside_birth_date: '[ \t,(|/]{1,9}'
  name_before_birth_date: '{{name_before_age}}(?:,?[ ]{{capitalised_word}}){0,2}'
  with_a_past_short_year: '(?=\d+[./]\d+[./](?:[3-9]\d|200\d)\b)'

rules:
  - id: common.birth.after_caption
    description: A date, a month or a year after a caption such as "DOB".
    label: BIRTHDATE
    priority: 91
    match: ['{{birth_captions}}{{no_bare_letter}}{{after_birth_caption}}', {pattern: '{{date_of_birth}}', as: phi}]
    remember: true
    examples: ['{{birth_captions}}: [[03/04/1951]]', '{{birth_captions}} [[1951]]']
    counter_examples: ['{{birth_captions}} 1950 g']

  - id: common.birth.after_star
    description: A star before a date marks a birth, unless it is a bullet.
    label: BIRTHDATE
    priority: 86
    match: '(?<!\*)(?!^\*[ ])\*[ ]?(?P<phi>{{date_of_birth}})'
    remember: true
    examples: ['Okonkwo, *[[3.4.1951]]']
    counter_examples: ['* 3.4.2021']

  - id: common.birth.without_caption
    description: A full date outside a sentence that lies decades back, or has a name, a sex or an age beside it.
    label: BIRTHDATE
    priority: 84
    match:
      any:
        - '{{number_starts}}(?={{date_layout}}){{day_and_month}}{{date_separator}}{{any_year}}{{number_ends}}'
        - '{{date_year}}-{{month_first}}|{{packed_date}}'
        - '{{date_day}}[-/. ]?{{named_month}}[-/. ]?{{date_year}}'
    require:
      is: '.*19\d\d|19\d\d(?:-.*|\d{4})'
      preceded_by:
        any:
          - '{{name_before_birth_date}}{{gap_beside_birth_date}}{{with_a_past_short_year}}'
          - '[ \t|]\d\d?[ ]?[yY][ \t|]{1,8}'                                # 28y
          - '[ \t|][MF](?:[ /]\d\d?)?[ \t|]{1,8}'                           # F/28
      followed_by:
        any:
          - '{{gap_beside_birth_date}}(?:[MFWmw](?![\w./-])|{{sex_words}})'
          - '{{gap_beside_birth_date}}\d\d?[ ]?(?:{{age_marks}}|{{year_words}})'
    veto: {preceded_by: '(?:{{date_cues}}|{{period_cues}}|{{dated_events}}|\b\p{Ll}+):?[ ]'}
    examples: ['Okonkwo [[03/04/1951]]', '[[03/04/2011]] F']
    counter_examples: ['03/04/2011']

  - id: common.birth.again
    description: A date of birth, wherever else it stands.
    action: repeat
    form: whole
    labels: [BIRTHDATE]
    priority: 84
    min_length: 6
    examples: ['{{birth_captions}} 03/04/2011; [[03/04/2011]]']
    counter_examples: ['03/04/2011; 03/04/2011']
