# The initials with which staff and typists sign. A typist's mark counts as a user name.

lists:
  typist_captions:
    [typist, typed, typed by, transcribed, transcribed by, transcriptionist, trans, MT, TR, data entry, secretary]
  initials_captions:
    [initials, init, inits, initialed, initialled, dictated, dict, tech, checked, check, chk, chkd, screened, screener,
     grossed, cut up, macro, micro, QA, collector, auth, authorised, authorized, validated, verified, signed, cosigned,
     rescreened, sci, scientist, coll, witnessed, witness, entered, scribe, scr, prepared, analysed, analyzed,
     collected, released]
  # What follows a slash or a colon in a result, and is no typist's mark.
  short_results:
    [l, ml, dl, ul, mg, kg, g, min, hr, hrs, day, wk, sec, hpf, neg, pos, nil, "no", "yes", wnl, nad, low, ok]
  thanks_in_a_note: [thanks, thx, tks, ta, cheers, ty]

kinds:
  typist_letters:
    {max_length: 3, like: '\p{Ll}{2,3}'}
  possible_initials:
    max_length: 4
    like: '\p{Lu}{2,3}|\p{Ll}{2,3}|\p{Lu}Mc\p{Lu}?'
    not_in: [everyday_abbreviations, words_beside_names, frequent_words]
  unexplained_initials:
    {in: possible_initials, not_in: medical_vocabulary}
  initials_before_degree:
    {min_length: 2, max_length: 3, not_in: [words_beside_names, frequent_words, name_suffixes]}

macros:
  author_marks: '(?P<DOCTOR>\p{Lu}{2,4}|\p{Lu}[vd]{1,2}\p{Lu})(?:[/:](?P<DOCTOR>\p{Lu}{2,4}))?'
  typist_login: '(?:\p{Ll}{2,8}\d{1,4}|{{login_letters}})'
  sure_initials:
    '(?!{{degrees}})(?=\p{Lu})(?:{{unexplained_initials}}(?!\.\p{L})|{{initials_with_stops}}(?![ ]?\p{Lu}\p{L}))'
  after_initials: '(?={{signed_line_end}}|[ ]?[,.;)/|]|[ ](?:{{initials_captions}}|{{typist_captions}}))'
  date_beside_initials: '\d{1,2}[/.]\d{1,2}(?:[/.]\d{2,4})?'

  # A footer opens a line, a bracket or a field, or follows a number or a degree.
  before_footer: '(?:^|[(\[]|[.,;/)][ ]|[ ]{2}|(?i:ref):?[ ]|:[ ](?=\p{Lu}{2,3}/\p{Ll})|\d\d+[ ]|{{degrees}}[ ])'
  after_footer: '(?:[)\]]|[ ]?/|{{signed_line_end}}|[ ]{1,3}(?i:d|dd|dt|dictated|job|doc|conf)\y)'
  footer_slash: '(?:[/:]\n?|[ ]/[ ])'
  gap_after_profession: '(?::|[ ]?\(|(?=[ ]\p{Lu}{3}\)))'
  sentence_start_or_macroscopy: '(?<=^|\.[ ]|(?i:macroscop)\p{L}+[ ])'
  # A row of a table, from its date to its last cell.
  dated_row:
    '{{date_beside_initials}}(?<=(?:^|[ ]{2}|\|[ ])[\d/.]{3,10})[^\n]{1,120}(?:[|\t][ ]?|[ ]{3})(?=\p{L}+[ |]*$)'
  last_full_stop: '\.[ ]{1,4}'
  two_or_three_letters: '\p{Lu}{2,3}|\p{Ll}{2,3}'
  typing_stamp: '(?:{{typist_captions}}|(?i:d?t):|DT):?(?:[ ]{1,3}\d[\d/.:-]{3,10}){0,2}(?<=\d|T:)'    # T: 3/4/21 10:15
  typist_mark: '(?:{{possible_initials}}\d{0,2}|{{typist_letters}}(?=/))'
  initials_with_stops: '(?:\p{Lu}\.){2,3}'
  signer: '(?:{{degrees}}\.?|{{staff_titles}}\.?[ ]{{initials}}?{{possible_name}})'
  mark_or_job_number: '(?:\p{Ll}{2,8}|\d{3,6}\p{Ll}{0,3})'
  # HIV:neg, IU/ml. Alone on the last line, even this is a footer.
  result_like_a_footer: '(?<![/:]){{everyday_abbreviations}}[/:]{{known_words}}|{{short_results}}'
  alone_on_the_last_line: '(?<=\n\w{2,4}.\w{2,3})(?![\s\S]{3})'

