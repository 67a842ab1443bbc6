package job

import (
	"context"
	"slices"

	"signloop/anim"
	"signloop/asl"
	"signloop/diag"
)

// Lookout warns of the signs that miss their contact or handshape on the avatar, once each.
// The zero value is ready, and it belongs to one goroutine.
type Lookout struct {
	spotter diag.Spotter
	seen    map[form]bool
	told    map[fault]bool
}

// form is a sign as it is performed.
type form struct {
	sign            *asl.Sign
	subject, object asl.Person
}

type fault struct {
	gloss     string
	handshape bool
}

// Watch plays a performance through, unless it has no sign that is new.
func (l *Lookout) Watch(ctx context.Context, place string, performance *anim.Performance, warn Warn) error {
	if l.seen == nil {
		l.seen, l.told = map[form]bool{}, map[fault]bool{}
	}
	formOf := func(s anim.Span) form { return form{s.Sign, s.Subject, s.Object} }
	if !slices.ContainsFunc(performance.Signs, func(s anim.Span) bool { return !l.seen[formOf(s)] }) {
		return nil
	}
	for _, span := range performance.Signs {
		l.seen[formOf(span)] = true
	}
	misses, err := l.spotter.Misses(ctx, performance)
	for _, miss := range misses {
		if f := (fault{miss.Gloss, miss.Shape != ""}); !l.told[f] {
			l.told[f] = true
			warn(place, miss.String())
		}
	}
	return err
}

// Beside is Watch while other work is done, such as drawing the performance.
func (l *Lookout) Beside(ctx context.Context, place string, performance *anim.Performance, warn Warn, work func() error) error {
	watched := make(chan error)
	go func() { watched <- l.Watch(ctx, place, performance, warn) }()
	err := work()
	if failure := <-watched; err == nil {
		return failure
	}
	return err
}
