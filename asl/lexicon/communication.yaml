version: 1
signs:
  SIGN:
    words: [sign]
    class: [noun, verb]
    asllex: E_03_050
    checked: WLASL
    hand: 1 left-left-up-up-forward/back-down-left at center right 15 up 11 forward 2 circle up,back 8 elbow 6
    other: alternate
    repeat: 2
  LANGUAGE:
    words: [language]
    class: noun
    asllex: A_01_067
    checked: WLASL
    hand: l up-left-forward/left-down thumbTip meet center slide up 13 > up-up-forward/left-forward right 6 down 1 > up-forward/down-left-forward right 6 down 1 > up-up-forward/forward right 6 down 1
    other: mirror
  SIGN-LANGUAGE:
    words: [sign language]
    class: noun
    asllex: D_02_031
    checked: WLASL
    hand: 1 left-left-up/back-down at center right 14 up 10 forward 2 circle up,back 8
    other: alternate
    then:
      hand: l up-up-forward/forward-left thumbTip meet center slide up 12 > up-up-forward/forward right 14
      other: mirror
  CALL:
    words: [call, phone call]
    class: [noun, verb]
    asllex: C_02_061
    checked: ASL-LEX
    hand: y up-forward-left/left-back fingerBacks on jaw > up-forward/left at partner up 18 right 6 arc right 3
    tolerance: 30
    toMe:
      hand: y up-forward/left at partner up 16 right 6 > up-forward-left/left-back fingerBacks near chest up 6 forward 3 arc up 4
  QUESTION:
    words: [question]
    class: [noun, verb]
    checked: WLASL
    hand: 1 up-up-up-left/forward at spelling up 8 left 3 > bent_1 up-forward/forward-down down 11 right 1 arc right 7 up 3 > 1 forward-up/down-forward down 7 forward 7
  COMPUTER:
    words: [computer]
    class: noun
    checked: WLASL
    hand: c(fingers 14 30 20) up-up-left/forward-left thumbBack on other.wristBack from up > on other.forearm from up arc up 7
    other: s right-right-right-forward/down at center right 14 up 1
    repeat: 2
  LAPTOP:
    words: [laptop]
    class: noun
    asllex: C_03_042
    checked: WLASL
    hand: open_b left-left-left-forward/down palm on other.palm > left-left-up/back up 8 forward 5 right 4 arc up 3 hold
    other: open_b right-right-right-forward/up-up-back at center
  EMAIL:
    words: [email, e-mail]
    class: [noun, verb]
    asllex: B_03_083
    checked: WLASL
    hand: 1 left-left-up/back-back-down indexTip near other.palm back 9 slide right 1.5 elbow 12 > up-left-forward/down-left-back right 1 forward 9 > forward-forward-up-left/down-left at partner up 13 right 2
    other: c up-up-forward/right at center left 7 up 13 back 3
    toMe:
      hand: 1 left-up-forward/back-left at partner up 10 right 8 back 4 > left-up/back indexTip near chest up 4 forward 2
      other: c up-up-forward/right at center left 11 up 13
  INTERNET:
    words: [internet, online, web, network, website]
    class: noun
    asllex: C_02_032
    checked: WLASL
    hand: open_8 up/left-forward middleTip on other.middleTip > up-forward/left on other.middleTip
    other: open_8 up-forward/right at center left 7 up 15 back 4 > up/right
    repeat: 2
  TELEPHONE:
    words: [telephone, phone]
    class: [noun, verb]
    asllex: A_02_040
    checked: WLASL
    hand: y up-forward-left/left-back fingerBacks near jaw > on jaw
    repeat: 2
  TEXT:
    words: [text, text message]
    class: [noun, verb]
    asllex: B_03_054
    checked: WLASL
    hand: open_a forward-forward-up-left/left-back at center right 6 up 8 back 4 > a > open_a at partner right 6 up 8 back 7 > a forward 3
    other: open_a forward-forward-up-right/right-back at center left 6 up 8 back 4 > a > open_a at partner left 6 up 8 back 7 > a forward 3
    toMe:
      hand: open_a forward-forward-up-left/left-back at partner right 6 up 8 back 4 > a > open_a left-forward-up/back-left at center right 7 up 8 back 5 > a back 3
      other: open_a forward-forward-up-right/right-back at partner left 6 up 8 back 4 > a > open_a right-forward-up/back-right at center left 7 up 8 back 5 > a back 3
  ASK:
    words: [ask, inquire]
    class: verb
    asllex: B_02_023
    checked: WLASL
    hand: 1 up/forward at front up 21 back 4 > bent_1 up-up-forward/forward-forward-down at partner up 8 right 3
    toMe:
      hand: 1 up-left/back at partner up 10 back 8 > bent_1 up-left/back at center up 14 back 10
  TELL:
    words: [tell]
    class: verb
    asllex: C_02_013
    checked: WLASL
    hand: 1 up-up-up-left-left-back/back indexPad on chin slide down 2 > forward-forward-up-up-left/up-back at partner up 10 arc up 3
    tolerance: 30
    toMe:
      hand: 1 up-left-back/back indexTip on chin > left-back/back on chest arc forward 6
      tolerance: 30
  SHOW:
    words: [show, demonstrate, indicate, display, reveal, exhibit, exhibition]
    class: [noun, verb]
    asllex: C_01_050
    checked: WLASL
    hand: 1 left-left-left-up-forward/back-back-down indexTip on other.palm elbow 8
    other: open_b up-up-up-up-forward/right-forward at center left 5 up 12 back 6 > up-up-up-up-forward/forward-right at partner up 9 back 3
    toMe:
      hand: 1 left-up-forward/back-left indexTip on other.palm
      other: open_b up-forward-right/right-back at partner up 6 back 8 > up-right/back at center up 8 back 6
  SEND:
    words: [send, mail]
    class: verb
    asllex: K_01_112
    checked: WLASL
    hand: flat_b up-left-forward/down-left fingertips on other.back from up > open_b left-forward-forward-up/down at partner up 13 right 4
    other: open_b right-right-forward/down at center up 3 back 2
    toMe:
      hand: flat_b up-left/back at partner up 6 back 8 > open_b left-up/back at center up 6 back 10
  GIVE:
    words: [give, hand over]
    class: verb
    asllex: F_01_023
    checked: ASL-LEX
    hand: flat_o up-up-left-left-forward/left-back at center up 6 back 6 right 5 > forward-forward-left/up-up-back at partner up 1 right 3 arc up 8
    tolerance: 30
    toMe:
      hand: flat_o forward/up at partner > left-up/back at center up 4 back 12 arc up 5
      tolerance: 30
  PAY:
    words: [pay, payment]
    class: [noun, verb]
    asllex: F_01_082
    checked: WLASL
    hand: 1 left-left-left-forward-forward-down/down indexPad on other.palm > on other.fingerPads > left-forward/down forward 11 up 7 right 2
    other: open_b forward-right/up-up-up-back at center left 3
    tolerance: 35
    toMe:
      hand: 1 left-forward-down/down indexTip on other.fingerPads > left-up/back near chest arc up 3
      other: open_b forward-right/up-up-up-back at center left 3 forward 2
      tolerance: 35
  INFORM:
    words: [inform, let know, notify]
    class: verb
    asllex: D_02_028
    checked: WLASL
    hand: flat_o up/back fingertips on brow > 5 up-right-forward/up-left at partner up 16 right 20 back 8
    other: flat_o up-up-right/back at center left 12 up 22 back 4 > 5 up-forward/right-right-up at partner left 18 up 8 back 8
    toMe:
      hand: flat_o up/back fingertips on brow > 5 left-up/back near chest forward 8 up 5 right 4
      other: flat_o up-up-right/back at center left 12 up 16 > 5 right-right-up/back at center left 16 down 8 back 3
  TALK:
    words: [talk, speak]
    class: verb
    asllex: C_01_008
    checked: WLASL
    hand: 4 up-up-up-left/left-left-forward indexTip near chin forward 3 right 1 down 1 > on chin slide down 1
    repeat: 2
  SAY:
    words: [say]
    class: verb
    checked: WLASL
    hand: 1(index 14 5 3) up-up-left/back indexTip near chin forward 2 elbow 6 > on chin
    repeat: 2
  CHAT:
    words: [chat, conversation]
    class: [noun, verb]
    asllex: C_01_079
    checked: WLASL
    hand: 5 up-forward-right/left-up at spelling right 3 > forward-right-up/left-left-up down 11 left 7
    other: mirror
    repeat: 2
  DISCUSS:
    words: [discuss, discussion, debate]
    class: verb
    asllex: E_03_081
    checked: WLASL
    hand: 1 left-left-forward-up/back ulnarEdge near other.palm up 11 > left-left-forward/back on other.palm
    other: open_b forward-right/up at center down 4 right 3
    repeat: 2
  EXPLAIN:
    words: [explain, explanation, describe, description]
    class: verb
    asllex: C_02_053
    checked: WLASL
    hand: f forward/left at center right 9 up 6 back 5 > forward 15 right 2 down 3
    other: alternate
    repeat: 2
  LISTEN:
    words: [listen]
    class: verb
    asllex: K_01_117
    checked: WLASL
    hand: 3 up-up-right/left thumbTip on ear > bent_3
    repeat: 2
  HEAR:
    words: [hear, sound]
    class: verb
    asllex: E_01_097
    checked: WLASL
    hand: 1 up/back-left indexTip near ear right 2 forward 1 > on ear
  ANNOUNCE:
    words: [announce, announcement, declare]
    class: verb
    asllex: C_01_086
    checked: WLASL
    hand: 1 up-left/back indexTip on mouthCorner > up-up-right/forward-forward-left forward 16 right 30 down 3 arc forward 5
    other: mirror
  INTRODUCE:
    words: [introduce, introduction]
    class: verb
    asllex: D_01_076
    checked: WLASL
    hand: open_b forward-up/left at side forward 2 up 8 > left-forward/up-back at center right 11 up 3 arc forward 4
    other: mirror
  ARGUE:
    words: [argue, argument, quarrel]
    class: verb
    asllex: F_03_072
    checked: WLASL
    hand: 1 left-up/back at center right 17 up 15 > left-left-forward/back-back-left down 19 arc forward 2
    other: mirror
    repeat: 2
    face: angry
  COMPLAIN:
    words: [complain, complaint]
    class: verb
    asllex: G_01_023
    checked: WLASL
    hand: curved_5 left/back fingertips near chest down 4 left 2 > on chest slide down 4 left 2
    repeat: 2
    face: angry
  FINGERSPELL:
    words: [fingerspell, spell, fingerspelling]
    class: verb
    asllex: B_01_048
    checked: WLASL
    hand: flatspread_5 up-up-up-forward/forward-forward-forward-down at spelling left 12 > right 21 wiggle
  COMMUNICATE:
    words: [communicate, communication]
    class: verb
    asllex: B_03_013
    checked: ASL-LEX
    hand: c up/left at high left 7 down 7 back 10 > forward 12
    other: alternate
    repeat: 2
  INTERPRET:
    words: [interpret]
    class: verb
    asllex: J_02_009
    checked: WLASL
    hand: f up-up-forward/forward-left thumbTip on other.thumbTip from right > forward-left-up/back-left on other.thumbTip from right
    other: f up-up-forward/right at center left 6 up 9
  LECTURE:
    words: [lecture, speech, presentation]
    class: [noun, verb]
    asllex: C_03_048
    checked: WLASL
    hand: open_b up-right/forward-left at high right 7 up 5 > up-up-right-forward/forward-left forward 10 down 4 right 6 arc up 2
    repeat: 2
  PROMISE:
    words: [promise, vow, commitment, guarantee, swear]
    class: [noun, verb]
    asllex: A_01_071
    checked: WLASL
    hand: 1 up/forward-left indexSide on chin
    other: s up-forward/right at center up 3
    then:
      hand: open_b up-left-forward/down-forward palm near other.radialEdge up 6 > left-forward-up/down on other.radialEdge
      other: s up-forward/right at center up 3
  LIE:
    words: [lie, liar]
    class: [noun, verb]
    asllex: B_03_012
    checked: WLASL
    hand: flat_b left-up/down-back indexSide on chin slide right 2 > on chin slide left 2 > left 12 forward 1
    tolerance: 30
  TEASE:
    words: [tease, joke]
    class: [noun, verb]
    asllex: D_02_090
    checked: WLASL
    hand: bent_1 up-left-forward/left-back ulnarEdge on other.radialEdge elbow 25 > up 3 forward 7 > on other.radialEdge arc up 3 > up 3 forward 7
    other: bent_1 right-forward/back-right at center up 3 back 1 > forward 1 > at partner up 3 back 10 > forward 1
    toMe:
      hand: bent_1 up-forward-left/left-back ulnarEdge on other.radialEdge > left-left-up/back back 8 up 3.5 > up-forward-left/left-back on other.radialEdge arc up 3 > left-left-up/back back 8 up 3.5
      other: bent_1 right-forward/back-right at partner up 3 back 8 > back 2 > at center up 3 forward 2 > back 1
  GOSSIP:
    words: [gossip]
    class: [noun, verb]
    asllex: D_01_029
    checked: WLASL
    hand: g up-up-left/forward-left at high left 7 down 13 back 4 > baby_o up/forward-forward-left right 17 arc up 5
    other: mirror
    repeat: 2
  CAPTION:
    words: [caption, subtitle]
    class: [noun, verb]
    asllex: C_02_086
    checked: WLASL
    hand: f up-up-forward/left-forward thumbTip meet center slide up 10 > up-up-forward/forward-forward-left right 19
    other: mirror
    repeat: 2
  MEAN:
    words: [mean, meaning, intend]
    class: verb
    asllex: C_01_046
    checked: WLASL
    hand: v left-left-left-up/down twoTips on other.palm > left-left-left-forward/back on other.palm arc right 5
    other: open_b up-up-forward/right at center left 6 up 13 back 3
  VOICE:
    words: [voice]
    class: noun
    asllex: C_03_061
    checked: WLASL
    hand: flat_v up-left/back twoTips on throat slide down 3 > forward 11 up 6 right 2 arc up 1
    repeat: 2
  ANSWER:
    words: [answer, reply, respond, response]
    class: [noun, verb]
    asllex: E_03_065
    checked: WLASL
    hand: 1 up/forward-left indexSide near chin > forward-up/down-forward at partner up 12 right 5 back 4
    other: 1 up-up-forward/right-forward at center left 10 up 16 > forward-up/down-forward at partner up 7 left 9 forward 2
    toMe:
      hand: 1 up-up-forward/back-left at partner up 17 right 7 back 6 > left-up/back at center up 12 right 9 back 8
      other: 1 up-up-forward/back-right at partner up 10 left 9 back 4 > right-up/back at center up 3 left 10 back 4
  TV:
    words: [tv, television]
    class: noun
    asllex: C_02_038
    checked: WLASL
    hand: t up/forward at spelling > v
  PICTURE:
    words: [picture, photo, photograph, image]
    class: noun
    asllex: A_02_042
    checked: WLASL
    hand: c up-up-up-left/forward-forward-left radialEdge on eye
    other: open_b up-up-forward/right at center left 7 up 15
    then:
      hand: c up-up-left/forward-forward-left radialEdge near other.palm right 3 > on other.palm
      other: open_b up-up-forward/right at center left 7 up 15
  LETTER:
    words: [letter]
    class: noun
    asllex: C_01_031
    checked: WLASL
    hand: open_a up/left thumbPad on mouth
    other: open_a forward-right/right-back at center left 3
    pace: 0.7
    then:
      hand: open_a up-forward-left/left-down thumbPad near other.thumbTip from up up 5 > on other.thumbTip from up
      other: open_a forward-right/right-back at center left 3
  NEWSPAPER:
    words: [newspaper]
    class: [noun, verb]
    asllex: D_02_053
    checked: WLASL
    hand: g up-up-forward/forward thumbBack on other.palm > baby_o
    other: open_b forward-right/up at center up 3
    repeat: 2
  SECRET:
    words: [secret, private, privacy, confidential]
    class: noun
    asllex: C_03_076
    checked: WLASL
    hand: a up-up-up-forward/left thumbBack near chin forward 2 down 1 slide down 2 > on chin slide down 2
    repeat: 2
  WARN:
    words: [warn, warning, caution]
    class: verb
    asllex: B_01_033
    checked: WLASL
    hand: open_b up-left-forward/down-left fingerPads near other.back up 9 > left-left-forward/down on other.back > up-left-forward/down-left near other.back up 8 > left-forward/down on other.back
    other: open_b right-right-forward/down at center up 3 back 3 > forward 2 > right-forward/down at partner up 3 back 8 > forward 2
    toMe:
      hand: open_b forward-left/down fingerPads near other.back up 7 > on other.back > left-left-forward/down near other.back up 7 > on other.back
      other: open_b right-forward/down at partner up 3 back 8 > back 3 > right-right-forward/down at center up 4 back 6 > back 2
  SUGGEST:
    words: [suggest, offer, propose, suggestion, recommend, recommendation, proposal]
    class: [noun, verb]
    checked: WLASL
    hand: open_b forward-up/up-back at front up 2 > up-forward/back-up up 22 forward 6 arc forward 3
    other: mirror
  INVITE:
    words: [invite, invitation, hire]
    class: verb
    asllex: C_02_007
    checked: WLASL
    hand: open_b forward/up-up-left at partner right 18 up 7 > left-forward/up at center back 7 right 4 arc right 5
    toMe:
      hand: open_b left-forward/up at center back 7 right 4 up 3 > forward/up at partner right 8 up 3 arc right 4
  INTERVIEW:
    words: [interview]
    class: [noun, verb]
    asllex: H_02_054
    checked: WLASL
    hand: i up/left at high left 7 down 8 back 6 > forward 12
    other: alternate
    repeat: 2
  PRESENT:
    words: [present]
    class: verb
    checked: none
    hand: open_b up-left-forward/back-up at center right 13 up 12 back 4 > forward/up forward 14 down 8 arc up 2
    other: mirror
  REPORT:
    words: [report]
    class: [noun, verb]
    checked: WLASL
    hand: r up/forward-forward-left indexSide on chin > up-left-forward/down-forward down 12 forward 18
    other: r up/forward-forward-right at high down 10 forward 6 > up-forward/down-forward forward 11 down 9
  POINT:
    words: [point at, point to]
    class: verb
    checked: none
    hand: 1 forward-up/down-forward at front up 10 back 4 > forward 15
  MESSAGE:
    words: [message]
    class: noun
    checked: WLASL
    hand: f forward-up/left indexTip meet center slide up 8 > right 16 down 2
    other: mirror
    repeat: 2
  POST:
    words: [post, poster]
    class: verb
    checked: WLASL
    hand: open_a up/forward at high up 6 right 8 > forward 7 > down 20 back 7 > forward 7
    other: mirror
  MENTION:
    words: [mention]
    class: verb
    asllex: J_03_012
    checked: WLASL
    hand: 1 up-left/back indexTip on chin slide up 1.5
    other: h forward-right-up/right-back at center up 2
    pace: 0.7
    then:
      hand: h up-left-forward/left-back ulnarEdge near other.radialEdge up 7 > on other.radialEdge
      other: h forward-right-up/right-back at center up 2
  REFER:
    words: [refer, referral]
    class: verb
    checked: WLASL
    hand: r left-forward/down twoPads on other.back > up-up-forward/forward-forward-down up 8 right 13 forward 11
    other: open_b right-forward/down at center
  SCREAM:
    words: [scream, shout, yell, roar]
    class: [noun, verb]
    asllex: E_03_027
    checked: WLASL
    hand: curved_5 up-up-left/back-back-left fingertips on chin > up-up-forward/back-left forward 12 up 12 right 15 arc right 4
    mouth: ah
  TRANSLATE:
    words: [translate, translation]
    class: verb
    asllex: D_01_080
    checked: ASL-LEX
    hand: t up-forward/forward-left-down fingerBacks near other.fingerBacks > up-left-forward/back-left near other.fingerBacks arc right 3
    other: t up-right-forward/back-right at center left 2 up 7 > up-forward/forward-right-down up 3 left 2 back 4
  REPRESENT:
    words: [represent, representative]
    class: verb
    checked: WLASL
    hand: r up-left/down-left twoTips on other.palm
    other: open_b up-up-forward/right at center left 7 up 11 back 4 > forward 13 right 3
  ARTICLE:
    words: [article, column]
    class: noun
    asllex: J_02_041
    checked: WLASL
    hand: curved_l up-left/down-forward indexTip near other.fingerPads > near other.heel
    other: open_b up-up-forward/right-back at center left 9 up 12
  DENY:
    words: [deny, denial]
    class: verb
    asllex: D_02_039
    checked: WLASL
    hand: open_a up-up-up-forward/left-forward thumbTip on chin slide right 3 down 2 > up-forward/left-forward down 13 right 18 forward 15
    other: mirror
    head: shake
  ENCOURAGE:
    words: [encourage, encouragement, urge]
    class: verb
    checked: WLASL
    hand: open_b forward-up-right/left-forward at front right 8 up 7 circle back,right 10
    other: mirror
    repeat: 2
  ADMIT:
    words: [admit, confess]
    class: verb
    asllex: J_02_062
    checked: WLASL
    hand: open_b left-left-up/back palm on chest > left-left-forward/back-back-up forward 17 down 5 right 3 arc up 4
  PUBLISH:
    words: [publish, publication, print, printer]
    class: verb
    checked: WLASL
    hand: l up-up-forward/forward-left thumbBack on other.palm slide up 1.5 right 1.5 > baby_o
    other: open_b forward-right/up at center up 2
    repeat: 2
  BEG:
    words: [beg, plead]
    class: verb
    asllex: F_02_037
    checked: WLASL
    hand: flatspread_5 forward-left/up back on other.back > claw
    other: 1 right-forward/down at center up 2
    repeat: 2
    brows: worried
  COMMENT:
    words: [comment, remark, statement]
    class: [noun, verb]
    asllex: H_01_005
    checked: WLASL
    hand: open_f up-forward/left-left-forward indexTip meet center right 2 slide up 13 > f meet center slide up 13 > up-up-forward/forward-left right 12
    other: mirror
    repeat: 2
  STAMP:
    words: [stamp, postage]
    class: noun
    asllex: C_03_063
    checked: ASL-LEX
    hand: h up-up-left/back twoPads on mouth
    other: open_b forward-right/up at center
    pace: 0.7
    then:
      hand: h up-left-forward/down-forward twoPads near other.palm up 7 > left-forward/down on other.palm
      other: open_b forward-right/up at center
  CONVINCE:
    words: [convince]
    class: verb
    asllex: H_03_013
    checked: WLASL
    hand: open_b up/left at high right 12 > up-forward-left/up-back left 16 down 14
    other: mirror
  FOOL:
    words: [fool, trick, scam, deceive]
    class: verb
    asllex: J_02_102
    checked: WLASL
    hand: a up-forward/left fingerBacks near other.indexSide right 5 from right > on other.indexSide from right
    other: 1 up-up-forward/forward-right at center up 8 left 5 back 2
    repeat: 2
  COMPROMISE:
    words: [compromise]
    class: [noun, verb]
    checked: WLASL
    hand: 1 up-left/back indexTip on brow
    pace: 0.7
    then:
      hand: 1 up-forward/left at front up 16 > bent_1 forward-up/down left 4 down 5
      other: mirror
  NEGOTIATE:
    words: [negotiate, negotiation]
    class: verb
    checked: WLASL
    hand: flat_h up-up-up-forward/left-forward at center up 20 right 9 back 5 > down 3 forward 13
    other: alternate
    repeat: 2
  BLAME:
    words: [blame, accuse]
    class: verb
    checked: WLASL
    hand: open_a forward-left/left-back ulnarEdge on other.back > forward/left at partner up 8 forward 3
    other: s right-forward/down at center up 2 back 3
    toMe:
      hand: open_a forward-left/left-back ulnarEdge on other.back > left/back at center up 10 back 11 right 3
      other: s right-forward/down at partner back 8
  MAGAZINE:
    words: [magazine, brochure, pamphlet]
    class: noun
    asllex: A_02_076
    checked: WLASL
    hand: g left-up/back-left indexTip on other.ulnarEdge slide up 1 forward 1 > on other.ulnarEdge slide forward 4 up 5
    other: open_b up-up-forward/right-back at center left 3 up 17
    repeat: 2
  SYMBOL:
    words: [symbol, icon]
    class: noun
    checked: WLASL
    hand: s up-forward/forward-left radialEdge on other.palm
    other: open_b up-forward/right at center left 5 up 8 back 4 > forward 12
  INTERRUPT:
    words: [interrupt, interfere, interruption]
    class: verb
    checked: WLASL
    hand: open_b forward-left-up/left-back ulnarEdge near other.indexSide up 10 from up > on other.indexSide from up
    other: open_b right-right-forward/back at center
  WHISPER:
    words: [whisper]
    class: verb
    asllex: H_03_075
    checked: ASL-LEX
    hand: flat_b up/left radialEdge on mouthCorner slide right 1 hold
    mouth: oo
  ADVICE:
    words: [advice, advise, counsel, counseling, guidance, consult]
    class: [noun, verb]
    checked: WLASL counsel
    hand: flat_o up-left-forward/down-forward heel on other.back > 5 forward 7 up 2 > flat_o on other.back > 5 forward 7 up 2
    other: open_b right-right-forward/down at center up 3 back 3 > forward 1 > right-forward/down at partner up 3 back 11 > forward 1
    toMe:
      hand: flat_o left-forward/down fingertips near other.back slide back 1.5 > 5 left-left-up/back up 5 back 9 > flat_o left-forward/down near other.back slide back 1.5 > 5 left-left-up/back up 5 back 9
      other: open_b right-forward/down at partner back 8 > back 2 > at center forward 3 > back 1
  NEWS:
    words: [news]
    class: noun
    checked: none
    hand: flat_b left-forward/up back on other.fingerPads > on other.heel > up 6 left 3
    other: open_b forward-right/up at center
    repeat: 2
  SCOLD:
    words: [scold]
    class: verb
    asllex: H_01_008
    checked: WLASL
    hand: 1 up/left at center right 6 up 16 > forward-up/left forward 5 down 4
    repeat: 3
    face: angry
  MICROPHONE:
    words: [microphone]
    class: noun
    asllex: F_02_096
    checked: WLASL
    hand: s up-left/back-left radialEdge near chin down 1 forward 2 hold
  EXPRESS:
    words: [express, expression]
    class: verb
    asllex: J_01_009
    checked: WLASL
    hand: s left-up/back fingerBacks on chestSide > 5 forward-left/up forward 20 down 2 arc up 5
    other: mirror
  FEEDBACK:
    words: [feedback]
    class: noun
    asllex: J_01_002
    checked: WLASL
    hand: f up/forward-forward-left at center right 8 up 14 back 5 > closed_b forward 10 down 3
    other: f up-up-forward/back-back-right at center left 12 up 10 forward 9 > closed_b back 8
  ENVELOPE:
    words: [envelope]
    class: noun
    asllex: K_01_041
    checked: WLASL
    hand: l up-up-up-forward/forward-forward-left thumbTip meet center slide up 12 > right 17 > baby_o right 1
    other: mirror
  PRAISE:
    words: [praise, applaud, clap]
    class: [noun, verb]
    checked: WLASL
    hand: 1 up/left indexSide on mouth slide down 1
    other: open_b forward-right/up at center left 5 up 5
    pace: 0.7
    then:
      hand: open_b up-left-forward/down-left fingerPads near other.palm up 8 right 4 > left-forward-up/down on other.palm
      other: open_b forward-right/up at center left 5 up 5
      repeat: 2
    face: happy
  COMMA:
    words: [comma]
    class: noun
    checked: WLASL
    hand: baby_o up-up-forward/forward at spelling up 4 > up-forward-right/left-forward down 13 arc right 4
  APOSTROPHE:
    words: [apostrophe]
    class: noun
    checked: WLASL
    hand: curved_1 up/forward at high right 7 up 2 > up-forward-right/left-forward down 10 right 3 arc right 4
  ACCENT:
    words: [accent]
    class: noun
    asllex: E_01_073
    checked: WLASL
    hand: flat_1 up-left/down-left indexTip near throat down 3 forward 2 > left-up/back on throat slide down 3
    repeat: 2
  EXAGGERATE:
    words: [exaggerate]
    class: verb
    checked: WLASL
    hand: s up-left-forward/down-forward at center right 3 up 6 forward 7 > left-forward/down forward 6 right 8 down 5 arc up 5 > forward 6 right 8 down 5 arc up 5
    other: s up-right/back at center left 2 up 13 back 5
  CURSE:
    words: [curse]
    class: [noun, verb]
    checked: WLASL
    hand: c up-up-left/back fingertips near mouth > s up/back-left forward 14 right 17 down 6
    face: angry
  HANG-UP:
    words: [hang up]
    class: verb
    checked: WLASL
    hand: y up-left/left-back thumbTip near cheek
    pace: 0.7
    then:
      hand: y forward-left/down fingerBacks near other.palm up 10 > on other.palm
      other: open_b forward-right/up at center
  SUMMON:
    words: [summon]
    class: verb
    asllex: K_02_075
    checked: WLASL
    hand: open_b up-left-forward/down-forward fingerPads on other.back > open_a up-up-left/left-back up 17 back 7 right 9
    other: open_b right-forward/down at center forward 6 up 3
  BRAG:
    words: [brag, boast, show off]
    class: verb
    asllex: B_03_011
    checked: WLASL
    hand: open_a forward/down thumbTip near waist right 17 up 6 > on waist
    other: alternate
    repeat: 2
  ADVERTISE:
    words: [advertise, advertisement, advertising, ad, propaganda]
    class: [noun, verb]
    checked: WLASL propaganda
    hand: s forward-left/left at center right 4 up 8 forward 8 > 5 up-forward/forward forward 6
    other: s right-forward/down at center up 8 back 6
    repeat: 2
  FLATTER:
    words: [flatter, flattery]
    class: verb
    checked: WLASL
    hand: open_b left-up-forward/back fingerPads near other.indexSide back 6 from right > forward 11
    other: 1 up-up-forward/forward-right at center up 8 left 5 back 2
    repeat: 2
  VLOG:
    words: [vlog]
    class: noun
    asllex: J_03_027
    checked: WLASL
    hand: baby_o up-forward/forward at center right 8 up 5 > l up/forward up 14 right 8
    other: mirror
  MOCK:
    words: [mock, ridicule]
    class: verb
    checked: WLASL
    hand: horns up-up-forward/forward-left at center right 8 up 16 back 5 > up-left-forward/down-forward forward 10 down 4
    other: horns up-up-forward/forward-forward-right at center left 11 up 14 forward 6 > up-forward/down-forward forward 9 down 4
    repeat: 2
  REQUEST:
    words: [request]
    class: [noun, verb]
    asllex: E_01_024
    checked: WLASL
    hand: open_b forward/left palm meet center slide forward 8 up 4 > up-up-forward/left meet center slide back 5 up 12
    other: mirror
  PERSUADE:
    words: [persuade]
    class: verb
    asllex: G_01_091
    checked: ASL-LEX
    hand: closed_x forward-up/left at front up 6 back 4 > forward 8
    other: mirror
    repeat: 3
  NONSENSE:
    words: [nonsense]
    class: noun
    asllex: G_03_071
    checked: ASL-LEX
    hand: 4 up/left indexSide on brow slide right 1 > up-forward/left forward 15 right 10 up 3 arc up 3
  REACT:
    words: [react, reaction]
    class: verb
    asllex: H_03_065
    checked: ASL-LEX
    hand: r up-up-left/left indexSide on chin slide up 1 > up-forward/down-forward down 5 forward 19 right 4
    other: r up/right at high down 8 forward 6 > forward-up/down-forward forward 11 down 8
  INSULT:
    words: [insult, offend]
    class: [noun, verb]
    asllex: A_03_006
    checked: ASL-LEX
    hand: 1 forward/left at center right 7 up 4 back 5 > up-forward/left at partner up 17 arc forward 3
    toMe:
      hand: 1 left-forward/back at partner up 4 back 6 > up-left/back at center up 17 back 9 arc down 3
  GESTURE:
    words: [gesture]
    class: [noun, verb]
    asllex: J_03_086
    checked: ASL-LEX
    hand: 5 up-forward/forward at center right 13 up 12 circle up,back 6
    other: alternate
    repeat: 2
  CELLPHONE:
    words: [cellphone, cell phone, mobile phone, smartphone]
    class: noun
    asllex: K_01_128
    checked: ASL-LEX
    hand: c up/left fingertips near cheek right 3 > on cheek
    repeat: 2
  VIDEOPHONE:
    words: [videophone, video call]
    class: noun
    checked: none
    hand: v up/forward at spelling > p forward-up/down-forward right 4
  ABBREVIATE:
    words: [abbreviate, summarize, summary, abbreviation, condense]
    class: verb
    asllex: D_03_041
    checked: ASL-LEX
    hand: curved_5 left-forward/back ulnarEdge near other.radialEdge right 30 up 3 from up > s on other.radialEdge from up
    other: curved_5 right-forward/back at center left 18 > s right 15
  EMPHASIS:
    words: [emphasis, emphasize]
    class: noun
    asllex: F_03_086
    checked: ASL-LEX
    hand: open_a left-forward/down thumbTip on other.palm > left-forward/back
    other: open_b up-forward/right at center left 5 up 8 back 3 > forward 8
  SARCASTIC:
    words: [sarcastic, sarcasm, irony, ironic]
    class: adjective
    asllex: E_01_005
    checked: ASL-LEX
    hand: horns up-left/left at center right 10 up 18 back 4 > left 14 forward 5
    other: horns up-right-forward/down-right at center up 7 left 10 forward 5 > right 14 forward 4
  HUSH:
    words: [hush, shh]
    class: verb
    asllex: E_02_016
    checked: ASL-LEX
    hand: 1 up/left indexSide near mouth forward 5 > on mouth hold
    mouth: sh
  BRAILLE:
    words: [braille]
    class: noun
    asllex: F_01_078
    checked: ASL-LEX
    hand: flat_b left-forward/down fingerPads on other.heel from up > on other.fingerPads from up wiggle
    other: open_b forward-right/up at center
  TRANSLATOR:
    words: [translator]
    class: noun
    checked: none
    hand: t up-forward/forward-left-down fingerBacks near other.fingerBacks > up-left-forward/back-left near other.fingerBacks arc right 3
    other: t up-right-forward/back-right at center left 2 up 7 > up-forward/forward-right-down up 3 left 2 back 4
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  REPORTER:
    words: [reporter, journalist]
    class: noun
    checked: none
    hand: r up/forward-left indexSide on chin > forward-up/down-forward down 10 forward 18
    other: r up/forward-right at high down 10 forward 6 > forward-up/down-forward forward 11 down 8
    pace: 0.8
    then:
      hand: open_b forward-up/left at front up 12 > forward/left down 18
      other: mirror
      pace: 0.8
  INFORMATION:
    words: [information, info]
    class: noun
    checked: WLASL
    hand: flat_o up-up-left/back fingertips near brow > 5 up-up-forward/back-up forward 11 down 8 right 6
    other: flat_o up-up-right/back-back-right at center left 7 up 20 back 5 > 5 up-forward-right/back-up forward 9 down 6 left 2
    repeat: 2
  PURPOSE:
    words: [purpose]
    class: noun
    checked: WLASL
    hand: 1 up-left/left-back indexTip on temple
    other: open_b up-up-forward/right at center left 6 up 13 back 3
    pace: 0.7
    then:
      hand: v left-left-left-up/down twoTips near other.palm right 4 > on other.palm
      other: open_b up-up-forward/right at center left 6 up 13 back 3
  SOUND:
    words: [sound, audio]
    class: noun
    asllex: H_02_096
    checked: WLASL
    hand: 1 up-left/left-back indexTip near ear right 5 > on ear
    repeat: 2
  NOISE:
    words: [noise]
    class: noun
    asllex: E_02_031
    checked: ASL-LEX
    hand: 5 up/left indexTip on cheek slide back 3 up 1 > up/left-forward down 3 right 9 forward 2 > up/left right 4 forward 3 > up/left-forward down 3 right 5
    other: mirror
  OATH:
    words: [oath, swear in]
    class: [noun, verb]
    asllex: J_02_016
    checked: ASL-LEX
    hand: open_b up/forward at high right 8 down 10 > up 12 hold
    other: open_b forward/down at front
  INSTAGRAM:
    words: [instagram]
    class: noun
    asllex: H_03_083
    checked: ASL-LEX
    hand: curved_l up/left at spelling up 4 > bent_l
    repeat: 2
  RECORDING:
    words: [tape recorder]
    class: noun
    asllex: B_03_089
    checked: ASL-LEX
    hand: open_8 forward/down at front up 8 right 6 circle forward,left 5
    other: mirror
    repeat: 2
  SELFIE:
    words: [selfie]
    class: noun
    checked: none
    hand: curved_l up/left at high forward 18 up 8 right 6 > bent_l
    face: happy
    gaze: hand
