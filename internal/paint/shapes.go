package paint

import (
	"image"
	"image/color"
	"image/draw"
	"math"
)

// Point is a position in pixels. A pixel's centre is at a half.
type Point struct{ X, Y float64 }

// Box lays a colour over a rectangle.
func Box(dst *image.RGBA, box image.Rectangle, ink color.Color) {
	draw.Draw(dst, box, image.NewUniform(ink), image.Point{}, draw.Over)
}

// Line draws a line with round ends, which is a dot if they coincide.
func Line(dst *image.RGBA, a, b Point, width float64, ink color.Color) {
	shade(dst, a, b, width/2, ink, func(distance, _ float64) float64 { return width/2 - distance + 0.5 })
}

// Outline draws the edge of a capsule whose radius may differ at its ends, or a ring if they coincide.
func Outline(dst *image.RGBA, a, b Point, radiusA, radiusB, width float64, ink color.Color) {
	shade(dst, a, b, max(radiusA, radiusB)+width/2, ink, func(distance, along float64) float64 {
		return width/2 - math.Abs(distance-radiusA-along*(radiusB-radiusA)) + 0.5
	})
}

// shade inks the pixels within reach of a segment, each by its coverage.
func shade(dst *image.RGBA, a, b Point, reach float64, ink color.Color, coverage func(distance, along float64) float64) {
	if sum := a.X + a.Y + b.X + b.Y + reach; !(math.Abs(sum) < 1e7) {
		return
	}
	area := image.Rect(int(min(a.X, b.X)-reach)-1, int(min(a.Y, b.Y)-reach)-1, int(max(a.X, b.X)+reach)+2, int(max(a.Y, b.Y)+reach)+2).Intersect(dst.Rect)
	mask := image.NewAlpha(area)
	dx, dy := b.X-a.X, b.Y-a.Y
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			px, py := float64(x)+0.5-a.X, float64(y)+0.5-a.Y
			along := min(max((px*dx+py*dy)/(dx*dx+dy*dy+1e-9), 0), 1)
			px, py = px-along*dx, py-along*dy
			mask.Pix[mask.PixOffset(x, y)] = uint8(255 * min(max(coverage(math.Sqrt(px*px+py*py), along), 0), 1))
		}
	}
	draw.DrawMask(dst, area, image.NewUniform(ink), image.Point{}, mask, area.Min, draw.Over)
}
