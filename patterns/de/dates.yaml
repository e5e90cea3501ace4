# German dates.

# German writes no date as "3-4".
disable: [common.date.short_with_hyphen]

lists:
  clear_month_names:
    [Januar, Jänner, Februar, Feber, März, April, Juni, Juli, September, Oktober, November, Dezember, Sept, Okt, Nov,
     Dez, Febr]
  month_names:
    from: clear_month_names
    words: [Mai, August, Jan, Jän, Feb, Mär, Mrz, Apr, Jun, Jul, Aug, Sep]
  day_words:
    words: [erste, zweite, dritte, vierte, fünfte, sechste, siebte, achte, neunte, zehnte, elfte, zwölfte, zwanzigste]
    endings: [n, r]
  weekdays: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonnabend, Sonntag, Mo, Di, Mi, Do, Fr, Sa]
  date_cues: [am, vom, zum, den, dem, Datum, ED, EM, Stand, heute, gestern, morgen]
  period_cues: [seit, bis, ab, Anfang, Mitte, Ende, von, letzten, nächsten, kommenden, vergangenen, zuletzt, zwischen]
  month_cues: [im, Jahr, Jahre, Monat]
  seasons: [Frühjahr, Frühling, Sommer, Herbst, Winter]
  range_words: [bis, und, u., oder, bis zum, auf, auf den, bzw.]
  shift_names: [FD, SD, ND, TD, Frühdienst, Spätdienst, Nachtdienst, Tagdienst, Früh, Spät, Nacht, Visite]
  clock_cues: [um, gegen]
  dated_events: [OP, Operation, Aufnahme, Entlassung, Kontrolle, Termin, WV, CT, MRT, Biopsie, Labor, Diagnose]
  past_history: [Z.n., Zn, Zustand nach, St.p., St.n., Status nach, Status post, ED, Erstdiagnose]
  before_a_decimal:
    [Hb, Kalium, Kreatinin, Krea, CRP, INR, TSH, HbA1c, PSA, pH, Leukos, Laktat, Lactat, Bili, Bilirubin, Calcium,
     Kalzium, Glukose, Glucose, BZ, Lc, Leukozyten, PCT, BE, Kapitel, Abschnitt, Stadium, Typ, Grad, Punkt, Version,
     Index, Score, Quotient, Ratio, Wert, iPSA, fT3, fT4, CEA, Harnsäure, Phosphat, Magnesium, Albumin, Cholesterin,
     LDL, HDL, Kreat, Thrombos, Ery, GFR, BMI, SUV, SUVmax, Visus, DAS28, BASDAI, EDSS, PASI, RI, PI, ABI, T-Score,
     Z-Score, Tiefe, Faktor, RECIST, CTCAE, RANO]
  holidays:
    endings: [tag, stag, sabend]
    words:
      [Weihnachten, Heiligabend, Heiligen Abend, Weihnachtstag, Weihnachtsfeiertag, Weihnachtsfeiertage,
       Weihnachtsfeiertagen, Silvester, Neujahr, Neujahrstag, Ostern, Ostersonntag, Ostermontag, Karfreitag, Karsamstag,
       Gründonnerstag, Pfingsten, Pfingstsonntag, Pfingstmontag, Christi Himmelfahrt, Mariä Himmelfahrt, Himmelfahrt,
       Fronleichnam, Allerheiligen, Allerseelen, Rosenmontag, Aschermittwoch, Faschingsdienstag, Fasching, Karneval,
       Fastnacht, Fasnacht, Muttertag, Vatertag, Nikolaustag, Dreikönigstag, Stephanstag, Stefanitag, Reformationstag,
       Tag der Deutschen Einheit, Nationalfeiertag, Auffahrt, Staatsfeiertag, Bundesfeier, Bundesfeiertag, Bettag,
       Buß- und Bettag, Berchtoldstag, Dreikönig, Heilige Drei Könige, Lichtmess, Mariä Lichtmess, Mariä Empfängnis,
       Maria Himmelfahrt, Nikolo, Martinstag, Josefitag, Johannistag, Palmsonntag, Totensonntag, Volkstrauertag,
       Erntedank, Erntedankfest, Weiberfastnacht, Christtag, Maifeiertag, Fasnet, Faschingdienstag, Osterdienstag,
       Pfingstdienstag, Karwoche, Ruperti, Leopoldi, Michaeli, Kirchweih, Advent, Zuckerfest, Opferfest, Pessach,
       Chanukka, Jom Kippur, Nouruz, Norouz, Nevruz, Tet-Fest, Neujahrsfest, Ramadanfest, Kurban Bayrami,
       Rosch Haschana, Laubhüttenfest, Schmutziger Donnerstag, Schmutzigen Donnerstag, Schmotziger Donnerstag,
       Schmotzigen Donnerstag, Altweiber, Weiberfasching, Veilchendienstag, Güdisdienstag, Morgestraich, Sechseläuten,
       Knabenschiessen, Walpurgisnacht, Herrentag, Frauentag, Osternacht, Ostersamstag, Pfingstsamstag, Silvesternacht,
       Neujahrsnacht, Heilig Abend, Ewigkeitssonntag, Sonnwend, Bajram, Bairam, Beiram]
  saints_days:
    [Josefstag, Samichlaustag, Barbaratag, Georgstag, Michaelistag, Hubertustag, Valentinstag, Martini, Johanni, Josefi,
     Georgi, Kathrein, Stefani, St. Martin, Sankt Martin, Nikolaus, Samichlaus]

