version: 1
signs:
  HELP:
    words: [help, assist, aid, assistance]
    class: [noun, verb]
    asllex: D_01_042
    checked: WLASL
    hand: open_a forward-left-up/left-back ulnarEdge on other.palm
    other: open_b forward-right/up at center down 6 back 4 > at partner
    tolerance: 30
    toMe:
      hand: open_a left-forward/left-back ulnarEdge on other.palm slide forward 1.5
      other: open_b forward-right/up at partner > right-forward/up at center back 10
      tolerance: 30
  HAVE:
    words: [have, own, possess]
    class: verb
    asllex: B_03_057
    checked: WLASL
    hand: flat_b(fingers 70 16 6, thumb out) left-left-left-up-up-forward/back-back-left fingertips near chestSide forward 6 right 3 slide left 2 elbow 8 > on chestSide slide left 2
    other: mirror
  STOP:
    words: [stop, halt]
    class: [noun, verb]
    asllex: D_01_010
    checked: WLASL
    hand: open_b forward-left-up/left-back ulnarEdge near other.palm up 12 right 5 > forward-left/left-back on other.palm
    other: open_b forward-right/up at center down 2
    face: intense
    brows: down
  WAIT:
    words: [wait]
    class: verb
    asllex: B_02_016
    checked: WLASL
    hand: 5 forward-up/up-back at front up 3 wiggle
    other: mirror
    repeat: 2
  PUT:
    words: [put, place]
    class: verb
    asllex: F_03_046
    checked: WLASL
    hand: flat_o up/forward at front up 15 back 6 left 2 > up-forward/forward-down forward 15 down 17 arc up 5
    other: mirror
  GET:
    words: [get, receive, obtain, acquire]
    class: verb
    asllex: B_03_007
    checked: WLASL
    hand: curved_5 forward-left/left-back ulnarEdge near other.radialEdge up 2 > s left-forward-up/back-left on other.radialEdge
    other: curved_5 forward-right/right-back at center forward 10 > s back 14 down 3
  TAKE:
    words: [take]
    class: verb
    asllex: G_01_093
    checked: WLASL
    hand: 5 forward-left/left-down at front forward 12 right 12 up 2 > s left-up-forward/left-down-back back 16 left 17 up 8
  BRING:
    words: [bring, deliver, delivery]
    class: verb
    asllex: F_03_004
    checked: WLASL
    hand: open_b forward-left/up-back at center right 16 up 4 back 5 > forward-left/up at partner right 11 up 3 arc up 8
    other: open_b right-forward/up-back at center left 8 up 4 back 5 > forward/up at partner left 11 up 3 arc up 8
    tolerance: 30
    toMe:
      hand: open_b forward/up at partner right 11 up 3 > forward-left/up at center right 12 up 4 back 7 arc up 6
      other: open_b forward/up at partner left 11 up 3 > forward-right/up at center left 12 up 4 back 7 arc up 6
  CARRY:
    words: [carry]
    class: verb
    asllex: J_02_042
    checked: WLASL
    hand: open_b forward-left/up at center up 3 > forward-left/up right 15 up 4 arc up 6 > forward/up right 15 up 3 arc up 6
    other: open_b forward/up at center left 22 up 3 > forward/up right 15 up 4 arc up 6 > forward-forward-right/up right 15 up 3 arc up 6
  KEEP:
    words: [keep, maintain]
    class: verb
    asllex: H_03_005
    checked: WLASL
    hand: k forward-left-up/left-back ulnarEdge near other.radialEdge up 14 right 4 > on other.radialEdge
    other: k forward-right/right-back at center down 3
  FIND:
    words: [find, discover]
    class: verb
    asllex: B_03_076
    checked: WLASL
    hand: open_f forward-up/down-forward at front up 4 > f up-up-up-forward/forward-forward-forward-left up 17
  LOSE:
    words: [lose, lost]
    class: verb
    asllex: J_01_017
    checked: ASL-LEX
    hand: flat_o left-forward/up-back fingerBacks meet center slide up 4 > 5 forward/left-down right 15 down 9 arc right 3 up 2
    other: mirror
  USE:
    words: [use, utilize, wear]
    class: [noun, verb]
    asllex: D_03_043
    checked: WLASL
    hand: h up-up-forward-left/forward-down heel on other.radialEdge from up > up 4 right 4 arc forward 3
    other: s right-right-forward/back-back-down at center up 3 back 2
    repeat: 2
  TRY:
    words: [try, attempt, effort]
    class: [noun, verb]
    asllex: B_02_034
    checked: WLASL
    hand: s left-up/back at front up 12 back 9 > up/forward forward 10 right 7 up 4 arc down 4
    other: mirror
  CHANGE:
    words: [change, alter, adapt, modify, adjust, adjustment, convert, modification, transform]
    class: [noun, verb]
    asllex: E_01_031
    checked: WLASL
    hand: closed_x up-up-forward/forward-left fingerBacks on other.fingerBacks > up-forward-left/back-back-up on other.fingerBacks arc right 5
    other: closed_x up-forward-right/back-back-up at center left 2 up 6 > up-up-forward/forward-right up 8
  OPEN:
    words: [open]
    class: [verb, adjective]
    asllex: G_03_088
    checked: ASL-LEX
    hand: closed_b up-up-forward/forward radialEdge meet center slide up 14 back 4 > open_b up-up-forward/left-back-up right 29 arc forward 4
    other: mirror
  CLOSE:
    words: [close, shut]
    class: [verb, adjective]
    asllex: G_03_084
    checked: ASL-LEX
    hand: open_b up-up-forward/left at center right 21 up 11 back 4 > closed_b up-up-forward/forward radialEdge meet center slide up 13 back 4 arc forward 3
    other: mirror
  SIT:
    words: [sit, sit down]
    class: verb
    asllex: D_03_034
    checked: WLASL
    hand: curved_h forward-forward-left-up/down twoPads near other.twoBacks up 9 > forward-left/down on other.twoBacks from up
    other: h right-forward/down at center left 5 down 2
    noun:
      gloss: CHAIR
      words: [chair, seat]
      asllex: A_01_017
      checked: WLASL
  STAND:
    words: [stand, stand up]
    class: verb
    asllex: E_02_011
    checked: WLASL
    hand: v down-left/back twoTips near other.palm up 5 elbow 20 > on other.palm
    other: open_b forward-right/up at center down 3
  JUMP:
    words: [jump, hop, leap]
    class: verb
    asllex: C_02_089
    checked: WLASL
    hand: v left-left-down/back-down twoTips on other.palm from up elbow 30 > bent_v left/down-back up 24 > v left-left-down/back-down down 20
    other: open_b forward-right/up at center down 2
  FALL:
    words: [fall, fall down]
    class: verb
    checked: none
    hand: v down-left/back twoTips on other.palm elbow 35 > forward/up right 14 forward 6 arc up 6 elbow 0
    other: open_b forward-right/up at center down 6
  THROW:
    words: [throw, toss]
    class: verb
    asllex: J_03_009
    checked: WLASL
    hand: s up/forward at high right 8 back 6 up 3 > 5 up-up-forward/forward-forward-down forward 24 down 14 left 4 arc up 5
  CATCH:
    words: [catch]
    class: verb
    asllex: G_02_033
    checked: ASL-LEX
    hand: curved_5 up-forward/forward-left at front up 18 forward 7 right 4 > s up-up-forward/forward-left back 9 left 10 down 11
    other: mirror
  PUSH:
    words: [push, shove]
    class: verb
    asllex: D_02_077
    checked: WLASL
    hand: 5 up/forward at front up 12 back 6 > forward 20 down 7
    other: mirror
  PULL:
    words: [pull]
    class: verb
    asllex: D_02_062
    checked: WLASL
    hand: closed_x forward-left/up-left at center forward 8 left 3 > back 17 right 21
    other: closed_x forward-right/up-right at center forward 17 left 17 > back 15 right 16
  CUT:
    words: [cut, trim]
    class: verb
    asllex: E_02_046
    checked: ASL-LEX
    hand: v left-forward/back at front right 8 up 8 > h left 16 arc up 2
  BREAK:
    words: [break, broken]
    class: verb
    asllex: D_01_069
    checked: WLASL
    hand: s forward/down radialEdge meet center slide up 8 > up-up-forward/left-back right 21 up 5 arc up 4
    other: mirror
  DROP:
    words: [drop]
    class: verb
    asllex: C_03_052
    checked: WLASL
    hand: s left-forward-up/down-forward at front up 21 right 4 > 5 forward-forward-down/down down 25 forward 3
  HIT:
    words: [hit, strike]
    class: verb
    asllex: K_01_111
    checked: WLASL
    hand: s up-left/back-left knuckles near other.indexSide right 19 up 7 from right > left-left-up/back on other.indexPad from right arc forward 3
    other: 1 up-up-up-forward/forward-forward-right at center up 8 left 5 back 4
  FIGHT:
    words: [fight]
    class: [noun, verb]
    asllex: B_03_058
    checked: WLASL
    hand: s up-up-forward/left at front right 8 up 20 forward 3 > left-left-up-forward/back ulnarEdge on other.wristBack from forward
    other: s up-up-forward/right at front left 8 up 18 back 6 > up-right/back at center right 4 up 10 back 5
    face: angry
  KILL:
    words: [kill, murder]
    class: verb
    asllex: D_01_013
    checked: WLASL
    hand: flat_1 up-left-forward/left-down-forward indexSide on other.palm > forward-left/down forward 7 down 20 left 3
    other: open_b up-up-forward/right at center left 6 up 13 back 3
  STEAL:
    words: [steal, theft]
    class: verb
    asllex: C_02_019
    checked: WLASL
    hand: v left-left-up/back twoTips on other.forearmEdge slide down 6 > bent_v up-up-left/back right 25 up 20 forward 4
    other: s up-right/back at center right 2 up 18 back 5
  ROB:
    words: [rob, robbery]
    class: [noun, verb]
    asllex: G_02_093
    checked: WLASL
    hand: open_h forward/left at low right 4 up 8 back 4 > up-up-forward/left up 22 forward 5 right 3 arc forward 4
    other: mirror
  HIDE:
    words: [hide, conceal]
    class: verb
    asllex: G_02_025
    checked: WLASL
    hand: a up/left thumbBack on mouth
    other: open_b right-forward/down at center up 10
    pace: 0.7
    then:
      hand: a forward-left/left-back radialEdge near other.palm back 8 down 2 > on other.palm
      other: open_b right-forward/down at center up 10
  ADD:
    words: [add, addition]
    class: verb
    asllex: E_02_030
    checked: ASL-LEX
    hand: flatspread_5 left-forward/back-down at center right 10 down 10 > flat_o left-left-up/back fingertips on other.ulnarEdge from down arc right 3
    other: flat_o up-forward/right at center up 14 left 4
  SHARE:
    words: [share]
    class: verb
    asllex: E_02_101
    checked: WLASL
    hand: open_b up-forward-forward/left ulnarEdge on other.indexSide slide right 1 from up > left-left-up/back on other.indexSide slide right 1 from up
    other: open_b right-right-up/back at center up 4
    repeat: 2
  JOIN:
    words: [join, participate]
    class: verb
    asllex: G_03_039
    checked: WLASL
    hand: h up-forward/left twoTips near other.radialEdge right 16 up 10 > flat_h left-forward/down inside other.radialEdge arc up 4
    other: c right-forward/right-back at center
  GROW:
    words: [grow, growth]
    class: verb
    asllex: B_02_042
    checked: WLASL
    hand: flat_o up-forward-left/back-up fingerBacks inside other.ulnarEdge slide up 3 > 5 up-up-left/back up 16 right 5
    pace: 1.3
    other: c(fingers 8 25 18) right-forward/right-back at center right 2 up 4
  REFUSE:
    words: [refuse, decline]
    class: verb
    asllex: H_01_062
    checked: WLASL
    hand: open_a up-up-forward/left thumbTip near shoulder forward 8 down 6 left 2 > up-up-back/left up 16 right 10 back 6
    head: shake
    body: back
  AVOID:
    words: [avoid]
    class: verb
    asllex: E_01_040
    checked: WLASL
    hand: open_a up-left-forward/left-back knuckles on other.heel from right > up-up-forward-left/left-back back 7 right 21 up 4
    other: open_a up-up-forward/forward-forward-right at center forward 6 up 11 left 4
    body: back
  BOTHER:
    words: [bother, annoy, disturb]
    class: verb
    asllex: H_01_040
    checked: WLASL
    hand: open_b up-up-forward/left ulnarEdge near other.indexSide up 7 right 4 from up > up-forward-left/left-back on other.indexSide from up > up-up-forward/left near other.indexSide up 7 right 4 from up > up-forward-left/left-back on other.indexSide from up
    other: open_b right-forward-up/back-right at center down 2 back 3 > forward 2 > at partner down 2 back 8 > forward 2
    toMe:
      hand: open_b left-forward-up/left-back ulnarEdge near other.indexSide up 6 from up > on other.indexSide from up > left-left-up/back near other.indexSide up 6 from up > on other.indexSide from up
      other: open_b right-forward/back-right at partner up 3 back 8 > back 3 > right-right-forward/back at center up 4 back 6 > back 2
  HURRY:
    words: [hurry, rush, hurry up]
    class: verb
    asllex: G_01_075
    checked: WLASL
    hand: h up-up-forward/left at front up 18 right 3 > forward-forward-up/left down 13 forward 2
    other: mirror
    repeat: 3
    pace: 0.8
  GIVE-UP:
    words: [give up, surrender]
    class: verb
    asllex: H_03_028
    checked: WLASL
    hand: s up-forward/down-forward at center right 13 up 8 > 5 up/forward up 14 right 10 back 4 hold
    other: mirror
  ESCAPE:
    words: [escape, flee, run away, retreat]
    class: verb
    asllex: G_01_012
    checked: WLASL
    hand: 1 up-up-up-forward/forward-left indexSide on other.indexSide from back > right 21 forward 4 up 2
    other: 5 right-right-forward/down at center left 3 up 11 forward 1
  APPEAR:
    words: [appear, show up, pop up]
    class: verb
    asllex: C_03_064
    checked: WLASL
    hand: 1 up/forward-forward-left indexSide near other.indexSide down 10 from back > on other.indexSide from back
    other: 5 right-right-right-forward/down at center left 3 up 15 forward 1
  DISAPPEAR:
    words: [disappear, vanish]
    class: verb
    asllex: D_01_036
    checked: WLASL
    hand: 1 up-up-forward/left-forward indexKnuckle between other.twoPads > bent_1 down 14 back 3 right 1
    other: 5 right-right-forward/down at center left 3 up 14 forward 1
  CLEAN:
    words: [clean, tidy]
    class: [verb, adjective]
    asllex: E_03_082
    checked: WLASL
    hand: open_b forward-left/down palm on other.heel > forward 7 right 13 up 1.5
    other: open_b right-forward/up-up-back at center
    repeat: 2
  BECOME:
    words: [become]
    class: verb
    asllex: H_02_008
    checked: WLASL
    hand: open_b up-left-forward/down-left-forward palm on other.palm slide left 1.5 up 1.5 > up-forward/left > left-left-up-forward/back-back-up-left
    other: open_b up-right-forward/back-right-up at center up 6 forward 2 right 1 > up-forward/right left 2 > up-right-forward/forward-down-right back 3 right 1 up 3
  ALLOW:
    words: [allow, let, permit]
    class: verb
    checked: WLASL
    hand: open_b forward-forward-up/left at front down 5 > up-up-forward/left-forward up 12 forward 6 arc down 2
    other: mirror
  ENTER:
    words: [enter, go into, entrance]
    class: verb
    asllex: E_02_076
    checked: WLASL
    hand: open_b forward-left-up/down-forward back near other.palm back 11 right 6 down 1 from down > forward-left/down on other.palm from down > forward-forward-left/down forward 12 down 5 left 3 arc down 3
    other: open_b right-right-forward/down at center up 8
  TOUCH:
    words: [touch]
    class: verb
    asllex: G_03_063
    checked: WLASL
    hand: open_8 left-forward-up/down middleTip near other.back up 7 > on other.back
    other: open_b right-forward/down at center up 6
  DEPEND:
    words: [depend, rely]
    class: verb
    checked: WLASL
    hand: 1 left-forward/down indexPad on other.indexBack
    other: 1 right-forward/down at center left 5 up 11 > down 9
    repeat: 2
  CAUSE:
    words: [cause]
    class: [noun, verb]
    asllex: D_01_088
    checked: WLASL
    hand: s left-forward/back-up at center up 11 back 3 right 6 > 5 forward-left-up/up-back forward 14 down 12 left 4
    other: s right-forward/back-up at center down 4 left 6 > 5 forward/up forward 12 down 3 left 7
  INFLUENCE:
    words: [influence, affect, effect]
    class: [noun, verb]
    checked: WLASL
    hand: flat_o up-forward-forward-left/down-forward heel on other.back > 5 forward-forward-left/down forward 11 left 3 up 1
    other: open_b right-right-forward/down at center
  PREVENT:
    words: [prevent, prevention, block, preventive]
    class: verb
    checked: WLASL
    hand: open_b up-left/left-forward ulnarEdge on other.radialEdge from back
    other: open_b up-right-forward/down-right at center up 9 left 3 back 3 > forward 10
  COVER:
    words: [cover, coverage]
    class: [noun, verb]
    checked: WLASL
    hand: open_b(fingers 25 10 5) left-forward/down-left palm near other.back right 22 > left-left-forward/down near other.back arc up 4 > on other.back
    other: open_b(fingers 25 10 5) right-right-forward-up/down at center up 2 left 3
  PASS:
    words: [pass]
    class: verb
    asllex: H_03_033
    checked: WLASL
    hand: a up-up-forward/left fingerBacks near other.fingerBacks back 10 up 7 right 2 > on other.fingerBacks > open_a up-forward/left forward 13 down 14 right 9
    other: a up-up-forward/right at center left 3 up 8
  PROTECT:
    words: [protect, protection, defend, defense, defence, guard, protective, shield]
    class: verb
    checked: WLASL
    hand: s up-left/left-forward ulnarEdge on other.wristBack from back
    other: s up-right/down-right at center up 18 right 2 back 2 > forward 9
  DESTROY:
    words: [destroy, damage, destruction]
    class: verb
    asllex: E_03_052
    checked: WLASL
    hand: curved_5 left-forward/down at center up 15 right 10 > left 16 > a fingerBacks on other.fingerBacks > up-forward-left/down-forward right 35 up 4
    other: curved_5 right-forward/up at center down 2 left 10 > right 12 > a left 3 up 3 > left 16
  RISE:
    words: [rise]
    class: verb
    checked: WLASL
    hand: open_b forward/up at front down 10 right 6 > forward-up/up-back up 32
    other: mirror
  COMPLETE:
    words: [complete, completion]
    class: verb
    checked: WLASL
    hand: open_b up-forward-left/left-back ulnarEdge on other.radialEdge from up > up-forward/left right 14 > forward-up/left down 17
    other: open_b right-right-forward/back at center up 2
  REMOVE:
    words: [remove, removal, discard, get rid of]
    class: verb
    asllex: J_02_092
    checked: WLASL
    hand: a left-forward/down fingerBacks on other.palm > up-forward-left/down-forward up 12 right 12 > 5 forward-up/down-forward right 17 down 7
    other: open_b forward-right/up at center
  RELEASE:
    words: [release, disconnect, let go, detach]
    class: verb
    checked: WLASL
    hand: f up-up-left/forward-left indexTip hook other.indexTip > 5 up-up-forward/forward-forward-left right 15 up 5
    other: f right-right-up-forward/back indexTip at center up 10 > 5 left 9 down 3
  CHANCE:
    words: [chance, opportunity]
    class: noun
    asllex: A_03_080
    checked: WLASL
    hand: c forward/up at front up 2 right 4 > forward-up/down-forward up 8 left 3 arc up 5
    other: mirror
  COLLECT:
    words: [collect, collection, accumulate, accumulation]
    class: verb
    checked: WLASL
    hand: curved_5 forward-up/left ulnarEdge near other.fingerPads right 18 up 4 > left-forward/left-back near other.fingerPads > s left-left-forward/back on other.palm
    other: open_b forward-right/up at center
  IMPACT:
    words: [impact]
    class: [noun, verb]
    asllex: D_02_051
    checked: WLASL
    hand: s up-left/back-left knuckles near other.indexSide right 14 up 3 from right > on other.indexPad from right > right 5
    other: 1 up-up-forward/forward-right at center up 8 left 5 back 2
  BLOW:
    words: [blow]
    class: verb
    checked: WLASL
    hand: o up/forward-forward-left radialEdge near mouth forward 1 > 5 up-forward/forward-down forward 16 down 12
    mouth: oo
  TRANSFER:
    words: [transfer]
    class: [noun, verb]
    asllex: J_03_028
    checked: WLASL
    hand: bent_v left-left-forward/down at center left 6 up 7 > forward-up/down-forward right 34 arc up 4
  SPREAD:
    words: [spread, widespread, outbreak]
    class: verb
    asllex: G_03_012
    checked: WLASL
    hand: flat_o forward/down radialEdge meet center slide up 4 > 5 forward-forward-right/down right 20 forward 12
    other: mirror
  WASTE:
    words: [waste]
    class: verb
    asllex: C_01_030
    checked: WLASL
    hand: flat_o forward-left/up back on other.palm > 5 forward/up forward 8 right 14
    other: open_b forward-right/up at center
  APPROACH:
    words: [approach]
    class: verb
    checked: WLASL
    hand: open_b up-left-forward/down-forward at center up 6 back 7 right 12 > up/forward-left forward 10 up 10 left 13 arc down 2
    other: open_b up-up-forward/back-right at center forward 14 up 20 left 11
  BALANCE:
    words: [balance]
    class: [noun, verb]
    asllex: C_02_046
    checked: WLASL
    hand: open_b forward/down at front up 15 right 4 > down 15
    other: alternate
    repeat: 2
  MATCH:
    words: [match, fit, combine, combination]
    class: verb
    asllex: D_01_050
    checked: ASL-LEX
    hand: 5(fingers 12 26 16) left-left-up-forward/back fingertips at center right 15 up 10 > interlace other.fingertips
    other: 5(fingers 12 26 16) right-right-up-forward/back fingertips at center left 15 up 10 > right 17
  TIE:
    words: [tie, knot]
    class: verb
    checked: WLASL
    hand: closed_x left-forward-up/down-back at center up 9 right 7 circle up,forward 4 > up-forward-left/down-left right 15
    other: mirror
  SEPARATE:
    words: [separate, apart, separation, separately]
    class: [verb, adjective]
    checked: WLASL
    hand: flat_b left-up/back knuckles meet center slide up 11 > open_a left-up-forward/back-back-left right 17
    other: mirror
  SHOOT:
    words: [shoot, gunshot]
    class: verb
    checked: WLASL
    hand: l forward-up/left at front up 10 left 3 > bent_l up-forward/left up 6 back 3
  BEHAVIOR:
    words: [behavior, behave, behaviour, behavioral, conduct]
    class: noun
    asllex: C_02_036
    checked: WLASL
    hand: closed_b up-up-forward/forward at front up 10 right 4 > left 14
    other: parallel
    repeat: 2
  ATTEND:
    words: [attend, attendance]
    class: verb
    checked: WLASL
    hand: 1 up/forward-forward-left at center up 17 right 9 back 4 > up-up-forward/forward-left down 8 left 2 forward 12
    other: mirror
    repeat: 2
  MIX:
    words: [mix, mixture]
    class: [noun, verb]
    asllex: H_02_010
    checked: WLASL
    hand: curved_5 left-forward/down at center up 14 right 3 forward 3 circle forward,left 5
    other: curved_5 right-forward/up at center down 1 left 5 forward 3 circle back,right 4
    repeat: 2
  CHALLENGE:
    words: [challenge, versus]
    class: [noun, verb]
    asllex: B_03_051
    checked: WLASL
    hand: open_a left-left-up/back knuckles meet center right 21 up 4 > left-up/back meet center slide up 12
    other: mirror
  SETTLE:
    words: [settle, settle down]
    class: verb
    checked: WLASL
    hand: open_b up-forward/forward-down at front up 14 right 3 > forward-forward-up/down down 14
    other: mirror
    repeat: 2
  STRETCH:
    words: [stretch, extend, extension]
    class: verb
    checked: WLASL
    hand: s left-forward/back knuckles meet center slide up 6 > right 12
    other: mirror
    repeat: 2
  KNOCK:
    words: [knock]
    class: verb
    checked: WLASL
    hand: s up-up-left-forward/left-left-left-down fingerBacks near other.palm right 5 > on other.palm
    other: open_b up-forward/right at center left 5 up 8
    repeat: 2
  DIG:
    words: [dig, shovel]
    class: verb
    checked: WLASL
    hand: s left-left-forward/down-back at center right 12 up 6 back 5 > forward 7 down 10 left 8 > up 15 arc forward 3
    other: s forward-right/up at center left 14 down 8 forward 6 > forward 7 down 7 left 4 > up 12 arc forward 3
    repeat: 2
  DRAG:
    words: [drag]
    class: verb
    asllex: J_02_039
    checked: WLASL
    hand: curved_5 left-left-forward/back at center left 8 forward 2 down 2 > s right 27 back 4 up 8
    other: curved_5 forward/up-right at center left 22 forward 6 down 5 > s right 25 back 4 up 7
  STRUGGLE:
    words: [struggle]
    class: [noun, verb]
    asllex: H_03_102
    checked: WLASL
    hand: 1 up-left-forward/left-back at center up 8 right 13 circle up,forward 8
    other: mirror
    repeat: 2
    face: intense
    mouth: sta
  WRAP:
    words: [wrap]
    class: verb
    checked: WLASL
    hand: b(fingers 25 10 5) left-left-forward/back-back-left at center up 6 right 6 forward 2 circle up,forward 11.5
    other: b right-right-forward/back-back-right at center up 7 left 5 forward 2
    repeat: 2
  SPRAY:
    words: [spray]
    class: [noun, verb]
    checked: WLASL
    hand: 1 up-forward/forward-left at spelling left 2 > bent_1 left 5 > 1 left 4 > bent_1 left 5 > 1 left 3 > bent_1 left 4
  SLIP:
    words: [slip, slide]
    class: verb
    asllex: K_02_033
    checked: WLASL
    hand: v down-left/back twoTips on other.palm slide down 1.5 elbow 55 > forward-forward-down-left/down-down-down-back up 2 forward 16 elbow 25
    other: open_b forward-right/up at center down 6
    tolerance: 40
  DEFEAT:
    words: [defeat, overcome, conquer, beat]
    class: verb
    checked: WLASL
    hand: s up-up-forward/down-down-forward wristInner on other.wristBack from up > left-forward/down
    other: s right-right-right-forward/down at center up 5 right 4
  STEP:
    words: [step]
    class: [noun, verb]
    asllex: E_01_070
    checked: ASL-LEX
    hand: open_b forward/down at front back 7 up 2 right 3 > forward 20 arc up 9
    other: open_b forward/down at front forward 3 up 2 left 3
  ACCESS:
    words: [access, accessible, accessibility]
    class: [noun, verb]
    asllex: H_02_086
    checked: ASL-LEX
    hand: open_b forward-left/down back on other.palm from down > forward 10 down 3
    other: open_b right-right-forward/down at center up 9
    repeat: 2
  ROLL:
    words: [roll]
    class: verb
    asllex: E_03_011
    checked: ASL-LEX
    hand: 1 up-left-forward/left-back at center up 8 right 9 circle up,forward 8
    other: alternate
    repeat: 2
  SHAKE:
    words: [shake]
    class: verb
    asllex: F_03_048
    checked: ASL-LEX
    hand: s up-forward/left at front up 12 > forward 6 down 3
    other: mirror
    repeat: 3
    pace: 0.7
  PRETEND:
    words: [pretend]
    class: verb
    asllex: D_03_062
    checked: ASL-LEX
    hand: 1 up-left/left indexSide on nose slide down 1 > up-left/left-down left 8 down 3 forward 3
    repeat: 2
  FLOAT:
    words: [float]
    class: verb
    asllex: K_03_007
    checked: ASL-LEX
    hand: h forward-left/up back near other.forearm left 3 up 1 from up > right 7 arc up 4 > right 7 arc down 1
    other: s right/down at center right 10 down 2
  CRAWL:
    words: [crawl]
    class: verb
    asllex: D_01_068
    checked: ASL-LEX
    hand: bent_v left-forward/down twoTips on other.heel > on other.fingerPads wiggle
    other: open_b forward-right/up at center
  ATTACK:
    words: [attack]
    class: [noun, verb]
    checked: none
    hand: s up-left/left knuckles near other.indexSide right 22 up 6 from right > left-up/back-left on other.indexPad from right
    other: 1 up-up-forward/forward-right at center up 8 left 5 back 2
    face: angry
  FORCE:
    words: [force, enforce, enforcement, compel]
    class: verb
    checked: none
    hand: c up-forward/forward at high down 4 back 3 > forward-up/down-forward forward 17 down 10
    face: intense
  PRESSURE:
    words: [pressure]
    class: noun
    checked: WLASL
    hand: 5 left-forward/down palm on other.radialEdge
    other: s forward-right/right-back at center up 6 > down 7
    repeat: 2
  REJECT:
    words: [reject, rejection, turn down]
    class: verb
    checked: WLASL
    hand: open_a forward-left-up/left at front up 16 right 4 > forward-left/right-right-down down 18 forward 6 right 4 elbow 45
    head: shake
    body: back
  RUIN:
    words: [ruin, spoil]
    class: verb
    asllex: G_02_060
    checked: WLASL
    hand: bent_1 forward-left/left-back ulnarEdge near other.radialEdge back 5 up 4 right 3 > on other.radialEdge > forward 11 up 3
    other: bent_1 forward-right/right-back at center up 6
  MARCH-WALK:
    words: [march]
    class: verb
    asllex: J_01_013
    checked: ASL-LEX
    hand: flat_b forward-down/down-back at front up 10 back 4 > open_b forward-forward-up/down forward 7 up 5
    other: mirror
    repeat: 2
  SQUEEZE:
    words: [squeeze]
    class: verb
    checked: WLASL
    hand: curved_5 forward-left/left-back at center right 4 up 14 > s
    other: curved_5 forward-right/right-back at center left 3 up 1 > s
  CHEAT:
    words: [cheat, fraud]
    class: verb
    asllex: A_02_008
    checked: WLASL
    hand: 3 left-left-forward/down-back middlePad near other.radialEdge up 5 > on other.radialEdge from up
    other: open_b forward-right/right-back at center up 3
    repeat: 2
  RESCUE:
    words: [rescue]
    class: verb
    asllex: H_02_067
    checked: WLASL
    hand: s up-left/back ulnarEdge on other.wristBack from forward > up/forward at spelling right 6 up 4 forward 2 arc forward 6
    other: s up-right/back at center right 4 up 12 back 5 > up/forward at spelling left 6 up 4 arc back 1
  SPILL:
    words: [spill]
    class: verb
    asllex: G_01_037
    checked: WLASL
    hand: flat_o forward/down radialEdge meet center slide down 3 > 5 right 14 forward 13
    other: mirror
    pace: 0.8
  RESIST:
    words: [resist, resistance]
    class: verb
    asllex: G_03_030
    checked: WLASL
    hand: s left/down at center up 10 back 8 right 2 elbow 40 > forward 14 right 6
  SPIN:
    words: [spin, rotate, twirl]
    class: verb
    checked: WLASL
    hand: 1 up-up-forward/left-back at center right 4 up 8 circle forward,left 5
    other: flat_1 right-forward/down at center up 33 left 9 circle back,right 4
    repeat: 3
  FOLD:
    words: [fold]
    class: verb
    asllex: K_02_072
    checked: WLASL
    hand: open_b forward/up palm near other.palm right 17 > forward-left/down on other.palm arc up 9
    other: open_b forward-right/up at center
  REVENGE:
    words: [revenge]
    class: noun
    checked: WLASL
    hand: baby_o forward-left/up-left indexTip near other.indexTip right 16 down 10 > up-left-forward/left-back on other.indexTip
    other: baby_o up-up-right/forward-right at center left 6 up 13
  CRUSH:
    words: [crush, smash, mash]
    class: verb
    checked: WLASL
    hand: 5 left-forward/down heel on other.heel > forward-left/down on other.heel
    other: 5 forward-right/up at center up 3
    face: intense
  BREAKDOWN:
    words: [breakdown, break down, collapse]
    class: noun
    asllex: B_01_064
    checked: WLASL
    hand: 5(fingers 10 24 14) up-left/left-down fingertips meet center slide up 15 > left-forward-down/down-back right 4 down 13
    other: mirror
  SPIT:
    words: [spit]
    class: verb
    checked: WLASL
    hand: baby_o up-left/forward-down radialEdge near chin up 1 > 1 forward-left-down/down forward 17 down 14 left 3 elbow 20
  SUCCEED:
    words: [succeed, success, successful, accomplish, achieve, achievement]
    class: verb
    asllex: C_02_085
    checked: WLASL accomplish
    hand: 1 up-left/back indexTip near temple right 5 forward 4 > up/forward up 11 right 9 forward 4 arc forward 3
    other: mirror
    mouth: pah
  CONFRONT:
    words: [confront, face to face]
    class: verb
    checked: WLASL
    hand: open_b up-forward/down-forward at center right 12 back 4 > up-up-forward/forward-left up 14 left 8 forward 2 arc forward 3
    other: open_b up-forward/up-back at center left 14 forward 10 > up/back-right up 14 right 7 forward 4
  KNEEL:
    words: [kneel]
    class: verb
    asllex: C_03_021
    checked: WLASL
    hand: bent_v left-down/back twoBacks near other.palm up 8 elbow 30 > on other.palm
    other: open_b forward-right/up at center down 4
  TORTURE:
    words: [torture]
    class: [noun, verb]
    checked: WLASL
    hand: closed_x forward-left-up/left-back ulnarEdge on other.radialEdge > forward 9 up 5
    other: closed_x forward-right-up/right-back at center up 4
    repeat: 2
    face: pained
  TIPTOE:
    words: [tiptoe]
    class: verb
    checked: WLASL
    hand: 1 forward-down/down-back at center right 7 up 9 back 4 > forward 10 arc up 4
    other: alternate
    repeat: 2
    tolerance: 30
  DESCEND:
    words: [descend]
    class: verb
    checked: WLASL
    hand: 1 left-forward/down at high right 8 up 6 > forward-left-down/down left 14 down 28
  PRESS:
    words: [press]
    class: verb
    asllex: H_03_006
    checked: ASL-LEX
    hand: flat_1 left-up-forward/left indexTip near other.palm right 6 > on other.palm hold
    other: open_b up-forward/right at center left 5 up 8
  BOW-DOWN:
    words: [bow]
    class: verb
    checked: none
    hand: s up/forward at spelling > forward/down down 5 forward 4
    head: nod
  DROWN:
    words: [drown]
    class: verb
    asllex: K_02_111
    checked: ASL-LEX
    hand: open_a forward-left/left-back thumbPad inside other.ulnarEdge slide up 3 > down 16
    other: c right-forward/right-back at center up 12
  SCRATCH:
    words: [scratch, itch, itchy]
    class: verb
    asllex: H_02_084
    checked: ASL-LEX
    hand: claw left-forward/down fingertips on other.wristBack > on other.knuckles
    other: open_b right-forward/down at center
    repeat: 2
  CRACK:
    words: [crack]
    class: [noun, verb]
    asllex: F_03_067
    checked: ASL-LEX
    hand: open_b forward-up/left ulnarEdge near other.fingerPads > near other.palm right 3 > near other.heel
    other: open_b right-right-forward/back at center up 2
  SINK-DOWN:
    words: [sink]
    class: verb
    asllex: E_02_042
    checked: ASL-LEX
    hand: 3 forward-left/left ulnarEdge on other.fingertips from right > forward-down/left down 18 right 3
    other: open_b right-forward/down at center left 6 up 8
  FLIP:
    words: [flip]
    class: verb
    asllex: H_02_088
    checked: ASL-LEX
    hand: v forward/down at front up 6 > forward/up right 10 arc up 7
  FADE:
    words: [fade]
    class: verb
    asllex: J_02_053
    checked: ASL-LEX
    hand: flat_o forward-up/up-back at center right 8 up 12 > a right 12 down 7
    other: mirror
    pace: 1.4
  TICKLE:
    words: [tickle]
    class: verb
    asllex: H_01_073
    checked: ASL-LEX
    hand: curved_5 forward-left/left at front up 3 wiggle
    other: mirror
    repeat: 2
    face: happy
  STUMBLE:
    words: [stumble]
    class: verb
    checked: none
    hand: v left-down/back twoTips near other.indexSide back 6 up 3 elbow 30 > bent_v forward-left/down forward 14 down 3 arc up 5 elbow 0
    other: 1 right/down at center down 2
  PINCH:
    words: [pinch]
    class: verb
    asllex: H_01_095
    checked: ASL-LEX
    hand: g left-up/back indexTip near other.upperArm > baby_o on other.upperArm
    other: relaxed forward-forward-right/right at low forward 14 up 6 left 6
  SNEAK:
    words: [sneak]
    class: verb
    asllex: F_01_057
    checked: ASL-LEX
    hand: 1 forward-left/down indexBack near other.palm down 2 back 4 > forward 7 left 4 > forward 7 right 6
    other: open_b right-forward/down at center up 12
  DEFLATE:
    words: [deflate, flat tire]
    class: verb
    asllex: E_01_079
    checked: ASL-LEX
    hand: flat_c left-forward-up/down thumbTip on other.palm > flat_o
    other: open_b forward-right/up at center
  SET-ASIDE:
    words: [set aside, put aside, aside]
    class: verb
    asllex: G_02_007
    checked: ASL-LEX
    hand: open_b forward-up/left at center right 2 up 6 > right 18
    other: open_b forward-up/right at center left 14 up 6 > right 18
  COME-HERE:
    words: [come here, beckon]
    class: verb
    asllex: H_02_074
    checked: WLASL
    hand: 1 forward-up/up-back at front up 8 forward 4 > bent_1 back 3
    repeat: 2
  BACK-OUT:
    words: [back out, withdraw, drop out]
    class: verb
    asllex: F_01_041
    checked: ASL-LEX
    hand: v(index middle 40 45 25) left-forward/down twoTips inside other.radialEdge > bent_v left-up/back-down up 13 back 8 right 10
    other: c right-forward/right-back at center
  RIP:
    words: [rip]
    class: verb
    asllex: G_03_009
    checked: ASL-LEX
    hand: baby_o forward-left/down at center right 7 up 7 > forward/left right 10 back 11 arc up 3
    other: baby_o forward-right/down at center left 7 up 7 > left 6 forward 10
  PLUMMET:
    words: [plummet]
    class: verb
    asllex: G_03_028
    checked: ASL-LEX
    hand: 1 left-forward/down indexTip on other.back from up > right 12 up 3 > forward-down/down-back down 26
    other: open_b right-forward/down at center left 8 up 6
  LEAVE-ALONE:
    words: [leave alone]
    class: verb
    asllex: H_03_105
    checked: ASL-LEX
    hand: 5 forward-up/left at front up 10 back 4 > forward/left forward 11 down 8
    other: mirror
  VIBRATE:
    words: [vibrate, vibration]
    class: verb
    asllex: J_02_035
    checked: ASL-LEX
    hand: 5 forward/down at front up 4 > right 4
    other: mirror
    repeat: 4
    pace: 0.7
  CRUMPLE:
    words: [crumple]
    class: verb
    asllex: K_01_124
    checked: ASL-LEX
    hand: curved_5 left-forward/back at center right 10 up 7 > s left 5
    other: mirror
    repeat: 2
  PUNCH:
    words: [punch]
    class: verb
    checked: none
    hand: s up-left/left at center right 16 up 16 back 6 > forward-up/down-forward forward 22 left 10
  WHIP:
    words: [whip]
    class: [noun, verb]
    asllex: A_03_077
    checked: ASL-LEX
    hand: closed_x up/left at high right 8 back 3 > forward/left forward 20 down 18 > up-forward/left back 8 up 8
  TURN-AROUND:
    words: [turn around]
    class: verb
    asllex: J_02_086
    checked: ASL-LEX
    hand: 1 up/forward at spelling > up/back arc right 6
  GRASP:
    words: [grasp, grip]
    class: verb
    asllex: E_01_006
    checked: ASL-LEX
    hand: curved_5 forward/left at front forward 9 up 6 > s back 7
  ESCALATE:
    words: [escalate]
    class: verb
    asllex: H_01_033
    checked: ASL-LEX
    hand: closed_b forward-up/down-forward at front down 2 back 3 > up 24 forward 13
  TAKE-TURNS:
    words: [take turns, alternate]
    class: verb
    checked: WLASL
    hand: l left-forward-up/down at center right 2 up 9 > forward/up right 24 arc up 8
  GET-UP:
    words: [get up]
    class: verb
    asllex: J_03_070
    checked: WLASL
    hand: bent_v forward-left/up twoTips near other.palm right 18 up 3 from up > v left-left-down/back-down on other.palm from up arc up 9 elbow 30
    other: open_b forward-right/up at center down 6
  MERGE:
    words: [blend, merge]
    class: verb
    checked: WLASL blend
    hand: 5 up-left/back at front up 26 right 6 > left-forward/down on other.back from up
    other: 5 up-right/back at front up 14 left 6 > right-forward/down at center up 3 forward 3
  CAPTURE:
    words: [capture]
    class: verb
    asllex: H_03_048
    checked: ASL-LEX
    hand: curved_5 forward-left-up/left-down ulnarEdge near other.radialEdge up 12 right 12 > s forward-left/left-back on other.radialEdge from up
    other: s forward-right/right-back at center forward 3
  HANDS-OFF:
    words: [hands off]
    class: other
    asllex: H_02_027
    checked: ASL-LEX
    hand: 8 up-left/back middleTip on shoulder slide left 2 > 5 up/left-back up 4 right 5 forward 12
    other: mirror
  ZOOM-OFF:
    words: [zoom off, speed off, speed away]
    class: verb
    asllex: D_01_057
    checked: ASL-LEX
    hand: l forward-left/left ulnarEdge on other.indexBack from up > baby_o forward/left forward 18 right 12 up 6
    other: 1 right-forward/down at center up 2
    mouth: oo
  GRAB:
    words: [grab]
    class: verb
    checked: WLASL
    hand: 5 up-up-forward/forward-left at front right 14 up 12 forward 2 > s up-forward-left/down-left left 20 down 3 forward 6
  LEAVE-BEHIND:
    words: [leave behind, abandon, abandonment, forsake]
    class: verb
    checked: none
    hand: 5 forward-left/left-back at center right 10 up 14 > forward-forward-down/left forward 11 down 15 right 12
    other: 5 forward-right/right-back at center left 6 up 14 > forward-right-down/right forward 11 down 15 right 12
  OBEY:
    words: [obey, obedience, obedient]
    class: [verb, adjective]
    checked: none
    hand: a up/back radialEdge near brow forward 3 right 5 > open_b forward-up/up-back forward 20 down 22
    other: a up-right/back at front up 16 > open_b forward-up/up-back forward 10 down 10
  ABUSE:
    words: [abuse, abusive, beat up, mistreat]
    class: [noun, verb, adjective]
    checked: none
    hand: s up-left/back-left knuckles near other.indexTip right 13 forward 4 from right > left-left-up/back left 20
    other: 1 up-up-forward/forward-right at center up 6 left 3 back 6
    repeat: 2
    face: angry
  ABSORB:
    words: [absorb, absorption, soak up]
    class: [noun, verb]
    checked: none
    hand: 5 forward-up/down-forward at front up 10 forward 13 > flat_o up-forward/forward-down back 16 up 3
    other: mirror
  OPPRESS:
    words: [oppress, oppression]
    class: [noun, verb]
    checked: none
    hand: 5 left-forward/down palm near other.indexTip up 2 from up > left-forward/down on other.radialEdge
    other: 1 up-up-forward/forward-right at center up 1 left 3 > s forward-right/right-back down 8
  SUPPRESS:
    words: [bottle up]
    class: verb
    checked: none
    hand: claw left/up-back ulnarEdge near chest up 4 forward 2 > s near stomach
  BETRAY:
    words: [betray, betrayal]
    class: [noun, verb]
    checked: none
    hand: horns forward-left/down palm on other.wristBack > on other.back > forward 9
    other: horns right-forward/down-down-down-back at center up 2
  SACRIFICE:
    words: [sacrifice]
    class: [noun, verb]
    checked: none
    hand: s forward/up at front down 2 > 5 forward-up/up-back up 26 forward 7
    other: mirror
  STAB:
    words: [stab]
    class: verb
    checked: none
    hand: s up/left at high right 4 up 6 back 6 > forward-up/left forward 17 down 22 left 6
    face: intense
  STRANGLE:
    words: [strangle]
    class: verb
    asllex: J_01_093
    checked: ASL-LEX
    hand: c forward-up/left at center right 12 up 16 > fingertips meet center slide up 14 forward 6
    other: mirror
    repeat: 2
    face: intense
  KIDNAP:
    words: [kidnap, abduct, kidnapping, abduction]
    class: [noun, verb]
    checked: none
    hand: v forward-left/down at front up 10 right 12 forward 10 > bent_v left-forward/down left 14 back 12
    other: v forward-right/down at center up 4 right 6 forward 12 > bent_v left 14 back 12
  DEVOUR:
    words: [devour, gobble]
    class: verb
    asllex: K_01_047
    checked: ASL-LEX
    hand: flat_o up-left/back fingertips near mouth forward 3 right 5 down 1 circle back,down 4
    other: alternate
    repeat: 2
    mouth: puff
  FORFEIT:
    words: [forfeit]
    class: verb
    asllex: D_02_038
    checked: ASL-LEX
    hand: f forward-up/down-forward at front up 6 > up/forward up 20 back 7 arc forward 4
  NOD:
    words: [nod]
    class: [noun, verb]
    checked: none
    hand: s up/forward at high forward 3 > up-forward/forward-down down 2 forward 3
    other: 1 right-up/back indexTip on other.forearmInner
    repeat: 2
    head: nod
  HARVEST:
    words: [harvest, reap]
    class: [noun, verb]
    checked: none
    hand: closed_x forward/up at center right 16 down 3 forward 6 > left-forward/up left 15 back 3 arc forward 5
    other: s forward-right/right-back at center up 12 left 3
    repeat: 2
  FRISK:
    words: [frisk, pat down]
    class: verb
    asllex: K_02_070
    checked: ASL-LEX
    hand: 5 forward-up/left at front up 22 right 4 > left 5 down 7 > right 5 down 6 > left 5 down 7
    other: mirror
  OVERFLOW:
    words: [overflow, spill over]
    class: [noun, verb]
    checked: none
    hand: 5 left-forward/down palm near other.radialEdge > forward-left-down/down-back forward 12 down 5 arc up 6
    other: c forward-right/right-back at center up 4
