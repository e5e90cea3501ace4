# Members of staff: after a role or caption, before a degree, and in signatures.

lists:
  staff_roles:
    from: health_professions
  degrees:
    [MD, M.D., D.O., MBBS, M.B.B.S., MBChB, MB BS, BMBS, BMed, PhD, Ph.D., PsyD, Psy.D., PharmD, Pharm.D., RPh, BPharm, DDS,
     D.D.S., DMD, DPM, D.P.M., DPT, DNP, AuD, MPH, MHS, MBA, MSc, BSc, RN, R.N., BSN, MSN, CCRN, RNC, OCN, CWOCN, LPN,
     L.P.N., LVN, CNA, NP, N.P., FNP, ANP, CNP, CRNP, WHNP, PMHNP, AGNP, ACNP, AGACNP, NNP, PNP, CPNP, APRN, ARNP, APN,
     CRNA, CNM, PA-C, P.A.-C., P.A., LCSW, LICSW, LMSW, LISW, MSW, LSW, LSCSW, LPC, LMFT, LMHC, LCPC, RRT, CRT, OTR, OTR/L, COTA,
     SLP, CCC-SLP, RDN, CDE, CDCES, IBCLC, CGC, RDMS, RDCS, RVT, EMT, NRP, CMA, FACC, F.A.C.C., FACS, F.A.C.S., FACP,
     FACOG, FAAP, FACEP, FCCP, FCAP, FRCP, FRCS, FRCPC, FRCPath, MRCP, PGY, HMO, RMO, JMO, EEN]
  # Degrees and grades that are also words, states or abbreviations.
  short_degrees: [DO, PA, MA, MS, OD, DC, PT, PTA, OT, RT, RD, SW, CM, EN, SN, RM, CN, CNS, CNC, NUM, AIN, PCA, PCT, GP, APD]
  staff_captions:
    [Signed, Signature, Cosigned, Co-signed, Countersigned, E-signed, Dictated, Transcribed, Typed, Authorised, Authorized,
     Validated, Verified, Approved, Reported, Reviewed, Attested, Authenticated, Checked, Entered, cc, Copy, Copies,
     Copy to, Copies to, Copy reports to, Copy of report to, Fax to, Attention, Attendees, Responders, Doctor, Dr, Ref]
  staff_actions:
    [signed, signed out, signed off, cosigned, countersigned, dictated, transcribed, typed, scribed, written, authored,
     prepared, completed, documented, recorded, entered, filed, edited, amended, addended, created, updated, printed, run,
     reported, read, interpreted, reviewed, verified, validated, authorised, authorized, approved, authenticated, attested,
     finalized, finalised, released, acknowledged, checked, confirmed, witnessed, supervised, ordered, requested, referred,
     prescribed, dispensed, administered, collected, drawn, received, grossed, cut up, dissected, screened, performed, done,
     placed, inserted, assisted, seen, examined, evaluated, assessed, triaged, treated, followed, managed, admitted,
     accepted, discharged, consented, delivered, cleared, okayed, ok'd, interviewed, taken, submitted, generated]
  handover_cues:
    [d/w, dw, discussed with, case discussed with, s/b, r/v by, reviewed with, checked with, verified with, staffed with,
     consulted, consulted with, handed over to, hand over to, handover to, handover from, report to, report from,
     report given to, report called to, signed out to, sign out to, called to, phoned to, called in to, rung to,
     communicated to, relayed to, escalated to, read back by, read back to, paged, page to, under the care of, service of,
     office of, covering for, on call for, in consultation with, follow up with, f/u with, appointment with, appt with,
     shown to, second opinion from, order from, orders from, care with]
  role_adjectives:
    words: [senior, junior, chief, lead, head, acting, associate, visiting, registered, clinical, medical, anatomical, night,
            day, duty, ward, unit, practice, case, care, community, graduate, grad, on call]
    from: [clinical_services, staff_roles]
  informal_staff_titles: [Sr, doc, doctor]
  agent_words: [by, per, under, ask for, referred to, referred him to, referred her to]
  closings:
    [sincerely, faithfully, yours truly, regards, best wishes, respectfully, respectfully submitted, cordially, yours,
     with thanks, many thanks, thank you, cheers, warmly, /s/, /es/]

kinds:
  short_degree:
    {in: short_degrees, case: [upper, upper_line]}
  name_before_degree:
    - {in: [likely_name, everyday_names], not_in: unlikely_names}
    - {in: unknown_word, not_in: words_beside_names, min_length: 5}

macros:
  staff_name: '{{forms_of_staff_name}}{{no_caption}}'
  forms_of_staff_name:
    any:
      - '(?={{surname_in_capitals}},|{{likely_name}},[ ]{{first_name}}(?:[ ]{2}|$)){{inverted_name}}'
      - '{{name_after_weak_cue}}'
      - '{{name_of_two_words}}'
      - '{{everyday_given_names}}(?<!{{medical_vocabulary}}|{{frequent_words}})'
      - '(?:{{everyday_names}}|{{foreign_word}})(?={{name_end}}|[ ](?:{{verbs_of_people}}|{{listed_name}}|(?i:and)))'
      - '(?=\p{Lu}\p{Ll})(?:{{surnames_like_common_words}}|{{given_names_like_grammar}})(?={{name_end}})(?![ ]\d+)'
      - '{{calendar_words}}(?<={{frequent_given_names}})(?=[ ]{{verbs_of_people}})'
      - '{{initials}}{{any_surname}}(?={{name_end}})'
  workplace: '(?:{{clinical_services}}|{{place_name_heads}}|(?i:office|rooms)|(?!{{towns}}|{{calendar_words}}){{proper_word}})'
  surgeon_title: '(?:(?:Mr|Mrs|Ms|Miss|MR|MRS|MS|Sr|Sister)\.?[ ])?'
  degree: '(?:{{degrees}}|{{short_degree}})(?!''|[ ]?:)'

rules:
  - id: en.staff.in_field
    description: A name in a field such as Surgeon, cc or Signed by.
    label: DOCTOR
    priority: 74
    match:
      - any: ['{{staff_roles}}', '{{staff_captions}}', '{{staff_actions}} (?i:by)']
      - '(?:(?:''s[ ])?(?i:name)|\(s\)|#?\d)?{{after_name_caption}} ?{{surgeon_title}}'
      - {pattern: '{{name_in_field}}', as: phi}
    veto: {followed_by: '{{no_person_follows}}|{{clinical_name_follows}}'}
    remember: true
    examples: ['Surgeon: [[Okonkwo, Grace]]', 'Signed by: [[T. Day]]']
    counter_examples: ['CC: Chest pain', 'Surgeon: Unknown']

  - id: en.staff.after_role
    description: A name after a role, as in "nurse Grace" or "our registrar (Okonkwo)".
    label: DOCTOR
    priority: 71
    match:
      - {any: ['{{staff_roles}}', '{{informal_staff_titles}}']}
      - '(?:(?i:is|was|on[ -]call)|[,(=-])? ?{{surgeon_title}}'
      - {pattern: '{{staff_name}}', as: phi}
    veto:
      followed_by: '{{no_person_follows}}|{{clinical_name_follows}}|(?<={{staff_roles}}|\y\p{L}{2})(?<!{{names}})'
      is: '\p{Lu}[^\n]*\n[\s\S]*|(?:Pa|Ma|Md|Mo|Ho|En)\y.*|.*[ ]{2}.*'
      preceded_by: '{{listed_name}},?[ ](?={{degree}})'
    remember: true
    examples: ['nurse [[Grace]] aware', 'the registrar ([[Okonkwo]])']
    counter_examples: ['Nurse Practitioner', 'nurse will call']

  - id: en.staff.after_action
    description: A name after words such as "reviewed by" or "discussed with".
    label: DOCTOR
    priority: 65
    match:
      - {any: ['{{staff_actions}} (?i:by)', '{{handover_cues}}', '{{staff_captions}}']}
      - '{{surgeon_title}}'
      - {pattern: '{{staff_name}}', as: phi}
    guess: true
    veto: {followed_by: '{{no_person_follows}}|{{clinical_name_follows}}', preceded_by: '\y(?:I|[Ww]e)[ ](?:have[ ])?'}
    remember: true
    examples: ['reviewed by [[Okonkwo]]', 'd/w [[tavita]]']
    counter_examples: ['reviewed by Cardiology', 'confirmed by Doppler']

  - id: en.staff.after_service
    description: A name in brackets after a specialty, as in "renal (Okonkwo)".
    label: DOCTOR
    priority: 62
    match: '{{clinical_services}}(?:[ ](?i:team|consult|service))?[ ]?(?:\(|[:-][ ]?)(?P<phi>{{name_prefix}}{{listed_name}})'
    require: {followed_by: '(?:[ -]{{any_surname}})?(?:[ ]?[),/;]|$|[ ]{{verbs_of_people}})'}
    veto: {contains: '{{standalone_eponyms}}'}
    remember: true
    examples: ['renal ([[Okonkwo]]) to see']
    counter_examples: ['renal (stable)']

  - id: en.staff.before_degree
    description: A name before a degree, as in "Grace Okonkwo, RN".
    label: DOCTOR
    priority: 76
    match:
      any:
        - '(?P<phi>{{name_before_degree}}|{{scanned_name}})(?:[ ]\p{Lu}\y\.?|,?[ ]{{name_suffixes}}\.?)?(?:,[ ]?|[ ]\(?){{degrees}}'
        - '(?P<phi>{{listed_name}})(?:[ ]\p{Lu}\.)?,?[ ]{{short_degree}}(?<!MS|DO|DC|OD|PT)'
        - '(?P<phi>(?:{{first_name}}[ ](?:{{initials}})?|{{initials}}){{hyphenated_surname}})(?:,[ ]?|[ ]){{degree}}'
        - '(?P<phi>{{listed_name}},[ ]?{{given_name}}(?:[ ](?!{{degrees}})\p{Lu}\y\.?)?)(?<=(?:^|[:(][ ]{0,9}|[ ]{2}|by[ ])[^ ]{2,30},.{2,30}),?[ ]{{degrees}}'
    veto:
      is: '{{towns}},?[ ](?:MD|PA|MA|MS|DC)(?<!{{first_name}}[ ]\p{L}{2,20},?[ ]\p{L}{2}(?<!\y(?:in|of|from|to)[ ].{2,30}))'
      followed_by: '(?<=MD|PA|MA|MS|DC),?[ ]{1,2}\d{5}\y|''|\.?[bB]\y|-\d+|(?<=(?i:do|pt))[ ]\p{L}+'
    remember: true
    examples: ['[[Okonkwo]] RN', '[[Jessica Day]], M.D.']
    counter_examples: ['Charge RN', 'Primary MD aware']

  - id: en.staff.before_role
    description: A name before a role or a service, as in "Grace Okonkwo, Registrar" or "Grace from pharmacy".
    label: DOCTOR
    priority: 67
    match:
      - any: ['{{likely_name}}', '{{everyday_given_names}}', '{{capitalised_surname}}(?<={{given_name}}[ ]\p{L}{2,20})']
        as: phi
      - any:
          - '(?:,[ ]|\(|-[ ]|\|[ ]?|(?<=[ ]{2})|^(?=\p{Lu}))(?:(?i:our|the|her|his)[ ])?(?:{{role_adjectives}}[ ]){0,2}{{staff_roles}}(?![ ]?:|[ ]{{likely_name}})'
          - '(?:{{role_adjectives}}[ ])?{{health_professions}}(?={{name_end}})'
          - '(?<={{listed_name}} )(?:(?i:from|in|of|with)[ ](?i:the[ ])?|\(){{clinical_services}}'
    veto:
      preceded_by: '(?:{{patient_captions}}:?[ ]{1,9}|\y(?i:in|at|to|of)[ ](?={{towns}}))(?:\p{L}{1,20},?[ ]){0,2}'
      is: '(?:{{standalone_eponyms}}|{{state_or_country}})\P{L}[\s\S]*'
    guess: true
    remember: true
    examples: ['[[Okonkwo]], Senior Registrar', '[[Grace]] from pharmacy']
    counter_examples: ['Thanks, Registrar']

  - id: en.staff.surgeon_with_title
    description: Mr or Ms after words such as "under" or "by", which is how surgeons and therapists are named.
    label: DOCTOR
    guess: true
    priority: 71
    match:
      - any: ['{{staff_actions}} by', '{{handover_cues}}', '(?i:under|sees|referred[ ]to|review[ ]with)', '\d+[ ](?:by|\()',
              '{{clinical_services}} ?\(']
      - '{{sure_courtesy_title}}\.?'
      - {pattern: '{{name_after_strong_cue}}', as: phi}
    veto: {is: '(?i:discussed|reviewed|d/w|office|.*appointment).*'}
    remember: true
    examples: ['admitted under Mr [[Okonkwo]]']
    counter_examples: ['discussed with Mr Okonkwo']

  - id: en.staff.by_someone
    description: A name after "by" or "per", or one that is placed by its workplace, as in "Grace at the clinic".
    label: DOCTOR
    guess: true
    priority: 49
    match:
      any:
        - '{{agent_words}}[ ](?P<phi>{{name_prefix}}(?:{{likely_name}}(?<!{{eponyms}})|{{clear_given_name}}))'
        - '{{agent_words}}[ ](?P<phi>{{listed_name}})(?={{name_end}}|[ ](?i:and))(?<!{{standalone_eponyms}})'
        - '\((?P<phi>{{name_prefix}}{{bare_name}}(?<!{{any_place_name}}|{{frequent_given_names}}))(?=[),/])'
        - '(?P<phi>{{capitalised_given_name}}|{{clear_given_name}})[ ](?i:at|from|in)[ ](?:(?i:the|our|my|your)[ ])?{{workplace}}'
    veto:
      followed_by: '{{no_person_follows}}|{{clinical_name_follows}}'
      preceded_by: '(?i:caused|made|manufactured|relieved)[ ]'
      is: '.*[ ]\p{Ll}{2}'
    remember: true
    examples: ['ok per [[okonkwo]]', '[[Jessica]] at the clinic']
    counter_examples: ['by Doppler', 'Jessica at home']

  - id: en.staff.last_line
    description: A full name that opens one of the last lines of a document.
    label: DOCTOR
    guess: true
    priority: 54
    match: '^(?P<phi>{{full_name}}|{{initials}}{{listed_name}})'
    require: {followed_by: '(?![\s\S]{200})(?:$|[ ]{2}|[ ]?[,(/|-]|[ ]\d+|[ ]{{role_adjectives}})'}
    veto: {preceded_by: '(?<![\s\S]{120})'}
    remember: true
    examples:
      - "The wound is clean and dry, and the sutures are out. She may shower from tomorrow, and will come back in six weeks
         for a last check.\n[[Jessica Okonkwo]]"
    counter_examples: ['Jessica Okonkwo']

  - id: en.staff.signature
    description: The name under a closing such as "Yours sincerely".
    label: DOCTOR
    guess: true
    priority: 66
    match: '{{closings}}[,.]?\s{1,60}{{surgeon_title}}(?P<phi>{{staff_name}})'
    veto: {is: '(?i:thank[ ]you)[^\n]*'}
    remember: true
    examples: ["Yours sincerely,\n\n[[Grace]]"]
    counter_examples: ["Regards,\n\nThe team"]

  - id: en.staff.addressed
    description: The colleague to whom a letter is written.
    label: DOCTOR
    guess: true
    priority: 50
    match: '^{{greetings}} (?P<phi>{{name_prefix}}(?:{{likely_name}}|{{given_name}}))'
    remember: true
    examples: ['Dear [[Will]],']
    counter_examples: ['Dear Colleague,']
