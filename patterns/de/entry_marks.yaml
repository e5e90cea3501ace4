# The initials and login names that head or close an entry in nursing notes and practice records.

macros:
  # A line that starts with a date or a time.
  dated_row: '^\|?[ ]?\d\d?[.:]\d\d?[^\n]{15,300}'
  # A bracket or the end of the line follows, and no text on the next.
  last_in_entry: '(?=\)|[ ]?$(?!\n[ \t]*\p{L}{3}))'
  gap_before_mark: '(?:{{column_gap}}|[ ]-[ ]|[ ]{1,30}\|[ ]{0,9})'
  # "27.05. Spät ", "18:45 "
  date_or_time_and_shift: '\d\d?[.:]\d\d?\.?\d{0,4}(?:[ ]\p{L}{2,12})?[ ]{1,3}'
  # The end of the document.
  nothing_more: '(?=\s{0,20}(?![\s\S]))'
  # Its full stop ends no sentence.
  abbreviation_before_dot: '(?:\y(?:\p{L}{1,2}|\d{1,2})|{{abbreviations}}|{{title_chain}})(?=\.)'
  # A date or a time, and some text.
  date_earlier_in_line: '\d\d?[.:]\d\d?[^\n]{10,400}'

rules:
  - id: de.typist.head_of_entry
    description: A login name in brackets or a column after the date, time or shift that heads an entry.
    label: USERNAME
    priority: 58
    match:
      any:
        - '[(\[](?P<phi>{{small_login_name}}|{{small_unknown_word}}|\p{Lu}{2}(?=[)\]]:))[)\]]'
        - '\|[ ](?P<phi>{{small_login_name}}|{{small_unknown_word}}|(?=\p{L}{2,4}[ ]){{unexplained_mark}})[ ]\|'
    require:
      - preceded_by: '{{date_or_time_and_shift}}'
      - followed_by: ':|[ ]?$|[ ]\p{Lu}\p{L}*'
    remember: true
    examples: ['01.02. Spät ([[okonkwo4]])']
    counter_examples: ['01.02. Spät (ruhig)']

  - id: de.typist.in_brackets
    description: A login name in square brackets at the end of a line, or in brackets after its owner's name.
    label: USERNAME
    priority: 58
    match:
      any:
        - '\[[ ]?(?P<phi>{{small_login_name}}|{{small_unknown_word}})[ ]?\][ ]?$'
        - '[(\[](?<={{listed_name}}[ ].)(?P<phi>(?=\p{Ll}{4}){{login_name}})[)\]]'
        - '\((?P<phi>\p{Ll}{2,12}_\p{Ll}{2,20}\d{0,4})\)'
    veto: {contains: '{{units_and_sides}}'}
    remember: true
    examples: ['Wunde reizlos. [ [[okonkwo2]] ]']
    counter_examples: ['Kalium [mmol]']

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
      - '\)?{{nothing_more}}'
    veto: {contains: '{{units_and_sides}}', preceded_by: '\w+(?=/)'}
    examples: ['Dr. Fuchs / [[okwl]]', 'nicht korrigiert ([[okonkwo1]])']
    counter_examples: ['Schmerzen (links)', 'Schmerzen   ja/nein']

  - id: de.typist.end_of_entry
    description: A mark that no dictionary explains, after an entry's last sentence. Capitals are initials.
    grow: false
    priority: 46
    match:
      - any: ['[.!|][ ]{1,30}[(/]?', '(?<=\p{L}[ ]{1,60})/']
      - any:
          - '(?P<DOCTOR>\p{Lu}{2})(?:{{last_in_entry}}|(?<={{unexplained_mark}}))'
          - '(?<=\()(?P<DOCTOR>\p{Ll}{2})(?=\))(?<!{{function_words}})'
          - '(?P<DOCTOR>\p{Lu}{2})/(?P<USERNAME>\p{Ll}{2,3})'
          - '(?P<USERNAME>{{unexplained_mark}}|(?<=/)\p{Ll}{2}{{last_in_entry}})'
      - '\)?[ ]?\|?[ ]?$'
    one_line: true
    veto:
      preceded_by: '{{abbreviation_before_dot}}'
      contains: '{{units_and_sides}}'
    remember: true
    examples: ['Hat gut geschlafen. [[USERNAME|okw]]', 'Hat gut geschlafen. [[DOCTOR|QW]]']
    counter_examples: ['Hat gut geschlafen. EKG']

  - id: de.typist.last_column
    description: The mark in the last column of a dated row of notes.
    label: USERNAME
    priority: 46
    match: '(?<=[ \t|])(?=\p{L}{2,4}[ |]{0,3}$)(?P<phi>{{short_mark}})[ ]?\|?[ ]?$'
    require:
      preceded_by: '[.!?)][ ]{1,9}\|[ ]{0,9}|{{dated_row}}\y\p{Ll}{3,30}[.!]?{{gap_before_mark}}'
    veto: {contains: '{{units_and_sides}}'}
    remember: true
    examples: ['01.02. | Hat gut geschlafen. | [[OK]]']
    counter_examples: ['Kalium | 4,1 | mmol']

  - id: de.typist.end_of_dated_entry
    description: Small letters that close a dated entry or a table's row.
    grow: false
    priority: 46
    match:
      any:
        - '(?:\.[ ]-?|(?<=[ ])-)(?=\p{Ll}{2,3}\y)(?P<DOCTOR>{{short_mark}})[ ]?$(?!\n[ \t]*\p{L}{3})'
        - '(?<=\t)(?=\p{Ll}{3})(?P<USERNAME>{{small_unknown_word}}\d{0,3})$'
    require: {preceded_by: '{{date_earlier_in_line}}'}
    veto: {contains: '{{units_and_sides}}'}
    remember: true
    examples: ['01.02. Rezept mitgegeben. -[[DOCTOR|ok]]']
    counter_examples: ['01.02. Schmerz im Knie u. Fuß v. a. li']

  - id: de.typist.again
    description: A mark that was found, at the end of another line.
    action: repeat
    form: whole
    labels: [USERNAME, DOCTOR]
    require: {followed_by: '\)?[ ]?\|?[ ]?$'}
    examples: ["Hz OkL\nschläft [[OkL]]"]
    counter_examples: ['schläft OkL']
