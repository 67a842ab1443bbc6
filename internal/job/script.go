package job

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"signloop/asl"
	"signloop/asl/script"
	"signloop/asl/translate"
	"signloop/internal/schedule"
)

// Script drafts a script of the sentences, for script.Write. A lone text gets a line for each of its sentences. Lines that have
// times are fitted to them, so that the gloss is what a video would sign and the passages to shorten are marked. progress may be nil.
func (p *Performer) Script(ctx context.Context, sentences []Sentence, progress func(done, total int)) ([]script.Line, error) {
	if len(sentences) == 1 && sentences[0].Place == "" && !p.Gloss {
		sentences = split(sentences[0])
	}
	t, err := p.timetable(ctx, sentences)
	if err != nil {
		return nil, err
	}
	fitted := &schedule.Schedule{}
	if slices.ContainsFunc(t.lines, func(l schedule.Line) bool { return cmp.Or(l.Start, l.End) != nil }) {
		if fitted, err = t.fit(ctx, true, progress); err != nil {
			return nil, err
		}
	}
	lines := make([]script.Line, len(sentences))
	for i, s := range sentences {
		lines[i] = p.lineOf(s)
		lines[i].Notes = []string{"nothing to sign"}
	}
	for i, s := range t.sentences {
		line, signed := &lines[s.Number-1], t.lines[i].Full
		if line.Notes = nil; fitted.Outcomes != nil {
			signed = fitted.Outcomes[i].Signed
		}
		if signed == nil {
			line.Notes = []string{"only fillers: left out when the signer is behind"}
			continue
		}
		draft(line, signed)
		if signed != t.lines[i].Full {
			line.Notes = append(line.Notes, "shortened to keep up; in full: "+t.lines[i].Full.FullGloss())
		}
	}
	for _, overrun := range fitted.Overruns {
		line := &lines[t.sentences[overrun.First].Number-1]
		line.Notes = append(line.Notes, fmt.Sprintf("late: shorten %s from here, which leave the signer %.1f s behind",
			count(t.sentences[overrun.Last].Number-t.sentences[overrun.First].Number+1, "line"), overrun.Seconds))
	}
	if n := len(fitted.Overruns); n > 0 {
		p.warn("", fmt.Sprintf("the signing would fall over %g s behind in %s, marked \"late\"; as it is, video --over holds the film for %.1f s",
			schedule.MostBehind, count(n, "passage"), fitted.Held()))
	}
	return lines, nil
}

// split makes a text the lines of one speech. A text that is refused, or has one sentence, stays as it is.
func split(text Sentence) (sentences []Sentence) {
	if len(text.Text) > asl.MaxTextBytes {
		return []Sentence{text}
	}
	for _, span := range translate.Sentences(text.Text) {
		english, number := strings.TrimSpace(text.Text[span[0]:span[1]]), len(sentences)+1
		sentences = append(sentences, Sentence{
			Text: english, Number: number, Place: fmt.Sprint("sentence ", number), Tone: text.Tone, Line: &script.Line{English: english},
		})
	}
	if len(sentences) < 2 {
		return []Sentence{text}
	}
	return sentences
}

func (p *Performer) lineOf(s Sentence) (line script.Line) {
	switch {
	case s.Line != nil:
		line = *s.Line
	case p.Gloss:
		line.Gloss = s.Text
	default:
		line.English = s.Text
	}
	line.Tone = s.Tone
	return line
}

// draft fills in what a line leaves open, and notes what a reviewer should look at.
func draft(line *script.Line, u *asl.Utterance) {
	if line.Gloss == "" {
		line.Gloss = u.FullGloss()
	}
	tone := u.Tokens[0].Tone
	if line.Tone == nil && tone != asl.Neutral && !slices.ContainsFunc(u.Tokens, func(t asl.Token) bool { return t.Tone != tone }) {
		line.Tone = &tone
	}
	note := func(heading string, items []string, separator string) {
		if len(items) > 0 {
			line.Notes = append(line.Notes, heading+": "+strings.Join(items, separator))
		}
	}
	var spelled, guessed []string
	for _, tokens := range wordsOf(u.Tokens) {
		word := u.Text[tokens[0].Source[0]:tokens[0].Source[1]]
		letters := slices.ContainsFunc(tokens, func(t asl.Token) bool { return t.Kind == asl.KindLetter && !t.Loan })
		if letters && word != "" && line.English != "" && !slices.Contains(spelled, word) {
			spelled = append(spelled, word)
		}
	}
	for _, guess := range u.Guesses {
		guessed = append(guessed, guess.String())
	}
	note("spelled", spelled, ", ")
	note("guessed", guessed, "; ")
	note("warning", u.Warnings, "; ")
}
