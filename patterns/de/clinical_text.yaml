# Names that belong to diseases, signs, operations and drugs.

lists:
  # Words that stand before an eponym.
  eponym_leads:
    [nach, gemäß, modo, Morbus, Mb, Chorea, Typ, Stadium, Grad, Score, Zeichen, Test, Syndrom, Ductus, Ligamentum, Lig,
     Tuba, Cavum, Purpura, Klassifikation, Operation, OP, Schema, Methode]
  unhyphenated_heads:
    [Syndrom, Syndrome, Disease, Krankheit, Erkrankung, Score, Skala, Scale, Index, Test, Zeichen, Klassifikation, Typ,
     Type, Stadium, Grad, Katheter, Sonde, Drainage, Prothese, Fraktur, Lymphom, Sarkom, Tumor, Virus, Kriterien]
  clinical_phrases:
    [Ann Arbor, Glasgow Coma Scale, Glasgow Outcome Scale, Frank-Starling, Qi Gong, Tai Chi, Hunt und Hess,
     Hoehn und Yahr, Salmon und Durie, Smith & Nephew, Johnson & Johnson, Boston Scientific, Karl Storz, Richard Wolf,
     Carl Zeiss, St. Jude Medical, Otto Bock, Eli Lilly, Mini Mental, Pierre Robin, Cornelia de Lange, Marcus Gunn,
     Bence Jones, Ramsay Hunt, Argyll Robertson, Austin Flint, Graham Steell, Treacher Collins, Charles Bonnet,
     Da Vinci, Eltern-Kind-Pass, Mutter-Kind-Pass, Miller Fisher, Lambert Eaton, Stevens Johnson, Mallory Weiss,
     Budd Chiari, Arnold Chiari, Dandy Walker, Sturge Weber, Osgood Schlatter, Hill Sachs, Mason Allen, Child Pugh,
     Wolff Parkinson White, Adams Stokes, Cheyne Stokes, Hashimoto Thyreoiditis, Lewy Body, Tako Tsubo, Prader Willi,
     Ehlers Danlos, Peutz Jeghers, Li Fraumeni, Hoffmann Tinel, Swan Ganz, Hans Rudolph, Jackson Pratt, Ivor Lewis,
     Blalock Taussig]
  eponyms_of_few_people: {from: eponyms, minus: german_names}
  disease_eponyms: {from: [eponyms_of_few_people, standalone_eponyms]}
  inflected_eponym_heads:
    from: eponym_heads
    words: [Anfall, Situation, Prophylaxe, Drainage, Schlauch, Gerät, Bett, Rollator, Studie, Medikation]
    endings: [e, en, es, n, s]
    compounds: {shortest_part: 3}
  device_makers:
    [Abbott, Aesculap, Alcon, Arthrex, Biotronik, Canon, Dräger, Edwards, Elekta, Fujifilm, Heidelberg, Hitachi,
     Hologic, Leica, Löwenstein, Mathys, Medtronic, Olympus, Oticon, Pentax, Philips, Phonak, ResMed, Roche, Samsung,
     Siemens, Straumann, Stryker, Synthes, Terumo, Toshiba, Varian, Weinmann, Zeiss]

kinds:
  product_word:
    - {case: [title, upper, upper_line], in: brands}
    - {case: [title, upper], not_in: [dictionary_words, german_names, place_names, organizations, de_legal_forms]}

macros:
  eponym_chain: '{{eponyms}}(?:(?:[ ]?[-/][ ]?|[ ]und[ ]|[ ]){{eponyms}}){0,2}'

rules:
  - id: de.keep.morbus
    description: The name after Morbus, whatever it is.
    action: keep
    priority: 79
    labels: [PATIENT, RELATIVE, DOCTOR, NAME, CITY]
    match: '(?i:Morbus|Mb\.) (?:(?i:von|de) )?{{word}}(?:-{{word}}){0,2}'
    veto: {is: '\S+ (?:{{courtesy_titles}}|{{staff_titles}})'}
    examples: ['[[Morbus Waltraud]]']
    counter_examples: ['Morbus 12']

  - id: de.keep.eponym_after_lead
    description: An eponym after "M.", "nach" or a noun such as "Typ".
    action: keep
    match:
      any:
        - 'M\.[ ]?{{disease_eponyms}}(?:-{{eponyms}}){0,2}'
        - '(?:n\.|{{eponym_leads}}\.?) (?:(?i:von|de) )?(?!{{plain_given_names}}){{eponym_chain}}'
    labels: [PATIENT, RELATIVE, DOCTOR, NAME, USERNAME]
    examples: ['Einteilung [[nach Neer]]', '[[M. Crohn]]']
    counter_examples: ['nach Hause']

  - id: de.keep.eponym_with_grade
    description: An eponym before its grade, as in "Weber B" or "Garden III".
    action: keep
    match: '{{eponym_chain}}[ -](?:[IV]{1,3}[a-c]?|[A-D]\d?)\y(?!\.[ ]?\p{Lu})'
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    examples: ['[[Weber B]] links']
    counter_examples: ['Weber B. Fuchs']

  - id: de.keep.name_with_head
    description: Any names joined by a hyphen to a noun such as "Syndrom".
    action: keep
    match: '{{capitalised_word}}-(?:{{word}}-){0,3}{{inflected_eponym_heads}}'
    labels: [PATIENT, RELATIVE, DOCTOR, NAME, USERNAME]
    examples: ['[[Waltraud-Okonkwo-Syndrom]]']
    counter_examples: ['Waltraud-Okonkwo']

  - id: de.keep.name_before_head
    description: A name before a noun such as "Syndrom" with the hyphen left out, as in English.
    action: keep
    priority: 54
    match: '{{listed_name}}(?:[ -]{{capitalised_word}}){0,2}[ ]{{unhyphenated_heads}}'
    labels: [NAME]
    examples: ['[[Okonkwo Syndrom]]']
    counter_examples: ['Okonkwo Fieber']

  - id: de.keep.eponym_as_adjective
    description: An eponym made into an adjective, as in "Virchow'sche Trias".
    action: keep
    match: '{{capitalised_word}}''sche[mnrs]?'
    labels: [PATIENT, RELATIVE, DOCTOR, NAME]
    examples: ['[[Virchow''sche]] Trias']
    counter_examples: ['Virchow']

  - id: de.keep.product
    description: A maker and the name of its device.
    action: keep
    priority: 58
    match: '{{device_makers}}(?:[ ]{{product_word}}){1,2}'
    labels: [NAME, CITY, ORGANIZATION]
    examples: ['[[Philips Quirlex]]']
    counter_examples: ['Siemens Paderborn']
