version: 1
signs:
  CLOTHES:
    words: [clothes, clothing]
    class: noun
    asllex: E_03_096
    hand: 5 up-left/back-left-down thumbTip on chestSide slide up 3 right 5 > forward-left/down-down-back down 11 forward 11 arc down 1 back 0.5
    other: mirror
    repeat: 2
    tolerance: 30
  SHIRT:
    words: [shirt, t-shirt]
    class: noun
    asllex: K_01_108
    hand: f left-left-up/back thumbTip on collar slide right 5 > forward 6
    other: mirror
    repeat: 2
    tolerance: 30
  PANTS:
    words: [pants, trousers, jeans]
    class: noun
    asllex: K_02_104
    hand: open_b down-down-left/back-left fingerPads on hip > flat_b left-down/back up 12 forward 6
    other: mirror
    repeat: 2
    tolerance: 40
  SHOES:
    words: [shoes, shoe]
    class: noun
    asllex: A_02_057
    hand: s forward-up/down-forward radialEdge meet center right 5 > meet center
    other: mirror
    repeat: 2
  SOCKS:
    words: [socks, sock]
    class: noun
    asllex: A_03_033
    hand: 1 forward/down indexSide on other.indexSide slide forward 3 > on other.indexSide slide back 3 > on other.indexSide slide forward 3
    other: 1 forward/down at center left 4 back 2 > forward 3 > back 3
    repeat: 2
    tolerance: 30
  DRESS:
    words: [dress, gown]
    class: [noun, verb]
    asllex: A_03_046
    hand: 5 left-up/back-down thumbTip on collar slide right 5 > left-forward/down down 22 forward 14 arc forward 4
    other: mirror
    tolerance: 30
  HAT:
    words: [hat, cap]
    class: noun
    asllex: A_02_045
    hand: open_b left-left-up/down-down-back fingerPads near headTop > on headTop
    repeat: 2
    tolerance: 40
  JACKET:
    words: [jacket, coat]
    class: noun
    asllex: C_02_008
    hand: a up/back-left thumbTip near shoulder up 2 right 2 > left/back fingerBacks near chest slide down 11 right 7 arc forward 7
    other: mirror
    tolerance: 30
  SKIRT:
    words: [skirt]
    class: noun
    asllex: A_01_046
    hand: 5 down-forward-left/back-down thumbTip near waist down 3 > down-forward-forward/back-down down 5 right 9 forward 9 arc forward 3
    other: mirror
    tolerance: 40
  GLASSES:
    words: [glasses, eyeglasses, spectacles]
    class: noun
    asllex: B_03_036
    hand: g up/left indexTip near eye forward 4 right 2 up 3 > baby_o right 5
    other: mirror
    repeat: 2
  NECKLACE:
    words: [necklace]
    class: noun
    asllex: K_01_071
    hand: flat_1 left-up/back indexTip on collar slide up 1 left 1 > left-left-up/back on chest slide up 3 right 2
    other: mirror
    tolerance: 30
  EARRING:
    words: [earring]
    class: noun
    asllex: C_03_011
    hand: f up-up-back/left indexTip on ear slide down 1 forward 1 > up-up-back/left-back right 1
    other: mirror
    repeat: 2
  BELT:
    words: [belt]
    class: noun
    asllex: E_02_093
    hand: h left-down/back twoPads on waist > left/back on waist slide left 6 arc forward 2
    other: mirror
    tolerance: 40
  BACKPACK:
    words: [backpack]
    class: noun
    asllex: G_01_064
    hand: a up-left/back fingerBacks near collar slide right 3 > on collar slide right 3
    other: mirror
    repeat: 2
    tolerance: 30
  WRISTWATCH:
    words: [wristwatch, watch]
    class: noun
    asllex: B_01_063
    hand: f left-forward-up/down thumbTip near other.wristBack slide left 1.5 > on other.wristBack slide left 1.5
    other: s right-right-forward/down at center right 5 up 3
    tolerance: 30
    repeat: 2
  BUTTON:
    words: [button]
    class: noun
    checked: WLASL
    hand: f up-left/left radialEdge on chest slide up 6 > on chest slide down 3 arc forward 4 > left-up/left-down on chest slide down 11 arc forward 4
  RING-JEWELRY:
    words: [ring]
    class: noun
    asllex: A_03_053
    checked: WLASL ring
    hand: g left-forward/down indexTip near other.ringTip > near other.knuckles
    other: 5 right-forward/down at center up 3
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
    hand: f forward/down at front up 8 right 4 > down 9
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
    hand: curved_5 left-up/back fingertips near chestSide up 3 > left/back near waist up 2
    other: mirror
  DIAMOND:
    words: [diamond]
    class: noun
    checked: WLASL
    hand: 1 up-forward/down-forward at center up 24 right 3 forward 4 > down 11 right 11 > down 11 left 11
    other: mirror
  CROWN:
    words: [crown]
    class: noun
    asllex: F_01_016
    checked: WLASL
    hand: curved_l up/left at high up 30 right 3 back 13 > down 10
    other: mirror
  JEWELRY:
    words: [jewelry, jewellery, jewel]
    class: noun
    asllex: H_03_040
    checked: WLASL
    hand: 4 left-up/back fingertips near chest right 4 up 3 > up-left/back near collar up 3 arc right 3
    other: mirror
  SEW:
    words: [sew, stitch]
    class: verb
    asllex: B_02_073
    checked: WLASL
    hand: f left-forward/down indexTip on other.indexTip from up > forward-up/left up 10 right 8 arc right 3
    other: f right-forward/back at center left 3 up 3
    repeat: 2
  UNDERWEAR:
    words: [underwear]
    class: noun
    asllex: A_03_023
    checked: WLASL
    hand: l left-down/back thumbTip near waist > baby_o right 6 up 1
    other: mirror
    repeat: 2
    tolerance: 35
  HELMET:
    words: [helmet]
    class: noun
    asllex: D_02_034
    checked: WLASL
    hand: curved_5 up/left palm near temple up 11 right 4 > down 11
    other: mirror
  PERFUME:
    words: [perfume]
    class: noun
    asllex: A_02_073
    checked: WLASL
    hand: y up-left/left thumbTip near neck > near far.neck arc forward 4
  BRAID:
    words: [braid]
    class: [noun, verb]
    checked: WLASL
    hand: closed_x up-left/back at high left 2 down 3 > up-forward/left down 7 > up-left/back down 7
    other: closed_x up-right/forward at center up 22 > up-right/back down 7 > up-forward/right down 7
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
    hand: open_f left-forward/down indexTip near other.wristBack > forward-left/down-left
    other: open_b right-forward/down at center
    repeat: 2
  BRA:
    words: [bra]
    class: noun
    asllex: A_03_028
    checked: WLASL
    hand: l left/back indexTip near chest right 2 down 4 > right 13
    other: mirror
  GLOVES:
    words: [gloves, glove]
    class: noun
    asllex: K_02_105
    checked: WLASL
    hand: 5 left-forward/down fingerPads near other.fingertips up 2 from up > near other.wristBack
    other: 5 forward-right/down at center
    repeat: 2
  BOOTS:
    words: [boots, boot]
    class: noun
    asllex: C_03_019
    checked: WLASL
    hand: closed_b forward/down radialEdge meet center right 6 > meet center
    other: mirror
    repeat: 2
  LIPSTICK:
    words: [lipstick]
    class: noun
    asllex: B_02_046
    checked: WLASL
    hand: baby_o up-left/back indexTip near mouth right 3 > left 6
    repeat: 2
  FASHION:
    words: [fashion]
    class: noun
    asllex: J_01_010
    checked: ASL-LEX
    hand: f up-forward/forward at high right 8 > open_f forward 3 down 4
    other: mirror
    repeat: 2
  NAKED:
    words: [naked, nude]
    class: adjective
    asllex: H_01_087
    checked: ASL-LEX
    hand: open_8 left-forward/down middleTip on other.wristBack > on other.knuckles > forward 6 right 3
    other: open_b right-forward/down at center
  SCARF:
    words: [scarf]
    class: noun
    asllex: K_03_085
    checked: ASL-LEX
    hand: flat_b left-up/back fingertips near throat right 9 forward 4 > up-left/back near far.shoulder up 4 arc forward 7
  STRIPE:
    words: [stripe, striped]
    class: noun
    asllex: H_01_085
    checked: ASL-LEX
    hand: 4 left-left-left-up/back-back-back-up fingerPads near far.chestSide > near chestSide right 3
  CASUAL:
    words: [casual, informal]
    class: adjective
    asllex: H_02_050
    checked: ASL-LEX
    hand: 5 forward-up/down-forward at front up 8 > down 5 right 4 > up 3 right 4
    other: mirror
  HOODIE:
    words: [hoodie, hood]
    class: noun
    asllex: K_02_044
    checked: ASL-LEX
    hand: bent_l up/left at high up 12 back 18 right 3 > forward 17 up 3 arc up 6
    other: mirror
  BUCKLE:
    words: [buckle, seat belt, seatbelt, fasten]
    class: [noun, verb]
    asllex: K_02_056
    checked: ASL-LEX
    hand: h left-forward/back twoTips meet center right 13 slide down 8 back 6 > meet center slide down 8 back 6
    other: mirror
  SANDALS:
    words: [sandals, sandal, flip flops]
    class: noun
    asllex: A_02_004
    checked: ASL-LEX
    hand: bent_1 left-forward/down indexTip near other.indexSide up 2 > near other.back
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
    tolerance: 35
  ZIPPER:
    words: [zipper, zip]
    class: noun
    asllex: D_01_034
    checked: ASL-LEX
    hand: closed_x left/back indexTip near stomach up 5 > up 19
    other: closed_x right/back indexTip near stomach down 5
    repeat: 2
  BEANIE:
    words: [beanie]
    class: noun
    asllex: E_03_091
    checked: ASL-LEX
    hand: closed_x up/left fingerBacks near temple up 9 right 2 > down 10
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
    hand: c left-up/back fingertips near chestSide up 4 > left/back near stomach right 5
    other: mirror
  BLOUSE:
    words: [blouse]
    class: noun
    asllex: J_02_104
    checked: ASL-LEX
    hand: flat_b left/down radialEdge near chestSide up 3 > left/up ulnarEdge near waist up 2 arc forward 5
    other: mirror
    tolerance: 30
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
    hand: h left-up/back twoTips near collar > left/back near waist up 2
    other: mirror
  BOW-TIE:
    words: [bow tie]
    class: noun
    asllex: A_01_044
    checked: ASL-LEX
    hand: s up-left/back knuckles near throat down 3 right 4 > v up 1 right 3 forward 3
    other: mirror
  CAPE:
    words: [cape]
    class: noun
    asllex: F_01_004
    checked: ASL-LEX
    hand: a up-back/left fingerBacks near shoulder up 4 forward 4 > up-left/back near throat down 3 right 4 arc forward 4
    other: mirror
    tolerance: 35
  WEAVE:
    words: [weave]
    class: verb
    asllex: H_02_081
    checked: ASL-LEX
    hand: 4 left-forward/down palm near other.back right 10 up 2 > near other.back
    other: 4 right-forward/down at center up 3
    repeat: 2
