version: 1
signs:
  HOME:
    words: [home]
    class: noun
    asllex: B_03_063
    checked: WLASL
    hand: flat_o up/back-left fingertips near chin right 3 > on chin slide right 3
    pace: 0.7
    tolerance: 30
    then:
      hand: flat_o up/left-back fingertips near cheek > on cheek slide back 2
      pace: 0.7
  BATHROOM:
    words: [bathroom, toilet, washroom]
    class: noun
    asllex: A_02_051
    checked: WLASL
    hand: t up-up-up-up-left/forward at spelling up 4 > up-up-up-up-right/forward right 6
    repeat: 3
  DOOR:
    words: [door]
    class: noun
    asllex: A_03_052
    checked: WLASL
    hand: closed_b up-up-up-up-left/forward radialEdge on other.radialEdge from right > up/left-back right 20 back 7 arc back 3
    tolerance: 40
    other: closed_b up-up-up-up-right/forward at center left 5 up 11 forward 3
    repeat: 2
  TABLE:
    words: [table, desk]
    class: noun
    asllex: A_03_025
    checked: WLASL
    hand: open_b left/down fingerPads near other.forearm up 6 elbow 30 > on other.forearm from up
    other: open_b right/down at center right 10 down 4 forward 3 elbow 30
    repeat: 2
  KEY:
    words: [key]
    class: noun
    asllex: B_02_033
    checked: WLASL
    hand: x(index 25 85 55) left-left-left-forward/down-down-forward indexKnuckle on other.palm slide down 1 > left-left-left-forward/back on other.palm slide down 1
    other: open_b up-forward/right at center left 6 up 8
    repeat: 2
  HOUSE:
    words: [house]
    class: noun
    asllex: D_03_086
    checked: WLASL
    hand: open_b up-left-forward/left-down fingertips meet high slide forward 13 up 2 > right 16 down 9 > up-forward/left down 15
    other: mirror
  ROOM:
    words: [room]
    class: noun
    asllex: A_01_024
    checked: WLASL
    hand: open_b left-left-left-left-up-forward/back at center forward 8 up 8 right 4 elbow 10 > down 3
    other: open_b right/back at center back 6 up 8 left 4 > down 3
    pace: 0.7
    tolerance: 30
    then:
      hand: open_b forward-forward-up/left at front right 3 up 8 > down 4
      other: mirror
      pace: 0.7
  KITCHEN:
    words: [kitchen]
    class: noun
    checked: WLASL
    hand: open_b left-forward/down palm on other.palm > left-forward/up back on other.palm arc up 6
    other: open_b forward-right/up at center
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 8 right 3 > left-forward/back left 10 forward 7
      other: open_b forward-up/right at front up 8 left 3 > right-forward/back right 10 back 8
  BED:
    words: [bed]
    class: noun
    asllex: A_03_037
    checked: WLASL
    hand: open_b up-up-up-right-back/left-left-left-up fingerPads near cheek right 4 back 2 > on cheek slide back 3
    head: tilt
  WINDOW:
    words: [window]
    class: noun
    asllex: A_03_042
    checked: WLASL
    hand: open_b left-left-forward/back-back-left ulnarEdge on other.radialEdge > left-left-left-forward-up/back-back-left up 16 right 1
    other: closed_b right/back at center down 3
    repeat: 2
  FLOOR:
    words: [floor]
    class: noun
    checked: WLASL
    hand: open_b forward/down radialEdge meet center slide down 3 > forward-forward-right/down right 26
    other: mirror
  STAIRS:
    words: [stairs, stair, staircase, stairway]
    class: noun
    asllex: A_03_048
    checked: WLASL
    hand: bent_v up-up-forward/forward-left at spelling down 11 left 5 > up 15 forward 5 wiggle > up 15 forward 5 wiggle
  LIGHT:
    words: [light]
    class: noun
    asllex: K_01_102
    checked: ASL-LEX
    hand: 8 up-up-left/back middleTip on chin slide down 2 > open_8 forward 3
    repeat: 2
  CUP:
    words: [cup, mug]
    class: noun
    asllex: A_01_010
    checked: WLASL
    hand: c left-forward/back-left ulnarEdge near other.palm up 8 > on other.palm
    other: open_b forward-forward-right/up at center down 2
    repeat: 2
  GLASS:
    words: [glass]
    class: noun
    asllex: K_02_059
    checked: WLASL
    hand: curved_1 up-up-left/back indexTip near mouth > on mouth
    repeat: 2
  DRINKING-GLASS:
    words: [glass, drinking glass, glasses of]
    class: noun
    cues: [water, milk, juice, wine, beer, soda, tea, drink, fill, pour, empty, full]
    asllex: E_01_090
    checked: ASL-LEX
    hand: c forward-left/left-back ulnarEdge on other.palm > up 10
    other: open_b forward-right/up at center
    repeat: 2
  BOWL:
    words: [bowl]
    class: noun
    asllex: C_03_049
    checked: WLASL
    hand: c forward-forward-down/up-left-forward at center right 7 down 2 > forward-forward-up/left right 10 up 13 arc down 3 right 2
    other: mirror
  BOTTLE:
    words: [bottle]
    class: noun
    asllex: D_02_064
    checked: WLASL
    hand: c forward-left/left-back ulnarEdge on other.palm > s up 21
    other: open_b forward-right/up at center down 7
  BOX:
    words: [box, package]
    class: noun
    asllex: C_03_025
    checked: WLASL
    hand: open_b left/back at center forward 8 up 6 right 4 hold
    other: open_b right/back at center back 6 up 6 left 4
    tolerance: 30
    pace: 0.7
    then:
      hand: open_b forward-up/left at front up 8 right 3 hold
      other: mirror
      pace: 0.7
  KNIFE:
    words: [knife]
    class: noun
    asllex: B_02_011
    checked: WLASL
    hand: 1 left-left-forward/back-back-left indexPad on other.indexSide from up > left-left-forward/down-back forward 6 right 9 down 7 arc up 1
    other: 1 right-forward/back-right at center left 6 up 1
    repeat: 2
  FORK:
    words: [fork]
    class: noun
    asllex: E_01_049
    checked: WLASL
    hand: v left-forward-down/down-back twoTips near other.palm up 3 > on other.palm
    other: open_b forward-right/up at center down 4
    repeat: 2
  SPOON:
    words: [spoon]
    class: noun
    checked: WLASL
    hand: curved_h left-left-forward/up-back twoBacks on other.heel > on other.fingerPads > left-up/back-up up 13 back 3
    other: open_b forward-right/up at center
    repeat: 2
    tolerance: 30
  PLATE:
    words: [plate, dish]
    class: noun
    asllex: F_02_060
    checked: WLASL
    hand: curved_l forward/left at front up 8 right 4 > down 7 left 3
    other: mirror
    repeat: 2
  SOAP:
    words: [soap]
    class: noun
    asllex: A_01_084
    checked: WLASL
    hand: open_b left-left-forward/back-down fingertips on other.palm slide forward 2 > flat_b left-forward/back-down on other.palm slide back 2
    other: open_b forward-right/up at center up 5
    repeat: 2
  BATH:
    words: [bath, bathe]
    class: [noun, verb]
    asllex: B_01_019
    checked: WLASL
    hand: a left-up/back fingerBacks on chestSide slide up 4 > on chestSide slide down 7 > on chestSide slide up 4
    other: mirror
    repeat: 2
  SHOWER:
    words: [shower]
    class: [noun, verb]
    asllex: A_02_001
    checked: WLASL
    hand: s up-up-left/left-down heel near temple right 15 up 4 forward 4 > flatspread_5 up-left/left-down left 2 down 2
    repeat: 2
  WASH:
    words: [wash]
    class: verb
    asllex: E_01_033
    checked: WLASL
    hand: a up-left-forward/down-forward fingerBacks on other.fingerBacks circle forward,left 3
    other: a right-forward/up at center up 5
    repeat: 2
  MIRROR:
    words: [mirror]
    class: noun
    asllex: A_03_034
    checked: WLASL
    hand: open_b up/back-left at high left 5 up 4 back 3 > up/back-back-right
    repeat: 2
  BLANKET:
    words: [blanket]
    class: noun
    asllex: A_03_032
    checked: WLASL
    hand: flat_b left-left-up/down-back radialEdge near collar down 8 forward 7 right 3 > on collar slide right 2
    other: mirror
    repeat: 2
  PILLOW:
    words: [pillow]
    class: noun
    asllex: K_01_097
    checked: WLASL
    hand: flatspread_5 up/left palm near cheek right 11 forward 5 > flat_c
    other: flatspread_5 up-up-right/right at center right 6 up 25 back 7 > flat_c
    repeat: 2
    head: tilt
  LOCK:
    words: [lock]
    class: [noun, verb]
    asllex: D_01_078
    checked: WLASL
    hand: s forward-left/down heel near other.back up 8 > forward-left/up back on other.back arc right 5
    other: s right-forward/down at center up 5
  SCISSORS:
    words: [scissors]
    class: noun
    asllex: A_01_038
    checked: WLASL
    hand: v up-left-forward/back-left at front up 12 > h left 2
    repeat: 3
  UMBRELLA:
    words: [umbrella]
    class: noun
    asllex: A_02_022
    checked: WLASL
    hand: s up-forward/left-back ulnarEdge on other.radialEdge > up-forward/left-left-up up 16 right 2
    other: s forward-right/right-back at center down 3
    repeat: 2
  ELEVATOR:
    words: [elevator]
    class: noun
    asllex: G_03_036
    checked: WLASL
    hand: e up-up-forward/forward radialEdge on other.palm slide down 1 > on other.fingerPads > up 5
    other: open_b up-up-forward/right at center left 6 up 8
    repeat: 2
  IRON-CLOTHES:
    words: [iron, ironing]
    class: verb
    asllex: D_01_063
    checked: WLASL iron
    hand: a left-forward/down fingerBacks on other.heel > on other.fingerPads
    other: open_b forward-right/up at center up 5
    repeat: 2
  BATTERY:
    words: [battery, electric, electricity, electrical]
    class: noun
    asllex: D_02_089
    checked: WLASL
    hand: bent_1 left-left-up-forward/back indexKnuckle meet center right 7 slide up 3 > meet center slide up 3
    other: mirror
    repeat: 2
  RUBBER:
    words: [rubber]
    class: noun
    checked: WLASL
    hand: bent_1 up-up-up-left/forward-forward-left indexSide on cheek slide up 2 > on jaw
    repeat: 2
  BRUSH-HAIR:
    words: [hairbrush, brush hair]
    class: [noun, verb]
    asllex: A_01_072
    checked: WLASL brush
    hand: closed_x up/left fingerBacks near temple up 4 right 2 slide up 1.5 > down 11 right 3 arc right 2
    repeat: 2
  ROOF:
    words: [roof]
    class: noun
    asllex: F_01_039
    checked: WLASL
    hand: open_b up-left/left-down fingertips meet high slide forward 8 up 22 > right 22 down 14
    other: mirror
  METAL:
    words: [metal, steel]
    class: noun
    asllex: D_02_037
    checked: WLASL
    hand: bent_1 up/left indexSide on chin slide down 1 > forward 6
    repeat: 2
  ROPE:
    words: [rope]
    class: noun
    asllex: D_03_012
    checked: WLASL
    hand: r left-left-forward/down-back twoTips meet center slide up 8 > left-left-up/back right 19
    other: mirror
  BELL:
    words: [bell]
    class: noun
    asllex: G_02_018
    checked: WLASL
    hand: closed_x up-up-left-forward/forward-left radialEdge near other.palm right 11 > on other.palm
    other: open_b up-up-forward/right at center left 5 up 12
    repeat: 2
  ALARM:
    words: [alarm, alert]
    class: noun
    asllex: C_01_085
    checked: WLASL
    hand: 1 up-forward/forward-left indexSide near other.palm right 8 > on other.palm
    other: open_b up-forward/right at center left 5 up 8
    repeat: 3
    pace: 0.8
  CEILING:
    words: [ceiling]
    class: noun
    asllex: J_01_091
    checked: WLASL
    hand: flat_b up/left fingertips near temple up 11 right 6 forward 4 > forward 16 up 4 right 2
    other: mirror
  SHELF:
    words: [shelf]
    class: noun
    asllex: E_02_060
    checked: WLASL
    hand: flat_b up-up-forward/forward at center right 7 up 18 > right 24
    other: mirror
  TUBE:
    words: [tube, pipe, hose]
    class: noun
    asllex: G_03_042
    checked: ASL-LEX
    hand: f forward/down-down-down-left indexTip meet center slide up 8 > right 18
    other: mirror
  GATE:
    words: [gate]
    class: noun
    asllex: E_03_064
    checked: ASL-LEX
    hand: closed_b left-forward/back fingertips on other.fingertips > forward/left forward 11 right 7 arc forward 3
    other: closed_b right-forward/back at center left 9 up 3
    repeat: 2
  FILTER:
    words: [filter]
    class: [noun, verb]
    asllex: F_01_059
    checked: ASL-LEX
    hand: 5 left-forward/down palm near other.back up 4 > on other.back
    other: 5 right-forward/down at center up 3
    repeat: 2
  PLUG:
    words: [plug, plug in]
    class: [noun, verb]
    asllex: E_01_022
    checked: ASL-LEX
    hand: flat_v up-left-forward/left twoTips near other.indexSide right 10 from right > on other.indexSide from right
    other: 1 up-up-forward/forward-right at center up 8 left 5 back 2
  FRAME:
    words: [frame]
    class: noun
    asllex: G_02_034
    checked: ASL-LEX
    hand: g up-forward/left-forward at center up 22 right 8 > right 13 > down 18
    other: mirror
  MESS:
    words: [mess, messy, chaos]
    class: noun
    asllex: J_03_008
    checked: ASL-LEX
    hand: curved_5 left-forward/down at center up 20 right 6 > left-forward/up-back down 12 forward 5 arc forward 5
    other: curved_5 right-forward/up at center left 6 down 1 > right-forward/down up 20 back 4 arc back 4
  BASKET:
    words: [basket]
    class: noun
    asllex: G_03_070
    checked: ASL-LEX
    hand: closed_b left-forward/down indexSide on other.forearmInner slide right 1 from down > left-forward/up ulnarEdge near other.forearmInner left 8 from down arc down 8
    other: open_b right/down-down-down-forward at center up 15 right 10 elbow 30
  TURN-ON:
    words: [turn on, switch on]
    class: verb
    checked: none
    hand: flat_o up-forward/forward-down at high up 8 right 3 > 5 forward 4 down 2
  TURN-OFF:
    words: [turn off, switch off]
    class: verb
    checked: none
    hand: 5 up-forward/forward-down at high up 6 right 3 forward 4 > flat_o back 4 up 2
  LEAK:
    words: [leak, drip, drain, flow]
    class: [noun, verb]
    asllex: F_02_038
    checked: WLASL
    hand: 4 left-left-forward/back-down indexSide on other.ulnarEdge from down > left-left-forward-down/back down 12
    other: 4 right-right-forward/back at center up 14
    repeat: 2
  CHAIN:
    words: [chain]
    class: noun
    asllex: E_02_055
    checked: WLASL
    hand: f up-left-forward/left-down indexTip hook other.indexTip > left-forward-up/left-back hook other.indexTip
    other: f right-forward-up/right-back indexTip at center left 8 up 13 > up-right-forward/right-down right 19
  FENCE:
    words: [fence]
    class: noun
    asllex: G_01_006
    checked: WLASL
    hand: 4 left-left-forward/back fingertips interlace other.fingertips > at center right 17 up 8
    other: 4 right-right-forward/back fingertips at center right 2 up 8 > left 19
  FURNITURE:
    words: [furniture]
    class: noun
    asllex: C_02_059
    checked: WLASL
    hand: f up/forward at spelling left 2 > right 7
    repeat: 3
  TOWEL:
    words: [towel]
    class: noun
    asllex: F_01_007
    checked: WLASL
    hand: s up-forward/forward at side down 6 left 4 > up 7 left 7
    other: s up/forward at high up 2 left 10 > up 7 left 7
    repeat: 2
  CANDLE:
    words: [candle]
    class: noun
    asllex: C_03_060
    checked: WLASL
    hand: 5 up/left at spelling up 2 left 4 wiggle
    other: 1 right-right-up/down indexTip on other.wristInner
    repeat: 2
  CABINET:
    words: [cabinet, cupboard]
    class: noun
    checked: WLASL
    hand: closed_x up/left at high left 6 forward 8 up 5 > right 13 back 7 arc forward 3
    other: mirror
    repeat: 2
  GARAGE:
    words: [garage]
    class: noun
    asllex: A_03_022
    checked: WLASL
    hand: 3 left-left-forward/back radialEdge near other.palm down 6 back 3 right 10 > left-forward/left-back forward 9 left 10
    other: open_b right-right-up/down at center up 20 forward 3
    repeat: 2
  SOFA:
    words: [sofa, couch]
    class: noun
    checked: WLASL
    hand: curved_h forward-left/down twoPads on other.twoBacks
    other: h right-forward/down at center left 3 up 6
    pace: 0.7
    then:
      hand: c forward/down at center right 7 up 8 > right 17
      other: mirror
  SWEEP:
    words: [sweep, broom]
    class: verb
    asllex: D_01_086
    checked: WLASL
    hand: open_b left-left-left-left-forward-forward-forward-up/left-back ulnarEdge on other.fingerPads from up > on other.heel from up > up 4
    other: open_b forward-right-right/up at center
    repeat: 2
  DECORATE:
    words: [decorate, decoration]
    class: verb
    checked: WLASL
    hand: flat_o up/forward at high right 6 up 4 > up/left-back down 20
    other: alternate
    repeat: 2
  CURTAIN:
    words: [curtain]
    class: noun
    asllex: A_02_025
    checked: WLASL
    hand: 4 up/forward at high up 10 left 3 > right 10 > up-forward/forward down 24
    other: mirror
  DINING-ROOM:
    words: [dining room]
    class: noun
    asllex: F_02_049
    checked: WLASL
    hand: flat_o up-up-forward/back-back-back-left fingertips near mouth forward 3 down 1 > on mouth slide down 1
    pace: 0.7
    then:
      hand: open_b left/back at center forward 8 up 8 right 4 > forward-up/left at front up 8 right 3
      other: open_b right/back at center back 6 up 8 left 4 > forward-up/right at front up 8 left 3
  HAMMER:
    words: [hammer]
    class: [noun, verb]
    asllex: C_02_021
    checked: WLASL
    hand: closed_x up/left at center right 14 up 23 > up-forward-left/left-back down 20 left 4 forward 4
    repeat: 2
  RAKE:
    words: [rake]
    class: [noun, verb]
    asllex: D_03_021
    checked: WLASL
    hand: curved_5 left-left-forward/down fingertips on other.fingerPads > on other.heel > up 5
    other: open_b forward-right/up at center up 5
    repeat: 2
  CLOSET:
    words: [closet, wardrobe]
    class: noun
    asllex: F_03_097
    checked: WLASL
    hand: curved_1 up-forward-left/down-forward indexPad on other.indexBack > on other.indexTip from up arc up 4
    other: 1 up-right-forward/down-forward at center left 3 up 16
  LAUNDRY:
    words: [laundry, washing machine]
    class: noun
    checked: WLASL
    hand: curved_5 left-left-forward/down at center right 3 up 14 > forward-forward-left/down
    other: curved_5 right-forward/up at center left 3 down 2 > forward/up
    repeat: 3
  DRAWER:
    words: [drawer]
    class: noun
    asllex: A_01_082
    checked: WLASL
    hand: curved_5 forward/up at front forward 10 down 5 right 3 > claw back 14 right 2
    other: mirror
    repeat: 2
  BOOKSHELF:
    words: [bookshelf, bookcase]
    class: noun
    checked: WLASL
    hand: open_b forward-up/left palm meet center slide up 8 > forward-up/up-up-left ulnarEdge meet center slide up 8 arc down 1
    other: mirror
    pace: 0.8
    tolerance: 30
    then:
      hand: flat_b up-forward/forward at center right 7 up 20 > right 18
      other: mirror
  ROOMMATE:
    words: [roommate]
    class: noun
    asllex: H_03_073
    checked: WLASL
    hand: curved_5 left-up/back fingertips meet center right 7 slide up 8 > meet center slide up 8
    other: mirror
    repeat: 2
  REMOTE-CONTROL:
    words: [remote control]
    class: noun
    asllex: B_03_004
    checked: WLASL
    hand: open_a forward/left at front up 7 right 3 > a
    repeat: 3
  MICROWAVE:
    words: [microwave]
    class: [noun, verb]
    asllex: A_02_043
    checked: WLASL
    hand: s left-forward/back at front right 11 up 9 > 5 left 12
    other: mirror
    repeat: 2
  RECLINER:
    words: [recliner]
    class: noun
    checked: WLASL
    hand: curved_h forward-left/down twoPads on other.twoBacks > up-left-forward/forward-down
    other: h right-forward/down at center left 3 up 3 > up-right-forward/forward-down up 9 back 4
  SCREWDRIVER:
    words: [screwdriver, screw]
    class: noun
    asllex: D_02_023
    checked: WLASL
    hand: h left-left-left-forward/down twoTips on other.palm slide right 1.5 elbow 25 > left-left-left-forward/back
    other: open_b up-forward/right at center left 5 up 8
    repeat: 2
  COMB:
    words: [comb]
    class: [noun, verb]
    asllex: C_02_070
    checked: WLASL
    hand: claw up-up-left/left-back fingertips near temple up 9 right 1 > down 14 right 5 back 2
    repeat: 2
  BASEMENT:
    words: [basement, cellar]
    class: noun
    asllex: C_01_034
    checked: WLASL
    hand: open_a left-forward/back thumbTip near other.palm down 3 circle forward,left 5
    other: open_b right-right-forward/down at center up 17
    repeat: 2
  FAN:
    words: [electric fan, ceiling fan]
    class: noun
    asllex: F_03_055
    checked: ASL-LEX
    hand: 5 left-forward/down palm on other.indexTip > forward/down
    other: 1 up-right-forward/right-back at center left 2 up 8
    repeat: 3
  AXE:
    words: [axe]
    class: noun
    asllex: F_01_013
    checked: ASL-LEX
    hand: open_b left-forward/up-back ulnarEdge near other.forearmEdge right 8 > on other.forearmEdge
    other: s up-right/back at center up 19 right 3
    repeat: 2
  TAPE:
    words: [tape]
    class: [noun, verb]
    asllex: G_01_017
    checked: ASL-LEX
    hand: h left-forward/down twoPads on other.twoBacks > right 13
    other: h right-forward/down at center left 2 up 3
  BRICK:
    words: [brick]
    class: noun
    asllex: H_02_085
    checked: ASL-LEX
    hand: curved_l up-forward/left-forward thumbTip meet center slide up 8 > right 12 > baby_o
    other: mirror
  POLE:
    words: [pole]
    class: noun
    asllex: H_02_014
    checked: ASL-LEX
    hand: f left-forward/back at center right 8 up 8 > up 20
    other: f right-forward/back at center right 3 down 3 > down 3
  NAIL:
    words: [nail]
    class: [noun, verb]
    asllex: G_03_010
    checked: ASL-LEX
    hand: closed_x up-forward/left ulnarEdge near other.radialEdge up 13 > forward-left/left near other.radialEdge
    other: s forward-right/right-back at center
    repeat: 2
  POWDER:
    words: [powder]
    class: noun
    asllex: H_01_026
    checked: ASL-LEX
    hand: flat_o forward/down at front up 10 circle forward,left 5
    repeat: 2
  BEDROOM:
    words: [bedroom]
    class: noun
    asllex: D_01_056
    checked: WLASL
    hand: open_b up-up-up-right-back/left-left-left-up fingerPads on cheek slide up 2
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 8 right 3 > left-forward/back left 10 forward 7
      other: open_b forward-up/right at front up 8 left 3 > right-forward/back right 10 back 8
    head: tilt
  LIVING-ROOM:
    words: [living room]
    class: noun
    asllex: F_02_016
    checked: ASL-LEX
    hand: 5 up-forward/left thumbTip on chest > up 6 forward 6
    repeat: 2
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 8 right 3 > left-forward/back left 10 forward 7
      other: open_b forward-up/right at front up 8 left 3 > right-forward/back right 10 back 8
  GLUE:
    words: [glue, paste]
    class: [noun, verb]
    asllex: K_03_117
    checked: ASL-LEX
    hand: flat_h left-left-forward-forward-up/down twoPads on other.heel > on other.fingerPads
    other: open_b forward-right/up at center
    repeat: 2
  TRASH:
    words: [trash, garbage, rubbish]
    class: noun
    asllex: A_01_035
    checked: ASL-LEX
    hand: 1 left-forward/down indexSide on other.forearmInner slide right 3 from down > left-forward/up ulnarEdge near other.forearmInner left 5 down 2 from down arc down 8
    other: open_b right/down at center up 15 right 10 elbow 30
  VASE:
    words: [vase]
    class: noun
    asllex: E_02_028
    checked: ASL-LEX
    hand: curved_l forward/left at center right 9 down 2 > up 10 right 4 > up 11 left 6
    other: mirror
  REFRIGERATOR:
    words: [refrigerator, fridge]
    class: noun
    checked: none
    hand: r up/forward at front up 12 > left 4
    other: mirror
    repeat: 3
    pace: 0.7
  SHARPEN:
    words: [sharpen]
    class: verb
    asllex: H_03_060
    checked: ASL-LEX
    hand: h left-forward/down twoPads on other.twoBacks > right 9 forward 3
    other: h right-forward/down at center left 3 up 2
    repeat: 2
  POLISH:
    words: [polish]
    class: verb
    asllex: J_01_086
    checked: ASL-LEX
    hand: a left-forward/down fingerBacks on other.back circle forward,left 2.5
    other: open_b right-forward/down at center
    repeat: 3
  WASH-DISHES:
    words: [wash dishes, dishwashing]
    class: verb
    asllex: F_01_070
    checked: ASL-LEX
    hand: a left-left-forward-forward-up/down fingerBacks on other.palm slide right 1.5 circle forward,left 3
    other: open_b forward-right/up at center
    repeat: 2
  FAUCET:
    words: [faucet]
    class: noun
    asllex: D_01_065
    checked: ASL-LEX
    hand: claw forward/down at front up 2 > forward-left/down
    other: mirror
    repeat: 2
  SCRUB:
    words: [scrub]
    class: verb
    asllex: E_02_086
    checked: ASL-LEX
    hand: a left-forward/down fingerBacks on other.heel > on other.fingerPads
    other: open_b forward-right/up at center
    repeat: 3
    face: intense
  THROW-AWAY:
    words: [throw away, throw out, dispose]
    class: verb
    asllex: E_02_070
    checked: ASL-LEX
    hand: s up-forward/left at front up 14 > h forward/left right 14 down 8 forward 6
  BATHTUB:
    words: [bathtub, tub]
    class: noun
    asllex: K_02_101
    checked: ASL-LEX
    hand: a left-up/back fingerBacks on chestSide slide up 3 > on chestSide slide down 7
    other: mirror
    repeat: 2
    pace: 0.8
    then:
      hand: c forward/left at center right 8 down 3 > right 17
      other: mirror
  LADDER:
    words: [ladder]
    class: noun
    asllex: F_01_103
    checked: ASL-LEX
    hand: s up/forward at high down 12 > up 17 arc forward 3
    other: alternate
    repeat: 2
  SWITCH:
    words: [light switch]
    class: noun
    asllex: E_01_066
    checked: ASL-LEX
    hand: closed_x up-forward/forward at spelling forward 4 > forward/down down 4
    repeat: 2
  HANG:
    words: [hang, hanger]
    class: verb
    checked: none
    hand: bent_1 up-forward/forward at high down 5 > forward 9 up 7 arc up 4
  VACUUM:
    words: [vacuum]
    class: [noun, verb]
    asllex: D_03_084
    checked: ASL-LEX
    hand: closed_x forward/left at front back 6 down 2 > forward 14 > back 14 right 5 > forward 14
  MOP:
    words: [mop]
    class: [noun, verb]
    asllex: K_02_064
    checked: ASL-LEX
    hand: s forward-left/left-back ulnarEdge on other.radialEdge
    other: s forward-right/right-back at center down 3 back 3 > forward 11 down 5
    repeat: 2
  LIGHTER:
    words: [cigarette lighter]
    class: noun
    asllex: D_02_025
    checked: ASL-LEX
    hand: open_a forward-left/left at center right 8 up 13 > a
    repeat: 2
  DRESSER:
    words: [dresser]
    class: noun
    asllex: F_03_075
    checked: ASL-LEX
    hand: curved_5 forward/up at front forward 8 up 10 > claw back 11 > curved_5 forward 11 down 13 > claw back 11
    other: mirror
  DRYER:
    words: [dryer]
    class: noun
    asllex: C_01_007
    checked: ASL-LEX
    hand: 1 left-up/down indexSide on chin slide down 1 > bent_1 right 10 forward 1
    tolerance: 30
    pace: 0.8
    then:
      hand: 1 forward-up/down-forward at front up 6 circle up,right 8
      repeat: 2
  HAIR-DRYER:
    words: [hair dryer, hairdryer]
    class: noun
    asllex: B_02_078
    checked: ASL-LEX
    hand: l up-left/back-left indexTip near temple right 9 > back 5
    repeat: 3
  LAWNMOWER:
    words: [lawnmower, mow]
    class: noun
    asllex: B_03_064
    checked: ASL-LEX
    hand: s forward/down at front back 6 > forward 16
    other: mirror
    repeat: 2
  PAINTBRUSH:
    words: [paintbrush]
    class: noun
    asllex: A_02_079
    checked: ASL-LEX
    hand: open_h left-up-forward/left twoPads near other.fingerPads > near other.heel
    other: open_b up-forward/right at center left 5 up 8
    repeat: 2
  FLASHLIGHT:
    words: [flashlight, torch]
    class: noun
    asllex: K_02_099
    checked: ASL-LEX
    hand: flat_o forward/down at front up 6 > 5 forward 3 > right 9
  DRILL:
    words: [drill]
    class: [noun, verb]
    asllex: D_02_044
    checked: ASL-LEX
    hand: l left-forward/back indexTip near other.palm right 8 > on other.palm
    other: open_b up-forward/right at center left 5 up 8
    repeat: 2
  PLUNGER:
    words: [plunger]
    class: noun
    asllex: A_01_087
    checked: ASL-LEX
    hand: s left-forward/back ulnarEdge on other.radialEdge
    other: s right-forward/back at center up 4 > down 11
    repeat: 2
  WRING:
    words: [wring]
    class: verb
    asllex: H_01_029
    checked: ASL-LEX
    hand: s left-forward/down at center right 6 up 6 > left-forward/back-up
    other: s right-forward/back-up at center left 6 up 6 > right-forward/down
    repeat: 2
  CHIMNEY:
    words: [chimney]
    class: noun
    asllex: E_02_064
    checked: ASL-LEX
    hand: c left-forward/back ulnarEdge on other.radialEdge > up 17
    other: c right-forward/back at center down 2 right 5
  BLINDS:
    words: [blinds]
    class: noun
    asllex: B_02_081
    checked: ASL-LEX
    hand: 4 left-forward/back at center right 12 up 24 > left-forward/down
    other: 4 right-forward/back at center left 12 up 13 > right-forward/down
    repeat: 2
  WHEELBARROW:
    words: [wheelbarrow]
    class: noun
    asllex: F_03_070
    checked: ASL-LEX
    hand: s forward-down/left at low right 10 up 3 back 4 > up 7 > forward 14
    other: mirror
  ROCKING-CHAIR:
    words: [rocking chair]
    class: noun
    asllex: E_03_024
    checked: ASL-LEX
    hand: curved_v up-forward/left at front up 10 back 4 > forward/left forward 9 arc down 3
    other: mirror
    repeat: 2
  SAW-TOOL:
    words: [handsaw]
    class: noun
    asllex: K_02_007
    checked: ASL-LEX
    hand: open_b forward-left/left-back ulnarEdge on other.back slide back 3 > on other.back slide forward 3
    other: s right-forward/down at center
    repeat: 3
  RESTROOM:
    words: [restroom]
    class: noun
    checked: WLASL
    hand: r up/forward at spelling > up-forward/forward-down down 4 forward 3 > up/forward right 8 up 4 back 3 > up-forward/forward-down down 4 forward 3
  UPSTAIRS:
    words: [upstairs]
    class: [adverb, adjective, noun]
    checked: WLASL
    hand: 1 up/forward at high right 6 down 3 > up 11
    repeat: 2
    gaze: up
  LAMP:
    words: [lamp]
    class: noun
    asllex: D_03_037
    checked: WLASL
    hand: flat_o up/left-forward at high left 2 up 3 forward 7 > flatspread_5 up-up-left/left-forward-down
    other: open_b right/down fingerBacks on other.elbow
  TOILET-PAPER:
    words: [toilet paper]
    class: noun
    checked: WLASL
    hand: t up/forward at spelling up 4 > right 5
    repeat: 2
    pace: 0.8
    then:
      hand: 5 left-left-up-forward/down heel near other.heel right 5 > on other.heel > left 6 up 2
      other: 5 right-forward/up-up-back at center up 4
      repeat: 2
  CLOSE-DOOR:
    words: [close the door, shut the door]
    class: verb
    asllex: H_03_061
    checked: ASL-LEX
    hand: closed_b up/left-back radialEdge near other.radialEdge right 12 back 6 from right > up/forward on other.radialEdge from right
    other: closed_b up-up-right/forward at center left 6 up 15
  OPEN-WINDOW:
    words: [open the window, open a window]
    class: verb
    asllex: E_02_075
    checked: ASL-LEX
    hand: open_b left-left-forward/back-back-left ulnarEdge on other.radialEdge > left-left-up-forward/back-back-left up 18
    other: closed_b right-right-forward/back at center
  HINGE:
    words: [hinge]
    class: noun
    asllex: G_03_041
    checked: ASL-LEX
    hand: h left-forward/back twoTips on other.twoTips > forward-forward-left/left on other.twoTips
    other: h right-forward/back at center left 9 up 6
    repeat: 2
  CORKSCREW:
    words: [corkscrew]
    class: noun
    asllex: D_01_053
    checked: ASL-LEX
    hand: s left-forward/down fingerBacks near other.radialEdge up 4 > forward/down
    other: s forward-right/right-back at center up 2
    repeat: 2
  HOE:
    words: [hoe]
    class: [noun, verb]
    asllex: G_01_007
    checked: ASL-LEX
    hand: flat_b left-forward/down fingertips on other.palm > back 7 up 4
    other: open_b forward-right/up at center up 2
    repeat: 2
  UNLOCK:
    words: [unlock]
    class: verb
    checked: none
    hand: closed_x left-left-forward/back indexKnuckle on other.heel > left-left-forward/down on other.heel > right 10 back 3
    other: open_b up-forward/right at center left 6 up 8
  FIREPLACE:
    words: [fireplace]
    class: noun
    checked: none
    hand: 5 up-forward/back-up at front up 8 circle up,forward 7 wiggle
    other: alternate
    then:
      hand: open_b forward/down radialEdge meet center slide up 14 > right 18 > forward/left down 17
      other: mirror
