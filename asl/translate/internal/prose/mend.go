package prose

import "slices"

// alwaysPlural are nouns that the treebank tags either way.
var alwaysPlural = newSet("police cattle")

// mend gives one tree to a few constructions that have one reading, and that the parser builds in several ways.
func (s Sentence) mend(i int) {
	ts := tokens(s.Tokens)
	switch t := &ts[i]; {
	case alwaysPlural[t.Text] && t.Tag == "NN" && t.Rel != "compound":
		t.Tag = "NNS"
	case t.Text == "instead" && ts.word(i+1) == "of" && ts[i+1].Head > i && ts[ts[i+1].Head].Head == i:
		// "Instead of" is one preposition, and its noun hangs from the clause.
		noun := ts[i+1].Head
		ts[noun].Head = t.Head
		if t.Head == None {
			ts[noun].Rel = t.Rel
		}
		for _, child := range s.Children(i) {
			ts[child].Head = noun
		}
		t.Head, t.Rel, ts[i+1].Head, ts[i+1].Rel = noun, "case", i, "fixed"
	case t.Text == "that" && t.Rel == "obj" && t.Head != None && ts[t.Head].Rel == "acl:relcl" && s.hasOtherObject(i):
		// "Such a good film that I saw it twice" has no gap, and so is no relative clause.
		t.POS, t.Tag, t.Rel, ts[t.Head].Rel = "SCONJ", "IN", "mark", "ccomp"
	case t.Text == "it" && t.Head != None && ts[t.Head].Lemma == "take" && (t.Rel == "nsubj" || t.Rel == "expl"):
		// What "it takes an hour to get there" is about is the getting there.
		if task := s.Child(t.Head, "advcl", "xcomp"); task != None && ts.word(s.Child(task, "mark")) == "to" {
			t.Rel, ts[task].Rel = "expl", "csubj"
		}
	}
}

func (s Sentence) hasOtherObject(object int) bool {
	return slices.ContainsFunc(s.Children(s.Tokens[object].Head), func(i int) bool { return i != object && s.Tokens[i].Rel == "obj" })
}
