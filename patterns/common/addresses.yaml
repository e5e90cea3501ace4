# Addresses in any language, from its words for streets. English and German have rules of their own instead.

lists:
  street_words_before: []       # stand before the name: Rue, Via, Calle
  street_words_after: []        # stand after it: Street, utca
  street_endings: []            # end a name in one word: straat, gatan
  street_links: []              # stand inside a name: de, la, van
  house_number_signs: []        # no, nr
  flat_words: []                # floor, door, flat
  sample_postcode: []           # one real postcode, with which the rule below is tested
  address_captions: []          # Address
  not_streets: []               # phrases that open with a word for a street: via orale
  street_compounds: {from: street_endings, compounds: {shortest_part: 3}}

kinds:
  word_of_a_street:
    - {case: [title, opening, upper, upper_line], not_in: [flat_words, house_number_signs]}
    - {case: [lower, lower_line], not_in: [known_words, flat_words, house_number_signs]}
  street_in_one_word: {in: street_compounds, not_in: street_endings, case: [title, opening, upper, upper_line]}
  word_of_a_town:
    - {in: possible_town}
    - {case: [title, opening, upper, upper_line], not_in: [never_places, wider_places, medical_vocabulary], min_length: 3}

macros:
  number_of_house: '\d{1,4}(?:[ /]?[A-Za-z]\b|[ ](?:bis|ter))?(?:[-/]\d{1,4}[A-Za-z]?)?(?![.,]\d|\d)'
  number_after_street: ',?[ ](?:{{house_number_signs}}[.°º]*[ ]?)?(?!{{postcode}}[ ]\p{Lu}){{number_of_house}}'
  flat_after_number: ',?[ ](?:{{flat_words}}\.?[ ]?\w{1,3}\b|\d\d?\W?\p{Ll}{0,3}[ ]{{flat_words}})'
  links_in_street: '(?:{{street_links}}[ '']){0,2}'
  more_of_street: '(?:(?<=\y\p{L}|{{saint_words}}|{{staff_titles}})\.)?[ -]{{links_in_street}}{{word_of_a_street}}'
  name_in_street: '{{links_in_street}}(?:\d\d?[ ]{{links_in_street}})?{{word_of_a_street}}(?:{{more_of_street}}){0,3}'
  end_of_street: '(?:{{number_after_street}}(?:{{flat_after_number}}){0,3})?'
  town_in_address: '(?:{{possible_town}}|{{word_of_a_town}}(?:-{{word_of_a_town}}){0,3})'

rules:
  - id: common.address.street_word_first
    description: A word such as Rue, a name, and a house number before or after them.
    label: STREET
    priority: 78
    match:
      - {pattern: '\d{1,4}(?:[ ]?[A-Za-z]|[ ](?:bis|ter))?,?', optional: true}
      - {pattern: '{{street_words_before}}[./]?[ ]?{{name_in_street}}{{end_of_street}}', anchor: true}
    veto: {contains: '{{not_streets}}'}
    one_line: true
    examples: ['[[{{street_words_before}} Okonkwo 12]]', '[[12 {{street_words_before}} Okonkwo]]']
    counter_examples: ['{{street_words_before}} + 12']

  - id: common.address.street_word_last
    description: A name, a word such as Street, and a house number before or after them.
    label: STREET
    priority: 78
    match:
      - {pattern: '{{number_of_house}},?', optional: true}
      - '{{word_of_a_street}}(?:[ -]{{word_of_a_street}}){0,2}'
      - {pattern: '{{street_words_after}}(?:\.(?=[ ]\d))?{{end_of_street}}', anchor: true}
    one_line: true
    examples: ['[[12 Okonkwo {{street_words_after}}]]', '[[Okonkwo {{street_words_after}} 12]]']
    counter_examples: ['12 + {{street_words_after}}']

  - id: common.address.street_in_one_word
    description: A word that ends as streets do. It needs a house number if it is an ordinary word too.
    label: STREET
    priority: 78
    match: '(?:(?!{{known_words}})|(?=\p{L}+\.?[ ]\d)){{street_in_one_word}}(?:\.(?=[ ]\d))?{{end_of_street}}'
    one_line: true
    examples: ['[[Okonkwo{{street_endings}} 12]]']
    counter_examples: ['{{street_endings}} 12']

  - id: common.address.after_caption
    description: What stands in a field such as Address, as far as its house number.
    label: STREET
    priority: 77
    match: '{{address_captions}}[ ]?:[ \t]*(?P<phi>(?:\d{1,4},?[ ])?\p{L}[^\d,;:\n]{2,50}(?=,|[ ]\d|$){{end_of_street}})'
    examples: ['{{address_captions}}: [[Okonkwo 12]]']
    counter_examples: ['{{address_captions}}: +']

  - id: common.address.postcode_and_town
    description: A postcode, then a listed town; or any name where the postcode follows a comma or starts a line.
    priority: 79
    match:
      any:
        - '(?<![\d.,/-])(?P<ZIP>{{postcode}})[,.-]?[ ](?P<CITY>{{likely_town}})'
        - '(?:^|(?<=[,;-][ ]))(?P<ZIP>{{postcode}})[,.]?[ ](?P<CITY>{{town_in_address}})'
    veto: {is: '(?:19|20)\d\d\b(?![ ][A-Z]{2}\b).*'}
    remember: true
    examples: ['[[ZIP|{{sample_postcode}}]] [[CITY|Okonkwo]]']
    counter_examples: ['12 Okonkwo']
