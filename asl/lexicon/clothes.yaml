version: 1
signs:
  CLOTHES:
    words: [clothes, clothing]
    class: noun
    asllex: E_03_096
    checked: WLASL
    hand: 5 left-left-up/back thumbTip on chestSide slide up 5 right 5 > left-left-left-forward/back-down down 14 forward 8 arc down 1 back 0.5
    other: mirror
    repeat: 2
  SHIRT:
    words: [shirt, t-shirt]
    class: noun
    asllex: K_01_108
    checked: WLASL
    hand: f left-left-up/back thumbTip on collar slide right 5 > forward 7 right 3
    other: mirror
    repeat: 2
  PANTS:
    words: [pants, trousers, jeans]
    class: noun
    asllex: K_02_104
    checked: WLASL
    hand: open_b down-down-left/back-left fingerPads on hip slide down 2 > flat_b left-down/back up 17 forward 6
    other: mirror
    repeat: 2
  SHOES:
    words: [shoes, shoe]
    class: noun
    asllex: A_02_057
    checked: WLASL
    hand: s forward-up/down-forward radialEdge meet center right 5 > meet center
    other: mirror
    repeat: 2
  SOCKS:
    words: [socks, sock]
    class: noun
    asllex: A_03_033
    checked: WLASL
    hand: 1 forward-down/down-back indexSide on other.indexSide slide forward 3 > on other.indexSide slide back 3 > on other.indexSide slide forward 3
    other: 1 forward-down/down-back at center left 4 back 2 > forward 4 down 4 > back 4 up 4
    repeat: 2
    tolerance: 30
  DRESS:
    words: [dress, gown]
    class: [noun, verb]
    asllex: A_03_046
    checked: WLASL
    hand: 5 left-up/back-down thumbTip on collar slide right 5 > left-forward/down down 22 forward 14 arc forward 4
    other: mirror
  HAT:
    words: [hat, cap]
    class: noun
    asllex: A_02_045
    checked: WLASL
    hand: open_b left-left-up/down-down-back fingerPads near headTop > on headTop
    repeat: 2
  JACKET:
    words: [jacket, coat]
    class: noun
    asllex: C_02_008
    checked: WLASL
    hand: a up/back-left thumbTip near shoulder up 2 right 2 > left-left-forward/back-back-left fingerBacks near chest slide down 11 right 7 arc forward 7 elbow 10
    other: mirror
  SKIRT:
    words: [skirt]
    class: noun
    asllex: A_01_046
    checked: WLASL
    hand: 5 down-forward-left/back-down thumbTip near waist down 3 > down-forward-forward/back-down down 5 right 13 forward 9 arc forward 3
    other: mirror
  GLASSES:
    words: [glasses, eyeglasses, spectacles]
    class: noun
    asllex: B_03_036
    checked: WLASL
    hand: g up/left indexTip near eye forward 5 up 4 > baby_o right 8
    other: mirror
    repeat: 2
  NECKLACE:
    words: [necklace]
    class: noun
    asllex: K_01_071
    checked: WLASL
    hand: flat_1 up-left/back indexTip on collar slide up 4 right 4 > left-left-up/back on chest slide up 1 right 2
    other: mirror
  EARRING:
    words: [earring]
    class: noun
    asllex: C_03_011
    checked: WLASL
    hand: f up-up-back/left indexTip on ear slide down 1 forward 1 > up-up-back/left-back right 1
    repeat: 2
  BELT:
    words: [belt]
    class: noun
    asllex: E_02_093
    checked: WLASL
    hand: h down-left/back twoPads on waist slide right 8 > left-left-down/back on waist slide left 7 arc forward 3
    other: mirror
  BACKPACK:
    words: [backpack]
    class: noun
    asllex: G_01_064
    checked: ASL-LEX
    hand: a up-left/back fingerBacks near collar forward 4 up 2 slide right 3 > on collar slide right 3
    other: mirror
    repeat: 2
  WRISTWATCH:
    words: [wristwatch, watch]
    class: noun
    asllex: B_01_063
    checked: WLASL
    hand: f left-left-forward-forward-up/down thumbTip near other.wristBack up 2 > on other.wristBack
    other: s right-right-forward/down at center right 5 up 3
    repeat: 2
  BUTTON:
    words: [button]
    class: noun
    checked: WLASL
    hand: f up-left/left radialEdge on chest slide up 6 > on chest slide down 3 arc forward 4 > left-up/left-down on chest slide down 11 arc forward 4
  RING-JEWELRY:
    words: [ring]
    class: noun
    checked: WLASL ring
    hand: open_f left-left-forward/down indexTip near other.ringTip from up > on other.knuckles
    other: 5 right-right-forward/down at center up 6
    repeat: 2
  POCKET:
    words: [pocket]
    class: noun
    checked: WLASL
    hand: open_b down-forward/left at low right 5 up 7 back 6 > down 9
    repeat: 2
  DYE:
    words: [dye]
    class: [noun, verb]
    asllex: F_02_092
    checked: WLASL
    hand: f up-forward/down-forward at front up 14 right 4 > forward-forward-up/down down 11
    other: mirror
    repeat: 2
  SUIT:
    words: [suit]
    class: noun
    asllex: G_01_103
    checked: ASL-LEX
    hand: open_a up-left/left-back thumbTip near chestSide up 5 right 2 > left-forward/back near stomach right 8 arc forward 4
    other: mirror
  SWEATER:
    words: [sweater]
    class: noun
    asllex: D_02_092
    checked: WLASL
    hand: curved_5 left-up/back fingertips on chestSide slide up 3 > left/back on waist slide up 2 arc forward 4
    other: mirror
  DIAMOND:
    words: [diamond]
    class: noun
    checked: ASL-LEX
    hand: d up-left-forward/down-left thumbTip near other.knuckles up 4 > on other.knuckles
    other: 5 right-forward/down at center up 5
    repeat: 2
  CROWN:
    words: [crown]
    class: noun
    asllex: F_01_016
    checked: WLASL
    hand: curved_l up-left/left-down at high up 28 back 13 > down 10 left 1
    other: mirror
  JEWELRY:
    words: [jewelry, jewellery, jewel]
    class: noun
    asllex: H_03_040
    checked: WLASL
    hand: 4 left-up/back fingertips on chest slide right 4 up 3 > up-left/back on collar slide up 3 arc forward 2
    other: mirror
    pace: 0.8
    then:
      hand: open_f left-left-forward/down indexTip near other.wristBack up 4 > on other.wristBack
      other: open_b right-forward/down at center up 7
  SEW:
    words: [sew, stitch]
    class: verb
    asllex: B_02_073
    checked: WLASL
    hand: f up-left-forward/down-forward indexTip on other.indexTip from up > up-up-forward/left-forward up 13 right 10 arc right 3
    other: f right-forward-up/back-right at center left 3 up 5
    repeat: 2
  UNDERWEAR:
    words: [underwear]
    class: noun
    asllex: A_03_023
    checked: WLASL
    hand: l down-left/back-back-back-down thumbTip on waist slide up 2 > baby_o up 1 right 6 forward 2
    other: mirror
    repeat: 2
  HELMET:
    words: [helmet]
    class: noun
    asllex: D_02_034
    checked: WLASL
    hand: curved_5 up-up-up-left/left palm near temple up 14 right 3 > up/left down 15 right 1
    other: mirror
  PERFUME:
    words: [perfume]
    class: noun
    asllex: A_02_073
    checked: WLASL
    hand: y up-up-left/left-back thumbTip on collar slide up 3 left 2 > up-left/back-left on far.collar slide up 3 right 2 arc forward 5
  BRAID:
    words: [braid]
    class: [noun, verb]
    checked: WLASL
    hand: closed_x up-left/forward-down at center right 5 up 26 > up-up-left/forward-left down 8 right 3 > up-left/forward-down down 8 left 3
    other: closed_x up-up-right/forward-right at center left 8 up 19 > up-right/forward-down down 6 right 2 > up-up-right/forward-right down 8 left 2
  SWIMSUIT:
    words: [swimsuit]
    class: noun
    checked: WLASL
    hand: open_b left-forward/down at center up 5 right 11 > right-forward/down right 17 arc forward 6
    other: mirror
    pace: 0.8
    then:
      hand: open_b left/down radialEdge near chest up 3 > left/up ulnarEdge near stomach down 5 arc forward 5
  BRACELET:
    words: [bracelet]
    class: noun
    asllex: A_03_024
    checked: WLASL
    hand: open_f left-left-forward/down indexTip near other.wristBack up 4 > on other.wristBack
    other: open_b right-right-forward/down at center down 2
    repeat: 2
  BRA:
    words: [bra]
    class: noun
    asllex: A_03_028
    checked: WLASL
    hand: l left-left-down/back indexTip on chest slide right 2 down 5 > right 14 forward 1
    other: mirror
  GLOVES:
    words: [gloves, glove]
    class: noun
    asllex: K_02_105
    checked: WLASL
    hand: 5 left-forward/down-down-back fingerPads on other.fingerBacks > on other.wristBack
    other: 5 forward-right-right/down at center up 5
    repeat: 2
  BOOTS:
    words: [boots, boot]
    class: noun
    asllex: C_03_019
    checked: WLASL
    hand: closed_b forward-forward-up/down-down-forward radialEdge meet center right 7 > meet center
    other: mirror
    repeat: 2
  LIPSTICK:
    words: [lipstick]
    class: noun
    asllex: B_02_046
    checked: WLASL
    hand: baby_o up-up-left/back indexTip near mouth right 4 > left 8
    repeat: 2
  NAKED:
    words: [naked, nude]
    class: adjective
    asllex: H_01_087
    checked: ASL-LEX
    hand: open_8 left-forward/down middleTip on other.back slide right 1.5 forward 1.5 > on other.knuckles > forward 6 right 3
    other: open_b right-forward/down at center
  SCARF:
    words: [scarf]
    class: noun
    asllex: K_03_085
    checked: ASL-LEX
    hand: flat_b left-up/back fingertips near throat right 4 forward 2 > up-left/back near far.shoulder up 4 arc forward 7
  STRIPE:
    words: [stripe, striped]
    class: noun
    asllex: H_01_085
    checked: ASL-LEX
    hand: 4 left-left-left-up/back fingerPads on far.chestSide > on chestSide
  HOODIE:
    words: [hoodie, hood]
    class: noun
    asllex: K_02_044
    checked: ASL-LEX
    hand: bent_l up/left at high up 12 back 18 right 3 > forward 17 up 3 arc up 6
    other: mirror
  BUCKLE:
    words: [buckle, seat belt, seatbelt, buckle up]
    class: [noun, verb]
    asllex: K_02_056
    checked: ASL-LEX
    hand: h left-forward/back twoPads near other.twoBacks right 14 elbow 25 > on other.twoBacks arc forward 3
    other: h right-forward/back at center left 6 down 8 back 6
  SANDALS:
    words: [sandals, sandal, flip flops]
    class: noun
    asllex: A_02_004
    checked: ASL-LEX
    hand: bent_1 left-forward/down indexTip on other.knuckles > on other.back
    other: 5 right-forward/down at center
    repeat: 2
  DRESS-UP:
    words: [dress up]
    class: verb
    asllex: J_03_057
    checked: ASL-LEX
    hand: 5 left-left-up-forward/back-back-back-left thumbTip near chestSide down 5 > up 9 forward 5
    other: alternate
    repeat: 2
  SHORTS:
    words: [shorts]
    class: noun
    asllex: A_01_037
    checked: ASL-LEX
    hand: flat_b forward-left/up ulnarEdge near hip up 4 left 2 > right 11
    other: mirror
    repeat: 2
  ZIPPER:
    words: [zipper, zip]
    class: noun
    asllex: D_01_034
    checked: ASL-LEX
    hand: closed_x left/back indexTip near stomach up 8 back 1.8 > up 19 forward 1
    other: closed_x right/back indexTip near stomach down 5
    repeat: 2
  BEANIE:
    words: [beanie]
    class: noun
    asllex: E_03_091
    checked: ASL-LEX
    hand: open_e up/left fingertips near temple up 8 right 2 > a fingerBacks on temple
    other: mirror
  SLIPPER:
    words: [slipper]
    class: noun
    asllex: E_01_062
    checked: ASL-LEX
    hand: open_b left-forward/down fingerPads near other.palm back 7 > forward 9
    other: flat_b forward-right/up at center
    repeat: 2
  KNIT:
    words: [knit]
    class: verb
    asllex: D_03_071
    checked: ASL-LEX
    hand: 1 left-forward/down indexPad on other.indexBack > right 5 up 1
    other: 1 right-forward/down at center left 4 up 4
    repeat: 3
  VEST:
    words: [vest]
    class: noun
    asllex: J_03_050
    checked: ASL-LEX
    hand: c left-up/back fingertips on chestSide slide up 4 > left/back on stomach slide right 7 arc forward 3
    other: mirror
  BLOUSE:
    words: [blouse]
    class: noun
    asllex: J_02_104
    checked: ASL-LEX
    hand: flat_b left/down radialEdge on chestSide slide up 3 > left/up ulnarEdge near waist up 2 arc forward 6
    other: mirror
  MASCARA:
    words: [mascara]
    class: noun
    asllex: D_01_071
    checked: ASL-LEX
    hand: closed_x up-left/back indexKnuckle near eye forward 3 up 1 > up 4 forward 2
    repeat: 2
  SUSPENDERS:
    words: [suspenders]
    class: noun
    asllex: E_03_077
    checked: ASL-LEX
    hand: h left-left-up-back/back twoTips on collar slide left 2 elbow 20 > left-left-left-down/back on waist slide up 2 left 4 arc forward 4
    other: mirror
  BOW-TIE:
    words: [bow tie]
    class: noun
    asllex: A_01_044
    checked: ASL-LEX
    hand: s up-left/back knuckles near throat down 3 right 4 > v up 1 right 3 forward 3
    other: mirror
  WEAVE:
    words: [weave]
    class: verb
    asllex: H_02_081
    checked: ASL-LEX
    hand: 4 left-forward/down palm near other.back right 10 up 2 > on other.back
    other: 4 right-forward/down at center up 3
    repeat: 2
  BASEBALL-CAP:
    words: [baseball cap]
    class: noun
    asllex: G_02_072
    checked: ASL-LEX
    hand: closed_x up/left indexKnuckle near forehead forward 7 up 7 right 6 > down 5
    repeat: 2
  HIGH-HEELS:
    words: [high heels]
    class: noun
    checked: none
    hand: flat_1 forward-down/down-back at front up 3 > down 7 forward 3
    other: alternate
    repeat: 2
  TANK-TOP:
    words: [tank top]
    class: noun
    asllex: E_01_009
    checked: ASL-LEX
    hand: curved_l up-up-left/back indexTip on collar slide up 2 right 3 > down 9 forward 2
    other: mirror
    repeat: 2
  TURBAN:
    words: [turban]
    class: noun
    asllex: F_03_090
    checked: ASL-LEX
    hand: flat_o up/left fingertips near temple up 14 right 4 circle forward,left 6
    repeat: 2
  SLEEVE:
    words: [sleeve, long sleeve]
    class: noun
    checked: none
    hand: open_b left-forward/up-back ulnarEdge near other.forearm up 5 left 6 > on other.wristBack arc up 4
    other: s right-forward/down at center down 3
  COLLAR:
    words: [collar]
    class: noun
    checked: none
    hand: g up-up-back/left-back indexTip on neck > up-left/back on throat slide down 3 right 3 arc forward 2
    other: mirror
  PAJAMAS:
    words: [pajamas, pyjamas]
    class: noun
    checked: none
    hand: 5 up/back fingertips near nose forward 6 > flat_o down 12 forward 2
    pace: 0.8
    then:
      hand: 5 left-left-up-forward/back-down thumbTip on chestSide slide up 3 > left-forward/down down 13 forward 10
      other: mirror
      repeat: 2
  BARRETTE:
    words: [barrette, hair clip]
    class: noun
    asllex: G_01_101
    checked: ASL-LEX
    hand: flat_open_h up/left thumbTip on temple slide up 3 > flat_n
    repeat: 2
  MAKEUP:
    words: [makeup, cosmetics]
    class: noun
    checked: none
    hand: flat_o up/back-left fingertips near cheek forward 2 right 2 circle up,right 3
    other: alternate
    repeat: 2
  TATTOO:
    words: [tattoo]
    class: [noun, verb]
    checked: none
    hand: closed_x left-left-up/back-back-back-down indexTip near other.upperArm right 3 > on other.upperArm > near other.upperArm down 3 right 3 > on other.upperArm slide down 3
    other: relaxed forward-forward-right/right at low forward 14 up 6 left 6
  SASH:
    words: [sash]
    class: noun
    asllex: H_02_100
    checked: ASL-LEX
    hand: c up-left/back fingertips on far.collar > left/back near stomach right 11 arc forward 5
  DREADLOCKS:
    words: [dreadlocks]
    class: noun
    asllex: G_02_069
    checked: ASL-LEX
    hand: r up/left twoTips near temple right 3 > up/back down 16 right 4
    other: mirror
  NECKTIE:
    words: [necktie]
    class: noun
    asllex: A_01_013
    checked: ASL-LEX
    hand: flat_h left-up/back twoTips on chest slide up 7 > left/back on stomach slide up 4 arc forward 4
