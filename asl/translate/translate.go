package translate

import (
	"slices"

	"signloop/asl"
	"signloop/asl/translate/internal/english"
)

// Translate turns English into signs by rule. Words that have no sign are
// spelled, and gloss in square brackets is signed as written.
func (l *Translator) Translate(text string) (*asl.Utterance, error) {
	if err := asl.CheckLength(text); err != nil {
		return nil, err
	}
	t := translation{Translator: l, out: &asl.Utterance{Text: text}}
	sentences, skipped := english.Scan(text, t.isGloss)
	for _, sentence := range sentences {
		t.sentence(sentence)
	}
	if len(skipped) > 0 {
		t.out.Warnings = append(t.out.Warnings, "cannot sign "+listed(skipped))
	}
	if len(t.unknown) > 0 {
		t.out.Warnings = append(t.out.Warnings, "spelled "+listed(t.unknown)+": "+l.unknownSign(t.unknown[0]))
	}
	return t.out.Finish()
}

// translation is the state of one call of Translate.
type translation struct {
	*Translator
	out     *asl.Utterance
	inPast  bool     // the past has been set, and still holds
	unknown []string // glosses in brackets that the lexicon lacks
}

func (t *translation) sentence(sentence english.Sentence) {
	words := make(phrase, len(sentence.Tokens))
	for i, token := range sentence.Tokens {
		words[i] = t.newWord(token)
	}
	t.markNames(words)
	words = t.paraphrase(words)
	clauses := splitClauses(words, sentence.End)
	t.findQuestions(clauses, sentence.End)
	frameClauses(clauses)
	for _, c := range clauses {
		c.markTimes()
	}
	timed := words.has(givesPast) || words.text(0) == "when" || slices.ContainsFunc(words, func(w word) bool { return w.role == timeRole })
	timedAhead := words.has(givesFuture)
	subject := asl.Unspecified
	for _, c := range clauses {
		if c.link() != "and" && c.link() != "but" {
			subject = asl.Unspecified
		}
		c.units = t.readUnits(c.words)
		subject = directVerbs(c.units, subject)
		activate(c.units)
		t.showTense(c, timed, timedAhead)
		t.arrange(c)
	}
	t.ask(clauses)

	before := len(t.out.Tokens)
	t.emit(clauses)
	if len(t.out.Tokens) == before { // nothing but words such as "to be"
		for _, token := range sentence.Tokens {
			if token.Kind == english.Word {
				t.out.Tokens = append(t.out.Tokens, t.wordTokens(phrase{t.newWord(token)}, 0)...)
			}
		}
	}
	t.out.BreakAfter(asl.SentenceBreak)
}

// arrange puts a clause's signs in ASL's order, and marks its negation.
func (t *translation) arrange(c *clause) {
	units := slices.DeleteFunc(c.units, func(u unit) bool { return len(u.tokens) == 0 })
	slices.SortStableFunc(units, func(a, b unit) int { return int(a.role - b.role) })
	if c.link() == "unless" {
		units = append(units, unit{tokens: t.named(c.words[c.start-1].Span, "NOT"), negative: true})
	}
	negated := false
	for i := range units {
		u := &units[i]
		if u.trails && i+1 < len(units) && units[i+1].role == u.role {
			*u, units[i+1] = units[i+1], *u
			u.negative, units[i+1].trails = true, false
		}
		answer := u.tokens[0].Gloss == "NO" // it negates only itself
		negated = negated || u.negative && !answer
		if negated && u.role <= bodyRole || answer {
			u.marks = append(u.marks, asl.Negation)
		}
	}
	c.units = units
}

// ask spreads each question's marker over the clauses that depend on it, and moves its wh-word last.
// In a statement, the time that opens a clause is its topic.
func (t *translation) ask(clauses []*clause) {
	for i := 0; i < len(clauses); i++ {
		c := clauses[i]
		if c.question == "" {
			c.markTimeAsTopic(i == 0 && len(clauses) > 1 && len(clauses[1].units) > 1)
			continue
		}
		end := i + 1
		for end < len(clauses) && clauses[end].continuesQuestion(clauses[end-1]) {
			end++
		}
		t.markQuestion(clauses[i:end])
		i = end - 1
	}
}

// continuesQuestion accepts "..., please" and "... that he left", but not "..., I wonder".
func (c *clause) continuesQuestion(before *clause) bool {
	if c.question != "" || c.frame != before.frame {
		return false
	}
	return !before.pause || c.frame == "" && !c.words.isSubject(c.start)
}

func (c *clause) markTimeAsTopic(leadsOn bool) {
	if c.frame != "" || !leadsOn && !slices.ContainsFunc(c.units, unit.isSignedBody) {
		return
	}
	for i := range c.units {
		if u := &c.units[i]; u.role == timeRole && u.base != "now" {
			u.marks = append(u.marks, asl.Topic)
		}
	}
}

func (t *translation) markQuestion(clauses []*clause) {
	first, kind := clauses[0], clauses[0].question
	last := first
	for _, c := range clauses[1:] {
		if !last.pause {
			last = c
		}
	}
	if at := slices.IndexFunc(first.units, func(u unit) bool { return u.role > bodyRole }); at >= 0 && last != first {
		last.units, first.units = append(last.units, first.units[at:]...), first.units[:at]
	}
	for _, c := range clauses {
		if at := offersChoice(c.units); kind == asl.YesNo && at >= 0 && (c == first || len(c.units) <= 3) && !c.words.has(notAChoice) {
			which := unit{tokens: t.named(c.units[at].source, "WHICH")}
			c.units, kind = append(slices.DeleteFunc(c.units, func(u unit) bool { return u.base == "or" }), which), asl.Wh
		}
	}
	for _, c := range clauses {
		for i := range c.units {
			c.units[i].marks = append(slices.DeleteFunc(c.units[i].marks, func(m asl.MarkerKind) bool { return m == asl.Topic }), kind)
		}
	}
}

// emit appends the clauses' tokens, and a marker for each run of units that share a mark.
func (t *translation) emit(clauses []*clause) {
	out := t.out
	running := map[asl.MarkerKind]int{} // the index of the marker that reaches the last token
	for _, c := range clauses {
		if c.question != "" {
			delete(running, asl.Wh)
			delete(running, asl.YesNo)
		}
		for _, u := range c.units {
			if c.frame != "" {
				u.marks = append(u.marks, c.frame)
			}
			first := len(out.Tokens)
			out.Tokens = append(out.Tokens, u.tokens...)
			for _, kind := range u.marks {
				if at, ok := running[kind]; ok && out.Markers[at].Last == first-1 {
					out.Markers[at].Last = len(out.Tokens) - 1
				} else {
					running[kind] = len(out.Markers)
					out.Markers = append(out.Markers, asl.Marker{Kind: kind, First: first, Last: len(out.Tokens) - 1})
				}
			}
			for _, m := range u.markers {
				out.Markers = append(out.Markers, asl.Marker{Kind: m.Kind, First: first + m.First, Last: first + m.Last})
			}
		}
		delete(running, asl.Negation)
		if c.pause {
			out.BreakAfter(asl.PhraseBreak)
			delete(running, asl.Topic)
			delete(running, asl.Conditional)
		}
	}
}
