# The English words of time.

lists:
  second_words: [seconds, secs, sec]
  minute_words: [minutes, minute, mins, min]
  hour_words: [hours, hour, hrs, hr]
  day_unit_words: [days, day, nights]
  week_words: [weeks, week, wks, wk]
  fortnight_words: [fortnight, fortnights]
  month_words: [months, month, mths, mth, mos, mo, mnths]
  year_unit_words: [years, year, yrs, yr]
  decade_words: [decades, decade]
  one_words: [a, an, a single]
  several_counts: [several, a few, few, many, some, a number of, multiple, numerous]
  couples: [a couple of, a couple, couple of, couple]
  count_joints: [to, or]
  ratio_names: [titer, titre, ratio, dilution]
  morning_words: [morning, morn, am, a.m., mane]
  afternoon_words: [afternoon, pm, p.m., arvo]
  evening_words: [evening, eve]
  night_words: [night, nite]
  noon_words: [noon, midday]
  midnight_words: [midnight]
  spring_words: [spring]
  summer_words: [summer]
  autumn_words: [autumn, fall]
  winter_words: [winter]
  weekend_words: [weekend]
  weekdays: [Sat, Sun]
  sure_weekdays:
    [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, Tues, Thurs, Thur, Thu, Fri, Weds, Tue, Wed, Mon]
  present_words: [now, currently, presently, right now, nowadays, at present]
  today_words: [today]
  yesterday_words: [yesterday, yest]
  tomorrow_words: [tomorrow, tmrw, tmw]
  admission_cues: [admitted, admission, admit, adm, DOA, readmitted, hospitalized, hospitalised]
  history_cues: [previously, previous, prior, last, past]
  operation_cues:
    words:
      [surgery, operation, operated, underwent, operating room, theatre, s/p, DOS, procedure, resection, repair,
       replacement, transplant, CABG, ORIF, caesarean, cesarean, ectomy, otomy, ostomy, plasty, pexy]
    compounds: {shortest_part: 3}
  future_cues:
    [will, plan, planned, scheduled, booked, due, follow up, f/u, return, RTC, r/v, next, appointment, appt, recheck, likely,
     hope, repeat, expected, continue, cont, should, please, arrange, aim, anticipate]
  shortened_words: [Dr, Mr, Mrs, Ms, Prof, St, vs, approx, appt, pt, No, Fig, cf, temp, abd, bilat, cont]
  clause_breaks: [and, but, when, while, whereas, with, then]

  since_words: [since, starting, beginning, commencing, as of, effective]
  from_words: [from, between]
  until_words: [until, till, til, through, thru, by, up to, up until]
  before_words: [before, prior to, ahead of]
  after_words: [after, following, beyond]
  beginning_words:
    [started, start, starting, began, begun, begin, commenced, commence, initiated, switched to, changed to, added,
     resumed, resume, restarted, restart, placed on, put on, onset]
  ending_words:
    [stopped, stop, ceased, cease, discontinued, removed, remove, pulled, pull, ended, finished, completed, resolved,
     cleared, held, off, weaned, quit, withheld]
  then_words: [then, subsequently, afterwards, thereafter, followed by, after which]
  fillers_before_a_time: [the, about, approximately, approx, around, at least, early, late, mid, 'on']

values:
  {monday: 1, mon: 1, tue: 2, wed: 3, thu: 4, fri: 5, sat: 6, sun: 7, couple: 2, other: 2, alternate: 2}

