# Dates in Australia.

lists:
  holidays:
    [Anzac Day, Australia Day, Queen's Birthday, Queens Birthday, King's Birthday, Kings Birthday, Melbourne Cup Day,
     Cup Day, Canberra Day, Proclamation Day, Picnic Day, Show Day, NAIDOC Week, Sorry Day, Grand Final Day, Mabo Day,
     Coming of the Light, Reconciliation Day, Harmony Day, Adelaide Cup Day, WA Day, May Day, Eight Hours Day,
     Waitangi Day]

macros:
  date_order: '{{day_first}}'
  # 3/7 is three days, 6/12 six months, 2/24 two hours, and 6/9 a visual acuity.
  likely_fraction:
    any: ['{{common_fraction}}', '(?:[1-9]|10|14)/7', '(?:[1-9]|1[0-28])/12', '(?:[1-468]|12)/24', '6/(?:9|18)']
  unlike_a_dose: '(?:1[3-9]|[23]\d)\.|\d\d?\.(?:0[1-9]|1[0-2])\b'    # 14.3, 3.10

rules:
  - id: au.date.with_full_stop
    description: A day and month with a full stop, after a word such as "on", where no dose would be written so.
    label: DATE
    priority: 46
    match: '(?={{unlike_a_dose}}){{date_day}}\.{{date_month}}(?<!\.5){{bare_number_ends}}'
    require: {preceded_by: '(?:{{date_cues}}|{{dated_events}}(?<!Ct)|since|until) '}
    examples: ['seen on [[14.3]]']
    counter_examples: ['on 12.5 at night', 'Hb 14.3']
