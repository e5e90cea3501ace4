# Doctors, nurses and other staff, after a title, a role or a caption.

lists:
  role_qualifiers:
    words: [ltd, leitende, stellv, stv, stellvertretende, ärztl, ärztliche, dipl, exam, geschäftsf, geschäftsführende]
    endings: [r]
  done_to_a_patient: [entlassen, verlegt, betreut, versorgt, behandelt]
  words_before_a_letter: [Vit, Vitamin, Hepatitis, Typ, Gruppe, Stadium, Grad, Faktor, Protein]
  signing_words: [visiert, vidiert, signiert, validiert, befundet, Befundung, Erstbefundung, Zweitbefundung]
  # "Termin bei", "Verbandwechsel durch"
  services_by_staff:
    words:
      [Termin, Terminvergabe, Terminvereinbarung, Anmeldung, Beratung, Schulung, Therapie, Logopädie, Behandlung,
       Kontrolle, Vorsorge, Nachsorge, Einweisung, Zuweisung, Überweisung, Vorstellung, Sprechstunde, Anpassung,
       Wechsel, Versorgung, Auswertung, Testung, Konsil, Bestrahlung, Pflege, Dialyse, Reha, Betreuung, Anbindung,
       Begutachtung, OP, Operation, Aufklärung, Anleitung, Förderung, Anamnese, Punktion, Sonographie, Sono, Endoskopie,
       Bronchoskopie, Gastroskopie, Koloskopie, Intubation, Exzision, Entbindung, Hausbesuch, Zweitmeinung, Physio,
       Ergo, Logo, ambulant]
    compounds: {}
  staff_degrees: [M.Sc., MSc, MScN, B.Sc., BSc, BScN, M.A., Dipl, FMH]
  short_specialties:
    [Uro, Gyn, Derma, Neuro, Ortho, Kardio, Onko, Pneumo, Gastro, Nephro, Patho, Päd, Chir, Radio, HNO, MKG]
  staff_meetings:
    words: [Board, Konferenz, Visite, Besprechung, Team]
    compounds: {}
  interpreting_words: [übersetzte, dolmetschte, dolmetscht, gedolmetscht von, übersetzt von, Übersetzung durch]
  hearsay_words: [laut, lt]

kinds:
  noun_as_surname: {in: rare_word, not_in: de_no_name}
  # Built of words, but in no dictionary, like many a surname: Oberbach.
  coined_word: {in: noun_as_surname, not_in: [dictionary_words, place_names]}
  name_or_rare_noun: {in: [sure_name, rare_noun_name, coined_word], not_in: eponyms_of_few_people}
  unlisted_word: {case: [title, opening], not_in: [dictionary_words, de_abstract_noun, word_by_ending], max_length: 12}
  everyday_noun:
    {in: possible_name, not_in: [technical_words, unlikely_names]}
  name_for_brackets:
    - {in: common_surname, not_in: eponyms}
    - {in: plain_given_names, like: '\p{Lu}\p{Ll}+', not_in: eponyms}
    - {in: surname_by_ending, also_in: sure_name, not_in: eponyms}
  common_surname:
    {in: likely_name, also_in: german_surnames, not_in: [frequent_words, lower_case_words]}
  rare_noun_name:
    {in: plausible_name, also_in: surnames, not_in: [frequent_words, unlikely_names, technical_words, lower_case_words]}
  surname_after_initial:
    in: [listed_name, opening_surname]
    not_in: place_names

