version: 1
# Every letter is placed by the heel of the hand, so that the wrist stays still while a word is spelled.
# Some lean a little toward the head, or turn to show their profile, as signers' do.
signs:
  fs-A:
    checked: WLASL a
    hand: a up/forward heel at spelling
  fs-B:
    checked: none
    hand: b up/forward heel at spelling
  fs-C:
    checked: none
    hand: c up-up-up-left/forward-forward-left-left-left heel at spelling
  fs-D:
    checked: WLASL d
    hand: d up/forward-forward-left heel at spelling
  fs-E:
    checked: WLASL e
    hand: e up-up-up-up-left/forward heel at spelling
  fs-F:
    checked: WLASL f
    hand: f up/forward-forward-forward-left heel at spelling
  fs-G:
    checked: WLASL g
    hand: g left-left-forward-forward-forward-up/left-left-left-back-back heel at spelling
    tolerance: 35
  fs-H:
    checked: WLASL h
    hand: h left-left-left-forward-forward-up/back-back-left heel at spelling
    tolerance: 35
  fs-I:
    checked: WLASL i
    hand: i up/forward heel at spelling
  fs-J:
    checked: WLASL j
    hand: j up/forward heel at spelling > forward-left-up/left-back down 4 arc right 1 > up-left/back left 1 up 1
    tolerance: 30
  fs-K:
    checked: WLASL k
    hand: k up-up-up-up-left/forward heel at spelling
  fs-L:
    checked: none
    hand: l up/forward heel at spelling
  fs-M:
    checked: WLASL m
    hand: m up-up-up-up-left/forward-forward-forward-forward-left heel at spelling
  fs-N:
    checked: WLASL n
    hand: n up/forward heel at spelling
  fs-O:
    checked: WLASL o
    hand: o up-up-up-up-up-forward/forward-left-left-left heel at spelling
  fs-P:
    checked: WLASL p
    hand: p forward-left/down heel at spelling
    tolerance: 35
  fs-Q:
    checked: WLASL q
    hand: q forward-left-left/down heel at spelling
    tolerance: 35
  fs-R:
    checked: WLASL r
    hand: r up-up-up-up-left/forward heel at spelling
  fs-S:
    checked: WLASL s
    hand: s up-up-up-up-left/forward heel at spelling
  fs-T:
    checked: WLASL t
    hand: t up/forward-forward-forward-forward-forward-left heel at spelling
  fs-U:
    checked: WLASL u
    hand: u up/forward heel at spelling
  fs-V:
    checked: WLASL v
    hand: v up/forward heel at spelling
  fs-W:
    checked: WLASL w
    hand: w up/forward heel at spelling
  fs-X:
    checked: none
    hand: x up/forward-forward-left heel at spelling
  fs-Y:
    checked: none
    hand: y up/forward heel at spelling
  fs-Z:
    checked: none
    hand: z up-up-forward/forward-forward-down heel at spelling left 2 up 2 > right 7 > left 7 down 7 > right 7
  ZERO:
    words: [zero]
    asllex: D_03_036
    checked: ASL-LEX
    hand: 0 up-up-up-up-up-forward/forward-left-left-left heel at spelling
  ONE:
    words: [one]
    asllex: F_03_012
    checked: WLASL
    hand: 1 up/back heel at spelling
  TWO:
    words: [two]
    asllex: C_02_005
    checked: WLASL
    hand: 2 up/back heel at spelling
  THREE:
    words: [three]
    asllex: B_01_044
    checked: WLASL
    hand: 3 up/back heel at spelling
  FOUR:
    words: [four]
    asllex: C_01_029
    checked: WLASL
    hand: 4 up/back heel at spelling
  FIVE:
    words: [five]
    checked: WLASL
    hand: 5 up/back heel at spelling
  SIX:
    words: [six]
    asllex: G_03_034
    checked: WLASL
    hand: 6 up/forward heel at spelling
  SEVEN:
    words: [seven]
    asllex: F_03_087
    checked: WLASL
    hand: 7 up/forward heel at spelling
  EIGHT:
    words: [eight]
    checked: WLASL
    hand: 8 up/forward heel at spelling
  NINE:
    words: [nine]
    asllex: E_03_008
    checked: WLASL
    hand: 9 up/forward heel at spelling
