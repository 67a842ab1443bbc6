version: 1
signs:
  SLOW:
    words: [slow, slowly]
    class: [verb, adjective]
    asllex: B_02_041
    hand: 5 left-forward/down fingerPads on other.fingerBacks > on other.wristBack
    other: 5 forward-right/down at center
    pace: 1.6
  OLD:
    words: [old, elderly]
    class: adjective
    asllex: D_01_007
    hand: c up-left/left-back radialEdge near chin > s down 13 forward 2
    tolerance: 30
  RIGHT-CORRECT:
    words: [right, correct, accurate]
    class: adjective
    asllex: C_01_065
    hand: 1 forward-left/left-back ulnarEdge near other.radialEdge up 10 > on other.radialEdge
    other: 1 forward-right/right-back at center
  BAD:
    words: [bad]
    class: adjective
    asllex: B_02_082
    hand: open_b up-up-left/back fingerPads on chin > forward-up-left/down-forward forward 22 down 22 right 6 arc forward 4
    face: disgusted
  BETTER:
    words: [better]
    class: adjective
    asllex: F_01_062
    hand: open_b left-up/back fingerPads on chin > open_a up-left/back right 15 up 7 arc down 1
  BEST:
    words: [best]
    class: adjective
    asllex: F_02_062
    hand: open_b left-up/back fingerPads on chin > open_a up/back-left right 16 up 20 arc right 4
  WORSE:
    words: [worse, worst]
    class: adjective
    asllex: H_01_011
    hand: v up-forward/back-left at front right 6 up 10 > up-left/back wristInner on other.wristBack
    other: v up-forward/back-right at front left 6 up 8 back 3 > up-right/back at center right 6 up 8 back 3
  GREAT:
    words: [great, wonderful, fantastic, awesome, excellent]
    class: adjective
    asllex: J_03_016
    hand: 5 up/forward at spelling up 10 > forward 7 > back 4 down 9 > forward 7
    other: mirror
    face: happy
  BIG:
    words: [big, large, huge]
    class: adjective
    asllex: F_02_054
    hand: bent_l forward/left at center right 7 up 4 > forward-up/left-forward right 22 arc up 3
    other: mirror
    mouth: cha
  SMALL:
    words: [small, little, tiny]
    class: adjective
    asllex: D_01_030
    hand: open_b forward-up/left at center right 12 up 2 > left 7
    other: mirror
    repeat: 2
    mouth: oo
  TALL:
    words: [tall]
    class: adjective
    asllex: B_03_024
    hand: 1 up-forward/forward-left indexSide on other.heel > on other.fingerPads > up 8
    other: open_b up-forward/right at center left 5 up 8
  HIGH:
    words: [high]
    class: adjective
    asllex: C_02_045
    hand: h forward-up/left at front up 8 > up 24 arc forward 4
  SHORT:
    words: [short, brief]
    class: adjective
    hand: h left-forward/back-left middleSide on other.indexSide slide left 2 from up > on other.indexSide slide right 3 from up > on other.indexSide slide left 2 from up
    other: h right-forward/back-right at center left 5
    repeat: 2
  LONG:
    words: [long]
    class: adjective
    asllex: G_01_059
    hand: 1 left-forward-down/down indexTip on other.wristBack > left/down-back on other.forearm slide back 11
    other: open_b forward-right/down at center forward 8 down 4
    pace: 1.4
    mouth: oo
  NEW:
    words: [new]
    class: adjective
    asllex: B_02_070
    hand: flat_b left-forward/up fingerBacks on other.fingerPads > on other.heel > left 5 up 5
    other: open_b right-forward/up at center
    tolerance: 30
  YOUNG:
    words: [young, youth]
    class: adjective
    asllex: D_03_013
    hand: flat_b left/back fingertips on chestSide > left-up/back-up up 9 forward 4 arc back 1
    other: mirror
    repeat: 2
    tolerance: 30
  FAST:
    words: [fast, quick, quickly, rapid]
    class: adjective
    asllex: C_03_016
    hand: l forward/left at front forward 8 up 4 > bent_l forward-up/left back 11 up 4
    other: mirror
    pace: 0.7
  EASY:
    words: [easy, easily, simple]
    class: adjective
    asllex: D_01_070
    hand: flat_b left-forward/up-back fingerPads on other.fingerBacks > up 8
    other: flat_b right-forward/up at center left 3
    repeat: 2
    tolerance: 30
  HARD:
    words: [hard, difficult, tough]
    class: adjective
    asllex: C_01_036
    hand: bent_v left-forward-up/left-back ulnarEdge near other.radialEdge up 10 > on other.radialEdge
    other: bent_v right-forward/right-back at center
    face: intense
  IMPORTANT:
    words: [important, significant]
    class: adjective
    asllex: B_01_081
    hand: f forward/up-left at front down 4 > up-forward/forward-down indexTip meet center slide up 12 arc right 8
    other: mirror
    tolerance: 25
  DIFFERENT:
    words: [different, differ, difference]
    class: adjective
    asllex: E_03_095
    hand: 1 up-left-forward/forward-down indexTip meet center slide up 12 > up-forward/forward-down right 17
    other: mirror
  SAME:
    words: [same, alike, similar, also]
    class: adjective
    asllex: B_02_009
    hand: y forward-up/down-forward at front up 6 left 6 > right 11
    repeat: 2
  WRONG:
    words: [wrong, mistake, incorrect, error]
    class: adjective
    asllex: C_03_050
    hand: y up/back fingerBacks near chin forward 5 > on chin
  "TRUE":
    words: ["true", truth, real, sure]
    class: adjective
    asllex: D_03_038
    hand: 1 up/left indexSide on mouth > up-forward/left forward 15 arc up 4
  REALLY:
    words: [really, truly, actually]
    class: adverb
    asllex: B_02_021
    hand: 1 up/left indexSide on chin > up-forward/left forward 14 down 2 arc up 3
  PRETTY:
    words: [pretty, beautiful, beauty, lovely]
    class: adjective
    asllex: C_01_022
    hand: 5 up/back palm near nose forward 8 circle right,up 6 > flat_o fingertips near chin forward 3
    face: happy
  UGLY:
    words: [ugly]
    class: adjective
    asllex: C_01_019
    hand: 1 left-up/down-back indexSide on upperLip slide left 2 > bent_1 right 13
    tolerance: 30
    face: disgusted
  CUTE:
    words: [cute, adorable]
    class: adjective
    asllex: B_03_087
    hand: open_h up/back twoPads on chin > flat_h down 3 forward 2
    repeat: 2
    face: happy
  SMART:
    words: [smart, clever, intelligent]
    class: adjective
    asllex: D_02_075
    hand: open_8 up/back-left middleTip on brow > up/forward forward 9 right 6 arc up 2
  STUPID:
    words: [stupid, dumb]
    class: adjective
    asllex: C_01_058
    hand: v up-left/forward back near forehead forward 5 > on forehead
  SILLY:
    words: [silly, foolish, ridiculous]
    class: adjective
    asllex: B_01_090
    hand: y up-left/back thumbTip near nose right 4 > left-up/back-down left 7
    repeat: 2
  STRONG:
    words: [strong, strength, powerful]
    class: adjective
    asllex: G_03_027
    hand: s up/back at spelling back 5 left 2 > up-forward/back-up forward 9 down 3
    other: mirror
    repeat: 2
    face: intense
  WEAK:
    words: [weak, weakness]
    class: adjective
    asllex: C_02_065
    hand: 5 left-down-forward/back-down fingertips on other.palm elbow 25 > curved_5 on other.palm
    other: open_b forward-right/up at center down 5
    repeat: 2
    tolerance: 35
  LAZY:
    words: [lazy]
    class: adjective
    asllex: A_02_050
    hand: l left-up/back palm near far.collar > on far.collar
    repeat: 2
    face: tired
  READY:
    words: [ready]
    class: adjective
    asllex: F_03_042
    hand: r up-forward/forward-down at center right 6 up 8 > right 17
    other: mirror
  CAREFUL:
    words: [careful, be careful, carefully, take care]
    class: adjective
    asllex: B_03_039
    hand: k forward-left-up/left-back ulnarEdge near other.radialEdge up 2 > on other.radialEdge
    other: k forward-right/right-back at center
    repeat: 2
  QUIET:
    words: [quiet, silent, silence, be quiet]
    class: adjective
    asllex: C_01_037
    hand: closed_b up-left/left-down indexSide on mouth > forward-up/down-forward right 18 down 24 forward 12 arc forward 3
    other: closed_b up-right/right-down at high right 12 down 6 > forward-up/down-forward left 16 down 18 forward 4 arc forward 3
  LOUD:
    words: [loud, noise, noisy]
    class: adjective
    asllex: D_02_007
    hand: 1 up-up-left/forward-left indexTip on ear
    pace: 0.7
    tolerance: 45
    face: intense
    then:
      hand: s up/forward at spelling left 3 > right 7
      other: mirror
      repeat: 2
  SERIOUS:
    words: [serious, severe]
    class: adjective
    asllex: B_01_071
    hand: 1 up-up-back/left indexTip on chin > up-left-back/back on chin
    face: intense
  STRANGE:
    words: [strange, weird, odd]
    class: adjective
    asllex: C_03_018
    hand: c up/left-forward radialEdge near nose forward 6 right 9 > left-up/down-back left 14 down 5 arc up 4
    tolerance: 30
    face: puzzled
  SPECIAL:
    words: [special, unique, except]
    class: adjective
    asllex: J_02_020
    hand: f left-forward-up/down indexTip on other.indexTip
    other: 1 up-forward/back-right at center down 4 > up 12
    tolerance: 40
  PERFECT:
    words: [perfect]
    class: adjective
    asllex: D_01_008
    hand: f up-forward/left-forward indexTip near other.indexTip right 8 up 8 > on other.indexTip arc up 2
    other: f up-forward/right at center left 6 up 6
  FAMOUS:
    words: [famous, fame]
    class: adjective
    asllex: E_03_085
    hand: 1 up-up-back/back indexTip on mouthCorner > right 15 up 8 forward 10
    other: mirror
  FULL:
    words: [full, fill]
    class: [verb, adjective]
    asllex: D_02_048
    hand: open_b left-forward/down palm on other.radialEdge slide right 3 > on other.radialEdge slide left 2 > left 8
    other: s forward-right/right-back at center
  EMPTY:
    words: [empty, blank, bare]
    class: [verb, adjective]
    asllex: E_02_072
    hand: open_8 left-forward/down middleTip on other.wristBack > on other.knuckles
    other: open_b right-forward/down at center
  HEAVY:
    words: [heavy]
    class: adjective
    asllex: F_01_085
    hand: curved_5 forward/up at front up 4 > down 9
    other: mirror
    repeat: 2
    mouth: puff
  DEEP:
    words: [deep, depth]
    class: adjective
    asllex: C_03_006
    hand: 1 left-forward-down/down-back indexSide on other.palm elbow 20 > down 16
    other: open_b forward-up/right at center left 5 up 4
    tolerance: 30
  WIDE:
    words: [wide, broad]
    class: adjective
    asllex: J_02_052
    hand: open_b forward/left at center right 6 > right 24
    other: mirror
  THIN:
    words: [thin, skinny, slim]
    class: adjective
    asllex: C_02_002
    hand: i left-up/back littleTip on other.littleTip > up 22
    other: i right-forward/back at center left 5 up 4 > down 8
    tolerance: 30
    mouth: fish
  FAT:
    words: [fat, chubby]
    class: adjective
    asllex: C_01_011
    hand: curved_5 up/back-left fingertips near cheek right 3 forward 2 > right 11 arc forward 2
    other: mirror
    mouth: puff
  SOFT:
    words: [soft, gentle, tender]
    class: adjective
    asllex: E_03_013
    hand: flatspread_5 forward-up/up-back at front up 8 > flat_o down 5
    other: mirror
    repeat: 2
  SAFE:
    words: [safe, safety]
    class: adjective
    asllex: G_01_085
    hand: s up-left/back wristInner on other.wristBack > up/forward at spelling right 6 arc forward 4
    other: s up-right/back at center right 5 up 12 back 4 > up/forward at spelling left 6 arc forward 2
  DANGER:
    words: [danger, dangerous]
    class: noun
    asllex: E_02_067
    hand: open_a left-forward/back thumbPad on other.back > up 11 arc forward 2
    other: s right/back at center back 7
    repeat: 2
    tolerance: 30
    face: afraid
  LUCKY:
    words: [lucky, luck, fortunate]
    class: adjective
    asllex: D_02_008
    hand: open_8 up/back middleTip on chin > up/forward-left forward 13 right 9
  RUDE:
    words: [rude, impolite]
    class: adjective
    asllex: B_01_026
    hand: open_8 forward-left/down middleTip on other.heel > on other.fingerPads
    other: open_b forward-right/up at center
    face: disgusted
  DIRTY:
    words: [dirty, filthy]
    class: adjective
    asllex: C_03_026
    hand: 5 left/down back on underChin wiggle
    repeat: 2
    tolerance: 35
    face: disgusted
  POSSIBLE:
    words: [possible]
    class: adjective
    asllex: B_02_005
    hand: s up-forward/forward-down at front up 10 > forward/down down 6
    other: mirror
    repeat: 2
  IMPOSSIBLE:
    words: [impossible]
    class: adjective
    asllex: B_01_032
    hand: y forward-left-up/down-forward fingerBacks near other.palm up 4 > on other.palm
    other: open_b forward-right/up at center
    repeat: 2
    head: shake
  ALONE:
    words: [alone, only]
    class: adjective
    asllex: D_02_024
    hand: 1 up-left/back at front up 14 circle forward,left 4
  NORMAL:
    words: [normal, natural, of course]
    class: adjective
    asllex: F_02_036
    hand: h forward-left/down twoPads near other.back up 8 circle forward,left 3 > on other.back
    other: open_b right-forward/down at center
