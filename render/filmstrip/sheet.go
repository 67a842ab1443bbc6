package filmstrip

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"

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
// It is drawn from the top down, and only the strip in hand is in memory.
type sheet struct {
	*image.RGBA // the strip, in the sheet's coordinates
	size        image.Point
	finish      func(strip *image.RGBA) error

	title               string
	heading             *paint.Font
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
		RGBA: new(image.RGBA), title: title, heading: heading,
		cell: cell, columns: (moments + bands - 1) / bands, rows: views,
		top: heading.LineHeight + 2*gutter, font: paint.NewFont(min(max(float64(cell)/18, 10), 20)),
	}
	if s.size = image.Pt(gutter+s.columns*(cell+gutter), s.top+bands*s.bandHeight()-bandGap); s.size.X*s.size.Y > maxPixels {
		return nil, errTooLarge
	}
	return s, nil
}

// reach finishes the strip in hand, and starts one that goes down to a row.
func (s *sheet) reach(bottom int) error {
	if err := s.finish(s.RGBA); err != nil {
		return err
	}
	s.Rect, s.Stride = image.Rect(0, s.Rect.Max.Y, s.size.X, min(bottom, s.size.Y)), 4*s.size.X
	s.Pix = slices.Grow(s.Pix[:0], s.Stride*s.Rect.Dy())[:s.Stride*s.Rect.Dy()]
	draw.Draw(s.RGBA, s.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	if s.Rect.Min.Y == 0 {
		s.heading.Draw(s.RGBA, image.Pt(2*gutter, gutter), s.heading.Fit(s.title, s.size.X-4*gutter), ink)
	}
	return nil
}

func (s *sheet) rowHeight() int  { return s.cell + s.font.LineHeight + gutter }
func (s *sheet) bandHeight() int { return s.rows*s.rowHeight() + bandGap }

// put places a picture, with its label under it.
func (s *sheet) put(column, row int, picture *image.RGBA, m *moment, time string) error {
	corner := image.Pt(gutter+column%s.columns*(s.cell+gutter), s.top+column/s.columns*s.bandHeight()+row*s.rowHeight())
	if corner.Y >= s.Rect.Max.Y {
		bottom := corner.Y + s.bandHeight() - bandGap
		if s.columns == 1 { // cells so large come one below another
			bottom = corner.Y + s.rowHeight()
		}
		if err := s.reach(bottom); err != nil {
			return err
		}
	}
	draw.Draw(s.RGBA, picture.Rect.Add(corner), picture, image.Point{}, draw.Src)
	at := corner.Add(image.Pt(gutter, s.cell))
	timeLeft := corner.X + s.cell - gutter - s.font.Width(time)
	s.font.Draw(s.RGBA, image.Pt(timeLeft, at.Y), time, faintInk)
	at = s.font.Draw(s.RGBA, at, s.font.Fit(m.gloss, timeLeft-gutter-at.X), ink)
	if phase := "  " + m.phase; at.X+s.font.Width(phase) < timeLeft {
		s.font.Draw(s.RGBA, at, phase, faintInk)
	}
	return nil
}
