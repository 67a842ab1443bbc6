# Terms whose words do not add up to their meaning.
version: 1
senses: |
  # Health
  blood stream = BLOOD
  heart beat = HEARTBEAT
  x ray = fs-XRAY
  hot flash|flush; pins and needles; hay fever; pink eye; chicken pox; yellow fever; scarlet fever; athlete 's foot = spell
  nursing home; assisted living; intensive care; long term care; bone marrow; soft tissue; free radical = spell
  body mass index; mental block; lazy eye; restless legs; heat stroke; morning sickness; growing pains = spell
  water pill = URINE PILL
  sex drive; sexually active = spell
  weakened|weak immune system = WEAK fs-IMMUNE SYSTEM
  blood thinner = BLOOD THIN MEDICINE
  urgent care = EMERGENCY CARE

  # Family, work and money
  daughter|son|sister|brother in law; in laws = spell
  tax return = fs-TAX PAPER
  checking account = spell
  savings account = SAVE BANK
  money order; credit score|report|union; line of credit; net worth; blue collar; white collar = spell
  cover letter; head start; open house; fine print; red tape; small claims; green card; fair market = spell
  graduate|grad school = spell
  part time = HALF TIME
  customer service = CUSTOMER HELP
  wait staff = WAITER
  walk in, after a the as for, not before /determiner = spell
  no show, after a = spell
  electoral college = spell
  open source = spell
  search engine = INTERNET SEARCH
  down payment = FIRST PAY
  food stamp = FOOD BENEFIT
  grace period = MORE TIME

  # Weather and travel
  red flag = spell
  trade winds = spell
  wind chill = WIND COLD
  heat index = FEEL HOT
  dew point; gale force; lake effect; wind shear = spell
  higher|high ground, not after moral = HIGH PLACE
  low lying = LOW
  mobile home = spell
  partly cloudy = SOME CLOUD
  round trip = GO AND #BACK
  right of way = spell
  dead end = STREET END
  small craft = SMALL BOAT
  flood plain = FLOOD AREA
  high tide = OCEAN HIGH
  low tide = OCEAN LOW

  # Food and animals
  chicken fingers|strips; cold brew; flat white; french press; french toast; half and half; soft serve; root beer; egg roll; spring roll = spell
  to go, after /noun that it or, before . please, near order coffee latte here like get = BRING OUT
  guinea pig; bearded dragon; sea horse; lady bug; dragon fly = spell
