# The words by which "pack import" shortens the registered name of an institution.

lists:
  legal_forms:
    [Inc, Incorporated, LLC, LLP, LP, PLLC, PC, Corp, Corporation, Ltd, Limited, Pty, plc, GmbH, gGmbH, mbH, AG, gAG, KG,
     OHG, GbR, AöR, KdöR, e.V., Co., S.A., S.L., S.L.U., SARL, SAS, S.p.A., S.r.l., B.V., N.V., AB, Oy, A/S, Lda]
  words_of_any_institution:
    from:
      [institution_heads, leading_hospital_heads, leading_organization_heads, institution_modifiers, service_words,
       function_words, legal_forms]
