# The words of which the names of employers, schools, clubs and authorities are made, and their cues.

lists:
  de_organization_nouns:
    [Schule, Gymnasium, Gymnasiums, Kindergarten, Kita, Krippe, Hort, Kolleg, Internat, Universität, Hochschule,
     Akademie, Gericht, Gerichts, Sparkasse, Volksbank, Raiffeisenbank, Krankenkasse, Stiftung, Verein, Werk, Werke,
     Werken, Werkstatt, Werkstätten, Verlag, Kanzlei, Gemeinde, Werft, Fabrik, Brauerei, Bäckerei, Metzgerei,
     Fleischerei, Gärtnerei, Schreinerei, Tischlerei, Druckerei, Gießerei, Molkerei, Spedition, Autohaus, Bergrettung,
     Gasthof, Gasthaus, Hotel, Restaurant, Weingut, Kindertagesstätte, Tagesstätte, Feuerwehr, Berufsgenossenschaft,
     Musikkapelle, Genossenschaft, Beratungsstelle, Suchtberatung, Frauenhaus, Chor, Club, Klub, Singkreis, Abtei,
     Wärmestube, Notschlafstelle, Versicherungsanstalt, Agentur, Konservatorium, Förderzentrum, Jugendzentrum,
     Bildungszentrum, Einkaufszentrum, Bestattungshaus, Bestattungsinstitut, Bestattung, Konditorei, Schlosserei,
     Zimmerei, Wäscherei, Kelterei, Käserei, Sennerei, Weberei, Spinnerei, Reederei, Ziegelei, Lackiererei,
     Dachdeckerei, Buchhandlung, Möbelhaus, Kaufhaus, Modehaus, Reisebüro, Ingenieurbüro, Architekturbüro, Steuerbüro,
     Betreuungsbüro, Verkehrsbetriebe, Baumarkt, Supermarkt, Fitnessstudio, Orchester, Synagoge, Kirchengemeinde,
     Kinderhaus, Kinderladen, Kinderdorf, Jugendhilfe, Drogenhilfe, Aidshilfe, Selbsthilfegruppe, Schlachthof,
     Reiterhof, Bauhof, Wirtshaus, Lyzeum, Verkehrsgesellschaft, Wohnungsgesellschaft, Baugesellschaft, Bergbahnen,
     Theater, Philharmonie, Bibliothek, Museum, Manufaktur, Raffinerie, Sägerei, Bataillon, Regiment, Geschwader,
     Kombinat, Konsulat, Botschaft, Ministerium, Redaktion, Hofladen, Salon, Drogenberatung, Erziehungsberatung,
     Schuldnerberatung, Selbsthilfe, Tankstelle, Boutique, Kiosk, Eisdiele, Imkerei, Winzerei]
  de_organization_compounds:
    from: de_organization_nouns
    compounds: {}
    except:
      [Rückenschule, Gehschule, Sehschule, Netzwerk, Stockwerk, Laufwerk, Schuhwerk, Handwerk, Gemeinde, Marktgemeinde,
       Feuerwerk, Mundwerk, Fahrwerk, Regelwerk, Bauwerk, Uhrwerk]
  de_organization_heads:
    from: de_organization_compounds
    words:
      [Jugendamt, Gewerbeaufsichtsamt, Ordnungsamt, Sozialamt, Gesundheitsamt, Versorgungsamt, Landratsamt, Finanzamt,
       Arbeitsamt, Bezirksamt, Jobcenter, Agentur für Arbeit, Bezirkshauptmannschaft, Magistrat, Stadtverwaltung,
       Staatsanwaltschaft, Polizei, KESB, Polizeiinspektion, Polizeirevier, JVA, Justizvollzugsanstalt, Justizanstalt,
       Sped, BORG, BRG, HLW, HBLA, GS, IGS, KGS, HTL, HAK, NMS, BBS, TU, FH, Zeche, Grube, Café, Pizzeria, Liederkranz,
       Männerchor, Kirchenchor, Pfarrei, Pfarre, Bestattungen, Freie Gemeinde, Freien Gemeinde, Jüdische Gemeinde,
       Jüdischen Gemeinde, Evangelischen Gemeinde, BG, BKK, AMS, IV-Stelle, Elektro, Holzbau, Metallbau, Maschinenbau,
       Gartenbau, Malerbetrieb, Bauunternehmen, BH, Bauamt, Veterinäramt, Schulamt, Standesamt, Integrationsamt,
       Zollamt, Forstamt, Ausländerbehörde, Betreuungsbehörde, Kantonspolizei, Stadtpolizei, Kripo, Polizeipräsidium,
       Polizeikommissariat, Kreisverwaltung, Regierungspräsidium, RAV, SVA, VHS, AHS, OGS, Kanti, Bistro, Imbiss,
       Coiffeur, Bergwacht, Wasserwacht, WfbM, Wohnbau, Baugenossenschaft, THW, DLRG, Schulhaus, Schulanlage,
       Oberstufenzentrum, Wohnungsamt, Bürgeramt, Migrationsamt, Familienkasse, Pensionskasse, Ausgleichskasse,
       Unfallkasse, Ärztekammer, Handwerkskammer, Landwirtschaftskammer, Arbeiterkammer, Wirtschaftskammer, Gemeindeamt,
       Pfarramt, Notariat, Erstaufnahme, Erstaufnahmeeinrichtung, Landeserstaufnahme, Ankerzentrum,
       Gemeinschaftsunterkunft, Flüchtlingsunterkunft, Asylzentrum, Bundesasylzentrum, Notunterkunft, Studentenwohnheim,
       Beistandschaft, Berufsbeistandschaft, Betreuungsstelle, Sozialregion, Taverne, Trattoria, Osteria, Ristorante,
       Kneipe, Beiz, Beisl, Heuriger, Heurigen, Konfiserie, Confiserie, Diskothek, Maschinenring, Gartensparte,
       Kleingartenanlage, Gartenkolonie, Laubenkolonie, Kolchose, Sowchose, Gewerkschaft, Innung, Zunft]
  de_school_nouns:
    [Gymnasium, Gymnasiums, Realschule, Grundschule, Gesamtschule, Oberschule, Mittelschule, Kolleg, Werft]
  de_named_schools:
    words: [Schule, Gymnasium, Kindergarten, Werft, Werke, Stiftung, Kolleg]
    compounds: {starting_with: [de_school_namesakes, de_patrons, de_rivers, large_towns, regions, clear_names],
                joints: [s, en, n]}
    minus: [frequent_words, de_kinds_of_school]
  de_named_shipyards: {words: [Werft], compounds: {}, except: [Werft, Bootswerft, Schiffswerft, Flugzeugwerft]}
  de_kinds_of_school:
    [Grundschule, Volksschule, Hauptschule, Realschule, Mittelschule, Oberschule, Sonderschule, Förderschule, Vorschule,
     Baumschule, Reitschule, Tanzschule, Musikschule, Dorfschule, Waldorfschule, Waldkindergarten]
  # Paulinum, Theresianum
  de_latin_house_names:
    words: [inum, anum, num, eum]
    compounds: {starting_with: [frequent_given_names, de_patrons], shortest_part: 3}
  de_school_namesakes:
    [Bach, Beethoven, Bismarck, Brecht, Comenius, Diesterweg, Dürer, Eichendorff, Einstein, Fichte, Fontane, Fröbel,
     Gauß, Goethe, Grimm, Gutenberg, Hebel, Heine, Herder, Hölderlin, Humboldt, Jahn, Kant, Kepler, Kolping, Kopernikus,
     Leibniz, Lessing, Liebig, Luther, Mörike, Mozart, Pestalozzi, Röntgen, Schiller, Uhland, Linden, Schloss, Burg,
     Adenauer, Arndt, Büchner, Droste, Ebert, Fallada, Freiligrath, Galilei, Geibel, Hauff, Hegel, Heisenberg, Hesse,
     Heuss, Kästner, Kleist, Klopstock, Kollwitz, Lindgren, Melanchthon, Montessori, Planck, Raabe, Reuter, Scholl,
     Schubert, Schweitzer, Stifter, Storm, Wichern, Wieland, Zeppelin]
  de_equipment_words: [Gerät, Hersteller, Implantat, Prothese, Scanner, Schrittmacher, Stent, System, Technik, Typ]
  de_trades:
    words:
      [Bau, Dienst, Elektro, Gruppe, Handel, Logistik, Montage, Reinigung, Service, Technik, Transport, Transporte,
       Architekten, Ingenieure, Rechtsanwälte, Chemie, Stahl, Energie, Pharma, Textil, Möbel]
    compounds: {shortest_part: 3, starting_with: [ordinary_words], joints: [s, en]}
    minus: [clinical_words]
  de_office_words:
    words:
      [Antrag, beantragt, Meldung, gemeldet, Anzeige, Bescheid, bewilligt, genehmigt, Kostenübernahme, Kostengutsprache,
       Widerspruch, Rechnung, Attest, Studium, studiert, Kundennr, Abrechnung, abgerechnet]
    compounds: {}
  de_to_or_from_words: [an, an die, an das, an den, ans, bei der, beim, von der, vom, über die]
  de_belonging_words:
    [versichert, Schicht, früher, zuletzt, Mitglied, Praktikum, Lehrstelle, Ausbildungsplatz, Werkstudent, Ferienjob,
     Kündigung, Bewerbung, ehrenamtlich, Ehrenamt, trainiert, spielt, singt, Promotion, Volontariat, dienstlich, lehrte,
     lehrt, unterrichtet, unterrichtete, Fan, Anhänger, Dauerkarte]
  de_company_cues:
    [Firma, Fa, Arbeitgeber, Arbeitgeberin, Dienstgeber, Unternehmen, Lehrbetrieb, Ausbildungsbetrieb, Betrieb,
     Lehrfirma, Zeitarbeitsfirma, Zeitarbeit, Leihfirma, Konzern, Baufirma, Reinigungsfirma, Sicherheitsfirma,
     Autozulieferer, Zulieferer, Discounter, Paketdienst, Lieferdienst, Einsatzbetrieb, Unfallbetrieb, Mitgliedsbetrieb]
  de_insurer_captions:
    [Kasse, Krankenkasse, Kostenträger, Krankenversicherung, Versicherung, Versicherer, Pflegekasse, Träger, UV-Träger,
     Leistungsträger, Versicherungsträger]
  de_insured_words: [versichert, familienversichert, mitversichert, krankenversichert, zusatzversichert]
  de_wordlike_organizations:
    [Allianz, Bauhaus, Condor, Ergo, Globus, Google, Henkel, Hermes, MAN, Magna, Metro, Netto, Penny, Puma, Spar,
     Trumpf, Hilfswerk, Manor, Progrès, Hella, Emmi, Vorwerk, Eurotransplant, Mobiliar, Progres, Exit, Unfallkasse]
  organizations:
    [Pensionsversicherungsanstalt, Unfallversicherungsanstalt, Sozialversicherungsanstalt, Apotheker- und Ärztebank,
     Bank für Sozialwirtschaft, BAWAG, Pax-Bank, Deutschen Bahn, Deutschen Post, Deutschen Bank, Deutschen Telekom,
     Deutschen Rentenversicherung, BG Holz und Metall, Berufsgenossenschaft Holz und Metall,     Deutschen Roten Kreuz,
     Österreichischen Gesundheitskasse, Wiener Gebietskrankenkasse, Blaues Kreuz, Blauen Kreuz, Weißer Ring,
     Weißen Ring, Bunter Kreis, Bunten Kreis]
  de_organization_additions:
    [Bund, Plus, classic, gesund, Nord, Süd, Ost, West, Nordost, Nordwest, Südwest, Gesundheit, Regio, Cargo, Netz,
     Fernverkehr, Group, Holding, International, Automotive, Deutschland, Austria, Schweiz]

