package translate

import (
	"errors"
	"strings"
	"testing"

	"signloop/asl"
	"signloop/internal/testkit"
)

// checkGloss takes lines of "English => full gloss".
func checkGloss(t *testing.T, lexicon *Translator, cases string) {
	t.Helper()
	for line := range strings.Lines(strings.TrimSpace(cases)) {
		text, want, _ := strings.Cut(strings.TrimSpace(line), " => ")
		u, err := lexicon.Translate(text)
		if err != nil {
			t.Errorf("%s: %v", text, err)
			continue
		}
		if got := u.FullGloss(); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
		checkUtterance(t, lexicon, u)
	}
}

func TestTranslate(t *testing.T) {
	for name, cases := range map[string]string{
		"silent words": `
			The dog is at the door => DOG DOOR
			I want to sleep => I WANT SLEEP
			It is snowing => SNOW
			I think that he is sick => I THINK HE SICK
			I know that girl => I KNOW THAT GIRL
			There is a cat in the house => HAVE CAT IN HOUSE
			to be => TO fs-BE`,
		"phrases": `
			Mom, I love you => MOTHER, I-LOVE-YOU
			Happy to meet you => HAPPY MEET-YOU
			She wants to meet you => SHE WANT MEET YOU
			Thanks a lot! => THANK-YOU
			Wake me up => AWAKE I
			I'd like tea => I WANT TEA
			They are eating ice creams => THEY EAT ICE-CREAM`,
		"inflection": `
			The babies are crying => BABY CRY
			He studies and swims => HE STUDY AND SWIM
			She is the tallest => SHE MOST TALL
			Sign quietly => SIGN QUIET
			I hated it => PAST I HATE IT
			I am hearing => I HEARING
			James is here => fs-JAMES HERE`,
		"wh-questions": `
			Where do you work? => wh(YOU WORK WHERE)
			where is my book => wh(MY BOOK WHERE)
			How is it going? => wh(HOW YOU)
			How is your father? => wh(YOUR FATHER HOW)
			Who wants milk? => wh(WANT MILK WHO)
			Which book do you want? => wh(YOU WANT BOOK WHICH)
			How many cats and dogs do you have? => wh(YOU HAVE CAT AND DOG HOW-MANY)
			What do you think he wants? => wh(YOU THINK HE WANT WHAT)
			Hello, who are you? => HELLO, wh(YOU WHO)
			You live where? => wh(YOU LIVE WHERE)
			Is it red or blue? => wh(IT RED BLUE WHICH)`,
		"wh-words that ask nothing": `
			I know who you are => I KNOW WHO YOU
			Tell me what you want. => 2-TELL-1 I WHAT YOU WANT
			What a nice day! => NICE DAY
			Do you know where the bathroom is? => yesNo(YOU KNOW WHERE BATHROOM)`,
		"yes/no questions": `
			Is she tired? => yesNo(SHE TIRED)
			can you swim => yesNo(YOU CAN SWIM)
			Can your little sister swim? => yesNo(YOUR YOUNG SISTER CAN SWIM)
			More tea? => yesNo(MORE TEA)
			You like milk, don't you? => YOU LIKE MILK, yesNo(RIGHT-CORRECT)
			Do you have any cats or dogs? => yesNo(YOU HAVE ANY CAT OR DOG)
			Do your homework => DO YOUR HOMEWORK`,
		"negation": `
			He isn't happy => HE negation(NOT HAPPY)
			She doesn’t want milk => SHE negation(DON'T-WANT MILK)
			i dont like it => I negation(DON'T-LIKE IT)
			We can not swim, we can't dance => WE negation(CANNOT SWIM), WE negation(CANNOT DANCE)
			I haven't eaten yet => I negation(NOT-YET EAT)
			I have no money => I HAVE negation(MONEY NONE)
			No, I am fine => negation(NO), I FINE
			It won't rain tomorrow => topic(TOMORROW) negation(NOT RAIN)
			I can't swim but I can dance => I negation(CANNOT SWIM) BUT I CAN DANCE
			Don't you know? => yesNo(YOU negation(DON'T-KNOW))`,
		"conditions and topics": `
			If you are sick, stay home => conditional(IF YOU SICK), STAY HOME
			if you want you can come => conditional(IF YOU WANT), YOU CAN COME
			We stay home if it snows => conditional(IF SNOW), WE STAY HOME
			If it snows, where do we go? => conditional(IF SNOW), wh(WE GO WHERE)
			I wonder if he is home => I WONDER IF HE HOME
			My car, it's old => topic(MY CAR), IT OLD`,
		"time and tense": `
			We sold the car yesterday => topic(YESTERDAY) WE SELL CAR
			I saw her last week => topic(LAST-WEEK) I SEE SHE
			I will call you tomorrow morning => topic(TOMORROW MORNING) I CALL YOU
			He left two days ago => topic(TWO-DAY PAST) HE LEAVE
			Good night, my friend => GOOD NIGHT, MY FRIEND
			I work until Friday => I WORK UNTIL FRIDAY
			I'm going to buy milk => I WILL BUY MILK
			I'm going to school => I GO SCHOOL
			I bought milk. I drank it. => I FINISH BUY MILK. I DRINK IT
			There were many cats => PAST HAVE MANY CAT
			She was sick => PAST SHE SICK
			Have you eaten? => yesNo(YOU FINISH EAT)
			I lost my key => I LOSE MY KEY`,
		"senses": `
			That's right => THAT RIGHT-CORRECT
			Go right => GO RIGHT-DIRECTION
			On your left => YOUR LEFT-DIRECTION
			They left on Monday => topic(MONDAY) THEY LEAVE
			It's like a dream => IT SAME DREAM
			A can of soda => fs-CAN SODA
			May I sit? => yesNo(I CAN SIT)
			It may snow => MAYBE SNOW
			I have to go => I MUST GO
			What kind of dog? => wh(KIND-TYPE DOG WHAT)
			I'm kind of tired => I LITTLE-BIT TIRED
			Watch my watch => WATCH MY WRISTWATCH
			The door is closed => DOOR CLOSE
			The students' books => STUDENT BOOK
			The last train this week => topic(NOW WEEK) LAST TRAIN
			Wait a second => WAIT fs-SEC
			I like her and her dog => I LIKE SHE AND HER DOG`,
		"names": `
			My name is Rose => MY NAME fs-ROSE
			MY NAME IS WILL => MY NAME fs-WILL
			Will is my brother => fs-WILL MY BROTHER
			Will you come? => yesNo(YOU WILL COME)
			I know Hope and Bill Brown => I KNOW fs-HOPE AND fs-BILL fs-BROWN
			José D'Souza => fs-JOSE fs-DSOUZA
			Mrs. King is Deaf. => fs-MRS fs-KING DEAF
			Ana's book => fs-ANA BOOK
			My name is hard to spell => MY NAME HARD FINGERSPELL`,
		"directional verbs": `
			Give me the book => 2-GIVE-1 I BOOK
			I tell you => I 1-TELL-2 YOU
			She gives it to me => SHE a-GIVE-1 IT I
			I want you to help my mother => I WANT YOU 2-HELP-a MY MOTHER
			Thanks for helping me => THANK-YOU 2-HELP-1 I
			I need help => I NEED HELP
			Give me and him the book => 2-GIVE-1 I AND HE BOOK
			She came and told me => SHE FINISH COME AND a-TELL-1 I`,
		"passives": `
			The boy was bitten by a dog => PAST topic(BOY) DOG BITE
			The letter was sent by you => PAST topic(LETTER) YOU 2-SEND-a
			Was the book written by you? => yesNo(PAST BOOK YOU WRITE)
			It must be done by Friday => IT MUST FINISH BEFORE FRIDAY
			Shops are open => STORE OPEN
			Store closed => STORE CLOSE`,
		"each verb keeps its own time and negation": `
			He was born in 1942 and died last year => topic(NINETEEN FORTY-TWO) HE BIRTH AND topic(LAST-YEAR) DIE
			I study in the morning and work at night => topic(MORNING) I STUDY AND topic(NIGHT) WORK
			She doesn't drive and her husband works => SHE negation(NOT DRIVE) AND HER HUSBAND WORK
			I can't read and write => I negation(CANNOT READ AND WRITE)
			I think the store closes at 9 => I THINK topic(TIME NINE) STORE CLOSE`,
		"times that stay in place": `
			Do you want to go tonight or tomorrow? => wh(YOU WANT GO TONIGHT TOMORROW WHICH)
			The party is on Saturday, not Sunday => PARTY SATURDAY, negation(NOT SUNDAY)
			The book that I bought yesterday is good => BOOK I BUY YESTERDAY GOOD`,
		"when": `
			I don't drive when it snows => conditional(WHEN SNOW), I negation(NOT DRIVE)
			I was sleeping when you called => conditional(WHEN PAST YOU CALL), I SLEEP
			Ana cries when she is sad => fs-ANA CRY WHEN SHE SAD
			I know when he comes => I KNOW WHEN HE COME`,
		"no punctuation": `
			hi john how are you im fine => HELLO fs-JOHN, wh(HOW YOU), I FINE
			whats your name my name is sam => wh(YOUR NAME WHAT), MY NAME fs-SAM
			i love pizza do you => I LOVE PIZZA, yesNo(YOU)
			if you need help ask me => conditional(IF YOU NEED HELP), 2-ASK-1 I
			if you want to go => conditional(IF YOU WANT GO)
			what do you think i should do => wh(YOU THINK I SHOULD DO WHAT)
			is this the book you want => yesNo(THIS BOOK YOU WANT)`,
		"no apostrophes": `
			ill call you => I WILL CALL YOU
			i feel ill => I FEEL SICK
			its raining => RAIN
			its name is Max => ITS NAME fs-MAX
			were not late => WE negation(NOT LATE)
			they were not late => PAST THEY negation(NOT LATE)
			lets go => WE GO
			your so nice => YOU VERY NICE`,
		"idioms": `
			No smoking => negation(SMOKE NONE)
			I hardly know him => I negation(ALMOST NOT KNOW HE)
			I want to be a nurse => I WANT BECOME NURSE
			Although I am tired, I work => I TIRED, BUT I WORK
			Why don't we dance? => yesNo(WE SHOULD DANCE)
			So do I => I SAME
			I have a cold => I HAVE HEAD-COLD
			I missed the bus => PAST I MISS-CHANCE BUS
			I miss my school => I MISS MY SCHOOL
			Sign here => SIGNATURE HERE
			Do you mind? => yesNo(YOU negation(DON'T-MIND))
			How many people came? => wh(PAST PEOPLE COME HOW-MANY)`,
		"dates, hours and ages": `
			I was born on 3/14/1990 => topic(fs-MARCH FOURTEEN NINETEEN NINETY) I BIRTH
			25/12/24 => fs-DEC TWENTY-FIVE fs-24
			July 4th, 1776 => fs-JULY FOURTH SEVENTEEN SEVENTY-SIX
			Come on Monday, May 3 => topic(MONDAY fs-MAY THREE) COME
			the day after tomorrow => TWO-DAY LATER
			Monday through Friday => MONDAY TO FRIDAY
			It's ten to six => TIME FIVE FIFTY
			five to ten minutes => FIVE TO TEN MINUTE
			3/4 => THREE FOURTH
			for two years => TWO YEAR
			My son is 5 => MY SON AGE FIVE`,
		"numbers": `
			4 5 6 => FOUR FIVE SIX
			2,047 => TWO THOUSAND FORTY-SEVEN
			3000000001 dollars => THREE BILLION ONE DOLLAR
			two thousand three hundred and five => TWO THOUSAND THREE HUNDRED FIVE
			3.14 => THREE DECIMAL-POINT fs-14
			-5 => NEGATIVE FIVE
			She is 42 years old => SHE AGE FORTY-TWO
			$7.05 => SEVEN DOLLAR FIVE CENT
			60% => SIXTY PERCENT
			7:05 p.m. => TIME SEVEN fs-05 NIGHT
			at six thirty => TIME SIX THIRTY
			quarter to one => TIME TWELVE FORTY-FIVE
			in 1984 => NINETEEN EIGHTY-FOUR
			1984 dollars => ONE THOUSAND NINE HUNDRED EIGHTY-FOUR DOLLAR
			the 3rd, the twenty-first => THIRD, TWENTY-ONE fs-TH
			(020) 555-0100 => fs-020 fs-555 fs-0100
			for five weeks => FIVE-WEEK
			ten weeks => TEN WEEK`,
		"typing": `
			Go. Stop! => GO. STOP
			I’M SOOO HAPPY => I VERY HAPPY
			“Hello” — my friend => HELLO, MY FRIEND
			tea & milk => TEA AND MILK
			ana@site.org => fs-ANA fs-AT fs-SITE DOT fs-ORG
			R2D2 => fs-R2D2`,
		"brackets": `
			I like [fs-ASL CLASS] now => NOW I LIKE fs-ASL CLASS
			Say [wh(YOUR NAME WHAT)] again => SAY wh(YOUR NAME WHAT) AGAIN
			Hello [the dog is here] => HELLO, DOG HERE`,
	} {
		t.Run(name, func(t *testing.T) { checkGloss(t, builtIn, cases) })
	}
}

