# English words and shapes for wards and rooms.

lists:
  ward_words: [Ward, Wd, Wing, Pavilion, Bldg]
  ward_captions: [Ward, Unit, Nursing unit, Floor, Wing, Ward/Unit, Ward/Clinic]
  room_words: [Room, Rm, Bed, Cubicle, Bay, Cot, Crib, Bassinet, Isolette, Resus, Bedspace, Bed space, Rm/Bed, Room/Bed]
  ward_number_words: ["No", Number]
  counted_beside_wards:
    [times, x, day, days, week, weeks, wk, wks, month, months, year, years, hour, hours, hr, hrs, minute, minutes, min,
     mins, night, nights, am, pm, o'clock, mg, mcg, ml, cc, cm, mm, kg, feet, ft, degrees, deg, person, people, assist,
     percent, Gy, cGy, units, L, lpm, liters, litres, staff, beds]
  sure_room_words: [Room, Rm, Cubicle, Bedspace]
  words_before_other_beds:
    [tumor, tumour, nail, wound, surgical, resection, operative, gallbladder, liver, prostate, thyroid, ulcer, vascular,
     of, 'off', the, a, goes to, went to, up to, wet, wets]

  compass_points: [North, South, East, West, Northeast, Northwest, Southeast, Southwest, Main, Tower, Center, Central]
  named_ward_heads: [Ward, Unit, Wing, Pavilion, Tower, Building, Bldg]
  intensive_care_units:
    [ICU, MICU, SICU, CCU, CVICU, CTICU, TICU, NSICU, NICU, PICU, PCU, HDU, PACU, SCN, SCU, TSICU, STICU, CSRU, CICU,
     CSICU, NCCU, BICU]
  ward_types:
    from: intensive_care_units
    words:
      [TCU, IMC, CDU, SSU, AMU, MAU, GEM, Medical, Med, Surgical, Surg, Med Surg, Med/Surg, Rehab, Peds, Paeds, Ortho,
       Neuro, Onc, Oncology, Cardiac, Psych, Tele, Telemetry, Stepdown, Maternity, Acute, Subacute]
  ward_staff:
    [charge nurse, charge RN, nursing staff, nurse manager, NUM, ward clerk, unit clerk, nurses station, nursing, nurse,
     nurses]
  ward_cues:
    [admitted to, admit to, admit, admission to, adm to, transferred to, transfer to, transferred from, transfer from,
     tx to, tx from, xfer to, t/f to, moved to, move to, moving to, returned to, return to, back to, back on,
     arrived to, arrived on, arrived from, received from, sent to, came to, came from, report to, called to, send to,
     go to, going to, home from, rehab on, bed on, boarding on, inpatient on, patient on, pt on, nurse on, RN on,
     remains on, currently on, discharged from, called out to, accepted to, accepted on, overnight on, discharge from,
     upgraded to, downgraded to, stepped down to, accepts to]
  room_cues: [admitted to, transferred to, moved to, arrived to, arrived in, transported to]
  ward_location_captions:
    [Location, Loc, Patient location, Pt location, Ward, Unit, Floor, Service/Unit, Dept, Department]
  ward_plants:
    [acacia, banksia, bluegum, boronia, bottlebrush, camellia, cedar, correa, grevillea, hakea, hibiscus, ironbark,
     jacaranda, jarrah, karri, kurrajong, lavender, lilac, magnolia, maple, melaleuca, myrtle, orchid, sunflower,
     waratah, wattle, willow, wisteria]
  local_teams:
    [Acute Care Team, Continuing Care Team, Crisis Team, Community Team, Mental Health Team, Palliative Care Team,
     Outreach Team, Assessment Team, CMHT, CATT]
  ward_and_room_captions: [Unit/Bed, Unit/Room, Unit/Rm, Ward/Bed, Ward/Room, Loc/Bed, Location/Bed, Unit/Room/Bed]
  spelt_ward_numbers:
    [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
     seventeen, eighteen, nineteen, twenty, thirty, forty]
  theatre_words:
    [Theatre, Theater, Operating Room, Cath Lab, Birth Suite, Birthing Suite, Endoscopy Suite, Trauma Bay, Chair,
     Recliner, Dialysis Station, Exam Room, LDR, LDRP, Labor Room]
  ward_colours: [blue, green, gold, silver, purple, orange, teal]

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
  surname_of_a_building:
    case: [title]
    in: [everyday_surnames, frequent_surnames]
    not_in: [score_names, brands, substances, calendar_words, unlikely_names, lettered_things]

