# Employers, schools, clubs, authorities and insurers.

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
     Kombinat, Konsulat, Botschaft, Ministerium, Redaktion, Hofladen]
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
       Sped, BORG, BRG, HLW, HBLA, GS, IGS, KGS, HTL, HAK, NMS, BBS, TU, FH, Zeche, Grube, Café, Pizzeria, Salon,
       Liederkranz, Männerchor, Kirchenchor, Pfarrei, Pfarre, Bestattungen, Freie Gemeinde, Freien Gemeinde,
       Jüdische Gemeinde, Jüdischen Gemeinde, Evangelischen Gemeinde, BG, BKK, AMS, IV-Stelle, Elektro, Holzbau,
       Metallbau, Maschinenbau, Gartenbau, Malerbetrieb, Bauunternehmen, BH, Bauamt, Veterinäramt, Schulamt, Standesamt,
       Integrationsamt, Zollamt, Forstamt, Ausländerbehörde, Betreuungsbehörde, Kantonspolizei, Stadtpolizei, Kripo,
       Polizeipräsidium, Polizeikommissariat, Kreisverwaltung, Regierungspräsidium, RAV, SVA, VHS, AHS, OGS, Kanti,
       Bistro, Imbiss, Coiffeur, Bergwacht, Wasserwacht, WfbM, Wohnbau, Baugenossenschaft, THW, DLRG, Schulhaus,
       Schulanlage, Oberstufenzentrum, Wohnungsamt, Bürgeramt, Migrationsamt, Familienkasse, Pensionskasse,
       Ausgleichskasse, Unfallkasse, Ärztekammer, Handwerkskammer, Landwirtschaftskammer, Arbeiterkammer,
       Wirtschaftskammer, Gemeindeamt, Pfarramt, Notariat, Erstaufnahme, Erstaufnahmeeinrichtung, Landeserstaufnahme,
       Ankerzentrum, Gemeinschaftsunterkunft, Flüchtlingsunterkunft, Asylzentrum, Bundesasylzentrum, Notunterkunft,
       Studentenwohnheim]
  de_named_schools:
    words: [Schule, Gymnasium, Kindergarten, Werft, Werke, Stiftung, Kolleg]
    compounds: {starting_with: [de_school_namesakes, de_patrons, de_rivers, large_towns], joints: [s, en, n]}
  # Paulinum, Theresianum
  de_latin_house_names:
    words: [inum, anum, num, eum]
    compounds: {starting_with: [frequent_given_names, de_patrons], shortest_part: 3}
  de_school_namesakes:
    [Bach, Beethoven, Bismarck, Brecht, Comenius, Diesterweg, Dürer, Eichendorff, Einstein, Fichte, Fontane, Fröbel,
     Gauß, Goethe, Grimm, Gutenberg, Hebel, Heine, Herder, Hölderlin, Humboldt, Jahn, Kant, Kepler, Kolping, Kopernikus,
     Leibniz, Lessing, Liebig, Luther, Mörike, Mozart, Pestalozzi, Röntgen, Schiller, Uhland, Linden, Schloss, Burg]
  de_equipment_words: [Gerät, Hersteller, Implantat, Prothese, Scanner, Schrittmacher, Stent, System, Technik, Typ]
  de_trades:
    words:
      [Bau, Dienst, Elektro, Gruppe, Handel, Logistik, Montage, Reinigung, Service, Technik, Transport, Transporte,
       Architekten, Ingenieure, Rechtsanwälte]
    compounds: {shortest_part: 3, starting_with: [ordinary_words], joints: [s, en]}
    minus: [clinical_words]
  de_office_words:
    words:
      [Antrag, beantragt, Meldung, gemeldet, Anzeige, Bescheid, bewilligt, genehmigt, Kostenübernahme, Kostengutsprache,
       Widerspruch, Rechnung, Attest, Studium, studiert, Kundennr]
    compounds: {}
  de_belonging_words:
    [versichert, Schicht, früher, zuletzt, Mitglied, Praktikum, Lehrstelle, Ausbildungsplatz, Werkstudent, Ferienjob,
     Kündigung, Bewerbung, ehrenamtlich, Ehrenamt, trainiert, spielt, singt, Promotion, Volontariat]
  de_company_cues:
    [Firma, Fa, Arbeitgeber, Arbeitgeberin, Dienstgeber, Unternehmen, Lehrbetrieb, Ausbildungsbetrieb, Betrieb,
     Lehrfirma, Zeitarbeitsfirma, Zeitarbeit, Leihfirma, Konzern, Baufirma, Reinigungsfirma, Sicherheitsfirma,
     Autozulieferer, Zulieferer, Discounter, Paketdienst, Lieferdienst, Einsatzbetrieb, Unfallbetrieb, Mitgliedsbetrieb]
  de_insurer_captions:
    [Kasse, Krankenkasse, Kostenträger, Krankenversicherung, Versicherung, Versicherer, Pflegekasse, Träger, UV-Träger,
     Leistungsträger, Versicherungsträger]
  de_wordlike_organizations:
    [Allianz, Bauhaus, Condor, Ergo, Globus, Google, Henkel, Hermes, MAN, Magna, Metro, Netto, Penny, Puma, Spar,
     Trumpf, Hilfswerk, Manor, Progrès, Hella, Emmi, Vorwerk, Eurotransplant, Mobiliar, Progres, Exit, Unfallkasse]
  organizations:
    [Pensionsversicherungsanstalt, Unfallversicherungsanstalt, Sozialversicherungsanstalt, Apotheker- und Ärztebank,
     Bank für Sozialwirtschaft, BAWAG, Pax-Bank, Deutschen Bahn, Deutschen Post, Deutschen Bank, Deutschen Telekom,
     Deutschen Rentenversicherung, BG Holz und Metall, Berufsgenossenschaft Holz und Metall,     Deutschen Roten Kreuz,
     Österreichischen Gesundheitskasse, Wiener Gebietskrankenkasse, Blaues Kreuz, Blauen Kreuz, Weißer Ring,
     Weißen Ring, Bunter Kreis, Bunten Kreis]
  de_organization_additions: [Bund, Plus, classic, gesund, Nord, Süd, Ost, West, Nordost, Nordwest, Südwest, Gesundheit]

