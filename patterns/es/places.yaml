# Towns, provinces and countries. The provinces that have no capital of their name count as states.

lists:
  states:
    [Andalucía, Aragón, Asturias, Principado de Asturias, Baleares, Islas Baleares, Illes Balears, Canarias,
     Islas Canarias, Cantabria, Castilla-La Mancha, Castilla y León, Cataluña, Catalunya, Comunidad Valenciana,
     Comunitat Valenciana, Extremadura, Galicia, Comunidad de Madrid, Región de Murcia, Navarra, Nafarroa,
     Comunidad Foral de Navarra, País Vasco, Euskadi, La Rioja, Álava, Araba, Vizcaya, Bizkaia, Guipúzcoa, Gipuzkoa]
  provinces:
    [A Coruña, La Coruña, Coruña, Albacete, Alicante, Alacant, Almería, Ávila, Badajoz, Barcelona, Burgos, Cáceres,
     Cádiz, Castellón, Castelló, Ceuta, Ciudad Real, Córdoba, Cuenca, Girona, Gerona, Granada, Guadalajara, Huelva,
     Huesca, Jaén, Las Palmas, León, Lleida, Lérida, Lugo, Madrid, Málaga, Melilla, Murcia, Ourense, Orense, Palencia,
     Pontevedra, Salamanca, Santa Cruz de Tenerife, Segovia, Sevilla, Soria, Tarragona, Teruel, Toledo, Valencia,
     Valladolid, Zamora, Zaragoza]
  large_towns: {from: [provinces, well_known_towns]}
  regions:
    [Mallorca, Menorca, Ibiza, Formentera, Tenerife, Gran Canaria, Lanzarote, Fuerteventura, La Palma, La Gomera,
     El Hierro, El Bierzo, La Mancha, Alpujarra, Alpujarras, Pirineo, Pirineos, Sierra Nevada, Picos de Europa,
     Costa del Sol, Costa Brava, Rías Baixas, Ampurdán, Empordà, Maresme, Vallès, Penedès, Aljarafe, Axarquía, Monegros,
     Las Hurdes, Valle de Arán, Campo de Gibraltar, Sáhara, Patagonia, Amazonia, Antioquia, Jalisco, Yucatán, Chiapas,
     California, Florida, Massachusetts, Nueva Jersey, Baviera, Sicilia, Amazonas, Andes, Chaco, Altiplano, Rif,
     Cabilia, Casamance, Punyab, Punjab, Cachemira, Transilvania, Bretaña, Normandía, Provenza, Toscana, Lombardía,
     Cerdeña, Algarve, Alentejo, Texas, New Jersey, Oaxaca, Michoacán, Sinaloa, Cundinamarca, Araucanía,
     Región Metropolitana, Distrito Federal, Capital Federal, CDMX, CABA, Alcarria, Maestrazgo, Sanabria, Sobrarbe,
     Ribagorza, Cerdanya, Garrotxa, Priorat, Goierri, Barbanza, Morrazo, Salnés, Valdeorras, Liébana, Tierra de Campos,
     Ribera del Duero, Doñana]
  countries:
    except: [Granada]
    words:
     [EEUU, EE.UU., EE. UU., USA, U.S.A., Estados Unidos de América, Inglaterra, Escocia, Gales, Gran Bretaña, Holanda,
      Méjico, Rumania, República Checa, República Argentina, Corea, Congo, Costa de Marfil, Guinea Conakry, Espanya,
      Spain]
  ambiguous_countries: [USA, Jordania, Chad, Dominica, Georgia, Mauricio, Reunión, Jersey, Guadalupe, Israel]
  not_places:
    from: [standalone_eponyms, service_words]
    words:
      [Correo, Email, Mail, Tel, Tfno, Tlf, Fax, Teléfono, Hospital, Centro, Domicilio, Residencia, Casa, Planta,
       Venus]
  residence_cues:
    [vive en, viven en, vivía en, vivió en, viviendo en, reside en, residen en, residía en, residente en, residencia en,
     domicilio en, domiciliado en, domiciliada en, natural de, originario de, originaria de, oriundo de, oriunda de,
     nacido en, nacida en, nació en, vecino de, vecina de, empadronado en, empadronada en, afincado en, afincada en,
     localidad de, municipio de, pueblo de, ciudad de, provincia de, aldea de, pedanía de, barrio de, comarca de,
     viaje a, viajó a, viajado a, se mudó a, se muda a, vacaciones en, veranea en, vivo en, vivimos en, vivían en,
     vivido en, resido en, residió en, residiendo en, radicado en, radicada en, radica en, criado en, criada en,
     creció en, nací en, nativo de, nativa de, mudado a, mudarse a, se mudaron a, viaja a, viajará a, viajar a,
     alojado en, alojada en, se aloja en, cortijo en, finca en, chalet en, fines de semana en, vereda de, comuna de,
     corregimiento de, cantón de, distrito de, concejo de, barriada de, poblado de, población de, viu a, veciño de,
     veciña de, vereda, comuna, corregimiento]
  place_prepositions: [en, cerca de]
  direction_prepositions: [de, desde, a, hacia, hasta]
  place_articles: [el, la, los, las]
  place_conjunctions: [y, e, o]
  town_prefixes:
    [San, Santa, Santo, Sant, Puerto, Villanueva de, Puebla de, Gran, Villa, Nueva, Nuevo]
  travel_cues:
    [viene de, vino de, llega de, llegó de, vuelve de, regresa de, regresó de, procedente de, procede de, cerca de,
     excursión a, excursión al, subió al, se traslada a, se trasladó a, emigró a, fiestas de, verbena de]
  landmark_words:
    [valle, sierra, playa, cala, pico, monte, isla, laguna, lagunas, lago, embalse, pantano, cueva, cuevas, parque,
     puerto, cabo, ría, ermita, santuario, catedral, castillo, estación, aeropuerto, mercado, polideportivo, camping,
     mirador, termas, embarcadero, muelle, faro, presa, desfiladero, barranco, cerro, volcán, nevado, bosque, dehesa,
     marisma, bahía, golfo, río, estadio, pabellón deportivo, plaza de toros, recinto ferial, centro comercial, museo,
     teatro, basílica, cementerio, refugio]
  town_captions:
    [Localidad, Población, Municipio, Ciudad, Provincia, Lugar de nacimiento, Lugar de residencia, Natural de,
     Localitat, Població, Comuna, Delegación, Concello, Concejo, Pedanía, Corregimiento, Cantón, Municipi, Poboación,
     Lugar de origen, Ciudad de residencia]

