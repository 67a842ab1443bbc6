# Words that another word's sign translates.
version: 1
senses: |
  usually = TEND
  bedroom = BED ROOM
  sibling = BROTHER SISTER
  earlier = BEFORE
  nowadays = NOW
  merry; pleased = HAPPY
  dial/verb = CALL
  cellphone; smartphone = TELEPHONE
  haha; lol = LAUGH
  omg = WOW
