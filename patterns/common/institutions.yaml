# Hospitals and other organizations. A rule finds a head word and the word beside it; growing takes in the rest.

lists:
  hospital_cues: []                 # transferred from
  institution_at: []                # at
  hospital_captions: []             # Facility
  organization_cues: []             # works at
  organization_captions: []         # Employer
  teams_after_name: []              # show that a colour or surname names a team of doctors: Blue Team
  words_after_generic_head: []      # show that the head word describes something else: Hospital Course

kinds:
  # Known names that need no cue: several words, or one that means nothing else.
  unmistakable_hospital:
    - {in: hospitals, case: [title, opening, upper, upper_line], like: '.+[ -].+', not_in: [towns, regions]}
    - {in: hospitals, not_in: [known_words, eponyms, frequent_names, towns, regions], min_length: 4}
    - {in: hospital_acronyms, not_in: known_words, min_length: 3}
    - {in: hospital_acronyms, not_in: medical_vocabulary, case: [upper], min_length: 3}
  unmistakable_organization:
    - {in: organizations, case: [title, opening, upper, upper_line], like: '.+[ .-].+', not_in: [brands, regions]}
    - {in: organizations, not_in: [known_words, frequent_names, towns, regions], min_length: 4}
    - {in: organizations, not_in: known_words, case: [upper], min_length: 3}

macros:
  # A well-known hospital's name is complete without the specialty after it.
  no_department_follows: '(?!(?<={{unmistakable_hospital}})[ ]{{department_word}}[ ]{{institution_filler}})'
  further_head: '{{institution_before_head}}{{capitalised_institution_head}}{{no_heading_follows}}'
  unit_initials: '(?:[A-Z]{2,4}U|[a-z]{1,3}icu)'
  no_noun_follows: '(?![ ]{{words_after_generic_head}})'
  generic_institution: '{{institution_fillers}}{{institution_heads}}'
  no_heading_follows: '(?![ ]{{capitalised_word_after_head}}|[ ]?:)'

