# How an English name goes on to either side, and how it is mentioned again.

lists:
  auxiliary_verbs: [is, was, has, had, will, would, can, could, should, does, did, keeps, continues, remains, needs]
  name_suffixes: [Jr, Jnr, Sr, Snr, II, III]
  # The letter after one of these is no initial.
  lettered_things:
    [vitamin, vit, hepatitis, hep, group, type, class, grade, stage, part, phase, plan, factor, protein, influenza, flu,
     strep, specimen, block, cassette, slide, jar, container, pot, section, appendix, figure, table, zone, bed, ward,
     unit, room, wing, pod, bay, building, suite, level, schedule, category, option, lead, troponin, cyclosporin, team,
     amphotericin, penicillin, polymyxin, hemoglobin, haemoglobin, immunoglobulin, medicare, calcium, side, and]

kinds:
  capitalised_given_name:
    {case: [title, opening], in: given_name}
  short_capitalised_name:
    {case: [title, opening], in: names, not_in: [kinship, staff_roles, unlikely_names, name_enders], max_length: 5}
  two_letter_given_name:
    {in: given_names, not_in: [function_words, staff_titles, courtesy_titles, name_enders], max_length: 2}
  word_after_hyphen:
    - {in: [possible_name, capitalised_surname], not_in: verbs_of_people, case: [title, opening, upper, upper_line]}
    - {in: [clear_names, everyday_names, given_names_like_grammar, surnames_like_common_words]}
    - {in: names, case: [title], not_in: [name_enders, staff_roles, kinship]}
    - {in: names, not_in: [frequent_words, words_beside_names], max_length: 5}
  word_that_is_a_name:
    - {in: [capitalised_word, everyday_names, surnames_like_common_words], not_in: name_mention}
    - {in: given_names_like_grammar, case: [upper, upper_line]}
  staff_initials:
    {like: '\p{Lu}{1,4}', not_in: [medical_vocabulary, function_words, degrees, short_degrees]}
  capital_letters:
    {like: '\p{Lu}{1,4}'}

