# The German words for known values. Every noun has a capital, so the word before it shows that the noun is meant.

lists:
  before_an_ordinary_word:
    from: [determiners, inflected_determiners]
    words: [als, ist, war, gelernter, gelernte, ehemaliger, ehemalige, im, am, zum, zur, vom, beim, Beruf, nach]
  after_a_person: [berichtet, klagt, gibt an, wünscht, möchte, lebt, wohnt, kommt, kam, stellt sich, stellte sich]

columns:
  patient: [Patienten-ID, Pat-ID, PatNr, Patientennummer, Patienten-Nr, Patientin]
  role: [Rolle, Funktion, Beziehung]
  ignored: [Geschlecht, Anrede, Titel, Bundesland, Kanton, Sprache, Familienstand, Konfession, Fachrichtung]
  part_of_name: [vorname, vornamen, nachname, familienname, zuname]
  AGE: [Alter]
  PHONE: [Telefon, Handy, Mobil, Natel, Rufnummer]
  BIRTHDATE: [Geburtsdatum, Geb, geboren, Geburtstag, GebDat]
  ZIP: [PLZ, Postleitzahl]
  CITY: [Ort, Wohnort, Stadt, Geburtsort]
  COUNTRY: [Land]
  STREET: [Straße, Str, Adresse, Anschrift, Hausnummer]
  HEALTHPLAN: [KVNR, Versichertennummer, Versicherungsnummer, SVNR, AHV]
  USERNAME: [Kürzel, Benutzer]
  IDNUM: [Nummer, Nr, LANR, BSNR]
  ORGANIZATION: [Arbeitgeber, Krankenkasse, Kasse, Schule]
  DEPARTMENT: [Abteilung, Station]
  PROFESSION: [Beruf]
  RELATIVE: [Angehörige, Kontaktperson, Ehefrau, Ehemann, Ehepartner, Mutter, Vater, Sohn, Tochter, Kind, Betreuer]
  DOCTOR: [Arzt, Ärztin, Ärzte, Hausarzt, Personal, Mitarbeiter, Pflege]
  PATIENT: [Vorname, Nachname, Familienname, Zuname, Geburtsname, Rufname, Patientenname]

# A name, then its short forms.
nicknames:
  [Alexander Alex Sascha, Alexandra Alex Sandra, Andreas Andi, Anna Anni Anneli, Anton Toni, Barbara Bärbel Babsi,
   Bernhard Bernd Berni, Brigitte Gitti Gitte, Charlotte Lotte Lotti, Christian Chris Chrigel, Christine Tina Christl,
   Dorothea Dora Doro, Elisabeth Lisa Lisi Liesl Elli Sissi Elsbeth, Elfriede Elfi Frieda, Ferdinand Ferdl Ferdi,
   Franz Franzl, Franziska Franzi Fanny, Friedrich Fritz, Gabriele Gabi, Georg Schorsch Jörg, Gerhard Gerd,
   Gertrud Trude Trudi, Hannelore Hanni Lore, Heinrich Heinz Heiner Heini, Hildegard Hilde, Ingeborg Inge,
   Jakob Köbi, Joachim Achim Jochen, Johann Hans Hansi, Johannes Hannes Hans, Johanna Hanna Hanni,
   Josef Sepp Jupp Pepi, Katharina Kathi Käthe Katja, Konrad Kurt Conny, Leopold Poldi Leo, Ludwig Lutz,
   Magdalena Magda Lena Leni, Manfred Manni, Margarete Grete Gretl Marga, Maria Mitzi Mia, Matthias Matze Hias,
   Maximilian Max Maxi, Michael Michi Micha, Monika Moni, Nikolaus Klaus Niki, Renate Reni, Rosemarie Rosi,
   Rudolf Rudi Ruedi, Sabine Bine, Sebastian Basti Wastl, Siegfried Siggi, Stefanie Steffi, Susanne Susi,
   Theresia Resi, Thomas Tom Tommy, Ulrich Uli Ueli, Ulrike Uli, Ursula Uschi Ulla, Verena Vreni, Veronika Vroni,
   Waltraud Traudl Traude, Wilhelm Willi, Wolfgang Wolfi]
