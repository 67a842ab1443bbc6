package main

import (
	"context"
	"fmt"

	"signloop"
	"signloop/anim"
	"signloop/assets"
)

// signerFlags are those of every command that signs.
type signerFlags struct {
	rigFlags
	languageFlags
	motionFlags
}

// motionFlags say how signs become motion.
type motionFlags struct {
	LeftHanded bool               `help:"Sign with the left hand dominant."`
	Speed      float64            `default:"1" placeholder:"X" help:"The pace, from ${speeds}."`
	Disable    []string           `placeholder:"SWITCH" help:"Switch off stages of the solver: ${switches}; or a group of them: ${groups}."`
	Set        map[string]float64 `placeholder:"NAME=VALUE" mapsep:"," help:"Change a tuning parameter: ${parameters}."`
}

func (f *signerFlags) signer(con *console) (*signloop.Signer, error) {
	rig, err := f.loadRig(con)
	if err != nil {
		return nil, err
	}
	return f.signerFor(rig)
}

func (f *signerFlags) signerFor(rig *assets.Rig) (*signloop.Signer, error) {
	if f.Speed == 0 { // the library would take it for the default
		return nil, fmt.Errorf("speed 0 is outside %v to %v", anim.MinSpeed, anim.MaxSpeed)
	}
	return signloop.New(rig, signloop.Options{
		LexiconDir: f.Lexicon, Gloss: f.Gloss, LeftHanded: f.LeftHanded, Speed: f.Speed, Disable: f.Disable, Set: f.Set,
	})
}

// perform also prints the warnings. For a corpus line with nothing to sign it returns nil and no error.
func (s sentence) perform(ctx context.Context, con *console, signer *signloop.Signer) (*anim.Performance, error) {
	performance, err := signer.Perform(ctx, s.text)
	if err != nil {
		return nil, s.excuse(con, err)
	}
	con.warn(s.place, performance.Warnings...)
	return performance, nil
}

// writeEach performs the sentences and has write make a file of each. For TEXT that file
// is output. For a corpus, output is a folder, and the path of each file made is printed.
func writeEach(ctx context.Context, con *console, signer *signloop.Signer, sentences []sentence,
	output, extension string, write func(performance *anim.Performance, path string) error,
) error {
	return each(ctx, con, sentences, func(s sentence) error {
		performance, err := s.perform(ctx, con, signer)
		if performance == nil {
			return err
		}
		if s.place == "" {
			return write(performance, output)
		}
		path, err := inBatch("-o", output, s.fileName(extension))
		if err != nil {
			return err
		}
		if err := write(performance, path); err != nil {
			return fmt.Errorf("%s: %w", s.place, err)
		}
		_, err = fmt.Fprintln(con.stdout, path)
		return err
	})
}
