# Family, friends and carers.

lists:
  possessives:
    words: [sein, ihr, mein, dessen, deren, verstorben, geschieden, erste, zweite]
    endings: [e, em, en, er, es, n, r]
  phrases_before_kin: [lebt mit, wohnt mit, Streit mit, Kontakt zu, Tod von, Geburt von, Besuch von]
  words_before_a_sister: {words: [die, der, zur, jüngere, ältere, kleine, große], endings: [n]}

kinds:
  unusual_given_name:
    - {in: rare_word}
    - {case: [upper_line, lower_line], in: frequent_given_names, not_in: [unlikely_names, everyday_words]}
    - {case: [title], in: given_names, not_in: [unlikely_names, clinical_words, clinical_eponyms]}
    - {case: [title], in: lower_case_words, not_in: [unlikely_names, frequent_words, word_by_ending], max_length: 7}

macros:
  # "mit Sohn X" names the son, where a family history's "Sohn X" may give his job or illness.
  after_kinship_in_sentence: '(?<={{function_words}}[ ]{{kinship}}[ ]|Familie[ ]|Betreuungsbüro[ ])'
  given_name_ahead: '(?:{{courtesy_title}} )?(?={{given_names}}){{first_name}}'
  # A nurse has none of these before her.
  before_a_sister: '(?:[:(]|{{words_before_a_sister}}|{{given_name_forms}}) ?(?=Schwester)|(?=Schwester:)'
  job_of_relative: '(?:Vater|Mutter|Ehem\.) {{de_occupation_nouns}}|.* ist {{de_occupations}}'
  # "Fam.", "Ehefr."
  dot_after_short_kinship: '(?:(?<=\y(?:Fam|Ehem|Ehefr|Angeh))\.)?'
  # "der Patientin", "(54 J.)", "ist"
  words_after_kinship: '(?i:de[rs] {{patient_captions}}\.?|\([^()\n]{1,30}\)|ist|sind|heißt|heisst|namens)'
  # "der 12-jährige"
  age_before_name: '(?:d(?:er|ie|e[mn]) |ein |eine )?(?:\d{1,3}[ -]?(?:jährige[mnr]?|j\.)|alten?|kleinen?)|eine?'
  # "Islam (20)", "April wurde"
  word_used_as_given_name:
    any:
      - '(?={{given_names}}(?:[ ]\((?:\d\d?|\*)|[ ]0\d+|(?<={{calendar_words}})(?:[ ]\p{Ll}+|,)))'
      - '(?<=\()(?!{{medical_vocabulary}})(?={{frequent_given_names}}[,)])'
  # LG that closes a letter; "über Ihre Tochter", who is the patient.
  not_kin: '^(?=LG)|über Ihren?[ ]'

rules:
  - id: de.relative.after_kinship
    description: A name after a word such as "Tochter".
    label: RELATIVE
    priority: 76
    match:
      - any: ['{{kinship}}{{dot_after_short_kinship}}', '{{phrases_before_kin}}(?= {{given_name_ahead}})']
      - {pattern: '{{words_after_kinship}}', optional: true}
      - '(?:{{de_field_gap}}|[,(])?[ ]?"?'
      - {pattern: '{{age_before_name}}', optional: true}
      - any:
          - '{{name_with_address}}'
          - '(?<!\n)(?:{{title_chain}} ?)?(?!{{function_words}}|{{place_only}})(?P<phi>{{name_in_field}})'
          - '(?P<phi>{{first_name}}|{{given_name_words}}(?=[ ]{{caseless_surname}}))'
          - '{{after_kinship_in_sentence}}(?P<phi>{{unusual_given_name}}){{end_of_name}}'
          - '(?!{{dictionary_words}}|{{technical_words}})(?P<phi>{{wrapped_name}})'
          - '(?P<phi>{{short_name}})(?=[ ]\p{Ll}{3}|[ ]0\d|[ ]\()'
          - '{{word_used_as_given_name}}(?P<phi>{{de_noun}})'
    veto:
      preceded_by: '{{not_kin}}'
      contains: ['{{de_organization_name}}']
      is: 'Bekannte[rs]? M\. ?{{eponyms}}|{{job_of_relative}}'
    remember: true
    examples: ['die Tochter, Frau [[Okonkwo]], kommt', 'Enkel [[Ulf]] kommt']
    counter_examples: ['Mutter Krebs, Vater Parkinson', 'die Tochter von Frau Okonkwo']

  - id: de.relative.after_possessive
    description: A name after "seine Frau" or "ihre Schwester".
    label: RELATIVE
    priority: 76
    match: '{{kinship_after_possessive}}[,:]? \(?{{form_of_address}}(?P<phi>(?!{{function_words}}){{weak_name}})'
    require:
      preceded_by: '(?:{{possessives}}|verst\.|ehem\.) |{{before_a_sister}}'
      followed_by: '[ ]\(\d\d?|,[ ]\d\d?(?![.:]\d)'    # an age
    remember: true
    examples: ['mit seiner Frau [[Heidrun]]']
    counter_examples: ['mit Schwester Heidrun']

  - id: de.relative.before_kinship
    description: A name with a word such as "Tochter" in brackets after it.
    label: RELATIVE
    priority: 76
    match:
      - {list: likely_name, as: phi}
      - '(?:\(|,[ ](?={{determiners}}))(?:{{determiners}}|verst\.|\p{Ll}{4,14}er?)?'
      - {any: ['{{kinship}}', Schwester], anchor: true}
    one_line: true
    require: {followed_by: '[,)]|[ ]de[rs][ ]'}
    remember: true
    examples: ['[[Heidrun]] (Tochter)']
    counter_examples: ['Diabetes (Mutter)']
