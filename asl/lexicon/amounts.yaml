version: 1
signs:
  MORE:
    words: [more]
    class: adjective
    asllex: B_03_032
    hand: flat_o up-forward/left fingertips meet center right 5 > meet center
    other: mirror
    repeat: 2
