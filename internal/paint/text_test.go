package paint

import (
	"testing"
	"unicode"
)

func TestEveryLatinLetterInUseIsDrawn(t *testing.T) {
	font := NewFont(12)
	// Left out: the blocks of phonetics and of medieval abbreviations, and four letters of Middle Welsh.
	for _, block := range [][2]rune{{'A', 0x2af}, {0x1e00, 0x1efb}, {0xfb00, 0xfb06}, {0xff21, 0xff5a}} {
		for r := block[0]; r <= block[1]; r++ {
			for _, drawn := range font.drawable(string(r)) {
				if _, has := font.face.GlyphAdvance(drawn); !has && unicode.Is(unicode.Latin, r) {
					t.Errorf("%c (%U) has no glyph", r, r)
				}
			}
		}
	}
	if got := font.drawable("Nguye\u0302\u0303n"); got != "Nguyễn" {
		t.Errorf("the accents are not joined: %+q", got)
	}
}
