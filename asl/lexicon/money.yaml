version: 1
signs:
  MONEY:
    words: [money, cash, fund]
    class: noun
    asllex: C_01_042
    hand: flat_o left-forward/up fingerBacks near other.palm up 2 > on other.palm
    other: open_b forward-right/up at center
    repeat: 2
    tolerance: 30
  BUY:
    words: [buy, purchase]
    class: verb
    asllex: D_03_074
    hand: flat_o left-forward/up back on other.palm > forward-left/up forward 16 up 4 arc up 5
    other: open_b forward-right/up at center
    tolerance: 30
  COST:
    words: [cost, price, fee, charge, tax]
    class: verb
    asllex: E_03_020
    hand: bent_1 left-forward/back-left indexKnuckle on other.palm slide up 3 > on other.palm slide down 3 > down 8
    other: open_b forward-up/right at center left 4
