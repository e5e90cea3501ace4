# States, countries, regions and landmarks.

lists:
  states:
    [Baden-Württemberg, Bayern, Brandenburg, Hessen, Mecklenburg-Vorpommern, Niedersachsen, Nordrhein-Westfalen,
     Rheinland-Pfalz, Saarland, Sachsen, Sachsen-Anhalt, Schleswig-Holstein, Thüringen, Burgenland, Kärnten,
     Niederösterreich, Oberösterreich, NRW, Steiermark, Stmk, Tirol, Vorarlberg, Aargau, Appenzell Ausserrhoden,
     Appenzell Innerrhoden, Basel-Landschaft, Baselland, Basel-Stadt, Graubünden, Nidwalden, Obwalden, Tessin, Thurgau,
     Waadt, Wallis, Alaska, Arizona, Colorado, Florida, Illinois, Kalifornien, Michigan, Nevada, Ohio, Ontario, Oregon,
     Alabama, Arkansas, Connecticut, Georgia, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maryland, Massachusetts,
     Minnesota, Missouri, New Jersey, North Carolina, Oklahoma, South Carolina, Tennessee, Wisconsin, Pennsylvania,
     Quebec, Queensland, Texas, Utah, Tschetschenien, Dagestan, Punjab, Kerala, Gujarat, Tamil Nadu]
  de_state_cues:
    [Kanton, Kantons, Kt, Bundesland, Bundeslandes, Bundesstaat, Freistaat, Wohnkanton, Wohnkantons, Heimatkanton,
     Landesstelle]
  de_district_cues: [Landkreis, Landkreises, Lkr, Kreis, Kreises, Bezirk, Bezirks, Bez, Gebiet, Oblast, Provinz]
  countries:
    [USA, Amerika, BRD, UdSSR, Sowjetunion, Jugoslawien, Tschechoslowakei, CSSR, Holland, England, Schottland, Wales,
     Nordirland, Großbritannien, Bosnien, Bosnien-Herzegowina, Mazedonien, Moldawien, Weißrussland, Kongo,
     Elfenbeinküste, Korea, Persien, Burma, Palästina, Kurdistan, Tibet, Niederlanden, VAE, Vereinigten Staaten,
     Vereinigten Arabischen Emiraten, Dominikanischen Republik, Tschechischen Republik]
  de_landmark_heads:
    [Bahnhof, Hauptbahnhof, Hbf, Flughafen, Hafen, Haltestelle, Raststätte, Autobahnkreuz, Ausfahrt, Tagebau, Friedhof,
     Freibad, Hallenbad, Schwimmbad, Therme, Stadion, Campingplatz, Skigebiet, Nationalpark, Stadtpark, Schloss, Burg,
     Kloster, Kirche, Dom, Val, Alpe, Piz, Monte, Lago, Lac, Alp, Pension, Camping, Moschee, Insel, Kaserne, Talsperre,
     Air Base, Fliegerhorst, Truppenübungsplatz, Bahnhofs, Rastplatz, Autohof, Anschlussstelle, Autobahndreieck,
     Tierpark, Zoo, Freizeitpark, Strandbad, Badi, Skihütte, Sportplatz, Sporthalle, Eishalle, Kletterhalle, Bikepark,
     Golfplatz, Flugplatz, Steinbruch, Baggersee, Stausee, Crap, Col, Mont, Passo, Cima, Playa, Costa, Isola,
     Ferienpark, Jugendherberge, Gut, Gutshof, Rittergut, ZOB, Busbahnhof, U-Bahnhof, S-Bahnhof, Fähranleger, Kurpark,
     Volkspark, Wildpark, Naturpark, Skihalle, Reithalle, Seebrücke, Hallig, Halbinsel]
  de_landmark_nouns:
    [See, Kirche, Dom, Münster, Kapelle, Moschee, Park, Brücke, Stadion, Arena, Halle, Bad, Wald, Forst, Alm, Hütte,
     Tal, Berg, Heide, Moor, Weiher, Kaserne, Friedhof, Bahnhof, Hauptbahnhof, Flughafen, Hafen, Land, Alpen, Bodden,
     Bucht, Gebirge, Haff, Kreis, Tunnel, Pass, Gletscher, Klamm, Schlucht, Talsperre, Stausee, Strand, Schloss, Center,
     Synagoge, Tempel, Warte, Höhe, Wiesen, Auen, Tor, Garten]
  de_landmark_compounds:
    words:
      [see, kirche, kapelle, stadion, alm, hütte, gletscher, joch, kogel, klamm, talsperre, kaserne, gebirge, kreis]
    compounds: {shortest_part: 3, starting_with: [names, towns, regions], joints: [s, er]}
    minus: [ordinary_words, names, towns]
  regions: {from: landmarks}
  de_parts_of_regions:
    from: [regions, states, countries]
    compounds: {starting_with: [de_region_prefixes], shortest_part: 3}
    minus: [regions, states, countries, towns, names, medical_vocabulary, de_no_landscapes, frequent_words]
  de_site_nouns:
    [Alp, Bach, Berg, Brücke, Fluh, Garten, Grat, Hof, Horn, Kopf, Land, Park, Pass, Platz, Spitze, Tal, Wald, Weiher,
     Tunnel, Bad, See, Alm, Hütte, Joch, Kogel, Gletscher, Schlucht, Klamm, Steig, Lift, Bahn, Turm, Teich, Ufer,
     Strand, Stadion, Friedhof, Kirche, Markt, Schanze, Egg, Moos, Eck, Alpe]
  de_sites:
    from: de_site_nouns
    compounds: {shortest_part: 3}
    minus: [de_site_nouns, de_no_landscapes, de_no_streets, medical_vocabulary, names, towns, countries]
  de_sites_of_namesakes:
    from: de_site_nouns
    compounds: {starting_with: [german_given_names, de_patrons, large_towns, de_noble_sites], joints: [s, en, n]}
  # A compound of these is a name unless it starts with an everyday word.
  de_outdoor_nouns:
    [Alp, Alpe, Alm, Bach, Berg, Brücke, Fluh, Friedhof, Gletscher, Grat, Hütte, Joch, Kirche, Klamm, Kogel, Park,
     Schanze, Schlucht, See, Stadion, Tal, Teich, Wald, Weiher, Kreis, Markt, Warte]
  de_outdoor_sites: {from: de_outdoor_nouns, compounds: {shortest_part: 3}, minus: de_outdoor_nouns}
  de_everyday_sites:
    from: de_outdoor_nouns
    compounds:
      starting_with: [frequent_words, clinical_words, abbreviations, english_words, word_parts]
      joints: [s, n, en, o]
      shortest_part: 3
  de_unnamed_sites:
    from: [de_landmark_heads, de_landmark_nouns, de_no_landscapes, de_no_streets, frequent_words]
    words:
      [Badesee, Skatepark, Funpark, Wellental, Hängebrücke, Eselsbrücke, Almhütte, Hundehütte, Flohmarkt, Adventmarkt,
       Christkindlmarkt, Drogeriemarkt, Getränkemarkt, Stuhlkreis, Teufelskreis, Umkreis, Sitzkreis, Gesprächskreis,
       Bibelkreis, Kollegenkreis, Verwandtenkreis, Bekanntenkreis, Laubwald, Nadelwald, Urwald, Regenwald, Rückgrat,
       Fischteich, Gartenteich, Sprungschanze, Rodelberg, Weinberg, Freikirche, Schuldenberg, Zahnbrücke]
  de_noble_sites: [Schloss, Kaiser, König, Kloster, Bismarck, Goethe, Schiller]
  de_outing_words:
    words:
      [Sturz, Unfall, Wanderung, Wandern, Tour, Skifahren, Klettern, Urlaub, Ausflug, Ferien, Skikurs, Schikurs,
       Langlauf, Abstieg, Aufstieg, Abfahrt, Spaziergang, Rodeln, Snowboarden, Mountainbiken, Safari, Tauchen,
       Schnorcheln, Baden, Schwimmen, Segeln, Surfen, Reiten, Joggen, Radfahren, Radeln, Biken, Bergsteigen, Trekking,
       Zelten, Angeln, Jagd, Schlitteln, Bergung, gestürzt, verunglückt, Kreuzfahrt, Reise]
    compounds: {shortest_part: 3}
  de_region_prefixes: [Nord, Süd, Ost, West, Hoch, Ober, Unter, Mittel, Nieder]

