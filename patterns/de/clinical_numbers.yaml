# The German words around clinical numbers.

lists:
  dose_units: [IE, I.E., Einheiten, Gramm, Milligramm, Kalorien, Kopien, Zellen, mval]
  measure_units:
    [E, m, Thrombo, Thrombos, Thrombozyten, Leuko, Leukos, Liter, Meter, Metern, Schritte, Grad, Euro, EUR, CHF,
     Franken, Prozent, Joule, Gpt, Tsd, nl]
  time_units:
    [Uhr, h, Std, Stunden, Stunde, min, Minuten, Sek, Sekunden, Tage, Tagen, Wochen, Monate, Monaten, Jahre, Jahren]
  count_nouns:
    [Tabletten, Tablette, Tbl, Kapseln, Tropfen, Hub, Hübe, mal, Zyklen, Zigaretten, Punkte, Punkten, Pkt, py]
  fraction_nouns: [Systolikum, Diastolikum, Lymphknoten, LK, Stanzen, Stanzzylinder, Kraft, Kraftgrad, Wörter, bds]
  fraction_cues: [Schmerz, Schmerzen, Schmerzstärke, NRS, VAS, Kraft, Kraftgrad, KG, Parese, Herzgeräusch]
  score_names:
    [MMST, MMSE, MoCA, DemTect, GCS, NRS, VAS, Score, Skala, Apgar, Tinetti, GDS, BDI, NIHSS, Visus, Lymphknoten, LK,
     pN0, pN1, pN1a, pN1b, pN2, pN2a, pN2b, pN3, pN3a, ypN0, ypN1, sn, Pallästhesie, Vibrationsempfinden, Titer, CK,
     Zytokeratin, Exon, IRS, ER, PR, PgR, MMS, SJC, TJC, Schober, Ott, Remmele, Stegner, Elston, Ellis, Uhrentest,
     Vibration, 4AT, CPAP, ASB, BIPAP, PEEP, LWK, BWK, HWK, Th, Epworth, ESS, Barthel, HADS, PHQ, Borg, mRS, UPDRS,
     ypN2, ypN3, pN1mi, Ishihara, Stanze, Stanzen, Zylinder, Sniffin]
  counter_names:
    [Tag, Woche, Zyklus, Stufe, Sitzung, Serie, Bild, Seite, Zahn, Zähne, Regio, Seg, Segment, Segmente, Rippe, S,
     Blatt, Bl, Ch, Charr, Fall]
  measurement_names:
    [Thrombozyten, Thrombos, Leukozyten, Leukos, CK, LDH, BNP, proBNP, NT-proBNP, GOT, GPT, GGT, Lipase, Ferritin,
     Troponin, D-Dimer, D-Dimere, hCG, AFP, IgG, IgE, Viruslast, Gewicht, Geburtsgewicht, Blutverlust, Ausfuhr, Einfuhr,
     Bilanz, DLP, CA 19-9, CA 125, CA 15-3, CEA, Myoglobin, Kappa, Lambda, Vitamin B12, B12, Amylase, Cortisol,
     Prolaktin, Östradiol, Calprotectin, Neutrophile, Trinkmenge, Diurese]
  score_fillers: [von, bei, mit, auf, ist, war, betrug, aktuell, jetzt, ca.]
  code_systems: [OPS, EBM, GOÄ, GOP, PZN, ICD-O, ICD-10-GM, CHOP, TARMED, MEL, BK, Berufskrankheit, ICPC, ICF, HPO]
  editions: [Leitlinie, Auflage, Klassifikation, Version, Kriterien, Konsensus, Leitlinien]

macros:
  icd_code: '[A-Z]\d\d\.\d\d?[A-Z]{0,2}'
