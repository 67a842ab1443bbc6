package nearest

import "testing"

func TestEdits(t *testing.T) {
	for _, c := range []struct {
		from, to string
		want     int
	}{{"chin", "CHIN", 0}, {"chni", "chin", 1}, {"", "ear", 3}, {"café", "cafe", 1}, {"brow", "elbow", 3}} {
		if got := Edits(c.from, c.to); got != c.want {
			t.Errorf("%q to %q takes %d edits, want %d", c.from, c.to, got, c.want)
		}
	}
}

func TestUnknownOffersTheNearest(t *testing.T) {
	if got := Unknown("site", "chni", []string{"cheek"}, []string{"chin"}).Error(); got != `unknown site "chni"; the nearest is "chin"` {
		t.Error(got)
	}
	if got := Unknown("site", "chni").Error(); got != `unknown site "chni"` {
		t.Error(got)
	}
}
