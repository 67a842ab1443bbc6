package asl

import (
	"slices"
	"strings"

	"signloop/internal/nearest"
)

// Tone is the feeling that the face keeps through a sentence. The zero value is Neutral.
type Tone int

// The tones.
const (
	Neutral Tone = iota
	Warm
	Serious
)

var toneNames = []string{Neutral: "neutral", Warm: "warm", Serious: "serious"}

func (t Tone) String() string {
	if t < Neutral || t > Serious {
		return ""
	}
	return toneNames[t]
}

// ParseTone reads "neutral", "warm" or "serious", in any letter case.
func ParseTone(name string) (Tone, error) {
	spelled, ok := nearest.SpelledAs(strings.TrimSpace(name), toneNames)
	if !ok {
		return Neutral, nearest.Unknown("tone", name, toneNames)
	}
	return Tone(slices.Index(toneNames, spelled)), nil
}

// MarshalText writes the tone's name.
func (t Tone) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText is ParseTone.
func (t *Tone) UnmarshalText(name []byte) (err error) {
	*t, err = ParseTone(string(name))
	return err
}

// SetTone gives every sentence one tone, in place of those that Finish inferred.
func (u *Utterance) SetTone(tone Tone) {
	for i := range u.Tokens {
		u.Tokens[i].Tone = tone
	}
}

// These are glosses, or the letters of spelled words, so that gloss and the English it came from get one tone.
var (
	graveGlosses = setOf(`ABUSE ACCIDENT ALARM ALERT ALLERGY AMBULANCE ARREST ATTACK AVOID BLEED BLOOD BOMB BURN CANCER CAREFUL CAUTION CHOKE
		COLLAPSE CRASH CRIME DAMAGE DANGER DEAD DEADLY DEATH DESTROY DIE DISASTER DISEASE DROWN EARTHQUAKE EMERGENCY EVACUATE EVACUATION EXPLODE
		EXPLOSION FATAL FEVER FIRE FLOOD FORBID FUNERAL GUN HARM HAZARD HAZARDOUS HEART-ATTACK HOSPITAL HURRICANE HURT ILLEGAL INFECTION INJURY KILL
		OVERDOSE PAIN POISON POISONOUS POLICE PRISON PROHIBIT PROHIBITED RAPE RISK SEIZURE SERIOUS SHELTER SHOOT SICK STORM STROKE SUFFER SUICIDE SURGERY
		THREAT TORNADO TOXIC TSUNAMI UNCONSCIOUS UNSAFE URGENT VICTIM VIOLENCE VIRUS VOMIT WAR WARN WEAPON WILDFIRE 911`)
	graveFeelings = setOf("sad angry afraid pained sorry")
	warmGlosses   = setOf(`BIRTHDAY BYE CELEBRATE CONGRATULATIONS CUTE DELICIOUS ENJOY EXCITED FUN GREAT HAPPY HELLO HUG I-LOVE-YOU LOVE MEET-YOU
		NICE PRETTY PROUD SWEETHEART THANK-YOU WELCOME WHAT'S-UP`)
	greetedTimes = setOf("MORNING AFTERNOON NIGHT LUCKY")
	coolGlosses  = setOf("MUST SHOULD STOP BUT BAD WRONG PROBLEM LATE CANCEL FAIL LOSE BREAK")
)

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// inferTones gives each sentence its tone. Warmth needs a warm sign and nothing against it, since a smile over bad news is the worse mistake.
func (u *Utterance) inferTones() {
	negated, supposed := make([]bool, len(u.Tokens)), make([]bool, len(u.Tokens))
	for _, m := range u.Markers {
		negated[m.First] = negated[m.First] || m.Kind == Negation
		supposed[m.First] = supposed[m.First] || m.Kind == Conditional
	}
	for first, last := 0, 0; last < len(u.Tokens); last++ {
		if u.Tokens[last].Break != SentenceBreak {
			continue
		}
		sentence := u.Tokens[first : last+1]
		tone := toneOf(sentence)
		switch {
		case negated[first] && (sentence[0].Gloss == "NOT" || sentence[0].Gloss == "NEVER") && len(sentence) > 1: // a prohibition
			tone = Serious
		case tone == Warm && (slices.Contains(negated[first:last+1], true) || slices.Contains(supposed[first:last+1], true)):
			tone = Neutral
		}
		for i := range sentence {
			sentence[i].Tone = tone
		}
		first = last + 1
	}
}

func toneOf(sentence []Token) Tone {
	warm, cool, before := false, false, ""
	for word := range words(sentence) {
		gloss := strings.TrimPrefix(strings.TrimPrefix(writeWord(word, true), spelledPrefix), loanPrefix)
		if len(word) == 1 && word[0].Kind != KindLetter {
			gloss = word[0].Gloss
		}
		if graveGlosses[gloss] || graveGlosses[strings.TrimSuffix(gloss, "S")] || graveFeelings[word[0].Sign.Feeling] {
			return Serious
		}
		warm = warm || warmGlosses[gloss] || before == "GOOD" && greetedTimes[gloss] || before == "HOW" && gloss == "YOU" && len(sentence) == 2
		cool, before = cool || coolGlosses[gloss], gloss
	}
	if warm && !cool {
		return Warm
	}
	return Neutral
}
