# How an English name goes on to either side.

kinds:
  # What can follow any word of a name, in each letter case.
  capitalised_name_part:
    - {case: [title, opening], in: [likely_name, everyday_names], not_in: unlikely_names}
    - {case: [title], in: names, not_in: [doubtful_names, medical_vocabulary, frequent_words]}
  upper_case_name_part:
    case: [upper, upper_line]
    in: [unexplained_name, everyday_names]
    not_in: [unlikely_names, everyday_abbreviations]
  lower_case_name_part:
    {case: [lower, lower_line], in: [unexplained_name, everyday_names], not_in: unlikely_names}
  word_after_hyphen:
    - {case: [title, opening, upper, upper_line], in: [possible_name, capitalised_surname], not_in: verbs_of_people}
    - {in: [clear_names, everyday_names, given_names_like_grammar, surnames_like_common_words]}
    - {case: [title], in: names, not_in: [name_enders, staff_roles]}
    - {in: names, not_in: [frequent_words, words_beside_names], max_length: 5}
  name_in_pair:
    - {in: [capitalised_given_name, capitalised_unexplained_name], not_in: [eponyms, listed_towns, wider_places]}
    - {in: everyday_given_names, not_in: [frequent_words, medical_vocabulary]}
  given_name_syllable:
    {case: [lower], in: names, max_length: 5, not_in: function_words}
  word_before_hyphen:
    - {in: [unexplained_name, everyday_names, capitalised_name_part, capitalised_given_name, particles]}
    - {case: [title, opening], in: names, not_in: [kinship, staff_roles, unlikely_names, name_enders], max_length: 5}
  word_before_name:
    - {in: [unexplained_name, capitalised_given_name, capitalised_name_part], not_in: other_people}
    - {case: [title, opening], in: rare_word_as_given_name, not_in: [frequent_words, other_people]}
    - {case: [title, opening], in: given_names, max_length: 2,
       not_in: [function_words, staff_titles, courtesy_titles, name_enders, greetings]}
    - {in: given_names_like_grammar, also_in: calendar_words, min_length: 4}
  word_that_closes_a_name:
    - {in: [surnames_like_common_words, given_names_like_grammar], not_in: function_words}
    - {in: given_names_like_grammar, like: '(?i)may'}
    - {case: [upper, upper_line], in: any_surname, not_in: [words_beside_names, everyday_abbreviations]}
  middle_name_in_capitals:
    {case: [upper, upper_line], in: names, not_in: [words_beside_names, frequent_words, everyday_abbreviations]}
  rare_surname_in_capitals:
    case: [upper, upper_line]
    in: names
    not_in: [words_beside_names, frequent_words, medical_vocabulary, verbs_of_people]
    like: '.{4,}(?<!ED|ING|S)'

