# Logins, and initials that stand for a name.

rules:
  - id: es.name.login
    description: A login after a caption such as "Usuario:", or a handle with its @.
    label: USERNAME
    priority: 74
    match:
      any:
        - '(?:{{login_captions}}|{{signing_words}})[ ]?:?[ ](?!{{staff_titles}})(?P<phi>{{login}})'
        - '(?:{{login_captions}}|{{signing_words}})[ ]?:[ ]?(?P<phi>{{login_word}})'
        - '{{login_captions}}\.?[ ]?:[ ]?(?P<phi>{{login}}|{{login_word}})'
        - '(?i:usuario|login|user)[ ](?P<phi>{{login_word}}|{{login_in_capitals}})(?![ ]{{later_name}})'
        - '(?<![\w.])(?P<phi>@\p{L}[\w.]{2,28}\w)'
    examples: ['Usuario: [[jperez21]]', 'Firmado: [[mgarcia]]']
    counter_examples: ['Usuario: autónomo']

  - id: es.name.login_at_end_of_entry
    description: Small letters that are no word, alone after the last full stop of an entry.
    label: USERNAME
    priority: 45
    match: '(?<=\w\.[ ]{1,3})(?=\p{Ll}{5,12}\d{0,4}\n\n){{login_word}}\d{0,4}$'
    examples: ["Descansa bien. [[nolmedor]]\n\nTarde"]
    counter_examples: ["Descansa bien. afebril\n\nTarde"]

  - id: es.name.initials
    description: Initials with full stops, beside a typist's mark, or as the last word of a note.
    priority: 45
    match:
      any:
        - '(?<![\w.])(?P<NAME>(?:\p{Lu}\.){2,3}\p{Lu}\b\.?)'
        - '(?<=^|[ ]{2})(?P<DOCTOR>{{initials_of_a_name}})/(?P<USERNAME>\p{Ll}{2,3})$'
        - '(?<={{staff_titles}}\.?(?:[ ]{{word}}){1,4}[ ]?/[ ]?)(?P<USERNAME>\p{Ll}{2,4})$'
        - '(?<=^|,[ ])(?=\p{Lu}{2,4}\s*\Z)(?P<DOCTOR>{{initials_of_a_name}})'
        - '(?<=^\d\d?/\d\d?/\d{2,4}[ ]\()(?=\p{Lu}{2,4}\))(?P<DOCTOR>{{initials_of_a_name}})'
    veto: {is: '{{dotted_abbreviations}}\.?'}
    examples: ['otro paciente ([[NAME|J.L.R.]])', '[[DOCTOR|JLR]]/[[USERNAME|mp]]']
    counter_examples: ['T.A.C. craneal']

  - id: es.name.initials_again
    description: The initials of a name that the document also gives in full.
    action: repeat
    form: initials
    labels: [DOCTOR, PATIENT]
    take: name_to_remember
    find: initials_of_a_name
    min_length: 3
    examples: ['Dra. Nerea Ruiz Zubiri. Revisado: [[NRZ]] hoy']
    counter_examples: ['Revisado: NRZ']
