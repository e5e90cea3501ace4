# The words of English street addresses.

lists:
  sure_street_types:
    [street, road, avenue, boulevard, highway, lane, crescent, parkway, terrace, parade, esplanade, turnpike, freeway,
     expressway, motorway, ave, rd, blvd, bvd, hwy, pkwy, cres, tce, pde, tpke, fwy, expy]
  likely_street_types: [st, drive, pike]
  short_street_types: [dr, drv, dve, crt, pl, cl, cir, cct, av, cr, ter, terr, trl, gr, gve, sq]
  doubtful_street_types:    # these need a name before them, or a town after them
    [view, run, trace, bypass, green, point, pass, walk, rise, row, path, link, loop, track, ridge, hill, heights, glen,
     bend, vista, outlook, retreat, commons, park, chase, crossing, hollow]
  street_types:
    from: [sure_street_types, likely_street_types, short_street_types, doubtful_street_types]
    words:
      [str, ct, court, place, way, wy, close, circle, circuit, ln, trail, square, plaza, plz, grove, alley, xing, cove,
       cv, mews, gardens, gdns, promenade, boulevarde, esp, broadway, causeway, quay, landing, concourse]
  spanish_street_types: [calle, avenida, camino, paseo, via, rue, carretera]
  unmistakable_street_types: [road, rd, street, avenue, ave, boulevard, blvd, highway, hwy]
  residential_street_types: [dr, ct, ln, way, pl, court, place, circle, close]
  streets_of_one_word: [broadway, kingsway, esplanade]
  not_after_street: [drug, drugs, elevation, depression, segment, segments, changes]     # street drugs, st depression
  compass_words: [north, south, east, west, northeast, northwest, southeast, southwest, upper, lower, old, new]
  unit_words:
    [apt, apartment, unit, suite, ste, flat, villa, lot, shop, level, lvl, floor, building, bldg, trailer, trlr, space,
     spc, site, house, townhouse, cabin, farm, condo, box, pmb, tower, block, fl]
  street_cues:
    [address, addr, home address, lives at, living at, lived at, live at, resides at, residing at, located at,
     staying at, home at, house at, apartment at, mail to, mailed to, deliver to, delivered to, residence, street,
     lives]
  street_prepositions: ["on", "off", at, along, down, up, near, in, from, to, of, onto, crossing, and, cnr, x]
  numbered_road_words:
    [highway, hwy, route, rte, interstate, old highway, old hwy, old route, state highway, state hwy, state route,
     state road, state rd, county road, county rd, county highway, county route, co rd, farm road, ranch road,
     township road, U.S. highway, U.S. hwy, U.S. route, US highway, US hwy, US route, US rte, twp rd, twp road,
     township rd]
  post_box_words:
    [P.O. Box, P.O.Box, PO Box, POBox, G.P.O. Box, GPO Box, P.O. Drawer, post office box, post box, locked bag,
     private bag, private mail bag, locked mail bag, rural route, POB, RMB, RSD, PMB, CMB]
  house_number_words:
    [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
     seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred]
  names_of_saints:
    [agnes, andrew, andrews, ann, anne, anthony, barnabas, catherine, charles, christopher, clare, david, elizabeth,
     francis, george, james, john, johns, joseph, josephs, jude, luke, lukes, margaret, mark, martin, mary, marys,
     michael, patrick, paul, peter, thomas, vincent, vincents]
  measure_words:
    [mg, mcg, g, kg, ml, mm, cm, m, km, ft, feet, foot, meter, meters, metre, metres, minute, minutes, min, mins, hour,
     hours, hr, hrs, day, days, week, weeks, month, months, year, years, yo, yr, yrs, lead, times, x, am, pm, step,
     steps, blocks, units]
  not_a_street:
    from: [measure_words, measure_units, count_nouns]
    words: [to, of, and, or, with, in, 'on', for, out, at, is, was, per, by]

kinds:
  titled_street_word: {case: [title, opening], not_in: [function_words, measure_words], like: '(?!(?:Dr|Mrs?|Ms)$).+'}
  capitals_street_word: {case: [upper, upper_line], not_in: [function_words, measure_words]}
  any_street_word: {not_in: [function_words, measure_words], min_length: 2}
  name_of_street:
    - {in: common_street_names}
    - {case: [title], in: frequent_surnames, not_in: [medical_vocabulary, frequent_words]}
    - {not_in: [known_words, measure_words], min_length: 4}
  street_surname: {case: [title, opening], in: name_of_street}
  titled_street_type:
    - {case: [title, opening], in: street_types, not_in: doubtful_street_types}
    - {in: sure_street_types}
    - {case: [lower], in: [likely_street_types, short_street_types]}
  unnumbered_street_type: {case: [title], in: [sure_street_types, likely_street_types]}
  unmistakable_street_type: {case: [title], in: unmistakable_street_types}
  residential_street_type: {case: [title], in: residential_street_types}
  titled_spanish_street_type: {case: [title, upper_line], in: spanish_street_types}
  lower_case_street_word: {case: [lower_line], in: any_lower_case_word, not_in: frequent_words}
