# Telephone and fax numbers in Germany, Austria and Switzerland.

lists:
  phone_captions:
    [Tel, Telefon, Telephon, Fon, Telefonnummer, Telefonnr, Telnr, Rufnummer, Rufnr, Rückruf, Rückrufnummer, Mobil,
     Mobiltelefon, Mobilnummer, Handy, Handynummer, Natel, Festnetz, erreichbar, telefonisch, Hotline, Zentrale,
     Sekretariat, Anmeldung, Pforte, Terminvergabe, Terminvereinbarung, Notruf]
  extension_captions: [Durchwahl, DW, Nebenstelle, NSt, App, Apparat, Klappe, Piepser, Pieper, Sucher, Pager, Funk, DECT, Tel, Telefon]
  fax_captions: [Faxnummer, Faxnr, gefaxt, angefaxt, faxen]
  phone_fillers: [unter, an, der, ist, lautet, privat, dienstlich, mobil, intern]

macros:
  domain_ending: [com, org, net, edu, gov, info, biz, io, eu, de, at, ch, li, example]
  phone_extension: '(?:[ ]?(?:o\.|oder|bzw\.|/|DW)[ ]?-?\d{2,5}(?![ /-]?\d))'
  national_phone:
    any:
      - '(?!0\d[.:]\d|0[15]/(?:19|20)\d\d\b|0\d[0-5]\d-\d\d[03]0\b)(?:\(0[ ]?[1-9][\d ]{0,5}\)|0[1-9]\d{1,4}|0[ ]?[1-9]\d?(?=[ \d]{1,6}/[ ]?\d)|0[15](?=[ /]+\d{3})){{phone_group}}{1,5}(?<=(?:\d[ ()./\n-]{0,3}){8})'
      - '01[5-7]\d{8,9}'
