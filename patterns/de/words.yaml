lists:
  calendar_words:
    [Januar, Jänner, Februar, Feber, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember,
     Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonnabend, Sonntag]
  # German joins and inflects its words, so no list holds them all.
  compound_words:
    from: [ordinary_words, clinical_words, medical_words]
    endings: [e, en, er, es, em, n, s]
    compounds: {starting_with: [ordinary_words, clinical_words], joints: [s, n, en, es, o]}
    minus: names
  known_words:
    from: compound_words
