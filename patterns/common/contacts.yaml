# Telephone and fax numbers.

lists:
  phone_captions: []          # tel, call
  extension_captions: []      # ext, pager: even a short number follows these
  fax_captions: [fax, telefax, facsimile]
  phone_fillers: []           # at, on, is

macros:
  # A country sets how its numbers are written without a caption.
  national_phone: '(?!)'
  phone_extension: '(?:,?[ ]?(?i:x|ext\.?|extn\.?|extension)[ ]?\d{1,5})'

  # A number that is still short may end on the next line.
  phone_wrap: '(?<!(?:\d\D?){9})\n(?=\d{2,6}(?:[ ]\d{2,4}){0,2}(?:{{phrase_ends}}))'
  phone_separator: '(?:[ ]?[-/][ ]?\n?|[. ]|{{phone_wrap}}|[ ]?(?=\()|(?<=\))[ ]?)'
  no_time_or_date: '(?!\d|:\d|[/.]\d\d?[/.]\d)'
  phone_group: '(?:{{phone_separator}}(?:\(\d{1,5}\)|\d{1,9}{{no_time_or_date}}))'
  five_digits_so_far: '(?<=(?:\d[ ()./\n-]{0,3}){5})'
  eight_digits_so_far: '(?<=(?:\d[ ()./\n-]{0,3}){8})'
  country_code: '(?:\+[ ]?|\(\+(?=\d+\))|00(?=[1-9]\d[ /-]{1,3}\(?\d))[1-9]\d{0,13}\)?'
  international_phone: '{{country_code}}{{phone_group}}{0,6}{{eight_digits_so_far}}'
  phone_starts: '(?<!\d[-.]?|\b\d{1,3}/|\p{Lu}-?(?=\d{7}))'                 # no tail of another number or a code
  uncaptioned_phone: '{{phone_starts}}(?:{{national_phone}}|{{international_phone}}){{phone_extension}}?(?!\d)'

  first_phone_group: '(?:\(?\+[ ]?\d{1,14}\)?|\(\d{2,6}\)|\d{1,14})'
  captioned_phone:
    any:
      - '(?:{{national_phone}}){{phone_extension}}?(?![-/]?\d)'
      - '{{first_phone_group}}{{phone_group}}{0,8}{{five_digits_so_far}}{{phone_extension}}?'
      - '{{dictated_code}}'
  # "call back on ", "phone no. (home): "
  phone_filler: '(?:[.:-]{0,2} ?(?:{{number_words}}|{{phone_fillers}})|[ ]?\(\p{L}{1,6}\))'
  after_phone_caption: '{{phone_filler}}{0,3}{{caption_marks}}(?:-(?<![ ]-(?=\d)))? ?'
  extension_digits: '-?(?:\d\d[ ]\d{4}|\d(?:-?\d){2,6})'
  not_a_date: '(?!{{date_in_digits}}(?![-/.]?\d))'
  opening_hours: '[0-2]\d[03]0[ ]?-[ ]?[0-2]\d[03]0'                        # 0800-1630

rules:
  - id: common.contact.phone
    description: A number in the layout of the country, or with a country code.
    label: PHONE
    priority: 81
    glued: true
    match: '{{uncaptioned_phone}}'
    veto: {followed_by: '{{dose_follows}}'}
    remember: true
    examples: ['[[+44 20 7946 0123]]']
    counter_examples: ['+2 120/80']

  - id: common.contact.phone_after_caption
    description: Five digits or more, in any layout, after a word such as "phone".
    label: PHONE
    priority: 88
    match: '(?:{{phone_captions}}|[☎☏✆📞]){{after_phone_caption}}{{not_a_date}}(?P<phi>{{captioned_phone}})'
    veto: {followed_by: '{{dose_follows}}', is: '\D+(?:{{opening_hours}}|\d+[./]\d\d?)'}
    remember: true
    examples: ['{{phone_captions}}: [[555 0123]]']
    counter_examples: ['{{phone_captions}} 03/04/2021', '{{phone_captions}} 911']

  - id: common.contact.extension
    description: An extension or a pager.
    label: PHONE
    priority: 80
    match: '{{extension_captions}}{{after_phone_caption}}(?P<phi>{{extension_digits}}){{bare_number_ends}}'
    examples: ['{{extension_captions}} [[6390]]']
    counter_examples: ['{{extension_captions}} 12']

  - id: common.contact.fax
    description: A number, or only its last digits, after the word fax.
    label: FAX
    priority: 89
    match: '{{fax_captions}}{{after_phone_caption}}{{not_a_date}}(?P<phi>{{captioned_phone}}|-\d{2,5})'
    examples: ['Fax: [[555 0123]]', 'Fax [[-418]]']
    counter_examples: ['Fax 2']

  - id: common.contact.fax_nearby
    description: A telephone number with an F before it, or the word fax close by.
    label: FAX
    priority: 89
    match: '{{uncaptioned_phone}}'
    require:
      preceded_by: '(?<![\w/])(?:[Ff][.:]?|\([fF]\))[ ]?'                   # F: or (f)
      followed_by: '[ ]?\((?:{{fax_captions}}|[fF])\)'
      left: '{{fax_captions}}'
      within: 5
    veto:
      left: '{{phone_captions}}'
      within: 2
      preceded_by: '\d{3,}\W+(?:\p{L}{2,} |[PpTt]\W+)'                      # the fax number came before
    examples: ['[[+44 20 7946 0123]] (fax)']
    counter_examples: ['+44 20 7946 0123']
