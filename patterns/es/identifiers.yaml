# Telephone, record, identity and insurance numbers. After a caption, the check digit does not matter.

lists:
  number_words: [nº, n.º, n°, núm, número, nro, código, cód]
  number_fillers: [es, era]
  digit_words: [cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve]
  phone_captions:
    [teléfono, teléfonos, tel, telf, teléf, tlf, tlfno, tfno, tfn, tfo, tf, tno, móvil, móv, celular, cel, whatsapp,
     llamar al, llame al, telèfon, contacto]
  extension_captions: [ext, extensión, busca, corporativo]
  phone_fillers: [de contacto, contacto, fijo, móvil, particular, del trabajo, es, el, al, y fax]
  medical_record_captions:
    [NHC, HC, N.H.C., NH, H.C., HCE, nº historia, nº de historia, número de historia, núm. historia, nº hª, Hª,
     Hª clínica, nºhc, nºhistoria, nº hist, Hª Clª, n.º historia, n.º de historia, n.º H.ª, H.ª, H.ª C.ª, nº expediente,
     ficha clínica]
  medical_record_subjects: [historia, historia clínica, historial, expediente clínico, paciente, hist]
  social_security_captions:
    [NASS, N.A.S.S., NUSS, NSS, NAF, Seguridad Social, Seg. Social, S.S., NºSS, afiliación,
     afiliación a la Seguridad Social]
  health_card_captions:
    [CIP, C.I.P., CIPA, CIPNA, NUHSA, CITE, CIP-SNS, CIP SNS, CIP autonómico, TSI, TIS, SIP, tarjeta sanitaria, TSE,
     targeta, targeta sanitària, tarxeta sanitaria, tarjeta sanitaria europea, CIC]
  health_plan_captions: [póliza, MUFACE, ISFAS, MUGEJU]
  health_plan_subjects: [asegurado, asegurada, afiliado, afiliada, mutualista, socio, socia, tarjeta, seguro]
  identity_captions:
    [DNI, NIE, NIF, D.N.I., N.I.E., N.I.F., DNI/NIE, pasaporte, TIE, documento de identidad, cédula, CURP, RUT, RUN,
     CUIL, CUIT, DUI, DPI, RFC, cédula de identidad, cédula de ciudadanía, carné de identidad, carnet de identidad]
  episode_captions: [episodio, nº de episodio, ICU, nº de ingreso, nº de asistencia, nº de caso]
  licence_captions:
    [colegiado, colegiada, colegiado/a, colegiación, NºCol, nº col, n. col., núm. col, Ncol, coleg, nºcolegiado,
     col·legiat, cédula profesional]
  licence_subjects:
    [licencia, permiso de conducir, carné de conducir, carnet de conducir, credencial, matrícula profesional,
     registro médico, tarjeta profesional, TIP]
  account_subjects: [cuenta, cuenta bancaria, cuenta de cliente, cuenta corriente, factura, recibo]
  vehicle_captions: [matrícula, bastidor]
  vehicle_words:
    [coche, vehículo, moto, furgoneta, turismo, Seat, Renault, Peugeot, Citroën, ambulancia, camión, motocicleta,
     ciclomotor, taxi, autobús, tractor]
  device_captions: {words: [nº de serie, número de serie, nº serie, N/S], except: [S/N]}   # s/n is "sin número"
  device_subjects: [serie, lote, marcapasos, electrodo, implante, prótesis, dispositivo]
  other_id_captions: [CIAS, CNP, CIF, CSV, identificador, nº de muestra, nº muestra]
  other_id_subjects:
    [biopsia, citología, petición, solicitud, informe, estudio, registro, referencia, ref, expediente, exp, caso,
     protocolo, receta, volante, autorización, siniestro, atestado, parte, cita, acceso, donación, bolsa, orden, familia, certificado, folio, incidencia, reclamación, diligencias, procedimiento, ensayo, sujeto,
     participante]
  id_captions: {from: [health_card_captions, identity_captions, episode_captions]}

