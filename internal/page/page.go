// Package page takes a sweep's report and writes one HTML file that needs nothing else.
package page

import (
	"bytes"
	_ "embed" // for the template
	"encoding/base64"
	"fmt"
	"html/template"
	"image"
	"image/jpeg"
	"io"
	"regexp"
	"slices"
	"strings"

	"signloop/diag"
)

// Options supply what a report does not know.
type Options struct {
	// Draw pictures an event with its place marked, as Pictures does. It may be nil.
	Draw func(diag.Event) (image.Image, error)
	// Flags are those that name the sweep's rig and signs, for the command that shows an event.
	Flags []string
}

const (
	pictured = 18  // events with a picture
	listed   = 500 // events in the table
)

//go:embed page.html
var source string

var layout = template.Must(template.New("page").Funcs(template.FuncMap{"join": strings.Join}).Parse(source))

type content struct {
	*diag.Report
	Kinds     []kindRow
	Occurring []diag.Kind
	Rows      []sentenceRow
	Cards     []card
	Lists     []list
}

// A list is the worst of some events.
type list struct {
	Heading, About string
	Events         []diag.Event
	Total          int
}

type kindRow struct {
	Kind   diag.Kind
	ByRate []int
	diag.Sizes
}

type sentenceRow struct {
	Number int
	*diag.Sentence
	Cells                                   []cell // for each kind that occurs
	WideGap, Displaced, Misaimed, Misshapen bool
}

type cell struct {
	ByRate []int
	Any    bool
}

type card struct {
	diag.Event
	Picture template.URL
	Command string
}

// Write writes the page.
func Write(w io.Writer, report *diag.Report, options Options) error {
	finest := report.Finest()
	c := content{Report: report}
	for _, l := range []list{
		{Heading: "Events", Events: finest.Events},
		{Heading: "Hidden overlaps", About: "These do not count: no viewer would see them, or the rig has them when it stands.", Events: finest.Hidden},
		{Heading: "Near misses", About: "These came within 20% of a threshold.", Events: finest.NearMisses},
	} {
		if l.Total, l.Events = len(l.Events), diag.Worst(l.Events, listed); l.Total > 0 {
			c.Lists = append(c.Lists, l)
		}
	}
	for kind := range diag.KindCount {
		counts := cellOf(report, func(run *diag.Run) int { return run.Counts[kind] })
		c.Kinds = append(c.Kinds, kindRow{kind, counts.ByRate, finest.Sizes(kind)})
		if counts.Any {
			c.Occurring = append(c.Occurring, kind)
		}
	}
	for i := range finest.BySentence {
		s := &finest.BySentence[i]
		row := sentenceRow{
			Number: i + 1, Sentence: s, WideGap: s.MaxContactGapMm > diag.MaxContactGapMm,
			Displaced: s.MaxStrokeCorrectionMm > diag.MaxStrokeCorrectionMm, Misaimed: s.OverTolerance > 0,
			Misshapen: s.MaxHandshapeErrorDeg > diag.MaxHandshapeErrorDeg,
		}
		for _, kind := range c.Occurring {
			row.Cells = append(row.Cells, cellOf(report, func(run *diag.Run) int { return run.BySentence[i].Counts[kind] }))
		}
		c.Rows = append(c.Rows, row)
	}
	for _, event := range finest.Worst(pictured) {
		picture, err := options.picture(event)
		if err != nil {
			return err
		}
		c.Cards = append(c.Cards, card{event, picture, shellLine(reproduce(report, event, options.Flags))})
	}
	return layout.Execute(w, c)
}

func cellOf(report *diag.Report, count func(*diag.Run) int) (c cell) {
	for i := range report.Runs {
		c.ByRate = append(c.ByRate, count(&report.Runs[i]))
	}
	c.Any = slices.Max(c.ByRate) > 0
	return c
}

func (o *Options) picture(event diag.Event) (template.URL, error) {
	if o.Draw == nil {
		return "", nil
	}
	picture, err := o.Draw(event)
	if err != nil {
		return "", fmt.Errorf("drawing %s in %q: %w", event.Kind, event.Text, err)
	}
	var encoded bytes.Buffer
	if err := jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: 90}); err != nil {
		return "", err
	}
	return template.URL("data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(encoded.Bytes())), nil
}

var plainWord = regexp.MustCompile(`^[A-Za-z0-9_./,+-][A-Za-z0-9_./,+=-]*$`)

// shellLine joins words so that a POSIX shell reads each back unchanged.
func shellLine(words []string) string {
	quoted := slices.Clone(words)
	for i, word := range words {
		if !plainWord.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}
