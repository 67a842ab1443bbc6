package video

import (
	"image"
	"image/color"
	"sort"
	"strings"
	"unicode"

	"signloop/anim"
	"signloop/internal/paint"
)

var (
	bandColor = color.RGBA{0x14, 0x18, 0x1e, 0xff}
	highlight = color.RGBA{0xff, 0xd8, 0x3d, 0xff}
)

// captions is a band under the signer, where it never hides a hand. It shows the line of the
// text that holds the word being signed.
type captions struct {
	*image.RGBA
	font *paint.Font

	perf  *anim.Performance
	lines [][2]int // bytes of the text
	shown caption
}

// caption is a line of the text and the part to highlight, both in bytes.
type caption struct{ line, word [2]int }

func newCaptions(width, height int) *captions {
	font := paint.NewFont(max(min(float64(height)/22, float64(width)/20), 4))
	return &captions{RGBA: image.NewRGBA(image.Rect(0, 0, width, font.LineHeight*4/3)), font: font}
}

// show draws the band for an instant of a performance, unless it holds that already.
func (c *captions) show(perf *anim.Performance, t float64) {
	fresh := perf != c.perf
	if fresh {
		c.perf, c.lines = perf, wrap(perf.Text, c.font, c.Rect.Dx()*19/20)
	}
	now := captionAt(perf, c.lines, t)
	if !fresh && now == c.shown {
		return
	}
	c.shown = now
	paint.Box(c.RGBA, c.Rect, bandColor)
	piece := func(from, to int) string { return plain(perf.Text[from:to]) }
	at := image.Pt((c.Rect.Dx()-c.font.Width(piece(now.line[0], now.line[1])))/2, (c.Rect.Dy()-c.font.LineHeight)/2)
	at = c.font.Draw(c.RGBA, at, piece(now.line[0], now.word[0]), color.White)
	end := c.font.Draw(c.RGBA, at, piece(now.word[0], now.word[1]), highlight)
	// The underline serves viewers who do not see the colour.
	paint.Box(c.RGBA, image.Rect(at.X, at.Y+c.font.LineHeight*7/8, end.X, at.Y+c.font.LineHeight*15/16), highlight)
	c.font.Draw(c.RGBA, end, piece(now.word[1], now.line[1]), color.White)
}

func captionAt(perf *anim.Performance, lines [][2]int, t float64) caption {
	if t < 0 || t > perf.Duration || len(lines) == 0 {
		return caption{}
	}
	begins := func(i int) float64 { // a sign is recognised as the hand forms it, ahead of its stroke
		if i == 0 {
			return perf.Signs[0].Start / 2
		}
		return (perf.Signs[i-1].End + perf.Signs[i].Start) / 2
	}
	current := max(sort.Search(len(perf.Signs), func(i int) bool { return begins(i) > t })-1, 0)
	sourced := current // a sign that translates no word keeps the line of the one before
	for sourced > 0 && perf.Signs[sourced].Source[0] == perf.Signs[sourced].Source[1] {
		sourced--
	}
	word := perf.Signs[sourced].Source
	line := lines[sort.Search(len(lines)-1, func(i int) bool { return lines[i+1][0] > word[0] })]
	if sourced != current || t < begins(current) || t > lingers(perf, current) {
		word[1] = word[0]
	}
	within := func(i int) int { return min(max(i, line[0]), line[1]) }
	return caption{line, [2]int{within(word[0]), within(word[1])}}
}

// wrap breaks text into lines of at most width pixels, at spaces where it can.
func wrap(text string, font *paint.Font, width int) (lines [][2]int) {
	start, space, used := 0, 0, 0
	for i, r := range text {
		if unicode.IsSpace(r) {
			space = i + len(string(r))
		}
		if used += font.Width(plain(string(r))); used > width && i > start && !unicode.IsSpace(r) {
			if space <= start {
				space = i
			}
			lines, start = append(lines, [2]int{start, space}), space
			used = font.Width(plain(text[start:i] + string(r)))
		}
	}
	return append(lines, [2]int{start, len(text)})
}

// plain turns line breaks and other controls, which have no glyph, into spaces.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
