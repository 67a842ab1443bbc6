package web

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"signloop/asl"
	"signloop/diag"
	"signloop/internal/lexcheck"
	"signloop/web/internal/signdir"
)

// previewTask performs and checks a sign that is not saved.
type previewTask struct {
	Source string `json:"source"`
	ToMe   bool   `json:"toMe"` // show a directional verb's form toward the signer
}

func (*previewTask) lane() lane { return quickLane }

func (t *previewTask) run(ctx context.Context, w *work) error {
	draft, err := signdir.ReadDraft(t.Source)
	if err != nil {
		return err
	}
	sign, shown := draft.Sign, lexcheck.Alone(draft.Sign)
	form := shown.Text
	if t.ToMe && sign.ToMe != nil {
		shown.Tokens[0].Subject, shown.Tokens[0].Object = asl.Second, asl.First
		form = shown.FullGloss()
	}
	performance, err := w.signer.PerformUtterance(ctx, shown)
	if err != nil {
		return err
	}
	var clip bytes.Buffer
	if err := w.signer.ExportAnimation(ctx, &clip, performance); err != nil {
		return err
	}
	report, err := lexcheck.Check(ctx, w.signer, lexcheck.Job{Signs: []*asl.Sign{sign}, Instrument: w.server.instrument()})
	if err != nil {
		return err
	}
	result := &report.Signs[0]
	problems := append([]string{}, result.Problems()...)
	return json.NewEncoder(w.begin(jsonType)).Encode(object{
		"clip": clip.Bytes(), "problems": problems, "fits": lexcheck.Fits(w.signer.Planner(), sign),
		"artifacts": slices.DeleteFunc(result.Artifacts, func(e diag.Event) bool { return e.Text != form }),
	})
}

// mendTask looks for the nearest lines of a sign that pass the check, as `lexicon fit` does.
type mendTask struct {
	Source string `json:"source"`
}

func (*mendTask) lane() lane { return longLane }

func (t *mendTask) run(ctx context.Context, w *work) error {
	draft, err := signdir.ReadDraft(t.Source)
	if err != nil {
		return err
	}
	mended, passes, err := lexcheck.NewMender(w.signer).Mend(ctx, draft.Sign)
	if err != nil {
		return err
	}
	lines := map[string]string{} // by their paths in the entry, such as then.hand
	compare := func(prefix string, written, parts []asl.Part) {
		for i, part := range parts {
			path := prefix + strings.Repeat("then.", i)
			if !slices.Equal(written[i].Hand, part.Hand) {
				lines[path+"hand"] = asl.WritePostures(part.Hand)
			}
			if !slices.Equal(written[i].Other, part.Other) {
				lines[path+"other"] = asl.WritePostures(part.Other)
			}
		}
	}
	compare("", draft.Sign.Parts, mended.Parts)
	compare("toMe.", draft.Sign.ToMe, mended.ToMe)
	return json.NewEncoder(w.begin(jsonType)).Encode(object{"lines": lines, "passes": passes})
}
