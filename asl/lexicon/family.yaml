version: 1
signs:
  MOTHER:
    words: [mother, mom, mommy, mum, mama]
    class: noun
    asllex: B_02_008
    hand: 5 up/left-left-forward thumbTip near chin > on chin
    repeat: 2
  FATHER:
    words: [father, dad, daddy, papa]
    class: noun
    asllex: B_01_077
    hand: 5 up-up-up-left/left-left-forward thumbTip near forehead > on forehead
    repeat: 2
  SISTER:
    words: [sister]
    class: noun
    asllex: D_03_050
    hand: l up-up-up-left/left thumbTip on cheek slide down 2
    then:
      hand: l left-forward-up/left-back ulnarEdge near other.radialEdge up 4 > on other.radialEdge
      other: l right-forward-up/right-back at center up 1
  BROTHER:
    words: [brother]
    class: noun
    asllex: B_01_065
    hand: l up-up-left/left thumbTip on forehead slide right 3
    then:
      hand: l up-left-forward/back-left ulnarEdge near other.radialEdge up 4 > on other.radialEdge
      other: l up-right-forward/back-right at center up 3
  GRANDMOTHER:
    words: [grandmother, grandma, granny]
    class: noun
    asllex: C_02_027
    hand: 5 up/left-left-forward thumbTip on chin > forward 7 right 6 arc up 4 > up-up-forward-right/left-forward forward 7 right 6 arc up 4
  FAMILY:
    words: [family]
    class: noun
    asllex: C_01_025
    hand: f up-up-forward/forward-forward-left radialEdge meet center slide up 12 > up-up-forward/back ulnarEdge meet center slide up 12 forward 9 arc right 11
    other: mirror
    tolerance: 35
  BABY:
    words: [baby, infant]
    class: noun
    asllex: C_01_017
    hand: open_b left/up-up-back back on other.forearmInner from up
    other: open_b right-forward/up-back at center right 5 down 2 forward 3 > left 10
    repeat: 2
    tolerance: 35
  BIRTHDAY:
    words: [birthday]
    class: noun
    asllex: D_01_054
    hand: open_8 up-left/back middleTip on chin
    then:
      hand: open_8 left-up/back middleTip near chest slide up 6 > on chest slide up 6
  LOVE:
    words: [love, adore]
    class: [noun, verb]
    asllex: G_01_068
    hand: a up-left/back heel on other.wristBack hold
    other: a up-right/back fingerBacks on far.collar
    tolerance: 30
    face: happy
  PARENTS:
    words: [parents, parent]
    class: noun
    asllex: B_03_044
    hand: 5 up/left-left-forward thumbTip on chin
    then:
      hand: 5 up/left-left-forward thumbTip near forehead > on forehead
      pace: 0.7
  GRANDFATHER:
    words: [grandfather, grandpa, granddad]
    class: noun
    asllex: B_02_036
    hand: 5 up/left thumbTip on forehead > forward 7 right 6 arc up 4 > up-up-forward/left forward 7 right 6 arc up 4
  DAUGHTER:
    words: [daughter]
    class: noun
    asllex: E_02_023
    hand: closed_b up-left/left-down indexSide on chin slide down 1
    then:
      hand: open_b left/up-up-back back near other.forearmInner from up up 6 > on other.forearmInner from up
      other: open_b right-forward/up-back at center right 4 down 2 forward 4
      tolerance: 35
  SON:
    words: [son]
    class: noun
    asllex: B_02_086
    hand: closed_b up-left/forward-down indexSide on brow
    then:
      hand: open_b left/up-up-back back near other.forearmInner from up up 6 > on other.forearmInner from up
      other: open_b right-forward/up-back at center right 7 down 3
      tolerance: 35
  HUSBAND:
    words: [husband]
    class: noun
    asllex: D_01_082
    hand: c up-up-left/forward indexSide on brow > forward 8 right 2 down 6
    tolerance: 30
    then:
      hand: c left-forward-up/down-forward fingerPads near other.palm up 4 > left-forward/down on other.palm
      other: c right-forward/up at center
      tolerance: 40
      pace: 0.8
  WIFE:
    words: [wife]
    class: noun
    asllex: D_03_025
    hand: c up-forward/forward-left thumbBack on chin slide down 3 right 1
    tolerance: 40
    then:
      hand: c left-forward-up/down-forward fingerPads near other.palm up 4 > left-forward/down on other.palm
      other: c right-forward/up at center
      tolerance: 40
      pace: 0.8
  AUNT:
    words: [aunt, auntie]
    class: noun
    asllex: E_02_027
    hand: a up/forward thumbBack near cheek right 6 forward 3 > up/forward-left-left
    repeat: 3
  UNCLE:
    words: [uncle]
    class: noun
    asllex: D_02_011
    hand: h up/forward-forward-left indexSide near temple right 1 up 4 forward 3 > down 4
    repeat: 2
  COUSIN:
    words: [cousin]
    class: noun
    asllex: C_01_023
    hand: c up/left-forward thumbTip near cheek right 5 forward 3 > up/left-left-back
    repeat: 2
  NIECE:
    words: [niece]
    class: noun
    asllex: E_01_080
    hand: flat_h up/forward-forward-left indexKnuckle near cheek right 9 forward 5 > up/left down 4
    repeat: 2
  NEPHEW:
    words: [nephew]
    class: noun
    asllex: A_01_005
    hand: flat_h up/forward-forward-left indexKnuckle near temple right 7 forward 3 > up/left
    repeat: 2
  CHILD:
    words: [child]
    class: noun
    asllex: F_03_101
    hand: flat_b up-up-up-forward/forward at front right 6 up 12 > down 9
    repeat: 2
  CHILDREN:
    words: [children, kids]
    class: noun
    asllex: C_02_066
    hand: open_b forward-up-left/down-forward at center right 11 up 5 > down 6 > forward/down right 20 down 2 arc up 7
    other: mirror
  KID:
    words: [kid]
    class: noun
    asllex: C_03_057
    hand: horns left-left-up/down-back indexSide on upperLip > left-left-up/down on upperLip
    repeat: 2
    tolerance: 30
  MARRY:
    words: [marry, marriage, married]
    class: verb
    asllex: F_02_007
    hand: c left-forward-up/down-forward fingerPads near other.palm up 10 right 5 > left-forward/down on other.palm arc forward 4
    other: c right-forward/up at center
    tolerance: 40
  WEDDING:
    words: [wedding]
    class: noun
    asllex: D_03_015
    hand: 5 forward-down/down-back at front right 8 up 5 > flat_b left-forward/down-back fingerPads on other.fingerBacks from up arc forward 4
    other: 5 forward-down/down-back at front left 8 up 5 > flat_o right-forward/back-up at center left 4 arc forward 4
    tolerance: 35
  DIVORCE:
    words: [divorce]
    class: [noun, verb]
    asllex: C_01_063
    hand: d up-forward/left-back thumbTip meet center slide up 8 > up-up-forward/forward right 18
    other: mirror
    tolerance: 30
  BIRTH:
    words: [birth, born, give birth]
    class: noun
    asllex: C_02_076
    hand: open_b left-left-up/back back near other.fingerPads back 12 up 9 > left-left-up/back back near other.palm up 2 back 1 arc forward 3
    other: open_b forward-forward-up-right/up-back at center down 3 forward 6 left 3
    tolerance: 30
  BOYFRIEND:
    words: [boyfriend]
    class: noun
    asllex: G_02_058
    hand: flat_c up-left/forward-left radialEdge near forehead right 3 up 2 forward 4 > flat_o
    then:
      hand: curved_1 left-left-up-forward/down-forward indexPad on other.indexPad slide left 1 from up > left-forward-up/back-left right 7 > left-left-forward-up/back-up on other.indexPad slide left 1 from down
      other: curved_1 right-right-forward/up-back indexTip at center up 8 > right-forward-up/back-right left 3 > right-right-up-forward/down-forward right 3
      tolerance: 35
  GIRLFRIEND:
    words: [girlfriend]
    class: noun
    hand: open_a up/left-left-forward thumbPad on cheek slide back 2 > on mouthCorner slide down 3 right 1
    tolerance: 30
    then:
      hand: curved_1 left-left-up-forward/down-forward indexPad on other.indexPad slide left 1 from up > left-forward-up/back-left right 7 > left-left-forward-up/back-up on other.indexPad slide left 1 from down
      other: curved_1 right-right-forward/up-back indexTip at center up 8 > right-forward-up/back-right left 3 > right-right-up-forward/down-forward right 3
      tolerance: 35
  SWEETHEART:
    words: [sweetheart, darling]
    class: noun
    asllex: H_02_005
    hand: open_a left-forward/back knuckles meet center slide up 6 back 14 > a
    other: mirror
    repeat: 2
    tolerance: 30
    face: happy
  HUG:
    words: [hug, embrace]
    class: [noun, verb]
    asllex: G_02_036
    hand: a up-left/back heel on other.wristBack hold
    other: a up-right/back fingerBacks on far.collar slide left 2
    tolerance: 30
    face: happy
  KISS:
    words: [kiss]
    class: [noun, verb]
    asllex: K_01_005
    hand: flat_o up-up-forward/left fingertips meet center up 16 right 7 > meet center up 16 > right 4
    other: mirror
    tolerance: 30
    mouth: oo
  ADOPT:
    words: [adopt, adoption, take up]
    class: verb
    asllex: J_03_014
    checked: WLASL
    hand: 5 forward/down at front right 2 > s up-forward/forward-down up 17 back 4
    other: mirror
  GENERATION:
    words: [generation]
    class: noun
    asllex: H_01_032
    checked: WLASL
    hand: flat_b left-up/back at center right 17 up 18 back 8 circle up,forward 4 > forward 12 down 6
    other: flat_b right-up/back at center right 2 up 10 back 1 circle down,back 4 > forward 12 down 6
  ENGAGED:
    words: [engaged, engagement]
    class: adjective
    checked: WLASL engage
    hand: e left-forward/down fingertips near other.knuckles up 7 circle forward,left 3 > on other.knuckles
    other: 5 right-forward/down at center
  TWIN:
    words: [twin]
    class: noun
    checked: WLASL
    hand: v up/left-back indexTip near mouthCorner down 2 > near far.mouthCorner down 2 arc forward 2
  DIAPER:
    words: [diaper, nappy]
    class: noun
    asllex: A_02_002
    checked: WLASL
    hand: open_h forward-down/left at low right 5 up 5 back 6 > flat_n
    other: mirror
    repeat: 2
  STEPFATHER:
    words: [stepfather]
    class: noun
    checked: WLASL
    hand: l forward-up/down-forward at spelling > forward-up/left
    pace: 0.7
    then:
      hand: 5 up/left thumbTip near forehead > on forehead
  STEPMOTHER:
    words: [stepmother]
    class: noun
    checked: none
    hand: l forward-up/down-forward at spelling > forward-up/left
    pace: 0.7
    then:
      hand: 5 up/left thumbTip near chin > on chin
  BABYSITTER:
    words: [babysitter, babysit]
    class: noun
    checked: WLASL
    hand: k up-forward/left ulnarEdge near other.radialEdge up 4 > on other.radialEdge
    other: k up-right-forward/right-back at center up 2
    repeat: 2
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  GROW-UP:
    words: [grow up]
    class: verb
    asllex: J_01_036
    checked: WLASL
    hand: open_b forward/down at front down 4 right 8 > forward-up/down-forward up 30
    pace: 1.3
  GRANDPARENTS:
    words: [grandparents, grandparent]
    class: noun
    asllex: H_01_089
    checked: ASL-LEX
    hand: 5 up/left thumbTip near chin > forward 11 arc up 3
    pace: 0.8
    then:
      hand: 5 up/left thumbTip near forehead > forward 11 arc up 3
      pace: 0.8
  FIANCE:
    words: [fiance, fiancee]
    class: noun
    asllex: F_03_034
    checked: ASL-LEX
    hand: f left-forward/down indexTip near other.knuckles up 7 circle forward,left 3 > on other.knuckles
    other: 5 right-forward/down at center
  BIB:
    words: [bib]
    class: noun
    asllex: E_02_103
    checked: ASL-LEX
    hand: 1 left-up/back indexTip near chest right 3 > up-left/back near collar up 2 arc right 5
    other: mirror
