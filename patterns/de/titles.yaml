# Academic titles. A chain of them is one span.

lists:
  staff_titles: [Dr, Dres, Drs, DDr, DDDr, Doktor, Doktorin, Prof, Professor, Professorin, Drin, Dott, Dottore, Dre]
  title_subjects:
    [med, rned, dent, vet, rer, nat, phil, habil, univ, mult, sc, scient, hum, biol, medic, soc, pol, oec, jur, iur,
     theol, paed, päd, pharm, techn, ing, psych, pract, cur, sportwiss, troph, des, h. c., hc, E. h., em, emer, PhD, FH,
     et]
  diploma_subjects:
    words:
      [Biochem, Biotech, Math, Ök, Sportl, Gerontol, Pflegepäd, Med, Psych, Päd, Soz, Sozialpäd, Soz.-Päd, Soz.-Arb,
       Ing, Biol, Chem, Phys, Inf, Kfm, Kffr, Stom, Theol, Pharm, Sportwiss, Heilpäd, Oec, Troph, Pflegewirt,
       Psychologe, Psychologin, Mediziner, Sozialpädagoge, Sozialpädagogin, Arzt]
    endings: [in]
  degrees:
    [MBA, MPH, MHBA, MME, MSc, M.Sc., BSc, B.Sc., MScN, BScN, PhD, Ph.D., LL.M., FEBO, FEBU, FEBS, FESC, FACS, FRCS,
     FETCS, DESA, DESAIC, DEAA, EDIC, MHA, MaHM, MAS]
  title_ranks: [apl, ao, a. o., o, em, Hon, Jun, assoc, assoz, Univ, Priv, Tit]
  academic_titles:
    from: staff_titles
    words:
      [Doz, Dozent, Dozentin, Privatdozent, Privatdozentin, PrivDoz, Privatdoz, UnivProf, Universitätsprofessor,
       Universitätsprofessorin, Juniorprofessor, Juniorprofessorin, Honorarprofessor, Ass.-Prof, Drmed, MUDr, MDDr,
       MVDr, PhDr, MMag, Dkfm, cand. med, cand. psych, stud. med, lic. phil, lic. psych, lic. iur, med. pract,
       pract. med, med. prakt, Mag. pharm, Mag. rer, Mag. phil, M.Sc. Psych, B.Sc. Psych]
  diploma_words: [Dipl, Diplom]
  short_titles: [PD, P.D., KD, Mag, Magister, Magistra, DM, DI, Ing]

kinds:
  short_title: {in: short_titles, like: '\p{Lu}.*(?<!Di|Dm|Pd|Kd)|pd|mag|ing'}

macros:
  title_gap: '\.?(?:[ ]?\n|[ ]{1,2})?-?[ ]?'
  # "Dr.in", "Mag.a"
  feminine_title_ending: '\.(?:in|IN|a|(?<=MAG\.)A)\y'
  main_title: '(?:(?:{{title_ranks}}(?:\.[ ]?-?|-)[ ]?){0,2}{{academic_titles}}|{{diploma_title}})'
  diploma_title: '{{diploma_words}}{{title_gap}}{{diploma_subjects}}'
  # These have other meanings, so a name or another title must follow.
  other_meaning_title: [prof, Doktor, Drin, drin, DDR, DRS, Dozent, Dozentin]
  doubtful_title: '(?:{{short_title}}|{{other_meaning_title}}|(?:DR|dr)(?!\.|[ ]{{name_after_bare_title}}))'
  name_after_bare_title: '(?:{{likely_name}}|{{german_names}}|{{word_with_lost_letter}}|{{caseless_unknown_word}}|med)'
  # "med.", "(Univ. Graz)", "/Univ. Belgrad"
  title_subject:
    any:
      - '{{title_gap}}{{title_subjects}}{{not_a_name_or_word}}'
      - '\.?[ ]?\((?:(?i:Univ|Uni|UMF|IM|Med)\y[^()]{0,30}|\p{Lu}{1,3})\)'
      - '\.?[ ]?/[ ]?Univ\.[ ]\p{Lu}\p{Ll}+'
  one_title: '(?:{{main_title}}|{{short_title}}){{feminine_title_ending}}?{{title_subject}}{0,4}'
  title_chain: '{{one_title}}(?:{{gap_between_titles}}{{one_title}}){0,3}{{dot_unless_written_out}}'
  # "med." has its full stop; after "Professor" it ends the sentence.
  dot_unless_written_out: '(?:(?<!\p{L}{8}|Doktor|\))(?:\.|[ ]\.(?=[ ])))?'
  # A wider gap starts the next signature.
  gap_between_titles: '(?:[ ]?\.-?(?:[ ]?\n|[ ]{0,2})|[ -])'
  # "Dr. Phil Berg" and "Dr. des Hauses" hold no subject.
  not_a_name_or_word: '(?![ ]?-\p{Lu}\p{Ll})(?<!Nat|Sc|Em|Des|des|Et|Hum|Pol|Phil)'

rules:
  - id: de.title.chain
    description: A chain of titles, such as Priv.-Doz. Dr. med. habil.
    label: TITLE
    priority: 78
    match: '{{title_chain}}'
    veto: {is: '{{doubtful_title}}\.?'}
    examples: ['[[Univ.-Prof. Dr. med. habil.]] Okonkwo', '[[Dipl.-Psych.]] Okonkwo', '[[Priv.Doz. Dr.in]] Okonkwo']
    counter_examples: ['A. prof. femoris', 'PD unter Therapie']

  - id: de.title.before_name
    description: A title that has other meanings, before a name.
    label: TITLE
    priority: 78
    match: '{{doubtful_title}}(?:(?<!\p{L}{6})\.)?'
    require:
      followed_by:
        any:
          - ' ?{{name_prefix}}{{listed_name}}|(?<=Mag\.|Doktor) ?{{name_prefix}}{{frequent_names}}'
          - '(?<=prof\.?) (?!{{technical_words}})(?=\p{Ll}){{possible_name}}'
      preceded_by: '{{courtesy_titles}} (?!Doktor)'
    examples: ['[[PD]] Okonkwo', 'Frau [[Mag.]] Fuchs']
    counter_examples: ['DM Typ 2']