kinds:
  de_regional_adjective: {case: [title], like: '.{3,}ische[nrs]?', not_in: de_clinical_compounds}
  de_named_site:
    - {in: de_sites, not_in: [known_words, de_clinical_compounds]}
    - {in: de_sites, also_in: de_sites_of_namesakes, not_in: [de_clinical_compounds, de_unnamed_sites]}
    - {in: de_outdoor_sites, also_in: de_noun, not_in: [de_everyday_sites, de_unnamed_sites, names, towns, de_no_name]}
  de_river: {in: de_rivers, case: [title], not_in: [frequent_words, medical_vocabulary, de_wordlike_rivers]}
  de_wordlike_rivers: {like: Leine|Mulde|Lippe|Mark|Elster|Hase|Kocher|Paar|Nahe|Aller}
  clear_country:
    in: countries
    case: [title, opening, upper, upper_line, lower_line]
    not_in: [medical_vocabulary, function_words]
  clear_region:
    in: regions
    case: [title, opening, upper_line, lower_line]
    not_in: [medical_vocabulary, de_wordlike_towns, large_towns, de_wordlike_regions, given_names]
  de_region_like_a_name:
    {in: regions, also_in: given_names, not_in: [medical_vocabulary, frequent_words, towns, de_wordlike_regions]}
  de_wordlike_regions:
    like: '(?i)Franken|Brenner|Brocken|Rab|Kos|Seeland'

