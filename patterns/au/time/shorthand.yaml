# In Australia 3/7, 6/12 and 2/24 are lengths of time unless a word such as "on" makes them dates.

macros:
  where_a_date_stands: '(?:{{date_cues}}|{{dated_events}}|since|until|till|{{weekdays}}):? (?![\d-]+/52|\S+ ago)'
  late_in_july: '(?:1[5-9]|[23]\d)/7'
  sure_shorthand: '(?<!{{where_a_date_stands}})(?!{{late_in_july}}){{shorthand_fraction}}'

rules:
  - id: au.time.eyesight
    description: 6/12 is also a visual acuity.
    action: keep
    priority: 75
    match: '6/(?:12|24|60)'
    require: {left: [VA, acuity, vision, unaided, pinhole, RE, LE], within: 5}
    examples: ['VA [[6/12]]']
    counter_examples: ['for 6/12']

  - id: au.time.hourly
    description: After a dose or a route, 6/24 is every six hours.
    label: SET
    priority: 74
    match: '(?=[\d-]+/24){{shorthand_fraction}}'
    require: {left: ['{{dose_units}}', g, IV, PO, IM, oral, obs, feeds, nebs, puffs], right: [prn, obs]}
    examples: ['flucloxacillin 2 g [[6/24]] => PT6H']
    counter_examples: ['pain for 6/24']
