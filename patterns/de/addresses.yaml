# Streets, postcodes and the towns that follow them.

lists:
  postcode_captions: [PLZ, Postleitzahl]
  # These name a street even with no house number.
  de_street_nouns: [Straße, Strasse, Str, Strase, Staße, Straβe, StraBe, Strafle, Strabe, Stasse, Sraße, Gasse, Gässchen, Gässli, Allee, Chaussee]
  de_way_nouns:
    [Weg, Platz, Ring, Damm, Ufer, Pfad, Steig, Steige, Stieg, Stiege, Steg, Kamp, Graben, Markt, Wall, Promenade, Kai,
     Quai, Zeile, Gürtel, Lände, Twiete, Deich, Anger, Rain, Siedlung, Passage, Redder, Koppel, Pl, Boulevard,
     Laan, Straat, Gade, Vej]
  de_street_compounds:
    from: de_street_nouns
    compounds: {shortest_part: 3}
    minus: [de_street_nouns, de_no_streets]
  de_way_compounds:
    from: de_way_nouns
    compounds: {shortest_part: 3}
    minus: [de_way_nouns, de_no_streets, medical_vocabulary]
  de_no_streets:
    words:
      [Einbahnstraße, Schnellstraße, Nebenstraße, Seitenstraße, Eiterstraße, Schleimstraße, Sekretstraße, Ameisenstraße,
       Sackgasse, Rettungsgasse, Arbeitsplatz, Parkplatz, Spielplatz, Sportplatz, Heimplatz, Pflegeplatz,
       Therapieplatz, Bettplatz, Bettenplatz, Rehaplatz, Studienplatz, Ausbildungsplatz, Sitzplatz, Messplatz,
       Dialyseplatz, Listenplatz, Heimweg, Rückweg, Hinweg, Umweg, Ausweg, Gehweg, Fußweg, Radweg, Arbeitsweg,
       Atemweg, Harnweg, Gallenweg, Zugangsweg, Luftweg, Vorweg, Hinterweg, Durchweg, Monitoring, Scoring, Clearing,
       Tapering, Mentoring, Leistenring, Anulusring, Klappenring, Vaginalring, Pessarring, Beckenring, Nuvaring,
       Gering, Hering, Anstieg, Abstieg, Einstieg, Ausstieg, Umstieg, Aufstieg, Supermarkt, Arbeitsmarkt, Baumarkt,
       Schultergürtel, Beckengürtel, Nagelwall, Randwall, Läufer, Käufer, Schwanger, Langer, Darmpassage, Bürgersteig,
       Bahnsteig, Absiedlung, Besiedlung, Brain, Drain, Strain, Kompl, Transpl, Impl, Suppl, Appl, Ausstr, Instr, Konstr,
       Rekonstr, Gastr, Epigastr, Distr, Administr, Registr, Demonstr, Obstr, Destr, Restr, Menstr, Industr, Sinistr,
       Frustr, Fenestr, Sequestr, Abstr, Bestr, Verstr, Anstr, Extr]
    compounds: {starting_with: [ordinary_words, clinical_words, abbreviations], joints: [s, n, en, o], shortest_part: 3}
  de_street_adjectives:
    words: [Alt, Neu, Groß, Klein, Lang, Kurz, Breit, Hoh, Ober, Unter, Mittler, Hinter, Vorder, Äußer, Inner, Rot,
            Grün, Weiß, Schwarz, Schön, Krumm, Eng, Still, Tief, Nördlich, Südlich, Östlich, Westlich]
    endings: [e, er, en, es]
  de_address_cues:
    [wohnhaft, whft, wohnh, wh, Anschrift, Adresse, Adr, Wohnadresse, Wohnanschrift, Meldeadresse, Heimatadresse,
     Hausanschrift, Postanschrift, Straße, Wohnort, Einsatzort, Unfallort]
  de_before_other_numbers: [Station, Zimmer, Raum, Tel, Telefon, Fax, Telefax, Seite, Phase, Ruhe, Postfach, Top, Tür]
  de_flat_words: [Top, Tür, Stiege, Stg, Whg, Wohnung, App, Haus, Block, Stock, Aufgang]
  de_counted_words:
    [mg, g, kg, µg, ug, ml, l, mm, cm, m, km, mmHg, IE, E, h, Std, Stunde, Stunden, min, Minuten, Uhr, mal, x, Tag,
     Tage, Tagen, Woche, Wochen, Monat, Monate, Monaten, Jahr, Jahre, Jahren, Grad, Prozent, Euro, EUR, Einheiten,
     Meter, Schritte, Tbl, Stück, Punkte, Zellen, Kopien, Leukozyten, Thrombozyten, Gramm, U, Gy]

