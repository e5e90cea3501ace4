# Named and numbered wards, and rooms, in English.

lists:
  ward_words: [Ward, Wd, Wing, Pavilion, Bldg]
  ward_captions: [Ward, Unit, Nursing unit, Floor, Wing, Ward/Unit, Ward/Clinic]
  room_words: [Room, Rm, Bed, Cubicle, Bay, Cot, Crib, Bassinet, Isolette, Resus, Bedspace, Bed space, Rm/Bed, Room/Bed]
  ward_number_words: ["No", Number]
  counted_beside_wards:
    [times, x, day, days, week, weeks, wk, wks, month, months, year, years, hour, hours, hr, hrs, minute, minutes, min, mins,
     night, nights, am, pm, o'clock, mg, mcg, ml, cc, cm, mm, kg, feet, ft, degrees, deg, person, people, assist, percent,
     Gy, cGy, units, L, lpm, liters, litres, staff, beds, of]
  words_before_other_beds:
    [tumor, tumour, nail, wound, surgical, resection, operative, gallbladder, liver, prostate, thyroid, ulcer, vascular,
     of, 'off', the, a, go to, goes to, went to, up to, wet, wets]

  compass_points: [North, South, East, West, Northeast, Northwest, Southeast, Southwest, Main, Tower, Center, Central]
  named_ward_heads: [Ward, Unit, Wing, Pavilion, Tower, Building, Bldg]
  intensive_care_units: [ICU, MICU, SICU, CCU, CVICU, CTICU, TICU, NSICU, NICU, PICU, PCU, HDU, PACU, SCN, SCU]
  ward_types:
    from: intensive_care_units
    words:
      [TCU, IMC, CDU, SSU, AMU, MAU, GEM, Medical, Med, Surgical, Surg, Med Surg, Med/Surg, Rehab, Peds, Paeds, Ortho,
       Neuro, Onc, Oncology, Cardiac, Psych, Tele, Telemetry, Stepdown, Maternity, Acute, Subacute]
  ward_staff: [charge nurse, charge RN, nursing staff, nurse manager, NUM, ward clerk, unit clerk, nurses station]
  ward_cues:
    [admitted to, admit to, admit, admission to, adm to,
     transferred to, transfer to, transferred from, transfer from, tx to, tx from, xfer to,
     t/f to, moved to, move to, moving to, returned to, return to, back to, back on, arrived to, arrived on, arrived from,
     received from, sent to, came to, came from, report to, called to, send to, go to, going to, home from, rehab on,
     bed on, boarding on, inpatient on, patient on, pt on,
     nurse on, RN on, remains on, currently on, discharged from, called out to]
  room_cues: [admitted to, transferred to, moved to, arrived to, arrived in, transported to]
  ward_location_captions: [Location, Loc, Patient location, Pt location, Ward, Unit, Floor, Service/Unit, Dept, Department]
  ward_plants:
    [acacia, banksia, bluegum, boronia, bottlebrush, camellia, cedar, correa, grevillea, hakea, hibiscus, ironbark,
     jacaranda, jarrah, karri, kurrajong, lavender, lilac, magnolia, maple, melaleuca, myrtle, orchid, sunflower, waratah,
     wattle, willow, wisteria]
  local_teams:
    [Acute Care Team, Continuing Care Team, Crisis Team, Community Team, Mental Health Team, Palliative Care Team,
     Outreach Team, Assessment Team, CMHT, CATT]
  ward_and_room_captions: [Unit/Bed, Unit/Room, Unit/Rm, Ward/Bed, Ward/Room, Loc/Bed, Location/Bed, Unit/Room/Bed]
  spelt_ward_numbers:
    [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
     seventeen, eighteen, nineteen, twenty, thirty, forty]
  theatre_words: [Theatre, Theater, Operating Room, Cath Lab, Birth Suite, Birthing Suite, Endoscopy Suite]

kinds:
  ward_name:
    - {in: sure_institution_word, not_in: [frequent_given_names, eponyms], case: [title, opening, upper, upper_line]}
    - {in: uncommon_institution_word, not_in: frequent_given_names}
    - {in: [rare_institution_word, ward_plants], case: [lower_line], not_in: [given_names, unknown_word]}
    - {in: ward_plants}
  building_name:
    - {in: sure_institution_word, not_in: [hospital_acronyms, terms_of_medicine]}
    - {in: [rare_building_name, compass_points]}
  rare_building_name:
    - {in: [clear_names, unknown_word], not_in: [generic_institution_words, standalone_eponyms], min_length: 4,
       case: [title, upper_line, lower_line], like: '(?i).+(?<!ine?|ol|il|ide|one|ate|an|am|ex|ix)'}
  capitalised_ward_head: {in: named_ward_heads, case: [title, upper, upper_line, lower_line]}

