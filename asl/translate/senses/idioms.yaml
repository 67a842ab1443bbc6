# Idioms and fixed phrases.
version: 1
senses: |
  rain cats and dogs = RAIN HEAVY
  a piece of cake, after be = EASY
  break a leg, command = GOOD LUCKY
  under the weather = SICK
  cost an arm and a leg = VERY EXPENSIVE
  call it a day = FINISH
  give|lend _ a hand = HELP
  can not stand, not before on up in at for . = HATE
  stand clear of? = STAY AWAY
  until further notice = UNTIL LATER ANNOUNCE
  raise one's hand = RAISE-HAND
  all the way = -
  right away = NOW
  all right = OK
  never mind = FORGET
  have no idea = DON'T-KNOW
  thank you so|very much; thanks a lot; thanks so|very much = THANK-YOU
  a little, not before /noun /adjective = LITTLE-BIT
  a couple of = FEW
  take|have a seat = SIT
  take|have a shower = SHOWER
  take|have a bath = BATH
  take a break = REST
  take|have a look = LOOK
  take place = HAPPEN
  take care of; look after = CARE
  make sure = CHECK
  make sense = UNDERSTAND
  make up one's mind = DECIDE
  fall asleep = SLEEP
  look forward to = EXCITED
  high school = fs-HS
  i see, after ., before . = OH-I-SEE
