# Where the name of an institution begins and ends, and what only looks like one.

rules:
  - id: en.institution.author_of_standard
    description: A body that issues guidelines, or an institution in the name of a scale.
    action: keep
    priority: 70
    labels: [HOSPITAL, ORGANIZATION]
    match:
      any:
        - '{{standard_setting_bodies}}(?:[ ](?:of|for|and|{{capitalised_word}})){0,5}'
        - '{{hospitals}}(?:[ ]{{capitalised_word}}){0,3}[ ]{{scale_words}}'
    veto: {left: '{{organization_cues}}', within: 2}
    examples: ['[[New York Heart Association]] class II']
    counter_examples: ['works for the American Cancer Society']

  - id: en.hospital.clinic_for_disease
    description: A clinic that is named after a disease with an eponym.
    action: keep
    priority: 78
    labels: [HOSPITAL]
    match:
      - '{{eponyms}}(?:''[sS])?(?:[ ](?i:syndrome|disease)|(?<=(?i:huntington''s)))'
      - {pattern: '(?i:clinic|center|centre)', anchor: true}
    examples: ['[[Turner Syndrome Clinic]]']
    counter_examples: ['Turner Clinic']

  - id: en.hospital.saint_jude_device
    description: St Jude as the maker of a valve or pacemaker.
    action: keep
    priority: 59
    labels: [HOSPITAL, ORGANIZATION]
    match: '(?i:st\.?[ ]?jude(?:''s)?)'
    require: {left: '{{heart_device_words}}', right: '{{heart_device_words}}', within: 3}
    examples: ['a [[St. Jude]] valve']
    counter_examples: ['St. Jude called']

  - id: en.institution.grow_to_start
    description: Capitalised words back to a preposition or the start of the field.
    action: grow
    priority: 45
    labels: [HOSPITAL, ORGANIZATION]
    left: '{{institution_start}}(?<!,[ ]?)(?:{{bounded_institution_word}}{{institution_joint}}){1,3}'
    require: {contains: '{{institution_heads}}'}
    times: 1
    examples: ['SEEN AT [[BIG OTTER VALLEY HOSPITAL]]']
    counter_examples: ['CALLED MERCY HOSPITAL']

  - id: en.institution.grow_prefix
    description: Initials, a prefix such as O', and a capitalised "The" inside a sentence.
    action: grow
    labels: [HOSPITAL, ORGANIZATION]
    left:
      any:
        - '[ODL]'''
        - '(?<=[\p{Ll},][ ]){{article_or_initials}}'
        - '{{institution_word}}[ ](?:[A-Z]\.?[ ]){1,2}'
        - '(?:VA|UC|UT|UW|CHI|HCA)[ ]'
        - '{{capitalised_word}}[ ]&[ ]'
        - '(?=\p{Lu}\w+){{words_before_of}}[ ](?i:of(?: the)?)[ ]'
    examples: ['at [[The Wrenfield Clinic]]', 'at [[Ada B. Wrenfield Hospital]]']
    counter_examples: ['The Wrenfield Clinic called']

  - id: en.institution.grow_the
    description: A name that fills its field begins with its "The".
    action: grow
    priority: 30
    labels: [HOSPITAL, ORGANIZATION]
    left: '(?<=^|[ ]{2}|:[ ])(?:The|THE)[ ]'
    require: {followed_by: '{{field_end}}|,[ ]{{towns}}'}
    examples: ['[[The Wrenfield Clinic]]']
    counter_examples: ['The Wrenfield Clinic called']

  - id: en.hospital.grow_place
    description: The town or campus after a hospital's name, and those whom it is for.
    action: grow
    priority: 40
    labels: [HOSPITAL]
    right:
      any:
        - '(?:[ ]?-[ ]?|[ ])(?:{{bounded_institution_word}}[ ]){1,3}(?i:campus)'    # - Otter Run Campus
        - '(?<={{closing_heads}})(?<!{{service_words}})(?:[ ]?-[ ]?|[ /]){{campus_place}}'    # Hospital North
        - '(?:[ ]?-[ ]?|[ /]){{campus_place}}(?!{{field_end}})'    # Health Richmond
        - '[ ]?[-/][ ]?{{telling_institution_word}}(?=[,.;)]|[ ]{{function_words}})'    # Hospital - Otter
        - '{{subject_after_head}}'
        - '(?<={{closing_heads}})[ ](?:at|AT)[ ](?:{{institution_saint}})?{{place_after_hospital}}'
        - '[ ]\[(?:{{bounded_institution_word}}{{institution_joint}}?){1,4}\]'    # [Otter Run]
        - '(?<={{institution_heads}}|{{institution_tails}}|{{compass_points}}){{campus_to_clause_end}}'
        - '(?<!{{closing_heads}})(?:[ ]{{institution_filler}}){0,2}[ ]&(?:[ ]{{institution_filler}}){1,3}'
        - '{{institution_and}}{{institution_fillers}}{{capitalised_hospital_head}}{{no_new_name_follows}}'
        - '(?<!{{closing_heads}})[ ]{{institution_fillers}}(?:Facility|Unit|Service|FACILITY|UNIT|SERVICE)[sS]?'
        - '(?<=[ ]P\.[AC]|L\.L\.C)\.'    # P.C.
        - '(?<!{{closing_heads}})\n{{capitalised_hospital_head}}{{no_heading_follows}}'
        - '(?<!{{closing_heads}})[ ](?:of[ ]{{states}}|at[ ]Home){{no_more_name_words}}'
        - '[ ]{{institution_saint}}{{hospital_saints}}{{institution_possessive}}'
        - '[ ](?:(?i:for)[ ]|&[ ]|(?<=Women[ ])and[ ]|(?=Women))(?=\p{Lu}\w+){{whom_a_hospital_serves}}'
    times: 3
    examples: ['[[Mercy Hospital North]]', '[[Mercy Hospital - Otter Run Campus]]']
    counter_examples: ['Mercy Hospital Emergency Department']

  - id: en.organization.grow_words
    description: The further capitalised words of a name, and the number of a post or lodge.
    action: grow
    priority: 40
    labels: [ORGANIZATION]
    right:
      any:
        - '(?<!{{closing_heads}})(?:[ ]?&[ ]?|{{institution_gap}}){{organization_word}}{{no_heading_follows}}'
        - '(?<=(?i:post|local|lodge|district|troop|plant)) #?\d{1,4}\y(?!{{ward_number_counts}})'
        - '''s\y'
        - '{{subject_after_head}}'
        - '(?<=\y\p{Ll}+)[ ]{{institution_fillers}}(?:{{organization_heads}}|{{weak_organization_heads}})'
        - '(?<=[A-Z])-[A-Z]{2}\y'
        - '[ ]of[ ]{{states}}'
        - '[ ](?i:and)[ ]{{capitalised_weak_organization_head}}'
    examples: ['works at [[Wrenfield Skin Lounge]]']
    counter_examples: ['works at Wrenfield on Monday']
