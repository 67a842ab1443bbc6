// Package script reads subtitles: SubRip or WebVTT text goes in, and timed cues come out. It also writes cues as WebVTT.
package script

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The limits of a file.
const (
	MaxCues    = 20_000
	MaxSeconds = 12 * 3600
)

// Cue is a text and when it shows, in seconds.
type Cue struct {
	Start, End float64
	Text       string
	Line       int // of its times in the file
}

const timestamp = `(?:(\d{1,4}):)?([0-5]?\d):([0-5]?\d)(?:[.,](\d{1,3}))?`

var (
	timing = regexp.MustCompile(`^` + timestamp + `\s*-->\s*` + timestamp + `(?:\s|$)`)
	// Only the tags that the two formats define are markup: any other <word> is text.
	markup    = regexp.MustCompile(`(?i)</?(?:[biucv]|font|lang|ruby|rt)(?:[ .][^<>]*)?>|<[\d:]+\.\d+>|\{\\[^{}]*\}`)
	vttAside  = regexp.MustCompile(`^(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)`)
	cueNumber = regexp.MustCompile(`^\d+$`)
	// A mistyped arrow, or one that an editor has turned into a dash, must not pass for the last cue's text.
	looksTimed = regexp.MustCompile(`^[-\d:.,\s]*\d:[\d:.,\s]*[-–—=]+\s*>|^\d+:\d\d:\d\d[.,:]\d{3}\D{1,9}\d+:\d\d:\d\d[.,:]\d{3}$`)
)

// ParseCues reads either format from text whose lines end in \n, and returns the cues that have
// text, in order of time and without their markup.
func ParseCues(text string) ([]Cue, error) {
	lines := strings.Split(text, "\n")
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	line := func(i int) string {
		if i < 0 || i >= len(lines) {
			return ""
		}
		return lines[i]
	}
	vtt := strings.HasPrefix(strings.TrimSpace(text), "WEBVTT")
	var cues []Cue
	var words [][]string
	aside := false // within a header, note or style
	for i, current := range lines {
		opensBlock := line(i-1) == ""
		switch {
		case looksTimed.MatchString(current):
			cue, err := parseTiming(current)
			if err != nil {
				return nil, fmt.Errorf("line %d: %w", i+1, err)
			}
			if len(cues) == MaxCues {
				return nil, fmt.Errorf("line %d: over the limit of %d cues", i+1, MaxCues)
			}
			cue.Line = i + 1
			cues, words, aside = append(cues, cue), append(words, nil), false
		case vtt && opensBlock && vttAside.MatchString(current):
			aside = true
		case current == "" || aside:
		case vtt && opensBlock && looksTimed.MatchString(line(i+1)): // a cue's identifier
		case !vtt && cueNumber.MatchString(current) && looksTimed.MatchString(line(i+1)):
		case !vtt && cueNumber.MatchString(current) && opensBlock && line(i+1) == "" && looksTimed.MatchString(line(i+2)):
		case len(cues) == 0:
			return nil, fmt.Errorf("line %d: %.40q comes before any cue's times; is this a .srt or .vtt file?", i+1, current)
		default:
			words[len(words)-1] = append(words[len(words)-1], strings.Fields(html.UnescapeString(markup.ReplaceAllString(current, "")))...)
		}
	}
	for i := range cues {
		cues[i].Text = strings.Join(words[i], " ")
	}
	cues = slices.DeleteFunc(cues, func(c Cue) bool { return c.Text == "" })
	if len(cues) == 0 {
		return nil, errors.New("there is no cue with any text")
	}
	slices.SortStableFunc(cues, func(a, b Cue) int { return cmp.Compare(a.Start, b.Start) })
	return cues, nil
}

func parseTiming(line string) (Cue, error) {
	fields := timing.FindStringSubmatch(line)
	if fields == nil {
		return Cue{}, fmt.Errorf("%.60q is not a pair of times such as 00:00:01,500 --> 00:00:04,000", line)
	}
	seconds := func(parts []string) (sum float64) {
		for _, part := range []string{parts[0], parts[1], parts[2] + "." + parts[3]} {
			n, _ := strconv.ParseFloat(part, 64) // digits, or absent hours
			sum = 60*sum + n
		}
		return sum
	}
	cue := Cue{Start: seconds(fields[1:]), End: seconds(fields[5:])}
	switch {
	case cue.End < cue.Start:
		return Cue{}, errors.New("the cue ends before it starts")
	case cue.End > MaxSeconds:
		return Cue{}, fmt.Errorf("the cue ends past the limit of %d hours", MaxSeconds/3600)
	}
	return cue, nil
}

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "{", "&#123;", "\n", " ", "\r", " ")

// WriteVTT writes cues as WebVTT. Their text stays text.
func WriteVTT(w io.Writer, cues []Cue) error {
	if _, err := io.WriteString(w, "WEBVTT\n"); err != nil {
		return err
	}
	for _, cue := range cues {
		if _, err := fmt.Fprintf(w, "\n%s --> %s\n%s\n", clock(cue.Start), clock(cue.End), escaper.Replace(cue.Text)); err != nil {
			return err
		}
	}
	return nil
}

func clock(seconds float64) string {
	ms := int(math.Round(seconds * 1000))
	return fmt.Sprintf("%02d:%02d:%02d.%03d", ms/3_600_000, ms/60_000%60, ms/1000%60, ms%1000)
}
