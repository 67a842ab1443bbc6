version: 1
signs:
  MOTHER:
    words: [mother, mom, mommy, mum, mama]
    class: noun
    asllex: B_02_008
    checked: WLASL
    hand: 5 up-up-forward/left-left-forward thumbTip near chin forward 3 right 1 down 1 > on chin slide down 1
    repeat: 2
  FATHER:
    words: [father, dad, daddy, papa]
    class: noun
    asllex: B_01_077
    checked: WLASL
    hand: 5 up/left-forward thumbTip near forehead forward 2 slide up 2 right 2 > on forehead slide up 2 right 2
    repeat: 2
  SISTER:
    words: [sister]
    class: noun
    asllex: D_03_050
    checked: WLASL
    hand: l up-up-left-forward/left thumbTip on jaw slide forward 1
    other: l right-forward-up/right-back at center up 1
    then:
      hand: l up-left-forward/left-back ulnarEdge near other.radialEdge up 4 > on other.radialEdge
      other: l right-forward-up/right-back at center up 1
  BROTHER:
    words: [brother]
    class: noun
    asllex: B_01_065
    checked: WLASL
    hand: l up-up-left/left thumbTip on forehead slide right 3
    other: l up-right-forward/back-right at center up 3
    then:
      hand: l up-left-forward/back-left ulnarEdge near other.radialEdge up 4 > on other.radialEdge
      other: l up-right-forward/back-right at center up 3
  GRANDMOTHER:
    words: [grandmother, grandma, granny]
    class: noun
    asllex: C_02_027
    checked: WLASL
    hand: 5 up-up-up-forward/left-forward thumbTip on chin > up-up-up-forward/left-left-forward forward 10 right 6 down 2 arc up 4 > up-up-forward/left-left-forward forward 10 right 4 down 2 arc up 4
  FAMILY:
    words: [family]
    class: noun
    asllex: C_01_025
    checked: WLASL
    hand: f up-up-forward/forward-forward-left radialEdge meet center slide up 12 > up-up-forward/back ulnarEdge meet center slide up 12 forward 9 arc right 16
    other: mirror
    tolerance: 35
  BABY:
    words: [baby, infant]
    class: noun
    asllex: C_01_017
    checked: WLASL
    hand: open_b left/up-up-back back on other.forearmInner from up
    other: open_b right-forward/up-back at center right 5 down 2 forward 3 > left 10
    repeat: 2
    tolerance: 35
  BIRTHDAY:
    words: [birthday]
    class: noun
    asllex: D_01_054
    checked: WLASL
    hand: open_8 up-left/back middleTip on chin
    then:
      hand: open_8 left-up/back middleTip near chest slide up 6 > on chest slide up 6
  LOVE:
    words: [love, adore]
    class: [noun, verb]
    asllex: G_01_068
    checked: WLASL
    hand: a up-left/back heel on other.wristBack hold
    other: a up-right/back fingerBacks on far.collar
    tolerance: 30
    face: happy
  PARENTS:
    words: [parents, parent]
    class: noun
    asllex: B_03_044
    checked: ASL-LEX
    hand: 5 up-up-forward/left-forward thumbTip on chin slide right 2
    then:
      hand: 5 up/forward-forward-left thumbTip near brow slide up 1 > on brow slide up 1
      pace: 0.7
  GRANDFATHER:
    words: [grandfather, grandpa, granddad]
    class: noun
    asllex: B_02_036
    checked: WLASL
    hand: 5 up-up-up-left/left-left-forward thumbTip on forehead slide up 1 > up/left-left-forward forward 10 right 7 down 3 arc up 3 > up-up-up-forward/left-left-forward forward 10 right 4 down 4 arc up 3
  DAUGHTER:
    words: [daughter]
    class: noun
    asllex: E_02_023
    checked: WLASL
    hand: closed_b up-left/left-down indexSide on chin slide down 1
    other: open_b right-forward/up-back at center right 4 down 2 forward 4
    then:
      hand: open_b left/up-up-back back near other.forearmInner from up up 6 > on other.forearmInner from up
      other: open_b right-forward/up-back at center right 4 down 2 forward 4
  SON:
    words: [son]
    class: noun
    asllex: B_02_086
    checked: WLASL
    hand: closed_b up-left/forward-forward-down indexSide on brow
    other: open_b right-forward/up-back at center right 7 down 3
    then:
      hand: open_b left/up-up-back back near other.forearmInner from up up 6 > on other.forearmInner from up
      other: open_b right-forward/up-back at center right 7 down 3
  HUSBAND:
    words: [husband]
    class: noun
    asllex: D_01_082
    checked: WLASL
    hand: c up-up-left/forward indexSide on brow > left-forward/down palm grip other.palm arc forward 4
    other: c right-forward/up at center up 2
  WIFE:
    words: [wife]
    class: noun
    asllex: D_03_025
    checked: WLASL
    hand: c up-left/down-forward-left indexSide on chin > left-forward/down palm grip other.palm arc forward 3
    other: c right-forward/up at center
  AUNT:
    words: [aunt, auntie]
    class: noun
    asllex: E_02_027
    checked: WLASL
    hand: a up/forward-forward-left thumbBack near cheek right 5 forward 8 down 4 circle up,right 4
    repeat: 2
  UNCLE:
    words: [uncle]
    class: noun
    asllex: D_02_011
    checked: WLASL
    hand: h up/forward-forward-left indexSide near temple right 3 up 3 forward 3 circle up,right 3
    repeat: 2
  COUSIN:
    words: [cousin]
    class: noun
    asllex: C_01_023
    checked: WLASL
    hand: c up/left-forward thumbTip near cheek right 5 forward 3 > up/left-left-back
    repeat: 2
  NIECE:
    words: [niece]
    class: noun
    asllex: E_01_080
    checked: WLASL
    hand: flat_h up/forward-forward-left indexKnuckle near cheek right 9 forward 5 > up/left down 4
    repeat: 2
  NEPHEW:
    words: [nephew]
    class: noun
    asllex: A_01_005
    checked: WLASL
    hand: flat_h up/forward-forward-left indexKnuckle near temple right 7 forward 3 > up/left
    repeat: 2
  CHILD:
    words: [child]
    class: noun
    asllex: F_03_101
    checked: WLASL
    hand: flat_b(fingers 40 8 4) up-forward/forward-down at front right 10 up 8 > down 11
    repeat: 2
  CHILDREN:
    words: [children, kids]
    class: noun
    asllex: C_02_066
    checked: WLASL
    hand: open_b forward-forward-up/down-down-forward at center right 11 up 6 > forward/down down 8 > right 21 down 1 arc up 9
    other: mirror
  KID:
    words: [kid]
    class: noun
    asllex: C_03_057
    checked: WLASL
    hand: horns left-left-up/down-back indexSide on upperLip > left-left-up/down on upperLip
    repeat: 2
  MARRY:
    words: [marry, marriage, married]
    class: verb
    asllex: F_02_007
    checked: WLASL
    hand: c left-forward-up/down-forward palm near other.palm up 15 right 9 > left-forward/down grip other.palm arc forward 3
    other: c right-forward/up at center
  WEDDING:
    words: [wedding]
    class: noun
    asllex: D_03_015
    checked: WLASL
    hand: 5 forward-down/down-back at front right 15 up 10 > flat_b left-forward/down-back fingerPads on other.fingerBacks from up arc forward 4
    other: 5 forward-down/down-back at front left 11 up 7 > flat_o right-forward/back-up at center left 4 arc forward 4
  DIVORCE:
    words: [divorce]
    class: [noun, verb]
    asllex: C_01_063
    checked: WLASL
    hand: d up-forward/left-back thumbTip meet center slide up 8 > up-up-forward/forward right 28
    other: mirror
  BIRTH:
    words: [birth, born, give birth]
    class: noun
    asllex: C_02_076
    checked: ASL-LEX
    hand: open_b left-left-up/back back near other.fingerPads back 12 up 10 > left-left-up/back back near other.palm up 2 back 1 arc forward 3
    other: open_b forward-forward-up-right/up-back at center down 3 forward 6 left 3
  BOYFRIEND:
    words: [boyfriend]
    class: noun
    asllex: G_02_058
    checked: WLASL
    hand: flat_c up-left/forward-left radialEdge near forehead right 3 up 2 forward 4 > flat_o
    then:
      hand: 1(index 8 55 40) left-left-forward-up/down indexPad hook other.indexPad > left-left-forward-up/up-back
      other: 1(index 8 55 40) right-right-forward-up/up-back indexTip at center up 10 > right-right-forward-up/down
  GIRLFRIEND:
    words: [girlfriend]
    class: noun
    checked: WLASL
    hand: open_a up/left-left-forward thumbPad on cheek slide back 2 > on mouthCorner slide down 3 right 1
    then:
      hand: 1(index 8 55 40) left-left-forward-up/down indexPad hook other.indexPad > left-left-forward-up/up-back
      other: 1(index 8 55 40) right-right-forward-up/up-back indexTip at center up 10 > right-right-forward-up/down
  SWEETHEART:
    words: [sweetheart, darling]
    class: noun
    asllex: H_02_005
    checked: WLASL
    hand: open_a left-left-forward/back knuckles meet center slide up 8 back 13 > a
    other: mirror
    repeat: 2
    face: happy
  HUG:
    words: [hug, embrace]
    class: [noun, verb]
    asllex: G_02_036
    checked: WLASL
    hand: s up-left/back heel on other.wristBack forward 9 > on other.wristBack hold
    other: s up-right-right/back fingerBacks near far.collar slide left 2 forward 5 > on far.collar slide left 2
    tolerance: 30
    face: happy
  KISS:
    words: [kiss]
    class: [noun, verb]
    asllex: D_02_014
    checked: WLASL
    hand: flat_o up/left-back fingertips on mouthCorner slide down 1 > up/left on cheek arc forward 3
    mouth: oo
  ADOPT:
    words: [adopt, adoption, take up]
    class: verb
    asllex: J_03_014
    checked: WLASL
    hand: flatspread_5 forward-up/down at front right 2 up 2 > s up-up-forward/forward-down up 18 back 4
    other: mirror
  GENERATION:
    words: [generation]
    class: noun
    asllex: H_01_032
    checked: ASL-LEX
    hand: flat_b up-left-forward/back-left at front up 15 right 4 back 9 circle up,forward 7 > forward 15 down 9
    other: flat_b up-right-right/back at center up 13 right 3 back 6 circle down,back 6 > up-right-forward/back-right forward 10 down 9 left 2
  ENGAGED:
    words: [engaged, engagement]
    class: adjective
    checked: WLASL engage
    hand: e up-left-forward/down-forward fingertips near other.knuckles up 8 circle forward,left 4 > on other.knuckles
    other: 5 right-right-forward/down at center up 3
  TWIN:
    words: [twin]
    class: noun
    asllex: F_01_032
    checked: WLASL
    hand: v up/left-left-back indexTip on mouthCorner slide down 2 > up-up-left/left-back on far.mouthCorner slide down 2 arc forward 4
  DIAPER:
    words: [diaper, nappy]
    class: noun
    asllex: A_02_002
    checked: WLASL
    hand: open_h forward-forward-down/left-back thumbTip on waist slide up 2 > flat_n
    other: mirror
    repeat: 2
  STEPFATHER:
    words: [stepfather]
    class: noun
    checked: WLASL
    hand: l forward-up/down-forward at spelling > forward-up/left
    pace: 0.7
    then:
      hand: 5 up-up-up-left/left-left-forward thumbTip near forehead slide up 1 > on forehead slide up 1
  STEPMOTHER:
    words: [stepmother]
    class: noun
    checked: none
    hand: l forward-up/down-forward at spelling > forward-up/left
    pace: 0.7
    then:
      hand: 5 up-up-forward/left-left-left-forward thumbTip near chin > on chin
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
    hand: flat_b up-forward/forward-down at front down 2 right 8 > up-up-forward/forward-forward-down up 30
    pace: 1.3
  GRANDPARENTS:
    words: [grandparents, grandparent]
    class: noun
    checked: none
    hand: 5 up-up-forward/left-forward thumbTip on chin slide right 2 > forward 12 right 4 arc up 3
    pace: 0.8
    then:
      hand: 5 up/left-forward thumbTip on brow slide up 1 > forward 12 right 4 arc up 3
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
    hand: 1 left-up-back/back indexTip on chest slide right 3 elbow 20 > up-left-back/back-down on collar slide up 2 arc right 5
    other: mirror
  SIBLING:
    words: [sibling]
    class: noun
    checked: none
    hand: l up-up-left/left thumbTip on forehead slide right 3
    pace: 0.7
    then:
      hand: l up-up-left-forward/left thumbTip on jaw slide forward 1
      pace: 0.7
      then:
        hand: l left-forward-up/left-back ulnarEdge near other.radialEdge up 4 > on other.radialEdge
        other: l right-forward-up/right-back at center up 1
  SPOUSE:
    words: [spouse]
    class: noun
    checked: none
    hand: c left-forward-up/down-forward fingerPads near other.palm up 8 right 4 > left-forward/down on other.palm
    other: c right-forward/up at center
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  STEPBROTHER:
    words: [stepbrother]
    class: noun
    checked: none
    hand: l forward-up/down-forward at spelling > forward-up/left
    pace: 0.7
    then:
      hand: l up-up-left/left thumbTip on forehead slide right 3
      pace: 0.8
      then:
        hand: l left-forward-up/left-back ulnarEdge near other.radialEdge up 4 > on other.radialEdge
        other: l right-forward-up/right-back at center up 1
  STEPSISTER:
    words: [stepsister]
    class: noun
    checked: none
    hand: l forward-up/down-forward at spelling > forward-up/left
    pace: 0.7
    then:
      hand: l up-up-left-forward/left thumbTip on jaw slide forward 1
      pace: 0.8
      then:
        hand: l left-forward-up/left-back ulnarEdge near other.radialEdge up 4 > on other.radialEdge
        other: l right-forward-up/right-back at center up 1
  MOTHER-IN-LAW:
    words: [mother-in-law, mother in law]
    class: noun
    checked: none
    hand: 5 up-up-forward/left-left-left-forward thumbTip on chin
    pace: 0.7
    then:
      hand: l up-forward/left fingerBacks on other.fingerPads > on other.heel arc right 4
      other: open_b up-forward/right-back at center left 5 up 8
  FATHER-IN-LAW:
    words: [father-in-law, father in law]
    class: noun
    checked: none
    hand: 5 up-up-up-left/left-left-forward thumbTip on forehead slide up 1
    pace: 0.7
    then:
      hand: l up-forward/left fingerBacks on other.fingerPads > on other.heel arc right 4
      tolerance: 30
      other: open_b up-forward/right-back at center left 5 up 8
  FALL-IN-LOVE:
    words: [fall in love]
    class: verb
    checked: WLASL
    hand: 1 up-up-left/back indexTip on eye
    pace: 0.7
    face: happy
    then:
      hand: v left-forward/down twoPads near other.heel up 4 > on other.heel > on other.fingerPads arc up 5
      other: open_b forward-right/up at center
  SENIOR-CITIZEN:
    words: [senior citizen]
    class: noun
    asllex: H_03_097
    checked: ASL-LEX
    hand: s up/left radialEdge on chin slide right 2 > c on chin slide left 2 arc forward 3
