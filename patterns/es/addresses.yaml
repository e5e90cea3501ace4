# Streets, with their floors and doors, and postcodes.

lists:
  street_words_before:
    [Calle, Avenida, Avda, Avd, Avinguda, Paseo, Pº, Pso, Passeig, Plaza, Pza, Plza, Praza, Carretera, Ctra, Crta,
     Carrer, Rúa, Glorieta, Travesía, Trav, Travessera, Rambla, Bulevar, Boulevard, Blvd, Callejón, Pasaje, Passatge,
     Urbanización, Urb, Pol. Ind., Polígono Industrial, Gran Vía, Autovía, Barriada, Paraje, Carretera Nacional, Calz,
     Cra, Jirón, Pça, Pje, Psje, Avgda, Travesera, Autopista, Circunvalación, Fraccionamiento, Fracc, Bulevard,
     Carreró, Corredoira, Callejuela, Plazuela, Plazoleta]
  # These are other words or names too, and need a house number.
  doubtful_street_words:
    [Camino, Camí, Ronda, Vía, Cuesta, Alameda, Barrio, Bº, Colonia, Lugar, Partida, Parque, Calzada, Carrera, Senda,
     Cañada, Vereda, Bajada, Subida, Costanilla, Campus, Edificio, Edif, Edf, Residencial, Finca, Caserío, Carril,
     Cortijo, Masía, Pl, Pg, CL, Prolongación, Polígono, Diagonal, Transversal, Andador, Privada, Cerrada, Circuito,
     Ruta, Carr, Manzana]
  street_words_after: [kalea, etorbidea, hiribidea, auzoa, pasealekua]
  street_links: [de, del, la, las, los, el, dels, les, d, l, da, do, das, dos, y, i]
  short_titles_in_names: [Dr, Dra, Prof, Gral, Sta, Sto, Ntra, Sra, Hnos, Pte, Ing, Mª, Fco, Univ, Gen]
  house_number_signs: [nº, n, no, núm, nro, número]
  flat_words:
    [piso, planta, puerta, pta, portal, escalera, esc, bloque, blq, bl, apartamento, apto, dpto, depto, local, casa,
     chalet, bungalow, cortijo, parcela, nave, letra, buzón, oficina, interior, dto, suite, torre, manzana, mz, mza,
     lote, int, edificio, pis, porta, escala, vivienda]
  floors_and_doors:
    [bajo, bajos, bj, ático, sobreático, entresuelo, entlo, principal, pral, sótano, derecha, derecho, dcha, dcho, der,
     dch, drcha, dha, izquierda, izquierdo, izda, izdo, izq, izqda, iz, centro, ctro, esq, interior, exterior, bis,
     duplicado, primero, segundo, tercero, cuarto, quinto, sexto, séptimo, octavo, primera, segunda, tercera, entl,
     baixos, baixo, àtic, esquerra, dreta, esquerda, dereita, PB]
  post_boxes: [Apartado de Correos, Apartado postal, Apartado, Apdo, Apdo. de Correos, Apdo. postal, Apdo. Correos]
  sample_postcode: ['28001']
  address_captions:
    [Domicilio, Dirección, Domicilio habitual, Domicilio actual, Dirección postal, Dom, Adreça, Enderezo, Helbidea,
     Domicili, Residencia habitual, Dirección particular, Domicilio particular, Domicilio familiar,
     Dirección de contacto]
  postcode_captions: [CP, C.P., Código postal, Cód. postal, Codi postal, Distrito postal]
  address_words:
    {from: [street_words_before, doubtful_street_words, post_boxes, postcode_captions, address_captions],
     words: [C/, s/n]}
  not_in_street_names:
    from: [function_words, house_number_signs, phone_captions, fax_captions, postcode_captions, service_words]
    words: [km, Correo, Email, Mail, Servicio, piso, portal, bloque, escalera]

