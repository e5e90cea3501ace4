# Telephone and fax numbers, e-mail and web addresses.

lists:
  phone_captions: []          # tel, call
  extension_captions: []      # ext, pager: even a short number follows these
  fax_captions: [fax, telefax, facsimile]
  phone_fillers: []           # at, on, is

macros:
  # A country sets how its numbers are written without a caption.
  national_phone: '(?!)'
  phone_extension: '(?:,?[ ]?(?i:x|ext\.?|extn\.?|extension)[ ]?\d{1,5})'
  phone_wrap: '(?<!(?:\d\D?){9})\n(?=\d{2,6}(?:[.,)](?!\d)|$))'
  phone_group: '(?:(?:[ ]?[-/][ ]?\n?|[. ]|{{phone_wrap}}|[ ]?(?=\()|(?<=\))[ ]?)(?:\(\d{1,5}\)|\d{1,9}(?!\d|:\d|[/.]\d\d?[/.]\d)))'
  international_phone: '(?:\+[ ]?|\(\+(?=\d+\))|00(?=[1-9]\d[ /-]))[1-9]\d{0,13}\)?{{phone_group}}{0,6}(?<=(?:\d[ ()./\n-]{0,3}){8})'
  any_phone:
    any:
      - '(?:{{national_phone}}){{phone_extension}}?(?![-/]?\d)'
      - '{{spelt_code}}'
      - '(?:\(?\+[ ]?\d{1,14}\)?|\(\d{2,6}\)|\d{1,14}){{phone_group}}{0,6}(?<=(?:\d[ ()./\n-]{0,3}){5}){{phone_extension}}?'
  phone_caption_gap: '(?:[.:-]{0,2} ?(?:{{number_words}}|{{phone_fillers}})){0,3}(?:[ ]?\(\p{L}{1,6}\))?{{caption_marks}}(?:-(?<![ ]-(?=\d)))? ?'
  caption_marks: '(?:[ .*"]{0,30}[:#=)|][:#=)*]{0,3}|[ ]?\.{1,30})?[ \t]*(?:#[ ]?)?'
  not_a_date: '(?!{{date_in_digits}}(?![-/.]?\d))'
  domain_ending: [com, org, net, edu, gov, mil, info, biz, io, health, eu, uk, nz, au, de, ch, example]
  email_name: '[\p{L}\d][\p{L}\d._%+''-]{0,63}'
  host_name: '(?:[\p{L}\d][\p{L}\d-]{0,62}\.){1,6}'
  web_path: '[^\s<>"|]{0,500}[^\s<>"|.,;:!?)\]'']'

