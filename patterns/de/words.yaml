lists:
  function_words: [der, die, das, und, oder, in, im, am, an, auf, bei, mit, von, zu, ist, war, wir, er, sie, es]
  calendar_words: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
  # German joins and inflects its words, so no list holds them all.
  compound_words:
    from: [ordinary_words, clinical_words, medical_words]
    endings: [e, en, er, es, em, n, s]
    compounds: {starting_with: [ordinary_words, clinical_words], joints: [s, n, en, es, o]}
    minus: names
  known_words:
    from: compound_words
