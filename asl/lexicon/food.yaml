version: 1
signs:
  EAT:
    words: [eat]
    class: verb
    asllex: B_02_002
    hand: flat_o up-up-left/back fingertips near mouth forward 2 > on mouth
    repeat: 2
    tolerance: 30
  WATER:
    words: [water]
    class: noun
    asllex: A_02_031
    hand: w up/left indexSide near chin down 2 > on chin slide down 2
    repeat: 2
  COFFEE:
    words: [coffee]
    class: noun
    asllex: A_01_032
    hand: s forward-left/left-back ulnarEdge on other.radialEdge circle forward,left 3
    other: s forward-right/right-back at center down 4
    repeat: 2
  TEA:
    words: [tea]
    class: noun
    asllex: A_02_052
    hand: f left-forward-up/down indexTip on other.radialEdge circle forward,left 2
    other: o forward-right/right-back at center
    repeat: 2
  DINNER:
    words: [dinner, supper]
    class: noun
    asllex: G_03_044
    hand: flat_o up/back fingertips near mouth > on mouth
    then:
      hand: flat_b forward-left/down heel near other.wristBack > on other.wristBack
      other: open_b right-forward/down at center right 6
  CHEESE:
    words: [cheese]
    class: noun
    asllex: A_02_021
    hand: 5 left-forward/down heel on other.heel > forward-up/down-left on other.heel
    other: 5 forward-right/up at center
    repeat: 2
  DRINK:
    words: [drink, beverage]
    class: [noun, verb]
    asllex: B_02_012
    hand: c up-forward/left thumbTip near chin forward 4 > up/left-forward near mouth
  BREAKFAST:
    words: [breakfast]
    class: noun
    asllex: F_01_073
    hand: flat_o up/back fingertips near mouth > on mouth
    pace: 0.7
    then:
      hand: open_b forward/up at front forward 14 down 4 > up-forward/back-up up 18 back 7
      other: open_b right/back-down fingertips on other.elbowCrook
      tolerance: 30
  LUNCH:
    words: [lunch]
    class: noun
    asllex: G_02_081
    hand: flat_o up/back fingertips near mouth > on mouth
    pace: 0.7
    then:
      hand: open_b up/left at high right 3 hold
      other: open_b right/down back on other.elbow
      tolerance: 30
  FOOD:
    words: [food, meal]
    class: noun
    asllex: B_03_082
    hand: flat_o up/back fingertips near mouth > on mouth
    repeat: 2
    pace: 0.8
  COOK:
    words: [cook]
    class: [noun, verb]
    asllex: D_03_078
    hand: open_b left-forward/down palm on other.palm > left-forward/up back on other.palm arc up 6
    other: open_b forward-right/up at center
    tolerance: 30
  BAKE:
    words: [bake, oven]
    class: verb
    asllex: B_01_051
    hand: open_b forward-left/up palm near other.palm down 4 back 12 > forward 16
    other: open_b right-forward/down at center up 6
    tolerance: 30
  APPLE:
    words: [apple]
    class: noun
    asllex: A_03_054
    hand: bent_1 up-left/forward-down indexKnuckle on cheek slide down 2 > up-left/back-down on cheek slide down 2
    repeat: 2
    tolerance: 30
  BANANA:
    words: [banana]
    class: noun
    asllex: A_03_002
    hand: flat_o up-left/left-down fingertips on other.indexTip > on other.indexSide slide down 4 arc right 3
    other: 1 up-forward/right at center up 6 left 5
    repeat: 2
    tolerance: 40
  ORANGE:
    words: [orange]
    class: noun
    asllex: A_02_020
    hand: c up/left radialEdge on chin > s
    repeat: 2
  BREAD:
    words: [bread]
    class: noun
    asllex: A_02_058
    hand: flat_b left-up/back fingertips on other.back slide up 3 > left/back-up on other.back slide down 3
    other: open_b right/back at center back 8 up 2
    repeat: 2
    tolerance: 30
  BUTTER:
    words: [butter]
    class: noun
    asllex: A_01_034
    hand: h left-forward/down twoPads on other.palm slide forward 2 > flat_h on other.heel
    other: open_b forward-right/up at center
    repeat: 2
  EGG:
    words: [egg]
    class: noun
    asllex: A_03_011
    hand: h left-forward/back-left middleSide on other.indexSide from up > forward-left-down/down-back right 8 down 7 arc up 2
    other: h right-forward/back-right at center left 6 up 4 > forward-right-down/down-back left 5 down 6
    repeat: 2
  MEAT:
    words: [meat, steak, beef]
    class: noun
    asllex: F_03_021
    hand: 8 left-forward/down middleTip on other.web
    other: open_b right-forward/back-right at center > forward 3
    repeat: 2
  MILK:
    words: [milk]
    class: noun
    asllex: A_01_051
    hand: c forward-up/left at front up 8 > s
    repeat: 2
  COOKIE:
    words: [cookie, biscuit]
    class: noun
    asllex: B_03_008
    hand: curved_5 left-forward/down fingertips on other.palm > up 3 > forward/down on other.palm
    other: open_b forward-right/up at center
    repeat: 2
    tolerance: 25
  CAKE:
    words: [cake]
    class: noun
    asllex: D_01_033
    hand: curved_5 left-forward/down fingertips on other.palm > up 11
    other: open_b forward-right/up at center
  CANDY:
    words: [candy, sweets]
    class: noun
    asllex: A_01_018
    hand: 1 up-left/forward-left indexTip on cheek slide down 2 > up-left/back on cheek slide down 2
    repeat: 2
  CHOCOLATE:
    words: [chocolate]
    class: noun
    asllex: B_01_002
    hand: c up-forward-left/forward-left thumbBack on other.back circle forward,left 2.5
    other: open_b right-forward/down at center
    repeat: 2
    tolerance: 30
  ICE-CREAM:
    words: [ice cream, icecream]
    class: noun
    asllex: A_02_013
    hand: s up-left/left radialEdge near mouth forward 1 > down 7 forward 2 arc back 1
    repeat: 2
  PIZZA:
    words: [pizza]
    class: noun
    asllex: E_02_085
    hand: p up-forward/forward-down at spelling left 4 up 4 > right 11 > left 11 down 11 > right 11
  HAMBURGER:
    words: [hamburger, burger]
    class: noun
    asllex: A_01_004
    hand: c left-forward/down palm near other.palm > on other.palm
    other: c right-forward/up at center
    then:
      hand: c left-forward/up palm near other.palm > on other.palm
      other: c right-forward/down at center up 6
      tolerance: 30
  SANDWICH:
    words: [sandwich]
    class: noun
    asllex: K_03_072
    hand: flat_b up/back fingertips near mouth forward 7 right 4 > on mouthCorner
    other: mirror
  SALAD:
    words: [salad]
    class: noun
    asllex: A_02_061
    hand: curved_5 forward-left/up at front right 6 down 2 > left-forward-up/up-back up 9 left 6 arc down 3
    other: mirror
    repeat: 2
  SOUP:
    words: [soup]
    class: noun
    asllex: A_01_039
    hand: curved_h left-forward/up twoBacks on other.palm > left-up/back-up up 18 back 6 arc forward 3
    other: open_b forward-right/up at center up 4
    repeat: 2
    tolerance: 30
  FRUIT:
    words: [fruit]
    class: noun
    asllex: C_02_083
    hand: f up/left indexTip on mouthCorner slide right 2 > up/left-back on mouthCorner slide right 2
    repeat: 2
  VEGETABLE:
    words: [vegetable, veggie]
    class: noun
    asllex: C_01_018
    hand: v up-up-left/forward-left indexTip on mouthCorner slide right 2 > up-up-left/back middleTip on mouthCorner slide right 2
  POTATO:
    words: [potato]
    class: noun
    asllex: A_03_050
    hand: bent_v left-forward/down twoTips near other.back > on other.back
    other: s right-forward/down at center
    repeat: 2
  TOMATO:
    words: [tomato]
    class: noun
    asllex: D_02_087
    hand: 1 up-up-back/back indexTip on mouth
    pace: 0.7
    then:
      hand: 1 up-left-forward/left-down indexSide on other.fingertips > forward-left/left-down down 11 arc forward 3
      other: flat_o right-forward/down at center left 6 up 4
  ONION:
    words: [onion]
    class: noun
    asllex: A_03_038
    hand: bent_1 up-left/forward-down indexKnuckle on eye slide right 1 > up-left/back-down on eye slide right 1
    repeat: 2
    tolerance: 30
  CARROT:
    words: [carrot]
    class: noun
    asllex: A_02_083
    hand: s up/forward-left radialEdge on mouthCorner slide right 2 > up/left on mouthCorner slide right 2
    repeat: 2
  CORN:
    words: [corn]
    class: noun
    asllex: A_02_084
    hand: 1 left-up/down-forward indexSide on mouth slide down 2 right 2 > left-up/down-back on mouth slide down 2 left 2
    repeat: 2
    tolerance: 30
  GRAPES:
    words: [grapes, grape]
    class: noun
    asllex: A_02_089
    hand: curved_5 left-forward/down fingertips on other.wristBack > on other.back arc up 4 > on other.knuckles arc up 4
    other: open_b right-forward/down at center
  STRAWBERRY:
    words: [strawberry]
    class: noun
    asllex: K_02_017
    hand: f up/back-left indexTip on mouth > up/forward-left forward 8 right 4 arc up 1
    repeat: 2
  PEACH:
    words: [peach]
    class: noun
    asllex: A_01_070
    hand: flatspread_5 up/left-back fingertips on cheek > flat_o right 4 down 2
    repeat: 2
  LEMON:
    words: [lemon]
    class: noun
    asllex: A_01_069
    hand: l up/left-forward thumbTip on chin > bent_l
    repeat: 2
  SALT:
    words: [salt]
    class: noun
    asllex: B_01_069
    hand: v left-forward/down twoPads on other.twoBacks wiggle
    other: h right-forward/down at center left 5
    repeat: 2
  PEPPER:
    words: [pepper]
    class: noun
    asllex: A_02_085
    hand: f forward-up-left/down-forward at front up 12 > down 6 left 3
    repeat: 3
  SWEET:
    words: [sweet, sugar]
    class: adjective
    asllex: J_03_029
    hand: open_b up/back fingerPads on chin slide up 1 > flat_b down 4 forward 2
    repeat: 2
  SOUR:
    words: [sour, bitter]
    class: adjective
    asllex: F_03_060
    hand: 1 up-up-back/left indexTip on chin > up-up-back/back on chin
    face: disgusted
  DELICIOUS:
    words: [delicious, tasty, yummy]
    class: adjective
    asllex: B_01_082
    hand: 8 up/back middleTip near mouth > open_a forward 12 right 5
    mouth: mm
    face: happy
  TASTE:
    words: [taste, flavor]
    class: [noun, verb]
    asllex: J_01_081
    hand: open_8 up/back middleTip near chin up 2 > on chin slide up 2
    repeat: 2
  BEER:
    words: [beer]
    class: noun
    asllex: B_03_062
    hand: closed_b up/forward-left indexSide on mouthCorner slide right 2 up 2 > on mouthCorner slide right 2 down 3
    repeat: 2
  WINE:
    words: [wine]
    class: noun
    asllex: D_01_015
    hand: w up/left-forward indexSide near cheek circle up,forward 2
    repeat: 2
  SODA:
    words: [soda, soft drink, soda pop]
    class: noun
    asllex: C_03_030
    hand: open_8 left-forward/down middleTip on other.radialEdge > up 8 > 5 palm on other.radialEdge
    other: s forward-right/right-back at center
  BACON:
    words: [bacon]
    class: noun
    asllex: A_03_073
    hand: h up-left-forward/down-left twoTips meet center slide up 4 > flat_h up-forward/forward-down right 8 > h right 7
    other: mirror
  CEREAL:
    words: [cereal]
    class: noun
    asllex: A_02_014
    hand: 1 left-up/down indexSide on chin slide right 3 > bent_1 on chin slide right 1 > 1 on chin slide left 1 > bent_1 on chin slide left 3
    tolerance: 30
  FRENCH-FRIES:
    words: [french fries, fries]
    class: noun
    asllex: A_01_085
    hand: f up-forward/forward-down at front up 12 > right 11 arc up 4
  DESSERT:
    words: [dessert]
    class: noun
    asllex: F_01_094
    hand: d up-forward/left thumbTip meet center right 5 slide up 6 > meet center slide up 6
    other: mirror
    repeat: 2
  GUM:
    words: [gum, chewing gum]
    class: noun
    asllex: G_02_010
    hand: v up-up-left/left-back twoTips on cheek slide down 2 > bent_v on cheek slide down 2
    repeat: 2
  JUICE:
    words: [juice]
    class: noun
    asllex: G_03_035
    hand: i up-up-left/forward-left littleTip on mouthCorner slide right 2 > up/back down 5 right 3 arc down 2
  NUT:
    words: [nut, peanut]
    class: noun
    asllex: D_02_073
    hand: open_a up/left thumbTip on mouth > forward 7
    repeat: 2
