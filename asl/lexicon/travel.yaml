version: 1
signs:
  GO:
    words: [go, go to]
    class: verb
    asllex: C_03_056
    hand: 1 up/forward at front up 14 back 6 > forward-forward-up/down-forward forward 20 down 4 arc up 5
    other: mirror
  DRIVE:
    words: [drive]
    class: verb
    asllex: E_02_053
    hand: s up-forward/left-back at front up 10 back 6 > forward 17
    other: mirror
  CAR:
    words: [car, automobile, vehicle]
    class: noun
    asllex: D_02_043
    hand: s up-forward/back-left at front up 14 left 2 > down 11 right 2 arc right 2
    other: alternate
    repeat: 2
  STAY:
    words: [stay, remain]
    class: verb
    asllex: F_02_050
    hand: y forward-up/down-forward at front up 10 > forward/down down 12 forward 4
  TURN:
    words: [turn]
    class: verb
    asllex: J_01_065
    hand: l forward-up/left at front up 6 > forward-left/down left 8 arc up 4
    repeat: 2
  RIGHT-DIRECTION:
    words: [right, turn right, on the right, to the right, right side]
    class: noun
    asllex: C_01_070
    hand: r up/forward at spelling left 6 > right 16
