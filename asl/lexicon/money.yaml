version: 1
signs:
  MONEY:
    words: [money, cash]
    class: noun
    asllex: C_01_042
    checked: WLASL
    hand: flat_o left-forward/up-back fingerBacks near other.palm up 5 > on other.palm
    other: open_b right-forward/up-back at center up 2
    repeat: 2
  BUY:
    words: [buy, purchase]
    class: verb
    asllex: D_03_074
    checked: WLASL
    hand: flat_o left-forward/up-up-back fingerBacks on other.palm from up > left-forward/up-up-back forward 16 up 9 arc up 3
    other: open_b forward-right/up at center down 2 back 2
  COST:
    words: [cost, price, fee, charge, tax, expense]
    class: [noun, verb]
    asllex: E_03_020
    checked: WLASL
    hand: bent_1 left-up-forward/back-left indexBack near other.palm up 9 right 2 > on other.palm > down 18
    other: open_b up-up-forward/right at center left 6 up 13 back 3
  SELL:
    words: [sell, sale]
    class: verb
    asllex: J_03_024
    checked: WLASL
    hand: flat_o forward-up/down-forward at front up 14 back 4 right 5 > up/forward forward 10 up 5 arc down 2
    other: mirror
  CHEAP:
    words: [cheap, inexpensive]
    class: adjective
    asllex: F_02_056
    checked: WLASL
    hand: open_b up-left-forward/left-down fingerPads on other.palm > forward-left-down/down-back down 20 right 4 arc right 3
    other: open_b forward-forward-up/right at center left 5 up 15
  EXPENSIVE:
    words: [expensive, costly]
    class: adjective
    asllex: C_01_064
    checked: WLASL
    hand: flat_o left-forward/up-back back on other.palm > up-left/back-left up 19 right 10 > 5 forward-forward-up/down right 16 down 15
    other: open_b right-forward/up-up-up-back at center up 2
  RICH:
    words: [rich, wealthy, wealth]
    class: adjective
    asllex: F_03_103
    checked: WLASL
    hand: s left-forward/up-up-back back on other.palm > curved_5 up-up-left/left-back up 18 right 14
    other: open_b right-forward/up-up-up-back at center up 2
  POOR:
    words: [poor, poverty]
    class: adjective
    asllex: C_02_011
    checked: WLASL
    hand: flatspread_5 left-left-up/back-up fingertips on other.elbow from down > flat_o down 4 right 2
    other: s up/back at high right 6 up 8 forward 9
    repeat: 2
  SAVE:
    words: [save, savings]
    class: verb
    asllex: G_03_061
    checked: ASL-LEX
    hand: v up-left/back twoPads near other.ulnarEdge forward 5 down 8 > on other.ulnarEdge
    other: s right-up/back at center back 4 up 13 left 5
  EARN:
    words: [earn]
    class: verb
    asllex: C_03_055
    checked: WLASL
    hand: curved_5 left-forward-up/back-left ulnarEdge on other.fingerPads > s left-left-up/back on other.palm arc right 2
    other: open_b right-forward/up-up-back at center forward 3
  BORROW:
    words: [borrow]
    class: verb
    asllex: B_03_055
    checked: WLASL
    hand: k up-forward-forward-left/left ulnarEdge on other.radialEdge > up-up-forward/left-back on other.radialEdge
    other: k forward-right/right-back at center forward 8 down 3 > up-forward/right-back back 13 up 8 arc up 3
    tolerance: 35
  LEND:
    words: [lend, loan]
    class: [noun, verb]
    asllex: J_01_088
    checked: WLASL
    hand: k up-up-forward/left ulnarEdge on other.radialEdge > forward-forward-up/left on other.radialEdge
    other: k up-forward-right/right-back at center back 3 up 5 > forward-forward-right/right at partner down 5 right 7 arc up 3
    tolerance: 35
    toMe:
      hand: k forward/left ulnarEdge on other.radialEdge > up-forward/left on other.radialEdge
      other: k forward-forward-right/right at partner down 5 right 7 > up-forward-right/right-back at center back 3 up 5 arc up 3
      tolerance: 35
  INSURANCE:
    words: [insurance]
    class: noun
    asllex: D_02_030
    checked: WLASL
    hand: i up/forward at spelling left 3 > right 6
    repeat: 3
  BENEFIT:
    words: [benefit, profit]
    class: [noun, verb]
    asllex: C_02_056
    checked: WLASL
    hand: f left-left-up/down-down-left radialEdge on far.chestSide slide up 3 right 2 elbow 8 > left-left-left-up/down on far.chestSide slide down 5 right 2
    repeat: 2
  GIFT:
    words: [gift, present]
    class: noun
    asllex: E_01_055
    checked: WLASL
    hand: closed_x up-forward/left at center right 8 up 8 back 5 > forward/left forward 16 down 5 arc up 5
    other: mirror
  FREE:
    words: [free, freedom]
    class: adjective
    asllex: G_01_027
    checked: WLASL
    hand: f up-left/back thumbTip on other.back > up/forward palm at spelling right 3 forward 2 arc forward 6
    other: f up-right/back at center right 1 up 12 back 4 > up/forward at spelling left 3
  OWE:
    words: [owe, debt, due]
    class: [noun, verb]
    asllex: C_01_089
    checked: WLASL
    hand: 1 left-forward-down/down indexTip near other.heel up 4 > on other.heel
    other: open_b forward-forward-right/up at center
    repeat: 2
  SPEND:
    words: [spend]
    class: verb
    asllex: E_01_017
    checked: ASL-LEX
    hand: closed_x forward-left/up-back ulnarEdge on waist > open_a forward/up forward 22 up 10 arc up 3
    other: mirror
  VALUE:
    words: [value, worth, valuable]
    class: [noun, verb]
    checked: WLASL
    hand: f up-left-forward/down-forward indexTip meet center right 9 elbow 25 > meet center slide up 13 arc right 6
    other: mirror
  RENT:
    words: [rent, rental, monthly]
    class: [noun, verb]
    checked: WLASL
    hand: 1 left-forward/back indexSide near other.indexTip back 3 > down 9
    other: 1 up-up-up-forward/right-right-forward at center left 2 up 8 forward 2
    repeat: 2
  CUSTOMER:
    words: [customer, client]
    class: noun
    checked: WLASL
    hand: c forward-forward-up/left at front up 10 > down 20
    other: mirror
  AUCTION:
    words: [auction, bid]
    class: noun
    checked: WLASL
    hand: open_b up/forward at high right 10 down 3 > up 15
    other: alternate
    repeat: 2
  DEPOSIT:
    words: [deposit]
    class: [noun, verb]
    checked: WLASL
    hand: open_a forward/down thumbTip meet center slide up 2 > forward/down-right right 11 down 6
    other: mirror
  CONTRIBUTE:
    words: [contribute, contribution, donate, donation, award]
    class: verb
    checked: WLASL
    hand: closed_x up-forward/left at front up 4 back 6 left 5 > forward/left forward 17 down 3 arc up 6
    other: mirror
  FINANCE:
    words: [finance, financial, financially, fund, funding]
    class: [noun, verb]
    asllex: F_02_047
    checked: WLASL
    hand: f forward-left/up back near other.palm up 5 > on other.palm
    other: open_b forward-right/up at center
    repeat: 2
  DEDUCT:
    words: [deduct, subtract, deduction]
    class: verb
    checked: WLASL
    hand: claw up-left/forward-left fingertips near other.palm up 5 > s left-left-forward/down down 26 right 4
    other: open_b right-right-up-forward/back-right at center left 3 up 10 forward 3
  WALLET:
    words: [wallet]
    class: noun
    asllex: F_01_081
    checked: WLASL
    hand: open_b forward-forward-left/left fingertips meet center slide up 2 forward 7 > left-left-forward/back meet center slide up 2 forward 7
    other: mirror
    repeat: 2
  INVEST:
    words: [invest, investment]
    class: verb
    checked: WLASL
    hand: bent_3 up/forward at spelling down 10 > forward 9 up 16 right 3 arc up 3
  BUDGET:
    words: [budget]
    class: [noun, verb]
    asllex: E_01_099
    checked: ASL-LEX
    hand: closed_b forward-up/left ulnarEdge on other.palm slide forward 2 > left-forward/back on other.palm slide back 2 arc up 4
    other: open_b forward-right/up at center
    repeat: 2
  COIN:
    words: [coin]
    class: noun
    checked: none
    hand: 1 left-forward/down indexTip on other.palm circle forward,left 2
    other: open_b forward-right/up at center
  ECONOMY:
    words: [economy, economic, economics]
    class: noun
    checked: WLASL
    hand: e forward-left/up back near other.palm up 6 > on other.palm
    other: open_b forward-right/up at center
    repeat: 2
  DIME:
    words: [dime]
    class: noun
    checked: WLASL
    hand: 1 up-left/back indexTip on brow
    pace: 0.7
    then:
      hand: open_a up-forward/left at high right 9 up 5 > up-forward/left-back
      repeat: 2
  NICKEL:
    words: [nickel]
    class: noun
    checked: none
    hand: 1 up-left/back indexTip on brow
    pace: 0.7
    then:
      hand: 5 up/back-left at high right 9 up 5 > forward 5
  ACCOUNTANT:
    words: [accountant]
    class: noun
    asllex: A_03_044
    checked: WLASL
    hand: f up-left-forward/down-forward indexTip on other.heel > on other.fingerPads
    other: open_b forward-right/up at center
    repeat: 2
    pace: 0.8
    then:
      hand: open_b up-up-forward/left at front up 16 > forward-forward-up/left down 20
      other: mirror
      pace: 0.8
  SALARY:
    words: [salary, wage, income, earnings]
    class: noun
    checked: WLASL
    hand: flat_o left-forward/up-back fingerBacks near other.palm up 4 > on other.palm
    other: open_b right-forward/up-up-back at center up 2 forward 3
    pace: 0.7
    then:
      hand: curved_5 left-forward-up/back-left ulnarEdge on other.fingerPads > s left-left-up/back on other.palm arc right 2
      other: open_b right-forward/up-up-back at center up 2 forward 3
  ADVANTAGE:
    words: [advantage]
    class: noun
    asllex: H_03_059
    checked: WLASL
    hand: open_8 left-up-forward/down-left middleTip on other.palm > up-up-left/forward-left up 11 back 4 right 8
    other: open_b forward-forward-right-up/up-right at center up 4 left 3
  PENNILESS:
    words: [penniless, bankrupt, bankruptcy]
    class: [adjective, noun]
    checked: WLASL broke
    hand: flat_b up/back ulnarEdge near neck right 8 forward 4 > on neck
  PENSION:
    words: [pension]
    class: noun
    checked: none
    hand: curved_5 up/back at high up 4 forward 6 > a down 14 back 7
    repeat: 2