rules:
  - id: en.initials.dictation_footer
    description: The initials of the author and the typist, as in "GTO/mk".
    priority: 64
    match:
      any:
        - '{{author_marks}}{{footer_slash}}(?P<USERNAME>{{typist_letters}}\d{0,3})'
        - '^(?P<DOCTOR>{{possible_initials}})[/:](?P<USERNAME>\p{Ll}{4,12})(?<!{{known_words}})'
        - '(?<=^|[ ]{2}|\d[ ]|MD[ ])(?P<DOCTOR>{{possible_initials}})[/:](?P<USERNAME>{{possible_initials}})'
        - '(?<=\.[ ]\(?)(?P<DOCTOR>{{possible_initials}})/(?P<USERNAME>{{possible_initials}})(?=\)?$)'
        - '(?P<USERNAME>{{typist_login}})(?:/|[ ]/[ ])(?P<USERNAME>{{unexplained_initials}}|\p{Ll}{2,3}\d{2,4})$'
    require:
      - preceded_by: '{{before_footer}}'
      - followed_by: '{{after_footer}}'
    veto: {followed_by: '(?<={{result_like_a_footer}})(?!{{alone_on_the_last_line}})'}
    grow: false
    examples: ['[[DOCTOR|GTO]]/[[USERNAME|mk]]']
    counter_examples: ['12 IU/ml', 'HIV:neg']

  - id: en.initials.of_typist
    description: A typist's mark after a word such as Typed, the time of typing, or the author and a slash.
    label: USERNAME
    priority: 63
    match:
      any:
        - '{{typist_captions}}:? (?:{{date_beside_initials}}[ ])?(?P<phi>{{possible_initials}}){{after_initials}}'
        - '{{typist_captions}}:[ ]{1,9}(?P<phi>{{typist_letters}})(?={{field_end}})'
        - '{{signer}}[ ]?/[ ]?(?P<phi>{{typist_letters}})(?<!{{degrees}}|{{staff_roles}}){{signed_line_end}}'
        - '{{typing_stamp}}[ ]{1,4}/?(?P<phi>{{typist_mark}})(?={{after_footer}})'
    examples: ['Typed: [[mk]]']
    counter_examples: ['typed up']

  - id: en.initials.after_caption
    description: Initials after a role, or after words such as "checked by".
    label: DOCTOR
    priority: 62
    match:
      any:
        - '(?:{{staff_actions}} (?i:by):?|{{staff_captions}}:)[ ]{0,9}(?P<phi>{{sure_initials}})'
        - '{{health_professions}}{{gap_after_profession}}[ ]{0,9}(?P<phi>{{sure_initials}})'
        - '{{initials_captions}}:?[ ]{1,9}(?P<phi>{{possible_initials}}|{{initials_with_stops}}){{after_initials}}'
        - '(?:{{staff_actions}}|\d+)[ ](?i:by):?[ ]{1,9}(?P<phi>{{possible_initials}}){{after_initials}}'
    veto: {followed_by: '[ ]{{likely_name}}|-?\d+|(?<={{hospital_acronyms}})'}
    grow: false
    examples: ['Checked by [[GTO]]']
    counter_examples: ['confirmed by MRI']

  - id: en.initials.before_degree
    description: Initials and a degree that close an entry.
    label: DOCTOR
    priority: 62
    match:
      - '(?<=^|[.-][ ]{0,9})(?P<phi>{{initials_before_degree}})[,/]?'
      - {pattern: '{{degrees}}(?={{signed_line_end}}|[ ]/)', anchor: true}
    one_line: true
    grow: false
    examples: ['Dressing changed. [[TB]] RN']
    counter_examples: ['Seen by RN']

  - id: en.initials.with_date
    description: Initials that sign an entry together with its date, or close a dated row of a table.
    label: DOCTOR
    priority: 38
    match:
      any:
        - '{{sentence_start_or_macroscopy}}\((?P<phi>{{possible_initials}}),?[ ]{{date_beside_initials}}\)'
        - '{{dated_row}}(?P<phi>{{possible_initials}})(?<!{{short_results}})[ |]*$'
        - '{{dated_row}}(?P<USERNAME>{{login_letters}})(?<=\p{Ll})[ |]*$'
        - '(?:\.|{{staff_actions}})[ ](?P<phi>{{unexplained_initials}})[ ]{{date_beside_initials}}[ ]*$'
        - '{{date_beside_initials}}(?<=\d[/.]\d{2,4})[ ]{1,4}(?P<phi>{{sure_initials}})[ ]*$'
    grow: false
    examples: ['All embedded. ([[gto]] 3/4)']
    counter_examples: ['Pain is better. BP 9/10']

  - id: en.initials.end_of_entry
    description: Initials that are no abbreviation, or that follow a dash or thanks, alone at the end of an entry.
    label: DOCTOR
    priority: 38
    match:
      any:
        - '{{last_full_stop}}(?P<phi>{{unexplained_initials}}|(?=..$){{possible_initials}})[ ]*$'
        - '{{last_full_stop}}[(\[](?P<phi>{{possible_initials}})[)\]][ ]*$'
        - '{{last_full_stop}}(?:-{1,4}[ ]?|/)(?P<phi>{{two_or_three_letters}})[ ]*$'
        - '(?<=[ ])[-/](?P<phi>{{possible_initials}})(?<!{{short_results}})[ ]*$'
        - '(?<=[ ])/(?P<USERNAME>{{typist_letters}}\d{1,2})[ ]*$'
        - '^(?P<phi>{{possible_initials}})(?![\s\S]{3})'    # the last line
        - '{{thanks_in_a_note}}[,.!]?[ ]-?(?P<phi>{{possible_initials}})[ ]*$'
    grow: false
    examples: ['Refill sent. -[[gto]]', 'All embedded. ([[GTO]])']
    counter_examples: ['Chest clear. NAD']

  - id: en.initials.further_marks
    description: The further marks and the job number of a footer, as in "GTO/mk/rs".
    action: grow
    labels: [USERNAME]
    right: '(?<=\p{Ll})/{{mark_or_job_number}}(?={{signed_line_end}})'
    examples: ['Typed: [[mk/rs]]']
    counter_examples: ['GTO/mk']
