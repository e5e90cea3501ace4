# Hospitals, practices and care homes. A rule finds a head word with one naming word; growing takes in the rest.

# These take any capitalised word for a name, and German capitalises every noun.
disable: [common.hospital.*, common.organization.*, common.institution.grow*]

lists:
  de_hospital_nouns:
    [Klinik, Kliniken, Klinikum, Klinikums, Krankenhaus, Krankenhauses, Krankenhäuser, Hospital, Hospitals, Spital,
     Spitals, Spitäler, Sanatorium, Krankenanstalt, Krankenanstalten, Heilstätte, Lazarett, Hospiz, Clinic, Clinicum,
     Klinikverbund, Kurheim, Kurhaus, Heilbad, Stift, Heilanstalt, Diakonissenanstalt, Gesundheitsresort, Clinics, Hospitäler]
  de_misspelt_hospital_nouns:
    [KIinikum, KIinik, Klnikum, Klinkum, Klinikm, Klinkik, Krankenhuas, Krankenaus, Kankenhaus, Krankehaus,
     Krankenahus, Krankhaus]
  de_care_nouns:
    [Zentrum, Zentrums, Centrum, Institut, Center, Praxis, Ordination, Ambulatorium, Apotheke, Pflegeheim, Pflegeheims,
     Altenheim, Altersheim, Seniorenheim, Wohnheim, Residenz, Seniorenhaus, Pflegehaus, Ärztehaus, Geburtshaus,
     Seniorenpark, Wohnpark, Pflegedienst, Sozialstation, Diakoniestation, Wohngruppe, Tagespflege, Praxen, Domizil,
     Therapiehof, Rehaeinrichtung, Facheinrichtung, Pflegeeinrichtung, Seniorensitz, Ruhesitz, Pensionistenheim,
     Kinderheim, Elternheim, Betagtenheim, Wohnhaus, Wohnstätte, Gesundheitshaus, Pflegeteam, Palliativteam, Palliativnetz, Hospizdienst]
  de_hospital_compounds:
    from: [de_hospital_nouns, de_misspelt_hospital_nouns]
    compounds: {}
    except: [Bleistift, Lippenstift, Wurzelstift, Okzipital]
  de_hospital_heads:
    from: [de_hospital_compounds, de_care_compounds]
    words: [KH, Krhs, Krkh, KKH, LKH, ÖHK, PKH, SKH, AKH, BKH, UKH, EvK, BwK, MVZ, SPZ, ZfP, UK, Spitex, SAPV, Physio, Reha, PVZ, PVE, PBZ, WPZ, APH, PSD, GZ, RZ, ZAR,
            Ospedale, Ospidal, Ziekenhuis, Szpital, Hastanesi, Hôpital, Clinica, Clinique,
            Medizinische Hochschule, Medizinischen Hochschule, Medizinische Universität, MedUni]
  de_care_compounds:
    from: de_care_nouns
    compounds: {}
    except: [Koordination, Subordination, Sprachzentrum, Atemzentrum, Keimzentrum, Drehzentrum, Rotationszentrum]
  # These need an evident name after them.
  de_weak_hospital_heads:
    [Labor, Heim, Haus, Villa, Campus, Uni, Ambulanz, Pathologie, Radiologie, Psychiatrie, Jugendpsychiatrie,
     LK, Dialyse, Physiotherapie, Hauskrankenpflege, Rettungswache, Universitätsmedizin, Unimedizin, Kardiologie,
     Chirurgie, Hausärzte, Fachärzte, Kinderärzte, Frauenärzte, Internisten, Orthopädie, Urologie, Onkologie, Wohnen, RPK]
  de_named_hospital_compounds:
    from: de_hospital_nouns
    compounds:
      starting_with: [frequent_names, de_place_names, de_landscape_words, de_patrons, de_rivers, de_compass_words]
      joints: [s, en, n, us, er]
      shortest_part: 3
    minus: [de_hospital_nouns, de_general_hospitals]
  de_unusual_hospital_compounds:
    words: [Klinik, Kliniken, Klinikum, Krankenhaus, Hospital, Spital, Sanatorium]
    compounds: {}
    minus: [de_hospital_nouns, de_general_hospitals, de_everyday_hospitals, medical_vocabulary]
  de_everyday_hospitals:
    from: de_hospital_nouns
    compounds:
      starting_with: [frequent_words, de_hospital_kinds, clinical_words, de_everyday_care_words, abbreviations]
      joints: [s, en, n, es, o]
      shortest_part: 3
  de_general_hospitals:
    from: de_hospital_nouns
    compounds: {starting_with: [de_hospital_kinds, clinical_words], joints: [s, en, n, es], shortest_part: 3}
  de_hospital_kinds:
    [Akut, Allgemein, Augen, Bezirk, Fach, Frauen, Haut, Heimat, Herz, Kanton, Kinder, Kreis, Kur, Landes, Lehr, Nacht,
     Nerven, Partner, Poli, Privat, Regional, Reha, Sucht, Tag, Tier, Unfall, Uni, Universität, Zahn, Ziel, Ambulant,
     Belegs, Beleg, Entgiftung, Entwöhnung, Entzug, Geburt, Hals, Ohren, Rehabilitation, Schwerpunkt, Spezial,
     Vorsorge, Wunsch, Zuweiser, Eltern, Kind, Mutter, Prä, Sub, Okzi, Inter, Intra]
  de_patrons:
    [Antonius, Bonifatius, Bürger, Diakonie, Diakonissen, Elisabeth, Franziskus, Hedwig, Heiliggeist, Johanniter, Josef,
     Katharinen, Kreuz, Malteser, Marien, Martin, Rotkreuz, Theresien, Vinzenz]
  de_hospital_adjectives:
    words:
      [Städtisch, Evangelisch, Katholisch, Berufsgenossenschaftlich, Allgemein, Ökumenisch, Kommunal, Staatlich,
       Öffentlich, Jüdisch, Israelitisch, Orthopädisch, Neurologisch, Psychiatrisch, Psychosomatisch, Geriatrisch,
       Medizinisch, Chirurgisch, Kardiologisch, Onkologisch, Radiologisch, Ambulant, Deutsch, Vereinigt, Christlich,
       Universitär, Klinisch, Freikirchlich, Privat]
    endings: [e, es, en, er]
  de_hospital_qualifiers:
    from: de_hospital_adjectives
    words: [Städt, Ev, Evang, Kath, Luth, BG, Allg, A.ö., Med, Medical, Regional, General, Memorial, Reha, Rehabilitations, Uni, Univ, Universitäts, Fach]
  de_care_operators:
    from: [hospitals]
    words: [Hilfswerk, Volkshilfe, AWO, DRK, BRK, ASB, Caritas, Diakonie, Johanniter, Malteser, Knappschafts, Rotkreuz, Kolping, GFO, KJF]
  de_treated_conditions: [Alzheimer, Burnout, Corona, Covid, Crohn, Memory, Parkinson, Stroke, Wernicke, Broca, Call]
  de_named_home_compounds:
    words: [Heim, Haus]
    compounds: {starting_with: [de_patrons, german_given_names], joints: [s, n, en, us]}
    minus: [towns, names, frequent_words, de_time_and_home_words]
  de_foundations:
    words: [Stift]
    compounds: {shortest_part: 5}
  de_hospital_captions:
    [Einrichtung, Heim, Pflegeheim, Pflegedienst, Krankenhaus, Spital, Praxis, Rehaklinik, Zielklinik, Institution]
  de_dedications: [Heilig Geist, Herz Jesu, Rot Kreuz, Maria Hilf, Guter Hirte, Drei Eichen]
  de_care_brands:
    [Acura, AHG, BDH, Capio, cts, ctt, m&i, medius, Passauer Wolf, Sächsisches, Bayerisches, Hessisches, Rheinische,
     Westfälische, Niedersächsisches]
  de_legal_forms:
    [GmbH, gGmbH, mbH, AG, gAG, KG, OHG, GbR, UG, SE, KGaA, eG, e.V., e.K., AöR, KdöR, gKU, GesmbH, Ges.m.b.H., Sàrl]
  de_hospital_owners: [Region, Stadt, Landkreis, Landkreises, Kreis, Kreises, Bezirks, Kantons, Landes, Universität, Stiftung]
  # These end a name, but never make one.
  de_hospital_additions: [Hauptstandort, Rehabilitation, Haus, gemeinnützige, Gesellschaft,
     Betriebs, Betriebsgesellschaft, Stiftung]
  de_wordlike_hospitals: [Median, Immanuel, Permanence, Azurit, Oberberg, Paracelsus, Dominikus, Atos, Missio, Valens]

