package prose

import (
	"slices"
	"strings"

	"signloop/asl/translate/internal/syntax"
)

const (
	// MaxTokens is the length of the longest Sentence. Longer runs are cut where a sentence most likely ends.
	MaxTokens = 150

	// A run with no commas and the like is taken for speech, which may hold several sentences, from this many tokens on.
	shortestSpeech        = 6
	shortestStoppedSpeech = 40 // if a mark closes it
)

// parse gives a sentence its tree. Speech without punctuation may turn out to be several sentences.
func parse(s Sentence) (parsed []Sentence) {
	ts := tokens(s.Tokens)
	marked := slices.ContainsFunc(ts, func(t Token) bool { return t.Kind == Mark && t.Text != "-" })
	if len(ts) <= MaxTokens && (marked || len(ts) < shortestSpeech || s.End != 0 && len(ts) < shortestStoppedSpeech) {
		ts.grow(s.End)
		return []Sentence{s}
	}
	for len(ts) > 0 {
		window := ts[:min(len(ts), MaxTokens)]
		ends := window.sentenceEnds()
		// The last sentence of a window may be cut short, so it is read again with the next, if that is progress enough.
		if n := len(ends); len(window) < len(ts) && n > 1 && ends[n-2] > MaxTokens/2 {
			ends = ends[:n-1]
		}
		from := 0
		for _, to := range ends {
			piece := Sentence{Tokens: ts[from:to:to]}
			if to == len(ts) {
				piece.End = s.End
			}
			tokens(piece.Tokens).grow(piece.End)
			parsed, from = append(parsed, piece), to
		}
		ts = ts[from:]
	}
	return parsed
}

// forParser returns the words that the parser is shown, and the token of each.
func (ts tokens) forParser() (words []syntax.Word, owners []int) {
	for i, t := range ts {
		standIn := t.Number.standIn
		switch {
		case t.Kind == Verbatim:
			standIn = []string{"Xq"} // an unknown name
		case standIn == nil:
			words, owners = append(words, syntax.Word{Text: t.Text, Case: t.Case}), append(owners, i)
		}
		for _, word := range standIn {
			words, owners = append(words, syntax.Word{Text: strings.ToLower(word), Case: syntax.CaseOf(word)}), append(owners, i)
		}
	}
	if !slices.ContainsFunc(ts, func(t Token) bool { return t.Case != Lower && t.Text != "i" }) {
		for i := range words {
			words[i].Case = Lower
		}
	}
	return words, owners
}

// sentenceEnds returns the index that follows each sentence of some speech.
func (ts tokens) sentenceEnds() (ends []int) {
	words, owners := ts.forParser()
	for _, start := range syntax.Starts(syntax.BuiltIn().ParseSpeech(words)) {
		if at := owners[start]; at != owners[start-1] && !ts[at].glued && ts[at].Kind != Mark {
			ends = append(ends, at)
		}
	}
	return append(ends, len(ts))
}

// grow gives each token its node. One that stands as several words takes that of the word nearest the root.
func (ts tokens) grow(end byte) {
	words, owners := ts.forParser()
	n := len(words)
	if end != 0 {
		words = append(words, syntax.Word{Text: string(end)})
	}
	nodes := syntax.BuiltIn().Parse(words)
	if end != 0 && slices.ContainsFunc(nodes, func(node syntax.Node) bool { return node.Head == n }) {
		nodes = syntax.BuiltIn().Parse(words[:n]) // the closing mark is no token, so nothing may hang from it
	}
	depths := make([]int, len(ts))
	for w, node := range nodes[:n] {
		depth := 1
		for head := node.Head; head != None; head = nodes[head].Head {
			depth++
		}
		if i := owners[w]; depths[i] == 0 || depth < depths[i] {
			if node.Head != None {
				node.Head = owners[node.Head]
			}
			depths[i], ts[i].Node = depth, node
		}
	}
	for i := range ts {
		ts.settle(i)
	}
}

// settle puts right what the parser cannot know of a token, and writes out 's and 'd now that their tags are known.
func (ts tokens) settle(i int) {
	switch t := &ts[i]; {
	case t.Kind == Mark:
		t.Lemma, t.POS = t.Text, "PUNCT"
	case t.Kind != Word:
		if t.Lemma = t.Text; t.Kind == Numeric && len(t.Number.standIn) > 0 && t.Number.Form != Ordinal {
			t.POS, t.Tag = "NUM", "CD"
		}
	case t.Text == "'d" && (t.Tag != "MD" || ts.word(i+1) == "better"):
		t.Text, t.Lemma = "had", "have"
	case t.Text == "'d":
		t.Text, t.Lemma = "would", "would"
	case t.Text == Possessive && (t.Tag != "POS" || neverOwners[ts.word(i-1)]):
		if t.Text, t.Lemma = "is", "be"; ts.isPerfect(i) {
			t.Text, t.Lemma = "has", "have"
		}
	}
}

// isPerfect tells the 's of "she's left" and "it's been" from that of "it's broken".
func (ts tokens) isPerfect(i int) bool {
	next := i + 1
	for ts.at(next).Tag == "RB" || ts.at(next).Tag == "PRP" {
		next++
	}
	if word := ts.word(next); word == "been" || word == "got" || word == "had" {
		return true
	}
	head := ts.at(ts[i].Head)
	if head.POS != "VERB" || head.Tag != "VBN" && head.Tag != "VBD" {
		return false
	}
	return ts[i].Rel == "aux" || Sentence{Tokens: ts}.Child(ts[i].Head, "obj") != None
}
