package web

import (
	"errors"
	"net/http"
	"path/filepath"
	"slices"

	"signloop/anim"
	"signloop/asl"
	"signloop/web/internal/gate"
	"signloop/web/internal/signdir"
)

// The requests under /studio/ serve the studio's own page, and change with it.

func (s *Server) describeSetup(w http.ResponseWriter, r *http.Request) error {
	setup := map[string]any{
		"readOnly": "", "problem": "",
		"tones": []asl.Tone{asl.Neutral, asl.Warm, asl.Serious}, "speeds": []float64{anim.MinSpeed, anim.MaxSpeed},
		"switches": anim.Switches(), "switchGroups": anim.SwitchGroups(),
		"notation": notation(),
	}
	if err := s.maySave(r); err != nil {
		setup["readOnly"] = err.Error()
	}
	if _, problem := s.signs.Signer(); problem != nil && gate.IsLocal(r) { // it names files
		setup["problem"] = problem.Error()
	}
	sendJSON(w, http.StatusOK, setup)
	return nil
}

func notation() map[string]any {
	names, aliases := handshapes()
	return map[string]any{
		"handshapes": names, "aliases": aliases,
		"spacePlaces": asl.SpacePlaces, "bodySites": asl.BodySites, "handSites": asl.HandSites, "armSites": asl.ArmSites,
		"choices": map[string][]string{
			"class": asl.WordClasses, "face": asl.Feelings, "brows": asl.BrowMoves, "mouth": asl.MouthShapes,
			"head": asl.HeadMoves, "gaze": asl.Gazes, "body": asl.BodyMoves,
		},
	}
}

// handshapes lists the digits and letters first. An alias maps to the name that it stands for.
func handshapes() (names []string, aliases map[string]string) {
	aliases = map[string]string{}
	for _, name := range asl.HandshapeNames() {
		if shape, _ := asl.LookUpHandshape(name); shape.Name == name {
			names = append(names, name)
		} else {
			aliases[name] = shape.Name
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return min(len(a), 2) - min(len(b), 2) })
	return names, aliases
}

// maySave returns the reason why the maker of a request may not save signs, or nil.
func (s *Server) maySave(r *http.Request) error {
	switch loopback, _ := r.Context().Value(onLoopback{}).(bool); {
	case s.config.ReadOnly:
		return errors.New("signs cannot be saved, since the service runs with --read-only")
	case !loopback || !gate.IsLocal(r):
		return errors.New("signs can be saved only on the service's own machine, while it listens on loopback")
	case len(s.config.LexiconDirs) == 0:
		return errors.New("to save signs, start the service with --lexicon and a folder for them")
	}
	return nil
}

// saveSign is the only request that writes. Which file it writes depends on the folder alone.
func (s *Server) saveSign(w http.ResponseWriter, r *http.Request) error {
	if err := s.maySave(r); err != nil {
		return failure{http.StatusForbidden, err}
	}
	if !gate.IsFromStudio(r) {
		return failure{http.StatusForbidden, errors.New("only the studio's own page may save signs")}
	}
	var body struct {
		Source string `json:"source"`
		Was    string `json:"was"` // the entry's source when it was opened; empty for a new one
	}
	if err := decodeRest(w, r, nil, &body); err != nil {
		return err
	}
	draft, err := signdir.ReadDraft(body.Source)
	if err != nil {
		return err
	}
	path, err := s.signs.Save(draft, body.Was)
	if _, conflict := errors.AsType[signdir.Conflict](err); conflict {
		return failure{http.StatusConflict, err}
	} else if err != nil {
		return ownFault(err)
	}
	s.config.Logger.Info("saved a sign", "gloss", draft.Sign.Gloss, "file", path)
	sendJSON(w, http.StatusOK, map[string]string{"gloss": draft.Sign.Gloss, "file": filepath.Base(path)})
	return nil
}