kinds:
  word_of_a_street:
    - {case: [title, opening, upper, upper_line], not_in: not_in_street_names, min_length: 2}
    - {case: [lower, lower_line], not_in: [known_words, not_in_street_names], min_length: 3}
    - {case: [lower_line], in: [spanish_name, institution_name_words, large_towns]}
  plain_word_of_a_street: {not_in: [not_in_street_names, time_units, measure_units, count_nouns], min_length: 3}

macros:
  postcode: '(?:E-)?(?:0[1-9]|[1-4]\d|5[0-2])\.?\d{3}(?!\d)'
  # "C/" is Calle, but "c/8 h" is "cada 8 horas". AV is "agudeza visual", and "placa" is no Plaça.
  street_word:
    any:
      - '{{street_words_before}}\.?/?'
      - '(?:[Aa]v|AV(?=\.)|(?i:plaça))\b\.?|[Pp]\.º'
      - '(?<![\w/º°])[Cc][ ]?[/\\]\.?'
  links_in_street: '(?:(?:{{street_links}}|[AO]s?|(?<=/[ ])[ao])[ '']){0,2}'
  title_or_initial: '(?:(?:{{short_titles_in_names}}|\p{Lu})\.[ ]?){0,2}'
  part_of_street: '{{links_in_street}}{{title_or_initial}}{{links_in_street}}{{word_of_a_street}}'
  further_part_of_street: '(?:(?:[ ]{1,2}|[ ]?-[ ]?){{part_of_street}})'
  further_part_of_district: '(?:[ ](?!{{wider_places}}|{{well_known_town}}|C\.?P\b){{part_of_street}})'
  name_in_street: '(?:\d\d?[ ]de[ ]{{month_names}}|{{part_of_street}}){{further_part_of_street}}{0,5}(?:[ ][IVX]\b)?'
  name_in_any_case:
    '{{links_in_street}}{{plain_word_of_a_street}}(?:[ ]{{links_in_street}}{{plain_word_of_a_street}}){0,3}'

  no_number: '(?i:s[ ]?/[ ]?n[º°]?|s\.n\.?|sn|sin número)\b'
  kilometre: '(?i:p\.?k|km|kilómetro)\.?[ ]?\d{1,3}(?:[.,'']\d{1,3})?'
  nothing_else_counted:
    '(?!\d|[.,:/]\d{3}|/\d+/|[ ]?(?:%|{{dose_units}}|{{time_units}}(?<=\p{L}\p{L})|de[ ]{{month_names}}))'
  number_of_house: '\d{1,4}(?:[ ]?[-/][ ]?\d{1,3}(?!\.?[ºª°]\p{L}?))?{{nothing_else_counted}}(?:\p{L}\b)?'
  number_sign_of_house: '(?:(?:{{house_number_signs}}[ ]?[.°º]*|#)[ ]?)?'
  number_after_street:
    '(?:[ ]?,[ ]{0,2}|[ ]{1,2})(?:{{no_number}}|{{kilometre}}|{{number_sign_of_house}}{{number_of_house}})'

  door_letter: '(?:\p{Lu}\b(?![/\\]|-\w{4}|\.[ ]?P\b|[ ]Coruña)|[b-df-h]\b(?![/-])|[ae](?=[,.]|$))'
  ordinal_sign: '(?:\.?[ ]?[ºª°]|\.?[oa](?=\p{Lu}?\b)|(?:er|ro|do|to|mo|vo|no)\b)'      # 3º, 3.o, 3er
  floor_number: '\d\d?{{nothing_else_counted}}{{ordinal_sign}}?\p{L}?(?!\p{L}|[ ]\d{3}\b)'
  floor_or_door_in_words: '{{floors_and_doors}}(?![ ]de\b)(?:\.(?=,))?'
  gap_in_address: '(?:[ ]?[,-][ ]{0,2}|[ ]{1,2}|(?<=[ºª°]))'
  flat_after_number:
    any:
      - '(?:\.[ ]{1,2}|{{gap_in_address}})(?:{{floor_number}}|{{floor_or_door_in_words}}|{{kilometre}}|#[ ]?\d{1,4})'
      - '{{gap_in_address}}(?:\p{Lu}\d\d?\b|{{door_letter}})'
      - '(?:[ ]?[,.-][ ]?|[ ]){{flat_words}}(?:\.?[ ]?(?:\d{1,3}[ºª°]?\p{L}?|{{door_letter}})\b)?'
  number_and_flat: '{{number_after_street}}(?:{{flat_after_number}}){0,6}'
  end_of_street: '(?:{{number_and_flat}})?'
  town_in_address: '(?:{{possible_town}}{{town_of_somewhere}}?|{{article_of_town}}?{{word_of_a_town}}{{rest_of_town}})'
  any_street_name: '\p{L}[^\d,;:\n(]{1,60}[\p{L}.]'
  street_in_a_field:
    any:
      - '{{any_street_name}}(?:{{number_and_flat}}|(?<=/n))'
      - '{{doubtful_street_words}}[ ]{{name_in_street}}'
  bare_street_name:
    '(?!de\b|y\b){{links_in_street}}{{word_of_a_street}}(?:[ ]{{links_in_street}}{{word_of_a_street}}){0,3}'
  plain_flat: '(?:[ ,-]{1,3}(?:\d\d?[ºª°]?\p{Lu}?|\p{Lu}|{{floors_and_doors}}))'

