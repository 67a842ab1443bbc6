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
    hand: flat_1 up-left/back-left indexTip near brow forward 6 right 6 > left 6
    other: mirror
    repeat: 2
    face: pained
  HOSPITAL:
    words: [hospital]
    class: noun
    asllex: B_02_026
    hand: h left-up/back twoTips on other.upperArm slide up 9 > on other.upperArm slide up 3 > near other.upperArm slide up 6 right 2 > on other.upperArm slide up 6 right 2 > on other.upperArm slide up 6 left 2
    other: open_b forward-down/right at low back 8
    tolerance: 35
  SLEEP:
    words: [sleep, asleep]
    class: verb
    asllex: B_03_037
    hand: 5 up/back palm near nose forward 5 > flat_o fingertips near chin forward 5 down 2
    face: tired
