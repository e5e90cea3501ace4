# Ages in English.

lists:
  spelt_numbers:
    [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
     seventeen, eighteen, nineteen, twenty, thirty, forty, fourty, fifty, sixty, seventy, eighty, ninety, ninty,
     hundred, hundred and]
  spelt_decades: [twenties, thirties, forties, fifties, sixties, seventies, eighties, nineties]
  age_captions:
    [age, aged, ages, age of, ages of, age is, age was, age/sex, age/gender, sex/age, age at diagnosis, age at onset,
     older than, younger than, how old, current age, age at death, age at visit, maternal age, chronological age]
  age_marks:
    [years old, year old, yr. old, yrs. old, y. old, y o, year olds, yearold, years of age, year of age, yrs of age, yo,
     y.o., y/o, yoa, yom, yof, y/o/m, y/o/f, yowm, yowf, yobm, yobf, yoaam, yoaaf, years young, yr/o, month old,
     months old, mo. old, mos. old, mth old, mths old, m/o, months of age, week old, weeks old, wk old, wks old,
     weeks of age, mo M, mo F, mo male, mo female, mo boy, mo girl, day old, days old, days of age]
  year_words: [years, year, yrs, yr, y]
  age_units: [months, mo, mos, mths, weeks, wks]
  not_an_age_after: [gestational, gestation, bone, postmenstrual, corrected, developmental, mental, lung, fetal, foetal]
  not_of_an_age:
    [infarct, stroke, fracture, injury, wound, laceration, scar, clot, thrombus, haematoma, hematoma, bruise, house,
     building, mattress, prosthesis, graft, stent, prescription, sample, specimen, bread, food, history]
  life_events:
    [died, dies, deceased, passed, passed away, death, dead, diagnosed, dx, dx'd, menarche, menopause, retired, married,
     widowed, MI, CVA, stroke, cancer, ca, heart attack, suicide, quit, onset, lived, alive, living, smoking, drinking,
     killed, drowned, adopted, orphaned, school, college, left, moved, came, migrated, emigrated, immigrated, enlisted,
     joined, drafted, called up, arrived, admission, episode, attempt, abused, had, hx, history, disease, pregnant,
     divorced, began, CABG, tonsillectomy, appendectomy, hysterectomy, first, tried, overdose, overdosed, depression,
     MDD, ADHD, asthma, diabetes, seizure, seizures, fracture, surgery, concussion, assaulted, raped, evacuated,
     graduated, dropped out, gave birth, citizen, walked, puberty, diagnosis, relapsed, sober, arrested, incarcerated,
     stay, hospitalized, hospitalised, hospitalization, OD'd, expired, succumbed, murdered, bypass, aneurysm, dementia,
     Alzheimer's, Crohn's, lupus, CHF, CAD, DM, SCD, transplant, amputation, miscarriage, abortion, molested, bullied,
     expelled, fostered, homeless, cutting, drank, smoked, widow, remarried, crawled, talked]
  not_before_at_age:
    [rate, HR, pulse, stable, elevated, high, low, normal, running, set, infusing, drip, gtt, fluids, feeds, level,
     taped, secured, remains, steady, peaked, up, down, unchanged]
  events_before_bare_age:
    [died, deceased, dx, alive, living, menarche, menopause, breast ca, bowel ca, colon ca]
  verbs_before_age:
    [being, reportedly, turned, turns, turning, will turn, she's, he's, who's, I'm]
  roughly_words: [now, only, just, about, almost, nearly]
  after_an_age: {from: [function_words, weekdays], words: [now, soon, today, last, next]}
  personal_subjects: [he, she, I, patient, pt, who, they, mother, father, mom, mum, dad]
  not_before_age_and_sex:
    [temp, temperature, T, Tmax, Tm, fever, fevers, febrile, afebrile, size, Tc, technetium, foley,
     catheter, sheath, tube, drain, IDC,
     walked, walks, walk, mobilised, ambulated, room, rm, bed, ward, unit, apt, suite, floor, level, using, via, at]
  not_after_age_and_sex:
    [foley, catheter, cath, sheath, tube, drain, IDC, SPC, NGT, NG, PEG, coude, pigtail, stent, introducer, bougie,
     dilator, guide, chest tube, PICC, Blake, JP, walk, oral, orally, rectal, axillary]
  family_history_captions: [FH, FHx, family history, fam hx, family hx]
  family_illnesses: [MI, CVA, stroke, CAD, CABG, cancer, ca, CRC, melanoma, dementia, suicide, aneurysm, SCD]
  checks_of_a_child: [WCC, WCV, well child, well visit, well baby, immunisations, immunizations, shots, vaccines]
  captions_of_a_history: [background, social, social history, SH, SHx, HPI, history, Hx, clinical, summary]

