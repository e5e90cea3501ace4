# Named or numbered wards and rooms. A specialty alone is no identifier.

# The German rules below also read compounds and Roman numerals.
disable: [common.ward.*, common.room.*]

lists:
  de_ward_nouns: [Station, Stat, Stn, Wohnbereich, WB, Pav, Pavillon, Bettenhaus, Pflegegruppe, Wohnetage]
  de_ward_compounds:
    words: [Station]
    compounds: {}
    minus: de_no_wards
  de_no_wards:
    words:
      [Manifestation, Gestation, Infestation, Workstation, Lymphknotenstation, Sozialstation, Diakoniestation,
       Polizeistation, Bergstation, Talstation, Bahnstation, Endstation]
    compounds: {starting_with: [ordinary_words, clinical_words], joints: [s, n, en, o]}
  de_unit_nouns:
    [IMC, ITS, ICU, IPS, Intensiv, Stroke Unit, Interne, Innere, Medizin, Chirurgie, Neurologie, Psychiatrie, Geriatrie,
     Orthopädie, Neo, Akut, Derma, HNO, Ortho, Gyn, Neuro, Uro, Kardio, Onko, Chir, Päd, Psych, Medizinische Klinik,
     Medizinischen Klinik, Med. Klinik, Chirurgische Klinik, Chirurgischen Klinik, Innere Medizin, Inneren Medizin,
     Abteilung, Klinik, Tagesklinik, Haus, Gebäude, Ebene, Trakt, PIT, INT, NICU, PICU, CCU, CPU, Lunge, Pulmo, Pneumo,
     Gastro, Nephro, Häma, Unfall, Geri, Palliativ, Kardiologie, Onkologie, Urologie, Gynäkologie, Pädiatrie,
     Pneumologie, Unfallchirurgie, Neonatologie, Bauteil, Flügel, IMCU, OIS, MIPS, CIPS, UCH, ACH, NCH, GCH, HTG, MED,
     KJP, MKG, Wochenbett, Frühreha, TICU, SICU, MICU, NIMC, INN]
  de_ward_captions:
    [Abteilung, Abt, Bereich, Einsender, Auftraggeber, Anforderer, Anfordernde Stelle, Anf. Stelle, Fachabteilung, OE]
  de_transfer_words:
    [Aufnahme, aufgenommen, Aufwachraum, beatmet, Bett, liegt, postop, postoperativ, Rückverlegung, stationär, Transfer,
     transferiert, Transferierung, Übernahme, übernommen, Überwachung, verlegt, Verlegung, Wiederaufnahme, zurück,
     zurückverlegt, lag, gelegen, betreut, behandelt, Aufenthalt, entlassen, Außenlieger, Visite]
  de_compass_words: [Nord, Süd, Ost, West, Mitte, Nordost, Nordwest, Südost, Südwest]
  de_room_nouns: [Zimmer, Zi, Zim, Raum, Bett, Bettplatz, Box, Koje, Kabine, App, Appt, Appartement, Apartment]
  de_theatre_nouns: [OP-Saal, Kreißsaal, Gebärsaal, Saal, ZOP, Schockraum, HKL, KRS, Kreißzimmer, Gebärzimmer]
  de_room_compounds:
    words: [Zimmer, Saal, Raum]
    compounds: {starting_with: [de_room_uses], joints: [s, en, n], shortest_part: 2}
  de_room_uses:
    [Einzel, Doppel, Zweibett, Familie, Patient, Isolier, Iso, Behandlung, Untersuchung, Besprechung, Konferenz, Demo,
     Seminar, Gruppe, Therapie, Eingriff, Aufwach, Überwachung, Warte, Sprech, Arzt, Hör, Kreiß, Entbindung, Operation,
     Sektion, Wehen]

