package rigsheet

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
	"signloop/internal/camera"
	"signloop/internal/paint"
	"signloop/render"
)

// headShot frames the head from the front, with a height that is a multiple of the head's.
func headShot(rig *assets.Rig, heights float64) camera.Shot {
	chin, top := rig.Site("underChin", assets.Right).Anchor.Pos, rig.Site("headTop", assets.Right).Anchor.Pos
	size := heights * (top.Y - chin.Y)
	return camera.Shot{Target: chin.Lerp(top, 0.45).Array(), Across: size, Tall: size}
}

// from turns a shot to look from a direction.
func from(shot camera.Shot, direction geom.Vec) camera.Shot {
	const steepest = 80 * geom.Degree // an upright camera cannot look straight down
	shot.Yaw, shot.Pitch = math.Atan2(direction.X, direction.Z), geom.Clamp(math.Asin(geom.Clamp(direction.Y, -1, 1)), -steepest, steepest)
	return shot
}

func around(center geom.Vec, size float64) camera.Shot {
	return camera.Shot{Target: center.Array(), Across: size, Tall: size}
}

// sites shows the right side at rest, each site in the view that faces it best.
func sites(r *render.Renderer) section {
	const side = assets.Right
	rig := r.Rig()
	s := section{title: "skin sites, on the right side", columns: 4}
	group := func(label string, names []string, shot camera.Shot, directions ...geom.Vec) {
		cells := make([]cell, len(directions))
		for i, direction := range directions {
			cells[i] = cell{label: label, pose: rig.RestPose(), shot: from(shot, direction.Unit())}
		}
		for _, name := range names {
			site := rig.Site(name, side)
			best := slices.MaxFunc(directions, func(a, b geom.Vec) int { return cmp.Compare(a.Unit().Dot(site.Normal), b.Unit().Dot(site.Normal)) })
			c := &cells[slices.Index(directions, best)]
			c.sites = append(c.sites, site)
		}
		s.cells = append(s.cells, cells...)
	}
	trunk := slices.Index(asl.BodySites, "shoulder")
	shoulder, elbow, wrist := rig.Rest[side.Bone(assets.UpperArm)], rig.Rest[side.Bone(assets.Forearm)], rig.Rest[side.Bone(assets.Hand)]
	tip := rig.Hands[side].Tips[assets.Middle]
	palm := rig.Hands[side].Frame.Rotate(geom.Forward)
	// Leaning outward keeps the body from coming between the camera and a palm that faces it.
	inner := palm.AddScaled(rig.Hands[side].Frame.Rotate(geom.Left), 0.9)

	group("head", asl.BodySites[:trunk], headShot(rig, 1.7), geom.Forward, geom.V(-1, 0, 0.2))
	group("trunk", asl.BodySites[trunk:], around(rig.Site("chest", side).Anchor.Pos.Lerp(rig.Rest[assets.Hips], 0.35), 0.8), geom.V(-0.2, 0, 1))
	group("arm", asl.ArmSites, around(elbow.Lerp(wrist, 0.3), 1.3*shoulder.Dist(wrist)), geom.Forward, palm.Scale(-1).Sub(geom.Forward))
	group("hand", asl.HandSites, around(wrist.Lerp(tip, 0.55), 1.7*wrist.Dist(tip)), inner, palm.Scale(-1), tip.Sub(wrist).Unit().Add(geom.Forward.Scale(0.6)))
	return s
}

var (
	leaderInk = color.NRGBA{0xff, 0xff, 0xff, 0x90}
	normalInk = color.NRGBA{0x7c, 0xff, 0xb0, 0xff}
	anchorInk = color.NRGBA{0xff, 0x30, 0x40, 0xff}
	labelBack = color.NRGBA{0x1b, 0x20, 0x28, 0xc0}
)

// labelSites marks each site's anchor and normal, and names it in the nearer margin.
func labelSites(picture *image.RGBA, view *camera.Camera, font *paint.Font, sites []*assets.Site) {
	pixel := func(p geom.Vec) paint.Point {
		x, y := view.Project(p.Array())
		return paint.Point{X: x, Y: y}
	}
	sites = slices.SortedStableFunc(slices.Values(sites), func(a, b *assets.Site) int {
		return cmp.Compare(pixel(a.Anchor.Pos).X, pixel(b.Anchor.Pos).X)
	})
	size := picture.Rect.Size()
	for margin, column := range [][]*assets.Site{sites[:len(sites)/2], sites[len(sites)/2:]} {
		slices.SortStableFunc(column, func(a, b *assets.Site) int { return cmp.Compare(pixel(a.Anchor.Pos).Y, pixel(b.Anchor.Pos).Y) })
		for i, site := range column {
			width := font.Width(site.Name) + 2*gutter
			box := image.Rect(0, 0, width, font.LineHeight).Add(image.Pt(margin*(size.X-width), (i+1)*size.Y/(len(column)+1)-font.LineHeight/2))
			anchor := pixel(site.Anchor.Pos)
			const normalPixels = 22
			paint.Line(picture, paint.Point{X: float64(box.Max.X - margin*width), Y: float64(box.Min.Y + font.LineHeight/2)}, anchor, 1, leaderInk)
			paint.Line(picture, anchor, pixel(site.Anchor.Pos.AddScaled(site.Normal, normalPixels/view.PixelsPerMetre(site.Anchor.Pos.Array()))), 2, normalInk)
			paint.Line(picture, anchor, anchor, 6, anchorInk)
			paint.Box(picture, box, labelBack)
			font.Draw(picture, box.Min.Add(image.Pt(gutter, 0)), site.Name, ink)
		}
	}
}
