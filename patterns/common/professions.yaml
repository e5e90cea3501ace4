# The jobs of patients and relatives. A job in health care needs a cue, since it is usually a role of the staff.

lists:
  professions: []
  health_professions: []
  ambiguous_professions: []   # also an ordinary word, or someone met in the course of care: driver, interpreter
  job_cues: []                # works as, employed as: only a job can follow
  job_adjectives: []          # retired, former: a listed job may follow
  job_captions: []            # Occupation
  job_fillers: []             # words between the cue and the job: a, an, part-time
  not_jobs: []                # unemployed, unknown

  listed_jobs:
    from: [professions, health_professions]
    minus: not_jobs
  plain_jobs:
    from: professions
    minus: [health_professions, ambiguous_professions, medical_vocabulary, not_jobs]

kinds:
  clear_job:
    - {in: plain_jobs, not_in: frequent_names}
    - {case: [lower], in: plain_jobs}
  # A word of a job that no list holds.
  job_word:
    not_in: [function_words, calendar_words, job_fillers, job_adjectives, not_jobs]
    min_length: 2

macros:
  before_job: '(?:(?:{{job_fillers}}|{{job_adjectives}}),? ){0,3}'
  unlisted_job: '{{job_word}}(?:-{{job_word}})?'
  thing_named_after_job: '''[sS]?[ ]\w+'                                             # farmer's lung
  holder_of_job: '[ ](?={{proper_word}}){{frequent_given_names}}[ ]{{proper_word}}'   # paralegal Ada Vale
  job_name: '(?:{{listed_jobs}}|{{unlisted_job}})'
  job_after_adjective: '{{listed_jobs}}'

rules:
  - id: common.job.after_cue
    description: A job, listed or not, after words such as "works as".
    label: PROFESSION
    priority: 64
    match: '{{job_cues}} {{before_job}}(?P<phi>{{job_name}})'
    examples: ['{{job_cues}} [[{{professions}}]]']
    counter_examples: ['{{job_cues}} 12']

  - id: common.job.after_caption
    description: A job, listed or not, after a caption such as "Occupation:".
    label: PROFESSION
    priority: 69
    match: '{{job_captions}}[ .]{0,30}:[ \t]*{{before_job}}(?P<phi>{{job_name}})'
    veto: {followed_by: ':'}
    examples: ['{{job_captions}}: [[{{professions}}]]']
    counter_examples: ['{{job_captions}}: 12']

  - id: common.job.after_adjective
    description: A listed job after a word such as "retired".
    label: PROFESSION
    priority: 63
    match: '{{job_adjectives}}[ \n-]{{before_job}}(?P<phi>{{job_after_adjective}})'
    examples: ['{{job_adjectives}} [[{{professions}}]]']
    counter_examples: ['{{job_adjectives}} 12']

  - id: common.job.listed
    description: A job that can be nothing else, with no cue.
    label: PROFESSION
    priority: 41
    match: {list: clear_job}
    veto: {followed_by: '{{thing_named_after_job}}|{{holder_of_job}}'}
    examples: ['[[{{professions}}]]']
    counter_examples: ['Aspirin']
