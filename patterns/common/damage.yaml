# Damage that is put right before the rules run. The output keeps the text as it was.

# What OCR shows in place of each letter or digit.
misreadings:
  o: [0]
  l: [1, I]
  i: [1, l]
  s: [5]
  m: [rn]
  w: [vv]
  0: [O, o]
  1: [l, I]

# Mend words that are run together, hyphenated over a line end, short of an accented letter, or mistyped.
mend_words: true

lists:
  # An unlisted capitalised word is more likely a rare name than one of these mistyped.
  never_mistyped:
    from: [substances, brands, eponyms]
  # In a badly damaged document, these are parted from the words beside them.
  often_glued:
    from: [function_words, frequent_words]
  # An unlisted word is read as one of these if it lacks only a letter.
  often_mistyped:
    from: [calendar_words, holidays, kinship, professions, hospital_heads, countries]
