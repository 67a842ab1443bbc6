package script

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"signloop/asl"
)

// The limits of a subtitle file. A script's times have the same.
const (
	MaxCues    = 20_000
	MaxSeconds = 12 * 3600
	// maxWords is 12 hours of speech at over four times the usual rate.
	maxWords = 500_000
)

// Cue is a text and when it shows, in seconds.
type Cue struct {
	Start, End float64
	Text       string // its rows are parted by \n
	Line       int    // of its times in the file

	marks []mark
}

// mark is what a tag said of the word that starts at a byte of a cue's text.
type mark struct {
	offset  int
	seconds float64 // when it is spoken; 0 if the tag gave no time
	voice   string  // who speaks from here on
}

const timestamp = `(?:(\d{1,4}):)?([0-5]?\d):([0-5]?\d)(?:[.,](\d{1,3}))?`

var (
	timing = regexp.MustCompile(`^` + timestamp + `\s*-->\s*` + timestamp + `(?:\s|$)`)
	// Only the tags that players know are markup: any other <word> is text.
	markup = regexp.MustCompile(`(?i)<rt>[^<>]*</rt>|</?(?:[biucvsp]|br|em|strong|span|div|font|lang|ruby|rt)(?:[ .][^<>]*|/)?>|` +
		`<[\d:]+\.\d+>|\{\\[^{}]*\}|\{/?[biu]\}|\{[ycfsp]:[^{}]*\}|(?-i:\\[Nh])|\x1b\[[\d;]*m`)
	rowBreak  = regexp.MustCompile(`^(?:(?i:</?br\b|</(?:p|div)>)|\\N)`)
	voiceTag  = regexp.MustCompile(`^<[vV](?:\.\S*)? +([^<>]+)>`)
	vttAside  = regexp.MustCompile(`^(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)`)
	cueNumber = regexp.MustCompile(`^\d+$`)
	// A mistyped arrow, or one that an editor has turned into a dash, must not pass for the last cue's text.
	looksTimed = regexp.MustCompile(`^[-\d:.,\s]*\d:[\d:.,\s]*(?:-->|[-–—=]+\s*>\s*[-\d:.,]*\d:\d[\d:.,]*(?:\s+\w+:\S*)*$)|` +
		`^\d+(?::\d\d){1,2}[.,:]\d{3}(?:\D{1,9}\d+(?::\d\d){1,2}[.,:]\d{3}$|\s*[-–—=]+\s*>)`)
)

// ParseCues reads SubRip or WebVTT from text whose lines end in \n, and returns the cues that have
// text, in order of time and without their markup. Its errors name the line.
func ParseCues(text string) ([]Cue, error) {
	text = strings.ReplaceAll(norm.NFC.String(text), "\ufeff", "") // files that were joined each bring their own
	if strings.Count(text, "\n") > 2*maxWords {
		return nil, fmt.Errorf("over %w of %d lines", asl.ErrLimit, 2*maxWords)
	}
	f := cueFile{rows: strings.Split(text, "\n"), vtt: strings.HasPrefix(strings.TrimSpace(text), "WEBVTT")}
	for i := range f.rows {
		if err := f.read(i); err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	f.finishCue()
	cues := slices.DeleteFunc(f.cues, func(c Cue) bool { return c.Text == "" })
	if len(cues) == 0 {
		return nil, errors.New("there is no cue with any text")
	}
	slices.SortStableFunc(cues, func(a, b Cue) int { return cmp.Compare(a.Start, b.Start) })
	return cues, nil
}

// cueFile is a file part way through being read.
type cueFile struct {
	rows  []string
	vtt   bool
	cues  []Cue
	body  []string // the last cue's rows so far
	aside bool     // within a block that is no cue: a header, a note, a style
	words int
}

func (f *cueFile) row(i int) string {
	if i < 0 || i >= len(f.rows) {
		return ""
	}
	return strings.TrimSpace(f.rows[i])
}

func (f *cueFile) read(i int) error {
	current, opensBlock := f.row(i), f.row(i-1) == ""
	switch {
	case current == "":
	case looksTimed.MatchString(current):
		cue, err := parseTiming(current)
		if err != nil {
			return err
		}
		if len(f.cues) == MaxCues {
			return fmt.Errorf("over %w of %d cues", asl.ErrLimit, MaxCues)
		}
		f.finishCue()
		cue.Line = i + 1
		f.cues, f.aside = append(f.cues, cue), false
	// Browsers drop a WebVTT block that has no times. A row of spaces does not end a block, and YouTube's cues begin with one.
	case f.vtt && (opensBlock && vttAside.MatchString(current) || len(f.body) > 0 && f.rows[i-1] == ""):
		f.aside = true
	case f.aside:
	case f.vtt && opensBlock && looksTimed.MatchString(f.row(i+1)): // a cue's identifier
	case cueNumber.MatchString(current) && f.numbersACue(i):
	case len(f.cues) == 0:
		return fmt.Errorf("%.40q comes before any cue's times; is this a .srt or .vtt file?", current)
	default:
		if f.words += strings.Count(current, " ") + 1; f.words > maxWords {
			return fmt.Errorf("over %w of %d words", asl.ErrLimit, maxWords)
		}
		f.body = append(f.body, current)
	}
	return nil
}

// numbersACue tells SubRip's counter from a number that is spoken. A file may be double spaced, or cut short after a counter.
func (f *cueFile) numbersACue(i int) bool {
	if f.vtt {
		return false
	}
	if looksTimed.MatchString(f.row(i + 1)) {
		return true
	}
	if f.row(i-1) != "" {
		return false
	}
	next := i + 1
	for next < len(f.rows) && f.row(next) == "" {
		next++
	}
	return looksTimed.MatchString(f.row(next)) || next == len(f.rows) && len(f.body) > 0
}

// finishCue gives the last cue its text.
func (f *cueFile) finishCue() {
	if len(f.body) == 0 {
		return
	}
	var text cueText
	body, done := strings.Join(f.body, "\n"), 0
	for _, tag := range markup.FindAllStringIndex(body, -1) {
		text.write(html.UnescapeString(body[done:tag[0]]))
		text.tag(body[tag[0]:tag[1]])
		done = tag[1]
	}
	text.write(html.UnescapeString(body[done:]))
	cue := &f.cues[len(f.cues)-1]
	cue.Text, cue.marks, f.body = text.String(), text.marks, nil
}

func parseTiming(line string) (Cue, error) {
	fields := timing.FindStringSubmatch(line)
	if fields == nil {
		return Cue{}, fmt.Errorf("%.60q is not a pair of times such as 00:00:01,500 --> 00:00:04,000", line)
	}
	cue := Cue{Start: secondsOf(fields[1:]), End: secondsOf(fields[5:])}
	switch {
	case cue.End < cue.Start:
		return Cue{}, errors.New("the cue ends before it starts")
	case cue.End > MaxSeconds:
		return Cue{}, fmt.Errorf("the cue ends past %w of %d hours", asl.ErrLimit, MaxSeconds/3600)
	}
	return cue, nil
}

// secondsOf adds up the four parts of a timestamp.
func secondsOf(parts []string) (sum float64) {
	for _, part := range []string{parts[0], parts[1], parts[2] + "." + parts[3]} {
		n, _ := strconv.ParseFloat(part, 64) // digits, or absent hours
		sum = 60*sum + n
	}
	return sum
}