macros:
  role_qualifier: '{{role_qualifiers}}\.?-?'
  role_field: '(?:{{role_qualifier}}[ ]?){0,2}(?:{{any_staff_roles}}|{{staff_teams}}|{{staff_degrees}})'
  evident_person:
    '(?:{{courtesy_title}}|{{dotted_initial}}|{{name_prefix}}(?!{{eponyms_of_few_people}}){{listed_name}})'
  staff_lead:
    any:
      - '{{staff_captions}}{{de_field_gap}}'
      - '{{staff_actions}}\.?{{action_by}}[ \t]{0,40}'
      - '{{staff_meetings}}(?: vom \S{4,10})?[ ]\((?={{name_prefix}}{{names}}[,/])'
      - '{{staff_captions}}(?<=\p{L}{6})[ ](?={{sure_name}})'
      - '(?:{{staff_lead_ins}}|{{signing_words}})\.?:?'
      - '{{services_by_staff}} (?i:weiter )?(?i:bei|durch|über)[ ](?={{evident_person}})'
  # The chain does not end in Mag., Ing. or DI.
  medical_title_end: '(?<!(?:Mag|Ing|DI)\.?a?)'
  signed_name:
    any:
      - '{{first_name}}[ ]{{possible_name}}'
      - '{{initials_before_name}}{{name_particles}}?{{possible_name}}'
      - '{{weak_name}}'
      - '{{name_particles}}{{rare_word}}'
      - '(?!s\. {{known_words}}){{small_initial_name}}'
  initial_and_noun: '{{initials_before_name}}{{plausible_name}}'
  # The sentence goes on in the next line.
  wrap_after_role: '(?<=\p{Ll}[ ]\w{4,30})(?=\n\w{2,30}[ ]\p{Ll})'
  first_in_chain: '(?<!(?:Dr|Prof|Doz)\.[ ])'
  after_small_prof: '(?<=prof\.? )(?=\p{Ll})(?!{{technical_words}}){{possible_name}}'
  # "DM Typ 2"
  doubtful_title_alone:
    '{{doubtful_title}}\.? (?!{{one_title}}|{{name_prefix}}{{listed_name}}|{{after_small_prof}})'
  titled_full_name: '{{title_chain}}{{medical_title_end}} ?(?:{{first_name}}|{{dotted_initial}})[ ]{{one_name}}'
  staff_team: '(?:{{staff_teams}}|{{de_specialty_name}}|{{short_specialties}})'
  team_before_name:
    any:
      - '{{staff_teams}}(?=: {{name_prefix}}{{german_names}}|[:,]? \(?{{courtesy_title}})'
      - '{{de_specialty_name}}(?= \({{courtesy_title}})'
  # A full stop after an abbreviation, or an ending for both sexes.
  end_of_role: '(?:(?<=\y\p{L}{2,6})\.(?<!(?i:arzt|ärztin|physio)\.)|[/*:]-?in|\(in\))?'
  # SR is also sinus rhythm, and LA the left eye.
  after_clinical_abbreviation:
    '(?<=(?<!(?:beim?|an|vom|durch|lt\.) )(?:KA|RT|SR|NA|AA|CA|FA|HA|LA|UA|DA|ASS|[Pp]rim\.|O[Pp]\.?):?\s{1,9})'
  # A role that describes the name before it ends here, or goes on with its subject.
  after_role_of_a_name: '(?:[.,;)-]|[ ]?/|{{column_end}}|[ ](?:\(|für|f\.|der|\p{Lu}\p{L}*|{{technical_words}}))'
  # Lines to sign on.
  signature_lines: '(?:[_.-]{3,80}\s{1,200}){0,4}'
  yours: [Ihr, Ihre, Dein, Deine, Euer, Eure]
  # "Mamma-CA", "Fa.", "ca.", "da", and OP with no colon
  role_with_other_meaning: '\w+-(?=C[Aa])|(?=F[Aa]\.|[Cc]a\y|La |la |[Dd]a |[Nn]a\y|(?i:op)(?!\.?:))'
  # "diktiert von", "Visite durch", but not "Untersuchung von"
  action_by: '(?i:(?<!ung|ite|abe) (?:von|v\.):?| durch:?|[ ]?:)'
  # A colon, a comma, a bracket or a column, on the same line.
  gap_after_role:
    '(?:{{de_field_gap}}|(?i:,|[ ]ist|[ ]war)?[ ]\(?|{{column_gap}}|(?<=\.)|{{wrap_after_role}})'
  # Only a sure name may follow on the next line.
  gap_after_short_role: '(?:\.?:[ \t]{0,40}|\.?[ ]|\.(?!\p{Ll}\y)|[ ]?\n(?={{sure_name}}[ ,.]))'

