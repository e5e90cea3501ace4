# After words such as "transferred from", a run of capitalised words with a head word in it is one hospital's name.

lists:
  whom_a_hospital_serves:
    [Children, Kids, Women, Men, Babies, Infants, Veterans, Seniors, Youth, Adolescents, Sick Children,
     Special Surgery, Special Care, Advanced Surgery]
  preparation_uses: [Pediatric, Paediatric, Dental, Diagnostic, Surgical, Ophthalmic, Veterinary]

kinds:
  drug_name:
    {in: [substances, brands], not_in: [names, towns, ordinary_words]}
  named_place:
    {in: [towns, wider_places, unknown_word], case: [title, upper], not_in: frequent_words}

macros:
  closing_head_word: '(?:{{capitalised_hospital_head}}|Cent(?:er|re)|Ctr|Manor)'
  word_of_a_title: '(?!{{calendar_words}}|{{function_words}}){{proper_word}}(?:''s|\.)?'
  joint_in_a_title: '(?:[ ](?:[Oo]f(?: [Tt]he)?|[Aa]nd|&)[ ]|[ /-])'
  hospital_cue_before: '{{hospital_cues}}[ ](?:[Tt]he[ ])?'

rules:
  - id: en.hospital.back_to_its_cue
    description: The capitalised words between the cue and a hospital belong to its name.
    action: grow
    priority: 35
    labels: [HOSPITAL]
    left: '(?<={{hospital_cue_before}})(?:{{word_of_a_title}}{{joint_in_a_title}}){1,6}'
    one_line: true
    times: 1
    examples: ['was transferred from [[Progress West Hospital]]']
    counter_examples: ['Progress note, Tarrowby']

  - id: en.hospital.on_to_its_last_head
    description: After a cue, the name runs on to a further head word, as in "Tarrowby Hospital and Wellness Center".
    action: grow
    priority: 34
    labels: [HOSPITAL]
    right: '[ ](?:[Aa]nd|&)[ ](?:{{word_of_a_title}}[ ]){0,2}{{closing_head_word}}'
    require: {preceded_by: '{{hospital_cue_before}}'}
    one_line: true
    times: 1
    examples: ['was admitted to [[Tarrowby Hospital and Trauma Ctr]] today']
    counter_examples: ['was admitted to Tarrowby Hospital and discharged']

  - id: en.hospital.cued_head_of_place
    description: After a cue, a head word, "of" and a place, as in "the Eye Hospital of Western Ohio".
    label: HOSPITAL
    priority: 66
    match:
      - {pattern: '{{word_of_a_title}}(?:[ ]{{word_of_a_title}}){0,2}', optional: true}
      - pattern: '{{capitalised_hospital_head}}[ ][Oo]f[ ](?:{{word_of_a_title}}[ ]){0,2}{{named_place}}'
        anchor: true
    require: {preceded_by: '{{hospital_cue_before}}'}
    one_line: true
    examples: ['was admitted to the [[Eye Hospital of Western Tarrowby]]']
    counter_examples: ['was admitted to the Hospital of Choice']

  - id: en.keep.drug_preparation
    description: A drug and the use that it is made for, or its isotope, is no practice or company.
    action: keep
    priority: 68
    labels: [HOSPITAL, ORGANIZATION]
    match:
      any:
        - '{{drug_name}}(?:[ ]{{capitalised_word}})?[ ]{{preparation_uses}}(?![ ]\p{Lu})'
        - '{{known_words}}[ ]Co-\d\d'
    one_line: true
    examples: ['Continue [[Loratadine Pediatric]] as before']
    counter_examples: ['Tarrowby Pediatric']
