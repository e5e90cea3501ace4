# Occupations of patients and their families. The roles of staff are no identifiers.

# German inflects and joins the names of jobs, and puts the verb at either end.
disable: [common.job.*]

lists:
  de_occupation_nouns:
    from: professions
    endings: [in, innen, n, en, e, s, r]
  de_occupation_heads:
    [arbeiter, mitarbeiter, angestellte, beamte, beamtin, fachkraft, fachmann, fachfrau, kaufmann, kauffrau, kaufleute,
     meister, geselle, gesellin, lehrling, student, gehilfe, gehilfin, mechaniker, techniker, ingenieur, monteur,
     macher, händler, verkäufer, lehrer, erzieher, manager, designer, entwickler, schlosser, schneider, fischer,
     gärtner, wirt, bauer, bäuerin, koch, köchin, fahrer, lenker, züchter, prüfer, besitzer, inhaber, betreiber, decker,
     leger, wäscher, unternehmer, sekretär, redakteur, pädagoge, pädagogin, wissenschaftler, offizier, bediener,
     reiniger, bäurin, lotse, zusteller, gießer, schweißer, maler, bäcker, metzger]
  de_occupation_compounds:
    from: [professions, de_occupation_heads]
    endings: [in, innen, n, en, r]
    compounds: {starting_with: [ordinary_words], joints: [s, n, en, es, e]}
  de_occupations:
    from: [de_occupation_nouns, de_occupation_compounds]
    minus: de_no_occupations
  de_loose_occupations:
    from: de_occupation_heads
    endings: [in]
    compounds: {shortest_part: 5}
    minus: de_no_occupations
  de_care_occupations:
    from: health_professions
    endings: [in, innen, n, en, e, r]
    compounds: {}
  de_care_occupations_outside_wards:
    words: [Augenoptiker, Hörgeräteakustiker, Tierarzt, Zahnarzthelfer, Zahntechniker]
    endings: [in]
  de_tools:
    words: [Bereiter, Bohrer, Dichter, Drucker, Former, Fräser, Reiniger, Schleifer, Schneider, Spüler, Sticker]
    endings: [n, s]
    compounds: {}
  # Roles, pastimes and things that are built like occupations.
  de_no_occupations:
    words:
      [Beifahrer, Radfahrer, Autofahrer, Motorradfahrer, Rollerfahrer, Mofafahrer, Skifahrer, Rollstuhlfahrer,
       Mitfahrer, Vorfahr, Schrittmacher, Weichmacher, Harnleiter, Eileiter, Samenleiter, Blutleiter, Scheinwerfer,
       Schraubendreher, Linkshänder, Rechtshänder, Raucher, Trinker, Brillenträger, Kostenträger, Stellvertreter,
       Medizinstudent, Wundmanager, Casemanager, Sozialarbeiter, Angebote, Verbote, Vorbote, Erbauer, Aufbauer,
       Hundebesitzer, Katzenbesitzer, Ernährungsberater, Diabetesberater, Stillberater, Patientenanwalt,
       Erwachsenenvertreter, Klassenlehrer, Videodolmetscher, Telefondolmetscher, Sachverständige, Sachverständiger,
       Aussetzer, Knoche, Oberste, Trichter, Pflegedirektor, Klinikdirektor, Verwaltungsdirektor, Pflegedienstleiter,
       Gastarbeiter]
    endings: [in, innen, n, en]
    compounds: {starting_with: [ordinary_words, clinical_words], joints: [s, n, en, o]}
  # These count as an occupation only after a cue.
  de_wordlike_occupations:
    words:
      [Angestellte, Arbeiter, Aushilfe, Autor, Berater, Bereiter, Bohrer, Bote, Boxer, Coach, Cutter, Dichter, Direktor,
       Drucker, Fahrer, Former, Fräser, Geschäftsführer, Haushaltshilfe, Hilfskraft, Kurier, Lieferant, Manager,
       Mediator, Mitarbeiter, Model, Oberst, Pilot, Referent, Richter, Schreibkraft, Sekretär, Spinner, Steiger,
       Sticker, Trainer, Vertreter, Verwalter, Wirt, Dolmetscher, Übersetzer, Abteilungsleiter, Sachbearbeiter, Dozent,
       Student, Meister, Macher, Besitzer, Inhaber, Betreiber, Prüfer, Spieler, Bediener, Reiniger, Fachkraft, Fachmann,
       Azubi, Auszubildende, Lenker, Näher, Polier, Senn, Setzer, Spüler, Packer, Taucher, Hauer, Schleifer, Techniker,
       Anwalt, Notar]
    endings: [in, innen, n, en, e, s, r]
  de_career_adjectives:
    words:
      [gelernt, ehemalig, früher, pensioniert, berentet, selbständig, selbstständig, studiert, ausgebildet, arbeitslos,
       freiberuflich, angehend, emeritiert, diplomiert, examiniert, gel, ehem, pens, selbst]
    endings: [e, er, en]
  de_work_verbs:
    [arbeitet, arbeite, arbeitete, arbeiten, gearbeitet, tätig, Tätigkeit, beschäftigt, angestellt, berufstätig, jobbt,
     jobbe, Arbeit, Job, Minijob, Nebenjob, Stelle, Anstellung, Beruf, beruflich, Teilzeit, Vollzeit, Ausbildung, Lehre]
  de_training_nouns: [Ausbildung, Lehre, Umschulung, Weiterbildung, Berufsausbildung, Lehrabschluss, umgeschult]
  de_occupation_captions:
    [Beruf, Berufe, Berufstätigkeit, Erlernter Beruf, Ausgeübter Beruf, Tätigkeit, Letzte Tätigkeit,
     Berufliche Tätigkeit, Bezugstätigkeit, Berufsanamnese, Berufsbezeichnung]
  de_english_job_nouns:
    words: [Analyst, Assistant, Consultant, Designer, Developer, Director, Engineer, Manager, Officer, Owner, Scientist]
    endings: [in]
  de_apprenticeships:
    words: [Lehre, Ausbildung]
    compounds: {starting_with: [professions], joints: [n, en, s]}
    minus: de_training_nouns
  de_being_words:
    [ist, war, sei, sind, waren, seien, bin, als, dort, davor, danach, zuletzt, zuvor, später, Jahre, jahrelang]
  de_being_fillers: [auch, beide, er, früher, Jahre, lang, lange, selbst, sie]
  de_parents: [Vater, Mutter, KV, KM, Eltern]
  de_staff_posts:
    words: [Assistenzarzt, Oberarzt, Chefarzt, Stationsarzt, Dienstarzt, Notarzt, Operateur, Anästhesist, Therapeut]
    endings: [in]
  de_life_facts:
    [Sozialanamnese, Berufsanamnese, Sozial, Soziales, SA, verheiratet, verh, ledig, geschieden, verwitwet,
     alleinerziehend, kinderlos, alleinstehend, berentet, pensioniert, Rentner, Rentnerin, Nichtraucher, Nichtraucherin,
     Teilzeit, Vollzeit]
  de_no_jobs:
    words:
      [Rentner, Pensionist, Pensionär, Frührentner, Altersrentner, Schüler, Raucher, Nichtraucher, Alkoholiker,
       Diabetiker, Patient, Partner, Ehemann, Ehefrau, Freund, Kind, Folge, Ursache, Rente, Pension, Ruhestand, Keine,
       Unbekannt, Belastung, Vollzeit, Teilzeit, Vater, Mutter, Bruder, Schwester, Tochter, Betreuer, Lebensgefährte,
       Arbeitgeber, Hausarzt, Hausärztin, Jugendliche, Erwachsene, Ausgleich, Ressource, Stress, Grund, Auslöser]
    endings: [in, n, r, s]
  de_nationality_adjectives:
    from: nationalities
    endings: [e, er, en]

