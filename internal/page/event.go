package page

import (
	"context"
	"fmt"
	"image"
	"image/draw"
	"maps"
	"slices"
	"strings"

	"signloop"
	"signloop/anim"
	"signloop/diag"
	"signloop/geom"
	"signloop/render"
)

// Pictures returns an Options.Draw for the events of a signer's sweep of a job.
func Pictures(ctx context.Context, renderer *render.Renderer, signer *signloop.Signer, job diag.Job) func(diag.Event) (image.Image, error) {
	return func(event diag.Event) (image.Image, error) {
		performance, err := job.Perform(ctx, signer, event.Sentence)
		if err != nil {
			return nil, err
		}
		return drawEvent(renderer, performance, event)
	}
}

// drawEvent shows an event's worst instant: the whole signer, then the place from the front and the side.
func drawEvent(renderer *render.Renderer, performance *anim.Performance, event diag.Event) (image.Image, error) {
	const (
		side    = 320 // pixels
		gutter  = 4
		closeUp = 0.3 // metres
	)
	at := geom.FromArray(event.At)
	frame := render.Frame{Pose: performance.Play().At(event.Peak).Pose, Overlay: render.Overlay{Marks: []render.Mark{{At: at}}}}
	front := render.Shot{Target: event.At, Across: closeUp, Tall: closeUp}
	profile := front
	profile.Yaw = renderer.Subject().Side(at.X > 0).Yaw
	shots := []render.Shot{renderer.Subject().Front(), front, profile}
	picture := image.NewRGBA(image.Rect(0, 0, len(shots)*(side+gutter)-gutter, side))
	for i, shot := range shots {
		frame.Camera = shot.Camera(side, side)
		panel, err := renderer.Draw(frame)
		if err != nil {
			return nil, err
		}
		draw.Draw(picture, panel.Rect.Add(image.Pt(i*(side+gutter), 0)), panel, image.Point{}, draw.Src)
	}
	return picture, nil
}

// reproduce gives the filmstrip command that shows the steps around an event's worst instant.
func reproduce(report *diag.Report, event diag.Event, flags []string) []string {
	const around = 0.035 // seconds
	words := append([]string{
		"signloop", "filmstrip", "--from", fmt.Sprintf("%.3f", max(event.Peak-around, 0)), "--to", fmt.Sprintf("%.3f", event.Peak+around),
		"--mark", "--view", "front,side,hands", "-o", "event.png",
	}, flags...)
	if len(report.Disabled) > 0 {
		words = append(words, "--disable="+strings.Join(report.Disabled, ","))
	}
	for _, name := range slices.Sorted(maps.Keys(report.Set)) {
		words = append(words, "--set", fmt.Sprintf("%s=%g", name, report.Set[name]))
	}
	if report.Speed != 1 {
		words = append(words, "--speed", fmt.Sprint(report.Speed))
	}
	if report.LeftHanded {
		words = append(words, "--left-handed")
	}
	return append(words, "--", event.Text)
}
