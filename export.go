package signloop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"signloop/anim"
	"signloop/asl"
	"signloop/assets"
)

// The limits on an export, which is built in memory.
const (
	MaxExportSeconds      = 30 * 60 // of one performance
	MaxExportClips        = 2000
	MaxExportTotalSeconds = 4 * 60 * 60
)

// Export writes the Signer's rig as a GLB, with an animation for each of its performances, named for the text.
// With none, it writes the avatar alone.
func (s *Signer) Export(ctx context.Context, w io.Writer, performances ...*anim.Performance) error {
	return s.export(ctx, w, performances, (*assets.Exporter).Write)
}

// ExportAnimation is Export without geometry, materials or images. The animations play on the avatar that Export writes.
func (s *Signer) ExportAnimation(ctx context.Context, w io.Writer, performances ...*anim.Performance) error {
	return s.export(ctx, w, performances, (*assets.Exporter).WriteAnimation)
}

func (s *Signer) export(ctx context.Context, w io.Writer, performances []*anim.Performance,
	write func(*assets.Exporter, io.Writer, ...assets.Clip) error,
) error {
	if err := s.CheckExport(performances...); err != nil {
		return err
	}
	exporter, err := s.exporter()
	if err != nil {
		return err
	}
	clips := make([]assets.Clip, len(performances))
	for i, performance := range performances {
		clips[i] = clipOf(ctx, performance)
	}
	return write(exporter, w, clips...)
}

// CheckExport returns the error with which an export would refuse these performances, so that a caller can stop making more.
func (s *Signer) CheckExport(performances ...*anim.Performance) error {
	var total float64
	for _, performance := range performances {
		if performance == nil || performance.Rig() != s.rig {
			return errors.New("the performance is of another rig")
		}
		if total += performance.Duration; performance.Duration > MaxExportSeconds {
			return fmt.Errorf("the signing lasts %.0f s, and the limit for an export is %d s; split the text into lines of a corpus",
				performance.Duration, MaxExportSeconds)
		}
	}
	if len(performances) > MaxExportClips || total > MaxExportTotalSeconds {
		return fmt.Errorf("the limit for one file is %d clips and %d s in all; split the lines among several exports", MaxExportClips, MaxExportTotalSeconds)
	}
	return nil
}

// clipExtras tells a player what is being signed when. It is the animation's extras.
type clipExtras struct {
	Text     string         `json:"text"`
	Duration float64        `json:"duration"`
	Warnings []string       `json:"warnings,omitempty"`
	Signs    []exportedSign `json:"signs"`
}

type exportedSign struct {
	Gloss  string   `json:"gloss"`
	Kind   asl.Kind `json:"kind"`
	Start  float64  `json:"start"`
	End    float64  `json:"end"`
	Source [2]int   `json:"source"` // the bytes of the text that it translates
	Word   int      `json:"word"`   // its place in the gloss; the letters of a spelled word share one
}

func clipOf(ctx context.Context, performance *anim.Performance) assets.Clip {
	extras := clipExtras{performance.Text, performance.Duration, performance.Warnings, []exportedSign{}}
	word := -1
	for _, span := range performance.Signs {
		if !span.Joined || word < 0 {
			word++
		}
		extras.Signs = append(extras.Signs, exportedSign{span.Gloss, span.Kind, span.Start, span.End, span.Source, word})
	}
	return assets.Clip{
		Name: cmp.Or(fmt.Sprintf("%.60s", performance.Text), "signing"), Extras: extras, Rate: performance.StepRate(),
		Poses: func(yield func(*assets.Pose, error) bool) {
			for player := performance.Play(); player.Step(); {
				if !yield(&player.State().Pose, ctx.Err()) {
					return
				}
			}
		},
	}
}