macros:
  # 4, 4 B, 12a
  de_ward_number: '\d{1,4}(?:[ ]?[A-H]\y(?!\.)|[a-z])?'
  de_ward_code: '(?:{{de_lettered_ward}}|[a-z]\d{1,2}|{{de_ward_number}}|[IVX]{1,4}[ab]?|[A-H])\y(?:[./-]\d\y)?'
  # No time, date or quantity.
  de_not_counted: '(?![.,:/]\d+|\.[ ]?{{calendar_words}}|[ -]?(?:{{de_counted_words}}(?!-)|%))'
  # K2, HNO-3
  de_lettered_ward: '(?!(?:vo[nm]|bis|seit|ab|am|um|im|für|ca)[ ]?\d)\p{Lu}{1,5}[ -]?\d{1,3}[a-zA-Z]?'
  de_ward_name:
    any:
      - '(?:von |{{de_saint}})?{{de_evident_name}}'
      - '{{de_possible_name}}|{{de_compass_words}}|{{de_quoted_name}}|{{de_wrapped_name}}'
  # 7.1, H5, III, B
  de_unit_number: '(?:\d\.\d(?=$|[,;)])|[A-K]?\d\d?[a-dA-D]?|[IV]{1,3}|[A-E](?!-|\.\S))\y'
  de_gap_before_number: '(?:[ -]|(?<=\y(?:Chir|Gyn|Med|Päd|Psych))\.[ ]|{{de_wrap}}(?=\w{1,3}[ ,]))'
  de_no_ordinal_or_range: '(?!\. (?-i:\p{Ll})|-\d)'
  de_short_ward_code: '(?:\p{Lu}{2,4}-)?\p{Lu}{1,3}-?\d{1,3}[a-c]?|\d{1,2}(?:[A-Da-d]|[ ](?-i:[A-D])\y)'
  de_code_of_no_road_or_vertebra: '(?:[^ABLS]\d{1,2}|\d{1,2}[ ]?[A-Da-d])'
  # 214, 2.07, EG 04
  de_room_number: '(?:\p{Lu}{1,2}[ .-]?)?\d{1,4}(?:[./-]\d{1,3})?(?:[a-dA-D]|-[FT])?\y'
  # 3B Platz 2
  de_place_on_ward: 'Platz(?<=(?:\d\w?|\d J\.|Intensiv|ITS|IMC),? Platz)'

