# Numbers that are issued in Germany, Austria and Switzerland.

lists:
  number_words: [Nummer, No., Kennung, Kennziffer, Zahl]
  number_fillers: [lautet, ist]
  medical_record_captions:
    [Patientennummer, Patientennr, Patienten-ID, PatientenID, Pat.-ID, PatID, Patnr, PID, PIZ, Aktennummer, MRN]
  medical_record_subjects:
    [Patient, Patienten, Pat, Akte, Akten, Krankenblatt, KG, Kartei, Karteikarte, Karteiauszug, Krankenakte,
     Krankengeschichte, Dossier]
  health_plan_captions:
    [Versichertennummer, Versichertennr, Versicherungsnummer, Versicherungsnr, Krankenversichertennummer, KVNR, KV-Nr.,
     Krankenversicherungsnummer, VNR, Mitgliedsnummer, Mitgliedsnr, Policennummer, Versicherungsscheinnummer, eGK,
     Versichertenkarte, Versicherungskarte, Gesundheitskarte, EHIC, e-card, EKVK, KVK, VersNr]
  social_security_captions:
    [Sozialversicherungsnummer, Rentenversicherungsnummer, RVNR, RV-Nr., SVNR, SV-Nr., SVN, VSNR, AHV, AHVN13,
     Matricule, Codice fiscale, PESEL, BSN]
  health_plan_subjects:
    [Versicherten, Versicherung, Versicherungs, Vers, Vers.-Schein, Mitglieds, Police, Policen, Pol, Unfall, Kasse,
     Krankenkasse, Kostenträger, AOK, TK, DAK, Barmer, IKK, BKK, KKH, ÖGK, Suva, Debeka, DKV, Allianz, AXA, HUK, SVS,
     BVAEB, Helsana, CSS, Swica, Visana, Sanitas, Concordia, Polizze, Polizzen, Sympany, Assura, Atupri, KPT, ÖKK, OeKK,
     Uniqa, Generali, Knappschaft, Beihilfe, PKV]
  account_captions:
    [Kontonummer, Kontonr, Kto, BLZ, Rechnungsnummer, Rechnungsnr, Kundennummer, Kundennr, Honorarnote, Debitorennummer,
     Kd.-Nr., KdNr]
  account_subjects: [Konto, Re, Rechnung, Rechnungs, Rechnungskonto, Kunden]
  licence_captions: [LANR, GLN, ZSR, EFN, Führerscheinnummer, Approbationsnummer]
  licence_subjects:
    [Führerschein, Approbation, Führerausweis, Lenkberechtigung, Fahrerlaubnis, Waffenschein, Jagdschein]
  vehicle_captions: [Kennzeichen, Kz, Nummernschild, Kfz-Kennzeichen, Kontrollschild, Fahrgestellnummer]
  vehicle_subjects: [Kfz, Pkw]
  vehicle_words:
    words: [Auto, Wagen, Fahrzeug, Motorrad, Krad, Moped, Roller, Lkw, Bus, Busses, Transporter, Traktor,
            Helikopter, Hubschrauber, Golf, Polo, Passat, Corsa, Astra, Fiesta, Octavia, Skoda, Fiat, Renault,
            Peugeot, Dacia, Vespa, Sprinter, Wohnmobil]
    compounds: {}
  device_captions: [Seriennummer, Seriennr, Gerätenummer, Gerätenr, Chargennummer, Chargennr, Charge, SNr, Ch.-B.]
  device_subjects:
    [Serien, Ser, Gerät, Geräte, Chargen, Implantat, Aggregat, Pumpe, Transmitter, Sensor, Modell, Inventar, REF,
     Leihgerät, Hörgerät, Schrittmacher, Elektrode, Sonde, Endoskop, Implantatpass, Geräteausweis, Prothesenpass,
     Schrittmacherausweis, Mietgerät, Prozessor, Monitor]
  other_id_captions:
    words:
      [Fallnummer, Fallnr, Fallzahl, FID, Aufnahmenr, Aufnahmezahl, Aufnnr, Schadennummer, ZEMIS, BSNR, NBSNR, IK, IKNR,
       Institutionskennzeichen, Aktenzeichen, Az, Gz, Geschäftszahl, Geschäftszeichen, Steuer-ID, IdNr, DVR, UID,
       USt-IdNr, HRB, Zugangscode, Passwort, Kennwort, VPNR, Vertragspartnernummer, Tgb-Nr., Tagebuchnummer, PIN,
       Zugangsschlüssel, Abrufcode, Freischaltcode, Bildcode, Pseudonym]
    from: german_number_compounds
  other_id_subjects:
    [Fall, Aufnahme, Aufn, Schaden, Schadens, Karte, Karten, Screeningkarte, Auftrag, Auftrags, Auftr, Befund, Labor,
     Probe, Proben, Eingang, Eingangs, Journal, Histologie, Histo, Einsendung, Untersuchung, Studie, Studien, Vorgang,
     Zeichen, Ausweis, Pass, Reisepass, Personalausweis, Dokument, Einsatz, Protokoll, Präparat, Block, Rezept, Antrag,
     Barcode]
  biobank_subjects: [Biobank, Gewebebank, Tumorbank, DNA, DNA-Probe, Rückstellprobe, Spender]
  german_number_compounds:
    words: [nummer]
    compounds: {}

