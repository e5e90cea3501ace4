# The jobs of patients and relatives in English. Their words are in job_words.yaml.

macros:
  # The name of a job.
  job_ending: '{{listed_jobs}}|{{job_heads}}'
  job_modifier_word: '{{job_modifier}}(?:''[sS])?|\d\d?(?:st|nd|rd|th)|[xXeE](?=-)'     # teacher's, 3rd, x-ray
  joint_in_job: '[ \n-]|[ ](?:and|&)[ ](?=\w+[ ]{{job_ending}})'                        # tool and die maker
  job_modifiers: '(?:{{job_modifier_word}}{{joint_in_job}}){0,3}'
  known_job: '{{job_modifiers}}{{job_ending}}'
  student: '(?:{{fields_of_study}}|{{job_fields}})[ ]student'
  unknown_job: '(?={{unknown_word}}){{job_by_its_ending}}'                              # tunneller
  two_word_job:                                                                         # diamond setter
    '(?!{{medical_vocabulary}}){{job_modifier}}[ ](?!{{medical_vocabulary}}){{job_by_its_ending}}'
  unlisted_job:
    any:
      - '{{job_modifiers}}{{job_by_its_ending}}'
      - '{{job_word}}(?:[ -]{{job_word}}){0,2}(?=[.,;]|$| {{function_words}})'          # to the end of the phrase
      - '{{job_word}}'
  not_a_job_here: '(?<={{roles_that_are_no_job}})'

  # What can be a job after each kind of cue, from the surest cue to the weakest.
  job_name: {any: ['{{known_job}}', '{{unlisted_job}}']}
  job_after_adjective:
    any:
      - '(?!{{their_own_clinician}}){{known_job}}(?<!{{roles_that_are_no_job}})'
      - '(?<=(?i:retired|former)\W{1,2})(?!{{medical_vocabulary}}|{{not_jobs}}){{job_modifiers}}{{job_by_its_ending}}'
      - '{{unknown_job}}(?<!(?i:smoker|drinker))'
  job_after_as: {any: ['{{known_job}}', '{{two_word_job}}', '{{uncommon_job}}']}
  stated_job:
    any:
      - '{{job_modifiers}}{{listed_jobs}}'
      - '{{student}}'
      - '(?={{job_modifier_word}}[ -]){{job_modifiers}}{{job_heads}}'
  trade:
    any:
      - '{{professions}}'
      - '{{student}}'
      - '(?:{{job_modifier}}[ \n-]){1,2}(?:{{professions}}|{{job_heads}})'

  # What stands beside a job.
  their_own_clinician:                                                                  # her former therapist
    '(?<=(?:{{possessive_words}}|''s|by|with) (?:former|ex|retired)\W){{job_modifiers}}{{health_professions}}'
  as_without_article:                                                                   # works nights as cook
    '(?<={{words_of_working}}(?: \w+){0,5} as )(?={{job_modifiers}}{{listed_jobs}})'
  is_or_was: '(?i:is|was|am|been|became|used to be)|(?<=\w)''[sm]|,(?<={{capitalised_given_name}},)'
  start_of_clause: '^|[.,:] '
  kin_or_title: '{{kinship}}|Mrs?\.?|Ms\.?'
  name_beside_kin: '(?:{{capitalised_word}}|{{names}})(?:[ \n-]{{capitalised_word}}){0,2}'
  relative_name: '(?:(?: |,? Dr\.? | ?\(){{name_beside_kin}}|, {{names}}| {{given_names}})?'
  before_relatives_job:
    any: [' ?\((?:an? )?', ', (?i:an?) ', ' (?i:is|was) (?={{listed_jobs}})', ',? (?i:who (?:is|was) an?) ']
  start_of_item: '(?<=[.,:;-][ ]{1,3}|^)'
  end_of_job_item: '(?=[.,;(]|$| (?:at|for|with|in)\y)'
  age_before_job: '(?:\d{1,3}[ -]?(?i:years?|yrs?|y)?|(?i:year))[ -]?(?:[\w/.-]{1,12},?[ -]){0,3}'   # 54 yo Greek
  age_in_commas: '[,(][ ]?[1-9]\d, '
  is_a_before_job: '(?:(?i:is|was) |, |\()an? {{before_job}}{{job_modifiers}}|(?:is|was|as) '
  trade_word: '(?<!(?i:the|by|to|with) )(?!{{medical_vocabulary}}){{job_modifier}}'     # kiln, in kiln operator
  link_between_jobs: '[ ]?/[ ]?|,? (?:and then|and later|and|then) (?:an? |as an? )?'
  length_of_a_career: '(?:\(retired\)|(?:for|x) ?\d\d (?:years|yrs))'
  uncommon_job: '(?!{{frequent_words}}|{{medical_vocabulary}}){{job_by_its_ending}}(?![ ]{{job_by_its_ending}})'

