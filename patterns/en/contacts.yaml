# The English captions of telephone and fax numbers.

lists:
  phone_captions:
    [phone, telephone, tel, ph, phn, mobile, mob, cell, cellphone, landline, call, called, calling, callback, call back,
     cb, ring, rang, phoned, text, sms, contact, contacted, reach, reached, reachable, hotline, helpline, switchboard,
     voicemail, direct line, home phone, work phone, after hours, whatsapp, tty, page, enq, enquiries, txt]
  extension_captions: [ext, extn, extension, pager, pgr, pg, beeper, bleep, paged, spectralink, ascom, dect, vocera]
  fax_captions: [faxed, efax, fx, refaxed, faxing]
  phone_fillers: [at, "on", is, to, me, us, her, him, them, back, home, work, cell, mobile, office, via, line, from]

macros:
  pager_in_shorthand: '[pb]\d{4}[1-9]\b'
  extension_with_x: '(?<!\d[ ]?)[xX]\d-?\d{3,4}'    # x6390
  extension_with_hyphen: '(?<![\w.][-/])\d-\d{4}(?![-/]\w)'    # 4-4718

rules:
  - id: en.contact.extension_in_shorthand
    description: An extension or pager in shorthand, as in x6390, p63905 or 4-4718.
    label: PHONE
    priority: 61
    match:
      any:
        - '(?P<phi>{{extension_with_x}})'
        - '(?:page|p)[ ]?(?P<phi>[3-9]\d{3})'
        - '(?={{pager_in_shorthand}})[pb](?P<phi>\d+)'
        - '(?P<phi>{{extension_with_hyphen}})'
    require: {followed_by: '{{bare_number_ends}}'}
    veto: {is: '.*00|\d-{{year_digits}}'}
    examples: ['desk [[x6390]]']
    counter_examples: ['x1000', 'x3']