rules:
  - id: common.contact.email
    description: An e-mail address from its @ on. Growing adds the name before it.
    label: EMAIL
    priority: 95
    match:
      any:
        - '(?<=[\p{L}\d_])@\n?{{host_name}}\n?\p{L}{2,12}'
        - '(?:@|[(\[](?i:at)[)\]])[ ]?(?:[\p{L}\d-]{2,63}[ ]?(?:\.[ ]?|,|[(\[]dot[)\]][ ]?)){1,4}?{{domain_ending}}(?:\.\p{L}{2})?'
        - '(?<=\p{L}{2}|\p{L}\d{1,4})@(?i:gmail|yahoo|hotmail|outlook|aol|icloud|gmx|bigpond)'
    examples: ['a.okonkwo[[@example.org]]', 'okonkwo [[(at) example.org]]']
    counter_examples: ['2L@night', 'seen @ 10.30']

  - id: common.contact.email_name
    action: grow
    labels: [EMAIL]
    left: '{{email_name}}[ \n]?(?=@|[(\[](?i:at))'
    times: 1
    examples: ['[[a.okonkwo@example.org]]']
    counter_examples: ['okonkwo']

  - id: common.contact.email_in_words
    description: An e-mail address as it was dictated.
    label: EMAIL
    priority: 94
    match: '(?:at|AT) (?:[\w-]{2,40} (?:dot|DOT) ){1,3}{{domain_ending}}(?: dot \p{L}{2})?'
    examples: ['okonkwo [[at example dot org]]']
    counter_examples: ['at the dot']

  - id: common.contact.email_name_in_words
    action: grow
    labels: [EMAIL]
    left: '(?:\w{1,40} (?:dot|underscore) ){0,3}{{email_name}} (?=(?:at|AT) )'
    times: 1
    examples: ['[[a dot okonkwo at example dot org]]']
    counter_examples: ['okonkwo at home']

  - id: common.contact.bare_domain
    description: A web address with no www, from its ending on. Growing adds the name before it.
    label: URL
    priority: 93
    match: '(?<=[\p{L}\d-]{3})\.(?:{{domain_ending}}|COM|ORG|NET|EDU|GOV|ly(?=/))(?:\.\p{Ll}{2}\b)?(?:/{{web_path}})?(?![\w@-])'
    examples: ['portal.okonkwo[[.org/login]]']
    counter_examples: ['seen.Come back']

  - id: common.contact.domain_name
    action: grow
    labels: [URL]
    left: '(?:{{host_name}})?[\p{L}\d][\p{L}\d-]{0,62}(?=\.)'
    times: 1
    examples: ['[[portal.example.org/login]]']
    counter_examples: ['portal']

  - id: common.contact.url
    label: URL
    priority: 95
    match: '(?i:(?:https?|s?ftp)://|www\.){{web_path}}'
    examples: ['[[https://example.org/a?b=1]].', '[[www.example.org]]']
    counter_examples: ['www']

  - id: common.contact.ip_address
    label: IPADDR
    priority: 85
    match:
      any:
        - '(?<!\d\.)(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1?\d?\d)(?!\.?\d)(?<!\b\d(?:\.\d\d?){3})'
        - '(?:2[\da-fA-F]{3}|fe80|f[cd]\d\d):[\da-fA-F]{0,4}(?::[\da-fA-F]{0,4}){1,5}:[\da-fA-F]{1,4}(?<=[a-fA-F].*|::.*|(?::.*){7})'
    examples: ['[[192.0.2.14]]', '[[2001:db8::7]]']
    counter_examples: ['1.2.3.4', '300.1.2.3']

  - id: common.contact.phone
    description: A number in the layout of the country, or with a country code.
    label: PHONE
    priority: 81
    glued: true
    match: '(?<!\d[-.]?|\b\d{1,3}/|\p{Lu}-?(?=\d{7}))(?:{{national_phone}}|{{international_phone}}){{phone_extension}}?(?!\d)'
    veto: {followed_by: '[ ]?{{dose_units}}(?!:)'}
    remember: true
    examples: ['[[+44 20 7946 0123]]']
    counter_examples: ['+2 120/80']

  - id: common.contact.phone_after_caption
    label: PHONE
    priority: 88
    match: '(?:{{phone_captions}}|[☎☏✆📞]){{phone_caption_gap}}{{not_a_date}}(?P<phi>{{any_phone}})'
    veto: {followed_by: '[ ]?{{dose_units}}(?!:)', is: '\D+(?:[0-2]\d[03]0[ ]?-[ ]?[0-2]\d[03]0|\d+[./]\d\d?)'}
    remember: true
    examples: ['{{phone_captions}}: [[555 0123]]']
    counter_examples: ['{{phone_captions}} 03/04/2021', '{{phone_captions}} 911']

  - id: common.contact.extension
    description: An extension or a pager.
    label: PHONE
    priority: 80
    match: '{{extension_captions}}{{phone_caption_gap}}(?P<phi>-?\d(?:-?\d){2,6}){{bare_number_ends}}'
    examples: ['{{extension_captions}} [[4471]]']
    counter_examples: ['{{extension_captions}} 12']

  - id: common.contact.fax
    label: FAX
    priority: 89
    match: '{{fax_captions}}{{phone_caption_gap}}{{not_a_date}}(?P<phi>{{any_phone}}|-\d{2,5})'
    examples: ['Fax: [[555 0123]]']
    counter_examples: ['Fax 2']

  - id: common.contact.fax_nearby
    description: A telephone number with an F before it, or the word fax close by.
    label: FAX
    priority: 89
    match: '(?<!\d[-./]?)(?:{{national_phone}}|{{international_phone}}){{phone_extension}}?(?!\d)'
    require:
      preceded_by: '(?<![\w/])(?:[Ff][.:]?|\([fF]\))[ ]?'
      left: '{{fax_captions}}'
      within: 5
      followed_by: '[ ]?\((?:{{fax_captions}}|[fF])\)'
    veto: {left: '{{phone_captions}}', within: 2, preceded_by: '\d{3,}\W+(?:\p{L}{2,} |[PpTt]\W+)'}
    examples: ['[[+44 20 7946 0123]] (fax)']
    counter_examples: ['+44 20 7946 0123']
