# Verbs whose particle or preposition changes them.
version: 1
senses: |
  turn _ down, object job offer invitation request proposal application me him her us them = REJECT
  turn _ down = DECREASE
  take off, subject plane airplane flight rocket = TAKE-OFF
  put up with = ACCEPT
  look _ up, object, not before at = SEARCH
  make _ up, object story excuse lie name word = INVENT
  call _ off = CANCEL
  watch|look out = CAREFUL
  get up = STAND
  get in|into; come|go in = ENTER
  find|figure _ out = FIND
  fill _ out|in = WRITE
  pick _ up = GET
  turn|switch _ on = TURN-ON
  turn|switch|shut _ off = TURN-OFF
  go|keep|carry on, before . = CONTINUE
  going on, near what = HAPPEN
  hold|hang on, before . = WAIT
  pass away = DIE
  grow up = GROW
  clean _ up = CLEAN
  slow down = SLOW
  write _ down = WRITE
  break down = BREAK
  run out of? = RUN-OUT
  run into = MEET
