package lexcheck

import (
	"fmt"
	"slices"
	"strings"

	"signloop/internal/files"
)

// Entry is what ASL-LEX says of a sign's first morpheme.
type Entry struct {
	Name     string
	Compound bool // more morphemes follow
	Coding   Coding
}

// Reference is ASL-LEX, by upper-case code.
type Reference map[string]Entry

var columns = []string{
	"Code", "EntryID", "NumberOfMorphemes", "SignType", "SelectedFingers", "MajorLocation", "MinorLocation",
	"SecondMinorLocation", "Contact", "Movement", "FlexionChange", "SpreadChange", "UlnarRotation", "RepeatedMovement",
}

// ReadReference reads ASL-LEX's table of signs, saved with tabs between its columns.
func ReadReference(path string) (Reference, error) {
	text, err := files.ReadTextFile(path)
	if err != nil {
		return nil, err
	}
	var header []string
	reference := Reference{}
	for i, line := range strings.Split(text, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		cells := strings.Split(line, "\t")
		for c := range cells {
			cells[c] = strings.Trim(cells[c], ` "`)
		}
		if header == nil {
			if header, err = readHeader(cells); err != nil {
				return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
			}
			continue
		}
		row := map[string]string{}
		for _, name := range columns {
			c := slices.Index(header, name)
			if c >= len(cells) {
				return nil, fmt.Errorf("%s:%d: the row ends before its %s column", path, i+1, name)
			}
			if cells[c] != "NA" {
				row[name] = cells[c]
			}
		}
		reference[strings.ToUpper(row["Code"])] = readEntry(row)
	}
	if len(reference) == 0 {
		return nil, fmt.Errorf("%s holds no signs", path)
	}
	return reference, nil
}

func readHeader(cells []string) ([]string, error) {
	for c := range cells {
		cells[c] = strings.TrimSuffix(cells[c], ".2.0") // as ASL-LEX 2.0 itself names them
	}
	for _, name := range columns {
		if !slices.Contains(cells, name) {
			return nil, fmt.Errorf("no %s column: expected ASL-LEX's table of signs, with tabs between the columns", name)
		}
	}
	return cells, nil
}

func readEntry(row map[string]string) Entry {
	flag := func(names ...string) (value string) {
		for _, name := range names {
			if row[name] != "" {
				value = yesNo(row[name] == "1" || value == yesNo(true))
			}
		}
		return value
	}
	c := Coding{
		Fingers: row["SelectedFingers"], Place: row["MajorLocation"], Start: row["MinorLocation"], End: row["SecondMinorLocation"],
		Contact: flag("Contact"), Path: row["Movement"], Twist: flag("UlnarRotation"), Repetition: flag("RepeatedMovement"),
	}
	if row["FlexionChange"] != "" || row["SpreadChange"] == "1" {
		c[HandshapeChange] = flag("FlexionChange", "SpreadChange")
	}
	if c[End] == "" {
		c[End] = c[Start] // there is a second place only if the hand goes to one
	}
	switch row["SignType"] {
	case "":
	case "OneHanded":
		c[Hands] = oneHand
	case "SymmetricalOrAlternating", "SymmetryViolation":
		c[Hands], c[Symmetry] = twoHands, symmetric
	default:
		c[Hands], c[Symmetry] = twoHands, asymmetric
	}
	return Entry{Name: row["EntryID"], Compound: !slices.Contains([]string{"", "1"}, row["NumberOfMorphemes"]), Coding: c}
}
