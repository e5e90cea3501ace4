# States, territories and postcodes.

lists:
  states:
    [New South Wales, Victoria, Queensland, South Australia, Western Australia, West Australia, Tasmania,
     Northern Territory, Australian Capital Territory, NSW, Qld, Tassie, Tazzie]
  towns: {from: suburbs}
  ambiguous_states: [Victoria]
  state_abbreviations: [NSW, N.S.W., VIC, QLD, Q, SA, S.A., WA, W.A., TAS, NT, N.T., ACT, A.C.T., Sth Aust]

macros:
  example_city: [Brisbane]
  # Four digits, and no part of a longer number.
  postcode: '(?:0[289]|[1-9]\d)\d\d(?![\d/]|[.:-]\d|[ ]\d{3})'
  example_postcode: ['2871']
  sure_state_code: [VIC, TAS, WA, N.S.W., W.A., N.T., A.C.T., S.A.]
  doubtful_state_code: [SA, NT, ACT, Vic, Tas]
  state_code_after_preposition: [SA, NT, ACT, Vic, Tas]
  code_before_its_postcode: 'NT,? 0\d+|SA,? 5\d+|ACT,? 2[69]\d+|Vic\.?,? 3\d+|Tas\.?,? 7\d+'
  # Queensland is also written Q.
  state_code: '(?:{{sure_state_code}}|{{doubtful_state_code}}|Q(?=[ ]?4\d{3}))'
