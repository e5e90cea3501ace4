# Pieces that the rules for dates, ages, contacts and identifiers share.

lists:
  range_words: []             # to, until
  number_words: [ID, IDs, Nr.]
  digit_words: []             # digits as they are dictated: four, seven

macros:
  # The number is no tail of a decimal, a fraction, a time or a range.
  number_starts: '(?<!\d[.,/])'
  number_stands_first: '(?<!\d[-.,/:])'
  # No decimals, fraction or minutes follow.
  number_ends: '(?![.,/:]\d)'
  # Nor does a unit, or a thing that is counted.
  bare_number_ends: '(?![.,/:]\d+|[ ]?(?:%|°|{{counted_unit}}))'
  # Punctuation or the end of the line follows.
  phrase_ends: '[,;)](?!\d)|\.(?!\d)|$'
  # Between the items of "4, 7 and 12" or "4-7".
  series_joint: '(?:,[ ]|[ ]?[-&][ ]?|,? {{range_words}} )'

  # After a caption: "MRN: ", "MRN.....: ", "**MRN:** ", "MRN #".
  caption_marks: '(?:[ .*"]{0,30}[:#=)|][:#=)*]{0,3}|\.?[ ]?\.{1,30})?[ \t]*(?:#[ ]?)?'
  # " no.", "-Nr.", "#"
  number_sign: '(?:[.:-]{0,2}[ ]?\(?(?:{{number_words}}|#|№))'

  dictated_code:
    any:
      - '(?=(?:\p{L}[ -]){0,3}\d)\w(?:[ -](?:\w|\d\d)\b){4,15}'     # 4 4 7 k 18
      - '{{digit_words}}(?:(?:,? |-){{digit_words}}){3,15}'         # six three nine oh
