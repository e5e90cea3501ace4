# The English words of dates.

lists:
  clear_month_names:
    [January, February, July, September, October, November, December, Feb, Sept, Nov,
     Janurary, Febuary, Feburary]
  month_names:
    from: clear_month_names
    words: [March, April, May, June, August, Jan, Mar, Apr, Jun, Jul, Aug, Sep, Oct, Dec, Febr]
  day_words:
    [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth,
     fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth, twenty first, twenty second,
     twenty third, twenty fourth, twenty fifth, twenty sixth, twenty seventh, twenty eighth, twenty ninth, thirtieth,
     thirty first]
  seasons: [spring, summer, autumn, fall, winter]
  weekdays:
    [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, Mon, Tue, Tues, Wed, Weds, Thu, Thur, Thurs, Fri]
  date_cues: ["on", dated, date, DOS, DOA, DOD, DOI, LMP, EDD, EDC, as of, as at, effective, today, yesterday, tomorrow]
  period_cues: [since, until, till, til, thru, through, before, after, due, starting, ending, from, by, around, between]
  month_cues: [in, during, early, late, mid, last, next, this, end of, start of, beginning of, middle of, month of]
  dated_events:
    [admitted, readmitted, adm, admit, admission, discharged, discharge, d/c, d/c'd, dc'd, transferred, presented, seen,
     reviewed, done, performed, placed, inserted, removed, changed, drawn, sent, collected, received, reported, signed,
     started, stopped, ceased, commenced, completed, held, resumed, restarted, given, scheduled, scheduled for, booked,
     booked for, planned for, week of, appt, appointment, visit, dx, diagnosed, died, expires, exp, intubated,
     extubated, reintubated, surgery, operation, biopsy, bx, CT, MRI, CXR, PET, echo, TTE, TEE, EKG, ECG, EEG, EGD,
     colonoscopy, cath, culture, cultures, cx, labs, bloods, recheck, repeat, addendum, note, letter, last dose,
     planned, cancelled, canceled, rescheduled, postponed, ordered, obtained, resulted, filled, refilled, faxed, mailed,
     called, phoned, emailed, notified, discussed, consented, initiated, begun, discontinued, finished, switched,
     pulled, replaced, exchanged, drained, tapped, debrided, excised, repaired, transfused, dialyzed, delivered, fell,
     injured, arrived, returned, expired, embedded, processed, typed, dictated, verified, study, scan, ultrasound, U/S,
     USS, sono, x-ray, xray, XR, KUB, CTA, MRA, mammo, mammogram, pap, DEXA, ERCP, FNA, LP, bronch, PFTs, LHC, RHC, PCI,
     CABG, lab, UA, ucx, bcx, consult, clinic, meeting, conference, MDT, IDG, IDT, review, procedure, transplant,
     infusion, chemo, vaccine, booster, DOS, stress test]
  year_cues: [circa, year, class of, dx, diagnosed]
  range_words: [to, and, or, through, thru, until, till]
  clock_cues: [at, time, approx, approximately, overnight, tonight, shift]
  holidays:
    [Christmas, Christmas Day, Christmas Eve, Xmas, Xmas Day, Xmas Eve, Boxing Day, New Year, New Year's, New Years,
     New Year's Day, New Years Day, New Year's Eve, New Years Eve, NYE, Easter, Easter Sunday, Easter Monday,
     Easter Saturday, Good Friday, Palm Sunday, Ash Wednesday, Pentecost, Valentine's Day, Valentines Day, Mother's Day,
     Mothers Day, Father's Day, Fathers Day, St. Patrick's Day, St. Patricks Day, St. Paddy's Day, Three Kings Day,
     Epiphany, Holy Week, Maundy Thursday, Shrove Tuesday, Christmastime, Passover, Pesach, Hanukkah, Chanukah,
     Yom Kippur, Rosh Hashanah, Rosh Hashana, Eid, Lunar New Year, Chinese New Year, Orthodox Easter,
     Orthodox Christmas, Labor Day, Labour Day, Independence Day, Remembrance Day, Thanksgiving, Thanksgiving Day,
     All Saints Day, Mardi Gras, Holy Saturday, Holy Thursday, Ascension Day, Day of the Dead, Dia de los Muertos,
     Mid-Autumn Festival, Moon Festival, Simchat Torah, Hannukah, St. Patty's Day, St. Pattys Day, Qingming]
  not_after_holiday:
    [disease, factor, tree, Island, Seals, lily, Hospital, Street, St, Road, Rd, Avenue, Ave, Creek, Hills, Bay, Lane]
  ordinal_nouns:
    [day, week, month, year, floor, percentile, centile, grade, attempt, try, time, dose, cycle, session, visit, rib,
     ribs, toe, digit, finger, nerve, Street, St, Avenue, Ave, edition, birthday, hour, postoperative, hospital]
  verbs_after_may:
    [be, have, not, need, help, use, take, also, repeat, cause, require, represent, return, resume, shower]
  centile_words: [percentile, centile, weight, height, length, BMI]
  dated_by_short_year:
    [CABG, PTCA, PCI, MI, CVA, AVR, MVR, TKR, THR, TAH, TURP, Td, Tdap, Pneumovax, colo, colonoscopy, mammo, appy,
     chole, TIA, DVT]
  birth_captions:
    [DOB, D.O.B., D/O/B, date of birth, birth date, birthdate, birthday, bday, born, year of birth, YOB, birth year,
     birth dt, b., DOB/age, DOB/sex]
  birth_fillers: ["on", in, is, its, it's, of, was, the, as]
  sex_words: [male, female, man, woman, boy, girl, gentleman, lady]

values:
  {jan: 1, feb: 2, mar: 3, apr: 4, may: 5, jun: 6, jul: 7, aug: 8, sep: 9, oct: 10, nov: 11, dec: 12,
   first: 1, second: 2, third: 3, fifth: 5, ninth: 9, twelfth: 12, twentieth: 20, thirtieth: 30}

kinds:
  misspelt_month:
    not_in: [known_words, frequent_names]
    like: '(?i)(?:ja|fe|ma|ap|ju|au|se|oc|no|de)[a-z]{2,8}'

macros:
  ordinal_ending: '(?i:st|nd|rd|th)'
  day_ending: '(?:[ ]?{{ordinal_ending}}\b(?<![ ]S[tT]|[ ]R[dD]))?'
  date_joint: '(?i:of(?: the)?|the|day of)'
  year_in_words: '(?i:nineteen|twenty|two thousand(?: and)?)(?:[ -]{{spelt_numbers}}){1,2}'
  verb_phrase_follows: '(?= (?!(?:at|and|for|with|in|when)\b)\p{Ll})'
  # "May" is also a verb, "dec" decreased or deceased, "MAR" the drug chart and "OCT" a scan or a stain.
  false_day_and_month:
    any:
      - '\S+ (?i:may) {{verbs_after_may}}'
      - '(?<!\bon )(?:\d+|first|second|third)\.? ?(?:may|dec){{verb_phrase_follows}}'
      - '\d\d?\. (?:May|MAY|Dec)(?= \p{L})'                                 # an item of a numbered list
      - '(?:may|MAR) (?i:first|second|third)'
      - 'dec\.? ?\d\d?(?=[ ]?[-/>]|[ ]to\b)|dec\. \d{4}'
      - 'OCT-?[234]\b(?![-/ ,]+\d\d)'
  false_month:
    any:
      - '(?<=(?i:this|last|next|by|from|after|before|seen|done|started|stopped|signed|dx|around) )(?:may|MAY|dec|DEC)'
      - '(?<=(?i:by|seen|signed|from|admitted|after) )(?i:april|june?|august|jan|may)(?! \p{Ll}|[.,;])'   # a person
      - 'MAR|OCT(?<=\p{Ll}.{1,30})|\w+(?=''s)'
      - 'May {{verbs_after_may}}'
  day_that_counts_little: '(?:1[3-9]|2[1-46-9]|3[01]){{ordinal_ending}}'
  false_holiday: '(?<=the )new year'
  hyphened_first_day: '(?<![-/.:\w])\d\d?-(?=\d\d?[ ]\p{L})'    # the 3- of 3-7 May
  date_with_a_zero: '\d\d?/0\d'    # 6/05 is no score
  last_day_of_range: '{{day_digits}}{{day_ending}}(?:,[ ]{{year_digits}}|(?={{phrase_ends}}))'    # May 3 to 14, 2021

rules:
  - id: en.date.day_alone
    description: A day of the month, as in "on the 14th", where no noun follows that it could number.
    label: DATE
    priority: 62
    match: '{{date_day}}{{ordinal_ending}}'
    require:
      - preceded_by: '(?:{{date_cues}}|{{period_cues}}|{{dated_events}}|{{range_words}}|for|is) (?i:the) '
        followed_by: ' of (?:this|last|next|the) month'
        left: '{{weekdays}}'
        is: '{{day_that_counts_little}}'
      - followed_by: '[ ]?(?:[.,;:)?!]|$)| (?:{{function_words}}|{{period_cues}}|{{clock_cues}}|w|\p{Ll}+(?:ed|ing))'
        preceded_by: '(?i:on the) (?=[1-3]\d)'
    veto:
      left: '{{centile_words}}'
      followed_by:
        any:
          - '[ -]{{ordinal_nouns}}|[ ]?%'
          - '{{series_joint}}(?:the )?\d+{{ordinal_ending}} (?!{{function_words}})\p{L}+'
    examples: ['on the [[14th]] she fell', 'Monday [[3rd]].']
    counter_examples: ['on the 4th floor', 'of the 4th and 5th ribs']

  - id: en.date.misspelt
    description: An unknown word that opens like a month and stands where a month would, or a letter for a zero.
    label: DATE
    priority: 62
    match:
      any:
        - '{{written_day}} (?P<month>{{misspelt_month}}),? {{date_year}}'
        - '(?P<month>{{misspelt_month}}) {{written_day}}, {{date_year}}'
        - '(?<={{date_cues}} ){{written_day}} (?P<month>{{misspelt_month}})'
        - '(?<=\b(?:in|since) )(?P<month>{{misspelt_month}}) {{date_year}}'
        - '\d\d?/\dO/{{any_year}}|\dO/\d\d?/{{any_year}}'    # 3/2O/21
    examples: ['[[3 Ocbter 2021]]', 'since [[Septmbr 2013]]']
    counter_examples: ['Septmbr']

  - id: en.date.decade
    description: A decade.
    label: DATE
    priority: 62
    match:
      any:
        - '(?P<year>(?:19\d|20[0-2])0''?[sS])'
        - '(?<=\b(?i:in|since) the (?:(?:early|mid|late)[ -])?)(?P<year>''[2-9]0''?s)'
    veto: {left: '{{measurement_names}}', within: 4}
    examples: ['the [[1980s]]', 'in the [[''70s]]']
    counter_examples: ['rate in the 80s']

  - id: en.date.two_digit_year
    description: A year shortened with no apostrophe, as in "bypass in 98".
    label: DATE
    priority: 46
    match: '(?P<year>[6-9]\d|0\d)(?={{phrase_ends}}| (?:{{range_words}}|with|at|s/p) \p{L}+)'
    require: {preceded_by: '(?<!\d )\b(?i:in|since) |{{dated_by_short_year}}[ ]\(?'}
    examples: ['bypass in [[98]].', 'CABG [[04]], TKR']
    counter_examples: ['in 60 minutes', '1 in 80.']

  - id: en.date.year_in_words
    description: A dictated year.
    label: DATE
    priority: 61
    match: '(?P<year>{{year_in_words}})'
    require: {preceded_by: '(?:{{month_cues}}|{{period_cues}}) '}
    veto: {is: '(?i:twenty)[ -]{{digit_words}}', followed_by: ' {{counted_unit}}'}
    examples: ['since [[nineteen seventy two]]']
    counter_examples: ['in twenty four hours']

  - id: en.date.grow
    description: Takes in the other day of a range, and the people whose New Year it is.
    action: grow
    labels: [DATE]
    left:
      any:
        - '{{hyphened_first_day}}'
        - '{{nationalities}} (?=(?i:new year))'
    right: '(?<={{month_names}}\.?[ ]\d\d?) (?:to|and|&|through) (?P<another>{{last_day_of_range}})'
    times: 1
    examples: ['[[3-7 May]]', '[[Thai New Year]]']
    counter_examples: ['at New Year']
