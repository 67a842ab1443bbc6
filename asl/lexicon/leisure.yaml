version: 1
signs:
  GAME:
    words: [game]
    class: noun
    asllex: C_03_047
    hand: open_a left-forward/back-left knuckles meet center right 5 > meet center
    other: mirror
    repeat: 2
  PLAY:
    words: [play]
    class: verb
    asllex: C_01_066
    hand: y forward-up/left-back at front up 6 right 2 > forward-up/left-down
    other: mirror
    repeat: 2
  DANCE:
    words: [dance]
    class: [noun, verb]
    asllex: B_02_063
    hand: v down-left/back twoTips near other.palm left 4 up 1 elbow 35 > right 9
    other: open_b forward-right/up at center down 6
    repeat: 2
    tolerance: 40
  MUSIC:
    words: [music, song]
    class: noun
    asllex: A_01_080
    hand: open_b forward-left/left-back ulnarEdge near other.forearm up 4 right 8 > left/back left 15 arc down 2
    other: open_b right-forward/back-right at center right 8 down 5
    repeat: 2
  SING:
    words: [sing]
    class: verb
    asllex: D_03_075
    hand: open_b forward/left ulnarEdge near other.forearm up 4 right 8 > left-forward/back-up left 15 arc down 2
    other: open_b right-forward/up-back at center right 8 down 5
    repeat: 2
    mouth: ah
  PAINT:
    words: [paint]
    class: [noun, verb]
    asllex: D_01_048
    hand: open_b up-left-forward/left fingerPads on other.fingerPads > flat_b forward-left/left-down fingertips on other.heel
    other: open_b up-forward/right at center left 6 up 8
    repeat: 2
  SWIM:
    words: [swim, swimming]
    class: verb
    asllex: K_03_106
    hand: open_b forward-left/down at center right 7 up 4 forward 4 > forward/down-down-right right 18 back 4 arc forward 6
    other: mirror
    repeat: 2
  BALL:
    words: [ball]
    class: noun
    asllex: C_02_044
    hand: curved_5 up-forward/left fingertips meet center right 5 slide up 6 > meet center slide up 6
    other: mirror
    repeat: 2
  BASEBALL:
    words: [baseball]
    class: noun
    asllex: A_03_043
    hand: s forward-left-up/left-back ulnarEdge on other.radialEdge
    other: s right-forward/back at front right 26 up 10 back 4 > forward 8
    repeat: 2
    tolerance: 35
  BASKETBALL:
    words: [basketball]
    class: noun
    asllex: K_01_013
    hand: 3 up-forward/left at front up 10 > up/left-forward up 3
    other: mirror
    repeat: 2
  FOOTBALL:
    words: [football]
    class: noun
    asllex: A_02_027
    hand: 5 left-up/back-down fingertips meet center right 7 slide up 8 > meet center slide up 8
    other: mirror
    repeat: 2
    tolerance: 30
  PARTY:
    words: [party]
    class: noun
    asllex: F_02_001
    hand: p forward-left/down at front left 6 up 4 > forward-right/down right 14 arc down 3
    other: p forward-left/down at front left 6 up 4 > forward-right/down right 14 arc down 3
    repeat: 2
    tolerance: 25
    face: happy
  CELEBRATE:
    words: [celebrate, celebration]
    class: verb
    asllex: J_02_100
    hand: closed_x up/left-back at high right 5 up 6 circle forward,left 4
    other: mirror
    repeat: 2
    face: happy
  RACE:
    words: [race, compete, competition, contest]
    class: [noun, verb]
    asllex: F_02_075
    hand: open_a forward-up/left at center right 6 up 4 back 3 > forward/left forward 6
    other: alternate
    repeat: 3
  GUITAR:
    words: [guitar]
    class: noun
    asllex: A_02_077
    hand: closed_x left/back thumbTip near stomach forward 5 up 5 > down 8 arc forward 1
    other: curved_5 up-forward/back-up at side up 4 forward 6
    repeat: 2
  WIN:
    words: [win, victory]
    class: [noun, verb]
    asllex: B_02_029
    hand: curved_5 forward-left/left-back ulnarEdge near other.radialEdge right 10 > s on other.radialEdge > up-forward/left up 17 arc left 3
    other: s forward-right/right-back at center
    face: happy
  FUN:
    words: [fun]
    class: noun
    asllex: E_02_057
    hand: h up/back twoPads on nose
    pace: 0.7
    face: happy
    then:
      hand: h forward-left/down twoPads near other.twoBacks up 8 > on other.twoBacks
      other: h right-forward/down at center left 5
  FUNNY:
    words: [funny, humor, hilarious]
    class: adjective
    asllex: E_03_038
    hand: h up/back twoPads on nose > flat_h down 3 forward 2
    repeat: 2
    face: happy
  SOCCER:
    words: [soccer]
    class: noun
    asllex: A_03_004
    hand: closed_b left-forward/back radialEdge near other.ulnarEdge down 7 > on other.ulnarEdge arc back 2
    other: closed_b right-forward/back at center up 10
    repeat: 2
  TOY:
    words: [toy]
    class: noun
    asllex: H_03_070
    hand: t forward-up/left-back at front up 6 right 2 > forward-up/left-down
    other: mirror
    repeat: 2
  CAMERA:
    words: [camera]
    class: noun
    asllex: B_03_073
    hand: l up/left-forward at high up 10 left 2 > bent_l
    other: bent_l up/right-forward at high up 10 right 2
    repeat: 2
