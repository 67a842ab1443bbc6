package anim

import "testing"

// PlantOvershoot gives the arms Catmull–Rom curves until the test ends.
func PlantOvershoot(t *testing.T) {
	sound := armSlope
	armSlope = func(before, after float64, _ bool) float64 { return (before + after) / 2 }
	t.Cleanup(func() { armSlope = sound })
}

// PlantClampedClearance hides all room to spare from the resolvers until the test ends.
func PlantClampedClearance(t *testing.T) {
	sound := signedRoom
	signedRoom = func(room float64) float64 { return min(room, 0) }
	t.Cleanup(func() { signedRoom = sound })
}
