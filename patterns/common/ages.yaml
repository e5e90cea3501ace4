# Ages. The span is the number alone.

lists:
  spelt_numbers: []           # ninety; give each its number under `values`
  age_captions: []            # age, aged
  age_marks: []               # what follows only an age: years old, y/o
  year_words: []              # years
  not_an_age_after: []        # gestational, bone
  not_of_an_age: []           # what is so many years old but no person: infarct, house

kinds:
  name_before_age:
    case: [title, opening, upper, upper_line]
    in: [clear_names, unknown_word]
    min_length: 3

macros:
  age_digits: '(?:1[01]\d|\d\d?)(?:[.,]5|[ ]1/2|½)?'
  age_in_words: '{{spelt_numbers}}(?:[- ]{{spelt_numbers}}){0,2}'
  age_number: '(?P<phi>(?P<number>{{age_digits}}|{{age_in_words}}))'
  age_in_digits: '(?P<phi>(?P<number>{{age_digits}}))'
  # Nothing after the number makes it a measurement, a date or a time.
  bare_number_ends: '(?![.,/:]\d|[ ]?(?:%|°|{{counted_unit}}))'
  age_in_series_ends: '(?=[,;)](?!\d)|\.(?!\d)|$| {{range_words}} \d|[ ]?{{year_words}})'

rules:
  - id: common.age.before_mark
    description: A number before words such as "years old".
    label: AGE
    priority: 76
    match: '(?<!\d[.,/]){{age_number}}[ ]?-? ?{{age_marks}}'
    veto: {followed_by: '[ ]{{not_of_an_age}}'}
    examples: ['[[45]] {{age_marks}}']
    counter_examples: ['450 {{age_marks}}']

  - id: common.age.after_caption
    label: AGE
    priority: 76
    match: '{{age_captions}}[ \t]*[:=~-]? ?{{age_number}}(?![.,/:]\d|[ ]?%)'
    veto: {left: '{{not_an_age_after}}'}
    examples: ['{{age_captions}}: [[45]]']
    counter_examples: ['{{not_an_age_after}} {{age_captions}} 38']

  - id: common.age.next_in_series
    description: The further ages in "aged 4, 7 and 12".
    action: grow
    labels: [AGE]
    right: '(?:,[ ]|[ ]?[-&][ ]?|,? {{range_words}} )(?P<another>\d\d?){{age_in_series_ends}}'
    examples: ['{{age_captions}} 4, [[7]]']
    counter_examples: ['{{age_captions}} 4, 17 kg']

  - id: common.age.after_relative
    description: A number in brackets or between commas after a relative.
    label: AGE
    priority: 62
    match: '{{kinship}}(?:[ ]?\(|,[ ]){{age_in_digits}}(?=[ ]?{{year_words}}|[,;)](?!\d)|\.(?!\d))'
    examples: ['{{kinship}} ([[45]])']
    counter_examples: ['{{kinship}}, 45 kg']

  - id: common.age.after_name
    description: A number in brackets or between commas after a name.
    label: AGE
    priority: 47
    match: '(?:\(|,[ ]){{age_in_digits}}(?=[ ]?{{year_words}}\.?(?:[,;)]|$)|[,;)](?![ ]?\d\d?[,.)])|\.(?:[ ]|$))'
    require: {preceded_by: '{{name_before_age}}[ ]?'}
    examples: ['Jessica Okonkwo, [[45]], came', 'Jessica ([[45]])']
    counter_examples: ['Aspirin (45)']

  - id: common.age.beside_sex
    description: A number and a sex, as in a header.
    label: AGE
    priority: 61
    match:
      any:
        - '{{sex_words}}(?:[ ]?[,/(|][ ]?|[ \t]+){{age_in_digits}}(?:[ ]?{{year_words}}|{{bare_number_ends}})'
        - '{{number_starts}}{{age_in_digits}}(?:[ ]?-?{{year_words}}\.?)?[ ]?[,/]?[ ]?{{sex_words}}'
        - '(?<![\w/])[MF](?:[ ]?/[ ]?|,?[ ]{1,3}){{age_in_digits}}(?:[ ]?{{year_words}}|(?=[ ]?[)|]|[ ]{2}|\t|$))'
    one_line: true
    examples: ['{{sex_words}}, [[45]]', 'M/[[45]]']
    counter_examples: ['{{sex_words}}, 45 kg']

  - id: common.age.after_birth_date
    description: A number in brackets or with "years" just after a date.
    label: AGE
    priority: 61
    match: '(?<=[-/. ](?:19|20)?\d\d,?[ ]{0,3})(?:\(|,[ ]){{age_in_digits}}(?:[ ]?{{year_words}}\.?)?[ ]?[MF]?[,)]'
    require: {left: '{{birth_captions}}', within: 5}
    examples: ['{{birth_captions}} 3/4/1951 ([[70]])']
    counter_examples: ['3/4/2021 (70)']
