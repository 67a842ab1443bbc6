version: 1
signs:
  SCHOOL:
    words: [school]
    class: noun
    asllex: C_03_089
    checked: WLASL
    hand: open_b left-left-forward-forward-up/down-down-down-left palm near other.palm up 3 > left-left-left-forward-forward-forward-up/down-down-down-left on other.palm
    other: open_b forward-forward-right-right-up/up-up-up-back at center down 1
    repeat: 2
  LEARN:
    words: [learn]
    class: verb
    asllex: B_01_042
    checked: WLASL
    hand: flatspread_5 left-up-forward/down-left fingertips on other.palm slide left 2 > flat_o up 6
    other: open_b right-forward/up-up-up-back at center up 2
    then:
      hand: flat_o up/left-back fingertips near brow > on brow
      other: open_b right-forward/up-up-up-back at center up 2
  TEACH:
    words: [teach, educate, instruct, instruction]
    class: verb
    asllex: K_02_055
    checked: WLASL
    hand: flat_o up/left-forward fingertips near brow forward 8 right 7 down 8 > forward 14
    other: mirror
    repeat: 2
    toMe:
      hand: flat_o up-left/back at center right 12 up 22 forward 10 > back 14
      other: mirror
      repeat: 2
  READ:
    words: [read]
    class: verb
    asllex: A_01_022
    checked: WLASL
    hand: v left-left-forward-up/down twoTips near other.palm up 9 right 3 back 1 > left-left-forward/down-down-back down 16
    other: open_b right-up-forward/back-right at center left 7 up 6
    repeat: 2
    gaze: hand
  BOOK:
    words: [book]
    class: noun
    asllex: A_01_027
    checked: WLASL
    hand: open_b forward-forward-up/left palm meet center > forward-forward-up/up-up-left ulnarEdge meet center arc down 1
    other: mirror
    repeat: 2
  PAPER:
    words: [paper]
    class: noun
    asllex: A_01_026
    checked: WLASL
    hand: 5 up-up-left-forward/down-forward-left heel near other.heel right 6 up 2 > on other.heel > left 4 up 5 back 1
    other: open_b right-forward/up at center up 2
    repeat: 2
  HOMEWORK:
    words: [homework]
    class: noun
    asllex: A_03_003
    checked: WLASL
    hand: flat_o up/back-left fingertips on chin slide right 2 > on cheek slide back 2 arc right 2
    then:
      hand: s up-left-forward/down-forward heel near other.back up 4 > on other.back
      other: s right-forward/down at center up 4
  MATH:
    words: [math, mathematics, maths]
    class: noun
    asllex: A_03_027
    checked: WLASL
    hand: flat_m forward-left-up/left-back ulnarEdge near other.radialEdge right 15 > on other.radialEdge
    other: flat_m forward-right/right-back at center left 6 up 5 > right 6
    repeat: 2
  PRACTICE:
    words: [practice, rehearse, practise, training]
    class: [noun, verb]
    asllex: F_03_002
    checked: WLASL
    hand: a up-left-forward/forward-down fingerBacks on other.indexSide slide left 3 > on other.indexSide slide right 3 > on other.indexSide slide left 3
    other: 1 right-right-forward/back at center up 2
  CLASS:
    words: [class]
    class: noun
    asllex: B_03_068
    checked: WLASL
    hand: c up-up-left-forward/forward-forward-left at center right 11 up 14 back 3 > up-up-up-forward/back-back-left forward 11 left 2 arc right 16
    other: mirror
  COLLEGE:
    words: [college]
    class: noun
    asllex: B_01_009
    checked: WLASL
    hand: open_b left-forward/down palm on other.palm > up-left-forward/down-forward up 19 right 10 arc right 10
    other: open_b forward-right/up at center up 4
  UNIVERSITY:
    words: [university]
    class: noun
    asllex: C_02_063
    checked: WLASL
    hand: h left-forward-up/down twoPads on other.palm > up/forward up 27 right 12 arc right 9
    other: open_b right-forward/up at center
  STUDY:
    words: [study]
    class: [noun, verb]
    asllex: G_01_090
    checked: WLASL
    hand: flatspread_5 left-up-forward/down-left fingertips near other.palm up 4 back 2 wiggle
    other: open_b forward-right-up/up-back at center left 4
    repeat: 2
  WRITE:
    words: [write]
    class: verb
    asllex: D_01_051
    checked: WLASL
    hand: baby_o left-forward-up/down indexTip on other.heel > on other.palm slide forward 3 right 2 > up 1.5 forward 1
    other: open_b forward-right/up-up-up-back at center up 4
    repeat: 2
    gaze: hand
  TEST:
    words: [test, exam, quiz, examination]
    class: [noun, verb]
    asllex: D_01_060
    checked: WLASL
    hand: 1 up/forward at front up 22 right 4 > bent_1 up-up-up-forward/forward down 9 > 1 down 2 > bent_1 up-up-forward/forward-forward-down down 9
    other: mirror
  SCIENCE:
    words: [science, scientific]
    class: noun
    asllex: A_02_011
    checked: WLASL
    hand: open_a up-forward/forward-down at front up 13 right 2 circle up,left 10
    other: alternate
    repeat: 2
  HISTORY:
    words: [history]
    class: noun
    asllex: A_02_036
    checked: WLASL
    hand: h up-forward/left at front up 16 right 3 > forward-forward-up/left down 10
    repeat: 2
  ART:
    words: [art]
    class: noun
    asllex: C_01_075
    checked: WLASL
    hand: i up-left-left-forward/back-back-up littleTip near other.fingerPads slide up 2 > near other.fingerPads slide down 2 back 2 > near other.palm slide forward 2 > near other.heel
    other: open_b up-up-right-forward/right-right-back at center left 6 up 11 forward 3
    tolerance: 30
  DRAW:
    words: [draw, sketch]
    class: verb
    asllex: D_02_063
    checked: WLASL
    hand: i up-left/back littleTip near other.fingerPads up 2 > down 4 right 2 > down 4 left 7 > down 4 right 2
    other: open_b up-right-forward/back-right at center left 6 up 9
  LIBRARY:
    words: [library]
    class: noun
    asllex: A_02_041
    checked: WLASL
    hand: l up/forward at spelling circle up,right 7
    repeat: 2
  DICTIONARY:
    words: [dictionary]
    class: noun
    asllex: F_03_035
    checked: WLASL
    hand: d up-left-forward/left-down thumbTip on other.palm > up 6 back 6 arc back 2
    other: open_b right-forward/up-back at center up 4
    repeat: 2
  LESSON:
    words: [lesson, course]
    class: noun
    asllex: D_03_083
    checked: WLASL
    hand: flat_b up-forward/left-back ulnarEdge on other.fingerPads > on other.palm slide down 2 arc right 4
    other: open_b up-forward/back-right at center left 4 up 10
  GRADUATE:
    words: [graduate, graduation]
    class: [noun, verb]
    asllex: B_03_081
    checked: WLASL
    hand: g up-up-left/forward-forward-left ulnarEdge near other.palm up 15 right 6 > up-up-forward/left on other.palm arc right 5
    other: open_b right-forward/up at center down 2
  WORD:
    words: [word]
    class: noun
    asllex: E_03_075
    checked: WLASL
    hand: g up-up-left-forward/left-forward indexTip near other.indexSide right 4 from right > on other.indexSide from right
    other: 1 up-forward/right at center up 12 left 6
    repeat: 2
  SENTENCE:
    words: [sentence, phrase]
    class: noun
    asllex: H_01_025
    checked: WLASL
    hand: f up-left-forward/left thumbTip meet center slide up 15 > up-up-right/forward right 16 > up-up-right/forward-left right 5 > up-right/forward right 6
    other: mirror
  STORY:
    words: [story, tale]
    class: noun
    asllex: H_03_007
    checked: WLASL
    hand: f up-left-forward/left thumbTip meet center slide up 11 > open_f up-up-forward/left right 14
    other: mirror
    repeat: 2
    tolerance: 35
  ENGLISH:
    words: [english, england]
    class: noun
    asllex: A_01_011
    checked: WLASL
    hand: relaxed forward-left/down palm on other.back
    other: open_b right-forward/down at center forward 4 up 5 > back 7 down 2
    repeat: 2
  GRAMMAR:
    words: [grammar]
    class: noun
    asllex: J_03_078
    checked: WLASL
    hand: g up-up-forward/left-forward indexTip meet center slide up 11 > up-right-forward/forward-left right 13 > up-right-forward/forward right 6 > up-right-forward/forward-left right 8
    other: mirror
  BIOLOGY:
    words: [biology]
    class: noun
    asllex: A_02_015
    checked: WLASL
    hand: closed_b up-left/forward-down at spelling left 2 forward 4 circle up,left 8
    other: alternate
    repeat: 2
  PSYCHOLOGY:
    words: [psychology]
    class: noun
    asllex: F_02_074
    checked: WLASL
    hand: open_b up-up-forward/left ulnarEdge near other.web up 4 from up > on other.web from up
    other: open_b up-up-left/forward at center left 10 up 9 back 2
    repeat: 2
  RESEARCH:
    words: [research]
    class: [noun, verb]
    asllex: B_03_084
    checked: WLASL
    hand: r left-forward/down twoTips on other.heel > on other.fingerPads > forward 7 up 6 right 3
    other: open_b forward/up-up-right at center up 4
    repeat: 2
  EXAMPLE:
    words: [example, for example, sample]
    class: noun
    asllex: G_02_024
    checked: WLASL
    hand: 1 left-left-up/back indexTip on other.palm slide down 2 elbow 8
    other: open_b up-up-up-up-forward/right-forward at center left 6 up 14 > forward 7 down 4
    repeat: 2
  PROBLEM:
    words: [problem, difficulty]
    class: noun
    asllex: C_03_010
    checked: WLASL
    hand: bent_v left-up/down-forward twoBacks on other.twoBacks from right > left-up/back on other.twoBacks from right
    other: bent_v right-up/back at center left 8 up 6 > right-up-forward/down-right
  FAIL:
    words: [fail, failure, flunk]
    class: verb
    asllex: H_01_077
    checked: WLASL
    hand: k left-forward/up-back back on other.palm > on other.fingerPads > forward 10 right 14 down 2
    other: open_b forward-right/up at center up 4
  COPY:
    words: [copy, duplicate]
    class: [noun, verb]
    asllex: D_01_064
    checked: WLASL
    hand: flatspread_5 up-left-forward/up-back fingertips on other.palm > flat_o up-left-forward/up-back down 14 right 5
    other: open_b right-right-forward-up/down at center up 13 left 2 elbow 20
  CHECK:
    words: [check, verify, examine]
    class: [noun, verb]
    asllex: B_03_040
    checked: ASL-LEX
    hand: 1 up-left/forward-down indexTip on other.palm > on other.fingerPads > up-up-forward/forward-forward-left up 11 right 6
    other: open_b up-forward-right/back-right at center left 6 up 11
  NUMBER:
    words: [number]
    class: noun
    asllex: C_02_051
    checked: WLASL
    hand: flat_o up-forward/forward-down fingertips on other.fingertips from right > up-forward/left-back on other.fingertips from right
    other: flat_o up-forward/right-back at center left 5 up 5 > up-forward/forward-down
  PEN:
    words: [pen]
    class: noun
    asllex: E_02_097
    checked: ASL-LEX
    hand: baby_o left-forward-up/down indexTip on other.heel > on other.palm arc up 2 > on other.fingerPads arc up 2
    other: open_b forward-right/up-up-up-back at center up 4
  PENCIL:
    words: [pencil]
    class: noun
    asllex: A_02_053
    checked: WLASL
    hand: baby_o up/left-back indexTip on mouth
    other: open_b forward-right/up-up-back at center up 4
    pace: 0.7
    then:
      hand: baby_o up-left-forward/down-forward indexTip on other.heel > on other.fingerPads
      other: open_b forward-right/up-up-back at center up 4
  COUNT:
    words: [count]
    class: verb
    asllex: G_02_054
    checked: WLASL
    hand: f up-forward-left/forward-down thumbTip on other.palm > on other.fingerPads
    other: open_b forward-up-right/up-back at center left 3 up 2
  MEASURE:
    words: [measure, size, measurement]
    class: [noun, verb]
    asllex: K_02_054
    checked: WLASL
    hand: y forward-up/down-forward thumbTip meet center right 5 slide up 6 > meet center slide up 6
    other: mirror
    repeat: 2
  LIST:
    words: [list]
    class: [noun, verb]
    asllex: D_01_041
    checked: WLASL
    hand: flat_b up-up-up-left/back-left ulnarEdge on other.fingerPads > on other.palm arc right 3 > on other.heel arc right 3
    other: open_b up-up-forward/back-back-right at center left 7 up 11
    tolerance: 30
  TROUBLE:
    words: [trouble]
    class: noun
    asllex: B_03_048
    checked: WLASL
    hand: closed_b up-up-left/left-forward indexSide near eye forward 11 right 3 down 3 circle up,left 5
    other: alternate
    repeat: 2
  INVESTIGATE:
    words: [investigate, inspect, investigation]
    class: verb
    checked: WLASL
    hand: 1 up-left-forward/down-forward indexTip on other.heel > on other.fingerPads > forward 7 up 7 right 2
    other: open_b forward-forward-forward-right-up/up-up-up-back at center up 5
    repeat: 2
  GRADE:
    words: [grade]
    class: [noun, verb]
    asllex: F_02_076
    checked: ASL-LEX
    hand: g left-up-forward/left-down indexTip near other.palm right 2 > on other.palm
    other: open_b up-up-forward/right at center left 8 up 13 back 3
    repeat: 2
  RESULT:
    words: [result, outcome]
    class: noun
    asllex: J_01_039
    checked: WLASL
    hand: r up-left-forward/down-forward twoTips on other.indexSide from up > right 12 > up-up-left-forward/down-forward down 13
    other: closed_b right-right-up/back at center up 14 forward 3
  EDUCATION:
    words: [education, educational]
    class: noun
    checked: WLASL
    hand: e up/forward-left at high up 8 right 6 back 3 > d forward 11
    other: mirror
  REVIEW:
    words: [review]
    class: [noun, verb]
    checked: WLASL
    hand: r up-left-forward/down-forward twoTips on other.palm > up-up-left/back-left on other.palm
    other: open_b up-up-forward/right at center left 5 up 14
  CERTIFICATE:
    words: [certificate, certify, certification, certified]
    class: noun
    asllex: B_01_080
    checked: WLASL
    hand: c up/forward-left thumbTip meet center right 12 slide up 11 > meet center slide up 11
    other: mirror
    repeat: 2
  MAJOR:
    words: [major, specialize, specialty]
    class: [noun, verb]
    asllex: J_01_057
    checked: WLASL
    hand: closed_b forward/left ulnarEdge on other.radialEdge from up > forward 15 up 1
    other: closed_b forward-forward-right/right at center left 1 down 2
  TOPIC:
    words: [topic, title, subject, theme, quote]
    class: noun
    asllex: H_01_103
    checked: WLASL
    hand: v up/forward-forward-left at high right 8 up 2 > bent_v up/forward-left down 2
    other: mirror
    repeat: 2
  SENIOR:
    words: [senior]
    class: noun
    checked: WLASL
    hand: 5 left-left-forward/down palm near other.thumbTip up 4 > on other.thumbTip from up
    other: 5 right-right-forward/back at center up 4
    repeat: 2
  CHEMICAL:
    words: [chemical, chemistry]
    class: [noun, adjective]
    checked: WLASL
    hand: c up-up-left-forward/forward-forward-left at center right 13 up 13 circle up,left 6
    other: alternate
    repeat: 2
  DIPLOMA:
    words: [diploma]
    class: noun
    asllex: J_01_021
    checked: ASL-LEX
    hand: f forward-forward-forward-left/down indexTip meet center slide up 4 > right 16
    other: mirror
  ADVANCED:
    words: [advanced, advance, promote, promotion]
    class: adjective
    checked: WLASL
    hand: flat_b up/left-forward at front up 17 right 6 > up 17 arc back 4
    other: mirror
  THEORY:
    words: [theory]
    class: noun
    checked: WLASL
    hand: t up/left-forward radialEdge near brow forward 4 right 4 up 2 circle up,left 5
    repeat: 2
  CHAPTER:
    words: [chapter]
    class: noun
    checked: WLASL
    hand: c left-forward-up/left fingertips on other.fingerPads > on other.palm slide down 3
    other: open_b up-forward/right at center left 5 up 8
  MICROSCOPE:
    words: [microscope]
    class: noun
    asllex: K_02_008
    checked: WLASL
    hand: o up/left radialEdge near eye forward 2
    other: o up-forward/right at center up 20 right 1 forward 2 > up-up-right-forward/right-back
    repeat: 2
  EXPERIMENT:
    words: [experiment]
    class: [noun, verb]
    asllex: H_03_002
    checked: WLASL
    hand: e up-up-left-forward/forward-forward-down at center right 12 up 11 circle up,left 9
    other: alternate
    repeat: 2
  RAISE-HAND:
    class: verb
    checked: none
    hand: open_b up/forward at spelling > up 30 right 4
  PHILOSOPHY:
    words: [philosophy]
    class: noun
    checked: WLASL
    hand: p up/left radialEdge near brow forward 4 up 5 right 2 > up-up-left/left-left-down down 4
    repeat: 2
  ELEMENTARY:
    words: [elementary]
    class: adjective
    checked: WLASL
    hand: e up-left-forward/forward-down knuckles near other.palm down 4 right 4 > left 7
    other: open_b right/down at center up 19
    repeat: 2
  ERASE:
    words: [erase, eraser, delete]
    class: verb
    asllex: J_03_085
    checked: WLASL
    hand: a left-left-forward-forward-up/down fingerBacks on other.palm slide back 2 right 1.5 > on other.palm slide forward 2 right 1.5
    other: open_b forward-right/up at center up 4
    repeat: 3
  PRINCIPAL:
    words: [principal]
    class: noun
    asllex: H_01_030
    checked: WLASL
    hand: p left-left-forward/down middleTip near other.back up 7 circle forward,left 4 > on other.back
    other: open_b right-right-forward/down at center up 4
  PHYSICS:
    words: [physics]
    class: noun
    asllex: E_03_014
    checked: WLASL
    hand: bent_v left-forward/back twoBacks meet center right 5 slide up 7 > meet center slide up 7
    other: mirror
    repeat: 2
  TELESCOPE:
    words: [telescope]
    class: noun
    checked: WLASL
    hand: c up-up-left/forward-left radialEdge near eye forward 17 up 8 right 5 > forward 6 up 4
    other: c up-right/right radialEdge near far.eye forward 3
  GEOMETRY:
    words: [geometry]
    class: noun
    checked: WLASL
    hand: g left-forward-up/back at center right 9 up 14 > left 10
    other: g right-forward-up/back at center left 9 up 3 > right 10
    repeat: 2
  GALLAUDET:
    words: [gallaudet]
    class: noun
    asllex: B_02_010
    checked: WLASL
    hand: g up/forward-left indexTip near eye right 4 > baby_o right 5 back 5
  DORMITORY:
    words: [dormitory, dorm]
    class: noun
    asllex: A_01_059
    checked: WLASL
    hand: d up/left fingertips on jaw > on cheek slide back 2 arc right 3
  LINGUISTICS:
    words: [linguistics]
    class: noun
    asllex: H_01_004
    checked: WLASL
    hand: l up-up-forward/forward-forward-down thumbTip meet center slide up 9 > s up-up-forward-right/forward right 17
    other: mirror
  ALGEBRA:
    words: [algebra]
    class: noun
    checked: WLASL
    hand: a up-left-forward/forward-down at center right 11 up 14 back 3 > left 12
    other: a up-right-forward/forward-down at center left 11 up 4 forward 4 > right 12
    repeat: 2
  VOCABULARY:
    words: [vocabulary]
    class: noun
    asllex: H_01_082
    checked: WLASL
    hand: v left-forward/down twoTips near other.indexTip up 4 from up > on other.indexTip from up
    other: 1 right-forward-up/down at center left 4 up 5
    repeat: 2
  MAINSTREAM:
    words: [mainstream]
    class: [noun, verb]
    asllex: J_03_037
    checked: WLASL
    hand: 5 left-forward-up/down palm near other.back right 14 up 6 back 3 > forward-left/down on other.back
    other: 5 forward-right/down at center left 14 back 3 > right 11 forward 9
  FACULTY:
    words: [faculty]
    class: noun
    asllex: J_02_061
    checked: WLASL
    hand: f left-left-up-back/down-back indexTip on far.collar > up-left/down-back on collar slide down 1 arc forward 5
  TUTOR:
    words: [tutor]
    class: [noun, verb]
    checked: WLASL
    hand: t up-up-forward/left at center right 8 up 20 back 3 > forward 7
    other: mirror
    repeat: 2
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  WORKSHOP:
    words: [workshop]
    class: noun
    asllex: J_02_055
    checked: WLASL
    hand: w up-up-forward/forward-forward-left radialEdge meet center slide up 10 > s up-up-forward/back ulnarEdge meet center slide up 10 forward 9 arc right 11
    other: mirror
  PARAGRAPH:
    words: [paragraph]
    class: noun
    asllex: E_02_090
    checked: WLASL
    hand: c left-forward-up/left fingertips near other.palm right 5 > on other.palm
    other: open_b up-forward/right at center left 5 up 8
    repeat: 2
  PRESCHOOL:
    words: [preschool]
    class: noun
    checked: WLASL
    hand: open_b up-left/back at center right 2 up 10 > back 7
    other: open_b up-right/back at center left 4 up 10 forward 8
    pace: 0.7
    then:
      hand: open_b left-forward-up/down-forward palm near other.palm up 3 > on other.palm
      other: open_b forward-right-up/up-up-back at center up 4
      repeat: 2
  ALPHABET:
    words: [alphabet]
    class: noun
    asllex: B_02_024
    checked: WLASL
    hand: a up/forward at spelling left 3 > b right 3 > c right 3 > 5 up-forward/forward right 9 wiggle
  KINDERGARTEN:
    words: [kindergarten]
    class: noun
    asllex: H_03_062
    checked: WLASL
    hand: k up-forward/forward-left indexTip near other.palm down 3 right 4 > left 8
    other: open_b right/down at center up 23
    repeat: 2
  CURRICULUM:
    words: [curriculum]
    class: noun
    checked: WLASL
    hand: c left-forward-up/left fingertips on other.fingerPads > flat_m on other.heel arc right 5
    other: open_b up-forward/right at center left 5 up 8
  HIGH-SCHOOL:
    words: [high school]
    class: noun
    asllex: C_02_060
    checked: WLASL
    hand: h left-forward/back at spelling down 2 > s up/forward right 5 up 2
  INSTITUTE:
    words: [institute, institution]
    class: noun
    asllex: J_02_047
    checked: WLASL
    hand: i left-forward/back ulnarEdge near other.radialEdge up 4 > on other.radialEdge
    other: i right-forward/back at center up 3
    repeat: 2
  STATISTICS:
    words: [statistics, statistic]
    class: noun
    checked: WLASL
    hand: s left-up/back at center right 10 up 16 back 3 > left 12
    other: s right-up/back at center left 10 up 6 forward 6 > right 12
    repeat: 2
  VERB:
    words: [verb]
    class: noun
    asllex: A_03_005
    checked: WLASL
    hand: v left-up/back-back-left twoPads on chin slide left 2 > right 11
    repeat: 2
  CALCULUS:
    words: [calculus]
    class: noun
    checked: WLASL
    hand: c left-up/left at center right 11 up 15 back 3 > left 12
    other: c up-right-forward/down-right at center up 6 left 11 forward 6 > right 12
    repeat: 2
  SCIENTIST:
    words: [scientist]
    class: noun
    asllex: A_01_020
    checked: WLASL
    hand: open_a up-forward/forward-down at center right 13 up 13 circle up,left 7
    other: alternate
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 18 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  MAGNET:
    words: [magnet, magnetic]
    class: noun
    asllex: C_03_003
    checked: ASL-LEX
    hand: open_8 left-forward/back middleTip meet center right 9 slide up 8 > 8 meet center slide up 8
    other: mirror
  HIGHLIGHT:
    words: [highlighter]
    class: verb
    asllex: G_01_020
    checked: ASL-LEX
    hand: baby_o left-forward/down indexTip on other.heel > on other.fingerPads
    other: open_b forward-right/up at center up 4
  TAKE-NOTES:
    words: [take notes]
    class: verb
    asllex: F_03_094
    checked: ASL-LEX
    hand: flat_o left-forward/down fingertips on other.fingerPads > on other.palm arc up 4 > on other.heel arc up 4
    other: open_b forward-right/up at center up 4
  JUNIOR:
    words: [junior]
    class: noun
    asllex: J_03_082
    checked: ASL-LEX
    hand: 1 left-forward/down indexTip near other.indexTip right 4 > on other.indexTip
    other: 5 right-forward/back at center left 4 up 3
    repeat: 2
  SOPHOMORE:
    words: [sophomore]
    class: noun
    asllex: J_01_107
    checked: ASL-LEX
    hand: 1 left-forward/down indexTip near other.middleTip right 3 > on other.middleTip
    other: 5 right-forward/back at center left 4 up 5
    repeat: 2
  FRESHMAN:
    words: [freshman]
    class: noun
    checked: none
    hand: 1 left-forward/down indexTip near other.ringTip right 3 > on other.ringTip
    other: 5 right-forward/back at center left 4 up 7
    repeat: 2
  MAGNIFY:
    words: [magnify, magnifying glass]
    class: verb
    checked: none
    hand: closed_x up/left radialEdge near eye forward 5 down 5 > forward 9
    repeat: 2
  CLASSROOM:
    words: [classroom]
    class: noun
    checked: WLASL
    hand: c up-left-forward/forward-forward-left at center right 11 up 12 back 3 > up-up-forward/back-left forward 11 arc right 10
    other: mirror
    pace: 0.8
    then:
      hand: open_b left-left-forward/back at center forward 8 up 8 right 4 > forward-forward-up/left right 13 back 4
      other: open_b right-right-forward/back at center back 6 up 8 left 4 > forward-forward-up/right left 13 forward 10
  DEGREE:
    words: [college degree, university degree, academic degree]
    class: noun
    checked: WLASL
    hand: d forward-up/down-forward at center right 7 up 9 > right 18
    other: mirror
  ADJECTIVE:
    words: [adjective]
    class: noun
    checked: WLASL
    hand: a up/forward at spelling > d > i right 2 > up-forward/back-left down 4 right 2 arc down 3
  ADVERB:
    words: [adverb]
    class: noun
    checked: WLASL
    hand: a up/forward at spelling > d right 2 > v right 2
  SEMESTER:
    words: [semester]
    class: noun
    checked: none
    hand: s up/forward at spelling left 5 up 5 > right 13 > up-forward/forward down 16
  POEM:
    words: [poem, poetry, poetic]
    class: [noun, adjective]
    checked: none
    hand: p left-up-forward/back-left middleTip near other.forearmInner up 10 right 11 > left-left-forward/back left 17 arc down 3
    other: open_b right-forward/up at center right 2 down 7 forward 7
    repeat: 2
  ARCHEOLOGY:
    words: [archeology, archaeology]
    class: noun
    asllex: G_03_060
    checked: ASL-LEX
    hand: curved_1 left-forward/down indexTip on other.palm > up 6 back 5 arc back 3
    other: open_b forward-right/up at center up 2
    repeat: 2
