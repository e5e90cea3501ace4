# Typists' marks and login names in letters and reports.

lists:
  mark_captions:
    [Unser Zeichen, Uns. Zeichen, Unsere Zeichen, Ihr Zeichen, Mein Zeichen, Diktatzeichen, Diktat-Zeichen, Handzeichen,
     Hz, Hdz, Kürzel, Namenskürzel, Namenszeichen, Paraphe, Visum, Schreibkraft, Schreibbüro]
  units_and_sides:
    [li, re, mg, ml, dl, µl, nl, fl, pg, ng, µg, kg, mm, cm, mol, mmol, µmol, min, sec, neg, pos, Std, ja, nein, bds,
     oB, iv, po, sc, tgl, ggf, WV, Ko, ex]
  bare_mark_captions: [Zeichen, Az, Zch, Ref, Referenz]
  login_captions:
    [Benutzer, Benutzerin, Benutzername, Benutzerkennung, Nutzer, Nutzername, Anwender, User, Username, User-ID, Login,
     Kennung, Account]
  typing_actions:
    [Diktat, dikt, diktiert, geschr, geschrieben, erstellt, erfasst, gedruckt, bearbeitet, dokumentiert, validiert,
     freigegeben, angefordert, vidiert, visiert, signiert, Protokoll, Dokumentation, Bearbeiter, Bearbeiterin, Erfasser,
     gez, Sign, Makro, Zuschnitt, Zweitbefunder, Befunder, Eingabe]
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
  # "Mü/sch", "Dr.K-ab"
  mark_pair: '{{one_mark}}\.?(?:[ ]?/[ ]?|-){{one_mark}}(?:/{{one_mark}})?'
  # "haus\quirl", "k41pet", "pfl_quirl7", "mueller2", "h.mueller"
  login_name:
    any:
      - '\p{L}{2,15}\\\w{2,20}\y|\p{Ll}{2,20}\.\p{Ll}{1,2}\d{1,4}\y'
      - '\p{L}{1,20}\d{1,6}\p{L}{2,10}\y|\p{L}{3,20}\d{1,6}\p{L}\y'
      - '\p{L}{2,12}_\p{L}{1,20}\d{0,4}\y'
      - '\p{L}{2,20}[._]?\d{1,6}\y'
      - '\p{Ll}{1,20}[._]\p{Ll}{3,20}\d{0,4}\y'
      - '\p{Ll}{4,20}[._]\p{Ll}{1,2}\y'
  small_login_name: '(?=\p{Ll}){{login_name}}'
  any_login: '(?:{{small_login_name}}|{{login_in_capitals}}|\p{Lu}{4,12}\d{1,2})'
  time_before_mark: '(?:um[ ])?\d\d?:\d\d(?::\d\d)?(?:[ ]Uhr)?,?[ ](?:von[ ]|durch[ ])?'
  short_date_before_mark: '\d\d?\.[ ]?\d\d?\.(?:[ ]?\d{2,4})?'
  # ": Mü/"
  before_pair_of_marks: '(?=\.?:[ \t]{0,30}(?:Dr\.[ ]?)?\p{L}{1,4}/)'
  # "4000 Hz", but not "14:00 Hz"
  hertz: '\d+[ ]?(?=Hz)(?<!\d[:.]\d\d[ ])'
  # The end of the field, a date, or the next caption.
  after_typists_mark: '[ ]?(?:$|[/|,;]|\d\d?\.\d+|am[ ]\d+|{{typing_actions}})|[ ]{2}'
  # The edge of a line or column, a slash, or a date.
  before_pair: '(?:^|[ ]{3}|\t|[ ]/[ ]|\.(?:19|20)?\d\d,?[ ]{1,3}/?[ ]?)'
  # The edge of a line or column, or a date that ends the line.
  after_pair: '[ ]?$|[ ]{3}|\t|,?[ ](?:\d{6}|{{short_date_before_mark}})[ ]?$'
  # "AST/ALT"; two small letters are likelier a mark.
  pair_of_abbreviations: '(?!\p{Ll}{2}\y|\p{L}+/\p{Ll}{2}\y){{medical_vocabulary}}\.?[ ]?/[ ]?{{medical_vocabulary}}'
  # A measurement, and no date.
  value_in_next_column: '(?:\t|[ \t]{2,60})[<>=]{0,2}\d+(?!\d|\.\d\d?\.)(?<!\d{6})'
  # The same, before the pair, which is then a unit.
  value_in_last_column: '\d+[ \t]{1,30}(?<!\.\d{2,4}[ \t]{1,30})'
  # "2.5.", "2. Mai "
  day_and_month_before_year: '\d\d?\.[ ]?(?:\d\d?\.[ ]?|{{calendar_words}}\.?[ ])'
  # "2021 PET-CT"
  year_and_examination: '\d+\s+\p{Lu}{2,4}[/-]\p{Lu}{3,4}|\d+\s+{{medical_vocabulary}}-{{medical_vocabulary}}'

