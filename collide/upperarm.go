package collide

import (
	"math"
	"slices"

	"signloop/assets"
	"signloop/geom"
)

// upperArmSkin is the skin of the lower half of an upper arm, as points. It lies against the ribs in most
// signs, and a round shape that holds a biceps or loose cloth lifts the elbow up to 11° too far on average.
type upperArmSkin struct {
	clusters []cluster
	bound    geom.Capsule // of the points
	drag     float64      // the share of the clavicle's move that the chest beside the arm makes
}

// cluster is a few points that lie together, from the shoulder at rest, so that one look-up can rule out all.
type cluster struct {
	sphere
	points []geom.Vec
}

// clusterPoints makes clusters of points, which must start with the most widely spread.
func clusterPoints(points []geom.Vec) []cluster {
	const size = 5 // points, on average
	clusters := make([]cluster, (len(points)+size-1)/size)
	for _, p := range points {
		nearest := 0
		for i, seed := range points[:len(clusters)] {
			if p.Dist(seed) < p.Dist(points[nearest]) {
				nearest = i
			}
		}
		clusters[nearest].points = append(clusters[nearest].points, p)
	}
	for i := range clusters {
		t := &clusters[i]
		for _, p := range t.points {
			t.centre = t.centre.AddScaled(p, 1/float64(len(t.points)))
		}
		for _, p := range t.points {
			t.radius = max(t.radius, p.Dist(t.centre))
		}
	}
	return clusters
}

func (m *Model) sampleUpperArm(side assets.Side) {
	const (
		count     = 110   // points kept
		spacing   = 0.012 // metres between those chosen from
		mostCuts  = 12    // along one triangle's edge
		lowerHalf = 0.5   // the share of the bone at which the points start
	)
	bone, skin, s := side.Bone(assets.UpperArm), &m.rig.Skin, &m.upperArms[side]
	shoulder, elbow := m.rig.Rest[bone], m.rig.Rest[side.Bone(assets.Forearm)]
	var points, chosen []geom.Vec
	for i, t := range skin.Triangles {
		a, b, c := skin.Vertices[t[0]].Pos, skin.Vertices[t[1]].Pos, skin.Vertices[t[2]].Pos
		if skin.Owner[i] != bone || geom.ClosestOnSegment(shoulder, elbow, a.Add(b).Add(c).Scale(1.0/3)) < lowerHalf {
			continue
		}
		n := min(mostCuts, 1+int(max(a.Dist(b), b.Dist(c), c.Dist(a))/spacing))
		for u := range n + 1 {
			for v := range n + 1 - u {
				points = append(points, a.AddScaled(b.Sub(a), float64(u)/float64(n)).AddScaled(c.Sub(a), float64(v)/float64(n)).Sub(shoulder))
			}
		}
	}
	apart := slices.Repeat([]float64{math.Inf(1)}, len(points))
	for range min(count, len(points)) {
		next := points[slices.Index(apart, slices.Max(apart))]
		for i, p := range points {
			// They crowd toward the armpit, which is where an arm presses first.
			apart[i] = min(apart[i], p.Dist(next)/(1e-9+p.Dot(p)))
		}
		chosen = append(chosen, next)
	}
	s.bound = geom.Capsule{A: elbow.Sub(shoulder).Scale(lowerHalf), B: elbow.Sub(shoulder)}
	var radius float64
	for _, p := range chosen {
		radius = max(radius, s.bound.Distance(p))
	}
	s.bound.RA, s.bound.RB = radius, radius
	s.clusters, s.drag = clusterPoints(chosen), chestDrag(m.rig, side)
}

// chestDrag averages the arm's weights over the front of the torso, where an upper arm that crosses the body presses.
func chestDrag(rig *assets.Rig, side assets.Side) float64 {
	const inward, down, ahead = 0.05, 0.09, 0.09 // metres from the shoulder joint
	const whole, none = 0.03, 0.1                // metres from there within which skin counts wholly, and at all
	pressed := rig.Rest[side.Bone(assets.UpperArm)].Add(geom.V(-inward*side.Outward(), -down, ahead))
	sum, total := 0.0, 1e-9
	for i, t := range rig.Skin.Triangles {
		if rig.Skin.Owner[i] > assets.Chest && rig.Skin.Owner[i] != side.Bone(assets.Clavicle) {
			continue
		}
		v := &rig.Skin.Vertices[t[0]]
		near := 1 - geom.Smoothstep(whole, none, v.Pos.Dist(pressed))
		total += near
		for k, b := range v.Bones {
			if _, _, onArm := b.Arm(); onArm {
				sum += near * float64(v.Weights[k])
			}
		}
	}
	return sum / total
}

// upperArmFromTorso lowers hit to the gap between an upper arm's skin and the torso.
func (s *Scene) upperArmFromTorso(side assets.Side, hit *Hit) {
	const give = 0.003 // metres by which flesh and cloth press together unseen
	arm, f, skin := &s.Arms[side], s.model.torso, &s.model.upperArms[side]
	// The field does not move with the shoulder, so the arm is moved the other way.
	placed := arm.upper
	placed.Pos = placed.Pos.AddScaled(s.model.rig.Rest[side.Bone(assets.UpperArm)].Sub(placed.Pos), skin.drag)
	upper, rough := placed.Matrix(), Hit{Gap: hit.Gap - give}
	bound := geom.Capsule{A: upper.Apply(skin.bound.A), B: upper.Apply(skin.bound.B), RA: skin.bound.RA, RB: skin.bound.RB}
	if !f.nearest(&bound, &rough) {
		return
	}
	// Only the side that faces the torso can touch it.
	inward := placed.Rot.Inverse().Rotate(f.normal(rough.At)).Reject(skin.bound.B.Unit()).Unit()
	for i := range skin.clusters {
		t := &skin.clusters[i]
		if t.centre.Dot(inward) > 0 || f.at(upper.Apply(t.centre))+give-t.radius >= hit.Gap {
			continue
		}
		for _, p := range t.points {
			p = upper.Apply(p)
			if gap := f.at(p) + give; gap < hit.Gap {
				hit.Gap, hit.At = gap, p
			}
		}
	}
}
