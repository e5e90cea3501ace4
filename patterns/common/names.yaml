# People. A rule finds one word of a name; the grow rules then take in the rest.

lists:
  staff_titles: []          # Dr
  courtesy_titles: []       # Mr, Mrs
  kinship: []               # daughter, friend
  patient_captions: []      # Patient name
  staff_captions: []        # Dictated by
  degrees: []               # MD, RN
  particles: [van, von, de, der, den, del, della, di, da, dos, du, la, le, al, el, bin, ibn, ten, ter]
  site_staff: []            # a site's own staff, found wherever they stand
  never_names:
    from: [function_words, staff_titles, courtesy_titles, kinship, patient_captions, staff_captions, degrees]
    minus: ambiguous_names

kinds:
  # A name even beside a weak cue.
  likely_name:
    - {case: [title, opening], not_in: [known_words, never_names], min_length: 2}
    - {case: [title], in: ambiguous_names}
    - {case: [upper, upper_line, lower_line], in: clear_names, not_in: never_names, min_length: 3}
    - {case: [upper, upper_line], in: unknown_word, min_length: 6}
  # A name only after a strong cue, such as a title.
  possible_name:
    - {in: likely_name}
    - {case: [title, opening], not_in: never_names, min_length: 2}
    - {in: [clear_names, ambiguous_names, unknown_word], not_in: [function_words, never_names]}
  clear_given_name:
    case: [title, opening]
    in: frequent_given_names
    not_in: known_words
  name_to_remember:
    not_in: [particles, function_words]

macros:
  initial: '\p{Lu}\y\.?'
  name_prefix: '(?:{{initial}}-? ?){0,3}(?:{{particles}} ){0,2}(?:[ODL]'')?'
  name_after_strong_cue: '{{name_prefix}}{{possible_name}}'
  name_after_weak_cue: '{{name_prefix}}{{likely_name}}'

rules:
  - id: common.name.after_staff_title
    label: DOCTOR
    priority: 75
    match: [{list: staff_titles}, '\.?', {pattern: '{{name_after_strong_cue}}', as: phi}]
    remember: true
    examples: ['{{staff_titles}} [[Okonkwo]]']
    counter_examples: ['{{staff_titles}} 12']

  - id: common.name.after_courtesy_title
    label: PATIENT
    guess: true
    match: [{list: courtesy_titles}, '\.?', {pattern: '{{name_after_strong_cue}}', as: phi}]
    remember: true
    examples: ['{{courtesy_titles}} [[Okonkwo]]']
    counter_examples: ['{{courtesy_titles}} 12']

  - id: common.name.after_kinship
    label: RELATIVE
    priority: 72
    match: [{list: kinship}, '[,:(]?', {pattern: '{{name_after_weak_cue}}', as: phi}]
    remember: true
    examples: ['{{kinship}} [[Okonkwo]]']
    counter_examples: ['{{kinship}} 12']

  - id: common.name.after_patient_caption
    label: PATIENT
    priority: 75
    match: [{list: patient_captions}, ':', {pattern: '{{name_after_weak_cue}}', as: phi}]
    remember: true
    examples: ['{{patient_captions}}: [[Okonkwo]]']
    counter_examples: ['{{patient_captions}}: 12']

  - id: common.name.site_staff
    label: DOCTOR
    priority: 65
    match: {list: site_staff}
    examples: ['[[{{site_staff}}]]']
    counter_examples: ['12345']

  - id: common.name.given_name
    description: A common given name that is no word, with no cue.
    label: NAME
    guess: true
    priority: 40
    match: {list: clear_given_name}
    examples: ['[[Jessica]]']
    counter_examples: ['Aspirin']

  - id: common.name.grow
    action: grow
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    right:
      any:
        - '-{{possible_name}}'
        - '[ \n]{{name_after_weak_cue}}'
    left: '(?:{{likely_name}}[ -]|{{initial}}{{space}})'
    one_line: true
    examples: ['[[Jessica M. Okonkwo-Lindqvist]]']
    counter_examples: ['Jessica, 12']

  - id: common.name.again
    description: Each word of a name, wherever else it stands.
    action: repeat
    form: words
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    take: name_to_remember
    find: possible_name
    endings: [s]
    examples: ['{{staff_titles}} Okonkwo; [[okonkwo]]']
    counter_examples: ['okonkwo']

  - id: common.name.misspelt
    action: repeat
    form: misspelt
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    find: likely_name
    min_length: 5
    examples: ['{{staff_titles}} Okonkwo; [[Okonwko]]']
    counter_examples: ['{{staff_titles}} 12; Okonwko']