macros:
  floor_and_side: '\d{1,2}[ -]?{{compass_points}}'
  short_ward_number: '(?:\d{1,2}[ -]?{{compass_points}}|\d{1,2}(?:-?[A-Z]{1,2}\y)?)'
  # Not a flow of oxygen, a level of the spine or a time.
  ward_code: '(?:[12]?\d-?(?:[A-FHJNRSWT]|[NSEW][A-Z])|\d[ ][NS][EW]|{{ward_code_from_letter}})\y'
  ward_code_from_letter:
    '(?!(?:[CTLS]\d|T1\d|[A-Z]0|B12|O2|D5)\y)(?:(?:[A-Z]|[NS][EW])\d{1,2}[A-Za-d]?|[A-Z]{2}\d[NSEW])'
  ward_with_number: >-
    (?:(?:{{ward_types}}|{{building_name}})[ -]?{{short_ward_number}}|{{ward_with_side}})
  ward_with_side: '(?:{{ward_types}}|[A-H]\d)[ ]{{compass_points}}'
  any_ward: '(?:{{floor_and_side}}|{{ward_with_number}}|{{ward_code}}|[A-Z]{2}\d)'
  ward_then_room: '(?P<DEPARTMENT>{{any_ward}})[ ]?[/ -][ ]?(?P<ROOM>{{room_number}})'
  other_ward_before_room:
    any:
      - '{{ward_types}}[ -](?:(?i:pod)[ ])?[A-Da-d]\y'    # ICU pod B
      - '{{ward_name}}[ ](?:House|Cottage)'
      - '(?i:unit|station|floor)[ ]\d\d?[A-Z]?'
  ward_ends: '[.,;](?:[ ]|$)|\)|$|[ ]{{function_words}}'
  room_follows: '(?:[,/][ ]?)?{{room_words}}\.?[ ]?#?[A-Z]?\d+\w*'
  before_ward: '(?:{{ward_cues}} (?:(?i:the) )?|(?:Ward|WARD)[ ](?={{ward_types}})|{{ward_location_caption}})'
  ward_location_caption:
    '(?:{{ward_location_captions}}(?:[ .]{0,8}:|[ ]?\.{3,20})\*{0,2}[ \t]{0,12}|(?:Location|LOC)[ ])'
  before_unit: '(?:(?i:on|to|in)(?i: the)? |[,-][ ]|^)'
  room_after_ward: '(?:\d{3,4}(?:-?[A-D]|-\d\d?)?|(?<=/[ ])\d\d[A-D]?)(?:(?<=[A-D])|(?=[.,;]|{{field_end}}))'    # 412-A
  ward_letter: '[A-HJ-Z]\y(?![.''/&-]\w|\.[ ]\p{Lu})'    # no initial, and no start of a word
  code_of_a_unit: '[A-Z]?\d{1,2}[A-EHNSW]\y'    # 2C, H10B
  room_number_ends: '(?=[.,;]?(?:$|[ ]{2})|[.,;][ ]|[ ](?i:via|by|with|in|closer|near|for|per)\y)'
  operating_room: '(?<=(?:\p{Ll}|[:,])[ ]{1,4})OR[ -]?#?'    # not the OR of a line in capitals
  code_that_is_no_stage: '(?!(?<!(?i:on) )[1-4][A-C])[12]?\d[A-EHNSW]'    # 6C, but not 3B
  name_of_a_building: '(?:{{rare_building_name}}|{{compass_points}}|{{surname_of_a_building}})'
