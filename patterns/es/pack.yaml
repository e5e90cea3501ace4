format: 1
description: Spanish, as written in Spain, with the commonest Latin American forms.
extends: common
aliases: [es-ES]

misreadings: {ó: [6]}

disable:
  - common.institution.grow_left    # a Spanish name opens with its head word: Hospital del Alba
  - common.keep.eponym_with_head    # and an eponym follows its head: enfermedad de Crohn
  - common.age.after_given_name     # a Spanish age comes with its "años"
  - common.birth.after_star         # a star is only a bullet
  - common.contact.email_in_words   # these two read English dictation
  - common.contact.email_name_in_words
