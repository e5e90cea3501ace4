# The words of which the names of hospitals, practices and care homes are made.

lists:
  de_hospital_nouns:
    [Klinik, Kliniken, Klinikum, Klinikums, Krankenhaus, Krankenhauses, Krankenhäuser, Hospital, Hospitals, Spital,
     Spitals, Spitäler, Sanatorium, Krankenanstalt, Krankenanstalten, Heilstätte, Lazarett, Hospiz, Clinic, Clinicum,
     Klinikverbund, Kurheim, Kurhaus, Heilbad, Stift, Heilanstalt, Diakonissenanstalt, Gesundheitsresort, Clinics,
     Hospitäler, Krankenhs, Klinika, Hospitien, Kurbetrieb, Kuranstalt, Kurmittelhaus, Moorbad, Therapeutikum, Medicum,
     Medikum, Uniklink]
  de_care_nouns:
    [Zentrum, Zentrums, Centrum, Institut, Center, Praxis, Ordination, Ambulatorium, Apotheke, Sanitätshaus, Pflegeheim,
     Pflegeheims, Altenheim, Altersheim, Seniorenheim, Wohnheim, Residenz, Seniorenhaus, Pflegehaus, Ärztehaus,
     Geburtshaus, Seniorenpark, Wohnpark, Pflegedienst, Sozialstation, Diakoniestation, Wohngruppe, Tagespflege, Praxen,
     Domizil, Therapiehof, Rehaeinrichtung, Facheinrichtung, Pflegeeinrichtung, Seniorensitz, Ruhesitz,
     Pensionistenheim, Kinderheim, Elternheim, Betagtenheim, Wohnhaus, Wohnstätte, Gesundheitshaus, Pflegeteam,
     Palliativteam, Palliativnetz, Hospizdienst, Pflegheim, Brückendienst, Brückenteam, Palliativdienst, Hospizverein,
     Pflegeverein, Krankenpflegeverein, Pflegewohnen, Altenhilfe, Kurzzeitpflege, Intensivpflege, Seniorenwohnen,
     Ärztenetz, Schlaflabor, Lungenliga, Krebsliga, Rheumaliga, Hörakustik, Orthopädietechnik, Sozialsprengel,
     Gesundheitspark, Rehabilitationseinrichtung, Adaptionseinrichtung, Adaptionshaus, Kureinrichtung, Kureinrichtungen,
     Vorsorgeeinrichtung, Therapieeinrichtung, Gesundheitseinrichtungen, Institute, Zentren, Krankenwohnung,
     Seniorenhof, Altenpflege, Ordenshaus, Ordenshäuser, Mutterhaus, Diakoniewerk, Caritashaus, logikum, logicum,
     pädicum, Pflegeeinrichtungen, Rehabilitationseinrichtungen, Therapiehilfe, Gesundheitsverbund, Pflegeverbund,
     Spitalverbund, Spitalregion, Hornhautbank, Gewebebank, Blutbank, Samenbank, Blutspendedienst, Stammzellregister]
  de_hospital_compounds:
    from: de_hospital_nouns
    compounds: {}
    except: [Bleistift, Lippenstift, Wurzelstift, Okzipital]
  de_hospital_heads:
    from: [de_hospital_compounds, de_care_compounds]
    words:
      [KH, Krhs, Krkh, KKH, LKH, ÖHK, PKH, SKH, AKH, BKH, UKH, EvK, BwK, MVZ, SPZ, ZfP, UK, Spitex, SAPV, Physio, Reha,
       PVZ, PVE, PBZ, WPZ, APH, PSD, GZ, RZ, ZAR, Ospedale, Ospidal, Ziekenhuis, Szpital, Hastanesi, Hôpital, Clinica,
       Clinique, Medizinische Hochschule, Medizinischen Hochschule, Medizinische Universität, MedUni,
       Psychiatrische Dienste, Psychiatrischen Dienste, Psychiatrischen Diensten, Psychosozialer Dienst,
       Center da sanadad, Casa anziani, Centre hospitalier, Centro medico, KJPD, LPH, SAPV-Team]
  de_care_compounds:
    from: de_care_nouns
    compounds: {}
    except:
      [Biologikum, Koordination, Subordination, Sprachzentrum, Atemzentrum, Keimzentrum, Drehzentrum, Rotationszentrum]
  # These need an evident name after them.
  de_weak_hospital_heads:
    [Labor, Heim, Haus, Villa, Campus, Uni, Ambulanz, LK, Dialyse, Physiotherapie, Hauskrankenpflege, Rettungswache,
     Hausärzte, Fachärzte, Kinderärzte, Frauenärzte, Internisten, Wohnen, RPK, Ergotherapie, Krankengymnastik,
     Strahlentherapie, Zahnärzte, Augenärzte, Hautärzte, Urologen, Orthopäden, Kardiologen, Radiologen, Notaufnahme,
     Optik, PIA, SpDi, MEDAS, Reha-Team, Adaption, Verhaltenstherapie, Betriebsstätte, Einrichtung, Soteria,
     Osteopathie, Hebammen, Hebammenteam, Hausärztinnen, Frauenärztinnen, Ergo]
  de_named_hospital_compounds:
    from: de_hospital_nouns
    compounds:
      starting_with: [frequent_names, de_place_names, de_landscape_words, de_patrons, de_rivers, de_compass_words]
      joints: [s, en, n, us, er]
      shortest_part: 3
    minus: [de_hospital_nouns, de_general_hospitals]
  de_unusual_hospital_compounds:
    words: [Klinik, Kliniken, Klinikum, Krankenhaus, Hospital, Spital, Sanatorium]
    compounds: {}
    minus: [de_hospital_nouns, de_general_hospitals, de_everyday_hospitals, medical_vocabulary]
  de_everyday_hospitals:
    from: de_hospital_nouns
    compounds:
      starting_with: [frequent_words, de_hospital_kinds, clinical_words, de_everyday_care_words, abbreviations]
      joints: [s, en, n, es, o]
      shortest_part: 3
  de_general_hospitals:
    from: de_hospital_nouns
    compounds: {starting_with: [de_hospital_kinds, clinical_words], joints: [s, en, n, es], shortest_part: 3}
  de_hospital_kinds:
    [Akut, Allgemein, Augen, Bezirk, Fach, Frauen, Haut, Heimat, Herz, Kanton, Kinder, Kreis, Kur, Landes, Lehr, Nacht,
     Nerven, Partner, Poli, Privat, Regional, Reha, Sucht, Tag, Tier, Unfall, Uni, Universität, Zahn, Ziel, Ambulant,
     Beleg, Entgiftung, Entwöhnung, Entzug, Geburt, Hals, Ohren, Rehabilitation, Schwerpunkt, Spezial, Vorsorge, Wunsch,
     Zuweiser, Eltern, Kind, Mutter, Prä, Sub, Okzi, Inter, Intra]
  de_patrons:
    [Antonius, Bonifatius, Bürger, Diakonie, Diakonissen, Elisabeth, Franziskus, Hedwig, Heiliggeist, Johanniter, Josef,
     Katharinen, Kreuz, Malteser, Marien, Martin, Rotkreuz, Theresien, Vinzenz]
  de_patrons_alone:
    words: [Antonius, Bonifatius, Elisabeth, Franziskus, Hedwig, Josef, Katharinen, Lukas, Marien, Theresien, Vinzenz]
    endings: [s]
  de_hospital_adjectives:
    words:
      [Allgemein, Kommunal, Staatlich, Öffentlich, Orthopädisch, Neurologisch, Psychiatrisch, Psychosomatisch,
       Geriatrisch, Medizinisch, Chirurgisch, Kardiologisch, Onkologisch, Radiologisch, Ambulant, Christlich,
       Universitär, Klinisch, Privat, Palliativ, Mobil, Regional, Kantonal, Interdisziplinär, Hausärztlich,
       Fachärztlich, Überörtlich, Technisch, Therapeutisch, Stationär, Integrativ, National, International, Europäisch]
    endings: [e, es, en, er]
    from: de_naming_adjectives
  # With a head word, these are name enough: im Städtischen Krankenhaus.
  de_naming_adjectives:
    words:
      [Städtisch, Evangelisch, Katholisch, Berufsgenossenschaftlich, Ökumenisch, Jüdisch, Israelitisch, Deutsch,
       Vereinigt, Freikirchlich, Bayerisch, Hessisch, Niedersächsisch, Rheinisch, Sächsisch, Westfälisch, Norddeutsch,
       Süddeutsch, Westdeutsch, Mitteldeutsch, Ostdeutsch, Diakonisch, Schweizerisch, Österreichisch]
    endings: [e, es, en, er]
  de_polite_words: [Sie, Ihnen, Du, Dir, Dich, Euch]
  de_hospital_qualifiers:
    from: de_hospital_adjectives
    words:
      [Städt, Ev, Evang, Kath, Luth, BG, Allg, A.ö., Med, Medical, Regional, General, Memorial, Reha, Rehabilitations,
       Uni, Univ, Universitäts, Fach]
  de_care_operators:
    from: [hospitals]
    words:
      [Hilfswerk, Volkshilfe, AWO, DRK, BRK, ASB, Caritas, Diakonie, Johanniter, Malteser, Knappschafts, Rotkreuz,
       Kolping, GFO, KJF]
  de_treated_conditions: [Alzheimer, Burnout, Corona, Covid, Crohn, Memory, Parkinson, Stroke, Wernicke, Broca, Call]
  de_named_home_compounds:
    words: [Heim, Haus]
    compounds: {starting_with: [de_patrons, german_given_names], joints: [s, n, en, us]}
    minus: [towns, names, frequent_words, de_time_and_home_words]
  de_foundations:
    words: [Stift]
    compounds: {shortest_part: 5}
  de_hospital_captions:
    [Einrichtung, Heim, Pflegeheim, Pflegedienst, Krankenhaus, Spital, Praxis, Rehaklinik, Zielklinik, Institution,
     Reha, Rehaeinrichtung, Zielspital, Zielkrankenhaus, Apotheke, Hospiz]
  de_care_programmes: [SAPV, AAPV, AHB, EAP, IRENA, T-RENA, HKP, Rehasport, Funktionstraining, Hilfsmittel, Hausnotruf]
  de_legal_forms:
    [GmbH, gGmbH, mbH, AG, gAG, KG, OHG, GbR, UG, SE, KGaA, eG, e.V., e.K., AöR, KdöR, gKU, GesmbH, Ges.m.b.H., Sàrl,
     gem. GmbH, gGesmbH, PartG, OG]
  de_hospital_owners:
    [Region, Stadt, Landkreis, Landkreises, Kreis, Kreises, Bezirks, Kantons, Landes, Universität, Stiftung, Ordens,
     Landschaftsverbandes]
  de_wordlike_hospitals: [Median, Immanuel, Permanence, Azurit, Oberberg, Paracelsus, Dominikus, Atos, Missio, Valens]
  de_dedications: [Heilig Geist, Herz Jesu, Rot Kreuz, Maria Hilf, Guter Hirte]
  de_name_openers: [Bad, Schloss, Haus, Maria, Königin, Kaiser, Herzog, Prinz]
  de_laboratories:
    words: [Labor]
    compounds: {}
  hospitals: [Volkshilfe]
  # These often take any noun for a name.
  de_therapy_practices: [Ergotherapie, Logopädie, Physiotherapie, Podologie, Osteopathie]
  de_site_cues: [Campus, Standort, Außenstelle, Betriebsstätte, Betriebsteil, Zweigstelle, Hauptstandort]
  de_specialty_nouns:
    words: [Medizin, Chirurgie, Heilkunde, Rehabilitation, logie, iatrie, pädie, somatik, Genetik, Diagnostik]
    compounds: {shortest_part: 2}
    minus: de_no_specialties
  de_no_specialties:
    words: [Ätiologie, Histologie, Zytologie, Serologie, Morphologie, Technologie, Terminologie, Semiologie, Analogie]
    compounds: {}
  de_religious_orders:
    [Alexianer, Augustinerinnen, Benediktinerinnen, Borromäerinnen, Cellitinnen, Clemensschwestern, Diakonissen,
     Dominikanerinnen, Elisabethinen, Franziskanerinnen, Kreuzschwestern, Ursulinen, Vinzentinerinnen]
  de_department_heads: [Klinik, Poliklinik, Zentrum, Institut]
  de_short_heads: [Reha, KH, UK]     # as often used with no name
  # These end a name, but never make one.
  de_hospital_additions:
    [Rehabilitation, Adaption, Haus, gemeinnützige, Gesellschaft, Betriebs, Betriebsgesellschaft, Stiftung, Entwöhnung,
     Entwöhnungsbehandlung, Akut, Schwerpunkt]
  de_into_words: [im, ins, ans, vom, aus dem, aus der, in der, in die, in das, in den, an das, an die, an der]

