version: 1
signs:
  GAME:
    words: [game]
    class: noun
    asllex: C_03_047
    checked: WLASL
    hand: open_a left-left-up-forward/back knuckles meet center right 7 slide up 10 > meet center slide up 10
    other: mirror
    repeat: 2
  PLAY:
    words: [play]
    class: verb
    asllex: C_01_066
    checked: WLASL
    hand: y forward-up/left-back at front up 7 right 3 > forward-forward-up/left-down right 5 down 5
    other: mirror
    repeat: 2
  DANCE:
    words: [dance]
    class: [noun, verb]
    asllex: B_02_063
    checked: WLASL
    hand: flat_v(index middle 60 8 4) left-left-forward-forward-up/down twoTips near other.palm left 5 up 2 > right 14 arc down 1
    other: open_b forward-right/up at center down 2
    repeat: 2
  MUSIC:
    words: [music, song, melody]
    class: noun
    asllex: A_01_080
    checked: WLASL
    hand: open_b left-left-up-forward/back ulnarEdge near other.forearmInner up 10 left 9 > left-up-forward/back-left right 17 up 3 arc down 3
    other: open_b right-right-forward/up-back at center right 2 down 7 forward 6
    repeat: 2
  SING:
    words: [sing]
    class: verb
    asllex: D_03_075
    checked: WLASL
    hand: open_b left-left-up-forward/back ulnarEdge near other.forearmInner up 10 left 9 > left-up-forward/back-left right 17 up 3 arc down 3
    other: open_b right-right-forward/up-back at center right 2 down 7 forward 6
    repeat: 2
    mouth: ah
  PAINT:
    words: [paint]
    class: [noun, verb]
    asllex: D_01_048
    checked: WLASL
    hand: open_b up-left/left-forward fingertips near other.fingerPads up 6 > on other.fingerPads > flat_b left-left-up/left-forward-down fingertips on other.heel
    other: open_b up-up-forward/right-back at center left 8 up 14
    repeat: 2
  SWIM:
    words: [swim, swimming]
    class: verb
    asllex: K_03_106
    checked: WLASL
    hand: flat_b up-forward-left/down-forward at center right 10 up 8 forward 6 > up-forward/down-forward right 16 back 4 arc forward 6
    other: mirror
    repeat: 2
  BALL:
    words: [ball]
    class: noun
    asllex: C_02_044
    checked: WLASL
    hand: curved_5 up-forward/left fingertips meet center right 7 slide up 12 > meet center slide up 12
    other: mirror
    repeat: 2
  BASEBALL:
    words: [baseball]
    class: noun
    asllex: A_03_043
    checked: WLASL
    hand: s up-right-forward/up-left-back ulnarEdge on other.radialEdge
    other: s right/back at front right 26 up 10 back 2 > forward 7 left 8 down 4
    repeat: 2
  BASKETBALL:
    words: [basketball]
    class: noun
    asllex: K_01_013
    checked: WLASL
    hand: 3 up-up-forward/left-forward at high right 3 down 6 > up/forward-forward-left up 5 right 1
    other: mirror
    repeat: 2
  FOOTBALL:
    words: [football]
    class: noun
    asllex: A_02_027
    checked: WLASL
    hand: 5 left-up/down-back fingertips at center right 4 up 19 > interlace other.fingertips
    other: 5 right-up/down-back fingertips at center left 4 up 19 > right 7
    repeat: 2
  PARTY:
    words: [party]
    class: noun
    asllex: F_02_001
    checked: WLASL
    hand: p forward-forward-left/down-down-left at front right 1 up 6 > forward-forward-forward-down/down right 18 arc down 4
    other: p forward-forward-forward-down/down at front right 1 up 6 > right-forward-forward/down right 18 arc down 4
    repeat: 2
    face: happy
  CELEBRATE:
    words: [celebrate, celebration, festival, anniversary]
    class: verb
    asllex: J_02_100
    checked: WLASL
    hand: bent_1 up/left-back radialEdge near temple right 13 forward 3 down 5 circle left,forward 5
    other: mirror
    repeat: 2
    face: happy
  RACE:
    words: [race, compete, competition, contest]
    class: [noun, verb]
    asllex: F_02_075
    checked: WLASL
    hand: open_a up-forward/left at center right 5 up 8 > forward-up/left forward 5 down 2
    other: alternate
    repeat: 2
  GUITAR:
    words: [guitar]
    class: noun
    asllex: A_02_077
    checked: WLASL
    hand: loose left/back thumbTip near stomach forward 5 up 18 right 3 > left-left-down/back down 10 arc forward 2
    other: curved_5 up-up-forward/back-back-right at side up 6 forward 4 right 7
    repeat: 2
  WIN:
    words: [win, victory]
    class: [noun, verb]
    asllex: B_02_029
    checked: WLASL
    hand: curved_5 up-left/back-left ulnarEdge near other.radialEdge right 15 up 3 > s up-left/back on other.radialEdge > up 12 arc left 4
    other: s right-forward/back at center down 1
    face: happy
  FUN:
    words: [fun]
    class: noun
    asllex: E_02_057
    checked: WLASL
    hand: h up-up-left/back twoPads on nose > forward-left-up/down twoPads near other.twoBacks up 8 > forward-left/down on other.twoBacks
    other: h right-forward/down at center left 4 up 4
    face: happy
  FUNNY:
    words: [funny, humor, hilarious]
    class: adjective
    asllex: E_03_038
    checked: WLASL
    hand: h up/back-back-left twoPads on nose > curved_h forward 1 down 1
    repeat: 2
    face: happy
  SOCCER:
    words: [soccer]
    class: noun
    asllex: A_03_004
    checked: WLASL
    hand: closed_b left-forward-down/back radialEdge near other.ulnarEdge down 9 right 2 > left-left-forward/back on other.ulnarEdge arc back 2
    other: closed_b right-right-forward/back at center up 8
    repeat: 2
  TOY:
    words: [toy]
    class: noun
    asllex: H_03_070
    checked: ASL-LEX
    hand: t forward-up/left-back at front up 6 right 2 > forward-up/left-down
    other: mirror
    repeat: 2
  CAMERA:
    words: [camera, photography]
    class: noun
    asllex: B_03_073
    checked: WLASL
    hand: curved_l up-up-left/left-forward thumbTip near eye right 3 forward 3 down 2 > bent_l
    other: mirror
    repeat: 2
  GYM:
    words: [gym, gymnasium]
    class: noun
    asllex: G_03_003
    checked: ASL-LEX
    hand: closed_x up/left thumbTip near shoulder forward 7 right 4 up 3 circle back,up 4
    other: mirror
    repeat: 2
  DATING:
    words: [dating, go on a date]
    asllex: G_01_031
    checked: ASL-LEX
    hand: d up-forward/left thumbTip meet center right 5 slide up 6 > meet center slide up 6
    other: mirror
    repeat: 2
  CAMP:
    words: [camp, camping]
    class: [noun, verb]
    checked: WLASL
    hand: horns up-up-left-forward/left indexTip meet center slide up 20 forward 3 > up-left-forward/left right 16 down 13
    other: mirror
    repeat: 2
  THEATER:
    words: [theater, theatre, drama, perform, performance, acting]
    class: noun
    asllex: D_01_052
    checked: WLASL
    hand: a up-up-left/forward-left thumbTip near chestSide up 6 forward 6 > on chestSide slide down 5 arc back 1 > forward 8 up 3 arc down 2
    other: alternate
    repeat: 2
  RADIO:
    words: [radio]
    class: noun
    asllex: A_01_075
    checked: WLASL
    hand: curved_5 up-up-back/left fingertips near ear up 4 right 4 forward 1 > up/left
    repeat: 2
  CLIMB:
    words: [climb]
    class: verb
    checked: WLASL
    hand: curved_5 up/forward at high down 16 > claw up 20 arc forward 4
    other: alternate
    repeat: 2
  TENNIS:
    words: [tennis]
    class: noun
    asllex: A_01_053
    checked: WLASL
    hand: closed_x up-forward/left-forward at spelling right 12 > left-forward-up/back left 28 down 6 arc down 4 > up-forward/left right 26 up 4 arc down 4
  PIANO:
    words: [piano]
    class: noun
    asllex: A_03_029
    checked: WLASL
    hand: curved_5 forward-forward-up/down-down-forward at front up 9 right 1 forward 4 > right 13 wiggle > left 13 wiggle
    other: parallel
  MAGIC:
    words: [magic, magical]
    class: [noun, adjective]
    asllex: D_03_018
    checked: WLASL
    hand: flat_o up-up-forward/forward at front up 12 right 3 > 5 up-forward/forward-down forward 11 up 3
    other: mirror
    repeat: 2
  BALLOON:
    words: [balloon]
    class: noun
    asllex: A_02_086
    checked: WLASL
    hand: s up/left radialEdge near mouth up 1 right 6 forward 3 > curved_5 up/left-forward up 1 right 17 forward 5
    other: mirror
    mouth: puff
  COACH:
    words: [coach]
    class: noun
    asllex: H_02_083
    checked: WLASL
    hand: c left-left-up-back/down-back fingertips near shoulder up 6 forward 2 right 3 > on shoulder slide forward 1
    repeat: 2
  GOLF:
    words: [golf]
    class: noun
    asllex: A_02_017
    checked: WLASL
    hand: closed_x forward-down/left at center right 24 down 7 > left-forward/back left 30 up 3 arc down 6
    other: closed_x forward-right/right at center right 12 down 2 back 5 > forward/right left 30 up 3 arc down 6
  BET:
    words: [bet, wager]
    class: [noun, verb]
    asllex: F_02_027
    checked: WLASL
    hand: closed_b forward/up at front up 3 right 4 > forward/down left 7 arc up 6
    other: mirror
  KICK:
    words: [kick]
    class: [noun, verb]
    asllex: G_03_087
    checked: WLASL
    hand: closed_b left-down-forward/back radialEdge near other.ulnarEdge down 16 right 4 > left-left-forward/back on other.ulnarEdge
    other: closed_b right-right-forward/back at center up 13
  LEAGUE:
    words: [league]
    class: noun
    asllex: H_01_092
    checked: WLASL
    hand: l up-up-forward/forward-forward-left thumbTip meet center slide up 10 > up-up-forward/back ulnarEdge meet center slide up 10 forward 9 arc right 11
    other: mirror
  DOLL:
    words: [doll]
    class: noun
    asllex: C_02_049
    checked: WLASL
    hand: bent_1 up/left indexSide on nose slide up 1.5 > down 5 forward 2.5
    repeat: 2
  DRUM:
    words: [drum]
    class: noun
    asllex: A_03_075
    checked: WLASL
    hand: closed_x left-left-forward-up/back at center right 13 up 6 > left-left-forward-down/back down 11
    other: alternate
    repeat: 2
  MONSTER:
    words: [monster]
    class: noun
    asllex: F_03_014
    checked: WLASL
    hand: claw up/forward at high right 12 up 4 > forward 6 down 5
    other: mirror
    repeat: 2
    face: angry
  HUNT:
    words: [hunt, hunting]
    class: verb
    asllex: B_01_025
    checked: WLASL
    hand: open_h up-forward-left/left-back at center right 6 up 12 back 4 > forward-left/left-back down 7
    other: open_h up-forward/right at center left 15 up 12 forward 9 > forward-up/right down 7
    repeat: 2
  WHISTLE:
    words: [whistle, referee]
    class: [noun, verb]
    asllex: A_02_046
    checked: WLASL
    hand: v(index middle 10 35 30) up/back-back-left twoTips near mouth forward 3 > on mouth
    repeat: 2
    mouth: oo
  SWING:
    words: [swing]
    class: [noun, verb]
    asllex: F_02_085
    checked: WLASL
    hand: curved_h forward-left/down twoPads on other.twoBacks
    other: h right-forward/down at center left 3 back 6 up 4 > forward 15 arc down 5
    repeat: 2
  FISHING:
    words: [fishing]
    class: noun
    asllex: A_02_035
    checked: WLASL
    hand: closed_x forward-left/left-back at center right 8 back 3 up 11 > up-up-forward/left up 7 back 3 right 2
    other: closed_x forward/right at center left 9 forward 10 up 10 > up-up-forward/right up 9 back 3
    repeat: 2
  SWORD:
    words: [sword]
    class: noun
    asllex: E_03_101
    checked: ASL-LEX
    hand: closed_x left-forward/back at center left 10 down 8 > up-forward/left right 28 up 30 forward 6 arc forward 6
  SPORT:
    words: [sport, competitive]
    class: noun
    checked: none
    hand: open_a forward-up/left at center right 7 up 5 back 4 > forward 9
    other: alternate
    repeat: 2
  GHOST:
    words: [ghost]
    class: noun
    asllex: E_01_032
    checked: WLASL
    hand: f left-forward-up/down-forward indexTip on other.indexTip from up > up 19 right 4
    other: f right-forward/up at center down 2
  DIVE:
    words: [dive]
    class: verb
    asllex: D_02_029
    checked: WLASL
    hand: h left-down/back twoTips on other.back elbow 30 > up-forward/back-up right 22 down 6 arc up 12 elbow 0
    other: open_b right-forward/down at center up 2
  VAMPIRE:
    words: [vampire]
    class: noun
    asllex: K_03_123
    checked: WLASL
    hand: curved_v left-left-up-back/back-back-down twoTips near neck right 4 down 2 > on neck slide down 2
    repeat: 2
  TROPHY:
    words: [trophy, prize]
    class: noun
    asllex: D_02_086
    checked: WLASL
    hand: y left-forward/back littleTip meet center right 4 slide up 7 > meet center slide up 7
    other: mirror
    repeat: 2
  VIOLIN:
    words: [violin]
    class: noun
    asllex: A_03_083
    checked: WLASL
    hand: f left-forward/down at center right 14 up 10 > left 21 up 5
    other: curved_5 up-forward/back-right at high left 10 down 8 forward 10
    repeat: 2
  FLUTE:
    words: [flute]
    class: noun
    asllex: E_02_036
    checked: WLASL
    hand: flat_4 up/back at high left 16 down 2 > up 1 wiggle
    other: flat_4 up/forward at high left 10 down 3 > up 1 wiggle
  HOCKEY:
    words: [hockey]
    class: noun
    asllex: B_01_035
    checked: WLASL
    hand: bent_1 forward-left/up indexKnuckle on other.fingerPads > on other.heel > up 4
    other: open_b forward-right/up at center up 5
    repeat: 2
  VOLLEYBALL:
    words: [volleyball]
    class: noun
    checked: WLASL
    hand: open_b up/forward at high right 8 up 4 > up 9 forward 5
    other: mirror
    repeat: 2
  PARACHUTE:
    words: [parachute]
    class: noun
    asllex: K_03_005
    checked: WLASL
    hand: 5 left-forward-up/down-down-down-left on other.indexTip
    other: 1 up-right-forward/right-back at center left 2 up 12 > down 15 right 4
  OLYMPICS:
    words: [olympics, olympic]
    class: noun
    checked: WLASL
    hand: f up-up-left/left-down-forward indexTip hook other.indexTip > left-up-forward/left-back hook other.indexTip > up-up-left/left-down-forward hook other.indexTip
    other: f right-forward-up/right-back indexTip at center left 9 up 16 > up-up-right/right-down-forward right 9 > right-forward-up/right-back right 9
    pace: 0.8
  CARNIVAL:
    words: [carnival]
    class: noun
    checked: WLASL
    hand: curved_v forward-left-up/down at center right 12 up 10 circle up,forward 10
    other: alternate
    repeat: 2
  SKATE:
    words: [skate]
    class: verb
    asllex: C_01_090
    checked: WLASL
    hand: bent_1 forward/up at center right 9 up 4 back 4 > forward 13 right 3
    other: alternate
    repeat: 2
  CHOIR:
    words: [choir]
    class: noun
    checked: WLASL
    hand: open_b left-left-up/back ulnarEdge near other.forearmInner up 13 right 6 > left-left-forward/back left 14
    other: open_b right-forward/up at center down 8 forward 5
    repeat: 2
    pace: 0.8
    then:
      hand: c up-forward/left-forward at center up 11 right 13 > left-forward/left-back left 2 forward 9 arc right 9
      other: mirror
  BOXING:
    words: [boxing]
    class: [noun, verb]
    asllex: F_03_050
    checked: WLASL
    hand: s up-left-forward/left-down at center right 11 up 15 > forward 11 left 3 down 3 arc up 3
    other: alternate
    repeat: 2
  SKI:
    words: [ski]
    class: [noun, verb]
    asllex: D_02_027
    checked: WLASL
    hand: bent_1 forward/up at center right 9 up 8 back 4 > forward 15 down 4
    other: mirror
    repeat: 2
  BOWLING:
    words: [bowling]
    class: [noun, verb]
    asllex: A_02_003
    checked: WLASL
    hand: bent_3 forward-down/forward-up at low right 12 up 3 forward 5 > forward/up forward 18 up 8 arc down 3
    tolerance: 30
    repeat: 2
  BINOCULARS:
    words: [binoculars]
    class: noun
    asllex: A_03_074
    checked: WLASL
    hand: c up-up-left/left-forward radialEdge near eye forward 3 up 2 right 1 > up-up-left-forward/left-forward
    other: mirror
    repeat: 2
  CLOWN:
    words: [clown]
    class: noun
    asllex: A_03_026
    checked: WLASL
    hand: curved_5 up/back fingertips near nose forward 3 > up-up-left/back
    repeat: 2
  DICE:
    words: [dice]
    class: noun
    asllex: D_02_036
    checked: WLASL
    hand: s forward-right/up at front up 4 right 12 > left 4 > right 4 > 5 forward-left/up left 18 forward 6 down 4
  CHEERLEADER:
    words: [cheerleader]
    class: noun
    asllex: H_02_045
    checked: WLASL
    hand: s up-forward/left at front up 14 > up 10 right 9 > down 10 left 9 > up 10 left 9
    other: parallel
  KARATE:
    words: [karate]
    class: noun
    checked: WLASL
    hand: open_b up-left/left-down-forward at center right 10 up 19 > left-left-forward/down down 14 forward 6 arc forward 3
    other: alternate
    repeat: 2
  CANOE:
    words: [canoe, paddle]
    class: noun
    asllex: D_01_045
    checked: WLASL
    hand: s left-forward/back at center right 2 up 18 > back 7 down 7 left 3
    other: s forward-right/right at center left 16 down 2 forward 6 > back 15 down 4 left 3
    repeat: 2
  SUPERMAN:
    words: [superman]
    class: noun
    checked: WLASL
    hand: s left-up/down radialEdge near far.chestSide > near chestSide > near chest down 8 left 5 > left-left-forward/down near stomach right 1 up 3
  SCULPTURE:
    words: [sculpture, sculpt]
    class: noun
    asllex: E_03_045
    checked: WLASL
    hand: open_a up-left-forward/forward-down thumbTip on other.palm > up 4 right 4
    other: open_b up-up-forward/right at center left 5 up 12
    repeat: 2
    pace: 0.8
    then:
      hand: open_a up/forward-left at center right 10 up 22 > right 8 down 9 > left 5 down 9
      other: mirror
  HANUKKAH:
    words: [hanukkah]
    class: noun
    asllex: G_02_030
    checked: WLASL
    hand: 4 up/forward-forward-forward-left radialEdge meet center slide up 13 > up 4 right 19 arc down 5
    other: mirror
  EASTER:
    words: [easter]
    class: noun
    asllex: E_03_032
    checked: WLASL
    hand: e up/forward at spelling right 2 up 4 > up/left-back right 3
    other: mirror
    repeat: 2
  ARCHERY:
    words: [archery, arrow]
    class: noun
    checked: WLASL
    hand: v left-forward-up/back-left at center left 2 up 14 forward 4 > bent_v right 18 back 9
    other: s up-forward/right at center left 20 up 14 forward 14
  TOURNAMENT:
    words: [tournament]
    class: noun
    asllex: B_03_031
    checked: WLASL
    hand: bent_v up-up-forward/left-forward at center right 9 up 18 > down 12
    other: alternate
    repeat: 2
  GYMNASTICS:
    words: [gymnastics]
    class: noun
    checked: WLASL
    hand: h up-up-forward-left/forward-left twoPads near other.indexTip up 4 left 2 from up > forward-forward-left/down forward 9 down 7 arc forward 2 up 2 > left-left-forward/back-down back 9 down 9 arc down 3 forward 2 > up-left/back back 8 up 11 arc back 3 down 2 > up-up-left/back up 11 right 4
    other: 1 right-right-right-forward/down at center up 5 left 8 forward 5
  PARADE:
    words: [parade]
    class: noun
    asllex: B_02_039
    checked: WLASL
    hand: flat_4 forward-left/down at center right 3 back 7 up 7 > forward-left-down/down-back forward 5 down 8
    other: flat_4 forward-right/down at center forward 12 up 6 left 2 > forward-right-down/down-back forward 5 down 8
    repeat: 2
  CHANNEL:
    words: [channel]
    class: noun
    asllex: C_03_023
    checked: ASL-LEX
    hand: claw up-forward/forward at spelling > up-left-forward/forward
    repeat: 2
  SCORE:
    words: [score]
    class: [noun, verb]
    asllex: H_01_060
    checked: ASL-LEX
    hand: f left-forward-up/down-forward indexTip on other.palm > up 8 right 4
    other: open_b forward-right/up at center up 6
  SCRIPT:
    words: [script]
    class: noun
    asllex: H_03_081
    checked: ASL-LEX
    hand: s up-up-left-forward/left-left-left-down fingerBacks on other.fingerPads > on other.heel arc right 3
    other: open_b up-forward/right at center left 5 up 8
  ROW-BOAT:
    words: [rowing]
    class: verb
    asllex: G_03_047
    checked: ASL-LEX
    hand: s forward/down at front forward 8 up 4 circle up,back 8
    other: mirror
    repeat: 2
  NET:
    words: [net]
    class: noun
    asllex: G_02_021
    checked: ASL-LEX
    hand: 4 left-up/back fingerPads on other.fingerBacks > right 14 down 6 forward 2
    other: 4 right-up/back at center left 4 up 10 > left 10 down 5
  BILLIARDS:
    words: [billiards]
    class: noun
    asllex: D_02_010
    checked: ASL-LEX
    hand: closed_x forward-left/left at front right 8 back 12 > forward 9 left 4
    other: curved_5 forward/down at center left 10 forward 12 down 3
    repeat: 2
  WITCH:
    words: [witch]
    class: noun
    asllex: A_03_018
    checked: ASL-LEX
    hand: bent_l up-left/left indexKnuckle on nose > closed_x forward 10 down 8 arc forward 4
  KITE:
    words: [kite]
    class: noun
    asllex: A_02_030
    checked: ASL-LEX
    hand: open_b up/forward heel on other.indexTip
    other: 1 up-right/back at center right 3 up 4 > up 7 right 5 > up 7 left 4
  BOUNCE:
    words: [bounce, dribble]
    class: verb
    asllex: H_03_057
    checked: ASL-LEX
    hand: flatspread_5 forward/down at front up 6 right 4 > down 11
    repeat: 3
  JUGGLE:
    words: [juggle, juggler]
    class: verb
    asllex: D_01_037
    checked: ASL-LEX
    hand: curved_5 forward/up at front up 8 circle up,left 8
    other: alternate
    repeat: 2
  FANTASY:
    words: [fantasy]
    class: noun
    asllex: J_01_045
    checked: ASL-LEX
    hand: f up/left indexTip near brow forward 7 right 6 circle up,forward 4
    other: alternate
    repeat: 2
  CHEER:
    words: [cheer, hooray]
    class: verb
    asllex: J_03_060
    checked: ASL-LEX
    hand: s up-up-up-forward/left radialEdge near temple right 9 forward 4 up 2 circle forward,right 5 elbow 10
    other: mirror
    repeat: 2
    face: happy
  PLAYGROUND:
    words: [playground]
    class: noun
    asllex: A_02_029
    checked: ASL-LEX
    hand: y forward-up/left at front up 8 > forward-up/up-left
    other: mirror
    repeat: 2
    pace: 0.8
    then:
      hand: 5 forward/down at front up 2 circle forward,left 9
  PIRATE:
    words: [pirate]
    class: noun
    asllex: A_03_058
    checked: ASL-LEX
    hand: open_b up-up-left/back fingerPads near eye forward 4 up 2 > on eye slide up 1
    repeat: 2
  ATHLETE:
    words: [athlete]
    class: noun
    checked: none
    hand: open_a forward-up/left at center right 7 up 5 back 4 > forward 9
    other: alternate
    repeat: 2
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  SURF:
    words: [surf]
    class: verb
    asllex: A_01_048
    checked: ASL-LEX
    hand: bent_v forward-left/down twoTips on other.twoBacks
    other: h right-forward/down at center left 4 > forward 12 right 8 arc up 4
  VIDEO-GAME:
    words: [video game, videogame]
    class: noun
    asllex: H_01_091
    checked: ASL-LEX
    hand: open_a forward-left/left at center right 7 up 4 > a
    other: mirror
    repeat: 3
  TIME-OUT:
    words: [time out, timeout]
    class: noun
    asllex: K_02_063
    checked: ASL-LEX
    hand: open_b left-forward/down palm near other.fingertips up 4 > on other.fingertips
    other: open_b up/right at center up 8 left 2
    repeat: 2
  PLAYER:
    words: [player]
    class: noun
    asllex: G_03_062
    checked: WLASL
    hand: y forward-up/left at front up 8 > forward-up/up-left
    other: mirror
    repeat: 2
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  VIDEO-CAMERA:
    words: [video camera, camcorder]
    class: noun
    asllex: B_03_006
    checked: ASL-LEX
    hand: flatspread_5 up-forward/forward thumbTip on other.palm elbow 25 > up-up-up-forward/forward-forward-forward-left
    other: open_b up-forward/right at center left 5 up 8
    repeat: 3
  PLAYING-CARDS:
    words: [playing cards]
    class: noun
    asllex: J_03_065
    checked: ASL-LEX
    hand: closed_x left-forward/left-back thumbTip near other.radialEdge > forward-right/left forward 10 right 10
    other: closed_x right-forward/back at center up 3
    repeat: 2
  SNOWBOARD:
    words: [snowboard]
    class: [noun, verb]
    asllex: K_01_025
    checked: ASL-LEX
    hand: flat_b forward/down at center right 5 back 5 up 4 > right 8 forward 6 > left 8 forward 6
    other: flat_b forward/down at center left 8 forward 6 up 2 > right 8 forward 6 > left 8 forward 6
  LOSE-GAME:
    words: [lose a game]
    class: verb
    asllex: C_02_009
    checked: ASL-LEX
    hand: v up-left-forward/down-forward twoPads near other.palm up 9 > left-forward/down on other.palm
    other: open_b forward-right/up at center
  WRESTLE:
    words: [wrestle, wrestling]
    class: verb
    asllex: J_01_033
    checked: ASL-LEX
    hand: 5 left-left-forward/back fingertips interlace other.fingertips
    other: 5 right-right-forward/back fingerPads at center right 2 up 7 back 2 > forward 10
    repeat: 2
  SANTA:
    words: [santa, santa claus]
    class: noun
    asllex: F_03_019
    checked: ASL-LEX
    hand: curved_5 up-left/back fingertips on chin > left-forward/up-back near chest forward 3 down 3 arc forward 8
  DANCER:
    words: [dancer]
    class: noun
    asllex: A_02_034
    checked: WLASL
    hand: flat_v left-forward-down/down-back twoTips near other.palm left 5 up 2 > right 11 arc down 1
    other: open_b forward-right/up at center down 2
    repeat: 2
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  JUMP-ROPE:
    words: [jump rope]
    class: noun
    asllex: G_01_019
    checked: ASL-LEX
    hand: closed_x forward/left at side down 2 circle up,forward 8
    other: mirror
    repeat: 2
  JIGSAW:
    words: [jigsaw, jigsaw puzzle]
    class: noun
    checked: none
    hand: h left-forward/down twoTips meet center right 5 slide up 3 > meet center slide up 3
    other: mirror
    repeat: 2
  HEADPHONES:
    words: [headphones, headphone, earmuffs, headset]
    class: noun
    asllex: C_01_054
    checked: ASL-LEX
    hand: curved_5 up/left fingertips near ear right 6 up 3 > on ear slide up 3
    other: mirror
    repeat: 2
  LOUDSPEAKER:
    words: [loudspeaker]
    class: noun
    asllex: B_01_076
    checked: ASL-LEX
    hand: flat_o up/left at high right 14 > 5 left 5
    other: mirror
    repeat: 2
  WAND:
    words: [wand]
    class: noun
    asllex: E_03_016
    checked: ASL-LEX
    hand: closed_x up-forward/left at spelling up 5 circle forward,left 6 > forward/left forward 10 down 6
  ROLLER-SKATE:
    words: [roller skate, rollerblade]
    class: verb
    asllex: A_02_074
    checked: ASL-LEX
    hand: bent_v forward/up at center right 9 up 4 back 4 > forward 13 right 3
    other: alternate
    repeat: 2
  SLED:
    words: [sled]
    class: [noun, verb]
    asllex: F_01_010
    checked: ASL-LEX
    hand: bent_v left-forward/up-up-up-left back on other.back > down 6 forward 16
    other: open_b right-right-down-forward/down-down-down-left at center up 7
  MIME:
    words: [mime, pantomime]
    class: [noun, verb]
    asllex: D_03_019
    checked: ASL-LEX
    hand: flat_m up-left/back fingertips near chestSide up 5 forward 5 > on chestSide slide down 4 > forward 7 up 3 arc down 2
    other: alternate
    repeat: 2
  CAROUSEL:
    words: [carousel, merry-go-round]
    class: noun
    asllex: E_01_063
    checked: ASL-LEX
    hand: curved_v forward/down at center right 12 up 8 circle forward,left 8
    other: alternate
    repeat: 2
  SAXOPHONE:
    words: [saxophone]
    class: noun
    asllex: G_03_015
    checked: ASL-LEX
    hand: flat_4 left-forward/back at center right 6 down 3 > up 1 wiggle
    other: flat_4 right-forward/back at center left 4 up 12 back 4 > up 1 wiggle
    mouth: puff
  SKATEBOARD:
    words: [skateboard]
    class: [noun, verb]
    checked: none
    hand: bent_v forward-left/down twoTips on other.back
    other: open_b right-forward/down at center back 4 > forward 13
    repeat: 2
  YO-YO:
    words: [yo yo]
    class: noun
    asllex: H_03_016
    checked: ASL-LEX
    hand: a forward/down at front up 8 > 5 down 12
    repeat: 2
  HARMONICA:
    words: [harmonica]
    class: noun
    asllex: G_03_054
    checked: ASL-LEX
    hand: flat_c up/left fingertips near mouth right 8 forward 2 > left 6
    other: parallel
    repeat: 2
  ACCORDION:
    words: [accordion]
    class: noun
    asllex: F_02_048
    checked: ASL-LEX
    hand: curved_5 forward-up/left at front right 11 up 6 > left 14
    other: mirror
    repeat: 2
  HARP:
    words: [harp]
    class: noun
    asllex: F_02_073
    checked: ASL-LEX
    hand: curved_5 up-forward/left at center right 8 up 14 forward 9 > claw back 13
    other: alternate
    repeat: 2
  DART:
    words: [dart]
    class: noun
    asllex: C_03_029
    checked: ASL-LEX
    hand: f up/forward-left at high right 6 > 5 up-forward/forward forward 15
  HUNTER:
    words: [hunter]
    class: noun
    checked: none
    hand: open_h forward-up/left at center right 8 up 10 back 4 > forward/left down 6
    other: open_h forward-up/right at center left 10 up 10 forward 9 > forward/right down 6
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  TENT:
    words: [tent]
    class: noun
    checked: WLASL
    hand: horns up-left-forward/down-left indexTip meet center slide up 22 > down 16 right 17
    other: mirror
  GAMBLE:
    words: [gamble, gambling]
    class: [noun, verb]
    asllex: F_01_051
    checked: WLASL
    hand: s up-forward/left-back at spelling right 6 > forward 5 > back 5 > 5 forward-left/up left 22 forward 8 down 8 arc down 4
  CARVE:
    words: [carve]
    class: verb
    checked: WLASL sculpture
    hand: open_a left-forward-up/down thumbTip on other.palm > up 5 right 5
    other: open_b up-forward/right at center left 5 up 8
    repeat: 2
  STATUE:
    words: [statue]
    class: noun
    checked: none
    hand: open_a up-forward/forward-left at center right 12 up 24 forward 3 > right 7 down 9 > left 6 down 9 > right 4 down 8
    other: mirror
  FIREWORKS:
    words: [fireworks, firework]
    class: noun
    checked: none
    hand: s up/forward at high down 10 right 3 > 5 up 22 right 5
    other: alternate
    repeat: 2
    mouth: pah
  TRUMPET:
    words: [trumpet]
    class: noun
    checked: none
    hand: flat_4 up/left thumbTip near chin forward 9 > up 1 wiggle
    other: s up-right-forward/right at center up 14 forward 8 left 3
    mouth: puff
    pace: 1.3
  SOMERSAULT:
    words: [somersault]
    class: [noun, verb]
    asllex: J_02_012
    checked: ASL-LEX
    hand: 1 left-left-forward/back at center right 12 up 8 forward 3 circle up,forward 7
    other: alternate
    repeat: 2
  WATER-SKI:
    words: [water ski, waterski]
    class: verb
    asllex: F_03_022
    checked: ASL-LEX
    hand: w up/left indexSide on chin slide down 2
    pace: 0.7
    then:
      hand: bent_1 forward/up at center right 9 up 6 back 4 > forward 15
      other: mirror
  BASEBALL-BAT:
    words: [baseball bat]
    class: noun
    asllex: F_02_028
    checked: ASL-LEX
    hand: s up-forward/left-back ulnarEdge on other.radialEdge elbow 25 > left-forward/left-back
    other: s right-right-forward/back at center right 14 up 8 > forward-right/right-back left 16 forward 8 down 4 arc forward 4
  PUPPET:
    words: [puppet, marionette]
    class: noun
    checked: none
    hand: f forward/down at front up 17 > down 11
    other: alternate
    repeat: 2
  SOFTBALL:
    words: [softball]
    class: noun
    checked: none
    hand: flatspread_5 forward-up/up-back at front up 12 > flat_o down 6
    other: mirror
    pace: 0.8
    then:
      hand: curved_5 up-forward/left fingertips meet center right 6 slide up 8 > meet center slide up 8
      other: mirror
      repeat: 2
  RHYTHM:
    words: [rhythm, rhythmic]
    class: [noun, adjective]
    checked: none
    hand: r left-up-forward/back-left ulnarEdge near other.forearmInner up 10 right 11 > left-left-forward/back left 17 arc down 3
    other: open_b right-forward/up at center right 2 down 7 forward 7
    repeat: 2
