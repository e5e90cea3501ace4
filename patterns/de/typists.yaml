# Typists' marks, the initials that close a nursing entry, and login names.

lists:
  mark_captions:
    [Unser Zeichen, Uns. Zeichen, Unsere Zeichen, Ihr Zeichen, Mein Zeichen, Diktatzeichen, Diktat-Zeichen, Handzeichen,
     Hz, Hdz, Kürzel, Namenskürzel, Namenszeichen, Paraphe, Visum, Schreibkraft, Schreibbüro]
  units_and_sides:
    [li, re, mg, ml, dl, µl, nl, fl, pg, ng, µg, kg, mm, cm, mol, mmol, µmol, min, sec, neg, pos, Std, ja, nein, bds,
     oB, iv, po, sc, tgl, ggf, WV, Ko, ex]
  bare_mark_captions: [Zeichen, Az, Zch, Ref, Referenz]
  login_captions:
    [Benutzer, Benutzerin, Benutzername, Benutzerkennung, Nutzer, Nutzername, Anwender, User, Username, User-ID, Login]
  typing_actions:
    [Diktat, dikt, diktiert, geschr, geschrieben, erstellt, erfasst, gedruckt, bearbeitet, dokumentiert, validiert,
     freigegeben, angefordert, vidiert, visiert, signiert, Protokoll, Dokumentation, Bearbeiter, Bearbeiterin, Erfasser,
     gez, Sign]
  common_short_words:
    from: [function_words, frequent_words, lower_case_words, clinical_nouns, calendar_words]

kinds:
  small_unknown_word:
    {case: [lower, lower_line], min_length: 3, max_length: 12, not_in: [known_words, german_names, name_cue_words]}
  login_in_capitals:
    {case: [upper], min_length: 6, not_in: [known_words, names]}
  short_mark:
    - {min_length: 3, max_length: 4, not_in: [function_words, name_cue_words, frequent_words, clinical_nouns]}
    - {min_length: 2, max_length: 2, not_in: [function_words, staff_titles, courtesy_titles, weak_courtesy_titles]}
  unexplained_mark:
    - like: '(?!\p{Lu}{4}).{2,4}'
      not_in: [common_short_words, medical_vocabulary, name_cue_words, german_given_names]
    - {like: '\p{Lu}\p{Ll}\p{Lu}\p{Ll}?', not_in: medical_vocabulary}

macros:
  one_mark: '(?:Dr\.[ ]?)?\p{L}{1,5}\d{0,2}\y'
  mark_pair: '{{one_mark}}\.?(?:[ ]?/[ ]?|-){{one_mark}}(?:/{{one_mark}})?'
  login_name:
    any:
      - '\p{L}{1,20}\d{1,6}\p{L}{2,10}\y|\p{L}{3,20}\d{1,6}\p{L}\y'
      - '\p{L}{2,12}_\p{L}{1,20}\d{0,4}\y'
      - '\p{L}{2,20}[._]?\d{1,6}\y'
      - '\p{Ll}{1,20}[._]\p{Ll}{3,20}\d{0,4}\y'
      - '\p{Ll}{4,20}[._]\p{Ll}{1,2}\y'
  small_login_name: '(?=\p{Ll}){{login_name}}'
  any_login: '(?:{{small_login_name}}|{{login_in_capitals}}|\p{Lu}{4,12}\d{1,2})'
  last_in_entry: '(?=\)|[ ]?$(?!\n[ \t]*\p{L}))'
  gap_before_mark: '(?:{{column_gap}}|[ ]-[ ]|[ ]{1,30}\|[ ]{0,9})'
  dated_row: '^\|?[ ]?\d\d?[.:]\d\d?[^\n]{15,300}'
  time_before_mark: '(?:um[ ])?\d\d?:\d\d(?::\d\d)?(?:[ ]Uhr)?,?[ ](?:von[ ]|durch[ ])?'
  short_date_before_mark: '\d\d?\.[ ]?\d\d?\.(?:[ ]?\d{2,4})?'

