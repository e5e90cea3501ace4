# Staff whose names are known by where they stand: signatures, letterheads and the ends of entries.

macros:
  name_in_row:
    any:
      - '(?!{{clinical_nouns}}{{column_end}}){{full_name}}'
      - '{{first_name}}[ ]{{possible_name}}|{{small_initial_name}}'
  # A caption, a bracket, or the edge of a column.
  before_field_value: '(?:[·•][ ]|^(?=[^\n]{5,40}?(?:[ ]{3}|\t))|\p{L}+:[ \t]{1,40}|\(|[^\s]+[ \t]{0,40}(?:[ ]{2}|\t))'
  before_a_surname: '(?:{{first_name}}|\p{L}+-{{given_names}}|{{dotted_initial}}|{{courtesy_title}})'
  in_a_later_column: '(?<=(?:[ ]{2}|[\t|·•])[^\n]{0,40})'
  # After a blank line or a slash, perhaps with a given name.
  start_of_signature: '(?:\n\n|[ ]/[ ]|[ ]{3})(?:{{capitalised_word}}[ ])?'
  # "Bühler OA"
  short_role_at_line_end: '(?=\p{Lu}\p{L}?\p{Lu}{1,2}[ ]?(?:/|$|\d\d?\.\d))'
  # "Kinder- und ", "Palliative-Care-"
  start_of_compound_role: '(?:\p{Lu}\p{Ll}{2,20}-(?: und )?){1,2}'
  # "Oberarzt:", "Oberarzt Dr."
  role_of_the_next_name: '\.?[ ]?:|\.? (?:{{one_title}}|{{courtesy_title}}|{{first_name}})'
  # "6.2.24 ", "Visite "
  after_date_or_round: '(?<=(?:\d\d?\.\d\d?\.\d{0,4}|[Dd]ienst|Visite|Konsil)[ ])'
  # An artery, a vein, a nerve or a muscle.
  latin_structure: '[AVNM]\.[ ]?(?!{{surname_by_ending}}|{{frequent_surnames}}){{word}}'
  # "z. B.", "4 E."
  within_abbreviation_or_code: '\y\p{L}\.[ ]?|(?:\d+|[/-])[ ]?'
  # An abbreviation, which ends no sentence.
  short_word_before_dot: '\y\p{L}{1,3}(?=\.)'
  # The letter goes on with "Sie waren".
  letter_to_the_patient: '[^\n]{0,30}\n\s{0,9}Sie (?:waren|stellten|befanden|wurden|kamen|haben sich)'
  # The next line starts in small letters.
  sentence_goes_on: '\n[ \t]*\p{Ll}+'

