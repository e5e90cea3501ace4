# Telephone numbers in the United States.

macros:
  national_phone:
    any:
      # (202) 555-0147, 1-202-555-0147
      - '(?:\+?1[-. ]?)?(?:\(?\d{3}\)[-. ]?\n?|\d{3}(?:[ ]?[-./][ ]?\n?|[ ]))\d{3}(?:[ ]?[-.][ ]?\n?|[ ])\d{4}'
      # With a stray space, or a letter for a digit
      - '\d{3}-(?:[\dOlI][ ]?){3}-[\dOlI](?:[ ]?[\dOlI]){3}'
      # (202) 5550147, 202-5550147
      - '\(\d{3}\)[ ]?\d{7}|[2-9]\d\d-\d{7}(?!-)'
      # With a hyphen out of place
      - '[2-9]\d\d-\d{4}-\d{3}(?!-)|[2-9]\d{5}-\d{4}(?!-)'
      # 1-800-EXAMPLE
      - '(?:1-)?8(?:00|33|44|55|66|77|88)-(?=[A-Z\d-]{7})[A-Z\d]{1,7}(?:-[A-Z\d]{2,5}){0,2}'
  area_code_and_number: '[2-9][0-8]\d[2-9]\d{6}'

rules:
  - id: us.contact.local_phone
    description: Seven digits with no area code, unless they make a round range.
    label: PHONE
    priority: 56
    match: '(?<!\w[-./])[2-9]\d\d-\d{4}{{phone_extension}}?(?![-./]\d)'
    veto: {is: '\d\d0-\d\d[05]0'}
    examples: ['[[555-0147]]']
    counter_examples: ['500-1000']

  - id: us.contact.unspaced_phone
    description: Ten digits that can be an area code and a number.
    label: PHONE
    priority: 43
    match: '(?<!\w[-./]|\d[.,]){{area_code_and_number}}(?![-./]\w)'
    examples: ['left word on [[2025550147]] today']
    counter_examples: ['0025550147']
