version: 1
signs:
  SCHOOL:
    words: [school]
    class: noun
    asllex: C_03_089
    hand: open_b left-forward/down palm near other.palm up 4 > on other.palm
    other: open_b forward-right/up at center
    repeat: 2
  LEARN:
    words: [learn]
    class: verb
    asllex: B_01_042
    hand: flatspread_5 left-forward/down fingertips on other.palm > flat_o up 6
    other: open_b forward-right/up at center
    tolerance: 30
    then:
      hand: flat_o up-left/back-down fingertips near forehead > on forehead
      tolerance: 35
  TEACH:
    words: [teach, educate, instruct]
    class: verb
    asllex: K_02_055
    hand: flat_o up/left-forward fingertips near brow forward 8 right 6 down 6 > forward 12
    other: mirror
    repeat: 2
    toMe:
      hand: flat_o up-left/back at center right 12 up 22 forward 10 > back 14
      other: mirror
      repeat: 2
  READ:
    words: [read]
    class: verb
    asllex: A_01_022
    hand: v left-forward/down twoTips near other.fingerPads > left-forward-down/down-back near other.heel
    other: open_b up-forward/back-right at center left 6 up 6
    repeat: 2
    tolerance: 30
  BOOK:
    words: [book]
    class: noun
    asllex: A_01_027
    hand: open_b forward-up/left ulnarEdge meet center > forward-up/up-back-left meet center
    other: mirror
    repeat: 2
    tolerance: 35
  PAPER:
    words: [paper]
    class: noun
    asllex: A_01_026
    hand: 5 left-forward/down heel near other.palm right 6 > on other.palm > left 7 up 3
    other: 5 forward-right/up at center
    repeat: 2
  HOMEWORK:
    words: [homework]
    class: noun
    asllex: A_03_003
    hand: flat_o up/back-left fingertips on mouthCorner > on cheek slide back 2 arc right 2
    then:
      hand: s forward-left-up/down-forward heel near other.back up 4 > on other.back
      other: s right-forward/down at center
  MATH:
    words: [math, mathematics, maths]
    class: noun
    asllex: A_03_027
    hand: flat_m forward-left-up/left-back ulnarEdge near other.radialEdge right 8 > on other.radialEdge
    other: flat_m forward-right/right-back at center left 6 > right 6
    repeat: 2
  PRACTICE:
    words: [practice, rehearse, practise, training]
    class: verb
    asllex: F_03_002
    hand: a forward-left-up/down-forward fingerBacks on other.indexSide slide left 3 > on other.indexSide slide right 3
    other: 1 right-forward/back-right at center left 6
    repeat: 2
