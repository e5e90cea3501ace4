lists:
  function_words:
    [a, an, the, and, or, but, if, as, at, by, for, from, in, into, of, on, to, with, without, he, she, it, they, we,
     you, i, his, her, their, our, is, was, are, were, be, been, has, had, have, will, would, may, can, not, "no", this,
     that, who, which, when, re, per]
  calendar_words:
    [january, february, march, april, may, june, july, august, september, october, november, december,
     monday, tuesday, wednesday, thursday, friday, saturday, sunday]
