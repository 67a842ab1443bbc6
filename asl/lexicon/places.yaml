version: 1
signs:
  CITY:
    words: [city, town]
    class: noun
    asllex: B_01_029
    hand: open_b up-left/left-down fingertips meet center slide up 16 > right 4 > meet center slide up 16
    other: mirror
    repeat: 2
  MOVIE:
    words: [movie, film, cinema]
    class: noun
    asllex: D_01_026
    hand: 5 up-up-left/forward heel on other.radialEdge from back > up-up-right/forward on other.radialEdge from back
    other: open_b right-forward/back at center up 4
    repeat: 2
    tolerance: 30
