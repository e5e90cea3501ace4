# Towns, states, countries, regions and landmarks.

lists:
  states:
    [Baden-Württemberg, Bayern, Brandenburg, Hessen, Mecklenburg-Vorpommern, Niedersachsen, Nordrhein-Westfalen, 
     Rheinland-Pfalz, Saarland, Sachsen, Sachsen-Anhalt, Schleswig-Holstein, Thüringen, Burgenland, Kärnten,
     Niederösterreich, Oberösterreich, NRW, Steiermark, Stmk, Tirol, Vorarlberg, Aargau, Appenzell Ausserrhoden,
     Appenzell Innerrhoden, Basel-Landschaft, Baselland, Basel-Stadt, Graubünden, Nidwalden, Obwalden, Tessin, Thurgau,
     Waadt, Wallis, Alaska, Arizona, Colorado, Florida, Illinois, Kalifornien, Michigan, Nevada, Ohio, Ontario, Oregon,
     Alabama, Arkansas, Connecticut, Georgia, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maryland, Massachusetts,
     Minnesota, Missouri, New Jersey, North Carolina, Oklahoma, South Carolina, Tennessee, Wisconsin, Pennsylvania, Quebec, Queensland, Texas, Utah]
  de_state_cues: [Kanton, Kantons, Kt, Bundesland, Bundeslandes, Bundesstaat, Freistaat]
  de_district_cues: [Landkreis, Landkreises, Lkr, Kreis, Kreises, Bezirk, Bezirks, Bez, Gebiet, Oblast, Provinz]
  countries:
    [USA, Amerika, BRD, UdSSR, Sowjetunion, Jugoslawien, Tschechoslowakei, CSSR, Holland, England, Schottland,
     Wales, Nordirland, Großbritannien, Bosnien, Bosnien-Herzegowina, Mazedonien, Moldawien, Weißrussland, Kongo,
     Elfenbeinküste, Korea, Persien, Burma, Palästina, Kurdistan, Tschetschenien, Tibet, Niederlanden, VAE,
     Vereinigten Staaten, Vereinigten Arabischen Emiraten, Dominikanischen Republik, Tschechischen Republik]
  # The German and the short names of towns that the built list has in another form.
  large_towns:
    from: city_districts
    words:
      [München, Nürnberg, Wien, Genf, Neuenburg, Sion, Villingen, Schwenningen, Garmisch, Rothenburg, Krems, Spittal,
       Braunau, Waidhofen, Mühldorf, Wasserburg]
  de_foreign_towns:
    [Aleppo, Athen, Bagdad, Belgrad, Bozen, Breslau, Brünn, Brüssel, Bukarest, Charkiw, Damaskus, Danzig, Den Haag,
     Florenz, Genua, Hermannstadt, Kairo, Kapstadt, Karlsbad, Kattowitz, Kiew, Königsberg, Kopenhagen, Krakau,
     Laibach, Lemberg, Lissabon, Lüttich, Mailand, Meran, Moskau, Neapel, New York, Nizza, Oppeln, Peking,
     Posen, Prag, Pressburg, Rom, Stettin, Straßburg, Teheran, Temeswar, Tiflis, Tokio, Triest, Venedig,
     Warschau]
  # Towns that are far more often ordinary words. They need a postcode, a head word or a word for living there.
  de_wordlike_towns:
    [Alle, Alt, Altenheim, Altstadt, Baden, Basedow, Bauen, Berg, Bergen, Bescheid, Besitz, Boden, Bogen, Brand, Bruch,
     Brücken, Buch, Bulle, Burg, Damm, Datteln, Dorf, Drogen, Elend, Enger, Erlangen, Essen, Favoriten, Feld, Feucht,
     Fisch, Forst, Füssen, Gering, Gießen, Graben, Grube, Haar, Halle, Haltern, Hammer, Hauptbahnhof, Haus, Heide, Hof,
     Horn, Insel, Jucken, Kalk, Kamen, Kammern, Kirchen, Kloster, Kuchen, Kummer, Lachen, Lage, Landstraße, Langen,
     Lauf, Laufen, Leck, Lederhose, Leer, Lehre, Lehrte, Linden, Löhne, Mitte, Neubau, Norden, Regen, Schmerz, Senden,
     Siegen, Singen, Sitten, Springe, Wald, Wangen, Waren, Weiden, Weil, Wetter, Zentrum, Zug]
  de_no_towns:
    words: [Altenheim, Altersheim, Pflegeheim, Wohnheim, Kinderheim, Seniorenheim, Eigenheim, Tierheim, Daheim, Sitz,
            Besitz, Schlitz, Ebenleben, Erleben, Sexualleben, Berufsleben, Privatleben, Alltagsleben, Überleben,
            Zusammenleben, Familienleben, Innenstadt, Großstadt, Kleinstadt, Heimatstadt, Bringen, Dringen, Springen,
            Schwingen, Klingen, Zwingen, Spital, Hospital, Genital, Parietal, Frontal, Okzipital, Distal, Sagittal]
    compounds: {starting_with: [ordinary_words, clinical_words], joints: [s, n, en, o]}
  place_conjunctions: [und, oder, sowie]
  not_places:
    from: de_wordlike_towns
  de_place_prepositions: [in, aus, nach, bei, nahe, Nähe, Richtung, b]
  de_home_cues:
    [wohnhaft, whft, wohnh, wh, wohnt, wohne, wohnte, wohnen, lebt, lebe, lebte, leben, geboren, geb, aufgewachsen,
     stammt, stamme, stammend, gebürtig, gezogen, umgezogen, verzogen, Umzug, ansässig, Urlaub, Wohnsitz, Wohnung,
     Reise, Urlaubsreise, Dienstreise, Flug, gereist, geflogen, geflohen, Flucht, zog, zieht, ausgewandert, Kur]
  de_town_captions: [Sitz, Wohnort, Geburtsort, Ort, Heimatort, Sterbeort, Unfallort, Arbeitsort, Bürgerort, Wohnsitz]
  de_town_nouns: [Stadt, Gemeinde, Marktgemeinde, Ortsteil, Stadtteil, OT, Ortschaft, Standort, Heimatort, Heimatstadt]
  de_landmark_heads:
    [Bahnhof, Hauptbahnhof, Hbf, Flughafen, Hafen, Haltestelle, Raststätte, Autobahnkreuz, Ausfahrt, Tagebau, Friedhof,
     Freibad, Hallenbad, Schwimmbad, Therme, Stadion, Campingplatz, Skigebiet, Nationalpark, Stadtpark, Schloss, Burg,
     Kloster, Kirche, Dom, Val, Alpe, Piz, Monte, Lago, Lac, Alp, Pension, Camping,
     Moschee, Insel, Kaserne, Talsperre, Air Base, Fliegerhorst, Truppenübungsplatz]
  de_landmark_nouns:
    [See, Kirche, Dom, Münster, Kapelle, Moschee, Park, Brücke, Stadion, Arena, Halle, Bad, Wald, Forst, Alm, Hütte,
     Tal, Berg, Heide, Moor, Weiher, Kaserne, Friedhof, Bahnhof, Hauptbahnhof, Flughafen, Hafen, Land, Alpen, Bodden, Bucht, Gebirge, Haff,
     Kreis]
  de_landmark_compounds:
    words: [see, kirche, kapelle, stadion, alm, hütte, gletscher, joch, kogel, klamm, talsperre, kaserne, gebirge,
            kreis]
    compounds: {shortest_part: 3, starting_with: [names, towns, regions], joints: [s, er]}
    minus: [ordinary_words, names, towns]
  regions:
    [Schwäbischen Alb, Fränkischen Schweiz, Sächsischen Schweiz, Bergischen Land, Alten Land, Hohen Tauern, Rhein,
     Donau, Elbe, Mosel, Neckar, Isar, Weser, Kanarischen Inseln, Schwarzen Meer, Roten Meer, Toten Meer,
     Diedamskopf, Fellhorn, Gerlitzen, Hauser Kaibling, Hochkar, Kitzbüheler Horn, Nassfeld, Ötscher,
     Parsenn, Patscherkofel, Planai, Reiteralm, Schilthorn, Schöckl, Stuhleck, Sudelfeld, Untersberg, Wasserkuppe]
  de_parts_of_regions:
    from: [regions, states, countries]
    compounds: {starting_with: [de_region_prefixes], shortest_part: 3}
    minus: [regions, states, countries, towns, names, medical_vocabulary, de_no_landscapes, frequent_words]
  de_site_nouns:
    [Alp, Bach, Berg, Brücke, Fluh, Garten, Grat, Hof, Horn, Kopf, Land, Park, Pass, Platz, Spitze, Tal, Wald, Weiher]
  de_sites:
    from: de_site_nouns
    compounds: {shortest_part: 3}
    minus: [de_site_nouns, de_no_landscapes, de_no_streets, medical_vocabulary, names, towns, countries]
  de_sites_of_namesakes:
    from: de_site_nouns
    compounds: {starting_with: [german_given_names, de_patrons, large_towns, de_noble_sites], joints: [s, en, n]}
  de_noble_sites: [Schloss, Kaiser, König, Kloster, Bismarck, Goethe, Schiller]
  de_region_prefixes: [Nord, Süd, Ost, West, Hoch, Ober, Unter, Mittel, Nieder]
  de_named_for_places:
    [Balsam, Definition, Diät, Heart Association, Wurm,
     Engineering, Fieber, Grippe, Komplex, Konferenz, Konsens, Konsensus, Kriterien, Lösung, Protokoll,
     Komplexe, Studie, Virus]
  de_rivers:
    [Aare, Ahr, Alb, Aller, Bergstraße, Bodensee, Breisgau, Donau, Elbe, Ems, Enns, Havel, Inn, Isar, Lahn, Lech, Leine,
     Aisch, Alster, Dosse, Eder, Elster, Fils, Fulda, Ilm, Lippe, Mark, Mulde, Nahe, Raab, Sieg, Thaya, Werra,
     Main, Mosel, Mur, Neckar, Oder, Opf, Rh, Rhein, Ruhr, Saale, Saar, See, Spree, Tauber, Ts, Weinstraße, Weser,
     Westf, Württ, Obb, Ndb, Ofr, Holst, Thür, Sa]

