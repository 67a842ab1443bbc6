version: 1
signs:
  HELP:
    words: [help, assist, aid, assistance]
    class: verb
    asllex: D_01_042
    hand: open_a forward-left/left-back ulnarEdge on other.palm
    other: open_b forward-right/up at center down 6 back 4 > at partner
    toMe:
      hand: open_a forward-left/left-back ulnarEdge on other.palm
      other: open_b forward-right/up at partner > right-forward/up at center back 10
  HAVE:
    words: [have, own, possess]
    class: verb
    asllex: B_03_057
    hand: flat_b left-up/back fingertips near chestSide forward 7 > on chestSide
    other: mirror
    tolerance: 30
  STOP:
    words: [stop, halt]
    class: verb
    asllex: D_01_010
    hand: open_b forward-left-up/left-back ulnarEdge near other.palm up 13 > forward-left/left-back on other.palm
    other: open_b forward-right/up at center
  WAIT:
    words: [wait]
    class: verb
    asllex: B_02_016
    hand: 5 forward-up/up-back at front up 3 wiggle
    other: mirror
    repeat: 2
  PUT:
    words: [put, place]
    class: verb
    asllex: F_03_046
    hand: flat_o up-forward/forward-down at front up 6 back 6 left 2 > forward/down forward 18 down 4 arc up 6
    other: mirror
