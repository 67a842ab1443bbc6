version: 1
signs:
  SICK:
    words: [sick, ill, illness, sickness]
    class: adjective
    asllex: B_01_072
    hand: open_8 up-left/back middleTip near forehead forward 3 > on forehead
    other: open_8 right/back middleTip near stomach forward 3 > on stomach
    face: pained
  HEADACHE:
    words: [headache, migraine]
    class: noun
    asllex: B_01_027
    hand: flat_1 up-up-left/left indexTip near forehead forward 3 right 9 > left 6
    other: mirror
    repeat: 2
    face: pained
  HOSPITAL:
    words: [hospital]
    class: noun
    asllex: B_02_026
    hand: h left-up-back/back-back-right twoPads on other.upperArm slide up 5 > on other.upperArm > on other.upperArm slide up 3 left 2 arc forward 2 > on other.upperArm slide up 3 right 2
    tolerance: 35
    other: relaxed forward-forward-down/right at low forward 14 up 6 left 6
  SLEEP:
    words: [sleep, asleep]
    class: [noun, verb]
    asllex: B_03_037
    hand: 5 up/back palm near nose forward 6 > flat_o up-up-left/back fingertips near chin forward 5 down 2
    face: tired
  HEALTH:
    words: [health, healthy]
    class: noun
    asllex: B_02_083
    hand: curved_5 left-up-back/back-down fingertips on shoulder slide down 2 > s up-left/back forward 15
    other: mirror
    tolerance: 35
  MEDICINE:
    words: [medicine, medication, drug]
    class: noun
    asllex: C_03_040
    hand: open_8 left-forward-up/down middleTip on other.palm slide right 2 > on other.palm slide left 2 > on other.palm slide right 2
    other: open_b forward-right/up-up-back at center
    repeat: 2
    tolerance: 30
  HURT:
    words: [hurt, injure, injury]
    class: [verb, adjective]
    asllex: E_01_002
    hand: 1 left-forward/back-left indexTip meet center right 6 slide up 4 circle right,up 2.5
    other: mirror
    repeat: 2
    face: pained
  PAIN:
    words: [pain, ache, sore, painful]
    class: [noun, verb]
    asllex: C_03_033
    hand: 1 left-forward/down at center right 12 up 4 > left-forward/back-up
    other: 1 right-forward/back-up at center left 12 up 4 > right-forward/down
    repeat: 2
    tolerance: 30
    face: pained
  COUGH:
    words: [cough]
    class: [noun, verb]
    asllex: C_02_071
    hand: s up-left/left-down radialEdge near chest forward 2 > on chest
    repeat: 2
    tolerance: 35
    face: pained
  SURGERY:
    words: [surgery, operation]
    class: noun
    asllex: H_03_046
    hand: open_a left-forward-up/down thumbTip on other.palm slide up 2 forward 2 > on other.heel
    other: open_b up-forward/right at center left 6 up 6
    tolerance: 30
  VOMIT:
    words: [vomit, throw up, puke]
    class: verb
    asllex: D_02_072
    hand: 5 up-left/left-back thumbTip near chin down 3 > forward-left/left-back forward 17 down 12 arc up 4
    other: 5 up-forward/right at center up 6 left 8 > forward/right forward 14 down 12 arc up 4
    face: disgusted
  BREATHE:
    words: [breathe, breath]
    class: verb
    asllex: D_03_051
    hand: 5 left/back palm on chest slide up 3 > forward 10 > on chest slide up 3
    other: 5 right/back palm on stomach > forward 10 > on stomach
    pace: 1.4
  BLIND:
    words: [blind]
    class: adjective
    asllex: B_01_016
    hand: curved_v up/back twoTips near nose forward 7 up 3 > on nose slide up 2 arc up 2
  BLOOD:
    words: [blood, bleed]
    class: [noun, verb]
    asllex: C_01_087
    hand: 1 up-left-back/back indexTip on mouth
    pace: 0.7
    then:
      hand: 5 left-left-forward/back-back-left at center up 12 right 4 forward 6 > down 14 wiggle
      other: 5 right-right-forward/back-back-right at center up 6 back 6 left 4
      tolerance: 30
  BODY:
    words: [body, physical]
    class: noun
    asllex: B_01_047
    hand: open_b left-up/back fingerPads on chestSide slide right 3 > left/back on stomach slide right 10 down 2 arc forward 4
    other: mirror
    tolerance: 30
  HEAD:
    words: [head]
    class: noun
    asllex: E_03_044
    hand: flat_b up-up-back/left fingertips on temple > on jaw arc right 3
  FACE:
    words: [face]
    class: noun
    asllex: E_01_053
    hand: 1 up-left-back/back indexTip near nose forward 3 circle up,left 7
  EYE:
    words: [eye, eyes]
    class: noun
    asllex: C_01_062
    hand: 1 up-up-left-back/back indexTip on eye > on far.eye arc forward 3
  EAR:
    words: [ear]
    class: noun
    asllex: D_02_071
    hand: baby_o up-up-back/left indexTip on ear slide down 1 forward 1 > right 2 down 2 forward 1
    repeat: 2
    tolerance: 30
  NOSE:
    words: [nose]
    class: noun
    asllex: G_03_075
    hand: 1 up-up-left/back-left indexTip near nose > on nose
    repeat: 2
  MOUTH:
    words: [mouth, lips]
    class: noun
    asllex: C_02_087
    hand: 1 up-left-back/back indexTip near mouth forward 4 circle up,left 3
    repeat: 2
  TEETH:
    words: [teeth, tooth]
    class: noun
    asllex: D_01_040
    hand: curved_1 up-up-left/back indexTip near mouth left 2 forward 3 > right 5 arc forward 1
    repeat: 2
    mouth: ee
  HAIR:
    words: [hair]
    class: noun
    asllex: A_02_056
    hand: f up/left-forward indexTip near temple forward 2 > right 3
    repeat: 2
  HEART:
    words: [heart]
    class: noun
    asllex: H_02_063
    hand: open_8 left-left-up/back middleTip near chest slide left 4 > on chest slide left 4
    repeat: 2
  STOMACH:
    words: [stomach, belly, tummy]
    class: noun
    asllex: C_03_054
    hand: open_b left/back fingerPads near stomach > on stomach
    repeat: 2
    tolerance: 30
  ARM:
    words: [arm]
    class: noun
    asllex: C_03_043
    hand: flat_b left-up/back fingerPads on other.upperArm > left-left-forward/down-back on other.forearm arc up 2
    other: relaxed forward-forward-right/down at low forward 14 up 8 left 6
    tolerance: 35
  NECK:
    words: [neck]
    class: noun
    hand: flat_1 up-up-left/back indexTip near neck > on neck
    repeat: 2
    tolerance: 30
  SKIN:
    words: [skin]
    class: noun
    asllex: F_01_091
    hand: bent_l up/left thumbTip on cheek > closed_x
  BEARD:
    words: [beard]
    class: noun
    asllex: C_03_085
    hand: c up/back-left fingertips on jaw > flat_o near chin down 4 right 4 forward 2 arc forward 3
    other: mirror
    tolerance: 30
  REST:
    words: [rest, relax]
    class: [noun, verb]
    asllex: B_01_031
    hand: open_b left-left-up/back heel near other.wristBack > on other.wristBack hold
    other: open_b right-right-up/back fingerPads on far.chestSide
    tolerance: 30
  EXERCISE:
    words: [exercise, work out, workout]
    class: [noun, verb]
    asllex: C_01_084
    hand: s up/forward-left at spelling right 4 up 4 back 3 circle up,right 5
    other: mirror
    repeat: 2
  TEMPERATURE:
    words: [temperature, fever]
    class: noun
    hand: 1 left-forward/down indexPad on other.indexSide slide up 2 from right > on other.indexSide slide down 3 from right > on other.indexSide slide up 2 from right
    other: 1 up-forward/right at center up 6 left 6
    repeat: 2
  INFECTION:
    words: [infection, infect]
    class: noun
    asllex: H_02_057
    hand: i up/forward at spelling left 3 > right 6
    repeat: 2
    face: pained
  ACCIDENT:
    words: [accident, collision]
    class: [noun, verb]
    asllex: B_02_059
    hand: 5 left-up/back knuckles meet center right 15 slide up 6 > s left-left-up/back meet center slide up 6
    other: mirror
    tolerance: 30
  CRASH:
    words: [crash]
    class: [noun, verb]
    asllex: J_02_017
    hand: 5 up-left-forward/back-left knuckles near other.palm right 14 up 2 > claw left-up/back on other.palm slide up 2
    other: open_b up-forward/right at center left 8 up 4
    tolerance: 30
  EMERGENCY:
    words: [emergency]
    class: noun
    hand: e up/forward at spelling left 3 > right 6
    repeat: 3
    face: intense
  DIE:
    words: [die, dead, death]
    class: [noun, verb]
    asllex: D_02_021
    hand: open_b forward/down at center right 10 > forward/up right 12 arc up 4
    other: open_b forward/up at center left 16 > forward/down right 12 arc up 4
  LIVE:
    words: [live, life, alive, reside]
    class: [noun, verb]
    asllex: B_03_061
    hand: open_a left-left-up/back fingerBacks on stomach slide right 10 > left-left-up/back on chestSide arc forward 3
    other: mirror
    tolerance: 30
  PREGNANT:
    words: [pregnant, pregnancy]
    class: adjective
    asllex: H_01_031
    hand: open_b left/back fingerPads on stomach slide right 11 down 2 > left-left-forward/back-back-left forward 15 arc up 3
    other: mirror
    tolerance: 30
  SMELL:
    words: [smell, odor, scent]
    class: [noun, verb]
    asllex: E_02_049
    hand: open_b left-up/back fingerPads near mouth forward 2 down 2 right 2 > up 7 arc back 2
    repeat: 2
  AWAKE:
    words: [awake, wake, wake up]
    class: [verb, adjective]
    asllex: G_01_078
    hand: baby_o up/left indexTip on eye > g right 3
    other: mirror
  DIZZY:
    words: [dizzy]
    class: adjective
    asllex: H_02_102
    hand: curved_5 up/back palm near nose forward 7 down 4 circle up,left 4
    repeat: 2
    face: pained
  TOOTHBRUSH:
    words: [toothbrush, brush teeth]
    class: noun
    asllex: D_03_073
    hand: 1 left-left-up/down-back indexSide near mouth right 3 forward 4 > left 6
    repeat: 3
    tolerance: 30
    mouth: ee
  ALLERGY:
    words: [allergy, allergic]
    class: noun
    hand: 1 up-left-back/back indexTip on nose
    pace: 0.7
    then:
      hand: 1 left-left-up/back indexTip on other.indexTip > right 16
      other: 1 right-right-up/back at center left 10 up 6
      tolerance: 30
  PATIENT-PERSON:
    words: [patient]
    class: noun
    cues: [the, a, doctor, nurse, hospital]
    asllex: B_01_060
    hand: p left-up/back middleTip on other.upperArm slide up 6 > on other.upperArm > on other.upperArm slide up 3 left 2 arc forward 2 > on other.upperArm slide up 3 right 2
    tolerance: 35
    other: relaxed forward/right at low forward 14 up 2 left 6
