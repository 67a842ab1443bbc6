package anim

import (
	"container/list"
	"slices"
	"sync"

	"signloop/anim/internal/body"
	"signloop/anim/internal/config"
	"signloop/anim/internal/fit"
	"signloop/anim/internal/route"
	"signloop/geom"
)

// cacheBytes bounds each cache. Numbers make new signs without end, and any two signs make a transition.
const cacheBytes = 32 << 20

// memory is what planners related by With have worked out.
type memory struct {
	strokes     cache[under[fit.Variant], *route.Stroke]
	transitions cache[under[way], *route.Segment]
}

// way asks for a transition.
type way struct {
	from, to body.KeyPose
	round    bool
}

// under is a key with the settings that its value depends on.
type under[Key comparable] struct {
	settings config.Config
	key      Key
}

func newMemory() *memory {
	m := new(memory)
	m.strokes.limit, m.transitions.limit = cacheBytes, cacheBytes
	return m
}

func (p *Planner) stroke(v fit.Variant) *route.Stroke {
	cfg := p.cfg.ForPaths()
	return p.memory.strokes.get(under[fit.Variant]{cfg, v}, func() *route.Stroke {
		if v.Drift == (geom.Vec{}) && v.Reduction == 0 {
			return p.smoothest(&cfg, v)
		}
		if parts := fit.Sign(p.model, &cfg, v); parts != nil {
			if stroke := route.Sign(p.model, &cfg, parts); stroke.Direct() && !displaced(stroke) && stroke.Hook(&cfg) <= slightHook {
				return stroke
			}
		}
		// The right sign comes before an easy way to make it.
		if v.Drift == (geom.Vec{}) {
			v.Reduction = 0
		}
		v.Drift = geom.Vec{}
		return p.stroke(v)
	})
}

// displaced reports whether a hand had to leave its written path between two keys, as one that circles the other may.
func displaced(stroke *route.Stroke) bool {
	const bearable = 0.012 // metres
	return slices.ContainsFunc(stroke.Segments, func(s *route.Segment) bool {
		return !s.Links && slices.ContainsFunc(s.Poses, func(p body.KeyPose) bool { return max(p.Arms[0].Shift.Len(), p.Arms[1].Shift.Len()) > bearable })
	})
}

// slightHook is how many times slower a stroke may have to go before another way to make it is sought.
const slightHook = 1.5

// smoothest fits and routes a sign. An elbow that would double back within a move is tried higher: it carries no
// meaning, and the other cure is to slow the sign. One that only trembles while its hand turns is given a swing.
func (p *Planner) smoothest(cfg *config.Config, v fit.Variant) *route.Stroke {
	const lift, swing = 16 * geom.Degree, 12 * geom.Degree
	const pastSlowing = 3 // a hook that rehearsal may not mend
	stroke := route.Sign(p.model, cfg, fit.Sign(p.model, cfg, v))
	hook := stroke.Hook(cfg)
	for _, try := range [...]struct{ past, lift, swing float64 }{{slightHook, lift, 0}, {pastSlowing, 0, swing}, {pastSlowing, 0, -swing}} {
		if v.Lift, v.Swing = try.lift, try.swing; hook <= try.past {
			break
		}
		if parts := fit.Sign(p.model, cfg, v); parts != nil {
			if other := route.Sign(p.model, cfg, parts); other.Direct() && other.Hook(cfg) <= max(slightHook, hook/slightHook) {
				stroke, hook = other, other.Hook(cfg)
			}
		}
	}
	return stroke
}

func (p *Planner) transition(from, to body.KeyPose) *route.Segment {
	return p.route(way{from: from, to: to})
}

func (p *Planner) route(w way) *route.Segment {
	cfg := p.cfg.ForPaths()
	return p.memory.transitions.get(under[way]{cfg, w}, func() *route.Segment {
		return route.Transition(p.model, &cfg, &w.from, &w.to, w.round)
	})
}

// cache makes each value once, however many goroutines ask. Past its limit it forgets the least recently used.
type cache[Key comparable, Value interface{ Bytes() int }] struct {
	mutex        sync.Mutex
	entries      map[Key]*list.Element
	recent       list.List // of *entry, the latest first
	bytes, limit int
}

type entry[Key comparable, Value any] struct {
	key   Key
	value func() Value
	bytes int // 0 until it is made
}

func (c *cache[Key, Value]) get(key Key, build func() Value) Value {
	c.mutex.Lock()
	element, known := c.entries[key]
	if known {
		c.recent.MoveToFront(element)
	} else {
		if c.entries == nil {
			c.entries = map[Key]*list.Element{}
		}
		element = c.recent.PushFront(&entry[Key, Value]{key: key, value: sync.OnceValue(build)})
		c.entries[key] = element
	}
	c.mutex.Unlock()
	value := element.Value.(*entry[Key, Value]).value()
	if !known {
		c.charge(element, value.Bytes())
	}
	return value
}

// charge counts a value that has been made, and makes room for it.
func (c *cache[Key, Value]) charge(element *list.Element, bytes int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if made := element.Value.(*entry[Key, Value]); c.entries[made.key] == element {
		made.bytes, c.bytes = bytes, c.bytes+bytes
	}
	for c.bytes > c.limit {
		oldest := c.recent.Remove(c.recent.Back()).(*entry[Key, Value])
		c.bytes -= oldest.bytes
		delete(c.entries, oldest.key)
	}
}