values:
  {jan: 1, jän: 1, jaen: 1, feb: 2, mär: 3, maer: 3, mrz: 3, apr: 4, mai: 5, jun: 6, jul: 7, aug: 8, sep: 9, okt: 10,
   nov: 11, dez: 12, erste: 1, dritte: 3, siebte: 7}

kinds:
  # "am 3. nochmal", but not "am 3. postoperativen Tag" or "am 3. postop Tag"
  no_adjective:
    {in: lower_case_words, case: [lower, lower_line, upper_line], like: '(?i).{2,}(?<!en)', not_in: abbreviations}

macros:
  date_order: '{{day_first}}'
  # With a slash, German writes a month and a year; so is "Mai 24".
  slash_date: '(?:{{date_month}}/{{short_year}}|(?=\d\d/\d\d\b){{day_first}}){{slash_date_ends}}'
  month_name_then_day: '{{named_month}} {{date_day}}(?=, \d{4})'
  # A time of day has a colon or a full stop, so no year looks like one.
  bare_year: '(?:19|20)\d\d'
  year_like_a_time: '(?!)'
  date_layout:
    any:
      - '\d+\.\.?\d+\.[.\n]?\d|\d+\.[ ]\d+\.[ ]?\d|\d+/\d+/\d'
      - '0\d-\d\d-\d|\d\d-0\d-\d|\d+-\d+-(?:3[1-9]|[4-9]\d)'                # 12-8-10 is a dosing scheme
  day_range_joint: '(?:[ ]{0,2}[-/+,][ ]{0,2}| {{range_words}}\.? (?:am )?)'
  days_between: '(?:{{day_digits}}\.(?:,[ ]?| u\. | und )){0,4}'
  end_of_day_range: '{{days_between}}(?:{{day_digits}}\.[ ]?(?:{{month_digits}}|[IVX]+)\.|{{day_then_month_name}})'

  # Text taken from a PDF or a scan has stray spaces, as in "am1 2 .0 3.20 21".
  split_day: '(?:0[ ][1-9]|(?<![ ]|^)[1-3][ ]\d|(?<={{before_a_date}})[1-3][ ]\d)'
  spaced_day: '(?P<day>{{split_day}}|{{day_digits}})'
  spaced_month: '(?P<month>0[ ][1-9]|1[ ][0-2](?=[ ]?\.)|{{month_digits}})'
  spaced_year: '(?P<year>1[ ]?9[ ]?\d[ ]?\d|2[ ]?0[ ]?[0-2][ ]?\d)'
  close_roman_month: '(?<=\.)(?=[IVX])(?!V\.[ ]?a\.){{roman_month}}'         # but not the "1.V.a." of a list
  stray_space_ahead: '(?=[\w. ]{0,18}\d[ ][\d.])'
  spaced_stop: '[ ]?\.[ ]?'
  spaced_date:
    any:
      - '{{spaced_day}}{{spaced_stop}}(?:{{spaced_month}}|{{named_month}}){{spaced_stop}}{{spaced_year}}'
      - '{{spaced_day}}{{spaced_stop}}{{named_month}}(?:[ ]?{{spaced_year}})?'
      - '(?!\d+\.\d+\.[ ]){{spaced_day}}{{spaced_stop}}{{spaced_month}}{{spaced_stop}}{{short_year}}'