macros:
  # These two only save time: in most places a name plainly stops.
  name_may_go_on: '(?=[-''^]\s?\p{L}|,?\s(?:\p{Ll}{1,6}[\s''-]){0,2}["(]{0,2}\p{Lu}|(?<=\y\p{Ll}+)[ ]\p{Ll})'
  name_may_go_back: '(?:(?<=\p{Lu}[\p{L}.")]*[ ''-]?(?:\p{Ll}{1,6}[ ''-]){0,2}|[-''])|(?=\p{Ll}))'
  rest_of_name: '{{name_may_go_on}}(?:{{joined_name_part}}|{{next_name_part}}{{no_caption}})'
  start_of_name: '{{previous_name_part}}{{name_may_go_back}}'

  after_lower_case: '(?<=\y\p{Ll}{1,30})'
  after_first_name: '(?<={{first_name}}|\y\p{Lu}\.?)'
  after_title_and_word:
    any:
      - '(?<={{sure_courtesy_title}}\.?[ ]{{capitalised_word}})'
      - '(?<={{staff_titles}}\.?[ ]{{given_names_like_grammar}})'
  nickname: '(?:\("\p{L}{2,20}"\)|"\p{L}{2,20}"|\(\p{Lu}\p{Ll}{1,20}\))'
  joined_name_part:
    any:
      - '-\n?{{surname_prefix}}{{word_after_hyphen}}{{no_caption}}'    # Smith-Jones
      - '-{{given_name_syllable}}(?=[ ]{{likely_name}})'               # Min-jun Park
      - '''(?![sS]\y|(?i:ll|d|ve|re)\y)\p{L}{1,12}'                    # Ka'imi
      - '\^\p{L}{1,20}'                                                # DOE^JANE
  # In turn: a further name in the same case, a surname after a given name, a last given name, a surname after a
  # title, a middle name and a surname, a surname after a nickname, "y" or a wrapped "van", and Jr.
  next_name_part:
    any:
      - '[ ]{{before_surname}}(?:{{capitalised_name_part}}|{{upper_case_name_part}})'
      - '{{after_lower_case}}[ ]{{small_initial}}?{{surname_prefix}}{{lower_case_name_part}}'
      - '{{after_first_name}}{{surname_after_given_name}}'
      - '(?<=,[ ]?\p{Lu}+)[ ](?=\p{Lu}+\y){{frequent_given_names}}(?<!{{doubtful_names}})(?={{name_end}})'
      - '{{after_title_and_word}}[ ]{{capitalised_surname}}'
      - '[ ]{{middle_name_in_capitals}}[ ]{{upper_case_name_part}}'
      - '[ ]{{nickname}}[ ]{{surname_prefix}}(?:{{likely_name}}|{{capitalised_surname}}|{{everyday_surnames}})'
      - '[ ](?:y[ ]|e[ ]|(?:{{particles}}[ ])?{{particles}}[ ]?\n{{surname_prefix}}){{a_capital}}{{listed_name}}'
      - ',?\s{{name_suffixes}}(?!\.?[ ]\p{Lu}\p{Ll})(?:\.(?=[,)]))?'
  # Grace Church (but not Grace Ward 4), grace okafor, GRACE SMALL at the end of a field, grace may sparrow
  surname_after_given_name:
    any:
      - '[ ]{{before_surname}}{{capitalised_surname}}(?:(?![ ]\d{1,2}\y(?![/.-]))|(?<!{{unlikely_names}}))'
      - '(?:{{after_lower_case}}|(?<=\p{Lu}\.?))[ ]{{before_surname}}{{plain_surname}}'
      - '(?<={{given_name}}|\y\p{Lu}\.?)[ ]{{before_surname}}{{word_that_closes_a_name}}(?={{name_end}})'
      - '(?<={{given_name}})[ ]{{rare_surname_in_capitals}}(?=[ ](?:{{any_verb}}|{{function_words}}))'
      - '[ ]{{given_names_like_grammar}}[ ](?={{surnames}})(?!{{frequent_words}}){{any_surname}}(?={{name_end}})'
  # Joined by a hyphen, apostrophe or caret; a word, perhaps with a nickname; initials; a particle.
  previous_name_part:
    any:
      - '{{word_before_hyphen}}-\n?'
      - '(?:\y[ODLNMTodl]|{{unexplained_name}}|\y\p{Lu}\p{Ll}{1,2})''(?![sS]\y)'
      - '{{any_surname}}\^'
      - '{{word_before_name}}[ ]{{before_surname}}'
      - '{{shortened_given_name}}'
      - '{{word_before_name}}[ ]{{nickname}}[ ]'
      - '{{word_before_hyphen}}-{{given_name_syllable}}[ ]'
      - '{{everyday_given_names}}[ ](?:{{initials}})?(?=\p{Lu}{2}|\p{Ll})'
      - '(?<!{{before_no_initial}})(?:\p{Lu}\.-?[ ]?){1,3}{{surname_prefix}}'
      - '(?<=^|[:(,][ ]?|\p{L}{2}/|/[ ]|[ ]-[ ]?|[ ]{2}|\y(?i:by)[ ])(?:[B-HJ-Z][ ]|{{small_initial}}(?=\p{Ll})){1,2}'
      - '(?<=\p{Ll}{2}[ ])(?!w|c)\p{Ll}\.[ ]?(?=\p{Ll})'
      - '{{a_capital}}{{particles}}[ ]'
      - '^(?=\p{Lu}+[ ]\p{Lu}+\y){{everyday_surnames}}[ ](?={{given_name}}{{name_end}})'    # STONE GRACE

  a_or_i: '[AI](?={{name_end}})'    # words, unless they end the field
  initials_with_stop: '(?:\p{Lu}\.){1,2}(?!\p{L})'
  # L and R before a word are sides of the body, and M and F before a number give the sex.
  initial_without_stop: '[B-HJ-Z](?![/&+-]|''[^s]|\w|(?<=[LR])[ ]\p{Ll}{3}|(?<=[MF]),?[ ]{0,3}\d{1,3}\y(?![/.-]))'
  given_name_in_field:
    any:
      - '{{first_name}}(?=(?:[ ]{{first_name}})?(?:[ ]{{lone_initial}})?{{name_end}})'
      - '{{lone_initial}}(?={{field_end}})'
  surname_in_field: '(?:{{any_surname}}-)?(?!{{greetings}}|{{closings}})(?:{{likely_name}}|{{listed_name}})'
  after_one_word_field: '(?<=(?:{{field_start}}|D[Rr]\.?[ ](?=\p{L}+,\p{L}))[\p{L}''-]{2,40})'

  before_one_capital: '(?=[ ]\p{Lu}\y)'
  one_word_or_two_given_names: '[^ ]{1,40}(?:[ ]{{given_name}})?'    # Maria, or Mary Ann
  name_with_comma: '[^,]{1,40},.{1,30}'    # OKAFOR, Grace
  line_break_after_given_name:
    '(?=[ ]?\n)(?<={{first_name}}|{{particles}}|\y\p{Lu}\.?|-\p{L}{2,9})[ ]?\n[ ]{0,8}(?!\n)'
  # Grace, Grace M., Grace Ann, Grace van
  name_without_surname: '[^ \n,]{1,40}(?:[ ]\p{Lu}\.?|[ ](?!{{frequent_surnames}}){{given_name}}|[ ]\p{L}\p{L})?'
  sentence_goes_on: '(?=[,.]|[ ](?:{{degrees}}|at|on))'
  aside_after_name: '(?:[ ]\([^()\n]{1,25}\)|,?[ ]\d{1,2}\y|,?[ ]{{degrees}})'    # (eldest), 12, RN
  # A comma counts only if the series goes on after the next word, or the next name has an initial.
  series_goes_on: '[ ][\p{L}-]{2,20}(?:[ ]\(\d{1,2}\))?(?:[,;)]| (?i:and) )'
  name_with_initial: '[ ](?:{{initials}}{{capitalised_surname}}|{{surname_prefix}}{{likely_name}}[ ]\p{Lu}(?:,|$))'
  next_in_series: '(?:,? ?(?i:and)\y|[ ]?[&+/;~]|,(?={{series_goes_on}}|{{name_with_initial}}))'
  and_between_names: '(?:[ ](?i:and)[ ]|[ ]&[ ]|/)'
  # After the surname of VAN DER BERG, ADA
  after_capitals: '(?<=\p{Lu}{3})(?=[ ]?,[ ]?{{given_name}}|,\p{Lu}\y)(?<!{{given_name}}[ ]\p{Lu}+)'
  several_doctors: '(?i:drs)\.?[ ][^\n.]{2,50}'
  unlisted_surname_first: '(?:{{particles}}[ ]{{uncommon_word}},[ ]?|{{uncommon_word}},)'    # SWIFTWATER,ADA

rules:
  - id: en.name.last_initial
    description: An initial that stands for the surname or the middle name, as in Maria K.
    action: grow
    priority: 45
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    right: '{{before_one_capital}}[ ](?!{{degrees}})(?:{{initials_with_stop}}|{{initial_without_stop}}|{{a_or_i}})'
    require: {is: '{{one_word_or_two_given_names}}|{{name_with_comma}}'}
    times: 1
    examples: ['seen with [[Jessica K.]] today', 'Patient: [[OKONKWO, JESSICA M]]   Bed 4']
    counter_examples: ['Jessica Okonkwo F 42']

  - id: en.name.across_comma
    description: The other half of a name that is written surname first and fills a field.
    action: grow
    priority: 42
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    right: '(?=[ ]?,)(?:{{after_one_word_field}}|{{after_capitals}})[ ]?,[ ]?(?!{{degree}}){{given_name_in_field}}'
    left:
      any:
        - '(?<={{field_start}}){{surname_in_field}}(?:[ ]{{degrees}})?[ ]?,[ ]?(?={{given_name_in_field}})(?<=,[ ]?)'
        - '^{{unlisted_surname_first}}(?=\p{Lu}{2})(?={{given_name}})'
    veto: {is: '{{name_with_comma}}|{{wider_places}}', followed_by: ',[ ]{{wider_places}}'}
    times: 1
    examples: ['To: [[Okonkwo, Jessica]]; all staff']
    counter_examples: ['Thanks, Jessica']

  - id: en.name.next_line
    description: A surname that has wrapped on to the line after its given name.
    action: grow
    priority: 40
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    right:
      - '{{line_break_after_given_name}}{{name_prefix}}'
      - any:
          - '(?:{{unexplained_name}}|{{everyday_surnames}}){{no_caption}}(?!,[ ]?{{first_name}}|{{no_person_follows}})'
          - '(?!{{frequent_words}}|{{medical_vocabulary}}){{a_capital}}{{surnames}}{{sentence_goes_on}}'
          - '{{a_capital}}{{surnames}}(?=,[ ]?{{degrees}})'
    require:
      is: '{{name_without_surname}}|.*[ ]{{particles}}'
      followed_by: '\n(?:{{likely_name}}[ ])?{{likely_name}}[ ]{{record_captions}}'
    veto: {preceded_by: '^(?:{{greetings}}[ ]{{title_before_name}})?'}
    times: 1
    examples: ["met Mr [[Barnaby\nOkonkwo]], who"]
    counter_examples: ["Mr Barnaby\nSurname: unknown"]

  - id: en.name.nickname
    description: A nickname in brackets or quotes after a name.
    action: grow
    priority: 35
    labels: [PATIENT, RELATIVE, NAME]
    right:
      any:
        - '[ ]\(?"(?P<another>{{capitalised_word}}(?:[ -]{{capitalised_word}})?|{{everyday_names}})"'
        - '[ ]\((?={{capitalised_word}}|\p{Ll})(?P<another>{{given_name}})\)'
    examples: ['Patient: Jessica Okonkwo ("[[Bluebell]]")']
    counter_examples: ['Patient: Jessica Okonkwo (Female)']

  - id: en.name.series
    description: The next name in a series such as "Ana, Tom and Lucy", which has the same role.
    action: grow
    priority: 30
    labels: [RELATIVE, DOCTOR]
    left: '(?P<another>{{likely_name}}|{{given_name}}){{and_between_names}}'
    right:
      - '{{aside_after_name}}?'
      - '{{next_in_series}}'
      - any:
          - '{{weakly_cued_name}}'
          - '(?:{{initials}}{{any_surname}}|{{everyday_surnames}})(?={{name_end}}|[ ]{{any_verb}})'
          - '(?<={{several_doctors}}){{a_capital}}{{word_surname}}'
        as: another
    veto: {followed_by: '{{and_between_names}}{{word}}(?:{{thing_follows}})'}
    examples: ['her sons Barnaby, [[Tavita]] and [[Bill]]', 'Drs Okonkwo and [[Lindqvist]]']
    counter_examples: ['Dr Okonkwo and Cardiology']

  - id: en.name.pair
    description: A rare given name that "and" joins to a name whose role is not known.
    action: grow
    priority: 29
    labels: [NAME]
    left: '(?P<another>{{name_in_pair}})[ ](?i:and)[ ]'
    right: '[ ](?i:and)[ ](?P<another>{{name_in_pair}})(?!{{thing_follows}})'
    examples: ['[[Zorvathi]] and Jessica']
    counter_examples: ['Babinski and Jessica']