rules:
  - id: de.typist.after_caption
    description: A mark after a caption such as "Unser Zeichen" or "Hz".
    label: USERNAME
    priority: 79
    match:
      - any: ['{{mark_captions}}', '^{{bare_mark_captions}}(?=\.?:[ \t]{0,30}(?:Dr\.[ ]?)?\p{L}{1,4}/)']
      - '\.?:?'
      - any: ['{{mark_pair}}(?![-/]?\d)', '{{short_mark}}\d{0,2}(?![-/]?\d)', '\p{L}{2,3}(?=\)|[ ]?$)']
        as: phi
    one_line: true
    veto: {preceded_by: '\d+[ ]?(?=Hz)(?<!\d[:.]\d\d[ ])'}
    remember: true
    examples: ['Unser Zeichen: [[ok/li]]', 'Hz [[OkL]]']
    counter_examples: ['bei 4000 Hz re', 'Unser Zeichen: 12/345']

  - id: de.typist.login
    description: A login name after its caption.
    label: USERNAME
    priority: 79
    match:
      any:
        - '{{login_captions}}[ ]?:[ \t]{0,30}(?P<phi>{{login_name}}|(?!{{known_words}}|{{first_name}}[ ])\p{L}{2,20}\y)'
        - '(?:{{login_captions}}|{{typing_actions}})\.?(?::[ ]?|[ ])(?P<phi>{{any_login}})'
        - '{{typing_actions}}\.?[ ](?:von|durch):?[ ](?P<phi>{{any_login}})'
        - '{{typing_actions}}[ ]von[ ](?P<phi>{{small_unknown_word}})'
    remember: true
    examples: ['Benutzer: [[okonkwo2]]']
    counter_examples: ['Benutzer: unbekannt']

  - id: de.typist.after_action
    description: A mark after "dikt." or "geschr.", with or without a date between.
    label: USERNAME
    priority: 74
    match:
      - '{{typing_actions}}\.?(?:[ ](?:von|durch|am))?:?[ ]'
      - {pattern: '{{short_date_before_mark}},?[ ](?:{{time_before_mark}})?/?', optional: true}
      - any:
          - '(?={{short_mark}}){{mark_pair}}'
          - '{{login_name}}'
          - '{{short_mark}}'
          - '{{small_unknown_word}}'
          - '(?<=:[ ])\p{L}{2,3}'
        as: phi
    one_line: true
    require: {followed_by: '[ ]?(?:$|[/|,;]|\d\d?\.\d+|am[ ]\d+|{{typing_actions}})|[ ]{2}'}
    remember: true
    examples: ['geschr. 01.02.21 [[ok]]']
    counter_examples: ['Untersuchung: MRT']

  - id: de.typist.pair
    description: Two marks with a slash, alone in a line or column or beside a letter's date.
    label: USERNAME
    priority: 58
    match: '{{short_mark}}(?:\.?[ ]?/[ ]?|(?<=/[ ]\p{Ll}{2,4})-){{short_mark}}(?:/{{short_mark}})?'
    require:
      - preceded_by: '(?:^|[ ]{3}|\t|[ ]/[ ]|\.(?:19|20)?\d\d,?[ ]{1,3}/?[ ]?)'
      - followed_by: '[ ]?$|[ ]{3}|\t|,?[ ](?:\d{6}|{{short_date_before_mark}})[ ]?$'
    veto:
      contains: '{{units_and_sides}}'
      is: '(?!\p{Ll}{2}\y|\p{L}+/\p{Ll}{2}\y){{medical_vocabulary}}\.?[ ]?/[ ]?{{medical_vocabulary}}'
      followed_by: '(?:\t|[ \t]{2,60})[<>=]{0,2}\d+(?!\d|\.\d\d?\.)(?<!\d{6})'
      preceded_by: '\d+[ \t]{1,30}(?<!\.\d{2,4}[ \t]{1,30})'
    examples: ['Ulm, 01.02.2021   [[Okw/lq]]']
    counter_examples: ['CRP   mg/dl', 'AST/ALT']

  - id: de.typist.after_date
    description: Two marks at the end of a letter's date line.
    label: USERNAME
    priority: 58
    match: '(?:19|20)\d\d,?[ \t]{1,60}(?:/[ ]?)?(?P<phi>\p{L}{2,4}[/-]{{short_mark}}|(?<=/[ ]?){{short_mark}})[ ]?$'
    require: {preceded_by: '\d\d?\.[ ]?(?:\d\d?\.[ ]?|{{calendar_words}}[ ])'}
    veto: {is: '\d+\s+\p{Lu}{2,4}[/-]\p{Lu}{3,4}|\d+\s+{{medical_vocabulary}}-{{medical_vocabulary}}'}
    examples: ['Ulm, 2. Mai 2021 / [[okw-lq]]']
    counter_examples: ['01.02.2021 PET-CT']

  - id: de.typist.head_of_entry
    description: A login name in brackets after the date, time or shift that heads an entry.
    label: USERNAME
    priority: 58
    match: '[(\[](?P<phi>{{small_login_name}}|{{small_unknown_word}}|\p{Lu}{2}(?=[)\]]:))[)\]]'
    require:
      - preceded_by: '\d\d?[.:]\d\d?\.?\d{0,4}(?:[ ]\p{L}{2,12})?[ ]{1,3}'
      - followed_by: ':|[ ]?$'
    remember: true
    examples: ['01.02. Spät ([[okonkwo4]])']
    counter_examples: ['01.02. Spät (ruhig)']

  - id: de.typist.end_of_document
    description: A mark or login name that ends the document, set off by a slash, brackets or a wide gap.
    label: USERNAME
    priority: 47
    match:
      - '(?:/|\(|(?<=[ ]{3}|\t|\n))'
      - any:
          - '(?:\p{Ll}{2,4}-)?\p{Ll}{2,4}/\p{Ll}{2,4}'
          - '(?=\p{Ll}{3}|\p{Ll}\d+\p{Ll}{2}){{login_name}}'
          - '{{small_unknown_word}}'
        as: phi
      - '\)?(?=\s{0,20}(?![\s\S]))'
    veto: {contains: '{{units_and_sides}}', preceded_by: '\w+(?=/)'}
    examples: ['Dr. Fuchs / [[okwl]]', 'nicht korrigiert ([[okonkwo1]])']
    counter_examples: ['Schmerzen (links)', 'Schmerzen   ja/nein']

  - id: de.typist.end_of_entry
    description: A mark that no dictionary explains, after the last sentence of an entry.
    label: USERNAME
    priority: 46
    match:
      - any: ['[.!|][ ]{1,30}[(/]?', '(?<=\p{L}[ ]{1,60})/']
      - any: ['{{unexplained_mark}}', '\p{Lu}{2}{{last_in_entry}}', '(?<=/)\p{Ll}{2}{{last_in_entry}}']
        as: phi
      - '\)?[ ]?\|?[ ]?$'
    one_line: true
    veto:
      preceded_by: '(?:\y(?:\p{L}{1,2}|\d{1,2})|{{abbreviations}}|{{title_chain}})(?=\.)'
      contains: '{{units_and_sides}}'
    remember: true
    examples: ['Hat gut geschlafen. [[okw]]']
    counter_examples: ['Hat gut geschlafen. EKG']

  - id: de.typist.last_column
    description: The mark in the last column of a dated row of notes.
    label: USERNAME
    priority: 46
    match: '(?P<phi>{{short_mark}})[ ]?\|?[ ]?$'
    require:
      preceded_by: '[.!?)][ ]{1,9}\|[ ]{0,9}|{{dated_row}}\y\p{Ll}{3,30}[.!]?{{gap_before_mark}}'
    veto: {contains: '{{units_and_sides}}'}
    remember: true
    examples: ['01.02. | Hat gut geschlafen. | [[OK]]']
    counter_examples: ['Kalium | 4,1 | mmol']

  - id: de.typist.end_of_dated_entry
    description: Small letters that close a dated entry or a table's row.
    label: USERNAME
    priority: 46
    match:
      any:
        - '(?:\.[ ]-?|(?<=[ ])-)(?=\p{Ll}{2,3}\y)(?P<phi>{{short_mark}})[ ]?$(?!\n[ \t]*\p{L}{3})'
        - '(?<=\t)(?=\p{Ll}{3})(?P<phi>{{small_unknown_word}}\d{0,3})$'
    require: {preceded_by: '\d\d?[.:]\d\d?[^\n]{10,400}'}
    veto: {contains: '{{units_and_sides}}'}
    remember: true
    examples: ['01.02. Rezept mitgegeben. -[[ok]]']
    counter_examples: ['01.02. Schmerz im Knie u. Fuß v. a. li']

  - id: de.typist.again
    description: A mark that was found, at the end of another line.
    action: repeat
    form: whole
    labels: [USERNAME]
    require: {followed_by: '\)?[ ]?\|?[ ]?$'}
    examples: ["Hz OkL\nschläft [[OkL]]"]
    counter_examples: ['schläft OkL']