kinds:
  de_hospital_head:
    - {in: de_hospital_heads, case: [title, opening, upper, upper_line, lower_line]}
    - {in: de_hospital_compounds, min_length: 8}
  de_hospital_name:
    in: hospitals
    case: [title, opening, upper, upper_line, lower_line]
    not_in: [medical_vocabulary, de_wordlike_hospitals, frequent_names, eponyms]
    min_length: 3
  de_care_operator:
    in: de_care_operators
    case: [title, opening, upper, upper_line, lower_line, lower]
  de_hospital_qualifier:
    - {in: de_hospital_qualifiers, case: [title, opening, upper, upper_line, lower_line]}
    - {like: '(?i).{3,}(?:log|iatr|päd|chirurg|medizin|therapeut)ische[nrs]?', also_in: de_capital}
  de_name_in_hospital:
    - {in: de_possible_name, not_in: [de_hospital_heads, de_legal_forms, de_hospital_qualifiers]}
    - {in: towns, case: [title], not_in: [de_no_name, de_wordlike_towns, de_hospital_heads]}
    - {in: [large_towns, de_compass_words, de_patrons], case: [title, opening, upper, upper_line], not_in: function_words}
  de_specialty_word: {in: [de_noun, de_hospital_adjectives]}
  de_acronym:
    case: [upper]
    not_in: [medical_vocabulary, function_words, de_name_enders, organizations]
    min_length: 3
    max_length: 5
  de_unusual_foundation: {in: de_foundations, case: [title], not_in: dictionary_words, min_length: 11}
  de_site_word:
    in: [de_landscape_words, de_town_sites, de_rivers, de_street_word, de_way_word]
    also_in: de_noun
  de_brand_word:
    - {in: de_unknown_name, not_in: names}
    - {case: [upper], not_in: [known_words, frequent_names, de_name_enders], min_length: 3}
    - {in: de_care_brands}
  de_name_before_hyphen:
    - {in: de_name_before_head, also_in: de_capital}
    - {in: de_capital, not_in: [de_no_name, frequent_words, de_hospital_heads, de_hospital_kinds], like: '.\p{Ll}{3,}'}
  de_name_before_head:
    - {in: de_evident_name, not_in: [de_hospital_heads, de_hospital_kinds]}
    - {in: [de_care_operator, de_patrons, de_rivers], not_in: function_words}

