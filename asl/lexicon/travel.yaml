version: 1
signs:
  GO:
    words: [go, go to]
    class: verb
    asllex: C_03_056
    hand: 1 up/forward at front up 14 back 6 > forward-forward-up/down-forward forward 20 down 4 arc up 5
    other: mirror
  DRIVE:
    words: [drive]
    class: [noun, verb]
    asllex: E_02_053
    hand: s up-forward/left-back at front up 10 back 6 > forward 17
    other: mirror
  CAR:
    words: [car, automobile, vehicle]
    class: noun
    asllex: D_02_043
    hand: s up-forward/back-left at front up 14 left 2 > down 11 right 2 arc right 2
    other: alternate
    repeat: 2
  STAY:
    words: [stay, remain]
    class: verb
    asllex: F_02_050
    hand: y forward-up/down-forward at front up 10 > forward/down down 12 forward 4
    other: mirror
  TURN:
    words: [turn]
    class: [noun, verb]
    asllex: J_01_065
    hand: l forward-up/left at front up 6 > forward-left/down left 8 arc up 4
    repeat: 2
  RIGHT-DIRECTION:
    words: [right]
    class: [noun, adjective, adverb]
    asllex: C_01_070
    hand: r up/forward at spelling left 6 > right 16
    cues: [turn, go, "on", side, hand, arm, leg, foot, eye, ear, left, move, look]
  COME:
    words: [come, come here]
    class: verb
    hand: 1 forward-up/up-back at front forward 14 up 6 > up-left/back back 18 up 6 arc up 5
    other: mirror
  ARRIVE:
    words: [arrive, arrival, reach]
    class: verb
    asllex: D_01_073
    hand: open_b up-left/back back near other.palm back 12 up 14 right 5 > left-forward/up-back on other.palm arc forward 4
    other: open_b forward-right/up-back at center forward 5
    tolerance: 30
  LEAVE:
    words: [leave, depart, go away]
    class: verb
    asllex: B_02_084
    hand: open_b forward-up/down-forward at front forward 6 up 2 > open_a up/forward right 12 back 12 up 10
    other: parallel
  LEFT-DIRECTION:
    words: [left]
    class: [noun, adjective, adverb]
    asllex: J_03_103
    hand: l up/forward at spelling right 6 > left 18
    tolerance: 25
    cues: [turn, go, "on", side, hand, arm, leg, foot, eye, ear, right, move, look]
  WALK:
    words: [walk, stroll]
    class: [noun, verb]
    asllex: D_02_057
    hand: open_b forward/down at center right 9 forward 8 > forward-down/down-back back 12 arc down 2
    other: alternate
    repeat: 2
  RUN:
    words: [run, jog]
    class: [noun, verb]
    asllex: B_03_015
    hand: l forward-up/left indexPad on other.thumbBack > bent_l
    other: l forward-up/right at center up 4 > bent_l forward 15
    tolerance: 35
  TRAVEL:
    words: [travel, trip, journey, tour]
    class: [noun, verb]
    asllex: B_02_089
    hand: bent_v forward-up/down-forward at front up 4 right 6 > left 12 forward 6 up 5 arc right 5 > right 8 forward 8 up 5 arc left 5
  VISIT:
    words: [visit]
    class: [noun, verb]
    asllex: H_03_080
    hand: v up-forward/back-up at front up 12 circle up,forward 5
    other: alternate
    repeat: 2
  AIRPLANE:
    words: [airplane, plane, aeroplane, airport]
    class: noun
    asllex: D_03_068
    hand: ily up-forward/forward-down at spelling up 4 > forward 8 up 2
    repeat: 2
  FLY:
    words: [fly, flight]
    class: [noun, verb]
    hand: ily up-forward/forward-down at spelling > forward 22 up 12 left 4
  TRAIN:
    words: [train, railroad, railway]
    class: noun
    asllex: B_03_003
    hand: h forward-left/down twoPads on other.twoBacks slide left 2 > on other.twoBacks slide right 2 > on other.twoBacks slide left 2
    other: h right-forward/down at center left 5
    repeat: 2
  BUS:
    words: [bus]
    class: noun
    asllex: E_01_004
    hand: closed_b up/forward at spelling > h > s
  BICYCLE:
    words: [bicycle, bike, cycling]
    class: [noun, verb]
    asllex: D_02_026
    hand: s forward/down at front circle up,forward 6
    other: alternate
    repeat: 2
  BOAT:
    words: [boat, ship]
    class: noun
    asllex: D_01_055
    hand: open_b forward/up-left ulnarEdge meet center slide back 5 > meet center slide forward 3 arc up 4 > meet center slide forward 11 arc up 4
    other: mirror
    tolerance: 30
  MOTORCYCLE:
    words: [motorcycle, motorbike]
    class: noun
    asllex: D_01_011
    hand: s forward/down at front right 6 up 2 > up-forward/forward-down
    other: mirror
    repeat: 2
  RIDE:
    words: [ride]
    class: [noun, verb]
    asllex: F_03_023
    hand: curved_h left-forward/down twoPads on other.thumbBack
    other: c forward-right/right-back at center back 5 > forward 16
  TICKET:
    words: [ticket]
    class: noun
    asllex: E_02_029
    hand: bent_v left-forward/back-left twoTips near other.ulnarEdge > on other.ulnarEdge
    other: open_b up-forward/back-up at center left 4 up 4
    repeat: 2
    tolerance: 30
  TRAFFIC:
    words: [traffic]
    class: noun
    asllex: B_01_043
    hand: 5 up-forward/left at center right 5 up 8 back 5 > forward 12
    other: alternate
    repeat: 2
  STREET:
    words: [street, road, path, way]
    class: noun
    asllex: A_01_062
    hand: open_b forward/left at center right 9 back 6 > forward 20
    other: mirror
  GAS:
    words: [gas, gasoline, fuel, petrol]
    class: noun
    asllex: A_03_090
    hand: open_a left-up/forward-down thumbTip near other.radialEdge up 2 > on other.radialEdge
    other: s forward-right/right-back at center
    repeat: 2
    tolerance: 35
  MOVE:
    words: [move, relocate]
    class: [noun, verb]
    asllex: D_03_090
    hand: flat_o forward-up/down-forward at front left 6 up 4 > right 16 arc up 7
    other: flat_o forward-up/down-forward at front left 6 up 4 > right 16 arc up 7
  FOLLOW:
    words: [follow]
    class: verb
    asllex: G_01_058
    hand: open_a forward-left/left-back knuckles on other.heel
    other: open_a forward-right/right at center back 2 > forward 14
    tolerance: 30
  NORTH:
    words: [north, northern]
    class: noun
    asllex: C_01_080
    hand: flat_n up/forward at spelling down 6 > up 18
  SOUTH:
    words: [south, southern]
    class: noun
    asllex: C_02_029
    hand: s up/forward at spelling up 6 > up-forward/forward-down down 18
  EAST:
    words: [east, eastern]
    class: noun
    asllex: D_03_082
    hand: e up/forward at spelling left 6 > right 17
  WEST:
    words: [west, western]
    class: noun
    asllex: D_03_053
    hand: w up/forward at spelling right 4 > up-up-left/forward left 20
    tolerance: 30
  NEAR:
    words: [near, nearby, close to]
    class: adjective
    asllex: G_01_014
    hand: open_b left-up/back back near other.palm back 5 > on other.palm
    other: open_b right-forward/back-right at center up 6 forward 4
    repeat: 2
    tolerance: 30
  FAR:
    words: [far, distant, far away]
    class: adjective
    asllex: D_03_007
    hand: open_a forward-up/left fingerBacks on other.fingerBacks > forward 20 up 6 right 4 arc up 5
    other: open_a forward-up/right at center left 4 back 4
    tolerance: 35
  STRAIGHT:
    words: [straight, straight ahead]
    class: adjective
    asllex: E_01_081
    hand: closed_b up/left indexSide on forehead slide down 3 > forward-up/left forward 24 down 12
  AWAY:
    words: [away]
    class: adverb
    asllex: F_02_071
    hand: flat_b up-forward/left-down at front up 14 > open_b up/forward right 14 forward 8 up 5 arc up 2
