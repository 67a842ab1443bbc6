package web

import (
	"cmp"
	"context"
	"errors"
	"io"

	"signloop/asl/script"
	"signloop/diag"
	"signloop/internal/job"
)

// command is one of the program's, as POST /v1/NAME.
type command struct {
	name, summary string
	answers       []string // content types, the usual one first
	newTask       func() task
}

var commands = []command{
	{"gloss", "The ASL gloss, with what was spelled or guessed; a line of JSON for each line of a script.",
		[]string{jsonType, jsonLinesType, textType}, func() task { return &glossTask{JSON: true} }},
	{"script", "A script to review and correct.", []string{yamlType}, func() task { return new(scriptTask) }},
	{"trace", "The posed rig, frame by frame; a line of JSON for each line of a script.",
		[]string{jsonType, jsonLinesType}, func() task { return &traceTask{FPS: 60} }},
	{"sweep", "The artifacts and the guards. With no text, those of the built-in corpus.",
		[]string{jsonType, textType}, func() task { return &sweepTask{JSON: true} }},
	{"filmstrip", "A contact sheet.", []string{pngType}, func() task { return new(filmstripTask) }},
	{"video", "A video.", []string{"video/mp4", "video/webm", "image/gif"}, func() task { return new(videoTask) }},
	{"export", "The avatar and its signing as a GLB, with an animation for each line of a script.",
		[]string{glbType}, func() task { return new(exportTask) }},
}

const yamlType = "application/yaml"

// linesType is that of a line of JSON for each sentence.
func linesType(sentences []job.Sentence) string {
	if len(sentences) == 1 {
		return jsonType
	}
	return jsonLinesType
}

type glossTask struct {
	input
	JSON bool `json:"json" help:"False gives lines of gloss as plain text."`
	Full bool `json:"full" help:"In plain text, also give markers, breaks and verb directions."`
}

func (*glossTask) lane() lane { return quickLane }

func (t *glossTask) run(ctx context.Context, w *work) error {
	sentences, err := t.sentences()
	if err != nil {
		return err
	}
	reader := job.Reader{Translator: w.signer.Translator(), Gloss: t.Gloss, Warn: w.warn}
	contentType := textType
	if t.JSON {
		contentType = linesType(sentences)
	}
	out := w.begin(contentType)
	return each(ctx, sentences, func(s job.Sentence) error { return reader.WriteGloss(out, s, t.Full, t.JSON) })
}

func each(ctx context.Context, sentences []job.Sentence, do func(job.Sentence) error) error {
	for _, s := range sentences {
		if err := cmp.Or(do(s), ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

type scriptTask struct{ signing }

func (t *scriptTask) run(ctx context.Context, w *work) error {
	performer, sentences, err := t.prepare(ctx, w)
	if err != nil {
		return err
	}
	lines, err := performer.Script(ctx, sentences, nil)
	if err != nil {
		return err
	}
	return script.Write(w.begin(yamlType), lines)
}

type traceTask struct {
	signing
	FPS job.FrameRate `json:"fps" schema:"integer" help:"Frames a second; 60 by default."`
}

func (t *traceTask) run(ctx context.Context, w *work) error {
	performer, sentences, err := t.prepare(ctx, w)
	if err != nil {
		return err
	}
	tracer := diag.NewTracer(w.begin(linesType(sentences)), w.signer.Rig(), int(t.FPS))
	return each(ctx, sentences, func(s job.Sentence) error {
		performance, err := performer.Perform(ctx, s)
		if err != nil {
			return err
		}
		return tracer.Write(ctx, s.Text, performance)
	})
}

type exportTask struct {
	signing
	AnimationOnly bool `json:"animationOnly" help:"Leave the avatar out. The animation plays on the one at /v1/avatar."`
	AvatarOnly    bool `json:"avatarOnly" help:"Give the avatar with no signing. It takes no text."`
}

func (t *exportTask) lane() lane { return longIf(!t.AnimationOnly) }

func (t *exportTask) run(ctx context.Context, w *work) error {
	if t.AvatarOnly && (t.AnimationOnly || t.given()) {
		return errors.New("avatarOnly signs nothing, so it does not go with text, script or animationOnly")
	} else if t.AvatarOnly {
		return w.signer.Export(ctx, w.begin(glbType))
	}
	performer, sentences, err := t.prepare(ctx, w)
	if err != nil {
		return err
	}
	performances, err := performer.Clips(ctx, sentences)
	switch {
	case err != nil:
		return err
	case t.AnimationOnly: // the lookout would cost the player a second play of every sentence
		return performer.Signer.ExportAnimation(ctx, w.begin(glbType), performances...)
	}
	var lookout job.Lookout
	for _, performance := range performances {
		if err := lookout.Watch(ctx, "", performance, w.warn); err != nil {
			return err
		}
	}
	return performer.Signer.Export(ctx, w.begin(glbType), performances...)
}

// writeAvatar exports the avatar with one animation, of standing at rest.
func (s *Server) writeAvatar(w io.Writer) error {
	ctx := context.Background() // every client shares the result
	rest, err := s.config.Signer.Planner().Rest(ctx)
	if err != nil {
		return err
	}
	return s.config.Signer.Export(ctx, w, rest)
}
