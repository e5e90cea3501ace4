# Names of hospitals and other organizations that a cue, a caption or their fame gives away.

rules:
  - id: en.hospital.saint
    description: A saint's name, as in St. Luke's.
    label: HOSPITAL
    priority: 57
    match: '(?:St|ST|st|Saint|SAINT|saint)\.?[ ]?{{hospital_saints}}{{institution_possessive}}'
    require:
      is: '.+[sS]''?'
      left: [at, from, to]
    veto: {preceded_by: '\d+[ ]?|\d+[ ]{{capitalised_word}}[ ]'}
    remember: true
    examples: ['[[St. Rita''s]] called', 'came from [[st vinnies]]']
    counter_examples: ['ST changes', '12 St Rita''s Lane']

  - id: en.hospital.acronym
    description: Initials that end like those of a hospital, after a cue or "at".
    label: HOSPITAL
    priority: 64
    match:
      - any:
          - '(?:{{hospital_cues}}|{{institution_at}}|{{hospital_captions}}:|{{acronym_cues}}:?)'
          - '(?<!{{words_of_cause}} )(?i:to|from)(?= (?=\w{3}){{doubtful_hospital_acronyms}})'
      - {list: institution_articles, optional: true}
      - {list: hospital_like_acronym, as: phi, anchor: true}
    remember: true
    examples: ['transferred from [[QZMC]]', 'seen at [[FSH]]']
    counter_examples: ['transferred from OSH']

  - id: en.hospital.before_emergency_department
    description: A name or initials before "ED" or "ICU".
    label: HOSPITAL
    priority: 62
    match:
      - '(?P<phi>{{owner_of_department}}(?:''s)?(?:[ ]{{stock_hospital_names}})?)'
      - {list: emergency_departments, anchor: true}
    one_line: true
    require: {left: ['{{institution_prepositions}}', rang, called, per], within: 3}
    veto: {preceded_by: '{{title_before_institution}}'}
    remember: true
    examples: ['to [[Wrenfield]] ED', 'in the [[QZMC]] ICU']
    counter_examples: ['to Pediatric ICU', 'to Toprol ER', 'from OSH ED']

  - id: en.hospital.unknown_acronym
    description: Initials that nothing explains, after "at" or ending like those of a hospital.
    label: HOSPITAL
    priority: 47
    match: {list: unknown_institution_acronym}
    require:
      preceded_by: '{{after_at}}|(?i:sent to) |(?i:to|from|per) (?=[A-Z]{2,3}H\y)'
      is: '(?!LMHC)[A-Z]{1,4}(?:[GMRDB]H|MC|HC|LHD|HHS)'
      followed_by: '{{ends_like_a_hospital}}(?:[ ]?#|\)|[ ]{{things_of_a_hospital}})'
    remember: true
    examples: ['waiting at [[QZX]]', 'per [[QZRMC]]']
    counter_examples: ['at ICU']

  - id: en.hospital.after_at
    description: Capitalised words after "at". They yield to a person or town that is found with a cue.
    label: HOSPITAL
    priority: 56
    match: '{{after_at}}(?:(?P<CITY>{{town_after_at}}){{no_more_name_words}}|(?P<phi>{{name_after_at}}))'
    veto:
      left: [look, looks, looked, looking, angry, mad, yelled, yelling, shouted, smiled, upset, tender,
             tenderness, pain, loudest, heard]
      followed_by: '[ ]?:|[ ][A-Z]\y(?<![AI])|[ ]{{teams_after_name}}'
      is: '{{institution_at}} {{clear_given_name}}(?:''s)?'
    examples: ['the same thing at [[Otter Run]]']
    counter_examples: ['at Baseline', 'at Level 3']

  - id: en.hospital.after_weak_cue
    description: Capitalised words that are no town or given name, after words such as "referred to".
    label: HOSPITAL
    priority: 46
    match: '{{weak_hospital_cues}} (?:{{institution_articles}} )?(?!{{frequent_given_names}})(?P<phi>{{name_after_at}})'
    veto:
      is: '{{weak_hospital_cues}} (?:(?i:the) )?{{place_or_proper_word}}'
      followed_by: '[ ]?:|[ ]{{teams_after_name}}'
    examples: ['referred to [[Stepping Stones]]']
    counter_examples: ['referred to Cardiology', 'went to Jessica']

  - id: en.hospital.scenic_name
    description: Two capitalised words such as care homes are named with, or a well-known name that is also a word.
    label: HOSPITAL
    priority: 43
    match: '{{scenic_word}} {{scenic_word}}|{{capitalised_hospital}}|{{short_for_a_hospital}}'
    require: {is: '\p{Lu}[\w\W]+', left: [at, to, from]}
    veto: {is: '{{compass_points}} {{word}}', followed_by: '[ ]?:|[ ]{{eponym_heads}}'}
    examples: ['prefers [[Willow Crest]]', 'at [[Golden Meadows]]']
    counter_examples: ['Valley fever']

  - id: en.organization.known_with_head
    description: A well-known organization that sounds like a place of care, such as a health insurer.
    label: ORGANIZATION
    priority: 68
    match: {list: unmistakable_organization}
    require: {contains: '{{weak_hospital_heads}}'}
    veto: {is: '{{hospitals}}'}
    grow: false
    examples: ['to [[Ronald McDonald House]]']
    counter_examples: ['to IKEA']

  - id: en.institution.whole_field
    description: The capitalised words that fill the field after a caption.
    priority: 65
    match:
      any:
        - '{{hospital_captions}}:\*{0,2}[ \t]{1,20}(?P<HOSPITAL>{{field_of_name_words}})'
        - '{{organization_captions}}:\*{0,2}[ \t]{1,20}(?P<ORGANIZATION>{{field_of_name_words}})'
    require: {followed_by: '{{field_end}}'}
    remember: true
    examples: ['Employer: [[Good Times Party Hire]]']
    counter_examples: ['Employer: Self Employed', 'Clinic: Heart Failure']

  - id: en.organization.insurer
    description: A well-known insurer whose name is also an abbreviation, beside a word such as "claim".
    label: ORGANIZATION
    priority: 61
    match: '(?P<phi>{{listed_organization}})[ ]{{words_after_insurers}}|(?i:fund|insurer)[ ](?P<phi>{{organizations}})'
    examples: ['her [[IKEA]] claim']
    counter_examples: ['target plan']

  - id: en.organization.after_occupation
    description: Capitalised words after an occupation and "at", "for" or "with".
    label: ORGANIZATION
    priority: 62
    match:
      - any:
          - '{{other_professions}}|{{words_for_workers}}|driver'
          - '{{verbs_before_employer}}(?: {{lower_case_word}}| in| an?){1,4}'    # works night shifts for
      - any: ['(?i:at|for|with) (?:(?i:the) )?(?P<phi>{{employer_name}})',
             '\((?!{{given_name}}|{{professions}})(?P<phi>{{name_after_at}})\)',
             ',[ ](?P<phi>{{employer_after_comma}})']
    veto:
      followed_by: '(?:''s)?[ ]{{eponym_heads}}'
      is: '.+ (?i:with) (?:{{eponyms}}|{{frequent_given_names}})(?:''s)?|.+ at {{towns}}'
    remember: true
    examples: ['a welder at [[Otter Run]]']
    counter_examples: ['a welder for years']

  - id: en.institution.known_word
    description: A well-known name that is also a word or an eponym, capitalised after a preposition or "the".
    priority: 57
    match:
      any:
        - '(?P<ORGANIZATION>{{capitalised_organization}})'
        - '(?<=(?:to|from|per|through) )(?P<HOSPITAL>{{hospital_like_an_eponym}}){{no_term_follows}}'
    require:
      left: ['{{institution_prepositions}}', the, called, has, of, per]
    examples: ['shops at [[ORGANIZATION|Subway]]']
    counter_examples: ['Target INR 2.5']

  - id: en.organization.capitalised_run
    description: Inside a sentence, a run of capitalised words that are not clinical names some body or place.
    label: ORGANIZATION
    priority: 46
    match: '{{before_a_body}} (?:the )?(?P<phi>{{run_of_title_words}})(?![ ]?:|[ -]{{proper_word}})'
    require: {contains: '{{name_like_title_word}}'}
    veto:
      - contains: ['{{clinical_title_word}}', '{{nationalities}}', '{{paperwork_words}}']
      - is: '{{before_a_body}} (?:the )?(?:{{compass_words}} )?(?:{{any_place_name}}|{{name_of_a_person}})'
      - {followed_by: '{{thing_follows}}|{{number_or_dose_after_word}}', left: '{{treatment_verbs}}', within: 2}
    examples: ['a grant from [[Harbor Futures]]']
    counter_examples: ['referred to Physical Therapy', 'seen with Jessica Okonkwo', 'from the Consent Form']

  - id: en.hospital.unexplained_word
    description: A trade name such as QuorraCare, or after a preposition an unknown word that looks like no drug.
    label: HOSPITAL
    priority: 35
    match:
      any:
        - '(?:{{before_a_provider}}|for|(?:to|at|on|of) the) (?P<phi>{{unexplained_title_word}})'
        - '(?P<phi>{{trade_name_of_care}})'
    veto:
      - followed_by: '{{thing_follows}}|{{number_or_dose_after_word}}|[ ]{{medical_noun}}'
      - {left: ['{{treatment_verbs}}', '{{words_of_cause}}'], within: 2}
    examples: ['specimens to [[Quorravale]]', '[[QuorraCare]] rang']
    counter_examples: ['switched to Zorvexa', 'allergic to Zorvexa']