rules:
  - id: common.address.street_word_first
    override: true
    description: A word such as Calle, a name, and perhaps a house number, floor and door.
    label: STREET
    priority: 84
    match:
      any:
        - '{{street_word}},?[ ]{0,2}{{name_in_street}}{{number_and_flat}}'
        - '{{street_word}}[ ]{0,2}{{name_in_any_case}}{{number_and_flat}}'
        - '{{street_word}}[ ]{0,2}{{name_in_street}}(?:(?=,?[ ]{{flat_words}})(?:{{flat_after_number}}){1,6})?'
        - '{{street_word}}[ ]\d{1,3}\p{L}?(?=[ ](?:#|[Nn])){{number_and_flat}}'  # Calle 45 # 12-30
        - '(?<!(?i:del)[ ]){{doubtful_street_words}}{{stop_of_short_form}}[ ]{{name_in_street}}{{number_and_flat}}'
        - '{{street_word}}[ ][A-Z]{1,2}-?(?:\d{1,4}|[IV]{1,3}){{end_of_street}}'   # Ctra. N-340, km 7
        - '{{house_number_signs}}[ ]\d{1,3}[ ]del?[ ](?:la[ ])?{{street_word}}[ ]{{name_in_street}}'
        - '(?<=^|[:,.][ ]|\ben[ ])C\.[ ]{{name_in_street}}{{number_and_flat}}'
        - '(?<![\w-])\p{Lu}\p{L}?-?\d{1,4},?[ ]{{kilometre}}'                       # A-92, km 14
        - '(?i:bloque|portal)[ ]\d{1,3}(?:{{flat_after_number}}){2,5}'
        - '{{post_boxes}}\.?[ ]{{number_sign_of_house}}\d{2,5}'
    veto:
      is:
        any:
          - '(?i:c/)[ ]?{{medical_vocabulary}}.*'                           # c/ for "con"
          - '(?i:v[ií]a)[ ](?:{{known_words}}|\p{Ll}+).*'                   # vía central
          - '(?:Paseo|Plaza|PASEO|PLAZA|CALLE|(?=\w+[ ]\p{Ll})\w+)[ ]{{plain_word}}\D*'
    examples:
      - '[[C/ del Olmo Viejo, 14, 3º izda]]'
      - '[[avda. de la libertad 7 2ºb]]'
      - '[[Ctra. de Alarilla, km 4,2]]'
      - '[[Ronda de los Tejedores 8, esc. 2, bajo B]]'
    counter_examples: ['paracetamol c/8 h', 'vía oral 2 veces', 'sale a la calle con ayuda']

  - id: es.address.street_before_postcode
    description: A name and a house number with no word such as Calle, before a postcode and a town.
    label: STREET
    priority: 67
    match:
      - {pattern: '{{bare_street_name}},?[ ](?:[Nn]º[ ]?)?\d{1,3}(?:-\d{1,3})?{{plain_flat}}{0,3}', as: phi}
      - '[,.-]?(?:[ ]?{{postcode_captions}}[.:]{0,2})?'
      - {pattern: '{{postcode}}(?=\W{1,3}{{town_in_address}})', anchor: true}
    veto: &no_bare_street
      contains: ['{{medical_record_captions}}', '{{street_words_before}}', '{{measurement_names}}', '{{brands}}',
                 '{{substances}}']
    examples: ['[[Los Tilos 14, 2º A]], 09400 Aranda de Duero']
    counter_examples: ['Leucocitos 12, 15000 plaquetas']

  - id: es.address.street_without_number
    description: A name before "s/n", which is "sin número".
    label: STREET
    priority: 67
    match: ['{{bare_street_name}},?', {pattern: '{{no_number}}', anchor: true}]
    veto: *no_bare_street
    one_line: true
    examples: ['[[Monte Alto, s/n]]']
    counter_examples: ['analgesia s/n']

  - id: common.address.after_caption
    override: true
    description: What stands in a field such as "Domicilio:", as far as its house number, floor and door.
    label: STREET
    priority: 77
    match: '{{address_captions}}\.?[ ]?{{after_name_caption}}[ \t]*(?P<phi>{{street_in_a_field}})'
    veto: {contains: [con, en, desde]}
    examples: ['Domicilio: [[Los Tilos, 14, 2º A]]']
    counter_examples: ['Domicilio: vive sola']

  - id: es.address.postcode_beside_address
    description: A postcode straight after a street or a town, or in brackets before a town.
    label: ZIP
    priority: 66
    match: '{{number_starts}}{{postcode}}{{bare_number_ends}}'
    require:
      preceded_by: '(?:{{possible_town}}|{{states}}|{{no_number}})[ ]?[,.(-]{0,2}[ ]{0,2}\(?'
      left: '{{address_words}}'
      within: 9
      followed_by: '[ )]{0,2}[,.-]?[ ]?{{possible_town}}'
    veto: {left: '{{measurement_names}}'}
    examples: ['Aranda de Duero ([[09400]])']
    counter_examples: ['leucocitos 12400']

  - id: es.address.district
    description: The colonia or the housing estate that follows a house number.
    action: grow
    labels: [STREET]
    right: '[,.]?[ ](?:Col\.|Colonia|Fracc\.|Fraccionamiento)[ ]{{part_of_street}}{{further_part_of_district}}{0,2}'
    times: 1
    examples: ['[[Calle Olmo 14, Col. Los Tilos]]']
    counter_examples: ['Calle Olmo 14, Col. 4471']

  - id: es.address.foreign_postcode
    description: A postcode of another country, after its caption.
    label: ZIP
    priority: 90
    match: '{{postcode_captions}}\.?[ ]?:[ ]*(?P<phi>[A-Z]?\d{4,7}(?:-\d{3}|[A-Z]{3})?)'
    examples: ['CP: [[B1640XYZ]]']
    counter_examples: ['CP: 2 al día']

  - id: es.address.town_after_postcode
    description: The town after the postcode of an address, listed or not.
    label: CITY
    priority: 65
    match: '{{number_starts}}{{postcode}}\)?[ ]?[,.-]?[ ]{0,2}(?P<phi>{{town_in_address}})'
    require: {left: '{{address_words}}', within: 10}
    veto: {followed_by: ':'}
    remember: true
    examples: ['C/ Olmo 3 09400 [[Zarzalejillo del Soto]]']
    counter_examples: ['Plaquetas 45000 Hematocrito 30']
