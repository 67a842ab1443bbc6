// Package treebank reads parsed sentences, rewrites them as people also type and say them, and scores a model on them.
// Only the trainer and tests use it.
package treebank

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"fmt"
	"os"
	"strconv"
	"strings"

	"signloop/asl/translate/internal/syntax"
)

// Sentence is a parsed sentence.
type Sentence struct {
	syntax.Example
	Document int
}

// The columns of CoNLL-U.
const (
	idColumn, formColumn, lemmaColumn, posColumn, tagColumn = 0, 1, 2, 3, 4
	headColumn, relationColumn, columns                     = 6, 7, 10
)

// Read reads a gzipped CoNLL-U file.
func Read(path string) ([]Sentence, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := gzip.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var sentences []Sentence
	var s Sentence
	lines := bufio.NewScanner(text)
	for line := 1; lines.Scan(); line++ {
		fields := strings.Split(lines.Text(), "\t")
		switch {
		case strings.HasPrefix(fields[0], "# newdoc"):
			s.Document++
		case fields[0] == "" && len(s.Words) > 0:
			sentences, s = append(sentences, s), Sentence{Document: s.Document}
		case len(fields) == columns && !strings.ContainsAny(fields[idColumn], "-."):
			head, err := strconv.Atoi(fields[headColumn])
			if err != nil {
				return nil, fmt.Errorf("%s:%d: the head: %w", path, line, err)
			}
			s.Words = appendWord(s.Words, fields[formColumn])
			s.Nodes = append(s.Nodes, syntax.Node{
				Lemma: strings.ToLower(fields[lemmaColumn]), POS: fields[posColumn], Tag: fields[tagColumn],
				Rel: fields[relationColumn], Head: head - 1,
			})
		}
	}
	return sentences, lines.Err()
}

var plainMarks = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "–", "-", "—", "--", "…", "...")

var (
	clitics   = map[string]string{"n't": "not", "nt": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will"}
	beforeNot = map[string]string{"ca": "can", "wo": "will"}
)

// appendWord writes out contractions, as the parser will get them.
func appendWord(words []syntax.Word, form string) []syntax.Word {
	form = plainMarks.Replace(form)
	text := strings.ToLower(form)
	if last := len(words) - 1; clitics[text] == "not" && last >= 0 {
		words[last].Text = cmp.Or(beforeNot[words[last].Text], words[last].Text)
	}
	return append(words, syntax.Word{Text: cmp.Or(clitics[text], text), Case: syntax.CaseOf(form)})
}
