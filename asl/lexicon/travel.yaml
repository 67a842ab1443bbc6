version: 1
signs:
  GO:
    words: [go, go to]
    class: verb
    asllex: C_03_056
    checked: WLASL
    hand: 1 up/forward at front up 16 back 6 > forward-forward-up/down-down-forward-left forward 21 down 9 arc up 7
    other: mirror
  DRIVE:
    words: [drive]
    class: [noun, verb]
    asllex: E_02_053
    checked: WLASL
    hand: s up-forward/left-back at front up 11 right 3 back 6 > forward 21 down 3
    other: mirror
  CAR:
    words: [car, automobile, vehicle]
    class: noun
    asllex: D_02_043
    checked: WLASL
    hand: s up-forward/back-left at front up 16 > down 14 right 2 arc right 3
    other: alternate
    repeat: 2
  STAY:
    words: [stay, remain]
    class: verb
    asllex: F_02_050
    checked: WLASL
    hand: y up-forward/down-forward at front up 14 right 3 > forward/down down 19 forward 5
    other: mirror
  TURN:
    words: [turn]
    class: [noun, verb]
    asllex: J_01_065
    checked: WLASL
    hand: l left-forward-up/down-forward at front up 8 left 10 > up-forward/left-back right 20 up 3 arc up 6
  RIGHT-DIRECTION:
    words: [right]
    class: [noun, adjective, adverb]
    asllex: C_01_070
    checked: ASL-LEX
    hand: r up/forward at spelling left 6 > right 20
    cues: [turn, go, "on", side, hand, arm, leg, foot, eye, ear, left, move, look]
  COME:
    words: [come]
    class: verb
    checked: WLASL
    hand: 1 forward-up/up-back at front forward 14 up 8 > up-left/back back 18 up 6 arc up 5
    other: mirror
  ARRIVE:
    words: [arrive, arrival, reach]
    class: verb
    asllex: D_01_073
    checked: WLASL
    hand: open_b up-up-left/back back near other.fingerPads back 7 up 17 right 11 > left-up/back-back-up on other.fingerPads arc up 3
    other: open_b right-right-up/back-back-up at center forward 7 up 3
  LEAVE:
    words: [leave, depart, go away]
    class: verb
    asllex: B_02_084
    checked: WLASL
    hand: open_b up-left-forward/forward-down at front forward 6 up 9 left 5 > a up/forward right 23 back 8 up 8
    other: open_b up-forward/forward-down at front forward 6 up 9 > a up-up-right/forward-forward-right right 12 back 4 up 7
  LEFT-DIRECTION:
    words: [left]
    class: [noun, adjective, adverb]
    cues: [turn, go, "on", side, hand, arm, leg, foot, eye, ear, right, move, look]
    asllex: J_03_103
    checked: WLASL left
    hand: l up/forward at spelling right 10 > up-up-left/forward-forward-left left 16
  WALK:
    words: [walk, stroll]
    class: [noun, verb]
    asllex: D_02_057
    checked: WLASL
    hand: open_b forward-left/down at center right 14 forward 8 up 3 > forward-forward-down-left/down-down-back back 10 down 8 arc down 2
    other: alternate
    repeat: 2
  RUN:
    words: [run, jog, sprint]
    class: [noun, verb]
    asllex: B_03_015
    checked: WLASL
    hand: l up-left-forward/back-left indexPad on other.thumbBack > bent_l
    other: l up-up-forward/forward-right at center up 9 forward 6 > bent_l forward 11
  TRAVEL:
    words: [travel, trip, journey, tour]
    class: [noun, verb]
    asllex: B_02_089
    checked: WLASL
    hand: bent_v forward-left-up/down-forward at front up 2 left 6 > up-forward/down-forward right 21 forward 8 up 9 arc down 4 > up-up-forward/forward left 9 forward 7 up 17 arc right 5
  VISIT:
    words: [visit]
    class: [noun, verb]
    asllex: H_03_080
    checked: WLASL
    hand: v up/back at front up 18 circle up,forward 10
    other: alternate
    repeat: 2
  FLY:
    words: [fly, flight]
    class: [noun, verb]
    checked: WLASL
    hand: ily up-forward/forward-down at spelling up 12 right 3 back 4 > forward 25 up 9 left 4
    noun:
      gloss: AIRPLANE
      words: [airplane, plane, aeroplane, airport, aircraft, jet]
      asllex: D_03_068
      checked: WLASL
  TRAIN:
    words: [train, railroad, railway]
    class: noun
    asllex: B_03_003
    checked: WLASL
    hand: h forward-left/down twoPads on other.twoBacks slide left 4 back 1 from up > on other.twoBacks slide right 1 forward 1 from up > on other.twoBacks slide left 4 back 1 from up
    other: h right-right-forward/down at center left 5 up 2
    repeat: 2
  BUS:
    words: [bus]
    class: noun
    asllex: E_01_004
    checked: WLASL
    hand: closed_b up/forward at spelling > h > s
  BICYCLE:
    words: [bicycle, bike, cycling]
    class: [noun, verb]
    asllex: D_02_026
    checked: WLASL
    hand: s forward/down at front up 5 left 2 circle up,forward 10
    other: alternate
    repeat: 2
  BOAT:
    words: [boat, ship]
    class: noun
    asllex: D_01_055
    checked: WLASL
    hand: open_b forward-forward-up/left-left-up ulnarEdge meet center slide back 3 up 2 > meet center slide forward 2 up 8 > meet center slide forward 9 up 3
    other: mirror
    repeat: 2
  MOTORCYCLE:
    words: [motorcycle, motorbike]
    class: noun
    asllex: D_01_011
    checked: WLASL
    hand: s forward/down at front right 9 up 7 > up-up-forward/forward-forward-down up 5
    other: mirror
    repeat: 2
  RIDE:
    words: [ride]
    class: [noun, verb]
    asllex: F_03_023
    checked: WLASL
    hand: curved_h left-forward/down twoPads on other.thumbBack
    other: c forward-right-up/right at center back 2 up 3 > forward 15 left 8
  TICKET:
    words: [ticket]
    class: noun
    asllex: E_02_029
    checked: WLASL
    hand: bent_v left-left-forward/down-back twoTips near other.ulnarEdge right 5 > on other.ulnarEdge
    other: open_b up-forward/back-up at center left 10 up 7
    repeat: 2
  TRAFFIC:
    words: [traffic]
    class: noun
    asllex: B_01_043
    checked: WLASL
    hand: 5 up-up-up-forward/left at center right 5 up 15 back 7 > forward 15
    other: alternate
    repeat: 2
  STREET:
    words: [street, road, path, way, method, route]
    class: noun
    asllex: A_01_062
    checked: WLASL
    hand: open_b forward-forward-left/left-back at center right 10 back 3 up 8 > forward/left forward 21 right 2 down 5
    other: mirror
  GAS:
    words: [gas, gasoline, fuel, petrol]
    class: noun
    asllex: A_03_090
    checked: WLASL
    hand: open_a left-forward/forward-down-right thumbTip inside other.radialEdge up 5 right 3 > inside other.radialEdge
    other: o right-forward/back-down at center up 2 left 5
    repeat: 2
  MOVE:
    words: [move, relocate]
    class: [noun, verb]
    asllex: D_03_090
    checked: WLASL
    hand: flat_o up-left-forward/down-left at front left 9 up 8 > up-forward/down-forward right 27 arc up 10
    other: flat_o up-forward/down-forward at front left 4 up 8 > up-right-forward/down-right right 26 arc up 10
    tolerance: 30
  FOLLOW:
    words: [follow]
    class: verb
    asllex: G_01_058
    checked: WLASL
    hand: open_a left-up-forward/back-left knuckles on other.heel
    other: open_a up-forward/right-forward at center up 14 forward 1 > forward 13 down 10 left 10
  NORTH:
    words: [north, northern]
    class: noun
    asllex: C_01_080
    checked: WLASL
    hand: flat_n up/forward-forward-left at spelling down 3 > up 23
  SOUTH:
    words: [south, southern]
    class: noun
    asllex: C_02_029
    checked: WLASL
    hand: s up/forward at spelling up 8 > up-forward/forward-down down 22
  EAST:
    words: [east, eastern]
    class: noun
    asllex: D_03_082
    checked: WLASL
    hand: e(fingers 14 90 52) up/forward at spelling left 8 up 3 > right 26
  WEST:
    words: [west, western]
    class: noun
    asllex: D_03_053
    checked: WLASL
    hand: w up/forward at spelling right 10 up 3 > up-up-left/forward-left-down left 31
  NEAR:
    words: [near, nearby, close to]
    class: adjective
    asllex: G_01_014
    checked: WLASL
    hand: open_b(fingers 30 8 4) left-forward-up/back back near other.palm back 9 right 3 > on other.palm
    other: open_b right-forward/back-right at center up 8 forward 7
    repeat: 2
  FAR:
    words: [far, distant, far away, distance]
    class: adjective
    asllex: D_03_007
    checked: WLASL
    hand: open_a up-up-forward/left fingerBacks on other.fingerBacks > up-forward/left-forward forward 20 up 17 right 18 arc up 6
    other: open_a up-up-forward/right at center left 4 back 4 up 11
  STRAIGHT:
    words: [straight, straight ahead]
    class: adjective
    asllex: E_01_081
    checked: WLASL
    hand: closed_b up-up-up-back/left indexSide on forehead > forward-up/left forward 24 down 12
  AWAY:
    words: [away]
    class: adverb
    asllex: F_02_071
    checked: WLASL
    hand: flat_b left-left-forward-up/down-back at front up 14 > open_b up-up-right/forward right 17 forward 5 up 7 arc up 2
  PACK:
    words: [pack]
    class: verb
    asllex: H_02_060
    checked: WLASL
    hand: flat_o forward-left/down at center right 13 up 15 > left 5 down 14 arc up 2
    other: alternate
    repeat: 2
  CROSS:
    words: [cross, across]
    class: verb
    asllex: H_01_007
    checked: WLASL across
    hand: closed_b forward-up/left ulnarEdge near other.back back 8 up 5 > forward/left on other.back > forward 11 up 2 right 4
    other: open_b right/down at center up 2 forward 3
  BRIDGE:
    words: [bridge]
    class: noun
    asllex: A_03_081
    checked: WLASL
    hand: v up-left-forward/back twoTips on other.forearmInner slide up 1.5 right 2 from down > on other.forearmInner slide up 1.5 left 9 from down arc down 6
    other: open_b right/down at center up 19 right 10 elbow 30
  TRUCK:
    words: [truck]
    class: noun
    checked: none
    hand: s up-forward/left at front up 17 right 3 > down 12
    other: alternate
    repeat: 2
    mouth: puff
  HIGHWAY:
    words: [highway, freeway]
    class: noun
    checked: WLASL
    hand: h(index middle 35 5 3) up-left/left-back at high right 10 down 3 > h(index middle 55 5 3) up-left/left-back left 10
    other: mirror
    repeat: 2
  PASSPORT:
    words: [passport]
    class: noun
    asllex: E_01_103
    checked: ASL-LEX
    hand: s left-forward/back ulnarEdge near other.palm up 7 > on other.palm
    other: open_b forward-right/up at center up 4
    repeat: 2
  WHEEL:
    words: [wheel]
    class: noun
    asllex: H_03_069
    checked: ASL-LEX
    hand: 1 left-forward/back at front up 2 right 5 circle up,forward 7
    other: mirror
    repeat: 2
  TAKE-OFF:
    words: [takeoff]
    class: verb
    checked: none
    hand: ily forward-left/down palm near other.palm > up-forward/forward-down forward 16 up 20 right 8
    other: open_b forward-right/up at center up 4
  PILOT:
    words: [pilot]
    class: noun
    checked: WLASL
    hand: ily up-up-forward/forward-forward-down at high right 6 > forward 10
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  WANDER:
    words: [wander, roam]
    class: verb
    asllex: A_01_019
    checked: WLASL
    hand: 1 up/forward-forward-left at spelling down 3 back 5 left 5 > forward 7 right 10 > forward 7 left 5 > forward 6 right 11
  INTERSECTION:
    words: [intersection]
    class: noun
    checked: WLASL
    hand: 1 left-left-forward/back-down indexPad near other.indexBack right 13 up 3 > on other.indexBack
    other: 1 right-right-forward/back-down at center left 12 up 4 > right 9
  COMMUTE:
    words: [commute]
    class: [noun, verb]
    checked: WLASL
    hand: open_a forward-up/left at front right 8 up 8 > forward-left-up/left-back left 17
    repeat: 2
  HELICOPTER:
    words: [helicopter]
    class: noun
    asllex: D_02_042
    checked: WLASL
    hand: 5 left-left-left-up/down palm on other.indexTip wiggle
    other: 1 up-up-forward/right-forward at center left 2 down 3 > up 21
  SIREN:
    words: [siren, ambulance]
    class: noun
    checked: WLASL
    hand: curved_5 up/forward at high right 12 up 8 > up/back-left
    other: mirror
    repeat: 3
  LOAD:
    words: [load]
    class: verb
    asllex: H_01_055
    checked: ASL-LEX
    hand: curved_5 forward/left at front down 4 back 3 > forward 12 up 14 arc up 4
    other: mirror
    repeat: 2
  SAIL:
    words: [sail, sailing, sailboat]
    class: verb
    checked: none
    hand: 3 forward/left at center right 2 up 4 back 4 > forward 16
    other: flat_b up-forward/right at center left 6 up 12 back 2 > forward 14
  ROCKET:
    words: [rocket, missile, spaceship]
    class: noun
    asllex: E_02_088
    checked: ASL-LEX
    hand: r up-up-up-left/left-left-down-forward heel on other.back > up 26 right 14
    other: open_b right-forward/down at center up 1
  ASTRONAUT:
    words: [astronaut]
    class: noun
    asllex: F_02_013
    checked: ASL-LEX
    hand: r up-up-up-left/left-left-down-forward heel on other.back > up 22
    other: open_b right-forward/down at center up 1
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  BACK-UP:
    words: [back up, reverse]
    class: verb
    checked: none
    hand: 3 forward/left at front forward 10 up 2 > back 18
  GET-OFF:
    words: [get off]
    class: verb
    asllex: H_01_093
    checked: ASL-LEX
    hand: curved_h left-forward/down twoPads on other.radialEdge > right 19 up 3 arc up 9
    other: c forward-right/right-back at center up 4
  GET-ON:
    words: [get on]
    class: verb
    checked: none
    hand: curved_h left-forward/down twoPads near other.radialEdge right 19 up 3 > on other.radialEdge arc up 9
    other: c forward-right/right-back at center up 4
  CAR-ACCIDENT:
    words: [car accident, car crash, collide]
    class: noun
    asllex: E_03_029
    checked: ASL-LEX
    hand: 3 left-forward/back at center right 24 up 8 > bent_3 twoBacks meet center slide up 8
    other: mirror
  ESCALATOR:
    words: [escalator]
    class: noun
    checked: none
    hand: bent_v left-forward/down twoTips on other.back elbow 25
    other: open_b right-forward/down at center down 4 back 4 > up 18 forward 13
  DOWNHILL:
    words: [downhill]
    class: adverb
    asllex: H_03_012
    checked: ASL-LEX
    hand: flat_b forward-left-up/down-forward fingerPads on other.back > open_b forward-left/down forward 13 up 1 > forward-down/down forward 9 down 16
    other: flat_b right-forward/down at center up 12
  TOW:
    words: [tow]
    class: verb
    asllex: H_01_086
    checked: ASL-LEX
    hand: bent_1 left-forward/down indexPad on other.indexSide from up
    other: bent_1 right-forward/down at center left 8 up 4 > right 17
  BULLDOZER:
    words: [bulldozer]
    class: noun
    asllex: E_01_083
    checked: ASL-LEX
    hand: c left-left-forward/left-back ulnarEdge on other.heel slide right 1.5 > on other.fingerPads slide right 1.5
    other: open_b forward-right/up at center up 0.5
    repeat: 2
  HONK:
    words: [honk]
    class: verb
    asllex: H_01_074
    checked: ASL-LEX
    hand: open_e forward-forward-up-left/down-down-forward at center up 10 right 4 back 3 > forward 7
    repeat: 2
  TRACTOR:
    words: [tractor]
    class: noun
    asllex: H_01_042
    checked: ASL-LEX
    hand: s forward/left at front up 6 right 8 > up 7
    other: alternate
    repeat: 3
    mouth: puff
  HITCHHIKE:
    words: [hitchhike]
    class: verb
    asllex: J_02_034
    checked: ASL-LEX
    hand: open_a up-forward/left thumbTip near shoulder forward 3 right 2 up 3 > up/left-back right 11 up 2
    repeat: 2
  FIRE-TRUCK:
    words: [fire truck, fire engine]
    class: noun
    asllex: F_02_101
    checked: ASL-LEX
    hand: closed_b up-left/forward back near forehead forward 4 up 5 right 3 elbow 30 > on forehead slide up 4 right 3
    pace: 0.7
    then:
      hand: s up-forward/left at front up 10 right 8 > down 12
      other: alternate
      repeat: 2
  SUBWAY:
    words: [subway]
    class: noun
    checked: WLASL
    hand: y forward-left-up/left-back radialEdge near other.palm down 4 back 2 right 4 > forward 10 left 5
    other: open_b right-forward/down at center up 17
    repeat: 2
  GONE:
    words: [all gone]
    class: adjective
    asllex: G_03_051
    checked: WLASL
    hand: flatspread_5 up-up-forward/back-back-up back on other.web > flat_o down 13 right 5 back 3
    other: c forward-right/right-back at center up 8 right 3
  TUNNEL:
    words: [tunnel]
    class: noun
    checked: none
    hand: 1 forward-left/down indexBack near other.palm back 12 down 3 > forward 22
    other: curved_5 right/down at center up 13 forward 3
  LAND-PLANE:
    words: [touch down]
    class: verb
    checked: none
    hand: ily forward-left/down palm near other.palm up 20 right 10 back 9 > near other.palm > forward 6 left 3
    other: open_b forward-right/up at center up 2
  BRAKE:
    words: [brake]
    class: [noun, verb]
    checked: none
    hand: a forward-up/down-forward at front up 10 > forward/down forward 8 down 10
  PULL-OVER:
    words: [pull over]
    class: verb
    checked: none
    hand: 3 forward/left at center right 3 up 6 back 3 > forward 15 right 20 arc left 4
  COMPASS:
    words: [compass]
    class: noun
    asllex: G_02_012
    checked: ASL-LEX
    hand: 1 left-left-forward/down fingerBacks on other.palm > left-left-forward-forward-forward/down
    other: open_b forward-right/up at center up 2
    repeat: 2
  TRAFFIC-LIGHT:
    words: [traffic light, stoplight, traffic signal]
    class: noun
    checked: none
    hand: flat_o up/forward at high up 8 forward 5 > flatspread_5 > flat_o down 11 > flatspread_5 > flat_o down 11 > flatspread_5