macros:
  de_specialty: '(?:{{de_specialty_word}}(?:-,|,|- und| und| u\.| &)? ){0,4}(?!{{de_hospital_head}}){{de_noun}}'
  de_doctor_title: '(?:(?:Prof|Dres|Dr|DR|Dipl\.-Med|med|dent)\.?[ ]?){1,4}(?:\p{Lu}\.[ ]?){0,2}'
  de_gap_after_head: '(?:[ -]|{{de_wrap}}(?![^\n]{1,25}:)|[ ]?\n[ ]*(?={{de_saint}}|(?:{{de_known_place}}|{{de_townlike_word}})(?!, (?:den|\d+\.))))'
  de_partners: '(?:(?: & | und |[ ]?/[ ]?)(?:{{de_doctor_title}}{{de_capital}}|{{de_name_in_hospital}})){0,3}'
  de_hospital_name_part:
    any:
      - '{{de_saint}}{{de_noun}}'
      - '(?:Bad|BAD|Schloss|Schloß|Haus|Maria|Königin|Kaiser|Herzog|Prinz) (?!{{de_no_name}}){{de_capital}}'
      - '{{de_capitalised_adjective}} (?!{{de_no_name}}|{{de_hospital_head}}){{de_capital}}'
      - '{{de_name_in_hospital}}'
      - '(?:am|an der) (?:{{de_capitalised_adjective}} )?{{de_possible_name}}'
      - '{{de_locative}} (?:{{de_street_adjective}} )?(?:{{de_evident_name}}|{{de_site_word}})'
      - '{{de_locative}} (?i:Heiligen|Hl\.|Guten) {{de_capital}}'
      - '(?:(?i:der|des|im) )?{{de_hospital_owners}} (?:zu |der )?{{de_name_in_hospital}}'
      - '(?i:der|des) (?:{{de_care_operator}}|(?i:barmherzigen) {{de_noun}}|Saarlandes)'
      - '(?i:der) (?:{{de_evident_name}}[ -])?(?:Universität|Stiftung|TU)(?<!der \w+)'
      - '(?:de|di|da|do|del|della|du) (?:São |San |Santa |Saint-)?{{de_evident_name}}'
      - '(?<=(?:Apotheke|Gasthof|Gasthaus|Hotel|Restaurant) )[Zz]u[mr] (?:{{de_capitalised_adjective}} )?(?!{{de_no_name}}){{de_capital}}'
      - '(?:rechts|links) der {{de_rivers}}'
      - '{{de_quoted_name}}'

