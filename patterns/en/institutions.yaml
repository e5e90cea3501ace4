# English names of hospitals and other organizations that capitals, prepositions and layout give away.

lists:
  core_hospital_heads: [Hospital, Hosp, Medical Center, Medical Centre, Med Ctr, Med Center, Health System, Infirmary]
  stock_hospital_names:
    [General, City, County, University, Community, Regional, Central, District, Base, State, Children's, Childrens,
     Women's, Womens, Doctors, Veterans, National, Naval, Cottage]
  lower_case_weak_heads: [manor, lodge, village, regional, memorial, general, surgery, pathology, medical, rehab, base, private]
  hospital_saints:
    words:
      [Agnes, Al, Alexius, Aloysius, Alphonsus, Andrew, Ann, Anne, Anthony, Barnabas, Basil, Benedict, Bernard, Bernardine,
       Brigid, Catherine, Charles, Christopher, Clair, Clare, David, Dominic, Edward, Elizabeth, Frances, Francis, Gabriel,
       George, Hilda, Ignatius, James, Joe, John, Joseph, Jude, Luke, Margaret, Mark, Martin, Mary, Matthew, Michael,
       Monica, Nicholas, Pat, Patrick, Paul, Peter, Raphael, Rita, Rose, Stephen, Teresa, Therese, Thomas, V, Vincent,
       Vinnie, Vinny]
    endings: [s]
  # Capitalised after "at", and no institution.
  other_things_after_at:
    [baseline, bedtime, birth, rest, night, noon, midnight, presentation, diagnosis, onset, delivery, least, present, time,
     level, grade, stage, week, cycle, month, year, age, station, site, zone, phase, step, dose, goal, target, lunch,
     breakfast, dinner, tanner, apex, base, margin, position, point, scene, autopsy, bedside, end, start, first, times, best,
     worst, normal, regular, walk, play, sleep, home, work, risk, discharge, admission]
  professions: []
  health_professions: []
  other_professions: {from: professions, minus: health_professions}
  words_before_places_of_care:
    from: institution_prepositions
    words: [rang, called, phoned, faxed, emailed, contacted, cc, visited, toured, attends, per, prefers, and, or]
  heart_device_words:
    [valve, mechanical, bioprosthetic, prosthesis, prosthetic, AVR, MVR, pacemaker, PPM, ICD, AICD, defibrillator, lead,
     device, generator, stimulator, bileaflet, mm, aortic, mitral, Medical]
  doubtful_hospital_acronyms: []    # also clinical abbreviations or words, so that they need a cue
  emergency_departments: [ED, ER, EW, ICU, CCU, NICU, PICU, OPD, A&E, emergency department, emergency room, emergency dept]
  words_before_of:
    from: institution_name_words
    words: [Heart, Bay, City, County, Church, Lady, Star, Daughters, Brothers, Knights, House, Council, Society, Club]
  weak_hospital_cues:
    [sent to, referred to, referral to, referrals to, taken to, brought to, back to, return to, returned to, returning to,
     went to, goes to, moved to, send to, came from, arrived from, screened by, screening for, accepted by, declined by, followed by, through,
     took him to, took her to, taking him to, taking her to, took me to, report from, results from, notes from, letter from,
     scan from, CT from, MRI from, faxed to, 'disposition: to', 'dispo: to']
  words_after_insurers: [claim, policy, insurance, member, membership, authorization, auth, cover, coverage, approval, plan]
  practice_adjectives:
    [Advanced, Comprehensive, Premier, Associated, Allied, Affiliated, Integrated, Complete, Total, Modern, Family, First,
     Quality, Professional, Progressive, Preferred, Prime, Elite, Absolute, Active, Community, University, Regional]
  practice_heads: [Associates, Specialists, Consultants, Partners, Physicians, Medical Group, Institute, Healthcare]
  standard_setting_bodies:
    [New York Heart Association, American Heart Association, American Diabetes Association, American Cancer Society,
     American Thoracic Society, American Thyroid Association, American Urological Association, American College,
     American Academy, American Society, American Psychiatric Association, American Spinal Injury Association,
     Canadian Cardiovascular Society, Eastern Cooperative Oncology Group, Children's Oncology Group, Cancer Council,
     Gynecologic Oncology Group, Radiation Therapy Oncology Group, Southwest Oncology Group, Medical Research Council,
     National Cancer Institute, National Institutes of Health, National Comprehensive Cancer Network, European Society,
     International Society, World Health, Royal College, Royal Australian College, Royal Australasian College,
     College of American Pathologists, Heart Foundation, Barcelona Clinic, British Thoracic Society]
  scale_words: [score, scale, criteria, classification, class, index, protocol, model, questionnaire, staging, formula]
  words_for_workers: [job, work, works, worked, working, employed, worker, shift, shifts, boss, coworker, supervisor]

kinds:
  # No verb form, adjective or abstract noun, which open sentences and headings.
  uncommon_institution_word:
    case: [title, opening, upper_line]
    not_in: [generic_institution_words, frequent_words, medical_vocabulary, calendar_words]
    like: '(?i)\p{L}+(?<!ed|ing|ly|al|ive|ent|ant|ic|ous|ary|ory|ble|ion|ions|ments|ity|ness|ce|ate|ar|gy|my|py|sis|tis|ia|ize|ise|ure|s)'
    min_length: 4
  # In a name only when a preposition or the edge of a field marks where the name begins.
  bounded_institution_word:
    - {case: [title, opening, upper, upper_line], not_in: [never_in_institution_names, closing_heads, calendar_words]}
  plain_institution_word:
    - {case: [title, opening, upper_line], not_in: [generic_institution_words, terms_of_medicine, calendar_words],
       like: '(?i)\p{L}{3,}(?<!ed|ly|ive|ous|ble)'}
    - {case: [upper], not_in: [generic_institution_words, calendar_words], min_length: 2}
  telling_institution_word:
    case: [title, opening, upper, upper_line]
    not_in: [generic_institution_words, clinical_words, calendar_words]
    min_length: 2
  lower_case_name_word:
    - {case: [lower_line], not_in: [generic_institution_words, terms_of_medicine], like: '.+(?<!ed|er|est|ing|al|ive|ic)'}
    - {case: [lower_line], in: stock_hospital_names}
  capitalised_hospital_head: {in: hospital_heads, case: [title, upper, upper_line]}
  capitalised_organization_head: {in: organization_heads, case: [title, upper, upper_line]}
  head_before_place: {in: [hospital_heads, closing_heads], not_in: [organization_heads, service_words], case: [title, upper, upper_line]}
  capitalised_core_head: {in: core_hospital_heads, case: [title, upper, upper_line]}
  institution_title_word:
    - {case: [title], not_in: [generic_institution_words, calendar_words, other_things_after_at, terms_of_medicine]}
    - {case: [title], in: [sure_institution_word, organizations], not_in: other_things_after_at}
    - {case: [upper_line], in: [rare_institution_word, institution_name_words], not_in: frequent_words}
  capitalised_organization: {in: organizations, case: [title], not_in: [terms_of_medicine, frequent_names, towns, regions]}
  listed_organization:
    - {in: organizations, case: [title, upper]}
    - {in: organizations, not_in: [frequent_words, terms_of_medicine]}
  scenic_word: {in: institution_name_words, case: [title, upper_line, lower_line], min_length: 3}
  capitalised_hospital:
    {in: hospitals, case: [title], not_in: [terms_of_medicine, frequent_given_names, eponyms, generic_institution_words]}
  town_after_at: {in: towns, also_in: institution_title_word}
  capitalised_specialty: {in: service_words, not_in: weak_organization_heads, case: [title, upper, upper_line]}
  organization_word:
    case: [title]
    not_in: [never_in_institution_names, calendar_words]
  unknown_institution_acronym:
    case: [upper, upper_line]
    not_in: [known_words, generic_institution_words, frequent_names, regions, degrees]
    like: '\p{Lu}{3,7}'
  hospital_like_acronym:
    - {case: [upper, upper_line], not_in: [generic_institution_words, ordinary_words, frequent_names, towns],
       like: '\p{Lu}{2,4}H|\p{Lu}{1,4}(?:MC|HC|HS)'}
    - {case: [upper, upper_line, lower_line], in: doubtful_hospital_acronyms, not_in: frequent_words}
    - {case: [lower_line], not_in: [known_words, names, generic_institution_words], like: '[a-z]{1,3}(?:[gmrd]h|mc)'}
  owner_of_department:
    - {in: [sure_institution_word, hospital_like_acronym, unknown_institution_acronym], not_in: terms_of_medicine}
    - {in: doubtful_hospital_acronyms}
    - {case: [upper, upper_line], not_in: [service_words, function_words], like: '[A-Z]H'}
    - {in: towns, case: [lower_line], not_in: [frequent_words, terms_of_medicine, generic_institution_words]}
  place_after_hospital:
    - {in: [towns, regions, institution_name_words], case: [title], not_in: [generic_institution_words, calendar_words]}
    - {in: [towns, regions], case: [upper, upper_line], not_in: [known_words, generic_institution_words], min_length: 4}
    - {in: [towns, regions], case: [upper, upper_line], like: '.+ .+'}
    - {in: compass_points, case: [title, upper, upper_line, lower_line]}
  campus_name:
    {in: sure_institution_word, not_in: frequent_given_names, case: [title, upper, upper_line]}

macros:
  institution_field_start: '(?:^|[ ]{2}|\t|[|(*:,][ ]?|[ ]-[ ])'
  institution_start: '(?<={{institution_prepositions}} (?:{{institution_articles}} )?|{{institution_field_start}})'
  institution_joint: '(?:[ ]?&[ ]?|{{institution_gap}}|''[sS]?[ ]|/|(?<=\y\p{L}{1,2})\.[ ])'
  first_of_whole_name: >-
    {{institution_fillers}}(?:{{institution_saint}}|(?:[A-Z]\.?[ ]){1,4})?{{telling_institution_word}}
  more_of_whole_name: '{{institution_joint}}(?:{{bounded_institution_word}}|[A-Z]\y\.?|(?:of|OF|and|Jr|JR|DES|DE|DU|des|de|du)\y)'
  no_address_follows: '(?![ ]?:|,?[ ][A-Z]{2,3}[ ]+\d{4}|[ ]{{likely_name}}(?<!{{place_after_hospital}}))'
  employer_name: >-
    {{name_after_at}}|{{unknown_institution_acronym}}|{{trade_name}}|(?<=(?i:at|for) ){{cued_institution_word}}
  trade_name: '{{organization_word}}[ ]{{capitalised_weak_organization_head}}'
  word_before_weak_head:
    '(?:{{scenic_word}}[ ]{{telling_institution_word}}|{{distinctive_institution_word}}){{no_department_follows}}'
  subject_after_head: >-
    (?<=(?i:institute|center|centre|school|college)) (?i:of|for){{subject_words}}
  subject_words: '(?:(?:[ ]{{organization_word}}){1,3}|(?:[ ](?=[A-Z]+\y){{service_words}}){1,3})'
  field_of_name_words: '{{first_of_whole_name}}(?:{{more_of_whole_name}}){1,5}'
  of_or_at_place: '(?:(?i:of(?: the)?) {{sure_institution_word}}|of the {{capitalised_word}}|(?i:at) {{campus_name}})'
  no_more_name_words: '(?!''s|[ -](?:{{later_institution_word}}|{{capitalised_institution_head}}))'
  employer_after_comma: '(?!{{frequent_given_names}}){{institution_title_word}}(?:[ ]{{organization_word}}){1,3}'
  campus_place: '(?:{{institution_saint}})?{{place_after_hospital}}{{no_address_follows}}'
  after_at: '{{institution_at}} (?:{{institution_articles}} )?'
  name_after_at: '{{before_name_after_at}}{{institution_title_word}}{{institution_possessive}}{{institution_rest}}'
  before_name_after_at: '(?:{{institution_saint}}|(?!{{staff_titles}}|{{service_words}})[A-Z]{2,3}[ -]|[A-Z]-)?'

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
      any:
        - '{{practice_adjectives}}(?:[ ](?:&[ ])?{{institution_filler}}){1,3}[ ]{{practice_heads}}(?<=\y\p{Lu}\w+)'
        - '{{capitalised_specialty}}(?:[ ]{{capitalised_specialty}})?[ ](?:Associates|ASSOCIATES)'
    remember: true
    examples: ['[[Complete Foot & Ankle Specialists]]']
    counter_examples: ['Advanced Heart Failure']

  - id: en.hospital.lower_case
    description: A town or surname before a word such as "manor", in a sentence without capitals.
    label: HOSPITAL
    priority: 62
    match:
      - '(?=\p{Ll}+){{cued_institution_word}}(?:[ ]{{institution_modifiers}})?'
      - {any: ['{{lower_case_weak_heads}}', '{{hospital_heads}}'], anchor: true}
    require:
      left: '{{words_before_places_of_care}}'
      within: 3
    veto: *heading
    examples: ['back to [[wrenfield lodge]]']
    counter_examples: ['for whipple surgery']

  - id: en.hospital.lower_case_after_cue
    description: After a cue in a sentence without capitals, ordinary words before "hospital" or "medical center".
    label: HOSPITAL
    priority: 66
    match: '{{hospital_cues}} (?P<phi>(?:{{lower_case_name_word}}[ ]){1,3}{{institution_fillers}}{{core_hospital_heads}})'
    examples: ['seen at [[open door hospital]]']
    counter_examples: ['seen at outside hospital', 'transferred to larger hospital']

  - id: en.hospital.whole_name_after_cue
    description: After a cue, every capitalised word up to a head word, if one of them says more than what is done there.
    label: HOSPITAL
    priority: 66
    match:
      - '{{hospital_cues}} (?:(?i:the) )?'
      - as: phi
        pattern: '{{first_of_whole_name}}(?:{{more_of_whole_name}}){0,6}{{institution_joint}}{{capitalised_hospital_head}}'
    remember: true
    examples: ['SEEN AT [[FRIENDLY ORDER PRIVATE HOSPITAL]]', 'seen at [[Sisters of Hope and Faith Hospital]]']
    counter_examples: ['seen at Outside Hospital', 'SEEN AT HEART FAILURE CLINIC']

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
      - any: ['{{hospital_cues}} ', '{{institution_at}} ', '{{hospital_captions}}:[ \t]*', '(?i:d/w|via|loc:?|location:|rang|called|accepted|refer) ']
      - '(?:(?i:the) )?(?P<phi>{{hospital_like_acronym}})'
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

  - id: en.hospital.head_first
    description: After a preposition, a capitalised head word with the name or purpose behind it.
    label: HOSPITAL
    priority: 66
    match:
      any:
        - '(?:Hospital|HOSPITAL)[ ]{{institution_fillers}}(?:(?i:san|santa)[ ]{{word}}|{{campus_name}}){{institution_rest}}'
        - '(?:Cent(?:er|re)|Institute|Hospital)[ ]for(?:[ ](?:(?:and|&)[ ])?{{organization_word}}){1,4}'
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

  - id: en.hospital.unknown_acronym
    description: Initials that nothing explains, after a preposition or a degree.
    label: HOSPITAL
    priority: 47
    match: {list: unknown_institution_acronym}
    require:
      preceded_by: '{{after_at}}|(?i:sent to) '
      is: '(?!LMHC)[A-Z]{1,4}(?:[GMRDB]H|MC|HC|LHD|HHS)'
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
      is: '{{weak_hospital_cues}} (?:(?i:the) )?(?:{{towns}}|{{regions}}|{{countries}}|{{proper_words}}|{{nationalities}})'
      followed_by: '[ ]?:|[ ]{{teams_after_name}}'
    examples: ['referred to [[Stepping Stones]]']
    counter_examples: ['referred to Cardiology', 'went to Jessica']

  - id: en.hospital.scenic_name
    description: Two capitalised words such as care homes are named with, or a well-known name that is also a word.
    label: HOSPITAL
    priority: 43
    match: '{{scenic_word}} {{scenic_word}}|{{capitalised_hospital}}'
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
      - '(?:{{other_professions}}|{{words_for_workers}}|(?i:play(?:s|ed|ing)|coach(?:es|ed)) {{word}})'
      - any: ['(?i:at|for|with) (?:(?i:the) )?(?P<phi>{{employer_name}})',
             '\((?P<phi>{{name_after_at}})\)', ',[ ](?P<phi>{{employer_after_comma}})']
    veto: {followed_by: '(?:''s)?[ ]{{eponym_heads}}', is: '.+ (?i:with) (?:{{eponyms}}|{{frequent_given_names}})(?:''s)?|.+ at {{towns}}'}
    remember: true
    examples: ['a welder at [[Otter Run]]']
    counter_examples: ['a welder for years']

  - id: en.organization.known_word
    description: A well-known name that is also a word, capitalised after a preposition or "the".
    label: ORGANIZATION
    priority: 53
    match: {list: capitalised_organization}
    require:
      left: ['{{institution_prepositions}}', the, called, has, of]
    examples: ['shops at [[Subway]]']
    counter_examples: ['Target INR 2.5']

  - id: en.institution.initials_and_head
    description: Initials before a head word, as in B&K Roofing.
    label: ORGANIZATION
    priority: 64
    match: '(?:[A-Z][ ]?&[ ]?[A-Z]|(?<=\p{Ll}[ ])[A-Z]{3}) {{capitalised_weak_organization_head}}(?<=\p{Ll})'
    veto: {is: '{{service_words}} .+', followed_by: '[ ]{{words_after_generic_head}}|[ ]?:'}
    require: {left: ['{{institution_prepositions}}', the, of]}
    examples: ['drives for [[B&K Roofing]]']
    counter_examples: ['with ICU Services']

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
        - '(?<=[\p{Ll},][ ])(?:The |THE[ ]|(?:[A-Z]\.[ ]?){1,3}|[B-HJ-Z][ ]|[A-Z][ ]?&[ ]?)'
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
    description: The town or campus after a hospital's name.
    action: grow
    priority: 40
    labels: [HOSPITAL]
    right:
      any:
        - '(?:[ ]?-[ ]?|[ ])(?:{{bounded_institution_word}}[ ]){1,3}(?i:campus)'
        - '(?<={{closing_heads}})(?<!{{service_words}})(?:[ ]?-[ ]?|[ /]){{campus_place}}'
        - '(?:[ ]?-[ ]?|[ /]){{campus_place}}(?!{{field_end}})'
        - '[ ]?[-/][ ]?{{telling_institution_word}}(?=[,.;)]|[ ]{{function_words}})'
        - '{{subject_after_head}}'
        - '(?<={{closing_heads}})[ ](?:at|AT)[ ](?:{{institution_saint}})?{{place_after_hospital}}'
        - '[ ]\[(?:{{bounded_institution_word}}{{institution_joint}}?){1,4}\]'
        - '(?<={{institution_heads}}|{{institution_tails}}|{{compass_points}})(?:[ ]{{campus_name}}){1,2}(?=[,.;)]|[ ]{{function_words}})'
        - '(?<!{{closing_heads}})(?:[ ]{{institution_filler}}){0,2}[ ]&(?:[ ]{{institution_filler}}){1,3}'
        - '{{institution_and}}{{institution_fillers}}{{capitalised_hospital_head}}{{no_heading_follows}}(?![ ](?:of|for)\y)'
        - '(?<!{{closing_heads}})[ ]{{institution_fillers}}(?:Facility|Unit|Service|FACILITY|UNIT|SERVICE)[sS]?'
        - '(?<=[ ]P\.[AC])\.'
        - '[ ]{{institution_saint}}{{hospital_saints}}{{institution_possessive}}'
        - '(?<={{closing_heads}})[ ](?:for (?:Sick )?(?:Children|Women)|FOR (?:CHILDREN|WOMEN))'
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
        - '[ ](?i:and)[ ]{{capitalised_weak_organization_head}}'
    examples: ['works at [[Wrenfield Skin Lounge]]']
    counter_examples: ['works at Wrenfield on Monday']
