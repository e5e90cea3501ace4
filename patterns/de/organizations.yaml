# Employers, schools, clubs, authorities and insurers.

macros:
  de_club_mark:
    [ASKÖ, ATSV, TuS, TSV, TSG, SV, FC, SC, VfB, VfL, VfR, SpVgg, FSV, SSV, MTV, DJK, ASV, SK, EHC, ERC, BSC, HSG,
     USV, STV, SG, VEB, LPG, PGH, Borussia, Eintracht, Fortuna, Viktoria, Germania, Alemannia, Arminia, Union, Wacker,
     Dynamo, Rapid, Austria, Rot-Weiß, Blau-Weiß, Grün-Weiß, Schwarz-Weiß]
  de_company_name: '{{de_company_word}}(?:(?:[ ]?[&+][ ]?|-|{{de_gap}})(?:{{de_company_word}}|(?<=-)\p{Lu}\y)){0,3}'
  de_written_legal_form: '(?:e\.[ ]?[VvK]\.|& (?:Co\.?|Söhne|Sohn)|(?=\p{L}*\p{Lu}){{de_legal_forms}})'
  # Needs no word for work beside it.
  de_known_employer: '(?=\p{Lu}\p{Ll}){{organizations}}(?<!{{frequent_given_names}}|{{medical_vocabulary}})'
  # In capitals, FA is a specialist doctor.
  de_word_for_firm: '(?:(?i:Firma)|Fa\.|(?<=DG |BEI |DER )FA\.)'
  de_company_cue: '(?!F[AÄ]){{de_company_cues}}'
  de_after_article: '(?<=(?:des|das|dem|die|der|beim|vom|ans) )'
  # AG for Amtsgericht, TH, EV
  de_initials_of_office:
    any:
      - '{{de_after_article}}(?:AG|LG|TH|TV|TC|EV|HC|VS|MS|RS|PH)'
      - '{{de_acronym}}(?<!{{hospitals}}|{{de_hospital_head}}|{{name_cue_words}})'
  de_no_caption_of_number: '(?!:|(?<=\p{Lu}) \d)'

