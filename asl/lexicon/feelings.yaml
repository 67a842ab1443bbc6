version: 1
signs:
  SAD:
    words: [sad, unhappy, sorrow]
    class: adjective
    asllex: B_02_053
    checked: WLASL
    hand: 5 up-up-left/back palm near eye forward 8 right 4 down 7 > down 17
    other: mirror
    face: sad
  HAPPY:
    words: [happy, glad, cheerful, happiness, happily]
    class: adjective
    asllex: C_03_078
    checked: WLASL
    hand: open_b left-left-up/back palm on chest slide down 4 > left-up/back up 12 forward 6 arc back 2
    repeat: 2
    face: happy
  FEEL:
    words: [feel, feeling]
    class: [noun, verb]
    asllex: C_02_001
    checked: WLASL
    hand: open_8 left-left-up/back middleTip on chest slide down 3 right 3 elbow 12 > left-up/back up 9 forward 5 arc back 2
    repeat: 2
  TIRED:
    words: [tired, exhausted, weary]
    class: adjective
    asllex: D_02_050
    checked: WLASL
    hand: flat_b(fingers 70 18 6, thumb open) left-left-left-left-left-up-up-forward/back-back-back-down fingertips on chestSide slide up 3 elbow 8 > up-up-up-left-left-left-forward/back-back-back-back-left on chestSide slide down 1 arc forward 2 elbow 10
    other: mirror
    tolerance: 35
    face: tired
    pace: 1.4
  HUNGRY:
    words: [hungry, hunger, starving]
    class: adjective
    asllex: C_01_010
    checked: WLASL
    hand: c(fingers 20 36 22) left-left-up/back fingertips on chest slide up 5 left 4 elbow 24 > left-left-left-left-up/back on chest slide down 10 left 4 elbow 28
  ANGRY:
    words: [angry, anger, furious]
    class: adjective
    asllex: B_01_070
    checked: WLASL
    hand: curved_5 left-left-up-up-up-forward/back-back-left fingertips on chestSide slide left 2 up 1 elbow 12 > up-up-up-left/back-left up 16 right 9 forward 9 arc right 4 elbow 4
    other: mirror
    face: angry
  MAD:
    words: [mad, grumpy]
    class: adjective
    asllex: F_01_084
    checked: WLASL
    hand: 5 up-up-up-left/back-back-left palm near nose forward 8 down 13 right 3 > claw up/back-back-left back 3 up 2 arc up 2
    face: angry
  SCARED:
    words: [scared, afraid, fear, scare, frighten, frightened]
    class: [verb, adjective]
    asllex: B_03_079
    checked: WLASL
    hand: s left-left-up-up-forward/back-left palm near chestSide right 8 forward 2.5 elbow 8 > 5 left-up/back-back-left forward 3 > up-left/back-back-left left 4 forward 3 hold
    other: mirror
    face: afraid
  EXCITED:
    words: [excited, excite, exciting, excitement]
    class: [verb, adjective]
    asllex: H_01_102
    checked: WLASL
    hand: open_8 up-left-forward/back-back-left middleTip on chestSide slide down 4 left 2 > up-up-left/back-back-left up 14 forward 7 right 3 arc back 3
    other: alternate
    repeat: 2
    face: happy
  BORED:
    words: [bored, boring, bore, dull]
    class: [verb, adjective]
    asllex: B_01_017
    checked: WLASL
    hand: 1 up-up-left-back/left-forward indexSide on noseSide > up-up-left/back-left indexTip on noseSide
    face: tired
  SURPRISE:
    words: [surprise, surprised, amazed]
    class: [noun, verb]
    asllex: B_01_013
    checked: WLASL
    hand: baby_o up/left-left-forward thumbTip on eye > l up/forward-forward-left right 4
    other: mirror
    face: surprised
  UPSET:
    words: [upset]
    class: [verb, adjective]
    asllex: F_01_075
    checked: ASL-LEX
    hand: open_b left/back-back-down palm on stomach > left-forward-up/up-back ulnarEdge on stomach slide up 14 right 3 arc forward 6
    tolerance: 30
    face: sad
  WORRY:
    words: [worry, worried]
    class: [noun, verb]
    asllex: C_02_015
    checked: WLASL
    hand: closed_b up-up-left/left-left-forward indexSide near brow forward 11 right 1 up 1 circle up,left 4.5
    other: alternate
    repeat: 2
    face: afraid
  NERVOUS:
    words: [nervous, anxious]
    class: adjective
    checked: WLASL
    hand: 5 forward-forward-left-down/down-back at front right 6 > left 7
    other: mirror
    repeat: 4
    pace: 0.7
    face: afraid
  EMBARRASS:
    words: [embarrass, embarrassed, embarrassing]
    class: verb
    asllex: C_01_014
    checked: WLASL
    hand: 5 up/back-back-left palm near cheek forward 9 right 3 down 6 circle up,forward 7
    other: alternate
    repeat: 2
    face: sorry
  JEALOUS:
    words: [jealous, envy, jealousy]
    class: adjective
    asllex: C_03_051
    checked: WLASL
    hand: i up-left/forward-left littleTip on mouthCorner > up-left-back/back right 4 down 2 forward 3 arc down 2
    face: angry
  LONELY:
    words: [lonely, loneliness]
    class: adjective
    asllex: B_03_078
    checked: WLASL
    hand: 1 up/left indexSide on mouth slide down 2 > on chin slide down 2
    repeat: 2
    face: sad
  SHY:
    words: [shy, bashful]
    class: adjective
    asllex: B_01_040
    checked: WLASL
    hand: flat_b up-up-left/back-left fingerBacks on cheek > up/back-right on cheek
    head: tilt
  PROUD:
    words: [proud, pride]
    class: adjective
    checked: WLASL
    hand: open_a left-left-forward/down thumbTip on stomach slide up 2 > on chest slide up 5
    face: happy
  ENJOY:
    words: [enjoy, pleasure, appreciate]
    class: verb
    asllex: D_03_033
    checked: WLASL
    hand: open_b left-left-left-up/back palm on chest circle up,left 5
    other: open_b right/back palm on stomach slide down 1 circle down,left 4.5
    repeat: 2
    face: happy
  CRY:
    words: [cry, weep, tears]
    class: verb
    asllex: B_03_028
    checked: WLASL
    hand: flat_1 up/back-left indexTip on cheek slide up 2 > on cheek slide down 4
    other: mirror
    repeat: 2
    face: sad
  LAUGH:
    words: [laugh, laughter]
    class: [noun, verb]
    asllex: C_03_028
    checked: WLASL
    hand: l up-up-left/back indexTip on mouthCorner slide right 1 > bent_l right 4 up 1 forward 3
    other: mirror
    repeat: 2
    face: happy
  SMILE:
    words: [smile, grin]
    class: [noun, verb]
    asllex: D_01_031
    checked: WLASL
    hand: flat_1 up-left/left-down indexTip on mouthCorner > up-up-left/left near cheek right 3 up 1 arc down 2
    other: mirror
    face: happy
  HATE:
    words: [hate, detest]
    class: verb
    checked: WLASL
    hand: 8 up-forward/left-forward at front up 11 back 4 > 5 forward-up/left-forward-down forward 14 down 7 right 8
    other: mirror
    face: disgusted
  FAVORITE:
    words: [favorite, favourite, prefer, would rather, preference, preferred]
    class: adjective
    asllex: B_01_024
    checked: WLASL
    hand: open_8 up-up-up-left/back middleTip near chin forward 2 > on chin
    repeat: 2
  MISS:
    words: [miss]
    class: verb
    asllex: G_02_049
    checked: ASL-LEX
    hand: 1 up-left-back/back indexTip on chin hold
    face: sad
  DISAPPOINT:
    words: [disappoint, disappointed, disappointment]
    class: verb
    asllex: G_03_018
    checked: ASL-LEX
    hand: 1 up-left-back/back indexTip near chin forward 5 > on chin
    face: sad
  CALM:
    words: [calm, calm down]
    class: [verb, adjective]
    asllex: G_03_004
    checked: ASL-LEX
    hand: open_b up-left-forward/down-left radialEdge meet center slide up 16 > up-left-forward/down-left-forward right 13 down 17 arc down 3
    other: mirror
  COMFORTABLE:
    words: [comfortable, comfort, cozy]
    class: adjective
    asllex: H_03_058
    checked: WLASL
    hand: open_b(fingers 25 20 10) left-left-forward-up/down fingerPads on other.back > left-forward/down forward 9 down 4 right 8 arc up 3
    other: open_b(fingers 25 20 10) right-right-forward/down at center up 8 left 4
    then:
      hand: open_b(fingers 25 20 10) left-left-forward/down at center up 8 right 4
      other: open_b(fingers 25 20 10) right-right-forward-up/down fingerPads on other.back > right-forward/down forward 9 down 4 left 8 arc up 3
  STRESS:
    words: [stress, stressed]
    class: [noun, verb]
    asllex: B_02_075
    checked: WLASL
    hand: 5 left-left-forward/down palm on other.radialEdge
    other: s forward-right/right-back at center up 9 > down 11
    repeat: 2
    face: pained
  EMOTION:
    words: [emotion, emotional]
    class: noun
    asllex: B_03_005
    checked: WLASL
    hand: closed_e up-left/back fingerBacks near chestSide up 1 forward 4 slide up 3 left 2 forward 7 circle up,forward 7
    other: alternate
    repeat: 2
  RELIEF:
    words: [relief, relieved, relieve]
    class: [noun, verb]
    asllex: H_01_063
    checked: WLASL
    hand: closed_b left/down radialEdge on chest slide up 1 > on stomach slide up 3
    other: closed_b right/down radialEdge on chest slide down 6 > on stomach slide down 6
    mouth: oo
  THIRSTY:
    words: [thirsty, thirst]
    class: adjective
    asllex: C_03_071
    checked: WLASL
    hand: flat_1 left-up/back-down indexTip on throat slide down 1 > on throat slide down 7
    tolerance: 35
  GUILTY:
    words: [guilty, guilt]
    class: adjective
    asllex: D_03_085
    checked: WLASL
    hand: g up-left/left-down radialEdge near far.collar slide up 2 > on far.collar slide up 2
    repeat: 2
    face: sorry
  PATIENT:
    words: [patient, patience, tolerate]
    class: adjective
    asllex: B_01_085
    checked: WLASL
    hand: a up/left thumbBack on mouth > on chin slide down 1
    pace: 1.4
  FRIENDLY:
    words: [friendly]
    class: adjective
    asllex: C_02_031
    checked: WLASL
    hand: 5 up-up-left/back-back-left palm near cheek forward 7 right 3 down 7 > up/back-back-left right 12 back 6 up 4 wiggle
    other: mirror
    repeat: 2
    face: happy
  STUBBORN:
    words: [stubborn]
    class: adjective
    asllex: B_03_086
    checked: WLASL
    hand: open_b up-up-left/forward thumbTip on temple > flat_b(fingers 82 26 8) hold
    face: angry
  FED-UP:
    words: [fed up, sick of]
    class: adjective
    asllex: E_01_047
    checked: ASL-LEX
    hand: flat_b left-up/down-back fingerBacks near underChin down 5 forward 7 > on underChin slide forward 1
    face: angry
  BRAVE:
    words: [brave, courage]
    class: adjective
    asllex: B_03_050
    checked: WLASL
    hand: curved_5 left-up-back/back-down fingertips on shoulder slide down 2 > s up/back-back-left forward 17 right 7 down 4
    other: mirror
    face: intense
  WILLING:
    words: [willing]
    class: adjective
    checked: WLASL
    hand: open_b left-left-up/back palm on chest > forward-left-left/up-back forward 20 down 8 arc forward 3
  SUFFER:
    words: [suffer]
    class: verb
    checked: WLASL
    hand: a up/left-left-forward thumbBack near chin > up-left/back-back-left
    repeat: 2
    face: pained
  SHOCK:
    words: [shock, shocked]
    class: [noun, verb]
    checked: WLASL
    hand: 1 up-left/back-down indexTip on brow
    pace: 0.7
    then:
      hand: curved_5 up-up-forward/forward-forward-down at front up 20 > forward-left/down down 15
      other: mirror
    face: surprised
  HONOR:
    words: [honor, honour]
    class: [noun, verb]
    asllex: C_03_079
    checked: WLASL
    hand: h up/left-forward indexSide near brow forward 3 up 3 right 3 > up-up-up-forward/left-forward forward 16 down 15 arc up 4
  PEACE:
    words: [peace, peaceful]
    class: noun
    asllex: B_01_089
    checked: WLASL
    hand: open_b up-up-forward/forward-left palm on other.palm > up-left-forward/back-left on other.palm arc right 3
    other: open_b up-right-forward/back-right at center up 9 forward 2 > up-forward/forward-right-right back 3
    tolerance: 40
    pace: 0.8
    then:
      hand: open_b up-forward-left/down-left at center right 9 up 7 > forward-up/down-forward right 18 down 9
      other: mirror
  SENSITIVE:
    words: [sensitive]
    class: adjective
    asllex: J_02_091
    checked: WLASL
    hand: open_8 left-left-up/back middleTip on chestSide > up-left/down-left forward 9 right 2 up 1
  ATTRACT:
    words: [attract, fascinate, attraction]
    class: verb
    checked: WLASL
    hand: curved_5 up-up-forward/left palm near nose forward 7 right 8 down 7 > s up-up-forward/left-back forward 12 down 8 left 5
    other: curved_5 up-forward/right at center up 17 left 10 forward 2 > s up-forward/right-back forward 10 right 5 down 9
  SHAME:
    words: [shame, ashamed]
    class: noun
    checked: WLASL
    hand: flat_b up-up-left/back-back-left fingerBacks on cheek > open_b up-forward/back-up forward 16 down 13 right 1
    face: sorry
  ADMIRE:
    words: [admire, look up to]
    class: verb
    asllex: J_03_049
    checked: WLASL
    hand: flat_v up-forward/forward at center right 7 up 15 > v up/forward up 13 forward 4
    other: mirror
  TEARDROP:
    words: [teardrop]
    class: noun
    asllex: C_02_016
    checked: ASL-LEX
    hand: 1 up-up-up-back/back-back-back-down indexTip on eye > on cheek slide down 2
    face: sad
  DEPRESSED:
    words: [depressed, depression]
    class: adjective
    checked: WLASL
    hand: open_8 up-left/back middleTip on chestSide slide up 4 > left-up/back on chestSide slide down 11 left 1
    other: mirror
    face: sad
  ANXIETY:
    words: [anxiety]
    class: noun
    checked: none
    hand: curved_5 left/back fingertips near stomach forward 2 right 9 circle up,left 3
    other: alternate
    repeat: 2
    face: afraid
  WISH:
    words: [wish, crave]
    class: [noun, verb]
    checked: WLASL
    hand: c left-up/back fingertips on chest slide up 5 > left/back on chest slide down 8
    tolerance: 30
  GRATEFUL:
    words: [grateful, thankful, gratitude]
    class: adjective
    checked: WLASL
    hand: open_b up-up-left/back fingerPads near chin slide right 1.5 > up-up-left-forward/back-back-up down 9 forward 18 left 2
    other: open_b up-right/back at center up 18 left 12 > forward-up/up-back forward 14 down 6
    face: happy
  INSPIRE:
    words: [inspire, inspiration]
    class: verb
    asllex: G_02_051
    checked: WLASL
    hand: flat_o up-left/back fingertips near stomach right 7 up 6 > 5 up-up-left/back near chestSide forward 2 down 2 > up 8
    other: mirror
  PITY:
    words: [pity, sympathy, mercy, compassion]
    class: [noun, verb]
    asllex: C_03_022
    checked: WLASL
    hand: open_8 up-up-forward/forward-forward-left at front up 14 circle up,forward 6
    other: mirror
    repeat: 2
    face: sad
  SATISFY:
    words: [satisfy, satisfied, satisfaction, content with]
    class: verb
    checked: WLASL
    hand: closed_b left/down radialEdge near chest forward 7 up 4 elbow 30 > on chest slide up 4
    other: closed_b right/down radialEdge near stomach forward 7 up 4 elbow 30 > on stomach slide up 4
  ATTITUDE:
    words: [attitude]
    class: noun
    asllex: J_03_091
    checked: WLASL
    hand: open_a up-left/left thumbTip near far.chestSide forward 4 circle up,left 4 > on far.chestSide
  THRILL:
    words: [thrill, thrilled]
    class: [noun, verb]
    checked: WLASL
    hand: open_8 left-up/back middleTip near chestSide down 8 > up/back up 15 right 12 forward 7
    other: mirror
    face: happy
  DISGUST:
    words: [disgust, disgusted, disgusting, nausea, nauseous]
    class: [noun, verb]
    checked: WLASL
    hand: claw left/back fingertips near stomach up 3 circle up,left 5
    repeat: 2
    face: disgusted
  MOTIVATE:
    words: [motivate, motivation, eager, motivated, enthusiastic]
    class: verb
    checked: WLASL
    hand: open_b up-forward/left palm on other.palm slide back 3 > on other.palm slide forward 3
    other: open_b up-forward/right at center left 2 up 10 forward 4
    repeat: 3
  TEMPT:
    words: [tempt, temptation]
    class: verb
    checked: WLASL
    hand: bent_1 left/back indexTip near other.elbow down 3 > on other.elbow
    other: s right-up/back at center right 8 up 19 back 6
    repeat: 2
  STINK:
    words: [stink, smelly, stinky]
    class: verb
    checked: WLASL
    hand: f up-left/back indexTip near nose forward 6 down 2 > on nose slide down 1 hold
    face: disgusted
  OVERWHELM:
    words: [overwhelm, overwhelmed, overwhelming]
    class: verb
    checked: WLASL
    hand: open_b up-forward/back-up at front up 14 right 8 > flat_b up/back up 21 back 12 right 4
    other: mirror
    mouth: puff
  RAGE:
    words: [rage, fury]
    class: noun
    checked: WLASL
    hand: claw left-left-up/back fingertips near stomach right 4 up 8 > curved_5 up-up-forward/left-back up 32 right 19 forward 8
    other: mirror
    face: angry
  CONCERNED:
    words: [concerned, concern]
    class: [noun, verb, adjective]
    asllex: G_02_047
    checked: WLASL concern
    hand: open_8 left-left-up/back middleTip near chestSide forward 8 right 2 > on chestSide
    other: alternate
    repeat: 2
    brows: worried
  IMPRESS:
    words: [impress, impressed, impressive, impression]
    class: verb
    asllex: F_02_032
    checked: ASL-LEX
    hand: open_a left-forward/down thumbTip on other.palm slide forward 1.5 > left-forward/back
    other: open_b up-forward/right at center left 5 up 8
  FROWN:
    words: [frown]
    class: [noun, verb]
    asllex: K_03_115
    checked: ASL-LEX
    hand: flat_1 up/left indexTip on mouthCorner > down 6 right 3
    other: mirror
    face: sad
  LOOK-FORWARD:
    words: [look forward, look forward to]
    class: verb
    asllex: F_02_022
    checked: ASL-LEX
    hand: v up/forward-left indexTip on eye > forward-up/down-forward forward 18 up 2 arc up 3
    other: mirror
    face: happy
  CRANKY:
    words: [cranky, grouchy]
    class: adjective
    asllex: H_02_104
    checked: ASL-LEX
    hand: curved_5 up-up-left/back palm near nose forward 9 down 8 > claw
    repeat: 2
    face: angry
  FINGERS-CROSSED:
    words: [fingers crossed]
    class: other
    asllex: J_01_006
    checked: ASL-LEX
    hand: r up/forward at spelling up 4 hold
    other: mirror
  RESTLESS:
    words: [restless]
    class: adjective
    asllex: E_03_003
    checked: ASL-LEX
    hand: bent_v left-forward/up back on other.palm > left-forward/back
    other: open_b forward-right/up at center
    repeat: 2
  JAW-DROP:
    words: [jaw drop, astonished, astonish]
    class: verb
    asllex: J_02_014
    checked: ASL-LEX
    hand: curved_v up/back twoTips on chin slide up 1 > down 12 forward 4
    face: surprised
    mouth: ah
  GRIEVE:
    words: [grieve, grief, mourn]
    class: verb
    asllex: E_03_100
    checked: ASL-LEX
    hand: curved_5 up-left/back fingertips near chestSide forward 1.5 > s left-forward/down at center up 9 right 7 back 7
    other: curved_5 right-up/back fingertips near chestSide forward 3 > s right-forward/up at center up 7 left 7 back 7
    face: sad
  BLUSH:
    words: [blush]
    class: verb
    checked: none
    hand: flat_o up/back fingertips near jaw > 5 near cheek up 3 forward 2
    other: mirror
  JOY:
    words: [joy, joyful]
    class: noun
    checked: WLASL
    hand: open_b left-left-up/back fingerPads on chestSide slide down 4 > up-left/back up 13 forward 7 right 4 arc back 2
    other: mirror
    repeat: 2
    face: happy
  HEARTBROKEN:
    words: [heartbroken, heartbreak]
    class: adjective
    checked: none
    hand: open_8 left-left-up/back middleTip on chest slide left 4
    pace: 0.7
    face: sad
    then:
      hand: s forward-left/down radialEdge meet center slide up 8 > forward/left right 11
      other: mirror
  TOUCHED:
    words: [touching, heartwarming]
    class: adjective
    asllex: E_03_097
    checked: ASL-LEX
    hand: open_8 left-left-up/back middleTip near chest forward 8 slide left 4 > on chest slide left 4 hold
    brows: worried
  SHAME-ON-YOU:
    words: [shame on you]
    class: other
    asllex: H_01_066
    checked: ASL-LEX
    hand: 1 forward-left/down indexPad on other.indexBack > forward 10 right 3 up 2
    other: 1 forward-right/down at center up 6 left 4
    repeat: 2
    brows: down
  GUT-FEELING:
    words: [gut feeling, intuition, intuitive]
    class: noun
    asllex: F_01_006
    checked: ASL-LEX
    hand: flat_b left/back fingertips near waist forward 3 > on waist
    repeat: 2
