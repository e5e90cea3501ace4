# The English words that tell a known name from the ordinary word.

lists:
  before_an_ordinary_word: [a, an, the, her, his, their, my, no]
  after_a_person: {from: verbs_of_people}
