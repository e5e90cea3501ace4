# Values that are known beforehand: from --known, or from the header of a message.
# An example reads "known value => text".

lists:
  before_an_ordinary_word: []       # the, a: what follows is meant as a word
  after_a_person: []                # reports, was admitted

kinds:
  word_of_a_name: {not_in: particles, min_length: 2}
  no_ordinary_word: {not_in: known_words, min_length: 2}
  rare_word: {in: known_words, not_in: [frequent_words, function_words, calendar_words, medical_vocabulary], min_length: 3}
  capitalised_inside_a_sentence:
    - {case: [title]}
    - {case: [upper], not_in: medical_vocabulary, min_length: 3}
  unlisted_name: {in: likely_name, also_in: unknown_word}
  could_be_meant_as_a_name:
    - {case: [title, opening, upper, upper_line]}
    - {in: ambiguous_names}
  written_as_a_name: {in: [no_ordinary_word, capitalised_inside_a_sentence]}
  written_as_initials:
    - {case: [upper], not_in: known_words}
    - {like: '\p{Lu}'}

macros:
  initial_then_word: '(?:\p{L}\.[ ]?\p{L}{3,}|\p{Lu}\.?[ ]\p{Lu}\p{L}+)'            # j. smith, J Smith
  word_then_initial: '(?:\p{Lu}\p{L}+,?[ ]\p{Lu}|\p{L}{3,},[ ]?\p{Lu})'             # Smith J
  several_known_words: '.*\w\W+\w.*'

