version: 1
signs:
  FEDERAL:
    words: [federal, federally]
    class: adjective
    checked: WLASL
    hand: f up/forward-left indexTip near temple right 9 forward 3 > up-left/back-left on temple arc up 3
  MILITARY:
    words: [military, army, armed forces]
    class: [noun, adjective]
    checked: WLASL
    hand: a left-up/back fingerBacks near chestSide forward 4 > on chestSide
    other: a right/back fingerBacks near stomach forward 4 right 7 > on stomach slide right 7
    repeat: 2
  COURT:
    words: [court, judge, trial, justice, judgment, judicial]
    class: [noun, verb]
    checked: WLASL
    hand: f forward-left-up/left-down at front up 18 right 3 > down 17
    other: alternate
    repeat: 2
  PROOF:
    words: [proof, prove, evidence]
    class: [noun, verb]
    asllex: E_02_019
    checked: WLASL
    hand: open_b up-up-left/back back near other.palm up 14 right 8 > left-forward-up/up-back on other.palm > up 4
    other: open_b forward-right-up/up-back at center up 3
  POWER:
    words: [power]
    class: noun
    asllex: C_03_069
    checked: WLASL
    hand: curved_5 left-left-up/down-forward radialEdge on other.upperArm slide up 11 > left/back-up ulnarEdge on other.elbowCrook arc forward 7
    other: relaxed forward-forward-right/right at low forward 14 up 6 left 6
  INTERNATIONAL:
    words: [international]
    class: adjective
    checked: WLASL
    hand: i up-left-forward/back-left at center up 9 right 5 circle up,forward 9
    other: alternate
  WAR:
    words: [war, battle, combat]
    class: noun
    asllex: B_03_075
    checked: WLASL
    hand: flat_4 up-left/down-back-left at center right 17 up 17 forward 2 > left 17
    other: parallel
    repeat: 2
  DEPARTMENT:
    words: [department]
    class: noun
    asllex: C_02_033
    checked: WLASL
    hand: d up-up-left-forward/down-left-forward thumbTip meet center slide up 10 > up-up-forward/back ulnarEdge meet center slide up 10 forward 9 arc right 11
    other: mirror
  POLICY:
    words: [policy, principle]
    class: noun
    asllex: J_03_063
    checked: WLASL
    hand: p left-up-forward/down-left middleTip on other.fingerPads > on other.palm slide down 3 arc right 5
    other: open_b up-up-forward/right at center left 7 up 9
  FLAG:
    words: [flag]
    class: noun
    asllex: B_01_036
    checked: WLASL
    hand: open_b up-up-left/back-left at high left 5 forward 7 > up-up-forward/forward-left right 7
    other: 1 right/down indexTip on other.elbow
    repeat: 2
  SOLDIER:
    words: [soldier, troop]
    class: noun
    checked: WLASL
    hand: a left-up/back fingerBacks near chestSide forward 4 > on chestSide
    other: a right/back fingerBacks near stomach forward 4 right 7 > on stomach slide right 7
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  ARREST:
    words: [arrest, capture]
    class: [noun, verb]
    checked: WLASL
    hand: curved_5 up-up-forward/forward-left palm near other.indexSide right 22 up 5 from right > s up-up-forward/left-forward fingerBacks on other.indexSide from right
    other: 1 up-up-forward/forward-right at center up 8 left 5 back 2
  ILLEGAL:
    words: [illegal, prohibit, forbid, ban, prohibited, illegally]
    class: adjective
    checked: WLASL
    hand: l forward-up/left fingerBacks near other.palm right 7 > on other.palm > right 6
    other: open_b up-forward/right at center left 5 up 8
    head: shake
  PUNISH:
    words: [punish, penalty, punishment, discipline]
    class: verb
    asllex: C_02_041
    checked: WLASL
    hand: 1 left-forward/down indexSide on other.forearmEdge from right > down 18 left 6
    other: s up-right/back at center up 17 right 5
  GUN:
    words: [gun, pistol, firearm]
    class: noun
    asllex: D_02_046
    checked: WLASL
    hand: l forward-left/left at center right 8 up 7 > bent_l
    repeat: 2
  INNOCENT:
    words: [innocent]
    class: adjective
    asllex: G_02_062
    checked: WLASL
    hand: h up-left/back twoPads on mouthCorner > up/back-left right 18 forward 9 down 7
    other: mirror
  AGENCY:
    words: [agency, association]
    class: noun
    asllex: H_01_044
    checked: ASL-LEX
    hand: a up-up-forward/forward-forward-left radialEdge meet center slide up 10 > up-up-forward/back ulnarEdge meet center slide up 10 forward 9 arc right 11
    other: mirror
  ORGANIZATION:
    words: [organization, organisation]
    class: noun
    asllex: J_03_033
    checked: ASL-LEX
    hand: o up-up-forward/forward-forward-left radialEdge meet center slide up 10 > up-up-forward/back ulnarEdge meet center slide up 10 forward 9 arc right 11
    other: mirror
  BOARD-COMMITTEE:
    words: [board of directors]
    class: noun
    asllex: J_01_105
    checked: ASL-LEX
    hand: closed_b up-up-left/left radialEdge on far.collar slide right 2 > on collar arc forward 5
  BOMB:
    words: [bomb, explode, explosion]
    class: [noun, verb]
    checked: WLASL explode
    hand: s up-left-forward/left-back knuckles meet center slide up 10 > 5 up/left-forward right 25 up 13
    other: mirror
    mouth: pow
  FOREIGN:
    words: [foreign, abroad, overseas]
    class: adjective
    checked: none
    hand: f left-forward/left radialEdge on other.forearmEdge circle up,forward 3
    other: s up-right/back at center up 16 right 3
    repeat: 2
  NATION:
    words: [nation, national]
    class: noun
    checked: WLASL
    hand: h forward-forward-up-left/down-down-forward twoPads near other.back up 7 circle forward,left 5 > left-forward/down on other.back
    other: s right-forward/down at center up 4
  DISCRIMINATION:
    words: [discrimination, discriminate]
    class: noun
    checked: none
    hand: d left-up-forward/left thumbTip near other.palm up 3 forward 2 > down 6 back 4 > up 6 arc right 3 > down 6 forward 4
    other: open_b up-forward/right at center left 5 up 8
  RIGHTS:
    words: [rights]
    class: noun
    checked: none
    hand: open_b forward-left/left-back ulnarEdge on other.palm > up-forward/left up 13 forward 6 arc forward 3
    other: open_b forward-right/up at center up 4
  COMMITTEE:
    words: [committee, council, congress]
    class: noun
    asllex: J_03_072
    checked: WLASL
    hand: c up-left/left radialEdge on far.collar > up-up-left/left on collar slide right 2 arc forward 5
  POLITICS:
    words: [politics, political]
    class: noun
    checked: WLASL
    hand: p up-up-left/left-forward middleTip near temple right 6 circle up,forward 3 > up-left/back-left on temple
  WITNESS:
    words: [witness]
    class: [noun, verb]
    checked: WLASL
    hand: 1 up/back indexTip on eye
    pace: 0.7
    then:
      hand: open_b up-left-forward/back-up back near other.palm up 10 > left-forward/up on other.palm
      other: open_b forward-right/up at center up 4
  SUE:
    words: [sue, lawsuit]
    class: verb
    checked: WLASL
    hand: open_b up-up-forward/left fingertips near other.palm right 16 up 5 > left-left-up/back on other.palm
    other: open_b up-forward/right at center left 12 up 6 forward 5
  SENATE:
    words: [senate, senator]
    class: noun
    asllex: G_03_099
    checked: WLASL
    hand: s up-left/left-down radialEdge on far.collar > up/left on collar arc forward 5
  BRIBE:
    words: [bribe]
    class: [noun, verb]
    checked: WLASL
    hand: flat_o left-forward/up-back fingertips near other.palm down 2 back 8 right 5 > forward-left-up/up-back forward 15 left 6
    other: open_b right-forward/down at center up 13
  SALUTE:
    words: [salute]
    class: [noun, verb]
    checked: WLASL
    hand: closed_b up-left/down-forward indexSide on brow > up/forward-left forward 12 right 14
  CONSTITUTION:
    words: [constitution]
    class: noun
    checked: WLASL
    hand: c up-up-forward/down-left-forward radialEdge on other.fingerPads slide up 1.5 > on other.palm slide down 1 arc right 4
    other: open_b up-forward/right at center left 5 up 8
  TESTIFY:
    words: [testify, testimony, oath]
    class: verb
    checked: WLASL
    hand: open_b up/forward at high right 8 down 5 > up 7 hold
    other: open_b forward/down at front up 4
  DEMOCRAT:
    words: [democrat, democratic]
    class: noun
    checked: WLASL
    hand: d up/forward at spelling left 2 up 3 > right 6
    repeat: 3
  REPUBLICAN:
    words: [republican]
    class: noun
    checked: none
    hand: r up/forward at spelling left 2 up 3 > right 6
    repeat: 3
  VICE-PRESIDENT:
    words: [vice president]
    class: noun
    checked: WLASL
    hand: v up-up-up-left/left-forward indexTip near temple elbow 25 > p up-forward/forward down 4 right 11
  PERMISSION:
    words: [permission, authorize, authorization, consent]
    class: noun
    asllex: G_03_093
    checked: ASL-LEX
    hand: p forward/left at front down 3 > up-forward/left up 13 forward 5 arc down 2
    other: mirror
  BADGE:
    words: [badge]
    class: noun
    asllex: F_03_096
    checked: ASL-LEX
    hand: curved_l up-left/left radialEdge near far.chestSide forward 4 > on far.chestSide
    repeat: 2
  PROTEST:
    words: [protest, rebel]
    class: [noun, verb]
    asllex: H_03_026
    checked: ASL-LEX
    hand: s up/back at high right 7 up 3 > up/forward right 3 forward 3
    face: angry
  HANDCUFFS:
    words: [handcuffs]
    class: noun
    asllex: G_01_088
    checked: ASL-LEX
    hand: open_f left-forward/down web near other.wristBack up 8 > on other.wristBack
    other: s right-forward/down at center up 4
    pace: 0.7
    then:
      hand: s left-forward/down at center right 5
      other: open_f right-forward/down web near other.wristBack up 8 > on other.wristBack
      pace: 0.7
  CANNON:
    words: [cannon]
    class: noun
    asllex: G_02_037
    checked: ASL-LEX
    hand: 1 forward-forward-up-left/left heel on other.forearm slide right 8 > back 7 up 5
    repeat: 2
    other: open_b right-right-forward/down at center down 3 forward 5
  DELEGATE:
    words: [delegate]
    class: noun
    asllex: H_03_001
    checked: ASL-LEX
    hand: bent_l up-left/left radialEdge on far.collar > on far.chestSide slide down 4
    repeat: 2
  AUTHORITY:
    words: [authority]
    class: noun
    checked: WLASL
    hand: open_a left-up/back thumbTip near far.shoulder down 4 forward 2 > left/back-up ulnarEdge on other.elbowCrook arc forward 7
    other: relaxed forward-forward-right/right at low forward 10 up 6 right 1
  POLITICIAN:
    words: [politician]
    class: noun
    checked: none
    hand: p up-left/back-left middleTip near temple right 5 circle up,forward 3 > on temple
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  LEGISLATURE:
    words: [legislature, legislative]
    class: noun
    checked: none
    hand: l up-left/left thumbTip on far.collar > up/left on collar arc forward 6
  GRENADE:
    words: [grenade]
    class: noun
    asllex: E_02_010
    checked: ASL-LEX
    hand: s left-forward/back indexSide on other.radialEdge > right 12
    other: s forward-right/right-back at center up 8
    then:
      hand: s up/forward at high right 6 up 6 back 8 > 5 forward-up/down-forward forward 22
