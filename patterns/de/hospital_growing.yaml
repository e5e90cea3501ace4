# The rest of a hospital's name. In a letterhead the department follows on the same line and must stay.

lists:
  de_kinds_of_patient: [Mutter, Mütter, Vater, Väter, Eltern, Kinder, Jugendliche, Familien, Frauen, Männer, Senioren]
  de_host_nouns: {words: [Universität, Uni, TU, Stiftung, Stiftungen, Diakonie], from: de_legal_forms}

kinds:
  de_field_of_care:
    - {in: [de_service_word, de_kinds_of_patient]}
    - {like: '.*(?:erkrankungen|krankheiten|kranke|störungen|therapie)'}
  de_specialty_adjective: {like: '.{3,}(?:isch|lich|iv|ell|är|al|krank|ig)e[nr]?|.{3,}isch'}

macros:
  de_no_street_ahead: '(?!{{de_any_street}}\.? {{de_house_number}}[,\s])'
  de_no_caption: '(?!:(?<!^-[ ][^\n]{1,60}))'        # but a list may say "- Name: voll"
  de_no_department_ahead: '(?!{{de_department_heads}} (?:{{de_for}}|(?i:und)))'      # Klinik für Urologie
  de_end_of_name: '(?= {{de_legal_forms}}|{{field_end}}|[,.)]| \p{Ll}+)'
  de_and_company: '(?:&|u\.|und) (?:Co\.?(?: KG)?|Kollegen|Koll\.|Partner)'
  de_name_joint: '(?:[ ]?[-/][ ]?|[ ])'
  # Kur- und, Clara von
  de_joint_of_words: '(?:-? (?:und|u\.|&) | von |-[ ]|[&'']|{{de_name_joint}})'
  de_earlier_word:
    any:
      - '{{de_hospital_qualifier}}-\p{Ll}{5,20}'                        # Medizinisch-berufliches
      - '{{de_word_before_head}}{{de_abbreviation_stop}}'
      - '(?:Dr|St|amb)\.|\p{L}\d?\y\.?'
  # The "im" of "Tagesklinik im Marienhospital".
  de_link_to_host: ' (?:im|am|der|des|in den|an der|auf|und|a\.[ ]?d\.) '
  de_any_link: '(?:{{de_link_to_host}}|,[ ](?=\p{Lu}){{de_no_department_ahead}}|{{de_joint_of_words}})'
  # Geriatrische Rehabilitation, Zentrum für Schmerzmedizin
  de_service: '{{de_named_service}}(?: {{de_for}} {{de_specialty}}|[ ]{{de_compass_words}})?'
  de_named_service:
    any:
      - '{{de_hospital_qualifier}} {{de_service_word}}|{{de_hospital_head}}'
      - '^(?:{{de_service_word}}|{{de_weak_hospital_heads}})'
  de_place_ahead: '(?:{{regions}}|{{de_capital}}(?= {{de_known_place}}))'
  de_institution_ahead:
    '(?=(?:{{de_earlier_word}}{{de_joint_of_words}}){0,3}(?:{{de_hospital_head}}|{{de_host_nouns}}))'
  # chronische Haut-, Atem- und
  de_listed_word: '(?:{{de_word_before_head}}|Innere|junge|{{de_specialty_adjective}}|\p{Ll}{4,12}(?=\.))\.?'
  # In "ins Klinikum Ulm für Bildgebung", what follows is a purpose.
  de_before_fields_of_care:
    '(?:(?<={{de_hospital_head}}|{{de_service_word}})|(?= \S+ {{de_listed_nouns}}{{de_field_of_care}}))'
  de_listed_nouns: '(?:{{de_listed_word}}(?:{{de_list_joint}}[ ]|[-/][ ]?)){0,8}'

rules:
  - id: de.hospital.more_of_the_name
    description: Further names, towns, sites and head words.
    action: grow
    labels: [HOSPITAL]
    right:
      any:
        - '[ ]?-(?:{{de_name_in_hospital}}|{{de_hospital_head}}|{{de_rivers}}|Haus)'
        - '(?:,| -)? (?:{{de_site_cues}} {{de_town_prefix}}?{{de_name_in_hospital}}|Hauptstandort)'
        - '[ ]{{de_no_street_ahead}}{{de_hospital_name_part}}{{de_no_caption}}'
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
        - ',?[ ](?:{{de_legal_forms}}|{{de_and_company}})(?![ ]\d\d)'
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
    labels: [HOSPITAL, ORGANIZATION]
    priority: 45
    left:
      any:
        - '(?<={{de_into_words}} )(?:{{de_earlier_word}}{{de_joint_of_words}}){1,5}'
        - '(?<={{de_into_words}} |^){{de_service}} (?:im|am|an der) '
    one_line: true
    times: 2
    examples: ['aus der [[Dr. Quirl Klinik Paderborn]]']
    counter_examples: ['im Mai Klinikum Quirlitz']

  - id: de.hospital.end_in_a_sentence
    description: After "im" or "aus dem", the name runs on over its specialties and its owner.
    action: grow
    labels: [HOSPITAL]
    priority: 44
    right:
      any:
        - '{{de_name_joint}}(?:{{de_hospital_qualifier}} )?{{de_service_word}}(?:-(?= u|,))?'
        - '{{de_before_fields_of_care}} {{de_for}} {{de_listed_nouns}}{{de_word_before_head}}'
        - '-? (?:und|u\.|&) (?:{{de_service_word}}|{{de_saint}}{{de_capital}}|{{de_evident_name}}(?= {{de_capital}}))'
        - '[ ]?-{{de_capital}}|[ ]\d\d?(?=[ ](?:- |{{de_legal_forms}}))|[ ]Phase [A-F](?: und [A-F])?\y'
        - ' (?:der|des|vom) (?:{{de_organization_name}}|{{de_evident_name}}|{{de_hospital_owners}})'
        - '{{de_any_link}}{{de_institution_ahead}}{{de_earlier_word}}'
        - '{{de_link_to_host}}(?:{{de_known_place}}|{{de_rivers}}(?<!See|Mark|Leine)|{{de_hospital_name}})'
        - '[ ](?:{{de_specialty_adjective}}(?: und)? ){1,3}{{de_service_word}}'
        - '[ ](?:{{de_styled_brand}}|{{de_capitalised_particle}}|{{de_acronym}}|{{de_place_ahead}})'
        - ' in {{de_town_name}}(?= {{de_legal_forms}})'
        - '[ ]{{de_capital}}(?:-{{de_capital}})?(?= für {{de_kinds_of_patient}})'
        - '[ -]{{de_no_street_ahead}}{{de_plain_word}}(?![ ]?\d)'
        - '[ ]?\((?:{{de_service_word}}|{{de_acronym}}|{{de_hospital_kinds}})\)'
    require: {preceded_by: '{{de_into_words}} '}
    times: 12
    one_line: true
    examples: ['aus der [[Quirl-Klinik für Kinder und Jugendliche]]']
    counter_examples: ['Quirl-Klinik für Psychosomatik', 'im Klinikum Quirlitz für Wochen']
