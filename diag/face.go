package diag

import (
	"math"
	"slices"
	"sort"

	"signloop/anim"
	"signloop/assets"
	"signloop/geom"
)

// faceMotion detects morph flicker. It keeps its sightings to the end,
// since lids that move fast are a blink only if they go on to shut.
type faceMotion struct {
	*Instrument
	lens   *lens
	period float64
	share  float64 // of the thresholds, at which it fires: under 1 it finds near misses

	started   bool
	swings    [assets.ChannelCount]swing
	shut      []float64 // the times at which the lids were
	sightings [assets.ChannelCount][]sighting
}

// A swing follows one weight between its turning points. One counts once the weight has come back far enough from it.
type swing struct {
	weight    float64
	direction float64 // 1 rising, −1 falling, 0 before it has moved
	furthest  extreme // of this swing, and the last time it was there
	turn      extreme // that began this swing
	turned    bool
}

type extreme struct{ t, weight float64 }

func (f *faceMotion) step(state *anim.State) {
	if state.Pose.Face[assets.Blink] > blinkClosure {
		f.shut = append(f.shut, state.T)
	}
	for channel := range assets.ChannelCount {
		s, now := &f.swings[channel], extreme{state.T, state.Pose.Face[channel]}
		if !f.started {
			*s = swing{weight: now.weight, furthest: now}
		}
		if jump := math.Abs(now.weight - s.weight); jump > f.share*maxMorphRate*f.period+instant {
			seen := f.sighting(state, channel, now.t, now.t, jump)
			seen.judge(jump / (maxMorphRate*f.period + instant))
			f.keep(channel, seen)
		}
		s.weight = now.weight
		change := now.weight - s.furthest.weight
		switch {
		case s.direction != 0 && change*s.direction >= 0:
			s.furthest = now
		case math.Abs(change) > f.share*maxMorphReversal:
			if s.turned && s.furthest.t-s.turn.t <= flickerWindow+(1-f.share)*flickerWindow+instant {
				swung := math.Abs(s.furthest.weight - s.turn.weight)
				seen := f.sighting(state, channel, s.turn.t, s.furthest.t, swung)
				seen.judgeReversals(s.furthest.t-s.turn.t, swung/maxMorphReversal)
				f.keep(channel, seen)
			}
			s.turn, s.turned = s.furthest, s.direction != 0
			s.direction, s.furthest = math.Copysign(1, change), now
		}
	}
	f.started = true
}

// keep leaves artifacts to the meter at full share, whose turning points define them.
func (f *faceMotion) keep(channel assets.Channel, s sighting) {
	if (s.verdict == artifact) == (f.share == 1) {
		f.sightings[channel] = append(f.sightings[channel], s)
	}
}

func (f *faceMotion) sighting(state *anim.State, channel assets.Channel, start, end, change float64) sighting {
	reach := &f.morphs[channel]
	from := f.rig.Carry(&state.Pose, assets.Head, reach.at)
	to := f.rig.Carry(&state.Pose, assets.Head, reach.at.AddScaled(reach.offset, change))
	return sighting{
		kind: MorphFlicker, start: start, peak: end, end: end, parts: [2]string{channel.String()},
		size: change, pixels: f.lens.pixels(from, to), at: from,
	}
}

func (f *faceMotion) finish(l *ledger) {
	for _, lids := range []assets.Channel{assets.Blink, assets.Squint, assets.EyeWide} {
		f.sightings[lids] = slices.DeleteFunc(f.sightings[lids], func(s sighting) bool {
			i := sort.SearchFloat64s(f.shut, s.start-blinkReach)
			return i < len(f.shut) && f.shut[i] <= s.end+blinkReach
		})
	}
	all := slices.Concat(f.sightings[:]...)
	sort.SliceStable(all, func(i, j int) bool { return all[i].end < all[j].end })
	for _, s := range all {
		l.add(s)
	}
}

// A morphReach is the vertex that a face channel moves furthest, at rest, and by how much.
type morphReach struct{ at, offset geom.Vec }

func measureMorphs(rig *assets.Rig) (reaches [assets.ChannelCount]morphReach) {
	for channel := range reaches {
		reaches[channel].at = rig.Rest[assets.Head]
	}
	for _, mesh := range rig.Meshes {
		for _, morph := range mesh.Morphs {
			reach := &reaches[morph.Channel]
			for i, o := range morph.Offsets {
				if offset := geom.V(float64(o[0]), float64(o[1]), float64(o[2])); offset.Dot(offset) > reach.offset.Dot(reach.offset) {
					*reach = morphReach{mesh.Vertices[morph.Vertices[i]].Pos, offset}
				}
			}
		}
	}
	return reaches
}
