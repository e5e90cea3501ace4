# Names that belong to diseases, signs, operations and drugs.

lists:
  # Latin and German nouns that stand before an eponym.
  eponym_leads:
    [Morbus, Mb, Chorea, Typ, Stadium, Grad, Score, Zeichen, Test, Syndrom, Ductus, Ligamentum, Lig, Tuba, Cavum,
     Purpura, Klassifikation, Operation, OP, Schema, Methode]
  unhyphenated_heads:
    [Syndrom, Syndrome, Disease, Krankheit, Erkrankung, Score, Skala, Scale, Index, Test, Zeichen, Klassifikation, Typ,
     Type, Stadium, Grad, Katheter, Sonde, Drainage, Prothese, Fraktur, Lymphom, Sarkom, Tumor, Virus, Kriterien]
  inflected_eponym_heads:
    from: eponym_heads
    words: [Anfall, Situation, Prophylaxe, Drainage, Schlauch, Gerät, Bett, Rollator, Studie, Medikation]
    endings: [e, en, es, n, s]
    compounds: {shortest_part: 3}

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
    match: '(?:M\.[ ]?|(?i:nach|n\.|gemäß|modo) |{{eponym_leads}}\.? )(?:(?i:von|de) )?{{eponym_chain}}'
    labels: [PATIENT, RELATIVE, DOCTOR, NAME, USERNAME]
    examples: ['Einteilung [[nach Neer]]', '[[M. Crohn]]']
    counter_examples: ['nach Hause']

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
    priority: 45
    match: '{{listed_name}}[ ]{{unhyphenated_heads}}'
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
