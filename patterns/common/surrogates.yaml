# What surrogates need in any language. A list that a later pack names again is replaced.

surrogates:
  name_suffixes: [jr, sr, jun, sen, ii, iii, iv]      # these stay
  name_endings: [s]                                   # Marlows is Marlow with an ending

# A number that fits a format gets a surrogate that fits it too. `like` sees only its digits and capital letters,
# and its first `keep` characters stay.
number_formats:
  iban: {like: '[A-Z]{2}\d\d[A-Z\d]{11,30}', check: mod97, keep: 2}
  mistyped_iban: {like: '[A-Z]{2}\d{18,22}', keep: 2}
  masked_number: {like: 'X{5}\d{4}', keep: 5}
