# From one word of a name to the whole name, and to its other mentions.

kinds:
  name_to_remember:
    not_in: [particles, function_words]
  name_mention:
    in: possible_name
  misspelt_mention:
    in: likely_name

macros:
  rest_of_name: '(?:-{{possible_name}}|[ \n]{{name_after_weak_cue}})'
  start_of_name: '(?:{{likely_name}}[ -]|{{initial}}{{space}})'

rules:
  - id: common.name.grow
    description: The words and initials on either side of a name.
    action: grow
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    right: '{{rest_of_name}}'
    left: '{{start_of_name}}'
    times: 6
    one_line: true
    examples: ['[[Jessica M. Okonkwo-Lindqvist]]']
    counter_examples: ['Jessica, 12']

  - id: common.name.again
    description: Each word of a name, wherever else it stands.
    action: repeat
    form: words
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    take: name_to_remember
    find: name_mention
    endings: [s]
    examples: ['{{staff_titles}} Okonkwo; [[okonkwo]]']
    counter_examples: ['okonkwo']

  - id: common.name.misspelt
    description: A word of a name with one typing error.
    action: repeat
    form: misspelt
    priority: 54
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    find: misspelt_mention
    min_length: 5
    examples: ['{{staff_titles}} Okonkwo; [[Okonkvo]]']
    counter_examples: ['{{staff_titles}} 12; Okonkvo']
