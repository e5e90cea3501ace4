# Streets and house numbers.

rules:
  - id: de.address.street
    description: A word that ends in Straße, Gasse or Allee needs no number. It yields to a school named after it.
    label: STREET
    priority: 65
    match: '{{de_street_word}}{{de_street_stop}}'
    examples: ['in der [[Fasanengasse]]']
    counter_examples: ['eine Sackgasse']

  - id: de.address.numbered_street
    description: A word that ends in Straße, Weg, Platz or the like, with a house number.
    label: STREET
    priority: 83
    match: '(?:{{de_street_word}}(?:[ ]?\.)?{{de_wrap}}?|{{de_way_word}}\.?){{de_numbered}}'
    one_line: true
    examples: ['[[Amselstr. 12 b]]', '[[Bahnhofstraße 3/2/14]]', '[[Drosselweg 4a]]', '[[Finkenplatz 6]]']
    counter_examples: ['am Arbeitsplatz 3 Stürze', 'Monitoring 24 h', 'Leistenring 2 cm']

  - id: de.address.way_after_preposition
    description: A Weg or Platz with no number, where someone lives or fell.
    label: STREET
    priority: 64
    match: '(?i:im|am|vom|zum|auf dem) (?P<phi>{{de_way_word}}){{de_ends_like_a_way}}'
    veto: {contains: ['{{de_clinical_compounds}}']}
    require: {left: ['{{de_home_cues}}', Sturz, gestürzt, Haus, Praxis, Unfall, aufgefunden], within: 6}
    ignore_case: true
    examples: ['Sie wohnt allein im [[Drosselweg]].']
    counter_examples: ['Sturz auf dem Heimweg']

  - id: de.address.hyphenated_street
    description: A street named for a person.
    label: STREET
    priority: 83
    match:
      - '{{de_namesake}}'
      - {pattern: '(?<=-\n?){{de_street_type}}{{de_street_stop}}{{de_numbered}}?', anchor: true}
    veto:
      followed_by: '-|{{de_ends_like_a_thing}}'
      is: '\w+-(?i:Platz|Weg)'
    one_line: true
    examples: ['[[Clara-Schumann-Str. 7]]']
    counter_examples: ['Kayser-Fleischer-Ring', 'ein Reha-Platz']

  - id: de.address.street_of_two_words
    description: An adjective or a name, then Straße, Weg or the like.
    label: STREET
    priority: 83
    match:
      - any:
          - '{{de_street_adjective}}\s{{de_street_type}}{{de_number_follows}}'
          - '{{de_noun}} (?:{{de_street_nouns}}|Weg|Platz|Allee){{de_number_follows}}'
          - '{{de_town_adjective}} {{de_landscape_words}}(?={{de_numbered}})'
          - '{{de_place_adjective}} (?:{{de_street_nouns}}|Weg|Platz|Damm|Ufer)'
      - '{{de_street_stop}}{{de_numbered}}?'
    veto: {is: '(?:{{de_no_name}}|{{frequent_words}})(?<!er|e) (?:Weg|Platz) \d+'}
    one_line: true
    examples: ['[[Hildesheimer Weg]]', '[[Lange Gasse 3]]']
    counter_examples: ['Ein langer Weg']

  - id: de.address.street_noun_first
    description: A street whose name follows the word for it.
    label: STREET
    priority: 86
    match:
      - any:
          - '(?:Straße|Strasse|Str\.|Platz|Allee) de[rs] (?:\d\d?\. )?'
          - '{{de_foreign_street_noun}}\s(?:(?:de|du|des|la|della|al) ){0,2}'
      - '(?:{{de_capital}} )?{{de_capital}}{{de_hyphenated}}{{de_numbered}}'
    veto: {contains: ['{{clinical_words}}']}
    one_line: true
    ignore_case: true
    examples: ['[[Platz der Einheit 1]]', '[[Rue du Stand 40]]']
    counter_examples: ['via Sonde 3 mal']

  - id: de.address.number_first
    description: In French and English the number comes first.
    label: STREET
    priority: 78
    match:
      any:
        - '\d{1,3},? (?i:rue|avenue|chemin|route|impasse|boulevard) (?:(?:de|du|des|la) ){0,2}{{de_capital}}'
        - '\d{1,5} (?:{{de_capital}} ){1,2}(?:Street|Road|Avenue|Lane|Drive)'
    one_line: true
    ignore_case: true
    examples: ['[[8, rue des Lilas]]']
    counter_examples: ['8 Routen']

  - id: de.address.street_before_postcode
    description: Any name with a number, before a postcode and a town. A landscape word needs only the town.
    label: STREET
    priority: 77
    match:
      any:
        - '{{de_postcode_soon}}{{de_any_numbered_name}}(?={{de_before_postal_town}})'
        - '{{de_landscape_compounds}}{{de_numbered}}(?=(?:,| in)? {{de_known_place}})'
    veto: {contains: ['{{calendar_words}}', '{{de_before_other_numbers}}']}
    examples: ['[[Mühle 3]], 33098 Paderborn', "[[Hufe 12]]\n33098 Paderborn", '[[Erlengrund 4]] in Paderborn']
    counter_examples: ['Heparin 2 5000 Einheiten']

  - id: de.address.street_after_cue
    description: Any name with a number after "wohnhaft" or "Anschrift".
    label: STREET
    priority: 77
    match:
      - '{{de_address_cues}}(?:{{de_field_gap}}|\.? )(?:in (?:der )?)?'
      - {pattern: '{{de_any_street}}{{de_numbered}}', as: phi}
    veto: &other_number
      contains: ['{{calendar_words}}', '{{de_before_other_numbers}}']
    one_line: true
    examples: ['Anschrift: [[Hufe 12]]']
    counter_examples: ['wohnhaft seit 12 Jahren']

  - id: de.address.street_after_town
    description: In Austria the street often follows the town.
    label: STREET
    priority: 77
    match:
      - '\d{4,5} {{de_postal_town}}{{de_town_addition}}(?:,|[ ]?\n|(?= {{de_locative}}))'
      - '(?P<phi>{{de_any_street}}{{de_numbered}}){{de_end_of_street}}'
    veto: *other_number
    one_line: true
    examples: ['33098 Paderborn, [[Hufe 12]]']
    counter_examples: ['33098 Paderborn, Zimmer 12']

  - id: de.address.street_with_preposition
    description: A street whose name begins with "Am" or "In den".
    label: STREET
    priority: 77
    match:
      - any:
          - '{{de_street_preposition}} (?:de[mnr] )?(?:{{de_capital}}[ -]){0,2}{{de_street_name}}'
          - '(?:Am|Im|Zum|Zur|An der|Auf de[mr]) (?:{{de_street_adjective}} )?{{de_landscape_compounds}}(?<!feld)'
      - '{{de_numbered}}'
    veto: *other_number
    one_line: true
    examples: ['[[Am Erlenbach 4]]', 'Sie wohnt [[In den Erlen 9]].']
    counter_examples: ['Am Oberarm 3 Nävi', 'Im Oberfeld 2 Herde']

  - id: de.address.post_box
    description: A post office box.
    label: STREET
    priority: 85
    match: '(?i:Postfach|Postf\.) \d{1,6}(?:[ ]\d\d\y){0,2}'
    examples: ['[[Postfach 12 34 56]]']
    counter_examples: ['im Postfach']

  - id: de.address.start_of_street
    description: The earlier words of a street's name.
    action: grow
    labels: [STREET]
    left:
      any:
        - '{{de_saint}}|{{de_namesake}}'
        - '(?:{{de_street_adjectives}}{{de_was_capitalised}}|{{de_town_adjective}}|{{de_street_preposition}}){{de_gap}}'
        - '(?:Am|Im|Zum|Zur)[ ]'
        - '(?:Chalet|Villa|Gut|Hof) {{de_possible_name}}, '
        - '{{frequent_given_names}}[ ](?={{de_capital}} {{de_street_type}})(?!\w+er )'
    one_line: true
    examples: ['[[Obere Bahnhofstraße 3]]', '[[Am Finkenplatz 6]]', '[[Clara Zetkin Straße 2]]']
    counter_examples: ['Anna Maier Bahnhofstraße 3']

  - id: de.address.start_of_street_in_address
    description: Before a postcode, less is asked of the earlier words.
    action: grow
    labels: [STREET]
    priority: 55
    left:
      any:
        - '(?:(?=\p{Lu})|^|(?<=, )){{de_street_opening}}'
        - '(?:^|(?<=, ))(?:{{de_street_adjective}}[ ]|{{de_street_adjectives}}\n)'
    require: {followed_by: '{{de_before_postal_town}}'}
    one_line: true
    times: 1
    examples: ['[[An der Alten Mühle 3]], 33098 Paderborn']
    counter_examples: ['wohnt in der Hufe 3, 33098 Paderborn']

  - id: de.address.flat
    description: The staircase, floor and door after a house number.
    action: grow
    labels: [STREET]
    right:
      - '(?:,\s?|[ ]?/[ ]?| )'
      - any:
          - '{{de_flat_words}}\.?[ ]?(?:\d{1,4}[a-z]?|[A-H])\y'
          - '{{de_floor}}'
          - 'HH|VH|SF|Rgb\.|Hinterhaus|Vorderhaus|Gartenhaus|Seitenflügel|Rückgebäude'
    one_line: true
    ignore_case: true
    examples: ['[[Fasanengasse 3/Stiege 2/Top 14]]']
    counter_examples: ['Fasanengasse 3, Tür offen']

  - id: de.address.numbered_road
    description: A motorway or main road after "auf der", near a word for a vehicle or an accident.
    label: STREET
    priority: 62
    match: '(?i:auf der|Unfallstelle|Unfallort:?|Einsatzort:?) (?P<phi>(?:BAB|[ABLKS])[ ]?\d{1,4})(?![/-]\w)'
    require:
      left: ['{{vehicle_words}}', '{{vehicle_subjects}}', '{{de_outing_words}}', VU]
      right: [bei, zwischen, Richtung, Höhe, km, Fahrtrichtung, Ausfahrt, Abfahrt]
      within: 5
    examples: ['Unfall auf der [[B 27]]']
    counter_examples: ['Druck auf der L5']