rules:
  - id: de.ward.numbered
    description: A ward with a number or a code, or its code after a caption such as "Einsender".
    label: DEPARTMENT
    priority: 71
    match:
      any:
        - '(?P<phi>(?:{{de_ward_nouns}}\.?|{{de_ward_compounds}}){{de_gap}}?{{de_ward_code}}){{de_not_counted}}'
        - '{{de_ward_captions}}{{de_field_gap}}(?P<phi>{{de_lettered_ward}}){{de_not_counted}}'
        - 'Abt\. (?P<phi>\d\.\d)(?=$|[,;)])'
        - '(?P<phi>St\. ?\d{1,3}[a-zA-Z]?)(?=,? {{de_room_nouns}}|(?<=\| St\. ?\w{1,4})[ ]?(?:$|\|))'
        - '{{de_ward_nouns}}{{de_field_gap}}(?P<phi>{{de_ward_code}}){{de_not_counted}}'
        - '{{de_ward_nouns}}\.?:? (?P<phi>{{de_capital}} \d\d?[a-z]?){{de_not_counted}}(?=[,;)]|\.\s|{{field_end}})'
    veto:
      - {left: [Lymphknoten, LK, Lymphknotens, EBUS], within: 9}
      - is: '(?i:stat)\. \d{4}|WB \d+\.\d+'     # stationär 2019, Wiederbestellung 3.4.
    one_line: true
    ignore_case: true
    examples: ['auf [[Station 7c]]', '[[Intensivstation K2]]', 'Station: [[HNO 2]]', 'Einsender: [[CHI-3]]']
    counter_examples: ['auf Station 3 Tage', 'auf Station 14.30 Uhr', 'Lymphknoten Station 7', 'Abteilung: HNO']

  - id: de.ward.named
    description: A ward with a name.
    label: DEPARTMENT
    priority: 67
    match:
      any:
        - '(?P<phi>(?:{{de_ward_nouns}}|{{de_ward_compounds}}){{de_gap}}{{de_ward_name}})'
        - '{{de_ward_nouns}}{{de_field_gap}}(?P<phi>{{de_evident_name}})'
        - '(?P<phi>(?:Abteilung|Team|Gruppe)[ ](?:{{de_townlike_word}}|{{clear_region}}|{{de_unknown_name}}(?=[ ]\d)))'
    veto: {is: '(?:Stat|WB) (?!{{de_landscape_compounds}}).*', contains: ['{{de_street_word}}', '{{de_way_word}}']}
    one_line: true
    examples: ['auf [[Station Regenbogen]]']
    counter_examples: ['auf Station Fieber', 'auf der Station Besuch erhalten']

  - id: de.ward.numbered_unit
    description: A specialty or building with a number, or a floor with a wing.
    label: DEPARTMENT
    priority: 66
    match:
      any:
        - '{{de_unit_nouns}}{{de_gap_before_number}}{{de_unit_number}}{{de_not_counted}}{{de_no_ordinal_or_range}}'
        - '(?:[IV]{1,3}|[1-6])\. (?:Med\.|Medizinischen?|Chirurgischen?|Internen?) (?:Klinik|Abteilung|Abt\.)'
        - '(?:\d\d?[A-D]?[ -]?|[A-H]-|(?-i:[A-Z])[ ]){{de_compass_words}}(?<!Mitte)'
    one_line: true
    ignore_case: true
    examples: ['[[Innere Medizin III]]', '[[IV. Chirurgische Klinik]]', 'auf die [[4 West]]']
    counter_examples: ['in der Klinik 3 Tage']

  - id: de.ward.code
    description: A short code as the place to which a patient is moved.
    label: DEPARTMENT
    priority: 56
    match: '(?:auf|von) (?:die |der )?(?P<phi>{{de_short_ward_code}}){{de_not_counted}}(?![-/]\w)'
    require:
      left: ['{{de_transfer_words}}']
      right: ['{{de_transfer_words}}', '{{de_room_nouns}}', Platz]
      is: '(?:auf|von) (?:die|der) {{de_code_of_no_road_or_vertebra}}'
      within: 4
    one_line: true
    ignore_case: true
    examples: ['Verlegung auf [[K4]]']
    counter_examples: ['Druck auf L5']

  - id: de.ward.grow
    description: The wing, letter or floor after a ward's name or number.
    action: grow
    labels: [DEPARTMENT]
    right:
      any:
        - '[\s-](?:{{de_compass_words}}|Sonderklasse)(?<!\nMitte)'
        - '[ ](?:[A-H]|\d)(?=[,;)]|\.\s|{{field_end}})'
        - ', (?:\d\d?\.[ ]?(?:Stock|OG|Etage)|Ebene \d\d?)'
    one_line: true
    ignore_case: true
    examples: ['[[Station 3 Nord]]']
    counter_examples: ['Station 3 nachts']

  - id: de.ward.room
    description: The number of a room or bed.
    label: ROOM
    priority: 71
    match:
      - '(?:{{de_room_nouns}}|{{de_room_compounds}}|{{de_place_on_ward}})\.?(?:[ -]?Nr\.?)?{{de_field_gap}}?'
      - {pattern: '{{de_wrap}}', optional: true}
      - {pattern: '{{de_room_number}}', as: phi}
      - '{{de_not_counted}}'
    veto: {is: '(?i:Saal \w+|Bett \d\d?\.\d\d)'}
    one_line: true
    ignore_case: true
    examples: ['Zimmer [[2.07]]', 'Zi.-Nr. [[311]]']
    counter_examples: ['im Bett 30 Grad']

  - id: de.ward.theatre
    description: A small number means nothing without the kind of room, so both are taken.
    label: ROOM
    priority: 71
    match: '(?:{{de_theatre_nouns}}|(?<=im )OP) (?:\d\d?|[IV]{1,3})\y{{de_not_counted}}'
    one_line: true
    ignore_case: true
    examples: ['im [[Saal 4]]']
    counter_examples: ['im Saal 2 Stunden']
