# Further mentions of an English name that has been found once.

kinds:
  name_to_remember:
    - {not_in: [particles, words_beside_names]}
    - {case: [title, upper, upper_line], in: given_names_like_grammar}
  # A mention that needs no cue. Other words must stand where a person does.
  name_mention:
    - {not_in: known_words, min_length: 3}
    - {case: [opening], not_in: known_words}
    - {case: [title], not_in: [calendar_words, unlikely_names]}
    - {case: [upper], not_in: [medical_vocabulary, unlikely_names], min_length: 3}
    - {case: [upper_line], in: everyday_surnames, not_in: [frequent_words, medical_vocabulary]}
    - {case: [opening, upper_line], in: everyday_given_names, not_in: medical_vocabulary}
  word_that_is_a_name:
    - {in: [capitalised_word, everyday_names, surnames_like_common_words], not_in: name_mention}
    - {case: [upper, upper_line], in: given_names_like_grammar}
  capital_letters:
    {case: [upper, upper_line], max_length: 4, like: '\p{Lu}+'}
  staff_initials:
    {in: capital_letters, not_in: [medical_vocabulary, function_words, degrees, short_degrees]}
  signing_letters:
    - {in: capital_letters}
    - {like: '\p{Ll}{2,3}', not_in: [frequent_words, function_words, everyday_abbreviations]}

macros:
  name_of_two_words_or_more: '\p{L}{1,30}\P{L}[\s\S]{1,60}'
  # Day's, Day says, dawn toured
  acts_as_person: '(?:''[sS]\y| {{verbs_of_people}}|(?<={{given_name}}|{{given_names_like_grammar}}) {{any_verb}})'
  before_signing_initials: '(?:^|[(\[/]|[.:;-][ ]?|,[ ]?(?!{{everyday_abbreviations}})|[ ]{2}|\y(?i:by|per|with)[ ])'
  after_signing_initials:
    '(?:[)\]]|{{signed_line_end}}|[ ]?[/:][ ]?\p{L}{2,3}\y|,[ ]\d+/\d+|(?<=by[ ]\p{Lu}+|\(\p{Lu}+)[,.])'

rules:
  - id: en.name.whole_again
    description: A whole name again, which keeps its role when a family shares the surname.
    action: repeat
    form: whole
    priority: 57
    labels: [PATIENT, RELATIVE, DOCTOR]
    min_length: 6
    require: {is: '{{name_of_two_words_or_more}}'}
    examples: ['Patient: Tom Long. His wife Bella Long came. A card for [[RELATIVE|bella long]].']
    counter_examples: ['Mr Little is a little better']

  - id: en.name.word_again
    description: A name that is also a word, again, where it does what a person does.
    action: repeat
    form: words
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    take: name_to_remember
    find: word_that_is_a_name
    require:
      followed_by: '{{acts_as_person}}'
      preceded_by: '(?:{{contact_cues}}|{{courtesy_titles}}\.?|{{staff_titles}}\.?) '
    veto: {preceded_by: '{{determiners}}[ ]'}
    examples: ['wife dawn here. later spoke with [[dawn]]', 'Mr Day came. [[Day]] says he is well.']
    counter_examples: ['wife dawn here. awake until dawn']

  - id: en.name.initials_again
    description: The initials of a member of staff who is named in the document.
    action: repeat
    form: initials
    labels: [DOCTOR]
    priority: 52
    take: name_to_remember
    find: staff_initials
    examples: ['Dr Quentin Okonkwo came. Slides shown to [[QO]].']
    counter_examples: ['Dr Colin Tran came. CT was normal.']

  - id: en.name.initials_as_signature
    description: Initials that are also an abbreviation, when they sign a line, stand in brackets or do something.
    action: repeat
    form: initials
    labels: [DOCTOR]
    priority: 52
    take: name_to_remember
    find: signing_letters
    require:
      - preceded_by: '{{before_signing_initials}}'
      - followed_by: '{{after_signing_initials}}|[ ](?:{{verbs_of_people}}|{{verbs_of_staff}})'
    examples: ['Dr Colin Tran came. All embedded. ([[CT]])']
    counter_examples: ['Dr Colin Tran came. CT was normal.']
