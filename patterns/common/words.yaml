# What is known about words. The empty lists are filled by each language.

lists:
  function_words: []        # articles, pronouns, prepositions, auxiliaries
  ordinary_words: []
  frequent_words: []        # the commonest of the ordinary words
  proper_words: []          # capitalised, but no name of a person or town
  nationalities: []
  calendar_words: []        # months and weekdays
  medical_words: []
  clinical_words: []
  abbreviations: []
  brands: []
  ambiguous_names: []       # common names that are also words

  medical_vocabulary:
    from: [medical_words, clinical_words, abbreviations, brands, substances]
  known_words:
    from: [function_words, ordinary_words, proper_words, nationalities, calendar_words, medical_vocabulary]

  # Names come in three grades: clear, ambiguous, and the rest, which are words and need a strong cue.
  names:
    from: [given_names, surnames, world_names]
  frequent_names:
    from: [frequent_given_names, frequent_surnames]
  clear_names:
    from: names
    minus: known_words

kinds:
  word: {}
  capitalised_word:
    case: [title, opening]
  # Capitalised where neither a sentence's opening nor a line of capitals explains it.
  proper_word:
    case: [title, upper]
  unknown_word:
    not_in: [known_words, names]
    min_length: 3

macros:
  space: '[ ]'              # exactly one space: a wider gap ends a field
  field_end: '(?:$|(?=[ ]{2}|\t|[ ]?[|;]))'
