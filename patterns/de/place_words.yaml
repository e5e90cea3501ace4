# What is known about the words of German place names. Every noun has a capital, so a capital proves little.

lists:
  de_place_names:
    from: [towns, large_towns, regions, world_cities, states, countries, de_foreign_towns]
  de_saint_marks: [St, Sankt, Skt, Hl]
  de_town_prefixes:
    [Bad, Ostseebad, Nordseebad, Seebad, Kurort, Hansestadt, Lutherstadt, Alt, Neu, Groß, Klein, Maria, Ober, Unter,
     Kloster, Markt]
  de_town_adjectives:
    from: [large_towns, towns, regions, states]
    endings: [er, r, ner]
    minus: [de_place_names, lower_case_words]
  de_landscape_words:
    [Aue, Bach, Berg, Berge, Blick, Born, Bruch, Brück, Brücke, Brunn, Brunnen, Bucht, Bühl, Burg, Busch, Damm, Dom,
     Dorf, Düne, Eck, Eiche, Feld, Felde, Fels, Forst, Furt, Garten, Grund, Hafen, Hain, Halde, Hang, Heide, Höhe, Hof,
     Holz, Horst, Höhen, Hügel, Insel, Kamp, Kloster, Küste, Nest, Frieden, Land, Linde, Markt, Matt, Meer, Moor, Mühle,
     Park, Quelle, Ried, Ruh, Ruhe, Schloss, See, Sonne, Stadt, Stein, Strand, Tal, Teich, Thal, Tor, Turm, Ufer, Wald,
     Weide, Wiese, Winkel, Gebirge]
  de_town_sites:
    [Arkaden, Bahnhof, Hauptbahnhof, Kanal, Kirche, Kreisel, Münster, Museum, Oper, Rathaus, Ring, Stadion, Theater,
     Therme, Wall, Zoo, Forum, Galerie, Höhle, Markt, Passage, Thermen, Center, Post, Innenstadt]
  de_town_site_compounds: {from: de_town_sites, compounds: {starting_with: [de_place_names, frequent_names]}}
  de_landscape_compounds:
    from: de_landscape_words
    compounds: {shortest_part: 3}
    minus: [medical_vocabulary, de_no_landscapes]
  de_no_landscapes:
    words:
      [Motor, Faktor, Monitor, Doktor, Direktor, Rollator, Inhibitor, Rezeptor, Fraktur, Einblick, Überblick, Hinblick,
       Ausblick, Rückblick, Augenblick, Zusammenhang, Anhang, Hintergrund, Vordergrund, Aufnahmegrund, Bettruhe,
       Nachtruhe, Ausland, Inland, Umfeld, Vorfeld, Gesichtsfeld, Gallenstein, Nierenstein, Blutungsquelle, Ausbruch,
       Abbruch, Einbruch, Durchbruch, Zusammenbruch, Kindergarten, Supermarkt, Arbeitsmarkt, Vorhof, Pausenhof,
       Schulhof, Hinterhof, Innenhof, Bauernhof, Spielfeld, Vorgarten, Schrebergarten, Wintergarten, Bordstein,
       Randstein, Pflasterstein, Abhang, Steilhang]
    compounds: {starting_with: [ordinary_words, clinical_words], joints: [s, n, en, o]}
  de_town_endings:
    words:
      [bach, berg, bergen, beuren, born, bronn, bruck, brunn, büren, burg, büttel, dorf, felde, felden, fels, furt,
       hafen, hagen, hain, hausen, haven, heim, hofen, holz, horst, ikon, ingen, itz, kirch, kirchen, leben, münde,
       reuth, ried, roda, rode, sdorf, stadt, stedt, stein, stetten, tal, thal, wald, walde, wangen, weiler, wil, brück,
       egg, kofen, siel, wede, werder, hude, moos, gries, rath, beck, fehn, groden, wang]
    compounds: {shortest_part: 3}
  de_stones:
    words: [Stein]
    compounds: {starting_with: [clinical_words], joints: [s, n, en]}
  de_clinical_compounds:
    from: [clinical_words, medical_words, de_everyday_care_words]
    endings: [e, en, er, es, em, n, s]
    compounds: {}
    minus: [de_place_names, frequent_names, de_dykes]
  de_dykes: {words: [Damm], compounds: {}}
  de_everyday_care_words:
    [Abteilung, Alkohol, Ambulanz, Angst, Arzt, Ärzte, Ärztin, Aufnahme, Befund, Bereich, Bericht, Besuch, Bett, Blut,
     Brief, Chefarzt, Datum, Diagnose, Dienst, Direktor, Einheit, Fieber, Hilfe, Kontakt, Kontrolle, Labor, Leiter,
     Medizin, Nummer, Patient, Patientin, Pflege, Plan, Rezept, Salbe, Probleme, Protokoll, Schmerz, Liste, Rückruf,
     Anruf, Stelle, Zusage, Absage, Sekretariat, Sprechstunde, Station, Telefax, Telefon, Termin, Therapie, Verlauf,
     Visite, Vorstand, Zimmer, Abbau, Abfall, Anfall, Anlage, Anstieg, Aufbau, Aufenthalt, Ausschluss, Beginn,
     Beschwerde, Eingriff, Endlage, Ergebnis, Fortschritt, Gabe, Gespräch, Nachweis, Nahme, Sturz, Training, Verdacht,
     Versuch, Wechsel, Werte]
  de_time_and_home_words:
    words:
      [Tag, Morgen, Mittag, Abend, Nacht, Woche, Wochenende, Ende, Anfang, Jahr, Monat, Zeit, Weihnachten, Ostern,
       Wohnung, Familienhaus, Reihenhaus, Miethaus, Mietshaus, Elternhaus, Hochhaus, Bungalow, Miete, Ehe, Obhut,
       Geschoss, Etage, Rente, Ruhestand, Altbau, Wohnen, Rollstuhl, Ort, Schenkel, Arm, Bein, Finger]
    endings: [e, en, n]
    compounds: {starting_with: [ordinary_words, clinical_words], joints: [s, n, en, e], shortest_part: 3}
    minus: [de_place_names]
  # Words that follow a name in a letterhead or a form, and so end it.
  de_name_enders:
    [Abt, Akademisches, Allgemeine, Anschrift, Az, CA, Dipl, Dr, Dres, Fax, Fr, Frau, Geb, Herr, Herrn, Hr, Innere,
     Inneren, DGU, DKG, DIN, ISO, HRB, IBAN, BIC, IK, BSNR, LANR, Mail, Name, Nr, OA, OÄ, Ort, Pat, PD, Phase, PLZ,
     Postfach, Prim, Prof, Raum, Seite, Stat, Str, Tel, Univ, Zi, FMH, FEBO]

