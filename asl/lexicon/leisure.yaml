version: 1
signs:
  GAME:
    words: [game]
    class: noun
    asllex: C_03_047
    hand: open_a left-forward/back-left knuckles meet center right 5 > meet center
    other: mirror
    repeat: 2
