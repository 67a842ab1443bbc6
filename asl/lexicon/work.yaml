version: 1
signs:
  WORK:
    words: [work, job, labor]
    class: [noun, verb]
    asllex: B_03_059
    hand: s forward-left-up/down-forward heel near other.back up 3 > on other.back
    other: s right-forward/down at center
    repeat: 2
  CANCEL:
    words: [cancel]
    class: verb
    asllex: F_03_083
    hand: 1 left-up-forward/down-left indexTip on other.palm slide up 3 forward 2 > on other.palm slide down 3 back 2 > on other.palm slide up 3 back 2 arc right 3 > on other.palm slide down 3 forward 2 > down 5 forward 3 right 1
    other: open_b up-up-forward/right at center left 6 up 13 back 3
    tolerance: 30
  BUSINESS:
    words: [business]
    class: noun
    asllex: D_01_022
    hand: closed_b up-up-forward/forward heel on other.radialEdge slide left 2 > on other.radialEdge slide right 3 > on other.radialEdge slide left 2
    other: closed_b right/down-back at center up 4 back 4
    tolerance: 35
  BUSY:
    words: [busy]
    class: adjective
    asllex: E_02_040
    hand: closed_b up-forward-left/forward-down heel on other.radialEdge slide left 2 > on other.radialEdge slide right 3
    other: closed_b right/down-back at center up 4 back 4
    repeat: 3
    tolerance: 35
    pace: 0.8
  MEETING:
    words: [meeting, conference]
    class: noun
    asllex: C_03_082
    hand: 5 up-up-forward/left-forward thumbTip meet center slide up 14 > flat_o up-up-forward/left fingertips meet center slide up 17
    other: mirror
    repeat: 2
    tolerance: 30
  MACHINE:
    words: [machine, engine, motor, factory]
    class: noun
    asllex: A_03_078
    hand: curved_5 left/back fingertips meet center slide up 6 > meet center slide up 1 > meet center slide up 6
    other: mirror
    repeat: 2
    tolerance: 30
  PROGRAM:
    words: [program, programme]
    class: [noun, verb]
    asllex: G_02_084
    hand: p left-up-forward/down-back middleTip near other.palm > near other.fingertips > near other.back
    other: open_b up-right-forward/back at center left 4 up 6
    tolerance: 30
  FIX:
    words: [fix, repair, mend]
    class: [noun, verb]
    asllex: G_03_043
    hand: flat_o up-forward/left fingertips near other.fingertips up 5 > on other.fingertips > down 5
    other: flat_o up-forward/right at center left 7 up 6
    repeat: 2
  MAKE:
    words: [make, create, produce]
    class: verb
    asllex: C_01_032
    hand: s left-forward/back ulnarEdge on other.radialEdge slide forward 1 > forward-forward-left/left on other.radialEdge
    other: s right-forward/back at center left 2 > forward-forward-right/right
    tolerance: 30
  MANAGE:
    words: [manage, control, manager]
    class: verb
    asllex: J_01_023
    hand: closed_x forward/left at center right 10 back 4 > forward 12
    other: alternate
    repeat: 2
  RETIRE:
    words: [retire, retirement]
    class: verb
    asllex: J_03_084
    hand: r left-left-up/back-down thumbBack near chestSide forward 6 right 3 up 2 > on chestSide slide right 3 up 2
    other: mirror
    tolerance: 35
  RESPONSIBILITY:
    words: [responsibility, responsible, duty]
    class: noun
    asllex: B_01_018
    hand: flat_b up-up-left/back-back-left fingertips near shoulder > on shoulder
    other: flat_b up-right/back fingertips near far.collar > on far.collar
    repeat: 2
    tolerance: 35
  LAW:
    words: [law, legal]
    class: noun
    asllex: F_03_078
    hand: l up-forward/left fingerBacks on other.fingerPads > on other.heel arc right 4
    other: open_b up-forward/right-back at center left 5 up 8
    tolerance: 30
  RULE:
    words: [rule, regulation]
    class: noun
    asllex: F_02_091
    hand: r left-forward/down-back twoTips on other.fingerPads > on other.heel arc right 4
    other: open_b up-forward/right at center left 5 up 8
  VOTE:
    words: [vote, elect, election]
    class: [noun, verb]
    asllex: B_02_040
    hand: f left-forward/down indexTip near other.radialEdge up 3 > on other.radialEdge
    other: o forward-right/right-back at center
    repeat: 2
  LEAD:
    words: [lead, guide]
    class: [noun, verb]
    asllex: J_01_046
    hand: a forward-left/left-back fingerBacks on other.fingertips
    other: open_b forward-right/right-back at center left 4 back 5 > forward 10 right 3
    repeat: 2
  SUPPORT:
    words: [support]
    class: [noun, verb]
    asllex: G_01_052
    hand: s left-up-forward/back-up radialEdge near other.ulnarEdge down 3 > on other.ulnarEdge
    other: s right-forward/back-up at center up 10 > up 4
    repeat: 2
    tolerance: 30
  IMPROVE:
    words: [improve, improvement]
    class: verb
    asllex: H_02_003
    hand: open_b left/back ulnarEdge on other.wristBack > on other.forearm slide back 4 arc up 8
    other: s forward-right/down at center down 8 forward 3 right 4
    tolerance: 30
  DEVELOP:
    words: [develop, development]
    class: verb
    asllex: J_03_092
    hand: closed_b up-left/forward-left indexSide on other.palm > on other.fingerPads
    other: open_b up-up-forward/right at center left 7 up 15 back 3
    tolerance: 30
  QUIT:
    words: [quit, resign]
    class: verb
    asllex: F_01_079
    hand: h left/down twoTips on other.radialEdge > up/back-left up 14 back 5 right 12 arc up 3 hold
    other: s up-forward/right at center up 6
    tolerance: 40
  TECHNOLOGY:
    words: [technology, technical]
    class: noun
    asllex: E_03_017
    hand: open_8 left-forward/up middleTip near other.ulnarEdge > on other.ulnarEdge
    other: open_b forward-up/right at center left 4 up 8
    repeat: 2
    tolerance: 30
  LICENSE:
    words: [license, licence]
    class: noun
    asllex: K_02_125
    hand: l up-forward-left/forward-down thumbTip meet center right 5 slide up 8 > meet center slide up 8
    other: mirror
    repeat: 2
  SKILL:
    words: [skill, talent]
    class: noun
    asllex: G_02_038
    hand: flat_b left-forward/up fingerPads on other.ulnarEdge > a forward-left/up-left down 8 forward 7 arc down 2
    other: open_b forward-up/right at center left 2 up 8
    tolerance: 30
  EXPERT:
    words: [expert]
    class: [noun, adjective]
    hand: f up-left/back indexTip near chin forward 2 > on chin
    tolerance: 30
  RAISE:
    words: [raise, lift]
    class: verb
    hand: open_b forward-forward-left/up at front down 2 > forward-up/up-back up 14
    other: mirror
    tolerance: 30
