# What a person's name looks like in German text. A rule finds one word of it; the grow rules take in the rest.

disable: [common.name.after_*_title, common.name.after_kinship, common.name.given_name, common.name.grow*,
          common.name.again*, common.name.misspelt]

lists:
  place_names: {from: [towns, large_towns, regions, countries, world_cities], minus: german_names}
  # Words that are read as names only after a title.
  unlikely_names:
    from: [name_cue_words, function_words, clinical_nouns, calendar_words, clinical_eponyms]
    words: [Kind, Mann, Freund, Gut]
  given_name_genitives: {from: german_given_names, endings: [s], minus: [german_given_names, eponyms]}
  short_clinical_words: [Nr, St, Mo, Di, Mi, Do, Sa, So, Re, Rö, Hb, Na, Ca, Op, Lab, Med, Neu, Alt, Bad, Rot, Tee, See, Amt, Art, Ort]
  everyday_words:
    from: [frequent_words, lower_case_words, clinical_words, brands, english_words, short_clinical_words, eponym_heads]
  clinical_eponyms: {from: standalone_eponyms, minus: german_names}

kinds:
  # A name even beside a weak cue.
  likely_name:
    - {case: [title, opening], not_in: [known_words, unlikely_names], min_length: 2}
    - {case: [title, opening], in: plain_given_names}
    - {case: [title], in: german_names, not_in: unlikely_names}
    - {case: [opening], in: german_names, not_in: [unlikely_names, lower_case_words]}
    - {case: [upper, upper_line], not_in: [known_words, unlikely_names], min_length: 5, like: '(?!GE|UEBER|VER|BE).*|.*[^T]'}
    - {case: [upper, upper_line], in: [clear_names, german_names], not_in: [unlikely_names, abbreviations, lower_case_words], min_length: 4}
    - {case: [lower_line], in: clear_names, not_in: unlikely_names, min_length: 4}
    - {case: [lower], in: clear_names, not_in: unlikely_names, min_length: 7}
    - {case: [lower_line], in: german_surnames, not_in: [unlikely_names, lower_case_words, frequent_words]}
    - {case: [title, opening], in: surname_by_ending}
    - {case: [title], in: given_names, not_in: [unlikely_names, everyday_words]}
    - {case: [lower, lower_line, upper_line], in: plain_given_names, not_in: [abbreviations, lower_case_words]}
  # A name where the layout or a given name leads one to expect it: any noun that could be a surname.
  plausible_name:
    - {in: likely_name}
    - {case: [title, opening, upper, upper_line], in: names, not_in: [name_cue_words, function_words, abbreviations]}
    - {case: [title, opening], not_in: [frequent_words, lower_case_words, technical_words, unlikely_names], max_length: 13}
    - {case: [title, opening, upper, upper_line], in: german_names}
  technical_words:
    in: [medical_vocabulary, medical_compounds, prefixed_words, word_by_ending, professions]
  # A name only after a strong cue, such as a title.
  possible_name:
    - {in: plausible_name}
    - {case: [title, opening], not_in: [name_cue_words, function_words, word_by_ending], min_length: 2}
    - {case: [upper, upper_line], not_in: [name_cue_words, lower_case_words, function_words, technical_words], min_length: 2}
    - {case: [lower, lower_line], not_in: [known_words, name_cue_words, particles], min_length: 3}
    - {case: [lower, lower_line], in: german_names, not_in: [function_words, lower_case_words]}
    - {case: [lower_line], in: german_names, not_in: function_words}
    - {case: [lower_line], in: names, not_in: [unlikely_names, lower_case_words, medical_vocabulary], min_length: 3}
    - {case: [lower_line], not_in: [unlikely_names, everyday_words, technical_words], min_length: 5, like: '.*(?<!t|en)'}
  # A name with no cue at all.
  sure_name:
    in: likely_name
    also_in: [clear_names, plain_given_names, surname_by_ending]
    not_in: place_names
  listed_name:
    in: likely_name
    also_in: [names, surname_by_ending]
  # An adjective such as "Klein", where a full stop or a colon may explain the capital.
  opening_surname:
    {case: [opening], in: german_names, not_in: unlikely_names}
  opening_given_name:
    {case: [opening], in: given_names, not_in: [unlikely_names, everyday_words]}
  name_before_gap:
    {case: [title], in: given_names, not_in: name_cue_words}
  short_half_of_name:
    {case: [title, opening], in: given_names, max_length: 4, not_in: [name_cue_words, short_clinical_words]}
  nickname:
    - {in: name_that_is_no_place, also_in: given_names, not_in: known_words}
    - {in: name_that_is_no_place, like: '.{2,8}(?:i|y|chen|erl|le)', not_in: known_words}
  rare_word:
    {case: [title], in: plausible_name, not_in: [unlikely_names, everyday_words, medical_compounds, professions]}
  short_name:
    {case: [title], in: names, max_length: 3, not_in: [unlikely_names, clinical_words, short_clinical_words]}
  caseless_name:
    - {case: [lower, lower_line], not_in: [known_words, unlikely_names], min_length: 4}
    - {case: [lower, lower_line], in: german_surnames, not_in: [lower_case_words, unlikely_names]}
  half_of_name:
    - {in: likely_name}
    - {in: plausible_name, not_in: inflected_eponym_heads}
    - {case: [title, upper, upper_line, lower_line], in: given_names, not_in: [inflected_eponym_heads, name_cue_words]}
  # Where capitals are no help, a word that is in no list and does not end like a verb.
  caseless_unknown_word:
    - {case: [lower_line], not_in: [known_words, unlikely_names], min_length: 4, like: '.*(?<![rglmfkbzsh]t|ig)'}
    - {case: [upper_line, lower_line], in: given_names, not_in: [unlikely_names, everyday_words, abbreviations]}
    - {case: [upper_line], not_in: [known_words, unlikely_names], min_length: 4}
  given_name_only:
    - {in: first_name, not_in: frequent_surnames}
    - {in: first_name, also_in: german_given_names}
  first_name:
    - {case: [title, opening], in: german_given_names}
    - {in: likely_name, also_in: given_names, not_in: known_words}
    - {in: likely_name, also_in: german_given_names}
  usual_first_name:
    in: first_name
    also_in: frequent_given_names
    not_in: given_name_words
  name_that_is_no_place:
    in: likely_name
    not_in: place_names
  lone_name:
    - {case: [title, opening, upper_line, lower_line], in: sure_name, also_in: german_surnames, not_in: [known_words, eponyms]}
    - {case: [upper_line, lower_line], in: plain_given_names, not_in: known_words, min_length: 3}
    - {case: [title, opening], in: sure_name, not_in: eponyms, min_length: 5}
    - {case: [title, opening], in: sure_name, also_in: frequent_given_names, not_in: eponyms, min_length: 4}
    - {case: [title, opening], in: plain_given_names, like: '\p{Lu}\p{Ll}+'}
    - {case: [title, opening], in: given_name_genitives, not_in: [known_words, place_names], min_length: 5}
    - {case: [title, opening], in: surname_by_ending, not_in: [eponyms, place_names, known_words]}
  surname_after_given_name:
    - {in: plausible_name, case: [title, opening], not_in: [unlikely_names, frequent_words, medical_vocabulary]}
    - {in: german_surnames, case: [upper, upper_line], not_in: unlikely_names}
    - {case: [lower_line], in: possible_name, also_in: [names], not_in: [unlikely_names, lower_case_words]}
    - {in: caseless_unknown_word, case: [lower_line]}
  misspelt_name:
    not_in: [dictionary_words, unlikely_names, technical_words]
  name_particle:
    in: particles
    not_in: function_words
  name_to_remember:
    - {not_in: [particles, function_words, name_cue_words]}
    - {in: plain_given_names}
  name_that_is_no_word:
    - {not_in: [dictionary_words, unlikely_names]}
    - {case: [title, opening, upper, upper_line], in: clinical_eponyms}
    - {case: [title, opening], in: plain_given_names}
  name_that_is_a_word:
    - {case: [title, opening, upper, upper_line], not_in: [unlikely_names, medical_vocabulary, lower_case_words]}
    - {case: [title], not_in: [unlikely_names, medical_vocabulary]}
    - {case: [title, opening], in: given_name_words, not_in: calendar_words}
    - {case: [lower_line], in: german_names, not_in: [unlikely_names, lower_case_words]}

