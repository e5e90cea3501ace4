# Wards and rooms. The empty lists are filled by each language.

lists:
  ward_words: []            # stand before a ward's number, and are part of its name: Ward, Station
  ward_captions: []         # stand before a colon, and are no part of it
  room_words: []            # Room, Bed
  ward_number_words: []     # No
  counted_beside_wards: []  # show that the number counts something else: days, times
  sure_room_words: []       # those that mean nothing else
  words_before_other_beds: []   # show that no patient's room is meant: tumour bed, head of bed

macros:
  ward_number: '(?:\p{Lu}{1,3}-?)?\d{1,3}(?:-?\p{L}{1,2}\y)?(?:[-.]\d{1,2}\y)?'
  room_number: '(?:\p{L}{1,2}-?)?\d{1,5}(?:\p{L}{1,2}\d{0,4})?(?:[-./](?:\d{1,4}\p{L}?|\p{Lu})\y)?'
  before_ward_number: '\.?[ ]?(?:#|{{ward_number_words}}\.?)?[ ]?'
  ward_number_counts: '(?:[ -]?{{counted_beside_wards}}|[ ]?%|[:/.,]\d+)'
  colon_after_ward_word: '[ .]{0,8}:\*{0,2}[ \t]{0,12}'    # "Ward: ", "**Bed:** "

rules:
  - id: common.ward.numbered
    description: A ward with a number, as in Ward 7B.
    label: DEPARTMENT
    priority: 70
    match: '{{ward_words}}(?!\.[ ]\d+){{before_ward_number}}{{ward_number}}'
    veto:
      followed_by: '{{ward_number_counts}}'
      preceded_by: '(?:{{courtesy_titles}}|{{staff_titles}})\.?[ ]'
    examples: ['[[{{ward_words}} 7B]]']
    counter_examples: ['{{ward_words}} 50%']

  - id: common.ward.after_caption
    label: DEPARTMENT
    priority: 70
    match: '{{ward_captions}}{{colon_after_ward_word}}(?P<phi>{{ward_number}})'
    glued: true
    veto: {followed_by: '{{ward_number_counts}}'}
    examples: ['{{ward_captions}}: [[7B]]']
    counter_examples: ['{{ward_captions}}: 50%']

  - id: common.room.numbered
    description: The number of a room or bed.
    label: ROOM
    priority: 71
    glued: true
    match:
      '{{room_words}}(?:{{colon_after_ward_word}}|(?<!\p{L}{4}(?=\.)){{before_ward_number}})(?P<phi>{{room_number}})'
    veto:
      followed_by: '{{ward_number_counts}}'
      preceded_by: '(?<!\d){{words_before_other_beds}}[ ](?!{{sure_room_words}})'
      is: '.+[ ](?:[xX]\d+|\d+(?i:x|[ap]m))'
    examples: ['{{room_words}} [[412b]]']
    counter_examples: ['{{room_words}} 50%']