macros:
  floor_and_side: '\d{1,2}[ -]?{{compass_points}}'
  short_ward_number: '(?:\d{1,2}[ -]?{{compass_points}}|\d{1,2}(?:-?[A-Z]{1,2}\y)?)'
  # Not a flow of oxygen, a level of the spine or a time.
  ward_code: '(?:\d{1,2}-?(?:[A-FHJNRSWT]|[NSEW][A-Z])|\d[ ][NS][EW]|(?!(?:[CTLS]\d|T1\d|[A-Z]0|B12|O2|D5)\y)(?:[A-Z]|[NS][EW])\d{1,2}[A-Za-d]?)\y'
  ward_with_number: >-
    (?:(?:{{ward_types}}|{{building_name}})[ -]?{{short_ward_number}}|{{ward_with_side}})
  ward_with_side: '(?:{{ward_types}}|[A-H]\d)[ ]{{compass_points}}'
  any_ward: '(?:{{floor_and_side}}|{{ward_with_number}}|{{ward_code}}|[A-Z]{2}\d)'
  ward_then_room: '(?P<DEPARTMENT>{{any_ward}})[ ]?[/ -][ ]?(?P<ROOM>{{room_number}})'
  other_ward_before_room: >-
    (?:{{ward_types}}[ -](?:(?i:pod)[ ])?[A-Da-d]\y|{{ward_name}}[ ](?:House|Cottage)|(?i:unit|station)[ ]\d[A-Z]?)
  ward_ends: '[.,;](?:[ ]|$)|\)|$|[ ]{{function_words}}'
  room_follows: '(?:[,/][ ]?)?{{room_words}}\.?[ ]?#?[A-Z]?\d+\w*'
  before_ward: '(?:{{ward_cues}} (?:(?i:the) )?|(?:Ward|WARD)[ ](?={{ward_types}})|{{ward_location_captions}}[ .]{0,8}:\*{0,2}[ \t]{0,12})'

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
        - '(?i:on|to) (?P<phi>(?:{{rare_building_name}}|{{compass_points}})[ ]1?\d[A-Z]?)(?={{ward_ends}})'
        - '(?:(?i:on|to|in) (?:(?i:the) )?|,[ ]|^)(?P<phi>{{intensive_care_units}}[ -]?\d)(?={{ward_ends}}|[ ]\p{Lu}+\y)'
    veto: *counts
    examples: ['a bed opened on [[Wrenfield 8]] at noon', 'to [[NICU 3]].']
    counter_examples: ['on Lasix 40 at noon', 'in ICU 3 days']

  - id: en.ward.lettered
    description: A ward with a letter, or a type of unit with a number.
    label: DEPARTMENT
    priority: 66
    match:
      any:
        - '(?:Ward|Pod|Wing|WARD|POD)[ ][A-HJ-Z]\y(?![.''/&-]\w|\.[ ]\p{Lu})'
        - '{{ward_types}}[ ](?:Unit|Ward|UNIT|WARD)[ ]{{short_ward_number}}'
    veto: {followed_by: '{{ward_number_counts}}'}
    examples: ['in [[Pod B]] today', '[[Surgical Unit 4]]']
    counter_examples: ['POD 2', 'on the ward a day']

  - id: en.ward.named
    description: A ward, wing or unit that is named after a person, place or plant.
    label: DEPARTMENT
    priority: 66
    match:
      - any: ['(?:{{clear_given_name}}[ ])?{{ward_name}}', '(?<=the ){{clear_given_name}}']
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

  - id: en.room.after_ward
    description: A room's number with no word for it, after a ward's code or after "in".
    label: ROOM
    priority: 62
    match:
      any:
        - '(?:{{ward_code}}|{{floor_and_side}})[ /-](?P<phi>\d{3,4}-?[A-D]|\d{3}(?=[.,;]|{{field_end}}))'
        - '(?i:in) (?P<phi>[1-9]\d{2,3}-?[AB])'
    veto: {followed_by: '{{ward_number_counts}}', is: '.*(?:340B|100[AB])'}
    examples: ['4W [[412-A]]', 'the man in [[318B]]']
    counter_examples: ['in 1998']

  - id: en.room.theatre
    description: A numbered operating theatre.
    label: ROOM
    priority: 66
    match:
      any:
        - '{{theatre_words}}[ ]?#?(?P<phi>\d{1,2}[A-Z]?)'
        - '(?<=(?:\p{Ll}|:)[ ]{1,4})(?P<phi>OR[ -]?#?\d{1,2}[A-Z]?)'
    veto: {followed_by: '{{ward_number_counts}}|[ ]{{calendar_words}}|-\d+'}
    examples: ['in Theatre [[6]]', 'taken to [[OR 12]]']
    counter_examples: ['theatre 2 days ago', 'adjusted OR 2.4', '1 OR 2']
