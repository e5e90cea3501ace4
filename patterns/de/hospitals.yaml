# Hospitals, practices and care homes. A rule finds a head word with one naming word; growing takes in the rest.

# These take any capitalised word for a name, and German capitalises every noun.
disable: [common.hospital.*, common.organization.*, common.institution.grow*]

macros:
  de_abbreviation_stop: '(?:\.(?<!\w{5}\.))?'                           # Krhs.
  de_list_joint: '(?:-? (?:und|u\.|&|\+)|-?,)?'                         # Kinder- und
  de_specialty: '(?:{{de_specialty_word}}{{de_list_joint}} ){0,4}(?!{{de_hospital_head}}){{de_noun}}'
  de_doctor_title: '(?:(?:Professor|Prof|Dres|Dr|DR|Dipl\.-Med|med|dent)\.?[ ]?){1,4}(?:\p{Lu}\.[ ]?){0,2}'
  de_partner: '(?: & | und |[ ]?/[ ]?)(?:{{de_doctor_title}}{{de_capital}}|{{de_name_in_hospital}})'
  de_plain_word: '(?!{{de_no_name}}|{{de_hospital_head}}|{{de_capitalised_verb}}){{de_capital}}'
  de_town_name: '(?:{{de_town_prefix}}?{{de_known_place}}|{{de_townlike_word}})'
  de_no_date_line: '(?!, (?:den|\d+\.))'                                # Ulm, den 3.4.
  de_no_caption_line: '(?![^\n]{1,25}:)'
  # A name may go on to the next line in running text, or with a town or a saint.
  de_gap_after_head:
    any:
      - '[ -]'
      - '{{de_wrap}}{{de_no_caption_line}}'
      - '[ ]?\n[ ]*(?={{de_saint}}|{{de_town_name}}{{de_no_date_line}})'
  de_site_adjective: '(?:{{de_capitalised_adjective}}|{{de_street_adjective}}|{{de_street_adjectives}})'
  # am Kurpark, zum Heiligen Geist
  de_at_site:
    any:
      - 'am {{de_place_adjective}} (?:Platz|Tor|Markt|Ring)'
      - '(?:(?i:am|an der)|Auf de[mr]) (?:{{de_site_adjective}} )?(?:{{de_possible_name}}|{{de_site_word}})'
      - '(?:{{de_locative}}|bei der) (?:{{de_site_adjective}} )?(?:{{de_evident_name}}|{{de_site_word}})'
      - '{{de_locative}} (?i:Heiligen|Hl\.|Guten) {{de_capital}}'
      - '(?i:rechts|links) der {{de_rivers}}'
  # der Stadt Köln, der Diakonie
  de_of_owner:
    any:
      - '(?:(?i:der|des|im) )?{{de_hospital_owners}} (?:zu |der )?{{de_name_in_hospital}}'
      - '(?i:der|des) (?:{{de_care_operator}}|{{de_religious_orders}}|(?i:Saarlandes))'
      - '(?i:vom|des) Roten Kreuz(?:es)?'
      - '(?i:der) {{de_evident_name}}[ -](?:Universität|Stiftung)'
  # Apotheke zum Goldenen Löwen
  de_house_sign: '(?<={{de_signed_houses}} )(?i:zu[mr]) (?:{{de_capitalised_adjective}} )?{{de_sign_word}}'
  de_sign_word: '(?!{{de_abstract_noun}}|{{de_everyday_care_words}}){{de_noun}}'
  de_signed_houses: [Apotheke, Gasthof, Gasthaus, Wirtshaus, Hotel, Restaurant]
  de_foreign_dedication: '(?:de|di|da|do|del|della|du) (?:São |San |Santa |Saint-)?{{de_plain_word}}'
  # SanaVia, Pflegeengel24, or any name before a town
  de_provider_brand:
    any:
      - '(?<!über )(?=\p{Lu}\p{Ll}){{de_styled_brand}}|{{de_capital}}24'
      - '(?:{{de_brand_word}}|{{de_hospital_head}}[ ]{{de_capital}})[ ]{{de_known_place}}'
  de_rest_of_owner: '(?:{{de_institution_ahead}}|{{de_town_name}})'
  de_rehab_head: '(?:{{de_hospital_qualifier}} Rehabilitation|(?:Reha|Therapie)-?[Zz]entrum)'
  de_words_up_to_head: '{{de_joint_of_words}}(?:{{de_earlier_word}}{{de_joint_of_words}}){0,4}'
  de_hospital_name_part:
    any:
      - '{{de_saint}}{{de_noun}}'
      - '(?:(?=\p{Lu}){{de_name_openers}}|{{de_capitalised_adjective}}|{{de_capitalised_particle}}) {{de_plain_word}}'
      - '{{de_name_in_hospital}}'
      - '{{de_house_sign}}'
      - '{{de_at_site}}'
      - '{{de_of_owner}}'
      - '{{de_foreign_dedication}}'
      - '{{de_quoted_name}}'
  de_name_after_head: '(?:{{de_hospital_name_part}}|{{de_wrapped_name}})'
  # First in its line, any word has a capital, so the sentence must go on after it.
  de_wrapped_name: '(?<=\y\p{Ll}{2,9}[ ]\S{2,40}[ ]?\n[ ]*){{de_wrapped_noun}}(?=[,.)]|[ ]\p{Ll}+)'

