package main

import (
	"context"
	"fmt"
	"image"
	"image/draw"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"signloop"
	"signloop/diag"
	"signloop/geom"
	"signloop/internal/camera"
	"signloop/internal/page"
	"signloop/render"
)

// writePage still writes the figures where nothing can be drawn.
func (c *sweepCommand) writePage(ctx context.Context, con *console, signer *signloop.Signer, report *diag.Report) error {
	if err := os.MkdirAll(c.HTML, 0o777); err != nil {
		return fmt.Errorf("--html names a folder: %w", err)
	}
	options := page.Options{Reproduce: c.reproduce}
	if report.Finest().Total > 0 {
		if renderer, err := new(pictureFlags).renderer(con, signer.Rig()); err != nil {
			con.warn("", "the page has no pictures: "+err.Error())
		} else {
			defer renderer.Close()
			options.Draw = func(event diag.Event) (image.Image, error) { return drawEvent(ctx, renderer, signer, event) }
		}
	}
	con.onCommit("wrote %s", c.pagePath())
	return con.outputs.Write(c.pagePath(), func(w io.Writer) error { return page.Write(w, report, options) })
}

func (c *sweepCommand) pagePath() string { return filepath.Join(c.HTML, "index.html") }

// drawEvent shows an event's worst instant: the whole signer, then the place from the front and the side.
func drawEvent(ctx context.Context, renderer *render.Renderer, signer *signloop.Signer, event diag.Event) (image.Image, error) {
	const (
		side    = 320 // pixels
		gutter  = 4
		closeUp = 0.3 // metres
	)
	performance, err := signer.Perform(ctx, event.Text)
	if err != nil {
		return nil, err
	}
	at := geom.FromArray(event.At)
	frame := render.Frame{Pose: performance.Play().At(event.Peak).Pose, Overlay: render.Overlay{Marks: []render.Mark{{At: at}}}}
	front := camera.Shot{Target: event.At, Across: closeUp, Tall: closeUp}
	profile := front
	profile.Yaw = renderer.Subject().Side(at.X > 0).Yaw
	shots := []camera.Shot{renderer.Subject().Front(), front, profile}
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
func (c *sweepCommand) reproduce(event diag.Event) []string {
	const around = 0.035 // seconds
	words := []string{
		"signloop", "filmstrip", "--from", fmt.Sprintf("%.3f", max(event.Peak-around, 0)), "--to", fmt.Sprintf("%.3f", event.Peak+around),
		"--mark", "--view", "front,side,hands", "-o", "event.png",
	}
	for _, flag := range [][2]string{
		{"--rig", c.Rig}, {"--map", c.Map}, {"--disable", strings.Join(c.Disable, ",")},
	} {
		if flag[1] != "" {
			words = append(words, flag[0]+"="+flag[1])
		}
	}
	for _, folder := range c.Lexicon {
		words = append(words, "--lexicon="+folder)
	}
	for _, name := range slices.Sorted(maps.Keys(c.Set)) {
		words = append(words, "--set", fmt.Sprintf("%s=%g", name, c.Set[name]))
	}
	if c.Speed != 1 {
		words = append(words, "--speed", fmt.Sprint(c.Speed))
	}
	if c.LeftHanded {
		words = append(words, "--left-handed")
	}
	if c.Gloss {
		words = append(words, "--gloss")
	}
	return append(words, "--", event.Text)
}
