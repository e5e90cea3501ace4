# Towns, regions, states and countries. The surer the cue, the less is asked of the word.

lists:
  towns: []
  large_towns: []
  communities: []           # settlements that the lists of towns lack
  counties: []
  regions: []               # islands, valleys, parks, landmarks
  states: []                # written in full
  ambiguous_states: []      # also a given name
  countries: []
  ambiguous_countries: []   # also a word or a name: Turkey, Jordan
  not_places: []            # words that follow "in" or "from" and must stay, though a town has that name
  towns_like_names: []      # large towns that are more often a person
  residence_cues: []        # lives in, born in: only a place can follow
  place_prepositions: []    # in, near: a place is likelier than a person
  direction_prepositions: []  # from, to: a person is as likely
  place_articles: []        # the
  place_conjunctions: []    # and, or
  town_prefixes: []         # North, Port, San
  town_suffixes: []         # Heights, Springs
  town_captions: []         # City, Place of birth
  postcode_captions: []

  listed_towns:
    from: [towns, large_towns, communities, world_cities]
  never_places:
    from: [function_words, calendar_words, not_places, staff_titles, courtesy_titles]
  wider_places:
    from: [states, countries]

kinds:
  several_words:
    in: [listed_towns, regions, counties]
    like: '(?s).+[\s-].+'
  # A town with no cue at all.
  clear_town:
    - case: [title, opening]
      in: listed_towns
      not_in: [known_words, frequent_names, eponyms, never_places, wider_places]
      min_length: 4
    - case: [upper, upper_line, lower_line]
      in: [towns, large_towns, communities]
      not_in: [known_words, frequent_names, eponyms, never_places, wider_places, several_words]
      min_length: 6
    - case: [title, opening]
      in: large_towns
      not_in: [known_words, frequent_given_names, eponyms, never_places, wider_places]
  # A town after a preposition.
  likely_town:
    - {in: clear_town}
    - {case: [title, opening], in: listed_towns, not_in: [known_words, never_places, wider_places], min_length: 3}
    - {in: listed_towns, not_in: [known_words, never_places, wider_places, several_words], min_length: 5}
  # A town after "lives in", or in an address.
  possible_town:
    - {in: likely_town}
    - {case: [title, opening], in: listed_towns, not_in: [never_places, wider_places], min_length: 3}
  # A word of a town that no list holds.
  unlisted_town_word:
    - {case: [title, opening], not_in: [known_words, never_places, wider_places], min_length: 3}
    - {case: [upper, upper_line], not_in: [known_words, never_places, wider_places], min_length: 5}
  town_mention:
    - {case: [title, upper]}
    - {not_in: known_words}
  medical_noun:
    {case: [lower, lower_line, upper_line], in: [medical_words, clinical_words], not_in: frequent_words, min_length: 6}
  town_prefix: {case: [title, opening, upper, upper_line, lower_line], in: town_prefixes}
  town_suffix: {case: [title, upper, upper_line, lower_line], in: town_suffixes}
  county: {in: counties, not_in: [known_words, listed_towns]}
  clear_region: {case: [title, opening], in: regions, not_in: [known_words, frequent_names, eponyms, not_places]}
  likely_region:
    - {case: [title, opening, upper, upper_line], in: regions, not_in: never_places}
    - {in: regions, not_in: [known_words, never_places], min_length: 5}
  clear_state: {in: states, not_in: ambiguous_states}
  clear_country: {in: countries, not_in: [ambiguous_countries, never_places], min_length: 4}
  likely_country:
    - {in: clear_country}
    - {case: [title, opening, upper], in: countries, not_in: never_places}

