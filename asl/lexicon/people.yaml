version: 1
signs:
  FRIEND:
    words: [friend, buddy, pal]
    class: noun
    asllex: D_03_010
    checked: WLASL
    hand: 1(index 8 55 40) left-left-forward-up/down indexPad hook other.indexPad > left-left-forward-up/up-back
    other: 1(index 8 55 40) right-right-forward-up/up-back indexTip at center up 8 > right-right-forward-up/down
  DEAF:
    words: [deaf]
    class: adjective
    asllex: F_03_038
    checked: WLASL
    hand: 1 up-up-back/left indexTip on ear slide forward 3 down 1 > up/left on mouthCorner slide down 2 arc right 5
  HEARING:
    words: [hearing]
    class: adjective
    asllex: C_02_023
    checked: WLASL
    hand: 1 left-left-up/back-down indexSide near mouth forward 5 down 3 circle up,forward 4
    repeat: 2
  MAN:
    words: [man, male, gentleman, guy]
    class: noun
    asllex: C_01_040
    checked: WLASL
    hand: 5 up/left-forward thumbTip on forehead slide up 2
    then:
      hand: 5 up-left-forward/left-down thumbTip near chest forward 3 slide up 5 > on chest slide up 5
  BOY:
    words: [boy]
    class: noun
    asllex: B_02_090
    checked: WLASL
    hand: flat_c up-up-left/left-forward radialEdge near forehead right 7 up 1 > flat_o forward 3 right 1
    repeat: 2
  GIRL:
    words: [girl]
    class: noun
    asllex: C_03_073
    checked: WLASL
    hand: open_a up/forward-left thumbPad on cheek slide back 2 up 1 > up/left-forward on mouthCorner slide down 3 right 1 > forward 4 down 4
  TEACHER:
    words: [teacher, instructor, professor]
    class: noun
    asllex: A_02_033
    checked: WLASL
    hand: flat_o up/left-forward fingertips near brow forward 5 right 4 down 3 > forward 11
    other: mirror
    then:
      hand: open_b up-up-forward/left at front up 22 right 2 > forward-up/left down 17
      other: mirror
  DOCTOR:
    words: [doctor, physician]
    class: noun
    asllex: A_03_020
    checked: WLASL physician
    hand: flat_b left-left-up-forward/down fingertips near other.wristInner up 6 > on other.wristInner
    other: open_b forward/up-up-right at center forward 6 left 4 down 2
    repeat: 2
  WOMAN:
    words: [woman, lady, female]
    class: noun
    asllex: C_02_028
    checked: WLASL lady
    hand: 5 up-up-forward/left-left-forward thumbTip near chin slide down 1 > on chin slide down 1
    pace: 0.7
    then:
      hand: 5 up-left-forward/left-back thumbTip near chest slide up 3 > on chest slide up 3
  PEOPLE:
    words: [people, folk]
    class: noun
    asllex: C_01_009
    checked: WLASL
    hand: p up-up-forward/down-forward-left at front up 6 right 4 circle up,forward 8
    other: alternate
    repeat: 2
  PERSON:
    words: [person]
    class: noun
    checked: WLASL
    hand: open_b up-up-forward/left at front up 16 right 3 > forward-up/left down 19
    other: mirror
  ADULT:
    words: [adult, grown up]
    class: noun
    checked: WLASL
    hand: flat_b up/left fingertips near temple right 6 down 12 forward 6 > up 20 arc forward 4
  STUDENT:
    words: [student, pupil, learner]
    class: noun
    asllex: A_02_012
    checked: WLASL
    hand: flatspread_5 left-forward-up/down fingertips on other.palm > flat_o up 7
    other: open_b forward-right/up at center up 4
    then:
      hand: flat_o up-up-left/left-down fingertips near brow forward 4 down 5
      other: open_b forward-right/up at center up 4
      pace: 0.6
      then:
        hand: open_b up-up-forward/left at front up 20 > forward-up/left down 20
        other: mirror
  NURSE:
    words: [nurse]
    class: noun
    asllex: C_03_065
    checked: WLASL
    hand: h left-left-forward/down twoPads near other.wristInner up 4 > on other.wristInner
    other: open_b forward-right/up-up-back at center forward 6 left 4
    repeat: 2
  BOSS:
    words: [boss, chief, captain]
    class: noun
    asllex: B_02_052
    checked: WLASL
    hand: claw left-left-up-back/down-back fingertips near shoulder up 5 right 2 > on shoulder
    repeat: 2
  POLICE:
    words: [police, policeman, cop, police officer]
    class: noun
    asllex: K_03_104
    checked: WLASL
    hand: c(fingers 10 28 18) up-left/left-down radialEdge near far.chestSide forward 5 right 2 > on far.chestSide
    repeat: 2
  PRESIDENT:
    words: [president]
    class: noun
    asllex: D_02_016
    checked: WLASL
    hand: c up/forward radialEdge near brow right 4 forward 1 > s right 15 up 4
    other: mirror
  KING:
    words: [king]
    class: noun
    asllex: C_01_056
    checked: WLASL
    hand: k up-up-left/left-back middleTip on far.collar > left-left-forward-forward-up/left-back on stomach slide right 5 down 2 arc forward 7
  QUEEN:
    words: [queen]
    class: noun
    asllex: A_03_055
    checked: WLASL
    hand: g left-left-up/down thumbTip on far.collar > left/down on stomach slide right 6 down 2 arc forward 7
  SECRETARY:
    words: [secretary]
    class: noun
    asllex: A_03_059
    checked: WLASL
    hand: k up/left-back middleTip on mouthCorner
    other: open_b forward-right/up-up-back at center up 4
    then:
      hand: k left-forward/down middleTip on other.heel > on other.fingerPads
      other: open_b forward-right/up-up-back at center up 4
  INTERPRETER:
    words: [interpreter]
    class: noun
    asllex: D_02_066
    checked: WLASL
    hand: f forward-up/forward-down-left indexTip on other.indexTip from right > forward-up/left-left-back on other.indexTip from right
    other: f forward-up/right at center left 7 up 8
    repeat: 2
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
  DENTIST:
    words: [dentist]
    class: noun
    asllex: A_01_014
    checked: WLASL
    hand: a up/back-back-left fingerBacks near mouthCorner slide down 2 right 2 > on mouthCorner slide down 2
    repeat: 2
    mouth: ee
  NEIGHBOR:
    words: [neighbor, neighbour]
    class: noun
    checked: WLASL
    hand: flat_b left-left-forward-up/back back near other.palm back 6 > on other.palm
    other: open_b right-right-forward/back at center up 6 forward 6 left 2
    then:
      hand: open_b forward-forward-up-up-right/left-left-forward at front up 12 right 6 > forward-forward-forward-right-up/left-left-forward down 15
      other: mirror
  TEAM:
    words: [team]
    class: noun
    asllex: E_01_071
    checked: WLASL
    hand: t up-up-forward/forward-forward-left radialEdge meet center slide up 12 > up-up-forward/back ulnarEdge meet center slide up 12 forward 9 arc right 7
    other: mirror
  GROUP:
    words: [group]
    class: noun
    asllex: J_01_001
    checked: WLASL
    hand: c up-up-left-forward/forward-forward-left thumbTip meet center slide up 14 > up-up-forward/back ulnarEdge meet center slide up 14 forward 6 arc right 16
    other: mirror
  COMMUNITY:
    words: [community]
    class: noun
    asllex: J_01_015
    checked: WLASL
    hand: open_b up-left/forward-left fingertips meet center slide up 22 > right 10 > up-left/left-back meet center slide up 22
    other: mirror
  CHAMPION:
    words: [champion, champ, championship]
    class: noun
    asllex: G_01_081
    checked: WLASL
    hand: curved_5 up-left-forward/down-left palm near other.indexTip up 12 right 4 from up > on other.indexTip from up
    other: 1 up-right-forward/back-right at center up 3
  LAWYER:
    words: [lawyer, attorney]
    class: noun
    asllex: A_03_007
    checked: WLASL
    hand: l up-up-forward/left fingerBacks on other.fingerPads > on other.palm slide down 2 arc right 4
    other: open_b up-up-forward/right at center left 5 up 12
    then:
      hand: open_b up-up-forward/left at front up 18 left 2 > forward-up/left down 18
      other: mirror
  MEMBER:
    words: [member]
    class: noun
    asllex: F_02_046
    checked: WLASL
    hand: flat_b up-left/back fingertips on far.collar slide left 1 > on collar slide right 3 arc forward 6
  GOD:
    words: [god]
    class: noun
    asllex: D_02_068
    checked: WLASL
    hand: closed_b up/left-forward indexSide near brow forward 9 up 5 right 6 > up/left-left-forward down 22 back 2 arc forward 4
    gaze: up
  CULTURE:
    words: [culture]
    class: noun
    asllex: H_01_051
    checked: WLASL
    hand: c up-up-forward/forward-left thumbPad on other.indexSide from right > up-up-left-forward/back forward 9 right 1 arc right 6
    other: 1 up-up-forward/right at center up 10 left 4
  PUBLIC:
    words: [public, publicly]
    class: adjective
    asllex: H_02_029
    checked: ASL-LEX
    hand: open_b forward-left/up-back ulnarEdge meet center slide up 3 > forward-right/up right 22 arc forward 6
    other: mirror
  HUMAN:
    words: [human, human being]
    class: [noun, adjective]
    checked: WLASL
    hand: h up-left/back twoPads on chestSide slide left 2 elbow 25 > left-left-forward/back on stomach slide right 4 up 3 arc forward 5
    other: mirror
  CHARACTER:
    words: [character]
    class: noun
    asllex: B_02_088
    checked: WLASL
    hand: c up-left/left radialEdge near far.collar forward 5 circle up,left 6 > on far.collar
  SINGLE:
    words: [single]
    class: adjective
    checked: WLASL
    hand: 1 up-up-left/back at spelling left 9 up 2 forward 3 circle forward,left 7
    repeat: 2
  GATHER:
    words: [gather, gathering, assemble]
    class: verb
    checked: WLASL
    hand: curved_5 forward-up/left at front right 17 up 11 > left-forward/back-left fingertips meet center right 2 slide up 9
    other: mirror
  ACTOR:
    words: [actor, actress, performer]
    class: noun
    asllex: A_03_047
    checked: WLASL
    hand: open_a up-forward/left thumbTip near chestSide forward 4 up 8 > on chestSide slide up 1 > down 5 forward 6
    repeat: 2
    other: alternate
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  AUDIENCE:
    words: [audience, crowd]
    class: noun
    asllex: F_01_072
    checked: WLASL
    hand: curved_5 forward-forward-up/down at front up 8 forward 12 left 2 > up-forward/down-forward back 15 up 10 right 20
    other: mirror
  COUNSELOR:
    words: [counselor, advisor, adviser, therapist]
    class: noun
    asllex: B_01_005
    checked: WLASL
    hand: flat_o forward-left-up/down-forward heel on other.back > 5 forward 7 left 2 up 2
    other: open_b right-forward/down at center up 4
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  DIRECTOR:
    words: [director, manager, administrator]
    class: noun
    asllex: H_01_014
    checked: WLASL
    hand: closed_x forward/left at center right 9 back 5 up 6 > forward 14
    other: alternate
    repeat: 2
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  RELATIONSHIP:
    words: [relationship]
    class: noun
    asllex: B_01_023
    checked: WLASL
    hand: f up-up-left/left-forward indexTip hook other.indexTip
    other: f forward-up-right/right indexTip at center up 12 back 4 > forward 11
    repeat: 2
  SOUL:
    words: [soul, spirit, spiritual]
    class: noun
    checked: WLASL
    hand: f left-forward/down indexTip on other.radialEdge > up 18 right 4
    other: o forward-right/right-back at center up 4
  SOCIETY:
    words: [society, social]
    class: noun
    asllex: H_01_002
    checked: WLASL
    hand: s up-up-forward/forward-forward-left radialEdge meet center slide up 10 > up-up-forward/back ulnarEdge meet center slide up 10 forward 9 arc right 11
    other: mirror
  SLAVE:
    words: [slave, slavery]
    class: noun
    asllex: E_03_094
    checked: WLASL
    hand: s left-forward/down heel on other.wristBack
    other: s right-forward/down at center up 6 right 2 forward 6 circle forward,left 7 elbow 25
    repeat: 2
  THIEF:
    words: [thief, burglar, robber]
    class: noun
    asllex: B_03_019
    checked: ASL-LEX
    hand: open_h left-left-up/down-back indexSide on upperLip > h right 12 forward 1
    repeat: 2
  ENEMY:
    words: [enemy, opponent, rival]
    class: noun
    asllex: E_02_045
    checked: ASL-LEX
    hand: 1 left-forward/back indexTip meet center slide up 7 > right 13
    other: mirror
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  PERSONAL:
    words: [personal, personally, personality]
    class: adjective
    checked: WLASL personality
    hand: p left-up/down radialEdge near far.chestSide forward 4 circle up,left 3 > on far.chestSide
  PARTNER:
    words: [partner]
    class: noun
    checked: none
    hand: open_b left-forward/back ulnarEdge on other.indexSide from up > forward-left/left on other.indexSide from up
    other: open_b right-right-forward/back at center up 2
    repeat: 2
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  AGENT:
    class: noun
    checked: none
    hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
    other: mirror
    pace: 0.8
  PRINCESS:
    words: [princess]
    class: noun
    checked: WLASL
    hand: p up-left/down-left radialEdge on far.collar > left-left-up/down-left on stomach slide right 8 arc forward 6
  PRINCE:
    words: [prince]
    class: noun
    checked: WLASL
    hand: p up-left/down-left radialEdge on far.collar > on collar arc forward 3 > left-left-up/down near waist arc forward 3
  AUTHOR:
    words: [author, writer]
    class: noun
    checked: WLASL
    hand: baby_o left-forward-up/down indexTip on other.palm slide back 2 > on other.fingerPads
    other: open_b forward-right/up at center up 4
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  RELIGION:
    words: [religion, religious]
    class: noun
    asllex: B_03_029
    checked: WLASL
    hand: r left-up/back twoTips on collar > up-left-forward/forward-down forward 22 right 6 up 3
  GAY:
    words: [gay]
    class: adjective
    asllex: D_03_011
    checked: WLASL
    hand: g up/back indexTip near chin forward 3 > on chin
    repeat: 2
  ANGEL:
    words: [angel, fairy]
    class: noun
    asllex: A_03_085
    checked: WLASL
    hand: flat_b up-back/left-back fingertips on shoulder elbow 15 > open_b up-right/forward up 3 right 23 forward 12 > flat_b > open_b
    other: mirror
  DETECTIVE:
    words: [detective]
    class: noun
    checked: WLASL
    hand: d left-up/back fingertips near far.chestSide circle up,left 3
    repeat: 2
  PRIEST:
    words: [priest]
    class: noun
    asllex: D_03_026
    checked: WLASL
    hand: g up-up-left/back-left indexTip near throat down 2 forward 1 > up/back-left near neck right 2 forward 1
    repeat: 2
  TRADITION:
    words: [tradition, traditional]
    class: noun
    asllex: J_03_023
    checked: WLASL
    hand: t up-left-forward/down-forward heel on other.back
    other: s right-forward/down at center up 13 right 3 > down 15
  DEVIL:
    words: [devil, demon]
    class: noun
    asllex: A_01_079
    checked: WLASL
    hand: 3 up/forward-forward-left thumbTip on temple > 3(index middle curved) up/forward forward 1
    repeat: 2
  BLESS:
    words: [bless, blessing]
    class: verb
    asllex: G_02_016
    checked: WLASL
    hand: a up/left thumbTip on mouth slide right 2 > 5 up-up-forward/forward-down down 18 right 12 forward 15
    other: mirror
  SIN:
    words: [sin]
    class: [noun, verb]
    checked: WLASL
    hand: 1 up-left-forward/left-back at center up 10 right 22 forward 3 circle up,right 6 elbow 15
    other: mirror
    repeat: 2
  CATHOLIC:
    words: [catholic]
    class: [adjective, noun]
    asllex: B_03_052
    checked: WLASL
    hand: h up/back twoTips near forehead up 1 forward 1 > down 6 back 1 > up 3 left 3 arc forward 2 > right 7
  LORD:
    words: [lord]
    class: noun
    checked: WLASL
    hand: l up-left/left thumbTip on far.collar > left-forward-up/left-down on stomach slide right 7 down 2 arc forward 7
  BIBLE:
    words: [bible]
    class: noun
    checked: WLASL
    hand: open_8 up-forward/left middleTip near other.palm right 4 > on other.palm
    other: open_b up-forward/right at center left 7 up 12
    pace: 0.7
    then:
      hand: open_b forward-forward-up/left palm meet center slide up 10 > forward-forward-up/up-left ulnarEdge meet center slide up 10 arc down 1
      other: mirror
      pace: 0.8
  PREACH:
    words: [preach, sermon]
    class: verb
    checked: WLASL
    hand: f up/forward at high right 8 > forward 8
    repeat: 2
  PREACHER:
    words: [preacher, pastor, minister]
    class: noun
    asllex: D_01_019
    checked: WLASL
    hand: f up/forward at high right 8 > forward 8
    repeat: 2
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  BULLY:
    words: [bully, pick on]
    class: [noun, verb]
    checked: WLASL
    hand: curved_l up-up-left-forward/left-forward indexTip on other.indexTip from right > baby_o right 9
    other: 1 up-up-forward/forward-right at center up 14 left 5 back 2
    repeat: 2
    face: angry
  JESUS:
    words: [jesus]
    class: noun
    checked: WLASL
    hand: open_8 forward-up/left middleTip near other.palm right 8 > on other.palm
    other: open_b forward-up/right at center left 7 up 8
    pace: 0.7
    then:
      hand: open_b forward-up/left at center right 7 up 8
      other: open_8 forward-up/right middleTip near other.palm left 4 > on other.palm
      pace: 0.7
  HEAVEN:
    words: [heaven]
    class: noun
    asllex: A_02_075
    checked: WLASL
    hand: open_b up-left/forward-left-down at high left 5 up 17 forward 5 > up/forward-forward-left right 19 up 1 arc up 5
    other: mirror
    gaze: up
  FLIRT:
    words: [flirt]
    class: verb
    checked: WLASL
    hand: 5 up-forward/forward-down thumbTip meet center slide up 10 wiggle
    other: mirror
    repeat: 2
  CHRIST:
    words: [christ]
    class: noun
    checked: WLASL
    hand: c up-left/left-down-forward radialEdge on far.collar > left-left-up/down-left on stomach slide right 7 down 2 arc forward 7
  CHRISTIAN:
    words: [christian]
    class: [noun, adjective]
    checked: WLASL
    hand: c up-left/left-down-forward radialEdge on far.collar > left-left-up/down-left on stomach slide right 7 up 2 arc forward 7
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  HOLY:
    words: [holy, sacred]
    class: adjective
    asllex: G_01_072
    checked: WLASL
    hand: h left-forward-up/back-left ulnarEdge near other.palm up 4 > open_b left-forward/down fingerPads on other.palm > forward 7 right 13
    other: open_b forward-right/up at center up 4
  BAPTIZE:
    words: [baptize, baptism, baptist]
    class: verb
    checked: WLASL
    hand: open_a up-forward/left at front up 10 > forward-up/up right 9 down 5
    other: open_a up-forward/right at front up 10 > forward-up/down right 9 down 5
    repeat: 2
  REPUTATION:
    words: [reputation]
    class: noun
    checked: WLASL
    hand: r left-left-forward/back-back-left middleSide near other.indexSide up 5 from up > on other.indexSide from up
    other: h right-right-forward/back-back-right at center left 7
    repeat: 2
  JEWISH:
    words: [jewish, jew]
    class: adjective
    asllex: C_03_032
    checked: WLASL
    hand: flatspread_5 up/back fingertips on chin > flat_o down 8 forward 2
    repeat: 2
  LESBIAN:
    words: [lesbian]
    class: noun
    asllex: H_01_057
    checked: WLASL
    hand: l up-left/back web near chin forward 3 > on chin
    repeat: 2
  NUN:
    words: [nun]
    class: noun
    checked: WLASL
    hand: h up-left/left-back-down twoTips near temple up 2 > up-left/back-left-down near shoulder up 5 right 5 forward 5 arc right 6
    other: mirror
  SNOB:
    words: [snob]
    class: noun
    asllex: B_03_042
    checked: WLASL
    hand: 1 up/left-forward indexSide on nose > up 5 forward 4 right 1
  SELF:
    words: [self]
    class: noun
    asllex: H_01_015
    checked: ASL-LEX
    hand: open_a up-forward/left thumbBack near chest right 4 up 4 forward 2 > forward 9
    repeat: 2
  VISITOR:
    words: [visitor, guest]
    class: noun
    asllex: J_01_097
    checked: WLASL
    hand: v up/back twoTips near eye forward 8 down 2 right 3 circle up,forward 5
    other: alternate
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  HELL:
    words: [hell]
    class: noun
    asllex: G_03_008
    checked: ASL-LEX
    hand: h left-forward/back at center right 8 up 12 > forward-down/left right 12 down 18
  FOREIGNER:
    words: [foreigner]
    class: noun
    asllex: C_03_067
    checked: ASL-LEX
    hand: f left-forward/left radialEdge on other.forearmEdge circle up,forward 3
    other: s up-right/back at center up 16 right 3
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  GET-TOGETHER:
    words: [get together]
    class: [noun, verb]
    asllex: J_02_073
    checked: ASL-LEX
    hand: 5 up-forward/left at front right 10 up 10 > flat_o left-up-forward/left fingertips meet center slide up 12
    other: mirror
  QUEUE:
    words: [queue, line up, long line]
    class: noun
    asllex: D_01_038
    checked: ASL-LEX
    hand: 4 up-forward/left littleTip on other.indexTip from back > back 12
    other: 4 up-forward/right at center left 1 up 10 forward 6 > forward 10
  HYPOCRITE:
    words: [hypocrite]
    class: noun
    asllex: F_03_024
    checked: ASL-LEX
    hand: open_b forward-left/down palm on other.back > flat_b
    other: open_b forward-right/down at center up 4 > flat_b
  TRANSGENDER:
    words: [transgender]
    class: adjective
    asllex: J_01_082
    checked: ASL-LEX
    hand: curved_5 up-left/back fingertips near chest up 4 > flat_o left/back on chest slide down 2 arc forward 6
  BACHELOR:
    words: [bachelor]
    class: noun
    asllex: E_01_059
    checked: ASL-LEX
    hand: closed_b up/left indexSide on chin slide right 3 > on chin slide left 3 arc forward 3
  SOCIALIZE:
    words: [socialize, interact, interaction, mingle]
    class: verb
    asllex: H_01_021
    checked: ASL-LEX
    hand: open_a forward-left/down-right at center right 2 up 22 circle forward,left 5
    other: open_a forward-right/right-back at center left 2 circle back,right 4
    repeat: 2
  SCOUT:
    words: [scout]
    class: noun
    asllex: H_02_099
    checked: ASL-LEX
    hand: w up-left/down-forward indexSide near brow forward 6 > on brow
  EMPEROR:
    words: [emperor]
    class: noun
    asllex: C_03_005
    checked: ASL-LEX
    hand: e up-left/left radialEdge on far.collar > left/down on stomach slide right 7 down 2 arc forward 7
  COWBOY:
    words: [cowboy]
    class: noun
    asllex: F_01_018
    checked: ASL-LEX
    hand: l forward/left heel near waist right 4 forward 3 up 4 circle back,up 4
    other: alternate
    repeat: 2
  INDIVIDUAL:
    words: [individual]
    class: [noun, adjective]
    checked: WLASL
    hand: i up-up-forward/left-forward at front up 16 right 3 > forward-up/left down 20
    other: mirror
  SUPERVISOR:
    words: [supervisor]
    class: noun
    checked: none
    hand: k up-forward/left ulnarEdge on other.radialEdge
    other: k up-right-forward/right-back at center up 5 forward 5 left 4 circle forward,left 6 elbow 25
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  CANDIDATE:
    words: [candidate, applicant]
    class: noun
    checked: WLASL
    hand: f up-left-left/back-down indexTip on collar > forward 7
    repeat: 2
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  STRANGER:
    words: [stranger]
    class: noun
    checked: none
    hand: c up/left radialEdge near mouth forward 6 right 8 down 2 > left-up/down left 12 down 4
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  FAITH:
    words: [faith]
    class: noun
    checked: none
    hand: 1 up-left/back indexTip on brow
    then:
      hand: f forward-left/left-down indexTip near other.indexTip up 9 from up > on other.indexTip from up
      other: f forward-right/right at center up 4
  GLORY:
    words: [glory, glorious, glorify]
    class: [noun, verb, adjective]
    checked: none
    hand: 5 left-forward/down palm on other.palm > up-forward/forward-down up 24 right 14 wiggle
    other: open_b forward-right/up at center
  GRACE:
    words: [divine grace]
    class: noun
    checked: none
    hand: flat_o up/back-left at high up 17 right 6 > curved_5 up-left/down-back down 6 left 3
  KINGDOM:
    words: [kingdom]
    class: noun
    checked: none
    hand: k up-left/left-back middleTip on far.collar > left-forward-up/left-back on stomach slide right 7 down 2 arc forward 7
    then:
      hand: open_b left-forward/down palm near other.back up 6 circle forward,left 7
      other: open_b right-forward/down at center
  MISSIONARY:
    words: [missionary]
    class: noun
    checked: none
    hand: flat_m left-up/back fingerBacks near far.chestSide circle up,left 3 > on far.chestSide
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
  RABBI:
    words: [rabbi]
    class: noun
    checked: none
    hand: r up-left/back twoTips on chestSide elbow 25 > left-forward/back on stomach slide right 11
    other: mirror
  PASSOVER:
    words: [passover]
    class: noun
    checked: none
    hand: p left-left-up/back middleTip near other.elbow down 3 > on other.elbow
    other: s right-up/back at center right 10 up 17 back 6
    repeat: 2
  LUTHERAN:
    words: [lutheran]
    class: [noun, adjective]
    checked: none
    hand: l up-forward/forward-left thumbTip near other.palm right 4 > on other.palm
    other: open_b up-up-forward/right at center left 8 up 12
    repeat: 2
  MORMON:
    words: [mormon]
    class: [noun, adjective]
    checked: none
    hand: flat_m up/left twoTips on temple > on temple slide down 4
    repeat: 2
  HALLELUJAH:
    words: [hallelujah]
    class: other
    checked: none
    hand: open_b left-forward/down palm near other.palm up 6 > on other.palm
    other: open_b forward-right/up at center up 2
    then:
      hand: closed_x up/left at high right 4 up 4 circle forward,left 4
      other: mirror
    face: happy
  SAINT:
    words: [saint]
    class: noun
    checked: none
    hand: s left-forward/down fingerBacks on other.heel > forward 8 right 15 up 1
    other: open_b forward-right/up at center
  GOSPEL:
    words: [gospel]
    class: noun
    checked: none
    hand: g forward-left/left-back ulnarEdge on other.fingerPads > on other.heel
    other: open_b forward-right/up at center up 2
    repeat: 2
  WORSHIP:
    words: [worship]
    class: [noun, verb]
    checked: none
    hand: curved_5 left-left-up/down-back palm on other.radialEdge
    other: s right-forward/back-right at center up 6 forward 7 > back 9 up 6
    repeat: 2
    gaze: down
  PROSTITUTE:
    words: [prostitute, prostitution]
    class: noun
    checked: WLASL
    hand: flat_b up/back fingerBacks on cheek > up/back-left forward 5 up 3
    repeat: 2
  CARPENTER:
    words: [carpenter]
    class: noun
    checked: none
    hand: a forward-left/left-back ulnarEdge on other.heel > on other.fingerPads
    other: open_b forward-right/up at center up 2
    repeat: 2
    then:
      hand: open_b forward/left at front up 14 > down 20
      other: mirror
  TEENAGER:
    words: [teenager, teen, teenage, adolescent, adolescence]
    class: [noun, adjective]
    asllex: H_02_039
    checked: ASL-LEX
    hand: t up/left indexKnuckle on mouthCorner > on cheek slide back 2 up 1 arc right 3
  POPE:
    words: [pope]
    class: noun
    asllex: G_02_077
    checked: ASL-LEX
    hand: open_b up/left radialEdge near temple right 5 > up-left/left-down up 15 left 9 arc right 3
    other: mirror
