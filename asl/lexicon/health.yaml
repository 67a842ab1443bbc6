version: 1
signs:
  SICK:
    words: [sick, ill, illness, sickness]
    class: adjective
    asllex: B_01_072
    checked: WLASL
    hand: open_8 up-up-left/left-back middleTip near forehead forward 3 right 6 > on forehead slide right 4
    other: open_8 right-right-right-right-forward/back middleTip near stomach forward 3 elbow 14 > on stomach
    face: pained
  HEADACHE:
    words: [headache, migraine]
    class: noun
    asllex: B_01_027
    checked: WLASL
    hand: flat_1 up-up-left/left indexTip near forehead forward 3 right 11 > left 8
    other: mirror
    repeat: 2
    face: pained
  HOSPITAL:
    words: [hospital]
    class: noun
    asllex: B_02_026
    checked: WLASL
    hand: h left-left-up-back/back-back-right twoPads on other.upperArm slide up 7 > on other.upperArm slide down 1 > on other.upperArm slide up 3 left 3 arc forward 2 > on other.upperArm slide up 3 right 2.5
    other: relaxed right-right-forward-down/back at low right 12
    tolerance: 35
  SLEEP:
    words: [sleep, asleep]
    class: [noun, verb]
    asllex: B_03_037
    checked: WLASL
    hand: 5 up/back palm near nose forward 6 down 4 right 2 > flat_o up-up-left/back fingertips near chin forward 5 down 7
    face: tired
  HEALTH:
    words: [health, healthy]
    class: noun
    asllex: B_02_083
    checked: WLASL
    hand: curved_5 left-up/back fingertips on shoulder slide down 3 left 2 elbow 8 > s up/back-left forward 17 right 4 up 3 elbow 0
    other: mirror
  MEDICINE:
    words: [medicine, medication, drug]
    class: noun
    asllex: C_03_040
    checked: WLASL
    hand: open_8 left-forward-up/down middleTip on other.palm slide right 2 > on other.palm slide left 2 > on other.palm slide right 2
    other: open_b forward-right/up-up-back at center
    repeat: 2
  HURT:
    words: [hurt, injure, injury]
    class: [verb, adjective]
    asllex: E_01_002
    checked: WLASL
    hand: 1 left-left-forward-up/back-left indexTip meet center right 12 slide up 10 > left 10
    other: mirror
    repeat: 2
    face: pained
  PAIN:
    words: [pain, ache, sore, painful]
    class: [noun, verb]
    asllex: C_03_033
    checked: WLASL
    hand: 1 up-left-left-forward/down at center right 21 up 4 > up-left-left-forward/back-up left 7
    other: 1 up-right-right-forward/back-up at center left 21 up 4 > up-right-right-forward/down right 7
    repeat: 2
    face: pained
  COUGH:
    words: [cough]
    class: [noun, verb]
    asllex: C_02_071
    checked: WLASL
    hand: s up-left/left-down radialEdge near chest forward 4 slide up 9 > on chest slide up 3
    repeat: 2
    face: pained
  SURGERY:
    words: [surgery, operation]
    class: noun
    asllex: H_03_046
    checked: WLASL
    hand: open_a left-forward-forward-up/down thumbTip near other.fingerPads up 3 right 2 > on other.fingerPads > on other.heel
    other: open_b up-forward/right at center left 6 up 10
  VOMIT:
    words: [vomit, throw up, puke]
    class: verb
    asllex: D_02_072
    checked: WLASL
    hand: 5 up-left/left-back thumbTip near chin down 3 > forward-left/left-back forward 17 down 19 right 2 arc up 4
    other: 5 up-forward/right at center up 6 left 8 > forward/right forward 14 down 16 arc up 4
    face: disgusted
  BREATHE:
    words: [breathe, breath]
    class: verb
    asllex: D_03_051
    checked: WLASL
    hand: 5 left/back palm on chest slide up 3 > forward 10 > on chest slide up 3
    other: 5 right/back palm on stomach > forward 10 > on stomach
    pace: 1.4
  BLIND:
    words: [blind]
    class: adjective
    asllex: B_01_016
    checked: WLASL
    hand: curved_v up/back twoTips near nose forward 8 down 2 > on nose arc up 1
  BLOOD:
    words: [blood, bleed]
    class: [noun, verb]
    asllex: C_01_087
    checked: WLASL
    hand: 1 up-left/back indexTip on mouth
    other: 5 right-right-forward/back-back-right at center up 6 back 6 left 4
    pace: 0.7
    then:
      hand: 5 left-left-forward/back-back-left at center up 12 right 4 forward 6 > down 15 wiggle
      other: 5 right-right-forward/back-back-right at center up 6 back 6 left 4
  BODY:
    words: [body, physical, anatomy]
    class: noun
    asllex: B_01_047
    checked: WLASL
    hand: open_b left-left-up/back fingerPads on chestSide slide left 2 elbow 25 > left-left-left-forward/back on stomach slide right 6 down 2 arc forward 4 elbow 22
    other: mirror
  HEAD:
    words: [head]
    class: noun
    asllex: E_03_044
    checked: WLASL
    hand: flat_b up-up-back/left fingertips on temple > on jaw arc right 3
  FACE:
    words: [face]
    class: noun
    asllex: E_01_053
    checked: WLASL
    hand: 1 up-left/back indexTip near nose forward 4 circle up,left 10 elbow 25
  EYE:
    words: [eye, eyes]
    class: noun
    asllex: C_01_062
    checked: WLASL
    hand: 1 up-up-left-back/back indexTip on eye > on far.eye arc forward 3
  EAR:
    words: [ear]
    class: noun
    asllex: D_02_071
    checked: WLASL
    hand: baby_o up-up-back/left indexTip on ear slide down 1 forward 1 > right 2 down 2 forward 1
    repeat: 2
  NOSE:
    words: [nose]
    class: noun
    asllex: G_03_075
    checked: WLASL
    hand: 1 up/back-back-left indexTip near nose forward 2 down 1 > on nose
    repeat: 2
  MOUTH:
    words: [mouth, lips]
    class: noun
    asllex: C_02_087
    checked: WLASL
    hand: 1 up-left-back/back indexTip near mouth forward 4 circle up,left 3
    repeat: 2
  TEETH:
    words: [teeth]
    class: noun
    asllex: D_01_040
    checked: WLASL
    hand: curved_1 up-up-up-left/back-back-left indexTip near mouth left 3 forward 2 > right 8 arc forward 1
    repeat: 2
    mouth: ee
  HAIR:
    words: [hair]
    class: noun
    asllex: A_02_056
    checked: WLASL
    hand: f up-up-up-right/left indexTip near temple forward 2 > right 4 up 1
    repeat: 2
  HEART:
    words: [heart]
    class: noun
    asllex: H_02_063
    checked: WLASL
    hand: open_8 left-left-up/back middleTip near chest forward 5 right 5 slide left 4 > on chest slide left 4
    repeat: 2
  STOMACH:
    words: [stomach, belly, tummy, abdomen, abdominal]
    class: noun
    asllex: C_03_054
    checked: WLASL
    hand: open_b left-left-left-left-forward/back fingerPads near stomach forward 5 right 2 elbow 22 > on stomach
    repeat: 2
  ARM:
    words: [arm]
    class: noun
    asllex: C_03_043
    checked: WLASL
    hand: flat_b left-up/back fingerPads on other.upperArm slide up 7 > left-left/back on other.forearm slide forward 4 arc up 2
    other: relaxed forward-forward-right/down at low forward 14 up 8 left 6
  NECK:
    words: [neck]
    class: noun
    checked: WLASL
    hand: 1(index 35 8 4) up-up-left/back-back-left indexTip near neck right 2 > on neck
    repeat: 2
    tolerance: 30
  SKIN:
    words: [skin]
    class: noun
    asllex: F_01_091
    checked: WLASL
    hand: bent_l up/left-left-back thumbTip on cheek > closed_x
  BEARD:
    words: [beard]
    class: noun
    asllex: C_03_085
    checked: WLASL
    hand: c up/back-left fingertips on jaw slide back 1 up 2 > flat_o near chin down 12 right 4 forward 2 arc forward 3
    other: mirror
  REST:
    words: [rest, relax]
    class: [noun, verb]
    asllex: B_01_031
    checked: WLASL
    hand: 5 up-left/back heel near other.wristBack > on other.wristBack hold
    other: 5 up-right/back fingerPads on far.collar
  EXERCISE:
    words: [exercise, work out, workout]
    class: [noun, verb]
    asllex: C_01_084
    checked: WLASL
    hand: s up/left fingerBacks near shoulder forward 2 right 6 up 1 > up/forward-left right 12 up 15
    other: mirror
    repeat: 2
  TEMPERATURE:
    words: [temperature, thermometer]
    class: noun
    checked: WLASL
    hand: 1 left-left-forward/down indexPad on other.indexSide slide up 3 from right > on other.indexSide slide down 3 from right > on other.indexSide slide up 3 from right
    other: 1 up-up-forward/right-forward at center up 11 left 4
    repeat: 2
  INFECTION:
    words: [infection, infect]
    class: noun
    asllex: H_02_057
    checked: WLASL
    hand: i up/forward at spelling left 3 > right 6
    repeat: 2
    face: pained
  ACCIDENT:
    words: [accident, collision]
    class: [noun, verb]
    asllex: B_02_059
    checked: WLASL
    hand: 5 up-left/back knuckles meet center right 21 slide up 15 > s left-left-up/back meet center slide up 15
    other: mirror
  CRASH:
    words: [crash]
    class: [noun, verb]
    asllex: J_02_017
    checked: ASL-LEX
    hand: 5 up-left-forward/back-back-left knuckles near other.palm right 22 up 5 > claw left-up/back on other.palm slide up 2
    other: open_b up-forward/right-back at center left 6 up 6
  EMERGENCY:
    words: [emergency]
    class: noun
    checked: WLASL
    hand: e up/forward at spelling left 3 > right 6
    repeat: 3
    face: intense
  DIE:
    words: [die, dead, death]
    class: [noun, verb]
    asllex: D_02_021
    checked: WLASL
    hand: open_b forward-forward-up/down at center right 6 up 4 > forward-forward-right/up right 20 down 6 arc up 6
    other: open_b forward-forward-up/up at center left 18 up 4 > forward-forward-right/down right 16 down 6 arc up 6
  LIVE:
    words: [live, life, alive, reside]
    class: [noun, verb]
    asllex: B_03_061
    checked: WLASL
    hand: open_a left-left-forward/back-back-left fingerBacks on stomach slide right 9 up 3 > left-left-up/back on chestSide arc forward 3
    other: mirror
  PREGNANT:
    words: [pregnant, pregnancy]
    class: adjective
    checked: WLASL
    hand: 5 left-left-down/back palm near stomach down 3 right 2 > forward 14 down 2 arc up 2
  SMELL:
    words: [smell, odor, scent]
    class: [noun, verb]
    asllex: E_02_049
    checked: WLASL
    hand: open_b up-left-left/back fingerPads near mouth forward 2 down 1 > up 6 forward 1 arc back 1
    repeat: 2
  AWAKE:
    words: [awake, wake, wake up]
    class: [verb, adjective]
    asllex: G_01_078
    checked: WLASL
    hand: baby_o up/left-forward thumbTip on eye > l up/forward-left right 4 up 2
    other: mirror
  DIZZY:
    words: [dizzy]
    class: adjective
    asllex: H_02_102
    checked: WLASL
    hand: curved_5 up-up-left/back fingertips near brow forward 5 right 4 circle up,left 6
    repeat: 2
    face: pained
  TOOTHBRUSH:
    words: [toothbrush, brush teeth]
    class: noun
    asllex: D_03_073
    checked: WLASL
    hand: 1 left-left-up/down-back indexSide near mouth right 3 forward 4 > left 6
    repeat: 3
    mouth: ee
  ALLERGY:
    words: [allergy, allergic]
    class: noun
    checked: WLASL
    hand: 1 up-left/back-back-left indexTip on nose > left-up/back-back-left indexTip on other.indexTip > right 18
    other: 1 right-up/back at center left 10 up 8
  PATIENT-PERSON:
    words: [patient]
    class: noun
    cues: [the, a, doctor, nurse, hospital]
    asllex: B_01_060
    checked: ASL-LEX
    hand: p left-up/back middleTip on other.upperArm slide up 6 > on other.upperArm > on other.upperArm slide up 3 left 2 arc forward 2 > on other.upperArm slide up 3 right 2
    other: relaxed forward/right at low forward 14 up 2 left 6
  CARE:
    words: [care, caring]
    class: [noun, verb]
    checked: WLASL
    hand: k left-forward-forward-up/left-back ulnarEdge on other.radialEdge from up
    other: k forward-forward-right/right-back at center forward 2 left 1 circle up,forward 5
    repeat: 2
  BACK-BODY:
    words: [back]
    class: noun
    checked: none
    hand: open_b up-back/back-down fingerPads near shoulder up 2 > on shoulder slide up 2
    repeat: 2
  DIABETES:
    words: [diabetes, diabetic]
    class: noun
    checked: WLASL
    hand: open_b up-up-left/back fingerPads on chin slide up 1.5 > flat_b up-up-left-forward/back-back-up down 9 forward 2
    repeat: 2
  BONE:
    words: [bone, skeleton]
    class: noun
    asllex: C_03_015
    checked: WLASL
    hand: bent_v up-left/back heel near other.wristBack forward 4 > on other.wristBack from forward
    other: bent_v up-right/back at center right 6 up 11 back 10
    repeat: 2
  THERAPY:
    words: [therapy, therapeutic, treatment]
    class: noun
    asllex: H_03_088
    checked: WLASL
    hand: t forward-left-up/left-back ulnarEdge on other.palm
    other: open_b forward-right/up at center down 2 > up 11
    repeat: 2
  MUSCLE:
    words: [muscle, muscular]
    class: noun
    asllex: G_01_095
    checked: WLASL
    hand: flat_b left-left-up/back fingertips near other.upperArm slide up 5 forward 4 > on other.upperArm slide up 5
    other: s right-forward/back at low forward 10 up 4 right 2
    repeat: 2
  ENERGY:
    words: [energy]
    class: noun
    asllex: G_02_056
    checked: WLASL
    hand: e up-left/down-left-forward radialEdge on other.upperArm slide up 9 > left/up-back ulnarEdge on other.elbowCrook arc forward 7
    other: relaxed forward-forward-right/right at low forward 14 up 6 left 6
  RECOVER:
    words: [recover, recovery, heal, cure]
    class: verb
    checked: WLASL
    hand: curved_5 left-up-back/back-down fingertips on shoulder slide down 2 > s up-left/back forward 18 right 3
    other: mirror
    pace: 1.3
  DIARRHEA:
    words: [diarrhea, diarrhoea]
    class: noun
    checked: WLASL
    hand: 5 up-left-forward/left-back thumbTip near other.ulnarEdge from down > down 12 right 1 back 1
    other: c right-forward-up/back at center up 17
    repeat: 2
  SURGEON:
    words: [surgeon]
    class: noun
    asllex: A_02_007
    checked: WLASL
    hand: open_a up-left-forward/down-forward thumbTip on other.fingerPads > on other.heel
    other: open_b up-forward/right at center left 6 up 10
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 14 > forward-up/left down 16
      other: mirror
      pace: 0.8
  THROAT:
    words: [throat]
    class: noun
    checked: WLASL
    hand: g up-left/back indexTip near throat up 2 > down 7
  SHOULDER:
    words: [shoulder]
    class: noun
    asllex: A_02_055
    checked: WLASL
    hand: flat_b up-left-left/back-back-down fingerPads near shoulder up 3 forward 2 right 2 > on shoulder slide left 1.5
    repeat: 2
  TONGUE:
    words: [tongue]
    class: noun
    checked: WLASL
    hand: 1 up-up-left/back-back-left indexTip near mouth forward 4 > right 1 back 6
    repeat: 2
    mouth: ah
  ORAL:
    words: [oral, lipread]
    class: adjective
    asllex: C_03_024
    checked: WLASL
    hand: curved_v up-up-up-left/back twoTips near mouth forward 3 circle up,left 4
    repeat: 2
  PNEUMONIA:
    words: [pneumonia]
    class: noun
    checked: WLASL
    hand: p left-up/back middleTip on chestSide slide up 3 left 2 > on chestSide slide down 6 left 2
    other: mirror
    repeat: 2
  LIP:
    words: [lip]
    class: noun
    checked: WLASL
    hand: 1 up-up-left/back indexTip near mouth right 1 back 1 circle up,left 3
  SWALLOW:
    words: [swallow]
    class: verb
    asllex: B_02_019
    checked: WLASL
    hand: 1 up-left/left indexSide near throat up 2 forward 3 > down 12 arc back 1
  STING:
    words: [sting]
    class: [noun, verb]
    asllex: H_03_022
    checked: WLASL
    hand: bent_1 up-left-forward/down-forward indexTip near other.back up 10 right 3 > on other.back > up 8 right 2
    other: s right-forward/down at center up 5
    face: pained
  CANCER:
    words: [cancer]
    class: noun
    asllex: F_01_047
    checked: ASL-LEX
    hand: open_e left-forward/down fingertips on other.heel slide up 1.5 > flat_o on other.palm slide up 1.5 > open_e on other.palm slide up 1.5 forward 1 > flat_o on other.fingerPads slide up 1.5
    other: open_b forward-right/up at center
  VISION:
    words: [vision, eyesight]
    class: noun
    asllex: J_01_025
    checked: ASL-LEX
    hand: v up/back middleTip on eye > forward 12
    other: mirror
    repeat: 2
  FINGER:
    words: [finger]
    class: noun
    checked: none
    hand: 1 left-forward/down indexTip near other.indexTip > near other.middleTip arc up 3 > near other.ringTip arc up 3
    other: 5 up-right-forward/back at center left 4 up 3
  INJECT:
    words: [inject, injection, vaccine, vaccinate, vaccination, immunization]
    class: [noun, verb]
    asllex: D_03_009
    checked: ASL-LEX
    hand: l left-left-up/back indexTip near other.upperArm right 5 > bent_l on other.upperArm
    other: relaxed forward-forward-right/right at low forward 14 up 6 left 6
  SWEAT:
    words: [sweat]
    class: [noun, verb]
    asllex: H_02_051
    checked: ASL-LEX
    hand: 4 up-left/down-back indexSide on temple > left-left-up/down-down-left down 14 right 3 wiggle
  CHEEK:
    words: [cheek]
    class: noun
    asllex: G_03_052
    checked: ASL-LEX
    hand: baby_o up/left indexTip on cheek > right 2
    repeat: 2
  MEDICAL:
    words: [medical, medically]
    class: adjective
    checked: none
    hand: flat_m left-forward/down fingertips near other.wristInner up 4 > on other.wristInner
    other: open_b forward-right/up at center
    repeat: 2
  DISEASE:
    words: [disease, disorder]
    class: noun
    checked: none
    hand: open_8 up-left/left-back-down middleTip near brow forward 2 right 4 up 1 circle up,left 3
    other: open_8 right/back middleTip near stomach forward 2 up 3 elbow 15 circle up,right 2
    repeat: 2
  CHEST:
    words: [chest]
    class: noun
    checked: none
    hand: flat_b left-left-left-up-up-forward/back-back-left fingertips near chestSide forward 3 elbow 8 > on chestSide
    other: mirror
    repeat: 2
  LUNG:
    words: [lung]
    class: noun
    checked: none
    hand: flat_b left-up/back fingertips on chestSide slide up 3 > on chestSide slide down 4
    other: mirror
    repeat: 2
  BRAIN:
    words: [brain]
    class: noun
    checked: WLASL
    hand: 1(index 25 15 10) up-up-left/back-left indexTip near temple right 3 > on temple
    repeat: 2
  URINE:
    words: [urine, urinate, pee, urinary]
    class: noun
    checked: none
    hand: p up-up-left/back middleTip near nose forward 3 down 1 > on nose slide down 0.5
    repeat: 2
  PILL:
    words: [pill, take pill, capsule]
    class: noun
    checked: none
    hand: baby_o up/back indexTip near mouth forward 6 > l back 2
    repeat: 2
  SHAVE:
    words: [shave, razor]
    class: verb
    asllex: H_03_018
    checked: WLASL
    hand: curved_1 up/forward-forward-left indexSide on cheek slide up 2 > on jaw
    repeat: 2
  CHOKE:
    words: [choke]
    class: verb
    asllex: G_01_079
    checked: WLASL
    hand: c left-left-up/back web near throat forward 8 down 3 > near throat down 2
    face: pained
  BALD:
    words: [bald]
    class: adjective
    asllex: F_02_100
    checked: WLASL
    hand: open_8 up-left/down-left middleTip near headTop right 4 down 2 circle forward,left 4
    repeat: 2
  BURP:
    words: [burp]
    class: [noun, verb]
    checked: WLASL
    hand: flat_o up-left/back fingertips near chest > flat_b up 10
    mouth: puff
  TOBACCO:
    words: [tobacco]
    class: noun
    asllex: A_02_049
    checked: WLASL
    hand: curved_5 up-up-left/left-back middleTip on jaw > up-left/back
    repeat: 2
  HAIRCUT:
    words: [haircut]
    class: noun
    asllex: C_02_081
    checked: WLASL
    hand: v up-up-left/left-forward twoTips near temple right 4 forward 3 > h up 1 right 1 back 3
    other: mirror
    repeat: 2
  DEODORANT:
    words: [deodorant]
    class: noun
    asllex: A_01_086
    checked: WLASL
    hand: s left-up/back radialEdge near far.chestSide left 4 > down 6
    other: s up/right at high left 14 up 10
    repeat: 2
  MUSTACHE:
    words: [mustache, moustache]
    class: noun
    asllex: B_01_021
    checked: WLASL
    hand: g up/left indexTip on upperLip slide right 2 > baby_o right 8
    other: mirror
  AUDIOLOGY:
    words: [audiology]
    class: noun
    checked: WLASL
    hand: a up-up-up-left/left-forward thumbBack near ear right 3 slide up 1.5 circle up,forward 3
    repeat: 2
  AUDIOLOGIST:
    words: [audiologist]
    class: noun
    checked: WLASL
    hand: a up-up-up-left/left-forward thumbBack near ear right 3 slide up 1.5 circle up,forward 3
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  POOP:
    words: [poop, feces, bowel movement]
    class: [noun, verb]
    asllex: H_03_072
    checked: WLASL
    hand: open_a left-left-up-forward/back-back-up thumbTip on other.ulnarEdge slide right 2 from down > down 14 right 2 back 1
    other: s right-forward/back at center up 13
  SNEEZE:
    words: [sneeze]
    class: [noun, verb]
    asllex: K_02_023
    checked: WLASL
    hand: 1 left-left-up/down indexSide on upperLip hold
    head: nod
  SORE-THROAT:
    words: [sore throat]
    class: noun
    checked: WLASL
    hand: g up-left/back indexTip near throat up 2 > down 7
    repeat: 2
    face: pained
  AMPUTATE:
    words: [amputate, amputation]
    class: verb
    checked: WLASL
    hand: open_b up-left/back-back-left ulnarEdge near other.forearm up 15 > left-left-up-forward/back on other.forearm
    other: relaxed forward-right/down at center down 5 right 2 forward 3
  PSYCHOLOGIST:
    words: [psychologist]
    class: noun
    asllex: A_03_010
    checked: WLASL
    hand: open_b up-forward/left ulnarEdge near other.web up 3 from up > on other.web from up
    other: open_b up-forward/forward at center left 7 up 10
    repeat: 2
    pace: 0.8
    then:
      hand: open_b up-forward/left at front up 14 > forward-up/left down 16
      other: mirror
      pace: 0.8
  HEART-ATTACK:
    words: [heart attack]
    class: noun
    checked: WLASL
    hand: open_8 left-left-up/back middleTip on chest slide left 4
    pace: 0.7
    then:
      hand: s left-up/back knuckles near other.palm back 9 > on other.palm
      other: open_b right-up/back at center up 10 forward 8 left 3
    face: pained
  COCHLEAR-IMPLANT:
    words: [cochlear implant]
    class: noun
    checked: WLASL
    hand: bent_v up/left twoTips near ear right 8 up 5 > on ear slide up 3
  SHAMPOO:
    words: [shampoo]
    class: noun
    asllex: D_01_035
    checked: WLASL
    hand: claw up/left fingertips near temple up 7 > forward 4
    other: mirror
    repeat: 3
  INHALE:
    words: [inhale, breathe in]
    class: verb
    checked: none
    hand: flatspread_5 up/back fingertips near mouth forward 14 > flat_o near mouth
    mouth: oo
  YAWN:
    words: [yawn]
    class: [noun, verb]
    asllex: F_02_079
    checked: ASL-LEX
    hand: open_b left-left-up/back fingerPads near mouth forward 3 > on mouth
    repeat: 2
    mouth: ah
    face: tired
  CURLY:
    words: [curly, curl]
    class: adjective
    asllex: H_02_007
    checked: ASL-LEX
    hand: curved_5 up-up-up-back/left fingertips near temple right 4 circle up,forward 3
    other: mirror
    repeat: 2
  STETHOSCOPE:
    words: [stethoscope]
    class: noun
    asllex: D_03_028
    checked: ASL-LEX
    hand: baby_o up/left indexTip on ear
    other: mirror
    pace: 0.7
    then:
      hand: o left-up/back fingertips on chest slide left 4 > on chest slide right 5 arc forward 3
  FAINT:
    words: [faint, pass out, unconscious]
    class: verb
    asllex: G_03_046
    checked: ASL-LEX
    hand: 1 up-left/back indexTip on brow
    pace: 0.7
    then:
      hand: s up-forward/forward-down at front up 16 > 5 forward/down down 18
      other: mirror
  BLINK:
    words: [blink]
    class: verb
    asllex: G_02_055
    checked: ASL-LEX
    hand: l up/left thumbTip near eye right 4 up 1 > baby_o
    other: mirror
  WINK:
    words: [wink]
    class: verb
    asllex: D_03_094
    checked: ASL-LEX
    hand: g up/left indexTip near eye right 4 up 2 > baby_o > g
  CHIN:
    words: [chin]
    class: noun
    asllex: F_02_070
    checked: ASL-LEX
    hand: flat_1 up/back indexTip near chin forward 2 > on chin
    repeat: 2
  WASH-HANDS:
    words: [wash hands, handwashing]
    class: verb
    asllex: F_01_056
    checked: ASL-LEX
    hand: open_b left-forward/down on other.palm circle forward,left 3 elbow 12
    other: open_b forward-right/up at center up 3
    repeat: 3
  WASH-FACE:
    words: [wash face]
    class: verb
    asllex: G_01_011
    checked: WLASL
    hand: open_b up-up-left/back fingerPads on cheek slide up 1 circle up,left 2
    other: mirror
    repeat: 2
  NOSEBLEED:
    words: [nosebleed]
    class: noun
    asllex: K_01_092
    checked: ASL-LEX
    hand: 4 left-up/back indexSide near upperLip > down 11 wiggle
    repeat: 2
  HEARING-AID:
    words: [hearing aid]
    class: noun
    asllex: B_01_015
    checked: WLASL
    hand: curved_l up/forward-forward-left indexSide near ear up 2 right 5 > on ear slide up 2
    repeat: 2
  ADDICT:
    words: [addict, addiction, addicted]
    class: [noun, verb]
    asllex: H_02_073
    checked: ASL-LEX
    hand: bent_1 up-up-left/back indexTip on mouthCorner > right 8 forward 2
  FALL-ASLEEP:
    words: [fall asleep, doze]
    class: verb
    asllex: E_03_006
    checked: ASL-LEX
    hand: curved_5 up/back palm near nose forward 7 down 3 > s up-left/back ulnarEdge near other.radialEdge from up arc forward 3
    other: s right-forward/back-right at center up 3
    face: tired
    head: nod
  GOOSEBUMPS:
    words: [goosebumps]
    class: noun
    asllex: G_03_096
    checked: ASL-LEX
    hand: curved_4 left-left-forward/down fingertips on other.wristBack from up > on other.forearm from up
    other: open_b right/down at center right 8 elbow 20
  CONTACT-LENS:
    words: [contact lens]
    class: noun
    asllex: E_02_074
    checked: ASL-LEX
    hand: open_8 up-up-left/back middleTip on eye > on far.eye arc forward 4
  VITAMIN:
    words: [vitamin]
    class: noun
    asllex: E_01_043
    checked: ASL-LEX
    hand: v up/forward at spelling up 3 > up-up-up-forward/left
    repeat: 3
  MASSAGE:
    words: [massage]
    class: [noun, verb]
    asllex: H_01_100
    checked: ASL-LEX
    hand: curved_5 forward/down at front up 6 > flat_o forward 3
    other: mirror
    repeat: 3
  BANDAGE:
    words: [bandage, band-aid]
    class: [noun, verb]
    asllex: F_02_020
    checked: ASL-LEX
    hand: h left-forward/down twoPads on other.back > right 7
    other: s right-forward/down at center
    repeat: 2
  FRECKLES:
    words: [freckles]
    class: noun
    asllex: B_01_083
    checked: ASL-LEX
    hand: curved_5 up/back fingertips near cheek right 1 forward 3 > on cheek > near cheek forward 2 up 2 right 1 arc forward 2
    other: mirror
  PHARMACIST:
    words: [pharmacist]
    class: noun
    asllex: E_01_051
    checked: ASL-LEX
    hand: open_8 left-forward-up/down middleTip on other.palm slide right 2 > on other.palm slide left 2
    other: open_b forward-right/up at center
    repeat: 2
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  PHARMACY:
    words: [pharmacy, drugstore]
    class: noun
    checked: none
    hand: open_8 left-forward-up/down middleTip on other.palm slide right 2 > on other.palm slide left 2
    other: open_b forward-right/up at center
    repeat: 2
    pace: 0.8
    then:
      hand: flat_o up-forward/forward-down at front up 10 > forward/down forward 4
      other: mirror
      repeat: 2
  NAVEL:
    words: [navel, belly button]
    class: noun
    asllex: E_03_007
    checked: ASL-LEX
    hand: f left/back indexTip near stomach forward 5 slide down 4 > on stomach slide down 4
  CAREGIVER:
    words: [caregiver, caretaker]
    class: noun
    checked: none
    hand: k up-forward/left ulnarEdge on other.radialEdge
    other: k up-right-forward/right-back at center up 2 circle up,forward 4
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  SLEEPY:
    words: [sleepy, drowsy, drowsiness]
    class: adjective
    checked: WLASL
    hand: 5 up-up-left/back palm near nose forward 8 down 10 right 1 > flatspread_5 down 7 forward 2
    repeat: 2
    face: tired
  TOOTH:
    words: [tooth]
    class: noun
    checked: WLASL
    hand: curved_1 up-up-left/back-back-left indexTip near mouth right 2 forward 3 > near mouth right 2 back 1
    repeat: 2
    mouth: ee
  DRUG:
    words: [drug, narcotic]
    class: noun
    cues: [illegal, abuse, addict, addiction, alcohol, dealer, street, overdose]
    checked: WLASL
    hand: s left-forward/back-up ulnarEdge near other.elbowCrook up 4 > on other.elbowCrook
    other: s forward-forward-right/up at low forward 14 up 6 left 6
    repeat: 2
  FEVER:
    words: [fever]
    class: noun
    checked: none
    hand: open_b left-left-up/forward back on forehead slide up 2 elbow 20
    pace: 0.8
    then:
      hand: 1 left-left-forward/down indexPad on other.indexSide slide down 3 from right > on other.indexSide slide up 2 from right
      other: 1 up-up-forward/right-forward at center up 8 left 4
  STOMACHACHE:
    words: [stomachache, stomach ache]
    class: noun
    checked: none
    hand: 1 left-left-forward/back indexTip near stomach forward 6 right 10 > left 7
    other: mirror
    repeat: 2
    face: pained
  BLOOD-PRESSURE:
    words: [blood pressure]
    class: noun
    checked: none
    hand: c left-up/back fingerPads on other.upperArm > flat_c
    other: relaxed forward-forward-right/up at low forward 14 up 6 left 6
    repeat: 2
  HEARTBEAT:
    words: [heartbeat]
    class: noun
    checked: none
    hand: s left-up/back knuckles near other.palm back 3 > on other.palm
    other: open_b right-up/back at center up 9 left 3
    repeat: 3
  THUMB:
    words: [thumb]
    class: noun
    checked: none
    hand: 1 left-forward/down indexTip near other.thumbTip up 2 > on other.thumbTip
    other: open_a forward-right/right-back at center left 3
    repeat: 2
  EYEBROW:
    words: [eyebrow]
    class: noun
    checked: none
    hand: 1 up-left/back indexTip on brow slide left 2 > on brow slide right 2
    repeat: 2
  JAW:
    words: [jaw]
    class: noun
    checked: none
    hand: 1 up-up-left/back indexTip on jaw slide back 2 up 1 > on chin slide right 2
  WAIST:
    words: [waist]
    class: noun
    checked: none
    hand: open_b left-forward/down radialEdge on stomach slide right 5 down 3 > forward-left/down on waist slide right 3
    other: mirror
  HIP:
    words: [hip]
    class: noun
    checked: none
    hand: open_b forward-forward-down/left-left-left-back fingerPads near hip right 3 > on hip
    repeat: 2
  BREAST:
    words: [breast]
    class: noun
    checked: none
    hand: flat_b left-up/back fingertips on chestSide slide down 3 > on far.chestSide slide down 3 arc forward 5
  MENSTRUATION:
    words: [menstruation, menstrual, menstruate]
    class: noun
    checked: none
    hand: a up/left fingerBacks near jaw right 2 > on jaw
    repeat: 2
  SEIZURE:
    words: [seizure, epilepsy]
    class: noun
    checked: none
    hand: bent_v left-forward/up back on other.palm slide left 2 > on other.palm slide right 2
    other: open_b forward-right/up at center
    repeat: 3
    pace: 0.7
  INHALER:
    words: [inhaler]
    class: noun
    checked: none
    hand: curved_l up/left-back thumbTip near chin forward 2 > bent_l
    repeat: 2
    mouth: oo
  GOATEE:
    words: [goatee]
    class: noun
    asllex: G_01_074
    checked: ASL-LEX
    hand: c up/back fingertips on chin > flat_o down 8 forward 2
  SIDEBURNS:
    words: [sideburns]
    class: noun
    asllex: F_01_087
    checked: ASL-LEX
    hand: g up/left indexTip on cheek slide back 2 up 2 > baby_o on jaw slide back 1
    other: mirror
  VAGINA:
    words: [vagina, vaginal]
    class: noun
    asllex: F_02_065
    checked: ASL-LEX
    hand: l forward-forward-left-down/down indexTip meet center right 4 > meet center
    other: mirror
    repeat: 2
  GENDER:
    words: [gender]
    class: noun
    checked: none
    hand: g up/left indexTip on temple > on jaw arc right 3
  CORONAVIRUS:
    words: [coronavirus, covid]
    class: noun
    checked: none
    hand: 5 up-left/forward-left heel on other.back from back > up/forward on other.back from back
    other: s right-up/forward-down at center up 8
    repeat: 2
  MASK:
    words: [mask, face mask]
    class: noun
    checked: none
    hand: curved_l up-left/back-left indexTip near nose forward 3 right 4 > up/left-back near cheek right 3
    other: mirror
  SWELL:
    words: [swell, swelling, swollen]
    class: [noun, verb, adjective]
    checked: none
    hand: curved_5 left-forward/down fingertips on other.back > up 9
    other: open_b right-forward/down at center up 2
    mouth: puff
  CRAMP:
    words: [cramp]
    class: [noun, verb]
    checked: none
    hand: a left-left-forward/back at center right 9 down 6 > left-left-forward/down
    other: a right-right-forward/down at center left 9 down 6 > right-right-forward/back
    repeat: 2
    face: pained
  PULSE:
    words: [pulse]
    class: noun
    checked: none
    hand: open_8 left-forward/down middleTip on other.wristInner elbow 25 hold
    other: s forward-right/up-up-back at center forward 6 left 4
  CRUTCHES:
    words: [crutch, crutches]
    class: noun
    checked: none
    hand: s forward-down/left at low right 10 up 8 forward 6 > back 6 down 5
    other: mirror
    repeat: 2
  CANE:
    words: [walking stick, walking cane]
    class: noun
    checked: none
    hand: closed_x forward/down-left at low right 6 up 10 forward 4 > forward 9 down 7 arc up 4
    repeat: 2
  FASTING:
    words: [fasting]
    class: noun
    checked: none
    hand: f left-left-up/back indexTip on mouth slide left 3 down 1 > on mouth slide right 3 down 1
  SEX:
    words: [sex, sexual, sexually]
    class: [noun, adjective]
    checked: none
    hand: x up/forward-left indexKnuckle on eye > on jaw arc right 3
  PENIS:
    words: [penis]
    class: noun
    asllex: F_03_095
    checked: ASL-LEX
    hand: p up-up-forward/back middleTip near nose forward 2 > on nose
    repeat: 2
  ELBOW:
    words: [elbow]
    class: noun
    checked: none
    hand: 1 left-left-up/back indexTip near other.elbow down 3 > on other.elbow
    other: s right-up/back at center right 10 up 17 back 6
    repeat: 2
  WRIST:
    words: [wrist]
    class: noun
    checked: none
    hand: g left-forward/down indexTip near other.wristBack up 4 > on other.wristBack
    other: s right-forward/down at center up 4
    repeat: 2
  FINGERNAIL:
    words: [fingernail]
    class: noun
    checked: none
    hand: 1 left-forward/down indexTip near other.indexBack up 4 > on other.indexBack
    other: 5 right-forward/down at center up 4
    repeat: 2
  RIBS:
    words: [rib]
    class: noun
    checked: none
    hand: curved_4 left/back fingertips on stomach slide right 3 up 10 > on stomach slide right 11 up 9
    other: mirror
  TOOTHPASTE:
    words: [toothpaste]
    class: noun
    checked: none
    hand: closed_x left-forward/down thumbTip near other.indexKnuckle up 3 > near other.indexTip up 3
    other: 1 right-forward/down at center up 6
  NAIL-CLIPPER:
    words: [nail clipper]
    class: noun
    asllex: E_01_077
    checked: ASL-LEX
    hand: curved_l left-forward/left-down thumbTip near other.indexTip right 2 > baby_o
    other: 5 right-forward/down at center up 6 left 5
    repeat: 3
