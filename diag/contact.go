package diag

import (
	"math"
	"slices"
	"sort"

	"signloop/anim"
	"signloop/assets"
	"signloop/geom"
	"signloop/internal/skin"
)

// A contactMeter follows the gap at each declared contact of a performance.
type contactMeter struct {
	rig      *assets.Rig
	skin     *skin.Posed
	contacts []anim.Contact
	gaps     []float64 // the widest so far, in metres
	leastGap float64   // a narrower gap is not worth measuring
	stops    []int     // for each contact, the stop of its path at which it was last nearest
}

func newContactMeter(rig *assets.Rig, posed *skin.Posed, contacts []anim.Contact) contactMeter {
	m := contactMeter{rig: rig, skin: posed, contacts: slices.Clone(contacts), gaps: make([]float64, len(contacts)), stops: make([]int, len(contacts))}
	// Hands that meet slide together, and so not along each other.
	for i := 1; i < len(contacts); i++ {
		if a, b := &m.contacts[i-1], &m.contacts[i]; a.Start == b.Start && a.End == b.End && a.To.Site == b.To.Target && a.To.Target == b.To.Site {
			a.From.Slide, a.To.Slide, b.From.Slide, b.To.Slide = geom.Vec{}, geom.Vec{}, geom.Vec{}, geom.Vec{}
		}
	}
	// The postures before and after a circle are on its rim too.
	for _, circling := range contacts {
		if circling.Circle == [2]geom.Vec{} {
			continue
		}
		first := sort.Search(len(contacts), func(i int) bool { return contacts[i].End >= circling.Start-instant })
		for i := first; i < len(contacts) && contacts[i].End <= circling.End+instant; i++ {
			if c := &m.contacts[i]; c.Side == circling.Side && c.Start == c.End {
				c.Circle = circling.Circle
			}
		}
	}
	return m
}

// measure returns a contact's widest gap so far. The skin must be in the pose.
func (m *contactMeter) measure(i int, pose *assets.Pose) float64 {
	c, enough := &m.contacts[i], max(m.gaps[i]+gapResolution, m.leastGap)
	gap := m.skin.Gap(c.Site, c.Target, enough)
	if c.Site != c.To.Site || c.Target != c.To.Target {
		gap = max(gap, m.offPath(i, pose, max(gap, enough)))
	}
	if gap > enough {
		m.gaps[i] = gap
	}
	return m.gaps[i]
}

// offPath is how far a hand that slides or circles is from its own sites, when those are moved along the written path.
// It stops looking once it has found a distance of at most enough.
func (m *contactMeter) offPath(i int, pose *assets.Pose, enough float64) float64 {
	c := &m.contacts[i]
	stops := pathStops
	if c.From == c.To && c.Circle == [2]geom.Vec{} {
		stops = 1
	}
	// apart is what the written touch leaves between the middles of its two sites.
	trunk := pose.Bones[assets.Chest].Rot
	apart := func(t *anim.Touch) geom.Vec {
		return m.rig.Place(pose, &t.Site.Anchor).Sub(m.rig.Place(pose, &t.Target.Anchor))
	}
	between := apart(&c.From).Sub(apart(&c.To))
	least := math.Inf(1)
	for first, k := m.stops[i], 0; k < stops && least > enough; k++ {
		stop := (first + k) % stops
		u := float64(stop) / (pathStops - 1)
		sin, cos := math.Sincos(2 * math.Pi * u)
		touch, done := &c.From, u
		if u > 0.5 {
			touch, done = &c.To, u-1
		}
		written := c.From.Slide.Lerp(c.To.Slide, u).AddScaled(c.Circle[0], cos).AddScaled(c.Circle[1], sin)
		outward := pose.Bones[touch.Target.Anchor.Bones[0]].Rot.Rotate(touch.Target.Normal)
		shift := trunk.Rotate(written).Reject(outward).AddScaled(between, done)
		bend := pathBend * shift.Len()
		if gap := m.skin.ShiftedGap(touch.Site, touch.Target, shift, enough+bend, least+bend) - bend; gap < least {
			least, m.stops[i] = gap, stop
		}
	}
	return least
}