kinds:
  de_organization_head:
    in: de_organization_heads
    like: '(?is)(?!.*hört).*'     # lists ignore accents, so this would be a Hort
    case: [title, opening, upper, upper_line, lower_line]
  de_organization_name:
    - in: organizations
      case: [title, opening, upper, upper_line, lower_line]
      not_in: [medical_vocabulary, de_wordlike_organizations, frequent_names, function_words, eponyms]
      min_length: 3
    - {in: organizations, not_in: [medical_vocabulary, lower_case_words, frequent_names, eponyms], min_length: 7}
  de_latin_house_name: {in: de_latin_house_names, case: [title], not_in: [medical_vocabulary, medical_compounds]}
  de_rare_employer: {in: de_possible_name, not_in: [frequent_words, de_place_names, frequent_given_names]}
  de_company_word:
    - {in: de_capital, not_in: [function_words, de_name_enders, de_company_cues, de_legal_forms, calendar_words]}
  de_employer_word:
    - {in: organizations, not_in: function_words}
    - {like: dm}
    - {case: [upper_line], not_in: [known_words, names], min_length: 3}
    - {in: brands, case: [title]}
    - {in: de_evident_name, not_in: [de_place_names, frequent_given_names]}
    - {case: [upper], not_in: [medical_vocabulary, de_name_enders], min_length: 2, max_length: 5}
