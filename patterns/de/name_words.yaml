# Which words can be names, by how strong a cue each needs.

lists:
  words_before_things: [im, am, zum, zur, ins, ein, eine, einem, einen, einer, eines, etwas]
  place_names: {from: [towns, large_towns, regions, countries, world_cities], minus: german_names}
  # Words that are read as names only after a title.
  unlikely_names:
    from: [name_cue_words, function_words, clinical_nouns, calendar_words, clinical_eponyms]
    words: [Kind, Mann, Freund, Gut]
  given_name_forms: {from: german_given_names, endings: [s, chen], minus: [german_given_names, eponyms]}
  # Annemarie, Hanspeter
  joined_given_names:
    from: german_given_names
    compounds: {starting_with: [given_name_starts], shortest_part: 3}
    minus: [dictionary_words, german_given_names, towns]
  given_name_starts: [Ann, Anna, Anne, Eva, Hanne, Hans, Heinz, Karl, Lise, Liese, Marie, Rose]
  clinical_acronyms: [IRENA, ELISA]
  test_results: [positiv, negativ, pos, neg, li, re, links, rechts, bds, beidseits, auslösbar, pathologisch, o.B.]
  short_clinical_words:
    [Nr, St, Mo, Di, Mi, Do, Sa, So, Re, Rö, Hb, Na, Ca, Op, Lab, Med, Neu, Alt, Bad, Rot, Tee, See, Amt, Art, Ort]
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
    - case: [upper, upper_line]
      not_in: [known_words, unlikely_names]
      min_length: 5
      like: '(?!GE|UEBER|VER|BE).*|.*[^T]'
    - case: [upper, upper_line]
      in: [clear_names, german_names]
      not_in: [unlikely_names, abbreviations, lower_case_words]
      min_length: 4
    - {case: [lower_line], in: clear_names, not_in: unlikely_names, min_length: 4}
    - {case: [lower], in: clear_names, not_in: unlikely_names, min_length: 7}
    - {case: [lower_line], in: german_surnames, not_in: [unlikely_names, lower_case_words, frequent_words]}
    - {in: surname_by_ending}
    - {case: [title], in: given_names, not_in: [unlikely_names, everyday_words]}
    - {case: [lower, lower_line, upper_line], in: plain_given_names, not_in: [abbreviations, lower_case_words]}
  # A name where the layout or a given name leads one to expect it: any noun that could be a surname.
  plausible_name:
    - {in: likely_name}
    - {case: [title, opening, upper, upper_line], in: names, not_in: [name_cue_words, function_words, abbreviations]}
    - case: [title, opening]
      not_in: [frequent_words, lower_case_words, technical_words, unlikely_names]
      max_length: 13
    - {case: [title, opening, upper, upper_line], in: german_names}
  technical_words:
    in: [medical_vocabulary, medical_compounds, prefixed_words, word_by_ending, professions]
  # A name only after a strong cue, such as a title.
  possible_name:
    - {in: plausible_name}
    - {case: [title, opening], not_in: [name_cue_words, function_words, word_by_ending], min_length: 2}
    - {case: [title, opening], in: word_by_ending, not_in: dictionary_words, max_length: 10}
    - {case: [title], in: function_words, also_in: frequent_surnames}
    - case: [upper, upper_line]
      not_in: [name_cue_words, lower_case_words, function_words, technical_words]
      min_length: 2
    - {case: [lower, lower_line], not_in: [known_words, name_cue_words, particles], min_length: 3}
    - {case: [lower, lower_line], in: german_names, not_in: [function_words, lower_case_words]}
    - {case: [lower_line], in: german_names, not_in: function_words}
    - {case: [lower_line], in: names, not_in: [unlikely_names, lower_case_words, medical_vocabulary], min_length: 3}
    - case: [lower_line]
      not_in: [unlikely_names, everyday_words, technical_words]
      min_length: 5
      like: '.*(?<!t|en)'
    - {case: [lower_line], not_in: [dictionary_words, unlikely_names, technical_words], min_length: 5, like: '.*(?<!t)'}
  # A listed name that is neither a word nor a place.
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
  second_given_name:
    {case: [title], in: given_names, not_in: name_cue_words}
  short_half_of_name:
    {case: [title, opening], in: given_names, max_length: 4, not_in: [name_cue_words, short_clinical_words]}
  nickname:
    - {in: name_that_is_no_place, also_in: given_names, not_in: known_words}
    - {in: name_that_is_no_place, like: '.{2,8}(?:i|y|chen|erl|le)', not_in: known_words}
  # A rare noun or a compound, which may be a name that no list holds.
  rare_word:
    {case: [title], in: plausible_name, not_in: [unlikely_names, everyday_words, medical_compounds, professions]}
  short_name:
    {case: [title], in: names, max_length: 3, not_in: [unlikely_names, clinical_words, short_clinical_words]}
  noun_in_small_letters:
    {case: [lower], not_in: [unlikely_names, everyday_words, technical_words], min_length: 5, like: '.*(?<!t|en)'}
  caseless_surname:
    {case: [upper_line, lower_line], in: german_names, not_in: [unlikely_names, lower_case_words, abbreviations]}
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
    - {case: [title, opening], in: [german_given_names, joined_given_names]}
    - {case: [upper_line, lower_line], in: german_given_names, not_in: [everyday_words, abbreviations, unlikely_names]}
    - {in: likely_name, also_in: given_names, not_in: known_words}
    - {in: likely_name, also_in: german_given_names}
  usual_first_name:
    in: first_name
    also_in: frequent_given_names
    not_in: given_name_words
  name_that_is_no_place:
    in: likely_name
    not_in: place_names
  # A name with no cue at all.
  lone_name:
    - case: [title, opening, upper_line, lower_line]
      in: sure_name
      also_in: german_surnames
      not_in: [known_words, eponyms]
    - {case: [upper_line, lower_line], in: plain_given_names, not_in: [known_words, clinical_acronyms], min_length: 3}
    - {case: [upper_line, lower_line], in: sure_name, also_in: [frequent_names, surnames], not_in: eponyms,
       min_length: 6}
    - {case: [title, opening], in: sure_name, not_in: eponyms, min_length: 5}
    - {case: [title, opening], in: sure_name, also_in: frequent_given_names, not_in: eponyms, min_length: 4}
    - {case: [title, opening], in: plain_given_names, like: '\p{Lu}\p{Ll}+'}
    - {case: [title, opening], in: [given_name_forms, joined_given_names],
       not_in: [known_words, place_names], min_length: 5}
    - {in: surname_by_ending, not_in: [eponyms, place_names, known_words]}
  bare_surname: {in: lone_name, also_in: [german_surnames, surname_by_ending], not_in: frequent_given_names}
  surname_after_given_name:
    - {in: plausible_name, case: [title, opening], not_in: [unlikely_names, frequent_words, medical_vocabulary]}
    - {in: german_surnames, case: [upper, upper_line], not_in: unlikely_names}
    - {in: caseless_surname}
    - {case: [lower_line], in: possible_name, also_in: [names], not_in: [unlikely_names, lower_case_words]}
    - {in: caseless_unknown_word, case: [lower_line]}
  # For the second pass.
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
