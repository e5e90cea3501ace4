# The rest of a hospital's name. In a letterhead the department follows on the same line and must stay.

kinds:
  de_specialty_adjective: {like: '.{3,}(?:isch|lich|iv|ell|är|al)e[nr]?'}

macros:
  de_no_street_ahead: '(?!{{de_any_street}}\.? {{de_house_number}}[,\s])'
  de_no_department_ahead: '(?!{{de_department_heads}} (?:{{de_for}}|(?i:und)))'      # Klinik für Urologie
  de_end_of_name: '(?= {{de_legal_forms}}|{{field_end}}|[,.)]| \p{Ll}+)'
  de_and_company: '(?:&|u\.|und) (?:Co\.?(?: KG)?|Kollegen|Koll\.|Partner)'
  de_name_joint: '(?:[ ]?[-/][ ]?|[ ])'
  de_earlier_word: '(?:{{de_word_before_head}}\.?|Dr\.|\p{L}\y\.?)'
  # chronische Haut-, Atem- und
  de_listed_nouns: '(?:(?:{{de_word_before_head}}|{{de_specialty_adjective}})\.?(?:{{de_list_joint}}[ ]|[-/])){0,6}'

rules:
  - id: de.hospital.more_of_the_name
    description: Further names, towns, sites and head words.
    action: grow
    labels: [HOSPITAL]
    right:
      any:
        - '[ ]?-(?:{{de_name_in_hospital}}|{{de_hospital_head}}|{{de_rivers}}|Haus)'
        - '(?:,| -)? (?:Hauptstandort|{{de_site_cues}} {{de_town_prefix}}?{{de_name_in_hospital}})'
        - '[ ]{{de_no_street_ahead}}{{de_hospital_name_part}}(?!:)'
        - '[ ](?:{{de_hospital_qualifier}}[ -])?{{de_no_department_ahead}}{{de_hospital_head}}(?![:-])'
        - ' {{de_for}} {{de_specialty}} (?:{{de_legal_forms}}|{{de_town_name}})'
        - '(?:[ ]?/[ ]?| und | & | zu | - (?:Universitätsmedizin )?){{de_known_place}}'
        - '[ ]?\({{de_rivers}}\)'
        - '[ ]&[ ]{{de_name_in_hospital}}'
        - '-\n{{de_known_place}}'
    times: 8
    one_line: true
    examples: ['[[Krankenhaus Sonnenhof Bad Pyrmont]]']
    counter_examples: ['Klinikum Paderborn Innere Medizin']

  - id: de.hospital.legal_form
    description: A legal form, a numeral, or another word that ends a name.
    action: grow
    labels: [HOSPITAL]
    priority: 52
    right:
      any:
        - '[ ](?:{{de_legal_forms}}|{{de_and_company}})'
        - '[ ](?:{{de_hospital_qualifier}} )?{{de_hospital_additions}}{{de_end_of_name}}'
        - '[ ]I{1,3}(?![.\w])'
    one_line: true
    examples: ['[[Klinikum Quirlitz gemeinnützige GmbH]]']
    counter_examples: ['Klinikum Quirlitz Haus 4']

  - id: de.hospital.start_of_the_name
    description: A saint, an operator, an adjective or a hyphenated word before the name.
    action: grow
    labels: [HOSPITAL]
    left:
      any:
        - '{{de_saint}}'
        - '(?:{{de_capital}}\.?|von|van|{{de_care_operator}})-(?: und | u\. |\n)?'
        - '{{de_hospital_qualifier}}(?:\.[ ]?|{{de_gap}})'
        - '(?:MVZ|{{de_care_operator}}|{{de_brand_word}}|{{de_town_adjective}})[ ]'
        - '^(?:Dr\. (?:{{de_capital}}[ ])?|{{clear_given_name}} (?:von )?)'
    times: 8
    one_line: true
    examples: ['[[Ev. Krankenhaus Quirlitz]]']
    counter_examples: ['Bericht Krankenhaus Quirlitz']

  - id: de.hospital.start_in_a_sentence
    description: Everything between "im" or "aus dem" and a hospital belongs to its name.
    action: grow
    labels: [HOSPITAL]
    priority: 45
    left: '(?<={{de_into_words}} )(?:{{de_earlier_word}}(?:-? und | von |[ ]?&[ ]?|{{de_name_joint}})){1,5}'
    one_line: true
    times: 1
    examples: ['aus der [[Dr. Quirl Klinik Paderborn]]']
    counter_examples: ['im Mai Klinikum Quirlitz']

  - id: de.hospital.end_in_a_sentence
    description: After "im" or "aus dem", the name runs on over its specialties and its owner.
    action: grow
    labels: [HOSPITAL]
    priority: 44
    right:
      any:
        - '{{de_name_joint}}(?:{{de_hospital_qualifier}} )?{{de_service_word}}(?:-(?= u))?'
        - ' {{de_for}} {{de_listed_nouns}}{{de_word_before_head}}'
        - '-? (?:und|u\.|&) (?:{{de_service_word}}|{{de_saint}}{{de_capital}})'
        - ' (?:der|des|vom) (?:{{de_organization_name}}|{{de_evident_name}}|{{de_hospital_owners}})'
        - '[ ](?:{{de_word_before_head}}[ -]|Dr\. ){0,3}(?:{{de_legal_forms}}|{{de_hospital_head}})'
        - '[ -]{{de_no_street_ahead}}{{de_plain_word}}(?![ ]?\d)'
        - '[ ]?\((?:{{de_service_word}}|{{de_acronym}})\)'
        - ', {{de_no_department_ahead}}(?:{{de_hospital_qualifier}} )?{{de_hospital_head}}'
    require: {preceded_by: '{{de_into_words}} '}
    times: 8
    one_line: true
    examples: ['aus der [[Quirl-Klinik für Kinder und Jugendliche]]']
    counter_examples: ['Quirl-Klinik für Psychosomatik', 'im Klinikum Quirlitz für Wochen']
