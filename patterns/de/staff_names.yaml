# Doctors, nurses and other staff.

macros:
  role_qualifier: '(?i:ltd\.?|leitende[r]?|stellv\.?|stv\.?|ärztliche[r]?|ärztl\.|dipl\.-?|exam\.|geschäftsf\p{L}{0,9}\.?)'
  role_field: '(?:{{role_qualifier}}[ ]?){0,2}(?:{{any_staff_roles}}|{{staff_teams}})'
  staff_lead:
    any:
      - '{{staff_captions}}\.?[ ]?:[ \t]{0,40}'
      - '{{staff_actions}}\.?(?:(?<!ung|ite|abe) (?:von|v\.):?| durch:?|[ ]?:)[ \t]{0,40}'
      - '{{staff_captions}}(?<=\p{L}{6})[ ](?={{sure_name}})'
      - '(?:{{staff_lead_ins}}|{{signing_words}})\.?:?'
  medical_title_end: '(?<!(?:Mag|Ing|DI)\.?a?)'
  signed_name: '{{first_name}}[ ]{{possible_name}}|{{initials_before_name}}{{name_particles}}?{{possible_name}}|{{weak_name}}|{{name_particles}}{{rare_word}}|(?![uovs]\.){{small_initial_name}}'

rules:
  - id: de.staff.after_title
    description: A name after a doctor's or professor's title.
    label: DOCTOR
    priority: 74
    match: '(?!{{doubtful_title}}\.? (?!{{one_title}}|{{name_prefix}}{{listed_name}})){{title_chain}} ?(?P<phi>{{name_after_title}})'
    veto:
      - preceded_by: '{{title_chain}}-? ?'
      - preceded_by: '{{courtesy_title}} ?(?!{{title_chain}}{{medical_title_end}} ?(?:{{first_name}}|{{dotted_initial}})[ ]{{one_name}})'
    remember: true
    examples: ['Prof. Dr. med. [[Fuchs]]', 'dr [[okonkwo]] informiert']
    counter_examples: ['DM Typ 2', 'A. prof. femoris']

  - id: de.staff.after_courtesy_and_title
    description: A name after "Frau Dr.", which is a doctor's unless the document shows it to be the patient's.
    label: DOCTOR
    guess: true
    priority: 72
    match: '{{courtesy_title}} ?{{title_chain}}{{medical_title_end}} ?(?P<phi>{{name_after_title}})'
    remember: true
    examples: ['Frau Dr. [[Fuchs]]']
    counter_examples: ['Sehr geehrter Herr Professor, wir berichten']

  - id: de.staff.after_role
    description: A name after a word such as "Oberärztin" or "Kollege".
    label: DOCTOR
    priority: 73
    match:
      - '(?:{{staff_roles}}|{{colleagues}}|{{staff_teams}}(?=: {{name_prefix}}{{german_names}}|[:,]? \(?{{courtesy_title}}))(?:(?<=\y\p{L}{2,6})\.(?<!(?i:arzt|ärztin|physio)\.)|[/*:]-?in|\(in\))?'
      - '(?:[ ]?:[ \t]{0,40}|,?[ ]\(?|{{column_gap}}|(?<=\.))'
      - any:
          - '{{courtesy_title}} ?(?P<phi>{{name_after_title}})'
          - '(?P<phi>(?!{{function_words}}|{{place_only}})(?:{{signed_name}}))'
          - '(?<!{{determiners}} {{staff_roles}} )(?P<phi>{{rare_noun_name}}){{end_of_name}}'
          - '(?:(?<=:\s{0,40})(?={{surnames}})|(?<=(?:Herrn?|Frau) {{colleagues}} ))(?P<phi>{{one_name}}){{name_stop}}'
    remember: true
    examples: ['Oberärztin [[Okonkwo]]', 'Sehr geehrter Herr Kollege [[Herz]],']
    counter_examples: ['Hausarzt Kontrolle', 'FA für Chirurgie']

  - id: de.staff.after_short_role
    description: A name after an abbreviation such as "OA" or "Sr.", many of which have a clinical meaning too.
    label: DOCTOR
    priority: 73
    match:
      - '{{staff_role_abbreviations}}(?:\.?:[ \t]{0,40}|\.?[ ]|\.|[ ]?\n(?={{sure_name}}[ ,.]))'
      - any:
          - '{{name_with_address}}'
          - '(?={{name_prefix}}(?:{{listed_name}}|{{opening_surname}})|{{name_particles}})(?P<phi>{{signed_name}})'
          - '(?<!(?:SR|AA|CA|Ca|FA|Fa\.|HA|ASS|[Pp]rim\.|O[Pp]\.?):?\s{1,9})(?P<phi>{{signed_name}})'
          - '(?<={{doctor_abbreviations}}[ ])(?!{{technical_words}}|{{unlikely_names}})(?P<phi>{{possible_name}})(?=[),.]|$|(?<={{german_surnames}})[ ])'
    veto: {preceded_by: '\w+-(?=C[Aa])|(?=F[Aa]\.|[Cc]a\y|La |la |[Dd]a |(?i:op)(?!\.?:))'}
    remember: true
    examples: ['OA [[Okonkwo]]', 'sr. [[heidrun]]']
    counter_examples: ['SR Überdrehter Linkstyp']

  - id: de.staff.from_team
    description: A name before "vom Sozialdienst" or "aus unserer Ambulanz".
    label: DOCTOR
    priority: 73
    match: '{{name_with_address}}(?:[ ]{{one_name}})? (?:(?:vom|von der|aus der|aus dem) {{staff_teams}}|(?:aus|von) unsere[mr])'
    veto: {left: '{{patient_captions}}', followed_by: '[^.\n]{0,40}(?:entlassen|verlegt|betreut|versorgt|behandelt)'}
    remember: true
    examples: ['Frau [[Fuchs]] vom Sozialdienst ruft an']
    counter_examples: ['da Frau Fuchs vom Pflegedienst versorgt wird']

  - id: de.name.after_outsider_role
    description: A name after a word such as "Lehrerin", or with Herr or Frau in brackets after an office.
    label: NAME
    guess: true
    priority: 71
    match:
      any:
        - '{{professions}}[ ]{{name_with_address}}'
        - '{{outsider_roles}}(?:[,:]|[ ]war|[ ]ist)?[ ]\(?(?:{{name_with_address}}|(?P<phi>{{name_prefix}}{{sure_name}}))'
        - '\({{name_with_address}}(?=(?:[ ]{{one_name}})?[,)])'
    remember: true
    examples: ['die Klassenlehrerin Frau [[Fuchs]]', 'Meldung ans Amt (Frau [[Fuchs]])']
    counter_examples: ['ist Lehrer, Herr des Hauses']

  - id: de.staff.after_nurse
    description: A name after "Schwester", a nurse's unless the document shows it to be a sister's.
    label: DOCTOR
    guess: true
    priority: 72
    match: 'Schwester (?P<phi>(?!{{function_words}}){{weak_name}})'
    ignore_case: true
    remember: true
    examples: ['Schwester [[Heidrun]] informiert']
    counter_examples: ['Schwester Diabetes']

  - id: de.staff.after_caption
    description: A name after a caption such as "Anästhesie:", or after "diktiert von" or "gez.".
    label: DOCTOR
    priority: 65
    match:
      - '{{staff_lead}}'
      - {pattern: '(?!{{function_words}}(?<!gez\. \w+)|{{place_only}})(?:{{signed_name}})', as: phi}
    remember: true
    examples: ['diktiert von [[Okonkwo]]', 'gez. [[H. Fuchs]]']
    counter_examples: ['Anästhesie: Propofol']

  - id: de.staff.addressed_after_caption
    description: The same, with Herr or Frau before the name.
    label: DOCTOR
    priority: 73
    match: '{{staff_lead}} ?{{name_with_address}}'
    remember: true
    examples: ['diktiert von Frau [[Fuchs]]']
    counter_examples: ['Besuch von Frau Fuchs']

  - id: de.staff.in_field
    description: A full name that fills a field, a column or brackets, where the patient's is known by other means.
    label: DOCTOR
    guess: true
    priority: 56
    match: '(?P<phi>{{usual_first_name}}[ ]{{one_name}})(?:{{column_end}}|[;)])'
    require: {preceded_by: '(?:^(?=[^\n]{5,40}?(?:[ ]{3}|\t))|\p{L}+:[ \t]{1,40}|\(|[^\s]+[ \t]{0,40}(?:[ ]{2}|\t))'}
    veto: {contains: '{{eponyms_of_few_people}}'}
    examples: ['Tisch: [[Heidrun Fuchs]]']
    counter_examples: ['mit Heidrun Fuchs']

  - id: de.staff.before_role
    description: A name with a role after it, in brackets, after a comma or on the next line.
    label: DOCTOR
    priority: 72
    match: '(?P<phi>{{plausible_name}})(?:[ ]\(|,[ ]|[ ]?,?[ ]?\n[ \t]{0,40}|[ ](?=\p{Lu}{2,4}[ ]?(?:/|$))){{role_field}}'
    require:
      - preceded_by: '(?:{{first_name}}|{{dotted_initial}}|{{courtesy_title}})[ ]?|(?={{sure_name}})'
      - followed_by: '(?![.]?[ ]?:|\.? (?:{{one_title}}|{{courtesy_title}}|{{first_name}}))(?:[.,;)-]|[ ]?/|[ ]?$|[ ]{2}|\t|[ ](?:\(|für|f\.|der|\p{Lu}\p{L}*|{{technical_words}}))'
    veto: {left: '{{patient_captions}}', within: 4}
    remember: true
    examples: ['H. [[Fuchs]], Stationsärztin']
    counter_examples: ['bei Fieber, Hausarzt informieren']

  - id: de.staff.after_closing
    description: The name under a letter's closing words.
    label: DOCTOR
    guess: true
    priority: 69
    match:
      - '(?:{{closings}}[,.!]?\s{1,200}(?:[_.-]{3,80}\s{1,200}){0,4}(?:(?:Ihre?|Deine?|Euer|Eure)\s{1,200})?|^(?:Ihre?|Deine?|Euer|Eure) )'
      - {any: ['{{signed_name}}', '(?<!Ihre? ){{one_name}}(?={{column_end}})'], as: phi}
    remember: true
    examples: ["Mit freundlichen Grüßen\n\n[[Okonkwo]]"]
    counter_examples: ["Mit freundlichen Grüßen\n\nIhr Praxisteam"]

  - id: de.staff.after_greeting
    description: The name after "Lieber", a colleague's unless the document says otherwise.
    label: DOCTOR
    guess: true
    priority: 62
    match: '{{greetings}}[ ](?P<phi>{{weak_name}})'
    remember: true
    examples: ['Lieber [[Okonkwo]],']
    counter_examples: ['Liebe Kollegin,']

  - id: de.staff.in_brackets
    description: A common surname alone in brackets, or after "laut".
    label: DOCTOR
    guess: true
    priority: 47
    match:
      any:
        - '\((?!{{eponyms}})(?P<phi>{{common_surname}}|{{given_name_in_title_case}}|{{surname_by_ending}}(?<={{sure_name}}))(?=[)/])'
        - '(?<=(?:\d\d?\.\d\d?\.\d{0,4}|[Dd]ienst|Visite|Konsil)[ ])\((?={{names}}\)|\p{L}+er\))(?P<phi>{{plausible_name}})\)(?=:)'
        - '{{hearsay_words}}\.?[ ](?P<phi>{{common_surname}}){{end_of_name}}'
    examples: ['Konsil ([[Specht]]): kein Defizit', 'laut [[Specht]] keine OP']
    counter_examples: ['Resektion (Hartmann)', 'Allergie (Fisch)']

  - id: de.staff.end_of_entry
    description: A name that closes an entry, after its last full stop.
    label: DOCTOR
    guess: true
    priority: 53
    match: '[.!|][ ]{1,30}\(?(?P<phi>{{initials_before_name}}{{plausible_name}}|(?={{german_given_names}}|\p{L}{5,30}){{sure_name}}(?:[ ]{{one_name}})?)\)?[ ]?$'
    veto: {preceded_by: '\y\p{L}{1,3}(?=\.)', followed_by: '\n[ \t]*\p{Ll}+', contains: '{{eponyms}}'}
    remember: true
    examples: ['Hat gut geschlafen. [[Heidrun]]']
    counter_examples: ['Hat gut geschlafen. Fieber']

  - id: de.staff.signature_row
    description: The other names in a row of signatures.
    action: grow
    priority: 35
    labels: [DOCTOR]
    right: '(?:,[ ][^\s]{2,20})?{{column_gap}}(?P<another>{{full_name}})(?:,[ ]{{degrees}}\.?)?{{column_end}}'
    left: '{{column_start}}(?P<another>{{full_name}}){{column_gap}}(?:{{title_chain}}[ ]?)?'
    examples: ['Dr. Okonkwo      [[Klein]]']
    counter_examples: ['Dr. Okonkwo      Oberärztin']

  - id: de.staff.initial_and_surname
    description: An initial and a surname with no cue, which is how staff sign.
    label: DOCTOR
    guess: true
    priority: 48
    match:
      any:
        - '\p{Lu}\.(?:-?[ ]?\p{Lu}\.)?[ ]?{{name_particles}}?{{surname_after_initial}}{{end_of_name}}'
        - '^{{small_initial_name}}(?=,[ ]{{word}}|[ ]?$)'
    veto:
      preceded_by: '\y\p{L}\.[ ]?|(?:\d+|[/-])[ ]?|(?i:Vit\.?|Vitamin|Hepatitis|Typ|Gruppe|Stadium|Grad|Faktor|Protein)[ ]'
      is: '[AVNM]\.[ ]?(?!{{surname_by_ending}}|{{frequent_surnames}}){{word}}|M\.[ ]?{{disease_eponyms}}'
    remember: true
    examples: ['Rückfragen an [[K. Okonkwo]]']
    counter_examples: ['A. Carotis', 'z. B. Fischer']

lists:
  signing_words: [visiert, vidiert, signiert, validiert, befundet, Befundung, Erstbefundung, Zweitbefundung]
  hearsay_words: [laut, lt]

kinds:
  given_name_in_title_case:
    {in: plain_given_names, like: '\p{Lu}\p{Ll}+'}
  common_surname:
    {in: likely_name, also_in: german_surnames, not_in: [frequent_words, lower_case_words]}
  rare_noun_name:
    {in: plausible_name, also_in: surnames, not_in: [frequent_words, unlikely_names, technical_words, lower_case_words]}
  surname_after_initial:
    in: [listed_name, opening_surname]
    not_in: place_names