macros:
  dotted_initial: '(?:Chr|Ch|Th|Ph|Sch|St(?<=(?:Dr|med)\. St)|Joh|Wolfg|Friedr|\p{Lu})\.'
  initials_before_name: '(?:{{dotted_initial}}-?[ ]?){1,3}'
  name_particles: '(?:(?:von und zu|v\.[ ]?d\.|v\.) ?|(?!de[rn] |das |(?:zu[mr]?|vom) (?!{{sure_name}}|{{rare_word}}|(?<=(?:Dr|med)\. \w+ ))){{particles}}[ -](?:{{particles}}[ ])?|[ODLMNdl]'')'
  name_prefix: '{{initials_before_name}}?{{name_particles}}?'
  spaced_name: '\p{Lu}(?:[ ]\p{L}\y){3,20}'
  strong_name: '(?:{{spaced_name}}|(?![uov]\.){{small_initial_name}}|{{name_prefix}}{{possible_name}}|\p{Lu}[ ]{{likely_name}}|{{initials_before_name}}|\p{Lu}\y(?![-/]))'
  # "Weiß" in "Weiß-Özdemir" is a name, and "Barthel" in "Barthel-Index" is none.
  end_of_name: '(?!-(?!{{half_of_name}}|{{particles}}|\s|$))'
  weak_name:
    any:
      - '{{name_prefix}}{{likely_name}}{{end_of_name}}'
      - '{{name_prefix}}(?:(?<=\y\p{L}{1,4}\.[ ]?){{opening_surname}}{{end_of_name}}|(?:{{opening_surname}}|{{opening_given_name}}){{name_stop}})'
      - '(?:{{opening_surname}}|{{short_name}}|{{opening_given_name}}|{{rare_word}})[ -]{{listed_name}}'
      - '{{half_of_name}}-{{given_names}}(?<={{half_of_name}})'
      - '(?<=\y(?=\p{Ll}){{name_cue_words}}\.?[ ]){{caseless_name}}(?<![rglmfkbzsh]t)'
      - '(?<!:\s{1,9}){{caseless_unknown_word}}{{end_of_name}}(?!\.[ ]\p{Ll})'
  one_name: '{{name_prefix}}{{plausible_name}}(?:-{{possible_name}}){0,2}'
  full_name: '{{one_name}}(?:[ ]{{one_name}}){0,3}'
  name_stop: '(?=[ ]?(?:[,;:()|/*·.!?]|$)|[ ]{2}|\t|[ ](?:\d+|-[ ]|e\.[ ]?h\.|{{birth_cues}}|{{any_staff_roles}}))'
  after_given_name: '(?<={{first_name}}|\y{{dotted_initial}})'
  small_initial_name: '\p{Ll}\.[ ]?{{caseless_name}}'
  name_in_series:
    any:
      - '(?!{{place_names}}){{name_prefix}}(?:{{listed_name}}|(?<!,[ ]){{likely_name}}){{end_of_name}}(?!:)'
      - '(?<=\),[ ]){{one_name}}(?=[ ]\()'
      - '(?<=[\d)],?[ ]und[ ]){{one_name}}(?=[ ]\(\d|,?[ ]\d)'
  column_gap: '(?:[ ]{2,80}|[ ]{0,9}\t[ \t]{0,40}|[ ][|·•][ ])'
  column_start: '(?<=^|[ ]{2}|\t|[|·•][ ])'
  column_end: '(?=[ ]?$|[ ]{2}|[ ]?\t|[ ][|·•])'

