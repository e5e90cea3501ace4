# English clinical terms that are built from names.

lists:
  # After one of these, even a name that no list of eponyms holds is clinical.
  naming_heads:
    [syndrome, syndromes, disease, sign, phenomenon, triad, criteria, classification, scale, score, index, maneuver,
     manoeuvre, reflex, anomaly, malformation, deformity, palsy, dystrophy, dysplasia, ataxia, disorder, deficiency,
     anemia, anaemia, lymphoma, sarcoma, tumor, tumour, virus, encephalitis, myopathy, neuropathy, type, stain, forceps,
     retractor, clamp, catheter, technique, method, equation, formula, questionnaire, inventory, osteotomy, protocol,
     degeneration, fever, nephropathy, dysostosis, typhus, receptor, kinase, tenodesis,
     fracture, prosthesis, percentile, centile, grade, stage]
  # Words that stand between an eponym and its head, as in Glasgow coma scale.
  eponym_modifiers:
    from: [medical_words, clinical_words]
    words: [coma, depression, anxiety, sleepiness, balance, fall, falls, risk, stool, pain, rating, knee, hip, shoulder,
            ankle, cognitive, muscular, spotted, hemorrhagic, haemorrhagic, cell, like, type, grading, staging, tumor,
            tumour, prognostic, disability, performance, functional, impingement, compression, drop, straight, curved,
            elastic, silver, trichrome, forward, bend, retraction, macular, retinal, corneal, mechanical, safety]
  eponym_results: [negative, neg, positive, pos, normal, abnormal, absent, present bilaterally, equivocal, intact, prep,
                   +ve, fx, template, morphology, pigtail]
  eponym_leads: [modified, revised, reverse, positive, negative, classic, bulky, open, laparoscopic, redo, anti]

kinds:
  no_clinical_word:
    {in: capitalised_word, not_in: [eponyms, naming_heads]}
  brand_of_several_words:
    {in: brands, like: '.+\P{L}.+'}
  eponym_part:
    - {case: [title, opening, upper, upper_line], not_in: [function_words, staff_titles, courtesy_titles, kinship]}
    - {in: particles}
  unlisted_eponym:
    {in: eponym_part, not_in: frequent_words}

macros:
  # III, 0-Is, 2b, 8/8, but no date, time or age
  eponym_grade: '{{grade_as_written}}(?![\w/:-]|\.\d|[ ](?i:y|[ap]m))'
  grade_as_written: '(?:[IV]{1,3}[a-cA-C]?(?<!\yI)|\d-(?:\d|[IV]{1,3}\p{Ll}?)|\d{1,2}[a-c+]?(?:/\d{1,2})?)'
  up_to_four_names: '{{unlisted_eponym}}(?:[-'' ]{{eponym_part}}){0,3}(?:''[sS]?)?'    # Van Esch-Okafor's
  words_before_head: '(?:[ -]{{eponym_modifiers}}){0,2}'
  # Jessica Okafor type 2 diabetes
  full_name_before_head: '{{given_name}}[ ]{{no_clinical_word}}(?![ ](?i:syndrome))\P{L}.*'
  # Jessica's disease
  given_name_before_head: '(?!{{eponyms}}){{clear_given_name}}(?:''.*|[ ]{{naming_heads}}(?<!(?i:syndrome)))'
  # Murphy's negative, Bristol 4, Gilbert's.
  result_or_end_follows: '(?=(?:''s)?[ ](?:{{eponym_results}}|{{eponym_grade}})|''s(?:[.,;)]|$))'
  capitalised_drug_name: '{{a_capital}}{{word}}(?:[/-]{{word}}|[ ]{{a_capital}}{{word}}){0,5}'

rules:
  - id: en.keep.eponym_with_everyday_head
    description: An eponym before a head such as "diet" or "level". It yields to a person of that name.
    action: keep
    priority: 50
    match: '{{eponym_chain}}{{words_before_head}}[ -]{{eponym_heads}}'
    one_line: true
    veto:
      - is: '{{clear_given_name}}''[sS][ ]{{everyday_heads}}|{{given_name_and_surname}}'
      - is: '(?!{{standalone_eponyms}}).*[ ](?i:saw)'
    examples: ['[[Clark level]] III', '[[Hamilton depression rating scale]]']
    counter_examples: ["Alice's symptoms", 'Wilson saw her']

  - id: en.keep.unlisted_eponym
    description: Any name before a head such as "syndrome". It yields to a person of that name.
    action: keep
    priority: 52
    match:
      - '{{up_to_four_names}}{{words_before_head}}-?'
      - {list: naming_heads, anchor: true}
    one_line: true
    veto:
      - is: '{{full_name_before_head}}'
      - is: '{{given_name_before_head}}'
    examples: ['[[Okonkwo-Lindqvist syndrome]]']
    counter_examples: ["Jessica's disease", 'Jessica Okonkwo type 2 diabetes']

  - id: en.keep.eponym_without_head
    description: An eponym that a result, a second eponym or a word such as "modified" shows to be clinical.
    action: keep
    priority: 50
    match:
      any:
        - '{{eponyms}}{{result_or_end_follows}}'
        - '{{eponyms}}-{{eponyms}}'
        - '(?:{{sure_eponym_heads}}[ ]of|{{eponym_leads}})[ ]{{eponyms}}'
    one_line: true
    veto: {preceded_by: '{{given_name}}[ ]|{{contact_cues}}[ ]', is: '{{clear_given_name}}-{{clear_given_name}}'}
    examples: ["[[Murphy]]'s negative", '[[Bristol]] 4', '[[modified Allen]]']
    counter_examples: ['Murphy rang', 'Murphy 555-0100']

  - id: en.keep.brand_of_several_words
    description: A brand that holds a name. It only stops a name that has no cue.
    action: keep
    priority: 50
    labels: [NAME]
    match: {list: brand_of_several_words}
    examples: ['a [[St. Jude]] device']
    counter_examples: ['Jude']

  - id: en.keep.drug_after_verb
    description: Capitalised words after "started on" or "allergic to" are a drug, though one may look like a name.
    action: keep
    priority: 52
    labels: [NAME]
    match: '{{drug_verbs}}[ ]{{capitalised_drug_name}}'
    examples: ['[[started on Jessica-Fe]] today']
    counter_examples: ['started on insulin by Jessica']
