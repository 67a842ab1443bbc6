// Package plot draws a performance's wrists against time, a point for every solver step. It is pure Go.
package plot

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"math"
	"strconv"

	"signloop/anim"
	"signloop/internal/paint"
)

// Options choose what is plotted.
type Options struct {
	From, To float64 // seconds; a To of 0 means the end
	Bands    []Band
}

// Band marks a stretch of time, such as that of an artifact.
type Band struct {
	From, To float64
	Label    string
}

// The layout, in pixels.
const (
	minWidth, maxWidth = 1100, 4000
	perStep            = 2.5
	left, right        = 120, 16
	header             = 96
	pathHeight         = 130
	correctionHeight   = 54
	gutter             = 8
	armHeight          = 3*(pathHeight+correctionHeight+2*gutter) + 30
	dottedStep         = 6 // steps at least this far apart get a dot
)

var (
	paper      = color.White
	ink        = color.NRGBA{0x22, 0x26, 0x2b, 0xff}
	faintInk   = color.NRGBA{0x70, 0x78, 0x80, 0xff}
	gridInk    = color.NRGBA{0, 0, 0, 0x1c}
	panelInk   = color.NRGBA{0, 0, 0, 0x08}
	strokeInk  = color.NRGBA{0x40, 0x70, 0xb0, 0x1c}
	bandInk    = color.NRGBA{0xff, 0x20, 0x30, 0x38}
	warningInk = color.NRGBA{0xd0, 0x10, 0x20, 0xff}
)

var pens = [lineCount]struct {
	name  string
	width float64
	ink   color.NRGBA
}{
	written:    {"written", 5, color.NRGBA{0xc4, 0xc8, 0xcc, 0xff}},
	target:     {"target", 2.8, color.NRGBA{0x3a, 0x8e, 0xe6, 0xff}},
	posed:      {"posed", 1.3, color.NRGBA{0x10, 0x10, 0x10, 0xff}},
	correction: {"correction", 1.5, color.NRGBA{0xe0, 0x70, 0x00, 0xff}},
}

type sheet struct {
	*image.RGBA
	font     *paint.Font
	score    *anim.Score
	bands    []Band
	from, to float64
	dotted   bool
}

// Draw plots, for each axis of each arm that acts, where the signs and the plan
// put the wrist, where it was posed, and the resolvers' correction.
func Draw(ctx context.Context, performance *anim.Performance, options Options) (*image.RGBA, error) {
	from, to := options.From, options.To
	if to == 0 || to > performance.Duration {
		to = performance.Duration
	}
	if !(from >= 0 && from < to) {
		return nil, fmt.Errorf("there is nothing to plot from %g s to %g s: the signing lasts %.2f s", from, to, performance.Duration)
	}
	steps := (to - from) * performance.StepRate()
	width := int(min(max(steps*perStep, minWidth), maxWidth))
	arms, err := follow(ctx, performance, from, to, width)
	if err != nil {
		return nil, err
	}
	s := sheet{
		RGBA: image.NewRGBA(image.Rect(0, 0, left+width+right, header+len(arms)*armHeight)),
		font: paint.NewFont(13), score: &performance.Score, bands: options.Bands,
		from: from, to: to, dotted: float64(width) >= steps*dottedStep,
	}
	paint.Box(s.RGBA, s.Rect, paper)
	s.heading()
	for i, arm := range arms {
		s.arm(header+i*armHeight, arm)
	}
	return s.RGBA, nil
}

func (s *sheet) x(t float64) float64 {
	return left + (min(max(t, s.from), s.to)-s.from)/(s.to-s.from)*float64(s.Rect.Dx()-left-right)
}

func (s *sheet) shows(from, to float64) bool { return to >= s.from && from <= s.to }

func (s *sheet) heading() {
	title := paint.NewFont(17)
	title.Draw(s.RGBA, image.Pt(left, 6), title.Fit(s.score.Text, s.Rect.Dx()-left-right), ink)
	at := image.Pt(left, 32)
	for _, pen := range pens {
		y := float64(at.Y + s.font.LineHeight/2)
		paint.Line(s.RGBA, paint.Point{X: float64(at.X), Y: y}, paint.Point{X: float64(at.X + 22), Y: y}, pen.width, pen.ink)
		at = s.font.Draw(s.RGBA, at.Add(image.Pt(30, 0)), pen.name, ink).Add(image.Pt(20, 0))
	}
	s.font.Draw(s.RGBA, at, "Strokes are shaded blue, artifacts red.", faintInk)
	// A label that would run into the one before is left out.
	var free int
	label := func(t float64, y int, text string, ink color.Color) {
		if x := min(int(s.x(t)), s.Rect.Dx()-s.font.Width(text)); x >= free {
			free = s.font.Draw(s.RGBA, image.Pt(x, y), text, ink).X + 2
		}
	}
	for _, band := range s.bands {
		if s.shows(band.From, band.To) {
			label(band.From, 56, band.Label, warningInk)
		}
	}
	free = 0
	for _, sign := range s.score.Signs {
		if s.shows(sign.Start, sign.End) {
			label(sign.Start, 76, sign.Gloss, ink)
		}
	}
}

