# Narrow contexts that overrule a word's commoner senses. They come before those files because, of equal senses, the first written wins.
version: 1
senses: |
  # Going quietly, and going in or out
  @rooms = @places jungle wood woods cave hall hallway crowd shadow darkness night closet tent barn bush alley door gate window guard
  slip/verb, before into inside through past out away, subject @living, with @rooms, not near ice wet mud fall floor accidentally = SNEAK
  slip away|off|inside|outside|upstairs|downstairs, subject @someone, not object, not near die peacefully death ice wet fall = SNEAK
  steal/verb, before into past through toward towards across, not object, not passive = SNEAK
  slip|fall|lapse into, object coma sleep depression debt recession = BECOME
  slip into, object @clothes pajama robe gown = DRESS
  run out, after come go, not before of = literal
  run out, before to into onto toward towards across through, not subject @abstract @concrete = literal
  admit into|to, passive, not near hospital school college university program = ALLOW ENTER
  admit/verb, before into, not near guilt = ALLOW ENTER
  admit/verb, passive, subject @someone @animals /name, not near hospital school college university program = ALLOW ENTER
  admit/verb, object @someone @animals, not with /verb, not near hospital school college university program = ALLOW ENTER
  admit/verb, before to, with @rooms, not near hospital school college university program = ALLOW ENTER
  fall/verb, object prey victim = BECOME
  stick|cling|keep to each other; stick|cling|keep to one another = STAY TOGETHER
  stick|keep close to? = STAY NEAR
  stick with|by, object @someone, subject @living = STAY WITH
  stick with|by, object me us him her, command = STAY WITH
  like glue = -

  # Travel
  cabin, near plane airplane flight fly crew passenger cargo airline aircraft pressure luggage baggage seat truck = ROOM
  security, after through airport past clear, not before /noun = SAFE CHECK
  security checkpoint|screening = SAFE CHECK
  security, after call contact notify alert campus, not before /noun = POLICE
  security deposit = DEPOSIT
  reduced|low|lower speed; at a reduced|low|lower speed = SLOW
  hold/verb, passive, subject @someone, near jail prison custody detention police facility hostage prisoner = KEEP
  date line = spell

  # Hedges, and what is plain
  very|really kind|sort of, before /adjective, not near you him her them = VERY
  kind|sort of, before like, after /verb = LITTLE-BIT
  plain vanilla, not near ice cream cake yogurt flavor = PLAIN
  vanilla, after very too so quite fairly pretty rather = PLAIN
  vanilla, modifies version software avatar setup install design account website game option = PLAIN
  sure; certain, after be, modifies @someone /name, before that it he she they we you i the there this, not negated, not question, not command = KNOW
  sorry for, object @someone, after be, not before /ing, not subject i we, not near trouble mistake = PITY
  part of, after be, before me us you him her them = fs-PART
  those|that of, after to like than as from with, not before us you them course = -
  also|sometimes|often|commonly called, not subject @someone, before a an the /noun /adjective /name = OTHER NAME
  especially; particularly, before /past /adjective, not after . = VERY
  coming up, after /noun, before . soon next, near there have, not near sun moon stairs road hill = SOON

  # Needs and results
  meet/verb, object demand target quota expectation condition obligation qualification = SATISFY
  answer|suit one's purpose; answer|serve|suit the purpose = GOOD ENOUGH
  ensure/verb, object @abstract, not with /verb, not command = CAUSE
  maintenance, before of, near hydration health weight balance pressure level order peace function = KEEP
  response, before to, near treatment therapy medicine medication drug vaccine infection stimulus = REACT
  respond, before to, near treatment therapy medicine medication drug antibiotic = REACT
  interests, after with have, before near along in, near river coast flood storm area = spell
  combination, near lock safe number = spell
  star/noun, after famous film tv sports football basketball soccer big, not near sky night shine = FAMOUS PERSON
  defense, near court trial lawyer attorney judge jury = spell
  interest free = WITHOUT fs-INTEREST
  unemployment benefit|insurance|compensation = BENEFIT FOR PEOPLE WITHOUT WORK
  physical activity = EXERCISE
  clapping; clap, after chest back thunder = spell
  stage/noun, after larval adult life egg = TIME
  bleeding disorder = BLOOD FLOW DISEASE
  used, modifies book car clothes clothing furniture bike phone computer, after a buy sell get some = OLD

  # Words that are otherwise spelled
  vet/noun, near @animals, not near war army military combat = ANIMAL DOCTOR
  administration, after /name = GOVERNMENT
  exist/verb, subject @living, not negated = LIVE
  existing/adjective; existing, before /noun, not after pre - = NOW
  chairman; chairwoman; chairperson, near board committee company meeting = PRESIDENT
  regards, after best kind warm warmest, before . = WISH
  press/noun, after the, near report tell say interview story news = NEWS
  media, after the news, not near social storage culture file = NEWS
  risk/noun, after a the at high low great serious health safety, not before of for factor = DANGER
  centuries, not after /number = MANY HUNDRED YEAR
  transaction, near bank card account money fee = MONEY EXCHANGE
  in return, before . for = EXCHANGE
  supplies, after school office medical emergency cleaning art = THING++
  population, after the, not before of, verb live suffer support vote believe need speak = PEOPLE
  lab; laboratory, not near dog black yellow chocolate puppy due, after the a, not before /noun = EXPERIMENT ROOM
  as, after same, not before well = -
  as, after serve act function, not before if though = SAME
  rate/noun, after birth death infection mortality growth failure response error, not near heart = PERCENT
  rate/noun, after affordable discounted negotiated hourly daily room flat decent, not near interest = COST
  at any point = ANYTIME
  to the point that|where, not after get = UNTIL
  point/noun, after /number, verb earn score win accumulate lose = SCORE
  date/noun, after release report due expiration expiry departure arrival = DAY
  space/noun, before tourism exploration program flight travel = UNIVERSE
  space/noun, after into deep, not before between = UNIVERSE
  period/noun, after travel review transitional transition difficult busy = TIME
  in a position to, before /base = CAN
  position/noun, after /possessive, before as = WORK
  position/noun, after /possessive, before on, not near field team map list = OPINION
  police force = POLICE
  force/noun, after military peacekeeping = GROUP
  conditions, after changing worsening horrible terrible favorable harsh = SITUATION
  due, before largely mainly partly mostly, near to = BECAUSE
  note/noun, after this your my earlier, not near music sing play song high low bank = MESSAGE
  demand/noun, before for, after high little growing strong low rising great = NEED
  spot/noun, after a little cozy good great nice favorite quiet perfect, not before on of, not near @medical stain = PLACE
  web site = INTERNET
  in all directions = EVERYWHERE
  solution/noun, before to, not near water saline bleach dilute mix apply add = ANSWER
  held, after @events = HAPPEN
  call for, object @abstract, not subject recipe, not object help information appointment reservation, subject @someone = REQUEST
  part/noun, after this that, before of, near town city country world state forest house building = AREA
  make it, before till until, subject @someone, negated, not near recipe cook bake = ARRIVE
  go without, near let, after /noun him her them it, not before food water sleep = literal
  left, after /noun, near got, near /number any no, not before /determiner /possessive, not subject he she they @people /name = STAY
  left, after sooner hardly scarcely = LEAVE
  record/noun, after the, near rainfall snowfall temperature degree inch heat = spell

  # Denials that are meant as they are said, though an idiom has their words
  can|could not stand, before or and without alone still straight upright long unaided steady because after until = literal
  can|could not stand, before ., near if unable walk dizzy weak patient = literal
  can|could not get enough of, object oxygen air sleep water food vitamin medicine blood iron = literal
  there be no sense|use|point, before of on = literal
  no use|point, before of on = literal
  no sweat, near there skin heat hot dry = literal
  admit/verb, passive, subject one nobody anyone, not near hospital school college university program = ALLOW ENTER
  hold/verb, object ice, near on against over under minute second = HOLD
  lean on|against, object @concrete = literal
  lean on|against, near door wall rail railing glass window fence = literal
