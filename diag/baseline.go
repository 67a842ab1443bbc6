package diag

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"signloop/assets"
	"signloop/assets/avatar"
	"signloop/internal/files"
)

// WriteBaseline writes the report without its events, a sentence a line, so that a change reads well in a diff.
func (r *Report) WriteBaseline(w io.Writer) error {
	baseline := *r
	baseline.Runs = slices.Clone(r.Runs)
	for i := range baseline.Runs {
		run := &baseline.Runs[i]
		run.Events, run.Hidden, run.NearMisses = nil, nil, nil
	}
	var text bytes.Buffer
	if err := WriteJSON(&text, &baseline); err != nil {
		return err
	}
	// Inside a string these quotes would be escaped, so only structure matches.
	_, err := strings.NewReplacer(`{"fps":`, "\n"+`{"fps":`, `{"text":`, "\n "+`{"text":`).WriteString(w, text.String())
	return err
}

// ReadBaseline reads what WriteBaseline or WriteJSON wrote.
func ReadBaseline(r io.Reader) (*Report, error) {
	text, err := files.ReadText(r)
	if err != nil {
		return nil, err
	}
	var baseline Report
	err = json.Unmarshal([]byte(text), &baseline)
	switch {
	case baseline.Version > reportVersion:
		return nil, fmt.Errorf("it is version %d, and this signloop reads version %d", baseline.Version, reportVersion)
	case err != nil:
		return nil, fmt.Errorf("it is not a baseline: %w", err)
	case baseline.Version != reportVersion || len(baseline.Runs) == 0:
		return nil, errors.New("it is not a baseline: it needs a version and at least one run")
	}
	for _, run := range baseline.Runs {
		if err := checkRate(run.FPS); err != nil {
			return nil, fmt.Errorf("it is damaged: %w", err)
		}
		if len(run.BySentence) != baseline.Sentences || baseline.Sentences == 0 {
			return nil, fmt.Errorf("it is damaged: it names %d sentences and holds %d at %d fps", baseline.Sentences, len(run.BySentence), run.FPS)
		}
	}
	return &baseline, nil
}

// notRecorded stands for a guard that was not yet measured when a baseline was written.
const notRecorded = -1

// UnmarshalJSON marks the guards that an older baseline lacks, so that they are not compared.
func (s *Sentence) UnmarshalJSON(data []byte) error {
	type fields Sentence
	s.MaxHandshapeErrorDeg, s.EyesCoveredSeconds, s.MaxOutOfFramePx = notRecorded, notRecorded, notRecorded
	return json.Unmarshal(data, (*fields)(s))
}

// Admits says why a sweep could not be compared with this baseline, or returns nil.
// Sentences may follow those of the baseline, but not change them.
func (r *Report) Admits(rig *assets.Rig, texts []string, rates []int) error {
	return r.admits(rig.Name, rig.SHA256, texts, rates)
}

func (r *Report) admits(rig, sha string, texts []string, rates []int) error {
	// The built-in avatar is the same signer in every release, however it is drawn.
	if bothBuiltIn := rig == avatar.Name && r.Rig == avatar.Name; sha != r.RigSHA256 && !bothBuiltIn {
		return fmt.Errorf("it was recorded on a different rig: %s (SHA-256 %.12s), not %s (%.12s)", r.Rig, r.RigSHA256, rig, sha)
	}
	for _, fps := range rates {
		run := r.run(fps)
		if run == nil {
			return fmt.Errorf("it has no run at %d fps, only at %s", fps, joinRates(r.Rates()))
		}
		for i, was := range run.BySentence {
			switch {
			case i >= len(texts):
				return fmt.Errorf("the corpus was edited: it ends before sentence %d, %q", i+1, was.Text)
			case texts[i] != was.Text:
				return fmt.Errorf("the corpus was edited: sentence %d was %q and is now %q", i+1, was.Text, texts[i])
			}
		}
	}
	return nil
}

// Regressions lists, a line each, the ways in which a report is worse than a baseline.
// No gain in one sentence or kind pays for a loss in another.
func (r *Report) Regressions(baseline *Report) ([]string, error) {
	var texts []string
	for _, s := range r.Runs[0].BySentence {
		texts = append(texts, s.Text)
	}
	if err := baseline.admits(r.Rig, r.RigSHA256, texts, r.Rates()); err != nil {
		return nil, err
	}
	var lines []string
	rates := map[string][]int{} // most of what is worse is so at every rate
	for _, run := range r.Runs {
		for _, line := range run.regressions(baseline.run(run.FPS)) {
			if rates[line] == nil {
				lines = append(lines, line)
			}
			rates[line] = append(rates[line], run.FPS)
		}
	}
	for i, line := range lines {
		lines[i] = fmt.Sprintf("%s at %s fps", line, joinRates(rates[line]))
	}
	return lines, nil
}

func (r *Run) regressions(baseline *Run) (lines []string) {
	released := 0
	for i := range baseline.BySentence {
		now := &r.BySentence[i]
		released += now.Released
		for _, change := range now.regressions(&baseline.BySentence[i]) {
			lines = append(lines, fmt.Sprintf("sentence %d, %q: %s", i+1, now.Text, change))
		}
	}
	if baseline.Released > 0 && released == 0 {
		lines = append(lines, fmt.Sprintf("released fell from %d to 0", baseline.Released))
	}
	return lines
}

func (s *Sentence) regressions(was *Sentence) (changes []string) {
	for kind := range KindCount {
		if s.Counts[kind] > was.Counts[kind] {
			changes = append(changes, fmt.Sprintf("%s rose from %d to %d", kind, was.Counts[kind], s.Counts[kind]))
		}
	}
	for _, guard := range []struct {
		name, gloss     string
		was, now, worse float64
	}{
		{"maxContactGapMm", s.ContactGapGloss, was.MaxContactGapMm, s.MaxContactGapMm, baselineMm},
		{"maxStrokeCorrectionMm", s.StrokeCorrectionGloss, was.MaxStrokeCorrectionMm, s.MaxStrokeCorrectionMm, baselineMm},
		{"maxOrientationErrorDeg", s.OrientationErrorGloss, was.MaxOrientationErrorDeg, s.MaxOrientationErrorDeg, baselineDeg},
		{"maxHandshapeErrorDeg", s.HandshapeErrorGloss, was.MaxHandshapeErrorDeg, s.MaxHandshapeErrorDeg, baselineDeg},
		{"eyesCoveredSeconds", s.EyesCoveredGloss, was.EyesCoveredSeconds, s.EyesCoveredSeconds, baselineCover},
		{"maxOutOfFramePx", s.OutOfFrameGloss, was.MaxOutOfFramePx, s.MaxOutOfFramePx, baselinePx},
		{"seconds", "", was.Seconds, s.Seconds, was.Seconds * baselineLength},
	} {
		if guard.was != notRecorded && guard.now > guard.was && round(guard.now-guard.was-guard.worse, 6) >= 0 {
			changes = append(changes, fmt.Sprintf("%s rose from %g to %g%s", guard.name, guard.was, guard.now, inSign(guard.gloss)))
		}
	}
	return changes
}
