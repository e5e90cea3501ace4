# Ages. The span is the number alone.

lists:
  spelt_numbers: []           # ninety; give each its number under `values`
  age_captions: []            # age, aged
  age_marks: []               # what follows only an age: years old, y/o
  year_words: []              # years
  age_units: {from: year_words}   # years, months
  not_an_age_after: []        # gestational, bone
  not_of_an_age: []           # what is so many years old but no person: infarct, house

kinds:
  given_name_before_age:
    in: frequent_given_names
    case: [title, opening]
    not_in: [function_words, calendar_words, clinical_words, abbreviations, brands]
  name_before_age:
    - {in: [clear_names, unknown_word], case: [title, opening, upper, upper_line], min_length: 3}
    - {in: frequent_names, case: [title, opening], not_in: [medical_vocabulary, calendar_words, function_words]}
    - {in: frequent_given_names, also_in: clear_names, min_length: 3}

macros:
  and_a_half: '(?!)'          # a language may set this
  age_digits: '(?:1[01]\d|0?\d\d?)(?:[.,]5|;\d\d?|[ ]1/2|[ ]?½|[ ]\d\d?/12)?'
  age_in_words: '{{spelt_numbers}}(?:[- ]{{spelt_numbers}}){0,2}'
  age_number: '(?P<phi>(?P<number>{{age_digits}}|{{age_in_words}}))'
  age_in_digits: '(?P<phi>(?P<number>{{age_digits}}))'
  # Nothing after the number makes it a measurement, a date or a time.
  bare_number_ends: '(?![.,/:]\d+|[ ]?(?:%|°|{{counted_unit}}))'
  age_in_aside_ends: '(?:[ ]?{{age_units}}\.?)?(?=[,;)](?!\d)|\.(?:[ ]|$)|[ ]{{range_words}} \w+)'
  field_gap: '(?:[ ]{0,3}[(,|\t][ ]{0,3}|[ ]/[ ]|[ ]{1,6})'
  before_any_name: '(?:{{kinship}}|{{courtesy_titles}}\.?|{{clear_given_name}})'
  age_in_series_ends: '(?=[,;)](?!\d)|\.(?!\d)|$| {{range_words}} \d+|[ ]?{{year_words}})'

rules:
  - id: common.age.before_mark
    description: A number before words such as "years old".
    label: AGE
    priority: 76
    match: '(?<!\d[.,/]){{age_number}}{{and_a_half}}?[ ]?-? ?{{age_marks}}'
    veto: {followed_by: '[ ]{{not_of_an_age}}'}
    examples: ['[[45]] {{age_marks}}']
    counter_examples: ['450 {{age_marks}}']

  - id: common.age.after_caption
    label: AGE
    priority: 76
    match: '{{age_captions}}[ \t.*"]{0,12}[:=~|-]?\**[ \t]*\n?Y?{{age_number}}(?![.,/:]\d|[ ]?%)\p{L}{0,5}'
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

  - id: common.age.after_name
    description: A number in brackets or between commas after a name or a relative.
    label: AGE
    priority: 47
    match: '(?:(?<!\b\p{Ll}{1,3})\(|, ?){{age_number}}{{age_in_aside_ends}}'
    require: {preceded_by: '(?:{{name_before_age}}(?:[ ]\p{Lu}\.)?|{{kinship}}(?:[ ]{{unknown_word}}|[ ]{{names}})?|{{before_any_name}}[ ]{{capitalised_word}})[ ]?'}
    veto: {is: '\W+(?i:one)'}
    examples: ['Jessica Okonkwo, [[45]], came', 'Jessica ([[45]])']
    counter_examples: ['Aspirin (45)']

  - id: common.age.after_given_name
    description: A number that ends a line or a phrase, straight after a name.
    label: AGE
    priority: 46
    match: '(?<=\p{L}[ ])(?P<number>[1-9]\d|10\d)(?=[,)](?![ ]?\d)|$)'
    require: {preceded_by: '{{given_name_before_age}}(?:[ ]{{capitalised_word}}){0,2}[ ]'}
    veto: {left: ['{{medical_vocabulary}}', '{{standalone_eponyms}}', '{{calendar_words}}', '{{frequent_words}}']}
    examples: ['Jessica Okonkwo [[91]]']
    counter_examples: ['Aspirin 81']

  - id: common.age.after_relative_name
    description: A number straight after a relative and a name.
    label: AGE
    priority: 46
    match: '{{kinship}}[ ]{{frequent_given_names}}(?<!{{function_words}})[ ]{{age_in_digits}}{{bare_number_ends}}'
    veto: {followed_by: '[-+x]|[ ](?:{{month_names}}|\d+)'}
    examples: ['{{kinship}} Jessica [[12]] visits']
    counter_examples: ['{{kinship}} Jessica 12 kg']

  - id: common.age.before_birth_caption
    label: AGE
    priority: 61
    match: '{{number_starts}}{{age_in_digits}}[ ]?(?:{{age_units}}\.?|[mfMF])?[ \t,(]{1,4}(?:{{birth_captions}}|{{medical_record_captions}})'
    require: {contains: '{{age_units}}', is: '\d+[ ]?[mfMF]\b.*', preceded_by: '(?:{{names}}|{{unknown_word}})[ ](?<!{{known_words}}[ ])'}
    examples: ['[[94]] F {{birth_captions}} 3/4/1930']
    counter_examples: ['94 F']

  - id: common.age.beside_sex
    description: A number and a sex, as in a header.
    label: AGE
    priority: 61
    match:
      any:
        - '{{sex_words}}(?:[ ]?[,/(|][ ]?|[ \t]+){{age_in_digits}}(?:[ ]?{{year_words}}|{{bare_number_ends}})'
        - '(?<!\d[.,/:]){{age_in_digits}}(?:[ ]?-?{{year_words}}\.?)?[ ]?[,/]?[ ]?{{sex_words}}'
        - '(?<!\w|\w\w/(?<!(?i:sex|age)/))[MF](?:[ ]?[/|][ ]?|,?[ ]{1,3}){{age_in_digits}}(?:[ ]?{{year_words}}|(?=[ ]?[)|]|[ ]{2}|\t|$|[ ]{{birth_captions}}))'
    one_line: true
    examples: ['{{sex_words}}, [[45]]', 'M/[[45]]']
    counter_examples: ['{{sex_words}}, 45 kg']

  - id: common.age.after_birth_date
    description: A number in a field of its own just after a date of birth.
    label: AGE
    priority: 61
    match: '(?<=\d\d{{field_gap}}){{age_in_digits}}(?:[ ]?{{age_units}}\.?)?(?:[ ]?[MF])?(?:[,)](?!\d)|{{field_end}})'
    require:
      - preceded_by: '(?:{{date_in_digits}}|{{date_with_month_name}}){{field_gap}}'
      - {left: '{{birth_captions}}', within: 5, preceded_by: '19\d\d{{field_gap}}'}
    examples: ['{{birth_captions}} 3/4/1951 ([[70]])']
    counter_examples: ['3/4/2021 (70)']

  - id: common.age.earlier_in_series
    description: The earlier ages in "4-, 7- and 12-year-old".
    action: grow
    labels: [AGE]
    left: '\b(?<![\d][-.,/:])(?P<another>\d\d?)(?:-,[ ]|-?,? {{range_words}} |-)'
    examples: ['[[4]]-7 {{age_marks}}']
    counter_examples: ['4; 7 {{age_marks}}']
