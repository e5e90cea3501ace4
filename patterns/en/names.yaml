# Titles, relatives, and names whose role the text does not give.

disable: [common.name.given_name]    # en.name.bare takes its place

lists:
  staff_titles: [Dr, Drs, Doctor, Prof, Professor, A/Prof, AProf, Assoc Prof, Dr's]
  courtesy_titles: [Mr, Mrs, Ms, Miss, Mx, Mister, Master, Mstr, Messrs, Madam, Sir, Dame, Capt,
                    Cpl, Pvt, Lt, Senor, Senora, Sra]
  # People who are neither family nor staff.
  other_people:
    [teacher, tutor, principal, coach, boss, foreman, landlord, landlady, pastor, priest, rabbi, imam, deacon,
     bishop, attorney, lawyer, solicitor, barrister, judge, magistrate, adjuster, deputy, trooper, Rev, Reverend, Fr, Sgt,
     Sergeant, Constable, Detective, Det, Const, driver, advocate, agent, worker, adviser, advisor]
  # Titles that are also words or abbreviations, unless they are written like a title.
  doubtful_titles: [Mr, Ms, Miss, Master, Mister, Sir, Lt]
  determiners: [the, a, an, her, his, their, my, your, our, this, that, another, any, mild, moderate, severe, trace,
                trivial, "no", of]
  contact_cues:
    [spoke with, spoke w/, spoke w, spoke to, spoken with, spoken to, speak with, speak to, talked to, talked with, talked w/, met w/,
     talk to, met with,
     meet with, s/w, call from, call to, called, phoned, rang, paged, emailed, texted, message for, message from,
     message with, asked, told, informed, notified, updated, thank, thanks, thank you, ask for, contact, contacted,
     according to, ask, tell, call, this is, named, responds to, name is, name's, regards to, best to]
  household_cues:
    [accompanied by, lives with, living with, live with, stay with, stays with, staying with, married, married to, engaged to, widow of, death of,
     divorced from, separated from, brought in by, BIB, driven by, picked up by, cared for by, visited by, raised by,
     survived by, supported by, home with, dating, son of, daughter of, mother of, father of, wife of, husband of]
  greetings: [Dear, Hi, Hello, Hey, Good morning, Good afternoon, Good evening, Morning]
  kin_qualifiers: [is, was, named, called, name, name is, details, contact, aged]
  place_name_heads:
    [hospital, clinic, medical, health, center, centre, university, college, school, institute, foundation, memorial,
     county, city, street, st, road, rd, avenue, ave, boulevard, blvd, highway, hwy, creek, island, pharmacy, pathology]
  drug_cues:
    [mg, mcg, ml, units, iu, tablet, tablets, tab, tabs, capsule, capsules, cream, ointment, gel, patch, drops, spray,
     inhaler, injection, infusion, daily, nightly, bd, bid, tds, tid, qid, qd, qhs, prn, po, iv, nocte, mane, XR, SR, ER]
  drug_verbs:
    [started on, commenced on, continues on, continue, discontinue, discontinued, ceased, cease, refill, dose of, trial of,
     course of, allergic to, allergy to, treated with, switched to, changed to, prescription for, script for]
  treatment_cues:
    words: [taking, takes, take, took, started, start, starting, prescribed, prescribe, continues, continued, stop, stopped,
            commenced, increase, decrease, hold, using, use, uses, given, received, "on", diagnosed with, history of,
            positive for, negative for, grew, growing, relief with, improved with, response to]
    from: drug_verbs

kinds:
  sure_courtesy_title:
    - {in: courtesy_titles, not_in: doubtful_titles}
    - {in: courtesy_titles, like: 'M[rs]|Miss|Mister'}
  name_after_doubtful_title:
    - {in: unexplained_name}
    - {in: everyday_names, not_in: unlikely_names}
    - {case: [title], in: frequent_names, not_in: [words_beside_names, unlikely_names]}
    - {case: [title], in: surnames_like_common_words}
    - {in: surnames_like_grammar, also_in: nationalities}
    - {in: foreign_word}
  relative_given_name:
    - {in: [likely_name, everyday_given_names]}
    - {case: [title], in: given_names_like_grammar}
    - {case: [title], in: frequent_given_names, not_in: [name_enders, function_words, staff_roles, nationalities]}
    - {in: foreign_word}
    - {case: [title], not_in: [words_beside_names, medical_vocabulary, nationalities, unlikely_names], min_length: 2}
    - {in: clear_names, also_in: given_names, not_in: words_beside_names, min_length: 3}
  bare_given_name:
    {case: [title], in: everyday_given_names, not_in: [eponyms, brands], min_length: 3}
  bare_name:
    - {case: [title], in: unexplained_name, also_in: [given_names, surnames], not_in: [words_beside_names, eponyms], min_length: 3}
    - {case: [title, opening], in: clear_names, also_in: frequent_names, not_in: [words_beside_names, eponyms], min_length: 4}
    - {case: [upper, upper_line], in: clear_names, also_in: frequent_names, not_in: [words_beside_names, eponyms], min_length: 5}
  unknown_capitalised_word:
    {case: [title], in: unexplained_name, not_in: [eponyms, towns, world_cities, regions, wider_places], like: '\p{Lu}\p{Ll}{3,}'}
  listed_name:
    {in: [clear_names, everyday_names], not_in: [words_beside_names, unlikely_names], min_length: 2}
  capitalised_unexplained_name:
    {case: [title, opening], in: unexplained_name}

macros:
  staff_title: '{{staff_titles}}(?<!doctor|DOCTOR)(?!(?<=Doctor)\.|(?<={{determiners}}[ ]\p{L}+)\.[ ]{{function_words}}|{{as_drive}})(?:\.?[ ]\({{courtesy_titles}}\.?\))?'
  as_drive: '(?<=\d+[ ]{{capitalised_word}}[ ]Dr)\.?[ ]{{towns}},?[ ](?:\p{Lu}{2,3}|\d{4,5})'
  courtesy_title: '{{sure_courtesy_title}}'
  after_kinship: '(?:(?:''[sS][ ])?{{kin_qualifiers}}|\([^()\n]{1,20}\)(?!,))?(?:[ ]?[,:(=-]\*{0,2})?(?:(?<!,)[ ]?")?(?: ?{{courtesy_titles}}\.?)?'
  name_of_relative: '{{forms_of_relative}}{{no_caption}}(?!{{clinical_name_follows}})(?<!{{clinical_phrases}})'
  forms_of_relative:
    any:
      - '(?<=:[ ]{0,9})(?!{{given_name}},){{inverted_name}}'
      - '{{name_prefix}}(?:{{scanned_name}}|{{relative_given_name}})(?<!{{other_people}})'
      - '{{name_of_two_words}}'
      - '{{unlisted_word}}(?=[ ]{{verbs_of_people}}|[ ]?[()])'
      - '(?<={{sure_courtesy_title}}\.?[ ]){{name_after_strong_cue}}'
  clinical_name_follows: '(?<={{standalone_eponyms}})''s|(?:''s)?[ ]{{sure_eponym_heads}}'
  no_person_follows: '(?:[ ]{{place_name_heads}}|[ ]?(?:\d[\d.,/]{0,8}[ ]?)?{{drug_cues}}\y)'
  any_place_name: '(?:{{listed_towns}}|{{regions}}|{{wider_places}})'
  state_or_country: '{{wider_places}}(?:(?<!{{frequent_given_names}})|(?<=\y(?i:in|from|of)[ ]\p{L}+))'
  weakly_cued_name: '{{name_prefix}}(?:{{likely_name}}|{{everyday_given_names}}|{{capitalised_given_name}}){{no_caption}}(?<!{{other_people}})'

rules:
  - id: en.name.after_doubtful_title
    description: A name after MS, MR or miss, which are also a disease, a scan and a verb.
    label: PATIENT
    guess: true
    match: [{list: doubtful_titles}, '\.?', {pattern: '{{name_prefix}}{{name_after_doubtful_title}}', as: phi}]
    veto: {preceded_by: '(?:{{determiners}}(?<!of)|\d+\+?)[ ]?', followed_by: '{{clinical_name_follows}}'}
    remember: true
    examples: ['MR [[OKONKWO]] SLEPT WELL', 'ms [[brown]] is comfortable']
    counter_examples: ['MS UNCHANGED', 'MR Angiogram', 'do not miss doses']

  - id: en.name.title_and_initial
    description: An initial in place of a surname, as in Mr. K.
    label: PATIENT
    guess: true
    priority: 69
    match: '(?:(?:Mr|Mrs|Ms|Miss)\.?[ ](?P<phi>\p{Lu}\y(?:\.\p{Lu}\y)?\.?)|Dr\.?[ ](?P<DOCTOR>\p{Lu}\y(?:\.\p{Lu}\y)?\.?))'
    veto: {followed_by: '[ ]?{{possible_name}}|''\p{L}{2,}'}
    grow: false
    examples: ['Mr. [[K.]] slept well', 'per Dr [[DOCTOR|B]] today']
    counter_examples: ['Mr. K. Okonkwo']

  - id: en.relative.before_kinship
    description: A name followed by its relation to the patient, as in "Ana (daughter)" or "Ana, his wife".
    label: RELATIVE
    priority: 72
    match:
      - {any: ['{{relative_given_name}}', '{{everyday_surnames}}'], as: phi}
      - any:
          - '\((?:{{whose_relative}})?{{kinship}}(?=[ ]?[),/;-]|[ ]\d)'
          - '(?:,|-|is)[ ]{{whose_relative}}{{kinship}}(?!''s|,?[ ]{{likely_name}})'
          - '[,-][ ]{{kinship}}(?={{field_end}}|[ ]?[,.)(]|[ ]\d|[ ]of[ ])(?!,[ ]{{likely_name}})'
    one_line: true
    veto: {preceded_by: '{{staff_titles}}\.?[ ](?:\p{L}{1,20}[ ])?|\y(?:in|from|at)[ ](?={{towns}})'}
    remember: true
    examples: ['[[Tavita]] (son) rang', '[[Grace]], his younger sister, came']
    counter_examples: ['Diabetes (mother)']

  - id: en.relative.with_age
    description: A given name with an age in brackets, which is how children are listed.
    label: RELATIVE
    guess: true
    priority: 49
    match: '(?P<phi>{{capitalised_given_name}})[ ]\(\d{1,2}(?:[ ]?(?i:yo|y|yrs?|years?))?\)'
    veto: {preceded_by: '{{first_name}}[ ]', is: '{{standalone_eponyms}}[ ].*'}
    remember: true
    examples: ['[[Hope]] (12) is at school']
    counter_examples: ['Braden (12)']

  - id: en.relative.after_household_cue
    description: A name after words such as "lives with" or "accompanied by".
    label: RELATIVE
    guess: true
    priority: 63
    match: [{list: household_cues}, ':?', {pattern: '{{weakly_cued_name}}', as: phi}]
    veto: {followed_by: '{{no_person_follows}}|{{clinical_name_follows}}'}
    remember: true
    examples: ['lives with [[Tavita]]']
    counter_examples: ["living with Parkinson's"]

  - id: en.name.after_other_person
    description: The name of someone who is neither family nor staff, such as a teacher or a lawyer.
    label: NAME
    priority: 70
    match:
      - {list: other_people}
      - '[.,:(]?(?<!\p{L}{4}\.)(?:[ ]{{other_people}}\.?)?'
      - any: ['{{courtesy_titles}}\.? (?P<phi>{{name_after_strong_cue}})', '(?P<phi>{{staff_name}})']
    veto: {preceded_by: '\d+[ ]?', followed_by: '{{no_person_follows}}|{{clinical_name_follows}}'}
    remember: true
    examples: ['her teacher, Ms [[Day]]', 'Rabbi [[Okonkwo]]']
    counter_examples: ['16 Fr Foley catheter']

  - id: en.name.spelt_out
    description: A name that a dictator spells out.
    label: NAME
    priority: 45
    match: '\p{Lu}(?:-\p{Lu}){3,20}'
    veto: {is: 'A-B-C-D.*|W-O-R-L-D|D-L-R-O-W', preceded_by: '-'}
    grow: false
    examples: ['spelled [[O-K-O-N-K-W-O]]']
    counter_examples: ['A-B-C-D-E']

  - id: en.name.after_contact_cue
    description: A name after a greeting, or after words such as "spoke with".
    label: NAME
    guess: true
    priority: 49
    match:
      - {any: ['{{contact_cues}}', '{{greetings}}']}
      - ',?'
      - {pattern: '{{weakly_cued_name}}', as: phi}
    veto: {followed_by: '{{no_person_follows}}|(?<={{countries}})(?<!{{frequent_given_names}})'}
    remember: true
    examples: ['spoke with [[Tavita]]', 'Hi [[Bill]],']
    counter_examples: ['spoke with Cardiology', 'Dear Colleague']

  - id: en.name.before_verb
    description: A name that does what a person does, as in "Tavita says".
    label: NAME
    guess: true
    priority: 46
    match:
      - {any: ['{{likely_name}}', '{{everyday_given_names}}', '{{capitalised_given_name}}'], as: phi}
      - {any: ['{{verbs_of_people}}',
               '(?<={{capitalised_given_name}}[ ]){{any_verb}}']}
    one_line: true
    veto: {preceded_by: '{{determiners}}[ ]|(?i:in|since|last)[ ](?={{calendar_words}})',
           is: '(?:{{eponyms}}(?<!{{clear_given_name}})|{{unknown_word}})[ ](?i:is|has|was)[ ].*|{{state_or_country}}[ ].*'}
    remember: true
    examples: ['[[Hope]] says she is well', '[[Zorvath]] phoned']
    counter_examples: ['Pharmacy called']

  - id: en.name.given_name_and_surname
    description: A given name and a surname, with no cue.
    label: NAME
    guess: true
    priority: 51
    match:
      any:
        - '{{capitalised_given_name}}[ ](?:{{initials}})?{{surname_prefix}}(?=\p{Lu})(?:{{likely_name}}|{{everyday_surnames}})'
        - '{{clear_given_name}}[ ](?:{{initials}})?{{surname_prefix}}(?:{{listed_name}}|{{capitalised_surname}})'
        - '{{everyday_given_names}}[ ](?:{{initials}})?{{surname_prefix}}(?={{frequent_surnames}}){{unexplained_name}}'
    veto: {followed_by: '{{no_person_follows}}|[ ]?:|(?<={{place_name_heads}})', is: '{{any_place_name}}'}
    remember: true
    examples: ['[[Hope Okonkwo]]', '[[JESSICA BROWN]]', '[[bill nguyen]]']
    counter_examples: ['Grace Period', 'Jessica Street']

  - id: en.name.two_unexplained_words
    description: Two capitalised words that are no words of the language, at least one a known name.
    label: NAME
    guess: true
    priority: 42
    match: '{{capitalised_unexplained_name}}[ ](?:{{initials}})?{{surname_prefix}}(?=\p{Lu})(?:{{unexplained_name}}|{{everyday_surnames}})'
    require: {contains: '{{listed_name}}'}
    veto: {followed_by: '{{no_person_follows}}', preceded_by: '{{treatment_cues}}[ ]',
           is: '{{any_place_name}}'}
    remember: true
    examples: ['[[Zorvathi Okonkwo]]']
    counter_examples: ['Zorvathi Quexlor']

  - id: en.name.initial_and_surname
    description: An initial and a surname, with no cue. It is most often how staff sign.
    label: DOCTOR
    guess: true
    priority: 47
    match: '(?:\p{Lu}\.[ ]?){1,3}{{surname_prefix}}(?=\p{Lu})(?:{{listed_name}}|{{capitalised_unexplained_name}})'
    veto:
      preceded_by: '{{lettered_things}}[ ]|[/&+°''-]|\d+[ ]?|\p{L}+\.|{{first_name}}[ ]'
      followed_by: '{{no_person_follows}}|[ ]?:'
    remember: true
    examples: ['checked with [[R. Okonkwo]]']
    counter_examples: ['low vitamin D. Okonkwo', 'E. Coli']

  - id: en.name.given_name_and_initial
    description: A given name and the initial of a surname, as in Bill T.
    label: NAME
    guess: true
    priority: 51
    match: '(?P<phi>{{capitalised_given_name}}|{{capitalised_unexplained_name}}(?<={{listed_name}}))[ ]\p{Lu}(?:\.(?!\p{L})|(?=,|''s))'
    veto: {preceded_by: '{{treatment_cues}}(?<!on)[ ]', is: '(?!{{given_name}}){{eponyms}}.*'}
    remember: true
    examples: ['a man, [[Bill]] T., who']
    counter_examples: ['Vitamin D.']

  - id: en.name.unknown_word
    description: A capitalised word that no list holds, where a sentence puts a person.
    label: NAME
    guess: true
    priority: 31
    match: {list: unknown_capitalised_word}
    require:
      preceded_by: '\y(?:to|for|with|from|by)[ ]'
      followed_by: '''s[ ]|[ ](?:{{auxiliary_verbs}}(?<!is|was)|{{verbs_of_people}})'
    veto:
      preceded_by: '(?:{{treatment_cues}}|{{medical_vocabulary}}[ ]\p{Ll}{2,4}|{{determiners}})[ ]'
      followed_by: '{{no_person_follows}}|[ -](?:\d+|{{medical_vocabulary}}|{{eponym_heads}})'
    examples: ['a gift for [[Zorvathi]]']
    counter_examples: ['switched to Zorvathi', 'for Zorvathi 10 mg']

  - id: en.name.bare
    description: A known name that is no word, or a capitalised given name inside a sentence, with no cue.
    label: NAME
    guess: true
    priority: 36
    match: {any: ['{{clear_given_name}}', '{{bare_name}}', '{{bare_given_name}}(?![ ]\p{Lu}\p{Ll})(?<!\p{Lu}\p{Ll}{1,20}[ -]\p{L}{1,20})']}
    veto:
      followed_by: '{{no_person_follows}}|-(?!{{listed_name}}|{{frequent_words}})\w+|(?<!{{clear_given_name}})[ ]\d+(?:\.\d+)?%'
      preceded_by: '(?:{{treatment_cues}}|{{determiners}}(?<!that|of))[ ](?!{{clear_given_name}})|{{drug_verbs}}[ ]|{{medical_vocabulary}}-'
      is: '{{state_or_country}}'
    examples: ['a gift for [[Okonkwo]]', 'a gift for [[Grace]]']
    counter_examples: ['a period of grace']