func (s *sheet) arm(top int, arm *track) {
	const leastPath, leastCorrection = 20, 2 // mm across a panel, so that rounding noise stays flat
	for axis, name := range []string{"x", "y", "z"} {
		lines := &arm.lines[axis]
		s.panel(top, pathHeight, fmt.Sprintf("%s %s", arm.side, name), leastPath, lines, written, posed)
		top += pathHeight + gutter
		s.panel(top, correctionHeight, "correction", leastCorrection, lines, correction, correction)
		top += correctionHeight + gutter
	}
	for _, t := range ticks(s.from, s.to, s.Rect.Dx()/110) {
		text := tickLabel(t) + " s"
		s.font.Draw(s.RGBA, image.Pt(min(int(s.x(t))-s.font.Width(text)/2, s.Rect.Dx()-s.font.Width(text)), top-gutter/2), text, faintInk)
	}
}

func (s *sheet) panel(top, height int, name string, least float64, lines *[lineCount][]sample, first, last int) {
	lo, hi := math.Inf(1), math.Inf(-1)
	for _, line := range lines[first : last+1] {
		for _, p := range line {
			lo, hi = min(lo, p.mm), max(hi, p.mm)
		}
	}
	pad := max(least-(hi-lo), 0)/2 + 0.08*(hi-lo)
	lo, hi = lo-pad, hi+pad
	y := func(mm float64) float64 { return float64(top) + (hi-mm)/(hi-lo)*float64(height) }
	shade := func(from, to float64, ink color.Color) {
		if s.shows(from, to) {
			paint.Box(s.RGBA, image.Rect(int(s.x(from)), top, int(s.x(to))+1, top+height), ink)
		}
	}
	shade(s.from, s.to, panelInk)
	for _, sign := range s.score.Signs {
		shade(sign.Start, sign.End, strokeInk)
	}
	for _, band := range s.bands {
		shade(band.From, band.To, bandInk)
	}
	for _, t := range ticks(s.from, s.to, s.Rect.Dx()/110) {
		shade(t, t, gridInk)
	}
	for _, mm := range ticks(lo, hi, max(height/28, 3)) {
		paint.Box(s.RGBA, image.Rect(left, int(y(mm)), s.Rect.Dx()-right, int(y(mm))+1), gridInk)
		s.font.Draw(s.RGBA, image.Pt(left-6-s.font.Width(tickLabel(mm)), int(y(mm))-s.font.LineHeight/2), tickLabel(mm), faintInk)
	}
	s.font.Draw(s.RGBA, image.Pt(8, top+height/2-s.font.LineHeight), name, ink)
	s.font.Draw(s.RGBA, image.Pt(8, top+height/2), "mm", faintInk)
	for line := first; line <= last; line++ {
		var before paint.Point
		for i, p := range lines[line] {
			at := paint.Point{X: s.x(p.t), Y: y(p.mm)}
			if i > 0 {
				paint.Line(s.RGBA, before, at, pens[line].width, pens[line].ink)
			}
			if before = at; s.dotted && line >= posed {
				paint.Line(s.RGBA, at, at, 4, pens[line].ink)
			}
		}
	}
}

// ticks returns round values from lo to hi, about most of them or fewer.
func ticks(lo, hi float64, most int) (values []float64) {
	least := (hi - lo) / float64(most)
	step := math.Pow10(int(math.Floor(math.Log10(least))))
	for _, factor := range []float64{2, 2.5, 2} {
		if step < least {
			step *= factor
		}
	}
	for i := int(math.Ceil(lo / step)); float64(i)*step <= hi; i++ {
		values = append(values, float64(i)*step)
	}
	return values
}

func tickLabel(x float64) string { return strconv.FormatFloat(math.Round(x*1e4)/1e4, 'f', -1, 64) }
