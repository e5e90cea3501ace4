# English head words and cues for hospitals and other places of care.

lists:
  hospital_heads:
    [Hospital, Hospitals, Hosp, Hospitol, Hospial, Hosptial, Hopsital, Hopital, Hosptal, Hospitl, Hosital, Hospitla,
     Hospiatl, Hosipital, Hosiptal, Hsp, Infirmary, Sanatorium, Sanitarium, Clinic, Clinics, Polyclinic, Superclinic,
     Hospice, Healthcare, Pharmacy, Chemist, Apothecary, Medical Center, Medical Centre, Medical Centers, Medical Ctr,
     Medical Cntr, Med Center, Med Centre, Med Ctr, Med. Ctr, Med. Center, Med Cntr, Medical Group, Medical Practice,
     Medical Associates, Medical Service, Medical Services, Medical Complex, Medical Plaza, Medical Pavilion,
     Medical Campus, Medical Foundation, Health Center, Health Centre, Health Centers, Health Ctr, Health System,
     Health Systems, Health Service, Health Services, Health Network, Health Campus, Health District, Health Partners,
     Health Group, Health Hub, Cancer Center, Cancer Centre, Cancer Institute, Heart Institute, Heart Center,
     Heart Centre, Eye Institute, Surgicenter, Surgicentre, Day Surgeries, Surgery Center, Surgery Centre,
     Surgical Center, Surgical Centre, Day Surgery, Care Center, Care Centre, Rehabilitation Center,
     Rehabilitation Centre, Rehabilitation Institute, Rehab Center, Rehab Centre, Treatment Center, Treatment Centre,
     Recovery Center, Dialysis Center, Dialysis Centre, Imaging Center, Nursing Home, Nursing Center, Nursing Centre,
     Nursing Facility, Care Home, Care Facility, Rest Home, Convalescent Home, Assisted Living, Senior Living,
     Consulting Rooms, Urgent Care, Family Practice, Family Medicine, Laboratories]
  weak_hospital_heads:
    [Pathology, Pathology Associates, Pathology Services, Pathology Service, Pathology Group, Pathology Laboratory,
     Pathology Consultants, Rooms, Health, Health Care, Medical, Medicine, Med, Center, Centre, Centers, Centres, Ctr,
     Hlth, Institute, Regional, Memorial, General, Gen, Children's, Childrens, Women's, Womens, Methodist, Perinatal,
     Presbyterian, Practice, Surgery, Surgical, Physicians, Doctors, Specialists, Surgeons, Associates, Laboratory, Lab,
     Labs, Diagnostics, Imaging, Radiology, Rehab, Rehabilitation, Care, Homecare, Eldercare, Home Health, Nursing,
     Manor, Lodge, House, Dialysis, Dental, Dentistry, Wellness, Counseling, Counselling, Recovery, Therapy, Physio,
     Physiotherapy, Chiropractic, Podiatry, Optometry, Audiology, Psychology, Pediatrics, Paediatrics, Peds, Cardiology,
     Dermatology, Endocrinology, Endoscopy, Gastroenterology, Gynecology, Gynaecology, Hematology, Haematology,
     Nephrology, Neurology, Neurosurgery, Obstetrics, Oncology, Ophthalmology, Orthopedics, Orthopaedics, Psychiatry,
     Pulmonology, Rheumatology, Urology, Vascular, Fertility, IVF, OBGYN, OB/GYN, Genetics, Dermatopathology,
     Histopathology, Cytology, Anesthesia, Eyecare, Midwifery, Pharmacies, Drugs, Consultants, Spine, Vision, Eye,
     Orthodontics, Oral Surgery, Bone and Joint, Bone & Joint, Post Acute, Hearing, Retirement Village,
     Retirement Community, Living, Estates, Pavilion, Behavioral, Psychiatric, Clinica, Orthopedic, Orthopaedic,
     Pediatric, Cardiovascular, Diagnostic, Neurological, Radiological, Optometrists, Dentists, Christian Home,
     Lutheran Home, Jewish Home, Veterans Home, Soldiers' Home, Masonic Home, Group Home, Histology, Cardiac,
     Kidney Care, Orthotics, Prosthetics, Nephrologists, Radiologists, Pathologists, Anesthesiology, Otolaryngology,
     Geriatrics, Osteopathy, Dietetics, Optical, Lifecare, Convalescent, Commons, Sports Medicine, Mental Health,
     Behavioral Health, Treatment Services, Ambulance, EMS, Retreat, Hebrew Home]
  leading_hospital_heads:
    [Hospital of, Hospice of, Visiting Nurse Association of, Visiting Nurses of, Associates of,
     Doctors on, Doctors at, Doctors @,
     Clinica, Clinica de, Clinica del, Centro de Salud, Centro Medico, University Hospital, University Hospitals,
     University Medical Center,
     Specialists of, Consultants of, Physicians of]
  institution_tails:
    [Inc, Incorporated, LLC, LLP, PLLC, Ltd, Pty, Pty Limited, P/L, Corp, Corporation, Hospital, Hospitals, Clinics,
     Medical Center, Medical Centre, Health System, Health Care System, Healthcare System, Health Service,
     Health Services, Health Network, System, Systems, Sys, Board, Rehabilitation Center, P.A, P.C, Care Center, Clinic,
     Aged Care, LP, CAH, Complex, Foundation, District, Association, Authority, Campus, Main Campus, P.L.L.C, L.L.C,
     S.C]
  closing_heads:
    [Pathology, Histopathology, Haematopathology, Campus, Hospital, Hospitals, Hosp, Center, Centre, Ctr, Clinic,
     Infirmary, Pharmacy, Inc, LLC, Ltd, School]
  institution_modifiers:
    [Community, General, Regional, District, County, City, State, National, Central, University, Teaching, Private,
     Public, Base, Area, Rural, Municipal, Township, Parish, Federal, Foundation, Medical, Health, Family, Children's,
     Childrens, Women's, Womens, Veterans, Doctors, Military, Naval, Army, Tribal, Indian, Cottage, Country, Remote,
     Districts, Soldiers, Town, Village, Super]
  saint_words: [St, Saint, Ste, Sts, Mt, Mount, Ft, Our Lady of, Our Lady of the]
  institution_links: [of]
  institution_at: [at, '@']
  institution_conjunctions: [and]
  institution_articles: [the, our]
  institution_prepositions: [at, from, to, in, into, by, with, via, for, through]

  words_after_generic_head:
    [Course, Stay, Day, Days, Admission, Admissions, Visit, Visits, Record, Records, History, Hx, Number, Note, Notes,
     Bed, Problems, Problem, Medications, Meds, Policy, Protocol, Acquired, Gown, Maintenance, Examination, Exam,
     Decision, Officer, Practitioner, Oncologist, Registrar, Director, Manager, Assistant, Student, Resident, Fellow,
     Nurse, Worker, Coordinator, Physician, Surgeon, Consultant, Specialist, Technician, Tech, Attending, Intern,
     Examiner, Provider, Proxy, Power, Plan, Insurance, Questionnaire, Survey, Scale, Score, Index, Criteria, Test,
     Inventory, Status, Team, Rd, Road, Ave, Avenue, Classification, Class, Grade, Formula, Condition, Appearance,
     Anesthesia, Anaesthetic, Review, Values, Data, Findings, Studies, Date, ID, Diagnosis]

  teams_after_name: [team, service, firm, svc, rounds, conference, meeting]

  hospital_cues:
    [transferred from, transferred to, transfer from, transfer to, transferring from, transferring to,
     transferred back to, transferred in from, transferred out to, transfer back to, transported to, transported from,
     xfer from, xfer to, xferred from, xferred to, tx from, tx to, tf from, tf to, t/f from, t/f to, trans from,
     trans to, txfr from, txfr to, admitted to, admitted at, admitted from, admit to, admit from, admission to,
     admission at, admissions to, admissions at, readmitted to, readmitted at, adm to, adm from, hospitalized at,
     hospitalised at, hospitalization at, hospitalisation at, hospitalizations at, inpatient at, outpatient at,
     patient at, stay at, discharged from, his discharge from, her discharge from, after discharge from,
     since discharge from, discharged to, discharge to, d/c to, d/c from, d/c'd to, d/c'd from, dc to, dc'd to,
     dc'd from, presented to, presented at, presents to, presenting to, presentation to, airlifted to, airlifted from,
     medflighted to, medevaced to, retrieved to, retrieved from, ambulance to, biba to, seen at, treated at,
     evaluated at, assessed at, examined at, reviewed at, managed at, followed at, follows at, monitored at,
     diagnosed at, operated at, operated on at, consulted at, cared for at, delivered at, stabilized at, stabilised at,
     performed at, done at, drawn at, collected at, tested at, processed at, reported at, read at, obtained at,
     scanned at, imaged at, dialyzed at, dialysed at, dialyzes at, intubated at, worked up at, filled at, follow up at,
     followup at, f/u at, appointment at, appt at, visit at, care at, treatment at, surgery at, therapy at,
     procedure at, consult at, consultation at, evaluation at, workup at, checkup at, rehab at, dialysis at, chemo at,
     chemotherapy at, radiation at, radiotherapy at, imaging at, biopsy at, scan at, MRI at, CT at, labs at, lab at,
     clinic at, ED at, ER at, ICU at, unit at, ward at, department at, bed at, team at, PCP at, GP at, doctor at,
     physician at, surgeon at, specialist at, oncologist at, cardiologist at, neurologist at, psychiatrist at,
     resident of, resident at, residing at, stepped down from, stepped down to, records from, slides from, films from,
     pushed to, flown to, ended up at, study at, images from, accepted at, accepted to, respite at, placement at,
     died at, expired at, delivery at, birth at, cath at, echo at, CXR at, x-ray at, ultrasound at, colonoscopy at,
     repair at, resection at, transplant at, detox at, HD at, PT at, prenatal care at, midwife at]
  hospital_captions:
    [Facility, Hospital, Facility name, Hospital name, Institution, Practice, Practice name, Clinic, Clinic name,
     Performing lab, Performing laboratory, Performed at, Pharmacy, Nursing home, Campus, Health service, Hosp,
     Service location, Referring facility, Sending facility, Receiving facility, Discharged to, Destination,
     Transferred from, Transferred to, Testing site, Provider organization, Aftercare, Place of service]

  organization_heads:
    [School, Schools, College, University, Univ, Academy, Preschool, Playgroup, Kindergarten, Montessori, Elementary,
     Seminary, Polytechnic, School District, Daycare, Childcare, Child Care, Early Learning, Church, Cathedral,
     Synagogue, Mosque, Church of God, Church of Christ, Tabernacle, Ministries, Congregation, Inc, Incorporated, LLC,
     LLP, Ltd, Pty, P/L, Corp, Corporation, Company, Industries, Enterprises, Holdings, Funeral Home, Funerals,
     Funeral Directors, Mortuary, Crematorium, Credit Union, State Police, Highway Patrol, Police Department,
     Fire Department, Sheriff's Office, Sheriff's Department, District Court, Superior Court, Family Court,
     Magistrates Court, Football Club, Soccer Club, Cricket Club, Netball Club, Rugby Club, Golf Club, Country Club,
     Bowling Club, Bowls Club, Tennis Club, Swim Club, Yacht Club, Leagues Club, Life Saving Club, Athletic Club,
     Social Club, Islamic Center, Islamic Centre, Jewish Center, Cultural Center, Cultural Centre, Learning Center,
     Learning Centre, Health Fund, Senior Center, Community Center, Community Centre, Housing Authority, Law Firm,
     Law Office, Legal Aid, Kingdom Hall, Services Club, Boys Home, Girls Home, Children's Home, Choir, Orchestra,
     Canoe Club, Rowing Club, Regional Prison, State Prison, County Jail, Correctional Facility, Correctional Center,
     Correctional Centre, Penitentiary, Correctional Institution, Detention Center, Detention Centre]
  weak_organization_heads:
    [Haulage, Co, Group, Partners, Brothers, Bros, Sons, Services, Solutions, Systems, Technologies, Agency, Bank,
     Mutual, Insurance, Assurance, Financial, Trust, Fund, Foundation, Association, Society, Club, League, Council,
     Authority, Commission, Cooperative, Co-op, Registry, Charities, Nation, Tribe, Chapel, Temple, Fellowship, Baptist,
     Lutheran, High, Middle, Primary, Grammar, Prep, Uni, Tech, Police, Sheriff, Rescue, Fire, Shelter, Construction,
     Constructions, Builders, Contracting, Contractors, Roofing, Plumbing, Electric, Electrical, Concrete, Cement,
     Landscaping, Engineering, Manufacturing, Fabrication, Welding, Steel, Mill, Mills, Lumber, Plastics, Packaging,
     Chemical, Chemicals, Mining, Mine, Mines, Coal, Colliery, Quarry, Petroleum, Energy, Refinery, Foundry, Railways,
     Biobank, Legal Service, Air, Storage, Projects, Mission, Paper, Shipyard, Dockyard, Yard, Feedlot, Factory,
     Register, Transport, Transportation, Trucking, Freight, Logistics, Transit, Railroad, Railway, Airlines, Airways,
     Aviation, Motors, Auto, Automotive, Farms, Dairy, Orchards, Winery, Wines, Brewery, Brewing, Foods, Meats,
     Meatworks, Abattoir, Poultry, Seafood, Seafoods, Fisheries, Bakery, Cafe, Diner, Grill, Restaurant, Catering,
     Grocery, Supermarket, Hardware, Supply, Supplies, Equipment, Products, Furniture, Realty, Real Estate, Properties,
     Lawyers, Solicitors, Legal, Attorneys, Consulting, Staffing, Security, Cleaning, Salon, Fitness, Gym, Casino,
     Library, Pharmaceuticals, Communications, Software, Printing, Publishing, Housing, State, Assembly of God,
     Church of God, Church of Christ, Shop, Store, Stores, Market, Plant, Warehouse, Works, Graphics, Media, Studio,
     Garage, Tire, Tyres, International, Resources, Network, Union, Federation, Pantry, Food Bank, Tax Office,
     Post Office, Head Start, Schools, Catholic, Christian, Apostolic, Pentecostal, Marketplace, Shipping, Windows,
     Textiles, Machining, Metals, Stamping, Drilling, Excavating, Paving, Masonry, Flooring, Painting, Movers, Towing,
     Taxi, Cabs, Couriers, Trains, Express, Distribution, Distributors, Wholesale, Outfitters, Vineyards, Growers,
     Cattle, Timber, Sawmill, Espresso, Coffee, Pizza, Pizzeria, Bistro, Deli, Pub, Laundry, Cleaners, Accounting,
     Investments, Capital, Ventures, Electronics, Aerospace, Museum, Festival, Alliance, Coalition, Guild, Legion, Jail,
     Prison]
  leading_organization_heads:
    [University of, Univ of, Univ. of, Uni of, U of, U. of, College of, Bank of, Diocese of, Archdiocese of, Gurdwara,
     Masjid, Congregation]
  organization_cues:
    [works at, work at, worked at, working at, works for, worked for, working for, employed at, employed by,
     employed with, employee of, employee at, employment at, employment with, job at, job with, position at, career at,
     career with, retired from, let go from, laid off from, laid off by, fired from, resigned from, redundant from,
     shift at, shifts at, full time at, part time at, full time for, part time for, leave from, served with, served in,
     enlisted in, contractor for, employer is, employer, volunteers at, volunteers with, volunteers for, volunteer at,
     volunteer with, volunteering at, volunteered at, internship at, apprenticeship at, apprenticeship with, teaches at,
     taught at, teaching at, coaches at, drives for, drove for, plays for, played for, owner of, owns, student at,
     studying at, studies at, studied at, enrolled at, graduated from, graduate of, degree from, degree at, freshman at,
     sophomore at, junior at, senior at, grade at, grader at, semester at, semesters at, classes at, school at,
     college at, boarder at, boarding at, graduation at, graduation from, masters at, boards at, expelled from,
     suspended from, dropped out of, attends, worships at, parishioner at, parishioner of, pastor of, pastor at,
     member of, insured by, insured with, insured through, insurance through, insurance with, insurance is,
     coverage through, insurer, insurer is, health fund, auth from, authorization from, playing for, play for,
     drive for, driving for, contract with, contracted to, apprenticed to, apprentice at, posted with, stationed with,
     deployed with, attend, pupil at, scholarship to, accepted into, alumnus of, policy with, claim with, denied by,
     benefits through, pension from]
  organization_captions:
    [Employer, Ins, Employer name, Workplace, Place of employment, Company, School, College, University, Church,
     Insurer, Insurance, Insurance company, Insurance carrier, Carrier, Payer, Payor, Health plan, Fund, Health fund,
     Agency, Organization, Organisation, Funeral home, Funeral director]
