# Which words can be towns, by how strong a cue each needs.

lists:
  large_towns: {from: [city_districts, well_known_towns]}
  towns: {from: well_known_towns}
  de_foreign_towns:
    [Aleppo, Athen, Bagdad, Belgrad, Bozen, Breslau, Brünn, Brüssel, Bukarest, Charkiw, Damaskus, Danzig, Den Haag,
     Florenz, Genua, Hermannstadt, Kairo, Kapstadt, Karlsbad, Kattowitz, Kiew, Königsberg, Kopenhagen, Krakau, Laibach,
     Lemberg, Lissabon, Lüttich, Mailand, Meran, Moskau, Neapel, New York, Nizza, Oppeln, Peking, Posen, Prag,
     Pressburg, Rom, Stettin, Straßburg, Teheran, Temeswar, Tiflis, Tokio, Triest, Venedig, Warschau, Izmir, Istanbul,
     Ankara, Antalya, Alanya, Trabzon, Diyarbakir, Homs, Hama, Idlib, Rakka, Mossul, Erbil, Kirkuk, Kabul, Kundus,
     Herat, Masar-i-Scharif, Asmara, Mogadischu, Pristina, Prizren, Sarajevo, Banja Luka, Tuzla, Mostar, Skopje, Tirana,
     Odessa, Mariupol, Cherson, Donezk, Luhansk, Saporischschja, Dnipro, Lwiw, Kyjiw, Grosny, Eriwan, Taschkent,
     Alma-Ata, Karaganda, Sankt Petersburg, St. Petersburg, Leningrad, Stalingrad, Klausenburg, Kronstadt, Marienbad,
     Pilsen, Budweis, Reichenberg, Gleiwitz, Allenstein, Kolberg, Swinemünde, Tilsit, Memel, Brixen, Trient, Turin,
     Jesolo, Bibione, Lignano, Rimini, Saloniki, Marrakesch, Mekka, Saigon, Mülhausen, Antwerpen, Göteborg]
  # Towns that are far more often ordinary words. They need a postcode, a head word or a word for living there.
  de_wordlike_towns:
    [Alle, Alt, Altenheim, Altstadt, Baden, Basedow, Bauen, Berg, Bergen, Bescheid, Besitz, Boden, Bogen, Brand, Bruch,
     Brücken, Buch, Bulle, Burg, Damm, Datteln, Dorf, Drogen, Elend, Enger, Erlangen, Essen, Favoriten, Feld, Feucht,
     Fisch, Forst, Füssen, Gering, Gießen, Graben, Grube, Haar, Halle, Haltern, Hammer, Hauptbahnhof, Haus, Heide, Hof,
     Horn, Insel, Jucken, Kalk, Kamen, Kammern, Kirchen, Kloster, Kuchen, Kummer, Lachen, Lage, Landstraße, Langen,
     Lauf, Laufen, Leck, Lederhose, Leer, Lehre, Lehrte, Linden, Löhne, Mitte, Neubau, Norden, Regen, Schmerz, Senden,
     Siegen, Singen, Sitten, Springe, Wald, Wangen, Waren, Weiden, Weil, Wetter, Zentrum, Zug]
  de_wordlike_large_towns:
    [Baden, Bulle, Datteln, Erlangen, Essen, Favoriten, Forst, Füssen, Gießen, Halle, Haltern, Heide, Hof, Kalk, Kamen,
     Langen, Leer, Lehrte, Linden, Löhne, Lohne, Norden, Senden, Siegen, Singen, Sitten, Springe, Waren, Weiden, Zug,
     Bruck, Buchs, Eisenerz, Klosters, Lohr, Wabern, Hall, Zell, Ried, Enns, Melk, Brig, Wil]
  de_no_towns:
    words:
      [Altenheim, Altersheim, Pflegeheim, Wohnheim, Kinderheim, Seniorenheim, Eigenheim, Tierheim, Daheim, Sitz, Besitz,
       Schlitz, Ebenleben, Erleben, Sexualleben, Berufsleben, Privatleben, Alltagsleben, Überleben, Zusammenleben,
       Familienleben, Innenstadt, Großstadt, Kleinstadt, Heimatstadt, Bringen, Dringen, Springen, Schwingen, Klingen,
       Zwingen, Spital, Hospital, Genital, Parietal, Frontal, Okzipital, Distal, Sagittal, Heimatdorf, Nachbardorf,
       Bergdorf, Geburtsdorf, Altenwohnheim, Asylheim, Flüchtlingsheim, Obdachlosenheim, Jugendheim, Vereinsheim,
       Behindertenheim, Studentenheim, Männerheim, Frauenheim, Erholungsheim, Säuglingsheim, Geheim, Abklingen,
       Anklingen, Ausklingen, Einbringen, Anbringen, Aufbringen, Eindringen, Gelingen, Misslingen, Abspringen,
       Aufspringen, Auswringen, Verschlingen, Darmschlingen, Schlingen, Zwillingen, Säuglingen, Drillingen]
    compounds: {starting_with: [ordinary_words, clinical_words], joints: [s, n, en, o]}
  place_conjunctions: [und, oder, sowie]
  not_places:
    from: de_wordlike_towns
  de_place_prepositions:
    [in, aus, nach, bei, nahe, Nähe, Richtung, b, oberhalb von, unterhalb von, außerhalb von, Nähe von, nördlich von,
     südlich von, östlich von, westlich von, Umgebung von, unweit, unweit von, Raum, Großraum, Ortseingang, Ortsausgang,
     Ortsdurchfahrt]
  de_home_cues:
    [wohnhaft, whft, wohnh, wh, wohnt, wohne, wohnte, wohnen, lebt, lebe, lebte, leben, geboren, geb, aufgewachsen,
     stammt, stamme, stammend, gebürtig, gezogen, umgezogen, verzogen, Umzug, ansässig, Urlaub, Wohnsitz, Wohnung,
     Reise, Urlaubsreise, Dienstreise, Flug, gereist, geflogen, geflohen, Flucht, zog, zieht, ausgewandert, Kur,
     Beisetzung, Beerdigung, Grab, Familiengrab, beerdigt, begraben, Heimat, Ferien, Skiurlaub, Skikurs, Schikurs,
     Klassenfahrt, Ferienhaus, Elternhaus, Bauernhof, studiert, Studium, wuchs, stationiert, eingezogen, verschleppt,
     deportiert, vertrieben, inhaftiert, reisen, reist, reiste, fliegen, fliegt, flog, Heimreise, Rückreise,
     Heimaturlaub, zugezogen, übersiedelt, Übersiedlung, Kindheit, Hochzeit, Auslandsaufenthalt, Pilgerreise, Wallfahrt,
     Haft, Internat, Wehrdienst, Zivildienst, Montage, pendelt, pendle, Heimfahrt, Ausflug, zurück nach, heim nach]
  de_travel_verbs:
    [geflohen, gereist, geflogen, gefahren, reisen, fliegen, fahren, fährt, ziehen, zugezogen, umgezogen, übersiedelt,
     ausgewandert, zurückgekehrt, zurückkehren]
  de_town_captions: [Sitz, Wohnort, Geburtsort, Ort, Heimatort, Sterbeort, Unfallort, Arbeitsort, Bürgerort, Wohnsitz]
  de_town_nouns: [Stadt, Gemeinde, Marktgemeinde, Ortsteil, Stadtteil, OT, Ortschaft, Standort, Heimatort, Heimatstadt]
  de_named_for_places:
    [Balsam, Definition, Diät, Heart Association, Wurm, Engineering, Fieber, Grippe, Komplex, Konferenz, Konsens,
     Konsensus, Kriterien, Lösung, Protokoll, Komplexe, Studie, Virus, Empfehlung, Nomenklatur, Guideline, Guidelines]
  de_rivers:
    [Aare, Ahr, Alb, Aller, Bergstraße, Bodensee, Breisgau, Donau, Elbe, Ems, Enns, Havel, Inn, Isar, Lahn, Lech, Leine,
     Aisch, Alster, Dosse, Eder, Elster, Fils, Fulda, Ilm, Lippe, Mark, Mulde, Nahe, Raab, Sieg, Thaya, Werra, Main,
     Mosel, Mur, Neckar, Oder, Opf, Rh, Rhein, Ruhr, Saale, Saar, See, Spree, Tauber, Ts, Weinstraße, Weser, Westf,
     Württ, Obb, Ndb, Ofr, Holst, Thür, Sa, Altmühl, Amper, Bode, Brenz, Drau, Erft, Hase, Hunte, Iller, Jagst, Kocher,
     Limmat, Loisach, Murg, Naab, Neiße, Nidda, Paar, Pegnitz, Regnitz, Rems, Reuss, Salzach, Sihl, Thur, Traun, Trave,
     Unstrut, Vils, Wupper, Ybbs]

