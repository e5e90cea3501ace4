# Telephone and fax numbers in Germany, Austria and Switzerland.

lists:
  phone_captions:
    [Tel, Telefon, Telephon, Fon, Telefonnummer, Telefonnr, Telnr, Rufnummer, Rufnr, Rückruf, Rückrufnummer, Mobil,
     Mobiltelefon, Mobilnummer, Handy, Handynummer, Natel, Festnetz, erreichbar, telefonisch, Hotline, Zentrale,
     Sekretariat, Anmeldung, Pforte, Terminvergabe, Terminvereinbarung, Notruf]
  extension_captions:
    [Durchwahl, DW, Nebenstelle, NSt, App, Apparat, Klappe, Kl, Piepser, Pieper, Sucher, Pager, Funk, DECT,
     Tel, Telefon]
  fax_captions: [Faxnummer, Faxnr, gefaxt, angefaxt, faxen, Vorabfax, Rückfax, Faxantwort]
  phone_fillers: [unter, an, der, ist, lautet, privat, dienstlich, mobil, intern]

macros:
  domain_ending: [com, org, net, edu, gov, info, biz, io, eu, de, at, ch, li, example]
  phone_extension: '(?:[ ]?(?:o\.|oder|bzw\.|/|DW)[ ]?-?\d{2,5}(?![ /-]?\d))'   # a second line: "o. 6390"
  not_a_date_or_hours: '(?!0\d[.:]\d|0[15]/(?:19|20)\d\d\b|{{opening_hours}}\b)'
  german_area_code:
    any:
      - '\(0[ ]?[1-9][\d ]{0,5}\)'                                          # (0 30)
      - '0[1-9]\d{1,4}'                                                     # 030
      - '0[ ]?[1-9]\d{0,3}(?=[ \d]{1,6}/[ ]?\d)'                             # 05 11 /
      - '0[15](?=[ /]+\d{3})'                                               # Austria: 01, 05
  national_phone:
    any:
      - '{{not_a_date_or_hours}}{{german_area_code}}{{phone_group}}{1,5}{{eight_digits_so_far}}'
      - '01[5-7]\d{8,9}|07[5-9]\d{7}|06[5-9]\d{8,10}'                       # mobiles with no space
