package render

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"signloop/geom"
	"signloop/internal/camera"
	"signloop/internal/paint"
)

// Overlay is what to draw over the signer. All of it is in world space, and shows through the body.
type Overlay struct {
	Capsules []geom.Capsule
	Points   []geom.Vec
	Paths    [][]geom.Vec // each point is dotted, so their spacing shows speed
	Marks    []Mark
}

// Mark rings a place.
type Mark struct {
	At    geom.Vec
	Label string
}

// Event is a mark that lasts from one second to another.
type Event struct {
	Mark
	From, To float64
}

var (
	capsuleInk = color.NRGBA{0x7c, 0xff, 0xb0, 0xd0}
	pointInk   = color.NRGBA{0x6c, 0xf0, 0xff, 0xe0}
	pathInk    = color.NRGBA{0xff, 0xe0, 0x4a, 0xff}
	markInk    = color.NRGBA{0xff, 0x30, 0x40, 0xff}
	labelPaper = color.NRGBA{0xc0, 0x18, 0x28, 0xc0}
)

func (o *Overlay) draw(dst *image.RGBA, view *camera.Camera) {
	pixel := func(p geom.Vec) paint.Point {
		x, y := view.Project(p.Array())
		return paint.Point{X: x, Y: y}
	}
	pen := max(1, float64(view.Height)/480)
	for _, c := range o.Capsules {
		paint.Outline(dst, pixel(c.A), pixel(c.B),
			c.RA*view.PixelsPerMetre(c.A.Array()), c.RB*view.PixelsPerMetre(c.B.Array()), pen, capsuleInk)
	}
	// A crowd of points is drawn finer, so that it does not hide what it outlines.
	dot := geom.Clamp(0.1*float64(view.Height)/math.Sqrt(float64(len(o.Points))), 0.6, 2.5*pen)
	for _, p := range o.Points {
		paint.Line(dst, pixel(p), pixel(p), dot, pointInk)
	}
	for _, path := range o.Paths {
		for i, p := range path {
			paint.Line(dst, pixel(path[max(i-1, 0)]), pixel(p), pen, pathInk)
			paint.Line(dst, pixel(p), pixel(p), 2.5*pen, pathInk)
		}
	}
	var labels []string
	for _, mark := range o.Marks {
		at := pixel(mark.At)
		paint.Outline(dst, at, at, 13*pen, 13*pen, 4*pen, color.White)
		paint.Outline(dst, at, at, 13*pen, 13*pen, 2.4*pen, markInk)
		if mark.Label != "" {
			labels = append(labels, mark.Label)
		}
	}
	if len(labels) > 0 {
		listLabels(dst, paint.NewFont(11*pen), labels)
	}
}

// listLabels writes in the bottom corner, where labels hide neither the face nor each other.
func listLabels(dst *image.RGBA, font *paint.Font, labels []string) {
	const most, padding = 3, 4
	if len(labels) > most {
		labels = append(labels[:most-1], fmt.Sprintf("and %d more", len(labels)-most+1))
	}
	for i, label := range labels {
		corner := image.Pt(0, dst.Rect.Dy()-(len(labels)-i)*font.LineHeight)
		paint.Box(dst, image.Rect(0, 0, font.Width(label)+2*padding, font.LineHeight).Add(corner), labelPaper)
		font.Draw(dst, corner.Add(image.Pt(padding, 0)), label, color.White)
	}
}
