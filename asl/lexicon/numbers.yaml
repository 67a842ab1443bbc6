version: 1
# The other numbers up to 99 are made from the digits' handshapes, as are forms such as THREE-DAY.
signs:
  TEN:
    words: [ten]
    checked: WLASL
    hand: open_a forward-up/left-back at spelling down 5 > forward-up/left-down
    repeat: 2
  ELEVEN:
    words: [eleven]
    asllex: E_01_052
    checked: ASL-LEX
    hand: s up/back heel at spelling > 1
    repeat: 2
  TWELVE:
    words: [twelve, dozen]
    checked: none
    hand: s up/back heel at spelling > 2
    repeat: 2
  THIRTEEN:
    words: [thirteen]
    checked: none
    hand: open_h up/back heel at spelling > flat_open_h
    repeat: 2
  FOURTEEN:
    words: [fourteen]
    checked: none
    hand: 4 up/back heel at spelling > flat_4
    repeat: 2
  FIFTEEN:
    words: [fifteen]
    checked: none
    hand: 5 up/back heel at spelling > open_a
    repeat: 2
  SIXTEEN:
    words: [sixteen]
    checked: WLASL
    hand: open_a up-up-forward/back-left heel at spelling > 6 up/forward hold
  SEVENTEEN:
    words: [seventeen]
    checked: none
    hand: open_a up-up-forward/back-left heel at spelling > 7 up/forward hold
  EIGHTEEN:
    words: [eighteen]
    checked: WLASL
    hand: open_a up-up-forward/back-left heel at spelling > 8 up/forward hold
  NINETEEN:
    words: [nineteen]
    checked: WLASL
    hand: open_a up-up-forward/back-left heel at spelling > 9 up/forward hold
  TWENTY:
    words: [twenty]
    checked: none
    hand: g up/forward heel at spelling > baby_o
    repeat: 2
  TWENTY-ONE:
    checked: none
    hand: l forward-up/left-back heel at spelling > 1
    repeat: 2
  TWENTY-FIVE:
    checked: none
    hand: 5 up/forward heel at spelling > open_8
    repeat: 2
  THIRTY:
    words: [thirty]
    checked: none
    hand: 3 up/forward heel at spelling > flat_n
  FORTY:
    words: [forty]
    checked: none
    hand: 4 up/forward heel at spelling > o
  FIFTY:
    words: [fifty]
    checked: none
    hand: 5 up/forward heel at spelling > o
  SIXTY:
    words: [sixty]
    checked: none
    hand: 6 up/forward heel at spelling > o
  SEVENTY:
    words: [seventy]
    checked: none
    hand: 7 up/forward heel at spelling > o
  EIGHTY:
    words: [eighty]
    checked: none
    hand: 8 up/forward heel at spelling > o
  NINETY:
    words: [ninety]
    checked: none
    hand: 9 up/forward heel at spelling > o
  HUNDRED:
    words: [hundred]
    class: noun
    asllex: H_03_027
    checked: ASL-LEX
    hand: c up/forward-left heel at spelling forward 3 > back 5 right 4
  THOUSAND:
    words: [thousand]
    class: noun
    checked: WLASL
    hand: flat_b up-left/left-down fingertips on other.palm right 13 up 6 > on other.palm
    other: open_b forward-up/right-up at center left 6 up 6
  MILLION:
    words: [million]
    class: noun
    checked: none
    hand: flat_b forward-left/down fingertips near other.heel > on other.heel > on other.fingerPads arc up 5
    other: open_b forward-right/up at center left 4
  BILLION:
    words: [billion]
    class: noun
    checked: none
    hand: flat_b forward-left/down fingertips near other.heel > on other.heel > on other.palm arc up 4 > on other.fingerPads arc up 4
    other: open_b forward-right/up at center left 4
  DECIMAL-POINT:
    words: [decimal, decimal point]
    class: noun
    checked: none
    hand: baby_o up-up-forward/forward heel at spelling > forward 6
  HALF:
    words: [half, one half]
    class: other
    asllex: F_03_040
    checked: WLASL
    hand: 1 up/back heel at spelling up 9 left 3 > 2 up-up-forward/back-back-up down 17

  FIRST:
    words: [first]
    class: other
    asllex: C_01_033
    checked: WLASL
    hand: 1 up/forward heel at spelling > up-up-up-left/back
  SECOND:
    words: [second]
    class: other
    checked: none
    hand: 2 up/forward heel at spelling > up-up-up-left/back
  THIRD:
    words: [third]
    class: other
    asllex: F_02_088
    checked: WLASL
    hand: 3 up-up-left/forward heel at spelling > up-left/back
  FOURTH:
    words: [fourth]
    class: other
    checked: WLASL
    hand: 4 up-up-left/forward heel at spelling > up-left/back
  FIFTH:
    words: [fifth]
    class: other
    checked: none
    hand: 5 up/forward heel at spelling > up-up-up-left/back
  SIXTH:
    words: [sixth]
    class: other
    checked: none
    hand: 6 up/forward heel at spelling > up-up-up-left/back
  SEVENTH:
    words: [seventh]
    class: other
    checked: none
    hand: 7 up/forward heel at spelling > up-up-up-left/back
  EIGHTH:
    words: [eighth]
    class: other
    checked: none
    hand: 8 up/forward heel at spelling > up-up-up-left/back
  NINTH:
    words: [ninth]
    class: other
    checked: none
    hand: 9 up/forward heel at spelling > up-up-up-left/back

  DOLLAR:
    words: [dollar, buck]
    class: noun
    asllex: C_02_025
    checked: WLASL
    hand: flat_c left-left-forward-up/down fingerPads grip other.fingerBacks > flat_o left-forward-up/down-left right 19
    other: open_b right-right-up-forward/back at center left 1 up 4
    repeat: 2
  CENT:
    words: [cent, penny]
    class: noun
    checked: WLASL
    hand: 1 up-left/back indexPad on brow > up/back-left forward 12 right 8 up 3
    tolerance: 35
  ONE-DOLLAR:
    words: [one dollar]
    class: noun
    counts: 9
    checked: ASL-LEX
    hand: 1 up-forward/forward-down heel at spelling down 7 forward 3 > up-up-up-left/back up 7 back 2 arc down 2
  ONE-CENT:
    words: [one cent]
    class: noun
    counts: 9
    checked: WLASL cent
    hand: 1 up-up-left/forward-left indexSide on temple > up/forward forward 10 right 10 down 2
  AGE-ONE:
    words: [one year old]
    class: noun
    counts: 9
    checked: none
    hand: 1 up-up-left/forward-left-left indexSide on chin > up/forward forward 12 right 13 down 2
  TIME-ONE:
    words: [one o'clock]
    class: time
    counts: 9
    checked: ASL-LEX
    hand: flat_1 left-left-forward-forward-up/down indexTip on other.wristBack > 1 up/forward heel at spelling down 3 left 4
    other: s right-forward/down at center right 6 down 1
  PERCENT:
    words: [percent, per cent, percentage]
    class: noun
    asllex: C_02_082
    checked: WLASL
    hand: o up-up-left/forward at spelling left 5 up 10 > right 12 > left 8 down 18
  AGE:
    words: [age, years old, year old]
    class: noun
    asllex: B_02_071
    checked: WLASL
    hand: c up-up-left/left-back indexSide on chin slide up 1 > s down 10 forward 4
    tolerance: 40
  TIME:
    words: [time, o'clock]
    class: noun
    asllex: B_02_080
    checked: WLASL
    hand: curved_1 left-left-forward-forward-up/down indexTip near other.wristBack up 4 slide left 1.5 > left-forward/down on other.wristBack slide left 1.5
    other: s right-forward/down at center right 6 down 3
    repeat: 2
    tolerance: 30
  MINUTE:
    words: [minute]
    class: noun
    counts: 9
    asllex: B_01_074
    checked: WLASL
    hand: 1 up/left radialEdge on other.palm > up-forward/left
    other: open_b up/right at center up 17 left 3
    tolerance: 35
  HOUR:
    words: [hour]
    class: noun
    counts: 9
    asllex: C_02_072
    checked: WLASL
    hand: 1 up-up-forward/forward-left radialEdge near other.palm circle up,forward 6 > on other.palm
    other: open_b up-up-forward/right at center up 14 left 2
    tolerance: 35
  DAY:
    words: [day]
    class: noun
    counts: 9
    asllex: C_01_044
    checked: WLASL
    hand: 1 up/back-left at high left 5 forward 7 down 1 > left-left-up/back-down at center left 6 up 11 forward 1 arc up 3.5
    other: open_b right/down fingerBacks on other.elbow
    tolerance: 30
  WEEK:
    words: [week]
    class: noun
    counts: 9
    asllex: B_02_079
    checked: WLASL
    hand: 1 up-up-up-forward-forward/forward-forward-left heel on other.heel > on other.palm slide right 6 > right 4 forward 3
    other: closed_b right-forward/up at center right 4 down 2
    tolerance: 32
  MONTH:
    words: [month]
    class: noun
    counts: 9
    asllex: A_01_073
    checked: WLASL
    hand: 1 left-left-left-up/back knuckles on other.indexBack slide up 2 from back > slide down 8
    other: 1 up-up-up-forward/forward-right at center up 6 left 2 forward 1
    tolerance: 30
  YEAR:
    words: [year]
    class: noun
    asllex: B_02_015
    checked: WLASL
    hand: s left-forward/back-left at center right 2 up 4 circle up,forward 9 > ulnarEdge on other.radialEdge
    other: s right-forward-up/back-right at center left 2 up 4 circle down,back 9 > down 1
  LAST-WEEK:
    words: [last week, a week ago, one week ago]
    class: time
    asllex: H_01_098
    checked: WLASL
    hand: 1 up-up-up-forward-left/forward-forward-left heel on other.heel > on other.palm slide right 6 forward 1 > up-forward/left at spelling down 6 forward 4 > up/back at spelling back 4
    other: closed_b right-forward/up at center right 4 down 3
    tolerance: 32
  NEXT-WEEK:
    words: [next week]
    class: time
    checked: none
    hand: 1 up-up-forward/forward-forward-down heel on other.heel > on other.palm slide right 6 > forward 10 right 8 up 6 arc up 5
    other: open_b right-right-forward/up-up-back at center right 4 down 6
  LAST-YEAR:
    words: [last year, a year ago, one year ago]
    class: time
    asllex: H_02_043
    checked: WLASL
    hand: s up-left/back ulnarEdge on other.radialEdge > 1 up-up-left/back up 11 back 7 right 5
    other: s right-forward/back-right at center up 3
  NEXT-YEAR:
    words: [next year]
    class: time
    asllex: J_03_083
    checked: ASL-LEX
    hand: s left-forward-up/back-left ulnarEdge on other.radialEdge > 1 forward-up/left up 7 forward 12 right 4
    other: s right-forward/back-right at center up 3
