version: 1
signs:
  MOTHER:
    words: [mother, mom, mommy, mum, mama]
    class: noun
    asllex: B_02_008
    hand: 5 up/left thumbTip near chin > on chin
    repeat: 2
  FATHER:
    words: [father, dad, daddy, papa]
    class: noun
    asllex: B_01_077
    hand: 5 up/left thumbTip near forehead > on forehead
    repeat: 2
  SISTER:
    words: [sister]
    class: noun
    asllex: D_03_050
    hand: l up-forward/left thumbTip on jaw
    then:
      hand: l forward-left/left-back ulnarEdge near other.radialEdge up 6 > on other.radialEdge
      other: l forward-right/right-back at center
  BROTHER:
    words: [brother]
    class: noun
    asllex: B_01_065
    hand: l up/left thumbTip on forehead
    then:
      hand: l forward-left/left-back ulnarEdge near other.radialEdge up 8 > on other.radialEdge
      other: l forward-right/right-back at center
  GRANDMOTHER:
    words: [grandmother, grandma, granny]
    class: noun
    asllex: C_02_027
    hand: 5 up/left thumbTip on chin > forward 9 arc up 4 > forward 9 arc up 4
  FAMILY:
    words: [family]
    class: noun
    asllex: C_01_025
    hand: f up-forward/forward-left indexTip meet center slide up 8 > up-forward/back-up ulnarEdge meet center slide up 8 forward 8 arc right 10
    other: mirror
    tolerance: 35
  BABY:
    words: [baby, infant]
    class: noun
    asllex: C_01_017
    hand: open_b left/up back on other.forearmInner
    other: open_b right/up at center right 16 down 6 back 6 > left 12
    repeat: 2
    tolerance: 35
  BIRTHDAY:
    words: [birthday]
    class: noun
    asllex: D_01_054
    hand: open_8 up-left/back middleTip on chin
    then:
      hand: open_8 left-up/back middleTip near chest slide up 6 > on chest slide up 6
  LOVE:
    words: [love, adore]
    class: verb
    asllex: G_01_068
    hand: s up-left/back wristInner on other.wristBack hold
    other: s up-right/back wristInner near chest
    face: happy
