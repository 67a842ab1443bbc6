package diag

import (
	"encoding/json"
	"fmt"
	"strings"

	"signloop/geom"
)

// Kind is a kind of artifact.
type Kind int

// The kinds. Those before Jitter are measured on frames, the rest on solver steps.
const (
	BodyPenetration Kind = iota
	HeadPenetration
	FingerCollision
	FingertipInPalm
	HandCollision
	HandInForearm
	ArmCollision
	WristOverBend
	ElbowLocked
	ElbowFolded
	Jitter
	Teleport
	HandFlip
	Flicker
	MorphFlicker
	KindCount
)

// A unit names what a size is given in, and how many make one metre, radian or second.
type unit struct {
	name  string
	scale float64
}

var (
	millimetres  = unit{"mm", 1 / millimetre}
	milliseconds = unit{"ms", 1000}
	degrees      = unit{"deg", 1 / geom.Degree}
)

var kinds = [KindCount]struct {
	name string
	unit unit
}{
	BodyPenetration: {"bodyPenetration", millimetres},
	HeadPenetration: {"headPenetration", millimetres},
	FingerCollision: {"fingerCollision", millimetres},
	FingertipInPalm: {"fingertipInPalm", millimetres},
	HandCollision:   {"handCollision", millimetres},
	HandInForearm:   {"handInForearm", millimetres},
	ArmCollision:    {"armCollision", millimetres},
	WristOverBend:   {"wristOverBend", degrees},
	ElbowLocked:     {"elbowLocked", degrees},
	ElbowFolded:     {"elbowFolded", degrees},
	Jitter:          {"jitter", millimetres},
	Teleport:        {"teleport", unit{"m/s", 1}},
	HandFlip:        {"handFlip", unit{"deg/s", degrees.scale}},
	Flicker:         {"flicker", millimetres},
	MorphFlicker:    {"morphFlicker", unit{"weight", 1}},
}

func (k Kind) String() string { return kinds[k].name }

// MarshalText gives the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name, in any letter case.
func (k *Kind) UnmarshalText(text []byte) error {
	var names []string
	for kind := range KindCount {
		if strings.EqualFold(kind.String(), strings.TrimSpace(string(text))) {
			*k = kind
			return nil
		}
		names = append(names, kind.String())
	}
	return fmt.Errorf("%q is not a kind of artifact; the kinds are %s", text, strings.Join(names, ", "))
}

// Counts is the number of events of each kind. In JSON it is an object with every kind's name.
type Counts [KindCount]int

// Total adds up the kinds.
func (c Counts) Total() (total int) {
	for _, n := range c {
		total += n
	}
	return total
}

// MarshalJSON keeps the kinds in their own order, which a map would not.
func (c Counts) MarshalJSON() ([]byte, error) {
	fields := make([]string, len(c))
	for kind := range KindCount {
		fields[kind] = fmt.Sprintf("%q:%d", kind, c[kind])
	}
	return []byte("{" + strings.Join(fields, ",") + "}"), nil
}

// UnmarshalJSON takes a missing kind as 0.
func (c *Counts) UnmarshalJSON(data []byte) error {
	var byKind map[Kind]int
	if err := json.Unmarshal(data, &byKind); err != nil {
		return err
	}
	for kind := range KindCount {
		c[kind] = byKind[kind]
	}
	return nil
}
