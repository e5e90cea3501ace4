# E-mail, web and IP addresses. An address is found at its @ or its ending, and then grows over the name before.

macros:
  domain_ending: [com, org, net, edu, gov, mil, info, biz, io, health, eu, uk, nz, au, de, ch, example]
  country_ending: '(?:\.\p{Ll}{2}\b)'
  mail_provider: [gmail, yahoo, hotmail, outlook, aol, icloud, gmx, bigpond]
  email_name: '[\p{L}\d][\p{L}\d._%+''-]{0,63}'
  at_sign: '(?:@|[(\[](?i:at)[)\]])'
  host_part: '[\p{L}\d][\p{L}\d-]{0,62}'
  host_name: '(?:{{host_part}}\.){1,6}'
  mistyped_dot: '[ ]?(?:\.[ ]?|,|[(\[]dot[)\]][ ]?)'
  web_path: '[^\s<>"|]{0,500}[^\s<>"|.,;:!?)\]'']'                          # without the punctuation behind it
  ip_byte: '(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)'
  ip_hex_group: '[\da-fA-F]{0,4}'
  first_ip_hex_group: '(?:2[\da-fA-F]{3}|fe80|f[cd]\d\d)'
  section_number_or_time: '\d(?:\.\d\d?){3}|\d{4}(?::\d\d){3,5}'    # 1.2.3.4
  bare_domain_ending: '(?:{{domain_ending}}|COM|ORG|EDU|GOV|(?:ly|me)(?=/))'

rules:
  - id: common.contact.email
    description: An e-mail address from its @ on.
    label: EMAIL
    priority: 95
    match:
      any:
        - '(?<=\w)@\n?{{host_name}}(?:\p{L}{2,12}|\n{{domain_ending}})'
        - '{{at_sign}}[ ]?(?:{{host_part}}{{mistyped_dot}}){1,4}?{{domain_ending}}{{country_ending}}?'
        - '(?<=\w)@(?i:{{mail_provider}})'
    examples: ['a.okonkwo[[@example.org]]', 'okonkwo [[(at) example.org]]']
    counter_examples: ['2L@night', 'seen @ 10.30']

  - id: common.contact.email_name
    description: The name before the @.
    action: grow
    labels: [EMAIL]
    left: '{{email_name}}[ \n]?(?={{at_sign}})'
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
    description: The name before a dictated "at".
    action: grow
    labels: [EMAIL]
    left: '(?:\w{1,40} (?:dot|underscore) ){0,3}{{email_name}} (?=(?:at|AT) )'
    times: 1
    examples: ['[[a dot okonkwo at example dot org]]']
    counter_examples: ['okonkwo at home']

  - id: common.contact.url
    description: A web address that opens with http or www.
    label: URL
    priority: 95
    match: '(?i:(?:https?|s?ftp)://|www\.){{web_path}}'
    examples: ['[[https://example.org/a?b=1]].', '[[www.example.org]]']
    counter_examples: ['www']

  - id: common.contact.bare_domain
    description: A web address with no www, from its ending on.
    label: URL
    priority: 93
    match: '(?<=\w{3})\.{{bare_domain_ending}}{{country_ending}}?(?:/{{web_path}})?(?![\w@-])'
    examples: ['portal.okonkwo[[.org/login]]']
    counter_examples: ['seen.Come back']

  - id: common.contact.domain_name
    description: The name before the ending.
    action: grow
    labels: [URL]
    left: '(?:{{host_name}})?{{host_part}}(?=\.)'
    times: 1
    examples: ['[[portal.example.org/login]]']
    counter_examples: ['portal']

  - id: common.contact.ip_address
    description: An IP address, unless it reads like the number of a section.
    label: IPADDR
    priority: 91
    glued: true
    match:
      any:
        - '(?<!\d\.?)(?:{{ip_byte}}\.){3}{{ip_byte}}(?!\.?\d)'
        - '(?<!\w){{first_ip_hex_group}}:{{ip_hex_group}}(?::{{ip_hex_group}}){1,5}:[\da-fA-F]{1,4}'
    veto: {is: '{{section_number_or_time}}'}
    examples: ['[[192.0.2.14]]', '[[2001:db8::7]]']
    counter_examples: ['1.2.3.4', '300.1.2.3']
