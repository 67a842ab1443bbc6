package lexcheck

import (
	"slices"

	"signloop/anim"
	"signloop/assets"
	"signloop/geom"
	"signloop/internal/skin"
)

// stroke is the poses of one sign, a solver step apart. Measuring sees nothing else of it.
type stroke struct {
	rig      *assets.Rig
	dominant assets.Side
	idle     assets.Pose
	poses    []assets.Pose
}

func recordStroke(performance *anim.Performance) *stroke {
	s := &stroke{rig: performance.Rig(), dominant: performance.Dominant}
	slack := 0.5 / performance.StepRate()
	start, end := performance.Signs[0].Start-slack, performance.Signs[len(performance.Signs)-1].End+slack
	player := performance.Play()
	for first := true; player.Step() && player.State().T < end; first = false {
		state := player.State()
		if first {
			s.idle = state.Pose
		}
		if state.T > start {
			s.poses = append(s.poses, state.Pose)
		}
	}
	return s
}

// onTrunk takes away the sway of the trunk.
func onTrunk(pose *assets.Pose, p geom.Vec) geom.Vec {
	return pose.Bones[assets.Spine].Inverse().Apply(p)
}

// knuckle is the point whose path is the hand's: it moves when the wrist nods, but not when the forearm twists.
func knuckle(pose *assets.Pose, side assets.Side) geom.Vec {
	return onTrunk(pose, pose.Bones[side.DigitBone(assets.Middle, 0)].Pos)
}

func (s *stroke) path(side assets.Side) []geom.Vec {
	path := make([]geom.Vec, len(s.poses))
	for i := range s.poses {
		path[i] = knuckle(&s.poses[i], side)
	}
	return path
}

// series reads one number from each pose.
func (s *stroke) series(read func(*assets.Pose) float64) []float64 {
	values := make([]float64, len(s.poses))
	for i := range s.poses {
		values[i] = read(&s.poses[i])
	}
	return values
}

// measure codes a performance of one sign as ASL-LEX would, from its poses and skin alone.
func measure(a *atlas, posed *skin.Posed, performance *anim.Performance) Coding {
	s := recordStroke(performance)
	var c Coding
	c[Hands], c[Symmetry] = s.hands()
	(&locator{s, a, posed}).locate(&c)
	c[Fingers] = s.selectedFingers()
	c[HandshapeChange] = yesNo(s.handshapeChanges())
	c[Path] = s.pathShape()
	c[Twist] = yesNo(spanOf(s.supination()) > twisted)
	c[Repetition] = yesNo(s.repeats(c[Path]))
	return c
}

func (s *stroke) hands() (count, symmetry string) {
	weak := s.dominant.Other()
	idle, used := knuckle(&s.idle, weak), false
	for _, p := range s.path(weak) {
		used = used || p.Dist(idle) > raised
	}
	if !used {
		return oneHand, ""
	}
	strongTravel, weakTravel := slices.Max(s.travels(s.dominant)), slices.Max(s.travels(weak))
	if strongTravel > stillPath && weakTravel < passiveShare*strongTravel || s.shapeDifference() > unlikeHands {
		return twoHands, asymmetric
	}
	return twoHands, symmetric
}

// travels gives the farthest that each landmark of a hand gets from where it started.
func (s *stroke) travels(side assets.Side) []float64 {
	farthest := make([]float64, assets.HandPoints)
	start := s.rig.Landmarks(&s.poses[0], side)
	for i := range s.poses {
		for k, p := range s.rig.Landmarks(&s.poses[i], side) {
			farthest[k] = max(farthest[k], onTrunk(&s.poses[i], p).Dist(onTrunk(&s.poses[0], start[k])))
		}
	}
	return farthest
}
