# What a person's name looks like in German text, and names that have no cue.

# These rest on a capital letter marking a name.
disable:
  [common.name.after_*_title, common.name.after_kinship, common.name.given_name, common.name.grow*, common.name.again*,
   common.name.misspelt, common.name.after_staff_caption]

macros:
  # "H.", "Th."
  dotted_initial: '(?:Chr|Ch|Cl|Th|Ph|Sch|St(?<=(?:Dr|med)\. St)|Joh|Wolfg|Friedr|\p{Lu})\.'
  initials_before_name: '(?:{{dotted_initial}}-?[ ]?){1,3}'
  # "der" and "zum" are particles only where no ordinary phrase is likelier.
  ordinary_phrase: '(?:[Dd]e[rn] |[Dd]as |(?:zu[mr]?|vom) (?!{{sure_name}}|{{rare_word}}|(?<=(?:Dr|med)\. \w+ )))'
  name_particles:
    any:
      - '(?:von und zu|v\.[ ]?d\.|v\.) ?'
      - '(?!{{ordinary_phrase}}){{particles}}[\s-](?:{{particles}}\s|''t[ ])?'
      - '(?:\p{Lu}|[dl]|D[ae]ll|Sant)'''
  name_prefix: '{{initials_before_name}}?{{name_particles}}?{{no_verb_after_initial}}'
  # "Frau R. will"
  no_verb_after_initial: '(?!(?<=\y\p{Lu}\.[ ])\p{Ll})'
  # "M ü l l e r"
  spaced_name: '\p{Lu}(?:[ ]\p{L}\y){3,20}'
  # "K?HLER"
  word_with_lost_letter: '\p{Lu}\p{L}{0,15}(?:\?\p{L}{1,15}){1,3}'
  # What a title may be followed by.
  strong_name:
    any:
      - '{{spaced_name}}|{{word_with_lost_letter}}'
      - '{{small_initial_name}}'
      - '{{name_prefix}}{{possible_name}}'
      - '{{after_cue_in_small_letters}}{{noun_in_small_letters}}'
      - '\p{Lu}[ ](?:\.[ ])?{{likely_name}}'
      - '{{initials_before_name}}'
      - '{{after_cue_in_small_letters}}(?:\p{Ll}\.[ ]?{{german_surnames}}|(?![uodz])\p{Ll}\.(?!\p{L}))'
      - '\p{Lu}\y(?![-/])'
  # "Weiß" in "Weiß-Özdemir" is a name, and "Barthel" in "Barthel-Index" is none.
  end_of_name: '(?!-(?!{{half_of_name}}|{{particles}}|\p{Lu}''|\s|$))'
  # What a word such as "Tochter" may be followed by.
  weak_name:
    any:
      - '{{name_prefix}}{{likely_name}}{{end_of_name}}'
      - '{{name_prefix}}{{after_short_abbreviation}}{{opening_surname}}{{end_of_name}}'
      - '{{name_prefix}}(?:{{opening_surname}}|{{opening_given_name}}){{name_stop}}'
      - '(?:{{opening_surname}}|{{short_name}}|{{opening_given_name}}|{{rare_word}})[ -]{{listed_name}}'
      - '{{half_of_name}}-{{given_names}}(?<={{half_of_name}})'
      - '{{after_cue_in_small_letters}}{{caseless_name}}{{not_like_a_verb}}'
      - '(?<!:\s{1,9}){{caseless_unknown_word}}{{end_of_name}}{{no_abbreviation_dot}}'
  # First in its line, any word has a capital, so the sentence must go on after it.
  wrapped_name: '(?<=\n[ ]*)(?!{{everyday_words}}|{{unlikely_names}}){{plausible_name}}(?=[ ]\p{Ll}+)'
  # "Anni-Tante" names someone.
  end_of_lone_name: '(?:{{end_of_name}}|(?=-{{kinship}}))'
  one_name: '{{name_prefix}}{{plausible_name}}(?:-{{possible_name}}){0,2}'
  full_name: '{{one_name}}(?:[ ]{{one_name}}){0,3}'
  # What may follow a whole name.
  name_stop: '(?=[ ]?(?:[,;:()|/*·.!?<\[]|$)|[ ]{2}|\t|[ ]{{word_after_name}})'
  word_after_name: '(?:\d+|-[ ]|e\.[ ]?h\.|Dr\.|{{birth_cues}}|{{any_staff_roles}})'
  # "t. mansour"
  small_initial_name: '(?![uov]\.)\p{Ll}\.(?:-\p{Ll}\.)?[ ]?(?:{{caseless_name}}|{{caseless_surname}})'
  surname_with_no_cue: '(?:{{likely_name}}|{{plausible_name}}{{name_stop}})'
  # The columns of a table or of a row of signatures.
  column_gap: '(?:[ ]{2,80}|[ ]{0,9}\t[ \t]{0,40}|[ ][|·•][ ])'
  column_start: '(?<=^|[ ]{2}|\t|[|·•][ ])'
  column_end: '(?=[ ]?$|[ ]{2}|[ ]?\t|[ ][|·•])'
  # "Pat. Klein": this full stop ends no sentence.
  after_short_abbreviation: '(?<=\y\p{L}{1,4}\.[ ]?)'
  # "schwager joschi": the writer uses no capitals.
  after_cue_in_small_letters: '(?<=\y(?=\p{Ll}){{name_cue_words}}\.?[ ])'
  # The word before does not end like "klagt".
  not_like_a_verb: '(?<![rglmfkbzsh]t)'
  # Not as in "verst. am".
  no_abbreviation_dot: '(?!\.[ ]\p{Ll})'
  # " 5 mg", " S 60"
  dose_or_model_number: '[ ]\d+[ ]?(?:mg|ml|g)|[ ]\p{Lu}{1,2}[ ]?\d+'
  # "-Ringmesser", "- und"
  rest_of_compound: '-(?!\n?\p{Lu})|-(?!{{names}}|{{kinship}}){{known_words}}'
  # " III", "-Steiner B"
  grade_after_eponym: '(?:-{{word}})?[ ](?:[IV]{2,3}[a-c]?|[IVA-E]\d?[a-c]?(?!\.))\y'
  # " negativ", " re"
  result_after_eponym: '(?:-{{word}}){0,2}[ ]{{test_results}}'
  # "Low-", "D'"
  start_of_compound: '\w+\.?-|\y\p{Lu}'''
  # "nach Remmele und" leads to an author.
  according_to: '(?i:nach|n\.)\s(?:(?:{{capitalised_word}}(?:[ ]und[ ]|/)){1,3}|(?!{{german_given_names}}))'

