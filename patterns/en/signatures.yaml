# Members of staff whom only the layout marks: signatures, teams and salutations.

kinds:
  surname_in_team:
    {in: listed_name, also_in: frequent_surnames, min_length: 3}

macros:
  near_the_end: '(?![\s\S]{220})'    # within 220 characters
  no_closing: '(?i:thank[ ]you|best)[^\n]*|(?i:best)\s[\s\S]*|/s/\.[\s\S]*'    # within a line, or the sound /s/
  signature_goes_on: '(?:$|[ ]{2}|[ ]?[,(/|-]|[ ]\d+|[ ]{{role_adjectives}})'
  dotted_initials: '(?:\p{Lu}\.[ ]?){1,3}'
  time_stamp: '\d[\d/.-]{3,9}[ \t]\d\d?:?\d\d'    # 3/4/21 10:15

rules:
  - id: en.staff.initial_and_surname
    description: An initial and a surname with no cue, which is most often how staff sign.
    label: DOCTOR
    guess: true
    priority: 47
    match:
      any:
        - '{{dotted_initials}}{{surname_prefix}}{{a_capital}}(?:{{listed_name}}|{{capitalised_unexplained_name}})'
        - '\p{Ll}\.[ ]?(?={{frequent_surnames}}){{listed_name}}'
        - '(?<=^|/[ ]?)\p{Ll}\.[ ]?(?:{{foreign_word}}|{{name_and_nothing_else}})(?=[ ]\w{2,4}\y|$)'
        - '^{{dotted_initials}}(?={{surnames}})(?!{{medical_vocabulary}}|{{frequent_words}}){{capitalised_surname}}$'
    veto: {preceded_by: '{{before_no_initial}}|{{first_name}}[ ]', followed_by: '{{thing_follows}}'}
    remember: true
    examples: ['checked with [[R. Okonkwo]]']
    counter_examples: ['low vitamin D. Okonkwo', 'E. Coli']

  - id: en.staff.team
    description: Surnames joined by a slash, which is how a team is written.
    label: DOCTOR
    guess: true
    priority: 48
    match: '(?P<phi>{{surname_in_team}})/(?P<phi>{{surname_in_team}})'
    require: {contains: '{{name_and_nothing_else}}'}
    veto: {is: '{{eponyms}}/{{eponyms}}|{{listed_towns}}/{{listed_towns}}'}
    remember: true
    examples: ['ward round [[nguyen]]/[[stone]]']
    counter_examples: ['black/white']

  - id: en.staff.signature
    description: The name under a closing such as "Yours sincerely".
    label: DOCTOR
    guess: true
    priority: 66
    match: '{{closings}}[,.]?\s{1,60}{{surgeon_title}}(?P<phi>{{staff_name}}|^{{rare_word_as_given_name}}$)'
    veto: {is: '{{no_closing}}'}
    remember: true
    examples: ["Yours sincerely,\n\n[[Grace]]"]
    counter_examples: ["Regards,\n\nThe team"]

  - id: en.staff.last_line
    description: A name that opens one of the last lines of a document.
    label: DOCTOR
    guess: true
    priority: 54
    match: '^{{near_the_end}}(?P<phi>{{full_name}}|{{initials}}{{listed_name}}|{{given_name}}$)'
    require: {followed_by: '{{signature_goes_on}}'}
    veto: {preceded_by: '{{near_the_top}}'}
    remember: true
    examples:
      - "The wound is clean and dry, and the sutures are out. She may shower from tomorrow, and will come back in six
         weeks for a last check.\n[[Jessica Okonkwo]]"
    counter_examples: ['Jessica Okonkwo']

  - id: en.staff.addressed
    description: The colleague to whom a letter is written, or who writes a message or a timed entry.
    label: DOCTOR
    guess: true
    priority: 52
    match:
      any:
        - '^[> ]{0,4}{{greetings}} (?P<phi>{{name_prefix}}(?:{{likely_name}}|{{given_name}}))'
        - '^(?:To|TO):[ \t]{1,12}(?P<phi>{{name_after_weak_cue}})'
        - '^(?:From|FROM):[ \t]{1,12}(?P<phi>{{full_name}})(?=[ ]<|,[ ]\p{L})'
        - '^{{time_stamp}}[ \t]{1,4}(?P<phi>{{full_name}})'
    remember: true
    examples: ['Dear [[Will]],']
    counter_examples: ['Dear Colleague,']