kinds:
  de_street_adjective:
    - {in: [de_place_adjective]}
    - {in: de_street_adjectives, also_in: de_capital}
    - {case: [title, opening], like: '.{3,}sche[rn]?', not_in: de_clinical_compounds}
    - {case: [lower_line], like: '.{4,}er', not_in: known_words}
  # A capital inside a sentence shows that the preposition belongs to a name.
  de_street_preposition:
    case: [title]
    like: 'Am|Im|An|Auf|In|Zum|Zur|Zu|Beim|Bei|Hinter|Unter|Vor|Ob'
  de_street_name:
    - {in: [de_possible_name, de_way_nouns]}
    - {case: [title], not_in: [medical_vocabulary, de_time_and_home_words, frequent_words]}
  de_street_word:
    in: de_street_compounds
    case: [title, opening, upper, upper_line, lower_line]
  de_way_word:
    in: de_way_compounds
    case: [title, opening, upper, upper_line, lower_line]
  de_town_after_postcode:
    - {in: de_evident_name, not_in: de_counted_words}
    - {in: towns, not_in: [de_counted_words, function_words, lower_case_words], min_length: 4}
    - {in: towns, case: [title, opening, upper, upper_line], not_in: [de_counted_words, function_words]}
    - {in: large_towns, case: [title, opening, upper, upper_line]}

