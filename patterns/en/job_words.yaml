# The English words in and around the names of jobs.

lists:
  job_cues:
    [works as, work as, worked as, working as, employed as, employment as, job as, jobs as, career as, position as,
     trained as, training as, retired as, serves as a, served as a, moonlights as, volunteers as, apprenticeship as,
     living as a, occupation is, occupation was, job is as, works part time as, works full time as, self employed as,
     shifts as, qualified as, certified as a, hired as, enlisted as, occupation as, background as,
     employed part time as, employed full time as]
  job_adjectives:
    [retired, ret, retd, semi retired, former, formerly, ex, unemployed, self employed, laid off, freelance, career,
     employed, occupation, p/t, f/t, semiretired]
  job_captions:
    [occupation, usual occupation, previous occupation, former occupation, current occupation, occ, occup,
     profession, job, job title, employment, vocation, line of work, type of work]
  job_fillers:
    [a, an, the, part time, full time, casual, currently, current, now, previously, previous, local, right handed,
     left handed, professional, qualified, licensed, certified, works as, worked as, works in, is, was, he, she,
     patient, pt, recently, longtime, long time, prev, lifelong, fifo]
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
  # After "works in".
  job_fields:
    [construction, retail, hospitality, mining, farming, agriculture, finance, banking, insurance, real estate, sales,
     marketing, advertising, accounting, IT, information technology, tech, manufacturing, logistics, landscaping,
     roofing, plumbing, carpentry, welding, law enforcement, security, childcare, child care, aged care, education,
     teaching, nursing, food service, customer service, human resources, HR, administration, admin, trucking,
     demolition, forestry, logging, catering, publishing, engineering, housekeeping, maintenance, software,
     accounts payable, accounts receivable, payroll, billing, purchasing, shipping, warehousing, distribution,
     transportation, aviation, biotech, pharmaceuticals, telecommunications, journalism, broadcasting, printing,
     textiles, masonry, painting, drywall, HVAC, auto repair, auto body, fishing, ranching, oil and gas, healthcare,
     health care, home care, daycare, cosmetology, consulting, public relations, politics, government, academia,
     economics, law, social work, corrections, sanitation, telemarketing, data entry, computers, electronics]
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
  # Words that may stand before a job without being part of its name.
  not_job_modifiers:
    [old, male, female, man, woman, gentleman, lady, yo, year, years, white, black, pleasant, healthy, handed, dominant,
     married, widowed, divorced, single, good, great, big, excellent, wonderful, poor, avid, keen, active, new, heavy,
     young, elderly, obese, called, saw, told, see, sees, seen, needs, asked, says, said, rhd, lhd, speaking, include,
     including, primary, second, assistant, independent, same, phone, call, page, case, care, social]
  # They end like a job, but describe a patient: a poor historian, a CF carrier.
  roles_that_are_no_job:
    [historian, resident, carrier, attending, fellow, runner, player, hearing aid, right hand, left hand,
     restrained driver, unrestrained driver, belted driver, role model, gun owner, pet owner, dog owner, hard worker,
     interpreter, translator]
  words_of_working:
    [work, works, worked, working, employed, job, career, years, retired, served, duties, shifts, hired, enlisted]
  after_a_job: [by trade, by profession, by training, by occupation, by background]
  possessive_words: [his, her, their, my, your]
  patient_pronouns: [he, she, who, i, patient, pt, client, mr, mrs, ms]
  social_history_words:
    [social, work, social history, social hx, shx, sh, soc hx, married, divorced, widowed, single, lives, smoker,
     tobacco, etoh]
  # Words between an age and a job: a 54-year-old man, a welder.
  person_words:
    [man, woman, male, female, gentleman, lady, m, f, y, yo, y/o, y.o., yom, yof, old, widow, widower, handed, dominant,
     rhd, lhd, speaking]
  workplaces:
    [factory, mill, shipyard, foundry, warehouse, mine, mines, coal mine, coal mines, steel mill, paper mill, sawmill,
     refinery, power plant, restaurant, bakery, bank, supermarket, grocery store, post office, railroad, farm, garage,
     body shop, machine shop, law firm, salon, laundromat, dry cleaner, gas station, liquor store, hardware store, deli]
  job_ranks:
    [apprentice, trainee, journeyman, master, senior, head, chief, assistant, deputy, volunteer, offshore, hotel, FIFO]

kinds:
  job_modifier:
    not_in: [function_words, calendar_words, job_fillers, job_adjectives, not_jobs, not_job_modifiers, nationalities,
             kinship, staff_titles, courtesy_titles]
    min_length: 2
  job_by_its_ending:
    like: '(?i)\p{L}{2,}(?:er|or|ist|ian|man|woman|smith|wright|ess|eer|ant)'
    not_in: [function_words, not_jobs, kinship, person_words, nationalities, staff_titles, frequent_names]
