# Towns.

macros:
  de_town_prefix: '(?:{{de_saint}}|(?i:Wr)\. ?|{{de_town_prefixes}}[ -])'
  de_canton: [AG, AI, AR, BE, BL, BS, FR, GE, GL, GR, JU, LU, NE, NW, OW, SG, SH, SO, SZ, TG, TI, UR, VD, VS, ZG, ZH]
  de_letter_date: '(?:\d{1,2}\.[ ]?\d{1,2}\.[ ]?|(?:\d{1,2}\.[ ]?)?{{calendar_words}} )\d{2,4}'
  # /Main, a. d. Lahn, am Inn
  de_river_link: '(?:[ ]?/[ ]?| (?:a\.|i\.)[ ]?(?:d\.[ ]?)?| {{de_locative}}\s)'
  # /Westf.
  de_stop_of_short_river: '(?:(?<=/\w{2,5})\.(?!\s\p{Lu}))?'
  # a. M., i. Br.
  de_abbreviated_addition: ' [ai]\.[ ]?(?:d\.[ ]?)?\p{Lu}\p{L}{0,3}\.|/M\.'
  de_before_lone_town:
    any:
      - '(?i:dr|prof)\.?[ ](?i:med\.[ ])?\p{L}+(?:[ -]\p{L}+){0,2}'
      - '(?:{{de_hospital_head}}|{{de_organization_head}}|{{de_landmark_heads}})(?:[ ]{{de_capital}}){1,3}'
      - '{{sure_name}}|{{bare_year}}|\d\.\d\d?\.\d\d'
  de_town_of_journey: '(?=\p{L}{6})(?!{{names}}){{de_town_like_a_rare_word}}'
  de_link_to_region: ' (?i:an der|ob der|a\.[ ]?d\.|am|im)[ ]?'
  de_no_number_follows: '(?![.:]?[ ]?\d)'
  de_abbreviated_or_counted: '-|\.\s\p{Ll}+| ?\d+'

