# Clinical text that looks like an identifier.

lists:
  eponyms: []
  standalone_eponyms: []    # used with no head noun
  eponym_heads: []          # disease, sign, catheter
  eponym_links: []          # where the eponym follows its head: the "of" in "disease of Crohn"
  everyday_heads: []        # heads that a person can have or do as well: hand, symptoms, saw
  sure_eponym_heads:
    from: eponym_heads
    minus: everyday_heads
  clinical_phrases: []
  exceptions: []            # a site's own words that must stay

macros:
  # Allen Stone is a person, though Allen is an eponym and stone a head.
  given_name_and_surname: '{{frequent_given_names}}[ ](?=\p{Lu}){{frequent_surnames}}'
  eponym_chain: '(?:{{capitalised_word}}-)?{{eponyms}}(?:[ -]{{eponyms}}){0,2}(?:''[sS]?)?'

rules:
  - id: common.keep.eponym_with_head
    description: An eponym before its head noun, as in Parkinson's disease.
    action: keep
    match: '{{eponym_chain}}[ -]{{sure_eponym_heads}}'
    veto: {is: '{{given_name_and_surname}}'}
    one_line: true
    examples: ['[[Parkinson {{eponym_heads}}]]']
    counter_examples: ['Parkinson 12']

  - id: common.keep.eponym_after_head
    description: A name after a head noun and "of", as in morbo di Parkinson.
    action: keep
    match: '{{sure_eponym_heads}} {{eponym_links}} (?!{{given_name_and_surname}}){{capitalised_word}}(?:-{{capitalised_word}}){0,2}'
    examples: ['[[{{eponym_heads}} {{eponym_links}} Parkinson]]']
    counter_examples: ['12 {{eponym_links}} Parkinson']

  - id: common.keep.standalone_eponym
    description: An eponym that is used alone. It yields to a person of that name in the same document.
    action: keep
    priority: 50
    match: {list: standalone_eponyms}
    examples: ['[[Babinski]] +']
    counter_examples: ['Okonkwo']

  - id: common.keep.clinical_phrase
    action: keep
    match: {list: clinical_phrases}
    examples: ['[[{{clinical_phrases}}]]']
    counter_examples: ['Okonkwo']

  - id: common.keep.exception
    description: A site's exceptions. They never override a cue such as a title or a caption.
    action: keep
    match: {list: exceptions}
    examples: ['[[{{exceptions}}]]']
    counter_examples: ['12345']
