# Dates of birth in German.

lists:
  birth_captions:
    [geb., geboren, Geburtsdatum, Geb.-Datum, Geb.-Dat., Gebdat, GebDatum, Geburtstag, Geburtsjahr, Jahrgang, Jg., Jhg.,
     GD, DOB, Geb.-Tag, née le, né le, nato il, nata il, born]
  after_a_birth_date: [geboren, geborene, geborenen, geborener, geborenes, Geburtstag]
  birth_fillers: [am, im, den, Jahr, Jahre]
  sex_words: [männlich, weiblich, männl., weibl., Mädchen, Junge]

macros:
  # After "Given Surname" a recent date is as likely that of a signature.
  whole_name_before_date:
    any:
      - '{{plausible_name}},[ ]?{{first_name}}[ ]?'
      - '{{likely_name}},?[ ]\(?[mwMW][ ]?'
      - '(?:{{first_name}}[ ]{{plausible_name}}|{{plausible_name}}[ ]{{first_name}})[ ]?(?={{date_long_ago}})'
  date_long_ago: '.[ ]?\d\d?[./-][ ]?\w{1,9}[./ -]{1,2}(?:19\d\d|200\d|[3-9]\d)\y'
  date_of_birth:
    any:
      - '{{date_in_digits}}|{{date_with_month_name}}|{{spaced_date}}|{{mistyped_date}}|{{packed_date}}'
      - '{{day_first}}\.?[ ]{{date_year}}'                                              # 3.4 1951
      - '{{date_year}}[ ]{{date_month}}[ ]{{date_day}}'                                  # 1951 04 03
      - '(?=\d{6}|\d\d?[ ]\d\d?[ ]){{day_and_month_unseparated}}[ ]?{{any_year}}'       # 030451
      - '{{named_month}}{{year_after_name}}|{{date_month}}[/.]{{date_year}}'            # 4/1951
      - '{{date_year}}(?![ ]?{{measure_units}})'
      - '(?<=(?:Jg\.?|Jahrgang)[ ])''?{{short_year}}{{bare_number_ends}}'

rules:
  - id: de.birth.before_verb
    description: A date before "geboren".
    label: BIRTHDATE
    priority: 86
    match:
      - {pattern: '{{date_of_birth}}', as: phi}
      - {pattern: 'in {{capitalised_word}}', optional: true}
      - {list: after_a_birth_date, anchor: true}
    examples: ['am [[3.5.2001]] in Ulm geboren']
    counter_examples: ['3.5.2001']

  - id: de.birth.after_name
    description: A full date straight after a patient's whole name, or after the letter for a sex.
    label: BIRTHDATE
    priority: 84
    match: '[,(|][ ]?(?P<phi>{{date_in_digits}}|{{date_with_month_name}})'
    require: {preceded_by: '{{whole_name_before_date}}'}
    remember: true
    examples: ['Okonkwo, Heidrun, [[3.5.14]]', 'Ulf Okonkwo, m, [[3.5.2014]]', 'Ulf Okonkwo ([[3. Mai 1934]])']
    counter_examples: ['Dr. Ulf Okonkwo, 3.5.2014']
