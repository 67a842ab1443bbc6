version: 1
signs:
  SIGN:
    words: [sign]
    class: verb
    asllex: E_03_050
    hand: 1 left-up-forward/left-down at center right 13 up 8 circle up,back 6
    other: alternate
    repeat: 2
  LANGUAGE:
    words: [language]
    class: noun
    asllex: A_01_067
    hand: l forward-up/down-forward thumbTip meet center > forward-up/left-down right 8 > forward-up/down-forward right 8
    other: mirror
  SIGN-LANGUAGE:
    words: [sign language]
    class: noun
    asllex: D_02_031
    hand: 1 left-up-forward/left-down at center right 13 up 8 circle up,back 6
    other: alternate
    then:
      hand: l forward-up/down-forward thumbTip meet center > right 16
      other: mirror
  CALL:
    words: [call, phone call]
    class: verb
    asllex: C_02_061
    hand: y up-left/back-left thumbTip on cheek slide back 3 > up-forward/left forward 18 right 5 down 6 arc up 3
    tolerance: 30
  QUESTION:
    words: [question]
    class: noun
    hand: 1 up/forward at spelling up 6 > bent_1 up-forward/forward-down down 7 arc right 5 > 1 forward-up/down-forward down 4 forward 6