kinds:
  well_known_town: {in: [provinces, well_known_towns]}
  clear_town:
    - {case: [title, opening], in: [towns, large_towns], min_length: 4,
       not_in: [known_words, frequent_names, eponyms, never_places, wider_places]}
    - {case: [title, opening, upper, upper_line], in: [towns, large_towns], like: '.+ .+ .+', not_in: wider_places}
    - {case: [title, opening], in: world_cities, min_length: 5,
       not_in: [known_words, frequent_names, eponyms, never_places, wider_places]}
    - {case: [title, upper], in: well_known_town}
    - {in: well_known_town, not_in: known_words}
  likely_town:
    - {in: clear_town}
    - {case: [title, opening], in: listed_towns, min_length: 3,
       not_in: [known_words, never_places, wider_places, spanish_given_names, eponyms]}
    - {case: [title], in: large_towns, not_in: [frequent_words, never_places, wider_places, spanish_given_names]}
    - {in: [towns, large_towns], not_in: [known_words, never_places, wider_places, several_words, spanish_name],
       min_length: 5}
    - {in: [towns, large_towns], like: '.+ .+ .+', not_in: wider_places}
    - {case: [opening, upper_line], in: well_known_town}
  possible_town:
    - {in: [likely_town, well_known_town]}
    - {case: [title, opening, upper, upper_line], in: listed_towns, not_in: [never_places, wider_places], min_length: 3}
    - {case: [lower_line], in: [towns, large_towns], not_in: [frequent_words, never_places, wider_places],
       min_length: 4}
  short_town_in_capitals: {case: [upper_line], not_in: [known_words, never_places], min_length: 4}
  unlisted_place:
    {case: [title], not_in: [known_words, eponyms, never_places, wider_places, spanish_given_names], min_length: 5}
  name_of_a_landmark:
    - {case: [title], not_in: [eponyms, medical_vocabulary, never_places]}
    - {case: [upper, upper_line], not_in: [eponyms, known_words], min_length: 4}
  word_of_a_town:
    - {in: possible_town}
    - {case: [title, opening, upper, upper_line], min_length: 3,
       not_in: [never_places, wider_places, medical_vocabulary, words_after_names]}
  clear_country:
    - {in: countries, not_in: [ambiguous_countries, never_places, known_words], min_length: 4}
    - {in: countries, not_in: [ambiguous_countries, never_places], min_length: 4,
       case: [title, opening, upper, upper_line]}

macros:
  article_of_town: '(?:(?=\p{Lu})(?:{{town_prefix}}|{{articles}})[ ])'
  town_of_somewhere: '(?:[ ](?:de l[ao]s?|del?|(?:DE L[AO]S?|DEL?)(?![ ]{{frequent_words}}))[ ]{{word_of_a_town}})'
  rest_of_town: '(?:{{town_of_somewhere}}|[ -](?!{{well_known_town}}){{word_of_a_town}}){0,2}'
  unlisted_town: '{{article_of_town}}?{{unlisted_town_word}}{{rest_of_town}}'

