version: 1
signs:
  # asl/lexicon/actions.yaml:3
  HELP:
    words: [help, assist, aid, assistance]
    class: [noun, verb]
    asllex: D_01_042
    hand: open_a forward-left/left-back ulnarEdge on other.palm
    other: open_b forward-right/up at center down 6 back 4 > at partner
    tolerance: 30
    toMe:
      hand: open_a forward-left/left-back ulnarEdge on other.palm
      other: open_b forward-right/up at partner > right-forward/up at center back 10
      tolerance: 30
  # asl/lexicon/colours.yaml:89
  LIGHT-WEIGHT:
    words: [lightweight, light]
    class: adjective
    hand: open_8 forward-left/down at front > forward-up/up-back up 13
    other: mirror
    mouth: oo
    cues: [heavy, weight, weigh, carry, lift, bag, box, feather]
  # asl/lexicon/numbers.yaml:192
  DAY:
    words: [day]
    class: noun
    counts: 9
    asllex: C_01_044
    hand: 1 up/back-left at high left 7 forward 7 > left-left-up/back-down at center left 6 up 11 forward 1 arc up 6
    other: open_b right/down fingerBacks on other.elbow
    tolerance: 30
  # asl/lexicon/grammar.yaml:222
  NO:
    words: ["no", nope, nah]
    class: other
    asllex: C_03_041
    hand: open_h up/forward at spelling > flat_n
    repeat: 2
    head: shake
  # asl/lexicon/actions.yaml:225
  HIDE:
    words: [hide, conceal]
    class: verb
    asllex: G_02_025
    hand: a up/left thumbBack on mouth
    pace: 0.7
    then:
      hand: a forward-left/left-back radialEdge near other.palm back 8 down 2 > on other.palm
      other: open_b right-forward/down at center up 10
  # asl/lexicon/actions.yaml:28
  WAIT:
    words: [wait]
    class: verb
    asllex: B_02_016
    hand: 5 forward-up/up-back at front up 3 wiggle
    other: mirror
    repeat: 2
  # asl/lexicon/communication.yaml:3
  SIGN:
    words: [sign]
    class: [noun, verb]
    asllex: E_03_050
    hand: 1 left-up-forward/left-down at center right 13 up 8 circle up,back 6
    other: alternate
    repeat: 2
  # asl/lexicon/grammar.yaml:408
  DO:
    words: [do, action, activity]
    class: [noun, verb]
    asllex: C_01_026
    hand: c up-forward/forward-down at front up 10 circle forward,left 4
    other: parallel
    repeat: 2
    tolerance: 30
  # asl/lexicon/actions.yaml:35
  PUT:
    words: [put, place]
    class: verb
    asllex: F_03_046
    hand: flat_o up/forward at front up 15 back 6 left 2 > up-forward/forward-down forward 15 down 8 arc up 5
    other: mirror
    tolerance: 25
  # asl/lexicon/family.yaml:58
  LOVE:
    words: [love, adore]
    class: [noun, verb]
    asllex: G_01_068
    hand: a up-left/back heel on other.wristBack hold
    other: a up-right/back fingerBacks on far.collar
    tolerance: 30
    face: happy
  # asl/lexicon/actions.yaml:128
  STAND:
    words: [stand, stand up]
    class: verb
    asllex: E_02_011
    hand: v down-left/back twoTips near other.palm up 5 elbow 20 > on other.palm
    other: open_b forward-right/up at center down 9
    tolerance: 40
  # asl/lexicon/actions.yaml:122
  SIT:
    words: [sit, sit down]
    class: verb
    asllex: D_03_034
    hand: curved_h forward-left/down twoPads near other.twoBacks up 6 > on other.twoBacks from up
    other: h right-forward/down at center left 5
  # asl/lexicon/actions.yaml:79
  LOSE:
    words: [lose, lost]
    class: verb
    asllex: J_01_017
    hand: flat_o left-forward/up-back fingerBacks meet center slide up 4 > 5 forward/left-down right 15 down 9 arc right 3 up 2
    other: mirror
    tolerance: 30
  # asl/lexicon/actions.yaml:197
  FIGHT:
    words: [fight]
    class: [noun, verb]
    asllex: B_03_058
    hand: s up-up-right/forward-left at front right 10 up 16 > up-left/forward-down-left knuckles meet center up 14 arc up 3
    other: mirror
    tolerance: 30
    face: angry
