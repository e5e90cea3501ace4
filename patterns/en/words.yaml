# What is known about English words, beside the lists in gazetteers/en.

lists:
  function_words:
    [a, an, the, this, that, these, those, each, every, either, neither, some, any, all, both, "no", none, another,
     other, others, such, several, many, much, more, most, few, less, least,
     i, me, my, mine, myself, we, us, our, ours, you, your, yours, yourself, he, him, his, himself, she, her, hers,
     herself, it, its, itself, they, them, their, theirs, themselves, who, whom, whose, which, what, whoever, whatever,
     someone, anyone, everyone, nobody, something, anything, everything, nothing,
     about, above, across, after, against, along, alongside, among, amongst, around, as, at, before, behind, below,
     beneath, beside, besides, between, beyond, by, despite, during, except, for, from, in, inside, into, near, of,
     "off", "on", onto, out, outside, over, per, re, regarding, since, than, through, throughout, till, to, toward,
     towards, under, until, up, upon, versus, via, with, within, without,
     and, or, nor, but, so, yet, if, unless, because, although, though, while, whilst, whereas, whether, when, whenever,
     where, why, how, however, therefore, thus, hence, otherwise,
     am, is, are, was, were, be, been, being, has, have, had, having, do, does, did, will, would, shall, should, can,
     cannot, could, may, might, must,
     not, never, also, too, very, just, only, then, there, here, now, again, already, still, always, often, once,
     please, "yes"]
  calendar_words:
    [january, february, march, april, may, june, july, august, september, october, november, december,
     jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec,
     monday, tuesday, wednesday, thursday, friday, saturday, sunday,
     mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays,
     mon, tue, tues, wed, weds, thu, thur, thurs, fri, sat, sun]
  # Peoples and languages that the built list lacks.
  nationalities:
    [Hmong, Dinka, Nuer, Karenni, Rohingya, Hazara, Hazaragi, Dari, Farsi, Assyrian, Chaldean, Tagalog, Ilocano,
     Cebuano, Hakka, Hokkien, Teochew, Sylheti, Sicilian, Calabrian, Chuukese, Marshallese, Mixteco, Quechua, Kriol,
     Creole, Navajo, Lakota, Ojibwe, Choctaw, Yupik, Inupiaq, Amish, Mennonite, Sunni, Shia,
     Noongar, Wiradjuri, Yolngu, Warlpiri, Arrernte, Luritja, Pitjantjatjara, Anangu, Koori, Murri]
  medical_vocabulary:
    from: [medical_coinage, eponyms_that_name_nobody]
  eponyms_that_name_nobody:
    from: standalone_eponyms
    endings: [s]
    minus: names

kinds:
  # No list holds every term, drug and British spelling, but their parts give them away.
  medical_coinage:
    not_in: names
    min_length: 7
    like: >-
      (?ix) .*(haem|aemi|oedem|oesoph|paed|rrhoe|gynae|aesth|cardio|neuro|gastro|thromb|lymph|myelo|osteo|pneumo|cyto).*
      | .*(itis|osis|oses|iasis|omas?|omata|emia|uria|algia|pathy|plasia|plasty|penia|trophy|megaly|ectomy|otomy|ostomy
      |scopy|graphy|grams?|ology|ologist|ological|cytes?|cytic|genic|ation|ations|ically|coccus|bacter|virus|mab|tinib
      |azole|cillin|mycin|floxacin|cycline|pril|sartan|olol|statin|dipine|azepam|oxetine|caine|parin|gliptin|gliflozin)

# What OCR shows in place of a letter or digit, beside those in common/damage.yaml.
misreadings:
  g: [q]
  5: [S]
