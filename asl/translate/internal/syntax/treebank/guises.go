package treebank

import (
	"slices"
	"strings"

	"signloop/asl/translate/internal/syntax"
)

// keep returns the words that pass a test. One whose head is dropped hangs from the nearest kept word above it.
// The result is empty unless it is one tree.
func keep(e syntax.Example, wanted func(i int) bool) syntax.Example {
	var kept syntax.Example
	index := make([]int, len(e.Words))
	for i := range e.Words {
		if index[i] = syntax.NoHead; wanted(i) {
			index[i] = len(kept.Words)
			kept.Words, kept.Nodes = append(kept.Words, e.Words[i]), append(kept.Nodes, e.Nodes[i])
		}
	}
	roots := 0
	for i := range kept.Nodes {
		node := &kept.Nodes[i]
		for node.Head != syntax.NoHead && index[node.Head] == syntax.NoHead {
			node.Head = e.Nodes[node.Head].Head
		}
		if node.Head == syntax.NoHead {
			node.Rel = "root"
			roots++
		} else {
			node.Head = index[node.Head]
		}
	}
	if roots != 1 {
		return syntax.Example{}
	}
	return kept
}

// Caseless returns a sentence as the parser gets it when it is typed in small letters, or all in capitals.
func Caseless(e syntax.Example) syntax.Example {
	e.Words = slices.Clone(e.Words)
	for i := range e.Words {
		e.Words[i].Case = syntax.Lower
	}
	return e
}

// Unpunctuated returns a sentence without its marks.
func Unpunctuated(e syntax.Example) syntax.Example {
	return keep(e, func(i int) bool { return e.Nodes[i].POS != "PUNCT" })
}

// Unstopped returns a sentence without its closing mark.
func Unstopped(e syntax.Example) syntax.Example {
	return keep(e, func(i int) bool { return i < len(e.Words)-1 || e.Nodes[i].Tag != "." })
}

// Clipped returns a sentence as notices and chat have it: without articles, nor an opening "I".
func Clipped(e syntax.Example) syntax.Example {
	return keep(e, func(i int) bool {
		word, node := e.Words[i].Text, e.Nodes[i]
		article := node.Rel == "det" && (word == "the" || word == "a" || word == "an")
		return !article && (i > 0 || word != "i")
	})
}

// Spoken runs sentences together as automatic captions do, with no marks or capitals.
func Spoken(sentences ...syntax.Example) (run syntax.Example) {
	root := syntax.NoHead
	for _, e := range sentences {
		if e = Caseless(Unpunctuated(e)); len(e.Words) == 0 {
			continue
		}
		for _, node := range e.Nodes {
			switch {
			case node.Head != syntax.NoHead:
				node.Head += len(run.Words)
			case root == syntax.NoHead:
				root = len(run.Nodes)
			default:
				node.Head, node.Rel = root, "parataxis"
			}
			run.Nodes = append(run.Nodes, node)
		}
		run.Words = append(run.Words, e.Words...)
		run.Ends = append(run.Ends, len(run.Words))
	}
	return run
}

// IsStopped reports whether a mark closes a sentence. Most that have none are headings and signatures, which nobody says.
func IsStopped(e syntax.Example) bool { return e.Nodes[len(e.Nodes)-1].Tag == "." }

// IsCommand reports whether a sentence's main verb is an imperative.
func IsCommand(e syntax.Example) bool {
	root := slices.IndexFunc(e.Nodes, func(n syntax.Node) bool { return n.Head == syntax.NoHead })
	return e.Nodes[root].Tag == "VB" && !slices.ContainsFunc(e.Nodes, func(n syntax.Node) bool {
		return n.Head == root && (strings.Contains(n.Rel, "subj") || n.Rel == "mark" || n.Rel == "expl" || n.Rel == "aux" && n.Lemma != "do")
	})
}

// Commands makes a command of each infinitive in a sentence that has its own complement: "we hope to sell the house"
// gives "Sell the house." The treebank has few commands, and they use few verbs.
func Commands(e syntax.Example) (commands []syntax.Example) {
	for verb, node := range e.Nodes {
		if node.Tag != "VB" || node.POS != "VERB" || node.Rel == "acl:relcl" || node.Rel == "acl" || node.Lemma == "have" || node.Head == syntax.NoHead && IsCommand(e) {
			continue
		}
		command := keep(e, func(i int) bool {
			branch := i
			for i != verb && i != syntax.NoHead {
				branch, i = i, e.Nodes[i].Head
			}
			n := e.Nodes[branch]
			return i == verb && (branch == verb || branch > verb && n.Rel != "parataxis" && n.Rel != "punct" && (n.Rel != "conj" || n.Tag == "VB" && !hasSubject(e, branch)))
		})
		if n := len(command.Words); n >= 3 && n <= 20 && command.Nodes[0].Head == syntax.NoHead {
			command.Words, command.Nodes = append(command.Words, syntax.Word{Text: "."}), append(command.Nodes, syntax.Node{Lemma: ".", POS: "PUNCT", Tag: ".", Rel: "punct"})
			commands = append(commands, command)
		}
	}
	return commands
}

func hasSubject(e syntax.Example, verb int) bool {
	return slices.ContainsFunc(e.Nodes, func(n syntax.Node) bool { return n.Head == verb && strings.Contains(n.Rel, "subj") })
}

// Opened returns a command with some words before its verb, written as "do/AUX/VB/aux", and with a capital.
func Opened(command syntax.Example, opening string) (e syntax.Example) {
	words := strings.Fields(opening)
	for _, word := range words {
		parts := strings.Split(word, "/")
		e.Words = append(e.Words, syntax.Word{Text: parts[0]})
		e.Nodes = append(e.Nodes, syntax.Node{Lemma: parts[0], POS: parts[1], Tag: parts[2], Rel: parts[3], Head: len(words)})
	}
	for _, node := range command.Nodes {
		if node.Head != syntax.NoHead {
			node.Head += len(words)
		}
		e.Nodes = append(e.Nodes, node)
	}
	e.Words = append(e.Words, command.Words...)
	e.Words[len(words)].Case = syntax.Lower
	e.Words[0].Case = syntax.Capitalised
	return e
}
