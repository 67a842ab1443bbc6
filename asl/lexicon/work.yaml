version: 1
signs:
  WORK:
    words: [work, job, labor]
    class: verb
    asllex: B_03_059
    hand: s forward-left-up/down-forward heel near other.back up 3 > on other.back
    other: s right-forward/down at center
    repeat: 2
  CANCEL:
    words: [cancel]
    class: verb
    asllex: J_02_040
    hand: 1 left-forward/down indexTip on other.palm slide up 3 forward 2 > on other.palm slide down 3 back 2 > near other.palm slide up 3 back 2 > on other.palm slide up 3 back 2 > on other.palm slide down 3 forward 2
    other: open_b forward-up/right at center left 4
