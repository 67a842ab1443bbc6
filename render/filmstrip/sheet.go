package filmstrip

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"signloop/internal/paint"
)

// Sizes in pixels.
const (
	sheetWidth   = 2000 // wider strips wrap into bands
	smallestAuto = 280  // the range of a cell's side when none is asked for
	largestAuto  = 420
	gutter       = 4
	bandGap      = 14
	titleSize    = 20
	maxPixels    = 64 << 20
)

var (
	errTooLarge = fmt.Errorf("the sheet would be over %d megapixels: ask for less with --frames, --cell, --view or --from and --to", maxPixels>>20)

	paper    = color.RGBA{0x1b, 0x20, 0x28, 0xff}
	ink      = color.RGBA{0xff, 0xff, 0xff, 0xff}
	faintInk = color.RGBA{0xa9, 0xb6, 0xc6, 0xff}
)

// sheet lays out a column for each moment and a row for each view, in as many bands as it takes.
type sheet struct {
	*image.RGBA
	cell, columns, rows int
	top                 int
	font                *paint.Font
}

func newSheet(title string, moments, views, cell int) (*sheet, error) {
	if cell == 0 {
		cell = min(max((sheetWidth-gutter)/moments-gutter, smallestAuto), largestAuto)
	}
	fit := max((sheetWidth-gutter)/(cell+gutter), 1)
	bands := (moments + fit - 1) / fit
	heading := paint.NewFont(titleSize)
	s := &sheet{
		cell: cell, columns: (moments + bands - 1) / bands, rows: views,
		top: heading.LineHeight + 2*gutter, font: paint.NewFont(min(max(float64(cell)/18, 10), 20)),
	}
	size := image.Pt(gutter+s.columns*(cell+gutter), s.top+bands*s.bandHeight()-bandGap)
	if size.X*size.Y > maxPixels {
		return nil, errTooLarge
	}
	s.RGBA = image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(s.RGBA, s.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	heading.Draw(s.RGBA, image.Pt(2*gutter, gutter), heading.Fit(title, size.X-4*gutter), ink)
	return s, nil
}

func (s *sheet) rowHeight() int  { return s.cell + s.font.LineHeight + gutter }
func (s *sheet) bandHeight() int { return s.rows*s.rowHeight() + bandGap }

// put places a picture, with its label under it.
func (s *sheet) put(column, row int, picture *image.RGBA, m *moment, time string) {
	corner := image.Pt(gutter+column%s.columns*(s.cell+gutter), s.top+column/s.columns*s.bandHeight()+row*s.rowHeight())
	draw.Draw(s.RGBA, picture.Rect.Add(corner), picture, image.Point{}, draw.Src)
	at := corner.Add(image.Pt(gutter, s.cell))
	timeLeft := corner.X + s.cell - gutter - s.font.Width(time)
	s.font.Draw(s.RGBA, image.Pt(timeLeft, at.Y), time, faintInk)
	at = s.font.Draw(s.RGBA, at, s.font.Fit(m.gloss, timeLeft-gutter-at.X), ink)
	if phase := "  " + m.phase; at.X+s.font.Width(phase) < timeLeft {
		s.font.Draw(s.RGBA, at, phase, faintInk)
	}
}
