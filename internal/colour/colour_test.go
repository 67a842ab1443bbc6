package colour

import (
	"image/color"
	"testing"
)

func TestParse(t *testing.T) {
	want := color.RGBA{0x11, 0xaa, 0xff, 0xff}
	for text, valid := range map[string]bool{
		"#11aaff": true, "11AAFF": true, "#1af": true, "Sky": true,
		"": false, "#11aa": false, "#11aaffff": false, "skies": false,
	} {
		if got, ok := Parse(" "+text+" ", map[string]color.RGBA{"sky": want}); ok != valid || valid && got != want {
			t.Errorf("%q gave %v, %v", text, got, ok)
		}
	}
}
