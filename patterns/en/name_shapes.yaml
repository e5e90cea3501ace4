# The shapes that an English name takes, and what stands around it.

lists:
  place_name_heads:
    [hospital, clinic, medical, health, center, centre, university, college, school, institute, foundation, memorial,
     county, city, street, st, road, rd, avenue, ave, boulevard, blvd, highway, hwy, creek, island, pharmacy, pathology]
  drug_cues:
    [mg, mcg, ml, units, iu, tablet, tablets, tab, tabs, capsule, capsules, cream, ointment, gel, patch, drops, spray,
     inhaler, injection, infusion, kit, pak, daily, nightly, bd, bid, tds, tid, qid, qd, qhs, prn, po, iv, nocte, mane,
     XR, SR, ER]
  # Only a drug follows these.
  drug_verbs:
    [started on, commenced on, continues on, continue, discontinue, discontinued, ceased, cease, refill, dose of,
     trial of, course of, allergic to, allergy to, treated with, switched to, changed to, prescription for, script for]
  # A drug, a germ or a disease is likelier than a person after these.
  treatment_cues:
    words: [taking, takes, take, took, started, start, starting, prescribed, prescribe, continues, continued, stop,
            stopped, commenced, increase, decrease, hold, using, use, uses, given, received, "on", diagnosed with,
            history of, positive for, negative for, grew, growing, relief with, improved with, response to]
    from: drug_verbs
  drug_outcomes: [stopped, started, ceased, commenced, discontinued, held, withheld, increased, decreased, reduced,
                  refilled, restarted, resumed, titrated, tapered, weaned, administered]
  determiners: [the, a, an, her, his, their, my, your, our, this, another, any, "no", mild, moderate, severe, trace,
                trivial]
  auxiliary_verbs: [is, was, has, had, will, would, can, could, should, does, did, keeps, continues, remains, needs]

kinds:
  unlisted_capitalised_word: {case: [title], in: unknown_word}

