# Ages. The span is the number alone.

lists:
  spelt_numbers: []           # ninety; give each its number under `values`
  age_captions: []            # age, aged
  age_marks: []               # what follows only an age: years old, y/o
  year_words: []              # years
  age_links: []               # the "of" in "a woman of 45 years"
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
  part_of_a_year: '(?:[.,]5|;\d\d?|[ ]1/2|[ ]?½|[ ]\d\d?/12)'
  age_digits: '(?:1[01]\d|0?\d\d?){{part_of_a_year}}?'
  age_in_words: '{{spelt_numbers}}(?:[- ]{{spelt_numbers}}){0,2}'
  age_number: '(?P<phi>(?P<number>{{age_digits}}|{{age_in_words}}))'
  age_in_digits: '(?P<phi>(?P<number>{{age_digits}}))'
  age_unit: '(?:[ ]?{{age_units}}\.?)'
  after_age_caption: '[ \t.*"]{0,12}[:=~|-]?\**[ \t]*\n?Y?'                 # "Age: ", "**Age:** "
  aside_starts: '(?:(?<!\b\p{Ll}{1,3})\(|, ?)'                              # but not "del(5)"
  aside_ends: '(?=[,;:)](?!\d)|(?<=,[ ]\d\d)$|\.(?:[ ]|$)|[ ][(|]|[ ]{{range_words}} \w+)'
  between_fields: '(?:[ ]{0,3}[(,|\t][ ]{0,3}|[ ]/[ ]|[ ]{1,6})'
  first_name_before_age: '(?:{{frequent_given_names}}|{{name_before_age}})(?<!{{function_words}})'
  sex_letter: '(?<!\w|\w\w/(?<!(?i:sex|age)/))[MF]'
  line_or_aside_ends: '(?=[,)](?![ ]?\d)|$)'

