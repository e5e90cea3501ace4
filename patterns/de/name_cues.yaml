# The words that stand beside a person's name.

lists:
  courtesy_titles: [Herr, Herrn, Frau, Fräulein, Frl, Hr, Hrn, Herren, Mr, Mrs, Mme, Madame, Monsieur, Signora, Signor]
  # These are also nouns or abbreviations, so the name must look like one.
  weak_courtesy_titles: [Fr, Hern, Fau, Hrr]
  # These may stand between Herr or Frau and the name.
  honorifics:
    words:
      [Kommerzialrat, KommR, KR, Hofrat, Medizinalrat, Obermedizinalrat, OMR, MR, Sanitätsrat, Regierungsrat,
       Studienrat, Oberstudienrat, Ökonomierat, Konsul, Bürgermeister, Notar, Richterin, Rechtsanwalt, RA, Pfarrer,
       Pastorin]
    endings: [in]
  colleagues: [Kollege, Kollegin, Kollegen, Kolleginnen, Koll]
  greetings: [Liebe, Lieber, Hallo, Servus, Moin, Hoi, Grüezi, Guten Tag, Guten Morgen, Grüß Gott, Grüß Dich]
  salutations: {words: [geehrte, verehrte, werte, geschätzte, liebe, Hallo, Guten Tag, Grüezi], endings: [r]}
  closings:
    words:
      [Gruß, Grüße, Grüßen, Grüsse, Grüssen, Hochachtung, Hochachtungsvoll, MfG, LG, VG, Herzlichst, grüßt Sie herzlich,
       Danke, GLG, Merci]

  patient_captions:
    words:
      [Patientenname, Pat.-Name, Kunde, Kundin, Verstorbene, Verletzte, Betroffene, Betreute, Untersuchte, Schwangere,
       Gebärende, Neugeborene, Pflegebedürftige, Leistungsempfänger, Versicherungsnehmer, "Patient:in", Vers, Explorand,
       Index, Indexpatient, Kläger, Patient*in, Patient(in), versicherte Person, Personalien, Patientendaten,
       Stammdaten]
    endings: [in, r, n, s]
    from: words_for_patient
  words_for_patient:
    words:
      [Patient, Pat, Pt, Bewohner, Bew, Klient, Rehabilitand, Proband, Studienteilnehmer, Versicherte, Antragsteller,
       Wöchnerin, Säugling, Bewo, Patient/in, Patient/-in]
    endings: [in, en, r, n, s]
  name_captions:
    [Name, Namen, Vorname, Vornamen, Nachname, Familienname, Zuname, Geburtsname, Mädchenname, Geb.-Name, Rufname,
     Spitzname, Kosename]
  report_lead_ins:
    [berichten über, berichte über, Ihnen über, Bericht über, Vorstellung von, Gutachten über, kleine, kleinen,
     Überweisung von, Zuweisung von, Aufnahme von, Übernahme von, Verlegung von, Entlassung von, Rezept für, Termin für,
     Attest für, Therapieverlauf, geht um, identifiziert als, Rechtsstreit, in Sachen, Betreuungssache, Rentensache,
     Unfallsache, Sozialrechtssache, Pflegschaftssache]
  subject_captions: [Betr, Betreff, Betrifft, Kind, Baby, Fall, Betreffend, Re, AW, WG, Fwd]
  birth_cues: [geb, geboren, geborene, Geburtsdatum, Geb.-Dat, Geb.-Datum, Jg, Jahrgang, Jhg, wohnhaft, wh, whft]
  case_number_captions:
    [Fallnr, Fall-Nr., Fallnummer, Pat.-Nr., Pat.-ID, Patientennummer, Aufn.-Nr., PID, PIZ, SVNR, VSNR, SV-Nr.]
  verbs_of_a_patient:
    [berichtet, berichtete, erzählt, klagt, gibt, gab, zeigt, zeigte, wirkt, wirkte, wird, wurde, habe, sei, lebt,
     besucht, kommt, kam, stellt, stellte, äußert, konnte, kann, hat, ist, war]
  former_name_cues: [geb, geborene, geborener, verw, verwitwete, gesch, geschiedene, verh, vormals, alias]
  nickname_cues:
    [bürgerlich, genannt, namens, heißt, heiße, heißen, Name ist, nennt sich, nennt ihn, nennt sie, nennen ihn,
     nennen sie, Anrede, Nachnamen, Vornamen, Spitzname, Kosename, Rufname, hört auf, reagiert auf, Name lautet,
     Nachname lautet, Vorname lautet, Nachname ist, Vorname ist, getauft auf, Rufnamen]

  kinship:
    words:
      [Tochter, Sohn, Mutter, Vater, Bruder, Eltern, Geschwister, Kinder, Zwilling, Ehefrau, Ehemann, Gatte, Gattin,
       Partner, Gefährte, Gefährtin, Freund, Enkel, Neffe, Nichte, Onkel, Tante, Cousin, Kusine, Schwager, Witwe,
       Verlobte, Nachbar, Bekannte, Angehörige, Mitbewohner, Bevollmächtigte, Vertreter, Begleiter, Vormund, Betreuer,
       Beistand, Beiständin, Sachwalter, Erwachsenenvertreter, Bezugsperson, Kontaktperson, Vertrauensperson,
       Begleitperson, Pflegeperson, Notfallkontakt, Sorgeberechtigte, Erziehungsberechtigte]
    endings: [e, n, en, s, es, in, innen, r]
    compounds: {shortest_part: 2, starting_with: [kinship_prefixes], joints: [s]}
    from: short_kinship
    except: [Pater]
  kinship_prefixes:
    [Ehe, Ex, Groß, Ur, Urgroß, Halb, Stief, Pflege, Adoptiv, Schwieger, Enkel, Paten, Kind, Kindes, Leben, Zwilling,
     Konkubinat, Gast, Wohn, Haus, Familien, Kinds, Schul, Tages, Jugend, Sport, Beruf, Vorsorge, General, Haupt,
     Ansprech]
  short_kinship:
    [Mama, Papa, Mami, Papi, Mutti, Vati, Oma, Opa, Omi, Uroma, Uropa, Nonna, Nonno, Nona, Enkerl, Göttibub, Göttikind,
     Gottenkind, Bub, Zwillinge, Grosi, Götti, Gotti, Pate, Patin, KM, KV, LG, Ehem, Ehefr, Angeh, Enkelkind,
     Enkelkinder, Pflegekind, Patenkind, Halbschwester, Stiefschwester, Zwillingsschwester, Exfrau, Exmann, Ex-Frau,
     Ex-Mann, Ex, Familie, Fam, Ehepaar, Eheleute, Herr und Frau, Betreuungsbüro, c/o, Ehe mit, verheiratet mit,
     Beziehung mit, Beziehung zu, Trennung von, Scheidung von, Haushaltshilfe, Betreuungskraft, Arbeitskollege,
     Arbeitskollegin, Kumpel, Vorsorgevollmacht, Vollmacht, Partnerschaft mit, Affäre mit, getrennt von, geschieden von,
     verlobt mit, liiert mit, befreundet mit, Hochzeit mit, Großmama, Großpapa, Godi, Ziehsohn, Ziehtochter, 24-h-Kraft,
     24h-Betreuung, 24-Stunden-Betreuung, 24h-Pflege, 24-Stunden-Pflege, Personenbetreuerin, Haushälterin, Putzfrau,
     Zugehfrau, Putzhilfe, Babysitter, Gotte, Doula, Godl, Firmpatin, Firmpate, Taufpatin, Taufpate,
     Geburt eines Jungen, Geburt eines Mädchens, Geburt eines Knaben]
  # Kin only after a word such as "seine".
  kinship_after_possessive:
    [Frau, Mann, Mannes, Kindes, Schwester, Schwestern, Kind, Hund, Katze, Chef, Chefin, Kollege, Kollegin]

  staff_roles:
    words:
      [Direktor, Vorstand, Leiter, Leitung, Primar, Primarius, Primaria, Operateur, Assistent, Assistenz, Untersucher,
       Befunder, Behandler, Gutachter, Obduzent, Präparator, Zuweiser, Einweiser, Überweiser, Einsender, Springer,
       Instrumenteur, Sekretär, Sekretariat, Praktikant, Famulus, Famulant, Azubi, Auszubildende, Student, Hebamme,
       Bezugspflege, Nachsorge, Physio, Ergo, Logo, Anmelder, Lotse, Lotsin, Lernende, Lernender, Orthopädist,
       Study Nurse, Nurse, Schülerin, Nachtwache, Hintergrund, Sitzwache, Mitarbeiter, Seelsorger, Geschäftsführer,
       Geschäftsführung, Vorsitzende, Vorsitzender, Fallführung, Visiteur, Pflegeexperte, Pflegeexpertin, Wundexperte,
       Wundexpertin, Arzt in Weiterbildung, Ärztin in Weiterbildung, Konsiliarius, Konsiliar, Vertretung, Vertr,
       Praxisinhaber, Vorgänger, Nachfolger, Sozialarbeiter, Sozialpädagoge, Sozialpädagogin]
    endings: [in, innen, e, en, n]
    from: [staff_role_compounds, health_professions]
    except: [Schwester, Schwestern]
  any_staff_roles: {from: [staff_roles, staff_role_abbreviations]}
  staff_role_compounds:
    words:
      [Arzt, Therapeut, Pfleger, Pflegekraft, Fachkraft, Pflegefachfrau, Pflegefachmann, Chirurg, Psychologe,
       Psychologin, Diätologe, Diätologin, Direktor, Manager, Berater, Assistent, Sanitäter, Koordinator,
       Stationsleitung, Dienstleitung, Klinikvorstand, Nachtschwester, Stationsschwester, Oberschwester, Wundschwester,
       Gemeindeschwester, Gutachter, Untersucher, Behandler, Hebamme, Leader]
    endings: [in, innen, e, en, es]
    compounds: {shortest_part: 3}
  staff_role_abbreviations:
    [OA, OÄ, CA, CÄ, FA, FÄ, AA, AÄ, LOA, FOA, Ass, AssÄ, Ass.-Arzt, Ass.-Ärztin, AvD, ÄiW, WBA, HA, HÄ, PJ, PJler,
     PJlerin, Sr, Schw, Pfl, Pfr, GuK, GuKP, GKP, DGKP, DGKS, PFK, PDL, WBL, FaGe, MFA, MTA, MTRA, MTLA, OTA, ATA, Heb,
     VERAH, NäPa, PiA, NotSan, Instr, Anästh, Prim, DSA, DA, DÄ, TÄ, FSJ, FSJler, NA, NFS, ZDL, Prakt, Bufdi, Anä, Op,
     MTR, MTL, TOA, UHU, UA, LA, LÄ, FOÄ, LOÄ, StA, BMA, PFA, RettSan, RettAss, APN, BCN, ZFA, ZMF, ZMP, MPA, PTA, MTAF,
     KPH, AiP, AiW, Sek.Arzt, EOA, GOA, StOA, OÄin, RT, KA, KiA, ZA, ZÄ]
  # These mean nothing else, so any noun after them may be the name.
  sure_role_abbreviations:
    [OA, OÄ, LOA, LOÄ, FOA, FOÄ, CÄ, AvD, Prim, AssÄ, DGKP, DGKS, GuK, GuKP, PFK, Pfl, Schw, FaGe, MFA, MTRA, NotSan]
  # People who are neither staff nor kin.
  outsider_roles:
    words:
      [Lehrer, Erzieher, Dolmetscher, Techniker, Anwalt, Richter, Rechtspfleger, Notar, Pfarrer, Pastor, Imam, Polizist,
       Kommissar, Zeuge, Zeugin, Vorgesetzte, Arbeitgeber, Ausbilder, Trainer, Bewährungshelfer, Schulbegleiter,
       Familienhelfer, Pater, Kaplan, Diakon, RAin, Kitaleitung, Schulleitung, Klassenvorstand, Hausbesorger,
       Hausmeister, Vermieter, Schichtleiter, Schichtführer, Rektor, Polier, Bauführer, Vorarbeiter, Bestatter, Fahrer,
       Ersthelfer, Inspektor, Wachtmeister, Berufsbildner, Lehrmeister, Patrouilleur, Pilot, Bergführer, Vikar, POK,
       PHK, POM, PHM, KOK, Mitpatient, Zimmernachbar, Bettnachbar, Mitschüler, Chef, Betriebsrat, Sachbearbeiter,
       Unfallgegner, Passant, Schulsozialarbeiter, Kindergärtner, RA, Rabbiner, Priester, Prediger, Hodscha, Teamleiter,
       Abteilungsleiter, Gruppenleiter, Filialleiter, Personalleiter, Hospizbegleiter, Ehrenamtliche, Mitpat]
    endings: [in, n, r, s]
    compounds: {shortest_part: 3}
  # These mark staff only before a colon.
  staff_captions:
    [Anästhesie, Narkose, Pflege, OP-Pflege, Instrumentierung, Supervision, Vorsitz, Moderation, Protokoll, Anwesend,
     Anwesende, Teilnehmer, Teilnehmende, Entschuldigt, Verfasser, Verfasserin, Autor, Autorin, Ersteller, Bearbeiter,
     Bearbeiterin, Anforderer, Auftraggeber, Befundung, Erstbefundung, Zweitbefundung, Freigabe, Validierung, Diktat,
     Unterschrift, Visum, Kopie, Kopie an, Verteiler, Nachrichtlich, nachr, cc, Von, An, Absender, Team, Besatzung,
     Konsil, Aufsichtsrat, Aufsichtsrates, Aufsichtsrats, Vorstandes, Vorstands, FD, SD, ND, Frühdienst, Spätdienst,
     Nachtdienst, Tagdienst, Rufdienst, Bereitschaft, Crew, OP-Team, Instrumentierende, Auswertung, Vormusterung,
     Zuschnitt, Dokumentation, Anfordernd, Anforderung]
  staff_actions:
    [diktiert, dikt, geschrieben, geschr, erstellt, verfasst, befundet, freigegeben, validiert, vidiert, signiert,
     visiert, unterschrieben, unterzeichnet, gezeichnet, geprüft, gesehen, gelesen, aufgenommen, untersucht, erfasst,
     dokumentiert, durchgeführt, angeordnet, angefordert, angemeldet, Anleitung, Schulung, Beratung, Ableitung,
     verordnet, bearbeitet, gedruckt, operiert, aufgeklärt, Untersuchung, Aufklärung, Befundung, Erstbefundung,
     Zweitbefundung, Freigabe, Visite, Übergabe]
  staff_teams:
    [Sozialdienst, Pflegedienst, Physiotherapie, Ergotherapie, Logopädie, Sekretariat, Jugendamt, Sanitätshaus,
     Palliativteam, Palliativdienst, Case Management, Casemanagement, Entlassmanagement, Ernährungsberatung, Pflege,
     Diabetesberatung, Diätberatung, Wundmanagement, Seelsorge, Psychoonkologie, Spitex, Sozialstation, Hospizdienst,
     Anästhesie, Stomatherapie, Sozialberatung, Sozialarbeit, Diätologie, Musiktherapie, Kunsttherapie, Sporttherapie,
     Pflegeüberleitung, Überleitung, Hygiene, Schmerzdienst, Studienzentrale, Belegungsmanagement, Patientenaufnahme,
     Anmeldung, Stomaberatung, Stillberatung, Wundberatung, Pflegeberatung]
  staff_lead_ins:
    [gez, f. d. R., für die Richtigkeit, i. A., i. V., z. Hd., z. H., z. Hdn., zu Händen, Rücksprache mit, RS mit,
     R/S mit, Absprache mit, Übergabe an, Rückfragen an, Rückfragen steht, Rückfragen steht Ihnen, tel. an,
     telefonisch an, Info an, Information an, Befund an, Brief an, Fax an, Mail an, Rückmeldung an, Übergabe von,
     Übergabe durch, Visite mit, besprochen mit, abgesprochen mit, Anordnung, Anordnung von, Vertretung für,
     Vertretung durch, assistiert von, supervidiert von, gegengezeichnet, Rückfragen bitte an, Fragen an,
     Fragen bitte an, wenden Sie sich an, Termine vergibt, Termine bei, Termine über, anmelden bei, melden bei]

  particles:
    words: [zu, zur, zum, vom, te, op, do, das, ben, abu, ul, lo, mac, mc, à]
  farm_surnames: [Mair, Mayr, Maier, Mayer, Meier, Meyer, Schulte, Schulze]
  nobility: [Graf, Gräfin, Freiherr, Freifrau, Freiin, Frhr, Baron, Baronin, Prinz, Prinzessin]
  never_names:
    from: [name_cue_words]
  name_cue_words:
    from:
      [courtesy_titles, honorifics, weak_courtesy_titles, colleagues, patient_captions, name_captions, birth_cues,
       kinship, any_staff_roles, staff_captions, staff_actions, academic_titles, title_subjects, degrees, closings,
       greetings, short_specialties]
    words:
      [Schwester, Tel, Telefon, Fax, Datum, Seite, Straße, Str, Station, Klinik, Praxis, Natel, Handy, Mobil, Sehr, Kd,
       Nr, St, Hdz, Betreff, Betr, DECT, Durchwahl, Piepser, Anf, Knabe, Mädchen, Junge, Login,
       II, III, jun, sen, junior, senior]
    minus: german_names
