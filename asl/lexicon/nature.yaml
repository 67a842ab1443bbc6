version: 1
signs:
  RAIN:
    words: [rain]
    class: noun
    asllex: A_03_061
    hand: curved_5 up-forward/forward-down at high forward 6 > forward-forward-up/down down 12
    other: mirror
    repeat: 2
  TREE:
    words: [tree]
    class: noun
    asllex: A_01_002
    hand: 5 up/left-forward at high right 4 > up/back-left
    other: open_b right/down back on other.elbow
    repeat: 2
    tolerance: 30
