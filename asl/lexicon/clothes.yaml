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
