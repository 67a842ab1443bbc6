version: 1
signs:
  MORE:
    words: [more]
    class: adjective
    asllex: B_03_032
    hand: flat_o up-forward/left fingertips meet center right 5 slide up 6 > meet center slide up 6
    other: mirror
    repeat: 2
    tolerance: 25
  ALL:
    words: [all, whole, entire]
    class: adjective
    asllex: C_03_088
    hand: open_b up-left/forward-down back near other.palm forward 10 up 13 > left-forward/back-down right 17 down 11 back 6 arc forward 6 right 4 > left-left-up/back on other.fingerPads arc back 5
    other: open_b right-up-forward/back-back-up at center up 4 forward 3
    tolerance: 35
  MANY:
    words: [many, numerous]
    class: adjective
    asllex: D_03_065
    hand: s forward-up/up-back at front up 6 > 5
    other: mirror
    repeat: 2
  MUCH:
    words: [much, a lot, lots, a lot of]
    class: adjective
    asllex: B_01_061
    hand: curved_5 forward-up/left at center right 8 up 2 > right 17 arc up 4
    other: mirror
    mouth: cha
  MOST:
    words: [most]
    class: adjective
    asllex: E_01_085
    hand: open_a up/left fingerBacks on other.fingerBacks > up 11 right 2
    other: open_a up-up-forward/right at center left 4 up 12
    tolerance: 25
  SOME:
    words: [some, part, portion]
    class: adjective
    asllex: B_01_020
    hand: open_b left-up-forward/left-back ulnarEdge on other.palm slide forward 2 from up > on other.palm slide back 3 right 2 from up
    other: open_b forward-right/up at center up 2
    tolerance: 35
  BOTH:
    words: [both]
    class: adjective
    asllex: H_01_076
    hand: v up-left/back back on other.palm slide up 1 right 1 from back > h up-left/back down 12 back 2.5 right 2.5
    other: curved_5 right-right-forward/back at center up 11 forward 2
    tolerance: 30
  ENOUGH:
    words: [enough, plenty, sufficient]
    class: adjective
    asllex: D_01_084
    hand: open_b forward-left/down palm on other.radialEdge > forward 9 right 7
    other: s forward-right/right-back at center
  OTHER:
    words: [other, another, else]
    class: adjective
    asllex: B_02_043
    hand: open_a forward/down-left at front up 4 left 4 > forward/up-left right 13 arc up 4
  EACH:
    words: [each, every]
    class: adjective
    asllex: F_02_059
    hand: open_a up-forward/left-forward fingerBacks on other.thumbBack > down 12
    other: open_a up-forward/right at center left 3 up 6
  VERY:
    words: [very, extremely]
    class: adverb
    asllex: G_02_101
    hand: v up-left-left-forward/left-down twoTips meet center slide up 12 > up-forward/left-forward right 18 arc up 3
    other: mirror
    face: intense
  EQUAL:
    words: [equal, fair, equality]
    class: adjective
    asllex: C_01_052
    hand: flat_b up-forward/left fingertips meet center right 4 slide up 8 > meet center slide up 8
    other: mirror
    repeat: 2
  ALMOST:
    words: [almost, nearly]
    class: adverb
    hand: open_b left-forward/up-back fingerPads on other.fingerBacks > up 13
    other: flat_b right-forward/up at center left 3
    tolerance: 30
  SOMETHING:
    words: [something, someone, somebody]
    class: other
    asllex: G_01_009
    hand: 1 up-forward/back-up at front up 12 circle forward,left 3
    repeat: 2
  EVERYTHING:
    words: [everything]
    class: other
    asllex: F_03_084
    hand: open_a up-forward/left fingerBacks on other.thumbBack > down 9
    other: open_a up-forward/right at center left 3 up 10
    then:
      hand: 5 forward/up at center right 9 > right 16
      other: mirror
  THING:
    words: [thing, object, stuff]
    class: noun
    asllex: B_03_043
    hand: open_b forward-left/up at front left 7 up 4 > forward/up right 10 arc up 4 > right 10 arc up 4
