package assets_test

import (
	"slices"
	"strings"
	"testing"

	"signloop/assets"
	"signloop/geom"
	"signloop/internal/audition"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

func TestTheBuiltInAvatarPassesItsAudition(t *testing.T) {
	if report := testkit.Must(audition.Run(t.Context(), testrig.BuiltIn())); len(report.Tried) == 0 || report.Faults != nil {
		t.Errorf("tried %v: %+v", report.Tried, report.Faults)
	}
}

func TestTheMappingThatAnAuditionPrintsMendsItsFaults(t *testing.T) {
	v := newVariant(t)
	// A tray round the neck keeps a hand from the chin.
	v.ball("ruff", "Neck", builtInSite("throat").Add(geom.V(0, -0.03, 0)), geom.V(0.3, 0.015, 0.3))
	path := v.file()
	before := testkit.Must(audition.Run(t.Context(), testkit.Must(assets.Load(path, ""))))
	var text strings.Builder
	if err := before.WriteText(&text); err != nil {
		t.Fatal(err)
	}
	_, mapping, found := strings.Cut(text.String(), "--map:\n")
	if !found || !strings.Contains(mapping, `"ruff"`) || strings.Contains(text.String(), "can sign.") {
		t.Fatal(&text)
	}
	after := testkit.Must(audition.Run(t.Context(), testkit.Must(assets.Load(path, tempFile(t, "map.yaml", mapping)))))
	for _, fault := range before.Faults {
		if fault.Mend != "" && slices.ContainsFunc(after.Faults, func(f assets.Fault) bool { return f.Sign == fault.Sign && f.What == fault.What }) {
			t.Errorf("%+v is still there with\n%s", fault, mapping)
		}
	}
	if len(after.Faults) >= len(before.Faults) {
		t.Errorf("the faults were %+v, and are %+v", before.Faults, after.Faults)
	}
}
