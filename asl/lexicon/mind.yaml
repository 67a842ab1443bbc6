version: 1
signs:
  UNDERSTAND:
    words: [understand, comprehend]
    class: verb
    asllex: C_01_006
    hand: closed_x up/back indexKnuckle near brow right 3 > 1
  KNOW:
    words: [know, aware, knowledge]
    class: verb
    asllex: C_01_048
    hand: flat_b up/back-left fingertips near brow > on brow
    repeat: 2
  THINK:
    words: [think, thought]
    class: verb
    asllex: C_03_053
    hand: 1 up-left/back indexTip near brow forward 4 > on brow
  REMEMBER:
    words: [remember, recall]
    class: verb
    asllex: C_02_014
    hand: open_a up-left/left-back thumbPad on brow
    tolerance: 35
    then:
      hand: open_a forward-left/left-down thumbPad near other.thumbBack up 5 > on other.thumbBack
      other: open_a forward-right/right-back at center left 3
      tolerance: 30
  FORGET:
    words: [forget]
    class: verb
    hand: open_b left-up/back fingerPads on forehead > open_a up-left/back right 18
    tolerance: 30
  WANT:
    words: [want, desire]
    class: verb
    asllex: E_01_025
    hand: 5 forward/up at front forward 12 > curved_5 back 13
    other: mirror
  NEED:
    words: [need, necessary]
    class: verb
    asllex: C_02_034
    hand: bent_1 up-forward/forward-down at front up 10 > forward/down down 8 forward 3 arc forward 2
    repeat: 2
  LIKE:
    words: [like]
    class: verb
    asllex: F_03_063
    hand: open_8 left-up/back middleTip on chest > 8 forward 15
  SEE:
    words: [see, sight]
    class: verb
    asllex: C_02_030
    hand: v up/back middleTip on eye > forward 16
