# The English captions of identifying numbers.

lists:
  number_words:
    ["no.", nos., number, numbers, num, nbr, nmbr, numb, identifier, ident, identification, I.D., ref, reference,
     ending, ending in, ends in]
  number_fillers: [is, was, of, as, reads, being]
  digit_words: [zero, oh, one, two, three, four, five, six, seven, eight, nine, double]
  medical_record_captions:
    [MRN, M.R.N., MRNs, medical record, med. rec., medrec, EMR, EHR, EMPI, MPI, HRN, URN, NHI, UMRN, patient ID, pt. ID,
     PID, patient identifier, patient number, patient no., 'patient #', pt. no., 'pt #', hospital ID, res no., 'res #']
  medical_record_subjects:
    [MR, file, record, records, rec, chart, hospital, hosp, unit, client, clinic, resident, NHS, jacket, folio,
     consumer, profile]
  health_plan_captions:
    [member ID, subscriber ID, insurance ID, policy ID, plan ID, beneficiary ID, health plan, insurance policy]
  health_plan_subjects:
    [policy, member, membership, subscriber, insurance, ins, insurer, insured, plan, group, grp, beneficiary, benefits,
     medicare, medicaid, payer, payor, coverage, health card, fund, workers comp, workers compensation, mbr, memb]
  account_captions: [acct, accnt, credit card, debit card, bank account]
  account_subjects: [account, a/c, billing, bill, invoice, inv, guarantor, visa, mastercard, amex, routing, bank]
  licence_captions:
    [driver's license, drivers license, driver's licence, drivers licence, lic, licence, license, MDL, placard]
  licence_subjects: [certificate, cert, certification, permit, registry]
  vehicle_captions:
    [license plate, licence plate, number plate, numberplate, registration plate, vehicle registration, tail no.,
     tail number]
  vehicle_subjects: [plate, plates, vehicle, car, truck, fleet, aircraft, ambulance]
  vehicle_words: [plate, plates, reg, registration, vehicle, car, truck, van, ute, aircraft, tag, motorcycle]
  device_captions: [serial, workstation, device ID, implant ID, MAC address]
  device_subjects:
    [ser, device, implant, pump, pacemaker, generator, lead, asset, scope, model, transmitter, sensor, monitor, meter,
     catalog, catalogue]
  other_id_captions:
    [accession, accn, acc, UUID, barcode, passport, I.D., requisition, access code, activation code, PIN code, passcode,
     password, badge]
  other_id_subjects:
    [case, claim, specimen, spec, sample, lab, laboratory, path, pathology, histology, histo, cytology, episode,
     encounter, enc, visit, admission, order, request, req, report, document, doc, job, dictation, confirmation, conf,
     ref, reference, referral, authorization, authorisation, auth, approval, prescription, rx, script, study, subject,
     participant, screening, randomization, randomisation, protocol, trial, donor, employee, staff, badge, student,
     inmate, booking, incident, event, docket, ticket, tracking, receipt, kit, card, provider, registration, exam,
     batch, block, slide, autopsy, run, interpreter, band, wristband, bottle, intake, enrollment, enrolment, tenancy,
     isolate, mission, task, voice file, family file, court file, claim file, tag]
  insurance_captions: [insurance, ins, insurer, payer, payor, fund, cover, coverage, carrier]

kinds:
  insurer_word: {not_in: [function_words, phone_captions, fax_captions, other_id_subjects]}

macros:
  year_or_time: '(?:19|20)\d\d\b|[0-2]\d[0-5]\d\b'
  number_in_signature: '(?:\p{Lu}{1,2}[ ]?)?(?!{{year_or_time}})\d{4,7}'

rules:
  - id: en.id.licence_after_degree
    description: A number that closes a signature.
    label: LICENSE
    priority: 56
    match: '{{degrees}}(?:,?[ ]{{word}})??[ \t,#]{1,4}(?P<phi>{{number_in_signature}})(?={{field_end}}|[ ]/)'
    veto: {contains: ['{{extension_captions}}', '{{phone_captions}}', '{{state_abbreviations}}']}
    examples: ['Ada Okonkwo, RN [[63905]]', 'Ada Okonkwo, DPT [[PT 63905]]']
    counter_examples: ['Ada Okonkwo, RN 1415']

  - id: en.id.spoken
    description: Seven digits or more, dictated one by one.
    label: IDNUM
    priority: 47
    match: '{{digit_words}}(?:[ -]{{digit_words}}){6,15}'
    examples: ['[[five five five oh one four seven]]']
    counter_examples: ['one two three']

  - id: en.id.record_after_id
    description: A bare "ID" that opens a field or follows a name, or a short number after "Chart".
    label: MEDICALRECORD
    priority: 90
    match:
      any:
        - '(?<=[ ]{2}|\t|\|[ ]?|{{name_and_nothing_else}}[ ])(?i:id){{number_sign}}?{{id_gap}}(?P<phi>{{long_code}})'
        - '(?:Chart|File|MR):?[ ](?P<phi>{{four_digit_code}}|\p{Lu}{3,}\d{2,3})(?<![ ]{{year_digits}})'
    remember: true
    examples: ['Ada Okonkwo   ID [[6390582]]']
    counter_examples: ['badge ID 6390582']

  - id: en.id.after_insurer
    description: A long code a few words after a word for insurance.
    label: HEALTHPLAN
    priority: 56
    match: '{{insurance_captions}}:?(?:[ \t-]{1,3}{{insurer_word}}){1,3}[ \t]{1,3}(?:#[ ]?)?(?P<phi>{{long_code}})'
    examples: ['Insurance: Quorra Mutual [[QX6390582]]']
    counter_examples: ['Insurance: pending since 2019']
