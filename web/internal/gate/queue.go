package gate

import (
	"context"
	"errors"
)

// ErrBusy is the error when a queue is full.
var ErrBusy = errors.New("the service is busy; try again shortly")

// Queue lets a few requests work at once and a few more wait, and turns the rest away.
type Queue struct{ places, workers chan struct{} }

// NewQueue makes a queue in which so many may work, and so many more may wait.
func NewQueue(workers, waiting int) *Queue {
	return &Queue{make(chan struct{}, workers+waiting), make(chan struct{}, workers)}
}

// Join takes a place, or returns ErrBusy. A request keeps its place until its answer has been
// sent, so that the memory of all requests is bounded, however slowly their clients read.
func (q *Queue) Join() (leave func(), err error) {
	select {
	case q.places <- struct{}{}:
		return func() { <-q.places }, nil
	default:
		return nil, ErrBusy
	}
}

// Work waits for a turn, first come first served, and then does the work. It returns ErrBusy if waiting ends first.
func (q *Queue) Work(waiting context.Context, work func() error) error {
	select {
	case q.workers <- struct{}{}:
	default:
		select {
		case q.workers <- struct{}{}:
		case <-waiting.Done():
			return ErrBusy
		}
	}
	defer func() { <-q.workers }()
	return work()
}