rules:
  - id: en.job.after_as
    description: A job after "as a", shortly after a word of working.
    label: PROFESSION
    priority: 62
    match: '(?i:as) (?:(?i:an?) |{{as_without_article}}){{before_job}}(?P<phi>{{job_after_as}})'
    require: {left: '{{words_of_working}}', within: 8, across_lines: true, contains: '{{listed_jobs}}'}
    veto: [{left: [act, acts, acted, acting, such, used], within: 2}, {followed_by: '{{not_a_job_here}}'}]
    examples: ['worked for years at the mill as a [[kiln operator]]']
    counter_examples: ['served as a reminder']

  - id: en.job.after_is_a
    description: A job after "is a" or "was a", unless a member of staff is meant.
    label: PROFESSION
    priority: 61
    match: '{{is_or_was}} (?i:also |now |still |then )?(?i:an?) {{before_job}}(?P<phi>{{stated_job}})'
    require: # one of these
      left: ['{{kinship}}', '{{patient_pronouns}}']
      within: 8
      across_lines: true
      preceded_by: '{{start_of_clause}}|{{likely_name}} ?'
      contains: '{{professions}}'
    veto:
      - {left: '{{staff_titles}}', within: 4}
      - {left: [there, it, this, that], followed_by: '{{not_a_job_here}}'}
    examples: ['her son Ned is a [[nurse]]', 'She was a [[kiln operator]]']
    counter_examples: ['He is a poor historian', 'She is a CF carrier', 'she saw Dr Ito, who is a surgeon']

  - id: en.job.of_a_relative
    description: A job after a relative, in brackets or after a comma.
    label: PROFESSION
    priority: 61
    match: '{{kin_or_title}}{{relative_name}}{{before_relatives_job}}{{before_job}}(?P<phi>{{stated_job}})'
    veto: {followed_by: '{{not_a_job_here}}'}
    examples: ['her son, a [[nurse]]', 'wife Ada Vale ([[pharmacist]])']
    counter_examples: ['wife, nurse and doctor present']

  - id: en.job.in_social_history
    description: A job that stands alone as a sentence or an item, near words about the patient's life.
    label: PROFESSION
    priority: 61
    match: '{{start_of_item}}(?P<phi>{{professions}}){{end_of_job_item}}'
    require: {left: '{{social_history_words}}', within: 14, across_lines: true}
    examples: ['Married. [[Teacher]]. Never smoked.']
    counter_examples: ['Present: mother, teacher.']

  - id: en.job.after_age
    description: A job that describes the patient, as in "a 54-year-old teacher".
    label: PROFESSION
    priority: 61
    glued: true
    match:
      - '{{person_words}}\.?,? (?:an? )?{{before_job}}'
      - {any: ['{{trade}}', '{{health_professions}}(?![ ]{{proper_word}})'], as: phi}
    require: {preceded_by: '{{age_before_job}}'}
    veto: {followed_by: '{{not_a_job_here}}|(?<=athlete)'}
    examples: ['54-year-old [[teacher]]', '61 yo M, [[kiln operator]]']
    counter_examples: ['an old teacher', '54-year-old right hand dominant']

  - id: en.job.after_age_in_commas
    description: A job after an age that stands between commas or opens a bracket.
    label: PROFESSION
    priority: 61
    match: '{{age_in_commas}}(?:an? )?{{before_job}}(?P<phi>{{stated_job}}|{{two_word_job}}(?=\)))'
    veto: {followed_by: '{{not_a_job_here}}'}
    examples: ['Ada Vale, 58, a [[parish priest]]']
    counter_examples: ['Ada Vale, 58, a widow']

  - id: en.job.field_of_work
    description: A field or workplace after "works in", or work that is named by its activity.
    label: PROFESSION
    priority: 61
    match:
      any:
        - '(?:{{words_of_working}} (?i:in)|(?i:retired from)) (?P<phi>{{job_fields}})(?! (?i:homes?|facility))'
        - '(?i:does|did|doing|his|her) (?P<phi>{{job_fields}}) (?i:work|jobs?|for a living)'
        - '(?i:works|worked|studying|studies|studied) (?P<phi>{{job_fields}})'
        - '(?:{{words_of_working}} (?i:in|at|on|for)|retired from|owns|owned|runs) (?i:an?|the) (?P<phi>{{workplaces}})'
        - '(?i:owns|owned|runs|ran) (?i:an?|his own|her own) (?P<phi>{{job_fields}}) (?i:business|company|firm)'
        - '(?P<phi>{{job_activities}})'
    examples: ['works in [[construction]]', 'goes [[fruit picking]]']
    counter_examples: ['works in the garden']

  - id: en.job.as_a_verb
    description: A job that is told by what the person teaches or drives.
    label: PROFESSION
    priority: 61
    match:
      any:
        - '(?i:teaches|taught) (?:{{school_subjects}}(?: {{school_subjects}})?|\w+(?i:st|nd|rd|th) grade)'
        - '(?i:drives|drove) (?:an? )?{{work_vehicles}}'
    examples: ['she [[teaches high school chemistry]]', 'he [[drove a taxi]]']
    counter_examples: ['taught inhaler technique', 'drives a car']

  - id: en.job.before_workplace
    description: A job after "a" and before the name of a workplace, or before words such as "by trade".
    label: PROFESSION
    priority: 61
    match:
      - {list: listed_jobs, as: phi}
      - any: ['(?:at|for|with|on|of|in) (?:the )?{{proper_word}}', '{{after_a_job}}', '{{length_of_a_career}}']
    require: {preceded_by: '{{is_a_before_job}}', contains: ['{{after_a_job}}', retired, years, yrs]}
    examples: ['Ada, 51, is a casual [[cleaner]] at Quorra Foods', 'a [[nurse]] by training']
    counter_examples: ['seen with an interpreter on Monday', 'seen by the nurse']

  - id: en.job.by_its_head
    description: A head such as operator or grower after a word of trade, which growing then takes in.
    label: PROFESSION
    priority: 41
    match: '{{sure_job_heads}}(?<={{trade_word}}[ ]\w+)'
    examples: ['a kiln [[operator]]']
    counter_examples: ['the phone operator', 'single operator']

  - id: en.job.grow
    description: Takes in the words that say which trade, and finds the next job in a series.
    action: grow
    labels: [PROFESSION]
    left:
      any:
        - '(?<=(?i:an?) {{before_job}}|\()(?:{{job_modifier}}[ -]){1,2}'
        - '{{trade_word}}[ ](?={{sure_job_heads}})'
        - '(?:{{job_fields}}|{{workplaces}}|{{job_ranks}})[ ]'
        - '(?={{capitalised_word}}[ ]\p{Lu}\p{Ll}+)(?!{{names}}){{trade_word}}[ ]'    # Textile Bleaching Operator
    right:
      any:
        - '(?<={{job_heads}}|president) of (?:{{job_fields}}|operations)'
        - '{{link_between_jobs}}(?P<another>{{professions}})'
    examples: ['works as a cashier and [[cook]]', 'met a [[slate roofer]]']
    counter_examples: ['works as a cashier and smokes']
