version: 1
signs:
  SLOW:
    words: [slow, slowly]
    class: [verb, adjective]
    asllex: B_02_041
    checked: WLASL
    hand: 5 left-left-forward/down-down-back fingerPads on other.fingerBacks elbow 8 > left-left-left-forward/down-down-back on other.wristBack
    other: 5 right-forward/down-down-down-back at center left 6 down 2
    pace: 1.6
  OLD:
    words: [old, elderly]
    class: adjective
    asllex: D_01_007
    checked: WLASL
    hand: c up-left/left-back radialEdge near chin forward 3 up 1 > s down 24 forward 5 right 2
  RIGHT-CORRECT:
    words: [right, correct, accurate]
    class: adjective
    asllex: C_01_065
    checked: WLASL right
    hand: 1 up-left-forward/left-back ulnarEdge near other.radialEdge up 12 right 4 > on other.radialEdge
    other: 1 up-right-forward/right-back at center down 4 > up 2
  BAD:
    words: [bad]
    class: adjective
    asllex: B_02_082
    checked: WLASL
    hand: open_b up-up-left/back fingerPads on chin > left-up-forward/down forward 17 down 23 right 6 arc forward 4
    face: disgusted
  BETTER:
    words: [better]
    class: adjective
    asllex: F_01_062
    checked: WLASL
    hand: open_b left-up-up/back fingerPads on chin > open_a up-up-left/back-left right 16 up 2 forward 3 arc forward 3
  BEST:
    words: [best]
    class: adjective
    asllex: F_02_062
    checked: WLASL
    hand: open_b up-left/back fingerPads on chin > open_a up-left/back right 20 up 11 forward 6 arc right 4 forward 3 down 3
  WORSE:
    words: [worse, worst]
    class: adjective
    asllex: H_01_011
    checked: WLASL
    hand: v up-up-forward/back-left at front right 4 up 14 forward 3 > left-left-up-forward/back-up ulnarEdge on other.wristBack from forward
    other: v up-up-forward/back-right at front left 4 up 13 back 6 > up-right/back at center right 4 up 12 back 5
  GREAT:
    words: [great, wonderful, fantastic, awesome, excellent]
    class: adjective
    asllex: J_03_016
    checked: WLASL
    hand: 5 up/forward at spelling up 11 > forward 7 > up-up-up-forward/forward back 4 down 17 > forward 7
    other: mirror
    face: happy
  BIG:
    words: [big, large, huge]
    class: adjective
    asllex: F_02_054
    checked: WLASL large
    hand: l left-forward/back-left at center right 11 up 12 > bent_l forward-up/left right 22 up 4 arc up 5
    other: mirror
    mouth: cha
  SMALL:
    words: [small, little]
    class: adjective
    asllex: D_01_030
    checked: WLASL
    hand: open_b up-forward/left at center right 14 up 12 > left 8
    other: mirror
    repeat: 2
    mouth: oo
  TALL:
    words: [tall]
    class: adjective
    asllex: B_03_024
    checked: ASL-LEX
    hand: 1 up-up-forward/forward-forward-left indexSide on other.palm from right > up 17 right 7
    other: open_b up-up-forward/right at center left 6 up 10 back 3
  HIGH:
    words: [high]
    class: adjective
    asllex: C_02_045
    checked: WLASL
    hand: h left-forward/back-left at front up 8 right 5 > left-up-forward/back-left up 33 arc forward 4
  SHORT:
    words: [short, brief]
    class: adjective
    checked: WLASL brief
    hand: h left-forward/back-left middleSide on other.indexSide slide left 2 from up > on other.indexSide slide right 3 from up > on other.indexSide slide left 2 from up
    other: h right-forward/back-right at center left 5
    repeat: 2
  LONG:
    words: [long, length]
    class: adjective
    asllex: G_01_059
    checked: WLASL
    hand: 1(index 40 8 4) left-left-forward/down indexTip on other.wristBack from up > on other.forearm from up > left-left-up/down-back near other.upperArm
    other: open_b right-right-forward/down at center forward 4 down 7 right 10
    pace: 1.4
    mouth: oo
  NEW:
    words: [new, modern]
    class: adjective
    asllex: B_02_070
    checked: WLASL
    hand: flat_b left-left-forward/up-back back near other.palm right 13 from up > on other.palm from up > left-left-forward/up-back left 6 up 7 arc left 3
    other: open_b right-forward/up at center
  YOUNG:
    words: [young, youth]
    class: adjective
    checked: WLASL
    hand: flat_b left-left-up/back fingertips on chestSide > up-left/back-back-up up 8 forward 4 right 2 arc back 1
    other: mirror
    repeat: 2
  FAST:
    words: [fast, quick, quickly, rapid, speed]
    class: adjective
    asllex: C_03_016
    checked: WLASL
    hand: l up-up-forward/left at front forward 6 up 4 > bent_l up-up-forward/left-left-forward back 10 up 7 right 3
    other: mirror
    pace: 0.7
  EASY:
    words: [easy, easily]
    class: adjective
    asllex: D_01_070
    checked: WLASL
    hand: open_b left-forward-up/back-up fingerPads on other.fingerBacks > up 11 right 2
    other: flat_b right-forward-up/up-back at center left 3 up 8
    repeat: 2
  HARD:
    words: [hard]
    class: adjective
    asllex: C_01_036
    checked: WLASL
    hand: curved_v up-left-forward/left-back ulnarEdge near other.radialEdge up 14 right 7 > on other.radialEdge
    other: curved_v right-forward/right-back at center down 6 > up 3
    face: intense
  TOUGH:
    words: [tough]
    class: adjective
    asllex: H_03_010
    checked: WLASL
    hand: bent_v left-forward-up/back-left-up ulnarEdge on other.radialEdge from up > forward-forward-left/left-left-down right 17 down 8 forward 2 arc right 3 up 5
    other: bent_v right-forward/back-right at center left 2 up 4
    face: intense
  IMPORTANT:
    words: [important, significant, vital, essential]
    class: adjective
    asllex: B_01_081
    checked: WLASL
    hand: f forward-up/left-up at front down 3 right 2 > up-up-forward/forward indexTip meet center slide up 14 back 2 arc right 7
    other: mirror
    tolerance: 30
  DIFFERENT:
    words: [different, differ, difference]
    class: adjective
    asllex: E_03_095
    checked: WLASL
    hand: 1 up-up-up-left-forward/forward-forward-down indexTip meet center slide up 22 > up-up-up-forward/forward right 22
    other: mirror
  SAME:
    words: [same, alike, similar, also]
    class: adjective
    asllex: B_02_009
    checked: WLASL
    hand: y forward-up/down-forward at front up 6 left 6 down 2 > right 19
    repeat: 2
  WRONG:
    words: [wrong, mistake, incorrect, error]
    class: adjective
    asllex: C_03_050
    checked: WLASL
    hand: y up/back fingerBacks near chin forward 7 down 5 right 2 > on chin
  "TRUE":
    words: ["true", truth, real, sure]
    class: adjective
    asllex: D_03_038
    checked: WLASL
    hand: 1 up/left indexSide on mouth slide down 2 > up-forward/left forward 16 down 5 arc up 4
  REALLY:
    words: [really, truly, actually, actual, definitely, certainly, absolutely, indeed]
    class: adverb
    asllex: B_02_021
    checked: WLASL
    hand: 1 up/left indexSide on chin slide down 2 > up-forward/left forward 15 down 10 arc up 3
  PRETTY:
    words: [pretty, beautiful, beauty, lovely]
    class: adjective
    asllex: C_01_022
    checked: WLASL
    hand: 5 up/back palm near nose forward 9 right 7 down 3 > flatspread_5 up-left/back left 12 up 3 arc up 5 > flat_o up-up-left/back fingertips near chin forward 3 down 3 arc left 3
    face: happy
  UGLY:
    words: [ugly]
    class: adjective
    asllex: C_01_019
    checked: WLASL
    hand: 1 left-up/down-left indexSide on upperLip slide down 1 from forward > bent_1 up-up-left/left-down right 19 forward 2
    face: disgusted
  CUTE:
    words: [cute, adorable]
    class: adjective
    asllex: B_03_087
    checked: WLASL
    hand: open_h up-up-left/back twoPads on chin > flat_open_h down 3 forward 3
    repeat: 2
    face: happy
  SMART:
    words: [smart, clever, intelligent]
    class: adjective
    asllex: D_02_075
    checked: WLASL
    hand: open_8 up/back-back-left middleTip on brow > up/forward forward 16 right 14 arc forward 2
  STUPID:
    words: [stupid]
    class: adjective
    asllex: C_01_058
    checked: WLASL
    hand: v left-left-left-up-up/forward knuckles near brow forward 6 up 3 right 3 elbow 35 > on brow slide up 3
  SILLY:
    words: [silly, foolish, ridiculous]
    class: adjective
    asllex: B_01_090
    checked: WLASL
    hand: y up-left/back-left thumbTip near nose from forward right 6 > left-up/back-down left 6 forward 4
    repeat: 2
  STRONG:
    words: [strong, strength, powerful]
    class: adjective
    asllex: G_03_027
    checked: ASL-LEX
    hand: s up/back fingerBacks near shoulder forward 3 > up-up-forward/back forward 9 down 6
    other: mirror
    repeat: 2
    face: intense
  WEAK:
    words: [weak, weakness]
    class: adjective
    asllex: C_02_065
    checked: WLASL
    hand: 5 left-left-down/down-back fingertips on other.palm slide back 2 left 2 from up elbow 40 > curved_5 left-left-down/down-back on other.palm slide back 2 left 2 from up
    other: open_b forward-right/up-up-right at center down 5
    repeat: 2
  LAZY:
    words: [lazy]
    class: adjective
    asllex: A_02_050
    checked: WLASL
    hand: l left-left-up/back fingerBacks near far.collar slide right 2 > on far.collar slide right 2
    repeat: 2
    face: tired
  READY:
    words: [ready]
    class: adjective
    asllex: F_03_042
    checked: WLASL
    hand: r up-forward/forward-down at center right 7 up 10 back 1 > up-up-forward/forward-forward-down right 17
    other: mirror
  CAREFUL:
    words: [careful, be careful, carefully, take care]
    class: adjective
    asllex: B_03_039
    checked: WLASL
    hand: k left-forward-forward-up/left-back ulnarEdge near other.radialEdge from up up 9 > on other.radialEdge from up
    other: k forward-forward-right/right-back at center down 3 left 1 > up 1
    repeat: 2
  QUIET:
    words: [quiet, silent, silence, be quiet, tranquil]
    class: adjective
    asllex: C_01_037
    checked: WLASL
    hand: closed_b up-up-left/left indexSide on chin slide down 1 > up-left-forward/down-forward-left right 19 down 18 forward 10 arc forward 3
    other: closed_b up-right/right-down at high right 13 down 8 back 2 > up-right-forward/down-forward-right left 16 down 16 forward 2 arc forward 3
  LOUD:
    words: [loud, noisy]
    class: adjective
    asllex: D_02_007
    checked: WLASL
    hand: 1 up-up-left-back/back-left indexTip on ear slide down 1
    other: mirror
    pace: 0.7
    face: intense
    then:
      hand: s up/forward at spelling left 2 up 5 > right 7
      other: mirror
      repeat: 2
  SERIOUS:
    words: [serious, severe]
    class: adjective
    asllex: B_01_071
    checked: WLASL
    hand: 1(index 48 10 4) up/left indexTip on chin from forward > up-left/back on chin from forward
    face: intense
  STRANGE:
    words: [strange, odd]
    class: adjective
    asllex: C_03_018
    checked: WLASL
    hand: c up/left-forward radialEdge near nose forward 5 right 10 down 2 > left-left-down/down-back left 14 down 4 forward 1 arc up 4
    face: puzzled
  SPECIAL:
    words: [special, unique, especially]
    class: adjective
    asllex: F_01_015
    checked: WLASL
    hand: open_f left-left-up-forward/down-left indexTip on other.indexTip from up > f
    other: 1 up-right-forward/back-right at center down 6 back 1 left 2 > up 14
  PERFECT:
    words: [perfect]
    class: adjective
    asllex: D_01_008
    checked: WLASL
    hand: f up-up-forward/left thumbTip meet center right 9 slide up 19 > meet center slide up 13 arc up 2
    other: mirror
  FAMOUS:
    words: [famous, fame]
    class: adjective
    asllex: E_03_085
    checked: WLASL
    hand: 1 up-up-left/back indexTip on mouthCorner slide down 1 > up/back right 15 up 8 forward 10
    other: mirror
  FULL:
    words: [full, fill]
    class: [verb, adjective]
    asllex: D_02_048
    checked: WLASL
    hand: open_b left-left-forward/down palm near other.radialEdge right 20 from up > on other.radialEdge from up > left-left-left-forward/down left 8 up 1 back 3
    other: s forward-right/right-back at center
  EMPTY:
    words: [empty, blank, bare]
    class: [verb, adjective]
    asllex: E_02_072
    checked: WLASL
    hand: open_8 up-left-forward/down-forward middleTip on other.wristBack from up > on other.knuckles from up
    other: s right-right-forward/down at center up 5
  HEAVY:
    words: [heavy]
    class: adjective
    asllex: F_01_085
    checked: WLASL
    hand: curved_5 forward/up at front up 4 > down 9
    other: mirror
    repeat: 2
    mouth: puff
  DEEP:
    words: [deep, depth]
    class: adjective
    asllex: C_03_006
    checked: WLASL
    hand: flat_1 left-forward-up/down indexTip on other.palm > left-forward/down down 22
    other: open_b up-forward/right-down at center left 5 up 16
  WIDE:
    words: [wide, broad]
    class: adjective
    asllex: J_02_052
    checked: WLASL
    hand: open_b forward-forward-up/left at center right 6 up 7 > forward-forward-up-right/left-forward right 25
    other: mirror
  THIN:
    words: [thin, slim]
    class: adjective
    asllex: C_02_002
    checked: WLASL
    hand: i up-up-left/back littleTip on other.littleTip from up > up 28
    other: i right-up-forward/back at center left 5 up 7 back 2 > down 8
    mouth: fish
  FAT:
    words: [fat]
    class: adjective
    asllex: C_01_011
    checked: WLASL
    hand: 5 forward-forward-down/left at low right 5 up 7 back 3 > right 17 arc up 4
    other: mirror
    mouth: puff
  SOFT:
    words: [soft, gentle, tender]
    class: adjective
    asllex: E_03_013
    checked: WLASL
    hand: flatspread_5 forward-up/up-back at front up 7 right 3 > flat_o down 14
    other: mirror
    repeat: 2
  SAFE:
    words: [safe, safety, secure, security]
    class: adjective
    asllex: G_01_085
    checked: WLASL
    hand: s up-left/back ulnarEdge on other.wristBack from forward > up/forward at spelling right 4 up 4 forward 2 arc forward 6
    other: s up-right/back at center right 4 up 12 back 5 > up/forward at spelling left 4 up 4 arc back 1
    tolerance: 40
  DANGER:
    words: [danger, dangerous, risk, risky, hazard, hazardous, harmful, unsafe]
    class: noun
    asllex: E_02_067
    checked: WLASL
    hand: open_a up-left-forward/left thumbPad on other.back from forward > up 11 forward 1
    other: s right/back at center back 7 up 4
    repeat: 2
    face: afraid
  LUCKY:
    words: [lucky, luck, fortunate]
    class: adjective
    asllex: D_02_008
    checked: WLASL
    hand: open_8 up-up-left/back middleTip on chin > up/forward forward 14 right 12
  RUDE:
    words: [rude, impolite]
    class: adjective
    asllex: B_01_026
    checked: WLASL
    hand: open_8 up-forward-forward-left-left/down middleTip on other.heel from up > forward-up/down-forward on other.fingerPads from up > forward 7 right 5 up 2
    other: open_b forward-forward-right/up at center up 3
    tolerance: 30
    face: disgusted
  DIRTY:
    words: [dirty, filthy]
    class: adjective
    asllex: C_03_026
    checked: WLASL
    hand: 4 left-left-left-up/down knuckles on underChin wiggle
    repeat: 2
    tolerance: 35
    face: disgusted
  POSSIBLE:
    words: [possible, potential, possibility, potentially]
    class: adjective
    asllex: B_02_005
    checked: WLASL
    hand: s up-up-forward/forward-forward-down at front up 4 right 6 > forward-forward-up/down-down-forward down 11
    other: mirror
    repeat: 2
  IMPOSSIBLE:
    words: [impossible]
    class: adjective
    asllex: B_01_032
    checked: WLASL
    hand: y up-forward-left/forward-down fingerBacks near other.palm up 8 right 2 forward 1 > on other.palm
    other: open_b forward-right/up at center up 3
    repeat: 2
    head: shake
  ALONE:
    words: [alone]
    class: adjective
    asllex: D_02_024
    checked: WLASL
    hand: 1 up-up-left/back at front up 7 circle forward,left 6
  ONLY:
    words: [only]
    class: [adjective, adverb]
    checked: WLASL
    hand: 1 up/forward at spelling up 4 > up-left/back left 7 down 2 arc forward 3
    body: back
  NORMAL:
    words: [normal, of course]
    class: adjective
    asllex: F_02_036
    checked: WLASL
    hand: h left-forward-up/down-forward twoPads near other.back up 9 circle forward,left 5 > left-forward/down on other.back from up
    other: s right-forward/down at center up 3
  COMMON:
    words: [common, commonly, standard]
    class: adjective
    checked: WLASL
    hand: y forward/down at center up 4 right 11 circle forward,left 7
    other: parallel
  AVAILABLE:
    words: [available, availability, vacant]
    class: adjective
    checked: WLASL
    hand: open_8 left-forward-up/down-forward middleTip on other.wristBack > on other.back > forward 3 right 4 up 1
    other: open_b right-forward/down at center up 2
    repeat: 2
  ACTIVE:
    words: [active, actively]
    class: adjective
    checked: WLASL
    hand: c forward/down at front right 6 > left 12
    other: parallel
    repeat: 2
  SPECIFIC:
    words: [specific, specifically, specify, particular, particularly]
    class: adjective
    asllex: E_02_091
    checked: WLASL
    hand: 1 up-left-forward/back-left indexTip near other.indexTip right 14 up 7 from right > on other.indexTip from right
    other: 1 up-up-forward/forward-right at center up 8 left 5 back 2
  GENERAL:
    words: [general, generally, in general]
    class: adjective
    checked: WLASL
    hand: open_b forward-left-up/left fingertips meet center slide up 4 > forward-forward-right/left-left-forward right 22 forward 3
    other: mirror
  SHAPE:
    words: [shape]
    class: [noun, verb]
    asllex: F_01_005
    checked: WLASL
    hand: a up-up-forward/forward at center right 9 up 23 > right 7 down 9 > left 6 down 9 > right 3 down 7
    other: mirror
  BASIC:
    words: [basic, basically, basis, base, fundamental]
    class: adjective
    asllex: E_01_101
    checked: WLASL
    hand: open_b left-forward/down back near other.palm down 5 circle forward,left 5
    other: open_b right-forward/down at center up 13 forward 2
    repeat: 2
  POPULAR:
    words: [popular, popularity]
    class: adjective
    asllex: J_01_016
    checked: WLASL
    hand: 5 up-forward/left palm near other.indexSide right 5 from right > on other.indexSide from right
    other: 1 up-up-forward/forward-right at center up 8 left 5 back 2
    repeat: 2
  QUALITY:
    words: [quality, qualify, qualified, eligible, eligibility, qualification]
    class: noun
    asllex: J_02_095
    checked: WLASL
    hand: g left/down radialEdge near far.chestSide forward 4 circle up,left 4 > on far.chestSide
  NARROW:
    words: [narrow]
    class: adjective
    checked: WLASL
    hand: open_b forward-up/left at front up 9 right 9 > forward-forward-left/left left 18
    other: mirror
  FAKE:
    words: [fake, "false"]
    class: [adjective, verb]
    asllex: G_03_080
    checked: WLASL
    hand: 1 up/left-forward indexSide near nose right 9 down 2 > up-up-left/left on nose slide down 1 > left-left-up/down-left left 9 down 5 forward 2
  COMPLEX:
    words: [complex, complicated, complication]
    class: adjective
    asllex: C_01_061
    checked: WLASL
    hand: 1 up-left/left at high right 8 up 5 > bent_1 left 7 > 1 left 4 > bent_1 left 5
    other: mirror
    face: puzzled
  APPROPRIATE:
    words: [appropriate, proper, properly, suitable]
    class: adjective
    checked: WLASL
    hand: 1 up-left-forward/left-back ulnarEdge near other.radialEdge up 5 > on other.radialEdge
    other: 1 up-right-forward/right-back at center up 5
    repeat: 2
  POSITIVE:
    words: [positive]
    class: adjective
    asllex: J_02_050
    checked: WLASL
    hand: 1 forward-forward-left/down indexSide near other.indexSide back 3 from back > on other.indexSide from back
    other: 1 up/forward-right at center left 2 up 6 forward 3
    repeat: 2
  INDEPENDENT:
    words: [independent, independence, independently]
    class: adjective
    asllex: J_03_040
    checked: WLASL
    hand: i up-up-left/back at center right 3 up 14 back 3 > up/forward right 21
    other: i up-up-right/back at center left 3 up 12 forward 7 > up/forward left 21 back 10
  FLEXIBLE:
    words: [flexible, flexibility]
    class: adjective
    checked: WLASL
    hand: flat_o left-forward/back fingertips on other.fingertips
    other: open_b right-forward/back at center left 8 up 6 > flat_b back 4
    repeat: 2
  THICK:
    words: [thick]
    class: adjective
    checked: WLASL
    hand: claw up/left-back fingertips near cheek right 8 > near cheek
    mouth: puff
  FANCY:
    words: [fancy, formal, elegant]
    class: adjective
    checked: WLASL
    hand: 5 up-forward/left thumbTip on chest > up 8 forward 7 arc up 3
    repeat: 2
  SOLID:
    words: [solid]
    class: adjective
    checked: WLASL
    hand: s up-left-forward/left-back ulnarEdge near other.back up 13 right 6 > on other.back
    other: s right-forward/down at center down 2
  STRICT:
    words: [strict]
    class: adjective
    asllex: C_01_047
    checked: WLASL
    hand: curved_v up-up-up-up-forward-left/left-left-forward indexSide near nose forward 10 down 6 > on nose
  PURE:
    words: [pure]
    class: adjective
    checked: WLASL
    hand: open_b left-forward/down fingerPads on other.heel > forward 8 right 17 up 1
    other: open_b forward-right/up at center
  SQUARE:
    words: [square]
    class: [noun, adjective]
    asllex: J_01_060
    checked: WLASL
    hand: 1 up-forward/forward-down at center right 4 up 17 > right 12 > down 16 > left 12
    other: mirror
  LOW:
    words: [low]
    class: adjective
    checked: none
    hand: open_b forward/down at front up 10 right 3 > down 20
    other: mirror
  SHARP:
    words: [sharp]
    class: adjective
    asllex: H_01_105
    checked: ASL-LEX
    hand: open_8 left-forward/down middleTip on other.back > forward/left up 10 right 9
    other: open_b right-forward/down at center
  INCREDIBLE:
    words: [incredible, amazing]
    class: adjective
    asllex: D_02_093
    checked: WLASL amazing
    hand: curved_5 up-up-left/back palm near chin forward 12 right 2 > up/back-back-left right 13
    repeat: 2
    face: happy
  DIRECT:
    words: [direct, directly]
    class: adjective
    checked: none
    hand: closed_b up/left indexSide near nose forward 3 > forward-up/left forward 20 down 8
  KIND:
    words: [kind, kindness]
    class: adjective
    checked: none
    hand: open_b left-left-left-up/back at center up 2 right 6 back 2 circle up,forward 7
    other: alternate
  CRUEL:
    words: [cruel]
    class: adjective
    checked: WLASL
    hand: curved_5 up-up-left-forward/left palm near chin forward 9 right 7 > a forward-left/left-back fingerBacks near other.fingerBacks down 3
    other: curved_5 forward-right/right at center left 5 > a up 5
    face: angry
  ROUGH:
    words: [rough]
    class: adjective
    asllex: F_01_028
    checked: WLASL
    hand: claw left-forward/down fingertips on other.heel > on other.fingerPads > forward 5 up 3
    other: open_b forward-right/up at center
  CIRCLE:
    words: [circle, round, circular]
    class: [noun, verb]
    asllex: E_02_062
    checked: WLASL
    hand: 1 up-forward/forward-down at front up 16 right 4 circle up,right 8
  ANGLE:
    words: [angle]
    class: noun
    checked: WLASL
    hand: 1 up-left-forward/down-forward indexTip near other.indexTip > near other.web > near other.thumbTip
    other: l up-up-forward/forward at center left 10 up 11
  SELFISH:
    words: [selfish, greedy]
    class: adjective
    checked: WLASL
    hand: 3 forward-up/down-forward at front down 2 forward 8 right 3 > bent_3 up-forward/forward-down back 12 right 3
    other: mirror
  PRECIOUS:
    words: [precious, cherish, treasure]
    class: adjective
    asllex: H_02_071
    checked: WLASL
    hand: curved_5 up/back fingertips near chin > s down 3 forward 2
  SMOOTH:
    words: [smooth, smoothly, fluent]
    class: adjective
    asllex: H_02_101
    checked: WLASL
    hand: flat_o forward-forward-left/up-up-back at center right 10 up 5 back 4 > a forward 14
    other: mirror
  ENORMOUS:
    words: [enormous, giant, gigantic, massive]
    class: adjective
    checked: WLASL
    hand: curved_l up-forward/left at center right 12 up 15 > up-up-forward/left-forward right 27 up 6
    other: mirror
    mouth: cha
  AWKWARD:
    words: [awkward, clumsy]
    class: adjective
    asllex: B_01_022
    checked: WLASL
    hand: 3 forward-up/down-forward at front up 8 right 6 > down 16
    other: alternate
    repeat: 2
  CARELESS:
    words: [careless, reckless]
    class: adjective
    checked: WLASL
    hand: v up/left indexSide near brow right 9 forward 4 > up-left/left-down left 11
    repeat: 2
    mouth: th
  TRIANGLE:
    words: [triangle]
    class: noun
    asllex: J_02_080
    checked: WLASL
    hand: 1 up-up-forward-forward-left/down-forward indexSide meet center slide up 23 forward 4 > down 25 right 18 > meet center slide down 2 forward 4
    other: mirror
  MATURE:
    words: [mature, maturity]
    class: adjective
    checked: WLASL
    hand: flat_m up-left-forward/left fingertips on other.heel > on other.fingerPads
    other: open_b up-up-forward/right at center left 5 up 11
  WORTHLESS:
    words: [worthless, useless]
    class: adjective
    checked: WLASL
    hand: f up-left-forward/left-down indexTip meet center slide up 10 > 5 forward-up/down-forward right 20 down 3
    other: mirror
  VAGUE:
    words: [vague, blurry, unclear, ambiguous]
    class: adjective
    checked: WLASL
    hand: 5 up-left/forward-forward-forward-left near other.palm circle up,left 3
    other: 5 up-right/back at center up 11 forward 4
    repeat: 2
  LOUSY:
    words: [lousy]
    class: adjective
    asllex: F_01_074
    checked: WLASL
    hand: 3 up-up-forward/left thumbTip on nose slide down 0.5 > forward-left-up/left-back forward 12 down 24 right 12
    face: disgusted
  HUMBLE:
    words: [humble, modest]
    class: adjective
    asllex: A_01_009
    checked: WLASL
    hand: closed_b up/left indexSide on mouth slide down 1 > up-forward/left forward 15 down 23
    other: open_b right/down at center up 20 forward 12
  NEUTRAL:
    words: [neutral]
    class: adjective
    asllex: A_03_021
    checked: WLASL
    hand: n up/forward at spelling left 2 > right 6
    repeat: 2
  STICKY:
    words: [sticky]
    class: adjective
    asllex: F_02_089
    checked: WLASL
    hand: 8 up-forward/up-back-left at front up 10 right 8 > open_8
    other: mirror
    repeat: 2
  ARROGANT:
    words: [arrogant, conceited]
    class: adjective
    checked: WLASL
    hand: curved_l up/left at high up 12 back 8 right 1 > right 15
    other: mirror
    mouth: puff
  HANDSOME:
    words: [handsome]
    class: adjective
    asllex: F_01_003
    checked: ASL-LEX
    hand: 1 up-left/back indexTip near nose forward 4 circle up,left 7
    pace: 0.8
    then:
      hand: open_b left-forward/down fingerPads on other.heel > forward 6 right 14
      other: open_b forward-right/up at center
  PERSISTENT:
    words: [persistent, persist, persevere]
    class: adjective
    asllex: E_01_078
    checked: ASL-LEX
    hand: open_a forward-up/down-forward thumbPad on other.thumbBack
    other: open_a forward-up/down-forward at center left 6 up 3 back 4 > forward 10
    repeat: 2
  MISSING:
    words: [missing, gone, extinct]
    class: adjective
    asllex: E_02_017
    checked: WLASL gone
    hand: flat_c up-forward-left/back-up fingerBacks inside other.ulnarEdge slide up 3 > flat_o forward-left-up/back-up down 13 right 4
    other: c right-forward/right-back at center up 12
  LOYAL:
    words: [loyal, loyalty, faithful]
    class: adjective
    asllex: D_03_017
    checked: ASL-LEX
    hand: l up-left/left thumbTip near far.chestSide forward 4 circle up,left 3 > on far.chestSide
  SUPERIOR:
    words: [superior]
    class: adjective
    asllex: J_02_065
    checked: ASL-LEX
    hand: open_a forward-left/left-back ulnarEdge on other.back > up 15 arc forward 3
    other: a right-forward/down at center down 3
  VAIN:
    words: [vain]
    class: adjective
    asllex: G_02_017
    checked: ASL-LEX
    hand: v up/back twoTips near shoulder forward 6 up 10 > flat_v back 1 down 3
    other: mirror
    repeat: 2
  TRIVIAL:
    words: [trivial, no big deal, insignificant]
    class: adjective
    asllex: H_03_044
    checked: ASL-LEX
    hand: f forward-up/down-forward at center right 8 up 6 > right 7
    other: mirror
    repeat: 3
  MISCHIEVOUS:
    words: [mischievous, naughty]
    class: adjective
    asllex: E_02_035
    checked: ASL-LEX
    hand: 3 up/forward-left thumbTip on temple > bent_3
    other: mirror
    repeat: 2
  BUMPY:
    words: [bumpy]
    class: adjective
    asllex: K_01_123
    checked: ASL-LEX
    hand: curved_5 left-forward/down fingertips on other.wristBack > on other.back arc up 5 > on other.knuckles arc up 5
    other: open_b right-forward/down at center
  DIFFICULT:
    words: [difficult, difficulty]
    class: [adjective, noun]
    checked: WLASL
    hand: bent_v left-forward/back at center right 9 up 16 > down 13
    other: alternate
    repeat: 2
    face: intense
  SIMPLE:
    words: [simple]
    class: adjective
    checked: WLASL
    hand: f up-forward/left thumbTip near other.thumbTip up 9 from right > on other.thumbTip from right > down 10 right 3
    other: f up-forward/right at center left 6 up 10
  DUMB:
    words: [dumb]
    class: adjective
    asllex: A_02_028
    checked: WLASL
    hand: a up-left/back fingerBacks near brow forward 6 right 4 up 4 elbow 20 > on brow slide up 3.5
  WEIRD:
    words: [weird]
    class: adjective
    asllex: H_02_011
    checked: WLASL
    hand: w up-up-left/left indexSide near nose forward 6 right 12 down 2 > w(index middle ring curved) left 6 > w left 6 > w(index middle ring curved) up-left/left left 6
    face: puzzled
  SKINNY:
    words: [skinny]
    class: adjective
    checked: WLASL
    hand: i up/back at high right 2 > down 22
    mouth: fish
  CHUBBY:
    words: [chubby]
    class: adjective
    checked: none
    hand: curved_5 up/back-left fingertips near cheek right 3 forward 2 > right 11 arc forward 2
    other: mirror
    mouth: puff
  TINY:
    words: [tiny]
    class: adjective
    asllex: K_03_019
    checked: ASL-LEX
    hand: bent_l up-forward/left at spelling up 6 forward 6 > g back 7 hold
    mouth: oo
    gaze: hand
  HEIGHT:
    words: [height]
    class: noun
    checked: WLASL tall
    hand: flat_b up/left at high right 10 down 4 > up 18
  SHORT-PERSON:
    words: [short]
    class: adjective
    cues: [tall, stature, height]
    asllex: H_02_092
    checked: WLASL short
    hand: flat_b forward-up/down-forward at front up 10 right 8 > down 18
  WILD:
    words: [wild]
    class: adjective
    checked: none
    hand: w up/left indexSide near temple right 3 down 6 > up/forward-left up 11 right 4 arc forward 5
    other: mirror
  STEEP:
    words: [steep, uphill]
    class: adjective
    checked: none
    hand: open_b forward-up/down-forward at front back 4 > up-up-forward/forward-down forward 15 up 27
  VERTICAL:
    words: [vertical, vertically]
    class: adjective
    checked: none
    hand: open_b up/left at high left 5 up 12 forward 5 > up-forward/left down 30
  HORIZONTAL:
    words: [horizontal, horizontally]
    class: adjective
    checked: none
    hand: open_b left-left-forward/down at center left 8 up 12 > left-forward/down right 34
  CURVE:
    words: [curve, curved]
    class: [noun, verb, adjective]
    checked: none
    hand: open_b forward/left at front up 5 right 7 back 2 > left-forward/left-back forward 16 left 20 arc right 8
  ZIGZAG:
    words: [zigzag]
    class: [noun, adjective]
    checked: none
    hand: open_b forward/left at front up 6 back 8 > forward-left/left forward 8 left 9 > forward/left forward 8 right 11 > forward-left/left forward 8 left 9
  RECTANGLE:
    words: [rectangle, rectangular]
    class: [noun, adjective]
    checked: none
    hand: 1 forward-up/down-forward at center right 4 up 15 > right 22 > down 10 > left 22
    other: mirror
  LAYER:
    words: [layer]
    class: noun
    checked: none
    hand: g forward-up-left/left thumbTip near other.back left 8 up 2 > right 19
    other: open_b right-forward/down at center up 2
  CROSS-SHAPE:
    words: [crucifix]
    class: noun
    checked: none
    hand: c up/forward at spelling up 12 > down 22 > up 14 left 9 arc back 3 > right 18
  OFF-THE-POINT:
    words: [irrelevant, off topic, off the point, digress]
    class: [adjective, verb]
    checked: none
    hand: 1 forward-up/left indexTip near other.indexTip back 3 > left-forward/back-left left 14 forward 8
    other: 1 up-up-forward/right at center up 8 left 3 forward 4
  PLAIN:
    words: [plain]
    class: adjective
    asllex: E_03_079
    checked: ASL-LEX
    hand: 1 up-left/back indexTip on mouth
    then:
      hand: open_b left-forward/down fingerPads on other.heel > forward 8 right 17 up 1
      other: open_b forward-right/up at center
  SHORT-DISTANCE:
    words: [short distance]
    class: adjective
    asllex: H_01_049
    checked: ASL-LEX
    hand: f up-up-forward/left indexTip on nose > forward-up/down-left forward 18 down 11 arc up 1
    mouth: cs
  TRUE-BUSINESS:
    words: [no kidding, for real]
    class: other
    asllex: E_03_068
    checked: ASL-LEX
    hand: 1 up/left indexSide on mouth > forward 8
    then:
      hand: s left-forward/down heel near other.back up 6 > on other.back
      other: s right-forward/down at center up 4
