version: 1
signs:
  WORK:
    words: [work, job, labor]
    class: [noun, verb]
    asllex: B_03_059
    checked: WLASL
    hand: s up-up-left-left-forward/forward-forward-down-down-left heel near other.back up 3 > on other.back
    other: s right-right-forward/down-down-back at center down 1 right 3 elbow 6
    repeat: 2
  CANCEL:
    words: [cancel]
    class: verb
    asllex: F_03_083
    checked: WLASL
    hand: 1 left-left-up-forward/down-left indexTip on other.palm slide up 3 forward 2 > on other.palm slide down 2 back 2 > on other.palm slide up 3 back 2 arc right 3 > on other.palm slide down 2 forward 2 > down 9 forward 3 right 6
    other: open_b up-up-forward/right at center left 6 up 13 back 3
  BUSINESS:
    words: [business]
    class: noun
    asllex: D_01_022
    checked: WLASL
    hand: closed_b up-up-forward/forward heel near other.radialEdge right 8 > on other.radialEdge > up 4 left 3 forward 1
    other: closed_b right/down-back at center up 4
    repeat: 2
  BUSY:
    words: [busy]
    class: adjective
    asllex: E_02_040
    checked: WLASL
    hand: closed_b up-up-forward/forward-forward-down heel on other.radialEdge slide left 2 > on other.radialEdge slide right 3
    other: closed_b right/down-back at center up 4 back 4
    repeat: 3
    pace: 0.8
  MEETING:
    words: [meeting, conference]
    class: noun
    asllex: C_03_082
    checked: WLASL
    hand: 5 up-up-forward/left-left-forward thumbTip meet center slide up 18 > flat_o up-up-forward/left-left-forward fingertips meet center slide up 21
    other: mirror
    repeat: 2
  MACHINE:
    words: [machine, engine, motor, factory]
    class: noun
    asllex: A_03_078
    checked: WLASL
    hand: curved_5 left-left-forward/back fingertips interlace other.fingertips
    other: curved_5 right-right-forward/back fingerPads at center right 2 up 13 back 3 > down 9 > up 9
    repeat: 2
  PROGRAM:
    words: [program, programme]
    class: [noun, verb]
    asllex: G_02_084
    checked: WLASL
    hand: p left-up-forward/down-back middleTip near other.palm > near other.fingertips up 2 from up arc back 2 > near other.back arc forward 4 up 3
    other: open_b up-up-right-forward/back at center left 4 up 4
  FIX:
    words: [fix, repair, mend, maintenance]
    class: [noun, verb]
    asllex: G_03_043
    checked: WLASL
    hand: flat_o up-up-forward/left fingertips near other.fingertips up 6 > on other.fingertips > down 6
    other: flat_o up-up-forward/right at center left 7 up 12
    repeat: 2
  MAKE:
    words: [make, create, produce]
    class: verb
    asllex: C_01_032
    checked: WLASL
    hand: s left-forward/back ulnarEdge on other.radialEdge slide forward 1 > forward-forward-left/left on other.radialEdge
    other: s right-forward/back at center left 2 > forward-forward-right/right
    repeat: 2
  MANAGE:
    words: [manage, control, management]
    class: verb
    asllex: J_01_023
    checked: WLASL
    hand: closed_x forward/left at center right 9 back 5 up 6 > forward 15
    other: alternate
    repeat: 2
  RETIRE:
    words: [retire, retirement]
    class: verb
    asllex: J_03_084
    checked: WLASL
    hand: r left-left-up/back-down thumbBack near chestSide forward 8 right 6 up 2 > on chestSide slide right 3 up 2
    other: mirror
  RESPONSIBILITY:
    words: [responsibility, responsible, liability]
    class: noun
    asllex: B_01_018
    checked: WLASL
    hand: flat_b up-up-left/back-back-left fingertips near shoulder > on shoulder
    other: flat_b up-right/back fingertips near far.collar > on far.collar
    repeat: 2
  LAW:
    words: [law, legal]
    class: noun
    asllex: F_03_078
    checked: WLASL
    hand: l up-forward/left fingerBacks near other.fingerPads up 4 right 3 > on other.fingerPads > on other.heel arc right 4
    other: open_b up-forward/right-back at center left 5 up 8
  RULE:
    words: [rule, regulation]
    class: noun
    asllex: F_02_091
    checked: WLASL
    hand: r left-forward/down-back twoTips on other.fingerPads > on other.heel arc right 4
    other: open_b up-forward/right at center left 5 up 8
  VOTE:
    words: [vote, elect, election]
    class: [noun, verb]
    asllex: B_02_040
    checked: WLASL
    hand: f left-forward/down indexTip inside other.radialEdge up 6 slide up 1 > inside other.radialEdge slide up 1
    other: c(fingers round) right-forward/right-back at center up 2
    repeat: 2
  LEAD:
    words: [lead, guide]
    class: [noun, verb]
    asllex: J_01_046
    checked: WLASL
    hand: a forward-left/left-back fingerBacks on other.fingertips
    other: open_b forward-right/right-back at center left 4 back 5 > forward 10 right 3
    repeat: 2
  SUPPORT:
    words: [support]
    class: [noun, verb]
    asllex: G_01_052
    checked: WLASL
    hand: s left-up-forward/back-up radialEdge near other.ulnarEdge down 3 > on other.ulnarEdge
    other: s right-forward/back-up at center up 10 > up 4
    repeat: 2
  IMPROVE:
    words: [improve, improvement]
    class: verb
    asllex: H_02_003
    checked: WLASL
    hand: open_b left-left-left-forward/back ulnarEdge on other.wristBack from up > on other.forearm slide back 7 from up arc up 9
    other: s forward-right/down at center down 8 forward 3 right 4
  DEVELOP:
    words: [develop, development]
    class: verb
    asllex: J_03_092
    checked: WLASL
    hand: closed_b up-up-left/forward-left indexSide on other.palm > on other.fingerPads
    other: open_b up-up-forward/right at center left 7 up 15 back 3
  QUIT:
    words: [quit]
    class: verb
    asllex: F_01_079
    checked: WLASL
    hand: h left-left-forward/down twoTips inside other.radialEdge > up-up-forward/back-left up 14 back 4 right 14 arc up 3 hold
    other: c(fingers round) forward-right/down-down-back at center up 5 left 5
  TECHNOLOGY:
    words: [technology, technical]
    class: noun
    asllex: E_03_017
    checked: WLASL
    hand: open_8 left-forward/up middleTip near other.ulnarEdge > on other.ulnarEdge
    other: open_b forward-up/right at center left 4 up 8
    repeat: 2
  LICENSE:
    words: [license, licence]
    class: noun
    asllex: K_02_125
    checked: WLASL
    hand: l up-up-forward/forward-forward-left thumbTip meet center right 6 slide up 10 > meet center slide up 10
    other: mirror
    repeat: 2
  SKILL:
    words: [skill, talent]
    class: noun
    asllex: G_02_038
    checked: WLASL
    hand: flat_b left-forward-up/back-up fingerPads on other.ulnarEdge > a forward-left-up/back-left down 10 forward 7 arc down 2
    other: open_b right-forward-up/back-right at center up 12
  EXPERT:
    words: [expert]
    class: [noun, adjective]
    checked: WLASL
    hand: f up-left/back indexTip near chin forward 7 > on chin
  RAISE:
    words: [raise, lift]
    class: verb
    checked: WLASL lift
    hand: open_b forward-forward-up/up-up-back at front right 6 > up-forward/up-back up 20
    other: mirror
  SERVE:
    words: [serve, service]
    class: [noun, verb]
    asllex: E_02_004
    checked: WLASL
    hand: open_b forward-up-right/up-up-back at front right 8 up 9 back 5 > forward 13
    other: alternate
    repeat: 2
  TYPE-KEYBOARD:
    words: [type, typing]
    class: verb
    asllex: F_03_059
    checked: ASL-LEX
    hand: curved_5 forward/down at front up 6 > down 6 wiggle
    other: alternate
    repeat: 2
  PROCESS:
    words: [process, progress, procedure, processing]
    class: [noun, verb]
    asllex: E_03_055
    checked: WLASL
    hand: flat_b up-left-forward/left-back at center up 10 right 5 circle up,forward 7
    other: alternate
    repeat: 2
  DOCUMENT:
    words: [document, record, documentation, write down]
    class: [noun, verb]
    asllex: H_01_097
    checked: WLASL
    hand: flat_o left-forward-up/down-forward fingertips on other.palm
    other: open_b forward-right/up at center up 4
    pace: 0.7
    then:
      hand: open_b left-forward/down palm near other.palm up 6 > on other.palm
      other: open_b forward-right/up at center up 4
  DESIGN:
    words: [design]
    class: [noun, verb]
    asllex: J_03_104
    checked: WLASL
    hand: d up-forward/left-forward thumbTip on other.fingerPads > near other.palm right 1 > on other.heel arc forward 2
    other: open_b up-forward/right at center left 5 up 8
  FUNCTION:
    words: [function, functional, functionality]
    class: [noun, verb]
    asllex: J_02_071
    checked: WLASL
    hand: f up-left-forward/down-forward heel near other.back up 3 right 12 > on other.back > up 4 left 10
    other: open_b right/down at center up 2
    repeat: 2
  CLICK:
    words: [click]
    class: [noun, verb]
    checked: WLASL
    hand: 1 up/forward at spelling up 10 > curved_1 forward 3
    repeat: 2
  PROJECT:
    words: [project]
    class: noun
    asllex: J_01_054
    checked: WLASL
    hand: p left-up-forward/down-back middleTip on other.fingerPads > on other.heel
    other: open_b up-right-forward/back at center left 4 up 8
    pace: 0.7
    then:
      hand: i up-left/back littleTip near other.fingerBacks up 4 forward 2 elbow 25 > down 8
      other: open_b up-right-forward/back at center left 4 up 8
  APPROVE:
    words: [approve, approval]
    class: verb
    checked: WLASL
    hand: s up-up-left-forward/left-back ulnarEdge near other.palm up 14 right 5 > k up-left-forward/left-back on other.palm
    other: open_b forward-right/up at center up 4
  PROFESSIONAL:
    words: [professional, profession, career]
    class: [noun, adjective]
    checked: WLASL
    hand: closed_b forward/left ulnarEdge on other.radialEdge from up > forward 14 up 2
    other: closed_b forward-forward-right/right at center left 1 down 2
    repeat: 2
  ROLE:
    words: [role]
    class: noun
    asllex: H_03_036
    checked: WLASL
    hand: r left-left-up/down-back twoTips near other.palm right 4 circle up,forward 5 > on other.palm
    other: open_b up-up-forward/right at center up 14 left 5
  CONTRACT:
    words: [contract]
    class: noun
    checked: WLASL
    hand: h up-left-forward/down-forward twoPads near other.palm up 8 > on other.palm
    other: open_b forward-forward-right-up/up-up-back at center up 6
    repeat: 2
  STRUCTURE:
    words: [structure]
    class: noun
    asllex: H_01_035
    checked: WLASL
    hand: s up-left-forward/down-forward ulnarEdge on other.radialEdge > up 7 right 2 arc right 6
    other: s up-right-forward/down-forward at center left 4 forward 4 up 7 > up 11 arc left 8
  POSITION:
    words: [position]
    class: noun
    checked: WLASL
    hand: p forward-left/left middleTip meet center slide forward 8 up 5 > meet center slide back 6 up 5 arc right 10
    other: mirror
  ROBOT:
    words: [robot]
    class: noun
    asllex: F_01_034
    checked: WLASL
    hand: open_b forward-up/left at front down 2 right 4 > up-up-forward/left up 20 back 5
    other: alternate
    repeat: 2
  ESTABLISH:
    words: [establish, set up, establishment, founded]
    class: verb
    checked: WLASL
    hand: open_a forward-left/down ulnarEdge near other.back up 12 right 3 > forward-left/left-back on other.back
    other: open_b right/down at center up 2
  SCAN:
    words: [scan, scanner]
    class: [noun, verb]
    asllex: C_03_039
    checked: WLASL
    hand: bent_1 up-left-forward/left-down indexKnuckle near other.palm down 6 right 7 > left 11
    other: open_b right-right-forward/down at center up 21 left 3
    repeat: 2
  STAFF:
    words: [staff, personnel]
    class: noun
    asllex: C_01_071
    checked: WLASL
    hand: s up-left/left-down radialEdge on far.chestSide > f up/left on chestSide arc forward 5
  VOLUNTEER:
    words: [volunteer, apply, application]
    class: [noun, verb]
    asllex: H_02_062
    checked: WLASL
    hand: f up-left-left/back-left-down indexTip on chestSide slide up 3 right 2 > forward 6 right 2
    repeat: 2
  LABEL:
    words: [label, tag, brand]
    class: [noun, verb]
    asllex: J_02_105
    checked: WLASL
    hand: h left-left-forward/back twoPads on other.heel from right > on other.fingerPads from right
    other: open_b up-forward/right at center left 8 up 10
  ENGINEER:
    words: [engineer]
    class: noun
    asllex: A_03_014
    checked: WLASL
    hand: y forward-up/down-forward thumbTip on other.thumbTip > forward/down
    other: y forward-up/down-forward at center left 11 up 7
    repeat: 2
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  EVALUATE:
    words: [evaluate, evaluation, assess, assessment]
    class: verb
    asllex: A_03_015
    checked: WLASL
    hand: e up-up-up-up-forward-left/forward at center right 10 up 20 back 3 > down 18
    other: alternate
    repeat: 2
  CALCULATOR:
    words: [calculator]
    class: noun
    asllex: E_03_103
    checked: WLASL
    hand: curved_5 up-left-forward/left-down fingertips on other.palm > right 3 wiggle > on other.palm
    other: open_b up-up-forward/right at center left 7 up 12
  FILE:
    words: [file, folder]
    class: [noun, verb]
    asllex: J_03_102
    checked: ASL-LEX
    hand: open_b forward-up/left ulnarEdge near other.indexSide up 9 from up > near other.indexSide from up
    other: 5 right-forward/back at center up 4
    repeat: 2
  SYSTEM:
    words: [system]
    class: noun
    asllex: H_01_061
    checked: ASL-LEX
    hand: s forward-up/down-forward radialEdge meet center slide up 12 > right 13 > forward/up down 13 left 3 arc right 3
    other: mirror
  MODEL:
    words: [model]
    class: noun
    asllex: J_02_005
    checked: ASL-LEX
    hand: flat_m left-forward-up/left fingertips on other.palm
    other: open_b up-forward/right at center left 5 up 8 back 4 > forward 10
  DOWNLOAD:
    words: [download]
    class: [noun, verb]
    checked: none
    hand: flat_v up-forward/forward at high up 6 right 4 forward 8 > bent_v down 20 back 10 left 6
    other: parallel
  UPLOAD:
    words: [upload]
    class: [noun, verb]
    asllex: C_01_028
    checked: ASL-LEX
    hand: bent_v up-forward/forward at front up 4 > v up/forward up 22 forward 7
    other: mirror
  SPECIALIST:
    words: [specialist]
    class: noun
    asllex: H_01_038
    checked: ASL-LEX
    hand: 1 forward/left ulnarEdge on other.radialEdge from up elbow 25 > up 1 forward 13
    other: 1 forward-forward-right/right at center left 1 down 2
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  AUTOMATIC:
    words: [automatic, automatically, automated]
    class: adjective
    asllex: J_01_048
    checked: ASL-LEX
    hand: bent_1 up-left-forward/left-back indexSide near other.radialEdge down 2 back 3 slide right 1.5 from up > up 2 right 4 forward 3
    other: open_b right-right-forward/back at center up 2
    repeat: 2
  INVENT:
    words: [invent, invention, make up]
    class: verb
    checked: none
    hand: 4 up-left/left indexTip on forehead > up/left up 10 forward 9 right 4 arc up 3
  MECHANIC:
    words: [mechanic, plumber]
    class: noun
    asllex: A_03_030
    checked: WLASL
    hand: v left-forward/down twoTips near other.indexSide from right > left-forward/back
    other: 1 right-forward-up/back at center left 4 up 5
    repeat: 2
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  WRENCH:
    words: [wrench]
    class: noun
    checked: WLASL
    hand: v left-left-forward/down twoTips near other.indexSide from right > left-left-forward/back
    other: 1 right-right-forward/back at center left 4 up 5
    repeat: 2
  KEYBOARD:
    words: [keyboard]
    class: noun
    asllex: B_03_070
    checked: WLASL
    hand: curved_5 forward-up/down-forward at center right 9 up 6 > right 8 wiggle > left 8 wiggle
    other: mirror
  AGENDA:
    words: [agenda]
    class: noun
    checked: WLASL
    hand: a up-up-forward/forward-left radialEdge on other.fingerPads > on other.heel arc right 4
    other: open_b up-up-forward/right at center left 6 up 13
  ASSISTANT:
    words: [assistant, aide]
    class: noun
    asllex: F_03_076
    checked: WLASL
    hand: open_a left-forward-up/back-left thumbTip near other.ulnarEdge down 5 > on other.ulnarEdge
    other: open_a right-forward-up/back-right at center up 16
    repeat: 2
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  ELECTRICIAN:
    words: [electrician]
    class: noun
    asllex: A_02_005
    checked: WLASL
    hand: bent_1 left-left-forward/back-back-left indexKnuckle meet center right 6 slide up 9 > meet center slide up 9
    other: mirror
    repeat: 2
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  DISMISS:
    words: [dismiss, lay off, dismissal]
    class: verb
    checked: WLASL
    hand: flat_b left-forward/down fingerPads on other.palm > open_b forward/down forward 8 right 13
    other: open_b forward-right/up at center up 4
  FIREFIGHTER:
    words: [firefighter, fireman]
    class: noun
    checked: WLASL
    hand: closed_b up-left/forward back near forehead forward 5 up 5 right 3 elbow 30 > on forehead slide up 4 right 3
    repeat: 2
  PHOTOGRAPHER:
    words: [photographer]
    class: noun
    checked: WLASL
    hand: curved_l up/left-forward radialEdge near eye forward 6 right 3 > bent_l > curved_l
    other: curved_l up/right-forward radialEdge near eye forward 6 left 3
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  COOPERATE:
    words: [cooperate, cooperation, collaborate]
    class: verb
    checked: WLASL
    hand: f up-up-left/left-forward indexTip hook other.indexTip
    other: f forward-up-right/right indexTip at center up 12 forward 3 circle forward,left 5
    repeat: 2
  PRIORITY:
    words: [priority, prioritize]
    class: noun
    asllex: J_01_074
    checked: WLASL
    hand: s left-forward/back knuckles near other.thumbTip right 4 down 12 > 1 left-up/back indexTip on other.thumbTip from up arc right 6
    other: 5 right-forward/back at center left 5 up 6
  TABLET:
    words: [ipad, tablet computer]
    class: noun
    asllex: K_02_126
    checked: ASL-LEX
    hand: open_8 left-forward/down middleTip on other.palm > forward 5 right 7 up 3
    other: open_b forward-right/up at center up 4
    repeat: 2
  FILL-OUT:
    words: [fill out, fill in]
    class: verb
    asllex: H_01_099
    checked: ASL-LEX
    hand: o left-forward/down fingertips near other.fingerPads > near other.palm arc right 4 > near other.heel arc right 4
    other: open_b up-forward/right at center left 5 up 8
  SUPERVISE:
    words: [supervise, supervision, oversee]
    class: verb
    asllex: J_01_018
    checked: ASL-LEX
    hand: k up-forward/left ulnarEdge on other.radialEdge
    other: k up-right-forward/right-back at center up 5 forward 5 left 4 circle forward,left 6 elbow 25
    repeat: 2
  HAIRDRESSER:
    words: [hairdresser, barber, stylist]
    class: noun
    asllex: G_03_016
    checked: ASL-LEX
    hand: v up-up-left/back-back-left twoTips near temple right 4 forward 3 > h up 1 right 1 back 3
    other: mirror
    repeat: 2
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  FIRED:
    words: [fired, expel]
    class: adjective
    asllex: J_03_058
    checked: ASL-LEX
    hand: open_b left-forward/up back near other.radialEdge up 2 right 13 > on other.radialEdge > up 5 left 7
    other: s forward-right/right-back at center up 4
  ZOOM-IN:
    words: [zoom in, zoom]
    class: verb
    asllex: B_02_056
    checked: ASL-LEX
    hand: curved_5 up-forward/forward-left at center right 20 up 16 > s left 14 forward 6
    other: mirror
  DEMOTE:
    words: [demote]
    class: verb
    asllex: J_03_031
    checked: ASL-LEX
    hand: flat_b up/left at front up 28 right 6 > up-forward/left down 17 arc forward 4
    other: mirror
  MAIL-CARRIER:
    words: [mail carrier, mailman, postman]
    class: noun
    asllex: F_02_082
    checked: ASL-LEX
    hand: open_a up-left/left thumbTip on chin > left-forward/down thumbTip on other.palm
    other: open_b forward-right/up at center up 4
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  SCROLL:
    words: [scroll]
    class: verb
    asllex: C_03_084
    checked: ASL-LEX
    hand: bent_1 up-forward/forward at spelling up 6 forward 4 > down 12
    repeat: 2
  STAPLER:
    words: [stapler, staple]
    class: noun
    checked: none
    hand: c left-forward/down-left heel near other.palm up 3 > flat_o on other.palm
    other: open_b forward-right/up at center up 4
    repeat: 2
  VALIDATE:
    words: [validate]
    class: verb
    asllex: H_03_051
    checked: ASL-LEX
    hand: s left-forward/back ulnarEdge near other.palm up 10 > on other.palm > up 4
    other: open_b forward-right/up at center up 4
  DOWNSIZE:
    words: [downsize, shrink]
    class: verb
    asllex: C_01_055
    checked: ASL-LEX
    hand: l up-forward/forward at center right 28 up 10 > bent_l left 14
    other: mirror
  RESEARCHER:
    words: [researcher]
    class: noun
    checked: none
    hand: r left-forward/down twoTips on other.heel > on other.fingerPads
    other: open_b forward-right/up at center up 4
    repeat: 2
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  PROVIDER:
    words: [provider, supplier]
    class: noun
    checked: none
    hand: flat_o left-forward-up/back-up at front right 2 > open_b forward-up-left/up-back forward 12 up 6 arc up 3
    other: mirror
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  DUTY:
    words: [duty]
    class: noun
    checked: WLASL
    hand: d left-left-up/down-left thumbTip near other.wristBack up 6 > on other.wristBack
    other: s right-forward/down at center up 4
    repeat: 2
  DESIGNER:
    words: [designer]
    class: noun
    checked: none
    hand: d up-forward/left-forward thumbTip on other.fingerPads > on other.heel arc forward 2
    other: open_b up-forward/right at center left 5 up 8
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  RESIGN:
    words: [resign, resignation]
    class: [noun, verb]
    asllex: J_01_084
    checked: WLASL
    hand: curved_v up-left-forward/down-forward twoTips near other.radialEdge up 2 > up-up-forward/forward-forward-down right 17 up 3 arc up 6
    other: c right-forward-up/back at center left 2 up 4 forward 3
  APPLY:
    words: [apply for]
    class: verb
    checked: none
    hand: v left-forward/down twoPads near other.indexTip up 6 from up > down 13 forward 1
    other: 1 up-up-forward/forward-right at center down 3 left 5 back 2
  COMPUTER-MOUSE:
    words: [computer mouse]
    class: noun
    asllex: C_01_073
    checked: ASL-LEX
    hand: 1 up/left indexSide near nose right 4 forward 2 > left 7
    then:
      hand: curved_5 forward/down at low forward 10 up 8 circle forward,left 4
  PLIERS:
    words: [pliers]
    class: noun
    asllex: D_01_032
    checked: ASL-LEX
    hand: curved_5 forward/left at front up 6 > a
    repeat: 2
  FAX:
    words: [fax]
    class: [noun, verb]
    checked: none
    hand: f forward-up/down-forward at center right 7 back 3 up 1 > x forward/down forward 17
    other: open_b right/down at center up 14 forward 12
