version: 1
signs:
  HOME:
    words: [home]
    class: noun
    asllex: B_03_063
    hand: flat_o up/back-left fingertips near mouthCorner > on mouthCorner
    pace: 0.7
    then:
      hand: flat_o up/left-back fingertips near cheek slide back 2 up 1 > on cheek slide back 2 up 1
      pace: 0.7
  BATHROOM:
    words: [bathroom, toilet, restroom, washroom]
    class: noun
    asllex: A_02_051
    hand: t up/forward at spelling up 4 > right 5
    repeat: 3
  DOOR:
    words: [door]
    class: noun
    asllex: A_03_052
    hand: closed_b up-forward/forward-down radialEdge on other.radialEdge from right > up/left-back right 10 back 4 arc back 3
    other: closed_b up-forward/forward-down at center left 5 up 12
    repeat: 2
    tolerance: 40
  TABLE:
    words: [table, desk]
    class: noun
    asllex: A_03_025
    hand: open_b left/down forearmInner near other.forearm up 3 > on other.forearm
    other: open_b right/down at center right 14 back 4
    repeat: 2
  KEY:
    words: [key]
    class: noun
    asllex: B_02_033
    hand: closed_x left-left-forward/down indexKnuckle on other.heel > left-left-forward/back on other.heel
    other: open_b up-forward/right at center left 6 up 8
    repeat: 2
    tolerance: 30
  HOUSE:
    words: [house]
    class: noun
    asllex: D_03_086
    hand: open_b up-left-forward/left-down fingertips meet high > right 14 down 12 > forward-up/left down 14
    other: mirror
    tolerance: 30
  ROOM:
    words: [room]
    class: noun
    asllex: A_01_024
    hand: open_b forward/left at front right 3 up 4 > down 4
    other: mirror
    pace: 0.7
    then:
      hand: open_b left/back at center forward 8 up 4 > down 4
      other: open_b right/back at center back 8 up 4 > down 4
      pace: 0.7
      tolerance: 30
  KITCHEN:
    words: [kitchen]
    class: noun
    asllex: A_02_016
    hand: k left-forward/down middleTip on other.palm > left-forward/up back on other.palm arc up 6
    other: open_b forward-right/up at center
    tolerance: 30
  BED:
    words: [bed]
    class: noun
    asllex: A_03_037
    hand: open_b up/left palm near cheek back 3 right 3 > on cheek slide back 3
    head: tilt
  CHAIR:
    words: [chair, seat]
    class: noun
    asllex: A_01_017
    hand: curved_h forward-left-up/down-forward twoPads near other.twoBacks up 2 > on other.twoBacks
    other: h right-forward/down at center left 5
    repeat: 2
  WINDOW:
    words: [window]
    class: noun
    asllex: A_03_042
    hand: open_b left/back ulnarEdge on other.radialEdge > up 11
    other: open_b right/back at center up 4
    repeat: 2
    tolerance: 30
  FLOOR:
    words: [floor]
    class: noun
    asllex: D_01_062
    hand: open_b forward/down radialEdge meet center slide down 6 > right 18
    other: mirror
    repeat: 2
  STAIRS:
    words: [stairs, stair, upstairs]
    class: noun
    asllex: A_03_048
    hand: bent_v forward-up/down-forward at front > up 8 forward 5 wiggle > up 8 forward 5 wiggle
  LIGHT:
    words: [light, lamp]
    class: noun
    asllex: K_01_102
    hand: 8 up/back middleTip on chin slide down 1 > open_8 forward 2
  CUP:
    words: [cup, mug]
    class: noun
    asllex: A_01_010
    hand: c forward-left/left-back ulnarEdge near other.palm up 2 > on other.palm
    other: open_b forward-right/up at center
    repeat: 2
  GLASS:
    words: [glass]
    class: noun
    asllex: E_01_090
    hand: c forward-left/left-back ulnarEdge on other.palm > up 10
    other: open_b forward-right/up at center
    repeat: 2
  BOWL:
    words: [bowl]
    class: noun
    asllex: C_03_049
    hand: c forward/up-left at center right 6 down 3 > forward-up/left right 9 up 10 arc down 3
    other: mirror
  BOTTLE:
    words: [bottle]
    class: noun
    asllex: D_02_064
    hand: c forward-left/left-back ulnarEdge on other.palm > s up 17
    other: open_b forward-right/up at center
  BOX:
    words: [box, package]
    class: noun
    asllex: C_03_025
    hand: open_b forward/left at front up 4 hold
    other: mirror
    pace: 0.7
    then:
      hand: open_b left/back at center forward 6 up 4 hold
      other: open_b right/back at center back 8 up 4
      pace: 0.7
      tolerance: 30
  KNIFE:
    words: [knife]
    class: noun
    asllex: B_02_011
    hand: 1 left-forward/back-left indexPad on other.indexSide from up > left-forward/down forward 6 right 5 down 3 arc up 1
    other: 1 right-forward/back-right at center left 6
    repeat: 2
  FORK:
    words: [fork]
    class: noun
    asllex: E_01_049
    hand: v left-forward-down/down-back twoTips near other.palm up 3 > on other.palm
    other: open_b forward-right/up at center down 4
    repeat: 2
    tolerance: 30
  SPOON:
    words: [spoon]
    class: noun
    asllex: A_02_037
    hand: curved_h left-forward/up twoBacks on other.fingerPads
    other: open_b forward-right/up at center
    tolerance: 30
    pace: 0.7
    then:
      hand: curved_h left-up/back-up twoTips near mouth down 8 forward 5 > on mouth
      tolerance: 30
  PLATE:
    words: [plate, dish]
    class: noun
    asllex: F_02_060
    hand: curved_l forward/left at front > down 4
    other: mirror
    repeat: 2
  SOAP:
    words: [soap]
    class: noun
    asllex: A_01_084
    hand: open_b left-forward/down fingerPads on other.palm > flat_b on other.heel
    other: open_b forward-right/up at center
    repeat: 2
  BATH:
    words: [bath, bathe]
    class: [noun, verb]
    asllex: B_01_019
    hand: a left-up/back fingerBacks on chestSide slide up 2 > on chestSide slide down 7 > on chestSide slide up 2
    other: mirror
    repeat: 2
  SHOWER:
    words: [shower]
    class: [noun, verb]
    asllex: A_02_001
    hand: s up/left-down knuckles near temple right 9 up 10 > 5 left 2 down 2
    repeat: 2
    tolerance: 35
  WASH:
    words: [wash]
    class: verb
    asllex: E_01_033
    hand: a left-forward/down fingerBacks on other.fingerBacks circle forward,left 3
    other: a right-forward/up at center
    repeat: 2
  MIRROR:
    words: [mirror]
    class: noun
    asllex: A_03_034
    hand: open_b up/back-left at high left 3 forward 3 > up/back-right
    repeat: 2
    tolerance: 30
  BLANKET:
    words: [blanket]
    class: noun
    asllex: A_03_032
    hand: flat_b left-forward/down at front > left-up/down-back radialEdge on collar
    other: mirror
    tolerance: 35
    repeat: 2
  PILLOW:
    words: [pillow]
    class: noun
    hand: flatspread_5 up-up-back/left fingertips near ear right 4 > flat_c
    repeat: 2
    head: tilt
  LOCK:
    words: [lock]
    class: [noun, verb]
    asllex: D_01_078
    hand: s forward-left/down heel near other.back up 8 > forward-left/up back on other.back arc right 4
    other: s right-forward/down at center
    tolerance: 35
  SCISSORS:
    words: [scissors]
    class: noun
    asllex: A_01_038
    hand: v left-forward/back-left at front up 6 > h
    repeat: 3
  UMBRELLA:
    words: [umbrella]
    class: noun
    asllex: A_02_022
    hand: s forward-left/left-back ulnarEdge on other.radialEdge > forward-up-left/left-back up 15
    other: s forward-right/right-back at center
    repeat: 2
  ELEVATOR:
    words: [elevator]
    class: noun
    asllex: G_03_036
    hand: e up-forward/forward-down radialEdge on other.heel > on other.fingerPads > on other.heel
    other: open_b up-forward/right at center left 6 up 8
    repeat: 2
    tolerance: 25
