# German dates that are worked out from another, durations and frequencies.
# `note` is the anchor, `told` the date that the text told of last, and `amount` what the words say.

macros:
  small_number: '(?P<number>\d{1,3}|ein|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|zwölf)'
  lasting_unit: '(?P<days>tägig)|(?P<weeks>wöchig)|(?P<months>monatig)|(?P<hours>stündig)|(?P<minutes>minütig)'

rules:
  - id: de.time.ago
    description: '"Vor" belongs to the span, as "ago" does in English.'
    label: DATE
    priority: 78
    match: '(?i:vor) {{about}}{{told_amount}}'
    value: note - amount
    examples: ['[[vor ca. sechs Monaten]] => 2020-09', '[[vor Jahren]] => PAST_REF', '[[vor anderthalb Jahren]] => 2019-09']
    counter_examples: ['zwei Tage vor der Aufnahme']

  - id: de.time.earlier
    label: DATE
    priority: 78
    match:
      - '{{amount_starts}}{{amount}}'
      - {pattern: '(?i:zuvor|vorher|früher|davor)', anchor: true}
    value: told - amount
    examples: ['[[zwei Tage zuvor]] => 2021-03-08']
    counter_examples: ['zwei Tage vor der Aufnahme']

  - id: de.time.later
    label: DATE
    priority: 78
    match:
      - '{{amount_starts}}{{amount}}'
      - {pattern: '(?i:später|darauf|danach)', anchor: true}
    value: told + amount
    examples: ['Am 01.03.2021 und [[drei Tage später]] => 2021-03-04']
    counter_examples: ['sechs Tage nach der Operation']

  - id: de.time.from_now
    description: As in "Kontrolle in zwei Wochen".
    label: DATE
    priority: 77
    match: '(?<=\b(?i:in) {{about}}){{amount}}'
    require: {left: '{{future_cues}}', right: '{{future_cues}}', within: 8}
    value: note + amount
    examples: ['Kontrolle in [[drei Monaten]] => 2021-06']
    counter_examples: ['5 kg in drei Monaten']

  - id: de.time.last
    label: DATE
    priority: 76
    match: '{{last_words}} (?:{{longer_unit}}|{{named_period}})|(?P<years>(?i:Vorjahr))|(?P<weeks>(?i:Vorwoche))'
    value: note - amount
    examples: ['[[letzte Woche]] => 2021-W09', 'am [[vergangenen Freitag]] => 2021-03-05']
    counter_examples: ['letzte Gabe']

  - id: de.time.before_last
    label: DATE
    priority: 76
    match: '(?i:vorletzte[mnrs]?) {{longer_unit}}'
    value: note - amount - amount
    examples: ['[[vorletzte Woche]] => 2021-W08']
    counter_examples: ['vorletzte Gabe']

  - id: de.time.next
    label: DATE
    priority: 76
    match: '{{next_words}} (?:{{longer_unit}}|{{named_period}})'
    value: note + amount
    examples: ['am [[kommenden Freitag]] => 2021-03-12']
    counter_examples: ['nächste Gabe']

  - id: de.time.this
    label: DATE
    priority: 76
    match: '(?i:diese[mnrs]?) (?:{{longer_unit}}|{{named_period}})'
    value: note
    examples: ['in [[diesem Jahr]] => 2021']
    counter_examples: ['diese Gabe']

  - id: de.time.last_night
    label: TIME
    priority: 77
    match: '{{last_words}} (?P<night>(?i:Nacht))'
    value: note - 1 day
    examples: ['[[letzte Nacht]] => 2021-03-09TNI']
    counter_examples: ['letzte Gabe']

  - id: de.time.day_before_yesterday
    priority: 75
    match: '(?P<TIME>(?i:vorgestern){{hour_of_that_day}})|(?P<DATE>(?i:vorgestern))'
    value: note - 2 days
    examples: ['[[vorgestern]] => 2021-03-08', '[[vorgestern um 8 Uhr abends]] => 2021-03-08T20:00']
    counter_examples: ['gestern']

  - id: de.time.day_after_tomorrow
    priority: 75
    match: '(?P<TIME>(?i:übermorgen){{hour_of_that_day}})|(?P<DATE>(?i:übermorgen))'
    value: note + 2 days
    examples: ['[[übermorgen]] => 2021-03-12']
    counter_examples: ['morgen']

  - id: de.time.the_next
    priority: 76
    ignore_case: true
    match:
      any:
        - '(?P<TIME>(?:nächsten|folgenden|darauffolgenden) {{time_of_day}})'
        - '(?P<DATE>Folgetag(?:es|s)?|(?:nächsten|folgenden|darauffolgenden) Tag|tags darauf)'
    value: told + 1 day
    examples: ['Am 01.03.2021 und am [[Folgetag]] => 2021-03-02']
    counter_examples: ['nächsten Termin']

  - id: de.time.the_day_before
    priority: 76
    ignore_case: true
    match: '(?P<DATE>Vortag(?:es|s)?|tags zuvor)|(?P<TIME>(?P<evening>Vorabend))'
    value: told - 1 day
    examples: ['am [[Vortag]] => 2021-03-09']
    counter_examples: ['Vortrag']

  - id: de.time.the_same
    description: As in "am selben Tag" and "am Morgen", which is not tomorrow.
    priority: 74
    ignore_case: true
    match:
      any:
        - '(?P<DATE>(?:selben|gleichen) (?:Tag|{{longer_unit}}))'
        - '(?P<TIME>(?<=\b(?:am|gegen|zum|in der) (?:frühen |späten )?)(?:selben |gleichen )?(?!früh){{time_of_day}})'
    value: told
    examples: ['am [[selben Tag]] => 2021-03-10', 'am [[Morgen]] => 2021-03-10TMO']
    counter_examples: ['selben Arm']

  - id: de.time.time_of_a_date
    label: TIME
    priority: 90
    match: '{{time_of_day}} (?i:des|vom|zum) {{calendar_day}}'
    examples: ['am [[Abend des 04.03.]] => 2021-03-04TEV']
    counter_examples: ['Abend des Unfalls']

  - id: de.time.post_op_day
    description: The operation is day 0.
    label: DATE
    priority: 84
    glued: true
    ignore_case: true
    match:
      any:
        - '{{ordinal}} ?(?:(?:postoperativen?r?|postop\.?|p\.?o\.?) Tag|POD|Tag(?= postop))'
        - '\bPOD[ ]?(?P<number>\d\d?)'
    value: operation + number days
    examples: ['OP am 01.03.2021. Am [[2. postoperativen Tag]] => 2021-03-03']
    counter_examples: ['postoperativ']

  - id: de.time.hospital_day
    description: The admission is day 1.
    label: DATE
    priority: 83
    ignore_case: true
    match:
      any:
        - '{{ordinal}} (?:stationären )?Tag'
        - '{{ordinal}} (?:Behandlungs|Krankenhaus|Aufenthalts|Therapie|Krankheits|Lebens)tag'
        - '(?<!pro |am |/)Tag (?P<number>\d\d?)(?![-.,/]?\d| ?{{dose_units}})'      # Tag 3
    veto: {left: [jeden, jedem]}
    value: admission + number days - 1 day
    examples: ['Aufnahme am 01.03.2021. Am [[dritten Tag]] => 2021-03-03']
    counter_examples: ['jeden zweiten Tag']

  - id: de.time.day_of_admission
    label: DATE
    match: '(?i:Aufnahmetag(?:es|s)?|Tag der Aufnahme)(?!:)'
    value: admission
    examples: ['am [[Aufnahmetag]] => 2021-03-10']
    counter_examples: ['Aufnahmetag: 3']

  - id: de.time.day_of_operation
    label: DATE
    match: '(?i:OP-Tag|Operationstag)(?!:)'
    value: operation
    examples: ['Eingriff am 01.03.2021. Am [[OP-Tag]] => 2021-03-01']
    counter_examples: ['OP-Tag: 3']

  - id: de.time.calendar_week
    label: DATE
    priority: 84
    glued: true
    match:
      any:
        - '\b(?i:KW|Kalenderwoche)[ ]?(?P<week_number>[0-5]?\d)(?:[/ ]{{date_year}})?\b' # KW 26
        - '\b(?P<week_number>[0-5]?\d)\.[ ]?(?:KW|Kalenderwoche)'                   # 26. KW
    examples: ['ab [[KW 26]] => 2021-W26']
    counter_examples: ['26. SSW']

  - id: de.time.the_past
    label: DATE
    match: '(?i:früher|damals|Vergangenheit)(?! (?i:als))'
    value: PAST_REF
    examples: ['[[Früher]] geraucht']
    counter_examples: ['früher als geplant']

  - id: de.time.the_future
    label: DATE
    match: '(?i:künftig|zukünftig|Zukunft)'
    value: FUTURE_REF
    examples: ['[[künftig]] meiden']
    counter_examples: ['Ankunft']

  - id: de.time.season_or_weekend
    description: The last of that name, or the next where the sentence speaks of plans.
    label: DATE
    priority: 61
    match: '(?<=\b(?i:im|am|seit(?: dem)?|übers) )(?:(?P<weekend>{{weekend_words}})|{{season}})'
    examples: ['am [[Wochenende]] => 2021-W09-WE']
    counter_examples: ['Frau Sommer']

  - id: de.time.vague_duration
    description: As in "seit Jahren".
    label: DURATION
    priority: 68
    match: '(?<=\b(?i:seit|über|für|letzten|nächsten) )(?P<several>{{unit}})(?<=(?i:en|te|re|ge))'
    examples: ['seit [[Jahren]] => PXY']
    counter_examples: ['Jahren']

  - id: de.time.lasting
    description: As in "5-tägige Therapie". With "jährig" it is most often an age, and is left.
    label: DURATION
    glued: true
    ignore_case: true
    match: '\b(?:{{small_number}}|(?P<several>mehr))-?(?:{{lasting_unit}})e[mnrs]?\b'
    examples: ['eine [[5-tägige]] Therapie => P5D']
    counter_examples: ['5-jährige']

  - id: de.time.every
    description: Alle sechs Stunden, jeden zweiten Tag, jede Nacht.
    label: SET
    priority: 85
    ignore_case: true
    match:
      any:
        - 'alle {{amount}}'
        - 'jede[mnrs]? (?:(?:{{ordinal}} )?{{unit}}|(?P<days>{{time_of_day}})|(?P<weeks>{{sure_weekdays}}))'
        - '(?P<number>\d\d?)-?(?P<days>tägig|täglich)\b'
    examples: ['[[alle 8 Stunden]] => PT8H', '[[jeden zweiten Tag]] => P2D', '[[14-tägig]] => P14D']
    counter_examples: ['alle Werte']

  - id: de.time.times_a
    description: Zweimal täglich, 3x/Woche, 8-stündlich.
    label: SET
    priority: 81
    glued: true
    ignore_case: true
    match:
      any:
        - '(?<![\w.,]){{how_often}}(?: (?:pro|am|im|in der|die) | ?/ ?)(?:{{unit}}|(?P<days>d|Nacht)\b)'
        - '(?<![\w.,])(?:{{how_often}}[ /]?|(?P<number>\d\d?)(?:-|[ ]?(?=st)))?{{period_adverb}}(?!\p{L})'
        - '\b{{small_number}}(?:(?P<hours>stündlich)|(?P<weeks>wöchentlich)|(?P<months>monatlich))'
        - 'pro {{calendar_unit}}'
    examples: ['[[zweimal täglich]] => P1D', '[[3x/Woche]] => P1W', '[[8-stündlich]] => PT8H']
    counter_examples: ['2x erbrochen']

  - id: de.time.dosing_scheme
    description: Doses over the day, as in 1-0-1, and "morgens".
    label: SET
    priority: 71
    match:
      any:
        - '(?<![-\d/.,]){{dose_in_scheme}}(?:[ ]?-[ ]?{{dose_in_scheme}}){2,3}(?![-\d]|°)'
        - '(?i:morgens|mittags|abends|nachts|zur Nacht)'
    veto: {is: '.*-(?:[5-9]\d|4[1-9])(?:-.*)?', left: [Ext, Flex, ROM, Extension, Flexion, Apgar], within: 2}
    value: P1D
    examples: ['Ramipril 5 mg [[1-0-1]] => P1D', '[[1-½-0]] => P1D']
    counter_examples: ['Ext/Flex 0-5-80']

  - id: de.time.weekdays_each_week
    label: SET
    priority: 78
    match: '(?i:(?:mon|diens|donners|frei|sams|sonn)tags|mittwochs|Mo[/, -]+Mi[/, -]+Fr|Di[/, -]+Do[/, -]+Sa)'
    value: P1W
    examples: ['[[freitags]] => P1W']
    counter_examples: ['Freitag']
