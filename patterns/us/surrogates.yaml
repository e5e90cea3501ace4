# Surrogates in the United States.

surrogates:
  STATE:
    [Alabama, Arizona, California, Colorado, Florida, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Maine, Maryland,
     Michigan, Minnesota, Missouri, Montana, Nebraska, Nevada, Ohio, Oregon, Tennessee, Texas, Utah, Vermont, Wisconsin]
  state_codes: [AL, AZ, CA, CO, FL, ID, IL, IN, IA, KS, KY, ME, MD, MI, MN, MO, MT, NE, NV, OH, OR, TN, TX, UT, VT, WI]

number_formats:
  social_security: {like: '(?!000|666|9)\d{3}(?!00)\d\d(?!0000)\d{4}'}
  npi: {like: '[12]\d{9}', check: npi}
  dea: {like: '[ABFGMPR][A-Z]\d{7}', check: dea, keep: 1}
  medicare_beneficiary: {like: '(?!.*[SLOIBZ])[1-9][A-Z][A-Z\d]\d[A-Z][A-Z\d]\d[A-Z]{2}\d\d'}
  telephone: {like: '(?:[2-9]\d\d){1,2}\d{4}'}
  telephone_with_country: {like: '1(?:[2-9]\d\d){2}\d{4}', keep: 1}
