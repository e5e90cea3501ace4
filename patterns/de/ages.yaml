# Ages in German.

lists:
  age_captions:
    [Alter, Alter von, Lebensalter, Alter ca., Spenderalter, Empfängeralter, Erkrankungsalter, Sterbealter,
     Diagnosealter, Manifestationsalter, Einstiegsalter, Eintrittsalter]
  age_marks:
    [Jahre alt, a alt, a alte, a alter, a alten, Jahre alte, Jahre alter, Jahre alten, Jahre altem, Jahre altes,
     Jahr alt, J. alt, J. alte, J. alter, Monate alt, Monate alte, Monate alter, Monate alten, Monate altes, Wochen alt,
     Wochen alte, Wochen alter, Wochen alten, Wochen altes, Tage alt, Tage altes, Tage alter, Tage alten, jährig,
     jährige, jähriger, jährigen, jährigem, jähriges, jahrige, jähr., jhr., jg., jahriger]
  year_words: [Jahre, Jahren, J, a, Lj]
  age_units: [Monate, Wochen, Mon, Mte]
  german_life_events:
    [verstarb, starb, verstorben, gestorben, erkrankt, erkrankte, Menarche, Menopause, Episode, Beginn, Heirat,
     geheiratet, Suizid, FA, Familienanamnese, aufgegeben, berentet, pensioniert, Rente, Pension, ausgezogen,
     ausgewandert, geflohen, eingeschult, adoptiert, schwanger, verwitwet, geschieden, aufgehört, angefangen, begonnen,
     diagnostiziert, Erstdiagnose, Rausch, Alkoholkonsum, Konsum, Erstkonsum, Zigarette, Anfall]
  german_roughly_words:
    [ca., etwa, knapp, über, Anfang, Mitte, Ende, zwar, schon, erst, bereits, jetzt, inzwischen, mittlerweile, fast,
     bald, gerade]
  german_verbs_after_age:
    [an, verstorben, verstarb, verst., gestorben, gest., hat, habe, sei, erstmals, während, aufgegeben, aufgehört,
     angefangen, begonnen, berentet, pensioniert, geheiratet, ausgezogen, ausgewandert, geflohen, eingeschult,
     adoptiert, verwitwet, geschieden, erkrankt, in Rente, in Pension, erhängt, suizidiert, verunglückt, ertrunken,
     gefallen, operiert, Mutter, Vater, schwanger, Heirat, Scheidung, Lehre, Ausbildung, Auszug, Berentung, Flucht]
  german_verbs_before_age:
    [sie ist, er ist, ich bin, sie war, er war, ich war, sie wird, er wird, sie wurde, er wurde, als sie, als er,
     als ich, war damals, beide, verstorben, verst., und bin, und ist, selbst ist, selbst, selber]
  german_sides_of_family: [mütterlicherseits, väterlicherseits]
  german_history_captions:
    [Indikation, Klinik, Anamnese, Angaben, Fragestellung, Anlass, Vorgeschichte, Zuweisungsgrund]
  not_an_age_after: [gestationelles, korrigiertes]
  not_of_an_age:
    words:
      [Anamnese, Verlauf, Therapie, Behandlung, Einnahme, Krankheitsverlauf, Vorgeschichte, Pause, Dauer, Ehe,
       Tätigkeit, Abstinenz, Nikotinabusus, Abusus, Nachsorge, Intervall, Leidensgeschichte, Ausbildung, Infarkt]
    compounds: {}
  spelt_numbers: [zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf]

values:
  {ein: 1, zwei: 2, drei: 3, vier: 4, fünf: 5, fuenf: 5, sechs: 6, sieben: 7, acht: 8, neun: 9, zehn: 10, elf: 11,
   zwölf: 12, zwoelf: 12, sechzehn: 16, siebzehn: 17, zwanzig: 20, dreißig: 30, vierzig: 40, fünfzig: 50, fuenfzig: 50,
   sechzig: 60, siebzig: 70, achtzig: 80, neunzig: 90, hundert: 100}

kinds:
  name_before_age:
    - {in: [clear_names, unknown_word], case: [title, opening, upper, upper_line], min_length: 3}
    - {in: frequent_names, case: [title, opening], not_in: [medical_vocabulary, calendar_words, function_words]}
    - {in: [caseless_surname, first_name]}
    - {in: frequent_given_names, also_in: clear_names, min_length: 3}
  german_number_word:
    like: '(?i)(?:\w{3,6}und)?(?:drei(?:ß|ss)ig|(?:zwan|vier|fünf|sech|sieb|acht|neun)zig)|\w{4}zehn|hundert\w{0,6}'
  german_age_word:
    like: '(?i)(?:ein|zw|drei|vier|f(?:ü|ue)nf|sech|sieb|acht|neun|zehn|elf|hundert)\w{0,16}j(?:ä|ae)hrig(?:e[mnrs]?)?'

macros:
  age_in_words: '(?:{{spelt_numbers}}|{{german_number_word}})'
  sex_letter: '(?<![\w/]|\d[ ])[MFWmw]'
  german_roughly: '(?:{{german_roughly_words}}\.? )?'
  german_age_unit: '(?:(?: und \d\d)? ?(?:Jahren|Monaten|J))'
  german_person: '(?:{{sex_words}}|(?i:Pat\w*|Mann|Frau)|[mwMW]\b)'
  de_named_adult: '(?:{{courtesy_titles}} {{de_capital}}|{{words_for_patient}}\.?)'
  german_age_ends:
    any:
      - '(?=[,;)](?!\d)|\.(?:$|[ ])|[ ]\(| war| und| aber| Jahre(?:[,.]| und)|[ ]?J\.)'
      - '(?<=(?:Anfang|Mitte|Ende) \d0){{bare_number_ends}}'
  unit_after_given_name: '(?<={{listed_name}},?[ ]\d+[ ]){{age_units}}'     # Ulf, 18 Monate
  german_someone: '(?:{{kinship}}|Schwester|{{de_named_adult}}|{{german_sides_of_family}})'
  end_of_aside: '(?=[ ]?[,).]|{{field_end}}| und)'
  german_plural_noun: '(?!{{function_words}}|Jahren){{de_noun}}(?<=n)'      # mit 12 Kindern

