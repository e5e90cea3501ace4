# Lists, kinds of word and macros that the English rules for institutions share.

lists:
  core_hospital_heads: [Hospital, Hosp, Medical Center, Medical Centre, Med Ctr, Med Center, Health System, Infirmary]
  stock_hospital_names:
    [General, City, County, University, Community, Regional, Central, District, Base, State, Children's, Childrens,
     Women's, Womens, Doctors, Veterans, National, Naval, Cottage]
  lower_case_weak_heads:
    [manor, lodge, village, regional, memorial, general, surgery, pathology, medical, rehab, base, private, vna, path,
     snf, radiology, imaging, physio, health]
  hospital_saints:
    words:
      [Agnes, Al, Alexius, Aloysius, Alphonsus, Andrew, Ann, Anne, Anthony, Barnabas, Basil, Benedict, Bernard,
       Bernardine, Brigid, Catherine, Charles, Christopher, Clair, Clare, David, Dominic, Edward, Elizabeth, Frances,
       Francis, Gabriel, George, Hilda, Ignatius, James, Joe, John, Joseph, Jude, Luke, Margaret, Mark, Martin, Mary,
       Matthew, Michael, Monica, Nicholas, Pat, Patrick, Paul, Peter, Raphael, Rita, Rose, Stephen, Teresa, Therese,
       Thomas, V, Vincent, Vinnie, Vinny]
    endings: [s]
  # Capitalised after "at", and no institution.
  other_things_after_at:
    [baseline, bedtime, birth, rest, night, noon, midnight, presentation, diagnosis, onset, delivery, least, present,
     time, level, grade, stage, week, cycle, month, year, age, station, site, zone, phase, step, dose, goal, target,
     lunch, breakfast, dinner, tanner, apex, base, margin, position, point, scene, autopsy, bedside, end, start, first,
     times, best, worst, normal, regular, walk, play, sleep, home, work, risk, discharge, admission, rabbi, pastor,
     imam, priest, chaplain, coach]
  professions: []
  health_professions: []
  other_professions: {from: professions, minus: health_professions}
  words_before_places_of_care:
    from: institution_prepositions
    words: [rang, called, phoned, faxed, emailed, contacted, cc, visited, toured, attends, per, prefers, of, and, or,
            w/]
  heart_device_words:
    [valve, mechanical, bioprosthetic, prosthesis, prosthetic, AVR, MVR, pacemaker, PPM, ICD, AICD, defibrillator, lead,
     device, generator, stimulator, bileaflet, mm, aortic, mitral, Medical]
  doubtful_hospital_acronyms: []    # also clinical abbreviations or words, so that they need a cue
  emergency_departments:
    [ED, ER, EW, ICU, CCU, NICU, PICU, OPD, A&E, emergency department, emergency room, emergency dept, SNF, ALF, LTAC,
     LTACH, MICU, SICU, PACU, L&D]
  words_before_of:
    from: institution_name_words
    words: [Heart, Bay, City, County, Church, Lady, Star, Daughters, Brothers, Knights, House, Council, Society, Club]
  weak_hospital_cues:
    [sent to, referred to, referral to, referrals to, taken to, brought to, back to, return to, returned to,
     returning to, went to, goes to, moved to, send to, came from, arrived from, screened by, screening for,
     accepted by, declined by, followed by, through, took him to, took her to, taking him to, taking her to, took me to,
     report from, results from, notes from, letter from, scan from, CT from, MRI from, faxed to, 'disposition: to',
     'dispo: to', go to, going to, refer to, sent from, released from, release from, labs from, records from,
     supplied by, provided by, delivered by, ordered from, admitted through, forwarded to, couriered to, shipped to,
     rx to, script to, prescription to, applied to, application to, waitlisted for, bed offer from, services from,
     services through, visits from, known to, linked with]
  words_after_insurers:
    [claim, policy, insurance, member, membership, authorization, auth, cover, coverage, approval, plan]
  acronym_cues:
    [d/w, via, loc, location, rang, called, accepted, refer, went to, sent to, taken to, referred to, referral to,
     back to, came from, known to, letter from]
  practice_adjectives:
    [Advanced, Comprehensive, Premier, Associated, Allied, Affiliated, Integrated, Complete, Total, Modern, Family,
     First, Quality, Professional, Progressive, Preferred, Prime, Elite, Absolute, Active, Community, University,
     Regional]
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
  paperwork_words:
    [form, forms, plan, list, portal, chart, note, notes, report, history, review, exam, examination, attorney, act,
     directive, directives, protocol, pathway, guidelines, guideline, policy, scale, score, index, test, study, trial,
     diet, class, stage, grade, level, type, part, section, table, figure, schedule, criteria, questionnaire, order,
     summary, consult, consultation, letter, record, assessment, evaluation, visit, request, referral, log]
  words_of_cause: [allergic, allergy, due, secondary, intolerant, sensitive, resistant, response, responded, caused]
  verbs_before_employer: [works, worked, working, employed, plays, played, playing, coaches, coached, teaches, taught]
  things_of_a_hospital:
    from: [emergency_departments, clinical_services]
    words: [record, records, chart, 'no.', number, MRN, discharge, admission, visit, clinic, course, staff, campus]
  lower_case_trades:
    [coal, mining, steel, lumber, construction, plumbing, roofing, trucking, freight, transport, foods, meats, farms,
     motors, electric, power, energy, insurance, bank, police, pd, netball, football, baptist, mennonite]

kinds:
  # No verb form, adjective or abstract noun, which open sentences and headings.
  uncommon_institution_word:
    case: [title, opening, upper_line]
    not_in: [generic_institution_words, frequent_words, medical_vocabulary, calendar_words]
    like: '(?i)\p{L}+(?<!ed|ing|[lgmp]y|al|ive|[ae]nt|ic|[ao]ry|ble|ion|ity|ce|ate|ar|ia|i[sz]e|ure|s)'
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
    - case: [lower_line]
      not_in: [generic_institution_words, terms_of_medicine]
      like: '.+(?<!ed|er|est|ing|al|ive|ic)'
    - {case: [lower_line], in: stock_hospital_names}
  capitalised_hospital_head: {in: hospital_heads, case: [title, upper, upper_line]}
  head_before_place:
    in: [hospital_heads, closing_heads]
    not_in: [organization_heads, service_words]
    case: [title, upper, upper_line]
  capitalised_core_head: {in: core_hospital_heads, case: [title, upper, upper_line]}
  institution_title_word:
    - {case: [title], not_in: [generic_institution_words, calendar_words, other_things_after_at, terms_of_medicine]}
    - {case: [title], in: [sure_institution_word, organizations], not_in: other_things_after_at}
    - {case: [upper_line], in: [rare_institution_word, institution_name_words], not_in: frequent_words}
  capitalised_organization:
    - {in: organizations, case: [title], not_in: [terms_of_medicine, frequent_names, towns, regions]}
    - {in: organizations, case: [upper_line], not_in: [medical_vocabulary, frequent_words, frequent_names, regions]}
  listed_organization:
    - {in: organizations, case: [title, upper]}
    - {in: organizations, not_in: [frequent_words, terms_of_medicine]}
  scenic_word: {in: institution_name_words, case: [title, upper_line, lower_line], min_length: 3}
  capitalised_hospital:
    in: hospitals
    case: [title]
    not_in: [terms_of_medicine, frequent_given_names, eponyms, generic_institution_words]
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
    - {in: [towns, foreign_word], case: [lower_line],
       not_in: [frequent_words, terms_of_medicine, generic_institution_words]}
  place_after_hospital:
    - {in: [towns, regions, institution_name_words], case: [title], not_in: [generic_institution_words, calendar_words]}
    - {in: [towns, regions], case: [upper, upper_line], not_in: [known_words, generic_institution_words], min_length: 4}
    - {in: [towns, regions], case: [upper, upper_line], like: '.+ .+'}
    - {in: compass_points, case: [title, upper, upper_line, lower_line]}
  campus_name:
    {in: sure_institution_word, not_in: frequent_given_names, case: [title, upper, upper_line]}
  title_word:
    case: [title]
    not_in: [function_words, calendar_words, staff_titles, courtesy_titles, kinship, other_people, staff_roles]
  telling_title_word:
    {in: title_word, not_in: [generic_institution_words, medical_vocabulary, staff_roles, other_things_after_at]}
  clinical_title_word:
    - case: [title]
      in: [medical_vocabulary, standalone_eponyms, unlikely_names]
      not_in: [institution_heads, institution_name_words]
    - {case: [title], like: '.{3,}(?:ed|ly|ive|ous)', not_in: [names, institution_name_words]}
  name_like_title_word:
    - {in: telling_title_word, not_in: frequent_words}
    - {in: institution_name_words, case: [title]}
  unexplained_title_word:
    - {in: unknown_word, also_in: word_without_medical_ending, case: [title], not_in: eponyms, min_length: 5}
  lower_case_place_word:
    - {case: [lower_line], in: institution_name_words}
    - case: [lower_line]
      in: [towns, clear_names, foreign_word, ward_plants]
      not_in: [frequent_words, medical_vocabulary, not_places, eponyms]
  uncommon_lower_case_word:
    {in: lower_case_name_word, not_in: [frequent_words, medical_vocabulary, not_places, eponyms], min_length: 5}
  any_lower_case_word: {case: [lower_line], not_in: [never_in_institution_names, terms_of_medicine, institution_heads]}
  # Two words run together, as trade names are: QuorraCare.
  trade_name_of_care:
    case: [title, opening]
    not_in: medical_vocabulary
    like: '\p{Lu}\p{Ll}{2,}(?:Care|Cares|Med|Health|Path|Labs?|Rx)|(?:Health|Life|Path)\p{Lu}\p{Ll}{2,}'
  hospital_like_an_eponym:
    {in: hospitals, case: [title], not_in: [frequent_given_names, generic_institution_words, towns]}

macros:
  institution_field_start: '(?:^|[ ]{2}|\t|[|(*:,][ ]?|[ ]-[ ])'
  institution_start: '(?<={{institution_prepositions}} (?:{{institution_articles}} )?|{{institution_field_start}})'
  institution_joint: '(?:[ ]?&[ ]?|{{institution_gap}}|''[sS]?[ ]|/|(?<=\y\p{L}{1,2})\.[ ])'
  first_of_whole_name: >-
    {{institution_fillers}}(?:{{institution_saint}}|(?:[A-Z]\.?[ ]){1,4})?{{telling_institution_word}}
  more_of_whole_name:
    '{{institution_joint}}(?:{{bounded_institution_word}}|[A-Z]\y\.?|(?:of|OF|and|Jr|JR|DES|DE|DU|des|de|du)\y)'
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
  name_after_hospital: '(?:(?i:san|santa)[ ]{{word}}|{{campus_name}})'
  place_or_proper_word: '(?:{{towns}}|{{regions}}|{{countries}}|{{proper_words}}|{{nationalities}})'
  campus_to_clause_end: '(?:[ ]{{campus_name}}){1,2}(?=[,.;)]|[ ]{{function_words}})'
  no_new_name_follows: '{{no_heading_follows}}(?![ ](?:of|for)\y)'
  campus_place: '(?:{{institution_saint}})?{{place_after_hospital}}{{no_address_follows}}'
  after_at: '{{institution_at}} (?:{{institution_articles}} )?'
  name_after_at: '{{before_name_after_at}}{{institution_title_word}}{{institution_possessive}}{{institution_rest}}'
  before_name_after_at: '(?:{{institution_saint}}|(?!{{staff_titles}}|{{service_words}})[A-Z]{2,3}[ -]|[A-Z]-)?'
  before_a_provider: '(?:to|from|through|via|by)'
  before_a_body: '(?:{{before_a_provider}}|for|with|joined|attend|attended|called)'
  run_of_title_words: '{{title_word}}(?:''s)?(?:[ ](?:&[ ])?{{title_word}}(?:''s)?){1,4}'
  name_of_a_person:
    any:
      - '(?:{{given_name}}|{{likely_name}})[ ](?:{{word}}[ ])?(?:{{likely_name}}|{{everyday_names}})(?:''s)?'
      - '{{clear_given_name}}.*'
  lower_case_name:
    '(?:{{any_lower_case_word}}[ ])?{{lower_case_place_word}}(?:[ ]{{any_lower_case_word}})?{{lower_case_fillers}}'
  lower_case_fillers: '(?:[ ]{{institution_modifiers}}){0,2}'
  ordinary_lower_case_name: '{{lower_case_name_word}}(?:[ ]{{lower_case_name_word}}){0,2}{{lower_case_fillers}}'
  letterhead_word: '(?:{{capitalised_or_upper}}(?:''[sS])?|of(?: the)?|for|and|&)'
  letterhead_line: '{{capitalised_or_upper}}(?:''[sS]|\.)?(?:[ ]{{letterhead_word}}){0,6}(?<!{{street_cues}})'
  gap_before_address: '(?:[ ]?[,|*·•\n]|[ ]-)'
  any_hospital_head: '(?:{{capitalised_hospital_head}}|{{capitalised_weak_hospital_head}}){{no_heading_follows}}'
  lower_case_head: '(?:{{hospital_heads}}|{{lower_case_weak_heads}}(?![ ]{{institution_heads}}))'
  uncommon_name_after_at: '(?<=\yat ){{uncommon_lower_case_word}}(?:[ ]{{any_lower_case_word}})?'
  article_or_initials: '(?:The |THE[ ]|(?:[A-Z]\.[ ]?){1,3}|[B-HJ-Z][ ]|[A-Z][ ]?&[ ]?)'    # The, J. B., B&
  initials_of_a_firm: '(?:[A-Z][ ]?&[ ]?[A-Z]|(?<=\p{Ll}[ ])[A-Z]{3})'    # B&K, BKR
  head_of_a_hospital: '(?:{{core_hospital_heads}}|memorial|general|regional)'
  no_term_follows: '(?!{{clinical_name_follows}}|[ ]\p{Lu})'
  ends_like_a_hospital: '(?<=\y[A-Z]{2,3}H)'
  short_for_a_hospital: '(?:Children|Women)''s(?=[.,;)]|[ ]{{function_words}})'    # went to Children's
