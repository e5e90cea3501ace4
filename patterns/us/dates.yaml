# Dates in the United States.

lists:
  holidays:
    [Memorial Day, Veterans Day, Veteran's Day, Columbus Day, Presidents Day, President's Day, Juneteenth, Kwanzaa,
     Martin Luther King Day, MLK Day, Indigenous Peoples Day, Patriots Day, Cinco de Mayo, Black Friday, Election Day,
     Super Bowl Sunday, Groundhog Day]
  dated_events: [f/u, RTC]

macros:
  date_order: '{{month_first}}'
  # 3/65 is a month and a year.
  likely_fraction: '(?!\d+/6[1-9]){{common_fraction}}'

rules:
  - id: us.date.range_of_days
    description: A month, two days and a year.
    label: DATE
    priority: 67
    match: '{{slash_date_starts}}{{date_month}}/{{date_day}}-{{date_day}}/{{date_year}}'
    examples: ['[[3/4-9/2023]]']
    counter_examples: ['3/4-9/10']