func TestAListedWordAloneGivesOneSign(t *testing.T) {
	lexicon := builtIn
	for _, s := range lexicon.lexicon.Signs() {
		for _, text := range s.Words {
			u, err := lexicon.Translate(text)
			if err != nil {
				t.Errorf("%s: %v", text, err)
			} else if !strings.Contains(text, " ") && (len(u.Tokens) != 1 || u.Tokens[0].Kind == asl.KindLetter) {
				t.Errorf("%s, listed by %s, gives %s", text, s.Gloss, u.Gloss())
			}
		}
	}
}

func TestUnsignableTextIsNamed(t *testing.T) {
	lexicon := builtIn
	u := testkit.Must(lexicon.Translate("Good 👍🏽 Привет [FOOO]"))
	warnings := strings.Join(u.Warnings, "\n")
	if u.Gloss() != "GOOD fs-FOOO" || !strings.Contains(warnings, `"👍🏽", "Привет"`) || !strings.Contains(warnings, `"FOOO"`) {
		t.Errorf("got %s with warnings %s", u.Gloss(), warnings)
	}
	for _, text := range []string{"", " \n", "...?", "[]", "日本"} {
		if _, err := lexicon.Translate(text); !errors.Is(err, asl.ErrNothingToSign) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestTokensPointAtTheirWords(t *testing.T) {
	u := testkit.Must(builtIn.Translate("Zoë doesn’t know, thank you"))
	var got []string
	for _, token := range u.Tokens {
		got = append(got, u.Text[token.Source[0]:token.Source[1]])
	}
	if want := "Zoë|Zoë|Zoë|doesn’t know|thank you"; strings.Join(got, "|") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestSpelledWordsAreParted(t *testing.T) {
	u := testkit.Must(builtIn.Translate("Al Bo works"))
	want := []asl.Token{{}, {Joined: true, Break: asl.WordBreak}, {}, {Joined: true}, {Break: asl.SentenceBreak}}
	for i, token := range u.Tokens {
		if token.Joined != want[i].Joined || token.Break != want[i].Break {
			t.Errorf("token %d is %+v", i, token)
		}
	}
}

func TestLongTextIsRefused(t *testing.T) {
	lexicon, text := builtIn, strings.Repeat("GO ", asl.MaxTextBytes)
	for _, read := range []func(string) (*asl.Utterance, error){lexicon.Translate, lexicon.lexicon.ParseGloss} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), "limit") {
			t.Errorf("got %v", err)
		}
	}
}

func TestSensesNameRealGlosses(t *testing.T) {
	lexicon := builtIn
	for _, s := range senseTable {
		for gloss := range strings.FieldsSeq(strings.ReplaceAll(s.means, "|", " ")) {
			if gloss != spelledOut && gloss == strings.ToUpper(gloss) && lexicon.lexicon.Sign(gloss) == nil {
				t.Errorf("%s: there is no sign %s", s.words, gloss)
			}
		}
	}
}

// BenchmarkTranslate reads texts of the greatest length. Time per byte shows any rule that is not linear.
func BenchmarkTranslate(b *testing.B) {
	lexicon := builtIn
	for name, piece := range map[string]string{
		"prose": "If it rains tomorrow, I don't want to drive Ana's car to school. ", "clause": "give her left ", "conditions": "if i go ",
		"times": "on monday and ", "word": "a", "figures": "1-", "dots": "a1.", "brackets": "[", "questions": "why or not, ", "chat": "hi how are you i was seen by it and ",
	} {
		text := strings.Repeat(piece, asl.MaxTextBytes/len(piece)-3) + " go"
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				testkit.Must(lexicon.Translate(text))
			}
		})
	}
}
