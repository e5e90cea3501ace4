# The words and shapes of which addresses are made.

lists:
  # These name a street even with no house number.
  de_street_nouns:
    [Straße, Strasse, Str, Strase, Staße, Straβe, StraBe, Strafle, Strabe, Stasse, Sraße, Gasse, Gässchen, Gässli,
     Allee, Chaussee]
  de_way_nouns:
    [Weg, Platz, Ring, Damm, Ufer, Pfad, Steig, Steige, Stieg, Stiege, Steg, Kamp, Graben, Markt, Wall, Promenade, Kai,
     Quai, Zeile, Gürtel, Lände, Twiete, Deich, Anger, Rain, Siedlung, Passage, Redder, Koppel, Pl, Boulevard, Laan,
     Straat, Gade, Vej]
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
       Sackgasse, Rettungsgasse, Arbeitsplatz, Parkplatz, Spielplatz, Sportplatz, Heimplatz, Pflegeplatz, Therapieplatz,
       Bettplatz, Bettenplatz, Rehaplatz, Studienplatz, Ausbildungsplatz, Sitzplatz, Messplatz, Dialyseplatz,
       Listenplatz, Heimweg, Rückweg, Hinweg, Umweg, Ausweg, Gehweg, Fußweg, Radweg, Arbeitsweg, Atemweg, Harnweg,
       Gallenweg, Zugangsweg, Luftweg, Vorweg, Hinterweg, Durchweg, Monitoring, Scoring, Clearing, Tapering, Mentoring,
       Leistenring, Anulusring, Klappenring, Vaginalring, Pessarring, Beckenring, Nuvaring, Gering, Hering, Anstieg,
       Abstieg, Einstieg, Ausstieg, Umstieg, Aufstieg, Supermarkt, Arbeitsmarkt, Baumarkt, Schultergürtel, Beckengürtel,
       Nagelwall, Randwall, Läufer, Käufer, Schwanger, Langer, Darmpassage, Bürgersteig, Bahnsteig, Absiedlung,
       Besiedlung, Brain, Drain, Strain, Kompl, Transpl, Impl, Suppl, Appl, Ausstr, Instr, Konstr, Rekonstr, Gastr,
       Epigastr, Distr, Administr, Registr, Demonstr, Obstr, Destr, Restr, Menstr, Industr, Sinistr, Frustr, Fenestr,
       Sequestr, Abstr, Bestr, Verstr, Anstr, Extr]
    compounds: {starting_with: [ordinary_words, clinical_words, abbreviations], joints: [s, n, en, o], shortest_part: 3}
  de_street_adjectives:
    words:
      [Alt, Neu, Groß, Klein, Lang, Kurz, Breit, Hoh, Ober, Unter, Mittler, Hinter, Vorder, Äußer, Inner, Rot, Grün,
       Weiß, Schwarz, Schön, Krumm, Eng, Still, Tief, Nördlich, Südlich, Östlich, Westlich]
    endings: [e, er, en, es]
  de_address_cues:
    [wohnhaft, whft, wohnh, wh, Anschrift, Adresse, Adr, Wohnadresse, Wohnanschrift, Meldeadresse, Heimatadresse,
     Hausanschrift, Postanschrift, Straße, Wohnort, Einsatzort, Unfallort, wohnt, wohne, wohnte, Zweitwohnsitz,
     Ferienadresse, Urlaubsadresse, Lieferadresse, Rechnungsadresse, Abholadresse, Fundort, Auffindeort, Berufungsort]
  de_before_other_numbers:
    [Station, Zimmer, Raum, Tel, Telefon, Fax, Telefax, Seite, Phase, Ruhe, Postfach, Top, Tür, Stock, Etage,
     Pflegegrad, Stufe, Tag, Wohnbereich, Ziffer, GOP, EBM, RR, BZ, Puls]
  de_flat_words: [Top, Tür, Stiege, Stg, Whg, WE, Wohnung, App, Haus, Block, Stock, Aufgang]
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