rules:
  - id: common.hospital.name_and_head
    description: A name before a head word, as in Wrenfield District Hospital.
    label: HOSPITAL
    priority: 69
    match:
      any:
        - '{{sure_institution_word}}{{institution_before_head}}{{hospital_heads}}'
        - '{{distinctive_institution_word}}{{institution_before_head}}{{hospital_heads}}{{no_noun_follows}}'
        - '{{sure_institution_word}}\n{{hospital_heads}}(?=[,.;])(?<={{closing_heads}})'
    veto: &describes_something_else
      - followed_by: '[ ]{{words_after_generic_head}}[ ]?:'
      - is: '(?:{{word}}[ ]){1,3}{{capitalised_weak_hospital_head}}[ ]\p{Ll}+[ ]\p{Ll}+(?<!{{closing_heads}})'
      - is: '(?<={{title_before_institution}}){{word}}(?:''s)?[ ](?=\p{Ll}+){{generic_institution}}'
      - is: '(?<!{{saint_words}}\.?[ ])(?=\p{Lu}\w+){{frequent_given_names}}''s[ ](?=\p{Ll}+){{institution_heads}}'
    remember: true
    examples: ['to [[Okonkwo {{hospital_heads}}]]']
    counter_examples: ['12 {{hospital_heads}}']

  - id: common.organization.name_and_head
    description: A name before a head word, as in Wrenfield Primary School.
    label: ORGANIZATION
    priority: 68
    match: '{{distinctive_institution_word}}{{institution_before_head}}{{organization_heads}}'
    veto: *describes_something_else
    remember: true
    examples: ['to [[Okonkwo {{organization_heads}}]]']
    counter_examples: ['12 {{organization_heads}}']

  - id: common.hospital.name_and_weak_head
    description: A sure name before a word that is a head only there, as in Wrenfield Pathology.
    label: HOSPITAL
    priority: 67
    match:
      '{{sure_institution_word}}{{no_department_follows}}{{institution_before_head}}{{capitalised_weak_hospital_head}}'
    veto: &person_or_heading
      - preceded_by: '{{title_before_institution}}'
        followed_by: '[ ]{{capitalised_word_after_head}}'
        is: '{{eponyms}}(?:''[sS])?[ ]{{eponym_heads}}'
      - is: '(?<={{kinship}}[ ]){{word}}''[sS][ ]{{word}}'
    remember: true
    examples: ['to [[Okonkwo {{weak_hospital_heads}}]]']
    counter_examples: ['12 {{weak_hospital_heads}}']

  - id: common.organization.name_and_weak_head
    description: A sure name before a trade, as in Wrenfield Haulage.
    label: ORGANIZATION
    priority: 66
    match: '{{sure_institution_word}}{{institution_before_head}}{{capitalised_weak_organization_head}}'
    veto: *person_or_heading
    remember: true
    examples: ['to [[Okonkwo {{weak_organization_heads}}]]']
    counter_examples: ['12 {{weak_organization_heads}}']

  - id: common.hospital.head_and_name
    description: A head word before a name, as in Hospital of Wrenfield.
    label: HOSPITAL
    priority: 68
    match:
      any:
        - '{{leading_hospital_heads}}{{institution_after_leading_head}}{{sure_institution_word}}'
        - '{{leading_hospital_heads}} (?:"\p{Lu}[^"\n]{2,50}"|{{institution_saint}}{{capitalised_or_upper}})'
    remember: true
    examples: ['[[{{leading_hospital_heads}} Okonkwo]]']
    counter_examples: ['{{leading_hospital_heads}} 12']

  - id: common.organization.head_and_name
    description: A head word before a name, as in University of Wrenfield.
    label: ORGANIZATION
    priority: 67
    match: '{{leading_organization_heads}}{{institution_after_leading_head}}{{sure_institution_word}}'
    remember: true
    examples: ['[[{{leading_organization_heads}} Okonkwo]]']
    counter_examples: ['{{leading_organization_heads}} 12']

  - id: common.hospital.after_cue
    description: A name after words such as "transferred from", or after a caption.
    label: HOSPITAL
    priority: 63
    match:
      - any: ['{{hospital_cues}} ', '{{hospital_captions}}[ ]?:[ \t]*']
      - '(?:{{institution_articles}} )?(?P<phi>{{institution_after_cue}}{{institution_rest}})'
    veto:
      followed_by: '[ ]{{teams_after_name}}'
      is: '{{hospital_cues}} (?:{{institution_articles}} )?{{unit_initials}}'
    remember: true
    examples: ['{{hospital_cues}} [[Okonkwo]]', '{{hospital_captions}}: [[Okonkwo]]']
    counter_examples: ['{{hospital_cues}} 12']

  - id: common.organization.after_cue
    description: A name after words such as "works at", or after a caption.
    label: ORGANIZATION
    priority: 64
    match:
      - any: ['{{organization_cues}} ', '{{organization_captions}}[ ]?:[ \t]*']
      - '(?:{{institution_articles}} )?(?P<phi>{{institution_after_cue}}{{institution_rest}})'
    veto: {is: '{{organization_cues}} (?:{{institution_articles}} )?{{countries}}'}
    remember: true
    examples: ['{{organization_cues}} [[Okonkwo]]', '{{organization_captions}}: [[Okonkwo]]']
    counter_examples: ['{{organization_cues}} 12']

  - id: common.hospital.known_after_preposition
    description: A well-known hospital whose name is also a word, a town or a surname, after "at".
    label: HOSPITAL
    priority: 65
    match: '{{institution_at}} (?:{{institution_articles}} )?(?P<phi>{{cued_hospital}}{{institution_rest}})'
    remember: true
    examples: ['{{institution_at}} [[{{hospitals}}]]']
    counter_examples: ['{{institution_at}} 12']

  - id: common.hospital.known
    description: A well-known hospital, with no cue.
    label: HOSPITAL
    priority: 58
    match: {list: unmistakable_hospital}
    examples: ['[[{{hospital_acronyms}}]]']
    counter_examples: ['12345']

  - id: common.organization.known
    description: A well-known organization, with no cue.
    label: ORGANIZATION
    priority: 58
    match: {list: unmistakable_organization}
    examples: ['to [[IKEA]]']
    counter_examples: ['12345']

  - id: common.institution.grow_left
    description: The earlier words of a name.
    action: grow
    labels: [HOSPITAL, ORGANIZATION]
    left:
      any:
        - '{{institution_saint}}'
        - '{{institution_word}}{{institution_possessive}}(?:[ ]?&[ ]?|{{institution_gap}})'
    times: 6
    examples: ['to [[Lindqvist Okonkwo {{hospital_heads}}]]']
    counter_examples: ['12 Okonkwo {{hospital_heads}}']

  - id: common.institution.grow_right
    description: Further head words, a legal form, and "of" with a place.
    action: grow
    labels: [HOSPITAL, ORGANIZATION]
    right:
      any:
        - '(?:[ ]?-[ ]?(?=\p{Lu}{3}\y)|,?[ ]|{{institution_and}}){{institution_tails}}(?<!\y\p{Ll}+)'
        - '(?<!{{closing_heads}}){{no_department_follows}}{{further_head}}'
        - '[ ]{{institution_links}}{{institution_after_leading_head}}{{sure_institution_word}}{{institution_rest}}'
    examples: ['to [[Okonkwo {{hospital_heads}} {{institution_tails}}]]']
    counter_examples: ['12 {{institution_tails}}']

  - id: common.institution.again
    description: The whole name, wherever else it stands.
    action: repeat
    form: whole
    labels: [HOSPITAL, ORGANIZATION]
    min_length: 3
    find: institution_word
    examples: ['{{hospital_cues}} Okonkwo; [[OKONKWO]]']
    counter_examples: ['okonkwo']

  - id: common.institution.short_form
    description: A rare word of the name, on its own. It yields to a town or a person of that name.
    action: repeat
    form: words
    priority: 43
    grow: false
    labels: [HOSPITAL, ORGANIZATION]
    take: rare_institution_word
    examples: ['Quillmarrow {{hospital_heads}}; [[quillmarrow]]']
    counter_examples: ['quillmarrow']

  - id: common.institution.acronym
    description: The initials of a name that the document also gives in full.
    action: repeat
    form: initials
    labels: [HOSPITAL, ORGANIZATION]
    take: institution_initial_word
    find: possible_institution_acronym
    min_length: 3
    examples: ['{{hospital_cues}} Quillmarrow Zeller Okonkwo; [[QZO]]']
    counter_examples: ['QZO']
