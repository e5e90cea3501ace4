# Logins, handles, and the initials with which staff and typists sign.

lists:
  login_captions:
    [username, user name, user id, userid, user, login, log in, logon, login id, login name, network id, handle,
     screen name, gamertag, operator, operator id, tech id, logged in as]
  social_media: [instagram, insta, twitter, tiktok, snapchat, facebook, discord, reddit, telegram, skype, youtube, twitch]
  # What follows a slash or a colon in a result, and is no typist's mark.
  short_results: [l, ml, dl, ul, mg, kg, g, min, hr, hrs, day, wk, sec, hpf, neg, pos, nil, "no", "yes", wnl, nad, low, ok]
  typist_captions: [typist, typed, typed by, transcribed, transcribed by, transcriptionist, trans, data entry, secretary]
  initials_captions:
    [initials, init, inits, initialed, initialled, dictated, dict, tech, checked, check, chk, chkd, screened, screener,
     grossed, cut up, macro, micro, collector, auth, authorised, authorized, validated, verified, signed, cosigned]

kinds:
  login_letters:
    {like: '\p{Ll}{4,}|\p{Lu}{5,}', not_in: [known_words, words_beside_names, frequent_names]}
  typist_letters:
    {like: '\p{Ll}{2,3}'}
  unexplained_initials:
    {like: '\p{Lu}{2,3}', not_in: [medical_vocabulary, words_beside_names, frequent_words]}
  possible_initials:
    {like: '\p{Lu}{2,3}|\p{Ll}{2,3}|\p{Lu}Mc\p{Lu}?', not_in: [everyday_abbreviations, words_beside_names, frequent_words]}
  unexplained_small_initials:
    {like: '\p{Ll}{2,3}', not_in: [medical_vocabulary, words_beside_names, frequent_words]}

macros:
  no_login: '(?!(?:{{degrees}}|{{everyday_abbreviations}}|{{name_enders}}|(?i:pgr|page|covid|spo))\d+)'
  login_with_digits: '{{no_login}}(?:\p{L}{2,20}[._]){0,2}(?:\p{Ll}{2,20}\d{1,8}\p{Ll}{0,3}|(?:(?<={{degrees}}\.?[ ]{1,3}\(?)|(?!{{medical_vocabulary}}))\p{Lu}{2,12}\d{1,6})(?![/-]\d|\w)'
  login_with_dots: '(?:\p{Ll}{1,20}(?:[._]\p{Ll}{2,20}){1,2}|\p{Lu}{2,4}\.\p{Lu}{2,8})\d{0,4}(?![@\w])'
  login_with_symbols: '\p{Ll}(?=\w{0,30}[\d_])\w{4,30}(?![@\w])'
  sure_initials: '(?!{{degrees}})(?:{{unexplained_initials}}(?!\.\p{L})|(?:\p{Lu}\.){2,3}(?![ ]?\p{Lu}\p{L}))'
  after_initials: '(?={{signed_line_end}}|[ ]?[,.;)/]|[ ](?:{{initials_captions}}|{{typist_captions}}))'
  signed_line_end: '(?:\.?[ ]*$|[ ]{2}|[ ]\d{1,2}[/.:-]\d+|[ ]\d{4}\y)'

