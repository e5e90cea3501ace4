# Telephone numbers in Australia.

macros:
  national_phone:
    any:
      # (02) 5550 1234
      - '(?:\(0[2378]\)|0[2378])[ .-]?\n?\d{4}[ .-]?\n?[\dOlI]{4}'
      # 02 55 501 234
      - '(?:\(0[2378]\)|0[2378])[ ]?\d\d[ ]\d{3}[ ]\d{3}'
      # 0491 570 156
      - '0[45]\d\d[ .-]?\n?\d{3}[ .-]?\n?\d{3}|0[45]\d\d[ ]\d\d[ ]\d\d[ ]\d\d|04[ ]\d{4}[ ]\d{4}'
      # 1800 555 012
      - '1[38]00[ -]?\d{3}[ -]?\d{3}|1[38]00[ ]\d\d[ ]\d\d[ ]\d\d'
  local_phone: '(?:[3-9]\d{3}[ ]\d{4}|13[ ]\d\d[ ]\d\d)'    # 5550 1234, 13 55 01

rules:
  - id: au.contact.local_phone
    description: Eight digits with no area code, or a six-digit 13 number.
    label: PHONE
    priority: 56
    match: '(?<!\d[-./ ]){{local_phone}}(?![-./ ]?\d)'
    examples: ['[[5550 1234]]']
    counter_examples: ['2019 2020']
