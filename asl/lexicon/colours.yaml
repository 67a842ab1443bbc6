version: 1
signs:
  COLOR:
    words: [color, colour]
    class: [noun, verb]
    asllex: C_02_039
    checked: WLASL
    hand: 5 up-left/back middleTip on chin wiggle
    repeat: 2
  RED:
    words: [red]
    class: adjective
    asllex: C_02_090
    checked: WLASL
    hand: 1 up-up-left/back indexPad on mouth > bent_1 down 6 forward 4
    repeat: 2
  BLUE:
    words: [blue]
    class: adjective
    asllex: C_02_062
    checked: WLASL
    hand: closed_b up/left-back at spelling up 3 > up/forward-left right 4
    repeat: 2
  GREEN:
    words: [green]
    class: adjective
    asllex: B_02_085
    checked: WLASL
    hand: g forward-forward-up/left at spelling up 3 left 1 > up-forward/down-left-forward right 5
    repeat: 2
  YELLOW:
    words: [yellow]
    class: adjective
    asllex: D_01_020
    checked: WLASL
    hand: y up/left-back at spelling right 1 up 3 > up-up-up-right/forward-forward-left right 6
    repeat: 2
  BLACK:
    words: [black]
    class: adjective
    asllex: B_02_006
    checked: WLASL
    hand: 1 left-left-up/down-forward indexSide near forehead left 3 > up-left/down-left right 17
  WHITE:
    words: [white]
    class: adjective
    asllex: E_03_046
    checked: WLASL
    hand: flatspread_5 left-left-up/back fingertips on chest > flat_o left-left-up-forward/back-back-left forward 15 right 6
  BROWN:
    words: [brown]
    class: adjective
    asllex: D_03_045
    checked: WLASL
    hand: closed_b up-up-up-back/forward-left indexTip on cheek slide up 3 > on jaw slide forward 2 down 2
  PINK:
    words: [pink]
    class: adjective
    asllex: C_01_074
    checked: WLASL
    hand: p up-up-left/back middleTip on chin slide up 1 > down 5 forward 2
    repeat: 2
  PURPLE:
    words: [purple, violet]
    class: adjective
    asllex: B_02_067
    checked: WLASL
    hand: p forward-left/down at front up 12 right 3 > forward-left/back-left right 6
    repeat: 2
  GRAY:
    words: [gray, grey]
    class: adjective
    asllex: F_01_080
    checked: WLASL
    hand: 5 left-left-forward/back middleTip at center right 0.2 up 4 forward 6 > back 8
    other: 5 up-right-forward/back-back-right middleTip at center left 0.2 up 4 back 2 > forward 8
    repeat: 2
  DARK:
    words: [dark, darkness]
    class: adjective
    asllex: J_03_094
    checked: WLASL
    hand: open_b up/back at high left 2 up 7 back 8 > up-left/back left 16 down 16 arc up 3
    other: open_b up/back at high right 2 up 7 > up-right/back right 16 down 16 arc up 3
  BRIGHT:
    words: [bright, clear, obvious]
    class: adjective
    asllex: F_03_028
    checked: WLASL
    hand: flat_o up/forward-left fingertips meet center slide up 14 > 5 up/forward right 27 up 14 arc up 2
    other: mirror
  LIGHT-WEIGHT:
    words: [lightweight, light]
    class: adjective
    checked: WLASL light
    hand: open_8 forward-left/down at front > forward-up/up-back up 13
    other: mirror
    mouth: oo
    cues: [heavy, weight, weigh, carry, lift, bag, box, feather]
  GOLD:
    words: [gold, golden]
    class: [noun, adjective]
    asllex: D_02_009
    checked: WLASL
    hand: ily up/left indexTip on cheek slide up 1 back 1
    pace: 0.7
    then:
      hand: y up/forward-left at spelling up 4 > up/left-back > up/forward-left
  SILVER:
    words: [silver]
    class: [noun, adjective]
    asllex: D_03_091
    checked: WLASL
    hand: 1 up/left indexTip on cheek slide back 2 elbow 25
    pace: 0.7
    then:
      hand: s up/forward-forward-left at spelling up 6 right 3 > up/forward-left > up/forward-forward-left
  TAN:
    words: [tan]
    class: [noun, adjective]
    asllex: F_02_072
    checked: WLASL
    hand: t up/forward-left radialEdge on cheek slide up 1 > on jaw
  BLOND:
    words: [blond, blonde]
    class: adjective
    asllex: E_02_102
    checked: ASL-LEX
    hand: ily up/left indexTip on temple
    pace: 0.7
    then:
      hand: y up/forward-left at spelling up 4 > up/left-back > up/forward-left