rules:
  - id: en.username.after_caption
    description: A login after a caption such as Username.
    label: USERNAME
    priority: 88
    match:
      - {any: ['{{login_captions}}', '{{social_media}}(?:[ ](?i:account|name))?']}
      - any:
          - '(?:is)?[ ]?[:=#(]?[ ]{0,9}"?(?P<phi>{{login_with_digits}}|{{login_with_dots}}|{{login_letters}}|{{login_with_symbols}})'
          - '(?<=(?i:name|id|login|logon|handle)[ ]?)[:=][ ]{0,9}(?P<phi>\w[\w.\\-]{1,30}\w)(?![@:\w])'
    one_line: true
    remember: true
    examples: ['Username: [[sunflower]]', 'portal login [[tokonkwo4]]']
    counter_examples: ['login failed', 'IV drug user since 2001']

  - id: en.username.handle
    description: A handle on social media.
    label: USERNAME
    priority: 80
    match: '(?<![\w.])@\p{L}[\w.]{2,30}\w'
    veto: {is: '@(?:{{known_words}}|{{hospital_acronyms}})\d*|.*\.(?:com|org|net|edu|gov|au)'}
    examples: ['posts as [[@tavi.paints]]']
    counter_examples: ['seen @home', 'dose @0800']

  - id: en.username.after_action
    description: A login in place of a name, after words such as "entered by" or after a role.
    label: USERNAME
    priority: 73
    match:
      any:
        - '(?:(?i:by)|{{staff_captions}}[ ]?:|{{staff_roles}}[ ]?:)[ :]{1,9}(?P<phi>{{login_with_digits}})'
        - '(?:{{staff_actions}}[ ](?i:by):?|{{staff_captions}}:)[ ]{1,9}(?P<phi>{{login_with_dots}}|{{login_letters}}(?={{signed_line_end}}|[ ](?:on|at)[ ]\d))'
        - '{{staff_actions}}[ ](?i:by):?[ ]{1,9}(?P<phi>\d{5,9})(?![/.:-]?\d)'
        - '(?:{{staff_roles}}|{{typist_captions}})[ ](?P<phi>{{login_with_digits}})(?={{field_end}})'
        - '(?i:by)(?<=\d[ ](?i:by)):?[ ](?P<phi>{{login_with_dots}}|{{login_letters}}(?={{signed_line_end}}))'
    veto: {followed_by: '(?<=\y{{known_words}}\d{1,2}|{{clear_names}})'}
    remember: true
    examples: ['Filed by [[tokonkwo4]]', 'Entered by: [[okonkwot]]']
    counter_examples: ['confirmed by CD34', 'caused by covid19']

  - id: en.username.beside_name_or_time
    description: A login in brackets, or after a degree or a time stamp.
    label: USERNAME
    priority: 73
    match:
      any:
        - '[(\[](?P<phi>{{login_with_digits}}(?<=\p{Ll}{4}\d{1,8}|\p{Ll}{2}\d{4,8})|{{login_letters}}(?<=(?:{{degrees}}\.?|\d+:\d\d[ ]?[ap]?m?)[ ]{1,3}.\p{L}{4,20}))[)\]]'
        - '\[(?P<phi>{{login_letters}})\](?<=\p{Lu}\.?[ ]{1,3}\S{6,22})'
        - '{{listed_name}}(?:[ ]{2,9}|[ ]\()(?P<phi>{{login_with_digits}})(?<=\P{L}\p{L}{2,3}\d{1,3})(?=\)|$)'
        - '{{degrees}}\.?\s{1,9}[(\[]?(?P<phi>{{login_with_digits}}(?<!\y[pxPX]\d+)|(?<=[(\[]){{login_letters}})(?=[)\]]|{{signed_line_end}})'
        - '\d{1,2}[:/]\d{2,4}[ ]{1,9}(?P<phi>{{login_with_digits}})(?={{field_end}})'
    remember: true
    examples: ['Grace Okonkwo RN ([[gokonk2]])', 'collected 09:14 [[tlind3]]']
    counter_examples: ['Grace Okonkwo MD PGY2', '(spo2)']

  - id: en.username.again
    description: A login, wherever else it stands.
    action: repeat
    form: whole
    labels: [USERNAME]
    min_length: 5
    examples: ['Filed by tokonkwo4. Ask [[tokonkwo4]].']
    counter_examples: ['Ask tokonkwo4.']

  - id: en.initials.dictation_footer
    description: The initials of the author and the typist, as in "GTO/mk".
    priority: 64
    match:
      any:
        - '(?P<DOCTOR>\p{Lu}{2,4})(?:[/:](?P<DOCTOR>\p{Lu}{2,4}))?(?:[/:]\n?|[ ]/[ ])(?P<USERNAME>{{typist_letters}}\d{0,2})'
        - '^(?P<DOCTOR>{{possible_initials}})[/:](?P<USERNAME>\p{Ll}{4,12})(?<!{{known_words}})'
        - '(?P<USERNAME>\p{Ll}{2,8}\d{1,4}|{{login_letters}})(?:/|[ ]/[ ])(?P<USERNAME>{{unexplained_small_initials}}|\p{Ll}{2,3}\d{2,4})$'
        - '(?P<DOCTOR>{{possible_initials}})[/:](?P<USERNAME>{{possible_initials}})(?<=(?:^|[ ]{2}).{5,7})'
    require:
      - preceded_by: '(?:^|[(\[]|[.,;/)][ ]|[ ]{2}|(?i:ref):?[ ]|:[ ](?=\p{Lu}{2,3}/\p{Ll})|\d\d+[ ])'
      - followed_by: '(?:[)\]]|[ ]?/|{{signed_line_end}}|[ ](?i:d|dd|dt|dictated|job)\y)'
    veto: {is: '{{everyday_abbreviations}}[/:]{{known_words}}', followed_by: '(?<={{short_results}})'}
    grow: false
    examples: ['[[DOCTOR|GTO]]/[[USERNAME|mk]]']
    counter_examples: ['12 IU/ml', 'HIV:neg']

  - id: en.initials.after_caption
    description: Initials after words such as "checked by", or before a degree.
    label: DOCTOR
    priority: 62
    match:
      any:
        - '(?:{{staff_actions}} (?i:by):?|{{staff_captions}}:|{{health_professions}}(?::|[ ]?\(|(?=[ ]\p{Lu}{3}\))))[ ]{0,9}(?P<phi>{{sure_initials}})'
        - '(?:{{initials_captions}}|{{staff_actions}}[ ](?i:by)|\d+[ ](?i:by)):?[ ]{1,9}(?P<phi>{{possible_initials}}){{after_initials}}'
        - '{{typist_captions}}:?[ ]{1,9}(?:[\d/.-]{6,10}[ ])?(?P<USERNAME>{{possible_initials}}){{after_initials}}'
        - '\((?P<phi>{{possible_initials}}),?[ ]\d{1,2}/\d{1,2}(?:/\d{2,4})?\)(?<=(?:^|\.[ ]|(?i:macroscop)\p{L}+[ ]).{7,18})'
        - '(?<=^|[.-][ ]{0,9})(?P<phi>(?!{{words_beside_names}}|{{frequent_words}}|{{name_suffixes}})\p{L}{2,3}),?[ /]{{degrees}}(?={{signed_line_end}})'
    veto: {followed_by: '[ ]{{likely_name}}|-?\d+|(?<={{hospital_acronyms}})'}
    grow: false
    examples: ['Checked by [[GTO]]', 'Dressing changed. [[TB]] RN']
    counter_examples: ['confirmed by MRI']

  - id: en.initials.end_of_entry
    description: Initials that are no abbreviation, alone at the end of an entry.
    label: DOCTOR
    priority: 38
    match:
      any:
        - '\.[ ]{1,4}(?:-{1,4}[ ]?)?(?P<phi>{{unexplained_initials}}|{{unexplained_small_initials}}|(?=..$){{possible_initials}})[ ]*$'
        - '\.[ ]{1,4}[(\[](?P<phi>{{unexplained_initials}}|{{unexplained_small_initials}})(?:[ ][\d/.]{3,10})?[)\]]\.?[ ]*$'
        - '\d{1,2}[/.]\d{2,4}[ ]{1,4}(?P<phi>{{unexplained_initials}})[ ]*$'
        - '\.[ ](?P<phi>{{unexplained_initials}})[ ]\d{1,2}/\d{1,2}(?:/\d{2,4})?[ ]*$'
        - '{{degrees}}\.?[ ]?/[ ]?(?P<USERNAME>{{typist_letters}})(?<!{{degrees}}|{{staff_roles}})[ ]*$'
        - '\.[ ]{1,4}(?:-{1,4}[ ]?|/)(?P<phi>\p{Lu}{2,3}|\p{Ll}{2,3})[ ]*$'
    grow: false
    examples: ['Refill sent. -[[gto]]', 'All embedded. ([[GTO]])']
    counter_examples: ['Chest clear. NAD']
