package collide

import (
	"math"

	"signloop/assets"
	"signloop/assets/geom"
	"signloop/ik"
)

const (
	handSamples   = 1400 // points on the skin in each pose
	handFitRounds = 14
	// handFitScale is the error, in metres, past which a point inside the capsules loses
	// influence. Such points are mostly in creases, where nothing can touch them.
	handFitScale = 0.002
)

// handPoint is a point of posed skin in hand space, and the bone that owns it: a digit bone or ik.DigitBones for the palm.
type handPoint struct {
	pos   geom.Vec
	owner int
}

// FitHand fits capsules to a hand's skin, both open and bent, by least squares.
func FitHand(rig *assets.Rig, side assets.Side, hand *ik.Hand) *HandModel {
	angles := handFitPoses()
	var poses [len(angles)]ik.DigitPose
	var points [len(angles)][]handPoint
	for i := range angles {
		hand.Pose(&angles[i], &poses[i])
		points[i] = sampleHand(rig, side, &poses[i], handSamples)
	}
	model := guessHand(hand, &poses[0])
	guess := model.capsules
	for round := range handFitRounds {
		var fits [HandCapsules]capsuleFit
		for i := range poses {
			model.gather(&poses[i], points[i], round >= handFitRounds/3, &fits)
		}
		for i := range fits {
			fits[i].improve(&model.capsules[i], &guess[i])
		}
	}
	return model
}

// handFitPoses returns an open hand and a loose fist.
func handFitPoses() (poses [2]ik.Fingers) {
	poses[0][assets.Thumb] = ik.DigitAngles{ik.BaseBend: 0.35, ik.Spread: 0.7, ik.Roll: 1}
	poses[1][assets.Thumb] = ik.DigitAngles{ik.BaseBend: 0.7, ik.Spread: 0.3, ik.Roll: 1.5, ik.MiddleBend: 0.5, ik.LastBend: 0.6}
	for d := assets.Index; d < assets.DigitCount; d++ {
		poses[0][d][ik.Spread] = 0.12 * float64(assets.Middle-d)
		poses[1][d] = ik.DigitAngles{ik.BaseBend: 1.1, ik.MiddleBend: 1.3, ik.LastBend: 0.7}
	}
	return poses
}

// sampleHand spreads about count points evenly over the posed skin beyond the wrist.
func sampleHand(rig *assets.Rig, side assets.Side, p *ik.DigitPose, count int) []handPoint {
	var palette assets.Palette
	toHand := geom.Transform{Rot: rig.Hands[side].Frame, Pos: rig.Rest[side.Bone(assets.Hand)]}.Inverse().Matrix()
	for b := range palette {
		palette[b] = toHand
	}
	firstDigit := side.DigitBone(assets.Thumb, 0)
	for i := range p {
		b := firstDigit + assets.Bone(i)
		palette[b] = geom.Transform{Rot: p[i].Rot, Pos: p[i].Apply(rig.Rest[b].Scale(-1))}.Matrix()
	}

	type face struct {
		corner, u, v geom.Vec
		area         float64
		owner        int
	}
	var faces []face
	var total float64
	for t, bone := range rig.Skin.Owner {
		if s, part, ok := bone.Arm(); !ok || s != side || part < assets.Forearm {
			continue
		}
		var c [3]geom.Vec
		for k, v := range rig.Skin.Triangles[t] {
			c[k] = palette.Place(&rig.Skin.Vertices[v])
		}
		if max(c[0].Y, c[1].Y, c[2].Y) < 0 {
			continue
		}
		f := face{corner: c[0], u: c[1].Sub(c[0]), v: c[2].Sub(c[0]), owner: ik.DigitBones}
		f.area = f.u.Cross(f.v).Len()
		if bone >= firstDigit {
			f.owner = int(bone - firstDigit)
		}
		faces, total = append(faces, f), total+f.area
	}

	points := make([]handPoint, 0, count+1)
	var due, u, v float64
	for _, f := range faces {
		for due += f.area / total * float64(count); due >= 1; due-- {
			// The R2 sequence covers a square evenly; folding it covers a triangle.
			u, v = math.Mod(u+0.7548776662, 1), math.Mod(v+0.5698402910, 1)
			a, b := u, v
			if a+b > 1 {
				a, b = 1-a, 1-b
			}
			if pos := f.corner.AddScaled(f.u, a).AddScaled(f.v, b); pos.Y >= 0 {
				points = append(points, handPoint{pos, f.owner})
			}
		}
	}
	return points
}

