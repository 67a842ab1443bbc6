// Package filmstrip draws a performance as a contact sheet: a column for each instant, a row for each view.
package filmstrip

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"signloop/anim"
	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
	"signloop/render"
)

// MinCell is the smallest side of a cell, in pixels.
const MinCell = 64

// Options say what goes on a sheet. The zero value shows the start and end of each stroke from the front.
type Options struct {
	Views []render.View
	Cell  int // the side of a cell in pixels; 0 suits it to their number
	// Frames is a number of evenly spaced instants to show.
	Frames int
	// Between shows every solver step of a stretch of time, or Frames of them.
	Between *Stretch

	Paths     bool           // draws where the wrists go
	Marks     []render.Event // each is drawn in the cells that it spans, or else in the nearest
	Colliders *anim.Planner  // draws its collision shapes
}

// Stretch is a range of seconds, both ends included.
type Stretch struct{ From, To float64 }

// Check refuses options that no performance could satisfy.
func (o *Options) Check() error {
	switch {
	case o.Cell != 0 && (o.Cell < MinCell || o.Cell > render.MaxSize):
		return fmt.Errorf("a cell must be from %d to %d pixels, not %d", MinCell, render.MaxSize, o.Cell)
	case o.Frames < 0:
		return fmt.Errorf("cannot show %d frames", o.Frames)
	case o.Between != nil && !(0 <= o.Between.From && o.Between.From <= o.Between.To):
		return fmt.Errorf("cannot show from %g s to %g s: times run forward from 0", o.Between.From, o.Between.To)
	}
	return nil
}

// Draw makes the sheet. The renderer must be of the performance's rig.
func Draw(ctx context.Context, r *render.Renderer, perf *anim.Performance, o Options) (whole *image.RGBA, err error) {
	err = o.draw(ctx, r, perf, func(size image.Point) (func(*image.RGBA) error, error) {
		whole = image.NewRGBA(image.Rectangle{Max: size})
		return func(strip *image.RGBA) error {
			draw.Draw(whole, strip.Rect, strip, strip.Rect.Min, draw.Src)
			return nil
		}, nil
	})
	return whole, err
}

// Write is Draw and Encode in one, and never holds the whole sheet.
func Write(ctx context.Context, w io.Writer, r *render.Renderer, perf *anim.Performance, o Options) error {
	var file *pngStream
	err := o.draw(ctx, r, perf, func(size image.Point) (_ func(*image.RGBA) error, err error) {
		file, err = newPNGStream(w, size, r.Background().A == 0xff)
		return file.add, err
	})
	if err != nil {
		return err
	}
	return file.close()
}

// draw tells begin the sheet's size, and gives each strip in turn to the function that it returns.
func (o Options) draw(ctx context.Context, r *render.Renderer, perf *anim.Performance,
	begin func(size image.Point) (func(strip *image.RGBA) error, error),
) error {
	if err := o.Check(); err != nil {
		return err
	}
	if len(o.Views) == 0 {
		o.Views = []render.View{render.Front}
	}
	moments, err := o.moments(ctx, perf)
	if err != nil {
		return err
	}
	s, err := newSheet(strings.Join(strings.Fields(perf.Text), " "), len(moments), len(o.Views), o.Cell)
	if err != nil {
		return err
	}
	if s.finish, err = begin(s.size); err != nil {
		return err
	}
	hands := handsByGroup(r, moments, perf.Dominant)
	overlays := o.overlays(perf, moments)
	front, side := r.Subject().Holding(strokePoints(r, moments), perf.Dominant == assets.Left)
	whole := map[render.View]render.Shot{render.Front: front, render.Side: side}
	frames := func(yield func(render.Frame) bool) {
		for i := range moments {
			for _, view := range o.Views {
				shot, ok := whole[view]
				if !ok {
					shot = r.Shot(view, perf.Dominant, hands[moments[i].group])
				}
				if !yield(render.Frame{Pose: moments[i].Pose, Camera: shot.Camera(s.cell, s.cell), Overlay: overlays[i]}) {
					return
				}
			}
		}
	}
	clock := "%.2f s"
	if o.Between != nil {
		clock = "%.3f s"
	}
	err = r.Stream(ctx, frames, func(i int, picture *image.RGBA) error {
		m := &moments[i/s.rows]
		return s.put(i/s.rows, i%s.rows, picture, m, fmt.Sprintf(clock, m.T))
	})
	if err != nil {
		return err
	}
	return s.finish(s.RGBA)
}

