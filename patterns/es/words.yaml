# Grammar, and what is known about words. The long lists are in gazetteers/es.
# Letter case and accents do not matter in a list, and an entry may have several words.

lists:
  articles: [el, la, los, las]
  possessives: [su, sus, mi, mis, tu]
  function_words:
    from: [articles, possessives]
    words:
      [a, al, ante, bajo, con, contra, de, del, desde, durante, en, entre, hacia, hasta, mediante, para, por, según,
       sin, sobre, tras, y, e, o, u, ni, pero, sino, aunque, porque, pues, que, si, como, cuando, donde, mientras, un,
       una, unos, unas, lo, le, les, se, me, te, nos, yo, usted, ella, ellos, ellas, este, esta, estos, estas, esto,
       ese, esa, esos, esas, eso, aquel, aquella, cual, cuales, quien, cuyo, cuya, otro, otra, otros, otras, todo, toda,
       todos, todas, cada, algún, alguna, ningún, ninguna, ambos, ambas, dicho, dicha, mismo, misma, no, ya, muy, aún,
       también, tampoco, además, ahora, hoy, ayer, mañana, antes, después, luego, siempre, nunca, aquí, allí, así, es,
       son, era, eran, fue, fueron, será, ser, sido, siendo, están, estaba, estuvo, estar, ha, han, he, hemos, había,
       hay, hubo, tiene, tienen, tenía, tuvo, va, puede, debe]
  range_words: [a, al, y, e, o, hasta, hasta el, y el, a los, y los]

  # Any word that ends so is a medical word, though no list holds it.
  medical_endings:
    [itis, osis, iasis, ectomía, otomía, ostomía, plastia, pexia, rrafia, scopia, grafía, grama, metría, logía, patía,
     algia, plejia, paresia, plasia, trofia, penia, cemia, remia, nemia, megalia, rragia, terapia, centesis, ectasia,
     cinoma, sarcoma, blastoma, angioma, cito, citos, génico, génica, lógico, lógica, lógicos, lógicas, gráfico,
     gráfica, scópico, scópica, tóxico, vascular, celular, cística, ización, micina, cilina, oxacino, azol, prazol,
     statina, sartán, olol, dipino, azepam, mab, tinib, parina, coccus, bacter, bacterium, myces, virus, mente]
  medical_compounds: {from: medical_endings, compounds: {shortest_part: 3}, endings: [s]}
  medical_words: {from: medical_compounds}
  ordinary_words: {from: names_that_are_words}
  clinical_words: {from: service_words}
  calendar_words: {from: [month_names, weekdays]}

  frequent_given_names: {from: spanish_given_names}
  frequent_surnames: {from: spanish_surnames}
  given_names: {from: spanish_given_names}
  surnames: {from: spanish_surnames}
  ambiguous_names: {from: [spanish_given_names, spanish_surnames]}
