version: 1
signs:
  ANIMAL:
    words: [animal]
    class: noun
    asllex: B_03_002
    checked: WLASL
    hand: flat_b(fingers 78 20 6, thumb out) up-left/back fingertips on chestSide slide up 1 > left-left-left-up/back-back-left on chestSide slide up 1
    other: mirror
    repeat: 2
  DOG:
    words: [dog, puppy]
    class: noun
    asllex: A_01_056
    checked: WLASL
    hand: flat_n up-forward/left-up at front up 12 right 5 > l
    repeat: 2
  CAT:
    words: [cat, kitten]
    class: noun
    asllex: A_01_023
    checked: WLASL
    hand: f up/left indexTip on cheek slide down 2 forward 2 > right 8 forward 3
    repeat: 2
  BIRD:
    words: [bird, chicken]
    class: noun
    asllex: A_01_041
    checked: WLASL
    hand: g up/forward-forward-left radialEdge on chin slide right 3 down 1 > baby_o
    repeat: 2
  FISH:
    words: [fish]
    class: noun
    checked: WLASL
    hand: open_b forward-forward-forward-left/left at front up 8 back 7 > forward-forward-forward-right/left forward 5 left 2 > forward-forward-left/left forward 5 left 3 > forward-forward-forward-forward-right/left forward 5 left 2
  HORSE:
    words: [horse, pony]
    class: noun
    asllex: A_01_029
    checked: WLASL
    hand: open_h up-up-left/forward thumbTip on temple > flat_open_h
    repeat: 2
  COW:
    words: [cow, cattle]
    class: noun
    asllex: A_01_033
    checked: WLASL
    hand: y up/forward thumbTip on temple > up-up-forward/left-forward on temple
    other: mirror
    repeat: 2
  PIG:
    words: [pig, pork]
    class: noun
    asllex: A_02_032
    checked: WLASL
    hand: open_b left-left-up-forward/down back on underChin slide forward 1 > flat_b(fingers 80 20 6)
    repeat: 2
    tolerance: 35
  BEAR:
    words: [bear]
    class: noun
    asllex: D_03_063
    checked: WLASL
    hand: curved_5 left-up/back-back-back-up heel on other.wristBack slide up 1 right 1 > claw
    other: curved_5 right-up/back-back-up fingertips on far.collar slide right 3 > claw
    repeat: 2
  RABBIT:
    words: [rabbit, bunny]
    class: noun
    asllex: K_03_119
    checked: WLASL
    hand: open_h up-left/back-back-back-up wristInner on other.wristBack from forward > flat_open_h
    tolerance: 30
    other: open_h up-right/back at center right 3 up 11 back 3 > flat_open_h
    repeat: 2
  MONKEY:
    words: [monkey, ape]
    class: noun
    asllex: A_01_016
    checked: WLASL
    hand: curved_5 left-left-left-down/back-up fingertips on waist slide right 6 up 3 > claw left/back-up on waist slide right 6 up 10
    other: mirror
    repeat: 2
  ELEPHANT:
    words: [elephant]
    class: noun
    asllex: A_02_059
    checked: WLASL
    hand: flat_b up-left/forward-down knuckles on nose > left-up-forward/down-forward forward 9 down 29 arc forward 4 > up-forward-left/forward-down forward 14 up 4 right 8 arc down 4
  LION:
    words: [lion]
    class: noun
    asllex: A_03_012
    checked: WLASL
    hand: curved_5 left-left-up/down-back fingertips near forehead forward 8 right 2 up 2 > up-left/down-forward up 12 back 13 right 10 arc up 3
  TIGER:
    words: [tiger]
    class: noun
    asllex: A_01_050
    checked: WLASL
    hand: curved_5 up-left/back fingertips near cheek forward 4 up 1 > claw right 12
    other: mirror
    repeat: 2
  DUCK:
    words: [duck]
    class: noun
    asllex: D_01_079
    checked: WLASL
    hand: flat_open_h up-up-up-left/forward radialEdge on chin slide right 2 > flat_n
    repeat: 2
  FROG:
    words: [frog]
    class: noun
    asllex: D_03_059
    checked: WLASL
    hand: s left-up/down-forward back on underChin from down > v forward 3 down 2
    repeat: 2
  SNAKE:
    words: [snake]
    class: noun
    asllex: A_01_043
    checked: WLASL
    hand: bent_v up/forward-left radialEdge near chin > forward 4 right 12 down 3 > forward 5 left 13 down 3 > forward 5 right 10 down 3
  DEER:
    words: [deer, antlers]
    class: noun
    asllex: A_03_060
    checked: WLASL
    hand: 5 up/forward thumbTip on temple > right 8
    other: mirror
    repeat: 2
  FOX:
    words: [fox]
    class: noun
    asllex: A_03_041
    checked: WLASL
    hand: f up/left-forward indexSide on nose slide up 1 > up-left/left on nose slide up 1
    repeat: 2
  WOLF:
    words: [wolf]
    class: noun
    asllex: A_01_049
    checked: WLASL
    hand: flatspread_5 up-up-left/back fingertips on nose > flat_o up-up-up-left/back-back-left forward 11 down 5 arc up 2
  SPIDER:
    words: [spider]
    class: noun
    asllex: D_03_067
    checked: WLASL
    hand: curved_5 forward-left/down heel on other.wristBack > on other.wristBack wiggle
    other: curved_5 forward-right/down at center right 5 back 4 > forward 12 down 4 wiggle
    tolerance: 30
    pace: 1.6
  GIRAFFE:
    words: [giraffe]
    class: noun
    asllex: A_03_049
    checked: WLASL
    hand: c up-left/back fingertips near chin forward 4 right 1 > up 24 forward 9 right 3
    other: c right-up/back fingertips near throat down 5
  TURKEY:
    words: [turkey]
    class: noun
    asllex: A_02_078
    checked: WLASL
    hand: g left-left-up/down radialEdge on chin slide down 2 > left/down down 10 forward 3
    repeat: 2
  MOUSE:
    words: [mouse]
    class: noun
    asllex: A_03_009
    checked: WLASL
    hand: 1 up/left indexSide near nose right 2 > on nose > up-left/down-left left 9 down 2 forward 2
    repeat: 2
  BUTTERFLY:
    words: [butterfly]
    class: noun
    asllex: A_03_056
    checked: WLASL
    hand: open_b up-left/back back on other.palm > flat_b
    other: open_b up-right/back at center right 3 up 12 forward 3 > flat_b
    repeat: 2
  TURTLE:
    words: [turtle, tortoise]
    class: noun
    asllex: A_02_009
    checked: WLASL
    hand: a forward-left/left-back radialEdge on other.palm > forward-up-left/left-back on other.palm
    other: c right-forward/down at center up 12
    repeat: 2
  BEE:
    words: [bee]
    class: noun
    asllex: J_02_101
    checked: WLASL
    hand: f up/left-forward indexTip on cheek
    pace: 0.7
    then:
      hand: open_b up/forward-forward-left indexSide on cheek > forward 9
      tolerance: 30
  RAT:
    words: [rat]
    class: noun
    asllex: D_02_081
    checked: WLASL
    hand: r up/left twoTips on nose > up-left/left left 8 forward 2
    repeat: 2
  BARK:
    words: [bark]
    class: verb
    checked: WLASL
    hand: flat_o forward-up/forward at center right 4 up 15 > flat_c forward 4
    other: flat_o forward/up at center left 4 up 3 > flat_c forward 4
    repeat: 2
  BUG:
    words: [bug, insect]
    class: noun
    asllex: B_01_067
    checked: WLASL
    hand: 3 up/left-forward thumbTip on nose > bent_3
    repeat: 2
  SHEEP:
    words: [sheep, lamb]
    class: noun
    asllex: A_02_010
    checked: WLASL
    hand: v left-left-forward/up back on other.forearmInner > h up 3 left 8 back 5
    other: relaxed forward-right/up at center down 6 right 3 forward 3
    repeat: 2
  SQUIRREL:
    words: [squirrel]
    class: noun
    checked: WLASL
    hand: bent_v up/left twoTips meet center right 6 slide up 19 > meet center slide up 19
    other: mirror
    repeat: 2
  GOAT:
    words: [goat]
    class: noun
    asllex: A_02_024
    checked: WLASL
    hand: bent_v up-up-left/back-left twoBacks on chin > on forehead arc forward 6
  DRAGON:
    words: [dragon]
    class: noun
    asllex: F_01_011
    checked: WLASL
    hand: flat_o up-up-left/forward back on chin > 5 up-left-forward/forward-down forward 14 down 6 wiggle
  WORM:
    words: [worm]
    class: noun
    asllex: B_03_014
    checked: WLASL
    hand: 1 up-left-forward/down-forward indexSide on other.heel > bent_1 on other.palm > 1 on other.palm slide forward 2 > bent_1 on other.fingerPads
    other: open_b forward-up/right at center left 6 up 6
  DINOSAUR:
    words: [dinosaur]
    class: noun
    asllex: A_01_031
    checked: WLASL
    hand: flat_o up/left-forward at high right 8 forward 6 > left 8 arc up 3 > left 8 arc up 3
    other: open_b right/down fingerBacks on other.elbow
  BUFFALO:
    words: [buffalo, bison]
    class: noun
    asllex: F_03_033
    checked: WLASL
    hand: y left-left-up/back fingerBacks on forehead slide up 4 elbow 30 > left-left-up/back-left on forehead slide up 4
    repeat: 2
  EAGLE:
    words: [eagle]
    class: noun
    asllex: D_03_066
    checked: WLASL
    hand: x(index 12 58 40) up-up-up-left/forward indexBack near nose forward 3 > on nose
    repeat: 2
  DOLPHIN:
    words: [dolphin]
    class: noun
    asllex: A_03_057
    checked: WLASL
    hand: r left-left-forward/down at center left 10 up 7 forward 9 > up-left-forward/down-forward right 16 arc up 13 > right 15 down 2 arc down 4
    other: open_b right/down at center right 8 back 5 down 5 elbow 15
  WHALE:
    words: [whale]
    class: noun
    asllex: G_03_013
    checked: WLASL
    hand: y left-left-forward/down at center left 10 up 7 forward 9 > up-left-forward/down-forward right 16 arc up 13 > right 15 down 2 arc down 4
    other: open_b right/down at center right 8 back 5 down 5 elbow 15
  CROCODILE:
    words: [crocodile, alligator]
    class: noun
    asllex: D_01_081
    checked: WLASL
    hand: curved_5 forward-up/down-forward fingertips near other.fingertips up 16 from up > forward-left/down on other.fingertips from up
    other: curved_5 forward-right/up at center down 3
    repeat: 2
  RACCOON:
    words: [raccoon]
    class: noun
    checked: WLASL
    hand: v left-up/back-down twoTips near eye up 2 forward 3 > h up-left/back-left-down right 11
    other: mirror
  CAMEL:
    words: [camel]
    class: noun
    asllex: G_01_042
    checked: WLASL
    hand: flat_b up-left/down-forward at center up 18 left 6 > right 14 arc up 7 > up-up-left/forward-forward-down right 14 arc up 7
  OWL:
    words: [owl]
    class: noun
    asllex: D_01_087
    checked: WLASL
    hand: o up/left radialEdge near eye forward 2 up 2 right 1 > up-left/left-down
    other: mirror
    repeat: 2
  MOSQUITO:
    words: [mosquito]
    class: noun
    asllex: H_03_053
    checked: ASL-LEX
    hand: f left-forward/down indexTip on other.back
    other: open_b right-forward/down at center
    pace: 0.7
    then:
      hand: open_b left-forward/down fingerPads near other.back up 7 > on other.back
      other: open_b right-forward/down at center
  BULL:
    words: [bull]
    class: noun
    asllex: E_01_098
    checked: ASL-LEX
    hand: y left-left-up/forward knuckles near forehead up 8 forward 4 right 2 elbow 42 > on forehead slide up 6 right 1.5
    repeat: 2
  HIPPOPOTAMUS:
    words: [hippopotamus, hippo]
    class: noun
    checked: WLASL
    hand: horns up-left-forward/down-forward at center up 21 right 3 > forward-left/down down 12
    other: horns forward-right/up at center down 9 left 2 > up 5
    repeat: 2
  KANGAROO:
    words: [kangaroo]
    class: noun
    asllex: D_03_079
    checked: WLASL
    hand: flat_b forward-up/down-forward at center right 9 up 2 back 4 > forward 9 arc up 9 > forward 9 arc up 9
    other: mirror
  SKUNK:
    words: [skunk]
    class: noun
    asllex: G_01_032
    checked: WLASL
    hand: k up-up-left/down-left-left middleTip near forehead down 3 forward 4 > up-left/down-left near headTop up 4 forward 6 arc forward 6
  GORILLA:
    words: [gorilla]
    class: noun
    asllex: A_02_044
    checked: WLASL
    hand: a left-up/back fingerBacks near chestSide forward 8 > on chestSide
    other: alternate
    repeat: 2
  MOOSE:
    words: [moose]
    class: noun
    asllex: G_02_100
    checked: WLASL
    hand: 5 up/forward-forward-left thumbTip on temple > right 13 up 6 arc right 3
    other: mirror
  POLAR-BEAR:
    words: [polar bear]
    class: noun
    checked: WLASL
    hand: 5 left-up/back fingertips near chest > flat_o forward 12
    pace: 0.7
    then:
      hand: claw up-left/back fingertips near far.chestSide forward 9 up 3 > down 4
      other: claw up-right/back fingertips near far.chestSide up 3 > down 4
      repeat: 2
  CRAB:
    words: [crab]
    class: noun
    checked: WLASL
    hand: flat_c up-up-forward-right/forward-down at front up 11 right 7 > flat_o
    other: mirror
    repeat: 3
  OCTOPUS:
    words: [octopus]
    class: noun
    asllex: F_03_007
    checked: WLASL
    hand: flat_o left-forward/down fingertips on other.back
    other: flatspread_5 right-forward/down at center up 6 > flat_o up 5
    repeat: 2
  LOBSTER:
    words: [lobster]
    class: noun
    asllex: K_01_051
    checked: WLASL
    hand: v up-up-forward/forward-left at front up 10 right 15 > h
    other: mirror
    repeat: 3
  ROOSTER:
    words: [rooster]
    class: noun
    asllex: A_03_051
    checked: WLASL
    hand: 3 up/left-forward thumbTip near forehead forward 4 right 1 > on forehead
    repeat: 2
  CATERPILLAR:
    words: [caterpillar]
    class: noun
    checked: WLASL
    hand: 1 left-forward/down indexPad near other.back > bent_1 left 4 > 1 up 1 left 2 back 1 > bent_1 down 1 left 5 forward 1
    other: open_b right/down at center right 5 elbow 20
  TAIL:
    words: [tail]
    class: noun
    asllex: K_01_089
    checked: ASL-LEX
    hand: 1 left-forward/down wristInner on other.indexTip from up > forward-forward-right/down
    other: 1 right-forward/down at center left 4
    repeat: 3
  SEAL-ANIMAL:
    words: [sea lion]
    class: noun
    asllex: G_01_057
    checked: ASL-LEX
    hand: open_b forward/down-right back meet center right 4 slide up 2 > meet center slide up 2
    tolerance: 40
    other: mirror
    repeat: 2
  BAT-ANIMAL:
    words: [vampire bat]
    class: noun
    asllex: F_03_043
    checked: ASL-LEX
    hand: 1 up-left/back indexTip near far.collar up 1 left 1 forward 8 > bent_1
    other: 1 up-right/back indexTip near far.collar up 1 left 1 forward 2 > bent_1
    repeat: 2
  PEACOCK:
    words: [peacock]
    class: noun
    asllex: G_02_088
    checked: ASL-LEX
    hand: s up-up-up-forward/forward-forward-down-left heel on other.radialEdge > 5 up 7
    other: s forward-right/right-back at center
  SHARK:
    words: [shark]
    class: noun
    asllex: E_03_023
    checked: ASL-LEX
    hand: closed_b up-up-left/left heel near forehead up 4 forward 3 elbow 30 > on forehead slide up 1.5
    repeat: 2
  DONKEY:
    words: [donkey, mule]
    class: noun
    asllex: J_01_012
    checked: ASL-LEX
    hand: open_b up/forward thumbTip on temple > flat_b
    other: mirror
    repeat: 2
  BEAK:
    words: [beak]
    class: noun
    asllex: G_03_048
    checked: ASL-LEX
    hand: curved_l up-left/back-left indexTip on nose > baby_o forward 11 down 7 arc forward 3
  HOWL:
    words: [howl]
    class: verb
    asllex: J_02_019
    checked: ASL-LEX
    hand: c up-left/left thumbTip on chin > forward 14 up 12 right 10
    mouth: oo
  SNAIL:
    words: [snail]
    class: noun
    asllex: G_01_067
    checked: ASL-LEX
    hand: s forward-left/down back on other.fingerPads from down > bent_v forward 9 down 2
    other: open_b right-forward/down at center up 12
    pace: 1.4
  BEAVER:
    words: [beaver]
    class: noun
    asllex: F_02_067
    checked: ASL-LEX
    hand: open_b forward-left/down back near other.forearmInner down 7 > on other.forearmInner
    other: open_b right/down at center up 13 right 10 elbow 30
    repeat: 2
  HAMSTER:
    words: [hamster]
    class: noun
    asllex: E_03_073
    checked: ASL-LEX
    hand: h up/left twoTips on nose > up-left/left left 8 forward 2
    repeat: 2
  UNICORN:
    words: [unicorn]
    class: noun
    asllex: F_02_031
    checked: ASL-LEX
    hand: 1 up-forward-left/left radialEdge near forehead up 8 forward 2 elbow 30 > up 6 forward 8
  PENGUIN:
    words: [penguin]
    class: noun
    asllex: F_01_088
    checked: ASL-LEX
    hand: open_b forward-right/down radialEdge near hip right 4 up 4 > right 1 up 5
    other: alternate
    repeat: 2
  ZEBRA:
    words: [zebra]
    class: noun
    asllex: G_02_003
    checked: ASL-LEX
    hand: flat_4 left/back fingertips on chest slide right 3 up 3 > on chestSide slide right 4
    other: mirror
    repeat: 2
  JELLYFISH:
    words: [jellyfish]
    class: noun
    asllex: G_03_049
    checked: ASL-LEX
    hand: flatspread_5 forward/down at front up 4 > flat_o up 6 > flatspread_5 up 2 > flat_o up 6
  RHINO:
    words: [rhino, rhinoceros]
    class: noun
    asllex: K_03_116
    checked: ASL-LEX
    hand: y up-forward/left thumbTip on nose slide down 0.5 > forward 8 up 3 arc forward 2
  WALRUS:
    words: [walrus]
    class: noun
    asllex: E_02_078
    checked: ASL-LEX
    hand: curved_5 up/back fingertips on mouthCorner > s down 14 forward 10 right 3 arc forward 3
    other: mirror
  PORCUPINE:
    words: [porcupine]
    class: noun
    asllex: G_01_033
    checked: ASL-LEX
    hand: spread_e left-forward/back ulnarEdge on other.back > 5 up-left/back up 6
    other: s right-forward/down at center
  HORN-ANIMAL:
    words: [horns]
    class: noun
    checked: none
    hand: c up/forward-left thumbTip on temple > s right 13 up 11 arc right 4
    other: mirror
  WHISKERS:
    words: [whiskers, whisker]
    class: noun
    checked: none
    hand: 4 left-up/back fingertips near noseSide forward 2 down 2 right 1 > right 13
    other: mirror
  WING:
    words: [wings]
    class: noun
    checked: none
    hand: flat_b up/back-left fingertips near shoulder up 2 right 2 > open_b up-right/forward right 18 forward 12 up 6 > flat_b > open_b
  HATCH:
    words: [hatch]
    class: verb
    asllex: K_01_007
    checked: ASL-LEX
    hand: curved_5 forward-up/left fingertips meet center slide up 8 > forward-up/up-left right 10 arc up 3
    other: mirror
  PECK:
    words: [peck]
    class: verb
    asllex: K_03_010
    checked: ASL-LEX
    hand: baby_o left-forward/down indexTip near other.indexBack up 6 > on other.indexBack
    other: 1 right-forward/down at center left 3 up 3
    repeat: 3
    pace: 0.8
  HUMMINGBIRD:
    words: [hummingbird]
    class: noun
    asllex: K_01_125
    checked: ASL-LEX
    hand: g up-up-left/forward back on chin slide right 2 > baby_o
    repeat: 2
    tolerance: 35
    pace: 0.7
    then:
      hand: open_8 up-forward/forward-down at high right 8 down 6 > up 1 wiggle
      other: mirror
  NEST:
    words: [nest]
    class: noun
    checked: none
    hand: g up-up-left/forward back on chin slide right 2 > baby_o
    repeat: 2
    tolerance: 35
    pace: 0.7
    then:
      hand: c forward/up-left at center right 7 up 2 > forward-up/left right 8 up 9 arc down 3
      other: mirror
  CAGE:
    words: [cage]
    class: noun
    checked: none
    hand: 4 up/back at center right 7 up 16 forward 8 > right 14 > up/left back 13
    other: mirror
  FLY-INSECT:
    words: [housefly]
    class: noun
    checked: none
    hand: curved_5 left-forward/back-left ulnarEdge near other.forearm right 9 > s left-left-forward/back near other.forearm left 3
    other: s right-forward/down at center right 8 up 2
  PANDA:
    words: [panda]
    class: noun
    checked: none
    hand: p up/back-left middleTip near eye forward 3 circle up,right 3
    repeat: 2
  CLAM:
    words: [clam]
    class: noun
    checked: none
    hand: curved_5(fingers together) forward-left/down heel near other.heel up 1 > up-forward-left/forward-down near other.heel up 1
    other: curved_5(fingers together) forward-right/up at center up 2
    repeat: 2
