package page

import (
	"image"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"signloop/diag"
)

func TestTextStaysText(t *testing.T) {
	const text = `<script>alert("x")</script> %s`
	counts := diag.Counts{diag.Flicker: 1}
	report := &diag.Report{Rig: "<b>.glb", Sentences: 1, Speed: 1, Runs: []diag.Run{{
		FPS: 60, Total: 1, Counts: counts,
		Events:     []diag.Event{{Kind: diag.Flicker, Text: text, Gloss: "<i>", Pixels: 2.5}},
		NearMisses: []diag.Event{{Kind: diag.Flicker, Text: text, Size: 108.3, Unit: "ms", Threshold: 100}},
		BySentence: []diag.Sentence{{Text: text, Counts: counts, Guards: diag.Guards{ContactGapGloss: `"><i>`}}},
	}}}
	var out strings.Builder
	err := Write(&out, report, Options{
		Draw:  func(diag.Event) (image.Image, error) { return image.NewRGBA(image.Rect(0, 0, 8, 8)), nil },
		Flags: []string{"--rig=<b>.glb"},
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, markup := range []string{"<script", "<b>.glb", "<i>", "://"} {
		if strings.Contains(out.String(), markup) {
			t.Errorf("the page holds %s", markup)
		}
	}
	for _, want := range []string{"1 artifact at 60 fps", "108.3 ms against 100", "handshape error", "-- &#39;&lt;script&gt;", "&lt;/script&gt; %s", `src="data:image/jpeg;base64,`} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestAShellReadsBackEachWord(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}
	words := []string{"plain", "--rig=a b.glb", "It's $19.99", `"quoted" \ back`, "`tick` *", "~", "#", "", "é"}
	printed, err := exec.CommandContext(t.Context(), "sh", "-c", `printf '%s\n' `+shellLine(words)).Output()
	if got := strings.Split(strings.TrimSuffix(string(printed), "\n"), "\n"); err != nil || !slices.Equal(got, words) {
		t.Errorf("got %q, %v", got, err)
	}
}