macros:
  postcode: '\d{4,5}'
  place_cue: {any: ['{{place_prepositions}}', '{{direction_prepositions}}', '{{residence_cues}}']}
  possessive_after_place: '''[sS]\y'                                    # in Addison's disease
  score_after_place: '[ ]\d\d?(?=\.[ ]|[,;]|[ ]\p{Ll}+|/100)|-\d\d?'    # a scale or a trial: Glasgow 14, Toronto-2
  # The town is not likelier to be a person, as in "a call from Alice".
  not_a_given_name: '(?={{several_words}}|(?!{{towns_like_names}}){{large_towns}}|(?!{{frequent_given_names}}))'
  unlisted_town: '(?:{{town_prefix}}\.?[ ])?{{unlisted_town_word}}(?:[ -]{{unlisted_town_word}}){0,2}'

rules:
  - id: common.place.town_after_residence_cue
    description: A town, listed or not, after words such as "lives in".
    label: CITY
    priority: 63
    match: '{{residence_cues}} (?P<phi>{{possible_town}}|(?!{{likely_region}}|{{wider_places}}){{unlisted_town}})'
    remember: true
    examples: ['{{residence_cues}} [[Quorrabindi]]']
    counter_examples: ['{{residence_cues}} 12']

  - id: common.place.town_after_caption
    description: A town, listed or not, after a caption such as "City:".
    label: CITY
    priority: 71
    match: '{{town_captions}}\.* ?:[ \t]*(?P<phi>{{possible_town}}|(?!{{wider_places}}){{unlisted_town}})'
    veto: {followed_by: ':'}
    remember: true
    examples: ['{{town_captions}}: [[Quorrabindi]]']
    counter_examples: ['{{town_captions}}: 12']

  - id: common.place.town_after_preposition
    description: A listed town after "in" or "near".
    label: CITY
    priority: 56
    match: '{{place_prepositions}} (?P<phi>{{likely_town}})'
    veto: {followed_by: '{{possessive_after_place}}'}
    remember: true
    examples: ['{{place_prepositions}} [[Nairobi]]']
    counter_examples: ['{{place_prepositions}} 12']

  - id: common.place.town_after_direction
    description: A listed town after "from" or "to", unless it is likelier to be someone's given name.
    label: CITY
    priority: 49
    match: '{{direction_prepositions}} {{not_a_given_name}}(?P<phi>{{likely_town}})'
    veto: {followed_by: '{{possessive_after_place}}'}
    examples: ['{{direction_prepositions}} [[Nairobi]]']
    counter_examples: ['{{direction_prepositions}} Jessica']

  - id: common.place.town
    description: A listed town that is no word, common name or eponym, with no cue.
    label: CITY
    priority: 44
    match: {list: clear_town}
    veto: {followed_by: '[ ]{{medical_noun}}|{{score_after_place}}'}
    examples: ['[[Nairobi]]']
    counter_examples: ['Aspirin']

  - id: common.place.grow_town
    description: Takes in words such as North and Heights, and finds the next town in a series.
    action: grow
    labels: [CITY]
    left: '{{town_prefix}}\.?[ ]'
    right:
      any:
        - '[ ]{{town_suffix}}'
        - '[ ]{{place_conjunctions}} {{not_a_given_name}}(?P<another>{{likely_town}})'
    times: 2
    examples: ['[[{{town_prefixes}} Nairobi]]']
    counter_examples: ['12 Nairobi']

  - id: common.place.town_again
    description: A town, wherever else it stands.
    action: repeat
    form: whole
    priority: 53
    labels: [CITY, LOCATION-OTHER]
    find: town_mention
    min_length: 4
    examples: ['{{residence_cues}} Quorrabindi; [[quorrabindi]]']
    counter_examples: ['quorrabindi']

  - id: common.place.county
    description: A listed county.
    label: LOCATION-OTHER
    priority: 64
    match: {list: county}
    examples: ['[[{{counties}}]]']
    counter_examples: ['Aspirin']

  - id: common.place.region
    description: A listed region or landmark, with no cue.
    label: LOCATION-OTHER
    priority: 43
    match: {list: clear_region}
    examples: ['[[{{regions}}]]']
    counter_examples: ['Aspirin']

  - id: common.place.region_after_cue
    description: After a preposition, a region may also be a word or a name.
    label: LOCATION-OTHER
    priority: 48
    match:
      - '{{place_cue}}'
      - {list: place_articles, optional: true}
      - {list: likely_region, as: phi, anchor: true}
    examples: ['{{place_prepositions}} [[{{regions}}]]']
    counter_examples: ['{{place_prepositions}} 12']

  - id: common.place.state
    description: A state that is written in full.
    label: STATE
    priority: 45
    match: {list: clear_state}
    examples: ['[[{{states}}]]']
    counter_examples: ['Aspirin']

  - id: common.place.country
    description: A country that is no word or name.
    label: COUNTRY
    priority: 45
    match: {list: clear_country}
    examples: ['[[{{countries}}]]']
    counter_examples: ['Aspirin']

  - id: common.place.doubtful_state_or_country
    description: A state or country that is also a name or a word. Any rule for names wins over it.
    priority: 30
    match: '(?P<STATE>{{states}})|(?={{proper_word}})(?P<COUNTRY>{{likely_country}})'
    examples: ['[[{{states}}]]']
    counter_examples: ['Aspirin']

  - id: common.place.state_or_country_after_cue
    description: After a preposition, a state or country wins over a name that is spelt the same.
    priority: 54
    match:
      - '{{place_cue}}'
      - '(?:(?P<STATE>{{states}})|(?P<COUNTRY>{{likely_country}}))'
    veto: {followed_by: '[ ]{{unlisted_town_word}}'}
    examples: ['{{place_prepositions}} [[COUNTRY|{{countries}}]]']
    counter_examples: ['{{place_prepositions}} 12']

  - id: common.place.keep_state_or_country
    description: A state or a country is no town or uncued name. That matters to a policy that leaves them.
    action: keep
    priority: 61
    labels: [CITY, LOCATION-OTHER, NAME]
    match: {any: ['{{clear_state}}', '{{clear_country}}']}
    veto: {followed_by: '[ ]{{proper_word}}'}
    examples: ['[[{{countries}}]]']
    counter_examples: ['Nairobi']

  - id: common.place.postcode_after_caption
    description: A postcode after a caption such as "ZIP".
    label: ZIP
    priority: 90
    match: '{{postcode_captions}}\.? ?[:#=]? ?(?P<phi>{{postcode}}|\d{4,5})'
    examples: ['{{postcode_captions}}: [[40312]]']
    counter_examples: ['{{postcode_captions}}: 12']
