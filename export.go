package signloop

import (
	"context"
	"errors"
	"fmt"
	"io"

	"signloop/anim"
	"signloop/assets"
)

// MaxExportSeconds is the length of the longest performance that Export takes, since a GLB is built in memory.
const MaxExportSeconds = 30 * 60

// exportedSign tells a player what is being signed when. The list is the animation's extras.signs.
type exportedSign struct {
	Gloss string  `json:"gloss"`
	Start float64 `json:"start"`
	End   float64 `json:"end"`
}

// Export writes the Signer's rig as a GLB, with one of its performances as the only animation.
func (s *Signer) Export(ctx context.Context, w io.Writer, performance *anim.Performance) error {
	if performance.Rig() != s.rig {
		return errors.New("the performance is of another rig")
	}
	if performance.Duration > MaxExportSeconds {
		return fmt.Errorf("the signing lasts %.0f s, and the limit for an export is %d s; split the text into lines of a corpus",
			performance.Duration, MaxExportSeconds)
	}
	exporter, err := s.exporter()
	if err != nil {
		return err
	}
	signs := make([]exportedSign, len(performance.Signs))
	for i, span := range performance.Signs {
		signs[i] = exportedSign{span.Gloss, span.Start, span.End}
	}
	return exporter.Write(w, assets.Clip{
		Name:   fmt.Sprintf("%.60s", performance.Text),
		Extras: map[string]any{"text": performance.Text, "signs": signs},
		Rate:   performance.StepRate(),
		Poses: func(yield func(*assets.Pose, error) bool) {
			for player := performance.Play(); player.Step(); {
				if !yield(&player.State().Pose, ctx.Err()) {
					return
				}
			}
		},
	})
}
