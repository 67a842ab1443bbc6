version: 1
signs:
  FRIEND:
    words: [friend, buddy, pal]
    class: noun
    asllex: D_03_010
    hand: curved_1 left-left-up-forward/down-forward indexPad on other.indexPad slide left 1 from up > left-forward-up/back-left right 7 > left-left-forward-up/back-up on other.indexPad slide left 1 from down
    other: curved_1 right-right-forward/up-back indexTip at center up 8 > right-forward-up/back-right left 3 > right-right-up-forward/down-forward right 3
    tolerance: 35
  DEAF:
    words: [deaf]
    class: adjective
    asllex: F_03_038
    hand: 1 up-up-back/left indexTip on ear slide forward 4 down 1 > up/left on mouthCorner slide down 2 arc right 3
    tolerance: 30
  HEARING:
    words: [hearing]
    class: adjective
    asllex: C_02_023
    hand: 1 left-left-up/back-down indexSide near mouth forward 5 circle up,forward 3
    repeat: 2
    tolerance: 30
  MAN:
    words: [man, male, gentleman, guy]
    class: noun
    asllex: C_01_040
    hand: 5 up/left-left-forward thumbTip on forehead
    then:
      hand: 5 up-up-forward/left thumbTip near chest > on chest
      tolerance: 30
  BOY:
    words: [boy]
    class: noun
    asllex: B_02_090
    hand: flat_c up-left/forward-left radialEdge near forehead right 3 up 2 > flat_o
    repeat: 2
  GIRL:
    words: [girl]
    class: noun
    asllex: C_03_073
    hand: open_a up/forward-left thumbPad on cheek slide back 2 > up/left on mouthCorner slide down 3 right 1 > forward 4 down 1
    tolerance: 30
  TEACHER:
    words: [teacher, instructor, professor]
    class: noun
    asllex: A_02_033
    hand: flat_o up/left-forward fingertips near brow forward 5 right 4 down 3 > forward 11
    other: mirror
    then:
      hand: open_b forward-up/left at front up 12 > forward-forward-up/left down 18
      other: mirror
  DOCTOR:
    words: [doctor, physician]
    class: noun
    asllex: A_03_020
    hand: flat_b left-left-up-forward/down fingertips near other.wristInner > on other.wristInner
    other: open_b forward/up-up-right at center forward 6 left 4 down 2
    repeat: 2
    tolerance: 30
  WOMAN:
    words: [woman, lady, female]
    class: noun
    asllex: C_02_028
    hand: 5 up/left thumbTip near chin > on chin
    pace: 0.7
    then:
      hand: 5 up-up-forward/left-left-back thumbTip near chest slide up 5 > on chest slide up 5
      tolerance: 35
  PEOPLE:
    words: [people, folk]
    class: noun
    asllex: C_01_009
    hand: p forward-up/down-forward at front up 6 circle up,forward 6
    other: alternate
    repeat: 2
  PERSON:
    words: [person, individual]
    class: noun
    asllex: B_01_066
    hand: p up-up-forward-forward-right/left-left-forward at front up 14 right 2 > forward-forward-up-up-right/left-left-forward down 17
    other: mirror
    tolerance: 30
  ADULT:
    words: [adult, grown up]
    class: noun
    asllex: C_03_008
    hand: flat_b up/left fingertips near temple right 4 down 12 forward 6 > up 16 arc forward 4
    other: mirror
  STUDENT:
    words: [student, pupil, learner]
    class: noun
    asllex: A_02_012
    hand: flatspread_5 left-forward/down fingertips on other.palm > flat_o up 7
    other: open_b forward-right/up at center
    tolerance: 30
    then:
      hand: flat_o up-left/down-back fingertips near brow forward 4 down 2
      tolerance: 35
      pace: 0.6
      then:
        hand: open_b forward-up/left at front up 12 > forward-forward-up/left down 18
        other: mirror
  NURSE:
    words: [nurse]
    class: noun
    asllex: C_03_065
    hand: h left-left-forward/down twoPads near other.wristInner > on other.wristInner
    other: open_b forward-right/up-up-back at center forward 6 left 4
    repeat: 2
    tolerance: 35
  BOSS:
    words: [boss, chief, captain]
    class: noun
    asllex: B_02_052
    hand: claw left-left-up-back/down-back fingertips near shoulder > on shoulder
    repeat: 2
    tolerance: 40
  POLICE:
    words: [police, policeman, cop, police officer]
    class: noun
    asllex: K_03_104
    hand: c up-left/left-down radialEdge near far.chestSide > on far.chestSide
    repeat: 2
    tolerance: 30
  PRESIDENT:
    words: [president]
    class: noun
    asllex: D_02_016
    hand: c up/forward radialEdge near brow right 4 forward 1 > s right 12 up 3
    other: mirror
  KING:
    words: [king]
    class: noun
    asllex: C_01_056
    hand: k up-left/left-back middleTip on far.collar > left-forward-up/left-back on stomach slide right 7 down 2 arc forward 7
    tolerance: 40
  QUEEN:
    words: [queen]
    class: noun
    asllex: A_03_055
    hand: g left-left-up/down thumbTip on far.collar > left/down on stomach slide right 6 down 2 arc forward 7
    tolerance: 40
  SECRETARY:
    words: [secretary]
    class: noun
    asllex: A_03_059
    hand: k up/left-back middleTip on mouthCorner
    then:
      hand: k left-forward/down middleTip on other.heel > on other.fingerPads
      other: open_b forward-right/up-up-back at center
  INTERPRETER:
    words: [interpreter]
    class: noun
    asllex: D_02_066
    hand: f forward-up/forward-down-left indexTip on other.indexTip from right > forward-up/left-left-back on other.indexTip from right
    other: f forward-up/right at center left 7 up 8
    repeat: 2
    tolerance: 35
    then:
      hand: open_b forward-up/left at front up 12 > forward-forward-up/left down 18
      other: mirror
  DENTIST:
    words: [dentist]
    class: noun
    asllex: A_01_014
    hand: s up/back-back-left fingerBacks near mouthCorner slide down 3 > on mouthCorner slide down 3
    tolerance: 30
    repeat: 2
    mouth: ee
  NEIGHBOR:
    words: [neighbor, neighbour]
    class: noun
    hand: flat_b left-left-forward-up/back back near other.palm back 6 > on other.palm
    other: open_b right-right-forward/back at center up 6 forward 6 left 2
    tolerance: 30
    then:
      hand: open_b forward-forward-up-up-right/left-left-forward at front up 12 right 6 > forward-forward-forward-right-up/left-left-forward down 15
      other: mirror
  TEAM:
    words: [team]
    class: noun
    asllex: E_01_071
    hand: t up-up-forward/forward-forward-left radialEdge meet center slide up 12 > up-up-forward/back ulnarEdge meet center slide up 12 forward 9 arc right 7
    other: mirror
    tolerance: 35
  GROUP:
    words: [group]
    class: noun
    asllex: J_01_001
    hand: c up-up-forward/forward-forward-left thumbTip meet center slide up 12 > up-up-forward/back ulnarEdge meet center slide up 12 forward 6 arc right 9
    other: mirror
    tolerance: 35
  COMMUNITY:
    words: [community]
    class: noun
    asllex: J_01_015
    hand: open_b up-left/left-forward fingertips meet center slide up 14 > right 4 > up-left/left-left-back meet center slide up 14
    other: mirror
    tolerance: 30
  CHAMPION:
    words: [champion, champ, championship]
    class: noun
    asllex: G_01_081
    hand: curved_5 up-left-forward/down-left palm near other.indexTip up 3 from up > on other.indexTip from up > up 7
    other: 1 up-right-forward/back-right at center down 2
    tolerance: 30
  LAWYER:
    words: [lawyer, attorney]
    class: noun
    asllex: A_03_007
    hand: l up-forward/left fingerBacks on other.fingerPads > on other.palm slide down 2 arc right 4
    other: open_b up-forward/right at center left 5 up 8
    tolerance: 35
    then:
      hand: open_b forward-up/left at front up 12 > forward-forward-up/left down 18
      other: mirror
  MEMBER:
    words: [member]
    class: noun
    asllex: F_02_046
    hand: flat_b up-left/back fingertips on far.collar > on collar arc forward 6
    tolerance: 35
  GOD:
    words: [god]
    class: noun
    asllex: D_02_068
    hand: closed_b up-up-forward/left indexSide near forehead forward 9 up 3 right 4 > up/left down 20 arc forward 3
    gaze: up
  CULTURE:
    words: [culture]
    class: noun
    asllex: H_01_051
    hand: c up-forward/forward-left thumbPad on other.indexSide from right > up-forward/back-left forward 9 right 3 arc right 4
    other: 1 up-forward/right at center up 6 left 4
    tolerance: 30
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
    hand: h up-left/down-back twoPads on chestSide > left-left-down-forward/down-back on stomach slide right 8 arc forward 3
    other: mirror
  CHARACTER:
    words: [character]
    class: noun
    asllex: B_02_088
    checked: WLASL
    hand: c up-left/left radialEdge near far.collar forward 5 circle up,left 4 > on far.collar
  SINGLE:
    words: [single]
    class: adjective
    checked: WLASL
    hand: 1 up/back at spelling circle forward,left 3
    repeat: 2
  GATHER:
    words: [gather, gathering, assemble]
    class: verb
    checked: WLASL
    hand: curved_5 forward-up/left at front right 13 up 10 > left-forward/back-left fingertips meet center right 2 slide up 8
    other: mirror
  ACTOR:
    words: [actor, actress, performer]
    class: noun
    asllex: A_03_047
    checked: WLASL
    hand: open_a up-forward/left thumbTip near chestSide forward 6 up 2 circle up,back 4
    other: alternate
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  AUDIENCE:
    words: [audience, crowd]
    class: noun
    asllex: F_01_072
    checked: WLASL
    hand: curved_5 forward/down at front up 6 forward 12 > up-forward/down-forward back 15 up 7 right 3
    other: mirror
  COUNSELOR:
    words: [counselor, advisor, adviser, therapist]
    class: noun
    asllex: B_01_005
    checked: WLASL
    hand: flat_o forward-left/down heel on other.back > 5 forward 7 left 2 up 2
    other: open_b right-forward/down at center
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  DIRECTOR:
    words: [director, manager, administrator, supervisor]
    class: noun
    asllex: H_01_014
    checked: WLASL
    hand: closed_x forward/left at center right 10 back 4 > forward 12
    other: alternate
    repeat: 2
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  RELATIONSHIP:
    words: [relationship]
    class: noun
    asllex: B_01_023
    checked: WLASL
    hand: f up-left-forward/left indexTip on other.indexTip slide up 1.5
    other: f forward-right-up/right at center left 2 up 8 back 4 > forward 10
    repeat: 2
  SOUL:
    words: [soul, spirit]
    class: noun
    checked: WLASL
    hand: f left-forward/down indexTip on other.radialEdge > up 18 right 4
    other: o forward-right/right-back at center
  SOCIETY:
    words: [society, social]
    class: noun
    asllex: H_01_002
    checked: WLASL
    hand: s up-up-forward/forward-forward-left radialEdge meet center slide up 10 > up-up-forward/back ulnarEdge meet center slide up 10 forward 9 arc right 11
    other: mirror
    tolerance: 30
  SLAVE:
    words: [slave, slavery]
    class: noun
    asllex: E_03_094
    checked: WLASL
    hand: s left-forward/down wristInner on other.wristBack
    other: s right-forward/down at center up 3 right 7 circle forward,left 5
    repeat: 2
  THIEF:
    words: [thief, burglar, robber]
    class: noun
    asllex: B_03_019
    checked: ASL-LEX
    hand: open_h up-left/down-back indexSide near upperLip right 2 > h right 10 forward 1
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
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  ISOLATE:
    words: [isolate, isolated, isolation]
    class: verb
    asllex: F_02_033
    checked: ASL-LEX
    hand: 1 up/back at center right 4 up 10 circle forward,left 4
    repeat: 2
  PERSONAL:
    words: [personal, personally, personality]
    class: adjective
    checked: none
    hand: p left-up/back-down middleTip near far.chestSide forward 4 circle up,left 3 > on far.chestSide
  PARTNER:
    words: [partner]
    class: noun
    checked: none
    hand: open_b left-forward/back ulnarEdge on other.indexSide from up > forward-left/left on other.indexSide from up
    other: open_b right-right-forward/back at center up 2
    repeat: 2
    tolerance: 30
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  AGENT:
    class: noun
    checked: none
    hand: open_b forward-up/left at front up 12 > forward/left down 18
    other: mirror
    pace: 0.8
  PRINCESS:
    words: [princess]
    class: noun
    checked: WLASL
    hand: p left-up/back middleTip on far.collar > left/back near stomach right 10 arc forward 5
  PRINCE:
    words: [prince]
    class: noun
    checked: WLASL
    hand: p left-up/back middleTip on far.collar > on collar arc forward 3 > left/back near waist arc forward 3
  AUTHOR:
    words: [author, writer]
    class: noun
    checked: WLASL
    hand: baby_o left-forward-up/down indexTip on other.palm slide back 2 > on other.fingerPads
    other: open_b forward-right/up at center
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  RELIGION:
    words: [religion, religious]
    class: noun
    asllex: B_03_029
    checked: WLASL
    hand: r left-up/back twoTips on chestSide > up-forward/forward-down forward 20 right 5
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
    hand: flat_b up-back/left-back fingertips near shoulder up 3 > open_b up-right/forward up 5 right 16 forward 12 > flat_b > open_b
    other: mirror
    tolerance: 35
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
    hand: g up-left/back indexTip near throat > near neck up 3 right 1 forward 2
    repeat: 2
  TRADITION:
    words: [tradition, traditional]
    class: noun
    asllex: J_03_023
    checked: WLASL
    hand: t left-forward/down-down-down-forward wristInner on other.wristBack
    other: s right-forward/down at center up 10 right 3 > down 11
  DEVIL:
    words: [devil, demon]
    class: noun
    asllex: A_01_079
    checked: WLASL
    hand: 3 up/forward-left thumbTip on temple > bent_3
    repeat: 2
  BLESS:
    words: [bless, blessing]
    class: verb
    asllex: G_02_016
    checked: WLASL
    hand: open_a up/left thumbTip near mouth right 4 forward 2 > 5 up-forward/down-forward down 20 right 12 forward 15
    other: mirror
  SIN:
    words: [sin]
    class: [noun, verb]
    checked: WLASL
    hand: 1 up-left-forward/left-back at center up 10 right 20 circle up,right 5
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
    hand: l up-left/left thumbTip on far.collar > left-forward/down near waist arc forward 5
  BIBLE:
    words: [bible]
    class: noun
    checked: WLASL
    hand: open_8 forward-up/left middleTip near other.palm right 4 > on other.palm
    other: open_b forward-up/right at center left 7 up 8
    pace: 0.7
    then:
      hand: open_b forward-up/left palm meet center slide up 5 > forward-up/up-left ulnarEdge meet center slide up 5
      other: mirror
      pace: 0.8
      tolerance: 30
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
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  BULLY:
    words: [bully, pick on]
    class: [noun, verb]
    checked: WLASL
    hand: open_f up-left-forward/left indexTip near other.indexTip from right > f right 7
    other: 1 up-up-forward/forward-right at center up 8 left 5 back 2
    repeat: 2
    face: angry
  JESUS:
    words: [jesus]
    class: noun
    checked: WLASL
    hand: open_8 forward-up/left middleTip near other.palm right 4 > on other.palm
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
    hand: open_b up-left/left-down at high left 9 up 12 forward 5 > up/forward-left right 22 up 5 arc up 5
    other: mirror
    gaze: up
  FLIRT:
    words: [flirt]
    class: verb
    checked: WLASL
    hand: 5 forward-up/down-forward thumbTip meet center slide up 8 wiggle
    other: mirror
    repeat: 2
  CHRIST:
    words: [christ]
    class: noun
    checked: WLASL
    hand: c up-left/left radialEdge on far.collar > left-forward/down near waist arc forward 5
  CHRISTIAN:
    words: [christian]
    class: [noun, adjective]
    checked: WLASL
    hand: c up-left/left radialEdge on far.collar > left-forward/down near waist arc forward 5
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  HOLY:
    words: [holy, sacred]
    class: adjective
    asllex: G_01_072
    checked: WLASL
    hand: h left-forward/back ulnarEdge near other.palm up 4 > open_b left-forward/down palm on other.palm > forward 7 right 13
    other: open_b forward-right/up at center
  BAPTIZE:
    words: [baptize, baptism, baptist]
    class: verb
    checked: WLASL
    hand: open_a forward-up/left at front up 8 > forward/up right 9 down 5
    other: open_a forward-up/right at front up 8 > forward/down right 9 down 5
    repeat: 2
  REPUTATION:
    words: [reputation]
    class: noun
    checked: WLASL
    hand: r left-forward/down twoPads near other.twoBacks up 4 > on other.twoBacks
    other: h right-forward/down at center left 3 up 4
    repeat: 2
  JEWISH:
    words: [jewish, jew]
    class: adjective
    asllex: C_03_032
    checked: WLASL
    hand: flatspread_5 up/back fingertips near chin > flat_o down 7
    repeat: 2
  LESBIAN:
    words: [lesbian]
    class: noun
    asllex: H_01_057
    checked: WLASL
    hand: l up-left/back web near chin forward 3 > near chin
    repeat: 2
  NUN:
    words: [nun]
    class: noun
    checked: WLASL
    hand: flat_n up/left twoTips near temple up 3 elbow 25 > near shoulder up 3 right 3 forward 3 arc right 5
    other: mirror
  SNOB:
    words: [snob]
    class: noun
    asllex: B_03_042
    checked: WLASL
    hand: 1 up/left indexSide near nose down 2 > up 7 forward 3
  SELF:
    words: [self]
    class: noun
    asllex: H_01_015
    checked: ASL-LEX
    hand: open_a up-forward/left at center right 4 up 6 back 6 > forward 6
    repeat: 2
  VISITOR:
    words: [visitor, guest]
    class: noun
    asllex: J_01_097
    checked: WLASL
    hand: v up/back at front up 18 circle up,forward 5
    other: alternate
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  HELL:
    words: [hell]
    class: noun
    asllex: G_03_008
    checked: ASL-LEX
    hand: h left-forward/back at center right 8 up 12 > forward-down/left right 12 down 18
  FOREIGNER:
    words: [foreigner, immigrant]
    class: noun
    asllex: C_03_067
    checked: ASL-LEX
    hand: f left-forward/left radialEdge near other.forearmEdge right 3 circle up,forward 4
    other: s up-right/back at center up 16 right 3
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  TEENAGER:
    words: [teenager, teen]
    class: noun
    asllex: H_02_039
    checked: ASL-LEX
    hand: t up/left radialEdge near chin > near cheek right 2 arc forward 3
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
    hand: 4 up-forward/left at center right 2 up 10 back 2 > back 6
    other: 4 up-forward/right at center left 3 up 10 forward 11 > forward 10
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
    hand: curved_5 up-left/back fingertips near chest up 4 > flat_o left/back near chest down 2 arc forward 5
  BACHELOR:
    words: [bachelor]
    class: noun
    asllex: E_01_059
    checked: ASL-LEX
    hand: closed_b up/left indexSide near mouthCorner down 3 > near far.mouthCorner down 3 arc forward 2
  SOCIALIZE:
    words: [socialize, interact, interaction, mingle]
    class: verb
    asllex: H_01_021
    checked: ASL-LEX
    hand: open_a forward-left/down-right at center right 2 up 18 circle forward,left 4
    other: open_a forward-right/right-back at center left 2 circle back,right 4
    repeat: 2
    tolerance: 30
  SCOUT:
    words: [scout]
    class: noun
    asllex: H_02_099
    checked: ASL-LEX
    hand: w up-left/down-forward indexSide near brow forward 5 > near brow
  EMPEROR:
    words: [emperor]
    class: noun
    asllex: C_03_005
    checked: ASL-LEX
    hand: e up-left/left radialEdge near far.collar > left-forward/down near waist arc forward 5
  COWBOY:
    words: [cowboy]
    class: noun
    asllex: F_01_018
    checked: ASL-LEX
    hand: l forward/left at low right 5 up 7 circle up,forward 5
    other: alternate
    repeat: 2
