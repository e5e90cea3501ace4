# The German words of time.

lists:
  second_words: [Sekunden, Sekunde, Sek, sec]
  minute_words: [Minuten, Minute, Min]
  hour_words: [Stunden, Stunde, Std]
  day_unit_words: [Tage, Tagen, Tag, Tages, Tg, Nächte, Nächten]
  week_words: [Wochen, Woche, Wo]
  month_words: [Monate, Monaten, Monat, Monats, Mon]
  year_unit_words: [Jahre, Jahren, Jahr, Jahres]
  decade_words: [Jahrzehnte, Jahrzehnten, Jahrzehnt]
  one_words: [ein, eine, einem, einen, einer, eines]
  several_counts:
    [einige, einigen, einiger, mehrere, mehreren, mehrerer, wenige, wenigen, weniger, viele, vielen, ein paar, etliche,
     etlichen]
  count_joints: [bis, oder]
  ratio_names: [Titer, Verhältnis, Verdünnung]
  morning_words: [früh, Morgen, morgens, Vormittag, vormittags]
  afternoon_words: [Nachmittag, nachmittags]
  evening_words: [Abend, abends]
  night_words: [Nacht, nachts]
  noon_words: [Mittag, mittags]
  midnight_words: [Mitternacht]
  spring_words: [Frühjahr, Frühling]
  summer_words: [Sommer]
  autumn_words: [Herbst]
  winter_words: [Winter]
  weekend_words: [Wochenende]
  sure_weekdays: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonnabend, Sonntag]
  present_words: [jetzt, aktuell, derzeit, zurzeit, zur Zeit, z.Zt., momentan, gegenwärtig, nun, nunmehr, im Moment]
  today_words: [heute, heutigen Tag]
  yesterday_words: [gestern, gestrigen Tag]
  tomorrow_words: [morgen, morgigen Tag]
  last_words: {words: [letzte, vergangene, vorige], endings: [n, s, m, r]}
  next_words: {words: [nächste, kommende], endings: [n, s, m, r]}
  admission_cues:
    [Aufnahme, Aufnahmedatum, Aufnahmetag, aufgenommen, Übernahme, stationär, stationären, stationärer, Eintritt]
  history_cues: [zuletzt, letzte, letzter, frühere, früherer, vorherige]
  operation_cues:
    words:
      [OP, Operation, operiert, Eingriff, Sectio, TEP, Resektion, Ektomie, Tomie,
       Plastik, Implantation, Ersatz, Synthese]
    compounds: {shortest_part: 3}
  future_cues:
    [geplant, soll, Termin, Kontrolle, WV, Wiedervorstellung, bitte, bitten, empfehlen, Procedere, Plan, noch,
     vorgesehen, vorgemerkt, vereinbart, voraussichtlich, ab, planen]
  shortened_words:
    [Dr, Prof, med, Pat, ca, bzw, ggf, evtl, inkl, re, li, bds, bek, stat, postop, präop, tgl, tägl, Fr, Hr, St, Nr,
     Tbl, Tel, max, mind, Mio, vs, sog, chron, art, Temp, inh, Btl, Bed]
  clause_breaks: [und, aber, sodass, nachdem, sowie, dann]

  since_words: [seit, ab]
  from_words: [vom, von]
  until_words: [bis]
  before_words: [vor]
  after_words: [nach]
  beginning_words: [begann, begannen, begonnen, beginnen, Beginn, eingeleitet, angesetzt, umgestellt, gestartet]
  ending_words: [abgesetzt, beendet, entfernt, pausiert, gezogen, sistierte, abgeschlossen, gestoppt]
  then_words: [dann, danach, anschließend, daraufhin, im Anschluss, gefolgt von]
  fillers_before_a_time: [dem, zum, zur, der, etwa, ca, einschließlich, Anfang, Mitte, Ende]

values:
  {mo: 1, di: 2, mi: 3, do: 4, fr: 5, sa: 6, so: 7, anderthalb: 1, einhalb: 0}

