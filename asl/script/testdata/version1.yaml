version: 1
lines:
  - english: Do not drink the tap water.       # shown in captions
    gloss: topic(fs-TAP WATER) negation(DRINK NOT)   # what is signed, unlike #BACK
    tone: serious
    start: 4.2
    end: 6.9
    # spelled: tap

  - english: "Warning: come back at 9"
    gloss: "#BACK NINE"
    start: 1:04.5

  - gloss: NO

  - english: 007
    gloss:
