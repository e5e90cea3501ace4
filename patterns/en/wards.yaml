# Named and numbered wards, and rooms, in English.

lists:
  ward_words: [Ward, Wd, Wing, Pavilion]
  ward_captions: [Ward, Unit, Nursing unit, Floor, Wing, Ward/Unit, Ward/Clinic]
  room_words: [Room, Rm, Bed, Cubicle, Bay, Cot, Crib, Bassinet, Isolette, Resus, Bedspace, Bed space, Rm/Bed, Room/Bed]
  ward_number_words: ["No", Number]
  counted_beside_wards:
    [times, x, day, days, week, weeks, wk, wks, month, months, year, years, hour, hours, hr, hrs, minute, minutes, min, mins,
     night, nights, am, pm, o'clock, mg, mcg, ml, cc, cm, mm, kg, feet, ft, degrees, deg, person, people, assist, percent,
     Gy, cGy, units, L, lpm, liters, litres, staff, bed, beds, of]
  words_before_other_beds:
    [tumor, tumour, nail, wound, surgical, resection, operative, gallbladder, liver, prostate, thyroid, ulcer, vascular,
     of, the, a, go to, goes to, went to, going to, up to, wet, wets]

  compass_points: [North, South, East, West, Northeast, Northwest, Southeast, Southwest, Main, Tower, Center, Central]
  named_ward_heads: [Ward, Unit, Wing, Pavilion, Tower, Building, Bldg]
  ward_types:
    [ICU, MICU, SICU, CCU, CVICU, CTICU, NICU, PICU, PCU, HDU, PACU, TCU, IMC, CDU, SSU, Medical, Med, Surgical, Surg,
     Med Surg, Med/Surg, Rehab, Peds, Paeds, Ortho, Neuro, Onc, Oncology, Cardiac, Psych, Tele, Telemetry, Stepdown,
     Maternity, Acute, Subacute]
  ward_cues:
    [admitted to, admit to, adm to, transferred to, transfer to, transferred from, transfer from, tx to, tx from, xfer to,
     t/f to, moved to, move to, moving to, returned to, return to, back to, back on, arrived to, arrived on, arrived from,
     received from, sent to, came to, came from, report to, called to, bed on, boarding on, inpatient on, patient on, pt on,
     nurse on, RN on, remains on, currently on, discharged from, called out to]
  room_cues: [admitted to, transferred to, moved to, arrived to, arrived in, transported to]
  ward_location_captions: [Location, Loc, Patient location, Pt location, Ward, Unit, Floor, Service/Unit, Dept, Department]
  theatre_words: [Theatre, Theater, Operating Room, Cath Lab, Birth Suite, Birthing Suite, Endoscopy Suite]

kinds:
  ward_name:
    - {in: sure_institution_word, not_in: [frequent_given_names, eponyms], case: [title, opening, upper, upper_line]}
    - {in: uncommon_institution_word, not_in: frequent_given_names}
    - {in: [rare_institution_word], case: [lower_line], not_in: [given_names, unknown_word]}
  building_name: {in: sure_institution_word, not_in: hospital_acronyms}
  capitalised_ward_head: {in: named_ward_heads, case: [title, upper, upper_line, lower_line]}

macros:
  floor_and_side: '\d{1,2}[ -]?{{compass_points}}'
  short_ward_number: '(?:\d{1,2}[ -]?{{compass_points}}|\d{1,2}(?:-?[A-Z]{1,2}\y)?)'
  room_follows: '[,/]? {{room_words}}\.?[ ]?#?[A-Z]?\d+\w*'
  before_ward: '(?:{{ward_cues}} (?:(?i:the) )?|{{ward_location_captions}}[ .]{0,8}:[ \t]{0,12})'

rules:
  - id: en.ward.floor_and_side
    description: A floor and a side of the building, as in 4 West.
    label: DEPARTMENT
    priority: 66
    match: '(?<![\d.,/:-])(?:{{floor_and_side}})'
    veto:
      followed_by: '[ ](?!{{room_words}}|{{named_ward_heads}}|{{service_words}}){{distinctive_institution_word}}|[ ]\d+(?i:st|nd|rd|th)'
      is: '\d+[ -]?(?:main|cent(?:er|ral)|(?i:main|cent(?:er|ral))(?=[ ]\p{L}))'
    examples: ['to [[4 West]] at noon', 'TO [[7-SOUTH]] RM 12']
    counter_examples: ['4 West Quillmarrow Road', '2 central lines']

  - id: en.ward.after_cue
    description: A ward's code, or a name with a number, after words such as "admitted to" or a caption.
    label: DEPARTMENT
    priority: 70
    match:
      - '{{before_ward}}'
      - any:
          - '(?:{{ward_types}}[ ])?(?i:unit|pod|floor|level|station)[ ](?:{{short_ward_number}}|[A-H]\y)'
          - '(?:{{ward_types}}|{{building_name}})[ -]?{{short_ward_number}}'
          - '\d{1,2}-?(?:[A-FNSW]|[NS][EW])\y'
          - '\d{1,2}[ ]{{capitalised_word}}(?={{room_follows}}|[.,;]|$)(?<!{{calendar_words}})'
        as: phi
    veto: {followed_by: '{{ward_number_counts}}|[ ]{{calendar_words}}|-\d+'}
    remember: true
    examples: ['Admitted to [[5B]]', 'moved to [[Surgical 2]]', 'Location: [[Wrenfield 9]]']
    counter_examples: ['moved to ICU 2 days ago', 'back to 2L']

  - id: en.ward.before_room
    description: A ward's code before a room or bed, as in 5B bed 2.
    label: DEPARTMENT
    priority: 70
    match: '(?P<phi>{{ward_types}}[ -]?\d{1,2}[A-Z]?|\d{1,2}[A-Z]{1,2})[,/]? {{room_words}}'
    require: {followed_by: '\.?[ ]?#?[A-Z]?\d+'}
    examples: ['[[5B]] bed 2', '[[ICU-3]], room 12']
    counter_examples: ['2L room air']

  - id: en.ward.lettered
    description: A ward with a letter, or a type of unit with a number.
    label: DEPARTMENT
    priority: 66
    match:
      any:
        - '(?:Ward|Pod|Wing|WARD)[ ][A-HJ-Z]\y(?![.''/&-]\w|\.[ ]\p{Lu})'
        - '{{ward_types}}[ ](?:Unit|Ward|UNIT|WARD)[ ]{{short_ward_number}}'
    veto: {followed_by: '{{ward_number_counts}}'}
    examples: ['in [[Pod B]] today', '[[Surgical Unit 4]]']
    counter_examples: ['POD 2', 'on the ward a day']

  - id: en.ward.named
    description: A ward, wing or unit that is named after a person, place or plant.
    label: DEPARTMENT
    priority: 66
    match: '(?:{{capitalised_word}}[ ](?<={{frequent_given_names}}[ ]))?{{ward_name}}[ ]{{capitalised_ward_head}}(?:[ ]\d{1,2}[A-Z]?\y(?!{{ward_number_counts}}))?'
    veto:
      preceded_by: '{{title_before_institution}}'
      followed_by: '[ ](?:{{words_after_generic_head}}|No\y)|[ ]?#|,[ ]{{degrees}}'
    remember: true
    examples: ['on [[Quillmarrow Ward]]', 'the [[Wrenfield Wing]]']
    counter_examples: ['Stroke Unit', 'Mrs Okonkwo Ward']

  - id: en.ward.again
    description: A ward's whole name, wherever else it stands.
    action: repeat
    form: whole
    labels: [DEPARTMENT]
    min_length: 5
    examples: ['Admitted to Wrenfield 9. Settled on [[wrenfield 9]].']
    counter_examples: ['Settled on wrenfield 9.']

  - id: en.room.lettered
    description: A bed or room that has a letter for its number.
    label: ROOM
    priority: 66
    match: '(?=\p{Lu}\w+){{room_words}}:?[ ](?P<phi>[A-H])(?=[.,;]?{{field_end}}|[.,;][ ])'
    examples: ['Bed: [[B]]']
    counter_examples: ['Bed A little high']

  - id: en.room.after_cue
    description: A room's number alone, after words such as "moved to".
    label: ROOM
    priority: 62
    match:
      - '(?:{{room_cues}} |{{ward_location_captions}}:[ \t]{0,12}(?:(?:{{ward_types}}|ED|ER)[ -])?)'
      - '(?P<phi>[1-9]\d{2,3}(?:-?[A-D12])?|(?<=-)\d{1,2})(?=[.,;]?(?:$|[ ]{2})|[.,;][ ]|[ ](?i:via|by|with|in)\y)'
    veto: {is: '.+ (?:19|20)\d\d'}
    examples: ['Moved to [[318]].', 'Location: ED-[[12]]']
    counter_examples: ['BP back to 120.', 'moved to 1400 hours']

  - id: en.room.theatre
    description: A numbered operating theatre.
    label: ROOM
    priority: 66
    match: '(?:{{theatre_words}}[ ]?#?|(?<=(?:\p{Ll}|:)[ ]{1,4})OR[ -]?#?)\d{1,2}[A-Z]?\y'
    veto: {followed_by: '{{ward_number_counts}}|[ ]{{calendar_words}}|-\d+'}
    examples: ['in [[Theatre 6]]', 'taken to [[OR 12]]']
    counter_examples: ['theatre 2 days ago', 'adjusted OR 2.4', '1 OR 2']