kinds:
  de_plain_occupation:
    - in: de_occupation_nouns
      not_in:
        [de_wordlike_occupations, de_no_occupations, names, medical_vocabulary, de_care_occupations, lower_case_words,
         towns]
    - in: de_occupations
      not_in:
        [de_wordlike_occupations, names, surname_by_ending, de_no_name, de_care_occupations, lower_case_words, towns,
         de_tools]
    - in: de_care_occupations_outside_wards
  de_any_occupation:
    in: [de_occupations, de_care_occupations, de_loose_occupations]
    case: [title, opening, upper, upper_line, lower_line, lower]
    not_in: [de_no_jobs, function_words]
  de_agent_noun:
    in: de_noun
    like: '(?i).{3,}(?:er|erin|ist|istin|eur|eurin|euse|ent|entin|ant|antin|oge|ogin|or|orin|kraft|hilfe|mann|frau)'
    not_in: [de_no_jobs, de_no_occupations, medical_vocabulary, names, lower_case_words]
  de_job_noun:
    in: de_noun
    not_in: [de_no_jobs, medical_vocabulary, de_abstract_noun, calendar_words, lower_case_words]
  de_job_adjective:
    - {like: '(?i).{3,}(?:isch|schaftlich)e[rn]?', not_in: de_nationality_adjectives}
    - {like: '(?i)(?:leitend|frei)e[rn]?|(?:medizin|pharmazeut|chem)isch|kaufm|techn|wiss|med'}