kinds:
  de_organization_head:
    in: de_organization_heads
    case: [title, opening, upper, upper_line, lower_line]
  de_organization_name:
    - in: organizations
      case: [title, opening, upper, upper_line, lower_line]
      not_in: [medical_vocabulary, de_wordlike_organizations, frequent_names, function_words, eponyms]
      min_length: 3
    - {in: organizations, not_in: [medical_vocabulary, lower_case_words, frequent_names, eponyms], min_length: 7}
  de_latin_house_name: {in: de_latin_house_names, case: [title], not_in: [medical_vocabulary, medical_compounds]}
  de_company_word:
    - {in: de_capital, not_in: [function_words, de_name_enders, de_company_cues, de_legal_forms, calendar_words]}
  de_employer_word:
    - {in: organizations, not_in: function_words}
    - {like: dm}
    - {case: [upper_line], not_in: [known_words, names], min_length: 3}
    - {in: brands, case: [title]}
    - {in: de_evident_name, not_in: [de_place_names, frequent_given_names]}
    - {case: [upper], not_in: [medical_vocabulary, de_name_enders], min_length: 2, max_length: 5}

macros:
  de_club_mark:
    [ASKÖ, ATSV, TuS, TSV, TSG, SV, FC, SC, VfB, VfL, VfR, SpVgg, FSV, SSV, MTV, DJK, ASV, SK, EHC, ERC, BSC, HSG,
     USV, STV, SG, VEB, LPG, PGH, Borussia, Eintracht, Fortuna, Viktoria, Germania, Alemannia, Arminia, Union, Wacker,
     Dynamo, Rapid, Austria, Rot-Weiß, Blau-Weiß, Grün-Weiß, Schwarz-Weiß]
  de_company_name: '{{de_company_word}}(?:(?:[ ]?[&+][ ]?|-|{{de_gap}})(?:{{de_company_word}}|(?<=-)\p{Lu}\y)){0,3}'
  de_written_legal_form: '(?:e\.[ ]?[VK]\.|& (?:Co\.?|Söhne|Sohn)|(?=\p{L}*\p{Lu}){{de_legal_forms}})'
  # Needs no word for work beside it.
  de_known_employer: '(?=\p{Lu}\p{Ll}){{organizations}}(?<!{{frequent_given_names}}|{{medical_vocabulary}})'
  de_after_article: '(?<=(?:des|das|dem|die|der|beim|vom|ans) )'
  # AG for Amtsgericht, TH, EV
  de_initials_of_office: '(?:AG|LG|TH|TV|TC|EV|HC|VS|MS|RS|PH|(?!{{hospitals}}|{{de_hospital_head}}){{de_acronym}})'
  de_no_caption_of_number: '(?!:|(?<=\p{Lu}) \d)'