values:
  {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
   thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20,
   thirty: 30, forty: 40, fourty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, ninty: 90,
   hundred: 100, twenties: 20, thirties: 30, forties: 40, fifties: 50, sixties: 60, seventies: 70, eighties: 80,
   nineties: 90}

kinds:
  illness_or_operation: {like: '(?i)\w{2,}(?:omas?|itis|ectomy|otomy|plasty|osis|a?emia|orea|epsy)'}

macros:
  and_a_half: '(?:[ -]and[ -]a[ -]half|[ -]?(?:something|ish|\+))'
  # After the number comes the end of a phrase, not what it counts.
  age_ends_phrase: '(?=[ ]?(?:{{phrase_ends}}|[!?(&]|-[ ])| {{after_an_age}}|[ ]?{{year_words}}(?! ago))'
  no_unit_but_years: '(?:(?=[ ]?{{year_words}})|{{bare_number_ends}})'
  person_before_age: '(?:{{personal_subjects}}|{{kinship}}|{{given_name_before_age}}|{{clear_names}})'
  race_and_sex: '(?:[WBH]?[MF]|AA[MF]|(?<=\d\d)[mf]|(?:[RL]HD?|AA|[WBH])[ ](?:{{sex_words}}|[MF]))(?![\w/-]|\.\w)'
  early_or_late: '(?:(?i:early|mid|late)(?:[ -]to[ -]|[ -]))'
  ends_like_an_hour: '(?<=\b\d|\b1[0-2]|\b\p{L}{3,5}|eleven|twelve)'
  straight_after_event: '(?<=(?:{{life_events}}|{{illness_or_operation}}) \S+ \S+)'
  in_family_history: '(?<=(?:{{kinship}}|{{family_history_captions}})[^\n.]{1,30})'
  illness_of_a_relative: '{{family_illnesses}}{{in_family_history}},?(?= \(?[2-9]\d\b|[ ]\(?[2-9]\d[ ]?y)'
  # a mark, a sex, G2P1 or months
  after_years_in_header: '\.?(?:[ ]?(?:[),]|/(?!N))|{{field_end}}|[ ][MF]\b|[ ]G\d+|[ ]\d\d?[ ]?m)'
  mistyped_year: '(?=[yY]\p{L}{1,4}){{unknown_word}}'    # yaer
  name_and_record_in_a_row: '{{capitalised_word}}[ ]\d{6,10}[ ]\|[ ]'

