# Dates in Australia.

lists:
  holidays:
    [Anzac Day, Australia Day, Queen's Birthday, Queens Birthday, King's Birthday, Kings Birthday, Melbourne Cup Day,
     Cup Day, Canberra Day, Proclamation Day, Picnic Day, Show Day, NAIDOC Week, Sorry Day, Grand Final Day, Mabo Day,
     Coming of the Light, Reconciliation Day, Harmony Day, Adelaide Cup Day, WA Day, May Day, Eight Hours Day]

macros:
  date_order: '{{day_first}}'
  # 3/7 is three days, 6/12 six months, 2/24 two hours, and 6/9 a visual acuity.
  likely_fraction:
    any: ['{{common_fraction}}', '(?:[1-9]|10|14)/7', '(?:[1-9]|1[0-28])/12', '(?:[1-468]|12)/24', '6/(?:9|18)']