macros:
  de_foreign_street_noun: [ul., Ulica, Calle, Rua, Veia, Rue, Route, Chemin, Avenue, Boulevard, Place, Via, Viale, Piazza, Corso]
  de_house_number: >-
    (?:Nr\.[ ]?)?(?!0|(?:19|20)\d\d)\d{1,4}(?:[ ]?[a-hA-H]\y(?![.-]\w|\. \p{Ll}))?(?:[ ]?[-/][ ]?\d{1,3}[a-h]?\y|/[IV]{1,3}\y){0,3}(?![.,:]\d{1,3}\y)
  de_numbered: '[ ]?{{de_house_number}}(?![ ]?(?:{{de_counted_words}}(?!-)|%|°))'
  de_street_type: '(?:{{de_street_nouns}}|{{de_way_nouns}})'
  de_street_stop: '(?:(?<=(?i:str|pl))\.|\.(?= \d{1,3}\y(?!\.)))?'
  de_namesake: '(?:(?:{{de_noun}}|[Vv]o[nm]|van|v|und|de[mnr]|zu|\p{Lu}\y)\.?-\n?){1,4}'
  de_after_house_number: '(?:\p{L}+\.? ?\d{1,3}[ ]?[a-z]?(?:/\d{1,3}){0,3}(?:, ?|[ ]?\n| [·•|-] )|PLZ.{0,8}|(?i:wohnhaft|whft\.?)(?: in)? )'
  de_country_mark: '(?:(?:D|DE|A|AT|CH|FL|F|I|NL|L|DK|CZ|PL)[ ]?-[ ]?)'
  de_postcode: '(?:{{de_country_mark}}?\d{4,5})'
  de_address_gap: '(?:[ ]?(?:[,·•|;]|[-/](?=\s))[ ]?\n?|[ ]?in |[ \t]*\n?[ \t]*)'
  de_street_opening: '(?:{{de_locative}}|(?:Unter|Hinter|Bei|Zu|Vor) de[mnr]|Hinterm|Unterm|Vorm|Achtern|Up de|Op de|Gut|Hof) (?:{{de_capital}}[ ])?'
  de_any_street: '(?:{{de_street_opening}}|{{de_street_adjective}}[ ])?{{de_namesake}}?{{de_noun}}'
  de_postal_town: '(?:{{de_town_prefix}}{{de_noun}}|{{de_town_after_postcode}}){{de_hyphenated}}'
  de_before_postal_town: '{{de_address_gap}}\y{{de_postcode}} {{de_postal_town}}'
  de_town_addition:
    pattern: ' (?:{{de_locative}}|bei|b\.|unterm|der) (?!{{de_no_name}}){{de_capital}}(?=[,.]|{{field_end}})'
    optional: true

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
    priority: 78
    match: '(?:{{de_street_word}}(?:[ ]?\.)?{{de_wrap}}?|{{de_way_word}}\.?){{de_numbered}}'
    one_line: true
    examples: ['[[Amselstr. 12 b]]', '[[Bahnhofstraße 3/2/14]]', '[[Drosselweg 4a]]', '[[Marktplatz 2]]']
    counter_examples: ['am Arbeitsplatz 3 Stürze', 'Monitoring 24 h', 'Leistenring 2 cm']

  - id: de.address.way_after_preposition
    label: STREET
    priority: 64
    match: '(?i:im|am|vom|zum|auf dem) (?P<phi>{{de_way_word}})(?<=(?i:weg|platz|damm|ufer))'
    veto: {contains: ['{{de_clinical_compounds}}']}
    require: {left: ['{{de_home_cues}}', Sturz, gestürzt, Haus, Praxis, Unfall, aufgefunden], within: 6}
    examples: ['Sie wohnt allein im [[Drosselweg]].']
    counter_examples: ['Sturz auf dem Heimweg']

  - id: de.address.hyphenated_street
    label: STREET
    priority: 79
    match: '{{de_namesake}}{{de_street_type}}{{de_street_stop}}{{de_numbered}}?'
    veto:
      followed_by: '-|(?<=-(?i:Ring|Passage|Wall|Gürtel|Pfad|Steg|Zeile))'
      is: '\w+-(?i:Platz|Weg)'
    one_line: true
    examples: ['[[Clara-Schumann-Str. 7]]']
    counter_examples: ['Kayser-Fleischer-Ring', 'ein Reha-Platz']

  - id: de.address.street_of_two_words
    label: STREET
    priority: 79
    match:
      - any:
          - '{{de_street_adjective}} {{de_street_type}}(?={{de_street_stop}}{{de_numbered}})'
          - '{{de_noun}} (?:{{de_street_nouns}}|Weg|Platz|Allee)(?={{de_street_stop}}{{de_numbered}})'
          - '{{de_town_adjective}} {{de_landscape_words}}(?={{de_numbered}})'
          - '{{de_place_adjective}} (?:{{de_street_nouns}}|Weg|Platz|Damm|Ufer)'
      - '{{de_street_stop}}{{de_numbered}}?'
    veto: {is: '(?:{{de_no_name}}|{{frequent_words}})(?<!er|e) (?:Weg|Platz) \d+'}
    one_line: true
    examples: ['[[Hildesheimer Weg]]', '[[Lange Gasse 3]]']
    counter_examples: ['Ein langer Weg']

  - id: de.address.street_noun_first
    label: STREET
    priority: 86
    match:
      - any:
          - '(?:Straße|Strasse|Str\.|Platz|Allee) de[rs] (?:\d\d?\. )?'
          - '{{de_foreign_street_noun}} (?:(?:de|du|des|la|della|al) ){0,2}'
      - '(?:{{de_capital}} )?{{de_capital}}{{de_hyphenated}}{{de_numbered}}'
    veto: {contains: ['{{clinical_words}}']}
    one_line: true
    examples: ['[[Platz der Einheit 1]]', '[[Rue du Stand 40]]']
    counter_examples: ['via Sonde 3 mal']

  - id: de.address.french_street
    label: STREET
    priority: 78
    match: '\d{1,3},? (?i:rue|avenue|chemin|route|impasse|boulevard) (?:(?:de|du|des|la) ){0,2}{{de_capital}}'
    one_line: true
    examples: ['[[8, rue des Lilas]]']
    counter_examples: ['8 Routen']

  - id: de.address.street_before_postcode
    description: Any name with a number is a street if a postcode and a town follow.
    label: STREET
    priority: 77
    match:
      - any: ['{{de_noun}}\.?[ ]{{de_house_number}}', '[A-U][ ]?\d,? \d{1,2}']
      - '(?={{de_before_postal_town}})'
    veto: {contains: ['{{calendar_words}}', '{{de_before_other_numbers}}']}
    examples: ['[[Mühle 3]], 33098 Paderborn', "[[Hufe 12]]\n33098 Paderborn"]
    counter_examples: ['Heparin 2 5000 Einheiten']

  - id: de.address.street_after_cue
    label: STREET
    priority: 77
    match: '{{de_address_cues}}\.?:? (?:in )?(?P<phi>{{de_any_street}}{{de_numbered}})'
    veto: &other_number
      contains: ['{{calendar_words}}', '{{de_before_other_numbers}}']
    one_line: true
    examples: ['Anschrift: [[Hufe 12]]']
    counter_examples: ['wohnhaft seit 12 Jahren']

  - id: de.address.street_after_town
    label: STREET
    priority: 77
    match:
      - '\d{4,5} {{de_postal_town}}{{de_town_addition}}(?:,|[ ]?\n|(?= {{de_locative}}))'
      - '(?P<phi>{{de_any_street}}{{de_numbered}})(?=,|\.\s| (?:Tel|Fax)|{{field_end}})'
    veto: *other_number
    one_line: true
    examples: ['33098 Paderborn, [[Hufe 12]]']
    counter_examples: ['33098 Paderborn, Zimmer 12']

  - id: de.address.street_with_preposition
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

  - id: de.address.street_before_town
    label: STREET
    priority: 77
    match: '{{de_landscape_compounds}}{{de_numbered}}(?=(?:,| in) {{de_known_place}})'
    one_line: true
    examples: ['[[Erlengrund 4]] in Paderborn']
    counter_examples: ['Erlengrund 4 mal']

  - id: de.address.post_box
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
        - '(?:{{de_street_adjectives}}(?<=\y\p{Lu}\p{L}+)|{{de_town_adjective}}|{{de_street_preposition}})[ ]'
        - '(?:Am|Im|Zum|Zur)[ ]'
        - '(?:Chalet|Villa|Gut|Hof) {{de_possible_name}}, '
        - '{{frequent_given_names}}[ ](?={{de_capital}} {{de_street_type}})(?!\w+er )'
    one_line: true
    examples: ['[[Obere Bahnhofstraße 3]]', '[[Am Marktplatz 2]]', '[[Clara Zetkin Straße 2]]']
    counter_examples: ['Anna Maier Bahnhofstraße 3']

  - id: de.address.start_of_street_in_address
    description: Before a postcode, less is asked of the earlier words.
    action: grow
    labels: [STREET]
    priority: 55
    left: '(?=\p{Lu}){{de_street_opening}}|(?:^|(?<=, )){{de_street_adjective}}[ ]'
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
          - '{{de_flat_words}}\.?[ ]?(?:\d{1,3}[a-z]?|[A-H])\y'
          - '(?:\d\d?\.[ ]?(?:Stock|OG|Etage)|EG|DG|Parterre)(?: (?:links|rechts|li\.|re\.|Mitte))?'
          - 'HH|VH|SF|Rgb\.|Hinterhaus|Vorderhaus|Seitenflügel|Rückgebäude'
    one_line: true
    examples: ['[[Fasanengasse 3/Stiege 2/Top 14]]']
    counter_examples: ['Fasanengasse 3, Tür offen']

  - id: de.address.postcode_and_town
    description: Four digits could be a year or a dose, so they need the layout of an address.
    priority: 79
    match:
      - any:
          - '(?P<ZIP>{{de_country_mark}}\d{4,5}(?: \p{Lu}{2}(?= \p{Lu}\p{Ll}))?|\d{5})'
          - '(?P<ZIP>(?!19|20)\d{4})(?= {{de_town_prefix}}?{{de_known_place}})'
          - '(?P<ZIP>\d{4})(?= {{de_postal_town}}, (?:{{de_street_word}}|{{de_way_word}}))'
          - '(?P<ZIP>\d{4,5})(?<={{de_after_house_number}}\d{4,5})[ ]?\n?'
      - '(?P<CITY>{{de_postal_town}}{{de_town_addition}})'
    veto:
      - {preceded_by: '\d+[./-]|(?i:nr)\.?:? ?'}
      - {followed_by: '(?<!{{de_place_names}}), {{german_given_names}}(?![ -]\p{Lu}\p{L}*)'}
    remember: true
    one_line: true
    examples:
      - '[[ZIP|33098]] [[CITY|Paderborn]]'
      - '[[ZIP|A-4711]] [[CITY|St. Quirin am Walde]]'
      - 'Hufe 3, [[ZIP|2020]] [[CITY|Hollabrunn]]'
    counter_examples: ['2019 Paderborn', '10000 Einheiten']

  - id: de.address.postcode_after_town
    priority: 78
    match: '(?P<CITY>{{de_known_place}}),? (?P<ZIP>(?!19|20)\d{4}|\d{5})(?=[,.]\s|{{field_end}})'
    require: {preceded_by: '{{de_after_house_number}}'}
    one_line: true
    examples: ['Amselweg 3, [[CITY|Graz]] [[ZIP|8010]]']
    counter_examples: ['in Graz 2010']

  - id: de.address.postcode_after_street
    label: ZIP
    priority: 78
    match: '\d{5}'
    require: {preceded_by: '(?:{{de_street_word}}|{{de_way_word}}|{{de_street_type}})\.?[ ]?\d{1,3}[ ]?[a-h]?, '}
    examples: ['Amselweg 3, [[33098]].']
    counter_examples: ['Heparin 2, 25000']

  - id: de.address.town_after_street
    description: After a street and a postcode, any noun is the town.
    priority: 78
    match: '(?P<ZIP>{{de_postcode}}) (?P<CITY>{{de_town_prefix}}?{{de_noun}}{{de_hyphenated}}{{de_town_addition}})'
    require:
      preceded_by: '(?:{{de_street_word}}|{{de_way_word}}|{{de_street_type}})\.?[ ]?[\d/a-h -]{0,12}{{de_address_gap}}'
      contains: [D, CH]
    veto: {contains: ['{{de_counted_words}}']}
    examples: ['Amselweg 3, [[ZIP|12345]] [[CITY|Sonnenschein]]']
    counter_examples: ['12345 Sonnenschein']
