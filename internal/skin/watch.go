package skin

import (
	"math"
	"slices"

	"signloop/assets"
	"signloop/geom"
)

const (
	// margin is how far under its limit, in metres, a slow pair is searched.
	// That costs more once, and spares searching until the pair has moved as far.
	margin = 0.001
	// unmoved is the motion, in metres, that rounding alone explains.
	unmoved = 1e-8
	// restNoise is the overlap at rest, in metres, below which there is none to discount.
	restNoise = 0.0001
)

// Pair asks how deep the skin of one region lies inside another region.
type Pair struct{ Skin, Solid Region }

// A Watch follows the deepest overlap among some pairs as a Posed changes.
// It gives the answer that a fresh search would, but searches only when the
// regions have moved enough to change it. Keeping that account for each node of
// the skin is no faster: a signing arm soon uses up any room that it had.
type Watch struct {
	posed         *Posed
	gauge         Gauge
	pairs         []Pair
	atRest        []bool      // for each pair, whether it overlaps at rest
	anchor        assets.Bone // motion is judged as seen from this bone
	skins, solids []grip
	joints        []assets.Bone // that move the regions against each other
	question      uint64        // a hash of the pairs

	then  [assets.BoneCount]geom.Transform // the pose last searched
	found Overlap
	slack float64 // how far under the limit that pose was; negative before the first
	calls int     // since that search
}

// A grip is a ball round the vertices that one bone moves, and its largest weight among them.
type grip struct {
	bone           assets.Bone
	offset         geom.Vec // of the centre from the joint, at rest
	radius, weight float64
}

// Watch looks for overlaps among some pairs. The anchor affects
// only speed: it is best a bone against which the pairs are often still.
func (p *Posed) Watch(gauge Gauge, anchor assets.Bone, pairs ...Pair) *Watch {
	w := &Watch{posed: p, gauge: gauge, pairs: pairs, anchor: anchor, slack: none}
	var skins, solids [regionCount]bool
	for _, pair := range pairs {
		skins[pair.Skin], solids[pair.Solid] = true, true
		w.question = mix(w.question, uint64(pair.Skin*regionCount+pair.Solid))
		s := search{Posed: p, pair: pair, skin: p.restView(pair.Skin), solid: p.restView(pair.Solid), Gauge: anyPast(restNoise), floor: restNoise}
		// A hand that was bound in a skirt is not the freer for it.
		if !pair.Skin.IsHand() || pair.Solid.IsHand() {
			s.run()
		}
		w.atRest = append(w.atRest, s.found.Depth > 0)
	}
	w.skins, w.solids = p.model.grips(&skins), p.model.grips(&solids)
	// An elbow cannot reach the far shoulder, which the other arm moves all the time.
	if side, part := pairs[0].Skin.split(); len(pairs) == 1 && pairs[0].Solid == Torso && (part == elbowRegion || part == armpitRegion) {
		w.solids = slices.DeleteFunc(w.solids, func(g grip) bool {
			of, _, onArm := g.bone.Arm()
			return onArm && of != side
		})
	}
	w.joints = between(slices.Concat(w.skins, w.solids))
	return w
}

func (m *Model) grips(regions *[regionCount]bool) []grip {
	var boxes [assets.BoneCount]struct {
		lo, hi geom.Vec
		weight float64
	}
	for r, t := range m.trees {
		if !regions[r] {
			continue
		}
		for _, f := range t.faces {
			for _, corner := range f.corners {
				v := &m.vertices[corner]
				for i, w := range v.Weights {
					if box := &boxes[v.Bones[i]]; w > 0 {
						if box.weight == 0 {
							box.lo, box.hi = v.Pos, v.Pos
						}
						box.lo, box.hi, box.weight = box.lo.Min(v.Pos), box.hi.Max(v.Pos), max(box.weight, float64(w))
					}
				}
			}
		}
	}
	var grips []grip
	for bone, box := range &boxes {
		if box.weight > 0 {
			offset := box.lo.Lerp(box.hi, 0.5).Sub(m.rig.Rest[bone])
			grips = append(grips, grip{assets.Bone(bone), offset, box.lo.Dist(box.hi) / 2, box.weight})
		}
	}
	return grips
}

// SetGauge changes how finely the watch measures.
func (w *Watch) SetGauge(gauge Gauge) {
	w.gauge = gauge
	w.Forget()
}

// Forget makes the next answer independent of the poses before it.
func (w *Watch) Forget() { w.slack, w.calls = none, 0 }

// Deepest returns the deepest overlap in the current pose, or one of no depth if none is past the limit.
func (w *Watch) Deepest() Overlap {
	now := &w.posed.mesh.pose.Bones
	floor := w.gauge.Least
	w.calls++
	if w.slack >= 0 {
		carry := now[w.anchor].Mul(w.then[w.anchor].Inverse())
		slow := margin / 2 * float64(w.calls)
		enough := max(w.slack+unmoved, slow)
		moved := w.motion(w.skins, carry, enough)
		moved += w.motion(w.solids, carry, enough-moved)
		if moved <= w.slack+unmoved {
			found := w.found
			found.At, found.Surface = carry.Apply(found.At), carry.Apply(found.Surface)
			return found
		}
		if moved < slow {
			floor -= margin
		}
	}
	key, cleared := w.key(), w.posed.model.cleared
	if cleared.has(key) {
		return Overlap{}
	}
	s := search{Posed: w.posed, Gauge: w.gauge, floor: floor}
	for i := range w.pairs {
		w.aim(&s, i)
		s.run()
	}
	if s.found.Depth == 0 {
		cleared.add(key)
	} else {
		w.aim(&s, slices.Index(w.pairs, s.found.Pair))
		s.refine()
	}
	w.then, w.found, w.slack, w.calls = *now, s.found, max(w.gauge.Least-s.floor, 0), 0
	return s.found
}

// aim turns a search on one of the pairs.
func (w *Watch) aim(s *search, i int) {
	s.pair = w.pairs[i]
	s.skin, s.solid, s.restSolid = w.posed.view(s.pair.Skin), w.posed.view(s.pair.Solid), nil
	if w.atRest[i] {
		s.restSolid = w.posed.restView(s.pair.Solid)
	}
}

// motion bounds how far any gripped vertex is from where it would be had the last pose been carried whole.
// It stops counting once past enough.
func (w *Watch) motion(grips []grip, carry geom.Transform, enough float64) float64 {
	var most, weighted float64
	for _, g := range grips {
		if most > enough && weighted > enough {
			break
		}
		now, then := w.posed.mesh.pose.Bones[g.bone], carry.Mul(w.then[g.bone])
		turn := now.Rot.Mul(then.Rot.Inverse())
		chord := 2 * math.Sqrt(turn.X*turn.X+turn.Y*turn.Y+turn.Z*turn.Z)
		moved := now.Apply(g.offset).Dist(then.Apply(g.offset)) + chord*g.radius
		most, weighted = max(most, moved), weighted+g.weight*moved
	}
	return min(most, weighted)
}
