package job

import (
	"context"
	"fmt"
	"io"
	"math"
	"sync"

	"signloop"
	"signloop/anim"
	"signloop/diag"
	"signloop/geom"
	"signloop/render"
	"signloop/render/filmstrip"
)

// Stage is what drawing needs, all of one rig.
type Stage struct {
	Signer     *signloop.Signer
	Renderer   *render.Renderer
	Instrument func() *diag.Instrument // called only if artifacts are to be found
}

// NewStage makes its instrument on first use.
func NewStage(signer *signloop.Signer, renderer *render.Renderer) Stage {
	return Stage{signer, renderer, sync.OnceValue(func() *diag.Instrument { return diag.New(signer.Rig()) })}
}

// Filmstrip has the options of the filmstrip command. The zero value is its default.
type Filmstrip struct {
	Views           []render.View
	Frames, Cell    int
	From, To        *float64 // seconds
	Mark, Colliders bool
}

func (f *Filmstrip) options() filmstrip.Options {
	options := filmstrip.Options{Views: f.Views, Cell: f.Cell, Frames: f.Frames, Paths: f.Mark}
	if f.From != nil || f.To != nil {
		options.Between = &filmstrip.Stretch{To: math.Inf(1)}
	}
	if f.From != nil {
		options.Between.From = *f.From
	}
	if f.To != nil {
		options.Between.To = *f.To
	}
	return options
}

// Check refuses options that no performance could satisfy.
func (f *Filmstrip) Check() error {
	options := f.options()
	return options.Check()
}

// Write draws a performance's sheet as a PNG.
func (f *Filmstrip) Write(ctx context.Context, w io.Writer, stage Stage, performance *anim.Performance) (err error) {
	options := f.options()
	if f.Colliders {
		options.Colliders = stage.Signer.Planner()
	}
	if f.Mark {
		if options.Marks, err = Artifacts(ctx, stage.Instrument(), performance); err != nil {
			return err
		}
	}
	return filmstrip.Write(ctx, w, stage.Renderer, performance, options)
}

// Artifacts marks what diag finds on a performance's solver steps.
func Artifacts(ctx context.Context, instrument *diag.Instrument, performance *anim.Performance) (marks []render.Event, err error) {
	findings, err := instrument.Inspect(ctx, performance, int(performance.StepRate()))
	if err != nil {
		return nil, err
	}
	for _, event := range findings.Events[0] {
		mark := render.Mark{At: geom.FromArray(event.At), Label: fmt.Sprintf("%s %.3g %s", event.Kind, event.Size, event.Unit)}
		marks = append(marks, render.Event{Mark: mark, From: event.Start, To: event.End})
	}
	return marks, nil
}