rules:
  - id: de.typist.after_caption
    description: A mark after a caption such as "Unser Zeichen" or "Hz".
    label: USERNAME
    priority: 79
    match:
      - any: ['{{mark_captions}}', '^{{bare_mark_captions}}{{before_pair_of_marks}}']
      - '\.?:?'
      - any: ['{{mark_pair}}(?![-/]?\d)', '{{short_mark}}\d{0,2}(?![-/]?\d)', '\p{L}{2,3}(?=\)|[ ]?$)']
        as: phi
    one_line: true
    veto: {preceded_by: '{{hertz}}'}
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
        - '{{typing_actions}}\.?[ ](?:{{short_date_before_mark}}[ ])?(?:von|durch):?[ ](?P<phi>{{any_login}})'
        - '(?:{{typing_actions}}[ ]von|{{login_captions}})[ ](?P<phi>{{small_unknown_word}})'
        - '(?:freigegeben|validiert|vidiert|signiert):?[ ](?P<phi>{{small_unknown_word}})'
        - '(?:als|unter|Namen)[ ](?P<phi>\p{Ll}{2,20}[._]\p{Ll}{3,20}\d{1,4})'
    remember: true
    examples: ['Benutzer: [[okonkwo2]]']
    counter_examples: ['Benutzer: unbekannt']

  - id: de.typist.account
    description: A social media handle, or a login with its Windows domain.
    label: USERNAME
    priority: 62
    match:
      any:
        - '(?<![\w.])(?P<phi>@\p{L}{2,30}\d{0,6}(?:[._]\w{1,30}){0,3})'
        - '{{typing_actions}}[ ]von[ ](?P<phi>\p{Lu}{2,15}\\\w{2,20})'
    examples: ['ihr Konto [[@ok.lindqvist]]', 'gedruckt von [[HAUS\okonkwo]]']
    counter_examples: ['2 Tabletten @ 5 mg']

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
    require: {followed_by: '{{after_typists_mark}}'}
    remember: true
    examples: ['geschr. 01.02.21 [[ok]]']
    counter_examples: ['Untersuchung: MRT']

  - id: de.typist.pair
    description: Two marks with a slash, alone in a line or column or beside a letter's date.
    label: USERNAME
    priority: 58
    match: '{{short_mark}}(?:\.?[ ]?/[ ]?|(?<=/[ ]\p{Ll}{2,4})-){{short_mark}}(?:/{{short_mark}})?'
    require:
      - preceded_by: '{{before_pair}}'
      - followed_by: '{{after_pair}}'
    veto:
      contains: '{{units_and_sides}}'
      is: '{{pair_of_abbreviations}}'
      followed_by: '{{value_in_next_column}}'
      preceded_by: '{{value_in_last_column}}'
    examples: ['Ulm, 01.02.2021   [[Okw/lq]]', '[[Okw/lq]]   Seite 2']
    counter_examples: ['CRP   mg/dl', 'AST/ALT']

  - id: de.typist.after_date
    description: Two marks at the end of a letter's date line.
    label: USERNAME
    priority: 58
    match: '(?:19|20)\d\d,?[ \t]{1,60}(?:/[ ]?)?(?P<phi>\p{L}{2,4}[/-]{{short_mark}}|(?<=/[ ]?){{short_mark}})[ ]?$'
    require: {preceded_by: '{{day_and_month_before_year}}'}
    veto: {is: '{{year_and_examination}}'}
    examples: ['Ulm, 2. Mai 2021 / [[okw-lq]]']
    counter_examples: ['01.02.2021 PET-CT']