macros:
  de_foreign_street_noun:
    [ul., Ulica, Calle, Rua, Veia, Rue, Route, Chemin, Avenue, Boulevard, Place, Via, Viale, Piazza, Corso]
  de_house_number: '{{de_first_number}}{{de_house_letter}}?{{de_further_number}}{0,3}{{de_no_decimals}}'
  # A house number, and no quantity.
  de_numbered: '[ ]?{{de_house_number}}(?![ ]?(?:{{de_counted_words}}(?!-)|%|°))'
  de_street_type: '(?:{{de_street_nouns}}|{{de_way_nouns}})'
  # The full stop of Str., or a stray one before the number.
  de_street_stop: '(?:(?<=(?i:str|pl))\.|\.(?= \d{1,3}\y(?!\.)))?'
  # Carl-von-Ossietzky-
  de_namesake: '(?:(?:{{de_noun}}|[Vv]o[nm]|van|v|und|de[mnr]|zu|\p{Lu}\y)\.?-\n?){1,4}'
  # What stands before a postcode in an address.
  de_after_house_number:
    any:
      - '\p{L}+\.? ?\d{1,3}[ ]?[a-zA-Z]?(?:/\d{1,3}){0,3}(?:, ?|[ ]?\n| [·•|-] )'
      - 'PLZ.{0,8}'
      - '(?i:wohnhaft|whft\.?)(?: in)? '
  de_country_mark: '(?:(?i:D|DE|A|AT|CH|FL|F|I|NL|L|DK|CZ|PL)[ ]?-[ ]?)'
  de_postcode: '(?:{{de_country_mark}}?\d{4,5})'
  # Between the street and the postcode.
  de_address_gap: '(?:[ ]?(?:[,·•|;]|[-/](?=\s))[ ]?\n?|[ ]?in |[ \t]*\n?[ \t]*)'
  de_street_opening: '(?:{{de_locative}}|{{de_other_street_opening}}) (?:{{de_capital}}[ ])?'
  de_any_street: '(?:{{de_street_opening}}|{{de_street_adjective}}[ ])?{{de_namesake}}?{{de_noun}}'
  de_postal_town: '(?:{{de_town_prefix}}{{de_noun}}|{{de_town_after_postcode}}){{de_hyphenated}}'
  de_postcode_soon: '(?=[\s\S]{3,70}?\d{4}\s)'
  de_any_numbered_name: '(?:{{de_noun}}\.?[ ]{{de_house_number}}|{{de_mannheim_block}})'
  de_before_postal_town: '{{de_address_gap}}\y{{de_postcode}} {{de_postal_town}}'
  # am Inn
  de_town_addition:
    pattern: ' (?:{{de_locative}}|bei|b\.|unterm|der) (?!{{de_no_name}}){{de_capital}}(?=[,.]|{{field_end}})'
    optional: true
  # No year, and no leading zero.
  de_first_number: '(?:Nr\.[ ]?)?(?!0|(?:19|20)\d\d)\d{1,4}'
  # The b of 12b, but not of "12 b. Ulm".
  de_house_letter: '(?:[ ]?[a-hA-H]\y(?![.-]\w|\. \p{Ll}))'
  # 12-14, 3/2/14, 5/II
  de_further_number: '(?:[ ]?[-/][ ]?\d{1,3}[a-h]?\y|/[IV]{1,3}\y|[ ]1/[23]\y)'
  de_no_decimals: '(?![.,:]\d{1,3}\y)'
  de_other_street_opening: '(?:Unter|Hinter|Bei|Zu|Vor) de[mnr]|Hinterm|Unterm|Vorm|Achtern|Up de|Op de|Gut|Hof'
  de_ends_like_a_way: '(?<=(?i:weg|platz|damm|ufer))'
  # Kayser-Fleischer-Ring
  de_ends_like_a_thing: '(?<=-(?i:Ring|Passage|Wall|Gürtel|Pfad|Steg|Zeile))'
  de_number_follows: '(?={{de_street_stop}}{{de_numbered}})'
  # Mannheim names its blocks: M 5, 12.
  de_mannheim_block: '[A-U][ ]?\d,? \d{1,2}'
  de_end_of_street: '(?=,|\.\s| (?:Tel|Fax)|{{field_end}})'
  de_was_capitalised: '(?<=\y\p{Lu}\p{L}+)'
  de_floor: '(?:\d\d?\.[ ]?(?:Stock|OG|Etage)|EG|DG|Parterre)(?: (?:links|rechts|li\.|re\.|Mitte))?'
  # NL-1234 AB
  de_dutch_letters: '(?: \p{Lu}{2}(?= \p{Lu}\p{Ll}))'
  de_four_digits_no_year: '(?!19|20)\d{4}'
  de_end_of_other_number: '\d+[./-]|(?i:nr)\.?:? ?'
  # A record number, then "Surname, Given".
  de_given_name_after_surname: '(?<!{{de_place_names}}), {{german_given_names}}(?![ -]\p{Lu}\p{L}*)'
  de_last_street_word: '(?:{{de_street_word}}|{{de_way_word}}|{{de_street_type}})\.?[ ]?'
