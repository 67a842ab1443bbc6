package web

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"signloop/asl"
	"signloop/internal/files"
	"signloop/internal/job"
)

// input says what to sign.
type input struct {
	Text   *string    `json:"text" help:"What to sign. Give this or script."`
	Script *scriptDoc `json:"script" help:"A script: its YAML as a string, or the same as a JSON object."`
	Gloss  bool       `json:"gloss" help:"The text is gloss, not English."`
	Tone   *asl.Tone  `json:"tone" help:"The feeling on the face: neutral, warm or serious. By default it follows each sentence."`
}

// scriptDoc is a script's text.
type scriptDoc string

// UnmarshalJSON lays an object out a field to a line, so that an error's line means something.
func (d *scriptDoc) UnmarshalJSON(raw []byte) error {
	var value any
	if err := json.Unmarshal(raw, &value); err != nil {
		return err
	}
	text, isText := value.(string)
	if !isText {
		laidOut, err := json.MarshalIndent(value, "", " ")
		*d = scriptDoc(laidOut)
		return err
	}
	text, err := files.ReadText(strings.NewReader(text))
	*d = scriptDoc(text)
	return err
}

func (in *input) given() bool { return in.Text != nil || in.Script != nil }

func (in *input) sentences() (sentences []job.Sentence, err error) {
	switch {
	case in.Text != nil && in.Script != nil:
		return nil, errors.New("give either text or script, not both")
	case in.Text != nil:
		sentences, err = job.FromText(*in.Text)
	case in.Script != nil:
		sentences, err = job.FromScript("script", string(*in.Script))
	default:
		return nil, errors.New("there is no text to sign: give text or script")
	}
	job.SetTone(sentences, in.Tone)
	return sentences, err
}

// signing says what to sign, and how.
type signing struct {
	input
	LeftHanded *bool              `json:"leftHanded" help:"Sign with the left hand dominant."`
	Speed      *float64           `json:"speed" help:"The pace, from 0.5 to 1.5."`
	Disable    []string           `json:"disable" help:"Stages of the solver to switch off, or groups of them."`
	Set        map[string]float64 `json:"set" help:"Tuning parameters to change."`
}

func (*signing) lane() lane { return quickLane }

// performer lays the request's options over the server's.
func (s *signing) performer(w *work) (*job.Performer, error) {
	options := w.signer.Options()
	options.Gloss = s.Gloss
	if s.LeftHanded != nil {
		options.LeftHanded = *s.LeftHanded
	}
	if s.Speed != nil {
		if err := job.CheckSpeed(*s.Speed); err != nil {
			return nil, err
		}
		options.Speed = *s.Speed
	}
	options.Disable = slices.Concat(options.Disable, s.Disable)
	if options.Set == nil {
		options.Set = s.Set
	} else {
		maps.Copy(options.Set, s.Set)
	}
	signer, err := w.signer.With(options)
	if err != nil {
		return nil, err
	}
	return job.NewPerformer(signer, w.warn), nil
}

// prepare returns the sentences and who is to sign them. It refuses too many signs before any is planned.
func (s *signing) prepare(ctx context.Context, w *work) (*job.Performer, []job.Sentence, error) {
	sentences, err := s.sentences()
	if err != nil {
		return nil, nil, err
	}
	performer, err := s.performer(w)
	if err != nil || !w.long {
		return performer, sentences, err
	}
	utterances, err := job.NewPerformer(performer.Signer, nil).ReadAll(ctx, sentences)
	if err != nil {
		return nil, nil, err
	}
	return performer, sentences, checkSigns(utterances)
}

func checkSigns(utterances []*asl.Utterance) error {
	signs := 0
	for _, u := range utterances {
		if u != nil {
			signs += len(u.Tokens)
		}
	}
	if signs > MaxSigns {
		return pastLimit("that is %d signs and letters, and the limit for one request is %d; split it, or use the command", signs, MaxSigns)
	}
	return nil
}
