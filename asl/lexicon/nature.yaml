version: 1
signs:
  RAIN:
    words: [rain, rainfall, precipitation]
    class: [noun, verb]
    asllex: A_03_061
    checked: WLASL
    hand: spread_open_e up-up-forward/forward at high forward 5 up 3 > forward-up-left/down-forward down 16
    other: mirror
    repeat: 2
  TREE:
    words: [tree]
    class: noun
    asllex: A_01_002
    checked: WLASL
    hand: 5 up/left-left-back at high left 2 forward 7 up 3 > up/back-back-left
    other: open_b right/down fingerBacks on other.elbow
    repeat: 2
  SUN:
    words: [sun, sunshine, sunny]
    class: noun
    asllex: C_02_003
    checked: WLASL sunshine
    hand: flat_o up-up-left/forward at high up 16 right 2 back 9 circle up,left 4 > 5 up-left/left-back-down down 8 left 4
  MOON:
    words: [moon]
    class: noun
    asllex: A_01_036
    checked: WLASL
    hand: curved_l up/forward-left thumbTip on eye slide up 2 right 1 > right 11 up 10 forward 6 arc right 3
  STAR:
    words: [star]
    class: noun
    asllex: A_03_087
    checked: WLASL
    hand: 1 up-up-left/forward indexSide on other.indexSide slide down 3 > on other.indexSide slide up 2.5
    other: 1 up-up-right/forward at center left 6 up 24 forward 7 > down 3
    repeat: 2
    gaze: up
  CLOUD:
    words: [cloud, cloudy]
    class: noun
    asllex: D_01_092
    checked: WLASL
    hand: curved_5 up/forward at high up 8 forward 6 right 5 circle up,left 9
    other: alternate
    repeat: 2
  SNOW:
    words: [snow]
    class: [noun, verb]
    asllex: K_03_081
    checked: WLASL
    hand: 5 up-up-forward/forward at high up 5 forward 6 right 2 > up-forward/down-forward down 33 wiggle
    other: mirror
    pace: 1.4
  WIND:
    words: [wind, windy, breeze]
    class: noun
    asllex: H_02_068
    checked: WLASL
    hand: 5 up-forward-right/left-forward at front up 16 right 16 > up-left-forward/left-back left 28
    other: 5 up-forward-right/right-back at front up 16 right 4 > up-forward-left/right-forward left 28
    repeat: 2
    mouth: oo
  WEATHER:
    words: [weather, climate]
    class: noun
    checked: WLASL
    hand: w up-up-forward/forward-left thumbTip meet center right 1 slide up 14 > up-forward/left meet center right 1 slide up 14
    other: mirror
    repeat: 2
  FLOWER:
    words: [flower, blossom]
    class: noun
    asllex: A_03_017
    checked: WLASL
    hand: flat_o up-up-forward/left-back fingertips on noseSide > up-left/back-back-up on far.noseSide arc forward 5
  FOREST:
    words: [forest, woods]
    class: noun
    asllex: G_01_038
    checked: WLASL
    hand: 5 up/back at high left 10 forward 10 > up/forward-left right 7 > up/back right 7 > up/forward-left right 7
    other: open_b right/down fingerBacks on other.elbow
  MOUNTAIN:
    words: [mountain]
    class: noun
    asllex: A_01_055
    checked: WLASL
    hand: a forward-left/down fingerBacks near other.back > on other.back
    other: s right-forward/down at center
    pace: 0.7
    then:
      hand: open_b up-forward/forward-down at front up 2 left 6 > up 20 forward 8 left 6
      other: open_b up-forward/forward-down at front up 10 forward 4 > up 22 forward 8 left 8
  EARTH:
    words: [earth, planet, geography]
    class: noun
    asllex: C_03_002
    checked: WLASL
    hand: open_8 left-left-forward/down middleTip on other.back > left-left-down/down-back on other.back
    other: s right-right-forward/down at center up 5
    repeat: 2
  FIRE:
    words: [fire, flame, burn]
    class: [noun, verb]
    asllex: B_03_090
    checked: WLASL
    hand: 5 up-up-forward/back-back-up at front up 11 circle up,forward 8 wiggle
    other: alternate
    pace: 1.4
  ISLAND:
    words: [island]
    class: noun
    asllex: A_01_025
    checked: WLASL
    hand: i left-left-forward/back-down littleTip on other.back circle forward,left 3
    other: s right-forward/down at center up 1
    repeat: 2
  ROCK:
    words: [rock, stone]
    class: noun
    asllex: A_01_030
    checked: WLASL
    hand: a left-forward/down fingerBacks near other.back up 3 > on other.back
    other: s right-forward/down at center up 5
    repeat: 2
  WOOD:
    words: [wood, wooden]
    class: noun
    asllex: C_03_031
    checked: WLASL
    hand: open_b forward-left/left-back ulnarEdge on other.back slide back 3 > on other.back slide forward 3 > on other.back slide back 3
    other: open_b right-forward/down at center up 5
    repeat: 2
  LIGHTNING:
    words: [lightning]
    class: noun
    asllex: D_02_069
    checked: WLASL
    hand: 1 up-up-right/forward at high up 12 left 4 > right 12 down 8 > left 11 down 5 > right 12 down 15
  HOT:
    words: [hot, heat]
    class: adjective
    asllex: F_02_093
    checked: WLASL
    hand: curved_5 up/back fingertips near mouth > up-forward-left/forward-down forward 18 right 15 down 14 arc right 3
    mouth: ah
  COLD:
    words: [cold, chilly]
    class: adjective
    asllex: C_02_068
    checked: WLASL
    hand: s up-forward/left at front up 8 right 4 back 14 > up-up-forward-forward-left/left left 5
    other: mirror
    repeat: 3
    pace: 0.7
    mouth: ee
  WARM:
    words: [warm]
    class: [verb, adjective]
    asllex: B_02_047
    checked: WLASL
    hand: s up-up-left/back fingerBacks near chin > 5 up-up-forward/back forward 13 up 2 right 9
  COOL:
    words: [cool]
    class: adjective
    asllex: H_03_032
    checked: ASL-LEX
    hand: closed_x up/forward-forward-left indexKnuckle on mouthCorner slide up 0.5 > up-left/back on mouthCorner slide up 0.5
  WET:
    words: [wet, damp, moist]
    class: adjective
    asllex: B_02_065
    checked: WLASL
    hand: 5 up-forward/back-up at front up 13 > flat_o down 21
    other: mirror
  DRY:
    words: [dry]
    class: [verb, adjective]
    asllex: F_03_005
    checked: WLASL
    hand: 1 left-up/down indexSide on chin slide down 1 > bent_1 right 14 forward 1
  OCEAN:
    words: [ocean, sea]
    class: noun
    asllex: G_03_076
    checked: WLASL
    hand: w up/left indexSide on chin slide down 2
    pace: 0.7
    then:
      hand: 5 forward/down at front back 6 > forward 10 arc up 6 > forward 10 arc down 4
      other: mirror
  RIVER:
    words: [river, stream]
    class: noun
    asllex: A_03_035
    checked: WLASL
    hand: w up/left indexSide near chin slide down 2 > on chin slide down 2
    pace: 0.7
    then:
      hand: open_b forward/down at center right 8 back 5 > forward 20 wiggle
      other: mirror
  SKY:
    words: [sky]
    class: noun
    checked: WLASL
    hand: open_b up-left/back at high up 16 left 12 forward 8 > up-right/back-back-left right 34 down 4 arc up 5
    gaze: up
  GRASS:
    words: [grass]
    class: noun
    asllex: A_03_031
    checked: WLASL
    hand: curved_5 up-left-forward/up-back palm near chin down 8 forward 3 > on chin slide down 2 > forward 6
    repeat: 2
  BEACH:
    words: [beach, shore, seashore]
    class: noun
    asllex: G_02_029
    checked: ASL-LEX
    hand: flat_o left-forward/down fingertips on other.back > 5 up 4 forward 7 left 4
    other: open_b right-forward/down at center
    repeat: 2
  FLOOD:
    words: [flood, flooding]
    class: [noun, verb]
    checked: WLASL
    hand: w up/left indexSide on chin slide down 2
    pace: 0.7
    then:
      hand: 5 forward/down at front down 6 > forward-forward-up/down-down-forward up 22 forward 5
      other: mirror
  LAND:
    words: [land, ground, field]
    class: noun
    asllex: G_02_066
    checked: WLASL
    hand: flat_o forward-up/up-back at center right 9 up 3 > a
    other: mirror
    pace: 0.7
    then:
      hand: 5 forward/down at center right 10 down 2 > right 18 arc forward 6
      other: mirror
  PLANT:
    words: [plant]
    class: noun
    asllex: E_01_029
    checked: WLASL
    hand: flat_o up-forward-left/back-up fingerBacks inside other.ulnarEdge slide up 3 > 5 up-up-left/back up 15 right 8
    other: c(fingers 8 25 18) right-forward/right-back at center right 2
    repeat: 2
  LEAF:
    words: [leaf]
    class: noun
    asllex: K_02_073
    checked: WLASL
    hand: 5 left-left-forward/down-back wristInner on other.indexTip elbow 25 > forward-left/down
    other: 1 right-forward-up/back at center left 2 up 2
    repeat: 2
  ENVIRONMENT:
    words: [environment, environmental]
    class: noun
    asllex: J_01_022
    checked: WLASL
    hand: e up-up-forward/forward-left radialEdge near other.indexSide back 2 right 2 > up-up-left/back-back-left near other.indexSide forward 7 arc right 8
    other: 1 up-up-forward/forward-right at center up 11 left 5 back 2
  TORNADO:
    words: [tornado]
    class: noun
    asllex: A_02_047
    checked: WLASL
    hand: 1 left-left-forward-down/down-back at center up 26 right 8 back 4 circle forward,left 5 elbow 35
    other: 1 up-right-forward/back at center down 2 left 2 circle back,right 5
    repeat: 2
    mouth: puff
  DESERT:
    words: [desert]
    class: noun
    asllex: A_03_008
    checked: ASL-LEX
    hand: 1 left-up/down indexSide on chin slide down 1 > bent_1 right 10 forward 1
    tolerance: 30
    pace: 0.8
    then:
      hand: 5 forward/down at center right 10 > right 18 arc forward 6
      other: mirror
  WAVE:
    words: [wave]
    class: noun
    asllex: A_03_079
    checked: ASL-LEX
    hand: 5 forward/down at front back 6 up 3 > forward 11 arc up 7 > forward 11 arc down 5
    other: mirror
  THUNDER:
    words: [thunder, thunderstorm]
    class: noun
    checked: none
    hand: 1 up-up-up-back/left indexTip on ear
    pace: 0.7
    then:
      hand: s forward/down at front up 8 back 3 > forward 8
      other: alternate
      repeat: 2
    mouth: puff
  STORM:
    words: [storm]
    class: noun
    checked: none
    hand: 5 up-forward-right/left-forward at front up 18 right 14 > up-left-forward/left-back left 22
    other: 5 up-forward-right/right-back at front up 18 right 5 > up-forward-left/right-forward left 22
    repeat: 2
    mouth: puff
    face: intense
  NATURE:
    words: [nature, natural, naturally]
    class: noun
    checked: none
    hand: h forward-left/down twoPads near other.back up 5 circle forward,left 2 > on other.back
    other: open_b right-forward/down at center
    pace: 0.8
  GARDEN:
    words: [garden]
    class: noun
    checked: none
    hand: flat_o up-forward/back-up back near other.web > 5 up/back up 12 right 3
    other: c forward-right/right-back at center down 4 right 3
    tolerance: 40
    pace: 0.8
    then:
      hand: 5 forward/down at front up 2 circle forward,left 8
  ROSE:
    words: [rose]
    class: noun
    asllex: G_03_024
    checked: WLASL
    hand: r up/left-back twoTips on noseSide > up-up-left/back on far.noseSide arc forward 4
  SHINE:
    words: [shine, shiny, glow, sparkle]
    class: verb
    checked: WLASL
    hand: open_8 left-forward-up/down-forward middleTip on other.back > up/forward-forward-left up 22 right 20 wiggle
    other: open_b right-forward/down at center up 5
  SUNSET:
    words: [sunset, sundown, dusk]
    class: noun
    checked: WLASL
    hand: f up-up-left/left-forward at center up 30 right 11 forward 10 elbow 25 > left-left-up/down-left down 25 left 14
    other: open_b right/down at center right 9 up 2 back 6 elbow 30
  SUNRISE:
    words: [sunrise, dawn]
    class: noun
    asllex: H_03_089
    checked: WLASL
    hand: f left-left-up/down-left at center up 2 forward 9 elbow 25 > up-up-left/left up 23 right 12
    other: open_b right/down at center up 5 right 7 back 10 elbow 30
  EARTHQUAKE:
    words: [earthquake]
    class: noun
    asllex: A_03_039
    checked: WLASL
    hand: open_8 left-forward/down-forward middleTip on other.back > left-forward/down-back on other.back
    other: s right-forward/down at center
    tolerance: 30
    pace: 0.8
    then:
      hand: s forward/down at front up 4 back 4 > forward 9
      other: alternate
      repeat: 2
  VALLEY:
    words: [valley]
    class: noun
    asllex: G_02_090
    checked: WLASL
    hand: closed_b up-forward/forward at front up 18 right 12 > forward-forward-up/down radialEdge meet center slide down 7 arc down 4
    other: mirror
  RAINBOW:
    words: [rainbow]
    class: noun
    asllex: F_03_001
    checked: WLASL
    hand: 4 left-left-up/back at center left 14 up 8 forward 4 > up/back-left right 47 up 6 arc up 12
  DIRT:
    words: [dirt, soil]
    class: noun
    checked: none
    hand: flat_o forward-up/up-back at front up 6 > a
    other: mirror
    repeat: 3
    pace: 0.7
  HURRICANE:
    words: [hurricane]
    class: noun
    asllex: F_02_061
    checked: WLASL
    hand: open_h left-left-forward/down-forward at center up 22 right 5 circle forward,left 4
    other: open_h right-right-forward/back at center up 2 left 3 circle back,right 4
    repeat: 2
    mouth: puff
  SNOWMAN:
    words: [snowman]
    class: noun
    checked: WLASL
    hand: 5 up-up-forward/forward at high forward 6 > up-forward/down-forward down 16 wiggle
    other: mirror
    then:
      hand: 5 up/left-forward thumbTip near forehead up 2 right 2 > up-left-forward/left-down near chest slide up 5 arc forward 6
  WATERFALL:
    words: [waterfall]
    class: noun
    checked: WLASL
    hand: w up/left indexSide on chin slide down 2
    pace: 0.7
    then:
      hand: 5 up-forward/forward-down at high forward 3 left 5 > forward-down/down-back down 28 forward 9 arc forward 6 wiggle
      other: mirror
      tolerance: 30
  UNIVERSE:
    words: [universe]
    class: noun
    asllex: K_01_127
    checked: ASL-LEX
    hand: h up-left-forward/left-back at center up 12 right 4 circle up,forward 7
    other: alternate
  ERUPT:
    words: [erupt, volcano, eruption]
    class: verb
    asllex: H_03_017
    checked: ASL-LEX
    hand: flat_o up-forward/back-up back on other.web > 5 up/back up 24 right 7
    other: c forward-right/right-back at center down 2 right 3
    mouth: pow
  SPLASH:
    words: [splash]
    class: [noun, verb]
    asllex: K_02_037
    checked: ASL-LEX
    hand: s forward/down at center right 7 > 5 up-forward/forward up 18 right 14
    other: mirror
  BLOOM:
    words: [bloom]
    class: verb
    asllex: G_03_014
    checked: ASL-LEX
    hand: flat_o up-up-up-forward/left fingertips meet center slide up 13 > 5 up 3 right 9
    other: mirror
  PLOW:
    words: [plow, plough]
    class: verb
    asllex: K_02_089
    checked: ASL-LEX
    hand: 4 forward-left/left-back ulnarEdge on other.palm > near other.fingerPads forward 5
    other: open_b forward-right/up at center
  ECLIPSE:
    words: [eclipse]
    class: noun
    asllex: F_02_015
    checked: ASL-LEX
    hand: curved_l up/left at high up 8 right 6 > left 14
    other: curved_l up/right at high up 8 left 2 forward 8 > right 12
  HILL:
    words: [hill]
    class: noun
    checked: WLASL
    hand: open_b left-left-forward-up/down at center up 12 > up-forward/left-forward right 32 up 3 arc up 10
  COOL-WEATHER:
    words: [cool]
    class: [verb, adjective]
    cues: [weather, air, water, breeze, wind, temperature, day, today, tonight, night, morning, evening, dry, warm, place, cloth, room, keep, stay]
    asllex: J_01_004
    checked: WLASL cool
    hand: open_b up/back palm near cheek right 7 forward 7 down 3 > flat_b
    other: mirror
    repeat: 2
    mouth: oo
  SOW:
    words: [sow]
    class: verb
    asllex: H_01_075
    checked: ASL-LEX
    hand: flat_o forward/down at center right 3 up 5 > a right 22 forward 3
  DROPLET:
    words: [droplet, raindrop, drop of water]
    class: noun
    checked: none
    hand: w up/left indexSide on chin slide down 2
    pace: 0.7
    then:
      hand: s forward/down at front up 12 > flat_1 down 8
  POND:
    words: [pond, puddle]
    class: noun
    checked: none
    hand: w up/left indexSide on chin slide down 2
    pace: 0.7
    then:
      hand: curved_l forward/left at front up 6 right 6 > down 8
      other: mirror
  BLIZZARD:
    words: [blizzard, snowstorm]
    class: noun
    checked: none
    mouth: puff
    face: intense
    hand: 5 up-forward/forward-down at high up 6 forward 6 right 3 > forward-up/down-forward down 20 wiggle
    other: mirror
    then:
      hand: 5 up-forward/left at front up 16 right 13 > up-left-forward/left-back left 21
      other: 5 up-forward-right/right-back at front up 16 right 6 > up-forward/right left 21
      repeat: 2
  SMOKE-FUMES:
    words: [fumes, smoky]
    class: [noun, adjective]
    checked: none
    hand: curved_5 left-forward/down palm near other.palm up 4 circle forward,left 4 > up 14 right 8 circle forward,left 5
    other: curved_5 right-forward/up at center down 5
  SATELLITE-ORBIT:
    words: [orbit]
    class: [noun, verb]
    checked: none
    hand: 1 left-forward/down indexTip near other.radialEdge up 4 circle forward,left 8
    other: s forward-right/right-back at center up 4 forward 3
  FLOW:
    words: [flowing]
    class: [noun, verb]
    checked: none
    hand: 5 forward/down at front up 11 left 4 back 5 wiggle > forward 20 down 10 right 12 wiggle
    other: parallel