kinds:
  # A capitalised word that is neither German nor anyone's name: Medinova, KRB.
  de_brand_word:
    - {in: de_unknown_name, not_in: names}
    - {case: [upper], not_in: [known_words, frequent_names, de_name_enders], min_length: 3}
  # Written as only a brand is: MediVita, ARKADE, sanovia.
  de_styled_brand:
    - {like: '\p{L}+\p{Ll}\p{Lu}\p{Ll}{2,}', not_in: medical_vocabulary}
    - {case: [upper], not_in: [abbreviations, de_name_enders, de_hospital_heads, de_legal_forms], min_length: 4}
    - {case: [lower], not_in: [known_words, de_name_enders], min_length: 3}
  # Between an article and its noun, a small word with no adjective's ending is a brand.
  de_uninflected_word:
    case: [lower]
    like: '.{3,}(?<!e|e[mnrs])'
    not_in: [function_words, lower_case_words, clinical_words, de_name_enders, de_hospital_qualifiers]
  de_specialty_name:
    in: de_specialty_nouns
    also_in: de_noun
  # Says what is done there: Geriatrie, Akutmedizin.
  de_service_word:
    - {in: [de_hospital_head, de_hospital_qualifier, de_hospital_additions]}
    - {in: de_specialty_name}
    - {in: de_site_cues, also_in: de_capital}
    - {also_in: de_capital, like: '(?i).*(?:prävention|vorsorge|einrichtung|bereich|standort|reha|ische[nrs]?)'}
  # May be the name when it stands between "im" and a hospital's head word.
  de_word_before_head:
    - in: de_capital
      not_in: [function_words, calendar_words, de_name_enders, de_time_and_home_words, de_capitalised_verb]
    - {in: [unknown_word, de_hospital_adjectives, de_styled_brand, de_uninflected_word]}
    - {in: german_names, case: [title], not_in: calendar_words}
    - {in: de_capitalised_particle}
  de_telling_word_before_head:
    - in: de_word_before_head
      not_in:
        [frequent_words, de_abstract_noun, de_clinical_compounds, abbreviations, de_service_word, de_hospital_kinds,
         de_hospital_adjectives, lower_case_words]
    - {in: [de_styled_brand, de_brand_word, de_care_operator, de_legal_forms]}
    - {in: german_names, case: [title], not_in: [de_hospital_kinds, de_no_name]}
    - {in: de_landscape_words, also_in: de_capital, not_in: de_hospital_kinds}
  # Only in a name has such a word a capital inside a sentence: Pro Sana, Klinik Waren.
  de_capitalised_particle: {in: function_words, case: [title], not_in: [de_polite_words, determiners]}
  de_naming_adjective: {in: de_naming_adjectives, case: [title]}
  de_patron_alone: {in: de_patrons_alone, case: [title]}
  de_capitalised_verb: {in: lower_case_words, case: [upper, upper_line]}
  de_consonants_only: {case: [title, opening, lower, lower_line], like: '[^aeiouäöü]+'}
  de_hospital_head:
    - {in: de_hospital_heads, case: [title, opening, upper, upper_line, lower_line]}
    - {in: de_hospital_compounds, min_length: 6}
  de_strong_hospital_head:
    - {in: de_hospital_head, also_in: de_hospital_compounds}
    - {like: Apotheke}
  de_hospital_name:
    in: hospitals
    case: [title, opening, upper, upper_line, lower_line]
    not_in: [medical_vocabulary, de_wordlike_hospitals, frequent_names, eponyms, de_consonants_only]
    min_length: 3
  de_care_operator:
    in: de_care_operators
    case: [title, opening, upper, upper_line, lower_line, lower]
  de_hospital_qualifier:
    - {in: de_hospital_qualifiers, case: [title, opening, upper, upper_line, lower_line]}
    - {like: '(?i).{3,}(?:log|iatr|päd|chirurg|medizin|therapeut)ische[nrs]?', also_in: de_capital}
  de_name_in_hospital:
    - {in: de_possible_name, not_in: [de_hospital_heads, de_legal_forms, de_hospital_qualifiers]}
    - {in: towns, case: [title], not_in: [de_no_name, de_wordlike_towns, de_hospital_heads]}
    - {in: [large_towns, de_compass_words, de_patrons], also_in: de_noun}
  de_specialty_word: {in: [de_noun, de_hospital_adjectives]}
  de_acronym:
    case: [upper]
    not_in: [medical_vocabulary, function_words, de_name_enders, organizations]
    min_length: 3
    max_length: 5
  de_unusual_foundation: {in: de_foundations, case: [title], not_in: dictionary_words, min_length: 11}
  de_site_word:
    in: [de_landscape_words, de_town_site_compounds, de_rivers, de_street_word, de_way_word]
    also_in: de_noun
  de_name_before_hyphen:
    - {in: de_name_before_head, also_in: de_noun}
    - in: de_noun
      not_in: [de_no_name, frequent_words, de_hospital_heads, de_hospital_kinds]
      like: '.\p{Ll}{3,}|\p{Lu}{5,}'
  de_name_before_head:
    - {in: de_evident_name, not_in: [de_hospital_heads, de_hospital_kinds]}
    - {in: [de_care_operator, de_patrons, de_rivers], not_in: function_words}