macros:
  # Technischer, Kfz-
  de_job_front: '(?:{{de_job_adjective}}\.?[ -]){0,2}(?:{{de_capital}}\.?-(?: und )?){0,2}'
  de_job: '{{de_job_front}}(?:{{de_any_occupation}}|{{de_agent_noun}})'
  de_cued_job:
    any:
      - '(?:{{de_job_noun}}[ ]){0,2}{{de_english_job_nouns}}'
      - '{{de_job_front}}(?:{{de_any_occupation}}|{{de_job_noun}})'
  de_field_of_work: '(?!{{de_time_and_home_words}}|{{names}}|{{organizations}}|{{de_evident_name}}){{de_capital}}'
  # Before a name, an occupation is a role in the patient's care.
  de_person_follows: ' (?:{{staff_titles}}|{{courtesy_titles}}|{{de_evident_name}})'
  de_retired: 'i\.[ ]?R\.|a\.[ ]?D\.|im Ruhestand|in Rente|in Pension'
  de_years_old: '(?i:j(?:ä|ae)hrige[rn]?|jähr\.|\d\d[ -]?j\.|Jahre alte[rn]?|\d\d(?: J\.| Jahre)?,)'
  # Between commas, or in brackets.
  de_before_lone_job: '(?:[,:;(]|\d{4}|\d\)|\ber|\bsie)[ ]?'
  de_job_stands_alone: '(?=[,.;)]|$| (?:in|im|bei))(?<={{de_before_lone_job}}{{de_job_front}}{{de_any_occupation}})'
  # Tochter Anna (44,
  de_age_aside: '(?:\W?\d\d[^\n,]{0,6}[,)] )'
  de_person_introduced: '(?:{{kinship}}|Patientin|Patient)(?: {{de_capital}}){0,2}(?:,| \() ?{{de_age_aside}}?'

