# The words in the names of hospitals and other organizations. The empty lists are filled by each language.

lists:
  hospitals: []                     # known by name, with no head word
  hospital_acronyms: []
  organizations: []
  towns: []
  large_towns: []
  regions: []
  countries: []

  hospital_heads: []                # Hospital, Nursing Home
  organization_heads: []            # School, Ltd
  weak_hospital_heads: []           # Health, Pathology: heads only when capitalised, after a sure word
  weak_organization_heads: []       # Transport, Foods
  leading_hospital_heads: []        # stand before the name: Hospital of, Klinikum
  leading_organization_heads: []    # University of
  closing_heads: []                 # end a name, so that a specialty after them is no part of it: Hospital
  institution_tails: []             # may follow a head: Inc, Campus

  institution_name_words: []        # ordinary words that are typical of names: Mercy, Valley
  institution_modifiers: []         # belong to a name, but make none: Community, Private
  service_words: []                 # say what is done there: Cardiology, Outpatient
  institution_stop_words: []        # stand beside a name and are no part of it: Outside, Called
  saint_words: []                   # St
  institution_links: []             # of
  institution_conjunctions: []      # and
  institution_articles: []          # the
  institution_prepositions: []      # at, from

  institution_heads:
    from: [hospital_heads, organization_heads, weak_hospital_heads, weak_organization_heads]
  abbreviations_only:
    from: abbreviations
    minus: frequent_words
  terms_of_medicine:
    from: [medical_words, clinical_words, brands, substances, abbreviations_only]
    minus: [frequent_words, towns, frequent_given_names]
  never_in_institution_names:
    from: [function_words, institution_stop_words, staff_titles, courtesy_titles]
  generic_institution_words:
    from: [institution_heads, institution_modifiers, service_words, never_in_institution_names, kinship]
    minus: institution_name_words

kinds:
  capitalised_or_upper:
    case: [title, opening, upper, upper_line]
  # Makes a name of a head word in any letter case.
  sure_institution_word:
    - {in: [towns, regions, hospitals, hospital_acronyms, clear_names, institution_name_words, ambiguous_names],
       not_in: [generic_institution_words, calendar_words], case: [title, opening], min_length: 2}
    - {in: [towns, regions], not_in: [generic_institution_words, known_words], case: [upper, upper_line], min_length: 3}
    - {in: [large_towns, hospitals, hospital_acronyms, clear_names, institution_name_words],
       not_in: [generic_institution_words, calendar_words, abbreviations_only], case: [upper, upper_line],
       min_length: 3}
    - {in: names, not_in: [generic_institution_words, frequent_words, medical_vocabulary, calendar_words],
       case: [title], min_length: 4}
    - {in: unknown_word, not_in: generic_institution_words, case: [title, opening, upper, upper_line], min_length: 4}
    - {in: [towns, hospitals, clear_names], not_in: [generic_institution_words, known_words], min_length: 4,
       like: '(?!the ).+'}
  # A rarer ordinary word that is often part of a name. A language may redefine it.
  uncommon_institution_word: {in: sure_institution_word}
  # Makes a name of a head word because of its capital.
  distinctive_institution_word:
    - {in: [sure_institution_word, uncommon_institution_word]}
    - {in: institution_name_words, case: [lower_line], min_length: 2}
    - {case: [title], not_in: [generic_institution_words, terms_of_medicine, calendar_words],
       min_length: 2}
    - {case: [upper], not_in: [generic_institution_words, known_words], min_length: 2}
  # May stand anywhere in a name.
  institution_word:
    - {in: distinctive_institution_word}
    - {case: [title], not_in: [never_in_institution_names, closing_heads, calendar_words], min_length: 2}
    - {in: [institution_modifiers, institution_name_words], case: [title, opening, upper, upper_line, lower_line]}
  # May stand between the name and its head word.
  institution_filler:
    - {in: [institution_modifiers, service_words, institution_heads], case: [title, opening, upper, upper_line],
       not_in: [closing_heads, never_in_institution_names]}
    - {in: institution_modifiers}
  # May follow the first word of a name that has no head word.
  later_institution_word:
    - {in: distinctive_institution_word}
    - {in: institution_modifiers, case: [title, opening, upper, upper_line, lower_line]}
  cued_institution_word:
    - {in: distinctive_institution_word}
    - {in: [hospitals, organizations, hospital_acronyms], not_in: [frequent_words, medical_vocabulary]}
    - {in: [hospitals, organizations], case: [title, opening, upper], not_in: service_words}
    - {in: institution_name_words, case: [title, opening, upper, upper_line]}
    - {in: unknown_word, not_in: generic_institution_words, case: [lower_line], min_length: 5}
  capitalised_word_after_head:
    in: words_after_generic_head
    case: [title, upper, upper_line]
  cued_hospital:
    - {in: hospitals, case: [title, opening, upper, upper_line]}
    - {in: hospitals, not_in: [frequent_words, medical_vocabulary]}
    - {in: hospitals, also_in: institution_name_words}
    - {in: hospitals, like: '.+ .+'}
    - {in: hospital_acronyms}
  department_word:
    in: service_words
    not_in: institution_modifiers
  capitalised_institution_head:
    in: institution_heads
    case: [title, opening, upper, upper_line]
  capitalised_weak_hospital_head:
    in: weak_hospital_heads
    case: [title, opening, upper, upper_line]
  capitalised_weak_organization_head:
    in: weak_organization_heads
    case: [title, opening, upper, upper_line]
  rare_institution_word:
    - {in: [clear_names, unknown_word], not_in: generic_institution_words, min_length: 4}
  institution_initial_word:
    not_in: function_words
    min_length: 2
  possible_institution_acronym:
    case: [upper, upper_line]
    not_in: [function_words, frequent_words, service_words, institution_stop_words]

macros:
  # A line break where running text has wrapped, and not the end of a field or heading.
  institution_wrap: '[ ]?\n(?<=(?:{{institution_in_sentence}}|{{institution_in_long_line}})\n)[ ]{0,8}(?![^\n:]{1,25}:)'
  institution_in_sentence: '\y\p{Ll}{2,12}[ ](?:\p{Lu}\p{Ll}\.[ ])?[^\n:.]{1,40}'
  institution_in_long_line: '(?:[^\n:\t ]{1,20}[ ]){9}[^\n:\t ]{1,20}[ ]?'
  institution_gap: '(?:[ ]|-|{{institution_wrap}})'
  institution_possessive: '(?:''[sS]\y|(?<=[sS])''(?=[ ]\p{Lu}))?'
  institution_and: '(?:[ ]?[&+/][ ]?|[ ]{{institution_conjunctions}}{{institution_gap}})'
  institution_fillers: '(?:{{institution_filler}}(?:{{institution_gap}}|,?{{institution_and}})){0,4}'
  institution_before_head: '{{institution_possessive}}{{institution_gap}}{{institution_fillers}}'
  institution_saint: '{{saint_words}}\.?{{institution_gap}}?'
  institution_after_leading_head: >-
    {{institution_gap}}(?:{{institution_articles}}{{institution_gap}})?(?:{{institution_saint}})?{{institution_fillers}}
  # The first words of a name that a cue has announced.
  institution_after_cue: >-
    (?:{{institution_saint}})?{{institution_fillers}}{{cued_institution_word}}{{institution_possessive}}
  institution_rest: '(?:(?:[ ]?&[ ]?|{{institution_gap}}){{later_institution_word}}{{institution_possessive}}){0,4}'
  title_before_institution: '(?:{{staff_titles}}|{{courtesy_titles}})\.?[ ](?:{{capitalised_or_upper}}\.?[ ]){0,2}'
