version: 1
signs:
  I:
    words: [i, me]
    hand: 1 left-back/back-right indexTip near chest > on chest
    tolerance: 45
  YOU:
    words: [you]
    hand: 1 forward/left-down at front > forward 10