kinds:
  counting_word: {like: '(?i)(?:\w{3,6}und)?(?:drei(?:ß|ss)ig|(?:zwan|vier|fünf|sech|sieb|acht|neun)zig)|\w{4}zehn'}

macros:
  count_in_words: '{{spelt_numbers}}|{{counting_word}}|(?P<half>(?i:anderthalb|(?:ein|zwei|drei|vier|fünf)einhalb))'
  further_words: [weitere, weiteren]
  half_of_one: '(?:{{one_words}} )?(?i:halbe[nsr]?)|½'
  letter_unit: '[ ]?(?:(?P<days>d)(?![/.]\w)|(?P<hours>h)(?![/-])|(?<=\b(?i:seit|vor) \d+ ?)(?P<years>[Jj]))'
  clock_mark: '(?i:Uhr)\b'
  clock_joint: ',? (?:(?i:um|gegen) (?:ca\. )?)?'
  is_an_age:
    any:
      - '(?<=(?i:jähr))| (?i:alt(?:e[mnrs]?)?)\b'
      - '(?<!\b(?i:seit|vor|für|über|nach) .{1,20})(?<=(?i:Jahre))[,)]'
  weekday_joint: '\.?,? (?:de[mnr] )?'
  before_an_age: '\b(?i:Alter(?: von|:)?) |\b(?i:mit) (?=\d+ Jahren)'
  short_day: '{{day_then_month_name}}|{{date_day}}\.[ ]?{{date_month}}\.'
  ordinal: '(?P<number>\d{1,3}(?=\.)|{{day_words}})\.?'
  named_period: '(?P<weekday>{{sure_weekdays}})|{{season}}|(?P<weekend>{{weekend_words}})|{{named_month}}(?! \d)'
  longer_unit: '(?P<weeks>(?i:Woche))|(?P<months>(?i:Monats?))|(?P<years>(?i:Jahr(?:es)?))'
  about: '(?:(?i:ca\.?|etwa|circa|rund|gut|knapp|über|ungefähr|fast) )?'
  told_amount: '(?:{{amount}}|(?P<several>{{unit}})(?<=(?i:en)))'
  how_often: '(?:{{count_range}}?(?:\d\d?|ein|zwei|drei|vier|fünf|sechs|mehr)[- ]?(?:x|×|mals?))'
  period_adverb:
    any:
      - '(?P<days>täglich(?:e[mnrs]?)?|tägl\b\.?|tgl\b\.?)|(?P<weeks>wöchentlich(?:e[mnrs]?)?|wöchentl\b\.?)'
      - '(?P<months>monatlich(?:e[mnrs]?)?)|(?P<hours>stündlich(?:e[mnrs]?)?|stdl\b\.?)'
      - '(?P<quarters>vierteljährlich(?:e[mnrs]?)?)|(?P<half>halb)?(?P<years>jährlich(?:e[mnrs]?)?)'
  dose_in_scheme: '(?:\d\d?(?:[,./]\d)?|[½¼])'

sections:
  hpi: [Anamnese, Aktuelle Anamnese, Jetzige Anamnese, Jetziges Leiden, Aufnahmeanamnese, Aufnahmegrund, Zwischenanamnese]
  history: [Vorerkrankungen, Eigenanamnese, Vorgeschichte, Voroperationen, Persönliche Anamnese]
  family: [Familienanamnese]
  social: [Sozialanamnese]
  allergies: [Allergien]
  medications: [Medikation, Medikamente, Hausmedikation, Vormedikation, Entlassmedikation, Entlassungsmedikation]
  examination: [Befund, Aufnahmebefund, Körperliche Untersuchung, Untersuchungsbefund, Status]
  results: [Labor, Befunde, Diagnostik, Bildgebung]
  course: [Verlauf, Therapie und Verlauf, Epikrise, Zusammenfassung]
  assessment: [Beurteilung, Diagnose, Diagnosen]
  plan: [Procedere, Prozedere, Empfehlung, Empfehlungen, Therapie]