macros:
  de_town_before_its_region: '(?:in|aus|nach) {{de_known_place}} (?:am|im) '           # Neumarkt am Wallersee
  de_before_town: '(?:(?i:in|von|aus)|\d{4}) '
  de_country_code: [CH, CZ, DK, ES, FL, GB, HR, HU, IT, NL, PL, RO, SK, SLO, TR, UA, UK]

rules:
  - id: de.place.short_name
    description: Abbreviations of states and countries that are words in any other case.
    priority: 46
    match:
      any:
        - '(?P<STATE>NÖ|OÖ|NOe|OOe|RLP|M-V|BaWü|Bgld|Vbg|Ktn)'
        - '(?P<COUNTRY>DDR)(?!\.)'
        - '(?:in|aus) d(?:er|ie) (?P<COUNTRY>CH)(?![ -]?\d)'
    examples: ['aus [[STATE|NÖ]]', 'in der [[COUNTRY|DDR]]']
    counter_examples: ['Nö, nie.']

  - id: de.place.canton
    description: A state or canton that shares its name with a town or a word.
    label: STATE
    priority: 65
    match: '{{de_state_cues}}\.?:? (?P<phi>{{de_canton}}|{{de_saint}}?(?:{{de_place_names}}|{{de_evident_name}}))'
    veto: {contains: ['{{organizations}}']}
    one_line: true
    examples: ['im Kanton [[Zug]]']
    counter_examples: ['Der Kanton zahlt']

  - id: de.place.canton_after_town
    description: A Swiss town with the letters of its canton.
    priority: 65
    match:
      - '(?P<CITY>{{de_evident_name}}|{{de_unknown_name}}|{{towns}}{{de_was_capitalised}})'
      - {pattern: '(?P<STATE>{{de_canton}})(?![-/]|[ ]?\d)', anchor: true}
    require:
      - preceded_by: '{{de_before_town}}'
        followed_by: '[,.;)]|{{field_end}}| (?:mit|bei|und)'
      - preceded_by: '{{de_before_town}}'
        is: '.*\p{Ll}[ ]+(?!AG)\w+'     # in capitals it may be any abbreviation, and AG a company
    one_line: true
    examples: ['von [[CITY|Frutigen]] [[STATE|BE]]']
    counter_examples: ['7 BE zum Abendbrot']

  - id: de.place.island_or_mountain
    description: One is "auf" an island and "am" a mountain or lake, but "in" a town of the same name.
    label: LOCATION-OTHER
    priority: 59
    match:
      any:
        - '(?:auf|am|im|auf dem|auf der|vor) (?P<phi>{{clear_region}})'
        - '(?:auf|nach|in|aus) (?P<phi>{{de_region_like_a_name}})'
    ignore_case: true
    examples: ['auf [[Baltrum]]', 'nach [[Bali]]']
    counter_examples: ['auf Kosten der Kasse']

  - id: de.place.district
    description: A district or province, with the word for it.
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
    veto: {preceded_by: '{{de_town_before_its_region}}'}
    one_line: true
    examples: ['am [[Bahnhof Quirlitz]]', 'in der [[Annakapelle]]']
    counter_examples: ['am Bahnhof Schwindel']

  - id: de.place.landmark_after_preposition
    description: A word for a kind of place, joined to a name, or a river.
    label: LOCATION-OTHER
    priority: 47
    match:
      any:
        - '(?:am|im|ins|vom|zum|zur|beim|de[mnrs]|die|Höhe) (?P<phi>{{de_named_site}})'
        - '(?:an|entlang|in|über) d(?:er|ie) (?P<phi>{{de_river}})(?!-)'
    ignore_case: true
    examples: ['am [[Quirlitzpass]]', 'auf dem [[Hedwigsplatz]]', 'an der [[Lahn]]']
    counter_examples: ['am Arbeitsplatz', 'im Gemüsegarten', 'an der Lippe']

  - id: de.place.name_and_landmark
    description: A name, then a word such as See or Kirche.
    label: LOCATION-OTHER
    priority: 63
    match:
      any:
        - '(?:{{de_place_adjective}}|{{de_regional_adjective}})[ ]{{de_landmark_nouns}}{{de_was_capitalised}}'
        - '{{de_unknown_name}}[ ]{{de_landmark_nouns}}{{de_was_capitalised}}'
        - '(?:{{de_saint}}{{de_capital}}|{{de_capital}}-{{de_capital}}|{{de_possible_name}})-{{de_landmark_nouns}}'
    veto: {contains: ['{{eponyms}}', Kind]}
    one_line: true
    examples: ['am [[Quirlitzer See]]', 'vor der [[Heilig-Geist-Kirche]]']
    counter_examples: ['ein warmer See']

  - id: de.place.scene_of_outing
    description: An unknown word as the place of an accident or an outing.
    label: LOCATION-OTHER
    priority: 39
    match: '(?:am|im|auf|vor|(?:an|auf|in|von) de[mnr]) (?P<phi>{{de_unknown_name}}|{{de_evident_name}})(?!-)'
    require: {left: ['{{de_outing_words}}'], within: 2}
    ignore_case: true
    examples: ['Radsturz am [[Zwurbel]]']
    counter_examples: ['Sturz am Morgen']

  - id: de.place.country_code
    description: The letters of a country after one of its towns.
    label: COUNTRY
    priority: 46
    match: '(?:\((?P<phi>{{de_country_code}}|[ADFI])\)|,[ ](?P<phi>{{de_country_code}})(?=[ ]?$))'
    require: {preceded_by: '{{de_known_place}}[ ]?'}
    examples: ['in Mailand ([[I]])']
    counter_examples: ['Stadium (I)']
