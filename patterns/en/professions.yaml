# The English words around jobs, and the rules that only English needs.

lists:
  job_cues:
    [works as, work as, worked as, working as, employed as, employment as, job as, jobs as, career as, position as,
     trained as, training as, retired as, serves as a, served as a, moonlights as, volunteers as, apprenticeship as,
     living as a, occupation is, occupation was, job is as, works part time as, works full time as, self employed as]
  job_adjectives:
    [retired, ret, retd, semi retired, former, formerly, ex, unemployed, self employed, laid off, off duty, apprentice,
     freelance, career, employed, occupation]
  job_captions:
    [occupation, usual occupation, previous occupation, former occupation, current occupation, occ, occup,
     profession, job, job title, employment, vocation, line of work, type of work]
  job_fillers:
    [a, an, the, part time, full time, casual, currently, current, now, previously, previous, local, fifo, right handed,
     left handed, professional, qualified, licensed, certified, works as, worked as, works in, is, was, he, she,
     patient, pt, recently, longtime, long time]
  not_jobs:
    [unemployed, retired, student, none, nil, unknown, disabled, disability, pensioner, pension, homemaker, housewife,
     home duties, employed, working, works, work, worked, needed, tolerated, usual, normal, expected, able, well,
     directed, planned, intended, before, result, team, part, bridge, long as, soon, much, smoker, drinker, user, carer,
     caregiver, volunteer, stated, denies, na, child, self, reminder, baseline, guide, consequence, possible]
  # The last word of a job's name. The words before it say which trade.
  sure_job_heads:
    [operator, mechanic, installer, repairer, grower, farmer, rancher, breeder, labourer, laborer, packer, picker,
     salesman, foreman, engineer, inspector, contractor]
  job_heads:
    from: sure_job_heads
    words:
     [worker, driver, manager, officer, assistant, attendant, technician, tech,
     supervisor, director, agent, clerk, hand, maker, dealer, fitter,
     trainer, instructor, coach, teacher, aide, analyst, consultant, designer, developer, owner,
     cutter, handler, keeper, controller, planner, adviser, advisor, representative,
     vet, aid, rep, executive, administrator, coordinator, specialist, superintendent, principal, captain,
     guard, carrier, server, helper, artist, writer, player, professor, scientist, cleaner, builder, painter, pilot,
     trader, broker, buyer, producer, ranger, miner, cook, chef, porter, model, runner, associate, preparer, adjuster,
     technologist, therapist, leader, lead, editor, examiner, appraiser, assembler, finisher, collector, dispatcher,
     researcher, educator, counselor, counsellor, lawyer, attorney, accountant, architect, programmer, tester, guide]
  job_fields:
    [construction, retail, hospitality, mining, farming, agriculture, finance, banking, insurance, real estate, sales,
     marketing, advertising, accounting, IT, information technology, tech, manufacturing, logistics, landscaping,
     roofing, plumbing, carpentry, welding, law enforcement, security, childcare, child care, aged care, education,
     teaching, nursing, food service, customer service, human resources, HR, administration, admin, trucking,
     demolition, forestry, logging, catering, publishing, engineering, housekeeping, maintenance, software]
  fields_of_study:
    [law, nursing, pharmacy, dental, engineering, veterinary, architecture, business, art, music, psychology, masters,
     phd, doctoral, graduate, grad]
  school_subjects:
    [school, high school, middle school, elementary school, primary school, kindergarten, preschool, special education,
     special ed, math, maths, english, science, history, chemistry, physics, biology, music, art, piano, spanish,
     french, yoga, esl]
  work_vehicles:
    [cab, taxi, bus, school bus, semi, big rig, forklift, tow truck, log truck, dump truck, delivery truck,
     garbage truck, cement truck, trucks, buses, cabs, taxis, road train, road trains]
  job_activities:
    [waitressing, bartending, hairdressing, bricklaying, plastering, concreting, fruit picking, sheep shearing,
     truck driving, driving truck, dairy farming, commercial fishing, coal mining, nannying, housecleaning,
     shelf stacking, cleans houses, cleaned houses, cleaning houses, cleans offices, waits tables, waited tables,
     waiting tables, tends bar, tended bar, sells insurance, sold insurance, sells cars, sells real estate,
     drives truck, drove truck]
  not_job_modifiers:
    [old, male, female, man, woman, gentleman, lady, yo, year, years, white, black, pleasant, healthy, handed, dominant,
     married, widowed, divorced, single, good, great, big, excellent, wonderful, poor, avid, keen, active, new, heavy,
     young, elderly, obese, called, saw, told, see, sees, seen, needs, asked, says, said, rhd, lhd, speaking, include,
     including, primary, second, assistant, independent, same, phone, call, page, case, care, social]
  roles_that_are_no_job:
    [historian, resident, carrier, attending, fellow, runner, player, hearing aid, right hand, left hand,
     restrained driver, unrestrained driver, belted driver, role model, gun owner, pet owner, dog owner, hard worker]
  words_of_working:
    [work, works, worked, working, employed, job, career, years, retired, served, duties, shifts, hired, enlisted]
  after_a_job: [by trade, by profession, by training, by occupation, by background]
  patient_pronouns: [he, she, who, i, patient, pt, client, mr, mrs, ms]
  social_history_words:
    [social, work, social history, social hx, shx, sh, soc hx, married, divorced, widowed, single, lives, smoker,
     tobacco, etoh]
  person_words:
    [man, woman, male, female, gentleman, lady, m, f, yo, y/o, y.o., yom, yof, old, widow, widower, handed, dominant,
     rhd, lhd, speaking]

