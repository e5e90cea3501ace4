# Named and numbered wards, and rooms, in English.

rules:
  - id: en.ward.floor_and_side
    description: A floor and a side of the building, as in 4 West.
    label: DEPARTMENT
    priority: 66
    match: '(?<![\d.,/:-])(?:{{floor_and_side}})'
    veto:
      followed_by: '[ ](?!{{room_words}}){{sure_institution_word}}|[ ]\d+(?i:st|nd|rd|th)'
      is: '\d+[ -]?(?:main|cent(?:er|ral)|(?i:main|cent(?:er|ral))(?=[ ]\p{L}))'
    examples: ['to [[4 West]] at noon', 'TO [[7-SOUTH]] RM 12']
    counter_examples: ['4 West Quillmarrow Road', '2 central lines']

  - id: en.ward.after_cue
    description: A ward's code, or a name with a number, after words such as "admitted to" or a caption.
    label: DEPARTMENT
    priority: 72
    match:
      - '{{before_ward}}'
      - any:
          - '(?:{{ward_types}}[ ])?(?i:unit|pod|floor|level|station)[ ](?:{{short_ward_number}}|[A-H]\y)'
          - '{{ward_with_number}}'
          - '{{ward_code}}'
          - '\d{1,2}[ ](?!{{calendar_words}}){{capitalised_word}}(?= {{room_follows}}|[.,;]|$)'
        as: phi
    veto: &counts {followed_by: '{{ward_number_counts}}|[ ]{{calendar_words}}|-\d+'}
    remember: true
    examples: ['Admitted to [[5B]]', 'moved to [[Surgical 2]]', 'Location: [[Wrenfield 9]]']
    counter_examples: ['moved to ICU 2 days ago', 'back to 2L', 'Location: L4']

  - id: en.ward.beside_room_or_staff
    description: A ward before a room, a bed or one of its staff, as in 5B bed 2.
    label: DEPARTMENT
    priority: 72
    match:
      - any: ['{{ward_with_number}}', '{{ward_code}}', '{{other_ward_before_room}}']
        as: phi
      - {any: ['{{room_follows}}', '{{ward_staff}}'], anchor: true}
    remember: true
    examples: ['[[5B]] bed 2', '[[ICU-3]], room 12', 'per [[Wrenfield 4]] charge nurse']
    counter_examples: ['2L room air']

  - id: en.ward.with_room
    description: A ward and a room in one field, or opening a line of a list of patients.
    priority: 72
    match:
      any:
        - '{{ward_and_room_captions}}:[ \t]{0,12}{{ward_then_room}}'
        - '^(?P<DEPARTMENT>{{any_ward}})[ ]{1,3}(?P<ROOM>\d{3,4}-?[A-D]?)(?=[ \t]{1,8}{{likely_name}})'
    examples: ['Unit/Bed: [[5W]] / [[512-2]]', '[[Wrenfield 6]] [[614]]  Okonkwo, Ada']
    counter_examples: ['B12 400 Okonkwo']

  - id: en.ward.in_words
    description: A ward or bed whose number is spelt out, as in dictation.
    priority: 62
    match:
      any:
        - '(?i:on|to|from) (?P<DEPARTMENT>{{spelt_ward_numbers}}[ ](?i:north|south|east|west))'
        - '(?i:room|bed) (?P<ROOM>{{spelt_ward_numbers}}(?:[ -]{{spelt_ward_numbers}}){0,2})'
    veto:
      followed_by: '{{ward_number_counts}}|[ ](?:time|or|to)\y'
      is: '(?<={{words_before_other_beds}} )(?i:room|bed) .+'
    examples: ['paged to [[six east]] bed [[nine]]']
    counter_examples: ['out of bed two times']

  - id: en.ward.after_hospital
    description: A ward's code after the name of its hospital.
    label: DEPARTMENT
    priority: 66
    match: '(?:{{hospital_acronyms}}|{{doubtful_hospital_acronyms}}|Hospital|HOSPITAL),?[ ](?P<phi>{{ward_code}})'
    veto: *counts
    examples: ['Wrenfield Hospital, [[7E]]']
    counter_examples: ['Wrenfield Hospital 2L']

  - id: en.ward.name_and_floor
    description: A building or a type of unit with a number, after "on" or "to" or at the start of a line.
    label: DEPARTMENT
    priority: 56
    glued: true
    match:
      any:
        - '(?i:on|to) (?P<phi>{{name_of_a_building}}[ ]1?\d[A-Z]?)(?={{ward_ends}}|[ ]{{ward_types}})'
        - '(?i:on|to) (?P<phi>1?\d[ ]{{rare_building_name}})(?={{ward_ends}})'
        - '(?i:on|to|from|then) (?P<phi>{{code_that_is_no_stage}})(?={{ward_ends}}|[ ]\d{4}\y)'
        - '{{before_unit}}(?P<phi>{{intensive_care_units}}[ -]?\d)(?={{ward_ends}}|[ ]-|[ ]\p{Lu}+\y)'
    veto: *counts
    examples: ['a bed opened on [[Wrenfield 8]] at noon', 'to [[NICU 3]].']
    counter_examples: ['on Lasix 40 at noon', 'in ICU 3 days']

  - id: en.ward.lettered
    description: A ward with a letter, a colour or a plant, or a type of unit with a number.
    label: DEPARTMENT
    priority: 66
    match:
      any:
        - '(?:Ward|Pod|Wing|WARD|POD)[ ]{{ward_letter}}'
        - '{{ward_types}}[ ](?:Unit|Ward|UNIT|WARD)[ ][A-H]?{{short_ward_number}}'
        - '{{ward_plants}}[ ](?i:wing|ward|hall|unit)'
        - '(?=\p{Lu}\w+){{service_words}}[ ](?:Unit|Ward)[ ]{{short_ward_number}}'
        - '(?=\p{Lu}\w+){{ward_colours}}[ ](?:Team|Zone|Pod|Unit|Ward|Wing)'
        - '{{intensive_care_units}}[ ](?i:pod)[ ][A-Ha-h]\y|[A-H][ ](?:Pod|Wing|Block)'
        - '(?<!{{street_types}}\.?,? )(?i:unit)[ ]{{code_of_a_unit}}'
    veto: {followed_by: '{{ward_number_counts}}'}
    examples: ['in [[Pod B]] today', '[[Surgical Unit 4]]']
    counter_examples: ['POD 2', 'on the ward a day']

  - id: en.ward.named
    description: A ward, wing or unit that is named after a person, place or plant.
    label: DEPARTMENT
    priority: 66
    match:
      - any: ['(?:{{clear_given_name}}[ ])?{{ward_name}}', '(?<=the |[-(][ ]?){{capitalised_given_name}}']
      - {pattern: '(?:Acute|Rehab|Rehabilitation|Medical|Surgical|Inpatient)', optional: true}
      - {pattern: '{{capitalised_ward_head}}(?:[ ]\d{1,2}[A-Z]?\y(?!{{ward_number_counts}}))?', anchor: true}
    one_line: true
    veto:
      preceded_by: '{{title_before_institution}}'
      followed_by: '[ ](?:{{words_after_generic_head}}|No\y)|[ ]?#|,[ ]{{degrees}}'
    remember: true
    examples: ['on [[Quillmarrow Ward]]', 'the [[Wrenfield Wing]]']
    counter_examples: ['Stroke Unit', 'Mrs Okonkwo Ward']

  - id: en.ward.local_team
    description: A community team that is named after its town.
    label: DEPARTMENT
    priority: 66
    match: '(?=\p{Lu}\w*){{towns}}(?:[ ]{{institution_filler}})?[ ]{{local_teams}}(?<=\y\p{Lu}\w+)'
    veto: {is: '{{generic_institution_words}}[ ].+'}
    examples: ['[[Richmond Crisis Team]]']
    counter_examples: ['Adult Crisis Team']

  - id: en.ward.again
    description: A ward's whole name, wherever else it stands.
    action: repeat
    form: whole
    labels: [DEPARTMENT]
    min_length: 5
    examples: ['Admitted to Wrenfield 9. Settled on [[wrenfield 9]].']
    counter_examples: ['Settled on wrenfield 9.']

  - id: en.room.after_cue
    description: A room's number alone, after words such as "moved to".
    label: ROOM
    priority: 62
    match:
      - '(?:{{room_cues}} |{{ward_location_captions}}:[ \t]{0,12}(?:(?:{{ward_types}}|ED|ER)[ -])?)'
      - '(?P<phi>[1-9]\d{2,3}(?:-?[A-D12])?|(?<=-)\d{1,2}){{room_number_ends}}'
    veto: {is: '.+ (?:19|20)\d\d'}
    examples: ['Moved to [[318]].', 'Location: ED-[[12]]']
    counter_examples: ['BP back to 120.', 'moved to 1400 hours']

  - id: en.room.after_ward
    description: A room's number with no word for it, after a ward's code or after "in".
    label: ROOM
    priority: 62
    match:
      any:
        - '(?=\d)(?:{{ward_code}}|{{floor_and_side}})(?:[ /-]|[ ]/[ ])(?P<phi>{{room_after_ward}})'
        - '(?i:in) (?P<phi>[1-9]\d{2,3}-?[ABab])'
        - '(?<={{courtesy_titles}}\.?[ ]{{word}}[ ])in (?P<phi>[1-9]\d\d)'
    veto: {followed_by: '{{ward_number_counts}}', is: '.*(?:340B|100[AB])'}
    examples: ['4W [[412-A]]', 'the man in [[318B]]']
    counter_examples: ['in 1998']

  - id: en.room.other
    description: A numbered theatre or chair, or a bed that has a letter.
    label: ROOM
    priority: 66
    match:
      any:
        - '(?:{{theatre_words}}|(?i:in trauma))[ ]?#?(?P<phi>\d{1,2}[A-Z]?)(?![ ]?[xX/])'
        - '{{operating_room}}(?P<phi>\d{1,2}[A-Z]?)'
        - '{{a_capital_then_small}}{{room_words}}:?[ ](?P<phi>[A-H])(?=[.,;]?{{field_end}}|[.,;][ ])'
    veto: {followed_by: '{{ward_number_counts}}|[ ]{{calendar_words}}|-\d+'}
    examples: ['in Theatre [[6]]', 'taken to OR [[12]]', 'Bed: [[B]]']
    counter_examples: ['theatre 2 days ago', 'adjusted OR 2.4', '1 OR 2']

  - id: en.ward.grow
    description: Takes in the building before a floor, and the side or type of ward after it.
    action: grow
    labels: [DEPARTMENT]
    left: '(?:{{rare_building_name}}[ ](?=\d)|{{compass_points}}[ ](?={{named_ward_heads}}))'
    right: '(?<=\d\p{L}?)[ ](?:{{compass_points}}|{{ward_types}})(?![ ]?:|[ ]{{staff_roles}})'
    times: 2
    examples: ['on [[Wrenfield 7 West]]', 'moved to [[9B Stepdown]]']
    counter_examples: ['moved to 9B today']