rules:
  - id: es.place.grow_article
    description: The article that opens a town's name, as in El Olmedal.
    action: grow
    labels: [CITY]
    left: '(?<=[\w,][ ]|\()(?:El|La|Los|Las|Es|Sa|Ses|Els|Les)[ ]'
    times: 1
    examples: ['C/ Olmo 3, [[El Zarzalejo]]']
    counter_examples: ['vive en la ciudad']

  - id: es.place.town_where_someone_lives
    description: After "vive en", a short name in capitals, or a name that opens with an ordinary word.
    label: CITY
    priority: 62
    match:
      - '{{residence_cues}}'
      - {any: ['{{short_town_in_capitals}}', '(?={{not_in_capitals}}){{word_of_a_town}}{{town_of_somewhere}}'], as: phi}
    veto: {contains: ['{{leading_hospital_heads}}', '{{address_words}}', '{{wider_places}}', '{{regions}}']}
    examples: ['VIVE EN [[ZUBE]]', 'Se mudó a [[Huerta de Zarzalejillo]]']
    counter_examples: ['VIVE EN CASA']

  - id: es.place.before_province
    description: An unlisted village before its province or its postcode.
    label: CITY
    priority: 46
    match:
      - '(?<=[,-][ ])(?P<phi>(?:[AO]s?[ ])?{{unlisted_town}})'
      - {any: ['\({{provinces}}\)', '-[ ]{{postcode}}', ',[ ]{{provinces}}(?=\.|$)'], anchor: true}
    require: {left: '{{address_words}}', within: 10}
    one_line: true
    examples: ['Lugar do Souto 4 - [[O Zarzaliño]] - 36001']
    counter_examples: ['Calle Olmo 3, Bajo (Soria)']

  - id: es.place.grow_town
    description: The rest of a town's name, as in Olmedo de la Sierra.
    action: grow
    labels: [CITY]
    right: '(?![ ](?i:de)[ ](?:{{well_known_town}}|{{wider_places}})){{town_of_somewhere}}'
    times: 1
    examples: ['vive en [[Olmedo de la Sierra]]']
    counter_examples: ['vive en Olmedo de alquiler']

  - id: es.place.town_after_address
    description: A town that is also a word or a name, after a street, a hospital or another town.
    label: CITY
    priority: 59
    match: '(?<=[,.(/-][ ]?|\d[ºª]?\p{Lu}?[ ]){{possible_town}}(?=[ ]?[,.;()/-]|$|[ ]\p{Lu})'
    require: {left: ['{{address_words}}', '{{town_captions}}', '{{leading_hospital_heads}}'], within: 10}
    veto: {is: '{{frequent_words}}', followed_by: '[ ]{{sure_surname}}'}
    examples: ['C/ Olmo 3, [[Cabra]] ([[Córdoba]])']
    counter_examples: ['Dieta blanda, Cabra no']

  - id: es.place.province
    description: A province after the word "provincia", or after a town in it.
    label: STATE
    priority: 72
    match:
      any:
        - '(?<!/[ ]?)(?i:provincia)(?: de|[ ]?{{after_name_caption}})[ \t]*(?P<phi>{{provinces}})'
        - '(?:\((?=[\p{L} ]+\))|,[ ])(?<=(?:{{possible_town}}|{{postcode}})(?:[ ]?\(|,[ ]))(?P<phi>{{provinces}})'
    veto: {preceded_by: '{{provinces}}[ ]?'}
    examples: ['Olmedo ([[Valladolid]])', 'provincia de [[Soria]]']
    counter_examples: ['Burgos, Soria y Ávila']

  - id: es.place.landmark
    description: A word such as Valle or Playa, and a name.
    label: LOCATION-OTHER
    priority: 58
    match: '{{landmark_words}}[ ](?=(?i:del?|l[ao]s?)\b){{institution_joint}}{{name_of_a_landmark}}'
    examples: ['en el [[Valle del Tiétar]]', 'en la [[playa de las Catedrales]]']
    counter_examples: ['pico de fiebre', 'Monte de Venus']

  - id: es.place.unlisted
    description: A capitalised word that is no ordinary word, after "en" or words such as "viene de".
    label: CITY
    priority: 42
    match:
      - 'en|{{travel_cues}}'
      - '(?:(?P<phi>(?:El|La|Los|Las) {{name_of_a_landmark}})|(?:{{articles}} )?(?P<phi>{{unlisted_place}}))'
    veto: {followed_by: '[ ]?[®™]|[ -]?\d+', is: '.*\p{Ll}\p{Lu}.*'}
    examples: ['de excursión en [[Zarzalejillo]]']
    counter_examples: ['en Urgencias', 'en Trendelenburg']

  - id: es.place.town_before_date
    description: The town in "En Soria, a 3 de mayo".
    label: CITY
    priority: 64
    match: '^(?:(?i:en) )?(?P<phi>{{possible_town}}|{{unlisted_town}}),? (?:[aA] )?(?=\d\d? (?i:de) {{month_names}})'
    examples: ['En [[Cabra]], a 3 de mayo de 2021']
    counter_examples: ['Alta, 3 de mayo de 2021']