rules:
  - id: de.organization.head_and_name
    description: A word such as Schule or Amtsgericht, then a name.
    label: ORGANIZATION
    priority: 69
    match: '{{de_organization_head}}(?:(?<=Sped)\.)?{{de_gap}}{{de_name_after_head}}{{de_hyphenated}}'
    veto: {followed_by: ':', preceded_by: '(?:Medizinischen?|{{de_strong_hospital_head}} der) '}
    one_line: true
    remember: true
    examples: ['in der [[Kita Wirbelwind]]', 'am [[Amtsgericht Paderborn]]']
    counter_examples: ['in der Schule Probleme']

  - id: de.organization.name_and_head
    description: A name, then a word such as Schule or Werk.
    label: ORGANIZATION
    priority: 67
    match:
      - any:
          - '{{de_saint}}{{de_noun}}[ -]'
          - '(?:{{de_evident_name}}|{{organizations}})(?:-(?:{{de_capital}}|von|van)){0,3}-'
          - '{{de_capital}}-(?:{{de_capital}}-){0,2}{{de_evident_name}}-'
          - '{{de_place_adjective}} '
          - '(?:{{de_school_namesakes}}|{{de_name_before_hyphen}}(?=-{{de_school_nouns}}))-'
          - '(?<={{de_into_words}} |auf der |bei der |von der ){{de_telling_word_before_head}}[ ]'
      - '{{de_organization_head}}'
    veto: {contains: [Grube]}
    one_line: true
    remember: true
    examples: ['auf dem [[Clara-Quirl-Gymnasium]]']
    counter_examples: ['in der Kfz-Werkstatt']

  - id: de.organization.named_in_one_word
    description: A school or firm that bears a name, or an unknown word before a trade.
    label: ORGANIZATION
    priority: 64
    match:
      any:
        - '{{de_named_schools}}(?<=\p{L}{11})|{{de_named_shipyards}}'
        - '(?<=(?:bei|für|der) ){{de_evident_name}}[ ]{{de_trades}}'
        - '(?<=(?:am|im|ans|ins|aufs|vom|das) ){{de_latin_house_name}}'
    veto: {contains: [Kindergarten, Hochschule]}
    ignore_case: true
    examples: ['an der [[Goetheschule]]', 'fährt für [[Quirlex Transporte]]']
    counter_examples: ['in der Grundschule']

  - id: de.organization.legal_form
    description: Up to four capitalised words before GmbH or the like.
    label: ORGANIZATION
    priority: 65
    match: ['{{de_company_name}}{{de_gap}}', {pattern: '{{de_written_legal_form}}', anchor: true}]
    veto:
      - is: '(?<=(?:in|von|aus|\d{4}) ){{towns}} AG'      # a town in Aargau
      - followed_by: '[:/-]| ?\d+'                        # KG 70
      - followed_by: '(?<=(?:{{de_no_name}}|{{frequent_words}})(?<!{{de_trades}}) (?:AG|KG|SE|UG|EG))'
    one_line: true
    remember: true
    examples: ['bei der [[Quirl Metallbau GmbH]]', 'die [[Blaue Welle GmbH]]']
    counter_examples: ['Verordnung KG']

  - id: de.organization.club
    description: A name after the initials of a kind of club, firm or office.
    label: ORGANIZATION
    priority: 66
    match:
      any:
        - '(?:1\. )?{{de_club_mark}}{{de_gap}}(?:{{de_capital}} )?{{de_evident_name}}'
        - '(?<=(?:beim|im|vom|des) ){{de_club_mark}} (?:{{de_compass_words}}|{{de_possible_name}})'
        - '{{de_initials_of_office}} (?:{{de_known_place}}|{{de_saint}}{{de_capital}})'
        - '(?<=(?i:an|auf) der )Uni {{de_known_place}}'
        - '(?<=(?:die|der) )MA \d\d?'                                  # a department of the city of Vienna
        - '(?:VEB|LPG|PGH)\s(?:{{de_company_name}}|{{de_quoted_name}})'
    one_line: true
    ignore_case: true
    examples: ['beim [[TSV Quirlitz]]', 'an die [[QHW Paderborn]]']
    counter_examples: ['SV Nummer']

  - id: de.organization.after_company_cue
    description: A name after "Firma", or after the caption for an employer or insurer.
    label: ORGANIZATION
    priority: 73
    match:
      any:
        - '(?:{{de_word_for_firm}} |{{de_company_cue}}{{de_field_gap}})(?!Fa\.)(?P<phi>{{de_company_name}})'
        - '{{de_company_cue}} (?:ist (?:die |das |der )?|\()?(?P<phi>{{de_employer_word}})'
        - '{{de_insurer_captions}}{{de_field_gap}}(?P<phi>{{de_employer_word}})'
        - '(?:Sonderklasse|Zusatzversicherung|Versicherung|PKV|GKV|KK:?|kk),? (?!Pol)(?P<phi>{{de_employer_word}})'
        - '{{de_occupations}}(?:, | \()(?P<phi>{{de_acronym}}|{{de_known_employer}})(?=[;).])'
        - '{{de_organization_head}} \((?P<phi>{{de_employer_word}})\)'
        - '{{de_insured_words}}(?::| bei de[rn]| über die)? (?!man )(?P<phi>{{organizations}}|Techniker)'
    veto: {contains: ['{{brands}}', GKV, PKV], left: ['{{de_equipment_words}}'], within: 3}
    one_line: true
    remember: true
    examples: ['bei Fa. [[Quirl & Söhne]]', 'Kasse: [[TK]]']
    counter_examples: ['Die Firma hat gekündigt.']

  - id: de.organization.employer
    description: A name after "bei", near a word for work.
    label: ORGANIZATION
    priority: 64
    match:
      - '(?i:bei der|bei den|beim|bei|b\.)'
      - any:
          - '{{de_employer_word}}(?:[ ]{{de_possible_name}}(?=[,.;]| {{de_trades}}))?'
          - '(?<=der ){{de_evident_name}}'
          - '{{de_possible_name}}[ ]{{de_evident_name}}'
          - '(?:{{de_regional_adjective}}|{{de_town_adjective}})[ ]{{de_capital}}'
          - '(?<=(?:{{de_agent_noun}}|{{de_occupations}}) b\S+(?: de[rn])? ){{de_rare_employer}}'
        as: phi
    require:
      left: ['{{de_work_verbs}}', '{{de_occupations}}', '{{de_belonging_words}}']
      right: [tätig, beschäftigt, angestellt, gearbeitet, versichert]
      preceded_by: ', {{de_agent_noun}} '
      is: '\w+(?: der)? {{de_known_employer}}'
      within: 4
    examples: ['Er arbeitet bei [[Quirlomat]].']
    counter_examples: ['Er arbeitet bei Schmerzen weiter.']

  - id: de.organization.acronym_of_office
    description: An unknown abbreviation to which something is reported or applied.
    label: ORGANIZATION
    priority: 56
    match: '{{de_to_or_from_words}} (?P<phi>{{de_acronym}}|(?=\p{Lu}){{organizations}})'
    require: {left: ['{{de_office_words}}'], right: ['{{de_office_words}}'], within: 4}
    ignore_case: true
    examples: ['Meldung an die [[QZV]]']
    counter_examples: ['Antrag bei der MRT']

  - id: de.organization.listed
    description: A well-known organization, unless it is named as the maker of a device.
    label: ORGANIZATION
    priority: 57
    match: {list: de_organization_name}
    veto: {left: ['{{de_equipment_words}}'], within: 3, followed_by: ' {{brands}}'}
    examples: ['Post von der [[Helsana]]']
    counter_examples: ['man sieht']

  - id: de.organization.grow
    description: The rest of an organization's name.
    action: grow
    labels: [ORGANIZATION]
    right:
      any:
        - '[ ](?:{{de_legal_forms}}|& Co\.?)'
        - '[ -](?:{{de_organization_additions}}|{{de_town_prefix}}?{{de_evident_name}}){{de_no_caption_of_number}}'
        - '[ -](?:{{de_organization_head}}|{{de_trades}}|{{de_hospital_head}})(?!:)'
        - '/{{de_known_place}}|-(?:Weiß|Weiss|Gelb|Rot|Blau|Grün|Gold)'
        - '[ ]?[&+][ ]?{{de_company_word}}|[ ](?:0[1-9]|18\d\d)(?![.,:/]?\d)'
    left: 'Freiwilligen? |{{de_saint}}|{{de_capital}}-|{{de_organization_head}}[ ]'
    one_line: true
    examples: ['[[AOK Sachsen-Anhalt]]']
    counter_examples: ['AOK Antrag']
