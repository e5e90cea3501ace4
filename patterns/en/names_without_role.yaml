# Names with a weak cue or none. They take a role if the document gives one elsewhere.

disable: [common.name.given_name]    # en.name.bare takes its place

lists:
  contact_cues:
    [spoke with, spoke w/, spoke w, spoke to, spoken with, spoken to, speak with, speak to, talked to, talked with,
     talked w/, talk to, met with, met w/, meet with, meeting with, s/w, call, call from, call to, called, phoned, rang,
     paged, emailed, texted, message for, message from, message with, ask, asked, tell, told, informed, notified,
     updated, contact, contacted, thank, thanks, thank you, according to, this is, named, name is, name's, regards to,
     best to, explained to, explained this to, mentioned to, wrote to, letter to, note to, given to, left with,
     check with, speaking with, talking to, talking with, hear from, heard from, thx, cheers, remind, reminded,
     reassured, invited]
  spelling_cues: [spelled, spelt, that's, that is]
  greetings: [Dear, Hi, Hello, Hey, Good morning, Good afternoon, Good evening, Morning]
  before_a_person: [with, w/, per, by, sees, saw, ask, for, w]

kinds:
  bare_name:
    - {case: [title], in: unexplained_name, also_in: [given_names, surnames], not_in: eponyms, min_length: 3}
    - {case: [opening], in: frequent_names, also_in: unexplained_name, not_in: eponyms, min_length: 4}
    - {case: [lower_line], in: name_and_nothing_else, not_in: eponyms, min_length: 7}
    - {case: [lower_line], in: frequent_surnames, also_in: unexplained_name, not_in: eponyms, min_length: 5}
    - {case: [upper, upper_line], in: frequent_names, also_in: unexplained_name, not_in: eponyms, min_length: 5}
  short_given_name:
    {in: frequent_given_names, also_in: name_and_nothing_else, min_length: 3, max_length: 3}
  # A rare name beside one of these is part of the term.
  clinical_term:
    {case: [title, opening], in: [medical_words, clinical_words, brands, substances], not_in: names}
  opening_name_like_grammar:
    {case: [opening], in: given_names_like_grammar, min_length: 4}
  bare_given_name:
    {case: [title], in: everyday_given_names, not_in: [eponyms, brands], min_length: 3}
  opening_given_name:
    {case: [opening], in: given_name}
  lone_surname:
    case: [title]
    in: [everyday_surnames, surnames_like_common_words, clear_names, name_that_is_a_rare_word]
    not_in: [standalone_eponyms, medical_vocabulary, words_beside_names, nationalities, wider_places]
    min_length: 3
  name_that_is_a_rare_word:
    {in: frequent_names, not_in: [frequent_words, unlikely_names]}
  lone_given_name:
    {case: [lower_line, upper_line], in: given_name, not_in: [frequent_words, medical_vocabulary], min_length: 3}

macros:
  outside_a_heading: '(?![ ]\p{Lu}\p{Ll})(?<!\p{Lu}\p{Ll}{1,20}[ -]\p{L}{1,20})'
  sure_surname: '{{a_capital}}(?:{{likely_name}}|{{everyday_surnames}}|{{surnames_like_common_words}})'

  initial_for_surname: '\p{Lu}(?:\.(?!\p{L})|(?=,|''s))'
  capitals_with_hyphens: '\p{Lu}(?:-\p{Lu}){3,20}'
  letters_one_by_one: '\p{L}(?:[ -]\p{L}){2,20}'
  spelling_test: 'A-B-C-D.*|W-O-R-L-D|D-L-R-O-W'    # of memory and attention
  rest_of_a_term: '''[tT]\y|-(?!{{listed_name}}|{{frequent_words}})\w+'    # Don't, Theo-Dur
  rare_name_after_term: '(?!{{frequent_names}})(?<={{clinical_term}}[ /])\p{L}+'
  term_after_rare_name: '(?<!{{frequent_names}})[ ]{{clinical_term}}'
  # Apgar is a score
  term_as_subject: '(?:{{eponyms}}(?<!{{clear_given_name}})|{{unknown_word}})[ ](?i:is|has|was)[ ].*'
  before_a_month: '(?i:in|since|last)[ ](?={{calendar_words}})'
  already_found: '(?:\y(?:Dr|Mrs?)\.?|(?={{capitalised_word}}){{clear_given_name}})[ ](?=\p{Lu}\p{Ll}+)'    # saves time

rules:
  - id: en.name.after_contact_cue
    description: A name after a greeting, or after words such as "spoke with".
    label: NAME
    guess: true
    priority: 49
    match:
      - {any: ['{{contact_cues}}', '{{greetings}}']}
      - ',?'
      - {pattern: '{{weakly_cued_name}}', as: phi}
    veto: {followed_by: '{{no_person_follows}}|(?<={{wider_places}})(?<!{{frequent_given_names}})'}
    remember: true
    examples: ['spoke with [[Tavita]]', 'Hi [[Bill]],']
    counter_examples: ['spoke with Cardiology', 'Dear Colleague']

  - id: en.name.before_verb
    description: A name that does what a person does, as in "Tavita says".
    label: NAME
    guess: true
    priority: 46
    match:
      - {any: ['{{weakly_cued_word}}', '{{opening_name_like_grammar}}'], as: phi}
      - {any: ['{{verbs_of_people}}', '(?<={{capitalised_given_name}}[ ]){{any_verb}}']}
    one_line: true
    veto:
      - preceded_by: '{{determiners}}[ ]|{{before_a_month}}'
      - is: '{{term_as_subject}}'
      - is: '{{state_or_country}}[ ].*|{{brands}}[ ]{{auxiliary_verbs}}'
      - followed_by: '[ ]{{drug_outcomes}}(?![ ]on)'
    remember: true
    examples: ['[[Hope]] says she is well', '[[Zorvath]] phoned']
    counter_examples: ['Pharmacy called']

  - id: en.patient.subject_of_sentence
    description: A given name alone that opens a sentence and does something is most often the patient's.
    label: PATIENT
    guess: true
    priority: 46
    match: '(?P<phi>{{opening_given_name}})[ ](?!{{verbs_of_staff}})(?:{{verbs_of_people}}|{{any_verb}})'
    veto: {is: '{{term_as_subject}}|(?:{{state_or_country}}|{{brands}})[ ].*', followed_by: '[ ]{{drug_outcomes}}'}
    remember: true
    examples: ['[[Jessica]] feels well']
    counter_examples: ['Jessica will review']

  - id: en.name.given_name_and_surname
    description: A given name and a surname, with no cue.
    label: NAME
    guess: true
    priority: 51
    match:
      any:
        - '{{capitalised_given_name}}[ ]{{before_surname}}{{sure_surname}}'
        - '{{clear_given_name}}[ ]{{before_surname}}(?:{{listed_name}}|{{capitalised_surname}})'
        - '{{everyday_given_names}}[ ]{{before_surname}}(?={{frequent_surnames}}){{unexplained_name}}'
        - '{{short_given_name}}[ ]{{before_surname}}(?={{frequent_surnames}}){{plain_surname}}'
    veto:
      followed_by: '{{no_person_follows}}|[ ]?:|(?<={{place_name_heads}}|ED)'
      is: '{{any_place_name}}'
    remember: true
    examples: ['[[Hope Okonkwo]]', '[[JESSICA BROWN]]', '[[bill nguyen]]']
    counter_examples: ['Grace Period', 'Jessica Street']

  - id: en.name.given_name_and_initial
    description: A given name and the initial of a surname, as in Bill T.
    label: NAME
    guess: true
    priority: 51
    match: '(?P<phi>{{capitalised_given_name}}|{{bare_name}})[ ]{{initial_for_surname}}'
    veto: {preceded_by: '{{treatment_cues}}(?<!on)[ ]', is: '{{eponyms}}[ ][IV]\.?'}
    remember: true
    examples: ['a man, [[Bill]] T., who']
    counter_examples: ['Vitamin D.']

  - id: en.name.spelt_out
    description: A name that a dictator spells out.
    label: NAME
    priority: 45
    match:
      any:
        - '(?P<phi>{{capitals_with_hyphens}})'
        - '{{spelling_cues}}[ ](?P<phi>{{letters_one_by_one}})'
    veto: {is: '{{spelling_test}}', preceded_by: '-'}
    grow: false
    examples: ['spelled [[O-K-O-N-K-W-O]]']
    counter_examples: ['A-B-C-D-E']

  - id: en.name.bare
    description: A known name that is no word, or a capitalised given name inside a sentence, with no cue.
    label: NAME
    guess: true
    priority: 36
    match: {any: ['{{clear_given_name}}', '{{bare_name}}', '{{bare_given_name}}{{outside_a_heading}}']}
    veto:
      - preceded_by: '{{already_found}}'
      - followed_by: '{{no_person_follows}}|{{rest_of_a_term}}'
      - preceded_by: '(?:{{treatment_cues}}|{{determiners}})[ ](?!{{clear_given_name}}|{{word}}[ ]family)'
      - preceded_by: '{{medical_vocabulary}}-'
      - is: '{{rare_name_after_term}}'
      - followed_by: '{{term_after_rare_name}}'
      - is: '{{state_or_country}}'
    examples: ['a gift for [[Okonkwo]]', 'a gift for [[Grace]]']
    counter_examples: ['a period of grace']

  - id: en.name.after_preposition
    description: A name that is also a word or an eponym, alone after a word such as "with".
    label: DOCTOR
    guess: true
    priority: 35
    match: '{{before_a_person}} (?P<phi>{{lone_surname}}|{{lone_given_name}})(?=[.,;)]|$|[ ]{{function_words}})'
    veto: {followed_by: '{{thing_follows}}', preceded_by: '{{words_of_cause}}[ ]'}
    examples: ['declined surgery, and follows with [[Frost]] in town']
    counter_examples: ['walks with Cane', 'with Foley in place']
