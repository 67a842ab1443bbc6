version: 1
signs:
  WITH:
    words: [with]
    class: other
    asllex: C_02_074
    hand: a forward-up/left fingerBacks meet center right 10 > meet center
    other: mirror
  FOR:
    words: [for]
    class: other
    asllex: B_03_049
    hand: 1 up-left/back indexTip on brow > up-forward/forward-down forward 18 right 4 down 4 arc right 3
  IN:
    words: [in, into]
    class: other
    asllex: E_03_062
    hand: flat_o left-forward/down fingertips near other.radialEdge up 9 > on other.radialEdge
    other: c forward-right/right-back at center
    tolerance: 30