kinds:
  likely_town: {in: de_town_after_preposition, not_in: frequent_names}
  town_mention: {in: de_evident_name}
  clear_town:
    - {in: de_plain_large_town, not_in: [standalone_eponyms, medical_vocabulary, german_given_names]}
    - {in: towns, also_in: de_town_endings, case: [title, opening, upper, upper_line], min_length: 8,
       not_in: [de_no_towns, frequent_names, eponyms]}
    - {in: [towns, world_cities], case: [title, opening], not_in: [dictionary_words, frequent_names, eponyms],
       min_length: 6}
    - {in: de_foreign_towns, case: [title, opening], not_in: eponyms, min_length: 4}
  de_town_after_preposition:
    - {in: [towns, large_towns, de_foreign_towns], also_in: de_known_place, not_in: [ordinary_words, eponyms, states]}
    - {in: de_plain_large_town, not_in: states}
    - {in: world_cities, case: [title], not_in: [known_words, countries, states], min_length: 4}
    - {in: world_cities, case: [title], not_in: [frequent_words, medical_vocabulary, countries, states], min_length: 6}
    - {in: de_townlike_word, not_in: [eponyms, states, regions, countries]}
    - {in: towns, also_in: de_known_place, not_in: [states, countries], min_length: 6}
  de_unknown_name:
    case: [title]
    not_in: [known_words, de_no_name, eponyms, frequent_names]
    min_length: 4
  de_regional_adjective: {case: [title], like: '.{3,}ische[nrs]?', not_in: de_clinical_compounds}
  de_foreign_name:
    - {not_in: [known_words, countries, states, regions], min_length: 3}
    - {in: de_known_place, not_in: [countries, states, regions]}
  de_named_site:
    - {in: de_sites, case: [title], not_in: [known_words, de_clinical_compounds]}
    - {in: de_sites, also_in: de_sites_of_namesakes, case: [title], not_in: de_clinical_compounds}
  de_expected_town:
    - {in: [de_evident_name], not_in: [countries, states, regions, de_no_towns]}
    - {in: towns, case: [title, upper, upper_line], not_in: [function_words, de_no_towns, frequent_words, states]}
    - {in: large_towns, case: [title, opening, upper, upper_line], not_in: function_words}
  clear_country:
    in: countries
    case: [title, opening, upper, upper_line, lower_line]
    not_in: [medical_vocabulary, function_words]
  clear_region:
    in: regions
    case: [title, opening, upper_line, lower_line]
    not_in: [medical_vocabulary, de_wordlike_towns, large_towns, de_wordlike_regions, given_names]
  de_wordlike_regions:
    like: '(?i)Franken|Brenner|Brocken|Rab|Kos|Seeland'