macros:
  court_register: '(?:[XVI]{1,5}|[A-Z][A-Za-z]{0,2})'
  swiss_plate: '{{de_canton}}[ ]?\d{1,3}[ '']?\d{3}'
  year_of_specimen: '[-/](?:20)?[0-3]\d{{code_ends}}(?![ ]?{{measure_units}})'

rules:
  - id: de.id.health_insurance
    description: A KVNR, or the number of a Swiss insurance card.
    label: HEALTHPLAN
    priority: 90
    match: '[A-Z][ ]?\d{3}[ ]?\d{3}[ ]?\d{3}|[a-z]\d{9}|80756(?:[ ]?\d){15}'
    remember: true
    examples: ['[[A000500015]]']
    counter_examples: ['A00050001']

  - id: de.id.social_insurance
    description: A German pension number, an Austrian social insurance number or a Swiss AHV number.
    label: SSN
    priority: 91
    match:
      any:
        - '\d\d[ ]?[0-8]\d[01]\d{3}[ ]?[A-Z][ ]?\d\d[ ]?\d'                 # 12 010160 A 123
        - '[1-9]\d{3}(?:[ ]|(?<=SV \d{4})-)(?:0[1-9]|[12]\d|3[01])(?:0[1-9]|1[0-5])\d\d'      # 1234 010160
        - '756[. ]?\d{4}[. ]?\d{4}[. ]?\d\d'
    remember: true
    examples: ['[[12 010160 A 123]]', '[[1234 010160]]', '[[756.1234.5678.97]]']
    counter_examples: ['1234 991360']

  - id: de.id.specimen
    description: A laboratory's letter, a running number and a year.
    label: IDNUM
    priority: 49
    match:
      any:
        - '(?!RR|B[DPZ]|HF)[A-Z]{1,2}[ ]?\d{3,6}{{year_of_specimen}}'
        - '(?<=Nr\.?:?[ ])\d{1,6}{{year_of_specimen}}'
    examples: ['Vorbefund [[H 447/21]]']
    counter_examples: ['RR 120/80']

  - id: de.id.court_file
    description: A court's file number.
    label: IDNUM
    priority: 90
    match: '(?:(?:[A-Z][ ])?\d{1,3}[ ]{{court_register}}|[XVI]{2,5})[ ]\d{1,6}/\d\d(?:[ ]?[A-Za-z]\b(?!\.\w))?'
    require: {left: ['{{other_id_captions}}', Amtsgericht, Bezirksgericht, Betreuungsgericht], within: 3}
    examples: ['Az. [[5 XVII 639/21]]']
    counter_examples: ['3 LK 12/21']

  - id: de.id.number_plate
    description: A number plate soon after a word for a vehicle.
    label: VEHICLE
    priority: 91
    match: '[A-ZÄÖÜ]{1,3}(?:[- ][A-Z]{1,2}[- ]?\d{1,4}[EH]?|[- ]\d{1,5}[ ]?[A-Z]{1,3})|{{swiss_plate}}'
    require: {left: ['{{vehicle_captions}}', '{{vehicle_subjects}}', '{{vehicle_words}}'], within: 3}
    veto: {is: '{{function_words}} .*|.* (?:AM|KM)(?: .*)?'}
    examples: ['Kennzeichen [[XY-QZ 123]]']
    counter_examples: ['NT-BNP 123']

  - id: de.id.biobank
    description: The number of stored tissue, of DNA or of a donor.
    label: BIOID
    priority: 90
    match: '{{biobank_subjects}}(?!-\d)(?:-Code|[ ]unter)?{{after_id_subject}}|(?P<phi>DNA-{{long_code}})'
    examples: ['Biobank-Nr. [[QB-63905]]']
    counter_examples: ['DNA 12']