rules:
  - id: de.profession.listed
    description: An occupation outside health care that is neither a name nor a thing.
    label: PROFESSION
    priority: 45
    match: {any: ['{{de_plain_occupation}}', '{{de_apprenticeships}}']}
    veto: {followed_by: '-\p{L}+|{{de_person_follows}}', left: [beim, vom]}
    examples: ['die [[Floristin]]', 'ein [[Hochseilmonteur]]']
    counter_examples: ['der Herzschrittmacher', 'die Oberärztin', 'als Beifahrer']

  - id: de.profession.after_caption
    description: Any noun after "Beruf" or "Ausbildung zum".
    label: PROFESSION
    priority: 72
    match:
      - any: ['{{de_occupation_captions}}:', '(?i:von Beruf)|^(?i:Beruf)', '{{de_training_nouns}} (?:zum|zur|als)']
      - '(?:{{de_career_adjectives}}\.? )?(?P<phi>{{de_cued_job}})'
    one_line: true
    examples: ['Beruf: [[Koch]]', 'Ausbildung zur [[Medizinischen Fachangestellten]]']
    counter_examples: ['Beruf: Rentner']

  - id: de.profession.works_as
    description: Any noun after "als", near a word for work.
    label: PROFESSION
    priority: 68
    match: '(?i:als) (?:{{de_career_adjectives}} )?(?P<phi>{{de_cued_job}})'
    require: {left: ['{{de_work_verbs}}'], right: ['{{de_work_verbs}}'], within: 6}
    veto: {is: '\w+ (?!{{de_job}})(?:{{frequent_words}}|\w+en)'}
    examples: ['Sie arbeitet halbtags als [[Hebamme]].', 'Er war als [[Rigger]] tätig.']
    counter_examples: ['Er arbeitet mehr als früher.']

  - id: de.profession.after_adjective
    description: An occupation after "gelernter" or "pensionierte".
    label: PROFESSION
    priority: 68
    match:
      - '{{de_career_adjectives}}\.?'
      - {any: ['{{de_job_front}}{{de_any_occupation}}', '{{de_agent_noun}}(?= beim?\y)'], as: phi}
    examples: ['gelernter [[Bäcker]]', 'pensionierte [[Zahnärztin]]']
    counter_examples: ['ehemaliger Raucher', 'der frühere Hausarzt']

  - id: de.profession.after_verb
    description: An occupation with no article after "ist", "war" or "als" says what someone is.
    label: PROFESSION
    priority: 73
    match:
      - '(?:{{de_being_words}}|{{de_parents}}) (?:(?:\d\d?|{{de_being_fillers}}) ){0,3}'
      - {pattern: '{{de_job_front}}{{de_any_occupation}}', as: phi}
    veto:
      followed_by: '{{de_person_follows}}|-\p{L}+'
      contains: ['{{de_staff_posts}}', Dolmetscher, Dolmetscherin, Fahrer, Vertreter, Trainer, näher, bereite]
    examples: ['Die Tochter ist [[Krankenschwester]].', 'Er war [[Bergmann]].']
    counter_examples: ['Zuständig ist Oberarzt Dr. Quirl.']

  - id: de.profession.before_cue
    description: An occupation before words for retirement, or before an employer.
    label: PROFESSION
    priority: 68
    match: '(?P<phi>{{de_any_occupation}}) (?:{{de_retired}}|von Beruf|EFZ|bei (?:der )?{{de_employer_word}})'
    veto: {left: ['{{courtesy_titles}}', '{{staff_titles}}'], contains: ['{{de_staff_posts}}', Haushaltshilfe]}
    examples: ['[[Schneider]] im Ruhestand']
    counter_examples: ['Patient im Ruhestand']

  - id: de.profession.after_age
    description: An occupation straight after an age.
    label: PROFESSION
    priority: 61
    match: '{{de_years_old}} (?P<phi>{{de_job_front}}{{de_any_occupation}})'
    veto: {preceded_by: '\d+[.:/]', followed_by: ':|{{de_person_follows}}'}
    examples: ['die 44-jährige [[Altenpflegerin]]']
    counter_examples: ['die 44-jährige Patientin']

  - id: de.profession.in_social_history
    description: An occupation that stands alone among the facts of someone's life.
    label: PROFESSION
    priority: 61
    match: '(?P<phi>{{de_any_occupation}}){{de_job_stands_alone}}'
    require:
      left: ['{{de_life_facts}}']
      right: ['{{de_life_facts}}']
      preceded_by: '{{de_person_introduced}}|\d+\.\d{4}, |[(,][ ]?(?:er|sie) '
      within: 8
    examples: ['verheiratet, 2 Kinder, [[Hebamme]]']
    counter_examples: ['Anwesend: Hebamme, Oberarzt']

  - id: de.profession.grow
    description: The adjective, prefix or field that belongs to an occupation.
    action: grow
    labels: [PROFESSION]
    left: '{{de_capital}}\.?-(?: und )?|{{de_job_adjective}}\.?[ -]'
    right:
      any:
        - '(?<=Fach(?:frau|mann)) {{de_capital}}'
        - ' (?:EFZ|EBA)'
        - ' {{de_for}} (?:{{de_capital}}-? und )?{{de_field_of_work}}'
    one_line: true
    examples: ['der [[CNC-Schlosser EFZ]]']
    counter_examples: ['als Floristin für zwei Jahre']
