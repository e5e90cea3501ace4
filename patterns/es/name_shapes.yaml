# The shape of a Spanish name: one or two given names, two surnames, and perhaps particles, as in Ana Ruiz de la Torre.
# A rule finds one word of it. Common's rule for growing takes in the rest, as rest_of_name and start_of_name say.

macros:
  short_given_name: '(?:(?i:mª\.|m\.?ª|fc[oa]\.?)|M\.a|Ma\.)'               # Mª José, Fco. Javier
  name_particles: '(?:(?:{{particles}}|[EA][Ll]) ){0,2}(?:[ODLdl]''|[AE]l-)?'
  one_or_two_initials: '(?:\p{Lu}\.[ ]?){1,2}'
  with_a_capital: '(?=\p{Lu})'
  not_in_capitals: '(?=\p{Lu}\p{Ll}+)'

  # What announces a name.
  staff_title: '{{not_in_a_place_name}}{{no_retinal_detachment}}{{staff_titles}}{{either_sex}}?\.?:?{{second_title}}?'
  courtesy_title: '(?:{{not_in_a_place_name}}{{courtesy_titles}}:?|{{d_for_don}})'
  either_sex: '(?i:\.?/a|\.?\(a\)|\.ª)'                                     # Dr./a
  second_title: '(?:[ ]D\.|[ ]{{courtesy_titles}})'                         # Dr. D.
  no_retinal_detachment: '(?!DR\)?[ ]\p{Ll})'                               # un DR inferior
  # "Hospital Doctor Olmedo" and "Nuestra Señora del Alba" name no person.
  not_in_a_place_name:
    '(?<!{{leading_hospital_heads}}(?:[ ](?:de[ ])?{{proper_word}}){0,4}[ ]|(?i:nuestra|ntra\.?)[ ]|")'
  # "D." is Don, but not in "vitamina D." or "3º D."
  d_for_don: '(?<!{{before_a_letter}})D\.(?:ª|/Dña\.?:?|/Dª:?)?(?= ?{{any_given_name}})'
  before_a_letter: '(?:(?i:vitamina|vit\.?|hepatitis|d[ií]mero|grupo|tipo)[ -]|[\dºª°],?[ ]?|\p{Lu}\.[ ]?)'
  after_name_caption: '(?::|\.{2,40}:?|\|)\**'                              # a colon, a row of dots or a table's bar
  after_kinship: '(?: {{kinship_details}})?\)?[,:(]?(?: ?{{courtesy_titles}}\.?| ?D\.| se llama| llamad[oa])?'
  time_stamp: '^\W{0,3}\d[\d/.-]{4,9}(?:[ ]+\d\d?:\d\d)?[ h-]+'
  before_last_line_of_entry: '[.,]\n+(?=[^\n,:]{5,45}(?:\n\n|\s*\Z))'
  details_of_patient:
    any:
      - '{{medical_record_captions}}|{{health_card_captions}}|{{identity_captions}}|{{birth_captions}}'
      - '\d{1,3}[ ]?(?:{{year_words}}|[aA])\b|(?i:var[oó]n|hombre|hab)'

  # The first word of a name. The surer the cue, the less is asked of it.
  name_prefix: '(?:(?:{{short_given_name}}|{{initial}}(?!'')|\p{Ll}\.)-? ?){0,3}{{name_particles}}'
  name_after_weak_cue: '(?:(?:{{short_given_name}}|\p{Lu}\.)-? ?){0,3}{{likely_name}}'
  name_in_field: '(?!{{d_for_don}}){{initials_in_field}}{{name_particles}}{{first_word_of_a_field}}(?!:)'
  initials_in_field: '(?:(?:{{short_given_name}}|{{initial}}(?!''))-? ?){0,3}'
  whole_name_field: '{{uncommon_word}}(?:[ ]{{name_particles}}{{uncommon_word}}){0,3}(?=[ ]?\.?{{field_end}})'
  name_of_relative: '(?!{{standalone_eponyms}})(?:{{name_after_weak_cue}}|{{given_name_after_cue}}|{{relative_in_capitals}})'
  relative_in_capitals: '{{name_in_capitals}}(?=,?[ ](?:DE[ ])?\(?\d\d?[ ]{{year_words}})'
  name_in_capitals: '{{with_a_capital}}{{foreign_name_without_case}}'
  word_in_capitals: '(?:\p{Lu}{3,20}\b)'
  damaged_word: '\p{L}{1,12}[?~](?!(?i:no|si)\b)\p{L}{1,12}'           # Mu?oz, where the ñ is lost
  given_name_after_cue: '{{with_a_capital}}{{any_given_name}}|{{spanish_given_names}}(?![ ](?:de|en)\b)'
  full_name: '(?:{{short_given_name}}[ ]?|(?:\p{L}\.[ ]?){1,2}|{{any_given_name}}[ ]){{name_particles}}{{later_name}}'
  login: '(?:\p{L}{1,15}(?:[._]\p{L}{2,15})?[._]?\d{1,8}|\p{Ll}{1,15}[._]\p{Ll}{2,15})'

  name_after_strong_cue: '(?:{{damaged_word}}|{{name_prefix}}{{possible_name}}|[ODL]''{{capitalised_word}})'

  # Its other words.
  more_of_name: '(?!{{words_after_names}}){{later_name}}(?![ ]?:[ ]?\d)'
  middle_initials: '(?:(?:{{short_given_name}}|(?!C)\p{Lu}\.)[ ]?){0,2}'    # "C." is more often Calle
  name_after_comma: '(?:{{any_given_name}}|(?<=\p{Lu}\p{Lu},[ ]){{name_in_capitals}}{{field_end}})'
  only_surnames_so_far: '(?<!{{given_name_only}}(?:[ ]{{word}}){0,2}|\p{Lu}\.[ ]?{{word}})'
  rest_of_name:
    any:
      - '-{{possible_name}}'
      - '[ ]{{damaged_word}}'
      - '[?~·](?!(?i:no|si)\b)\p{L}{1,12}'                                                    # Mu?oz, Marcel·la
      - '[ ](?i:de la o)\b(?=[ ]{{later_name}})'                                              # María de la O Ruiz
      - '[ ]{1,2}{{middle_initials}}{{name_particles}}{{more_of_name}}'
      - '[ ]{{uncommon_word}}(?=[ ]{{name_particles}}{{sure_surname}}(?<!{{known_words}}))'   # ana tejado lópez
      - '(?<={{spanish_given_names}})[ ](?=\p{Ll}+){{name_without_case}}'                     # ana prado
      - '(?:[ ][ye][ ]|[ ]?/[ ]?)(?P<another>{{name_particles}}{{second_surname}})'           # Ruiz y Olmedo
      - '{{only_surnames_so_far}},[ ]?{{short_given_name}}?[ ]?{{name_after_comma}}'          # Ruiz Olmedo, Ana
      - '(?:,|[ ][ye])[ ](?P<another>{{clear_given_name}}|{{one_or_two_initials}}{{likely_name}})'
      - '\n{{sure_surname}}(?![^\n]{0,25}:)'                                                  # on the next line
      - '(?:[ ]\p{Lu}\.){1,2}(?![ ]?[\d/]|\p{L})'                                             # Ana R. M.
  start_of_name:
    any:
      - '{{short_given_name}}[ ]?|(?!D\.)(?<![\w/])\p{Lu}\.[ ]?|^\p{Ll}\.[ ]?'
      - '{{earlier_name}}(?:[ ]{{name_particles}}|-)'
      - '^{{name_particles}}{{rare_name}},[ ](?={{frequent_given_names}})'                    # Okonkwo, Ada
