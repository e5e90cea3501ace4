# English words for surrogates. Names are in gazetteers/en/surrogates.

surrogates:
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  short_months: [Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec]
  day_endings:
    [st, nd, rd, th, th, th, th, th, th, th, th, th, th, th, th, th, th, th, th, th, st, nd, rd, th, th, th, th, th,
     th, th, st]
  days_in_words:
    [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth,
     fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth, twenty-first, twenty-second,
     twenty-third, twenty-fourth, twenty-fifth, twenty-sixth, twenty-seventh, twenty-eighth, twenty-ninth, thirtieth,
     thirty-first]
  date_words: [of, the, day, to, and, or, through, until]       # may stay in a date; any other word gets it tagged
  number_words: [x, ext, extn, extension, option]               # stay in a telephone number

  # These say what sort of place it is, and stay. The other words of its name become one of the place_names.
  general_words:
    [street, st, road, rd, avenue, ave, boulevard, blvd, highway, hwy, lane, ln, drive, dr, court, ct, place, pl, way,
     crescent, cres, terrace, tce, parade, pde, circle, cir, close, parkway, pkwy, trail, route, apartment, apt, unit,
     suite, ste, flat, level, floor, lot, building, po, box, hospital, hosp, medical, center, centre, clinic, health,
     healthcare, care, general, community, regional, district, private, public, nursing, home, hospice, pharmacy,
     pathology, laboratory, laboratories, lab, labs, imaging, radiology, rehabilitation, rehab, practice, surgery,
     family, associates, group, service, services, university, college, school, high, middle, elementary, primary,
     academy, church, club, bank, insurance, company, inc, llc, ltd, pty, ward, wing, room, rm, bed, bay, icu, county,
     shire]
  place_names:
    [Alderbrook, Amberley, Ashgrove, Bayfield, Beechmont, Birchwood, Blackstone, Briarcliff, Brookhaven, Cedarvale,
     Clearwater, Copperfield, Cranbourne, Crestview, Dalebrook, Deerhaven, Eastgate, Edgemoor, Elmhurst, Fairhaven,
     Fernleigh, Foxglen, Glenmore, Greystone, Hartwell, Hawthorn, Hazelmere, Highcroft, Hollybrook, Ironbridge,
     Juniper, Kingsmead, Lakemont, Larchmont, Laurelton, Linden, Longmeadow, Maplecrest, Marlowe, Meadowbank,
     Millbrook, Northfield, Oakridge, Orchard, Pembrook, Pinehurst, Quarrydale, Ravenswood, Redfern, Ridgeway,
     Riverton, Rosemont, Sandhill, Silverdale, Southbrook, Stonebridge, Summerlea, Thornbury, Valemount, Waverley,
     Westmere, Whitfield, Willowdale, Woodhaven]

  CITY: {from: large_towns}
  COUNTRY:
    [Argentina, Brazil, Canada, Chile, China, Colombia, Croatia, Egypt, Fiji, France, Germany, Ghana, Greece, India,
     Indonesia, Ireland, Italy, Japan, Kenya, Lebanon, Malaysia, Mexico, Nepal, Norway, Peru, Poland, Portugal,
     Spain, Thailand, Turkey, Ukraine, Vietnam]
  PROFESSION:
    [baker, bank teller, bookkeeper, bus driver, butcher, carpenter, cashier, chef, cleaner, clerk, courier, designer,
     farmer, florist, gardener, hairdresser, journalist, lawyer, librarian, machinist, manager, mechanic, musician,
     painter, photographer, plumber, programmer, receptionist, salesperson, secretary, surveyor, tailor, teacher,
     technician, translator, truck driver, waiter, welder]
