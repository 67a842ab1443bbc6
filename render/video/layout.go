package video

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"signloop/render"
)

// Position is where the signer stands in relation to a film.
type Position string

// The positions: in a corner of the film, or beside it.
const (
	BottomRight Position = "bottom-right"
	BottomLeft  Position = "bottom-left"
	TopRight    Position = "top-right"
	TopLeft     Position = "top-left"
	Right       Position = "right"
	Left        Position = "left"
)

// UnmarshalText reads a position's name in any letter case. "beside" is Right.
func (p *Position) UnmarshalText(name []byte) error {
	if *p = Position(strings.ToLower(strings.TrimSpace(string(name)))); *p == "beside" {
		*p = Right
	}
	if !slices.Contains([]Position{BottomRight, BottomLeft, TopRight, TopLeft, Right, Left}, *p) {
		return fmt.Errorf("unknown position %q: the corners are bottom-right, bottom-left, top-right and top-left, and beside the film are right and left", name)
	}
	return nil
}

func (p Position) onLeft() bool { return strings.HasSuffix(string(p), "left") }

// layout places the parts of a frame. Every corner is even, since the colour planes have half the rows and columns.
type layout struct {
	size         image.Point
	film, signer image.Rectangle
	// captions is the room in which they sit, at the bottom.
	captions image.Rectangle
}

const (
	// cornerShare is the signer's share of the picture in a corner: the least that broadcasters give an interpreter.
	cornerShare = 1.0 / 6
	// besideAspect is the width of the signer's panel beside a film, in heights of the film.
	besideAspect = 0.9
	// besideShare is that panel's share of a frame whose size was asked for.
	besideShare = 1.0 / 3
)

func even(pixels float64) int { return max(2*int(math.Round(pixels/2)), 2) }

// fit scales a shape to the largest even size within some room.
func fit(shape, room image.Point) image.Point {
	scale := min(float64(room.X)/float64(shape.X), float64(room.Y)/float64(shape.Y))
	return image.Pt(min(even(scale*float64(shape.X)), room.X&^1), min(even(scale*float64(shape.Y)), room.Y&^1))
}

// centred puts a shape, as large as it can be, in the middle of some room.
func centred(shape image.Point, room image.Rectangle) image.Rectangle {
	size := fit(shape, room.Size())
	spare := room.Size().Sub(size).Div(4).Mul(2)
	return image.Rectangle{Max: size}.Add(room.Min).Add(spare)
}

// overFilm lays the signer out with a film. A frame size of zero suits the frame to the film.
func overFilm(film, frame image.Point, position Position) layout {
	beside := position == Left || position == Right
	panelShare := besideShare
	if frame == (image.Point{}) {
		frame = film
		if beside {
			frame.X += even(besideAspect * float64(film.Y))
			panelShare = 1 - float64(film.X)/float64(frame.X)
		}
		frame = fit(frame, image.Pt(min(frame.X, render.MaxSize), min(frame.Y, render.MaxSize)))
	}
	l := layout{size: frame}
	whole := image.Rect(0, 0, frame.X&^1, frame.Y&^1)
	// Everything is laid out with the signer on the right, and then mirrored.
	if beside {
		l.signer, l.captions = whole, whole
		l.signer.Min.X = max(whole.Max.X-even(panelShare*float64(frame.X)), 2)
		l.captions.Max.X = l.signer.Min.X
		l.film = centred(film, l.captions)
	} else {
		l.film = centred(film, whole)
		l.signer, l.captions = corner(whole, position)
	}
	if position.onLeft() {
		for _, r := range []*image.Rectangle{&l.film, &l.signer, &l.captions} {
			r.Min.X, r.Max.X = whole.Max.X-r.Max.X, whole.Max.X-r.Min.X
		}
	}
	return l
}

// corner returns a square on the right, and the room that it leaves for captions: beside it, or in a narrow frame above it.
func corner(whole image.Rectangle, position Position) (signer, captions image.Rectangle) {
	side := min(even(math.Sqrt(cornerShare*float64(whole.Dx()*whole.Dy()))), whole.Dx(), whole.Dy())
	signer, captions = image.Rect(whole.Max.X-side, whole.Max.Y-side, whole.Max.X, whole.Max.Y), whole
	switch {
	case position == TopLeft || position == TopRight:
		signer = signer.Sub(image.Pt(0, signer.Min.Y))
	case 2*side < whole.Dx():
		captions.Max.X = signer.Min.X
	default:
		captions.Max.Y = signer.Min.Y
	}
	return signer, captions
}
