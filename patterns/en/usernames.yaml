# Logins and handles.

lists:
  login_captions:
    [username, user name, user id, userid, user, login, log in, logon, login id, login name, network id, handle,
     screen name, gamertag, operator, operator id, tech id, logged in as, HealthLink, HealthLink EDI, EDI, Argus,
     user code, operator code, mnemonic]
  social_media:
    [instagram, insta, twitter, tiktok, snapchat, facebook, discord, reddit, telegram, skype, youtube, twitch]
  # These with a number are no login.
  numbered_things:
    words: [pgr, page, covid, spo]
    from: [degrees, everyday_abbreviations, name_enders]

kinds:
  login_letters:
    {like: '\p{Ll}{4,}|\p{Lu}{5,}', not_in: [known_words, words_beside_names, frequent_names]}

macros:
  login_with_digits: '(?!{{numbered_things}}\d+)(?:\p{L}{2,20}[._]){0,2}{{letters_then_digits}}(?![/-]\d|\w)'
  letters_then_digits:
    any:
      - '\p{Ll}{2,20}\d{1,8}\p{Ll}{0,3}'
      - '(?:(?<={{degrees}}\.?[ ]{1,3}\(?)|(?!{{medical_vocabulary}}))\p{Lu}{2,12}\d{1,6}'
  login_with_dots: '(?:\p{Ll}{1,20}(?:[._]\p{Ll}{2,20}){1,2}|\p{Lu}{2,4}\.\p{Lu}{2,8})\d{0,4}(?![@\w])'
  login_with_domain: '\p{Lu}{2,12}\\\p{Ll}{3,20}\d{0,6}'    # HEALTH\gokafor
  login_with_symbols: '\p{Ll}(?=\w{0,30}[\d_])\w{4,30}(?![@\w])'
  few_digits: '(?<=\p{Ll})\d{1,3}(?![\w@]|[./:-]\w)'
  any_login: '(?:{{login_with_digits}}|{{login_with_dots}}|{{login_letters}}|{{login_with_symbols}})'
  login_at_line_end: '(?:{{login_with_dots}}|{{login_letters}}(?={{signed_line_end}}|[ ](?:on|at|from)[ ]\d))'
  signed_line_end: '(?:\.?[ ]*$|[ ]{2}|[ ]\d{1,2}[/.:-]\d+|[ ]\d{4}\y)'

  after_login_caption: '(?:is)?[ ]?[:=#(]?[ ]{0,9}"?'
  after_sure_login_caption: '(?<=(?i:name|id|login|logon|handle)[ ]?)[:=][ ]{0,9}'    # Username:, but not User:
  anything_as_login: '\w[\w.\\-]{1,30}\w'
  web_domain: '.*\.(?:com|org|net|edu|gov|au)'
  staff_number: '\d{5,9}'
  word_or_name_as_login: '(?<=\y{{known_words}}\d{1,2}|{{clear_names}})'    # covid19, okafor
  long_enough_for_login: '(?<=\p{Ll}{4}\d{1,8}|\p{Ll}{2}\d{4,8})'    # abcd1 or ab1234, but not spo2
  after_degree_or_time: '(?<=(?:{{degrees}}\.?|\d+:\d\d[ ]?[ap]?m?(?:[ ]\p{Lu}{1,3}T)?)[ ]{1,3})'
  initials_and_number: '(?<=\P{L}\p{L}{2,3}\d{1,3})'    # GO41
  time_or_date_end: '\d{1,2}[:/]\d{2,4}'    # 09:14, 03/2024
  social_handle: '@\p{L}[\w.]{2,30}\w'
  letters_and_digits: '\p{L}{2,12}\d{1,4}'
  login_ends: '(?=[)\]]|{{signed_line_end}}|[ ]on[ ])'