macros:
  middle_initials: '(?:{{no_degree}}{{initials}})?'
  # The look-ahead and look-behind save time: in most places a name plainly stops.
  rest_of_name: '(?=[-''^]\s?\p{L}|,?[ ](?:\p{Ll}{1,6}[\s''-]){0,2}["(]{0,2}\p{Lu}|(?<=\y\p{Ll}+)[ ]\p{Ll}){{next_name_part}}'
  start_of_name: '{{previous_name_part}}(?:(?<=\p{Lu}[\p{L}.]*[ ''-]?(?:\p{Ll}{1,6}[ ''-]){0,2}|[-''])|(?=\p{Ll}))'
  no_age_follows: '(?!(?<=[MF]),?[ ]{0,3}\d{1,3}\y(?![/.-]))'
  any_verb: '(?:{{auxiliary_verbs}}|(?i:\p{L}{3,12}ed))'
  nickname: '(?:\("\p{L}{2,20}"\)|"\p{L}{2,20}"|\(\p{Lu}\p{Ll}{1,20}\))'
  field_start: '(?:^|[:;(|"*][ \t]{0,30}|[ ]{2}|\t|\y(?i:by)[ ])'
  given_name_in_field: '(?:{{first_name}}(?=(?:[ ]{{first_name}})?(?:[ ]\p{Lu}\y\.?)?{{name_end}})|\p{Lu}\y\.?(?={{field_end}}))'
  surname_in_field: '(?:{{any_surname}}-)?(?!{{greetings}}|{{closings}})(?:{{likely_name}}|{{listed_name}})'
  next_name_part:
    any:
      - '-\n?{{surname_prefix}}{{word_after_hyphen}}{{no_caption}}'
      - '''(?![sS]\y|(?i:ll|d|ve|re)\y)\p{L}{1,12}'
      - '\^\p{L}{1,20}'
      - '(?:-|{{after_first_name}}[ ]{{middle_initials}}){{scanned_name}}'
      - '(?<=\p{Ll})-\n\p{Ll}{2,12}'
      - '[ ]{{middle_initials}}{{surname_prefix}}{{capitalised_name_part}}{{no_caption}}'
      - '[ ]{{middle_initials}}{{surname_prefix}}{{upper_case_name_part}}{{no_caption}}'
      - '{{after_lower_case}}[ ](?:\p{Ll}\.[ ]|[b-hj-vz][ ])?{{surname_prefix}}{{lower_case_name_part}}{{no_caption}}'
      - '{{after_first_name}}[ ]{{middle_initials}}{{surname_prefix}}{{capitalised_surname}}{{no_caption}}(?![ ]\d{1,2}\y(?![/.-]))'
      - '{{after_first_name}}(?:{{after_lower_case}}|{{after_capitals}})[ ]{{middle_initials}}{{surname_prefix}}{{plain_surname}}{{no_caption}}'
      - '{{after_first_name}}[ ]{{middle_initials}}(?=\p{Lu}{2}){{any_surname}}(?={{name_end}})(?<!{{words_beside_names}})'
      - '{{after_first_name}}[ ](?:{{surnames_like_common_words}}|{{given_names_like_grammar}}(?<!an|my|so))(?={{name_end}})'
      - '[ ](?:y|e)[ ](?=\p{Lu}){{listed_name}}'
      - '(?<={{sure_courtesy_title}}\.?[ ]{{capitalised_word}})[ ](?:{{scanned_name}}|{{capitalised_surname}}){{no_caption}}'
      - '(?<={{staff_titles}}\.?[ ]{{given_names_like_grammar}})[ ]{{capitalised_surname}}{{no_caption}}'
      - '{{after_first_name}}[ ]{{given_names_like_grammar}}[ ](?={{surnames}}){{any_surname}}(?={{name_end}})(?<!{{frequent_words}})'
      - '[ ]{{nickname}}[ ]{{surname_prefix}}(?:{{likely_name}}|{{capitalised_surname}}|{{everyday_surnames}}){{no_caption}}'
      - '[ ](?:{{particles}}[ ]){0,1}{{particles}}[ ]?\n{{surname_prefix}}(?=\p{Lu}){{listed_name}}'
      - ',?[ ]{{name_suffixes}}(?!\.?[ ]\p{Lu}\p{Ll})'
  previous_name_part:
    any:
      - '(?:{{unexplained_name}}|{{everyday_names}}|{{capitalised_name_part}}|{{particles}}|{{capitalised_given_name}}|{{short_capitalised_name}})-\n?'
      - '(?:\y[ODLNMTodl]|{{unexplained_name}}|\y\p{Lu}\p{Ll}{1,2})''(?![sS]\y)'
      - '(?:{{unexplained_name}}|{{capitalised_given_name}}|{{capitalised_name_part}})[ ]{{middle_initials}}{{surname_prefix}}'
      - '(?=\p{Lu}\p{Ll})(?:{{shortened_given_names}}\.?|{{two_letter_given_name}}|{{rare_word_as_given_name}}(?<!{{frequent_words}}))[ ]'
      - '{{any_surname}}\^'
      - '{{scanned_name}}[ ]{{middle_initials}}(?!{{given_name}}[ ])'
      - '(?:{{everyday_given_names}})[ ]{{middle_initials}}(?=\p{Lu}{2}|\p{Ll})'
      - '(?<!{{lettered_things}}[ ]|[/&+°''-]|\d+[ ]?|\p{L}+\.)(?:\p{Lu}\.-?[ ]?){1,3}{{surname_prefix}}'
      - '(?<=^|[:(/-][ ]?|[ ]{2}|\y(?i:by)[ ])(?:[B-HJ-Z][ ]|\p{Ll}\.[ ]?|[b-hj-vz][ ](?=\p{Ll})){1,2}'
      - '(?=\p{Lu}){{particles}}[ ](?<=\y\p{Lu}\p{L}{1,5}[ ])'

rules:
  - id: en.name.last_initial
    description: An initial that stands for the surname or the middle name, as in Maria K.
    action: grow
    priority: 45
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    right:
      any:
        - '(?=[ ]\p{Lu}\y){{after_first_name}}[ ]{{no_degree}}(?:\p{Lu}\.){1,2}(?!\p{L})'
        - '(?=[ ]\p{Lu}\y)[ ](?:[B-HJ-Z](?![/&+-]|''[^s]|\w|[ ]\p{Ll}{3}(?<=[LR].{4}))|[AI](?={{name_end}})){{no_age_follows}}'
    require: {is: '[^ ]{1,40}(?:[ ][^ ]{1,30}(?<={{given_name}}))?|[^,]{1,40},.{1,30}'}
    times: 1
    examples: ['seen with [[Jessica K.]] today', 'Patient: [[OKONKWO, JESSICA M]]   Bed 4']
    counter_examples: ['Jessica Okonkwo F 42']

  - id: en.name.next_line
    description: A surname that has wrapped on to the line after its given name.
    action: grow
    priority: 40
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    right:
      - '(?=[ ]?\n)(?<={{first_name}}|\y\p{Lu}\.?|-\p{L}{2,9})[ ]?\n[ ]{0,8}{{name_prefix}}(?!\n)'
      - any:
          - '(?:{{unexplained_name}}|{{everyday_surnames}}){{no_caption}}(?!,[ ]?{{first_name}}|[ ]{{name_enders}})'
          - '(?!{{frequent_words}}|{{medical_vocabulary}})(?=\p{Lu}){{surnames}}(?=[,.]|[ ]{{degrees}})'
    require:
      is: '[^ \n,]{1,40}(?:[ ]\p{Lu}\.?|[ ](?!{{frequent_surnames}}){{given_name}}|[ ]{{particles}})?'
    veto: {preceded_by: '^(?:{{greetings}}[ ]{{title_before_name}})?'}
    times: 1
    examples: ["met Mr [[Barnaby\nOkonkwo]], who"]
    counter_examples: ["Mr Barnaby\nSurname: unknown"]

  - id: en.name.across_comma
    description: The other half of a name that is written surname first and fills a field.
    action: grow
    priority: 42
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    right: '(?=,)(?<=(?:{{field_start}}|D[Rr]\.?[ ](?=\p{L}+,\p{L}))[\p{L}''-]{2,40}),[ ]?(?!{{degree}}){{given_name_in_field}}'
    left: '(?<={{field_start}}){{surname_in_field}},[ ]?(?={{given_name_in_field}})(?<=,[ ]?)'
    veto: {is: '.*,.*|{{wider_places}}', followed_by: ',[ ]{{wider_places}}'}
    times: 1
    examples: ['To: [[Okonkwo, Jessica]]; all staff']
    counter_examples: ['Thanks, Jessica']

  - id: en.name.nickname
    description: A nickname in brackets or quotes after a name.
    action: grow
    priority: 35
    labels: [PATIENT, RELATIVE]
    right:
      any:
        - '[ ]\(?"(?P<another>{{capitalised_word}}|{{everyday_names}})"'
        - '[ ]\((?P<another>{{given_name}})\)'
    examples: ['Patient: Jessica Okonkwo ("[[Bluebell]]")']
    counter_examples: ['Patient: Jessica Okonkwo (Female)']

  - id: en.name.series
    description: The next name in a series such as "Ana, Tom and Lucy", which has the same role.
    action: grow
    priority: 30
    labels: [RELATIVE, DOCTOR, NAME]
    left: '(?P<another>{{likely_name}}|{{capitalised_given_name}})(?:[ ](?i:and)[ ]|[ ]&[ ]|/)'
    right:
      - '(?:[ ]\([^()\n]{1,25}\)|,[ ]\d{1,2}\y|,?[ ]{{degrees}})?'
      - '(?:,? (?i:and)|[ ]?[&+/;]|,(?=[ ]\p{L}{2,20}(?:[ ]\(\d{1,2}\))?(?:,| (?i:and) )))'
      - any:
          - '{{name_prefix}}(?:{{likely_name}}|{{everyday_given_names}}|{{capitalised_given_name}}){{no_caption}}'
          - '(?:{{initials}}{{any_surname}}|{{everyday_surnames}})(?={{name_end}})'
        as: another
    veto: {followed_by: '(?:[ ](?i:and)[ ]|[ ]?[&/;][ ]?){{word}}(?:{{clinical_name_follows}}|{{no_person_follows}})'}
    examples: ['her sons Barnaby, [[Tavita]] and [[Bill]]', 'Drs Okonkwo and [[Lindqvist]]']
    counter_examples: ['Dr Okonkwo and Cardiology']

  - id: en.name.whole_again
    description: A whole name again, which keeps its role when a family shares the surname.
    action: repeat
    form: whole
    priority: 57
    labels: [PATIENT, RELATIVE, DOCTOR]
    min_length: 6
    require: {is: '\p{L}{1,30}\P{L}[\s\S]{1,60}'}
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
      followed_by: '(?:''[sS]\y| {{verbs_of_people}}|(?<={{given_name}}|{{given_names_like_grammar}}) {{any_verb}})'
      preceded_by: '(?:{{contact_cues}}|{{courtesy_titles}}\.?|{{staff_titles}}\.?) '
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
    description: Initials that are also an abbreviation, when they sign a line or stand alone in brackets.
    action: repeat
    form: initials
    labels: [DOCTOR]
    priority: 52
    take: name_to_remember
    find: capital_letters
    require:
      - preceded_by: '(?:^|[(\[/]|[.:-][ ]?|,[ ]?(?!{{everyday_abbreviations}})|[ ]{2}|\y(?i:by|per|with)[ ])'
      - followed_by: '(?:[)\]]|\.?[ ]*$|[ ]?[/:][ ]?\p{L}{2,3}\y|[ ]{2}|,?[ ]\d{1,2}[/.]\d+|(?<=by[ ]\p{Lu}+)[,.])'
    examples: ['Dr Colin Tran came. All embedded. ([[CT]])']
    counter_examples: ['Dr Colin Tran came. CT was normal.']
