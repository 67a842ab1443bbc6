package video

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"unicode"

	"signloop/internal/caption"
	"signloop/internal/paint"
)

var (
	bandColor = color.RGBA{0x14, 0x18, 0x1e, 0xff}
	highlight = color.RGBA{0xff, 0xd8, 0x3d, 0xff}
)

// captions draws the page of the text that is being signed, with the current word highlighted.
type captions struct {
	*image.RGBA
	programme Programme
	font      *paint.Font
	layout    caption.Layout
	overFilm  bool // only the text has a ground, so that the film shows around it

	clip  int
	track caption.Track
	shown shownPage
}

type shownPage struct {
	clip, page int
	word       [2]int
}

// newCaptions sizes the text for a picture of a height. It has a second row only if some sentence needs one.
func newCaptions(programme Programme, width, height int, overFilm bool) *captions {
	const smallestFont = 4 // pixels
	font := paint.NewFont(max(min(float64(height)/22, float64(width)/20), smallestFont))
	c := &captions{programme: programme, font: font, overFilm: overFilm, clip: -1, shown: shownPage{clip: -1}}
	c.layout = caption.Layout{Width: width * 19 / 20, Rows: 2, Measure: func(text string) int { return font.Width(plain(text)) }}
	wraps := func(clip Clip) bool {
		return slices.ContainsFunc(c.layout.Pages(clip.Text), func(page caption.Page) bool { return len(page) > 1 })
	}
	rows := 1
	if slices.ContainsFunc(programme.Clips, wraps) {
		rows = c.layout.Rows
	}
	tall := min(rows*font.LineHeight+font.LineHeight/3, height/2)
	tall += (height - tall) % 2 // the colour planes have half the rows, so it starts on an even one
	c.RGBA = image.NewRGBA(image.Rect(0, 0, width, tall))
	return c
}

// show draws an instant of the programme, and reports whether that changed anything.
func (c *captions) show(t float64) bool {
	if clip := c.programme.clipAt(t); clip != c.clip {
		c.clip, c.track = clip, c.programme.track(clip, c.layout)
	}
	now := shownPage{clip: c.clip}
	now.page, now.word = c.track.At(t - c.programme.Clips[c.clip].Start)
	if now == c.shown {
		return false
	}
	c.shown = now
	ground := bandColor
	if c.overFilm {
		ground = color.RGBA{}
	}
	draw.Draw(c.RGBA, c.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	if now.page < 0 {
		return true
	}
	page := c.track.Pages[now.page]
	top := (c.Rect.Dy() - len(page)*c.font.LineHeight) / 2
	if c.overFilm { // subtitles sit on the bottom row
		top = c.Rect.Dy() - c.font.LineHeight/3 - len(page)*c.font.LineHeight
	}
	for i, row := range page {
		c.drawRow(row, top+i*c.font.LineHeight)
	}
	return true
}

func (c *captions) drawRow(row [2]int, top int) {
	text, line := c.programme.Clips[c.clip].Text, c.font.LineHeight
	piece := func(from, to int) string { return plain(text[from:to]) }
	within := func(i int) int { return min(max(i, row[0]), row[1]) }
	from, to := within(c.shown.word[0]), within(c.shown.word[1])
	width := c.font.Width(piece(row[0], row[1]))
	at := image.Pt((c.Rect.Dx()-width)/2, top)
	paint.Box(c.RGBA, image.Rect(at.X-line/4, top, at.X+width+line/4, top+line), bandColor)
	at = c.font.Draw(c.RGBA, at, piece(row[0], from), color.White)
	end := c.font.Draw(c.RGBA, at, piece(from, to), highlight)
	// The underline serves viewers who do not see the colour.
	paint.Box(c.RGBA, image.Rect(at.X, top+line*7/8, end.X, top+line*15/16), highlight)
	c.font.Draw(c.RGBA, end, piece(to, row[1]), color.White)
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
