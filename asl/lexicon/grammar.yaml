version: 1
# The signs that the English rules name. A third person is placed on the dominant side.
signs:
  I:
    words: [i, me]
    class: other
    asllex: B_01_068
    checked: WLASL me
    hand: 1(index 40 12 5) left-left-left-up-up/back indexTip near chest forward 4 right 2 up 2 elbow 8 > on chest slide up 2
    tolerance: 40
  YOU:
    words: [you]
    class: other
    asllex: D_02_065
    checked: WLASL
    hand: 1 forward-forward-up/left-left-down at front up 8 left 4 back 4 > forward-forward-forward-forward-up/left-left-down forward 10
  YOU-ALL:
    words: [you all, y'all, you guys, all of you]
    class: other
    checked: none
    hand: 1 forward-left/down at center up 8 forward 6 > forward-right/down right 24 arc forward 5
  HE:
    words: [he, him]
    class: other
    asllex: F_02_044
    checked: WLASL she
    hand: 1 forward-right-up/left-forward-down at front up 5 right 2 back 4 > right 8 forward 7
    gaze: hand
  SHE:
    words: [she]
    class: other
    asllex: F_02_044
    checked: WLASL
    hand: 1 forward-right-up/left-forward-down at front up 5 right 2 back 4 > right 8 forward 7
    gaze: hand
  IT:
    words: [it]
    class: other
    asllex: F_01_035
    checked: ASL-LEX
    hand: 1 forward-forward-forward-up-right/left-left-down at front up 4 right 2 back 4 > forward-forward-forward-right-right/left-left-forward-down right 6 forward 6 down 6
    tolerance: 30
    gaze: hand
  THEY:
    words: [they, them]
    class: other
    asllex: E_01_044
    checked: WLASL
    hand: 1 forward-left/down-left at front up 8 forward 3 left 6 > forward-right/down-down-left right 23 back 4 arc forward 3
    tolerance: 30
    gaze: hand
  WE:
    words: [we, us]
    class: other
    asllex: G_03_019
    checked: WLASL
    hand: 1(index 40 12 5) left-up/back indexTip on collar slide down 2 elbow 8 > left-left-up/back on far.collar slide down 2 arc forward 7
    tolerance: 40
  TWO-OF-US:
    words: [two of us, both of us, you and i, you and me]
    class: other
    asllex: H_02_090
    checked: ASL-LEX
    hand: k forward-up/up-back at front up 8 forward 4 > up/back back 9 up 4
    repeat: 2
    tolerance: 30
  MY:
    words: [my, mine]
    class: other
    asllex: C_01_060
    checked: WLASL
    hand: open_b left-left-up/back palm near chest forward 6 right 2 > on chest
  YOUR:
    words: [your, yours]
    class: other
    asllex: F_01_052
    checked: WLASL
    hand: open_b up/forward at front up 14 left 3 back 3 > up-up-up-up-forward/forward forward 11
  HIS:
    words: [his]
    class: other
    asllex: F_02_058
    checked: WLASL
    hand: open_b up-up-forward/forward at front up 15 right 12 back 4 > forward 7 right 7
    gaze: hand
  HER:
    words: [her, hers]
    class: other
    asllex: F_02_058
    checked: WLASL his
    hand: open_b up-up-forward/forward at front up 15 right 12 back 4 > forward 7 right 7
    gaze: hand
  ITS:
    words: [its]
    class: other
    checked: none
    hand: open_b up-up-forward/forward-forward-down at front up 5 right 10 back 3 > forward 7 right 6
    gaze: hand
  THEIR:
    words: [their, theirs]
    class: other
    checked: WLASL
    hand: open_b up-up-up-forward/forward at front up 10 forward 3 left 3 > up-up-up-forward/forward-forward-forward-right right 23 back 3 arc forward 3
    gaze: hand
  OUR:
    words: [our, ours]
    class: other
    asllex: G_02_067
    checked: WLASL
    hand: open_b(fingers 22 14 6) up-up-left/left-forward radialEdge on chestSide slide up 3 > left-up/back-up ulnarEdge on far.chestSide arc forward 11
    tolerance: 45
  MYSELF:
    words: [myself, by myself]
    class: other
    asllex: D_03_024
    checked: WLASL
    hand: open_a left-up/back fingerBacks near chest forward 1 > on chest
    repeat: 2
  YOURSELF:
    words: [yourself, yourselves, by yourself]
    class: other
    checked: WLASL
    hand: open_a up-up-forward/left at front up 13 left 4 > up-forward/left forward 9 down 3
    repeat: 2
  HIMSELF:
    words: [himself, herself, itself, by himself, by herself, by itself]
    class: other
    checked: none
    hand: open_a forward-right-up/left-forward at front up 10 right 6 > forward 5 right 6
    repeat: 2
    gaze: hand
  THEMSELVES:
    words: [themselves, by themselves]
    class: other
    checked: WLASL
    hand: open_a up-up-forward/left at front up 8 forward 3 left 11 > up-up-forward-right/left-forward right 20 back 3 arc forward 4
  OURSELVES:
    words: [ourselves, by ourselves]
    class: other
    checked: none
    hand: open_a left-up/back fingerBacks on chestSide > left/back on far.chestSide arc forward 8
  THIS:
    words: [this]
    class: other
    asllex: F_01_035
    checked: ASL-LEX
    hand: 1(index 50 6 3) forward-forward-forward-forward-up-left/down-down-down-left at center up 7 right 8 > forward-forward-forward-left/down-down-down-left down 9
    gaze: hand
  THESE:
    words: [these, those]
    class: other
    asllex: G_03_095
    checked: ASL-LEX
    hand: flat_1 forward-left/down at center up 3 > forward/down right 20 arc forward 3
    gaze: hand
  THAT:
    words: [that]
    class: other
    asllex: C_03_059
    checked: WLASL
    hand: y up/forward at front up 18 right 5 > up-forward/down-forward down 17 forward 6
    gaze: hand
  HERE:
    words: [here]
    class: other
    asllex: D_01_089
    checked: WLASL
    hand: open_b forward/up at front right 5 up 2 circle forward,left 7
    other: mirror
    repeat: 2
  THERE:
    words: [there, over there]
    class: other
    asllex: D_02_060
    checked: WLASL
    hand: 1 up-forward-right/forward-left at front up 19 right 6 back 3 > forward-forward-right-up/left-forward-down forward 12 right 5 down 10
    gaze: hand

  WHAT:
    words: [what]
    class: other
    asllex: D_02_084
    checked: ASL-LEX
    hand: 5 up-forward/up-back at front up 5 right 2 > right 11
    other: mirror
    repeat: 2
  WHERE:
    words: [where]
    class: other
    asllex: B_02_035
    checked: WLASL
    hand: 1 up-up-left/forward-forward-left at spelling left 4 up 5 > up-up-up-right/forward right 11
    repeat: 2
  WHO:
    words: [who, whom, whose]
    class: other
    asllex: C_01_041
    checked: ASL-LEX
    hand: l up-up-left-forward/left-left-down thumbTip on chin slide down 1 > bent_l
    repeat: 2
    tolerance: 30
    mouth: oo
  WHY:
    words: [why, how come]
    class: other
    asllex: D_01_067
    checked: WLASL
    hand: open_b up/left-back fingerPads near temple forward 3 > y up/back-back-left forward 6 down 14 right 12
    tolerance: 30
  WHEN:
    words: [when]
    class: other
    asllex: C_03_086
    checked: WLASL
    hand: 1 left-left-up-forward/down-back indexTip on other.indexTip up 4 right 1 circle forward,left 5.5 > on other.indexTip from up
    other: 1 up-up-right-forward/right-back at center left 5 down 1
    tolerance: 30
  HOW:
    words: [how]
    class: other
    asllex: D_02_082
    checked: WLASL
    hand: flat_b(fingers 76 18 8) left-forward/back-left-down fingerBacks meet center up 4 > forward-forward-left-up/up-back meet center slide up 6 forward 5
    other: mirror
    tolerance: 40
  HOW-MANY:
    words: [how many]
    class: other
    checked: none
    hand: s forward/up at front > 5 forward-forward-up/up-up-back up 10
    other: mirror
  HOW-MUCH:
    words: [how much]
    class: other
    checked: none
    hand: s forward/up at front > 5 forward-forward-up/up-up-back up 12
  WHICH:
    words: [which, which one]
    class: other
    asllex: B_01_088
    checked: WLASL
    hand: open_a forward-forward-up/left at front up 9 left 2 > down 12
    other: alternate
    repeat: 2
  WHAT-FOR:
    words: [what for]
    class: other
    asllex: C_02_054
    checked: ASL-LEX
    hand: 1 up-left/back indexTip near brow slide up 2 > up/forward forward 8 right 5
    repeat: 2

  NOT:
    words: [not]
    class: other
    asllex: E_01_100
    checked: WLASL
    hand: open_a up-up-forward/left thumbTip on underChin > up-forward/left forward 17 down 4
    tolerance: 35
  NO:
    words: ["no", nope, nah]
    class: other
    asllex: C_03_041
    checked: WLASL
    hand: open_h up-up-up-up-up-forward/forward-forward-left at spelling up 4 > flat_n
    repeat: 2
    head: shake
  NONE:
    words: [none, nobody, no one]
    class: other
    checked: WLASL
    hand: o up/forward-left at front up 14 left 6 > forward 8 right 17
    other: mirror
  NOTHING:
    words: [nothing]
    class: other
    asllex: B_01_079
    checked: WLASL
    hand: o up/forward-forward-left at front up 14 left 3 > right 6
    other: mirror
    repeat: 2
  NEVER:
    words: [never]
    class: other
    asllex: C_02_079
    checked: WLASL
    hand: b up-up-left/forward at high left 4 up 2 > up/forward right 13 down 3 > up/left-forward left 7 down 11 > up-forward/left right 10 down 13
  NOT-YET:
    words: [not yet]
    class: other
    asllex: D_01_044
    checked: WLASL
    hand: open_b down-forward-forward/down-back at low right 12 up 4 elbow 22 > open_b(fingers 50 8 4) down-forward/back-down back 4
    repeat: 2
    mouth: th
  DON'T-KNOW:
    words: [don't know, no idea]
    class: other
    checked: none
    hand: flat_b up/back-left fingertips on brow > open_b up/forward forward 9 right 13 down 4
    tolerance: 30
  DON'T-WANT:
    words: [don't want]
    class: other
    asllex: E_02_014
    checked: WLASL
    hand: curved_5 forward-up/up-back at front up 10 > 5 forward-up/down-forward forward 9 down 6 right 3
    other: mirror
    body: back
  DON'T-LIKE:
    words: [don't like, dislike]
    class: verb
    asllex: F_01_033
    checked: ASL-LEX
    hand: 8 left-up/back middleTip on chest > 5 forward-up-left/down-forward forward 24 right 8 arc forward 3
    face: disgusted
  DON'T-CARE:
    words: [don't care]
    class: other
    asllex: D_03_044
    checked: ASL-LEX
    hand: flat_o up/back fingertips on nose > 5 up-forward/forward-down forward 18 right 14 down 12 arc forward 4
  DON'T-MIND:
    words: [don't mind]
    class: other
    asllex: B_03_033
    checked: ASL-LEX
    hand: 1 up-up-left/back-left indexPad on nose > up-forward/left forward 16 right 8 down 6

  CAN:
    words: [can, could, able, able to, be able to, capable]
    class: other
    asllex: D_03_027
    checked: WLASL
    hand: s up/forward at front up 18 right 2 back 2 > up-forward/forward-down down 19 forward 3
    other: mirror
    tolerance: 30
  CANNOT:
    words: [cannot, unable, unable to]
    class: other
    asllex: E_02_094
    checked: WLASL
    hand: 1 up-up-left-forward/forward-left-down indexPad on other.indexTip up 15 > left-forward-forward-up/down-forward on other.indexTip from up > forward-forward-down-left/down-down-back right 5 down 13 arc right 2
    other: 1 forward-right/down at center left 10 up 5
  WILL:
    words: [will, shall]
    class: other
    asllex: F_03_025
    checked: WLASL
    hand: open_b up/left thumbBack near cheek right 1 > up-forward/left forward 19 down 6 right 3 arc up 3
  WON'T:
    words: [won't]
    class: other
    asllex: H_01_062
    checked: ASL-LEX
    hand: open_a forward-up/left at front up 12 right 6 back 3 > up/left at high right 6 back 14 down 4
  MUST:
    words: [must, have to]
    class: other
    asllex: F_02_004
    checked: WLASL
    hand: x(index 12 58 40) up/forward-forward-left at front up 21 right 3 back 3 > up-forward/forward-down-left down 16 forward 6 arc forward 3
  SHOULD:
    words: [should, ought, ought to]
    class: other
    asllex: G_02_079
    checked: WLASL
    hand: x(index 12 62 44) up/forward-forward-left at front up 15 right 3 > up-forward/forward-forward-down-down-left down 7 forward 2
    repeat: 2
  MAYBE:
    words: [maybe, perhaps, might, probably, possibly, likely]
    class: other
    asllex: B_03_022
    checked: WLASL
    hand: open_b forward-forward-up/up-up-back at front up 11 right 3 > forward/up down 15
    other: alternate
    repeat: 2
  FINISH:
    words: [finish, done, already, all done]
    class: verb
    asllex: B_03_025
    checked: WLASL
    hand: 5 up/back at front up 16 > up/forward right 9 down 3
    other: mirror
    tolerance: 30
    mouth: fish
  PAST:
    words: [past, ago, previously, formerly]
    class: other
    asllex: C_01_049
    checked: WLASL
    hand: open_b up-up-forward/back palm near shoulder forward 14 right 5 > flat_b(fingers 78 20 6) up/back back 11 up 5 arc up 2

  IF:
    words: [if, suppose]
    class: other
    asllex: G_03_017
    checked: WLASL
    hand: i up/back-back-left littleTip near eye > on eye
    repeat: 2
    tolerance: 35
  AND:
    words: [and]
    class: other
    asllex: B_03_072
    checked: WLASL
    hand: flatspread_5 forward-left-up/left-back at center up 10 left 2 > flat_o forward-up/left right 25
  BUT:
    words: [but, however, although, though, even though]
    class: other
    asllex: D_03_030
    checked: WLASL
    hand: 1 up-left/forward-down indexTip meet center up 16 > up-up-forward/forward at front up 12 right 6 arc up 2
    other: mirror
    tolerance: 30
    body: side
  OR:
    words: [or]
    class: other
    checked: WLASL
    hand: o up/forward at spelling > r right 3
    body: side
  BECAUSE:
    words: [because, because of]
    class: other
    asllex: B_01_049
    checked: WLASL
    hand: l left-left-up/back indexPad on brow > open_a up-up-left/back-left right 14 forward 4 down 4 arc forward 2
    tolerance: 35

  I-LOVE-YOU:
    words: [i love you]
    class: other
    checked: none
    hand: ily up/forward at spelling up 5 > up-up-up-up-up-forward/forward forward 7 hold
    face: happy
  MEET-YOU:
    words: [meet you]
    class: other
    checked: none
    hand: 1 up-up-left/forward-left fingerBacks on other.fingerBacks back 10 right 7 > on other.fingerBacks
    other: 1 up-up-right/back-right at center up 10 forward 5 left 1
    tolerance: 38
  WHAT'S-UP:
    words: [what's up]
    class: other
    checked: none
    hand: open_8 left-up/back middleTip on chestSide slide down 8 > up-left/back up 11 forward 9 right 6
    other: mirror
  POSSESSIVE:
    checked: none
    hand: open_b up-up-forward/forward at front up 15 right 12 back 4 > forward 7 right 7
  DOT:
    words: [dot]
    class: noun
    checked: none
    hand: flat_1 up/forward heel at spelling > forward 6

  YES:
    words: ["yes", yeah, yep, yup]
    class: other
    asllex: G_03_074
    checked: WLASL
    hand: s up/forward at spelling up 4 > up-up-forward/forward-forward-down down 7 forward 3
    repeat: 2
    head: nod
  DO:
    words: [do, action, activity]
    class: [noun, verb]
    asllex: C_01_026
    checked: WLASL action
    hand: c(fingers 12 30 20) up-up-forward/forward-forward-down at front up 7 left 5 > right 14
    other: parallel
    repeat: 2
    tolerance: 30
  TO:
    words: [to, toward, towards]
    class: other
    asllex: E_03_086
    checked: WLASL
    hand: 1 up-up-up-left/forward-forward-left indexTip on other.indexTip right 14 back 4 up 2 > up-up-left/forward-left on other.indexTip
    other: 1 up-up-up-forward/right-back at center left 8 up 10 back 1
  THAN:
    words: [than]
    class: other
    asllex: F_02_002
    checked: WLASL
    hand: b up-forward/forward-left fingerPads near other.fingerBacks up 7 right 2 > forward-left-up/down-forward on other.fingerBacks > forward-forward-forward-down/down right 7 down 14 arc right 4
    other: b right-forward/down at center left 9 up 3
  THEN:
    words: [then, thus]
    class: other
    asllex: F_01_031
    checked: WLASL
    hand: 1 left-forward/down indexTip on other.thumbTip > on other.indexTip from up arc up 4 right 3
    other: l forward-right/right-back at center left 8
  SO:
    words: [so]
    class: other
    asllex: G_01_069
    checked: ASL-LEX
    hand: s up/forward heel at spelling > o down 5
  ANY:
    words: [any]
    class: other
    asllex: G_01_016
    checked: WLASL
    hand: open_a forward-left-up/left-back at front up 10 left 5 > up-forward/down-forward right 21 down 2 arc down 3
  ANYTHING:
    words: [anything]
    class: other
    checked: none
    hand: open_a forward-left/left-back at front up 8 left 7 > forward-up/down-forward right 11 arc down 3
    then:
      hand: open_b forward/up at front up 4 right 2 > right 11 arc up 4
  ANYONE:
    words: [anyone, anybody]
    class: other
    asllex: H_01_059
    checked: ASL-LEX
    hand: open_a forward-left/left-back at front up 8 left 5 > forward-up/down-forward right 13 arc down 3
    then:
      hand: 1 up/back heel at spelling
  EACH-OTHER:
    words: [each other, one another]
    class: other
    asllex: H_02_076
    checked: ASL-LEX
    hand: open_a left-forward/down-forward at center up 15 right 3 circle forward,left 3
    other: open_a right-forward/back-right at center down 5 left 3 circle back,right 3
    repeat: 2
  LITTLE-BIT:
    words: [little bit, a bit, a little bit, somewhat, slightly]
    class: other
    checked: WLASL
    hand: closed_x forward-up/up-back at front up 10 > open_a
    repeat: 2
  FEW:
    words: [few, a few]
    class: other
    asllex: C_02_067
    checked: WLASL
    hand: a left-forward-up/up-back at front up 8 left 5 > stacked_5 forward-left-up/up-back right 9
  ONCE:
    words: [once]
    class: other
    asllex: J_02_059
    checked: WLASL
    hand: 1 left-left-up/back-down indexTip on other.palm > up-up-left/back up 12 back 3 right 9 arc up 2
    other: open_b up-up-forward/right at center left 6 up 8
  AROUND:
    words: [around]
    class: other
    checked: WLASL
    hand: 1(index 65 10 5) left-left-forward/down indexTip on other.indexTip up 5 circle forward,left 7 elbow 10
    other: 1 up-up-up-forward-forward-right/right at center down 5 left 2 back 4
  ABOVE:
    words: [above]
    class: other
    checked: WLASL
    hand: open_b left-forward-up/down palm on other.back up 5 > up 12 circle forward,left 5
    other: open_b right-forward/down at center down 4
  NEGATIVE:
    words: [negative, minus]
    class: other
    asllex: J_01_008
    checked: WLASL
    hand: 1 left-forward/down indexSide near other.palm right 3 > on other.palm
    other: open_b up/right-forward at center left 10 up 6
    repeat: 2
  KIND-TYPE:
    words: [kind of, type of, sort of, type]
    class: noun
    asllex: B_01_056
    checked: WLASL type
    hand: k forward-left/left-back at center right 3 up 4 circle up,forward 8 > ulnarEdge on other.radialEdge
    other: k forward-right/right-back at center left 3 up 4 circle down,back 8 > down 6
  EITHER:
    words: [either]
    class: other
    asllex: J_01_085
    checked: WLASL
    hand: flat_v up-up-forward/down-forward-left twoPads on other.indexTip from up > near other.middleTip from up arc up 2
    other: v up-up-right/back-back-right at center up 4 left 5
    repeat: 2
  INSTEAD:
    words: [instead, instead of, replace, replacement, substitute]
    class: other
    checked: WLASL
    hand: f left-left-forward/back at center right 8 up 4 circle back,up 9
    other: alternate
  ANYWAY:
    words: [anyway, regardless, whatever, no matter]
    class: other
    asllex: F_03_031
    checked: WLASL
    hand: open_b left-left-up/back fingertips near other.fingertips back 7 right 2 > on other.fingertips > forward-left-up/left-back forward 9 right 8
    other: open_b right-right-up/back at center left 10 up 7 forward 4 > back 5
    repeat: 2
  QUESTION-MARK:
    class: other
    checked: none
    hand: 1 up-forward/forward at spelling forward 4 up 2 > bent_1 forward 2
    repeat: 3
    pace: 0.7
  EXCEPT:
    words: [except, exception, except for]
    class: other
    checked: WLASL
    hand: f up-forward/forward-left-down indexTip grip other.indexTip
    other: 1 up-right/back at center left 3 > up 10
  SEVERAL:
    words: [several]
    class: other
    checked: WLASL
    hand: a forward-left-up/up-back at front up 9 left 7 > stacked_5 forward-up-right/up right 21
  EXCHANGE:
    words: [exchange, trade, swap]
    class: [noun, verb]
    checked: WLASL
    hand: closed_x left-left-forward/back at center right 8 up 4 forward 3 circle back,up 9
    other: alternate
  SOMEWHERE:
    words: [somewhere, someplace]
    class: other
    checked: WLASL
    hand: open_b forward-left/left-back ulnarEdge on other.palm slide forward 2 > on other.palm slide back 2 right 2
    other: open_b forward-right/up at center up 2
    pace: 0.8
    then:
      hand: 1 up-up-up-up-left/forward at spelling left 2 > up-up-up-up-right/forward right 6
      repeat: 2
      pace: 0.8
  ANYWHERE:
    words: [anywhere, wherever]
    class: other
    checked: none
    hand: open_a forward-left/left-back at front up 8 left 5 > forward-up/down-forward right 13 arc down 3
    pace: 0.8
    then:
      hand: 1 up-up-up-up-left/forward at spelling left 2 > up-up-up-up-right/forward right 6
      repeat: 2
      pace: 0.8
  ANYTIME:
    words: [anytime]
    class: other
    checked: none
    hand: open_a forward-left/left-back at front up 8 left 5 > forward-up/down-forward right 13 arc down 3
    pace: 0.8
    then:
      hand: curved_1 left-forward/down indexTip near other.wristBack slide left 1.5 > on other.wristBack slide left 1.5
      other: s right-forward/down at center right 6 down 3
  WHY-NOT:
    words: [why not]
    class: other
    asllex: H_02_034
    checked: ASL-LEX
    hand: open_b up/left-back fingerPads near temple forward 3 right 3 > y up/back-back-left forward 4 down 4 right 4
    pace: 0.7
    brows: down
    then:
      hand: open_a up/left-forward thumbTip on underChin > up-up-forward/left-forward forward 15 down 2
  THEREFORE:
    words: [therefore]
    class: [adverb, other]
    checked: WLASL
    hand: baby_o up/forward at spelling up 7 > down 10 left 6 arc back 4 > right 13 arc back 4
