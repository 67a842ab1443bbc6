version: 1
signs:
  YESTERDAY:
    words: [yesterday]
    class: time
    asllex: D_01_024
    checked: WLASL
    hand: open_a up/forward-forward-left thumbTip on chin slide right 3 > up/forward-left on cheek slide back 2 down 1 arc right 4
  TOMORROW:
    words: [tomorrow]
    class: time
    asllex: F_02_040
    checked: WLASL
    hand: open_a up/left-forward thumbPad on cheek > forward-up/left forward 17 down 5 arc up 4
  TODAY:
    words: [today]
    class: time
    asllex: E_02_006
    checked: WLASL
    hand: y forward-up/up-back at front up 8 right 5 > down 12
    other: mirror
    repeat: 2
  NOW:
    words: [now, currently, right now]
    class: time
    asllex: C_03_062
    checked: WLASL
    hand: y forward-up/up-back at front up 13 right 4 > down 16
    other: mirror
  MORNING:
    words: [morning]
    class: time
    asllex: C_02_012
    checked: WLASL
    hand: open_b forward-forward-up/up at front forward 12 up 7 left 2 > up/back up 17 back 13 arc forward 4
    other: open_b right/back-back-down fingerPads on other.elbowCrook from up
    tolerance: 35
  AFTERNOON:
    words: [afternoon]
    class: time
    asllex: J_01_040
    checked: WLASL
    hand: open_b up-forward/forward-down at front up 17 forward 9 left 2 > forward-forward-forward-up-up/down-down-forward down 7 forward 4
    other: open_b right/down back on other.forearmInner
    repeat: 2
  NIGHT:
    words: [night, evening]
    class: time
    asllex: A_01_003
    checked: WLASL
    hand: flat_b forward-forward-left-up/down-down-forward heel near other.back up 4 > forward-forward-left/down on other.back
    other: open_b right-right-forward/down at center right 4 down 2
    repeat: 2
  LATE:
    words: [late, tardy]
    class: adjective
    asllex: C_01_013
    checked: WLASL
    hand: open_b down-forward-forward/down-back at low right 9 up 7 elbow 22 > flat_b down-forward/back-down back 4
    repeat: 2
    mouth: th
  BEFORE:
    words: [before, prior, prior to]
    class: other
    asllex: G_02_053
    checked: ASL-LEX
    hand: open_b left-left-up-forward/back back on other.fingerPads > left-up/back-back-left back 11 up 5 right 8 arc up 2
    other: open_b right-right-up-forward/back-back-right at center left 2 forward 5 up 4
  MONDAY:
    words: [monday]
    class: time
    asllex: C_03_070
    checked: WLASL
    hand: m up/back at spelling up 3 circle up,left 5.5
    repeat: 2
  WEDNESDAY:
    words: [wednesday]
    class: time
    asllex: B_03_056
    checked: WLASL
    hand: w up/back at spelling up 3 circle up,left 5.5
    repeat: 2
  TUESDAY:
    words: [tuesday]
    class: time
    asllex: J_03_087
    checked: WLASL
    hand: t up/back at spelling up 3 circle up,left 5.5
    repeat: 2
  THURSDAY:
    words: [thursday]
    class: time
    asllex: B_02_045
    checked: WLASL
    hand: t up/forward-left at spelling up 3 > h left-up/back
    pace: 0.7
    then:
      hand: h left-up/back at spelling up 3 circle up,left 4.5
  FRIDAY:
    words: [friday]
    class: time
    asllex: B_02_020
    checked: WLASL
    hand: f up/back at spelling up 3 circle up,left 5.5
    repeat: 2
  SATURDAY:
    words: [saturday]
    class: time
    asllex: D_01_028
    checked: WLASL
    hand: s up/back at spelling up 3 circle up,left 5.5
    repeat: 2
  SUNDAY:
    words: [sunday]
    class: time
    checked: WLASL
    hand: open_b up/forward at spelling up 7 right 3 circle up,right 9
    other: mirror
    repeat: 2
  NOON:
    words: [noon, midday]
    class: time
    asllex: G_02_014
    checked: WLASL
    hand: open_b up/left at high left 3 up 3 forward 4 > down 4
    other: open_b right/down fingerBacks on other.elbow
    repeat: 2
  TONIGHT:
    words: [tonight]
    class: time
    checked: WLASL
    hand: y forward-up/up-back at front up 10 > down 10
    other: mirror
    pace: 0.8
    then:
      hand: flat_b forward-forward-left-up/down-down-forward heel near other.back up 4 > forward-forward-left/down on other.back
      other: open_b right-right-forward/down at center right 4 down 2
  WEEKEND:
    words: [weekend]
    class: time
    checked: WLASL
    hand: 1 left-left-left-forward/back-down fingerBacks on other.heel elbow 10 > on other.fingerPads
    other: open_b right-forward/up-up-right at center up 3
    pace: 0.8
    then:
      hand: open_b up-left-forward/left-back palm near other.fingertips up 6 > forward-left/left-back down 13
      other: open_b right/back-back-up at center left 5 up 3
  ALWAYS:
    words: [always]
    class: adverb
    asllex: J_03_076
    checked: WLASL
    hand: 1 up-up-forward/back-up at spelling up 2 forward 4 circle forward,left 9
    repeat: 2
  OFTEN:
    words: [often, frequently]
    class: adverb
    asllex: J_02_106
    checked: WLASL
    hand: flat_b left-left-left-forward-up/down-down-back fingertips on other.palm elbow 8 > on other.fingerPads arc up 7
    other: open_b forward/up-right at center left 4
  SOMETIMES:
    words: [sometimes, occasionally]
    class: adverb
    asllex: E_02_038
    checked: WLASL
    hand: 1 left-left-forward/back-down indexTip on other.palm > left-up/back up 15 right 8 back 3 arc back 3
    other: open_b forward-right-up/up-right-back at center left 4 up 3
    repeat: 2
  SOON:
    words: [soon]
    class: time
    asllex: G_01_004
    checked: WLASL
    hand: f up-left/back indexTip near chin > on chin
    repeat: 2
    mouth: oo
  LATER:
    words: [later, afterward, afterwards]
    class: time
    asllex: D_01_077
    checked: WLASL
    hand: l up-up-right/forward-left at spelling up 8 left 4 > up-right-forward/left-forward forward 13 down 7
  EARLY:
    words: [early]
    class: adjective
    asllex: G_01_018
    checked: WLASL
    hand: open_8 left-up-forward/down middleTip on other.back slide back 2 > left-left-forward/down-back forward 13 down 2 arc up 2
    other: s right/down at center up 3 right 3
  RECENT:
    words: [recent, recently, lately]
    class: time
    asllex: H_03_090
    checked: WLASL
    hand: 1 up/back indexPad on cheek > bent_1
    repeat: 2
    mouth: cs
  AFTER:
    words: [after]
    class: other
    asllex: B_02_030
    checked: WLASL
    hand: open_b up-up-forward/left ulnarEdge near other.back back 3 right 2 > left-forward/back-left forward 15 down 2 left 2 arc up 4
    other: open_b right/down at center
  SINCE:
    words: [since, so far]
    class: other
    asllex: D_03_014
    checked: WLASL
    hand: flat_1 up-left/back indexTip on shoulder > 1 forward-up/up-back at front right 3 up 10 arc up 5
    other: flat_1 right-up/back indexTip on chest slide up 4 right 3 > 1 forward-up/up-back at center left 4 up 8 arc up 5
    tolerance: 30
  UNTIL:
    words: [until, till]
    class: other
    asllex: H_02_018
    checked: WLASL
    hand: 1 up-left/forward-left indexTip near other.indexPad right 15 back 5 > left-forward-up/down on other.indexPad
    other: 1 up-up-forward/back-right at center left 8 forward 5 up 6
    tolerance: 35
  FUTURE:
    words: [future, someday]
    class: time
    asllex: C_03_080
    checked: WLASL
    hand: open_b up-up-up-forward/left palm near cheek right 3 down 5 forward 3 > forward-forward-up/left forward 24 down 7 right 3 arc up 5
  FOREVER:
    words: [forever, permanent, permanently]
    class: adverb
    asllex: D_03_072
    checked: WLASL
    hand: flat_1 up/back-left indexTip on brow
    pace: 0.7
    then:
      hand: y up/forward at high up 8 right 3 > up-forward/forward-down forward 17 down 4
  EVERYDAY:
    words: [everyday, every day, daily]
    class: time
    asllex: E_01_084
    checked: WLASL
    hand: open_a up/left fingerBacks on cheek slide back 1 > on cheek slide forward 3 > forward 3
    repeat: 2
  LAST:
    words: [last, final]
    class: adjective
    asllex: B_01_038
    checked: WLASL final
    hand: i left-up/back littleTip near other.littleTip up 11 from up > left-left-up-forward/back on other.littleTip > left-left-forward/back-back-left down 13 right 2
    other: i right-up-forward/back at center left 6 up 10
  NEXT:
    words: [next]
    class: adjective
    asllex: E_03_080
    checked: WLASL
    hand: open_b left-left-up/back-back-left ulnarEdge on other.indexTip from up > left-left-forward-up/back forward 15 down 8 right 3 arc up 13
    other: open_b right-right-right-forward/back at center left 4 up 4
  SUMMER:
    words: [summer]
    class: noun
    asllex: B_02_037
    checked: WLASL
    hand: 1 left-left-up/down-forward indexSide near forehead left 1 up 3 elbow 20 > bent_1 left-up-up/down-forward-left right 13
    repeat: 2
  WINTER:
    words: [winter]
    class: noun
    asllex: E_03_022
    checked: WLASL
    hand: s up/left-forward at spelling down 4 right 2 > left 6
    other: mirror
    repeat: 3
    pace: 0.7
  SPRING:
    words: [spring, springtime]
    class: noun
    asllex: E_03_074
    checked: WLASL
    hand: flat_o up-left/back-up back on other.fingerPads > 5 up/back up 14 back 1
    other: open_b right/back at center forward 4 up 4 left 3
    repeat: 2
  AUTUMN:
    words: [autumn, fall]
    class: noun
    cues: [the, this, next, last, in, season, semester]
    asllex: B_03_074
    checked: WLASL
    hand: closed_b left/down indexSide on other.forearmEdge > down 9 right 4
    other: open_b up-up-up-right/right-back at high right 3 up 1 forward 2
    repeat: 2
  CHRISTMAS:
    words: [christmas, xmas]
    class: noun
    asllex: J_03_061
    checked: WLASL
    hand: c up-left/forward-down at center up 15 left 2 > up/back-back-left right 31 up 6 arc up 8
  HALLOWEEN:
    words: [halloween]
    class: noun
    asllex: G_03_011
    checked: ASL-LEX
    hand: open_b up/back palm near eye forward 5 > up/left right 11 arc forward 3
    other: mirror
    repeat: 2
  THANKSGIVING:
    words: [thanksgiving]
    class: noun
    asllex: D_01_047
    checked: WLASL
    hand: g up-left/left-down indexTip on mouth slide down 1
    tolerance: 40
    pace: 0.7
    then:
      hand: g left-up/down indexSide near chest up 6 > on chest
      tolerance: 45
  VACATION:
    words: [vacation, holiday]
    class: noun
    asllex: B_03_016
    checked: WLASL
    hand: 5 up-left/left-down thumbTip near collar right 9 forward 3 > on collar slide right 3
    other: mirror
    repeat: 2
  SCHEDULE:
    words: [schedule, timetable, calendar]
    class: [noun, verb]
    asllex: A_03_001
    checked: WLASL
    hand: 4 up-left/left-forward fingertips on other.palm slide up 4 > down 13 right 2
    other: 5 up-forward-right/back-right at center left 5 up 12 forward 3
    pace: 0.8
    then:
      hand: 4 left-up/back fingertips near other.palm > right 22 back 2
      other: 5 up-forward-right/back-right at center left 5 up 12 forward 3
      pace: 0.8
  APPOINTMENT:
    words: [appointment, reservation]
    class: noun
    asllex: C_01_088
    checked: WLASL
    hand: curved_5 up-left-forward/down-forward heel near other.back up 10 circle forward,left 6 > s on other.back
    other: s right-right-forward/down at center up 5
  START:
    words: [start, begin, beginning]
    class: [noun, verb]
    asllex: B_01_011
    checked: WLASL
    hand: 1 left-left-up-forward/down-forward indexPad between other.twoPads > left-left-up-forward/back-down
    other: 5 up-right-forward/right at center left 6 up 10
  END:
    words: [end]
    class: [noun, verb]
    asllex: E_01_074
    checked: WLASL
    hand: open_b up-forward/left fingerPads near other.fingertips up 11 > on other.fingertips > forward-forward-up/left down 15 right 3
    other: open_b right/back at center left 5 up 10
  CONTINUE:
    words: [continue, ongoing]
    class: verb
    asllex: D_03_032
    checked: WLASL
    hand: open_a forward-up/down-forward thumbPad on other.thumbBack
    other: open_a forward-up/down-forward at center left 7 back 4 up 11 > forward 15 down 8 arc up 2
  POSTPONE:
    words: [postpone, delay, put off]
    class: verb
    asllex: H_01_012
    checked: WLASL
    hand: f forward/left at center right 9 back 3 up 6 > forward 19 arc up 8
    other: f forward/right at center left 9 back 3 up 6
  FINALLY:
    words: [finally, at last]
    class: adverb
    asllex: D_01_012
    checked: WLASL
    hand: 1 left-up/back at high left 2 back 6 down 7 > up/forward right 12 up 6 arc forward 5
    other: mirror
    mouth: pah
  HAPPEN:
    words: [happen, occur]
    class: verb
    asllex: B_03_080
    checked: WLASL
    hand: 1 up-up-forward/left-back at front right 10 up 9 > forward-up-left/down-forward left 15 down 8 arc up 4
    other: mirror
  WHILE:
    words: [while, during]
    class: other
    asllex: H_02_032
    checked: WLASL
    hand: 1 left-left-up/down-back at center right 13 up 16 back 6 > forward-up/down-forward forward 18 down 12 right 5 arc down 7
    other: mirror
  STILL:
    words: [still]
    class: adverb
    asllex: G_02_085
    checked: WLASL
    hand: y forward-forward-forward-down/down at front back 4 up 1 > up-forward/forward-down forward 15 up 3 arc down 4
    other: mirror
  CLOCK:
    words: [clock]
    class: noun
    asllex: D_02_076
    checked: WLASL
    hand: curved_1 left-left-forward-forward-up/down indexTip near other.wristBack up 3 > left-forward/down on other.wristBack
    other: s right-forward/down at center right 4
    pace: 0.7
    tolerance: 35
    then:
      hand: curved_l up/left-forward at high down 4 hold
      other: mirror
  REGULAR:
    words: [regular, regularly, consistent]
    class: adjective
    asllex: J_01_067
    checked: WLASL
    hand: 1 up-forward-left/left-back ulnarEdge near other.radialEdge up 8 forward 2 > on other.radialEdge
    other: 1 up-forward-right/right-back at center up 3
    repeat: 2
  FORMER:
    words: [former, previous]
    class: adjective
    asllex: J_02_066
    checked: WLASL
    hand: 5 up/left-left-forward thumbTip near shoulder forward 5 up 5 right 3 circle up,back 6 > on shoulder
    repeat: 2
  PAUSE:
    words: [pause, suspend, suspension, on hold]
    class: [noun, verb]
    asllex: H_01_016
    checked: WLASL
    hand: bent_1 left-left-left-forward/down-down-back indexPad on other.indexSide from up elbow 25
    other: bent_1 right-right-right-forward/down-back at center left 5 up 2 elbow 25 > up 13
  TEMPORARY:
    words: [temporary, temporarily, briefly]
    class: adjective
    asllex: G_03_067
    checked: ASL-LEX
    hand: h forward-left/left-back ulnarEdge on other.radialEdge slide back 2 > on other.radialEdge slide forward 2
    other: h forward-right/right-back at center up 2
    repeat: 2
  SEASON:
    words: [season]
    class: noun
    checked: none
    hand: s up-up-forward-left/forward-left radialEdge on other.palm slide up 2.5 circle up,forward 3
    other: open_b up-forward/right at center left 5 up 8
  ANNUAL:
    words: [annual, annually, yearly, every year]
    class: adjective
    asllex: H_02_041
    checked: ASL-LEX
    hand: s forward-left/left-back ulnarEdge on other.radialEdge > 1 forward 6 up 2
    other: s forward-right/right-back at center
    repeat: 2
  WEEKLY:
    words: [weekly, every week]
    class: adjective
    checked: WLASL
    hand: 1 up-up-up-forward/forward-forward-left heel on other.heel > on other.palm slide right 6
    other: closed_b right-forward/up at center right 4 down 3
    repeat: 2
  LONG-AGO:
    words: [long ago, long time ago]
    class: time
    checked: none
    hand: 5 up/left at high right 8 circle up,back 6 > back 8
    mouth: puff
  ALL-DAY:
    words: [all day]
    class: time
    checked: WLASL
    hand: open_b up-right/forward at high right 10 forward 4 down 3 > left-forward/down left 36 down 18 arc up 7
    other: open_b right/down at center down 6 right 2 back 2
    pace: 1.5
  MIDNIGHT:
    words: [midnight]
    class: time
    checked: none
    hand: open_b forward-down/left at low forward 8 up 4 > down 3
    other: open_b right/down fingertips near other.elbowCrook right 1 forward 2
  SELDOM:
    words: [seldom, rarely]
    class: adverb
    checked: WLASL
    hand: 1 left-forward/down indexTip on other.palm > up-left/back up 9 right 5 arc right 3
    other: open_b up-forward/right at center left 5 up 8
    repeat: 2
    pace: 1.3
  PROCRASTINATE:
    words: [procrastinate]
    class: verb
    checked: WLASL
    hand: f forward-up/left at center right 8 up 6 back 6 > forward 9 arc up 7 > forward 9 arc up 7
    other: mirror
  OVERNIGHT:
    words: [overnight, all night]
    class: time
    asllex: J_01_076
    checked: ASL-LEX
    hand: open_b forward-down/down at side down 2 > left-forward/up left 30 down 6 arc down 10
    other: open_b right/down at center up 8 back 4 left 6
    pace: 1.4
  BREAK-TIME:
    words: [break time, intermission]
    class: noun
    asllex: J_01_047
    checked: ASL-LEX
    hand: closed_b left-forward/down indexSide near other.indexSide back 9 from back > near other.indexSide from back
    other: 5 right-forward/back at center up 6 forward 4
  EVERY-NIGHT:
    words: [every night, nightly]
    class: time
    asllex: J_02_058
    checked: ASL-LEX
    hand: flat_b forward-forward-forward-up/down-down-down-forward heel on other.wristBack > right 15
    other: open_b right/down at center up 3 right 2 forward 4
  HALF-HOUR:
    words: [half hour, half an hour]
    class: noun
    asllex: J_02_024
    checked: ASL-LEX
    hand: 1 up-forward/left fingerBacks on other.palm > forward-down/left
    other: open_b up-forward/right-right-right-back at center up 8 left 5
    tolerance: 35
  FROM-NOW-ON:
    words: [from now on, from then on, hereafter]
    class: time
    asllex: H_02_040
    checked: WLASL
    hand: open_b left-forward/back palm on other.back slide forward 1.5 > forward 18 arc up 4
    other: open_b right-forward/back at center up 8 back 8
  SAME-TIME:
    words: [same time, simultaneous, simultaneously, at the same time]
    class: time
    asllex: H_02_021
    checked: ASL-LEX
    hand: s forward/down thumbTip meet center right 14 slide up 5 > l meet center slide up 5
    other: mirror
  SUDDENLY:
    words: [suddenly, sudden, all of a sudden]
    class: adverb
    checked: none
    hand: y up-left/back fingerBacks near chin forward 2 > on chin
    face: surprised
  STOPWATCH:
    words: [stopwatch, timer]
    class: noun
    asllex: F_01_067
    checked: ASL-LEX
    hand: open_a forward-up/left at center right 9 up 10 > a
    repeat: 2
  EVERY-MONDAY:
    words: [every monday, each monday]
    class: time
    checked: WLASL
    hand: m up/back at high right 6 up 5 > down 22
  EVERY-TUESDAY:
    words: [every tuesday, each tuesday]
    class: time
    checked: WLASL
    hand: t up/back at high right 6 up 5 > down 22
  EVERY-WEDNESDAY:
    words: [every wednesday, each wednesday]
    class: time
    checked: none
    hand: w up/back at high right 6 up 5 > down 22
  EVERY-THURSDAY:
    words: [every thursday, each thursday]
    class: time
    checked: none
    hand: h left-up/back at high right 6 up 5 > down 22
  EVERY-FRIDAY:
    words: [every friday, each friday]
    class: time
    checked: none
    hand: f up/back at high right 6 up 5 > down 22
  EVERY-SATURDAY:
    words: [every saturday, each saturday]
    class: time
    checked: none
    hand: s up/back at high right 6 up 5 > down 22
  EVERY-SUNDAY:
    words: [every sunday, each sunday]
    class: time
    checked: none
    hand: open_b up/forward at high right 6 up 5 > down 22
    other: mirror
  EVERY-MORNING:
    words: [every morning, each morning]
    class: time
    checked: none
    hand: open_b forward-up/up-back at front forward 8 up 14 left 8 > right 20
    other: open_b right/back-back-down fingerPads near other.elbowCrook from up
  HOURLY:
    words: [hourly, every hour]
    class: adjective
    checked: none
    hand: 1 up-up-forward/forward-left radialEdge near other.palm circle up,forward 5
    other: open_b up-up-forward/right at center up 10 left 5
    repeat: 2
  ETERNITY:
    words: [eternity, eternal]
    class: [noun, adjective]
    checked: WLASL
    hand: 1 up-up-left/back at spelling down 2 circle forward,left 7
    pace: 0.8
    then:
      hand: y up-up-forward/forward at spelling down 2 > forward 18 up 2 right 5
