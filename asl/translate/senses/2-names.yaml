# Names. One that is also a word is spelled only where it stands as a name.
version: 1
senses: |
  @femalenames = abby alice alicia amanda amber amelia amy ana andrea angela ann anna anne annie april ashley barbara becky bella beth betty brenda
  @femalenames = carla carmen carol caroline catherine charlotte chloe christine cindy claire clara daisy dawn deborah diana diane donna dorothy
  @femalenames = elena elizabeth ella ellen emily emma erin eva eve faith fatima fiona gina gloria grace hannah heather helen holly hope irene iris
  @femalenames = isabel isabella ivy jane janet jasmine jennifer jenny jessica jill joan joy joyce judy julia julie june karen kate katherine kathy
  @femalenames = katie kelly laura lauren leah lena lily linda lisa liz lucy maggie margaret maria marie marta martha mary may maya megan mei melissa
  @femalenames = mia michelle molly monica nadia nancy naomi natalie nicole nina nora olivia pam patricia paula penny priya rachel rebecca rita rosa
  @femalenames = rose ruby ruth sally samantha sandra sara sarah sharon sofia sonia sophia sophie stephanie sue susan tara teresa tina vanessa
  @femalenames = victoria violet wendy yuki zoe aisha
  @malenames = aaron adam ahmed alan albert ali andrew andy anthony arthur ben benjamin bill billy bob bobby brad brian bruce carl carlos charles
  @malenames = chuck dan daniel danny dave david dennis diego don donald doug drew ed eddie edward eric ethan frank fred gary george greg harry
  @malenames = henry ian ivan jack jacob jake james jason jeff jeremy jim jimmy joaquin joe john johnny jon jonathan jorge jose joseph josh joshua juan
  @malenames = justin keith ken kevin kyle larry leo liam louis lucas luis luke marco marcus mario mark martin matt matthew max michael miguel mike
  @malenames = mohammed muhammad nathan nick noah oliver omar oscar patrick paul pedro pete peter phil raj ray richard rick rob robert roger ron ryan
  @malenames = scott sean simon stephen steve steven ted thomas tim todd tom tommy tony victor walter will william
  @names = @femalenames @malenames alex sam chris pat lee kim jordan taylor morgan casey jamie robin terry chase hunter

  # Words that are names wherever their capital is not simply the sentence's first.
  @wordnames = will bill rose mark pat sue rob jack bob frank grace hope joy faith art dawn drew chase hunter may june april max
  @wordnames = sky star rich sunny sandy rocky stone wood woods forest rain lily daisy violet ivy ruby amber penny holly iris robin
  @wordnames = brown white green black gray young king cook baker long short strong wise wolf fox bird fish lamb price
  @wordnames = hall bell love banks rice miles bush carter nick ray guy don chuck pepper apple target amazon windows turkey china
  # Words that take a capital anyway.
  @proper = @weekdays january february march july september october november december god deaf mom dad christmas halloween thanksgiving
  # Words that keep their signs inside a name.
  @landmarks = road town airport center centre hill sea shop market northern southern eastern western american national
  # In capitals, these are not the words that they look like.
  @acronyms = it who aids sat act led ram pin id us
