# People. A rule finds one word of a name; the rules in name_growing.yaml then take in the rest.

lists:
  staff_titles: []          # Dr
  courtesy_titles: []       # Mr, Mrs
  kinship: []               # daughter, friend
  patient_captions: []      # Patient name
  patient_words: []         # stand straight before the name: patient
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

macros:
  initial: '\p{Lu}\y\.?'
  name_prefix: '(?:{{initial}}(?!'')-? ?){0,3}(?:{{particles}} ){0,2}(?:[ODL]'')?'
  name_after_strong_cue: '(?:{{name_prefix}}{{possible_name}}|[ODL]''{{capitalised_word}})'
  name_after_weak_cue: '{{name_prefix}}{{likely_name}}'
  no_longer_title: '(?!\.\p{L}+(?<={{staff_titles}}|{{courtesy_titles}}))'      # the Sig of Sig.ra
  # A language redefines these where a cue is also something else, or a name can take more forms.
  staff_title: '{{staff_titles}}{{no_longer_title}}'
  courtesy_title: '{{courtesy_titles}}{{no_longer_title}}'
  after_kinship: '[,:(]?'
  name_of_relative: '{{name_after_weak_cue}}'
  name_in_field: '{{name_after_weak_cue}}'
  patient_caption: '{{patient_captions}}'
  after_name_caption: ':'

rules:
  - id: common.name.after_staff_title
    description: A name after a title such as Dr.
    label: DOCTOR
    priority: 75
    match: ['{{staff_title}}', '\.?', {pattern: '{{name_after_strong_cue}}', as: phi}]
    remember: true
    examples: ['{{staff_titles}} [[Okonkwo]]']
    counter_examples: ['{{staff_titles}} 12']

  - id: common.name.after_courtesy_title
    description: A name after a title such as Mrs. It is the patient's unless the document says otherwise.
    label: PATIENT
    guess: true
    match: ['{{courtesy_title}}', '\.?', {pattern: '{{name_after_strong_cue}}', as: phi}]
    remember: true
    examples: ['{{courtesy_titles}} [[Okonkwo]]']
    counter_examples: ['{{courtesy_titles}} 12']

  - id: common.name.after_kinship
    description: A name after a word such as daughter or friend.
    label: RELATIVE
    priority: 72
    match: [{list: kinship}, '{{after_kinship}}', {pattern: '{{name_of_relative}}', as: phi}]
    remember: true
    examples: ['{{kinship}} [[Okonkwo]]']
    counter_examples: ['{{kinship}} 12']

  - id: common.name.after_patient_caption
    description: A name in a field such as Patient.
    label: PATIENT
    priority: 75
    match: ['{{patient_caption}}', '{{after_name_caption}}', {pattern: '{{name_in_field}}', as: phi}]
    remember: true
    examples: ['{{patient_captions}}: [[Okonkwo]]']
    counter_examples: ['{{patient_captions}}: 12']

  - id: common.name.after_patient_word
    description: A name straight after a word such as patient.
    label: PATIENT
    match: '{{patient_words}} (?P<phi>{{name_after_weak_cue}})'
    remember: true
    examples: ['{{patient_words}} [[Okonkwo]]']
    counter_examples: ['{{patient_words}} 12']

  - id: common.name.after_staff_caption
    description: A name after a caption such as Signed by.
    label: DOCTOR
    priority: 74
    match: ['{{staff_captions}}', ':?', {pattern: '{{name_in_field}}', as: phi}]
    remember: true
    examples: ['{{staff_captions}}: [[Okonkwo]]']
    counter_examples: ['{{staff_captions}}: 12']

  - id: common.name.site_staff
    description: A name on a site's own staff list.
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
