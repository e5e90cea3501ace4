# What is known about German words. Every noun is capitalised, so a capital alone marks no name.

lists:
  calendar_words:
    [Januar, Jänner, Februar, Feber, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember,
     Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonnabend, Sonntag]
  determiners:
    words: [der, die, das, den, dem, des, im, am, vom, zum, zur, beim, ins, ans]
    from: inflected_determiners
  inflected_determiners:
    words: [ein, kein, mein, dein, sein, ihr, unser, diese, jede]
    endings: [e, er, es, em, en, r, s, m, n]

  # The dictionary also holds given names, which are taken out of it unless they are words as well.
  given_name_words:
    [Ana, Ante, August, Beat, Can, Carina, Cord, Elisa, Ernst, Flora, Heide, Ion, Iris, Jan, Lasse, Magnus, Mark, Max,
     Mine, Rami, Reiner, Roman, Rosa, Seher, Traute, Tuba, Vera]
  plain_given_names: {from: german_given_names, minus: given_name_words}
  ordinary_words: {minus: [plain_given_names, plain_surnames]}
  frequent_words: {minus: [plain_given_names, plain_surnames]}

  brands: {from: jargon}
  proper_words: {from: pastimes_and_foods}
  german_names: {from: [german_given_names, german_surnames, word_surnames]}
  given_names: {from: german_given_names}
  frequent_given_names: {from: german_given_names}
  surnames: {from: [german_surnames, word_surnames]}
  frequent_surnames: {from: [german_surnames, word_surnames]}
  ambiguous_names: {from: [word_surnames, given_name_words]}

  dictionary_words:
    from:
      [function_words, ordinary_words, proper_words, nationalities, calendar_words, medical_vocabulary, english_words]
  # German joins and inflects its words, so no list holds them all.
  word_parts:
    [Ab, An, Auf, Aus, Bei, Ein, Mit, Nach, Vor, Rück, Über, Un, Unter, Zu, Alt, Neu, Arm, Ohr, Gas, Geh, Seh, Hör, Ess,
     Not, Amt, Bad, Tag, Rot, Eis, anti, auto, dys, endo, epi, extra, hemi, hyper, hypo, infra, inter, intra, makro,
     mikro, mono, multi, neo, pan, para, peri, poly, post, prä, pseudo, retro, semi, sub, supra, trans]
  compound_words:
    from: [ordinary_words, clinical_words, medical_words]
    endings: [e, en, er, es, em, n, s, in, innen]
    compounds: {starting_with: [ordinary_words, clinical_words], joints: [s, n, e, en, es, o]}
    minus: [names, surname_by_ending]
  prefixed_words:
    from: [frequent_words, clinical_words]
    endings: [e, en, er, es, em, n, s]
    compounds: {starting_with: [word_parts], shortest_part: 2}
    minus: [names, surname_by_ending]
  compounds_of_short_nouns:
    words: [Zug, Tag, Amt, Arm, Ohr, Rat, Typ, Ort, Bad, Gas, Tee, Not, Tod, Fuß, Art, Akt, Uhr, Tür, Set]
    endings: [e, en, es, s]
    compounds: {starting_with: [frequent_words, clinical_words], joints: [s, n, en], shortest_part: 3}
    minus: names
  medical_compounds:
    from: [clinical_words, clinical_nouns, eponym_heads]
    endings: [e, en, er, es, em, n, s]
    compounds: {shortest_part: 4}
    minus: [names, surname_by_ending]
  known_words:
    from: [english_words, compound_words, compounds_of_short_nouns, prefixed_words, medical_compounds, word_by_ending]

  # Endings that mark a German, Latin or Greek term, or a drug.
  ends_like_a_term:
    words:
      [ung, heit, keit, schaft, tion, sion, tät, ismus, lich, isch, iert, itis, ämie, urie, otomie, ektomie, stomie,
       pathie, skopie, graphie, grafie, gramm, logie, plasie, trophie, typ, algie, penie, metrie, alis, aris, icus,
       atus, osus, orum, ale, mab, nib, pril, sartan, olol, azol, statin, mycin, cillin, oxacin, parin, azepam, dipin,
       xaban, gliptin, flozin]
    endings: [e, en, em, er, es, s]
    compounds: {shortest_part: 3}
  ends_like_a_surname:
    words:
      [mann, meier, meyer, maier, mayer, mayr, berger, burger, hofer, huber, müller, schmid, schmidt, bacher, egger,
       lechner, leitner, gruber, kamp, brink, dorfer, steiner, ski, sky, cki, ska, ovic, evic, witz, oglu, escu, enko,
       czyk, idis, poulos]
    compounds: {shortest_part: 3}
  nouns_that_end_like_surnames:
    words: [Ehemann, Exmann, Hausmann, Obmann, Landsmann, Fachmann, Kaufmann, Wehrmann, Schneemann, Hamburger]
    compounds: {shortest_part: 3}

kinds:
  word_by_ending:
    - {in: ends_like_a_term, not_in: names, min_length: 6}
    - {like: '(?i).{3,}(?:(?:ös|är|iv)(?:e[mnrs]?)?|[aeiouy][a-z]{1,3}ose)', not_in: names}
  surname_by_ending:
    in: ends_like_a_surname
    min_length: 6
    not_in: [frequent_words, lower_case_words, medical_vocabulary, professions, nouns_that_end_like_surnames]
