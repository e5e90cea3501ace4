# The English words around towns, regions and countries, and how sure each kind of word is to name a place.

lists:
  countries: {from: other_countries}
  states: {from: foreign_states}
  ambiguous_states: [Alberta]
  place_articles: [the]
  ambiguous_countries:
    [turkey, jordan, chad, georgia, guinea, jersey, china, chile, holland, cocos, sark, reunion, america, israel, wales,
     montserrat, saudi, sudan, panama, brazil, guernsey, mali, dominica]
  not_places:
    [home, normal, recovery, emergency, progress, early, many, central, center, centre, university, college, research,
     section, mobile, minor, plain, page, reading, mission, spring, summer, autumn, fall, winter, agency, airport,
     alpha, comfort, energy, federal, freedom, friend, holiday, media, midline, downtown, uptown, okay, post, start,
     trial, union, welcome, north, south, east, west, city, town, village, county, unknown, none, nil, other, english,
     canadian, apache, palatine, derma, dural, magna, mons, tunica, gent, osh, ada, ama, stryker, baxter, hollister,
     coxsackie, temple, summit, alliance, hospice, rehab, halfway house, red cross, cut off, country club, state line,
     the shire, community, hospital, clinic, heaven, paradise, christmas, easter, lyme, epic, cerner, man, officer,
     secretary, assisted living, independent living, memory care, supported living, asian, eastern, western, stepdown,
     rowhome, rowhouse, townhome, breech, foster care, colo, bldg, colon, medulla, fontanelle, saline, newborn, onset,
     staples, basin, parole, intercourse, eminence, crest, confluence, junction, triangle, pavilion, reserve, kinder,
     veteran, portal, globe, excel, sedan, cricket, marathon, shields, deposit, upper flat, lower flat, calcium, oral,
     axis, thermal, nitro, sentinel, burns, toll, bland, protection, radium, mineral, cord, shunt]
  never_towns: {from: [never_places, wider_places]}
  local_towns: {from: [towns, large_towns, communities]}
  residence_cues:
    [lives in, live in, living in, lived in, lives near, lives outside, lives outside of, lives just outside,
     lives alone in, lives out in, lives up in, lives down in, resides in, reside in, residing in, resided in,
     resident of, residents of, native of, born in, raised in, grew up in, originally from, hails from, comes from,
     moved from, moved here from, relocated to, relocated from, relocating to, settled in, based in, stationed in,
     stationed at, deployed to, emigrated from, immigrated from, migrated from, emigrated to, immigrated to,
     visiting from, trip to, trips to, travel to, travelled to, traveled to, travelling to, traveling to, vacation in,
     vacationing in, holiday in, holidaying in, flew to, flew from, flew in from, flying to, flying in from, fly to,
     flies to, drove from, drove to, drives from, driving from, driving to, home in, house in, apartment in, farm in,
     farm near, farm outside, property near, property outside, ranch near, ranch outside, town of, city of, village of,
     suburb of, township of, community of, hometown of, hometown is, outskirts of, north of, south of, east of, west of,
     miles from, km from, hours from, property at, farm at, get up to, drive to, drives to, drive up to, drove up from,
     drove down from, flown from, visiting family in, is from, man from, woman from, lady from, gentleman from,
     driving back to, flying back to]
  place_prepositions:
    [in, near, outside, outside of, around, out of, via, nr, rural, downtown, suburban, regional, metro,
     greater, northern, southern, eastern, western]
  direction_prepositions: [from, to, at, of, into, toward, towards, visit, visited, visiting, between, our]
  place_conjunctions: [and, or, to, then]
  town_prefixes:
    [north, south, east, west, new, upper, lower, port, mount, mt, fort, ft, lake, cape, point, san, santa, los, las,
     el, la, mc, sao, ste, saint, nth, sth, northeast, northwest, southeast, southwest]
  town_suffixes:
    [north, south, east, west, heights, hts, springs, creek, falls, beach, park, hill, hills, valley, vale, city,
     junction, crossing, township, twp, village, grove, ridge, bay, harbor, harbour, heads, downs, plains, flat, flats,
     waters, gardens, lakes, point, landing, ferry, mills, gap, rapids, bluff, bend, corners, gully, bridge, pueblo,
     island, nth, sth, wells, well, marsh, swamp, hollow, fork, forks, cove, shores, woods, oaks, meadows, glen, ck, pk]
  town_captions:
    [city, town, suburb, locality, township, community, home community, hometown, home town, city/state, town/city,
     city/town, suburb/town, town/suburb, place of birth, birthplace, birth place, city of birth, place of residence,
     residence, usual residence, place of death]
  postcode_captions:
    [zip, zip code, zipcode, postcode, post code, postal code, p/code, pcode, zip code is, zip is, postcode is]
  words_of_living: [lives, live, living, lived, resides, residing, raised, grew up, home, house, farm, property]
  before_the_us: [in, to, from, outside, reached, entered, left]
  ultrasound_nouns: [report, suite, room, department, scan, study]
  care_site_words:
    [hospital, hosp, clinic, centre, center, practice, surgery, laboratory, laboratories, pathology, health]
  motion_verbs:
    [went, go, goes, going, gone, moved, moving, move, returned, returning, return, back, home, came, drive, driven,
     flown, transferred, retrieved, close, closer]
  # After these, "from" and "in" lead to a drug or a record: changed from, documented in.
  treatment_verbs:
    [changed, change, switched, switch, switching, converted, transitioned, weaned, benefit, relief, effects, rash,
     reaction, increase, decrease, reduction, enrolled, documented, recorded, found, rich, mutation, variant]
  clinical_place_words:     # parts of place names that anatomy and physiology use too
    [upper, lower, new, point, junction, gap, bridge, flat, well, bend, crossing, reserve, range, peak, pass, la, falls]
  towns_with_clinical_senses:     # scores, implants and devices that go by the town's name alone
    [exeter, west haven, orebro, belmont, oswestry, utrecht, nijmegen, maastricht, leiden, groningen, marburg, lille]
  never_bare_towns: {from: [never_towns, towns_that_are_phrases, towns_with_clinical_senses]}
  towns_like_names:
    [charlotte, madison, austin, aurora, eugene, jackson, lincoln, irving, chandler, gilbert, elizabeth, logan,
     henderson, montgomery, savannah, alexandria, gary, warren, irvine, garland, murray, clark, hamilton, tyler, troy,
     allen, bryan, wayne, kent, roy, marion, florence, helena, anderson, lawrence, franklin, wilson, taylor, keith,
     leslie, maria, sandy, shirley, beverly, lynn, pearl, crystal]
  # Kinds of home, which follow "lives in" and are no town.
  dwelling_words:
    [upper, lower, housing, home, homes, house, apartment, apartments, living, care, facility, department, unit, room,
     hostel, shelter, retirement, senior, trailer, caravan, inner, big, small, same, another, rural, remote, public,
     group, nursing]
  local_nouns: [area, region, office, branch, location, resident, native, suburb, suburbs]