kinds:
  job_modifier:
    not_in: [function_words, calendar_words, job_fillers, job_adjectives, not_jobs, not_job_modifiers, nationalities,
             kinship, staff_titles, courtesy_titles]
    min_length: 2
  job_by_its_ending:
    like: '(?i)\p{L}{2,}(?:er|or|ist|ian|man|woman|smith|wright|ess|eer|ant)'
    not_in: [function_words, not_jobs, kinship, person_words, nationalities, staff_titles, frequent_names]

macros:
  job_ending: '{{listed_jobs}}|{{job_heads}}'
  job_modifier_word: '{{job_modifier}}(?:''[sS])?|\d\d?(?:st|nd|rd|th)|[xXeE](?=-)'
  job_modifiers: '(?:{{job_modifier_word}}(?:[ \n-]|[ ](?:and|&)[ ](?=\w+[ ]{{job_ending}}))){0,3}'
  known_job: '{{job_modifiers}}(?:{{listed_jobs}}|{{job_heads}})'
  student: '{{fields_of_study}}[ ]student'
  trade: '{{professions}}|{{student}}|(?:{{job_modifier}}[ \n-]){1,2}(?:{{professions}}|{{job_heads}})'
  unlisted_job:
    any:
      - '{{job_modifiers}}{{job_by_its_ending}}'
      - '{{job_word}}(?:[ -]{{job_word}}){0,2}(?=[.,;]|$| {{function_words}})'
      - '{{job_word}}'
  stated_job: '{{job_modifiers}}{{listed_jobs}}|{{student}}|(?={{job_modifier_word}}[ -]){{job_modifiers}}{{job_heads}}'
  is_or_was: '(?i:is|was|am|been|became|used to be)|(?<=\w)''[sm]'
  kin_or_title: '{{kinship}}|Mrs?\.?|Ms\.?'
  relative_name:
    '(?:(?: |, Dr\.? | Dr\.? )(?:{{capitalised_word}}|{{names}})(?:[ \n-]{{capitalised_word}}){0,2}|, {{names}})?'
  before_relatives_job: '(?: ?\((?:an? )?|, (?i:an?) | (?i:is|was) (?={{listed_jobs}}))'
  not_a_job_here: '(?<={{roles_that_are_no_job}})'
  trade_word: '(?<!(?i:the|by|to|with) )(?!{{medical_vocabulary}}){{job_modifier}}'
  job_after_as: '{{known_job}}|{{two_word_job}}|(?={{unknown_word}}){{job_by_its_ending}}'
  two_word_job: '(?!{{medical_vocabulary}}){{job_modifier}}[ ](?!{{medical_vocabulary}}){{job_by_its_ending}}'
  job_after_bare_as: '(?<={{words_of_working}}(?: \w+){0,5} as ){{job_modifiers}}{{listed_jobs}}'
  job_name: '(?:{{known_job}}|{{unlisted_job}})'
  their_own_clinician:
    '(?<=(?i:his|her|their|my|your|''s|by|with) (?:former|ex|retired)\W){{job_modifiers}}{{health_professions}}'
  job_after_adjective:
    any:
      - '(?!{{their_own_clinician}}){{known_job}}(?<!{{roles_that_are_no_job}})'
      - '(?<=(?i:retired)\W{1,2}){{job_modifiers}}{{job_by_its_ending}}'
      - '(?={{unknown_word}}){{job_by_its_ending}}(?<!(?i:smoker|drinker))'

