# States and ZIP codes.

lists:
  states:
    [Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, Florida, Georgia, Hawaii, Hawai'i,
     Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts, Michigan, Minnesota,
     Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey, New Mexico, New York, North Carolina,
     North Dakota, Ohio, Oklahoma, Oregon, Pennsylvania, Rhode Island, South Carolina, South Dakota, Tennessee, Texas,
     Utah, Vermont, Virginia, Washington, West Virginia, Wisconsin, Wyoming, District of Columbia, N. Carolina,
     S. Carolina, N. Dakota, S. Dakota, W. Virginia]
  ambiguous_states: [Virginia, Georgia, Washington]
  state_abbreviations:
    [AL, AK, AZ, AR, CA, CO, CT, DE, DC, FL, GA, HI, ID, IL, IN, IA, KS, KY, LA, ME, MD, MA, MI, MN, MS, MO, MT, NE, NV,
     NH, NJ, NM, NY, NC, ND, OH, OK, OR, PA, PR, RI, SC, SD, TN, TX, UT, VT, VA, WA, WV, WI, WY, GU, VI, Ala, Ariz, Ark,
     Calif, Cal, Colo, Conn, Del, Fla, Ill, Ind, Kan, Kans, Mass, Mich, Minn, Miss, Mont, Neb, Nebr, Nev, Okla, Ore,
     Oreg, Penn, Penna, Tenn, Tex, Wash, Wis, Wisc, Wyo, D.C., N.C., N.D., N.H., N.J., N.M., N.Y., R.I., S.C., S.D.,
     W.Va.]
  large_towns: [NYC]
  towns: [New York, Washington]

macros:
  example_city: [Chicago]
  # Five digits or ZIP+4, and no part of a longer number.
  postcode: '\d{5}(?:[ ]?-[ ]?\d{4})?(?![\d/]|[.-]\d)'
  sure_state_code:
    [NY, NJ, AK, AZ, FL, IL, KS, KY, NV, TN, UT, WA, WI, WV, WY, N.Y., N.J., N.C., N.H., N.M., S.C., S.D., R.I., W.Va.,
     Ariz., Calif., Colo., Conn., Fla., Kans., Mich., Minn., Mont., Nebr., Nev., Okla., Oreg., Penna., Tenn., Tex.,
     Wis., Wisc., Wyo., Ariz, Calif, Fla, Okla, Tenn, Wyo]
  state_code_after_preposition: [MN, OH, RI, VT]
  doubtful_state_code:
    [AL, AR, CA, CO, CT, DE, DC, GA, HI, ID, IN, IA, LA, ME, MD, MA, MI, MN, MS, MO, MT, NE, NH, NM, NC, ND, OH, OK, OR,
     PA, PR, RI, SC, SD, TX, VT, VA, D.C., N.D., Ala., Ark., Del., Ga., Ill., Ind., Kan., Ky., La., Mass., Md., Miss.,
     Mo., Neb., Ore., Pa., Penn., Va., Vt., Wash., Mass]
