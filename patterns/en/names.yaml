# Titles, and the names of relatives and others around the patient.

lists:
  staff_titles: [Dr, Drs, Doctor, Prof, Professor, A/Prof, AProf, Assoc Prof, Dr's]
  courtesy_titles:
    [Mr, Mrs, Ms, Miss, Mx, Mister, Master, Mstr, Messrs, Madam, Sir, Dame, Capt, Cpl, Pvt, Lt, Senor, Senora, Sra,
     Doña, Señor, Señora, Srta, Madame, Mme, Monsieur]
  # Titles that are also words or abbreviations, unless they are written like a title.
  doubtful_titles: [Mr, Ms, Mx, Miss, Master, Mister, Sir, Lt]
  # People who are neither family nor staff.
  other_people:
    [teacher, tutor, principal, coach, boss, foreman, landlord, landlady, pastor, priest, rabbi, imam, deacon, bishop,
     attorney, lawyer, solicitor, barrister, judge, magistrate, adjuster, deputy, trooper, Rev, Reverend, Fr, Sgt,
     Sergeant, Lieutenant, Constable, Const, Detective, Det, driver, advocate, agent, worker, adviser, advisor,
     translator, representative, rep, officer, supervisor, coroner, guard, Ofc, Sen Const, Senior Constable, Sheriff,
     Inspector, Corporal, Colonel, Commander, SSgt, TSgt, MSgt, SFC, SSG, PFC, LCpl, Warrant Officer, Monsignor, Sheikh,
     Cantor]
  household_cues:
    [accompanied by, lives with, living with, live with, stay with, stays with, staying with, home with, married,
     married to, marriage to, engaged to, dating, divorced from, separated from, widow of, survived by, came with,
     comes with, brought in by, BIB, driven by, picked up by, cared for by, visited by, raised by, supported by, son of,
     daughter of, mother of, father of, baby of, wife of, husband of, lives w/, lives w, living w/, resides with,
     broke up with, split from, remarried, widower of, custody of, gave birth to, born to, moved in with, move in with,
     looked after by, dropped off by, escorted by, found by, brother of, sister of, grandmother of, grandfather of,
     parent of, parents of]
  kin_qualifiers: [is, was, named, called, name, name is, are, are named, details, contact, aged]
  possessives_before_kin: [his, her, their, my, your, the, a, an, patient's, pt's, the patient's]
  relative_adjectives:
    [eldest, oldest, older, elder, youngest, younger, middle, only, adult, late, former, ex, step, foster, half, twin,
     best, close, maternal, paternal, biological, primary, legal, great]
  said_of_a_relative: [died, passed away, death, funeral, passing, found him, found her, gave him, gave her]

kinds:
  sure_courtesy_title:
    - {in: courtesy_titles, not_in: doubtful_titles}
    - {in: courtesy_titles, like: 'M[rs]|Miss|Mister'}
  name_after_doubtful_title:
    - {in: [unexplained_name, foreign_word]}
    - {in: everyday_names, not_in: unlikely_names}
    - {case: [title], in: frequent_names, not_in: doubtful_names}
    - {case: [title], in: surnames_like_common_words}
    - {in: surnames_like_grammar, also_in: nationalities}
  relative_given_name:
    - {in: [likely_name, everyday_given_names, foreign_word], not_in: other_people}
    - {case: [title], in: given_names_like_grammar}
    - {case: [title], in: frequent_given_names,
       not_in: [name_enders, function_words, staff_roles, nationalities, other_people]}
    - {case: [title], not_in: [doubtful_names, medical_vocabulary, nationalities, other_people, frequent_words],
       like: '.{2,}(?<!ing|ion|ity|s)'}
    - {case: [title], in: names, also_in: [substances, brands], not_in: ordinary_words}
    - {in: clear_names, also_in: given_names, not_in: words_beside_names, min_length: 3}
  name_of_child:
    {in: [given_name, relative_given_name], not_in: [standalone_eponyms, score_names, medical_vocabulary]}
  word_as_given_name:
    - {in: frequent_given_names, not_in: [words_beside_names, frequent_words, clinical_words, nationalities],
       min_length: 3}
    - {in: given_names_like_grammar, not_in: function_words}
  uncommon_word:
    {not_in: [frequent_words, medical_vocabulary, words_beside_names], min_length: 5}

macros:
  staff_title: '{{staff_titles}}(?<!doctor|DOCTOR)(?!{{no_title_here}})(?:\.?[ ]\({{courtesy_titles}}\.?\))?'
  # A doctor at the end of a sentence, an antigen, a make of bottle, and Dr for Drive.
  no_title_here:
    any:
      - '(?<=Doctor)\.|(?<=HLA-DR)'
      - '\.?[ ]Brown''s[ ](?:\w+[ ])?(?:bottle|nipple)'
      - '(?<={{determiners}}[ ]\p{L}+)\.[ ]{{function_words}}'
      - '(?<=\d+[ ]{{capitalised_word}}[ ]Dr)\.?[ ]{{towns}},?[ ](?:\p{Lu}{2,3}|\d{4,5})'
  courtesy_title: '(?!{{brand_of_several_words}}){{sure_courtesy_title}}'

  after_kinship:
    '{{kin_qualifier}}?(?:[ ]?[,:(=-]\*{0,2})?(?:[ ]?"(?=\w+")|(?<!,)[ ]?")?(?: ?{{courtesy_titles}}\.?)?'
  kin_qualifier: '(?:(?:''[sS][ ])?{{kin_qualifiers}}|\([^()\n]{1,20}\)(?!,))'
  whose_relative: '{{possessives_before_kin}}[ ](?:{{relative_adjectives}}[ -]){0,2}'
  name_of_relative: '(?<!\n\n){{forms_of_relative}}{{no_caption}}{{not_clinical}}'
  not_clinical: '(?!{{clinical_name_follows}}|[ ]{{word}}[ ]nodule)(?<!{{clinical_phrases}})'
  forms_of_relative:
    any:
      - '(?<=:[ ]{0,9})(?!{{given_name}},){{inverted_name}}'    # Wife: Okafor, Grace
      - '{{name_prefix}}{{relative_given_name}}'
      - '{{name_of_two_words}}'
      - '{{unlisted_word}}(?=[ ]{{verbs_of_people}}|[ ]?[()])'    # son zorvath called
      - '{{word_as_given_name}}(?={{after_a_relative}})'    # dtr june in
      - '{{given_names_like_grammar}}(?=[ ](?:is|was|has|who|says|called|\())'    # son will is here
      # sons junior and tom
      - '{{frequent_given_names}}(?<!{{frequent_words}}|{{words_beside_names}})(?=[ ]and[ ]{{given_name}})'
      - '{{given_names}}-{{frequent_given_names}}(?<!{{frequent_words}})'    # mary-kate
      # son buck in dayton
      - '{{frequent_given_names}}(?<!{{words_beside_names}}|{{frequent_words}})(?=[ ](?i:in|from)[ ]{{towns}})'
      - '(?<={{sure_courtesy_title}}\.?[ ]){{name_after_strong_cue}}'    # sister Mrs Day
  initials_alone: '\p{Lu}\y(?:\.\p{Lu}\y)?\.?'

  small_number: '\y\d{1,2}\+?[ ]?'    # 2+ MR, 16 Fr
  kinship_in_brackets: '\((?:{{whose_relative}})?{{kinship}}(?=[ ]?[),/;-]|[ ]\d|[ ]and[ ])'    # (daughter)
  kinship_with_possessive: '(?:,|-|is)[ ]{{whose_relative}}{{kinship}}(?!''s|,?[ ]{{likely_name}})'    # is his wife
  # Ana Cruz - sister
  kinship_in_field: '[,/-][ ]{{kinship}}(?={{field_end}}|[ ]?[,.)(]|[ ]\d|[ ]of[ ])(?!,[ ]{{likely_name}})'
  age_in_brackets: '\(\d{1,2}(?:[ ]?(?i:yo?|yrs?|years?))?\)'    # (12), (12 yrs)
  # A full stop only after a short form such as Rev.
  after_other_person: '[.,:(]?(?<!\p{L}{4}\.)(?:[ ]{{other_people}}\.?)?'
  child_and_age: '(?P<phi>{{name_of_child}}),?[ ](?P<AGE>(?P<number>\d\d?))'    # Ana 12
  after_doubtful_title: '(?:{{name_after_doubtful_title}}|(?<=(?i:mr)\.?[ ]){{word_before_verb}})'
  word_before_verb: '(?:{{word_surname}}|{{uncommon_word}})(?=[ ]{{verbs_of_people}})'
  after_a_relative: '[ ](?:{{verbs_of_people}}|{{any_verb}}|in|at|from|and)| ?[()]|[.,][ ]'

rules:
  - id: en.name.after_doubtful_title
    description: A name after MS, MR or miss, which are also a disease, a scan and a verb.
    label: PATIENT
    guess: true
    match: [{list: doubtful_titles}, '\.?', {pattern: '{{name_prefix}}{{after_doubtful_title}}', as: phi}]
    veto: {preceded_by: '(?:{{determiners}}[ ]|{{small_number}})', followed_by: '{{clinical_name_follows}}'}
    remember: true
    examples: ['MR [[OKONKWO]] SLEPT WELL', 'ms [[brown]] is comfortable']
    counter_examples: ['MS UNCHANGED', 'MR Angiogram', 'do not miss doses']

  - id: en.name.title_and_initial
    description: An initial in place of a surname, as in Mr. K.
    label: PATIENT
    guess: true
    priority: 69
    match:
      any:
        - '{{sure_courtesy_title}}\.?[ ](?P<phi>{{initials_alone}})'
        - 'Dr\.?[ ](?P<DOCTOR>{{initials_alone}})'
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
          - '{{kinship_in_brackets}}'
          - '{{kinship_with_possessive}}'
          - '{{kinship_in_field}}'
    one_line: true
    veto: {preceded_by: '{{staff_titles}}\.?[ ](?:\p{L}{1,20}[ ])?|\y(?:in|at)[ ](?={{towns}})'}
    remember: true
    examples: ['[[Tavita]] (son) rang', '[[Grace]], his younger sister, came']
    counter_examples: ['Diabetes (mother)']

  - id: en.relative.with_doctor_title
    description: A relative who is a doctor, as in "her son, Dr Okonkwo".
    label: RELATIVE
    priority: 76
    match:
      - '(?:{{whose_relative}}{{kinship}},?|{{a_capital_then_small}}{{kinship}})(?<!partner|friend)'
      - {pattern: '{{staff_titles}}\.?', anchor: true}
      - {pattern: '{{name_after_strong_cue}}', as: phi}
    one_line: true
    remember: true
    examples: ['her son, Dr [[Okonkwo]]']
    counter_examples: ['per daughter, Dr Okonkwo']

  - id: en.relative.with_age
    description: A given name with an age in brackets, or a series of names and ages, which is how children are listed.
    label: RELATIVE
    guess: true
    priority: 49
    match:
      any:
        - '(?P<phi>{{capitalised_given_name}}|{{rare_word_as_given_name}})[ ]?{{age_in_brackets}}'
        - '{{child_and_age}}(?:,|,?[ ]and)[ ]{{child_and_age}}{{bare_number_ends}}'
    require: {contains: '{{given_name}}', is: '.+\)'}
    veto:
      preceded_by: '{{first_name}}[ ]'
      is: '(?:{{standalone_eponyms}}|{{frequent_words}}(?<!{{given_name}}))[ ].*'
    remember: true
    examples: ['[[Hope]] (12) is at school', '[[Tavita]] [[AGE|9]], [[Hope]] [[AGE|4]]']
    counter_examples: ['Braden (12)', 'Braden 12, Morse 45']

  - id: en.relative.after_household_cue
    description: A name after words such as "lives with", or before words such as "died".
    label: RELATIVE
    guess: true
    priority: 63
    match:
      any:
        - '{{household_cues}}:? (?P<phi>{{weakly_cued_name}})'
        - '(?i:s?he) and (?P<phi>{{given_name}})'
        - '(?P<phi>{{capitalised_given_name}})(?:''s)?[ ]{{said_of_a_relative}}'
    veto: {followed_by: '{{thing_follows}}'}
    remember: true
    examples: ['lives with [[Tavita]]']
    counter_examples: ["living with Parkinson's"]

  - id: en.name.after_other_person
    description: The name of someone who is neither family nor staff, such as a teacher or a lawyer.
    label: NAME
    guess: true
    priority: 71
    match:
      - {list: other_people}
      - '{{after_other_person}}'
      - any:
          - '{{courtesy_titles}}\.? (?P<phi>{{name_after_strong_cue}})'
          - '(?P<phi>{{staff_name}}|(?<={{capitalised_word}}\.?[ ]){{a_capital_then_small}}{{common_surname}})'
    veto: {preceded_by: '{{small_number}}', followed_by: '{{thing_follows}}'}
    remember: true
    examples: ['her teacher, Ms [[Day]]', 'Rabbi [[Okonkwo]]']
    counter_examples: ['16 Fr Foley catheter']