rules:
  - id: en.job.after_as
    description: A job after "as a", shortly after a word of working.
    label: PROFESSION
    priority: 62
    match: '(?i:as) (?:(?i:an?) |(?={{job_after_bare_as}})){{before_job}}(?P<phi>{{job_after_as}})'
    require: {left: '{{words_of_working}}', within: 8, across_lines: true, contains: '{{listed_jobs}}'}
    veto: [{left: [act, acts, acted, acting, such, used], within: 2}, {followed_by: '{{not_a_job_here}}'}]
    examples: ['worked for years at the mill as a [[kiln operator]]']
    counter_examples: ['served as a reminder']

  - id: en.job.after_is_a
    description: A job after "is a" or "was a", unless a member of staff is meant.
    label: PROFESSION
    priority: 61
    match: '{{is_or_was}} (?i:also |now |still |then )?(?i:an?) {{before_job}}(?P<phi>{{stated_job}})'
    require: {left: ['{{kinship}}', '{{patient_pronouns}}'], within: 8, across_lines: true, preceded_by: '^|[.,:] ',
      contains: '{{professions}}'}
    veto:
      - {left: '{{staff_titles}}', within: 4}
      - {left: [there, it, this, that], followed_by: '{{not_a_job_here}}'}
    examples: ['her son Ned is a [[nurse]]', 'She was a [[kiln operator]]']
    counter_examples: ['He is a poor historian', 'She is a CF carrier', 'she saw Dr Ito, who is a surgeon']

  - id: en.job.of_a_relative
    description: A job after a relative, in brackets or after a comma.
    label: PROFESSION
    priority: 61
    match: '{{kin_or_title}}{{relative_name}}{{before_relatives_job}}{{before_job}}(?P<phi>{{stated_job}})'
    veto: {followed_by: '{{not_a_job_here}}'}
    examples: ['her son, a [[nurse]]', 'wife Ada Vale ([[pharmacist]])']
    counter_examples: ['wife, nurse and doctor present']

  - id: en.job.in_social_history
    description: A job that stands alone as a sentence or an item, near words about the patient's life.
    label: PROFESSION
    priority: 61
    match: '(?<=[.,:;-][ ]{1,3}|^)(?P<phi>{{professions}})(?=[.,;(]|$| (?:at|for|with|in)\y)'
    require: {left: '{{social_history_words}}', within: 10, across_lines: true}
    examples: ['Married. [[Teacher]]. Never smoked.']
    counter_examples: ['Present: mother, teacher.']

  - id: en.job.after_age
    description: A job that describes the patient, as in "a 54-year-old teacher".
    label: PROFESSION
    priority: 61
    glued: true
    match:
      - '{{person_words}}\.?,? (?:an? )?{{before_job}}'
      - {any: ['{{trade}}', '{{health_professions}}(?![ ]{{proper_word}})'], as: phi}
    require: {preceded_by: '(?:\d{1,3}[ -]?(?i:years?|yrs?|y)?|(?i:year))[ -]?(?:[\w/.-]{1,12},?[ -]){0,3}'}
    veto: {followed_by: '{{not_a_job_here}}|(?<=athlete)'}
    examples: ['54-year-old [[teacher]]', '61 yo M, [[kiln operator]]']
    counter_examples: ['an old teacher', '54-year-old right hand dominant']

  - id: en.job.after_age_in_commas
    description: A job after an age that stands between commas or opens a bracket.
    label: PROFESSION
    priority: 61
    match: '[,(][ ]?[1-9]\d, (?:an? )?{{before_job}}(?P<phi>{{stated_job}}|{{two_word_job}}(?=\)))'
    veto: {followed_by: '{{not_a_job_here}}'}
    examples: ['Ada Vale, 58, a [[parish priest]]']
    counter_examples: ['Ada Vale, 58, a widow']

  - id: en.job.field_of_work
    description: A field after "works in", or work that is named by its activity.
    label: PROFESSION
    priority: 61
    match:
      any:
        - '(?:{{words_of_working}} (?i:in)|retired from) (?P<phi>{{job_fields}})(?! (?i:homes?|facility))'
        - '(?P<phi>{{job_activities}})'
    examples: ['works in [[construction]]', 'goes [[fruit picking]]']
    counter_examples: ['works in the garden']

  - id: en.job.as_a_verb
    description: A job that is told by what the person teaches or drives.
    label: PROFESSION
    priority: 61
    match:
      any:
        - '(?i:teaches|taught) (?:{{school_subjects}}(?: {{school_subjects}})?|\w+(?i:st|nd|rd|th) grade)'
        - '(?i:drives|drove) (?:an? )?{{work_vehicles}}'
    examples: ['she [[teaches high school chemistry]]', 'he [[drove a taxi]]']
    counter_examples: ['taught inhaler technique', 'drives a car']

  - id: en.job.before_workplace
    description: A job that is known by what follows it, as in "by trade".
    label: PROFESSION
    priority: 61
    match: '(?P<phi>{{listed_jobs}}) (?:{{after_a_job}}|\(retired\)|for \d\d (?:years|yrs))'
    examples: ['a [[nurse]] by training']
    counter_examples: ['seen by the nurse']

  - id: en.job.with_employer
    description: A job after "a" and before the name of a workplace.
    label: PROFESSION
    priority: 61
    match: '(?P<phi>{{professions}}) (?:at|for|with|on|of) (?:the )?{{proper_word}}'
    require: {preceded_by: '(?:(?i:is|was) |, |\()an? {{before_job}}{{job_modifiers}}|(?:is|was|as) '}
    examples: ['Ada, 51, is a casual [[cleaner]] at Quorra Foods']
    counter_examples: ['seen with an interpreter on Monday']

  - id: en.job.by_its_head
    description: A head such as operator or grower after a word of trade, which growing then takes in.
    label: PROFESSION
    priority: 41
    match: '{{sure_job_heads}}(?<={{trade_word}}[ ]\w+)'
    examples: ['a kiln [[operator]]']
    counter_examples: ['the phone operator', 'single operator']

  - id: en.job.grow
    description: Takes in the words that say which trade, and finds the next job in a series.
    action: grow
    labels: [PROFESSION]
    left:
      any:
        - '(?<=(?i:an?) {{before_job}}|\()(?:{{job_modifier}}[ -]){1,2}'
        - '{{trade_word}}[ ](?={{sure_job_heads}})'
    right:
      any:
        - '(?<={{job_heads}}|president) of (?:{{job_fields}}|operations)'
        - '(?:[ ]?/[ ]?|,? (?:and then|and later|and|then) (?:an? |as an? )?)(?P<another>{{professions}})'
    examples: ['works as a cashier and [[cook]]', 'met a [[slate roofer]]']
    counter_examples: ['works as a cashier and smokes']