// Encode writes a sheet as PNG.
func Encode(w io.Writer, sheet image.Image) error {
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, sheet)
}

func (o *Options) moments(ctx context.Context, perf *anim.Performance) ([]moment, error) {
	if len(perf.Signs) == 0 {
		return nil, asl.ErrNothingToSign
	}
	most := maxPixels / (len(o.Views) * MinCell * MinCell)
	if o.Between == nil && o.Frames == 0 {
		return strokeMoments(ctx, perf, most)
	}
	stretch := Stretch{perf.Signs[0].Start, perf.Signs[len(perf.Signs)-1].End}
	if o.Between != nil {
		stretch = Stretch{o.Between.From, min(o.Between.To, perf.Duration)}
		if stretch.From > stretch.To {
			return nil, fmt.Errorf("cannot show from %g s: the signing ends at %.2f s", stretch.From, perf.Duration)
		}
	}
	first, last := nearestStep(perf, stretch.From), nearestStep(perf, stretch.To)
	count := cmp.Or(o.Frames, last-first+1)
	if count > most {
		return nil, errTooLarge
	}
	return stepMoments(ctx, perf, first, last, count, o.Between != nil)
}

// handsByGroup lists what the hands view must hold: the hands that sign, or else the dominant one.
func handsByGroup(r *render.Renderer, moments []moment, dominant assets.Side) map[int][]mgl64.Vec3 {
	both := map[int]bool{}
	for i := range moments {
		m := &moments[i]
		both[m.group] = both[m.group] || m.Arms[dominant.Other()].Signing
	}
	points := map[int][]mgl64.Vec3{}
	for i := range moments {
		m := &moments[i]
		points[m.group] = append(points[m.group], r.HandPoints(&m.Pose, dominant)...)
		if both[m.group] {
			points[m.group] = append(points[m.group], r.HandPoints(&m.Pose, dominant.Other())...)
		}
	}
	return points
}

// strokePoints returns the points of every hand that makes a stroke at one of the moments.
func strokePoints(r *render.Renderer, moments []moment) (points []mgl64.Vec3) {
	for i := range moments {
		for _, side := range assets.Sides {
			if moments[i].Arms[side].Signing {
				points = append(points, r.HandPoints(&moments[i].Pose, side)...)
			}
		}
	}
	return points
}

// trail is how many seconds of a wrist's path are drawn on each side of an instant.
const trail = 0.25

func (o *Options) overlays(perf *anim.Performance, moments []moment) []render.Overlay {
	overlays := make([]render.Overlay, len(moments))
	var wrists [2][]geom.Vec
	if o.Paths {
		until := moments[len(moments)-1].T + trail
		for player := perf.Play(); player.Step() && player.State().T <= until; {
			for _, side := range assets.Sides {
				wrists[side] = append(wrists[side], player.State().Pose.Bones[side.Bone(assets.Hand)].Pos)
			}
		}
	}
	for i := range moments {
		m := &moments[i]
		for _, path := range wrists {
			if o.Paths {
				from, to := max(nearestStep(perf, m.T-trail), 0), min(nearestStep(perf, m.T+trail), len(path))
				overlays[i].Paths = append(overlays[i].Paths, path[from:to])
			}
		}
		if o.Colliders != nil {
			overlays[i].Capsules, overlays[i].Points = o.Colliders.Colliders(&m.Pose), o.Colliders.BodyOutline(&m.Pose)
		}
	}
	slack := 0.5 / perf.StepRate()
	for _, mark := range o.Marks {
		if o.Between != nil && (mark.To < o.Between.From-slack || mark.From > o.Between.To+slack) {
			continue
		}
		away := func(i int) float64 { return max(mark.From-slack-moments[i].T, moments[i].T-mark.To-slack, 0) }
		nearest := math.Inf(1)
		for i := range moments {
			nearest = min(nearest, away(i))
		}
		shown := mark.Mark
		if nearest > 0 {
			shown.Label += fmt.Sprintf(" at %.2f s", mark.From)
		}
		for i := range moments {
			if away(i) == nearest {
				overlays[i].Marks = append(overlays[i].Marks, shown)
			}
		}
	}
	return overlays
}