macros:
  count_in_words: '{{spelt_numbers}}(?:[- ]{{digit_words}})?|{{couples}}'
  further_words: [more, further, additional, consecutive, full, whole, straight]
  and_a_half_more: '(?:[ ]?(?:½|1/2)|[- ](?i:and[- ](?:a|one)[- ]half))'
  and_more:
    any:
      - '(?P<half> (?i:and a half))'
      - '(?<=(?i:years?|yrs?)),? (?i:and )?(?P<number>{{plain_count}}) (?P<months>{{month_words}})'
      - '(?<=(?i:weeks?|wks?)),? (?i:and )(?P<number>{{plain_count}}) (?P<days>{{day_unit_words}})'
      - '(?<=(?i:hours?|hrs?)),? (?i:and )?(?P<number>{{plain_count}}) (?P<minutes>{{minute_words}})'
  in_the: ' (?i:in the|at) '
  half_of_one: '(?:½|(?i:half(?: an?)?)|1/2(?= (?i:an? )?(?i:h|d)))(?: (?i:an?)(?= ))?'
  # "5d" and "48h"; but 3D is a picture, and "45y" an age.
  letter_unit: '(?:[ ]?(?P<days>d)(?![/&.]\w)|[- ]?(?P<hours>h)(?![/&])|(?P<weeks>w)(?![/\d])|(?P<years>y)(?= ago))'
  clock_mark:
    any:
      - '(?P<am>(?i:a\.m\.?|am\b))|(?P<pm>(?i:p\.m\.?|pm\b))'
      - '(?i:o''clock)(?! (?i:position))|(?<=:\d\d[ ]?)(?i:hrs?|hours|h)\b'
  clock_joint: ',? (?:(?i:at|@) ?(?:(?i:about|around|approximately) )?)?'
  is_an_age:
    any:
      - '[- ]{1,3}(?i:old|olds|of age|young)\b|[/.]?[ ]?(?i:o)\b|(?<=(?i:years?|yrs?|months?))[- ]{{sex_words}}'
      - '(?<=(?i:weeks?|wks?))''? (?i:(?:of )?gestation|gestational|pregnant|size)'
      - ',? (?:and )?\d+[- ]{{month_words}}[- ](?i:old)\b|(?<=(?i:yrs?)) [MF]\b'
  before_an_age: '\b(?i:aged?(?: of|:)?|older than|younger than|and a) (?:(?i:about) )?'
  is_a_rate: '(?:\b(?i:half)|\d ?{{dose_units}}|{{count_nouns}}) (?=(?i:an? ))'

  ordinal: '(?P<number>\d{1,3}(?=[ ]?{{ordinal_ending}})|{{day_words}})(?:[ ]?{{ordinal_ending}})?'
  day_number: '(?:[ ]?(?:#|(?i:no\.?|number))[ ]?|[- ]?)(?P<number>\d{1,3}|{{count_in_words}})(?![.,/]\d)'
  post_op: '(?i:post[- ]?(?:operative|op|surgical|procedure|transplant|partum))'
  the: '(?:(?i:the) )?'
  named_period: '(?P<weekday>{{sure_weekdays}})|{{season}}|(?P<weekend>{{weekend_words}})'
  longer_unit: '(?i:(?P<weeks>week|wk)|(?P<months>month)|(?P<years>year|yr)|(?P<fortnights>fortnight))'
  how_often: '(?:(?i:once|twice|thrice)|{{count_range}}?{{plain_count}}[- ]?(?i:times|time|x))'
  period_adverb:
    any:
      - '(?P<days>(?i:daily|nightly))|(?P<weeks>(?i:weekly|wkly))|(?P<months>(?i:monthly))'
      - '(?P<hours>(?i:hourly|hrly))'
      - '(?P<years>(?i:yearly|annually))|(?P<fortnights>(?i:fortnightly|biweekly))|(?P<quarters>(?i:quarterly))'
  any_letter_unit: '(?P<hours>(?i:h|°))|(?P<days>(?i:d))|(?P<weeks>(?i:w))|(?P<months>(?i:m))'
  # 3/7 is three days, 3/52 three weeks, 3/12 three months, 3/24 three hours and 30/60 thirty minutes.
  shorthand_fraction: '{{count_range}}?(?P<number>\d\d?)/(?:{{parts_of_a_whole}})(?![/.]?\d)'
  parts_of_a_whole: '(?P<days>7)|(?P<weeks>52)|(?P<months>12)|(?P<hours>24)|(?P<minutes>60)'
  # Where the month comes first, only weeks cannot be a date.
  sure_shorthand: '(?=[\d-]+/52){{shorthand_fraction}}'
  told_amount: '(?:{{amount}}|{{sure_shorthand}}|(?P<several>{{unit}})(?<=s))'

sections:
  hpi:
    [History of Present Illness, History of the Present Illness, History of Presenting Illness, HPI, HOPC, HPC,
     History of Presenting Complaint, Present Illness, Presenting History, Interval History]
  complaint: [Chief Complaint, CC, Presenting Complaint, Presenting Problem, Reason for Visit, Reason for Admission]
  history:
    [Past Medical History, PMH, PMHx, Past History, Medical History, Past Surgical History, PSH, Surgical History,
     Background]
  family: [Family History, FH, FHx]
  social: [Social History, SH, SHx]
  systems: [Review of Systems, ROS]
  allergies: [Allergies, Adverse Reactions]
  medications:
    [Medications, Meds, Current Medications, Home Medications, Medications on Admission, Discharge Medications]
  examination: [Physical Examination, Physical Exam, Examination, Exam, PE, On Examination, O/E, Vitals, Vital Signs]
  results: [Results, Labs, Laboratory Data, Pertinent Results, Investigations, Imaging]
  course: [Hospital Course, Brief Hospital Course, Clinical Course, Progress]
  assessment: [Assessment, Impression, Assessment and Plan, A/P, Diagnosis, Diagnoses, Discharge Diagnosis]
  plan: [Plan, Recommendations, Follow-up, Follow up, Disposition, Assessment and Plan, A/P]
  instructions: [Discharge Instructions, Instructions]
