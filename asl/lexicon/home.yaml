version: 1
signs:
  HOME:
    words: [home]
    class: noun
    asllex: B_03_063
    hand: flat_o up/back-left fingertips near mouthCorner > on mouthCorner
    pace: 0.7
    then:
      hand: flat_o up/left-back fingertips near cheek slide back 2 up 1 > on cheek slide back 2 up 1
      pace: 0.7
  BATHROOM:
    words: [bathroom, toilet, restroom, washroom]
    class: noun
    asllex: A_02_051
    hand: t up-up-left/forward at spelling > up-up-right/forward right 5
    repeat: 3
  DOOR:
    words: [door]
    class: noun
    asllex: A_03_052
    hand: closed_b up-forward/forward-down radialEdge on other.radialEdge from right > up/left-back right 10 back 4 arc back 3
    other: closed_b up-forward/forward-down at center left 5 up 12
    repeat: 2
  TABLE:
    words: [table, desk]
    class: noun
    asllex: A_03_025
    hand: open_b left/down forearmInner near other.forearm up 3 > on other.forearm
    other: open_b right/down at center right 14 back 4
    repeat: 2
  KEY:
    words: [key]
    class: noun
    asllex: B_02_033
    hand: closed_x left-forward/down indexKnuckle on other.palm > left-forward/back-left on other.palm
    other: open_b forward-up/right at center left 4
    repeat: 2
