version: 1
signs:
  EAT:
    words: [eat]
    class: verb
    asllex: B_02_002
    hand: flat_o up/back fingertips near mouth forward 2 > on mouth
    repeat: 2
  WATER:
    words: [water]
    class: noun
    asllex: A_02_031
    hand: w up/left indexSide near chin > on chin
    repeat: 2
  COFFEE:
    words: [coffee]
    class: noun
    asllex: A_01_032
    hand: s forward-left/left-back ulnarEdge on other.radialEdge circle forward,left 3
    other: s forward-right/right-back at center down 4
    repeat: 2
  TEA:
    words: [tea]
    class: noun
    asllex: A_02_052
    hand: f left-forward-up/down indexTip on other.radialEdge circle forward,left 2
    other: o forward-right/right-back at center
    repeat: 2
  DINNER:
    words: [dinner, supper]
    class: noun
    asllex: G_03_044
    hand: flat_o up/back fingertips near mouth > on mouth
    then:
      hand: flat_b forward-left/down heel near other.wristBack > on other.wristBack
      other: open_b right-forward/down at center right 6
  CHEESE:
    words: [cheese]
    class: noun
    asllex: A_02_021
    hand: 5 left-forward/down heel on other.heel > forward-up/down-left on other.heel
    other: 5 forward-right/up at center
    repeat: 2
