package asl

import (
	"os"
	"strings"
	"testing"
)

func TestEveryLetterAndDigitHasAHandshape(t *testing.T) {
	for _, name := range strings.Split("abcdefghijklmnopqrstuvwxyz0123456789", "") {
		if _, ok := LookUpHandshape(name); !ok {
			t.Errorf("no handshape for %s", name)
		}
	}
	if _, ok := LookUpHandshape("fist"); ok {
		t.Error("an unknown name was found")
	}
}

func TestHandshapesAreDistinctAndComplete(t *testing.T) {
	needsFinger := map[ThumbPlace]bool{ThumbOver: true, ThumbUnder: true, ThumbTipToTip: true, ThumbPadToPad: true, ThumbOnNail: true}
	names := map[Handshape]string{}
	for _, name := range HandshapeNames() {
		shape, ok := LookUpHandshape(name)
		if !ok {
			t.Fatalf("%s is listed but not found", name)
		}
		if needsFinger[shape.Thumb] != (shape.Finger != 0) {
			t.Errorf("%s: thumb place %d with finger %d", name, shape.Thumb, shape.Finger)
		}
		original := shape.Name
		shape.Name = ""
		if other, ok := names[shape]; ok && other != original {
			t.Errorf("%s is the same as %s but not its alias", name, other)
		}
		names[shape] = original
	}
}

func TestHandshapesAreDocumented(t *testing.T) {
	page, err := os.ReadFile("../docs/signs.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range HandshapeNames() {
		if len(name) > 1 && !strings.Contains(string(page), "`"+name+"`") {
			t.Errorf("docs/signs.md does not describe %s", name)
		}
	}
}