macros:
  a_capital: '(?=\p{Lu})'
  a_capital_then_small: '(?=\p{Lu}\p{Ll})'
  lone_initial: '\p{Lu}\y\.?'
  initials: '(?:\p{Lu}(?:\.-?[ ]?|[ -])){1,3}'
  small_initial: '(?:\p{Ll}\.[ ]?|[b-hj-vz][ ])'
  shortened_given_name: '{{a_capital_then_small}}{{shortened_given_names}}\.?[ ]'
  # O'Neil, D'Souza, al-Rashid, de la Cruz, St. John
  surname_prefix: '(?:{{particles}}(?:[ -]|(?<=S[Tt])\.[ ]?)){0,2}(?:[ODLNMTodl]''(?=\p{L}{2}))?'
  name_prefix: '(?:{{initials}}\n?|{{shortened_given_name}}|{{small_initial}})?{{surname_prefix}}'
  before_surname: '(?:(?!{{degrees}}|(?i:d\.o\.b|[ap]\.m\.)){{initials}})?{{surname_prefix}}'
  hyphenated_surname: '{{surname_prefix}}{{any_surname}}(?:-{{any_surname}})?'
  title_before_name: '(?:(?:{{staff_titles}}|{{courtesy_titles}})\.?[ ]?){0,2}'
  full_name: '{{given_name}}(?:-{{any_surname}})?[ ](?:{{given_name}}[ ])?{{before_surname}}{{last_word_of_name}}'
  last_word_of_name: '(?:{{listed_name}}|{{unexplained_name}})(?:-{{any_surname}})?'
  weakly_cued_name: '{{name_prefix}}{{weakly_cued_word}}{{no_caption}}(?<!{{other_people}})'
  weakly_cued_word: '(?:{{likely_name}}|{{everyday_given_names}}|{{capitalised_given_name}})'

  # OKAFOR, Grace and OKAFOR^GRACE
  inverted_name: '{{surname_before_comma}}(?:[ ]?,\s?|\^){{given_name_after_comma}}'
  surname_before_comma:
    any:
      - '{{hyphenated_surname}}(?:[ ](?:{{name_suffixes}}\.?|{{degrees}}\.?(?=,[ ]{{given_name}})))?'
      - '(?!{{clear_given_name}}[ ]\p{L}+,[ ]\p{L}+[ ]\p{L}+){{hyphenated_surname}}[ ]{{hyphenated_surname}}'
  given_name_after_comma:
    any:
      - '{{first_name}}'
      - '{{short_degrees}}(?<={{given_names}})(?=[ ]{{last_word_of_name}}{{no_caption}})'
      - '(?i:baby[ ]?(?:boy|girl))'
      - '{{a_capital}}{{given_names}}(?=''\p{L}+|(?:[ ]{{names}}){0,2}{{name_end}})(?<!{{words_beside_names}})'
      - '(?!{{degree}}){{any_surname}}(?={{name_end}})'
      - '(?!{{degrees}}|[MF],[ ]\d)\p{Lu}(?:\.|(?={{name_end}}))'

  # Two words, the second clearly a name, or both in the lists of names and filling their field.
  name_of_two_words: '{{first_of_two_words}} {{before_surname}}{{second_of_two_words}}'
  first_of_two_words:
    any:
      - '{{any_surname}}'
      - '{{a_capital}}(?!{{words_beside_names}}){{given_names}}'
      - '{{given_names_like_grammar}}(?:(?<=\p{Lu}\p{Ll}+)|(?= {{frequent_surnames}})(?= {{clear_names}}))'
  second_of_two_words:
    any:
      - '{{unexplained_name}}{{no_caption}}'
      - '(?<={{given_names}}[ ]|\.[ ]){{common_surname}}(?={{name_end}})'

  after_name_caption: '(?:[.*_"]{0,12}[ ]?(?:::?|=)|[ ]?\.{4,30})[*_]{0,2}[ \t]{0,40}"?'
  name_in_field: '{{field_value_as_name}}{{no_caption}}'
  field_value_as_name:
    any:
      - '{{inverted_name}}'
      - '{{name_after_weak_cue}}'
      - '{{name_of_two_words}}'
      - '{{name_prefix}}(?:{{everyday_names}}|{{foreign_word}})(?={{name_end}})'
      - '{{everyday_given_names}}'
      - '{{rare_word_as_given_name}}(?=-|{{name_end}})'
      - '{{a_capital}}{{surnames_like_common_words}}(?=$|[ ]{2}|,?[ ]{{degrees}})'
      - '{{initials}}{{any_surname}}'
      - '{{a_capital}}(?!{{frequent_words}}|{{medical_vocabulary}}){{surname_by_position}}'

  # What stands before and after a name.
  field_start: '(?:^|[:;(|"*][ \t]{0,30}|[ /][ ]|\.\.[ ]|\t|\y(?i:by)[ ])'
  name_end:
    any:
      - '(?:{{field_end}}|[ ]?[,()"/<\]]|\.(?!\S)|[ ](?:(?i:on|at)[ ])?\d+)'
      - ',?[ ](?:{{degrees}}|{{name_enders}})'
  no_caption: '(?:(?![ ]?[:#]|[ ](?i:name|date|no|number|id)\y[.:])|(?<={{clear_names}}|{{unlisted_capitalised_word}}))'
  any_verb: '(?:{{auxiliary_verbs}}|(?i:\p{L}{3,12}ed))'
  before_no_initial: '(?:{{lettered_things}}[ ]|[/&+°''-]|\d+[ ]?|\p{L}+\.)'

  # What shows that a word is no person's name.
  clinical_name_follows:
    any:
      - '(?<={{standalone_eponyms}})''[sS](?![ ](?:{{kinship}}|{{staff_roles}}|(?i:office|rooms|clinic|team)))'
      - '(?:(?<!{{given_name}})|(?<={{eponyms}}))(?:''s)?[ ](?!{{common_surname}}){{sure_eponym_heads}}'
  no_person_follows:
    any:
      - '[ ]{{place_name_heads}}|[ -](?i:speaking)(?![ ](?i:to|with))'
      - '[ ]?(?:\d[\d.,/]{0,8}[ ]?)?{{drug_cues}}\y'
      - '[ ](?:was|were)[ ]{{drug_outcomes}}(?![ ]on)'
  thing_follows: '{{no_person_follows}}|{{clinical_name_follows}}'
  any_place_name: '(?:{{listed_towns}}|{{regions}}|{{wider_places}})'
  state_or_country: '{{wider_places}}(?:(?<!{{frequent_given_names}})|(?<=\y(?i:in|from|of)[ ]\p{L}+))'
  # dr pace aware, np strand.
  surname_by_position: '{{word_surname}}(?=[ ](?:{{verbs_of_people}}|(?i:and)[ ]{{staff_titles}})|[.,;]|{{field_end}})'
  name_after_strong_cue: '{{name_prefix}}(?:{{possible_name}}|{{surname_by_position}}|{{surname_in_a_sentence}})'
  surname_in_a_sentence: '(?<=(?i:dr)\.?[ ])(?<!{{determiners}}[ ]\w+\.?[ ]){{word_surname}}(?=[ ]{{function_words}})'
