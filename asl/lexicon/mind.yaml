version: 1
signs:
  UNDERSTAND:
    words: [understand, comprehend]
    class: verb
    asllex: C_01_006
    checked: WLASL
    hand: closed_x up-up-up-up-up-up-left-back/back-back-left indexKnuckle near brow right 5 forward 1 elbow 6 > 1
  KNOW:
    words: [know, aware, knowledge, familiar]
    class: verb
    asllex: C_01_048
    checked: WLASL
    hand: flat_b up/back-left fingertips near brow forward 2 right 5 > on brow
    repeat: 2
  THINK:
    words: [think, thought]
    class: verb
    asllex: C_03_053
    checked: WLASL
    hand: 1 up-up-left/back-left indexTip near brow forward 4 right 4 > on brow
  REMEMBER:
    words: [remember, recall]
    class: verb
    asllex: C_02_014
    checked: WLASL
    hand: open_a up-left/left thumbPad on brow
    other: open_a forward-right/right-back at center left 1
    tolerance: 35
    then:
      hand: open_a up-forward-left/left-down thumbPad near other.thumbTip from up up 5 > on other.thumbTip from up
      other: open_a forward-right/right-back at center left 1
  FORGET:
    words: [forget]
    class: verb
    checked: WLASL
    hand: open_b left-left-left-up/back fingerPads on forehead slide up 2 elbow 20 > open_a up-up-left/back-back-left right 22 forward 2 down 5 arc forward 2 elbow 5
    tolerance: 30
  WANT:
    words: [want, desire]
    class: verb
    asllex: E_01_025
    checked: WLASL
    hand: 5 forward-forward-forward-up/up at front forward 12 up 5 right 3 > curved_5(fingers hooked) forward-forward-up/up-up-back back 14 right 2 up 2
    other: mirror
    body: forward
  NEED:
    words: [need, necessary]
    class: [noun, verb]
    asllex: C_02_034
    checked: WLASL
    hand: x(index 12 62 44) up-up-up-up-forward/forward-forward-left at front up 16 right 5 > forward-forward-up/down-down-down-left down 9 forward 4
    repeat: 2
  LIKE:
    words: [like]
    class: verb
    asllex: F_03_063
    checked: ASL-LEX
    hand: open_8 left-left-up/back middleTip on chest > 8 left-left-up-forward/back-back-left forward 16 right 7 down 2
  SEE:
    words: [see, sight]
    class: verb
    asllex: C_02_030
    checked: WLASL
    hand: v up/back-back-left middleTip on eye > forward 19 right 7 down 3
  IDEA:
    words: [idea]
    class: noun
    asllex: D_01_085
    checked: WLASL
    hand: i up/back-back-left littleTip on brow > forward 11 up 11 right 7
  BELIEVE:
    words: [believe, belief]
    class: verb
    asllex: D_02_049
    checked: WLASL
    hand: 1 up-left/back indexTip on brow > c left-forward/down palm grip other.palm
    other: c right-forward/up at center up 2
  HOPE:
    words: [hope, hopefully]
    class: [noun, verb]
    checked: WLASL
    hand: open_b up/forward-left at high up 8 right 4 > flat_b up-up-forward/forward-left down 2
    other: open_b up/right-back at high forward 6 > flat_b down 2
    repeat: 2
  EXPECT:
    words: [expect, expectation]
    class: verb
    checked: WLASL
    hand: open_b up/left-left-forward fingertips near temple right 3 forward 6 up 9 > flat_b up/left-left-forward right 2 forward 2 down 5
    other: open_b up/right-right-forward at high forward 6 down 2 > flat_b up/right-right-forward down 3 forward 2
  DECIDE:
    words: [decide, decision, determine]
    class: verb
    asllex: B_02_074
    checked: WLASL
    hand: 1 up-left-back/back indexTip on brow
    pace: 0.7
    then:
      hand: f up-forward/left-forward at front up 16 > forward-up/left down 15
      other: mirror
  DREAM:
    words: [dream]
    class: [noun, verb]
    asllex: B_02_044
    checked: WLASL
    hand: 1 up-left/back-left indexTip near brow > bent_1 right 5 up 3 forward 2 > 1 up-up-left/back-left right 5 up 3 forward 2 > bent_1 right 5 up 3 forward 2
    gaze: up
  GUESS:
    words: [guess, assume, estimate]
    class: [noun, verb]
    asllex: C_01_057
    checked: WLASL
    hand: c up/left-forward radialEdge near brow forward 6 right 6 > s up-left/left-down left 18 down 4 arc up 3
  DOUBT:
    words: [doubt]
    class: [noun, verb]
    asllex: B_01_057
    checked: WLASL
    hand: v up/back twoPads near nose forward 4 down 2 > bent_v forward 5 down 3
    repeat: 2
    face: puzzled
  WONDER:
    words: [wonder, ponder]
    class: verb
    asllex: B_02_076
    checked: WLASL
    hand: 1 up-up-left/back-back-left indexTip near brow forward 3 right 2 circle up,left 4
    repeat: 2
    face: puzzled
    gaze: away
  IMAGINE:
    words: [imagine, imagination]
    class: verb
    asllex: B_03_018
    checked: ASL-LEX
    hand: i up/back littleTip near brow forward 6 right 4 circle up,forward 4
    other: alternate
    repeat: 2
    gaze: away
  MEMORIZE:
    words: [memorize, memorise]
    class: verb
    asllex: G_03_081
    checked: WLASL
    hand: curved_5 left-left-up/back fingertips on forehead slide right 5 up 4.5 elbow 25 > forward 5 right 3 > s up/back-back-left forward 10 right 7
    tolerance: 30
  PLAN:
    words: [plan, arrange, organize]
    class: [noun, verb]
    asllex: E_03_034
    checked: WLASL
    hand: open_b forward-left/left at center left 1 > forward-forward-right/left right 30
    other: open_b forward-left/right at center left 19 > forward-forward-right/right right 30
  REASON:
    words: [reason, realize, realise]
    class: [noun, verb]
    asllex: C_01_076
    checked: WLASL
    hand: r up-up-left/back-left twoTips near brow forward 3 right 2 circle up,left 4
    repeat: 2
  OPINION:
    words: [opinion]
    class: noun
    asllex: J_01_108
    checked: WLASL
    hand: o up-up-left/forward-left radialEdge near brow forward 4 right 5 up 7 > up-up-left-forward/forward-left down 6 forward 2
    repeat: 2
  CURIOUS:
    words: [curious, curiosity]
    class: adjective
    asllex: F_03_051
    checked: WLASL
    hand: f left-up/back thumbTip on throat slide down 2 circle up,left 1
    repeat: 2
    tolerance: 30
  INTEREST:
    words: [interest, interesting, interested]
    class: [noun, verb]
    asllex: B_03_038
    checked: WLASL
    hand: open_8 left-left-up/back middleTip near chest up 6 > 8 up-left/back forward 13 right 2 up 3
    other: open_8 right-right-right-right-up-forward/back middleTip near stomach up 5 elbow 12 > 8 forward 13 up 2
  CONFUSED:
    words: [confused, confuse, confusion]
    class: [verb, adjective]
    asllex: J_02_067
    checked: WLASL
    hand: 1 up-left/back-left indexTip on brow
    tolerance: 30
    pace: 0.7
    face: puzzled
    then:
      hand: curved_5 up/forward at center right 5 up 19 back 8 circle up,left 4
      other: curved_5 up-up-forward/back-back-up at center left 4 up 15 forward 6 circle down,right 4
      tolerance: 35
  CRAZY:
    words: [crazy, insane]
    class: adjective
    asllex: D_03_040
    checked: ASL-LEX
    hand: 1 left-left-up/back-down indexTip near temple right 1 circle up,forward 5
    repeat: 2
  AGREE:
    words: [agree, agreement]
    class: verb
    asllex: C_02_078
    checked: WLASL
    hand: 1 up-up-left/back-left indexTip on brow
    pace: 0.7
    head: nod
    then:
      hand: 1 up-up-forward/left-forward at center right 9 up 14 > forward-forward-up/down-down-forward down 10 arc forward 3
      other: mirror
  ACCEPT:
    words: [accept]
    class: verb
    asllex: H_02_042
    checked: WLASL
    hand: flatspread_5 left-forward/down-back fingertips near chestSide forward 13 down 5 right 1 elbow 10 > flat_o up-left-left/back on chestSide slide left 2
    other: mirror
  RESPECT:
    words: [respect]
    class: [noun, verb]
    asllex: J_01_029
    checked: WLASL
    hand: r up/left indexSide on brow slide up 1 > up-up-forward/forward-left forward 16 down 18 right 1 arc forward 5
  CHOOSE:
    words: [choose, pick, select]
    class: verb
    checked: WLASL pick
    hand: open_f up-forward/forward-down at front up 12 forward 12 > f up/forward back 13 up 6 right 5
  SEEM:
    words: [seem, apparently]
    class: verb
    asllex: F_01_043
    checked: WLASL
    hand: open_b up/forward-left at high up 1 right 3 back 4 > open_b(fingers 30 10 4) up/back-back-left right 2
    repeat: 2
  ANALYZE:
    words: [analyze, analyse, analysis]
    class: verb
    asllex: G_02_075
    checked: WLASL
    hand: v up-up-left/forward-forward-down twoTips meet center slide up 20 right 3 forward 4 > bent_v right 11 down 14 arc up 2
    other: mirror
    repeat: 2
  PREDICT:
    words: [predict, prediction, forecast]
    class: verb
    asllex: F_01_058
    checked: WLASL
    hand: v up/back-left middleTip on eye > up-left-forward/down-forward-left at center right 7 up 9 back 3 > up-forward/down-forward forward 18 up 2 arc down 3
    other: open_b right-right-up-forward/down at center up 19 left 8 forward 5
  EXPERIENCE:
    words: [experience]
    class: [noun, verb]
    asllex: B_02_064
    checked: WLASL
    hand: flatspread_5 up/back-left fingertips on cheek slide up 1 back 2 > flat_o up/back-left right 6 down 5
    repeat: 2
  GOAL:
    words: [goal, aim, target, objective]
    class: noun
    asllex: E_03_048
    checked: WLASL
    hand: 1 up-up-left/left-forward indexTip on brow > up-up-left-forward/left-left-down-forward near other.indexTip back 4 from back
    other: 1 up/right at high forward 7 up 2
  ATTENTION:
    words: [attention, pay attention]
    class: [noun, verb]
    asllex: A_03_089
    checked: WLASL
    hand: open_b up/left-left-forward radialEdge near eye right 3 > forward 14 down 3
    other: mirror
    repeat: 2
  MISUNDERSTAND:
    words: [misunderstand, misunderstanding]
    class: verb
    asllex: C_03_027
    checked: WLASL
    hand: v up-left/forward-down indexTip on forehead slide right 3 up 3 > up-up-left-back/back middleTip on forehead slide right 3 up 3 arc forward 3
    face: puzzled
  LOOK:
    words: [look, look at]
    class: [noun, verb]
    asllex: B_01_041
    checked: WLASL look at
    hand: v up/forward-left indexTip on eye > forward-up/down-forward at partner up 18
    toMe:
      hand: flat_v up-left/back at partner up 18 back 4 > at high left 9 down 5 back 4
  WATCH:
    words: [watch]
    class: verb
    asllex: G_02_078
    checked: ASL-LEX
    hand: bent_l up-forward/left-back at high left 10 down 5 back 3 > forward 15 down 6
  SEARCH:
    words: [search, look for, seek]
    class: [noun, verb]
    asllex: B_03_045
    checked: WLASL
    hand: c up-up-left/left-left-forward radialEdge near nose forward 9 right 3 circle up,left 8
    repeat: 2
  WISE:
    words: [wise, wisdom]
    class: adjective
    asllex: G_02_023
    checked: ASL-LEX
    hand: bent_1 up/left indexSide near brow forward 5 right 5 up 7 > up-up-forward/left-down down 7
    repeat: 2
  TRUST:
    words: [trust, confident, confidence]
    class: [noun, verb]
    asllex: D_02_035
    checked: WLASL
    hand: 5 up-left/back-back-up at center up 18 right 4 > s down 4 forward 4
    other: 5 right-up/back at center left 4 up 1 forward 2 > s down 1 forward 4
  NOTICE:
    words: [notice, recognize]
    class: [noun, verb]
    checked: WLASL
    hand: bent_1 up/back-left indexTip on eye > up-up-up-left-forward/left indexTip near other.palm right 5 > on other.palm
    other: open_b up-up-forward/right-back at center left 7 up 9
  COMPARE:
    words: [compare, comparison]
    class: verb
    checked: WLASL
    hand: open_b up-up-left/forward at high down 11 right 6 > up/left-back down 1 right 1
    other: open_b up/right-back at high down 11 left 6 > up/forward-right
    repeat: 2
  IDENTIFY:
    words: [identify, identity, identification]
    class: verb
    checked: WLASL
    hand: i up-forward/forward-left thumbBack near other.palm right 5 > on other.palm
    other: open_b up-forward/right at center left 5 up 12
    repeat: 2
  SUSPECT:
    words: [suspect, suspicious, suspicion]
    class: verb
    asllex: C_03_012
    checked: WLASL
    hand: 1 up-up-left/back-left indexTip on brow slide up 2 > bent_1 up/back-left forward 3 right 6 up 1
    repeat: 2
    face: puzzled
  SOLVE:
    words: [solve, solution, resolve, dissolve, melt]
    class: verb
    checked: WLASL
    hand: flat_o forward-up-left/up-back at center right 8 up 6 > a forward-up/up-up-left right 16 down 7
    other: mirror
  TEND:
    words: [tend, tendency]
    class: verb
    checked: WLASL
    hand: open_8 left-up/back middleTip on chest slide left 4 > left-up-forward/back-up forward 17 down 4
  HABIT:
    words: [habit, accustomed]
    class: noun
    asllex: E_03_067
    checked: WLASL
    hand: curved_5 up-left-forward/down-down-left-forward heel on other.wristBack > s left-forward/down
    other: s right-forward/down at center up 8 right 3 > down 12
  CONCEPT:
    words: [concept]
    class: noun
    asllex: A_03_086
    checked: WLASL
    hand: c up/left-forward thumbTip on brow slide up 1 > forward 12 up 4 right 8 arc up 4
  DISAGREE:
    words: [disagree, disagreement]
    class: verb
    checked: WLASL
    hand: 1 up-left/back indexTip on brow > left-forward-up/back indexTip near other.indexTip from right > forward-up/left-back at front up 14 right 6
    other: 1 right-forward-up/back indexTip at center left 2 up 12 > hold > forward-up/right-back at front up 14 left 6
    head: shake
  PERSPECTIVE:
    words: [perspective, viewpoint, point of view]
    class: noun
    asllex: H_01_006
    checked: WLASL
    hand: flat_v up-forward/forward-left twoTips near other.indexTip back 7 right 3 > left-up/left-back near other.indexTip right 11 forward 3 arc right 4
    other: 1 up-up-forward/forward-right at center up 8 left 5 back 2
  VIEW:
    words: [view]
    class: [noun, verb]
    asllex: E_02_061
    checked: ASL-LEX
    hand: v up/back middleTip on eye
    pace: 0.7
    then:
      hand: flat_v up-forward/forward at high forward 4 left 8 > right 18 arc forward 4
  OBSESS:
    words: [obsess, obsession, obsessed]
    class: verb
    asllex: J_03_002
    checked: WLASL
    hand: 1 up-up-left/back-left indexTip on brow
    other: s right-forward/down at center up 8
    pace: 0.7
    then:
      hand: open_8 left-forward-up/down-forward middleTip on other.back
      other: s right-forward/down at center up 8 forward 5 circle up,forward 5 elbow 20
      repeat: 2
  STARE:
    words: [stare]
    class: verb
    checked: WLASL
    hand: flat_v up/forward back near mouthCorner forward 6 right 6 down 3 > forward 14 hold
  COMMON-SENSE:
    words: [common sense]
    class: noun
    checked: WLASL
    hand: c up/left thumbTip near brow up 2 right 2 > s up/left-left-back forward 3 right 3
  CLUELESS:
    words: [clueless, know nothing]
    class: adjective
    asllex: F_03_082
    checked: WLASL
    hand: f up-left/left-forward-down radialEdge near forehead forward 7 up 3 right 2 > near forehead up 2
    repeat: 2
  PUZZLED:
    words: [puzzled, puzzle, perplexed]
    class: adjective
    asllex: B_01_012
    checked: WLASL
    hand: 1 up-left/forward back near brow forward 10 up 4 right 3 > bent_1 back 8
    face: puzzled
  VISUALIZE:
    words: [visualize, envision]
    class: verb
    asllex: H_01_027
    checked: WLASL
    hand: s up-up-left/left radialEdge on forehead slide right 4 up 2 > curved_5 up/left-left-forward right 17 forward 4
    other: mirror
  OVERLOOK:
    words: [overlook]
    class: verb
    asllex: G_01_066
    checked: WLASL
    hand: open_b up-up-up-right/back palm near nose right 13 forward 6 up 2 > left-up/back left 26 down 14 arc up 4
  OPTION:
    words: [option, alternative, choice]
    class: noun
    asllex: F_01_092
    checked: WLASL choice
    hand: open_f up-up-left/forward-left indexTip near other.indexTip right 1 from right > f back 4 up 3 right 6 > open_f near other.middleTip right 1 from right > f back 4 up 3 right 6
    other: v up-right/back-back-right at center left 5 up 4
  PONDER:
    words: [think over, consideration, mull]
    class: verb
    asllex: K_01_120
    checked: ASL-LEX
    hand: flat_o up-up-left/back-left fingertips near brow forward 3 right 6 up 3 circle up,left 3 wiggle
    repeat: 2
    face: puzzled
  INTENTIONAL:
    words: [intentional, on purpose, deliberately, deliberate, intentionally]
    class: adjective
    asllex: G_02_040
    checked: ASL-LEX
    hand: 1 up-left/back indexTip on brow
    pace: 0.7
    then:
      hand: v left-forward/down middleTip on other.palm > left-forward/down-back
      other: open_b up-forward/right at center left 5 up 8
  LOOK-BACK:
    words: [look back]
    class: verb
    asllex: J_01_094
    checked: ASL-LEX
    hand: v up/left-forward indexTip near eye elbow 25 > up-back/back up 3 right 13 back 9
  FORGETFUL:
    words: [forgetful]
    class: adjective
    asllex: D_02_017
    checked: ASL-LEX
    hand: open_b left-left-left-up/back fingerPads near forehead up 3 forward 2 elbow 20 > open_a up-left/back right 15
    repeat: 2
  PARANOID:
    words: [paranoid]
    class: adjective
    asllex: J_02_021
    checked: ASL-LEX
    hand: p up-left/back-left middleTip on temple > up/left
    other: mirror
    repeat: 2
    face: afraid
  UNCERTAIN:
    words: [uncertain, unsure, undecided]
    class: adjective
    asllex: H_02_020
    checked: ASL-LEX
    hand: open_a forward-up/left at front up 10 > down 8
    other: alternate
    repeat: 2
    face: puzzled
  BRAINSTORM:
    words: [brainstorm]
    class: verb
    asllex: J_01_103
    checked: ASL-LEX
    hand: 1 up-left/back indexTip on brow
    pace: 0.7
    then:
      hand: s up-forward/forward at center right 12 up 15 > 5 forward 10 left 4
      other: alternate
      repeat: 2
  MEDITATE:
    words: [meditate, meditation]
    class: verb
    asllex: K_03_061
    checked: ASL-LEX
    hand: f forward/up at front up 10 right 8 > down 11 hold
    other: mirror
  CONSIDER:
    words: [consider]
    class: verb
    checked: WLASL
    hand: 1 up-left-back/back indexTip near brow forward 4 right 3 circle up,left 4
    other: alternate
    repeat: 2
  FOCUS:
    words: [focus, concentrate, concentration]
    class: [noun, verb]
    checked: WLASL concentrate
    hand: open_b up/left radialEdge near eye right 4 > up-up-forward/left forward 20 down 4
    other: mirror
    brows: down
  MENTAL:
    words: [mental, mentally]
    class: adjective
    checked: none
    hand: flat_m up/left-back fingertips near temple right 2 > on temple
    repeat: 2
  MIND-BLOWN:
    words: [mind-blowing, mind blown]
    class: adjective
    asllex: F_02_045
    checked: ASL-LEX
    hand: 1 up-left/back indexTip on brow
    pace: 0.7
    face: surprised
    mouth: pow
    then:
      hand: s up/left radialEdge near temple right 4 forward 4 > 5 right 15 up 4
      other: mirror
  WE'LL-SEE:
    words: [we'll see, we will see]
    class: other
    asllex: F_03_027
    checked: ASL-LEX
    hand: k up/left-back middleTip near eye > on eye
    repeat: 2
    mouth: mm
  DISTRACTED:
    words: [distracted, distract]
    class: adjective
    asllex: F_02_098
    checked: ASL-LEX
    hand: v up-forward/forward at high down 2 > forward-right/down-forward right 14 down 4 arc forward 4
  GULLIBLE:
    words: [gullible]
    class: adjective
    asllex: C_02_058
    checked: ASL-LEX
    hand: 1 up-left/left indexSide near chin forward 12 down 3 > near throat down 6 arc up 3
  PREPARE:
    words: [prepare, preparation]
    class: [noun, verb]
    checked: WLASL
    hand: open_b forward-left/left at center right 1 up 1 > forward/left right 14 arc up 5 > forward-forward-right/left right 14 arc up 5
    other: open_b forward-left/right at center left 19 up 1 > forward/right right 14 arc up 5 > forward-forward-right/right right 14 arc up 5
  PERCEIVE:
    words: [perceive, perception]
    class: [noun, verb]
    asllex: J_02_063
    checked: ASL-LEX
    hand: 3 up/forward-left indexTip near eye forward 10 right 5 > bent_3 back 4
    other: mirror
  BRAINWASH:
    words: [brainwash]
    class: verb
    asllex: E_01_030
    checked: ASL-LEX
    hand: 1 up-left/back indexTip on brow
    then:
      hand: a left-forward/down fingerBacks on other.fingerBacks circle forward,left 3
      other: a right-forward/up at center up 4
