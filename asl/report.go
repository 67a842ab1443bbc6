package asl

import "slices"

// Report is an utterance as a reviewer reads it, and the JSON of the gloss command.
type Report struct {
	Text      string       `json:"text"`
	Gloss     string       `json:"gloss"`
	FullGloss string       `json:"fullGloss"`
	Words     []ReportWord `json:"words"`
	Spelled   []Doubt      `json:"spelled"`
	Guesses   []Doubt      `json:"guesses"`
	Warnings  []string     `json:"warnings"`
}

// ReportWord is one sign, or one spelled word.
type ReportWord struct {
	Gloss   string `json:"gloss"`  // as in the full gloss, without markers
	Source  [2]int `json:"source"` // the bytes of the text that it translates
	Tone    Tone   `json:"tone"`
	Spelled bool   `json:"spelled"`
}

// Report lists the utterance's words and doubts. No list is nil.
func (u *Utterance) Report() Report {
	r := Report{
		Text: u.Text, Gloss: u.Gloss(), FullGloss: u.FullGloss(), Words: []ReportWord{},
		Spelled: append([]Doubt{}, u.Spelled...), Guesses: append([]Doubt{}, u.Guesses...), Warnings: append([]string{}, u.Warnings...),
	}
	for tokens := range words(u.Tokens) {
		spelled := slices.ContainsFunc(tokens, func(t Token) bool { return t.Kind == KindLetter })
		r.Words = append(r.Words, ReportWord{Gloss: writeWord(tokens, true), Source: tokens[0].Source, Tone: tokens[0].Tone, Spelled: spelled})
	}
	return r
}