rules:
  - id: de.hospital.head_and_name
    description: A head word, then a name, a town or a site.
    label: HOSPITAL
    priority: 68
    match: '{{de_hospital_head}}{{de_abbreviation_stop}}{{de_gap_after_head}}{{de_name_after_head}}{{de_hyphenated}}'
    veto:
      - is: '{{de_hospital_head}}-(?!{{de_known_place}})\w+'                         # Praxis-Team
      - is: '{{de_short_heads}}[ -](?!{{de_evident_name}})\w+|Reha (?:in|im|an) .+'  # Reha Sport
      - is: '(?i:Physio) {{plain_given_names}}'                                      # a therapist
      - followed_by: '(?<!{{de_evident_name}}):'                                     # a caption
    remember: true
    examples: ['im [[Kreiskrankenhaus Quirlitz]]', '[[Klinik am Erlenbach]]', '[[Pflegeheim St. Anna]]']
    counter_examples: ['im Krankenhaus Antibiotika erhalten', 'Klinik für Angiologie', 'in der Klinik am Montag']

  - id: de.hospital.weak_head_and_name
    description: A word such as Haus or Radiologie, then an evident name.
    label: HOSPITAL
    priority: 66
    match:
      - '(?:{{de_weak_hospital_heads}}|{{de_laboratories}}|{{de_specialty_name}})[ ]'
      - any:
          - '(?:{{de_town_prefix}}|(?i:am|an der) )?{{de_evident_name}}{{de_hyphenated}}'
          - '(?=(?i:am|links|rechts)|Auf){{de_at_site}}'
          - '{{de_quoted_name}}|(?!Mitte)(?=\p{Lu}){{de_compass_words}}'
          - '(?<={{de_therapy_practices}}[ ]){{de_possible_name}}(?=[,.)]|{{field_end}})'
    veto: {followed_by: '(?<!-[ ]\w+[ ]\w+):| ?\d+', preceded_by: '(?i:an|auf) der (?=Uni )'}
    one_line: true
    examples: ['im [[Haus Lindenblick]]', '[[Radiologie Paderborn]]']
    counter_examples: ['im Labor Leukozytose']

  - id: de.hospital.specialty_and_place
    description: A head word and a specialty are a name only if a place or a legal form follows.
    label: HOSPITAL
    priority: 67
    match:
      - '{{de_hospital_head}} (?:{{de_for}} {{de_specialty}}|{{de_specialty_name}})'
      - any:
          - '{{de_at_site}}|{{de_of_owner}}|{{de_town_name}}|{{de_parts_of_regions}}|{{de_hospital_name}}'
          - '(?:der )?(?:{{de_brand_word}}|{{de_named_hospital_compounds}}) (?={{de_legal_forms}})|g?GmbH'
    one_line: true
    examples: ['[[Praxis für Innere Medizin am Stadtpark]]']
    counter_examples: ['Klinik für Innere Medizin am Montag']

  - id: de.hospital.practice_of_doctor
    description: A practice or laboratory that bears its doctors' names.
    label: HOSPITAL
    priority: 86
    match:
      - any: ['{{de_hospital_head}}', 'Labor', '(?:Ord|ORD)\.?', 'Praxis {{de_for}} {{de_specialty}}']
      - '{{de_doctor_title}}(?:von )?{{de_noun}}{{de_hyphenated}}{{de_partner}}{0,3}'
    veto: {contains: [Krankenhaus, Klinikum, Spital]}
    one_line: true
    ignore_case: true
    examples: ['in der [[Praxis Dr. Quirl]]']
    counter_examples: ['Praxis Dr. 3']

  - id: de.hospital.religious_order
    description: The brothers and sisters of an order are no relatives or nurses.
    label: HOSPITAL
    priority: 78
    match: '(?:{{de_hospital_head}} (?i:der )?)?(?i:barmherzigen?) (?i:Brüdern?|Bruedern?|Schwestern)'
    examples: ['im [[KH Barmherzige Brüder]]']
    counter_examples: ['zwei Brüder']

  - id: de.hospital.name_and_head
    description: A patron, an operator or a hyphenated name before a head word. It outranks a person's name.
    label: HOSPITAL
    priority: 77
    match:
      - any:
          - '(?:{{de_saint}}{{de_noun}}{{de_hyphenated}}|{{de_dedications}})(?:-\n?|[ ]-[ ]|{{de_gap}})'
          - '(?:{{de_name_before_hyphen}}|{{de_care_operator}})(?:-(?:{{de_capital}}|von|van)){0,3}-[ \n]?'
          - '{{de_capital}}\.?-(?:{{de_capital}}-){0,2}{{de_name_before_hyphen}}-'
          - '{{german_given_names}}-{{de_capital}}-'
          - '{{de_care_operator}} (?:{{de_hospital_qualifier}}[ -])?'
      - any: ['{{de_hospital_head}}', '(?<=-)(?:Haus|Heim)']
    veto: {contains: ['{{de_treated_conditions}}']}
    one_line: true
    remember: true
    examples: ['[[Clara-Quirl-Klinik]]', '[[St. Anna Hospital]]']
    counter_examples: ['in der HNO-Klinik', 'ins Reha-Zentrum']

  - id: de.hospital.word_and_head
    description: A name, a brand or a town's adjective before a head word, with no hyphen.
    label: HOSPITAL
    priority: 68
    match:
      any:
        - '(?:{{de_name_before_head}}|{{de_place_adjective}}) (?:Reha-)?{{de_strong_hospital_head}}'
        - '{{de_naming_adjective}} {{de_hospital_head}}'
        - '{{de_name_before_head}} (?:Regional |General |Memorial )?(?:Medical Center|Hospital)'
        - '(?:Dr\. )?(?:von )?{{de_capital}}''sche[ns]? {{de_hospital_head}}'
        - '{{de_brand_word}}[ ](?:{{de_hospital_qualifier}}[ ])?{{de_hospital_head}}'
    veto: {contains: ['{{de_treated_conditions}}'], preceded_by: '{{de_hospital_head}}[ ]'}
    one_line: true
    remember: true
    examples: ['im [[Paderborner Krankenhaus]]']
    counter_examples: ['ein großer Klinikverbund']

  - id: de.hospital.name_after_preposition
    description: After "im" or "aus dem", less is asked of the words before the head word.
    label: HOSPITAL
    priority: 66
    match:
      - {list: de_into_words}
      - any:
          - '{{de_telling_word_before_head}}{{de_words_up_to_head}}(?:{{de_strong_hospital_head}}|{{de_rehab_head}})'
          - '{{de_earlier_word}}{{de_words_up_to_head}}g?GmbH(?=[ ](?:- )?{{de_hospital_head}})'
          - '(?:{{de_brand_word}}|{{de_styled_brand}}){{de_words_up_to_head}}(?:{{de_hospital_head}}|gGmbH)'
          - '{{de_care_operator}}{{de_words_up_to_head}}(?:{{de_hospital_head}}|{{de_named_home_compounds}})'
          - '{{de_site_cues}} {{de_institution_ahead}}{{de_earlier_word}}'
          - '{{de_uninflected_word}}[ ](?:{{de_hospital_qualifier}}[ ])?{{de_hospital_head}}'
          - '{{de_hospital_head}}[ ](?=\p{Lu})(?:{{de_styled_brand}}|{{de_brand_word}}|D(?:er|ie|as) {{de_plain_word}})'
          - '{{de_hospital_head}} (?:de[rs]|in den) {{de_plain_word}}(?={{de_joint_of_words}}{{de_rest_of_owner}})'
          - '{{de_styled_brand}}(?<=\p{Lu}\p{L}+)[ ]{{de_plain_word}}[ ]{{de_town_name}}'
          - '(?:Dr\. )?{{frequent_given_names}}[ -]{{de_evident_name}} (?:Haus|Heim)'
          - '{{de_saint}}{{frequent_given_names}}|(?<=(?:im|ins) ){{de_patron_alone}}(?![ -]\p{Lu})'
          - '{{de_named_home_compounds}}'
          - '(?!{{de_club_mark}}){{de_acronym}}[ ](?:{{de_town_name}}|{{de_street_word}})'
          - '(?=\p{Lu}\p{Ll}?\p{Lu}){{hospitals}}'
        as: phi
    veto: {contains: ['{{de_treated_conditions}}']}
    examples:
      - 'in der [[Kompass Fachklinik]]'
      - 'zurück ins [[St. Hedwig]]'
      - 'aus dem [[Annaheim]]'
      - 'im [[QPZ Paderborn]]'
      - 'ins [[UKE]]'
    counter_examples: ['im Anschluss Tagesklinik', 'aus dem Elternhaus', 'im MRT Paderborn', 'im Median']

  - id: de.hospital.named_compound
    description: One word whose first part is a name, and not a kind of hospital.
    label: HOSPITAL
    priority: 66
    match:
      any:
        - '{{de_named_hospital_compounds}}'
        - '(?=\p{Lu}){{de_unusual_hospital_compounds}}'
        - '{{de_unusual_foundation}}'
    remember: true
    examples: ['im [[Annenhospital]]', 'in der [[Waldklinik]]']
    counter_examples: ['in der Kinderklinik', 'im Kreiskrankenhaus']

  - id: de.hospital.listed
    description: A well-known hospital or operator, with no cue.
    label: HOSPITAL
    priority: 62
    match: {list: de_hospital_name}
    examples: ['in der [[Charité]]']
    counter_examples: ['Median 4']

  - id: de.hospital.after_caption
    description: A name after a caption such as "Heim", or a brand after "Pflege durch".
    label: HOSPITAL
    priority: 66
    match:
      any:
        - '{{de_hospital_captions}}{{de_field_gap}}(?P<phi>{{de_hospital_name_part}})'
        - '(?:{{services_by_staff}}|{{de_care_programmes}}) (?:bei|durch|über) (?P<phi>{{de_provider_brand}})'
    veto: {followed_by: ':'}
    one_line: true
    examples: ['Heim: [[Sonnenhalde]]', 'Pflege durch [[QuirlCare]]']
    counter_examples: ['Pflegedienst: Verbandwechsel']
