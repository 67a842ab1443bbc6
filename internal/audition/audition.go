// Package audition has an avatar perform a few telling signs. A rig goes in, and out comes what
// goes wrong on it, each fault with the line of a mapping file that was tried and mends it.
package audition

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"signloop"
	"signloop/anim"
	"signloop/assets"
	"signloop/diag"
	"signloop/geom"
)

// pieces are performed one at a time, in gloss. Between them they touch each part of the head, the chest
// and the other arm, bring the sleeves together, and close the fist in the ways that tell letters apart.
var pieces = []string{"MOTHER", "FATHER", "HAT", "HOME", "THANK-YOU", "PLEASE", "THREE-DAY", "SCHOOL", "TIME", "LOVE", "fs-SALEMY"}

// fault is the worst thing of one sort that a piece shows.
type fault struct {
	piece  string
	sort   sort
	what   string
	pose   assets.Pose // when it is worst
	places []geom.Vec  // where something may be in the way then
	// A missed contact has the sites that should have met.
	site, target *assets.Site
}

type sort int

const (
	contact sort = iota
	handshape
	overlap
)

// stage performs on one rig.
type stage struct {
	signer     *signloop.Signer
	instrument *diag.Instrument
	spotter    diag.Spotter
}

func newStage(rig *assets.Rig) (*stage, error) {
	signer, err := signloop.New(rig, signloop.Options{Gloss: true})
	if err != nil {
		return nil, err
	}
	return &stage{signer: signer, instrument: diag.New(rig)}, nil
}

// frameRate is that at which overlaps are sought.
const frameRate = 30

func (s *stage) perform(ctx context.Context, piece string) (faults []fault, err error) {
	performance, err := s.signer.Perform(ctx, piece)
	if err != nil {
		return nil, err
	}
	misses, err := s.spotter.Misses(ctx, performance)
	if err != nil {
		return nil, err
	}
	findings, err := s.instrument.Inspect(ctx, performance, frameRate)
	if err != nil {
		return nil, err
	}
	for _, miss := range misses {
		if f := s.missed(performance, miss); !slices.ContainsFunc(faults, func(was fault) bool { return was.sort == f.sort }) {
			f.piece = piece
			faults = append(faults, f)
		}
	}
	if events := findings.Events[0]; len(events) > 0 {
		worst := slices.MaxFunc(events, func(a, b diag.Event) int { return int(a.Pixels - b.Pixels) })
		faults = append(faults, fault{
			piece: piece, sort: overlap, pose: performance.Play().At(worst.Peak).Pose, places: []geom.Vec{geom.FromArray(worst.At)},
			what: fmt.Sprintf("%s of %.3g %s (%s)", worst.Kind, worst.Size, worst.Unit, strings.Join(worst.Parts, ", ")),
		})
	}
	return faults, nil
}

func (s *stage) missed(performance *anim.Performance, miss diag.Miss) fault {
	f := fault{sort: handshape, what: fmt.Sprintf("the %s is %.0f° from its place in the handshape %q", miss.Digit, miss.ErrorDeg, miss.Shape)}
	at := miss.Start
	if miss.Shape == "" {
		f.sort, f.what = contact, fmt.Sprintf("%s stays %.0f mm from %s", miss.Site, miss.GapMm, miss.Target)
		for _, c := range performance.Contacts {
			if c.End >= miss.Start && c.Target != nil && c.Target.Name == miss.Target && c.Site != nil {
				f.site, f.target, at = c.Site, c.Target, c.Start
				break
			}
		}
	}
	f.pose = performance.Play().At(at).Pose
	for _, side := range assets.Sides {
		landmarks := s.signer.Rig().Landmarks(&f.pose, side)
		f.places = append(f.places, landmarks[:]...)
		f.places = append(f.places, f.pose.Bones[side.Bone(assets.Forearm)].Pos.Lerp(landmarks[0], 0.5))
	}
	return f
}

// Run auditions a rig, and returns its report with Tried and Faults filled in.
func Run(ctx context.Context, rig *assets.Rig) (*assets.Report, error) {
	s, err := newStage(rig)
	if err != nil {
		return nil, err
	}
	var faults []fault
	for _, piece := range pieces {
		found, err := s.perform(ctx, piece)
		if err != nil {
			return nil, err
		}
		faults = append(faults, found...)
	}
	mends, err := findMends(ctx, rig, faults)
	if err != nil {
		return nil, err
	}
	report := rig.Report()
	report.Tried = slices.Clone(pieces)
	for i, f := range faults {
		out := assets.Fault{Sign: f.piece, What: f.what, Mend: mends[i].line, Advice: mends[i].advice}
		if out.Mend == "" {
			out.Advice = unmended[f.sort]
		}
		report.Faults = append(report.Faults, out)
	}
	return report, nil
}

// unmended is the advice where no line helps.
var unmended = [...]string{
	contact:   "The arm may be too short to reach, or what is in the way may be part of the body's own mesh: separate it in a 3D editor.",
	handshape: "Check in a 3D editor that each finger's joints lie at its knuckles, and that no other bone moves its skin.",
	overlap:   "To see where, draw the sign with `signloop filmstrip --gloss --mark`.",
}