rules:
  - id: de.age.one_word
    description: An age spelt as one word.
    label: AGE
    priority: 70
    match: '(?P<number>{{german_age_word}})'
    veto: {followed_by: '[ ]{{not_of_an_age}}'}
    examples: ['die [[zweiundachtzigjährige]] Patientin']
    counter_examples: ['langjährige Therapie', 'zweijährige Therapie']

  - id: de.age.abbreviated
    description: An age with "j.", a mistyped "jährig", or "J." before a word for a person.
    label: AGE
    priority: 62
    match:
      - '{{number_starts}}{{age_in_digits}}-?'
      - any:
          - 'j\.|(?<=\d\d)j|j[äa]\w{2,5}ge[mnrs]?'
          - '(?:[jJ]\.?|a|Jahre)(?=[,/]? ?{{german_person}})'
          - '(?<={{name_before_age}},?[ ]\d\d[ ]?)(?:[mw](?=,)|a(?=[ ]\p{Ll}{3}))'
          - '(?<=\(\d\d?)[,/][ ]?[mwMW]\)'
    veto: {left: [seit, vor, nach, für, über, alle], right: '{{not_of_an_age}}'}
    examples: ['[[67]]-j. Patientin', '[[67]] J., männlich']
    counter_examples: ['seit 12 J. Patient']

  - id: de.age.years_alone
    description: A number of years that opens a field or an aside, so that it measures no time.
    label: AGE
    priority: 58
    match: '{{age_in_digits}}[ ]?(?:J\b\.?|(?:(?i:Jahre|a)|Y|{{unit_after_given_name}}){{end_of_aside}})'
    require:
      preceded_by:
        any:
          - '(?:^(?=\d\d)|\t|[ ]{2}|[(|]|(?<!\d),)[ ]?'
          - '(?:\b[mwMW][,/]?|{{kinship}}|{{name_before_age}})[ ]?'
          - '{{german_history_captions}}:[ ]{0,9}(?=\d\d)'
    veto: {is: '\da', followed_by: ' {{not_of_an_age}}| lang'}
    examples: ['Okonkwo ([[67]] J.)']
    counter_examples: ['(seit 12 J.)']

  - id: de.age.year_of_life
    description: A year of life or a birthday.
    label: AGE
    priority: 70
    match: '{{age_in_digits}}\.?[ ]?(?:Lebensjahr(?:e?s)?|LJ|Geburtstag|Lebensmonat|Lebenswoche)'
    ignore_case: true
    examples: ['seit dem [[14]]. Lebensjahr']
    counter_examples: ['14. Tag']

  - id: de.age.at_life_event
    description: The age at which something happened, as in "mit 54 Jahren".
    label: AGE
    priority: 62
    match: '(?:mit|ab(?= \w+ Jahren)) (?:ihren |seinen )?{{german_roughly}}{{age_number}}{{german_age_unit}}?'
    require:
      is: '.*(?:Jahren|Monaten|J)'
      followed_by: '[;)]| {{german_verbs_after_age}}| (?:nach|in die) {{de_place_names}}'
    ignore_case: true
    examples: ['Vater mit [[54]] Jahren verstorben', 'mit [[71]] an Krebs']
    counter_examples: ['mit 20 mg']

  - id: de.age.of_relative
    description: An age with no unit that opens a sentence, or comes soon after a relative or an event of life.
    label: AGE
    priority: 62
    match: '(?:mit|m\.) {{german_roughly}}(?!\d\b|zwei\b|drei\b){{age_number}}{{bare_number_ends}}'
    require:
      left: ['{{kinship}}', '{{german_life_events}}']
      within: 7
      contains: [Anfang, Mitte, Ende]
      preceded_by: '(?:^|[.:!?][ ])(?=mit)'
    veto: {followed_by: '[-x]|\.[ ]?\d+| {{german_plural_noun}}'}
    ignore_case: true
    examples: ['Mutter Darmkrebs mit [[49]], Vater gesund']
    counter_examples: ['GFR mit 49, stabil']

  - id: de.age.after_verb
    description: An age after "sie ist" or the like, or straight after a relative.
    label: AGE
    priority: 62
    match:
      - any:
          - '{{german_verbs_before_age}}\.?|†'
          - '{{german_someone}} (?:ist|sind|sei|seien|wurde|wird|war)'
          - '{{kinship}}(?<=\p{L}{4})(?= \d\d| \d und \d)'
      - '{{german_roughly}}{{age_number}}{{german_age_ends}}'
    ignore_case: true
    examples: ['sie ist [[92]] und']
    counter_examples: ['sie ist 170 cm']

  - id: de.age.round_birthday
    description: A birthday, as in "ihren 90er".
    label: AGE
    priority: 63
    glued: true
    match: '(?i:ihre[nm]|seine[nm]) (?P<number>(?P<phi>[3-9][05]|100))(?:er|\.)(?= \p{Ll}|[,.])'
    examples: ['Sie will ihren [[80]]er feiern.']
    counter_examples: ['ihren 40er Katheter']