rules:
  - id: en.age.with_sex_letter
    description: An age and a sex in shorthand, as in "67F". Catheter sizes and temperatures are written alike.
    label: AGE
    priority: 61
    match: '{{number_stands_first}}(?<![#$]){{age_in_digits}}(?:[ ]?(?i:y|yr|yrs))?[ /]?{{race_and_sex}}'
    veto:
      left: '{{not_before_age_and_sex}}'
      right: '{{not_after_age_and_sex}}'
      within: 2
      is:
        any:
          - '(?<!^|(?:\b(?i:a|is|pt)|{{given_name_before_age}}) )(?:9[6-9]|10\d)[ ]?F'    # a temperature
          - '(?<!^)\d[ ]?[MF]'                                                            # a size or a strength
          - '(?<!^|(?:{{name_before_age}}|{{clear_names}}|,) )\d+m'                       # metres
    examples: ['[[67]]F with chest pain', '[[45]] M presents']
    counter_examples: ['16F Foley', 'Tmax 101 F', 'walked 20m', 'Tc 99m']

  - id: en.age.decade
    description: A decade of life, as in "in her 80s".
    label: AGE
    priority: 70
    match: '(?P<phi>(?P<number>[1-9]0))''?[sS]|(?P<phi>(?P<number>{{spelt_decades}}))'
    require:
      left: '{{life_events}}'
      within: 2
      preceded_by: '\b(?i:his|her|their|my|your|aged?) {{early_or_late}}{0,2}(?:\d0s {{range_words}} )?|\bd\. '
    veto: {left: [the]}
    examples: ['in her late [[80]]s', 'in his [[nineties]]']
    counter_examples: ['rate in the 80s']

  - id: en.age.at_life_event
    description: The age at which something happened, as in "died at 82".
    label: AGE
    priority: 62
    match: '(?i:at|@|lived to(?: be)?) ?{{age_number}}{{no_unit_but_years}}{{age_ends_phrase}}'
    require:
      left: ['{{life_events}}', '{{kinship}}', '{{illness_or_operation}}']
      within: 6
      contains: [lived]
      preceded_by: '(?:(?:to|from) {{any_place_name}}|in {{year_digits}}) '
      followed_by: ',? (?:when )?(?i:she|he)\b'
    veto:
      left: '{{not_before_at_age}}'
      within: 3
      followed_by:
        any:
          - '{{ends_like_an_hour}}(?!{{straight_after_event}})(?! (?i:when|after|years))'
          - ' and \d/7'                                                     # weeks of gestation
    examples: ['father died at [[82]].', 'MI at [[54]] and']
    counter_examples: ['died at 10:15', 'stable at 82.', 'son visiting at 3.']

  - id: en.age.event_in_shorthand
    description: An age straight after a word such as "died", or after a relative's illness.
    label: AGE
    priority: 62
    match:
      - any: ['{{events_before_bare_age}}[,:]?', '(?<!\.)\bd\.', '{{illness_of_a_relative}}']
      - '\(?{{age_in_digits}}{{no_unit_but_years}}'
    veto:
      followed_by: '[ ]?(?:{{year_words}} (?i:ago|later|before|after|prior)|[-/]|{{month_names}})'
      left: [daily]
    examples: ['father d. [[71]]', 'mother died [[88]], CVA']
    counter_examples: ['died 10 years ago']

  - id: en.age.after_verb
    description: An age after "she is", "turned" or the like.
    label: AGE
    priority: 62
    match:
      - any:
          - '{{verbs_before_age}}'
          - '(?<={{person_before_age}} )(?i:is|was|am|were|are|will be)'
          - '(?<=(?:{{person_before_age}}|{{name_before_age}}|\)), )(?i:now|himself|herself)'
          - '(?<={{sex_words}} )(?i:of)'                                    # a woman of 57
          - '{{kinship}}(?:[ ]?[:,-])?(?= [1-9]\d(?:,| and| with| in| &| -))'    # mother 85 and well
          - 'At(?= \d\d, (?:s?he|the patient))'                             # At 88, she
          - 'Now|(?<=\()now|(?<=,[ ])now(?= \d\d, who)|since(?= 1[1-9][.,;])'
          - '{{captions_of_a_history}}:(?= [1-9]\d, \p{L})'                 # Social: 22, lives alone
      - {list: roughly_words, optional: true}
      - '{{age_number}}{{bare_number_ends}}{{age_ends_phrase}}'
    veto: {is: '.* (?i:one)', followed_by: ' (?i:of|out|to \d+)'}
    examples: ['she is [[92]] and', 'turned [[ninety]].']
    counter_examples: ['she is 12 weeks', 'he is one of']

  - id: en.age.by_its_neighbours
    description: A number that its neighbours show to be an age, such as "birthday", G2P1 or a child's check.
    label: AGE
    priority: 70
    match:
      any:
        - '{{age_in_digits}}{{ordinal_ending}} (?i:birthday|bday)'
        - '(?<=\p{L},?[ ])(?=[1-4]\d){{age_in_digits}},?[ ][Gg]\d+[ ]?[Pp]\d+'
        - '(?<=[MF][ ]\|[ ]){{age_in_digits}}[ ]?{{age_units}}'
        - '(?<={{name_and_record_in_a_row}}){{age_in_digits}}[ ]\|'
        - '(?<={{kinship}}[ ]{{first_name}}[ ]){{age_in_digits}}[ ]?{{year_words}}'
        - '(?<=(?:now|is|aged) ){{age_in_digits}}[ ]{{year_words}},? (?:and )?(?P<phi>1?\d)[ ]{{age_units}}'
        - '{{age_in_digits}}[ -]{{mistyped_year}}[ -](?i:old)'
        - '{{age_in_digits}}[ -]?(?:{{age_units}}|month) {{checks_of_a_child}}'
    examples: ['her [[90]]th birthday', '[[4]] yr well child visit']
    counter_examples: ['90th centile']

  - id: en.age.years_in_header
    description: A number of years that stands alone in a field or in brackets.
    label: AGE
    priority: 58
    match: '{{age_in_digits}}[ ]?{{year_words}}'
    require:
      - followed_by: '{{after_years_in_header}}|(?<=\by)[ ]\p{Ll}+'
      - preceded_by:
          any:
            - '(?:[|\t]|[ ]{2}|(?<!\d)/)[ ]?'                               # a field starts
            - '(?:(?<!\p{Ll}[ ]?)|{{name_before_age}}[ ]?)\('
            - '(?:{{name_before_age}}|{{capitalised_surname}}),?[ ]'          # after a name
            - '\d{4,}\)?,?[ ]|\b[MF][ ,/]{1,2}'                              # after a date or a sex
            - '(?:^|:[ ]|\ba[ ])(?=\d+[ ]?[yY]\b)'                          # 067Y, a 58 y
    veto: {right: '{{not_of_an_age}}'}
    examples: ['Okonkwo  [[67]]y  F']
    counter_examples: ['for 12 years.']
