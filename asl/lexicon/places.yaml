version: 1
signs:
  CITY:
    words: [city, town]
    class: noun
    asllex: B_01_029
    hand: open_b up-left/left-down fingertips meet center slide up 16 > right 4 > meet center slide up 16
    other: mirror
    repeat: 2
    tolerance: 40
  MOVIE:
    words: [movie, film, cinema]
    class: noun
    asllex: D_01_026
    hand: 5 up-up-left/forward heel on other.radialEdge from back > up-up-right/forward on other.radialEdge from back
    other: open_b right-forward/back at center up 4
    repeat: 2
    tolerance: 35
  RESTAURANT:
    words: [restaurant]
    class: noun
    asllex: D_02_045
    hand: r up/back-left twoPads on mouthCorner slide down 2 > up-left/back on far.mouthCorner slide down 2 arc forward 4
  CAFETERIA:
    words: [cafeteria]
    class: noun
    asllex: A_02_054
    hand: c up/left radialEdge on mouthCorner slide down 2 > up-left/left-back on far.mouthCorner slide down 2 arc forward 4
  CHURCH:
    words: [church, chapel]
    class: noun
    asllex: C_02_018
    hand: c up-forward-left/forward-left thumbBack near other.back > on other.back
    other: s right-forward/down at center
    repeat: 2
    tolerance: 30
  OFFICE:
    words: [office]
    class: noun
    asllex: A_01_063
    hand: o forward-up/left at front right 3 up 4 > down 4
    other: mirror
    pace: 0.7
    then:
      hand: o left-forward/back at center forward 8 up 4 > down 4
      other: o right/back at center back 8 up 4 > down 4
      pace: 0.7
      tolerance: 30
  STORE:
    words: [store, shop, market]
    class: noun
    asllex: D_03_058
    hand: flat_o forward/down at front up 10 > up-forward/forward-down forward 5 up 2 arc down 1
    other: mirror
    repeat: 2
  SHOP:
    words: [shop, shopping, go shopping]
    class: verb
    asllex: C_03_075
    hand: flat_o left-forward/up back on other.palm > forward-left/up forward 11 up 2
    other: open_b forward-right/up at center
    repeat: 2
    tolerance: 30
  BUILD:
    words: [build, building, construct]
    class: [noun, verb]
    asllex: A_03_088
    hand: h left-forward-up/down twoPads on other.twoBacks > up 7 right 4 > on other.twoBacks arc up 2
    other: h right-forward-up/down at center left 6 > up 6 > up 4
    repeat: 2
  COUNTRY:
    words: [country, nation]
    class: noun
    asllex: C_03_058
    hand: y left-up/back fingerBacks on other.forearmEdge slide down 7 circle up,left 2.5
    other: s up-right/back at center right 2 up 20 back 6
    repeat: 2
    tolerance: 35
  WORLD:
    words: [world]
    class: noun
    asllex: B_03_023
    hand: w forward-left/left-back ulnarEdge on other.radialEdge > forward 9 down 9 arc up 3 > back 17 arc down 9 > on other.radialEdge arc up 3
    other: w forward-right/right-back at center up 4
  AMERICA:
    words: [america, american, usa, united states]
    class: noun
    asllex: C_02_006
    hand: 5 left-forward/back-left fingertips on other.fingertips
    other: 5 right-forward/back-right at center left 8 circle forward,left 6
    tolerance: 30
  CALIFORNIA:
    words: [california]
    class: noun
    asllex: H_02_038
    hand: ily up-up-left/left-back indexTip on ear
    pace: 0.7
    then:
      hand: y up/back-left at high up 4 right 4 > up-forward/forward-down down 12 forward 6 arc right 3
  CANADA:
    words: [canada, canadian]
    class: noun
    asllex: C_03_034
    hand: open_a left-up/back fingerBacks near chestSide > on chestSide
    repeat: 2
    tolerance: 30
  EUROPE:
    words: [europe, european]
    class: noun
    asllex: C_02_010
    hand: e up/left-back fingerBacks near temple right 3 forward 3 circle up,forward 3
    repeat: 2
  AFRICA:
    words: [africa, african]
    class: noun
    asllex: A_02_082
    hand: flat_o up/forward at spelling up 8 left 6 > 5 right 10 down 3 arc up 3 > flat_o up-forward/forward-left down 15 left 3
  ASIA:
    words: [asia, asian]
    class: noun
    asllex: A_01_078
    hand: a up/forward at spelling > 5 circle left,up 6
  FRANCE:
    words: [france, french]
    class: noun
    asllex: D_02_078
    hand: f up/forward at spelling left 3 > up/back right 6 up 4 arc up 3
  GERMANY:
    words: [germany, german]
    class: noun
    asllex: D_02_088
    hand: 5 left-up/back wristInner on other.wristBack wiggle
    other: 5 right-up/back at center right 6 up 8 wiggle
    repeat: 2
  JAPAN:
    words: [japan, japanese]
    class: noun
    asllex: D_01_046
    hand: g forward-up/left indexTip meet center slide up 4 > baby_o right 14 arc up 2
    other: mirror
    repeat: 2
  FARM:
    words: [farm]
    class: [noun, verb]
    asllex: B_01_086
    hand: 5 up/left-back thumbTip on chin slide left 4 > up/left on chin slide right 4
    repeat: 2
  AREA:
    words: [area, region, district]
    class: noun
    hand: 5 forward-left/down at front up 2 circle forward,left 7
    repeat: 2
  PLACE:
    words: [place, location]
    class: noun
    asllex: G_01_029
    hand: p forward-up/left-down middleTip meet center slide forward 10 > meet center slide back 6 arc right 11
    other: mirror
  OUTSIDE:
    words: [outside, outdoors]
    class: noun
    asllex: E_03_071
    hand: flatspread_5 up/back-left at spelling up 4 > flat_o right 9 up 3 forward 3
    repeat: 2
  GOVERNMENT:
    words: [government]
    class: noun
    asllex: B_02_062
    hand: 1 up/forward indexTip near temple right 6 circle up,forward 3 > flat_1 up/left-back on temple
    tolerance: 25
  PRISON:
    words: [prison, jail]
    class: noun
    asllex: A_01_090
    hand: 4 left-up/back back near other.palm back 3 > on other.palm
    other: 4 up-right/back at center up 10
    repeat: 2
    tolerance: 30
  HOTEL:
    words: [hotel, motel]
    class: noun
    asllex: B_01_053
    hand: open_h left-up/back ulnarEdge on other.indexTip > flat_h
    other: 1 up-forward/right at center up 6 left 3 down 6
    repeat: 2
  BANK:
    words: [bank]
    class: noun
    asllex: D_02_032
    hand: closed_b up/forward at spelling > a right 2 > n right 2 > k right 2
  ADDRESS:
    words: [address]
    class: noun
    asllex: D_01_016
    hand: open_a left/back fingerBacks on waist slide up 6 > left-up/back on chestSide
    other: mirror
    tolerance: 30
