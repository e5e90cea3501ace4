# Named and numbered wards, and rooms, in English.

lists:
  ward_words: [Ward, Wd, Pod, Wing, Pavilion]
  ward_captions: [Ward, Unit, Nursing unit, Floor, Pod, Wing]
  room_words: [Room, Rm, Bed, Cubicle, Bay, Cot, Crib, Bassinet, Isolette, Resus, Chair]
  ward_number_words: ["No", Number]
  counted_beside_wards:
    [times, x, day, days, week, weeks, wk, wks, month, months, year, years, hour, hours, hr, hrs, minute, minutes, min, mins,
     night, nights, am, pm, o'clock, mg, mcg, ml, cc, cm, mm, kg, feet, ft, degrees, deg, person, people, assist, percent]
