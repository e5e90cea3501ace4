# Names of hospitals and other organizations that a head word gives away.

rules:
  - id: en.hospital.named_after_person
    description: A whole name with a clear head word, which outranks the person or town that it is named after.
    label: HOSPITAL
    priority: 77
    match:
      - '{{institution_start}}(?:{{institution_word}}[ ]){0,2}{{sure_institution_word}}{{institution_possessive}}'
      - {list: institution_filler, optional: true}
      - {pattern: '{{capitalised_hospital_head}}{{no_heading_follows}}', anchor: true}
    one_line: true
    veto: {contains: [family medicine, family practice, general practice, urgent care, day surgery]}
    remember: true
    examples: ['cc: [[Edith Wrenfield Hospital]]']
    counter_examples: ['Name: Edith Wrenfield Hospital Number 12']

  - id: en.hospital.plain_word_and_head
    description: Ordinary words before a head word, when a preposition or the edge of a field comes before them.
    label: HOSPITAL
    priority: 67
    match: '{{plain_institution_word}}{{institution_before_head}}{{capitalised_hospital_head}}{{no_heading_follows}}'
    require:
      preceded_by: '{{institution_start}}(?:{{bounded_institution_word}}{{institution_joint}}){0,3}'
    remember: true
    examples: ['SEEN AT RED [[DOOR CLINIC]]', 'to [[TI Hospital]]']
    counter_examples: ['BRIEF HOSPITAL COURSE', 'SEEN IN WOUND CLINIC']

  - id: en.hospital.proper_word_and_weak_head
    description: Capitalised or rare words before a word such as Imaging or Health.
    label: HOSPITAL
    priority: 66
    match: '{{word_before_weak_head}}{{institution_before_head}}{{capitalised_weak_hospital_head}}'
    require: &bounded_and_marked      # in a line of capitals, only a whole field or a cue marks a name
      - preceded_by: '(?:{{institution_start}}|\y\p{Ll}+[ ])(?:{{bounded_institution_word}}{{institution_joint}}){0,3}'
      - is: '[^\p{Ll}]*\p{Ll}[\w\W]*'
        followed_by: '{{field_end}}|[ ]-[ ]|[ ]&[ ]'
        left: [at, from, '{{hospital_cues}}', '{{organization_cues}}']
        within: 2
    veto: &heading
      followed_by: '[ ]{{words_after_generic_head}}|[ ]?:'
      is: '{{eponyms}}(?:''[sS])?[ ]{{eponym_heads}}'
      preceded_by: '{{title_before_institution}}'
    remember: true
    examples: ['[[Foxglove Imaging]]', 'from Gentle [[Steps Counseling]]']
    counter_examples: ['Pertinent Labs', 'Past Medical History']

  - id: en.organization.proper_word_and_weak_head
    description: Capitalised or rare words before a trade.
    label: ORGANIZATION
    priority: 65
    match: '{{distinctive_institution_word}}{{institution_before_head}}{{capitalised_weak_organization_head}}'
    require: *bounded_and_marked
    veto: *heading
    remember: true
    examples: ['from [[Foxglove Graphics]]']
    counter_examples: ['Mental State']

  - id: en.hospital.stock_name
    description: A capitalised name that is made of stock words, as in City Hospital.
    label: HOSPITAL
    priority: 66
    match:
      - '{{stock_hospital_names}}(?<=\p{Lu}[\w'']+){{institution_gap}}{{institution_fillers}}'
      - '(?:{{capitalised_core_head}}|(?<=\p{Ll}[ ])(?:General|Health|Clinic)\y){{no_heading_follows}}'
    veto: {left: [a, an, another, outside, local, nearest]}
    remember: true
    examples: ['to [[County General Hospital]]', 'at [[City General]]']
    counter_examples: ['a Community Hospital', 'the general hospital']

  - id: en.hospital.service
    description: A name, a specialty and a word such as Services.
    label: HOSPITAL
    priority: 67
    match:
      - '{{sure_institution_word}}(?:[ ]{{institution_filler}})?[ ]{{capitalised_specialty}}'
      - {pattern: '(?:Services?|SERVICES?|Group|GROUP|Partners|PARTNERS){{no_heading_follows}}', anchor: true}
    one_line: true
    veto: {preceded_by: '{{title_before_institution}}'}
    remember: true
    examples: ['[[Wrenfield Renal Services]]']
    counter_examples: ['Adult Renal Services']

  - id: en.hospital.practice
    description: A practice whose name is a boast and a specialty, as in Advanced Dermatology Associates.
    label: HOSPITAL
    priority: 66
    match:
      - any:
          - '{{practice_adjectives}}(?:[ ](?:&[ ])?{{institution_filler}}){1,3}'
          - '{{capitalised_specialty}}(?:[ ]{{capitalised_specialty}})?(?=[ ](?i:associates))'
      - {pattern: '(?=\p{Lu}\w+){{practice_heads}}', anchor: true}
    one_line: true
    remember: true
    examples: ['[[Complete Foot & Ankle Specialists]]', 'the [[Eye Associates]]']
    counter_examples: ['Advanced Heart Failure']

  - id: en.hospital.lower_case
    description: In a sentence without capitals, the words between a preposition and a word such as "manor".
    label: HOSPITAL
    priority: 66
    match:
      - any:
          - '(?<=^|{{words_before_places_of_care}} (?:the )?){{lower_case_name}}'
          - '{{uncommon_name_after_at}}(?= {{hospital_heads}})'
          - '(?<={{hospital_cues}} ){{ordinary_lower_case_name}}(?= {{head_of_a_hospital}})'
      - {pattern: '(?=\p{Ll}+){{lower_case_head}}', anchor: true}
    veto: *heading
    one_line: true
    examples: ['seen at [[open door hospital]]', 'back to [[wrenfield lodge]]']
    counter_examples: ['seen at outside hospital', 'transferred to larger hospital', 'for whipple surgery']

  - id: en.organization.lower_case
    description: In a sentence without capitals, the words between a preposition and a word such as "college".
    label: ORGANIZATION
    priority: 66
    match:
      - any: ['(?<={{words_before_places_of_care}} ){{lower_case_name}}', '{{uncommon_name_after_at}}']
      - {pattern: '(?=\p{Ll}+)(?:{{organization_heads}}|{{lower_case_trades}})', anchor: true}
    one_line: true
    examples: ['a term at [[otter creek college]]']
    counter_examples: ['went to community college']

  - id: en.hospital.whole_name_after_cue
    description: After a cue, every capitalised word up to a head word, unless all of them are generic.
    label: HOSPITAL
    priority: 66
    match:
      - '(?:{{hospital_cues}}|at) (?:(?i:the) )?'
      - as: phi
        any:
          - '{{first_of_whole_name}}(?:{{more_of_whole_name}}){0,6}{{institution_joint}}{{capitalised_hospital_head}}'
          - '(?:(?={{capitalised_word}}){{word}}[ ]){1,3}(?<={{telling_title_word}}[ ]){{any_hospital_head}}'
    remember: true
    examples: ['SEEN AT [[FRIENDLY ORDER PRIVATE HOSPITAL]]', 'seen at [[Sisters of Hope and Faith Hospital]]']
    counter_examples: ['seen at Outside Hospital', 'SEEN AT HEART FAILURE CLINIC']

  - id: en.hospital.head_first
    description: After a preposition, a capitalised head word with the name or purpose behind it.
    label: HOSPITAL
    priority: 66
    match:
      any:
        - '(?:Hospital|HOSPITAL)[ ]{{institution_fillers}}{{name_after_hospital}}{{institution_rest}}'
        - '(?:Cent(?:er|re)|Institute|Hospital|Clinic)[ ]for(?:[ ](?:(?:and|&)[ ])?{{organization_word}}){1,4}'
    require: {preceded_by: '(?i:at|to|from)(?: the)? '}
    remember: true
    examples: ['seen at [[Hospital Wrenfield]]', 'at the [[Center for Sleep Disorders]]']
    counter_examples: ['to Hospital Medicine']

  - id: en.hospital.head_of_place
    description: A head word with "of" or "at" and a place, as in Heart Center of Wrenfield.
    label: HOSPITAL
    priority: 68
    match:
      - {list: institution_filler, optional: true}
      - {pattern: '{{head_before_place}}[ ]{{of_or_at_place}}{{institution_rest}}', anchor: true}
    one_line: true
    veto: {preceded_by: '\y(?:A|AN|OUTSIDE)[ ]'}
    remember: true
    examples: ['the [[Heart Center of Wrenfield]]']
    counter_examples: ['the hospital at Wrenfield']

  - id: en.institution.initials_and_head
    description: Initials before a head word, as in B&K Roofing.
    label: ORGANIZATION
    priority: 64
    match: '{{initials_of_a_firm}} {{capitalised_weak_organization_head}}(?<=\p{Ll})'
    veto: {is: '{{service_words}} .+', followed_by: '[ ]{{words_after_generic_head}}|[ ]?:'}
    require: {left: ['{{institution_prepositions}}', the, of]}
    examples: ['drives for [[B&K Roofing]]']
    counter_examples: ['with ICU Services']

  - id: en.hospital.before_address
    description: Capitalised words that open a line and stand before a street address, unless they name a person.
    label: HOSPITAL
    priority: 41
    match:
      - '^(?!{{service_words}}|{{name_of_a_person}}{{gap_before_address}})'
      - '(?P<phi>{{letterhead_line}}){{gap_before_address}}(?: {{unit_words}})?'
      - {pattern: '{{digits_of_house}}[ ]{{capitalised_street}}', anchor: true}
    require: {contains: '{{telling_institution_word}}'}
    veto:
      - contains: ['{{paperwork_words}}', '{{closing_heads}}', '{{unmistakable_hospital}}']
      - contains: ['{{staff_titles}}', '{{courtesy_titles}}', '{{degrees}}', '{{patient_captions}}']
    examples: ['[[Little Steps]] | 14 Quarry Road']
    counter_examples: ['Home Address 14 Quarry Road']