kinds:
  de_capital:
    case: [title, opening, upper, upper_line]
    min_length: 2
  # Capitalised, or so written that a capital would not show.
  de_noun:
    - {in: de_capital, not_in: function_words}
    - {case: [lower_line], not_in: [function_words, lower_case_words], min_length: 3}
  de_noun_or_capital: {in: [de_noun, de_capital]}
  de_abstract_noun:
    - like: '(?i).{3,}(?:(?:ung|ion)(?:en)?|[hk]eit|schaft|ie|isse|ismus|tät|itis|(?<!r)ose|isch(?:e.?)?)'
      not_in: [de_place_names, frequent_names, hospitals, de_patrons]
    - {like: '(?i).{3,}(?:ien|nis|(?<!fabr)ik)', in: known_words, not_in: [de_place_names, frequent_names, hospitals]}
  de_no_name:
    in:
      [function_words, calendar_words, medical_vocabulary, de_clinical_compounds, de_name_enders, de_abstract_noun,
       de_time_and_home_words]
  de_known_place:
    - in: de_place_names
      case: [title, opening, upper, upper_line]
      not_in: [function_words, de_wordlike_towns, frequent_words, medical_vocabulary, de_name_enders]
      min_length: 3
    - {in: [de_plain_large_town, states]}
    - {in: de_foreign_towns, case: [lower_line]}
    - {in: towns, case: [lower, lower_line], not_in: [ordinary_words, medical_vocabulary, function_words],
       min_length: 5}
  de_plain_large_town:
    in: large_towns
    not_in: [de_wordlike_towns, function_words]
  # Unlisted, but built like a place name: Oberkleinbach.
  de_townlike_word:
    - {in: de_town_endings, case: [title, opening, upper, upper_line], min_length: 7,
       not_in: [ordinary_words, medical_vocabulary, de_no_landscapes, de_no_towns, de_stones]}
    - {in: de_town_endings, min_length: 8,
       not_in: [dictionary_words, de_no_landscapes, de_no_towns, de_no_name, de_stones]}
    - {case: [title], like: '.{3,}(?:ow|au|ach|itz|ing)', not_in: [known_words, names, eponyms], min_length: 6}
  # Recognisably a name, whatever stands before it.
  de_evident_name:
    - {in: [de_known_place, de_townlike_word, de_parts_of_regions]}
    - {in: de_landscape_compounds, also_in: de_noun, not_in: [frequent_words, de_name_enders, de_clinical_compounds]}
    - {in: de_noun, not_in: [known_words, de_no_name], min_length: 3}
    - {in: frequent_names, case: [title], not_in: [de_no_name, frequent_words], min_length: 3}
  # Can be a name where one is expected: Kita Pusteblume.
  de_possible_name:
    - {in: de_evident_name}
    - {case: [title, upper_line], not_in: [de_no_name, frequent_words, lower_case_words], min_length: 3}
    - {case: [lower_line], in: [ordinary_words, compound_words], min_length: 5,
       not_in: [de_no_name, frequent_words, lower_case_words], like: '.*(?<![rglmfkbzsh]t)'}
    - {in: [de_landscape_words, frequent_names], case: [title, upper_line], not_in: de_no_name, min_length: 3}
  de_wrapped_noun: {case: [opening], not_in: [de_no_name, frequent_words, lower_case_words], min_length: 4}
  de_capitalised_adjective:
    in: lower_case_words
    case: [title]
    like: '.{2,}e[nrs]?'
    not_in: [function_words, medical_vocabulary, de_clinical_compounds, de_name_enders]
  # Kölner, Zeisigkamper
  de_place_adjective:
    - {in: de_capital, like: '(?i).{3,}er', not_in: [de_no_name, lower_case_words, frequent_words, de_occupations]}
    - {in: de_town_adjective}
  de_town_adjective:
    - {in: de_town_adjectives, also_in: de_noun, like: '(?i).{3,}er', not_in: [function_words, de_occupations]}
    - {like: 'Münchner|Bremer|Zürcher|Basler|Dresdner|Kärntner|Schweizer|Wiener|Berliner|Kölner|Hamburger'}

