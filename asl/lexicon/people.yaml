version: 1
signs:
  FRIEND:
    words: [friend, buddy, pal]
    class: noun
    asllex: D_03_010
    hand: curved_1 left-forward/down indexPad on other.indexPad > left-forward/up indexPad on other.indexPad arc up 3
    other: curved_1 right-forward/up at center left 6 > right-forward/down
    tolerance: 35
  DEAF:
    words: [deaf]
    class: adjective
    asllex: F_03_038
    hand: 1 up/forward-left indexTip on cheek slide back 3 > up/left on mouthCorner slide down 2 arc right 3
  HEARING:
    words: [hearing]
    class: adjective
    asllex: C_02_023
    hand: 1 left-left-up/back-down indexSide near mouth forward 4 circle up,forward 3
    repeat: 2
    tolerance: 30
  MAN:
    words: [man, male, gentleman, guy]
    class: noun
    asllex: C_01_040
    hand: 5 up/left thumbTip on forehead
    then:
      hand: 5 up-forward/left thumbTip near chest > on chest
  BOY:
    words: [boy]
    class: noun
    asllex: B_02_090
    hand: flat_c up-left/forward-left radialEdge near forehead > flat_o
    repeat: 2
  GIRL:
    words: [girl]
    class: noun
    asllex: C_03_073
    hand: open_a up/forward-left thumbTip on cheek > up/left on jaw slide forward 3 arc right 2
  TEACHER:
    words: [teacher, instructor, professor]
    class: noun
    asllex: A_02_033
    hand: flat_o up/left-forward fingertips near brow forward 8 right 6 down 5 > forward 10
    other: mirror
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 20
      other: mirror
  DOCTOR:
    words: [doctor, physician]
    class: noun
    asllex: A_03_020
    hand: flat_b left-forward/down fingertips near other.wristInner > on other.wristInner
    other: open_b forward-right/up at center forward 6
    repeat: 2