kinds:
  likely_town: {in: de_town_after_preposition, not_in: frequent_names}
  town_mention: {in: de_evident_name}
  clear_town:
    - {in: de_plain_large_town, not_in: [standalone_eponyms, medical_vocabulary, german_given_names]}
    - {in: towns, also_in: de_town_endings, case: [title, opening, upper, upper_line], min_length: 8,
       not_in: [de_no_towns, frequent_names, eponyms]}
    - {in: [towns, world_cities], case: [title, opening], not_in: [dictionary_words, frequent_names, eponyms],
       min_length: 6}
    - {in: towns, case: [upper_line, lower_line], not_in: [known_words, names, eponyms], min_length: 7}
    - {in: de_foreign_towns, case: [title, opening], not_in: eponyms, min_length: 4}
    - {in: towns, case: [title, opening], not_in: [known_words, names, eponyms], min_length: 5}
    - {in: towns, like: '(?i)bad .+'}
    - {in: de_townlike_word, also_in: de_town_endings, case: [title], not_in: [known_words, names, eponyms],
       like: '.*(?<!tal|phagen)'}
  de_town_after_preposition:
    - {in: world_cities, not_in: [known_words, frequent_names, countries, states], min_length: 5}
    - {in: [towns, large_towns, de_foreign_towns], also_in: de_known_place, not_in: [ordinary_words, eponyms, states]}
    - {in: de_plain_large_town, not_in: states}
    - {in: de_foreign_towns, not_in: [eponyms, frequent_words, lower_case_words], min_length: 5}
    - {in: world_cities, also_in: de_capital, not_in: [known_words, countries, states], min_length: 4}
    - {in: world_cities, case: [title], not_in: [frequent_words, medical_vocabulary, countries, states], min_length: 6}
    - {in: de_townlike_word, not_in: [eponyms, states, regions, countries]}
    - {in: towns, also_in: de_known_place, not_in: [states, countries], min_length: 6}
  # The dictionary holds many a village. With no article before it, such a word is no common noun.
  de_town_like_a_rare_word:
    - in: towns
      also_in: de_known_place
      case: [title]
      not_in: [de_no_name, lower_case_words, eponyms]
      min_length: 4
    - in: [de_town_endings, de_landscape_compounds]
      case: [title]
      not_in: [de_no_towns, de_no_name, de_everyday_sites, de_unnamed_sites, regions, lower_case_words]
      like: '.*(?<!holz|stein|ruhe|bruch|hang|land|feld|tor|höhe|winkel|blick|grund)'
  de_wordlike_large_town: {in: de_wordlike_large_towns, case: [title, opening, upper_line, lower_line]}
  de_village_of_someone:
    {in: de_possible_name, case: [title], not_in: [dictionary_words, de_place_names, de_no_towns, technical_words]}
  de_lone_town: {in: [de_known_place, de_townlike_word, de_wordlike_large_town]}
  de_unknown_name:
    case: [title]
    not_in: [known_words, de_no_name, eponyms, frequent_names]
    min_length: 4
  de_foreign_name:
    - {not_in: [known_words, countries, states, regions], min_length: 3}
    - {case: [title], not_in: [frequent_words, de_no_name, de_place_names, nationalities], min_length: 3}
    - {case: [title], in: world_cities, not_in: [countries, states, frequent_words]}
    - {in: de_known_place, not_in: [countries, states, regions]}
  de_expected_town:
    - {in: [de_evident_name], not_in: [countries, states, regions, de_no_towns]}
    - {in: towns, case: [title, upper, upper_line], not_in: [function_words, de_no_towns, frequent_words, states]}
    - {in: large_towns, case: [title, opening, upper, upper_line], not_in: function_words}
    - {in: world_cities, case: [title], not_in: [function_words, frequent_words, countries, states]}