rules:
  - id: de.organization.head_and_name
    description: A word such as Schule or Amtsgericht, then a name.
    label: ORGANIZATION
    priority: 69
    match: '{{de_organization_head}}(?:(?<=Sped)\.)?{{de_gap}}{{de_hospital_name_part}}{{de_hyphenated}}'
    veto: {followed_by: ':', left: [Medizinische, Medizinischen]}
    one_line: true
    remember: true
    examples: ['in der [[Kita Wirbelwind]]', 'am [[Amtsgericht Paderborn]]']
    counter_examples: ['in der Schule Probleme']

  - id: de.organization.name_and_head
    description: A name, then a word such as Schule or Werk.
    label: ORGANIZATION
    priority: 67
    match:
      - any:
          - '{{de_saint}}{{de_noun}}[ -]'
          - '(?:{{de_evident_name}}|{{organizations}})(?:-(?:{{de_capital}}|von|van)){0,3}-'
          - '{{de_capital}}-(?:{{de_capital}}-){0,2}{{de_evident_name}}-'
          - '{{de_place_adjective}} '
          - '{{de_school_namesakes}}-'
          - '(?<={{de_into_words}} |auf der |bei der |von der ){{de_telling_word_before_head}}[ ]'
      - '{{de_organization_head}}'
    veto: {contains: [Grube]}
    one_line: true
    remember: true
    examples: ['auf dem [[Clara-Quirl-Gymnasium]]']
    counter_examples: ['in der Kfz-Werkstatt']

  - id: de.organization.named_in_one_word
    description: A school or firm that bears a name, or an unknown word before a trade.
    label: ORGANIZATION
    priority: 64
    match:
      any:
        - '{{de_named_schools}}(?<=\p{L}{11})'
        - '(?<=(?:bei|für|der) ){{de_evident_name}}[ ]{{de_trades}}'
        - '(?<=(?:am|im|ans|ins|aufs|vom|das) ){{de_latin_house_name}}'
    veto: {contains: [Kindergarten, Hochschule]}
    examples: ['an der [[Goetheschule]]', 'fährt für [[Quirlex Transporte]]']
    counter_examples: ['in der Grundschule']

  - id: de.organization.legal_form
    description: Up to four capitalised words before GmbH or the like.
    label: ORGANIZATION
    priority: 65
    match: '{{de_company_name}}{{de_gap}}{{de_written_legal_form}}'
    veto:
      - is: '(?<=(?:in|von|aus|\d{4}) ){{towns}} AG'      # a town in Aargau
      - followed_by: '[:/-]| ?\d+'                        # KG 70
      - followed_by: '(?<=(?:{{de_no_name}}|{{frequent_words}})(?<!{{de_trades}}) (?:AG|KG|SE|UG|EG))'
    one_line: true
    remember: true
    examples: ['bei der [[Quirl Metallbau GmbH]]']
    counter_examples: ['Verordnung KG']

  - id: de.organization.club
    description: A name after the initials of a kind of club, firm or office.
    label: ORGANIZATION
    priority: 66
    match:
      any:
        - '(?:1\. )?{{de_club_mark}}{{de_gap}}(?:{{de_capital}} )?{{de_evident_name}}'
        - '(?<=(?:beim|im|vom|des) ){{de_club_mark}} (?:{{de_compass_words}}|{{de_possible_name}})'
        - '{{de_after_article}}{{de_initials_of_office}} (?:{{de_known_place}}|{{de_saint}}{{de_capital}})'
        - '(?<=(?i:an|auf) der )Uni {{de_known_place}}'
        - '(?<=(?:die|der) )MA \d\d?'                                  # a department of the city of Vienna
        - '(?:VEB|LPG|PGH) {{de_company_name}}'
    one_line: true
    examples: ['beim [[TSV Quirlitz]]', 'an die [[QHW Paderborn]]']
    counter_examples: ['SV Nummer']

  - id: de.organization.after_company_cue
    description: A name after "Firma", or after the caption for an employer or insurer.
    label: ORGANIZATION
    priority: 73
    match:
      any:
        - '(?:(?i:Firma)|Fa\.|(?<=DG |BEI |DER )FA\.|(?!F[AÄ]){{de_company_cues}}:) (?!Fa\.)(?P<phi>{{de_company_name}})'
        - '(?!F[AÄ]){{de_company_cues}} (?:ist (?:die |das |der )?|\()?(?P<phi>{{de_employer_word}})'
        - '{{de_insurer_captions}}(?::| \||[ ]?\t)[ \t]*(?P<phi>{{de_employer_word}})'
        - '(?:Sonderklasse|Zusatzversicherung|PKV|GKV|KK:),? (?!Pol)(?P<phi>{{de_employer_word}})'
        - '{{de_occupations}}(?:, | \()(?P<phi>{{de_acronym}})(?=[;).])'
        - '(?i:familien|mit)?(?i:versichert) (?:bei de[rn] |über die )?(?=\p{Lu})(?P<phi>{{organizations}}|Techniker)'
    veto: {contains: ['{{brands}}', GKV, PKV], left: ['{{de_equipment_words}}'], within: 3}
    one_line: true
    remember: true
    examples: ['bei Fa. [[Quirl & Söhne]]', 'Kasse: [[TK]]']
    counter_examples: ['Die Firma hat gekündigt.']

  - id: de.organization.employer
    description: A name after "bei", near a word for work.
    label: ORGANIZATION
    priority: 64
    match:
      - '(?i:bei der|bei den|beim|bei|b\.)'
      - any:
          - '{{de_employer_word}}(?:[ ]{{de_possible_name}}(?=[,.;]| {{de_trades}}))?'
          - '(?<=der ){{de_evident_name}}'
          - '{{de_possible_name}}[ ]{{de_evident_name}}'
          - '(?:{{de_regional_adjective}}|{{de_town_adjective}})[ ]{{de_capital}}'
          - '(?<={{de_agent_noun}} \w+(?: de[rn])? )(?!{{dictionary_words}}){{de_possible_name}}'
        as: phi
    require:
      left: ['{{de_work_verbs}}', '{{de_occupations}}', '{{de_belonging_words}}']
      right: [tätig, beschäftigt, angestellt, gearbeitet, versichert]
      preceded_by: ', {{de_agent_noun}} '
      is: '\w+(?: der)? {{de_known_employer}}'
      within: 4
    examples: ['Er arbeitet bei [[Quirlomat]].']
    counter_examples: ['Er arbeitet bei Schmerzen weiter.']

  - id: de.organization.acronym_of_office
    description: An unknown abbreviation to which something is reported or applied.
    label: ORGANIZATION
    priority: 56
    match: '(?:an(?: die| das| den)?|ans|bei der|beim|von der|vom) (?P<phi>{{de_acronym}}|(?=\p{Lu}){{organizations}})'
    require: {left: ['{{de_office_words}}'], right: ['{{de_office_words}}'], within: 4}
    examples: ['Meldung an die [[QZV]]']
    counter_examples: ['Antrag bei der MRT']

  - id: de.organization.listed
    description: A well-known organization, unless it is named as the maker of a device.
    label: ORGANIZATION
    priority: 57
    match: {list: de_organization_name}
    veto: {left: ['{{de_equipment_words}}'], within: 3, followed_by: ' {{brands}}'}
    examples: ['Post von der [[Helsana]]']
    counter_examples: ['man sieht']

  - id: de.organization.grow
    description: The rest of an organization's name.
    action: grow
    labels: [ORGANIZATION]
    right:
      any:
        - '[ ](?:{{de_legal_forms}}|& Co\.?)'
        - '[ -](?:{{de_organization_additions}}|{{de_town_prefix}}?{{de_evident_name}}){{de_no_caption_of_number}}'
        - '[ -](?:{{de_organization_head}}|{{de_trades}}|{{de_hospital_head}})(?!:)'
        - '/{{de_known_place}}|-(?:Weiß|Weiss|Gelb|Rot|Blau|Grün|Gold)'
        - '[ ]?[&+][ ]?{{de_company_word}}'
    left: 'Freiwilligen? |{{de_saint}}|{{de_capital}}-|{{de_organization_head}}[ ]'
    one_line: true
    examples: ['[[AOK Sachsen-Anhalt]]']
    counter_examples: ['AOK Antrag']
