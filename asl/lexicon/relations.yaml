version: 1
signs:
  WITH:
    words: [with]
    class: other
    asllex: C_02_074
    checked: WLASL
    hand: a up-up-forward/left fingerBacks meet center right 17 slide up 6 > meet center slide up 6
    other: mirror
  FOR:
    words: [for]
    class: other
    asllex: B_03_049
    checked: WLASL
    hand: 1 up-up-left/back-left indexTip on brow > up-up-forward/forward forward 24 right 9 down 6 arc right 1
  IN:
    words: [in, into]
    class: other
    asllex: E_03_062
    checked: WLASL
    hand: flat_o left-forward/down fingertips inside other.radialEdge up 11 > inside other.radialEdge
    other: c right-forward/right-back at center down 2
  ABOUT:
    words: [about, regarding, concerning]
    class: other
    asllex: B_02_003
    checked: WLASL
    hand: 1 left-left-left-forward-forward/down-back indexTip near other.fingertips right 1 circle up,forward 8.5 > on other.fingertips arc right 2
    other: flat_o right-forward/back at center left 9 up 4 forward 4
    tolerance: 30
  WITHOUT:
    words: [without]
    class: other
    asllex: H_03_021
    checked: WLASL
    hand: a forward-up/left fingerBacks meet center right 4 slide up 8 > meet center slide up 8
    other: mirror
    pace: 0.7
    then:
      hand: 5 forward-up/left at center right 10 up 8 > forward-up/left-up right 15
      other: mirror
  "ON":
    words: ["on", upon, onto]
    class: other
    asllex: E_03_004
    checked: WLASL
    hand: open_b left-forward-up/down-forward palm near other.back up 9 > left-left-forward-up/down on other.back
    other: open_b right-forward/down at center up 4
  "OFF":
    words: ["off"]
    class: other
    asllex: E_01_027
    checked: WLASL
    hand: o up/forward at spelling > f right 4 > right 5
  OUT:
    words: [out]
    class: other
    asllex: E_02_066
    checked: WLASL
    hand: flat_c left-left-forward/down fingertips inside other.radialEdge > flat_o left-left-up-forward/down-down-back up 15 right 14
    other: c right-forward/right-back at center
  INSIDE:
    words: [inside, within, indoors]
    class: other
    asllex: H_01_047
    checked: WLASL
    hand: flat_o left-forward/down fingertips inside other.radialEdge up 6 > inside other.radialEdge
    other: c right-forward/right-back at center
    repeat: 2
  UP:
    words: [up, upward]
    class: adverb
    asllex: E_01_069
    checked: WLASL
    hand: 1 up-up-up-up-forward/forward-forward-left at spelling up 1 > up/forward up 20
    gaze: up
  DOWN:
    words: [down, downward]
    class: adverb
    asllex: G_03_055
    checked: WLASL
    hand: 1(index 55 8 4) forward-forward-left/down-down-down-left at front up 11 right 3 > forward-forward-forward-left-down/down down 22
    gaze: down
  OVER:
    words: [over]
    class: other
    asllex: F_03_079
    checked: ASL-LEX
    hand: open_b left-forward-up/left-back ulnarEdge near other.back back 6 up 2 right 7 > left-left-forward/back-down forward 15 left 9 down 3 arc up 8
    other: closed_b right-right-right-forward/down-back at center
  UNDER:
    words: [under, underneath, beneath]
    class: other
    asllex: E_02_087
    checked: WLASL
    hand: open_a forward-left/left-back thumbTip near other.palm back 11 right 5 up 5 > near other.palm down 5 arc down 6
    other: open_b right-forward/down at center up 9 forward 4
  BELOW:
    words: [below]
    class: other
    checked: WLASL
    hand: open_b left-left-forward/down back near other.palm down 2 > down 13 circle forward,left 5
    other: open_b right-right-forward/down at center up 14 forward 4
  BETWEEN:
    words: [between]
    class: other
    asllex: J_03_003
    checked: WLASL
    hand: open_b forward-forward-up-left/left-back ulnarEdge on other.indexSide slide left 2 from up > on other.indexSide slide right 2 forward 2 from up
    other: open_b right-forward/back-right at center down 2
    repeat: 2
  FROM:
    words: [from]
    class: other
    asllex: D_01_059
    checked: WLASL
    hand: 1 left-left-up-forward/back indexTip on other.indexTip from right > bent_1 left-left-up-up-forward/back-back-left back 8 right 12 arc up 2
    other: 1 up-up-forward/forward-right-right at center left 4 forward 2 up 4
  TOGETHER:
    words: [together]
    class: adverb
    asllex: G_01_097
    checked: WLASL
    hand: a up-up-forward-forward-left/left fingerBacks on other.fingerBacks
    other: a up-up-forward-forward-right/right at center left 4 up 6 circle forward,left 5
    repeat: 2
    tolerance: 30
  FRONT:
    words: [front, in front, in front of]
    class: noun
    asllex: C_01_039
    checked: WLASL
    hand: open_b left-up/back palm near forehead forward 7 down 2 right 4 > left-left-up/back down 25
  MIDDLE:
    words: [middle]
    class: noun
    asllex: H_01_039
    checked: WLASL
    hand: open_8 left-forward-up/down-forward middleTip near other.palm up 7 circle forward,left 4 > on other.palm
    other: open_b forward-right/up-up-back at center up 1
  AGAINST:
    words: [against, oppose]
    class: other
    asllex: H_03_003
    checked: WLASL
    hand: open_b left-left-up/back-back-left fingertips near other.palm right 9 up 6 > on other.palm
    other: open_b up-right-forward/back-back-right at center left 4 up 7
  BEHIND:
    words: [behind]
    class: other
    asllex: B_02_048
    checked: WLASL
    hand: open_a forward-up/left fingerBacks near other.fingerBacks right 5 > forward-left-up/left-back knuckles on other.heel arc right 6
    other: open_a forward-up/right at center left 3 forward 4 up 6
  INCLUDE:
    words: [include, involve, inclusion, involvement, contain]
    class: verb
    checked: WLASL
    hand: 5 up-left/down-forward at front up 20 right 6 > flat_o left-left-forward/down fingertips inside other.radialEdge arc up 5
    other: c right-right-forward-up/right-back at center up 2
    body: forward
  CONNECT:
    words: [connect, connection, relate, link, attach, belong, related]
    class: verb
    checked: WLASL
    hand: open_f up-up-left/left-forward indexTip at center right 11 up 13 > f hook other.indexTip
    other: open_f forward-up-right/right indexTip at center left 11 up 12 > f right 11
  SITUATION:
    words: [situation, circumstance]
    class: noun
    asllex: H_03_066
    checked: WLASL
    hand: s up-forward/forward radialEdge near other.indexSide right 2 back 2 > up-left/back up 1 left 1 forward 9 arc right 8
    other: 1 up-up-forward/forward-right at center up 13 left 5 back 2
  AHEAD:
    words: [ahead]
    class: other
    checked: none
    hand: open_a forward-left/left-back knuckles near other.heel from back > forward 17 up 2 arc right 9
    other: open_a forward-right/right-back at center left 2 up 4
  BACKGROUND:
    words: [background]
    class: noun
    checked: WLASL
    hand: closed_b up-up-left-forward/left-left-down-forward indexSide on other.palm > g on other.heel arc right 3
    other: open_b up-forward/right at center left 5 up 8
  CATEGORY:
    words: [category]
    class: noun
    asllex: E_01_034
    checked: ASL-LEX
    hand: curved_5 up-up-left/forward at center up 11 right 12 > left-forward/left-back left 1 forward 9 arc right 10
    other: mirror
  OPPOSITE:
    words: [opposite, contrast]
    class: [noun, adjective]
    checked: WLASL
    hand: 1 left-forward/back indexTip meet center slide up 7 > right 16
    other: mirror
  FORWARD:
    words: [forward]
    class: adverb
    checked: none
    hand: flat_b left-forward/back at center right 11 up 6 back 6 > forward 20
    other: mirror
  SEQUENCE:
    words: [sequence, series]
    class: noun
    asllex: E_02_008
    checked: WLASL
    hand: open_b up-up-forward/left at center up 7 left 3 > right 12 arc up 4 > right 12 arc up 4
    other: open_b up-up-forward/right at center left 17 up 7 > right 12 arc up 4 > right 12 arc up 4
  CONFLICT:
    words: [conflict]
    class: [noun, verb]
    asllex: J_02_084
    checked: WLASL
    hand: 1 left-left-forward/back-down indexSide near other.indexBack right 15 back 4 up 1 > on other.indexBack
    other: 1 right-right-forward/back-down at center left 16 back 3 up 2 > right 10 forward 4
  PARALLEL:
    words: [parallel]
    class: adjective
    asllex: H_03_067
    checked: WLASL
    hand: 1 forward/down at center right 6 up 8 back 5 > forward 17
    other: mirror
  LOOK-LIKE:
    words: [look like, resemble]
    class: verb
    asllex: G_03_029
    checked: ASL-LEX
    hand: ily up/left indexTip near eye right 3
    pace: 0.7
    then:
      hand: y forward-up/down-forward at front up 6 left 6 > right 11
  NEXT-TO:
    words: [next to, beside, adjacent]
    class: other
    asllex: F_03_008
    checked: WLASL beside
    hand: flat_b left-forward/back fingerPads on other.back slide right 2 > left-forward/left-back right 17 forward 3 arc forward 3
    other: flat_b right-forward/back at center up 5 back 3
  CENTER:
    words: [center, centre, central]
    class: [noun, adjective]
    checked: WLASL
    hand: flat_b left-left-forward-up/down fingertips near other.palm up 12 circle forward,left 7 > on other.palm
    other: open_b forward-right/up-up-back at center
  AMONG:
    words: [among, amongst]
    class: other
    checked: none
    hand: 1 left-forward-down/down indexTip near other.fingertips up 3 from up circle forward,left 4
    other: 5 forward-up-right/up-back at center up 1 left 2
    repeat: 2
  BEYOND:
    words: [beyond]
    class: other
    checked: none
    hand: open_b left-left-up/back palm near other.back > forward 16 up 2 arc up 7
    other: open_b right/back at center up 8 back 6