rules:
  - id: en.username.after_caption
    description: A login after a caption such as Username.
    label: USERNAME
    priority: 88
    match:
      - {any: ['{{login_captions}}', '{{social_media}}(?:[ ](?i:account|name))?']}
      - any:
          - '{{after_login_caption}}(?P<phi>{{any_login}})'
          - '{{after_sure_login_caption}}(?P<phi>{{anything_as_login}})(?![@:\w])'
    one_line: true
    remember: true
    examples: ['Username: [[sunflower]]', 'portal login [[tokonkwo4]]']
    counter_examples: ['login failed', 'IV drug user since 2001']

  - id: en.username.handle
    description: A handle on social media.
    label: USERNAME
    priority: 80
    match: '(?<![\w.]){{social_handle}}'
    veto: {is: '@(?:{{known_words}}|{{hospital_acronyms}})\d*|{{web_domain}}'}
    examples: ['posts as [[@tavi.paints]]']
    counter_examples: ['seen @home', 'dose @0800']

  - id: en.username.after_action
    description: A login in place of a name, after words such as "entered by" or after a role.
    label: USERNAME
    priority: 73
    match:
      any:
        - '(?:(?i:by)|{{staff_captions}}[ ]?:|{{staff_roles}}[ ]?:)[ :]{1,9}(?P<phi>{{login_with_digits}})'
        - '(?:{{staff_actions}}[ ](?i:by):?|{{staff_captions}}:)[ ]{1,9}(?P<phi>{{login_at_line_end}})'
        - '(?:\d+|{{degrees}})[ ](?i:by):?[ ](?P<phi>{{login_at_line_end}})'
        - '{{staff_actions}}[ ](?i:by):?[ ]{1,9}(?P<phi>{{staff_number}})(?![/.:-]?\d)'
        - '(?:{{staff_roles}}|{{typist_captions}})[ ](?P<phi>{{login_with_digits}})(?={{field_end}})'
    veto: {followed_by: '{{word_or_name_as_login}}'}
    remember: true
    examples: ['Filed by [[tokonkwo4]]', 'Entered by: [[okonkwot]]']
    counter_examples: ['confirmed by CD34', 'caused by covid19']

  - id: en.username.in_brackets
    description: A login in brackets. Without digits, it must follow a degree or a time.
    label: USERNAME
    priority: 73
    match:
      any:
        - '[(\[](?P<phi>{{login_with_digits}}{{long_enough_for_login}})[)\]]'
        - '(?:{{after_degree_or_time}}|(?<=by[ ]))\[(?P<phi>{{letters_and_digits}})\]'
        - '(?<=\d:\d\d[ ])\((?P<phi>{{login_with_symbols}})\)'
        - '{{after_degree_or_time}}[(\[](?P<phi>{{login_letters}})[)\]]'
    remember: true
    examples: ['Grace Okonkwo ([[gokonk2]])', 'Grace Okonkwo RN ([[okonkwog]])']
    counter_examples: ['(spo2)']

  - id: en.username.after_signature
    description: A login that closes a line or a field, after a name, a degree or a time stamp.
    label: USERNAME
    priority: 73
    match:
      any:
        - '{{degrees}}\.?\s{1,9}[(\[]?(?P<phi>{{login_with_digits}}){{login_ends}}'
        - '{{listed_name}}(?:[ ]{2,9}|[ ]\()(?P<phi>{{login_with_digits}}){{initials_and_number}}(?=\)|$)'
        - '{{time_or_date_end}}[ \t]{1,9}(?P<phi>{{login_with_digits}})(?={{field_end}})'
        - '\d{2,4}\t(?P<phi>{{login_letters}})(?<=\p{Ll})(?=\t|$)'
    remember: true
    examples: ['Grace Okonkwo, M.D. [[GO41]]', 'collected 09:14 [[tlind3]]']
    counter_examples: ['Grace Okonkwo MD PGY2']

  - id: en.username.bare
    description: Small letters that are no word joined to a few digits, or a login with its Windows domain.
    label: USERNAME
    priority: 34
    match: {any: ['{{login_letters}}{{few_digits}}', '{{login_with_domain}}']}
    veto: {preceded_by: '[./\\@_]|\w-'}
    examples: ['last saved [[tokonkwo4]]']
    counter_examples: ['lasix40']

  - id: en.username.again
    description: A login, wherever else it stands.
    action: repeat
    form: whole
    labels: [USERNAME]
    min_length: 5
    examples: ['Filed by tokonkwo4. Ask [[tokonkwo4]].']
    counter_examples: ['Ask tokonkwo4.']
