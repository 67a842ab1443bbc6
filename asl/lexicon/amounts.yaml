version: 1
signs:
  MORE:
    words: [more]
    class: adjective
    asllex: B_03_032
    checked: WLASL
    hand: flat_o up-up-forward/left-left-left-forward fingertips meet center right 6 slide up 9 > meet center slide up 9
    other: mirror
    repeat: 2
  ALL:
    words: [all, whole, entire]
    class: adjective
    asllex: C_03_088
    checked: WLASL
    hand: open_b up-left/forward-down back near other.palm forward 10 up 9 > left-forward/back-down right 17 down 9 back 6 arc forward 6 right 4 > left-left-up/back on other.fingerPads arc back 5
    other: open_b right-up-forward/back-back-up at center up 1 forward 2
  MANY:
    words: [many, numerous]
    class: adjective
    asllex: D_03_065
    checked: WLASL
    hand: s forward-up/up-back at front up 3 left 2 > 5 up 4 right 4
    other: mirror
    repeat: 2
  MUCH:
    words: [much, a lot, lots, a lot of]
    class: adjective
    asllex: B_01_061
    checked: WLASL
    hand: curved_5 forward-up/left at center right 7 up 7 > right 23 arc up 5
    other: mirror
    mouth: cha
  MOST:
    words: [most, majority]
    class: adjective
    asllex: E_01_085
    checked: WLASL
    hand: open_a forward-up/left fingerBacks near other.fingerBacks down 22 right 4 > up-up-forward/left on other.fingerBacks > up 13 right 2
    other: open_a up-forward/right at center left 4 up 10
  SOME:
    words: [some, part, portion, piece, section]
    class: adjective
    asllex: B_01_020
    checked: WLASL
    hand: open_b left-left-left-up-forward-forward/back-back-left ulnarEdge on other.palm slide forward 2 from up > on other.palm slide back 3 right 2 from up > back 4 right 8 down 2
    other: open_b forward-right-right-up/up-up-back at center up 4 left 3
  BOTH:
    words: [both]
    class: adjective
    asllex: H_01_076
    checked: WLASL
    hand: v up-up-up-left-forward/back knuckles inside other.ulnarEdge > h left-up-forward/back-up down 19 right 4
    other: c right-right-forward-up/back-right at center up 12
  ENOUGH:
    words: [enough, sufficient]
    class: adjective
    asllex: D_01_084
    checked: WLASL
    hand: open_b forward-left/down palm on other.radialEdge > forward 9 right 7
    other: s forward-right/right-back at center up 4
  OTHER:
    words: [other, another, else]
    class: adjective
    asllex: B_02_043
    checked: WLASL
    hand: open_a forward-up-left/left-down at front up 10 left 8 > forward-forward-right-up/up-up-back right 17 arc up 4
  EACH:
    words: [each, every]
    class: adjective
    asllex: F_02_059
    checked: WLASL
    hand: open_a up-forward/left-forward fingerBacks on other.thumbBack > forward-forward-up/left down 17
    other: open_a up-forward/right at center left 3 up 10 forward 2
  VERY:
    words: [very, extremely]
    class: adverb
    asllex: G_02_101
    checked: WLASL
    hand: v up-left-forward/left-back twoTips meet center slide up 15 > up-up-forward/left-left-left-forward right 24 up 2 arc up 4
    other: mirror
    face: intense
  EQUAL:
    words: [equal, fair, equality, equivalent]
    class: adjective
    asllex: C_01_052
    checked: WLASL
    hand: flat_b up-up-up-forward/left fingertips meet center right 6 slide up 14 > meet center slide up 14
    other: mirror
    repeat: 2
  ALMOST:
    words: [almost, nearly]
    class: adverb
    checked: WLASL
    hand: open_b left-left-up-forward/up-back fingerPads on other.fingerBacks slide right 0.5 > up-left-forward/up-back up 17 right 11 forward 3
    other: open_b right-right-forward-up/up-back at center left 3 up 6 back 2
  SOMETHING:
    words: [something, someone, somebody]
    class: other
    asllex: G_01_009
    checked: WLASL
    hand: 1 up-up-forward/back-back-up at front up 12 right 3 circle forward,left 4
    repeat: 2
  EVERYTHING:
    words: [everything]
    class: other
    asllex: F_03_084
    checked: ASL-LEX
    hand: open_a up-forward/left fingerBacks on other.thumbBack > down 9
    other: open_a up-forward/right at center left 3 up 10
    then:
      hand: 5 forward/up at center right 9 > right 16
      other: mirror
  THING:
    words: [thing, object, stuff, item]
    class: noun
    asllex: B_03_043
    checked: WLASL
    hand: open_b forward-left-up/up-back at front left 11 up 12 > forward-up/up-back right 13 arc up 4 > right 13 arc up 4
  INCREASE:
    words: [increase, gain]
    class: [noun, verb]
    checked: WLASL
    hand: h left-forward-up/back twoPads near other.twoBacks right 10 down 5 > left-forward-up/down-forward on other.twoBacks arc up 5
    other: h right-right-forward-up/down at center left 4 up 1 > up 15
  LIMIT:
    words: [limit, limited, restrict, restriction, limitation]
    class: [noun, verb]
    checked: WLASL
    hand: flat_b up-left/left-down at center up 20 right 6 back 5 > up-forward/left forward 9
    other: flat_b up-right/right-down at center up 6 left 6 back 5 > up-forward/right forward 9
  TOTAL:
    words: [total, sum, altogether, amount]
    class: [noun, adjective]
    asllex: H_01_071
    checked: WLASL
    hand: flatspread_5 up-up-left-forward/forward-down at center up 26 right 16 > flat_o left-forward-up/down fingertips on other.fingertips from up
    other: flatspread_5 right-forward/up at center down 9 left 10 > flat_o up 12 right 5
  MAXIMUM:
    words: [maximum, max, at most]
    class: [noun, adjective]
    checked: WLASL
    hand: open_b left-left-forward/down back near other.palm down 17 right 3 > on other.palm
    other: open_b right-right-forward-up/down at center up 17 forward 2
  AVERAGE:
    words: [average, medium, moderate]
    class: [noun, adjective]
    asllex: G_03_050
    checked: WLASL
    hand: open_b forward-up/left ulnarEdge near other.radialEdge up 4 from up > on other.radialEdge from up
    other: open_b right-right-forward/back at center up 2
    repeat: 2
  DOUBLE:
    words: [double, twice]
    class: [adjective, verb]
    asllex: H_03_084
    checked: WLASL
    hand: p left-forward-up/down middleTip on other.palm > v up-up-left/back up 19 right 9 arc back 3
    other: open_b forward-right/up at center
  DIVIDE:
    words: [divide, split, division]
    class: verb
    asllex: E_02_018
    checked: WLASL
    hand: open_b left-forward/left-back ulnarEdge on other.radialEdge slide right 1.5 forward 1.5 from up > forward-forward-left/down down 10 right 23
    other: open_b right-forward/back-right at center up 7 > forward-forward-right/down left 18 down 7
  CALCULATE:
    words: [calculate, multiply, figure out, calculation]
    class: verb
    checked: WLASL
    hand: v up-left/back at center right 11 up 9 back 4 > left 13
    other: v up-right/back at center left 11 up 8 forward 5 > right 13
    repeat: 2
  EXPAND:
    words: [expand, expansion, enlarge]
    class: verb
    checked: WLASL
    hand: curved_5 left-forward/back-left fingertips meet center right 2 slide up 8 > forward-left/left right 18
    other: mirror
  RANGE:
    words: [range]
    class: noun
    asllex: H_01_101
    checked: ASL-LEX
    hand: closed_b forward-up/left ulnarEdge on other.heel > on other.fingerPads arc up 4
    other: open_b forward-right/up at center
  MINIMUM:
    words: [minimum, at least]
    class: [noun, adjective]
    asllex: J_03_077
    checked: ASL-LEX
    hand: open_b left-forward/down palm on other.back > up 12 arc forward 2
    other: open_b right-forward/down at center
  LEVEL:
    words: [level]
    class: noun
    checked: none
    hand: flat_b up-up-up-forward/left fingertips meet center right 2 slide up 14 > right 17
    other: mirror
  VARIOUS:
    words: [various, variety, vary, diverse, etc]
    class: adjective
    checked: none
    hand: 1 forward-up/down-forward at center right 6 up 8 > bent_1 right 6 > 1 right 6 > bent_1 right 6
    other: mirror
  DECREASE:
    words: [decrease]
    class: [noun, verb]
    checked: WLASL
    hand: h left-left-forward-up/down twoPads on other.twoBacks > forward-forward-left/up-back down 12 right 16 arc up 6
    other: h right-forward/down at center left 4 up 9
  APPROXIMATELY:
    words: [approximately, approximate, roughly]
    class: adverb
    checked: none
    hand: 5 up-forward/forward at spelling up 4 circle up,left 5
    repeat: 2
  ONE-MORE:
    words: [one more]
    class: adjective
    asllex: J_01_066
    checked: ASL-LEX
    hand: 1 forward-up/up-back at front up 10 > bent_1 back 3
    repeat: 2
  RUN-OUT:
    words: [run out, used up, all gone]
    class: verb
    checked: none
    hand: 5 forward-left/left ulnarEdge on other.heel > s on other.fingerPads > forward 7
    other: open_b forward-right/up at center
  SLASH:
    words: [slash]
    class: other
    checked: none
    hand: 1 up-forward/forward at spelling up 12 right 5 > down 16 left 11
  HEAP:
    words: [heap, pile]
    class: noun
    checked: WLASL
    hand: flat_b left-left-up-forward/down fingertips near other.fingerPads slide up 1.5 > up-left/back near other.heel up 6 slide up 1.5 arc up 14
    other: open_b forward-right/up at center
  PAIR:
    words: [pair, couple]
    class: noun
    checked: none
    hand: v forward-up/up-back at center right 8 up 8 > h
    repeat: 2
  STACK:
    words: [stack]
    class: [noun, verb]
    checked: none
    hand: open_b left-forward/down palm near other.back > up 9 arc right 4 > up 9 arc right 4
    other: open_b right-forward/down at center
  TRIPLE:
    words: [triple]
    class: [adjective, verb]
    asllex: J_02_077
    checked: ASL-LEX
    hand: 3 left-forward/down middleTip on other.palm > left-up-forward/back-up up 13 right 4 arc back 3
    other: open_b forward-right/up at center
  FRACTION:
    words: [fraction]
    class: noun
    asllex: F_02_024
    checked: ASL-LEX
    hand: f up-forward/forward at center up 21 right 3 forward 4 > down 22 arc forward 8
    other: 1 right/down at center left 5 up 8 back 3
  PLENTY:
    words: [plenty, abundant]
    class: adjective
    asllex: E_01_014
    checked: WLASL
    hand: 5 left-left-forward/down palm on other.radialEdge > forward-left-down/down-back forward 15 down 7
    other: s forward-right/right-back at center up 6
    mouth: puff