rules:
  - id: de.place.town_after_preposition
    description: A listed or townlike name after "in", "aus", "nach" or "bei".
    label: CITY
    priority: 58
    match: '{{de_place_prepositions}}\.? (?P<phi>{{de_town_after_preposition}}|{{de_town_prefix}}{{de_evident_name}})'
    veto:
      - is: '(?i:nach) {{eponyms}}'                                   # a method
      - is: '(?:bei|nach) (?!{{large_towns}}){{frequent_names}}'      # a person
      - preceded_by: '\p{L}+[.*:]'                                    # Dr.in
    remember: true
    examples: ['Sie fuhr nach [[Oberkleinbach]].', 'zur Kur in [[Bad Quellenau]]']
    counter_examples: ['nach Essen und Trinken', 'Rückkehr in Altenheim', 'Plastik nach Lichtenstein']

  - id: de.place.unknown_after_preposition
    description: A word that no list holds, or a rare word that may be a town, after "in", "aus" or "nach".
    label: CITY
    priority: 38
    match: '(?:in|aus) (?P<phi>{{de_unknown_name}}|{{de_town_like_a_rare_word}})|nach (?P<phi>{{de_town_of_journey}})'
    veto: {preceded_by: '\.', followed_by: '{{de_abbreviated_or_counted}}'}
    examples: ['ein Unfall in [[Zwurbel]]']
    counter_examples: ['in Steinschnittlage']

  - id: de.place.wordlike_town
    description: A large town that is also a word, after "in" or "aus", where the word would need an article.
    label: CITY
    priority: 58
    match:
      any:
        - '(?i:in|aus|nach(?! Essen| Baden| Zug| Norden)) (?P<phi>{{de_wordlike_large_town}})'
        - '(?P<phi>{{de_wordlike_large_town}})(?=(?: \(|/){{de_rivers}})'
    veto: {followed_by: '-| (?i:und Trinken)', is: '(?i:nach) \p{Ll}+'}
    examples: ['Sie studiert in [[Halle]].', 'ein Sturz in [[Siegen]]']
    counter_examples: ['in der Halle']

  - id: de.place.home_town
    description: Any likely name after a word for living somewhere.
    label: CITY
    priority: 62
    match:
      - '(?i:in|aus|nach|über|von)'
      - any:
          - '{{de_town_prefix}}?{{de_expected_town}}'
          - '(?<={{de_home_cues}}\.? in )(?!{{de_place_names}}|{{de_no_towns}}){{de_possible_name}}'
        as: phi
    require:
      left: ['{{de_home_cues}}']
      right: [geboren, aufgewachsen, wohnhaft, gezogen, gelebt, eingezogen, '{{de_travel_verbs}}']
      within: 5
    veto:
      followed_by: '-\p{Ll}+'
      contains: ['{{states}}', '{{countries}}', '{{clear_region}}']
      is: '(?i:über|von) {{frequent_names}}'
    remember: true
    examples: ['Er wohnt seit Jahren in [[Quirlitz]].']
    counter_examples: ['Sie lebt in Scheidung.', 'Er lebt in Partnerschaft.']

  - id: de.place.town_after_caption
    description: A name after "Geburtsort" or "Ortsteil".
    label: CITY
    priority: 64
    match: '(?:{{de_town_captions}}{{de_field_gap}}|{{de_town_nouns}} )(?P<phi>{{de_town_prefix}}?{{de_expected_town}})'
    one_line: true
    remember: true
    examples: ['Geburtsort: [[Hof]]', 'Ortsteil [[Quirlitz]]']
    counter_examples: ['Ort: Ambulanz']

  - id: de.place.town_beside_country
    description: Any name just before or after its country.
    label: CITY
    priority: 62
    match:
      any:
        - '(?:(?i:in|aus|nach) |\()(?P<phi>{{de_foreign_name}})(?:, | \(|/){{countries}}'
        - '(?<=\d{4}, )(?P<phi>{{de_foreign_name}})(?: \(|/){{countries}}'
        - '(?P<phi>{{de_known_place}})(?<!{{countries}}|{{states}}) \({{countries}}\)'
        - '{{countries}} \((?P<phi>{{de_foreign_name}})\)'
    examples: ['aus [[Qarqur]], Syrien', 'in der Türkei ([[Quirlik]])']
    counter_examples: ['aus Italien, Frankreich']

  - id: de.place.town_set_off
    description: A town that is set off after a name, an institution or a date.
    label: CITY
    priority: 57
    match:
      any:
        - '(?:,[ ]|/|\()(?P<phi>{{de_lone_town}})(?=[ ]?$|[,.;)]| [ai]\.)'
        - 'in (?P<phi>{{de_village_of_someone}})(?!-)'
    require: {preceded_by: '{{de_before_lone_town}}[ ]?'}
    veto: {contains: ['{{frequent_names}}', '{{states}}', '{{countries}}']}
    ignore_case: true
    examples: ['Dr. Quirl, [[Oberkleinbach]]']
    counter_examples: ['Dr. Quirl, Urologie']

  - id: de.place.date_line
    description: The place where a letter was written.
    label: CITY
    priority: 64
    match:
      - {pattern: '{{de_town_prefix}}?{{de_expected_town}}{{de_hyphenated}}', as: phi}
      - ', (?:(?:den|am|d\.|im) )?{{de_letter_date}}'
    require: {preceded_by: '^|[ ]{2}|\t'}
    veto: {is: '(?!{{de_place_names}}){{names}}, [\d. ]+\d'}     # a patient and a date of birth
    one_line: true
    examples: ['[[Quirlitz]], den 3.4.2021', '[[Essen]], 3. Mai 2021']
    counter_examples: ['Sonographie, 3.4.2021']

  - id: de.place.rest_of_town
    description: The district, river or region that completes the name of a town.
    action: grow
    labels: [CITY]
    right:
      any:
        - '-(?:{{de_possible_name}}|Mitte|Nord|Süd|Ost|West)'
        - '{{de_abbreviated_addition}}'
        - '{{de_river_link}}{{de_rivers}}{{de_stop_of_short_river}}'
        - ' \((?:{{de_rivers}}\.?|{{de_canton}}|{{regions}}|(?!{{countries}}|{{states}}){{de_unknown_name}})\)'
        - '{{de_link_to_region}}(?!{{de_parts_of_regions}})(?:{{de_known_place}}|{{de_unknown_name}})'
        - ' (?i:bei|ob|b\.)[ ]?(?:{{de_saint}})?(?:{{de_known_place}}|{{de_townlike_word}})'
        - ' am {{de_landscape_compounds}}(?<!{{frequent_words}})'
        - '[ ](?!{{countries}})(?:{{de_townlike_word}}|{{clear_town}}|{{de_unknown_name}}){{de_no_number_follows}}'
    left: '{{de_saint}}|Bad |(?i:Wr)\.\s?'
    one_line: true
    times: 3
    examples: ['in [[Paderborn-Quirlitz]]', 'in [[Marburg/Lahn]]']
    counter_examples: ['in Paderborn am Montag']

  - id: de.place.town_in_term
    description: A town that names a classification, a germ or a device.
    action: keep
    labels: [CITY, LOCATION-OTHER, STATE, COUNTRY]
    match:
      any:
        - '{{de_place_names}}(?:-[IV]{1,3})?(?:-(?:{{eponym_heads}}|{{clinical_words}})|[ -]{{de_named_for_places}})'
        - '(?<=nach ){{de_place_names}} (?:Grad|Typ|Klasse|[IV]{1,3})'
        - '(?:Stadium|Grad) \w{1,4} nach {{de_place_names}}'
        - '(?:Typ|Modell) {{de_place_names}}'
        - '(?<!{{de_place_prepositions}} ){{world_cities}}[ ](?:[IV]{2,3}|[A-D])\y(?![.-]\w|\. \p{Lu})'
    one_line: true
    examples: ['[[Meyenburg-Komplex]]', '[[St. Gallen Konsensus]]']
    counter_examples: ['in Paderborn operiert']