macros:
  de_for: '(?i:für|fuer|f\.)'
  # The end of a full line of running text, or of a line that stops one word after an article.
  de_wrap: '[ ]?\n(?<=[^\n]{50}\n|[^\n]{12} \p{Ll}{2,9} [^\n]{12,50}\n|{{de_article_and_word}}\n)[ ]{0,8}'
  de_article_and_word: '[ ](?:(?:in|aus|an|auf|bei|von) d[a-z]{2}|im|am|zum|zur|beim|vom|ins)[ ]\p{L}{2,30}'
  de_gap: '(?:[ ]|{{de_wrap}})'
  # Between a caption and its value in a form: a colon, a row of dots, or the edge of a table's cell.
  de_field_gap: '(?:\.?\*{0,2}[ ]?:\*{0,2}|[ ]?[._]{3,40}:?|[ ]?\||;(?=\w)|(?=[ ]?\t))[ \t]{0,40}'
  de_quoted_name: '"\p{Lu}[^"\n]{2,35}"'
  de_saint: '{{de_saint_marks}}(?:\.-?[ ]?|[ -])'
  de_locative: '(?i:an der|an den|auf der|auf dem|in der|in den|vor dem|ob der|am|im|zum|zur|beim)'
  de_hyphenated: '(?:-{{de_noun_or_capital}}){0,3}'
