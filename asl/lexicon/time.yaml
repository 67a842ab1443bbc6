version: 1
signs:
  YESTERDAY:
    words: [yesterday]
    class: time
    asllex: D_01_024
    hand: open_a up/forward-left thumbTip on jaw slide forward 3 > on cheek slide back 3 up 1 arc right 4
  TOMORROW:
    words: [tomorrow]
    class: time
    asllex: F_02_040
    hand: open_a up/left thumbPad on cheek > forward-up/left forward 17 down 3 arc up 4
  TODAY:
    words: [today]
    class: time
    asllex: E_02_006
    hand: y forward-up/up-back at front up 6 > down 7
    other: mirror
    repeat: 2
  NOW:
    words: [now, currently, right now]
    class: time
    asllex: C_03_062
    hand: y forward-up/up-back at front up 10 > down 12
    other: mirror
  MORNING:
    words: [morning]
    class: time
    asllex: C_02_012
    hand: open_b forward/up at front forward 14 down 4 > up-forward/back-up up 18 back 7 arc forward 4
    other: open_b right/back-down fingertips on other.elbowCrook
    tolerance: 30
  AFTERNOON:
    words: [afternoon]
    class: time
    asllex: J_01_040
    hand: closed_b up-forward/forward-down at front up 18 forward 10 > forward-forward-up/down-forward down 6 forward 2
    other: open_b right/down back on other.elbow
    repeat: 2
    tolerance: 30
  NIGHT:
    words: [night, evening]
    class: time
    asllex: A_01_003
    hand: flat_b forward-left/down heel near other.wristBack up 2 > on other.wristBack
    other: open_b right-forward/down at center right 6
    repeat: 2
  LATE:
    words: [late, tardy]
    class: adjective
    asllex: C_01_013
    hand: open_b down-forward/back-down at low right 12 up 4 > flat_b down/back back 4 elbow 30
    repeat: 2
    tolerance: 40
  BEFORE:
    words: [before, prior, prior to]
    class: other
    asllex: G_02_053
    hand: flat_b left-up/back back on other.fingerPads > up-left/back back 12 up 5 arc up 2
    other: open_b right-forward/back at center forward 6 left 3
    tolerance: 30
  MONDAY:
    words: [monday]
    class: time
    asllex: C_03_070
    hand: flat_m up/back at spelling circle up,left 3
    repeat: 2
  WEDNESDAY:
    words: [wednesday]
    class: time
    asllex: B_03_056
    hand: w up/back at spelling circle up,left 3
    repeat: 2
