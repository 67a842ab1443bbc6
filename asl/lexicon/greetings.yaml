version: 1
signs:
  HELLO:
    words: [hello, hi, hey]
    class: other
    asllex: D_02_055
    checked: WLASL
    hand: closed_b up-left/down-forward-left indexSide on brow > up-up-up-up-left/forward right 16 forward 12 down 2
    face: happy
  THANK-YOU:
    words: [thank you, thanks, thank]
    class: [verb, other]
    asllex: H_02_053
    checked: WLASL
    hand: open_b up-up-left/back fingerPads on mouth > forward-up/up-back forward 20 down 18 arc up 3
    tolerance: 35
    face: happy
  PLEASE:
    words: [please]
    class: other
    asllex: B_02_007
    checked: WLASL
    hand: open_b left-left-left-up/back palm on chest slide down 2 circle up,left 5.5
    repeat: 2
    tolerance: 30
  SORRY:
    words: [sorry, apologize, apology, regret]
    class: [verb, adjective]
    asllex: C_01_020
    checked: WLASL
    hand: a left-up/back fingerBacks on chest slide up 1 left 2 circle up,left 6
    repeat: 2
    tolerance: 30
    face: sorry
  WELCOME:
    words: [welcome, you're welcome]
    class: [verb, other]
    asllex: J_02_054
    checked: WLASL
    hand: open_b forward/left-up at front right 9 forward 8 up 6 > left-left-forward/up ulnarEdge on stomach slide up 2 right 4 arc forward 4
    tolerance: 35
    face: happy
  NAME:
    words: [name]
    class: [noun, verb]
    asllex: D_01_021
    checked: WLASL
    hand: h left-forward-up/back-left middleSide near other.indexSide up 4 from up > left-left-forward-forward-up/back-left on other.indexSide from up
    other: h right-forward/back-right at center left 8
    repeat: 2
  NICE:
    words: [nice, pleasant]
    class: adjective
    asllex: G_03_059
    checked: WLASL
    hand: open_b left-forward/down fingerPads on other.heel from up > fingerPads on other.fingerPads from up > right 5 forward 3 up 1
    other: open_b right-forward/up at center left 2 forward 2 down 2
    tolerance: 35
  MEET:
    words: [meet, encounter]
    class: verb
    asllex: D_02_018
    checked: WLASL
    hand: 1 up-up-up-forward/left thumbBack meet center right 23 slide up 14 > meet center slide up 14
    other: mirror
  FINE:
    words: [fine]
    class: adjective
    asllex: C_01_043
    checked: WLASL
    hand: 5 up-up-forward-left/left thumbTip near chest forward 3 up 5 > on chest slide up 5
    repeat: 2
    tolerance: 30
  GOOD:
    words: [good, well]
    class: adjective
    asllex: B_01_052
    checked: WLASL
    hand: open_b up-up-left/back fingerPads on chin > forward-up-left/up-back forward 16 down 20 right 2
    tolerance: 35
  AGAIN:
    words: [again, repeat]
    class: adverb
    asllex: J_02_013
    checked: WLASL
    hand: flat_b up-up-forward/left-back fingertips near other.palm right 19 up 9 > left-left-up/down-back-left on other.palm arc up 5
    other: open_b forward-forward-right/up-right at center left 4
    tolerance: 35
  BYE:
    words: [bye, goodbye, bye bye, farewell]
    class: other
    asllex: E_01_058
    checked: WLASL
    hand: 5(fingers together) up/forward at spelling up 6 > 5(fingers 50 10 5)
    repeat: 3
    face: happy
  OK:
    words: [ok, okay, alright]
    class: other
    asllex: F_03_080
    checked: WLASL
    hand: o up/forward-forward-left at spelling up 2 > k forward 5 down 3
  EXCUSE:
    words: [excuse, excuse me, pardon, pardon me]
    class: [noun, verb]
    asllex: D_03_052
    checked: WLASL
    hand: flat_b up-up-left-forward/left-down fingertips on other.palm > on other.fingerPads > right 3 forward 3
    other: open_b forward-right/up-up-back at center up 4
    repeat: 2
  CONGRATULATIONS:
    words: [congratulations, congratulate, congrats]
    class: [verb, other]
    asllex: B_02_022
    checked: WLASL
    hand: c left-left-forward-forward-up/down palm grip other.palm
    other: c right-right-forward-forward-up/up-up-back at center up 18 > forward 7 down 5
    repeat: 2
    face: happy
  WOW:
    words: [wow, whoa]
    class: other
    checked: WLASL
    hand: 5 up/back at front up 22 right 5 > up-left/back down 19 left 6
    repeat: 3
    face: surprised
    mouth: oo
  OH-I-SEE:
    words: [oh i see]
    class: other
    asllex: E_01_038
    checked: ASL-LEX
    hand: y up-forward/forward-down at front up 12 > forward-forward-up/down-forward down 5
    repeat: 2
    head: nod
    mouth: oh
  APPLAUSE:
    words: [applause, yay]
    class: noun
    asllex: J_01_030
    checked: ASL-LEX
    hand: 5 up/forward-left palm near temple right 10 forward 4 down 3 > up/left-back
    other: mirror
    repeat: 3
    face: happy
  OOPS:
    words: [oops]
    class: other
    asllex: D_03_056
    checked: ASL-LEX
    hand: open_b left-left-up/back fingerPads near mouth forward 8 > on mouth hold
    face: surprised
  FORGIVE:
    words: [forgive, forgiveness]
    class: verb
    checked: WLASL
    hand: flat_b up-left-forward/down fingertips on other.heel > on other.fingerPads > right 7 forward 6 up 2
    other: open_b forward-right/up-up-back at center up 4
    pace: 1.2
