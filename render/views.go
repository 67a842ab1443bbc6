package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"signloop/assets"
	"signloop/internal/camera"
)

// The types with which a frame's view is chosen. They are shared with diag,
// which sizes its findings through the lens that draws them.
type (
	// Subject gives the standard shots of a rig: Front, Side and Face.
	Subject = camera.Subject
	// Shot says what a camera looks at. Its Camera method takes it at a given size.
	Shot = camera.Shot
	// Camera is a perspective view, a whole number of pixels wide and high.
	Camera = camera.Camera
)

// View names a standard shot.
type View string

// The views.
const (
	Front View = "front"
	Side  View = "side"
	Hands View = "hands"
	Face  View = "face"
)

// UnmarshalText reads a view's name in any letter case.
func (v *View) UnmarshalText(name []byte) error {
	*v = View(strings.ToLower(strings.TrimSpace(string(name))))
	if !slices.Contains([]View{Front, Side, Hands, Face}, *v) {
		return fmt.Errorf("unknown view %q: the views are front, side, hands and face", name)
	}
	return nil
}

// Shot frames a view. hands is what the hands view must hold, and the others ignore it.
func (r *Renderer) Shot(view View, dominant assets.Side, hands []mgl64.Vec3) Shot {
	switch view {
	case Side:
		return r.subject.Side(dominant == assets.Left)
	case Face:
		return r.subject.Face()
	case Hands:
		hand := &r.rig.Hands[dominant]
		return camera.Hands(hands, 1.35*hand.Tips[assets.Middle].Dist(r.rig.Rest[dominant.Bone(assets.Hand)]))
	default:
		return r.subject.Front()
	}
}

// HandPoints lists the landmarks of some hands, for Shot.
func (r *Renderer) HandPoints(pose *assets.Pose, sides ...assets.Side) (points []mgl64.Vec3) {
	for _, side := range sides {
		for _, p := range r.rig.Landmarks(pose, side) {
			points = append(points, p.Array())
		}
	}
	return points
}
