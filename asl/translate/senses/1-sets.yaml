# Sets of lemmas. The rules read people, animals, female, male, time, months, speech, inquiry, states, deeds, lasting, impersonal and pairs.
# A set holds another as it stands at that line, so name only sets that are already written.
version: 1
senses: |
  @female = woman girl lady mother mom mommy mum mama sister daughter wife aunt grandmother grandma granny niece girlfriend queen princess
  @female = bride widow actress waitress hostess nun witch granddaughter stepmother madam mrs ms miss
  @male = man boy gentleman guy father dad daddy papa brother son husband uncle grandfather grandpa nephew boyfriend king prince
  @male = groom waiter monk wizard grandson stepfather policeman fireman sir mr lord
  @people = @female @male person people child kid baby toddler infant teen teenager adult parent grandparent grandchild sibling cousin twin
  @people = family relative spouse partner friend buddy neighbor roommate classmate coworker colleague stranger guest visitor host couple
  @people = teacher student professor principal tutor coach team staff crew committee audience crowd public group member leader
  @people = doctor dr nurse dentist surgeon physician pharmacist therapist patient caregiver provider specialist veterinarian vet midwife counselor
  @people = boss manager supervisor employer employee worker assistant secretary receptionist clerk cashier customer client owner landlord tenant
  @people = driver pilot passenger rider traveler tourist pedestrian cyclist conductor mechanic plumber electrician engineer builder farmer cook chef baker
  @people = police officer cop guard soldier veteran firefighter judge lawyer attorney witness suspect thief robber victim prisoner inspector detective
  @people = president mayor governor senator official citizen resident voter applicant candidate volunteer user buyer seller agent director
  @people = writer author artist singer actor player dancer scientist researcher expert reporter interpreter translator speaker librarian priest pastor
  @people = someone somebody everyone everybody anyone anybody nobody individual survivor senior minor winner captain chief hunter fisherman
  @people = motorist commuter shopper consumer participant recipient borrower lender homeowner renter villager runner swimmer hiker camper boater
  @people = traveller listener reader viewer caller helper developer programmer musician painter chef inmate retiree servicemember dependent folk
  @animals = animal pet dog puppy cat kitten bird horse cow pig sheep goat chicken duck fish bear lion tiger wolf fox rabbit mouse rat monkey
  @animals = elephant snake frog turtle tortoise deer owl crow donkey squirrel bee ant spider snail sparrow giraffe zebra crocodile whale shark

  @weekdays = monday tuesday wednesday thursday friday saturday sunday
  @months = january february march april may june july august september october november december
  @periods = second minute hour day week month year decade century weekend moment while
  @time = @weekdays @periods time yesterday today tomorrow tonight morning afternoon evening night noon midnight
  @time = summer winter spring fall autumn semester

  # Verbs that can frame a quotation.
  @speech = say ask tell reply answer shout cry yell scream whisper call exclaim add explain think wonder inquire insist warn sigh laugh
  @speech = mutter murmur declare announce beg continue remark respond repeat suggest write complain promise agree admit roar growl decide
  # After these, "if" asks whether, and sets no condition.
  @inquiry = know ask wonder see check sure unsure certain decide determine doubt remember tell learn find confirm verify test unclear matter care
  # Participles that give a state, not something that somebody does.
  @states = born married divorced engaged tired bored interested excited scared frightened worried surprised confused embarrassed annoyed pleased
  @states = closed located situated done finished lost gone broke beat broken dressed stuck supposed used based involved related prepared satisfied
  @states = disappointed upset frustrated exhausted concerned amazed shocked retired seated named hurt injured drunk covered qualified registered
  @states = enrolled insured employed disabled addicted allowed permitted required expected exposed infected diagnosed delayed relaxed stressed
  # What is always somebody's doing, even to a thing.
  @deeds = steal rob take eat find kill destroy attack throw hide smash
  # What makes a character of a thing with a capital.
  @bodily = walk follow sit smile laugh nod sleep wake cry weep sigh listen bow kneel whisper shout eat drink
  # Verbs for what lasts, whose past tense says that it may be over.
  @lasting = have live love like hate want need know own work believe belong cost weigh
  # What an "it" that stands for nothing can be said to be or do.
  @impersonal = rain snow hail pour drizzle freeze storm thunder sunny cloudy windy rainy snowy foggy stormy humid outside seem depend

  # Nouns whose plural is their usual form.
  @pairs = eye ear hand arm leg foot tooth lip shoe sock boot glove pant jean glass scissors stair parent child kid people clothes hair finger
  @pairs = knee shoulder lung kidney earring grape thanks news pajama thing money dollar cent pea bean noodle fry movie

  @transport = car bus train plane airplane bike bicycle boat ship taxi subway ferry tram truck foot air sea rail
  @conditions = tired hungry thirsty happy sad sick ill angry mad upset lost crazy cold hot wrong right proud mistaken expensive hard difficult
  @conditions = nice late busy asleep bored excited exhausted nervous scared worried lonely rich new broken true fun tough joking kidding disappointed
  # What a person may be given leave to do.
  @permitted = go come enter leave sit use take bring begin start ask speak borrow park smoke board apply choose call keep open stay eat drink
  @permitted = pick join visit proceed continue submit request contact return pay play touch swim drive cancel sign attend vote file kiss
  @mishaps = die kill hurt drown fall crash lose miss burn break injure choke explode

  # The parser's dictionary puts a noun in @people, @animals, @concrete or @abstract by its commonest sense. These put it right.
  @concrete = egg tail wing feather beak claw paw virus bacteria bacterium book letter page passport ticket card note newspaper magazine paper sign document file folder menu poster map stamp mail receipt
  @concrete = dictionary notebook diary certificate license label tag badge trophy medal arrow cable chart copy item thing stuff money cash coin gold gift
  @concrete = diamond treasure check change table package packet battery board bunch set cream club brush chain van pile bundle seat top bottom edge tip side
  @concrete = corner end line part piece portion slice bit drop weight ring light fire flame smoke rain snow hail lightning kite football baseball basketball
  @concrete = volleyball medicine sample model tap radio television film album prize toy browser server monitor pop calculator trailer voucher cooky locator
  @concrete = pitcher slider blocker carrier controller printer washer cleaner planner toaster opener dryer steamer sleeper fan app smartphone tissue string
  @concrete = stem patch soil wound burn sore bite rash tumor cyst gas object food meal shadow form flight ride net dough pack load
  @abstract = system program service structure interface addition release art transportation heart brain mind memory eyesight result effect response pressure
  @abstract = energy exchange consequence trend position source direction reason data law business economy policy tradition mutation referral soul spirit
  @abstract = character increase gain amount quantity supply count volume capacity percentage combination variety series category mission lead issue
  @unsorted = down giant mankind human general national master guide host dear miss pro prey marine agent base home class school office hand back head

  # Verbs and nouns after which "to" needs no sign.
  @going = go come walk drive travel fly run return get arrive hurry rush head ride swim climb commute bike flee escape wander march sail
  @going = listen belong welcome been marry apply agree look respond reply answer attend thanks access according due prior next close used addition

  # What one thing can do to another, so that its passive must show that something else acts.
  @forces = affect impact influence destroy damage protect prevent block infect hit strike attack kill harm poison bother
  @compass = north south east west northern southern eastern western central northeast northwest southeast southwest northeastern northwestern southeastern southwestern
  @namedplaces = street avenue road boulevard lane drive square park station bay creek river lake county hill hills bridge beach harbor heights springs falls
  @states = experienced trained skilled educated licensed certified committed dedicated motivated determined convinced impressed overwhelmed depressed
  @states = terrified ashamed delighted thrilled relieved puzzled obsessed blessed spoiled informed organized focused connected attached trapped
  @money = money cash dollar cent fee fund payment loan bill tax price cost rent salary wage income debt amount refund benefit balance
  @ailments = cold flu fever cough pain headache infection disease illness injury cancer diabetes asthma symptom allergy virus wound burn rash condition
  @ailments = disorder syndrome stroke tumor anemia arthritis seizure diarrhea nausea ulcer hepatitis pneumonia obesity
  @measures = @money temperature rate level number pressure value count score risk total average percentage percent population humidity speed high low reading
  @measures = river creek stream water stage tide wind fever sale stock demand sugar cholesterol glucose dose weight visibility chance unemployment dewpoint
  @body = body skin blood bone muscle heart lung liver kidney brain nerve eye ear nose mouth throat stomach bladder bowel intestine artery vein joint spine
  @body = cell tissue organ gland tooth gum leg arm foot hand neck chest head hip knee breast colon vessel valve retina
  @medical = @ailments @body doctor patient medicine medication drug hospital treatment surgery therapy nurse health provider bacteria dose vaccine disorder
  @media = movie film video song music clip track recording album episode trailer show cd dvd playlist message audio
  @shops = store shop pharmacy market supermarket retailer restaurant cafe
  @pronouns = me you him her us them
  @someone = @people i you he she we they me him her us them who

  # What the senses' conditions name.
  @devices = phone cellphone laptop computer tablet battery device car camera radio tv television app software system machine engine server browser
  @weather = rain snow storm wind thunderstorm shower flood flooding weather forecast hail fog thunder temperature precipitation gust wave tide
  @weather = tornado hurricane tsunami blizzard cyclone frost freeze rainfall snowfall advisory
  @games = game team score match player season ball baseball football basketball soccer tennis hockey golf win lose play tournament league
  @legal = court judge law lawyer attorney police crime trial jury arrest prison jail guilty lawsuit criminal
  @meals = breakfast lunch dinner supper meal snack
  @clothes = shirt coat jacket hat cap shoe boot sock glove dress pants jeans sweater mask clothes clothing glasses helmet scarf suit uniform belt ring tie
  @papers = form application report claim complaint document paper letter paperwork request return petition homework assignment essay resume
  @living = @people @animals @transport i you he she we they who one robot monster giant fairy dragon creature
  @places = home work school town city country state area office house room hospital building station airport store shop hotel restaurant road highway street
  @places = car vehicle bus train ship boat plane island nest bed table stage platform theater church library apartment farm camp prison jail cave castle palace
  @places = bank park forest field village class college party meeting scene kitchen bathroom garden yard beach port harbor lot shelter body heart place earth
  @papers = appeal suit
  @events = meeting event party election hearing class conference ceremony competition contest wedding funeral festival session workshop race game vote concert service fair
  @states = entitled headed aimed intended meant designed

  # Verbs after which "up", "out" and the like give a direction, and those to which "up" and "out" add nothing.
  @movements = go come get walk run jump hop leap climb crawl creep fly swim ride drive sail roll slide slip fall drop sink rise float flow pour spill leak drip
  @movements = move turn spin step march hurry rush dive bounce swing bend lean kneel bow sit stand lie lay look stare gaze peek point reach stretch dance skip
  @movements = put take bring carry throw toss push pull drag lift raise lower hang hold pick kick knock blow sweep wash wipe rub shake cut chop rip tear bite
  @movements = spit squeeze scoop dig send let press pump shoot burst break pop sneak wander travel stay keep leave stick suck lick peel brush scrape breathe
  @completed = heat drink gather mix slice mop rake fold fill pack wrap tie bundle sew patch stir store copy write type list count plan map sketch draw spread
  @completed = separate divide empty dry rinse flush clean cancel rent mail serve share wait fade stretch even smooth balance warm cook boil fry melt
  @movements = spring track bear shift rain pile
  @speech = yawn whine moan groan sob squeak chirp croak grumble gasp giggle hiss bark boom snap retort plead order observe urge protest
  @states = hospitalized hospitalised
  @states = stuffed
  @speech = demand rejoin return retort

  # Fields of talk, in which a word has another sense.
  @music = music song album band singer sing guitar bass lyric rap rapper jazz pop punk blues hip concert tune melody musician vocal genre chorus
  @screen = movie film show series episode actor actress cast scene sequel comedy drama thriller director plot starring tv television oscar
  @computing = code software app api server browser database function variable javascript java python html css compiler developer web website
  @computing = computer laptop programming install download android plugin framework array parameter github linux
  @forecast = @weather trough ridge cloud moisture convection convective aloft dewpoint humidity airmass inland offshore sky sleet drizzle
  @forecast = northward southward eastward westward instability shear cyclone shortwave ensemble precip mesoscale synoptic advection terrain
  @forecast = westerly southerly northerly easterly
  # What moves and changes on a weather map. Beside another word, "high" or "system" proves nothing, so these are for subjects.
  @weathermap = @forecast front boundary low high system band pattern setup air disturbance jet deck
  @politics = election vote voter candidate democrat republican democratic political politics congress senate parliament
  @politics = coalition opposition communist conservative liberal elect
  @finance = @money credit debit account bank mortgage lender borrower invest investment investor stock bond deposit financial irs taxpayer
  @foods = food meal meat chicken beef steak fish pizza burger sandwich salad soup sauce rice pasta noodle fries bread cake cheese vegetable fruit
  @foods = dessert taco sushi curry potato egg bacon shrimp pork appetizer menu restaurant delicious tasty @meals
  @drinks = coffee tea latte espresso mocha cappuccino beer wine soda juice milk water drink cocktail whiskey vodka
  @fluids = water blood tear sweat river stream creek brook urine fluid liquid juice rain rainwater lava sap oil
  @instruments = piano guitar violin drum flute bass trumpet saxophone harp cello keyboard horn pipe fiddle instrument
  @royalty = king queen prince princess emperor palace throne kingdom royal majesty lord knight
  @feelings = fear anger joy grief pain love hope sorrow rage shame pride hunger despair delight terror surprise
  @directions = north south east west northeast northwest southeast southwest northward southward eastward westward inland offshore
  @games = nfl nba quarterback coach playoff touchdown inning championship
  # What one goes up, down or along; what one crosses or is on; and what a day is told by.
  @paths = hill street road stair stairs step ladder path mountain hall river creek bridge wall tree lane trail slope aisle coast beach chimney
  @ground = @paths grass lawn sea ocean water ice sand snow floor ground room yard bed sky pond lake wood woods field park garden meadow desert border town
  @routine = @time @meals work school class church practice dark nap bed
  # What one looks forward to, so that "I can't wait" is said with joy.
  @treats = @weekdays summer spring christmas holiday vacation weekend trip party wedding birthday concert game show movie season baby tonight tomorrow
  @states = divided blocked handed spoken minded cramped crooked expired
  @animals = hog
  @states = locked
