package video

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"testing"

	"signloop/render"
)

func TestLayoutsKeepEverythingInsideAndApart(t *testing.T) {
	for _, film := range []image.Point{{1920, 1080}, {1080, 1920}, {641, 481}, {16, 16}, {8192, 16}, {16, 8192}, {7680, 4320}} {
		for _, frame := range []image.Point{{}, {16, 16}, {1280, 720}, {16, 4096}} {
			for _, position := range []Position{BottomRight, BottomLeft, TopRight, TopLeft, Right, Left} {
				l := overFilm(film, frame, position)
				fault := l.size.X%2+l.size.Y%2 != 0 || max(l.size.X, l.size.Y) > render.MaxSize || frame.X > 0 && l.size != frame
				for _, r := range []image.Rectangle{l.film, l.signer, l.captions} {
					fault = fault || r.Empty() || !r.In(image.Rectangle{Max: l.size}) || (r.Min.X|r.Min.Y|r.Max.X|r.Max.Y)%2 != 0
				}
				if fault || (position == Left || position == Right) && l.film.Overlaps(l.signer) {
					t.Errorf("%v in %v, %s: %+v", film, frame, position, l)
				}
			}
		}
	}
	hd := image.Pt(1920, 1080)
	if l := overFilm(hd, image.Point{}, BottomLeft); l.film.Max != hd || l.signer != image.Rect(0, 492, 588, 1080) || l.captions.Overlaps(l.signer) {
		t.Errorf("in a corner: %+v", l)
	}
	if l := overFilm(hd, image.Point{}, Right); l.film != (image.Rectangle{Max: hd}) {
		t.Errorf("a film with the signer beside it should keep its size: %+v", l)
	}
}

func TestPasteGivesBT709(t *testing.T) {
	for _, c := range []struct {
		colour      color.RGBA
		transparent bool
		want        [3]uint8
	}{
		{color.RGBA{255, 255, 255, 255}, false, [3]uint8{235, 128, 128}},
		{color.RGBA{255, 0, 0, 255}, false, [3]uint8{63, 102, 240}},
		{color.RGBA{0, 0, 255, 255}, false, [3]uint8{32, 240, 118}},
		{color.RGBA{51, 0, 0, 51}, true, [3]uint8{63, 102, 240}},   // red still, with no dark fringe
		{color.RGBA{51, 0, 0, 51}, false, [3]uint8{201, 123, 150}}, // a fifth of red over white
		{color.RGBA{}, false, [3]uint8{235, 128, 128}},
	} {
		frame, picture := newPlanar(image.Pt(3, 3), c.transparent), image.NewRGBA(image.Rect(0, 0, 3, 3))
		for _, colour := range []color.RGBA{{255, 255, 255, 255}, c.colour} {
			for i := range 9 {
				picture.SetRGBA(i%3, i/3, colour)
			}
			frame.paste(picture, image.Point{})
		}
		if got := [3]uint8{frame.y[8], frame.cb[3], frame.cr[3]}; got != c.want || frame.y[0] != got[0] || c.transparent && frame.alpha[8] != c.colour.A {
			t.Errorf("%v gives %v, want %v", c.colour, got, c.want)
		}
	}
}

func TestTheQuickWaysToPasteAgreeWithThePlainOne(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	picture := image.NewRGBA(image.Rect(0, 0, 301, 41))
	for range 200 {
		box := image.Rect(0, 0, 1+r.IntN(150), 1+r.IntN(9)).Add(image.Pt(r.IntN(300)-20, r.IntN(40)))
		colour := color.NRGBA{uint8(r.Uint32()), uint8(r.Uint32()), uint8(r.Uint32()), []uint8{0, 90, 255, 255, 255}[r.IntN(5)]}
		draw.Draw(picture, box, image.NewUniform(colour), image.Point{}, draw.Src)
	}
	for _, transparent := range []bool{false, true} {
		quick, plain := newPlanar(picture.Rect.Max, transparent), newPlanar(picture.Rect.Max, transparent)
		quick.paste(picture, image.Point{})
		for x := 0; x < picture.Rect.Dx(); x += 2 { // columns too narrow for any short cut
			plain.paste(picture.SubImage(image.Rect(x, 0, x+2, picture.Rect.Dy())).(*image.RGBA), image.Pt(x, 0))
		}
		for i, want := range plain.pix {
			if d := int(quick.pix[i]) - int(want); d < -1 || d > 1 {
				t.Fatalf("transparent %v: byte %d is %d, want %d", transparent, i, quick.pix[i], want)
			}
		}
	}
}
