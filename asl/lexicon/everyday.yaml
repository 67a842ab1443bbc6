version: 1
signs:
  HAND:
    words: [hand]
    class: noun
    asllex: G_01_065
    checked: ASL-LEX
    hand: open_b forward-left-up/left-back ulnarEdge on other.back from up > on other.back slide right 3 back 3 from up
    other: open_b right-forward/down-forward at center forward 2
    repeat: 2
  HOLD:
    words: [hold, hold on to]
    class: verb
    asllex: K_02_124
    checked: WLASL
    hand: s up-forward/back-left at front up 13 circle forward,left 4
    repeat: 2
  BAG:
    words: [bag, purse, handbag, suitcase, luggage]
    class: noun
    asllex: A_01_064
    checked: ASL-LEX
    hand: s forward/down at side down 8 > up 7
    repeat: 2
  LESS:
    words: [less, fewer, reduce, discount, reduction]
    class: [adjective, verb]
    asllex: E_02_043
    checked: WLASL
    hand: flat_b up-up-forward/forward-left fingerPads near other.palm up 18 from up > near other.palm up 5 from up
    other: open_b right-right-forward/up at center
  LIE-DOWN:
    words: [lie down, lay down]
    class: verb
    checked: none
    hand: v left-left-forward/up-back twoBacks on other.palm slide forward 3 from up > on other.palm slide back 2 from up
    other: open_b forward-right/up at center forward 2 up 2
  ABSENT:
    words: [absent, absence, skip]
    class: [adjective, verb]
    checked: WLASL skip
    hand: 1 left-forward-up/down indexTip near other.middleTip right 8 > on other.middleTip
    other: open_8 right-forward-up/down at center left 4 up 6
  MISS-CHANCE:
    words: [miss out, miss out on]
    class: verb
    checked: none
    hand: c up/left-forward radialEdge near nose forward 10 right 10 down 3 > s up-left/left-down left 16 down 4 arc up 1
  HEAD-COLD:
    words: [head cold, runny nose, tissue]
    class: noun
    asllex: J_02_025
    checked: WLASL tissue
    hand: curved_l up-left/back indexTip on nose > baby_o down 5 forward 2
    repeat: 2
  SIGNATURE:
    words: [signature, register, sign in, enroll, enrol, enrollment, registration, sign up]
    class: [noun, verb]
    asllex: F_01_069
    checked: ASL-LEX
    hand: h up-forward-left/back-left twoPads near other.palm up 12 right 4 from up > left-forward/down on other.palm from up arc up 3
    other: open_b forward-right/up at center
  PARK-CAR:
    words: [parking, parking lot]
    class: [noun, verb]
    asllex: E_03_028
    checked: ASL-LEX
    hand: 3 forward-left/left-back ulnarEdge near other.palm up 5 > on other.palm
    other: open_b forward-right/up at center
  PAGE:
    words: [page]
    class: noun
    asllex: G_01_070
    checked: WLASL
    hand: open_a up-forward/down-forward-left thumbTip on other.heel from up > up-up-forward/forward-left up 8 back 4 right 3 arc back 2
    other: open_b forward-right/up at center down 2
    repeat: 2
  LINE:
    words: [line, string, thread]
    class: noun
    asllex: C_02_069
    checked: ASL-LEX
    hand: i left-forward/back-left littleTip meet center up 4 > right 23
    other: mirror
  SMOKE:
    words: [smoking, smoke]
    class: [verb, noun]
    asllex: C_03_087
    checked: WLASL smoking
    hand: v up-left/back twoPads on mouth > up/back-left forward 9 right 4
    repeat: 2
  ALCOHOL:
    words: [alcohol, liquor, whiskey]
    class: noun
    asllex: E_03_012
    checked: WLASL
    hand: horns left-forward/back-left ulnarEdge near other.radialEdge up 3 from up > on other.radialEdge from up
    other: horns right-forward/back-right at center down 2
    repeat: 2
  THROUGH:
    words: [through, via]
    class: other
    checked: WLASL
    hand: open_b forward-left/left-up fingertips between other.fingerPads > forward 12 left 7
    other: 5 up-right-forward/back-right at center up 6 left 5
    tolerance: 30
  HARD-OF-HEARING:
    words: [hard of hearing]
    class: adjective
    asllex: J_01_050
    checked: WLASL
    hand: h forward-left-up/left-back at front up 8 left 4 > down 7 > forward-up/left right 15 arc up 9
  GO-AHEAD:
    words: [go ahead, proceed, get along]
    class: verb
    asllex: J_01_041
    checked: ASL-LEX
    hand: flat_b forward-up/left-back at front up 4 back 4 > forward 16
    other: mirror
  PET:
    words: [pet]
    class: [noun, verb]
    asllex: K_02_085
    checked: WLASL
    hand: open_b(fingers 20 8 4) forward-left/down fingerPads on other.back slide right 3 from up > flat_b(fingers 45 10 4) forward-left-up/down on other.wristBack from up > up 6 right 3
    other: open_b right-right-forward/down at center down 1 forward 2
    repeat: 2
  EVENT:
    words: [event]
    class: noun
    asllex: F_03_049
    checked: WLASL
    hand: open_8 up-left/back middleTip on chestSide > up/back up 13 forward 12 right 12 arc up 3
    other: mirror
  STUCK:
    words: [stuck, trapped]
    class: adjective
    asllex: E_01_019
    checked: WLASL
    hand: v up-left-back/back-down twoTips near throat forward 7 > on throat
  CONTACT:
    words: [contact, get in touch]
    class: [verb, noun]
    asllex: D_03_022
    checked: WLASL
    hand: open_8 up/forward-left middleTip near other.middleTip right 3 back 2 > on other.middleTip
    other: open_8 up-forward/back-right-up at center left 5 up 11 forward 5
    repeat: 2
  CARD:
    words: [card]
    class: noun
    checked: WLASL
    hand: curved_l up-up-forward/forward-left at center up 14 right 9 > right 12 > baby_o right 2
    other: mirror
  CREDIT-CARD:
    words: [credit card, debit card]
    class: noun
    asllex: B_02_057
    checked: ASL-LEX
    hand: s left-forward/back-left ulnarEdge on other.palm slide back 2 left 2 > on other.palm slide forward 3 right 3 > on other.palm slide back 2 left 2 > on other.palm slide forward 3 right 3
    other: open_b forward-right/up at center
  HONEST:
    words: [honest, honestly, honesty]
    class: adjective
    asllex: B_01_028
    checked: WLASL
    hand: h left-forward-down/left-back middleTip on other.heel from up > on other.fingerPads from up
    other: open_b forward-right/up at center down 2
  IGNORE:
    words: [ignore, neglect]
    class: verb
    asllex: D_03_069
    checked: WLASL
    hand: 4 up-up-left/back-back-left indexTip on nose > up-forward/down-forward forward 16 right 16 down 17 arc forward 4
  WALL:
    words: [wall]
    class: noun
    asllex: E_01_089
    checked: WLASL
    hand: closed_b up/forward radialEdge meet center up 14 > right 20
    other: mirror
    tolerance: 30
  FRUSTRATE:
    words: [frustrate, frustrated, frustrating, frustration]
    class: [adjective, verb]
    asllex: C_02_050
    checked: ASL-LEX
    hand: closed_b up-left/forward fingerBacks near chin forward 4 slide down 2 > on chin slide down 2
    repeat: 2
    face: angry
  WHEELCHAIR:
    words: [wheelchair]
    class: noun
    asllex: G_01_046
    checked: ASL-LEX
    hand: 1 forward-forward-forward-down/left at side down 10 left 5 circle up,forward 9
    other: mirror
    repeat: 2
  ORDER:
    words: [order, command]
    class: [verb, noun]
    checked: WLASL
    hand: 1 up-up-up-left/left indexTip on chin > up-up-forward/forward-forward-left forward 19 right 14 down 14 arc up 3
  MIND:
    words: [mind]
    class: noun
    asllex: B_01_046
    checked: WLASL
    hand: curved_1 up-up-left/back-left indexTip near temple right 2 > on temple
    repeat: 2
  BITE:
    words: [bite]
    class: [verb, noun]
    asllex: G_02_099
    checked: WLASL
    hand: curved_5 left-up-forward/down-left fingertips near other.fingerBacks up 5 from up > claw on other.fingerBacks from up arc up 3
    other: open_b right-forward/down at center up 2
  CHASE:
    words: [chase, pursue]
    class: verb
    asllex: F_03_017
    checked: WLASL
    hand: open_a left-left-up-forward/back knuckles near other.heel back 6 right 20 down 5 > left 9 forward 2 up 4 arc up 5 > left 10 forward 3 up 2 arc up 5
    other: open_a up-forward/right at center up 11 forward 8 left 8
    tolerance: 30
  WEIGHT:
    words: [weight, weigh, pound]
    class: [noun, verb]
    asllex: E_02_037
    checked: WLASL
    hand: h left-forward-up/back-back-left middleSide on other.indexSide from up > left-left-left-forward/back-back-left on other.indexSide from up
    other: h right-right-forward/back-back-right at center left 5 up 4
    repeat: 2
  FREEZE:
    words: [freeze, frozen, ice, freezer]
    class: [verb, noun, adjective]
    asllex: F_03_010
    checked: WLASL
    hand: 5 forward/down at front up 3 forward 6 right 3 > spread_open_e forward-forward-up/down back 11 up 3
    other: mirror
  PRAY:
    words: [pray, prayer]
    class: [verb, noun]
    checked: WLASL
    hand: open_b up-up-forward/left palm meet center up 15 > meet center up 8 back 4
    other: mirror
    tolerance: 30
  MEXICO:
    words: [mexico, mexican]
    class: [noun, adjective]
    checked: WLASL
    hand: v left-up/down-left indexTip on brow > up-left/forward-down forward 8 right 5
    repeat: 2
  SPAIN:
    words: [spain, spanish]
    class: [noun, adjective]
    checked: WLASL
    hand: bent_1 left-left-up-back/back-down indexTip on collar > left-left-forward/down-back indexKnuckle meet center up 8 arc forward 3
    other: mirror
  POLITE:
    words: [polite, manners]
    class: adjective
    checked: WLASL
    hand: 5 up-up-up-forward/left thumbTip near chest forward 4 up 1 > on chest
    repeat: 2
  TOO-MUCH:
    words: [too much, too many, excessive]
    class: adjective
    asllex: E_02_015
    checked: ASL-LEX
    hand: flat_b up-forward-left/left-forward fingerPads on other.fingerBacks from up > up 15 arc back 3
    other: flat_b up-forward-right/right-forward at center left 6
  REMIND:
    words: [remind, reminder]
    class: [verb, noun]
    asllex: J_02_103
    checked: ASL-LEX
    hand: flat_b up-forward-left/left-forward fingerPads near other.indexSide forward 1 > on other.indexSide
    other: 1 up-up-forward/forward at center left 4 up 6
    repeat: 2
  AWFUL:
    words: [awful, terrible, horrible]
    class: adjective
    checked: WLASL
    hand: 8 up/forward-left at high right 4 up 1 back 4 > 5 up-up-forward-right/forward-forward-left right 5 forward 8 down 5
    other: mirror
    face: disgusted
  DRUNK:
    words: [drunk]
    class: adjective
    asllex: C_03_077
    checked: WLASL
    hand: open_a up/forward thumbTip near cheek right 5 forward 3 up 2 > up-left/forward-down left 22 down 15 forward 6 arc forward 3
  EXACT:
    words: [exact, exactly, precise]
    class: adjective
    checked: WLASL
    hand: closed_x up-up-forward/forward-left indexTip near other.thumbTip up 8 right 3 from up > on other.thumbTip from up
    other: closed_x forward-right-up/right-back at center left 4
  FAULT:
    words: [fault]
    class: noun
    asllex: C_01_051
    checked: WLASL
    hand: flat_b(fingers 74 18 6) left-left-up/back-down fingertips on collar slide right 2 > left-up/back-up on collar slide right 2 down 4
  FORM:
    words: [form, format]
    class: noun
    asllex: G_03_023
    checked: WLASL
    hand: f up-up-forward-left/forward-left indexTip meet center slide up 14 > right 13 > down 12
    other: mirror
    tolerance: 35
  PLUS:
    words: [plus]
    class: other
    asllex: J_03_045
    checked: WLASL
    hand: 1 left-left-up/back-back-down-left indexPad near other.indexBack up 2 right 2 > on other.indexBack
    other: 1 up-up-forward/right-forward at center left 4 up 8
  PROVIDE:
    words: [provide, supply]
    class: verb
    asllex: H_01_045
    checked: WLASL
    hand: flat_o left-up-forward/back-up at front left 2 up 6 back 4 > open_b forward-forward-forward-up/up-up-up-left forward 17 up 1 right 4 arc up 5
    other: mirror
  REQUIRE:
    words: [require, requirement, demand]
    class: verb
    checked: WLASL
    hand: curved_1 left-left-up/back-back-left indexTip on other.palm
    other: open_b up-up-forward/right at center left 8 up 9 forward 7 > back 11 right 5
  BARELY:
    words: [barely]
    class: adverb
    asllex: H_03_037
    checked: WLASL
    hand: f up/left-back indexTip on brow slide up 3 > up/left right 6 forward 8 down 4
  CIGARETTE:
    words: [cigarette]
    class: noun
    asllex: C_01_059
    checked: WLASL
    hand: horns(index little 50 5 3) forward-forward-forward-left-up/down littleTip near other.indexBack up 2 slide right 1.5 from up > on other.indexBack slide right 1.5 from up
    other: 1 right-right-forward/back-down at center left 6 down 1 forward 5
    repeat: 2
  CROSS-SYMBOL:
    words: [cross, crucifix]
    class: noun
    asllex: C_01_067
    checked: WLASL cross
    hand: c up-up-forward/forward-forward-left at high up 7 right 2 > down 24 > up 16 left 10 arc back 4 > right 22
  LIGHTS-ON:
    words: [light up, illuminate]
    class: verb
    asllex: E_03_066
    checked: ASL-LEX
    hand: flat_o up-forward/forward-down at high up 8 forward 5 > 5
    other: mirror
  CLOSE-EYES:
    words: [close your eyes]
    class: verb
    asllex: E_01_068
    checked: ASL-LEX
    hand: l up/left indexTip near eye forward 4 right 3 up 5 > baby_o
    other: mirror
  BITCH:
    words: [bitch]
    class: noun
    asllex: H_01_058
    checked: ASL-LEX
    hand: closed_b up/left indexSide near chin forward 7 > on chin
  DAMN:
    words: [damn, dammit, damn it]
    class: other
    asllex: F_01_098
    checked: ASL-LEX
    hand: d up/forward-left at center right 3 up 18 > right 24 down 3
    face: angry
  WAY:
    words: [pathway]
    class: noun
    asllex: C_02_073
    checked: WLASL
    hand: open_b forward/left at center right 10 up 8 back 3 > forward-forward-right/left forward 14 right 14
    other: open_b forward-right/right at center left 9 up 8 back 1 > forward 14 right 14
  SIZE:
    words: [size]
    class: noun
    checked: none
    hand: y forward-up/down-forward thumbTip meet center slide up 6 > right 17
    other: mirror
