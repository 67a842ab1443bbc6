// Package rigsheet draws what was measured in a rig: its handshapes, face channels, skin sites and colliders.
package rigsheet

import (
	"context"
	"image"
	"image/color"
	"image/draw"
	"slices"

	"signloop/anim"
	"signloop/asl"
	"signloop/assets"
	"signloop/internal/camera"
	"signloop/internal/paint"
	"signloop/render"
)

// Sizes in pixels.
const (
	sheetWidth = 2000
	gutter     = 4
)

var (
	paper = color.RGBA{0x1b, 0x20, 0x28, 0xff}
	ink   = color.White
)

// section is a heading over rows of square cells.
type section struct {
	title   string
	columns int
	cells   []cell
}

type cell struct {
	label   string
	pose    assets.Pose
	shot    camera.Shot
	overlay render.Overlay
	sites   []*assets.Site

	box image.Rectangle // where it goes on the sheet
}

// Draw makes the sheet. The renderer and the planner must be of one rig, and the planner right-handed.
func Draw(ctx context.Context, r *render.Renderer, planner *anim.Planner) (*image.RGBA, error) {
	shapes, err := handshapes(r, planner)
	if err != nil {
		return nil, err
	}
	solids, err := colliders(r, planner)
	if err != nil {
		return nil, err
	}
	sections := []section{shapes, faces(r), sites(r), solids}
	heading, caption := paint.NewFont(22), paint.NewFont(14)

	var (
		cells  []*cell
		titles []int // the top of each
		y      int
	)
	for _, s := range sections {
		titles = append(titles, y+2*gutter)
		y += heading.LineHeight + 3*gutter
		side := (sheetWidth-gutter)/s.columns - gutter
		for row := range slices.Chunk(s.cells, s.columns) {
			for i := range row {
				row[i].box = image.Rect(0, 0, side, side).Add(image.Pt(gutter+i*(side+gutter), y))
				cells = append(cells, &row[i])
			}
			y += side + caption.LineHeight + gutter
		}
	}
	sheet := image.NewRGBA(image.Rect(0, 0, sheetWidth, y))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	for i, s := range sections {
		heading.Draw(sheet, image.Pt(gutter, titles[i]), heading.Fit(r.Rig().Name+": "+s.title, sheetWidth), ink)
	}

	for _, c := range cells {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		view := c.shot.Camera(c.box.Dx(), c.box.Dy())
		picture, err := r.Draw(render.Frame{Pose: c.pose, Camera: view, Overlay: c.overlay})
		if err != nil {
			return nil, err
		}
		labelSites(picture, &view, caption, c.sites)
		draw.Draw(sheet, c.box, picture, image.Point{}, draw.Src)
		caption.Draw(sheet, image.Pt(c.box.Min.X+gutter, c.box.Max.Y), caption.Fit(c.label, c.box.Dx()), ink)
	}
	return sheet, nil
}

func handshapes(r *render.Renderer, planner *anim.Planner) (section, error) {
	s := section{title: "handshapes", columns: 13}
	for _, name := range asl.HandshapeNames() {
		if shape, _ := asl.LookUpHandshape(name); shape.Name != name {
			continue // an alias
		}
		pose, err := planner.Still(name)
		if err != nil {
			return s, err
		}
		s.cells = append(s.cells, cell{label: name, pose: pose, shot: r.Shot(render.Hands, assets.Right, r.HandPoints(&pose, assets.Right))})
	}
	return s, nil
}

func faces(r *render.Renderer) section {
	rig := r.Rig()
	neutral := cell{label: "neutral", pose: rig.RestPose(), shot: headShot(rig, 1.15)}
	s := section{title: "face channels", columns: 8, cells: []cell{neutral}}
	for channel := range assets.ChannelCount {
		c := neutral
		if c.label, c.pose.Face[channel] = channel.String(), 1; !rig.HasChannel(channel) {
			c.label += " (missing)"
		}
		s.cells = append(s.cells, c)
	}
	return s
}

func colliders(r *render.Renderer, planner *anim.Planner) (section, error) {
	s := section{title: "colliders", columns: 4}
	for _, c := range []struct {
		shape string
		view  render.View
	}{{"5", render.Front}, {"5", render.Side}, {"5", render.Hands}, {"s", render.Hands}} {
		pose, err := planner.Still(c.shape)
		if err != nil {
			return s, err
		}
		overlay := render.Overlay{Capsules: planner.Colliders(&pose)}
		if c.view != render.Hands {
			overlay.Points = planner.BodyOutline(&pose)
		}
		shot := r.Shot(c.view, assets.Right, r.HandPoints(&pose, assets.Right))
		s.cells = append(s.cells, cell{label: string(c.view), pose: pose, shot: shot, overlay: overlay})
	}
	return s, nil
}
