version: 1
signs:
  EAT:
    words: [eat]
    class: verb
    asllex: B_02_002
    checked: WLASL
    hand: flat_o up-up-forward/back-back-back-left fingertips near mouth forward 3 down 2 right 1 > on mouth slide down 1
    repeat: 2
  WATER:
    words: [water]
    class: noun
    asllex: A_02_031
    checked: WLASL
    hand: w up-up-up-left/left-left-forward indexSide near chin down 2 forward 2 right 2 > on chin slide down 2
    repeat: 2
  COFFEE:
    words: [coffee]
    class: noun
    asllex: A_01_032
    checked: WLASL
    hand: s left-left-forward/back-back-left ulnarEdge on other.radialEdge circle forward,left 3.5
    other: s forward-right/right-back at center up 1
    repeat: 2
  TEA:
    words: [tea]
    class: noun
    asllex: A_02_052
    checked: WLASL
    hand: f left-forward/down indexTip inside other.radialEdge slide up 1.5 circle forward,left 1.8
    other: c right-forward/right-back at center up 3
    repeat: 2
  DINNER:
    words: [dinner, supper]
    class: noun
    asllex: G_03_044
    checked: WLASL
    hand: flat_o up-up-forward/back-back-back-left fingertips near mouth slide down 1 > on mouth slide down 1
    tolerance: 30
    pace: 0.8
    then:
      hand: flat_b forward-left-up/down heel near other.back > on other.back
      other: open_b right-right-forward/down at center right 4 up 1
      tolerance: 30
      pace: 0.8
  CHEESE:
    words: [cheese]
    class: noun
    asllex: A_02_021
    checked: WLASL
    hand: 5 left-left-left-up-up-up-forward-forward/down-down-down-forward-left heel on other.heel from up > forward-forward-forward-up-up-left/down-down-down-forward-forward-left on other.heel from up
    other: open_b forward-forward-right/up-up-up-back at center left 2 up 2
    repeat: 2
  DRINK:
    words: [drink, beverage]
    class: [noun, verb]
    asllex: B_02_012
    checked: WLASL
    hand: c(fingers 14 30 20) up-up-left/left-down thumbTip near chin forward 5 down 5 > up-up-back/forward-forward-left near mouth forward 4 up 2
  BREAKFAST:
    words: [breakfast]
    class: noun
    asllex: F_01_073
    checked: WLASL
    hand: flat_o up-up-left/back fingertips near mouth > on mouth
    tolerance: 30
    pace: 0.7
    then:
      hand: open_b forward-up/up-back at front forward 12 up 3 left 2 > up/back up 18 back 9 arc forward 4
      other: open_b right/back-back-down fingerPads on other.elbowCrook from up
      tolerance: 35
  LUNCH:
    words: [lunch]
    class: noun
    asllex: G_02_081
    checked: WLASL
    hand: flat_o up-up-forward/back-back-back-left fingertips near mouth slide down 1 > on mouth slide down 1
    tolerance: 30
    pace: 0.7
    then:
      hand: open_b up/left at high left 3 up 2 forward 4 hold
      other: open_b right/down fingerBacks on other.elbow
      tolerance: 30
  FOOD:
    words: [food, meal]
    class: noun
    asllex: B_03_082
    checked: WLASL
    hand: flat_o up-up-forward/back-back-back-left fingertips near mouth slide down 1 > on mouth slide down 1
    repeat: 2
    pace: 0.8
  COOK:
    words: [cook]
    class: [noun, verb]
    asllex: D_03_078
    checked: WLASL
    hand: open_b left-forward/down palm on other.palm > left-forward/up back on other.palm arc up 6
    other: open_b forward-right/up at center up 5
  BAKE:
    words: [bake, oven]
    class: verb
    asllex: B_01_051
    checked: WLASL
    hand: open_b forward-forward-left/up palm near other.palm down 4 back 7 right 5 > forward 13 left 13
    other: open_b right-right-forward/down at center up 8 forward 5
  APPLE:
    words: [apple]
    class: noun
    asllex: A_03_054
    checked: WLASL
    hand: bent_1 left-up-up-back/forward-left indexKnuckle on cheek > left-up-up-back/left-down-back on cheek
    repeat: 2
  BANANA:
    words: [banana]
    class: noun
    asllex: K_01_061
    checked: WLASL
    hand: g up-left/left-forward indexTip on other.indexTip > up-left/left-forward-down down 15 right 3
    other: 1 up/forward-right at center up 12 left 6
    repeat: 2
  ORANGE:
    words: [orange]
    class: noun
    asllex: A_02_020
    checked: WLASL
    hand: o up-up-left/left-left-down radialEdge on chin slide up 2 > s
    repeat: 2
  BREAD:
    words: [bread]
    class: noun
    asllex: A_02_058
    checked: WLASL
    hand: flat_b left-up/back fingertips on other.back slide up 2 > left/back-back-up down 12 forward 2
    other: open_b right/back at center back 8 up 6
    repeat: 2
  BUTTER:
    words: [butter]
    class: noun
    asllex: A_01_034
    checked: WLASL
    hand: h left-forward/down twoPads on other.palm > flat_h back 5 right 3 up 3
    other: open_b forward-right/up at center up 5
    repeat: 2
  EGG:
    words: [egg]
    class: noun
    asllex: A_03_011
    checked: WLASL
    hand: h left-left-forward/back-down middleSide on other.indexSide from up > left-forward-down/down-back right 10 down 3 arc up 4
    other: h right-right-forward/back-down at center left 6 up 4 > right-forward-down/down-back left 6 down 5
    repeat: 2
  MEAT:
    words: [meat, steak, beef]
    class: noun
    asllex: F_03_021
    checked: WLASL
    hand: open_f left-forward-up/down-left indexTip grip other.web
    other: open_b right-forward/down-back at center down 2 left 4 > up 5 forward 2
    repeat: 2
  MILK:
    words: [milk]
    class: noun
    asllex: A_01_051
    checked: WLASL
    hand: curved_5 up-forward/left-back at front up 13 right 4 > s down 2
    repeat: 2
  COOKIE:
    words: [cookie, biscuit]
    class: noun
    asllex: B_03_008
    checked: WLASL
    hand: curved_5 left-left-forward/down-back fingertips on other.palm > forward-left/down-right on other.palm arc up 1
    other: open_b forward-right/up at center up 5
    repeat: 2
  CAKE:
    words: [cake]
    class: noun
    asllex: D_01_033
    checked: WLASL
    hand: curved_5 left-forward/down fingertips on other.palm > left-forward-up/down up 16
    other: open_b forward-right/up at center down 3
  CANDY:
    words: [candy, sweets]
    class: noun
    asllex: A_01_018
    checked: ASL-LEX
    hand: 1 left-up-back/down-down-forward indexTip on cheek > left-up-back/back-down on cheek
    repeat: 2
  CHOCOLATE:
    words: [chocolate]
    class: noun
    asllex: B_01_002
    checked: WLASL
    hand: c up-left/forward-forward-down thumbBack on other.back circle forward,left 3
    other: open_b right-right-forward/down at center up 6 right 3
    repeat: 2
  ICE-CREAM:
    words: [ice cream, icecream]
    class: noun
    asllex: A_02_013
    checked: WLASL
    hand: s up-up-left/left-left-down radialEdge near mouth forward 3 > down 11 forward 2 arc back 1.5
    repeat: 2
  PIZZA:
    words: [pizza]
    class: noun
    checked: WLASL
    hand: bent_v up-up-up-forward/forward at spelling left 4 up 10 > right 11 > left 11 down 10 > right 11
    tolerance: 30
    then:
      hand: a up-up-forward/forward-forward-down at spelling right 7 up 2 hold
      tolerance: 30
      pace: 0.6
  HAMBURGER:
    words: [hamburger, burger]
    class: noun
    asllex: A_01_004
    checked: WLASL
    hand: c left-forward/down palm grip other.palm > forward-left/left-back at center right 10 up 5 > left-forward/up grip other.palm
    other: c right-forward/up at center up 3 > forward-right/right-back left 10 up 2 > right-forward/down right 10 up 2
  SANDWICH:
    words: [sandwich]
    class: noun
    asllex: K_03_072
    checked: WLASL
    hand: flat_b up-up-left/back fingertips near mouthCorner forward 7 down 4 > on mouthCorner
    other: mirror
  SALAD:
    words: [salad]
    class: noun
    asllex: A_02_061
    checked: WLASL
    hand: curved_5 forward-left/up-left at front right 8 down 2 > left-forward-up/up-back up 13 left 9 arc down 4
    other: mirror
    repeat: 2
  SOUP:
    words: [soup]
    class: noun
    asllex: A_01_039
    checked: WLASL
    hand: curved_h left-left-forward/up-back twoBacks on other.palm > up-left/back up 23 back 7 right 2 arc forward 3
    other: open_b forward-right/up at center up 3
    repeat: 2
  FRUIT:
    words: [fruit]
    class: noun
    asllex: C_02_083
    checked: WLASL
    hand: f up/left thumbTip on mouthCorner slide right 1.5 down 1 > up/back-left on mouthCorner slide right 1.5 down 1
    repeat: 2
  VEGETABLE:
    words: [vegetable, veggie]
    class: noun
    asllex: C_01_018
    checked: ASL-LEX
    hand: v left-up-back/forward-left indexTip on mouthCorner slide up 1 > left-up-back/back-down middleTip on mouthCorner
    tolerance: 35
  POTATO:
    words: [potato]
    class: noun
    asllex: A_03_050
    checked: WLASL
    hand: bent_v left-forward-up/down twoTips near other.back up 3 > left-forward/down on other.back
    other: s right-forward/down at center up 5
    repeat: 2
  TOMATO:
    words: [tomato]
    class: noun
    asllex: D_02_087
    checked: WLASL
    hand: 1 up-up-left/back indexTip on mouth
    tolerance: 30
    pace: 0.7
    then:
      hand: 1 up-left/left-forward indexSide on other.fingertips > left-forward-up/left-down down 11 arc forward 3
      other: flat_o right-up-forward/down-right at center left 6 up 10
      tolerance: 30
  ONION:
    words: [onion]
    class: noun
    asllex: A_03_038
    checked: WLASL
    hand: bent_1 left-up-back/forward-down indexKnuckle on eye > left-up-back/down-back on eye
    repeat: 2
  CARROT:
    words: [carrot]
    class: noun
    asllex: K_01_105
    checked: WLASL
    hand: s up/forward-forward-left radialEdge near mouthCorner right 12 > on mouthCorner
  CORN:
    words: [corn]
    class: noun
    asllex: A_02_084
    checked: WLASL
    hand: 1 up-left/down-forward-left indexKnuckle on mouth slide right 2 > up-left/back-left-down on mouth slide left 2 up 1
    repeat: 2
  GRAPES:
    words: [grapes, grape]
    class: noun
    asllex: A_02_089
    checked: WLASL
    hand: curved_5 left-up/back-down fingertips on other.back > on other.knuckles arc up 3 forward 3
    other: open_b right/back-down at center up 5 right 3 back 3
  STRAWBERRY:
    words: [strawberry]
    class: noun
    asllex: K_02_017
    checked: WLASL
    hand: f up/left indexTip on mouthCorner > up/forward-left forward 8 right 7 arc up 1
    repeat: 2
  PEACH:
    words: [peach]
    class: noun
    asllex: A_01_070
    checked: WLASL
    hand: flatspread_5 up/back-left fingertips on cheek slide down 1 > flat_o(fingers 50 16 6) right 6 down 7 forward 1
    repeat: 2
  LEMON:
    words: [lemon]
    class: noun
    asllex: K_03_017
    checked: WLASL
    hand: l up/left-forward thumbTip near mouthCorner down 1 forward 1 > on mouthCorner slide down 1
    repeat: 2
  SALT:
    words: [salt]
    class: noun
    asllex: B_01_069
    checked: WLASL
    hand: v left-forward/down twoPads on other.twoBacks > flat_v left-forward-up/down on other.twoBacks
    other: h right-forward/down at center left 5 up 5
    repeat: 2
  PEPPER:
    words: [pepper]
    class: noun
    asllex: A_02_085
    checked: WLASL
    hand: f up-up-forward/forward-forward-left at front up 17 > up-left-forward/down-forward down 11 left 6
    repeat: 3
  SWEET:
    words: [sweet]
    class: adjective
    asllex: J_03_029
    checked: WLASL
    hand: open_b up-up-left/back fingerPads on chin slide down 1 > flat_b down 11 forward 5
    repeat: 2
  SUGAR:
    words: [sugar]
    class: noun
    asllex: D_02_079
    checked: WLASL
    hand: open_h up-up-up-left/back twoPads on chin > flat_open_h down 6 forward 4
    repeat: 2
  SOUR:
    words: [sour, bitter]
    class: adjective
    asllex: F_03_060
    checked: WLASL
    hand: 1 up-up-up-left/left indexTip on mouthCorner slide down 1 elbow 10 > up-up-up-left/back-back-left
    face: disgusted
  DELICIOUS:
    words: [delicious, tasty, yummy]
    class: adjective
    asllex: B_01_082
    checked: WLASL
    hand: open_8 up/back-back-left middleTip near mouth > 8 up-up-up-right/left-back forward 10 right 13 down 2
    face: happy
    mouth: mm
  TASTE:
    words: [taste, flavor]
    class: [noun, verb]
    asllex: J_01_081
    checked: WLASL
    hand: open_8 up/back middleTip near chin > on chin
    repeat: 2
  BEER:
    words: [beer]
    class: noun
    asllex: B_03_062
    checked: WLASL
    hand: closed_b up-up-back/forward-left indexTip on mouthCorner slide right 1 > down 7 forward 2
    repeat: 2
  WINE:
    words: [wine]
    class: noun
    asllex: D_01_015
    checked: WLASL
    hand: w up/left-back twoPads near cheek forward 6 right 7 down 4 circle up,forward 3.5
    repeat: 2
  SODA:
    words: [soda, soft drink, soda pop]
    class: noun
    asllex: C_03_030
    checked: WLASL
    hand: open_8 up-left-forward/down-forward middleTip inside other.radialEdge slide up 1 > up 10 > 5 left-forward/down palm on other.radialEdge
    other: o right-forward/right-back at center up 2
  BACON:
    words: [bacon]
    class: noun
    asllex: A_03_073
    checked: WLASL
    hand: h(index middle 35 8 4) up-up-forward/left-forward twoTips meet center slide up 13 > flat_h right 7 > h(index middle 20 8 4) right 7 > flat_h right 7
    other: mirror
  CEREAL:
    words: [cereal]
    class: noun
    asllex: A_02_014
    checked: ASL-LEX
    hand: 1 left-left-up/down-down-left indexKnuckle on chin slide right 3 > bent_1 on chin > 1 on chin slide left 1 > bent_1 on chin slide left 3
  FRENCH-FRIES:
    words: [french fries, fries]
    class: noun
    asllex: A_01_085
    checked: WLASL
    hand: f up-forward/forward-down at front up 14 left 6 > down 4 > right 15 arc up 7
  DESSERT:
    words: [dessert]
    class: noun
    asllex: F_01_094
    checked: WLASL
    hand: d up-forward/left thumbTip meet center right 5 slide up 6 > meet center slide up 6
    other: mirror
    repeat: 2
  GUM:
    words: [gum, chewing gum]
    class: noun
    asllex: G_02_010
    checked: WLASL
    hand: curved_v up/left-back twoTips on mouthCorner slide right 1 > bent_v on mouthCorner slide right 1
    repeat: 2
  JUICE:
    words: [juice]
    class: noun
    asllex: G_03_035
    checked: ASL-LEX
    hand: i up/forward-left littleTip near mouthCorner right 7 forward 3 up 2 > up/back-left down 4 left 3 forward 2 arc down 2
  NUT:
    words: [nut, peanut]
    class: noun
    asllex: D_02_073
    checked: WLASL
    hand: open_a up/left thumbTip on mouth > forward 7
    repeat: 2
  FEED:
    words: [feed]
    class: verb
    asllex: G_03_058
    checked: WLASL
    hand: flat_o up-left/back fingertips on chin > forward-left-up/up-back forward 20 down 16
    other: flat_o up-forward/up-back at front up 8 > forward-up/up forward 9 down 7
  HONEY:
    words: [honey]
    class: noun
    asllex: F_02_064
    checked: WLASL
    hand: open_h up-left/back twoPads on chin > open_a right 10 down 5 forward 6
  STRAW:
    words: [straw]
    class: noun
    asllex: G_01_092
    checked: WLASL
    hand: f up-up-left/left indexTip near chin down 16 forward 5 > on chin
    other: f right-forward-up/back at center up 2 back 2
    mouth: oo
  CHOP:
    words: [chop]
    class: verb
    asllex: F_02_099
    checked: WLASL
    hand: open_b forward-left/left-back ulnarEdge near other.palm up 7 > on other.palm
    other: open_b forward-right/up at center up 5
    repeat: 3
    pace: 0.8
  POUR:
    words: [pour]
    class: verb
    asllex: F_02_063
    checked: WLASL
    hand: y forward-up/left at front up 11 right 4 > forward-left/down-right left 12 arc up 5
  BOIL:
    words: [boil]
    class: verb
    asllex: K_03_054
    checked: WLASL
    hand: curved_5 up-left-forward/back-up fingertips near other.palm down 3 circle forward,left 3 wiggle
    other: open_b right-forward/down at center up 19
    repeat: 2
  SNACK:
    words: [snack]
    class: noun
    checked: WLASL
    hand: flat_o up-left/back fingertips near mouthCorner forward 4 > near mouthCorner
    repeat: 3
    pace: 0.8
  OIL:
    words: [oil]
    class: noun
    asllex: H_02_078
    checked: ASL-LEX
    hand: open_a forward-left/down-right thumbTip near other.radialEdge up 9 > up 5
    other: c forward-right/right-back at center
    repeat: 2
  CREAM:
    words: [cream]
    class: noun
    asllex: F_02_010
    checked: ASL-LEX
    hand: c left-forward/left ulnarEdge on other.fingerPads > s on other.heel
    other: open_b forward-right/up at center
  CHEW:
    words: [chew]
    class: verb
    asllex: G_02_091
    checked: ASL-LEX
    hand: 1 up-left/back indexTip on mouth
    pace: 0.7
    then:
      hand: a left-forward/down fingerBacks on other.fingerBacks circle forward,left 2
      other: a right-forward/up at center up 4
      repeat: 2
  APPETITE:
    words: [appetite]
    class: noun
    checked: WLASL
    hand: c left-up/back fingertips near throat > left/back near chest down 6
  COCONUT:
    words: [coconut]
    class: noun
    asllex: A_02_088
    checked: WLASL
    hand: curved_5 up/left palm near jaw right 10 forward 5 up 3 > up 6
    other: curved_5 up-up-right/right at center right 7 up 26 back 10 > up 6
    repeat: 2
  MUSHROOM:
    words: [mushroom]
    class: noun
    asllex: E_02_089
    checked: WLASL
    hand: curved_5 left-forward/down palm near other.indexTip up 4 > on other.indexTip
    other: 1 up-right-forward/right-back at center left 2 down 2
    repeat: 2
  SLICE:
    words: [slice]
    class: [noun, verb]
    asllex: J_01_035
    checked: WLASL
    hand: closed_b forward-up/left palm on other.fingertips from right > down 13 right 1
    other: flat_o right-forward/back at center left 6 up 6
    repeat: 2
  SAUCE:
    words: [sauce]
    class: noun
    asllex: F_01_054
    checked: WLASL
    hand: open_a forward-left/down-right thumbTip near other.palm up 8 circle forward,left 5
    other: open_b forward-right/up at center up 5
    repeat: 2
  PEEL:
    words: [peel]
    class: verb
    asllex: K_02_103
    checked: WLASL
    hand: closed_x left-forward/down indexTip on other.back > forward-up/up-left right 12 up 4 arc up 4
    other: s right-forward/down at center up 5
    repeat: 2
  PICKLE:
    words: [pickle]
    class: noun
    asllex: H_03_098
    checked: WLASL
    hand: g up-up-up-left/left-back indexTip on mouthCorner slide up 1.5 > up-up-left/back
    repeat: 2
  STIR:
    words: [stir]
    class: verb
    asllex: D_03_055
    checked: WLASL
    hand: closed_x left-left-down/back ulnarEdge near other.radialEdge up 9 circle forward,left 5 elbow 30
    other: c forward-right/right-back at center down 5
    repeat: 2
  PEAR:
    words: [pear]
    class: noun
    asllex: F_02_006
    checked: WLASL
    hand: curved_5 up-left-forward/left-down fingertips on other.knuckles > flat_o up-up-forward/left right 13
    other: flat_o up-right-forward/back-right at center left 4 up 9
    repeat: 2
  WATERMELON:
    words: [watermelon]
    class: noun
    checked: WLASL
    hand: w up/left indexSide on chin slide down 2
    pace: 0.7
    then:
      hand: 8 left-forward/down middleTip near other.back > open_8
      other: s right-forward/down at center
      repeat: 2
  POPCORN:
    words: [popcorn]
    class: noun
    asllex: A_02_080
    checked: WLASL
    hand: baby_o up-up-forward/back-back-up at center right 12 up 9 > 1 up/back up 12
    other: alternate
    repeat: 2
  PIE:
    words: [pie]
    class: noun
    asllex: A_01_074
    checked: WLASL
    hand: open_b forward-left/left-back ulnarEdge on other.palm > left-left-forward/back on other.palm arc up 8
    other: open_b forward-right/up at center up 5
  BERRY:
    words: [berry]
    class: noun
    asllex: E_01_095
    checked: WLASL
    hand: flat_o left-forward-up/back-left fingertips on other.littleTip > up-left-forward/down-left
    other: i right-right-up/back at center left 6 up 7
    repeat: 2
  CRACKER:
    words: [cracker]
    class: noun
    asllex: C_01_081
    checked: WLASL
    hand: a left-up/back-back-left fingerBacks near other.elbow down 4 > on other.elbow
    other: s right-right-up/back-down at center right 12 up 21 back 6
    repeat: 2
  SAUSAGE:
    words: [sausage, hot dog, hotdog]
    class: noun
    asllex: F_03_088
    checked: WLASL
    hand: c up-forward/down-forward radialEdge meet center slide up 9 > s right 6 > c right 6 > s right 7
    other: mirror
  SHRIMP:
    words: [shrimp]
    class: noun
    asllex: A_01_065
    checked: WLASL
    hand: 1 left-forward/down at center right 22 up 8 > bent_1 left 5 > 1 left 3 > bent_1 left 5 > 1 left 3 > bent_1 left 5
  LETTUCE:
    words: [lettuce, cabbage]
    class: noun
    asllex: A_01_083
    checked: WLASL
    hand: curved_5 up-up-up-right/back-left heel near temple up 2 right 4 > on temple
    repeat: 2
  TOAST:
    words: [toast]
    class: noun
    asllex: D_02_080
    checked: WLASL
    hand: curved_v up-up-forward/left twoTips near other.palm > up-left/back near other.back right 2 forward 3 arc down 14
    other: open_b up/right at center right 2 up 18
  WAITER:
    words: [waiter, waitress]
    class: noun
    asllex: A_01_061
    checked: WLASL
    hand: open_b forward/up at front right 3 back 5 > forward 13
    other: alternate
    repeat: 2
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  NAPKIN:
    words: [napkin]
    class: noun
    asllex: A_03_019
    checked: WLASL
    hand: open_b up-up-left/back fingerPads near mouth down 3 right 1 circle up,left 4
    repeat: 2
  CHERRY:
    words: [cherry]
    class: noun
    asllex: C_01_083
    checked: WLASL
    hand: flatspread_5 left-forward-up/back-left fingertips on other.indexTip > up-left-forward/down-left
    other: 1 right-up/back-back-right at center left 6 up 7
    repeat: 2
  PUMPKIN:
    words: [pumpkin, melon]
    class: noun
    checked: WLASL
    hand: 8 left-forward/down middleTip near other.back > open_8
    other: s right-forward/down at center up 5
    repeat: 2
  CONSUME:
    words: [consume, consumption]
    class: verb
    asllex: J_01_101
    checked: WLASL
    hand: curved_5 up/back fingertips near mouth forward 7 right 3 > s knuckles on cheek arc right 3
  FRY:
    words: [fry]
    class: verb
    asllex: H_01_069
    checked: ASL-LEX
    hand: open_b left-forward/down fingerPads near other.palm > left-forward/up back near other.palm arc up 6
    other: open_b forward-right/up at center
    repeat: 2
  VANILLA:
    words: [vanilla]
    class: noun
    asllex: F_01_022
    checked: ASL-LEX
    hand: v up/forward at spelling left 2 > right 6
    repeat: 3
  PICNIC:
    words: [picnic]
    class: noun
    asllex: E_03_040
    checked: ASL-LEX
    hand: flat_b up-left/back fingertips near chin forward 6 > on chin
    other: flat_b up-right/back at center up 12 forward 2 left 3 > back 4
    repeat: 2
  JAR:
    words: [jar]
    class: noun
    asllex: G_01_076
    checked: ASL-LEX
    hand: claw left-forward/down on other.radialEdge > forward-forward-forward-left/down
    other: c forward-right/right-back at center
    repeat: 2
  LICK:
    words: [lick]
    class: verb
    checked: none
    hand: h left-forward/down twoPads on other.heel > on other.fingerPads > up 4
    other: open_b forward-right/up at center
    repeat: 2
  DIP:
    words: [dip]
    class: verb
    asllex: J_01_063
    checked: ASL-LEX
    hand: flat_o left-forward/down fingertips near other.radialEdge up 9 > near other.radialEdge > up 9
    other: c forward-right/right-back at center
  GRIND:
    words: [grind]
    class: verb
    asllex: J_02_094
    checked: ASL-LEX
    hand: s left-forward/back ulnarEdge near other.radialEdge circle forward,left 3
    other: s forward-right/right-back at center
    repeat: 2
  CHOPSTICKS:
    words: [chopsticks]
    class: noun
    asllex: G_01_063
    checked: ASL-LEX
    hand: v left-forward/down at center right 10 up 10 > h
    repeat: 3
  PANCAKE:
    words: [pancake]
    class: noun
    asllex: G_03_068
    checked: ASL-LEX
    hand: open_b forward-left/up back on other.palm > left-forward/down palm on other.palm arc up 9
    other: open_b forward-right/up at center
  PEANUT-BUTTER:
    words: [peanut butter]
    class: noun
    asllex: E_02_077
    checked: WLASL
    hand: open_a up/left-forward thumbTip on mouth > forward 8
    pace: 0.7
    then:
      hand: open_h up-left-forward/down-left twoPads on other.fingerPads > on other.heel
      other: open_b forward-right/up at center
      repeat: 2
  SPICY:
    words: [spicy]
    class: adjective
    asllex: J_03_036
    checked: ASL-LEX
    hand: 5 up-up-left/back fingerPads on chin > forward 11 right 5 wiggle
    repeat: 2
    mouth: oo
  SUSHI:
    words: [sushi]
    class: noun
    asllex: D_03_092
    checked: ASL-LEX
    hand: h left-forward/down twoPads near other.palm up 4 > on other.palm
    other: flat_b forward-right/up at center
    repeat: 2
  SPAGHETTI:
    words: [spaghetti, pasta, noodle]
    class: noun
    asllex: A_01_042
    checked: ASL-LEX
    hand: i left-forward/back littleTip meet center right 2 slide up 7 > right 8 arc up 4 > right 8 arc up 4
    other: mirror
  GARLIC:
    words: [garlic]
    class: noun
    checked: none
    hand: g up/left indexTip near noseSide right 3 > on noseSide
    repeat: 2
  LOLLIPOP:
    words: [lollipop]
    class: noun
    asllex: E_02_095
    checked: ASL-LEX
    hand: closed_x up-left/back indexKnuckle on mouth > down 7 forward 2
    repeat: 2
  DONUT:
    words: [donut, doughnut]
    class: noun
    asllex: F_01_071
    checked: ASL-LEX
    hand: r left-forward/down twoTips meet center slide up 16 forward 4 > left-forward/up-back meet center slide up 4 forward 4 arc right 8
    other: mirror
  BEAN:
    words: [bean]
    class: noun
    asllex: E_02_069
    checked: ASL-LEX
    hand: g left-forward/down indexTip on other.indexSide > right 10
    other: 1 right-forward/back at center left 3 up 5
  SCOOP:
    words: [scoop]
    class: [noun, verb]
    asllex: J_03_044
    checked: ASL-LEX
    hand: flat_b left-forward/back ulnarEdge near other.palm up 5 > forward-left/up near other.palm > up 12
    other: open_b forward-right/up at center
  JELLY:
    words: [jelly, jam]
    class: noun
    asllex: C_02_040
    checked: ASL-LEX
    hand: i left-forward/down littleTip on other.fingerPads > left-forward/back near other.heel up 2
    other: open_b forward-right/up at center
    repeat: 2
  PINEAPPLE:
    words: [pineapple]
    class: noun
    asllex: K_01_056
    checked: ASL-LEX
    hand: p up/left middleTip on cheek slide forward 1.5 > up/left-back
    repeat: 2
  RAISIN:
    words: [raisin]
    class: noun
    asllex: E_03_019
    checked: ASL-LEX
    hand: r up/left twoTips near mouthCorner forward 3 > on mouthCorner
    repeat: 2
  PEA:
    words: [pea]
    class: noun
    asllex: F_02_052
    checked: ASL-LEX
    hand: baby_o left-forward/down indexTip on other.indexSide slide left 2 > on other.indexTip from up arc up 3
    other: 1 right-forward/back at center left 3 up 4
    repeat: 2
  CELERY:
    words: [celery]
    class: noun
    asllex: G_02_048
    checked: ASL-LEX
    hand: s up/forward-forward-left radialEdge on mouthCorner > up-forward/forward-down right 8 down 6 forward 5 arc right 2
  GRATE:
    words: [grate, grater]
    class: [noun, verb]
    asllex: F_03_064
    checked: ASL-LEX
    hand: c left-forward/down fingertips on other.back > up 1 forward 7 right 5 arc up 1
    other: s right-forward/down at center up 6
    repeat: 2
  PITCHER:
    words: [jug, pitcher of]
    class: noun
    asllex: G_01_028
    checked: ASL-LEX
    hand: y forward-up/left at front up 9 right 4 > forward-left/down left 7 arc up 3
    repeat: 2
  MCDONALDS:
    words: [mcdonalds, mcdonald's]
    class: noun
    asllex: C_01_035
    checked: ASL-LEX
    hand: flat_m up-forward/forward-down at front up 9 left 7 > right 10 arc up 9 > right 10 arc up 9
  KETCHUP:
    words: [ketchup]
    class: noun
    checked: none
    hand: open_b left-forward/down palm near other.radialEdge up 7 > on other.radialEdge
    other: c forward-right/right-back at center up 3
    repeat: 2
  TACO:
    words: [taco]
    class: noun
    checked: none
    hand: open_b forward-left/left-back ulnarEdge near other.palm up 5 > on other.palm
    other: c forward-right/up at center up 2
    repeat: 2
  SYRUP:
    words: [syrup]
    class: noun
    checked: none
    hand: 1 left-up/down indexSide on upperLip slide left 1 > right 10 forward 2
    repeat: 2
  COCKTAIL:
    words: [cocktail]
    class: noun
    checked: none
    hand: curved_l up-up-forward/left thumbTip near chin forward 5 down 6 > up/left near chin forward 2
    repeat: 2
  YOGURT:
    words: [yogurt, yoghurt]
    class: noun
    checked: none
    hand: y left-left-forward/back-up littleTip on other.palm > up-left/back up 20 back 6 arc forward 3
    other: curved_5 forward-right/up at center up 3
    repeat: 2
  PRETZEL:
    words: [pretzel]
    class: noun
    checked: none
    hand: r forward-up/down at center right 4 up 6 > right 12 up 10 arc right 5 > left 12 down 6 arc up 5
    other: mirror
  PEPSI:
    words: [pepsi]
    class: noun
    asllex: C_01_021
    checked: ASL-LEX
    hand: i up/forward thumbBack near cheek right 7 forward 5 > right 8 > left 8 down 8 > right 8
  CIGAR:
    words: [cigar]
    class: noun
    asllex: B_02_055
    checked: ASL-LEX
    hand: r up-left/forward-down twoBacks near mouthCorner forward 3 > on mouthCorner
    repeat: 2
  COCAINE:
    words: [cocaine]
    class: noun
    asllex: F_03_044
    checked: ASL-LEX
    hand: open_a up-left/left thumbTip on noseSide > up-left/left-back forward 6 right 4 down 2 arc down 2
    repeat: 2
