# Growing a name over its other parts, and finding it again.

macros:
  after_given_name: '(?<={{first_name}}|{{nobility}}|{{plain_given_names}}-{{given_names}}|\y{{dotted_initial}})'
  after_titled_given_name: '(?<=\.[ ]{{plain_given_names}})(?<!{{german_surnames}})'
  noun_that_ends_a_name: '{{possible_name}}(?:-{{capitalised_word}}(?=,))?{{name_stop}}(?!:)'
  # That word may be a given name which no list holds.
  after_title_and_one_word: '(?<=\.[ ]{{word}})(?<!{{german_surnames}})'
  further_name:
    '(?:{{name_particle}}[ -]){0,2}(?:\p{Lu}'')?{{no_verb_after_initial}}{{likely_name}}{{end_of_name}}(?!:)'
  earlier_name: '(?:{{sure_name}}|{{opening_given_name}}|(?<!{{function_words}}[ ]){{name_that_is_no_place}})'
  all_given_names: '{{given_name_only}}(?:[ -]{{likely_name}}){0,2}'
  line_break_in_name: '(?:[ ]{{name_particles}})?[ ]?\n{{name_prefix}}'
  # Meyer zu Hörste, Schulte im Busch
  farm_preposition: '(?:am|im|auf der|auf dem|vor dem|zu[mr]?)[ ](?<={{farm_surnames}}[ ]\w+[ ](?:de[mr][ ])?)'
  name_in_series:
    any:
      - '(?!{{place_names}}){{name_prefix}}(?:{{listed_name}}|(?<!,[ ]){{likely_name}}){{end_of_name}}(?!:|[ ]\d{3})'
      - '(?<=\),\s)(?:{{one_name}}|{{possible_name}}(?:-{{possible_name}})?)(?=\s\()'
      - '(?={{given_names}}){{word}}(?=[ ]\((?:\d\d?\)|\*))'
      - '(?=\p{Lu}){{german_surnames}}(?=\)|,[ ]{{listed_name}})(?<=\([^()\n]{3,80})'
      - '(?<=[\d)],?[ ](?i:und)[ ]){{one_name}}(?=[ ]\(\d|,?[ ]\d)'
  # "Breiten-" and "bach" on the next line
  surname_broken_at_line_end: '\p{Lu}\p{Ll}{1,12}-\n\p{Ll}{2,12}'
  # "Reinhold P.", but not "z. B." or the next signature
  last_initial: '\p{Lu}\.(?![ ]?\p{L}\.|\p{L}|[ ]{{plausible_name}}{{column_end}})'
  # "Min-jun"
  given_name_of_two_syllables: '\p{Lu}\p{Ll}{1,5}-(?={{given_names}})\p{Ll}{2,5}(?<!{{lower_case_words}})'
  # "Hans' Mutter", but no closing quote
  genitive_apostrophe: '(?<=[sxzß])''(?=[ ]\p{L})(?<![ (]''[^''\n]{1,40}'')'
  # "Ja'far"
  rest_after_apostrophe: '''(?!s\y|sche)\p{Ll}{1,8}'
  # Not the second letter of "z.B." or "i. V."
  outside_abbreviation: '(?<![\p{L}\d.-]|\yi\.[ ])'
  # "MUSTERFRAU"
  unlisted_surname_in_capitals: '{{possible_name}}(?<=\p{Lu}{2})(?<!{{dictionary_words}})'
  # " (Chirurgie)", ", 9 J."
  note_after_name: '(?:[ ]\([^()\n]{1,50}\)|,?\s\d\d?(?:[ ]?J\.?)?(?:,(?=[ ]und))?)?'
  # "von Berg-Haus"
  one_surname: '{{name_particles}}?\p{L}{2,30}(?:(?:-|[ ]{{name_particles}})\p{L}{2,30})?'
  # "ein gelernter"
  article_and_adjective: '{{determiners}} \p{Ll}{2,20}e[mnrs]?'
  # An initial with no name after it.
  lone_initial: '\p{Lu}\.(?![ ]?\p{L})'

  # Quick looks that spare the rules most of their work.
  word_in_the_line: '(?=[ ]\p{L})'
  line_ends_soon: '(?=[\p{Ll} ]{0,9}\n)'
  after_no_title: '(?<!\y(?:Frau|Herrn?|Dr\.|med\.)[ ])'
  after_a_word: '(?<=[\p{L}.][ -]|'')'

  name_after_given_name:
    any:
      - '(?:{{nobility}}[ ])?{{name_particles}}(?:{{likely_name}}|{{rare_word}})'
      - '{{initials_before_name}}?{{noun_that_ends_a_name}}'
      - '{{no_verb_after_initial}}{{surname_after_given_name}}{{end_of_name}}'
      - '{{de_noun}}(?={{birth_after_name}})(?<!{{name_cue_words}})'
      - '{{surname_broken_at_line_end}}{{name_stop}}'
      - '{{initials_before_name}}{{further_name}}'
      - '{{second_given_name}}(?=,|{{column_end}}|[ ]{{sure_name}})'
      - '(?=\S{5}){{word_with_lost_letter}}'
      - '{{last_initial_in_small_letters}}'
  name_on_the_next_line:
    any:
      - '{{line_break_in_name}}{{likely_name}}(?=[ ][\p{Ll}(\d]|[,.)])'
      - '{{after_titled_given_name}}{{line_break_in_name}}{{wrapped_name}}'
      - '{{after_titled_given_name}}[ ]?\n(?!{{everyday_words}}){{possible_name}}{{column_end}}'
      - '[ ]?\n{{german_surnames}}-{{likely_name}}{{name_stop}}'
  noun_after_unlisted_name: '(?:{{rare_word}}|(?=\p{Lu}){{german_surnames}})'
  next_part_of_name:
    any:
      - '{{further_name}}|{{last_initial}}|{{given_name_of_two_syllables}}'
      - '{{short_name}}(?![.:-]|[ ]\d)'
      - '(?<=\p{Lu}{3}[ ]){{second_given_name}}(?=,)'                  # SURNAME Given
      - '(?:e|y|da|das)[ ](?={{frequent_surnames}}){{listed_name}}'    # Santos e Silva
      - '{{farm_preposition}}(?!{{large_towns}}|{{de_no_name}}){{rare_word}}'
  part_before_name:
    any:
      - '{{first_name}}[ ](?:{{nobility}}[ ])?{{name_particles}}?|{{nobility}}[ ]{{name_particles}}'
      - '{{name_particle}}[ ](?:de[nr][ ]|''t[ ])?'
      - '(?!{{outsider_roles}}){{earlier_name}}[ ]'
      - '^{{caseless_unknown_word}}[ ]'
      - '{{surname_that_opens_a_field}}[ ](?={{first_name}})'
  surname_that_opens_a_field:
    any:
      - '^{{common_surname}}|{{after_caption_colon}}{{listed_noun}}'
      - '{{column_start}}{{unlisted_surname_in_capitals}}'
  last_initial_in_small_letters: '(?<=\y\p{Ll}+[ ])(?![uovz])\p{Ll}\.(?![ ]?\p{L}\.|\p{L})'
  # "Dvo?ak"
  rest_after_lost_letter: '\?\p{Ll}{1,15}'

rules:
  - id: de.name.grow_hyphen
    description: The other half of a double name.
    action: grow
    priority: 60
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    right:
      any:
        - '-\n?(?:{{name_particle}}-|\p{Lu}'')?(?:{{half_of_name}}|{{possible_name}}{{name_stop}})'
        - '-\s(?!{{function_words}}|bzw)\p{Ll}{2,12}'
    left: '(?:{{half_of_name}}|{{short_half_of_name}}|{{name_particle}})-'
    examples: ['Frau [[Okonkwo-Fuchs]]']
    counter_examples: ['Frau Okonkwo - Fieber']

  - id: de.name.grow_surname
    description: After a given name or an initial, any word that could be the rest of the name.
    action: grow
    priority: 55
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    right:
      any:
        - '{{word_in_the_line}}{{after_given_name}}[ ]{{name_after_given_name}}'
        - '{{word_in_the_line}}{{after_title_and_one_word}}[ ]{{noun_after_unlisted_name}}(?=,|{{column_end}})'
        - '{{line_ends_soon}}{{after_given_name}}{{name_on_the_next_line}}'
    examples: ['Frau [[Heidrun Sandkasten]], 54', 'Herr [[Ulf von der Okonkwo]]', "Dr. [[Ulf\nOkonkwo]] kam"]
    counter_examples: ['weil Herr Okonkwo Fieber hat']

  - id: de.name.grow
    description: Further names and initials on either side.
    action: grow
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    right:
      any:
        - '{{word_in_the_line}}[ ]{{next_part_of_name}}'
        - '{{rest_after_apostrophe}}|{{genitive_apostrophe}}|{{rest_after_lost_letter}}'
        - '\^{{word}}'    # SURNAME^GIVEN
    left:
      any:
        - '{{part_before_name}}{{after_no_title}}{{after_a_word}}'
        - '{{outside_abbreviation}}{{initials_before_name}}{{name_particles}}?{{after_no_title}}'
        - '{{column_start}}v\.[ ]|\y\p{Lu}''|{{word}}\^'
    examples: ['Frau [[Jessica M. Okonkwo]]']
    counter_examples: ['Frau Okonkwo, 12']

  - id: de.name.grow_given_after_comma
    description: The given name in "Surname, Given".
    action: grow
    priority: 45
    times: 1
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    right: '[ ]?,[ ]?(?!{{place_names}})(?:{{all_given_names}}|{{lone_initial}}){{name_stop}}'
    require: {is: '{{one_surname}}'}
    veto: {is: '{{plain_given_names}}'}
    examples: ['Frau [[Okonkwo, Heidrun]], 54']
    counter_examples: ['Frau Okonkwo, Fieber']

  - id: de.name.series
    description: The next name in a series such as "A (Chirurgie), B und C".
    action: grow
    priority: 30
    labels: [RELATIVE, DOCTOR]
    right:
      - '{{note_after_name}}'
      - {any: [',', '/', '&', '\+', '(?i:und|u\.|sowie)', ';(?= {{word}}, {{first_name}})']}
      - {pattern: '(?<=\),|und)\n', optional: true}
      - {pattern: '{{name_in_series}}', as: another}
    one_line: true
    examples: ['Dres. Okonkwo und [[Lindqvist]]']
    counter_examples: ['Dr. Okonkwo und Fieber']

  - id: de.name.again
    description: Each word of a name, wherever else it stands.
    action: repeat
    form: words
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    take: name_to_remember
    find: name_that_is_no_word
    endings: [s]
    min_length: 3
    examples: ['Dr. Okonkwo; [[okonkwos]] Befund']
    counter_examples: ['okonkwo']

  - id: de.name.again_as_word
    description: A name that is also a word, where no article or adjective makes it that word.
    action: repeat
    form: words
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    take: name_to_remember
    find: name_that_is_a_word
    endings: [s]
    veto:
      preceded_by: '(?:{{determiners}}|{{article_and_adjective}}|als|letzten|nächsten|\d+) '
      followed_by: '-(?!{{plausible_name}})'
    examples: ['Dr. Fuchs kam. Laut [[Fuchs]] stabil.']
    counter_examples: ['Fieber bei einem Fuchs']

  - id: de.name.misspelt
    description: A name with one typing error.
    action: repeat
    form: misspelt
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    take: name_to_remember
    find: misspelt_name
    min_length: 5
    examples: ['Dr. Okonkwo; [[Okonkwu]]']
    counter_examples: ['Dr. 12; Okonkwu']
