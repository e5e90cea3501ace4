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
