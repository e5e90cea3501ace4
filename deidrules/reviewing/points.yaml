# What each sign adds to the case that a visible word is an identifier. The signs are those of signs.py.
# `a + b` counts where both hold; `previous:` and `next:` speak of the word beside it.
# Most are four times the coefficients of a logistic regression on what the packs missed in model-labelled notes.
enough: 6      # for a suspect
to_join: 3     # for a word beside a suspect to become part of it

# Whatever their points, unless a keep rule or a unit explains them.
always: [capitalised + unknown word, long number + whole number, failed check]
unless: [protected, has a unit, eponym word, beside a medical noun, caption, after a measurement, cue word]

points:
  # The word itself
  unknown word: 2
  name: 5
  word and name: 3
  place word: 6
  job word: 4
  head word: 4
  function word: 2
  rare word: -1
  frequent word: -5
  medical word: -2
  eponym word: -1
  cue word: -3
  never a name word: -5
  one letter: -2
  like initials: 3
  found elsewhere: 5
  recurs: -1
  place word + rare word: 5
  cue word + frequent word: 6
  cue word + rare word: 4

  # Its letter case
  capitalised: 5
  perhaps capitalised: 1
  in capitals: -1
  lower case: -5
  among capitalised words: 2
  capitalised + frequent word: 5
  capitalised + eponym word: -5
  lower case + unknown word: 4
  lower case + like initials: 5
  lower case + word and name: -4
  lower case in a careful note + word and name: -5

  # Numbers
  whole number: 3
  long number: 3
  other number: -5
  like a time: -2
  code with an unknown word: 4
  has a unit: -5
  after a measurement: -3
  after a number cue: 5
  after a function word: 3
  whole number + recurs: -5

  # What the rules made of it
  lacks a cue: 4
  vetoed: 2
  protected: -5
  lacks a cue + rare word: 4
  name + protected: -6

  # Where it stands
  after a caption: 3
  after a person cue: 4
  after a place cue: 4
  beside a medical noun: -3
  caption: -8
  in brackets: 4
  signs off: 5
  touches a span: 2
  near a span: 1
  on a line with spans: 3
  among many spans: 1
  capitalised before a span: -3
  near a span + cue word: -8
  near a span + whole number: 5
  among many spans + code: 4
  among many spans + vetoed: 6
  among many spans + like initials: -4
  among many spans + among capitalised words: -4

  # Its neighbours
  'previous: head word': 4
  'previous: place word': 4
  'previous: after a place cue': 3
  'previous: on a line with spans': 2
  'previous: medical word': -2
  'previous: protected': -5
  'previous: has a unit': -7
  'next: head word': 6
  'next: place word': 4
  'next: lower case': -2
  'next: medical word': -2
  'next: has a unit': -5
  'next: after a measurement': -5

# What the reviewer is told, from the first of these signs that a suspect has, with the label to offer.
reasons:
  found elsewhere: [is part of a span elsewhere in the note]
  place word: [is in a list of places or institutions, CITY]
  name: [is in a list of names, NAME]
  job word: [is in a list of jobs, PROFESSION]
  unknown word: [is in no dictionary]
  long number: [is a long number that nothing explains, IDNUM]
  code: [is a code that nothing explains, IDNUM]
  whole number: [is a number that nothing explains]
  word and name: [is a name as well as a word, NAME]
  like initials: [could be initials]
  capitalised: [is capitalised inside a sentence]
  on a line with spans: [stands among identifiers]