kinds:
  # English capitalises few words, so a capital inside a sentence tells more than it does in other languages.
  clear_town:
    - case: [title, opening]
      in: listed_towns
      not_in: [known_words, frequent_names, eponyms, never_bare_towns]
      min_length: 4
    - case: [upper, upper_line, lower_line]
      in: local_towns
      not_in: [known_words, frequent_names, eponyms, never_bare_towns]
      like: '(?si)(?!the\s).{6,}'
    - case: [title, opening, upper, upper_line]
      in: large_towns
      not_in: [known_words, frequent_given_names, eponyms, never_towns, towns_with_clinical_senses]
  unmistakable_town: {in: [several_words, communities], also_in: likely_town}
  likely_town:
    - {in: clear_town}
    - {case: [title, opening], in: listed_towns, not_in: [known_words, never_towns], min_length: 3}
    - {case: [title], in: large_towns, not_in: [frequent_words, medical_vocabulary, never_towns], min_length: 3}
    - {in: local_towns, not_in: [known_words, never_towns, towns_that_are_phrases], like: '(?si)(?!the\s).{4,}'}
    - {case: [title], in: large_towns, also_in: eponyms, not_in: [ordinary_words, never_towns]}
    - {in: world_cities, not_in: [known_words, never_towns], min_length: 6}
  # After a sure cue, a town may also be an ordinary word.
  possible_town:
    - {in: likely_town}
    - {case: [title, opening], in: listed_towns, not_in: never_towns, min_length: 3}
    - {case: [upper, upper_line], in: listed_towns, not_in: [frequent_words, medical_vocabulary, never_towns]}
    - {case: [lower_line], in: [large_towns, several_words], not_in: [frequent_words, medical_vocabulary, never_towns]}
  word_without_medical_ending:
    like: '(?i)\p{L}+(?<!ase|ases|ines|ide|ides|ae|ic|yl|oma|osis|itis|mab|nib|virus|cytes?|ium|ogy|ism|tion|[aeiou]x)'
  # A capitalised word that no list explains, and that looks like no drug or organism.
  unknown_town_word:
    - {case: [title], not_in: [known_words, never_towns, frequent_names, eponyms], like: '\p{Lu}\p{Ll}{3,}',
       also_in: word_without_medical_ending}
  name_that_may_be_a_town: {case: [title, upper_line], in: clear_names, not_in: [eponyms, frequent_given_names]}
  uncapitalised_town_word:
    - {case: [lower_line], not_in: [known_words, never_towns], min_length: 5}
  uncapitalised_listed_town:
    case: [upper_line, lower_line]
    in: local_towns
    not_in: [frequent_words, medical_vocabulary, never_towns, towns_that_are_phrases, eponym_heads]
    min_length: 5
  # Words of which the name of an unlisted town can be made.
  titled_place_word: {case: [title], not_in: [never_places, medical_vocabulary, nationalities], min_length: 3}
  titled_town_word: {in: titled_place_word, not_in: [never_towns, dwelling_words]}
  uncommon_place_word: {in: titled_place_word, not_in: [frequent_words, never_towns], min_length: 4}
  place_word: {case: [title, upper_line, lower_line], not_in: [never_places, dwelling_words], min_length: 3}
  likely_country:
    - {in: clear_country}
    - {case: [title, opening, upper], in: countries, not_in: never_places}
    - {case: [upper_line, lower_line], in: countries, not_in: [never_places, ordinary_words]}
  # A city that is better known than the score or the person of its name.
  large_city:
    case: [title, opening]
    in: large_towns
    also_in: world_cities
    not_in: [known_words, standalone_eponyms, never_towns, towns_like_names]
  titled_town_prefix: {case: [title, opening], in: town_prefixes, not_in: clinical_place_words}
  titled_town_suffix: {case: [title], in: town_suffixes, not_in: clinical_place_words}
