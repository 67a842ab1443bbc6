package palette

import "testing"

func TestEveryToneStandsOutFromItsDefaultTop(t *testing.T) {
	for _, tone := range SkinTones {
		// WCAG asks 3:1 of the parts of a graphic.
		if contrast := Contrast(tone.Color, TopFor(tone.Color)); contrast < 3 {
			t.Errorf("%s has a contrast of %.1f", tone.Name, contrast)
		}
	}
}
