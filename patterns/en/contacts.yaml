# The English captions of telephone and fax numbers.

lists:
  phone_captions:
    [phone, telephone, tel, ph, phn, mobile, mob, cell, cellphone, landline, call, called, calling, callback, call back,
     cb, ring, rang, phoned, text, sms, contact, contacted, reach, reached, reachable, hotline, helpline, switchboard,
     voicemail, direct line, home phone, work phone, after hours, whatsapp, tty]
  extension_captions: [ext, extn, extension, pager, pgr, beeper, bleep, page, paged, spectralink, ascom, dect, vocera]
  fax_captions: [faxed, efax, fx]
  phone_fillers: [at, "on", is, to, me, us, her, him, them, back, home, work, cell, mobile, office, via, line]

rules:
  - id: en.contact.extension_after_x
    description: An extension written as x4471.
    label: PHONE
    priority: 61
    match: '(?<![\d][ ]?)[xX]\d-?\d{3,4}{{bare_number_ends}}'
    veto: {is: '\w\d*00'}
    examples: ['desk [[x4471]]']
    counter_examples: ['x1000', 'x3']
