# What the gazetteer build needs to know of each language.

# A place that begins with the first is also written with the second.
short_forms: {Saint: St., St.: Saint, St: St., Sankt: St., Mount: Mt., Fort: Ft.}

# A place is also written without these words and what follows them.
place_qualifiers: [an der, am, im, in, bei, ob der, vor der, unter]

german:
  spellings: {ä: ae, ö: oe, ü: ue}
  # A rare capitalised word is a noun if it is also seen with one of these added or removed.
  endings_to_add: [e, en, n, er, es]
  endings_to_remove: [e, en, n, es]
