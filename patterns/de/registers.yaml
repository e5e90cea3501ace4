# The words by which "pack import" shortens the registered name of an institution.

lists:
  words_of_any_institution: {from: [de_hospital_heads, de_legal_forms]}
