version: 1
signs:
  CITY:
    words: [city, town]
    class: noun
    asllex: B_01_029
    checked: WLASL
    hand: open_b up-up-left-forward/left-left-down fingertips meet center slide up 20 > right 7 > meet center slide up 20
    other: mirror
    repeat: 2
  MOVIE:
    words: [movie, film, cinema, video]
    class: noun
    asllex: B_03_077
    checked: WLASL
    hand: 5 up-up-left/forward-forward-left heel on other.radialEdge from back > up-up-up-right/forward-forward-left on other.radialEdge from back
    other: open_b right-right-forward/back at center up 4 right 5
    repeat: 2
  RESTAURANT:
    words: [restaurant]
    class: noun
    asllex: D_02_045
    checked: WLASL
    hand: r up-up-left/back-back-left twoPads on mouthCorner slide down 0.5 > on mouthCorner slide down 2.5 > up-left/back on far.mouthCorner slide down 0.5 arc forward 2 > on far.mouthCorner slide down 2.5
  CAFETERIA:
    words: [cafeteria]
    class: noun
    asllex: A_02_054
    checked: WLASL
    hand: c up/left indexSide on chin slide right 4 down 1 > on chin slide left 3 down 1 arc forward 3
  CHURCH:
    words: [church, chapel]
    class: noun
    asllex: C_02_018
    checked: WLASL
    hand: c up-up-forward-left/forward-left thumbBack near other.back up 4 > on other.back
    other: s right-forward/down at center up 4
    repeat: 2
  OFFICE:
    words: [office]
    class: noun
    asllex: A_01_063
    checked: WLASL
    hand: o left-left-up/back at center forward 8 up 8 > down 4
    other: o right-right-up/back at center back 6 up 8 > down 4
    pace: 0.7
    then:
      hand: o up-forward/left at front right 6 up 12 > down 5
      other: mirror
      pace: 0.7
  SHOP:
    words: [shop, shopping, go shopping]
    class: verb
    asllex: C_03_075
    checked: WLASL
    hand: flat_o left-left-forward/up-back back on other.palm > forward-left-up/up-back forward 15 up 5 right 18
    other: open_b right-forward/up-back at center up 4
    repeat: 2
  STORE:
    words: [store, shop, market]
    class: noun
    asllex: D_03_058
    checked: WLASL
    hand: flat_o forward-forward-up/down at front up 15 right 4 back 2 > up-forward/forward-down forward 8 up 6 arc down 2
    other: mirror
    repeat: 2
  BUILD:
    words: [build, construct, construction]
    class: [noun, verb]
    asllex: A_03_088
    checked: WLASL
    hand: flat_h up-left/left-down twoPads on other.twoBacks > up 6 right 6 > on other.twoBacks
    other: flat_h up-right/right-down at center left 6 up 7 > up 5 > up 4
    repeat: 2
  COUNTRY:
    words: [country]
    class: noun
    asllex: C_03_058
    checked: WLASL
    hand: y left-left-left-back/back-back-up fingerBacks on other.elbow circle up,left 3
    other: open_b right-right-up/back-down at center up 18 right 12 forward 5
    repeat: 2
  WORLD:
    words: [world]
    class: noun
    asllex: B_03_023
    checked: WLASL
    hand: w left-forward-up/left-back at center up 6 right 3 circle up,forward 9 > ulnarEdge on other.radialEdge
    other: w right-forward/back-right at center up 6 left 3 circle down,back 9 > down 0.5
  AMERICA:
    words: [america, american, usa]
    class: noun
    asllex: C_02_006
    checked: WLASL
    hand: 5 left-forward/back-left fingertips interlace other.fingertips
    other: 5 right-forward/back-right fingerPads at center right 2 up 3 forward 5 circle forward,left 5.5
  CALIFORNIA:
    words: [california]
    class: noun
    asllex: H_02_038
    checked: ASL-LEX
    hand: ily up-left-back/left-down indexTip on ear slide down 1
    pace: 0.7
    then:
      hand: y up/back-left at high up 6 right 6 forward 1 > up-forward/forward-down down 18 forward 6 arc right 3
  CANADA:
    words: [canada, canadian]
    class: noun
    asllex: C_03_034
    checked: WLASL
    hand: open_a left-up/back fingerBacks near collar forward 3 right 2 > on collar
    repeat: 2
  EUROPE:
    words: [europe, european]
    class: noun
    asllex: C_02_010
    checked: WLASL
    hand: e up-up-back/left-back fingerBacks near temple right 3 forward 4 circle up,forward 4
    repeat: 2
  AFRICA:
    words: [africa, african]
    class: noun
    asllex: A_02_082
    checked: WLASL
    hand: flat_o up-up-up-left/forward at spelling up 12 left 12 > 5 up/forward-forward-left right 13 down 2 arc up 5 > flat_c up-up-forward/forward-left down 15 left 2
  ASIA:
    words: [asia, asian]
    class: noun
    asllex: A_01_078
    checked: WLASL
    hand: a up/forward at spelling right 3 up 3 > 5 circle left,up 10
    pace: 1.3
  FRANCE:
    words: [france, french]
    class: noun
    asllex: D_02_078
    checked: WLASL
    hand: f up/forward at spelling left 3 up 6 > up/back right 8 up 5 arc up 3
  GERMANY:
    words: [germany, german]
    class: noun
    asllex: D_02_088
    checked: WLASL
    hand: 5 left-left-up/back-back-left ulnarEdge on other.thumbBack wiggle
    other: 5 right-right-forward/back at center right 6 wiggle
    pace: 1.6
  JAPAN:
    words: [japan, japanese]
    class: noun
    asllex: D_01_046
    checked: WLASL
    hand: g up-left-forward/forward-left-down indexTip meet center slide up 10 > baby_o up-up-forward/left-forward right 19
    other: mirror
  FARM:
    words: [farm]
    class: [noun, verb]
    asllex: B_01_086
    checked: WLASL
    hand: 5 up-left/back-left thumbTip on chin slide left 3 down 1 > up/left on chin slide right 5 down 1
  AREA:
    words: [area, region, district, regional, territory]
    class: noun
    checked: WLASL
    hand: 5 forward-left/down at front up 5 left 3 circle forward,left 9
    repeat: 2
  PLACE:
    words: [place, location, locate]
    class: noun
    asllex: G_01_029
    checked: WLASL
    hand: p forward-up/left middleTip meet center slide forward 12 up 9 > right 18 back 6 arc forward 3 > meet center slide back 1 up 9 arc back 3
    other: mirror
  OUTSIDE:
    words: [outside, outdoors]
    class: noun
    asllex: E_03_071
    checked: WLASL
    hand: curved_5 up/back-back-left at spelling up 7 left 5 > flat_o up/left-back right 19 up 3 forward 4
    repeat: 2
  GOVERNMENT:
    words: [government]
    class: noun
    asllex: B_02_062
    checked: WLASL
    hand: 1 up/left-forward indexTip near temple right 8 forward 3 > flat_1 up-left/back-left on temple arc down 3
  PRISON:
    words: [prison, jail]
    class: noun
    asllex: A_01_090
    checked: WLASL
    hand: 4 up/back back near other.fingerPads back 6 > on other.fingerPads
    other: 4 right-right-right-up/back at center up 14 forward 6 > back 4
    repeat: 2
  HOTEL:
    words: [hotel, motel]
    class: noun
    asllex: B_01_053
    checked: ASL-LEX
    hand: open_h left-up/back ulnarEdge on other.indexTip > flat_open_h
    other: 1 up-forward/right at center up 6 left 3 down 6
    repeat: 2
  BANK:
    words: [bank]
    class: noun
    asllex: D_02_032
    checked: WLASL
    hand: closed_b up/forward at spelling > a right 2 > n right 2 > k right 2
  ADDRESS:
    words: [address]
    class: noun
    asllex: D_01_016
    checked: WLASL
    hand: open_a left/back fingerBacks on stomach slide right 9 up 4 > left/back on chestSide
    other: mirror
  STATE:
    words: [state]
    class: noun
    asllex: F_01_086
    checked: ASL-LEX
    hand: s up-up-forward/forward-left radialEdge on other.fingerPads from right > on other.heel from right arc right 4
    other: open_b up-up-forward/right at center left 6 up 13 back 3
  LOCAL:
    words: [local, locally]
    class: adjective
    checked: WLASL
    hand: 5 left-left-forward/down palm near other.radialEdge up 2 circle forward,left 5
    other: s right-right-forward/back at center up 2
    repeat: 2
  SIDE:
    words: [side]
    class: noun
    asllex: J_03_055
    checked: WLASL
    hand: open_b up-up-forward-right/left-forward at front up 16 right 8 > up-forward-right/left-forward down 17
  TOP:
    words: [top]
    class: [noun, adjective]
    asllex: H_01_065
    checked: WLASL
    hand: open_b left-up/down-left palm near other.fingertips up 11 right 11 > left-left-up/down on other.fingertips
    other: open_b up-up-right/right at center up 1 left 3
  SURFACE:
    words: [surface]
    class: noun
    checked: WLASL
    hand: open_b left-left-forward/down fingerPads on other.back circle forward,left 3
    other: open_b right-right-forward/down at center up 4
    repeat: 2
  CORNER:
    words: [corner]
    class: noun
    asllex: J_03_071
    checked: WLASL
    hand: open_b left-forward/back-left fingertips meet center right 6 slide up 8 > meet center slide up 8
    other: mirror
    repeat: 2
  BAR-PUB:
    words: [pub, tavern]
    class: noun
    asllex: A_03_072
    checked: ASL-LEX
    hand: open_a up-left/left thumbTip near mouth forward 6 > back 4
    repeat: 2
  BOTTOM:
    words: [bottom]
    class: [noun, adjective]
    checked: WLASL
    hand: open_b left-forward/down back near other.palm down 7 > on other.palm
    other: open_b right-forward/down at center up 9
    repeat: 2
  CEMETERY:
    words: [cemetery, graveyard, grave, bury, burial]
    class: noun
    asllex: H_01_037
    checked: WLASL
    hand: flat_b forward/down at center right 12 forward 10 up 4 > up-forward/forward-down back 15 arc up 9
    other: mirror
  FUNERAL:
    words: [funeral]
    class: noun
    checked: WLASL
    hand: v up-up-up-forward/forward-forward-forward-left at center up 12 right 4 back 7 > forward 7
    other: v up/forward at center left 6 up 12 forward 7 > forward 7
    repeat: 2
  MUSEUM:
    words: [museum]
    class: noun
    asllex: C_01_024
    checked: WLASL
    hand: flat_m up-up-forward/forward radialEdge meet center slide up 22 > right 17 > down 14
    other: mirror
  VILLAGE:
    words: [village]
    class: noun
    asllex: K_01_121
    checked: ASL-LEX
    hand: open_b up-left/left-back fingertips meet center right 3 slide up 18 > meet center slide up 18
    other: mirror
    repeat: 2
    then:
      hand: open_b forward/down at front up 2 circle forward,left 8
  PLATFORM:
    words: [platform]
    class: noun
    asllex: E_03_070
    checked: ASL-LEX
    hand: closed_b forward/down radialEdge meet center slide up 6 > right 18
    other: mirror
  EDGE:
    words: [edge]
    class: noun
    asllex: E_03_099
    checked: ASL-LEX
    hand: open_b forward-up/left palm on other.fingertips slide back 3 from right > on other.fingertips slide forward 3 from right
    other: open_b right/down at center left 6 up 4
    repeat: 2
  CASTLE:
    words: [castle, palace]
    class: noun
    checked: none
    hand: curved_v up-forward/forward at front up 10 left 5 > right 7 up 10 arc up 3 > right 7 up 10 arc up 3
    other: mirror
  HOLE:
    words: [hole]
    class: noun
    checked: none
    hand: 1 left-forward-down/down indexTip near other.radialEdge circle forward,left 3
    other: o forward-right/right-back at center up 4
  STADIUM:
    words: [stadium, arena]
    class: noun
    asllex: G_01_086
    checked: WLASL
    hand: curved_5 up-up-forward/forward at center right 10 up 5 > up 25 right 13 forward 4 arc forward 5
    other: mirror
  TOWER:
    words: [tower]
    class: noun
    checked: WLASL
    hand: c forward-left-up/left-back at front down 2 right 3 > up-left-forward/left-back up 34 right 2
    other: mirror
  TEMPLE:
    words: [temple]
    class: noun
    checked: WLASL
    hand: t up-up-forward/forward-forward-down heel near other.back up 5 > on other.back
    other: s right-forward/down at center up 4
    repeat: 2
  GREECE:
    words: [greece, greek]
    class: noun
    asllex: C_02_048
    checked: WLASL
    hand: g up-up-left/left-forward indexSide near forehead right 1 > near nose
    repeat: 2
  ISRAEL:
    words: [israel, israeli]
    class: noun
    asllex: B_02_018
    checked: WLASL
    hand: i up/back littleTip on chin slide left 2 up 1 > on chin slide left 2 down 2 > on chin slide right 2 up 1 arc forward 3 > on chin slide right 2 down 2
  RUSSIA:
    words: [russia, russian]
    class: noun
    asllex: D_02_091
    checked: WLASL
    hand: 1 left-left-up/down indexSide on chin slide left 2 up 1 > up-left/down-left right 12 > left-forward-up/down-forward down 20 forward 8 right 5
  SCOTLAND:
    words: [scotland, scottish]
    class: noun
    checked: WLASL
    hand: 4 left-left-up/back fingerPads near other.upperArm up 9 > right 9 > left-up/back up 3 left 4 arc forward 3 > down 10
    other: relaxed forward-forward-down/right at low forward 8 left 4
  DOWNSTAIRS:
    words: [downstairs]
    class: adverb
    checked: WLASL
    hand: 1 forward-down/down-back at front up 12 > down 11
    repeat: 2
  THAILAND:
    words: [thailand, thai]
    class: noun
    checked: WLASL
    hand: 1 up-left/back indexTip on nose > up-forward-left/down-forward forward 18 down 16 right 8 arc down 4
  SWEDEN:
    words: [sweden, swedish]
    class: noun
    checked: WLASL
    hand: flatspread_5 left-forward/down fingertips on other.back > flat_o up 9
    other: open_b right-forward/down at center up 4
    repeat: 2
  INDIA:
    words: [india]
    class: noun
    checked: WLASL
    hand: open_a up-up-left/left-forward thumbTip on forehead > up 5 forward 1
    repeat: 2
  WASHINGTON:
    words: [washington]
    class: noun
    checked: WLASL
    hand: w up-up-left-back/back-down twoTips near shoulder up 3 > up/left-back up 4 right 14 forward 14 arc up 7
  BOOKSTORE:
    words: [bookstore, bookshop]
    class: noun
    checked: WLASL
    hand: open_b forward-up/left palm meet center slide up 8 > forward-up/up-up-left ulnarEdge meet center slide up 8 arc down 1
    other: mirror
    pace: 0.8
    then:
      hand: flat_o up-forward/forward-down at front up 10 > forward/down forward 4
      other: mirror
      repeat: 2
  IRELAND:
    words: [ireland, irish]
    class: noun
    checked: WLASL
    hand: curved_v left-forward-up/down twoTips near other.back up 6 circle forward,left 3 > on other.back
    other: s right-forward/down at center up 4
  HAWAII:
    words: [hawaii, hawaiian]
    class: noun
    asllex: J_03_054
    checked: ASL-LEX
    hand: h up-left/back twoTips near nose forward 4 circle up,right 8
  EGYPT:
    words: [egypt, egyptian]
    class: noun
    asllex: C_02_042
    checked: WLASL
    hand: curved_1 up-left/forward back near forehead forward 3 up 5 right 3 elbow 30 > on forehead slide up 4 right 3
    repeat: 2
  ITALY:
    words: [italy, italian]
    class: noun
    asllex: D_02_074
    checked: WLASL
    hand: curved_l up/forward-forward-left at spelling up 8 > down 8 right 5 > down 9 left 2
  ARIZONA:
    words: [arizona]
    class: noun
    asllex: J_03_022
    checked: WLASL
    hand: open_a up/left thumbTip on chin slide right 3 > on chin slide left 3 arc forward 3
  NEW-YORK:
    words: [new york]
    class: noun
    asllex: B_01_034
    checked: WLASL
    hand: y left-forward/down fingerBacks on other.heel > on other.fingerPads
    other: open_b forward-right/up at center up 4
    repeat: 2
  PHILADELPHIA:
    words: [philadelphia]
    class: noun
    asllex: H_02_023
    checked: WLASL
    hand: p up-forward/forward-down at spelling left 4 up 3 > right 11 > forward-up/down-forward down 15
  CHICAGO:
    words: [chicago]
    class: noun
    asllex: D_01_043
    checked: WLASL
    hand: c up-up-left/forward-forward-left at spelling left 8 up 6 > up/forward-forward-left right 14 > up-forward/forward down 16
  TEXAS:
    words: [texas]
    class: noun
    checked: WLASL
    hand: bent_1 up/forward at spelling left 4 up 4 > right 14 > up-up-forward/forward down 14
  NORTHWEST:
    words: [northwest]
    class: [noun, adjective]
    checked: WLASL
    hand: n up/forward-forward-forward-left at spelling up 3 > w up 5 left 12
  NORTHEAST:
    words: [northeast]
    class: [noun, adjective]
    checked: none
    hand: n up/forward at spelling up 3 > e up 5 right 12
  SOUTHWEST:
    words: [southwest, southwestern]
    class: [noun, adjective]
    checked: none
    hand: s up-up-up-forward/forward-forward-forward-left at spelling up 5 > w down 7 left 12
  SOUTHEAST:
    words: [southeast, southeastern]
    class: [noun, adjective]
    checked: none
    hand: s up/forward at spelling up 5 > e down 7 right 12
  CUBA:
    words: [cuba, cuban]
    class: noun
    checked: WLASL
    hand: closed_b up-left/forward back near forehead forward 4 up 5 right 3 elbow 30 > on forehead slide up 4 right 3
    repeat: 2
  SWITZERLAND:
    words: [switzerland, swiss]
    class: noun
    asllex: F_01_009
    checked: WLASL
    hand: c left/back fingertips near chest up 5 > down 10 > left/back-down up 5 left 6 arc forward 4 > right 12
  CHINA:
    words: [china, chinese]
    class: noun
    asllex: D_03_061
    checked: WLASL
    hand: 1(index 35 8 4) up-left-left/back indexTip near far.collar left 3 forward 1 > near collar right 3 forward 2 > left/back near stomach right 10 up 9 forward 3
  AUSTRALIA:
    words: [australia, australian]
    class: noun
    asllex: J_03_035
    checked: WLASL
    hand: 8 up-forward/forward-down at center right 15 down 3 > 5 forward 11 up 5 right 3 arc up 8
    other: mirror
  AUSTRIA:
    words: [austria, austrian]
    class: noun
    checked: WLASL
    hand: v up-left/left-down radialEdge near other.wristBack > bent_v
    other: v up-right/right-back at center right 9 up 16 back 8 > bent_v
    repeat: 2
  HALL:
    words: [hall, hallway, corridor]
    class: noun
    asllex: F_01_097
    checked: ASL-LEX
    hand: open_b up-up-up-forward/left at front up 18 back 6 > forward 22
    other: mirror
  ATLANTA:
    words: [atlanta]
    class: noun
    asllex: K_03_107
    checked: ASL-LEX
    hand: open_a up-left/left thumbTip on far.collar > on collar arc forward 5
  BOSTON:
    words: [boston]
    class: noun
    asllex: J_03_001
    checked: ASL-LEX
    hand: closed_b up/forward at spelling up 4 > down 8
    repeat: 2
  EVERYWHERE:
    words: [everywhere, all over, throughout]
    class: adverb
    asllex: J_02_064
    checked: ASL-LEX
    hand: 5 forward-left/down at center left 8 up 8 > forward-right/down right 38 arc forward 10
  AUDITORIUM:
    words: [auditorium]
    class: noun
    asllex: F_02_021
    checked: ASL-LEX
    hand: curved_5 forward/down at center right 9 forward 10 up 2 > up-forward/down-forward right 13 back 14 up 14 arc right 4
    other: mirror
  WINDMILL:
    words: [windmill]
    class: noun
    asllex: K_01_118
    checked: ASL-LEX
    hand: 5 up/forward heel on other.indexTip > up-left/forward
    other: 1 up-right/back at center right 2 up 4
    repeat: 3
  BUILDING:
    words: [building]
    class: noun
    checked: WLASL
    hand: flat_b up-left-forward/left-down at center right 6 up 6 > up 12 arc right 5
    other: flat_b up-right-forward/right-down at center left 6 up 14 > up 12 arc left 5
    pace: 0.7
    then:
      hand: open_b up-left-forward/down-forward at center right 9 up 24 > right 12 > up-forward/left down 20
      other: mirror
      pace: 0.8
  UNITED-STATES:
    words: [united states]
    class: noun
    checked: WLASL
    hand: h up/forward at spelling up 3 > s right 4
  IRAN:
    words: [iran, iranian]
    class: [noun, adjective]
    checked: WLASL
    hand: open_a left-forward/down thumbTip near other.palm up 6 > on other.palm
    other: open_b forward-right/up-right at center left 3 up 2
    repeat: 2
  FLORIDA:
    words: [florida]
    class: noun
    checked: WLASL
    hand: f up/forward at spelling > l right 2 > a right 2
  PENNSYLVANIA:
    words: [pennsylvania]
    class: noun
    checked: WLASL
    hand: p up-forward/forward-down at spelling > a up/forward right 3 up 2
  SOUTH-AMERICA:
    words: [south america, south american]
    class: [noun, adjective]
    checked: WLASL
    hand: s up/forward at spelling up 8 > up-forward/forward-down down 18
    pace: 0.8
    then:
      hand: 5 left-forward/back-left fingertips on other.fingertips
      other: 5 right-forward/back-right at center left 10 up 8 forward 3 circle forward,left 7 elbow 25
  KOREA:
    words: [korea, korean]
    class: [noun, adjective]
    checked: none
    hand: flat_b up/left fingertips on temple slide up 2 > right 10 down 5 > fingertips on cheek slide back 2
  ALASKA:
    words: [alaska, alaskan]
    class: [noun, adjective]
    asllex: H_02_087
    checked: ASL-LEX
    hand: a up-left/left-forward thumbTip near forehead left 7 up 3 > up/left-forward near cheek right 4 arc right 9
  COLORADO:
    words: [colorado]
    class: noun
    checked: none
    hand: 5 up/back fingertips near chin wiggle
    then:
      hand: a up/forward at spelling > d > o
  DETROIT:
    words: [detroit]
    class: noun
    checked: none
    hand: d up/forward at spelling left 6 up 6 > right 13 > up-forward/forward down 17
  ROCHESTER:
    words: [rochester]
    class: noun
    checked: none
    hand: r up/forward at spelling left 6 up 6 > right 13 > up-forward/forward down 17
  INDIANAPOLIS:
    words: [indianapolis]
    class: noun
    checked: none
    hand: i up/forward at spelling left 6 up 6 > right 13 > up-forward/forward down 17
  BALTIMORE:
    words: [baltimore]
    class: noun
    checked: none
    hand: closed_b forward-up/left at front up 16 > down 9
    repeat: 2
  HOUSTON:
    words: [houston]
    class: noun
    checked: none
    hand: h up-left/back twoTips near mouthCorner forward 3 > on mouthCorner
    repeat: 2
  DALLAS:
    words: [dallas]
    class: noun
    checked: none
    hand: d up/left indexTip near temple right 3 > on temple
    repeat: 2
  NEW-ORLEANS:
    words: [new orleans]
    class: noun
    checked: none
    hand: o forward-forward-left/down-down-left-back fingertips on other.palm slide up 3 > on other.palm slide down 3
    other: open_b up-up-forward/right at center left 6 up 13 back 3
    repeat: 2
  PITTSBURGH:
    words: [pittsburgh]
    class: noun
    checked: none
    hand: f left-left-up-back/down-back indexTip on far.chestSide slide up 3 > on far.chestSide slide down 4
    repeat: 2
  LONDON:
    words: [london]
    class: noun
    checked: none
    hand: l up/forward thumbTip near temple right 5 circle up,forward 4
    repeat: 2
  PARIS:
    words: [paris]
    class: noun
    checked: none
    hand: v up-forward/left at center right 16 up 6 > up-up-left/left twoTips meet center slide up 26 arc left 3
    other: mirror
  BRAZIL:
    words: [brazil, brazilian]
    class: [noun, adjective]
    checked: none
    hand: closed_b up/left indexSide near forehead forward 5 right 9 > right 4 down 7 > left 6 down 7 > right 4 down 7
  DENMARK:
    words: [denmark, danish]
    class: [noun, adjective]
    checked: none
    hand: 3 left/back at center left 6 up 10 back 8 > right 10 arc up 4 > right 10 arc down 4
  NORWAY:
    words: [norway, norwegian]
    class: [noun, adjective]
    checked: none
    hand: h forward-up/down at center up 8 right 2 > right 6 up 12 > right 6 down 10 > right 6 up 10 > right 6 down 12
  FINLAND:
    words: [finland, finnish]
    class: [noun, adjective]
    checked: none
    hand: x up/back indexTip near chin forward 3 > on chin
    repeat: 2
  PUERTO-RICO:
    words: [puerto rico, puerto rican]
    class: [noun, adjective]
    checked: none
    hand: p left-forward/down middleTip on other.wristBack > on other.back arc up 4
    other: s right-forward/down at center up 4
  PHILIPPINES:
    words: [philippines, filipino]
    class: [noun, adjective]
    checked: none
    hand: p left-forward/down middleTip near other.back up 5 circle forward,left 4 > on other.back
    other: s right-forward/down at center up 4
  PORTUGAL:
    words: [portugal, portuguese]
    class: [noun, adjective]
    checked: none
    hand: 1 up-left/back indexTip near forehead > near nose > near chin
  HONG-KONG:
    words: [hong kong]
    class: noun
    asllex: G_02_004
    checked: ASL-LEX
    hand: flat_o up/back fingertips near nose forward 5 > flatspread_5
    repeat: 2
