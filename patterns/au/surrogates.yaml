# Surrogates in Australia.

surrogates:
  STATE: [New South Wales, Victoria, Queensland, South Australia, Western Australia, Tasmania, Northern Territory]
  state_codes: [NSW, VIC, QLD, SA, WA, TAS, NT, ACT]

checks:
  provider_number:
    {weights: [3, 5, 8, 4, 2, 1, 6], alphabet: 0123456789ABCDEFGHJKLMNPQRTUVWXY, modulus: 11, equals_digit: -1,
     check_characters: YXWTLKJHFBA}
  tax_file_number: {weights: [1, 4, 3, 7, 5, 8, 6, 9, 10], modulus: 11}

number_formats:
  medicare: {like: '[2-6]\d{8}[1-9]\d?', check: medicare}
  healthcare_identifier: {like: '80036[0-2]\d{10}', check: luhn, keep: 6}
  provider_number: {like: '\d{6}[\dA-Y][A-Y]', check: provider_number}
  practitioner: {like: '[A-Z]{3}000\d{7}', keep: 6}
  tax_file_number: {like: '\d{9}', check: tax_file_number}
  telephone: {like: '0[2-478]\d{8}', keep: 2}
  telephone_with_country: {like: '61[2-478]\d{8}', keep: 3}
