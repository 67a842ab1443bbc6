package anim

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"signloop/assets"
	"signloop/collide"
)

// Settings chooses how a Planner performs. The zero value is the default.
type Settings struct {
	LeftHanded bool
	Speed      float64            // MinSpeed to MaxSpeed; 0 means 1
	Disable    []string           // of Switches and SwitchGroups
	Set        map[string]float64 // by the names of Parameters
}

// The range of Settings.Speed.
const (
	MinSpeed = 0.5
	MaxSpeed = 1.5
)

// The stages besides the resolvers that can be switched off.
const (
	wristLimit  = "wristLimit"  // keeps the wrist in range
	release     = "release"     // tests a smaller correction before keeping it
	keyClear    = "keyClear"    // makes each written posture touch without entering
	route       = "route"       // bends a path round what it would hit
	anticipate  = "anticipate"  // spreads what a route leaves into the moments before and after
	fingerOrder = "fingerOrder" // moves one digit out of another's way
	timing      = "timing"      // gives long moves, large turns and reversals the time they need
)

func resolverNames() (names []string) {
	for _, kind := range []collide.Kind{collide.Body, collide.HandHand, collide.HandLimb, collide.Swivel} {
		names = append(names, kind.String())
	}
	return names
}

func planningNames() []string { return []string{keyClear, route, anticipate, fingerOrder, timing} }

// Switches lists the stages that Settings.Disable can name.
func Switches() []string {
	return slices.Concat(resolverNames(), []string{wristLimit, release}, planningNames())
}

// SwitchGroups lists the names that stand for several switches.
func SwitchGroups() map[string][]string {
	return map[string][]string{"resolvers": resolverNames(), "planning": planningNames(), "constraints": Switches()}
}

// config is Settings, checked.
type config struct {
	tuning
	dominant assets.Side
	speed    float64
	off      map[string]bool
	limited  bool // wristLimit, which is asked too often for a map
}

func (s Settings) config() (*config, error) {
	c := &config{speed: cmp.Or(s.Speed, 1), off: map[string]bool{}}
	if s.LeftHanded {
		c.dominant = assets.Left
	}
	if !(c.speed >= MinSpeed && c.speed <= MaxSpeed) {
		return nil, fmt.Errorf("speed %v is outside %v to %v", s.Speed, MinSpeed, MaxSpeed)
	}
	known := SwitchGroups()
	groups := slices.Sorted(maps.Keys(known))
	for _, name := range Switches() {
		known[name] = []string{name}
	}
	names := slices.Concat(Switches(), groups)
	for _, name := range s.Disable {
		i := indexFold(names, name)
		if i < 0 {
			return nil, fmt.Errorf("unknown switch %q; the switches are %s", name, strings.Join(names, ", "))
		}
		for _, member := range known[names[i]] {
			c.off[member] = true
		}
	}
	c.limited = !c.off[wristLimit]
	return c, c.set(s.Set)
}

func indexFold(names []string, name string) int {
	return slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, strings.TrimSpace(name)) })
}