rules:
  - id: de.staff.in_field
    description: A full name that fills a field, a column or brackets, which is most often that of staff.
    label: DOCTOR
    guess: true
    priority: 56
    match: '(?P<phi>{{usual_first_name}}[ ]{{one_name}})(?:{{column_end}}|[;)])'
    require: {preceded_by: '{{before_field_value}}'}
    veto: {contains: '{{eponyms_of_few_people}}'}
    examples: ['Tisch: [[Heidrun Fuchs]]']
    counter_examples: ['mit Heidrun Fuchs']

  - id: de.staff.before_role
    description: A name with a role after it, in brackets, after a comma or on the next line.
    label: DOCTOR
    priority: 72
    match:
      - {list: plausible_name, as: phi}
      - any: ['\(', ',(?:[ ]{{start_of_compound_role}})?', '(?<=\n[ \t]{0,40})', '{{short_role_at_line_end}}']
      - {pattern: '{{role_field}}', anchor: true}
    require:
      - preceded_by: '{{before_a_surname}}[ ]?|(?={{sure_name}})|^{{likely_name}}[ ](?={{likely_name}})'
      - followed_by: '{{after_role_of_a_name}}'
        preceded_by: '{{start_of_signature}}'
    veto:
      - {left: '{{patient_captions}}', within: 4}
      - followed_by: '{{role_of_the_next_name}}'
    remember: true
    examples: ['H. [[Fuchs]], Stationsärztin', "Ulf [[Fuchs]]\nOberarzt", 'Ulf [[Fuchs]], Kinder- und Jugendarzt']
    counter_examples: ['bei Fieber, Hausarzt informieren']

  - id: de.staff.after_closing
    description: The name under a letter's closing words.
    label: DOCTOR
    guess: true
    priority: 69
    match:
      - any:
          - '{{closings}}(?: aus {{word}})?[,.!]?\s{1,200}{{signature_lines}}(?:{{yours}}\s{1,200})?'
          - '(?:^|(?<=, )(?=Dein|Eure?r? )){{yours}} '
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

  - id: de.staff.addressee
    description: The name after "Sehr geehrte Frau", a colleague's unless the document says otherwise.
    label: DOCTOR
    guess: true
    priority: 71
    match: '{{salutations}}[ ]{{name_with_address}}'
    veto: {followed_by: '{{letter_to_the_patient}}'}
    examples: ['Sehr geehrte Frau [[Fuchs]],']
    counter_examples: ['Sehr geehrte Frau Kollegin,']

  - id: de.staff.in_brackets
    description: A surname alone in brackets, beside its specialty or extension, or after "laut" or "bei".
    label: DOCTOR
    guess: true
    priority: 47
    match:
      any:
        - '\((?P<phi>{{name_for_brackets}})(?=[)/])'
        - '{{after_date_or_round}}\((?={{names}})(?P<phi>{{plausible_name}})\):'
        - '(?P<phi>{{name_or_rare_noun}}):(?<=\d:\d\d[ ]\w+:)'
        - '(?P<phi>{{name_or_rare_noun}})[ ]\((?:{{staff_team}}\)|{{extension_captions}})'
        - '{{staff_team}}\.?[ ]\((?!{{eponyms}})(?P<phi>{{name_that_is_no_place}})(?<={{names}})(?=[-,)])'
        - '{{short_specialties}}[ ](?!{{eponyms}})(?P<phi>{{name_that_is_no_place}})(?=/|,[ ]{{de_known_place}})'
        - '{{hearsay_words}}\.?[ ](?P<phi>{{common_surname}}){{end_of_name}}'
        - 'bei[ ](?!{{standalone_eponyms}})(?P<phi>{{common_surname}})(?=/|[ ](?:in|zu)[ ])'
        - '(?:RS|R/S|Rücksprache)[ ](?P<phi>{{german_surnames}})(?<={{likely_name}}){{name_stop}}'
    examples: ['Konsil ([[Specht]]): kein Defizit', 'laut [[Specht]] keine OP']
    counter_examples: ['Resektion (Hartmann)', 'Allergie (Fisch)']

  - id: de.staff.end_of_entry
    description: A name that closes an entry, after its last full stop.
    label: DOCTOR
    guess: true
    priority: 53
    match:
      - '[.!|][ ]{1,30}\(?'
      - any:
          - '{{initials_before_name}}{{plausible_name}}'
          - '(?!O\.[ ]?B)\p{Lu}\.[ ]?\p{Lu}\p{Ll}?\.'
          - '(?=.\p{Ll}){{first_name}}[ ]\p{Lu}\.|(?![uosz])\p{Ll}\.[ ]?{{german_surnames}}'
          - '(?={{german_given_names}}|\p{L}{5,30}){{sure_name}}(?:[ ]{{one_name}})?'
        as: phi
      - '\)?$'
    one_line: true
    veto: {preceded_by: '{{short_word_before_dot}}', followed_by: '{{sentence_goes_on}}', contains: '{{eponyms}}'}
    remember: true
    examples: ['Hat gut geschlafen. [[Heidrun]]']
    counter_examples: ['Hat gut geschlafen. Fieber']

  - id: de.staff.signature_row
    description: The other names in a row of signatures.
    action: grow
    priority: 35
    labels: [DOCTOR]
    right: '(?:,[ ]\S{2,20}|\))?{{column_gap}}\(?(?P<another>{{name_in_row}})(?:,[ ]{{degrees}}\.?|\))?{{column_end}}'
    left: '{{column_start}}(?P<another>{{name_in_row}}){{column_gap}}(?:{{title_chain}}[ ]?)?{{in_a_later_column}}'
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
        - '^{{small_initial_name}}(?=,[ ]{{word}}|[ ]?$|[ ]{{any_staff_roles}})'
    veto:
      preceded_by: '{{within_abbreviation_or_code}}|{{words_before_a_letter}}\.?[ ]'
      is: '{{latin_structure}}|M\.[ ]?{{disease_eponyms}}'
    remember: true
    examples: ['wie [[K. Okonkwo]] schreibt']
    counter_examples: ['A. Carotis', 'z. B. Fischer']