macros:
  de_town_prefix: '(?:{{de_saint}}|{{de_town_prefixes}}[ -])'
  de_wordlike_large_town: [Baden, Erlangen, Essen, Füssen, Gießen, Halle, Heide, Hof, Leer, Siegen, Singen, Weiden, Zug]
  de_canton: [AG, AI, AR, BE, BL, BS, FR, GE, GL, GR, JU, LU, NE, NW, OW, SG, SH, SO, SZ, TG, TI, UR, VD, VS, ZG, ZH]

rules:
  - id: de.place.town_after_preposition
    label: CITY
    priority: 58
    match: '{{de_place_prepositions}}\.? (?P<phi>{{de_town_after_preposition}}|{{de_town_prefix}}{{de_evident_name}})'
    veto: {is: '(?i:nach) {{eponyms}}|(?:bei|nach) (?!{{large_towns}}){{frequent_names}}', preceded_by: '\p{L}+[.*:]'}
    remember: true
    examples: ['Sie fuhr nach [[Oberkleinbach]].', 'zur Kur in [[Bad Quellenau]]']
    counter_examples: ['nach Essen und Trinken', 'Rückkehr in Altenheim', 'Plastik nach Lichtenstein']

  - id: de.place.unknown_after_preposition
    label: CITY
    priority: 38
    match: '(?:in|aus) (?P<phi>{{de_unknown_name}})'
    veto: {preceded_by: '\.', followed_by: '-|\.\s\p{Ll}+| ?\d+'}
    examples: ['ein Unfall in [[Zwurbel]]']
    counter_examples: ['in Steinschnittlage']

  - id: de.place.wordlike_town
    description: A large town that is also a word, after "in" or "aus", where the word would need an article.
    label: CITY
    priority: 58
    match:
      any:
        - '(?:[Ii]n|aus|nach(?! Essen| Baden| Zug)) (?P<phi>{{de_wordlike_large_town}})'
        - '(?P<phi>{{de_wordlike_large_town}})(?=(?: \(|/){{de_rivers}})'
    veto: {followed_by: '-| und Trinken'}
    examples: ['Sie studiert in [[Halle]].']
    counter_examples: ['in der Halle']

  - id: de.place.home_town
    description: Any likely name after a word for living somewhere.
    label: CITY
    priority: 62
    match:
      - '(?i:in|aus|nach)'
      - any:
          - '{{de_town_prefix}}?{{de_expected_town}}'
          - '(?<={{de_home_cues}}\.? in )(?!{{de_place_names}}|{{de_no_towns}}){{de_possible_name}}'
        as: phi
    require: {left: ['{{de_home_cues}}'], right: [geboren, aufgewachsen, wohnhaft, gezogen, gelebt], within: 5}
    veto: {followed_by: '-\p{Ll}+', contains: ['{{states}}', '{{countries}}']}
    remember: true
    examples: ['Er wohnt seit Jahren in [[Quirlitz]].']
    counter_examples: ['Sie lebt in Scheidung.', 'Er lebt in Partnerschaft.']

  - id: de.place.town_after_caption
    label: CITY
    priority: 64
    match: '(?:{{de_town_captions}}:|{{de_town_nouns}}) (?P<phi>{{de_town_prefix}}?{{de_expected_town}})'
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
        - '{{countries}} \((?P<phi>{{de_foreign_name}})\)'
    examples: ['aus [[Qarqur]], Syrien', 'in der Türkei ([[Quirlik]])']
    counter_examples: ['aus Italien, Frankreich']

  - id: de.place.date_line
    description: The place where a letter was written.
    label: CITY
    priority: 64
    match:
      - {pattern: '{{de_town_prefix}}?{{de_expected_town}}{{de_hyphenated}}', as: phi}
      - ', (?:(?:den|am|d\.|im) )?(?:\d{1,2}\.[ ]?\d{1,2}\.[ ]?|(?:\d{1,2}\.[ ]?)?{{calendar_words}} )\d{2,4}'
    require:
      - {preceded_by: '^|[ ]{2}|\t'}
    veto: {is: '(?!{{de_place_names}}){{names}}, [\d. ]+\d'}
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
        - '(?:[ ]?/[ ]?| (?:a\.|i\.)[ ]?(?:d\.[ ]?)?| {{de_locative}}\s){{de_rivers}}(?:(?<=/\w{2,5})\.(?!\s\p{Lu}))?'
        - ' [ai]\.[ ]?\p{Lu}\p{Ll}{0,3}\.|/M\.'
        - ' \((?:{{de_rivers}}\.?|{{de_canton}}|{{regions}}|(?!{{countries}}|{{states}}){{de_unknown_name}})\)'
        - ' (?:an der|ob der|a\.[ ]?d\.|am|im)[ ]?(?:{{de_known_place}}|{{de_unknown_name}})'
        - ' (?:bei|ob|b\.)[ ]?(?:{{de_saint}})?(?:{{de_known_place}}|{{de_townlike_word}})'
        - ' am {{de_landscape_compounds}}(?<!{{frequent_words}})'
        - '[ ](?:{{de_townlike_word}}|{{clear_town}}|{{de_unknown_name}})(?![.:]?[ ]?\d)'
    left: '{{de_saint}}|Bad '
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
        - '(?:Typ|Modell) {{de_place_names}}'
    one_line: true
    examples: ['[[Meyenburg-Komplex]]', '[[St. Gallen Konsensus]]']
    counter_examples: ['in Paderborn operiert']

  - id: de.place.short_name
    description: Abbreviations of states and countries that are words in any other case.
    priority: 46
    match: '(?P<STATE>NÖ|OÖ|NOe|OOe|RLP|M-V|BaWü|Bgld|Vbg|Ktn)|(?P<COUNTRY>DDR(?!\.)|CH(?<=(?:in|aus) d(?:er|ie) CH)(?![ -]?\d))'
    examples: ['aus [[STATE|NÖ]]', 'in der [[COUNTRY|DDR]]']
    counter_examples: ['Nö, nie.']

  - id: de.place.canton
    label: STATE
    priority: 65
    match: '{{de_state_cues}}\.?:? (?P<phi>{{de_canton}}|{{de_saint}}?(?:{{de_place_names}}|{{de_evident_name}}))'
    one_line: true
    examples: ['im Kanton [[Zug]]']
    counter_examples: ['Der Kanton zahlt']

  - id: de.place.canton_after_town
    priority: 65
    match:
      - '(?P<CITY>{{de_known_place}}|{{de_unknown_name}}|{{towns}}(?<=\p{Lu}\p{Ll}+))'
      - {pattern: '(?P<STATE>{{de_canton}})(?=[,.;]|{{field_end}}| (?:mit|bei|und))', anchor: true}
    veto: {is: '(?<!(?:in|von|aus|\d{4}) )\w+ AG'}
    one_line: true
    examples: ['von [[CITY|Frutigen]] [[STATE|BE]]']
    counter_examples: ['12 BE']

  - id: de.place.island_or_mountain
    description: One is "auf" an island and "am" a mountain or lake, but "in" a town of the same name.
    label: LOCATION-OTHER
    priority: 59
    match: '(?i:auf|am|im|auf dem|auf der) (?P<phi>{{clear_region}})'
    examples: ['auf [[Hiddensee]]']
    counter_examples: ['auf Station']

  - id: de.place.district
    label: LOCATION-OTHER
    priority: 63
    match: '{{de_district_cues}}\.? {{de_town_prefix}}?(?:{{de_evident_name}}|(?=\p{Lu}){{de_rivers}}){{de_hyphenated}}'
    one_line: true
    examples: ['im [[Landkreis Paderborn]]']
    counter_examples: ['im Kreis der Familie']

  - id: de.place.landmark
    description: A named station, church, lake or the like.
    label: LOCATION-OTHER
    priority: 63
    match:
      any:
        - '{{de_landmark_heads}}{{de_gap}}{{de_town_prefix}}?{{de_evident_name}}{{de_hyphenated}}'
        - '{{de_landmark_compounds}}'
        - '{{de_parts_of_regions}}'
    one_line: true
    examples: ['am [[Bahnhof Quirlitz]]', 'in der [[Annakapelle]]']
    counter_examples: ['am Bahnhof Schwindel']

  - id: de.place.landmark_after_preposition
    description: A word for a kind of place, joined to a name.
    label: LOCATION-OTHER
    priority: 47
    match: '(?:am|im|ins|vom|zum|(?:an|auf|in) de[mnr]) (?P<phi>{{de_named_site}})'
    examples: ['am [[Quirlitzpass]]', 'auf dem [[Hedwigsplatz]]']
    counter_examples: ['am Arbeitsplatz', 'im Gemüsegarten']

  - id: de.place.name_and_landmark
    label: LOCATION-OTHER
    priority: 63
    match:
      any:
        - '(?:{{de_place_adjective}}|{{de_regional_adjective}})[ ]{{de_landmark_nouns}}(?<=\p{Lu}\p{L}+)'
        - '(?:{{de_saint}}{{de_capital}}|{{de_capital}}-{{de_capital}}|{{de_evident_name}})-{{de_landmark_nouns}}'
    veto: {contains: ['{{eponyms}}']}
    one_line: true
    examples: ['am [[Quirlitzer See]]', 'vor der [[Heilig-Geist-Kirche]]']
    counter_examples: ['ein warmer See']
