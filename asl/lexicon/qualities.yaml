version: 1
signs:
  SLOW:
    words: [slow, slowly]
    class: adjective
    asllex: B_02_041
    hand: 5 left-forward/down fingerPads on other.fingerBacks > on other.wristBack
    other: 5 forward-right/down at center
    pace: 1.6
  OLD:
    words: [old, elderly]
    class: adjective
    asllex: D_01_007
    hand: c up-left/left-back radialEdge on chin > s down 13 forward 2
    tolerance: 30
  RIGHT-CORRECT:
    words: [right, correct, accurate]
    class: adjective
    asllex: C_01_065
    hand: 1 forward-left/left-back ulnarEdge near other.radialEdge up 10 > on other.radialEdge
    other: 1 forward-right/right-back at center
