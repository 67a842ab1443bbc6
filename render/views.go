package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"signloop/assets"
	"signloop/internal/camera"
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
func (r *Renderer) Shot(view View, dominant assets.Side, hands []mgl64.Vec3) camera.Shot {
	switch view {
	case Side:
		return r.figure.Side(dominant == assets.Left)
	case Face:
		return r.figure.Face()
	case Hands:
		hand := &r.rig.Hands[dominant]
		return camera.Hands(hands, 1.35*hand.Tips[assets.Middle].Dist(r.rig.Rest[dominant.Bone(assets.Hand)]))
	default:
		return r.figure.Front()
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
