version: 1
signs:
  HELP:
    words: [help, assist, aid, assistance]
    class: [noun, verb]
    asllex: D_01_042
    hand: open_a forward-left/left-back ulnarEdge on other.palm
    other: open_b forward-right/up at center down 6 back 4 > at partner
    toMe:
      hand: open_a forward-left/left-back ulnarEdge on other.palm
      other: open_b forward-right/up at partner > right-forward/up at center back 10
  HAVE:
    words: [have, own, possess]
    class: verb
    asllex: B_03_057
    hand: flat_b left-up/back fingertips near chestSide forward 7 > on chestSide
    other: mirror
    tolerance: 30
  STOP:
    words: [stop, halt]
    class: [noun, verb]
    asllex: D_01_010
    hand: open_b forward-left-up/left-back ulnarEdge near other.palm up 13 > forward-left/left-back on other.palm
    other: open_b forward-right/up at center
  WAIT:
    words: [wait]
    class: verb
    asllex: B_02_016
    hand: 5 forward-up/up-back at front up 3 wiggle
    other: mirror
    repeat: 2
  PUT:
    words: [put, place]
    class: verb
    asllex: F_03_046
    hand: flat_o up-forward/forward-down at front up 6 back 6 left 2 > forward/down forward 18 down 4 arc up 6
    other: mirror
  GET:
    words: [get, receive, obtain]
    class: verb
    asllex: B_03_007
    hand: curved_5 forward-left/left-back ulnarEdge near other.radialEdge up 2 > s on other.radialEdge
    other: curved_5 forward-right/right-back at center forward 10 > s back 14
  TAKE:
    words: [take, grab]
    class: verb
    asllex: G_01_093
    hand: curved_5 forward/down at front forward 14 up 2 > s forward-up/down-forward back 18 up 4
  BRING:
    words: [bring]
    class: verb
    asllex: F_03_004
    hand: open_b forward/up at side forward 8 > forward-left/up left 24 back 5
    other: open_b forward-right/up at center right 8 forward 4 > forward/up left 24 back 5
  CARRY:
    words: [carry]
    class: verb
    asllex: J_02_042
    hand: open_b forward/up at center right 4 > right 11 arc up 4 > right 11 arc up 4
    other: open_b forward/up at center left 14 > right 11 arc up 4 > right 11 arc up 4
  KEEP:
    words: [keep]
    class: verb
    asllex: H_03_005
    hand: k forward-left-up/left-back ulnarEdge near other.radialEdge up 7 > on other.radialEdge
    other: k forward-right/right-back at center
  FIND:
    words: [find, discover]
    class: verb
    asllex: B_03_076
    hand: open_f forward/down at front up 2 > f up-forward/forward-down up 16
  LOSE:
    words: [lose, lost]
    class: verb
    hand: flat_o left-forward/up-back fingerBacks meet center slide up 4 > 5 forward/left-down right 12 down 10
    other: mirror
    tolerance: 30
  USE:
    words: [use, utilize]
    class: [noun, verb]
    asllex: D_03_043
    hand: h up-forward/forward-down heel on other.back > up 4 right 5 arc forward 3
    other: s right-forward/down at center
    repeat: 2
  TRY:
    words: [try, attempt, effort]
    class: [noun, verb]
    asllex: B_02_034
    hand: s left-up/back at front up 8 back 8 > up-forward/forward-down forward 16 arc down 4
    other: mirror
  CHANGE:
    words: [change, alter, adapt, modify]
    class: [noun, verb]
    asllex: E_01_031
    hand: closed_x forward-up/down-left fingerBacks on other.fingerBacks > forward-up/up-left on other.fingerBacks arc right 2
    other: closed_x forward-up/up-right at center left 3 up 4 > forward-up/down-right
    tolerance: 30
  OPEN:
    words: [open]
    class: [verb, adjective]
    asllex: G_03_088
    hand: closed_b up-forward/forward-down radialEdge meet center slide up 8 > up-forward/left-back right 18 arc up 3
    other: mirror
  CLOSE:
    words: [close, shut]
    class: [verb, adjective]
    asllex: G_03_084
    hand: closed_b up-forward/left at center right 20 up 8 > up-forward/forward-down radialEdge meet center slide up 8 arc up 3
    other: mirror
  SIT:
    words: [sit, sit down]
    class: verb
    asllex: D_03_034
    hand: curved_h forward-left-up/down-forward twoPads near other.twoBacks up 10 > on other.twoBacks
    other: h right-forward/down at center left 5
  STAND:
    words: [stand, stand up]
    class: verb
    asllex: E_02_011
    hand: v down-left/back twoTips near other.palm up 5 elbow 35 > on other.palm
    other: open_b forward-right/up at center down 6
    tolerance: 40
  JUMP:
    words: [jump, hop, leap]
    class: verb
    asllex: C_02_089
    hand: v down-left/back twoTips on other.palm elbow 35 > bent_v up 13 > v on other.palm
    other: open_b forward-right/up at center down 6
    tolerance: 40
  FALL:
    words: [fall, fall down]
    class: verb
    hand: v down-left/back twoTips on other.palm elbow 35 > forward/up right 14 forward 6 arc up 6 elbow 0
    other: open_b forward-right/up at center down 6
    tolerance: 40
  THROW:
    words: [throw, toss]
    class: verb
    asllex: C_03_081
    hand: s up/forward at high right 6 back 6 > 5 forward-up/down-forward forward 26 down 6 arc up 5
  CATCH:
    words: [catch]
    class: verb
    asllex: G_02_033
    hand: curved_5 up-forward/forward-left at front up 16 forward 8 > s back 10 left 5 down 4
    other: mirror
  PUSH:
    words: [push, shove]
    class: verb
    asllex: D_02_077
    hand: 5 up/forward at front up 12 back 6 > forward 20
    other: mirror
  PULL:
    words: [pull]
    class: verb
    asllex: D_02_062
    hand: s forward-left/up-left at center forward 6 right 4 > back 15 right 6
    other: s forward-right/up-right at center forward 16 left 6 > back 15 right 4
  CUT:
    words: [cut]
    class: verb
    asllex: E_02_046
    hand: v left-forward/back-left at front right 6 up 4 > h left 12 arc up 2
  BREAK:
    words: [break, broken]
    class: verb
    asllex: D_01_069
    hand: s forward/down radialEdge meet center > forward-up/left right 13 arc up 2
    other: mirror
    tolerance: 30
  DROP:
    words: [drop]
    class: verb
    asllex: C_03_052
    hand: s forward/down at front up 12 > 5 down 13
    other: mirror
  HIT:
    words: [hit, punch, strike]
    class: verb
    asllex: K_01_111
    hand: s forward-left-up/left-back knuckles near other.indexSide right 18 from right > left-forward/back on other.indexSide from right arc forward 3
    other: 1 up-forward/right at center up 6 left 6
  FIGHT:
    words: [fight]
    class: [noun, verb]
    asllex: B_03_058
    hand: s up-forward/left-back at front right 8 up 14 > up-left/back wristInner on other.wristBack arc up 3
    other: s up-forward/right-back at front left 8 up 12 back 3 > up-right/back at center right 6 up 12 back 3 arc up 3
    face: angry
  KILL:
    words: [kill, murder]
    class: verb
    asllex: D_01_013
    hand: 1 forward-up-left/left-down indexSide near other.palm back 8 up 6 > on other.palm > forward-left/down forward 9 down 7
    other: open_b forward-up/right-down at center left 5 up 6
  STEAL:
    words: [steal, rob, theft]
    class: verb
    asllex: C_02_019
    hand: v left/back-down twoTips on other.forearmEdge slide down 7 > bent_v left-up/back right 17 up 10
    other: s up-right/back at center right 2 up 18 back 5
    tolerance: 35
  HIDE:
    words: [hide, conceal]
    class: verb
    asllex: G_02_025
    hand: a up/left thumbBack on mouth
    pace: 0.7
    then:
      hand: a forward-left/left-back radialEdge near other.palm back 8 down 2 > on other.palm
      other: c right-forward/down at center up 8
  ADD:
    words: [add, addition]
    class: verb
    asllex: E_02_030
    hand: flatspread_5 forward/down at front right 10 down 4 > flat_o left-up/up-back fingertips on other.ulnarEdge arc down 3
    other: flat_o right-forward/back at center up 8
    tolerance: 30
  SHARE:
    words: [share]
    class: verb
    asllex: E_02_101
    hand: open_b forward-left/left-back ulnarEdge on other.indexSide from up > left/back on other.web from up > forward-left/left-back on other.indexSide from up
    other: open_b right-forward/back-right at center
    repeat: 2
    tolerance: 30
  JOIN:
    words: [join, participate]
    class: verb
    asllex: G_03_039
    hand: h up-forward/left twoTips near other.radialEdge right 14 up 12 > left-forward/down-back on other.radialEdge arc up 4
    other: c forward-right/right-back at center
  GROW:
    words: [grow, growth]
    class: verb
    asllex: B_02_042
    hand: flat_o up-forward/back-up back on other.palm > 5 up/back up 18
    other: c forward-right/right-back at center
    tolerance: 35
    pace: 1.3
  REFUSE:
    words: [refuse, decline]
    class: verb
    asllex: H_01_062
    hand: open_a forward-up/left at spelling forward 10 down 4 > up/left back 15 up 10
    head: shake
  AVOID:
    words: [avoid]
    class: verb
    asllex: E_01_040
    hand: open_a forward-left/left-back knuckles on other.heel > back 12 right 7
    other: open_a forward-right/right at center forward 8
    tolerance: 30
  BOTHER:
    words: [bother, annoy, disturb]
    class: verb
    asllex: H_01_040
    hand: open_b forward-up-left/left-back ulnarEdge near other.web up 4 > on other.web
    other: open_b right-forward/back-right at center
    repeat: 2
  HURRY:
    words: [hurry, rush, hurry up]
    class: verb
    asllex: G_01_075
    hand: h forward-up/left at front up 8 > forward/left down 8
    other: mirror
    repeat: 3
    pace: 0.7
  GIVE-UP:
    words: [give up, surrender]
    class: verb
    asllex: H_03_028
    hand: s forward/down at front > 5 up/forward up 18 back 6 right 4
    other: mirror
  ESCAPE:
    words: [escape, flee, run away]
    class: verb
    asllex: G_01_012
    hand: 1 up-forward/forward-left indexSide on other.web > right 20 forward 8 up 4
    other: 5 right-forward/down at center left 3 up 4
  APPEAR:
    words: [appear, show up, pop up]
    class: verb
    asllex: C_03_064
    hand: 1 up-forward/forward-left indexSide near other.web down 9 > on other.web
    other: 5 right-forward/down at center left 3 up 10
  DISAPPEAR:
    words: [disappear, vanish]
    class: verb
    asllex: D_01_036
    hand: 1 up-forward/forward-left indexSide on other.web > bent_1 down 13
    other: 5 right-forward/down at center left 3 up 10
  CLEAN:
    words: [clean, tidy]
    class: [verb, adjective]
    asllex: E_03_082
    hand: open_b left-forward/down palm on other.heel > on other.fingerPads > forward 3 up 3
    other: open_b forward-right/up at center
    repeat: 2
  BECOME:
    words: [become]
    class: verb
    asllex: H_02_008
    hand: open_b up-left/forward palm on other.palm > up-left/back on other.palm arc right 3
    other: open_b up-right/back at center up 8 > up-right/forward
    tolerance: 40
  ALLOW:
    words: [allow, let, permit]
    class: verb
    hand: open_b forward-down/left at front down 2 > forward-up/left up 9 forward 8 arc down 2
    other: mirror
  ENTER:
    words: [enter, go into, entrance]
    class: verb
    asllex: E_02_076
    hand: open_b forward-left/down back near other.palm back 12 > on other.palm > forward 11 arc down 2
    other: open_b right-forward/down at center up 8
  TOUCH:
    words: [touch]
    class: verb
    asllex: G_03_063
    hand: open_8 forward-left/down middleTip near other.back up 5 > on other.back > up 6
    other: 5 right-forward/down at center
  DEPEND:
    words: [depend, rely]
    class: verb
    hand: 1 left-forward/down indexPad on other.indexBack
    other: 1 right-forward/down at center left 5 up 6 > down 6
    repeat: 2