rules:
  - id: de.name.given_and_surname
    description: A given name and a surname, with no cue.
    label: NAME
    guess: true
    priority: 52
    match:
      any:
        - '{{usual_first_name}}(?:-{{first_name}})?[ ]{{name_prefix}}{{surname_with_no_cue}}'
        - '{{first_name}}[ ]{{name_prefix}}(?={{sure_name}})\p{L}{4,30}'
        - '{{usual_first_name}}[ ]{{surname_after_given_name}}'
        - '^{{first_name}}[ ]{{likely_name}}{{column_end}}'
        - '{{first_name}}[ ]{{rare_word}}(?=,[ ]\d)'
        - '{{first_name}}[ ](?={{unknown_word}}){{name_that_is_no_place}}{{name_stop}}'
        - '{{common_surname}}-{{common_surname}}(?<!{{eponyms}})'
        - '{{short_half_of_name}}-(?:{{short_half_of_name}}|{{given_names}})[ ](?={{frequent_surnames}}){{one_name}}'
    veto: {preceded_by: '(?:St\.|Sankt|Morbus) ?', followed_by: '-(?!{{plausible_name}})', is: '{{place_names}}'}
    remember: true
    examples: ['Heute kam [[Waltraud Fink]] vorbei.']
    counter_examples: ['Iris Reizung']

  - id: de.name.alone
    description: A common name that is no word, with no cue. Only staff go by a bare surname.
    guess: true
    priority: 40
    match:
      '{{after_no_title}}(?:(?P<DOCTOR>{{bare_surname}})|(?P<NAME>{{lone_name}})){{end_of_lone_name}}'
    veto:
      - preceded_by: '{{start_of_compound}}|{{words_before_things}}[ ]'
      - preceded_by: '{{brands}}[ ](?:(?!{{function_words}}){{word}}[ ])?'
      - preceded_by: '{{according_to}}'
      - followed_by: '{{dose_or_model_number}}|[ ]\d+[ ]?%|(?<=Funk|Pieper)[ ]\d\d+'
      - followed_by: '{{rest_of_compound}}'
      - followed_by: '{{grade_after_eponym}}|{{result_after_eponym}}'
    examples: ['Heute kam [[NAME|Waltraud]] vorbei.', 'Bitte [[DOCTOR|Hinrichsen]] anrufen.']
    counter_examples: ['Aspirin', 'Weber-B-Fraktur']

  - id: de.name.in_quotes
    description: A nickname in quotes.
    label: PATIENT
    guess: true
    priority: 42
    match: '"(?:de[nr][ ])?(?P<phi>{{nickname}})"'
    examples: ['Alle rufen sie "[[Heidi]]".']
    counter_examples: ['Sie nennt es "Ziehen".']