macros:
  domain_ending: [com, org, net, edu, gov, gob, info, eu, es, cat, gal, eus, mx, ar, cl, co, pe, uy, cu, example]
  bare_domain_ending: '(?:com|org|net|edu|info|es|cat|gal|eus|COM|ORG)(?![ ]\p{Ll}+(?<=\.es[ ]\p{Ll}+))'
  # Nine digits that open with 6, 7, 8 or 9, in any of the usual groups.
  phone_gap: '[ .-]'
  national_phone:
    any:
      - '[6-9]\d{8}'
      - '[6-9]\d\d{{phone_gap}}(?:\d{3}{{phone_gap}}?\d{3}|\d\d{{phone_gap}}\d\d{{phone_gap}}\d\d)'
      - '[89]\d{{phone_gap}}\d{3}{{phone_gap}}?\d\d{{phone_gap}}?\d\d'
      - '\([89]\d\d?\)[ ]?\d{2,3}[ .-]?\d\d[ .-]?\d\d'
  # A number may go on after a space: 28 12345678 40.
  further_group:
    any:
      - '(?<!(?<!\d[ /-])\b\d{7,}|\p{L}\d{7,})[ ](?:{{digit_group}}|\d{10}){{not_an_amount_age_or_day}}'
      - '(?<=\d{7}|\d[. ]\d{3})[ ][A-Z](?=[,.;)]|$|[ ]{2}|[ ]\p{Lu})'           # the letter of a DNI
  spaced_identity_number: '(?:[XYZ][ -]?)?\d[\d. ]{5,8}\d[ -]{0,3}(?:[A-Z]|[a-z](?=[,.;]|$))'
  code_prefix: '(?!{{id_captions}})\p{Lu}{1,4}[ ]{{grouped_digits_follow}}'

rules:
  - id: es.id.identity_card
    description: A DNI, NIE or passport number after its caption.
    label: IDNUM
    priority: 90
    match: '{{identity_captions}}(?:{{number_sign}}?{{id_gap}}(?P<phi>{{spaced_identity_number}})|{{after_id_caption}})'
    remember: true
    examples: ['DNI: [[12.345.678-A]]', 'NIE [[X 1234567 L]]']
    counter_examples: ['no aporta DNI']

  - id: es.id.identity_card_alone
    description: A number in the shape of a DNI or NIE, with no caption.
    label: IDNUM
    priority: 80
    match: '{{number_starts}}(?:\d{8}|\d\d?\.\d{3}\.\d{3}|[XYZxyz]-?\d{7})-?[A-HJ-NP-TV-Za-hj-np-tv-z]'
    examples: ['con documento [[12345678Z]]', '[[Y-1234567-X]]']
    counter_examples: ['1.200.000 U']

  - id: es.id.health_card
    description: The code of a health card (CIP), after its caption or in its own shape.
    label: HEALTHPLAN
    priority: 89
    match:
      any:
        - '{{health_card_captions}}(?!\W+{{medical_record_captions}}){{after_id_caption}}'
        - '(?P<phi>(?i:[a-z]{4})(?:\d{10,12}|[ ]\d[ ]\d{6}[ ]\d\d[ ]?\d)|B{8}[A-Z]{2}\d{6})'
    remember: true
    examples: ['CIP: [[2803456712]]', '[[ROMA 1 650412 00 3]]']
    counter_examples: ['CIP pendiente']

  - id: es.id.social_security_alone
    description: A number in the layout of a NASS, with no caption.
    label: SSN
    priority: 80
    match: '{{number_starts}}[0-5]\d[ /-]\d{8}[ /-]\d\d{{number_ends}}'
    examples: ['[[28/12345678/40]]']
    counter_examples: ['28/12/2021']

  - id: es.id.episode
    description: The number of an episode of care.
    label: IDNUM
    priority: 90
    match: '{{episode_captions}}{{number_sign}}{0,2}{{id_gap}}(?P<phi>{{four_digit_code}})'
    examples: ['Episodio: [[4471902]]']
    counter_examples: ['episodio 2 de vómitos']

  - id: es.id.colegiado
    description: A colegiado number after "Col.", which before three digits is cholesterol, or later in the sentence.
    label: LICENSE
    priority: 90
    match:
      any:
        - '(?i:col)\.?{{number_sign}}?{{id_gap}}(?P<phi>{{four_digit_code}}|\d\d(?:[ /-]\d\d)?[ /-]\d{3,6})'
        - '(?i:colegiad[oa])(?: {{word}}){1,6} {{number_words}} (?P<phi>\d[\d./-]{2,12}\d)'
    examples: ['Col. [[4471]]', 'colegiada en Soria con el número [[1.204]]']
    counter_examples: ['Col. 245, TG 180']

  - id: es.id.number_plate_after_vehicle
    description: A number plate after a word for a vehicle, though its letters are an abbreviation too.
    label: VEHICLE
    priority: 62
    match: '{{vehicle_words}} (?P<phi>\d{4}[ -]?[B-DF-HJ-NPR-TV-Z]{3})'
    examples: ['en la furgoneta [[4821-TSH]]']
    counter_examples: ['furgoneta de 2019']

  - id: es.id.number_plate
    description: A Spanish number plate.
    label: VEHICLE
    priority: 62
    match: '{{number_starts}}\d{4}[ -]?[B-DF-HJ-NPR-TV-Z]{3}'
    veto: {contains: ['{{medical_vocabulary}}', '{{measure_units}}']}
    examples: ['conducía el [[4821 KZB]]']
    counter_examples: ['en 2019 RMN craneal']