rules:
  - id: de.name.given_and_surname
    description: A given name and a surname, with no cue.
    label: NAME
    guess: true
    priority: 52
    match:
      any:
        - '{{usual_first_name}}(?:-{{first_name}})?[ ]{{name_prefix}}(?:{{likely_name}}|{{plausible_name}}{{name_stop}})'
        - '{{first_name}}[ ]{{name_prefix}}(?={{sure_name}})\p{L}{4,30}'
        - '{{usual_first_name}}[ ]{{surname_after_given_name}}'
        - '{{common_surname}}-{{common_surname}}(?<!{{eponyms}})'
    veto: {preceded_by: '(?:St\.|Sankt|Morbus) ?', followed_by: '-(?!{{plausible_name}})', is: '{{place_names}}'}
    remember: true
    examples: ['Heute kam [[Waltraud Fink]] vorbei.']
    counter_examples: ['Iris Reizung']

  - id: de.name.alone
    description: A common name that is no word, with no cue.
    label: NAME
    guess: true
    priority: 40
    match: '{{lone_name}}(?:{{end_of_name}}|(?=-{{kinship}}))'
    veto:
      - preceded_by: '\w+\.?-|\y\p{Lu}''|(?:im|am|zum|zur|ins|ein|eine[mnrs]?|etwas)[ ]|{{brands}}[ ](?:{{word}}[ ])?'
      - preceded_by: 'nach[ ](?:{{capitalised_word}}[ ]und[ ])?(?!{{german_given_names}})'
      - followed_by: '[ ]\d+[ ]?(?:mg|ml|g)|[ ]\p{Lu}{1,2}[ ]?\d+|-(?!\n?\p{Lu})|-(?!{{names}}|{{kinship}}){{known_words}}'
      - followed_by: '(?:-{{word}})?[ ](?:[IV]{2,3}[a-c]?|[IVA-E]\d?[a-c]?(?!\.))\y'
    examples: ['Heute kam [[Waltraud]] vorbei.']
    counter_examples: ['Aspirin', 'Weber-B-Fraktur']

  - id: de.name.in_quotes
    description: A nickname in quotes.
    label: PATIENT
    guess: true
    priority: 42
    match: '"(?:de[nr][ ])?(?P<phi>{{nickname}})"'
    examples: ['Sie hört auf "[[Heidi]]".']
    counter_examples: ['Sie nennt es "Ziehen".']

  - id: de.name.grow_hyphen
    description: The other half of a double name.
    action: grow
    priority: 60
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    right:
      any:
        - '-\n?(?:{{name_particle}}-)?(?:{{half_of_name}}|{{possible_name}}{{name_stop}})'
        - '-\n\p{Ll}{2,12}'
    left: '(?:{{half_of_name}}|{{short_half_of_name}}|{{name_particle}})-'
    examples: ['Frau [[Okonkwo-Fuchs]]']
    counter_examples: ['Frau Okonkwo - Fieber']

  - id: de.name.grow_surname
    description: After a given name or an initial, any word that could be the surname.
    action: grow
    priority: 55
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    right:
      any:
        - '{{after_given_name}}[ ](?:{{nobility}}[ ])?{{name_particles}}(?:{{likely_name}}|{{rare_word}})'
        - '{{after_given_name}}[ ]{{initials_before_name}}?{{possible_name}}{{name_stop}}(?!:)'
        - '{{after_given_name}}[ ]?\n{{likely_name}}(?=[ ]\p{Ll}|[,.])'
        - '(?<=\.[ ]{{plain_given_names}})(?<!{{german_surnames}})[ ]?\n(?!{{everyday_words}}){{possible_name}}{{column_end}}'
        - '{{after_given_name}}[ ]{{surname_after_given_name}}{{end_of_name}}'
        - '{{after_given_name}}[ ]\p{Lu}\p{Ll}{1,12}-\n\p{Ll}{2,12}{{name_stop}}'
    examples: ['Frau [[Heidrun Sandkasten]], 54', 'Herr [[Ulf von der Okonkwo]]']
    counter_examples: ['weil Herr Okonkwo Fieber hat']

  - id: de.name.grow
    description: Further names and initials on either side.
    action: grow
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    right:
      any:
        - '(?:{{after_given_name}}|(?![ ]{{dotted_initial}}))[ ]{{initials_before_name}}?(?:{{name_particle}}[ -]){0,2}(?:[ODMN]'')?{{likely_name}}{{end_of_name}}(?!:)'
        - '[ ]\p{Lu}\.(?![ ]?\p{L}\.|\p{L}|[ ]{{plausible_name}}{{column_end}})'
        - '[ ]{{short_name}}(?![.:-]|[ ]\d)'
        - '{{after_given_name}}[ ]{{name_before_gap}}(?=,|{{column_end}})'
        - '\^{{word}}'
        - '[ ](?:e|y)[ ](?={{frequent_surnames}}){{sure_name}}'
        - '[ ]\p{Lu}\p{Ll}{1,5}-(?={{given_names}})\p{Ll}{2,5}(?<!{{lower_case_words}})'
        - '(?<=[sxzß])''(?=[ ]\p{L})(?<![ (]''[^''\n]{1,40}'')'
    left:
      any:
        - '{{first_name}}[ ](?:{{nobility}}[ ])?{{name_particles}}?'
        - '(?<![\p{L}\d.-]|\yi\.[ ]){{initials_before_name}}{{name_particles}}?'
        - '{{name_particle}}[ ](?:de[nr][ ])?'
        - '(?:{{sure_name}}|{{opening_given_name}}|(?<!{{function_words}}[ ]){{name_that_is_no_place}})[ ]'
        - '^{{caseless_unknown_word}}[ ]'
        - '^{{common_surname}}[ ](?={{first_name}})'
        - '{{column_start}}{{possible_name}}(?<=\p{Lu}{2})(?<!{{dictionary_words}})[ ](?={{first_name}})'
    examples: ['Frau [[Jessica M. Okonkwo]]']
    counter_examples: ['Frau Okonkwo, 12']

  - id: de.name.grow_given_after_comma
    description: The given name in "Surname, Given".
    action: grow
    priority: 45
    times: 1
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    right: ',[ ]?(?:{{given_name_only}}(?:[ -]{{first_name}}){0,2}|\p{Lu}\.(?![ ]?\p{L})){{name_stop}}'
    require: {is: '{{name_particles}}?\p{L}{2,30}(?:-\p{L}{2,30})?'}
    veto: {is: '{{plain_given_names}}'}
    examples: ['Frau [[Okonkwo, Heidrun]], 54']
    counter_examples: ['Frau Okonkwo, Fieber']

  - id: de.name.series
    description: The next name in a series such as "A (Chirurgie), B und C".
    action: grow
    priority: 30
    labels: [RELATIVE, DOCTOR]
    right:
      - '(?:[ ]\([^()\n]{1,50}\)|,?\s\d\d?(?:[ ]?J\.?)?(?:,(?=[ ]und))?)?'
      - {any: [',', '/', '&', '\+', 'und', 'u\.', 'sowie']}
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
    veto: {preceded_by: '(?:{{determiners}}|{{determiners}} \p{Ll}{2,20}e[mnrs]?|als|letzten|nächsten|\d+) ', followed_by: '-(?!{{plausible_name}})'}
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
    examples: ['Dr. Okonkwo; [[Okonwko]]']
    counter_examples: ['Dr. 12; Okonwko']
