# Which nouns are occupations, and the words that stand beside them.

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
     reiniger, bäurin, lotse, zusteller, gießer, schweißer, maler, bäcker, metzger, aufseher, guide]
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
       Gastarbeiter, Kradfahrer, Fahrradfahrer, Mopedfahrer, Pedelecfahrer, Bikefahrer, Scooterfahrer, Snowboardfahrer,
       Geisterfahrer, Pkw-Fahrer, Pkw-Lenker, Mopedlenker, Motorradlenker, Velofahrer, Töfffahrer]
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
    [ist, war, sei, sind, waren, seien, bin, als, dort, davor, danach, zuletzt, zuvor, später, Jahre, jahrelang,
     zunächst, anfangs, seither, inzwischen]
  de_being_fillers: [auch, beide, er, früher, Jahre, lang, lange, selbst, sie]
  de_links_between_jobs: [und, u, sowie, bzw, dann, danach, später, zuletzt]
  de_parents: [Vater, Mutter, KV, KM, Eltern, Ehemann, Ehefrau, Gatte, Gattin, Partner, Partnerin]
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
