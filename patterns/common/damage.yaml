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

part_glued_words: true
