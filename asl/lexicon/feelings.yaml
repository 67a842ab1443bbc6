version: 1
signs:
  SAD:
    words: [sad, unhappy, sorrow]
    class: adjective
    asllex: B_02_053
    hand: 5 up/back palm near eye forward 7 right 3 > down 15
    other: mirror
    face: sad
  HAPPY:
    words: [happy, glad, joy, cheerful]
    class: adjective
    asllex: C_03_078
    hand: open_b left/back palm on chest slide down 4 > up 10 forward 6 arc back 2
    repeat: 2
    face: happy
  FEEL:
    words: [feel, feeling]
    class: verb
    asllex: C_02_001
    hand: open_8 left-up/back middleTip on chest slide down 5 > on chest slide up 3 > up 3 forward 5
    repeat: 2
  TIRED:
    words: [tired, exhausted, weary]
    class: adjective
    asllex: D_02_050
    hand: flat_b left-up/back fingertips on chestSide slide up 4 > left/up-back on chestSide arc forward 2
    other: mirror
    tolerance: 40
    face: tired
  HUNGRY:
    words: [hungry, hunger, starving]
    class: adjective
    asllex: C_01_010
    hand: c left-up/back fingertips on chest slide up 6 > on chest slide down 11
    tolerance: 30