rules:
  - id: de.date.day_and_month
    description: A day and a month, each with its full stop.
    label: DATE
    priority: 66
    glued: true
    match: '(?<!\d[.,]?|\b\p{Lu}){{spaced_day}}{{spaced_stop}}(?:{{spaced_month}}|{{close_roman_month}})[ ]?\.(?!\d)'
    veto:
      followed_by: '{{dose_follows}}|[ ]?Uhr'
      preceded_by: '{{before_a_decimal}}:? ?(?=\d+\.\d\.)'                  # a value ends the sentence
    examples: ['am [[17.06.]] entlassen', '[[3. 4.]]', '[[7.XI.]]', 'bis[[2 7 .6.]]']
    counter_examples: ['29.13.', '1.2.3', 'Kalium 4.1.']

  - id: de.date.day_and_month_unclosed
    description: A day and a month with no full stop behind, where a date is expected.
    label: DATE
    priority: 62
    match: '{{number_starts}}{{date_day}}\.{{date_month}}(?![.,:]?\d|\.)'
    require:
      preceded_by:
        any:
          - '{{before_a_date}}'
          - '(?<!(?<!vom )\b\d+\.\d+ )\b(?i:seit|bis|ab) (?=\d\d|\d\.\d\d)'  # but not "2.1 bis 2.10"
          - '^(?=\d\d\.\d+(?::|[ ]\p{L}))'                                  # it opens an entry
          - '^(?=\d\.\d+[ ]{{shift_names}})'
          - '\n\n(?=\d\.\d+[ ]\p{Ll}{3})'
      followed_by: '(?:[ ]?-[ ]?| bis (?:zum )?){{end_of_day_range}}|,?[ ](?:um[ ])?\d\d?(?:[.:]\d\d)?[ ]?(?i:Uhr)'
    veto: {followed_by: '[ ]?(?:%|{{counted_unit}})'}
    examples: ['am [[17.6]] entlassen']
    counter_examples: ['Hb 12.4', 'ab 10.10 Uhr']

  - id: de.date.stray_spaces
    description: A full date with stray spaces in it.
    label: DATE
    priority: 65
    glued: true
    match: '(?<!\d[.,]?){{stray_space_ahead}}{{spaced_date}}{{number_ends}}'
    require: {is: '.*\d[ ][\d.].*'}
    veto: {followed_by: '[ ]?(?:Uhr|{{dose_units}})'}
    examples: ['am[[1 2 .0 3.20 21]]', '[[17 . Okt]]']
    counter_examples: ['12.03.2021']

  - id: de.date.year_with_stray_space
    description: A year that is split or touches its cue.
    label: DATE
    priority: 46
    glued: true
    match: '(?:{{month_cues}}|seit|Seit|SEIT|ED)[ ]?(?P<phi>{{spaced_year}}){{bare_number_ends}}'
    examples: ['seit[[19 87]]']
    counter_examples: ['seit 20 Jahren']

  - id: de.date.day_alone
    description: A day of the month, where no noun follows that it could number.
    label: DATE
    priority: 62
    match: '{{date_day}}\.(?=[,;)]| (?:{{function_words}}|d\. ?M|{{no_adjective}}))'
    require: {left: [am, vom, bis zum, seit dem, ab dem, den]}
    veto: {followed_by: '(?:,| {{range_words}}\.?) (?:am |zum )?\d+\. (?!{{month_names}})\p{L}+'}
    ignore_case: true
    examples: ['am [[15.]] wurde sie entlassen']
    counter_examples: ['am 3. postoperativen Tag', 'am 3. und 4. Tag']

  - id: de.date.glued_to_cue
    description: A day and a month that touch their cue, or a day with a spelt ending.
    label: DATE
    priority: 62
    glued: true
    match:
      any:
        - '(?:am|vom|seit|bis|ab)(?P<phi>{{date_day}}\.(?=\d\d){{date_month}})(?![.,:]?\d|\.)'
        - '(?:am|vom|zum|dem) (?P<phi>{{date_day}}s?ten)(?= \p{Ll}|[,.])'
    examples: ['seit[[17.06]] krank', 'am [[20sten]] kam er']
    counter_examples: ['am 3ten Tag']

  - id: de.date.roman_month
    description: A month in Roman numerals and a year.
    label: DATE
    priority: 80
    match: '(?<!\d/)(?=[IVX]|[ivx]+/\d{4}){{roman_month}}(?:[ ]?[/.]{{date_year}}|(?<!\b[IV])/(?P<year>[0-3]\d))'
    examples: ['[[IV/2018]]']
    counter_examples: ['III/VI']

  - id: de.date.in_past_history
    description: A month and short year after "Z.n." and what happened.
    label: DATE
    priority: 46
    match:
      any:
        - '{{slash_date_starts}}{{slash_date}}'
        - '{{number_starts}}(?=0){{date_month}}\.{{short_year}}{{number_ends}}'
    require: {left: '{{past_history}}', within: 4}
    examples: ['Z.n. Apoplex [[4/10]]', 'ED [[05.21]]']
    counter_examples: ['Schmerz 4/10']

  - id: de.date.numbered_period
    description: A calendar week, a quarter, a numbered feast day or a saint's day.
    label: DATE
    priority: 64
    match:
      any:
        - '(?i:KW|Kalenderwoche)[ ]?\d\d?(?:[/ ]{{date_year}}|/{{short_year}})?'
        - '\d\d?\.[ ]?(?:KW|Kalenderwoche)(?:[ ]{{date_year}})?'
        - '(?:(?:[1-4]|I{1,3}|IV)\.[ ]?Quartal[ ]|Q[1-4][/ ]){{date_year}}'
        - '(?<=(?i:zu|an|seit|um|vor|nach|bis) ){{saints_days}}(?![ -]\p{Lu}\p{Ll})(?:[ ]{{date_year}})?'
        - '(?i:(?:[12]\.|ersten|zweiten)[ ](?:Weihnachts|Oster|Pfingst)(?:feier)?tag|[1-4]\.[ ]Advent)'
    examples: ['[[KW 12]]', '[[2. Quartal 2020]]']
    counter_examples: ['12. SSW']

  - id: de.date.decade_or_season
    description: A decade, or a year of two digits after a season or "seit".
    label: DATE
    priority: 62
    match:
      any:
        - '(?P<phi>(?P<year>(?:19\d|20[0-2])0er|[2-9]0er(?=[ -]?Jahre)))'
        - '(?P<phi>{{seasons}} {{short_year}}){{bare_number_ends}}'
        - '(?i:seit) (?=0|[6-9])(?P<phi>{{short_year}})(?={{phrase_ends}}|[ ](?!bis|und){{function_words}})'
    examples: ['in den [[1980er]] Jahren', 'im [[Herbst 21]]', 'seit [[94]] in Ulm']
    counter_examples: ['20er Packung', 'im Herbst 10 kg']

  - id: de.date.stop_of_short_month
    description: The full stop belongs to a shortened month, and "d. M." or "d. J." to its date.
    action: grow
    labels: [DATE]
    right: '(?<=\b(?:Jan|Febr?|Apr|Ju[nl]|Aug|Sept?|Okt|Nov|Dez))\.|(?<=\d\.) d\.[ ]?M\.|(?<=\p{L}) [dv]\.[ ]?J\.'
    examples: ['ab [[Okt.]] wieder']
    counter_examples: ['ab Oktober.']
