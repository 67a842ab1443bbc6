version: 1
# Every letter is placed by the heel of the hand, so that the wrist stays still while a word is spelled.
# Some lean a little toward the head, or turn to show their profile, as signers' do.
signs:
  fs-A:
    hand: a up/forward heel at spelling
  fs-B:
    hand: b up/forward heel at spelling
  fs-C:
    hand: c up-up-up-left/forward-forward-left-left-left heel at spelling
  fs-D:
    hand: d up/forward-forward-left heel at spelling
  fs-E:
    hand: e up-up-up-up-left/forward heel at spelling
  fs-F:
    hand: f up/forward-forward-forward-left heel at spelling
  fs-G:
    hand: g left-left-forward-forward-forward-up/left-left-left-back-back heel at spelling
    tolerance: 35
  fs-H:
    hand: h left-left-left-forward-forward-up/back-back-left heel at spelling
    tolerance: 35
  fs-I:
    hand: i up/forward heel at spelling
  fs-J:
    hand: j up/forward heel at spelling > forward-left-up/left-back down 4 arc right 1 > up-left/back left 1 up 1
    tolerance: 30
  fs-K:
    hand: k up-up-up-up-left/forward heel at spelling
  fs-L:
    hand: l up/forward heel at spelling
  fs-M:
    hand: m up-up-up-up-left/forward-forward-forward-forward-left heel at spelling
  fs-N:
    hand: n up/forward heel at spelling
  fs-O:
    hand: o up-up-up-up-up-forward/forward-left-left-left heel at spelling
  fs-P:
    hand: p forward-left/down heel at spelling
    tolerance: 35
  fs-Q:
    hand: q forward-left-left/down heel at spelling
    tolerance: 35
  fs-R:
    hand: r up-up-up-up-left/forward heel at spelling
  fs-S:
    hand: s up-up-up-up-left/forward heel at spelling
  fs-T:
    hand: t up/forward-forward-forward-forward-forward-left heel at spelling
  fs-U:
    hand: u up/forward heel at spelling
  fs-V:
    hand: v up/forward heel at spelling
  fs-W:
    hand: w up/forward heel at spelling
  fs-X:
    hand: x up/forward-forward-left heel at spelling
  fs-Y:
    hand: y up/forward heel at spelling
  fs-Z:
    hand: z up-up-forward/forward-forward-down heel at spelling left 2 up 2 > right 7 > left 7 down 7 > right 7
  ZERO:
    words: [zero]
    asllex: D_03_036
    hand: 0 up-up-up-up-up-forward/forward-left-left-left heel at spelling
  ONE:
    words: [one]
    asllex: F_03_012
    hand: 1 up/back heel at spelling
  TWO:
    words: [two]
    asllex: C_02_005
    hand: 2 up/back heel at spelling
  THREE:
    words: [three]
    asllex: B_01_044
    hand: 3 up/back heel at spelling
  FOUR:
    words: [four]
    asllex: C_01_029
    hand: 4 up/back heel at spelling
  FIVE:
    words: [five]
    hand: 5 up/back heel at spelling
  SIX:
    words: [six]
    asllex: G_03_034
    hand: 6 up/forward heel at spelling
  SEVEN:
    words: [seven]
    asllex: F_03_087
    hand: 7 up/forward heel at spelling
  EIGHT:
    words: [eight]
    hand: 8 up/forward heel at spelling
  NINE:
    words: [nine]
    asllex: E_03_008
    hand: 9 up/forward heel at spelling