rules:
  - id: de.staff.after_title
    description: A name after a doctor's or professor's title.
    label: DOCTOR
    priority: 74
    match: '{{first_in_chain}}(?!{{doubtful_title_alone}}){{title_chain}} ?(?P<phi>{{name_after_title}})'
    veto:
      - preceded_by: '(?:{{title_chain}}|{{diploma_words}}\.?)-? ?|{{outsider_roles}}[ ]'
      - preceded_by: '{{courtesy_title}} ?(?!{{titled_full_name}})'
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
      - '(?:{{staff_roles}}|{{colleagues}}|{{team_before_name}}){{end_of_role}}'
      - '{{gap_after_role}}'
      - any:
          - '{{courtesy_title}} ?(?P<phi>{{name_after_title}})'
          - '(?P<phi>(?!{{function_words}}|{{place_only}})(?:{{signed_name}}))'
          - '(?<!{{determiners}} {{staff_roles}} )(?P<phi>{{rare_noun_name}}){{end_of_name}}'
          - '(?P<phi>{{coined_word}}){{name_stop}}(?!:)'
          - '{{after_cue_in_small_letters}}(?P<phi>{{noun_in_small_letters}})(?<!{{de_no_name}})'
          - '{{after_caption_colon}}(?={{surnames}})(?P<phi>{{one_name}}){{name_stop}}'
          - '(?<={{courtesy_titles}} {{colleagues}} )(?P<phi>{{one_name}}){{name_stop}}'
    remember: true
    examples: ['Oberärztin [[Okonkwo]]', 'Sehr geehrter Herr Kollege [[Herz]],']
    counter_examples: ['Hausarzt Kontrolle', 'FA für Chirurgie']

  - id: de.staff.after_short_role
    description: A name after an abbreviation such as "OA" or "Sr.", many of which have a clinical meaning too.
    label: DOCTOR
    priority: 73
    match:
      - '{{staff_role_abbreviations}}{{gap_after_short_role}}'
      - any:
          - '{{name_with_address}}'
          - '(?={{name_prefix}}(?:{{listed_name}}|{{opening_surname}})|{{name_particles}})(?P<phi>{{signed_name}})'
          - '(?!{{after_clinical_abbreviation}})(?P<phi>{{signed_name}})'
          - '(?<={{sure_role_abbreviations}}\.?:?[ ])(?P<phi>{{german_surnames}}(?<={{possible_name}}))'
          - '(?<=(?:{{sure_role_abbreviations}}|AA|AÄ|FÄ|HÄ|Sr|Ass)\.?:?[ ])(?P<phi>{{noun_as_surname}})'
          - '(?<=(?:Prim\.|FA|FÄ|AA|AÄ|{{sure_role_abbreviations}})[ ])(?P<phi>{{unlisted_word}})(?=[),/]|\.\s)'
          - '(?<={{sure_role_abbreviations}}[ ])(?P<phi>{{everyday_noun}})(?=[),.]|$)'
    veto: {preceded_by: '{{role_with_other_meaning}}'}
    remember: true
    examples: ['OA [[Okonkwo]]', 'sr. [[heidrun]]']
    counter_examples: ['SR Überdrehter Linkstyp']

  - id: de.staff.from_team
    description: A name before "vom Sozialdienst" or "aus unserer Ambulanz".
    label: DOCTOR
    priority: 73
    match:
      - '{{name_with_address}}(?:[ ]{{one_name}})?'
      - any:
          - '(?i:vom|von der|aus der|aus dem) {{staff_team}}'
          - '(?:aus|von) unsere[mr]'
          - '\({{staff_team}}(?=[,)])'
    veto:
      - left: '{{patient_captions}}'
      - {right: '{{done_to_a_patient}}', within: 5}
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
        - '{{outsider_roles}}(?:[,:]|(?<=pat)\.|[ ]war|[ ]ist)?[ ]\(?{{name_with_address}}'
        - '{{outsider_roles}}[,:]?[ ]\(?(?P<phi>{{name_prefix}}{{sure_name}}|{{initial_and_noun}})'
        - '{{outsider_roles}}[ ](?P<phi>{{common_surname}}|{{de_unknown_name}}(?<!RA \w+)){{end_of_name}}'
        - '{{outsider_roles}}[ ](?={{german_surnames}})(?P<phi>{{likely_name}}){{name_stop}}'
        - '{{outsider_roles}}[ ]{{title_chain}} ?(?P<phi>{{name_after_title}})'
        - '\({{name_with_address}}(?=(?:[ ]{{one_name}})?[,)])'
        - '{{interpreting_words}}[ ]{{name_with_address}}'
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
      - any:
          - '(?!{{function_words}}(?<!gez\. \w+)|{{place_only}})(?:{{signed_name}})'
          - '(?<=t (?:von|durch) ){{rare_noun_name}}{{name_stop}}'
        as: phi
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