rules:
  - id: common.known.full_name
    description: Two words of one person's name, in any order and case, or one of them as a nickname.
    action: known
    form: pairs
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    priority: 77
    take: word_of_a_name
    min_length: 4
    require: {is: '\p{L}{2,}\W+\p{L}{2,}|{{no_ordinary_word}}|\p{Lu}\p{Ll}+\p{Lu}\p{Ll}+|\p{L}''\p{L}+'}
    remember: true
    examples: ['Will Long => 12 + [[long, will]] + 12']
    counter_examples: ['Will Long => it will take long']

  - id: common.known.initial_and_name
    description: One word of a name beside the initial of another.
    action: known
    form: initial_and_word
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    priority: 61
    take: word_of_a_name
    min_length: 3
    require: {is: '{{initial_then_word}}|{{word_then_initial}}|{{unknown_word}}'}
    veto: {followed_by: '[/-]?\d+|[/-]\p{L}+'}                                       # Long T-wave
    remember: true
    examples: ['Adam Long => per [[a. long]]']
    counter_examples: ['Adam Long => a long time']

  - id: common.known.word_of_name
    description: A word of the patient's or a relative's name that is no ordinary word, in any case.
    action: known
    form: words
    labels: [PATIENT, RELATIVE, NAME]
    take: word_of_a_name
    find: no_ordinary_word
    endings: [s]
    remember: true
    examples: ['Ngozi Okonkwo => told [[okonkwo]]']
    counter_examples: ['Ngozi Okonkwo => told 12']

  - id: common.known.rare_word_of_name
    description: A word of the name that is also a rare word, in any case.
    action: known
    form: words
    labels: [PATIENT, RELATIVE, NAME]
    priority: 49
    take: word_of_a_name
    find: rare_word
    veto: {left: '{{before_an_ordinary_word}}', within: 2}
    examples: ['Ngozi Oboe => 12 + [[Oboe]]']
    counter_examples: ['Will Long => 12 + will']

  - id: common.known.capitalised_word_of_name
    description: A word of the name that is also an ordinary word, where its capital shows that the name is meant.
    action: known
    form: words
    labels: [PATIENT, RELATIVE, NAME]
    priority: 49
    take: word_of_a_name
    find: capitalised_inside_a_sentence
    veto: {left: '{{before_an_ordinary_word}}'}
    examples: ['Will Long => 12 + [[Long]]']
    counter_examples: ['Will Long => 12 + long']

  - id: common.known.word_of_name_before_verb
    description: A word of the name that is also an ordinary word, before what a person does.
    action: known
    form: words
    labels: [PATIENT, RELATIVE, NAME]
    priority: 49
    take: word_of_a_name
    find: could_be_meant_as_a_name
    require: {followed_by: '[ ]{{after_a_person}}|''s'}
    veto: {left: '{{before_an_ordinary_word}}'}
    examples: ['Will Long => [[Long]]''s']
    counter_examples: ['Will Long => Long 12']

  - id: common.known.word_of_staff_name
    description: A word of a staff name that is no ordinary word. It yields to an eponym.
    action: known
    form: words
    labels: [DOCTOR]
    priority: 48
    take: word_of_a_name
    find: no_ordinary_word
    min_length: 3
    remember: true
    examples: ['Ngozi Okonkwo => told [[okonkwo]]']
    counter_examples: ['Ngozi Aspirin => aspirin']

  - id: common.known.nickname
    description: A nickname of the patient or a relative, or the full name where the nickname is known.
    action: known
    form: nicknames
    labels: [PATIENT, RELATIVE]
    priority: 49
    find: written_as_a_name
    min_length: 3
    veto: {left: '{{before_an_ordinary_word}}'}
    remember: true
    examples: ['Margaret Okonkwo => 12 + [[Maggie]]']
    counter_examples: ['Margaret Okonkwo => {{before_an_ordinary_word}} Maggie']

  - id: common.known.misspelt_name
    description: A word of a name with one typing error, if that makes no ordinary word.
    action: known
    form: misspelt
    labels: [PATIENT, RELATIVE, NAME]
    priority: 48
    take: word_of_a_name
    find: no_ordinary_word
    min_length: 4
    examples: ['Ngozi Okonkwo => told [[okonkvo]]']
    counter_examples: ['Ngozi Okonkwo => told okanko']

  - id: common.known.misspelt_staff_name
    description: The same for staff, of whom there are so many that the word must look like a name and be in no list.
    action: known
    form: misspelt
    labels: [DOCTOR]
    priority: 47
    find: unlisted_name
    min_length: 6
    examples: ['Ngozi Okonkwo => 12 + [[Okonkvo]]']
    counter_examples: ['Ngozi Okonkwo => 12 + Okanko']

  - id: common.known.split_name
    description: A word of a name that a line break or a stray space has cut in two.
    action: known
    form: split
    labels: [PATIENT, RELATIVE]
    priority: 77
    min_length: 4
    require: {is: '\p{L}+-?[ ]?\n\p{L}+|\p{Lu}\p{Ll}{2,}[ ]\p{Ll}+'}
    examples: ["Ngozi Okonkwo => told [[Oko\nnkwo]]"]
    counter_examples: ['Ngozi Okonkwo => told oko nkwo']

  - id: common.known.initials
    description: The initials of the patient or a relative, unless they are an abbreviation.
    action: known
    form: initials
    labels: [PATIENT, RELATIVE]
    priority: 47
    take: word_of_a_name
    find: written_as_initials
    grow: false
    examples: ['Zora Quill => told [[ZQ]] and [[Z.Q]].']
    counter_examples: ['Zora Quill => told zq']

  - id: common.known.number
    description: A number with any separators, leading zeros or country prefix.
    action: known
    form: digits
    labels: [MEDICALRECORD, SSN, HEALTHPLAN, ACCOUNT, LICENSE, DEVICE, BIOID, IDNUM, PHONE, FAX]
    priority: 81
    min_length: 5
    veto: {followed_by: '[ ]?{{measure_units}}(?<=\w\w)'}
    examples: ['0044710 => see [[44 710]]']
    counter_examples: ['0044710 => see 447 100']

  - id: common.known.code
    description: A code, a login or an e-mail address, in any case and with any separators.
    action: known
    form: whole
    labels: [EMAIL, MEDICALRECORD, HEALTHPLAN, ACCOUNT, LICENSE, VEHICLE, DEVICE, BIOID, IDNUM, USERNAME, ZIP, OTHER]
    min_length: 4
    veto: {is: '{{known_words}}|\d{4}', followed_by: '[ ]?{{measure_units}}(?<=\w\w)'}
    examples: ['QT-47 => see [[qt 47]]']
    counter_examples: ['QT-47 => see qt 48']

  - id: common.known.birth_date
    description: The date of birth in any order and spelling.
    action: known
    form: date
    labels: [BIRTHDATE]
    priority: 85
    examples: ['1951-02-17 => see [[17 2 51]] or [[021751]]']
    counter_examples: ['1951-02-17 => see 17 3 51']

  - id: common.known.address
    description: Two neighbouring words of an address.
    action: known
    form: neighbours
    labels: [STREET]
    min_length: 6
    examples: ['12 Larkspur Rise => near [[larkspur rise]]']
    counter_examples: ['12 Larkspur Rise => a rise of 12']

  - id: common.known.word_of_address
    description: A word of an address or a town that is no ordinary word.
    action: known
    form: words
    labels: [CITY, STREET, LOCATION-OTHER]
    priority: 48
    find: no_ordinary_word
    min_length: 4
    examples: ['Okonkwo Downs => near [[okonkwo]]']
    counter_examples: ['12 Okonkwo Downs => near 12']

  - id: common.known.town
    description: A town or a region, written as a name or in several words.
    action: known
    form: whole
    labels: [CITY, LOCATION-OTHER, COUNTRY]
    priority: 49
    min_length: 3
    require: {is: '{{several_known_words}}|{{written_as_a_name}}'}
    examples: ['Long Rise => near [[long rise]]']
    counter_examples: ['Long Rise => a rise']

  - id: common.known.institution
    description: The name of an institution or a job, unless it is one ordinary word.
    action: known
    form: whole
    labels: [HOSPITAL, ORGANIZATION, DEPARTMENT, PROFESSION]
    priority: 49
    min_length: 3
    require: {is: '{{several_known_words}}|{{no_ordinary_word}}'}
    examples: ['Long Rise => at [[long rise]]']
    counter_examples: ['Long Rise => a rise']