rules:
  - id: de.hospital.head_and_name
    label: HOSPITAL
    priority: 68
    match: '(?!Reha (?:in|im|an) ){{de_hospital_head}}\.?(?<!\w{5}\.){{de_gap_after_head}}{{de_hospital_name_part}}{{de_hyphenated}}'
    veto:
      - {is: '{{de_hospital_head}}[ -](?!{{de_known_place}})\w+(?=:)'}
      - {is: '(?i:Reha|KH|UK)[ -](?!{{de_evident_name}})\w+|{{de_hospital_head}}-(?!{{de_known_place}})\w+'}
    remember: true
    examples: ['im [[Kreiskrankenhaus Quirlitz]]', '[[Klinik am Erlenbach]]', '[[Pflegeheim St. Anna]]']
    counter_examples: ['im Krankenhaus Antibiotika erhalten', 'Klinik für Neurologie', 'in der Klinik am Montag']

  - id: de.hospital.weak_head_and_name
    label: HOSPITAL
    priority: 66
    match: '{{de_weak_hospital_heads}} (?:(?:{{de_town_prefix}}|(?:am|an der) )?{{de_evident_name}}{{de_hyphenated}}|am (?:{{de_site_word}}|{{de_possible_name}})|{{de_quoted_name}})'
    veto: {followed_by: ':| ?\d+'}
    one_line: true
    examples: ['im [[Haus Lindenblick]]', '[[Radiologie Paderborn]]']
    counter_examples: ['im Labor Leukozytose']

  - id: de.hospital.specialty_and_place
    label: HOSPITAL
    priority: 67
    match:
      - '{{de_hospital_head}} {{de_for}} {{de_specialty}}'
      - '(?:(?:am|an der|im) (?:{{de_evident_name}}|{{de_site_word}})|am {{de_possible_name}}|(?:Bad )?{{de_known_place}}|{{de_townlike_word}}|g?GmbH)'
    one_line: true
    examples: ['[[Praxis für Innere Medizin am Stadtpark]]']
    counter_examples: ['Klinik für Innere Medizin am Montag']

  - id: de.hospital.practice_of_doctor
    label: HOSPITAL
    priority: 86
    match: '(?:{{de_hospital_head}}|Labor|Praxis {{de_for}} {{de_specialty}}) {{de_doctor_title}}(?:von )?{{de_noun}}{{de_hyphenated}}{{de_partners}}'
    veto: {contains: [Krankenhaus, Klinikum, Spital]}
    one_line: true
    examples: ['in der [[Praxis Dr. Quirl]]']
    counter_examples: ['Praxis Dr. 3']

  - id: de.hospital.religious_order
    description: The brothers and sisters of an order are no relatives or nurses.
    label: HOSPITAL
    priority: 78
    match: '(?:{{de_hospital_head}} (?i:der )?)?(?i:barmherzigen?) (?i:Brüder|Brueder|Schwestern)'
    examples: ['im [[KH Barmherzige Brüder]]']
    counter_examples: ['zwei Brüder']

  - id: de.hospital.name_and_head
    description: A patron, an operator or a hyphenated name before a head word. It outranks a person's name.
    label: HOSPITAL
    priority: 77
    match:
      - any:
          - '{{de_saint}}{{de_noun}}{{de_hyphenated}}(?:-\n?|{{de_gap}})'
          - '(?:{{de_name_before_hyphen}}|{{de_care_operator}})(?:-(?:{{de_capital}}|von|van)){0,3}-[ \n]?'
          - '{{de_capital}}\.?-(?:{{de_capital}}-){0,2}{{de_name_before_hyphen}}-'
          - '{{de_dedications}}(?:-|{{de_gap}})'
          - '(?:{{de_care_operator}}|{{de_care_brands}}) (?:{{de_hospital_qualifier}}[ -])?'
      - '(?:{{de_hospital_head}}|(?<=-)(?:Haus|Heim))'
    veto: {contains: ['{{de_treated_conditions}}']}
    one_line: true
    remember: true
    examples: ['[[Clara-Quirl-Klinik]]', '[[St. Anna Hospital]]']
    counter_examples: ['in der HNO-Klinik', 'ins Reha-Zentrum']

  - id: de.hospital.word_and_head
    label: HOSPITAL
    priority: 68
    match:
      any:
        - '(?:{{de_name_before_head}}|{{de_place_adjective}}) (?:Reha-)?(?={{de_hospital_compounds}}|Apotheke){{de_hospital_head}}'
        - '{{de_name_before_head}} (?:(?:Regional|General|Memorial) )?(?:Medical Center|Hospital)'
        - '{{de_brand_word}}[ ](?:{{de_hospital_qualifier}}[ ])?{{de_hospital_head}}'
        - '(?<=(?:im|ins|dem|das) (?:Dr\. )?){{frequent_given_names}} {{de_evident_name}} (?:Haus|Heim)'
    veto: {contains: ['{{de_treated_conditions}}'], preceded_by: '{{de_hospital_head}}[ ]'}
    one_line: true
    remember: true
    examples: ['im [[Paderborner Krankenhaus]]']
    counter_examples: ['ein großer Klinikverbund']

  - id: de.hospital.named_compound
    label: HOSPITAL
    priority: 66
    match:
      any: ['{{de_named_hospital_compounds}}', '(?=\p{Lu}){{de_unusual_hospital_compounds}}', '{{de_unusual_foundation}}']
    remember: true
    examples: ['im [[Annenhospital]]', 'in der [[Waldklinik]]']
    counter_examples: ['in der Kinderklinik', 'im Kreiskrankenhaus']

  - id: de.hospital.listed
    label: HOSPITAL
    priority: 62
    match: {list: de_hospital_name}
    veto: {is: '(?=\p{Lu}\p{Ll}|\p{Ll})[^aeiou\W]+'}
    examples: ['in der [[Charité]]']
    counter_examples: ['Median 4']

  - id: de.hospital.listed_after_cue
    description: A listed name that is also a word or an abbreviation.
    label: HOSPITAL
    priority: 62
    match: '(?:im|ins|ans|am|vom|(?:in|an|aus|von) (?:der|die|dem|das)) (?P<phi>(?=\p{Lu}{2}){{hospitals}})'
    examples: ['Verlegung ins [[UKE]]']
    counter_examples: ['im Median']

  - id: de.hospital.short_name
    description: A hospital or home that is called by its patron alone.
    label: HOSPITAL
    priority: 66
    match:
      - '(?i:im|ins|vom|(?:aus|in|an) (?:dem|das))'
      - any: ['{{de_saint}}{{frequent_given_names}}', '{{de_named_home_compounds}}',
            '(?<=ins ){{german_given_names}}(?<=\p{Lu}\p{L}+)']
        as: phi
    examples: ['zurück ins [[St. Hedwig]]', 'aus dem [[Annaheim]]']
    counter_examples: ['im St. IV', 'aus dem Elternhaus']

  - id: de.hospital.acronym_and_town
    description: An unknown abbreviation with an article, and then a town.
    label: HOSPITAL
    priority: 66
    match: '(?:im|ins|vom|am|dem|das|der) (?P<phi>{{de_acronym}}[ ](?:{{de_town_prefix}}?{{de_known_place}}|{{de_street_word}}))'
    examples: ['Nachsorge im [[QPZ Paderborn]]']
    counter_examples: ['im MRT Paderborn']

  - id: de.hospital.after_caption
    label: HOSPITAL
    priority: 66
    match: '{{de_hospital_captions}}: (?P<phi>{{de_hospital_name_part}})'
    veto: {followed_by: ':'}
    one_line: true
    examples: ['Heim: [[Sonnenhalde]]']
    counter_examples: ['Pflegedienst: Verbandwechsel']

  - id: de.hospital.grow
    action: grow
    labels: [HOSPITAL]
    right:
      any:
        - '[ ]?-(?:{{de_name_in_hospital}}|{{de_hospital_head}}|{{de_rivers}}|Haus)'
        - ',? (?:Hauptstandort|(?:Campus|Standort) {{de_town_prefix}}?{{de_name_in_hospital}})'
        - ' - Universitätsmedizin {{de_known_place}}'
        - '[ ](?:{{de_hospital_qualifier}} )?{{de_hospital_additions}}(?= {{de_legal_forms}}|{{field_end}}|[,.)]| \p{Ll}+)'
        - '[ ]?\({{de_rivers}}\)'
        - '[ ](?:{{de_legal_forms}}|(?:&|u\.|und) Co\.?(?: KG)?)'
        - '[ ](?!{{de_any_street}}\.? {{de_house_number}}[,\s]){{de_hospital_name_part}}(?!:)'
        - '[ ](?:{{de_hospital_qualifier}}[ -])?(?!(?i:Klinik|Zentrum|Poliklinik) (?:{{de_for}}|(?i:und))){{de_hospital_head}}(?![:-])'
        - ' {{de_for}} {{de_specialty}} (?:{{de_legal_forms}}|{{de_town_prefix}}?{{de_known_place}})'
        - '[ ](?:- )?\(?(?:Akutklinik|Reha|Rehabilitation)\)|[ ]I{1,3}(?![.\w])'
        - '(?:[ ]?/[ ]?| und | & | zu | - ){{de_known_place}}'
        - ' (?:&|und|u\.) (?:Kollegen|Partner|Koll\.)'
    left:
      any:
        - '{{de_saint}}'
        - '(?:{{de_capital}}\.?|von|van|kbo)-(?: und | u\. |\n)?'
        - '{{de_hospital_adjectives}}(?<=[ ]\p{Lu}\p{L}+)[ ]?\n'
        - '{{de_hospital_qualifier}}\.'
        - '(?:MVZ|{{de_hospital_qualifier}}\.?|{{de_care_operator}}|{{de_brand_word}}|{{de_town_adjective}})[ ]'
        - '{{clear_given_name}} (?:von )?(?<=(?:^|(?:der|die|das|dem|im) ){{clear_given_name}} (?:von )?)'
        - '(?<=^|(?:der|die|das|dem|im) )Dr\. (?:{{de_capital}}[ ])?'
    times: 8
    one_line: true
    examples: ['[[Ev. Krankenhaus Sonnenhof Bad Pyrmont gGmbH]]']
    counter_examples: ['Klinikum Paderborn Innere Medizin']