// handRivals lists, for the skin of each owner, the capsules that may stand for it.
var handRivals = func() (rivals [ik.DigitBones + 1][]int) {
	for owner := range rivals {
		for i := range HandCapsules {
			inPalm, atBase := i >= ik.DigitBones, i%assets.Segments == 0
			sameDigit := !inPalm && i/assets.Segments == owner/assets.Segments
			if sameDigit || inPalm && owner%assets.Segments == 0 || owner == ik.DigitBones && atBase {
				rivals[owner] = append(rivals[owner], i)
			}
		}
	}
	return rivals
}()

// gather gives each point to the capsule whose surface it is least outside.
func (m *HandModel) gather(p *ik.DigitPose, points []handPoint, robust bool, fits *[HandCapsules]capsuleFit) {
	var placed [HandCapsules]geom.Capsule
	m.Place(p, &placed)
	for _, point := range points {
		nearest, distance := 0, math.Inf(1)
		for _, i := range handRivals[point.owner] {
			if d := placed[i].Distance(point.pos); d < distance {
				nearest, distance = i, d
			}
		}
		local, weight := point.pos, 1.0
		if nearest < ik.DigitBones {
			local = p[nearest].Inverse().Apply(local)
		}
		if robust && distance < 0 {
			weight = 1 / (1 + distance*distance/(handFitScale*handFitScale))
		}
		fits[nearest].add(&m.capsules[nearest], local, distance, weight)
	}
}

// capsuleUnknowns counts the coordinates of a capsule's ends and its two radii.
const capsuleUnknowns = 8

// capsuleFit holds the normal equations of one Gauss–Newton step.
type capsuleFit struct {
	matrix [capsuleUnknowns * capsuleUnknowns]float64
	rhs    [capsuleUnknowns]float64
}

func (f *capsuleFit) add(c *geom.Capsule, point geom.Vec, distance, weight float64) {
	t := geom.ClosestOnSegment(c.A, c.B, point)
	n, s := point.Sub(c.A.Lerp(c.B, t)).Unit(), 1-t
	row := [capsuleUnknowns]float64{n.X * s, n.Y * s, n.Z * s, n.X * t, n.Y * t, n.Z * t, s, t}
	for i, x := range &row {
		x *= weight
		f.rhs[i] += x * distance
		for j := range i + 1 {
			f.matrix[i*capsuleUnknowns+j] += x * row[j]
		}
	}
}

// improve takes the step. A slight pull toward the guess holds the ends that no skin shows.
func (f *capsuleFit) improve(c, guess *geom.Capsule) {
	const pull, damping, thinnest = 0.1, 0.6, 0.002 // in points, in points, in metres
	a, b := guess.A.Sub(c.A), guess.B.Sub(c.B)
	for i, back := range [capsuleUnknowns]float64{a.X, a.Y, a.Z, b.X, b.Y, b.Z, guess.RA - c.RA, guess.RB - c.RB} {
		f.matrix[i*capsuleUnknowns+i] += pull + damping
		f.rhs[i] += pull * back
	}
	step := f.rhs[:]
	geom.SolveSymmetric(f.matrix[:], step)
	c.A, c.B = c.A.Add(geom.V(step[0], step[1], step[2])), c.B.Add(geom.V(step[3], step[4], step[5]))
	c.RA, c.RB = max(c.RA+step[6], thinnest), max(c.RB+step[7], thinnest)
}
