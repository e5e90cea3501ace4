# How an event lies to a time in its sentence. The fitting rule of highest priority types the link.
# `require` and `veto` look around the time, and `at_event` around the event.

lists:
  since_words: []             # since, starting
  from_words: []              # the "from" of "from May until June"
  until_words: []             # until, by
  before_words: []
  after_words: []
  beginning_words: []         # started, began
  ending_words: []            # stopped, removed
  then_words: []              # subsequently
  fillers_before_a_time: []   # the, about

macros:
  up_to_the_time: ' (?:{{fillers_before_a_time}}\.? ){0,2}'

rules:
  - id: common.link.same_time
    description: An event happens at the time that stands nearest to it.
    action: link
    label: OVERLAP
    priority: 10
    nearest: true
    examples: ['[[EVENT|CT]] [[2021-03-04]]']
    counter_examples: ['{{since_words}} [[2021-03-04]] [[EVENT|CT]]']

  - id: common.link.same_clause
    description: A further time also covers an event, if no break stands between them.
    action: link
    label: OVERLAP
    priority: 8
    veto_between: ['{{clause_breaks}}']
    examples: ['[[EVENT|CT]] 2021-03-04 [[3 {{week_words}}]]']
    counter_examples: ['[[EVENT|CT]] 2021-03-04; [[3 {{week_words}}]]']

  - id: common.link.since
    description: It begins at that time, and goes on.
    action: link
    label: OVERLAP-OR-AFTER
    priority: 60
    labels: [DATE, TIME]
    require:
      - preceded_by: '(?:{{since_words}}|{{from_words}}){{up_to_the_time}}'
      - {preceded_by: '{{since_words}}{{up_to_the_time}}', right: ['{{until_words}}', '{{range_words}}']}
    veto_between: [';']
    examples: ['[[EVENT|CT]] {{since_words}} [[2021-03-04]]']
    counter_examples: ['[[EVENT|CT]] [[2021-03-04]]']

  - id: common.link.until
    description: It began earlier, and reaches that time.
    action: link
    label: BEFORE-OR-OVERLAP
    priority: 60
    labels: [DATE, TIME]
    require: {preceded_by: '{{until_words}}{{up_to_the_time}}'}
    veto_between: [';', '{{then_words}}']
    examples: ['[[EVENT|CT]] {{until_words}} [[2021-03-04]]']
    counter_examples: ['[[EVENT|CT]] [[2021-03-04]]']

  - id: common.link.before
    description: It happens before that time.
    action: link
    label: BEFORE
    priority: 62
    labels: [DATE, TIME]
    nearest: true
    require: {preceded_by: '{{before_words}}{{up_to_the_time}}'}
    examples: ['[[EVENT|CT]] {{before_words}} [[2021-03-04]]']
    counter_examples: ['[[EVENT|CT]] [[2021-03-04]]']

  - id: common.link.after
    description: It happens after that time.
    action: link
    label: AFTER
    priority: 62
    labels: [DATE, TIME]
    nearest: true
    require: {preceded_by: '{{after_words}}{{up_to_the_time}}'}
    examples: ['[[EVENT|CT]] {{after_words}} [[2021-03-04]]']
    counter_examples: ['[[EVENT|CT]] [[2021-03-04]]']

  - id: common.link.begins
    description: A word says that it begins then.
    action: link
    label: OVERLAP-OR-AFTER
    priority: 40
    labels: [DATE, TIME]
    nearest: true
    at_event: {left: '{{beginning_words}}', right: '{{beginning_words}}', within: 3}
    examples: ['[[EVENT|CT]] {{beginning_words}} [[2021-03-04]]']
    counter_examples: ['[[EVENT|CT]] [[2021-03-04]]']

  - id: common.link.ends
    description: A word says that it ends then.
    action: link
    label: BEFORE-OR-OVERLAP
    priority: 42
    labels: [DATE, TIME]
    nearest: true
    at_event: {left: '{{ending_words}}', right: '{{ending_words}}', within: 3}
    examples: ['[[EVENT|CT]] {{ending_words}} [[2021-03-04]]']
    counter_examples: ['[[EVENT|CT]] [[2021-03-04]]']

  - id: common.link.then
    description: It is told as what came next.
    action: link
    label: AFTER
    priority: 45
    event_stands: after
    require_between: ['{{then_words}}']
    examples: ['[[2021-03-04]], {{then_words}} [[EVENT|CT]]']
    counter_examples: ['[[2021-03-04]], [[EVENT|CT]]']

  - id: common.link.told_later
    description: With a time of its own that cannot be compared, an event is taken to be told in order.
    action: link
    label: OVERLAP-OR-AFTER
    priority: 5
    labels: [DATE, TIME]
    nearest: false
    event_stands: after
    require_between: ['{{clause_breaks}}']
    examples: ['[[{{present_words}}]], 2021-03-04 [[EVENT|CT]]']
    counter_examples: ['[[2021-03-04]] [[EVENT|CT]]']

  - id: common.link.told_earlier
    description: The same, for an event that is told before the time.
    action: link
    label: BEFORE
    priority: 5
    labels: [DATE, TIME]
    nearest: false
    event_stands: before
    examples: ['[[EVENT|CT]] 2021-03-04, [[{{present_words}}]]']
    counter_examples: ['[[EVENT|CT]] [[2021-03-04]]']