rules:
  - id: common.age.before_mark
    description: A number before words such as "years old".
    label: AGE
    priority: 76
    match: '{{number_starts}}{{age_number}}{{and_a_half}}?[ ]?-? ?{{age_marks}}'
    veto: {followed_by: '[ ]{{not_of_an_age}}'}
    examples: ['[[45]] {{age_marks}}']
    counter_examples: ['450 {{age_marks}}']

  - id: common.age.after_caption
    description: A number after a word such as "aged".
    label: AGE
    priority: 76
    match: '{{age_captions}}{{after_age_caption}}{{age_number}}{{number_ends}}(?![ ]?%)\p{L}{0,5}'
    veto: {left: '{{not_an_age_after}}'}
    examples: ['{{age_captions}}: [[45]]']
    counter_examples: ['{{not_an_age_after}} {{age_captions}} 38']

  - id: common.age.after_link
    description: A number and its unit after a person and "of", as in "a woman of 45 years".
    label: AGE
    priority: 76
    match: '{{age_links}} {{age_number}}{{age_unit}}'
    require: {preceded_by: '(?:{{sex_words}}|{{kinship}}|{{patient_words}}|{{courtesy_titles}}|{{name_before_age}}|,),? '}
    examples: ['{{sex_words}} {{age_links}} [[45]] {{year_words}}']
    counter_examples: ['12 {{age_links}} 45 {{year_words}}']

  - id: common.age.aside_after_name
    description: A number in brackets or between commas after a name or a relative.
    label: AGE
    priority: 47
    match: '{{aside_starts}}{{age_number}}{{age_unit}}?{{aside_ends}}'
    require:
      preceded_by:
        any:
          - '{{name_before_age}}(?:[ ]\p{Lu}\.|"\))?[ ]?'
          - '{{kinship}}(?:[ ]{{unknown_word}}|[ ]{{names}})?[ ]?'
          - '(?:{{kinship}}|{{courtesy_titles}}\.?|{{given_name_before_age}})[ ]{{capitalised_word}}[ ]?'
    veto: {is: '\W+(?i:one)'}
    examples: ['Jessica Okonkwo, [[45]], came', 'Jessica ([[45]])']
    counter_examples: ['Aspirin (45)']

  - id: common.age.after_given_name
    description: A number that ends a line or a phrase, straight after a name.
    label: AGE
    priority: 46
    match: '(?<=\p{L}[ ])(?P<number>[1-9]\d|10\d){{line_or_aside_ends}}'
    require: {preceded_by: '{{given_name_before_age}}(?:[ ]{{capitalised_word}}){0,2}[ ]'}
    veto: {left: ['{{medical_vocabulary}}', '{{standalone_eponyms}}', '{{calendar_words}}', '{{frequent_words}}']}
    examples: ['Jessica Okonkwo [[91]]']
    counter_examples: ['Aspirin 81']

  - id: common.age.after_relative_name
    description: A number straight after a relative and a name.
    label: AGE
    priority: 46
    match: '{{kinship}}:?[ ]{{first_name_before_age}}[ ]{{age_in_digits}}{{bare_number_ends}}'
    veto: {followed_by: '[-+x]|[ ](?:{{month_names}}|\d+)'}
    examples: ['{{kinship}} Jessica [[12]] visits']
    counter_examples: ['{{kinship}} Jessica 12 kg']

  - id: common.age.before_header_caption
    description: A number with a unit, a sex or a name, before the caption of a birth date or a record number.
    label: AGE
    priority: 61
    match:
      - '{{number_starts}}{{age_in_digits}}(?:{{age_unit}}|[ ]?[mfMF])?[ \t,(]{1,4}'
      - any: ['{{birth_captions}}', '{{medical_record_captions}}']
    require:
      contains: '{{age_units}}'
      is: '\d+[ ]?[mfMF]\b.*'
      preceded_by: '(?:{{clear_names}}|{{unknown_word}})[ ]'
    examples: ['[[94]] F {{birth_captions}} 3/4/1930']
    counter_examples: ['94 F']

  - id: common.age.beside_sex
    description: A number and a word for a sex, in either order.
    label: AGE
    priority: 61
    match:
      any:
        - '{{sex_words}}(?:[ ]?[,/(|][ ]?|[ \t]+){{age_in_digits}}(?:[ ]?{{year_words}}|{{bare_number_ends}})'
        - '(?<!\d[.,/:]){{age_in_digits}}(?:[ ]?-?{{year_words}}\.?)?[ ]?[,/]?[ ]?{{sex_words}}'
    examples: ['{{sex_words}}, [[45]]']
    counter_examples: ['{{sex_words}}, 45 kg']

  - id: common.age.after_sex_letter
    description: M or F and a number, as in a header.
    label: AGE
    priority: 61
    match: '{{sex_letter}}(?:[ ]?[/|][ ]?|,?[ ]{1,3}){{age_in_digits}}(?:[ ]?{{year_words}})?'
    require: {contains: '{{year_words}}', followed_by: '\)|(?<=/\d\d),|{{field_end}}|[ ]{{birth_captions}}'}
    examples: ['M/[[45]]']
    counter_examples: ['M 45 kg']

  - id: common.age.after_birth_date
    description: A number in a field of its own just after a date of birth.
    label: AGE
    priority: 61
    match: '(?<=\d\d{{between_fields}}){{age_in_digits}}{{age_unit}}?(?:[ ]?[MF])?(?:[,)](?!\d)|{{field_end}})'
    require:
      - preceded_by: '(?:{{date_in_digits}}|{{date_with_month_name}}){{between_fields}}'
      - {left: '{{birth_captions}}', within: 5, preceded_by: '19\d\d{{between_fields}}'}
    examples: ['{{birth_captions}} 3/4/1951 ([[70]])']
    counter_examples: ['3/4/2021 (70)']

  - id: common.age.next_in_series
    description: The further ages in "aged 4, 7 and 12".
    action: grow
    labels: [AGE]
    right: '{{series_joint}}(?P<another>\d\d?)(?={{phrase_ends}}| {{range_words}} \d+|[ ]?{{year_words}})'
    examples: ['{{age_captions}} 4, [[7]]']
    counter_examples: ['{{age_captions}} 4, 17 kg']

  - id: common.age.of_next_name
    description: The further ages in "Ada 12, Ben 9 and Cy 4".
    action: grow
    labels: [AGE]
    right: '(?:,|,? {{range_words}}) {{first_name_before_age}}[ ](?P<another>\d\d?){{bare_number_ends}}(?!\+\d)'
    examples: ['{{kinship}} Jessica 12, Okonkwo [[9]]']
    counter_examples: ['{{kinship}} Jessica 12, Aspirin 81']

  - id: common.age.earlier_in_series
    description: The earlier ages in "4-, 7- and 12-year-old".
    action: grow
    labels: [AGE]
    left: '\b{{number_stands_first}}(?P<another>\d\d?)(?:-,[ ]|-?,? {{range_words}} |-)'
    examples: ['[[4]]-7 {{age_marks}}']
    counter_examples: ['4; 7 {{age_marks}}']
