package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"signloop"
	"signloop/web/internal/flags"
)

// shortBody is the most bytes that a request in the quick lane has: a minute or two of signing.
const shortBody = 1024

// Each lane has a queue of its own, so that a video or a long text never holds up the player's sentences.
type lane int

const (
	quickLane lane = iota
	longLane
	drawingLane
	laneCount
)

// longIf chooses between the lanes of work that draws nothing.
func longIf(long bool) lane {
	if long {
		return longLane
	}
	return quickLane
}

// A task is the body of a POST, and the work that it asks for.
type task interface {
	lane() lane // if its body is short
	run(ctx context.Context, w *work) error
}

// work is what a task has to hand.
type work struct {
	*answer
	server *Server
	signer *signloop.Signer // with the server's own options
	long   bool             // the body is, so its signs need counting
}

// post reads a task, queues it, and sends its answer once that is whole. So an error is never half an answer.
func (s *Server) post(newTask func() task) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		// A long body is read only once it has a place, which bounds their memory. A short
		// one takes a place only when it has arrived, so that stalled clients hold none.
		body, err := readBody(w, r, nil, shortBody+1)
		if err != nil {
			return err
		}
		signer, _ := s.signs.Signer()
		job, t := work{server: s, signer: signer, long: len(body) > shortBody}, newTask()
		key := answerKey{r.URL.Path, string(body), acceptsGzip(r)}
		if !job.long {
			if known := s.answers.get(signer, key); known != nil && !strings.Contains(r.Header.Get("Cache-Control"), "no-cache") {
				known.send(w)
				return nil
			}
			if err := flags.Decode(body, t); err != nil {
				return err
			}
		}
		queue := s.queues[max(t.lane(), longIf(job.long))]
		leave, err := queue.Join()
		if err != nil {
			return err
		}
		defer leave()
		if job.long {
			if err := decodeRest(w, r, body, t); err != nil {
				return err
			}
		}

		job.answer = &answer{gzipped: key.gzipped}
		defer job.discard()
		waiting, stopWaiting := context.WithTimeout(r.Context(), s.config.Timeout)
		defer stopWaiting()
		if err := queue.Work(waiting, func() error { return s.runInTime(r.Context(), t, &job) }); err != nil {
			return err
		}
		if !job.long {
			s.answers.put(signer, key, job.answer)
		}
		job.send(w)
		return nil
	}
}

func (s *Server) runInTime(ctx context.Context, t task, job *work) error {
	ctx, stop := context.WithTimeout(ctx, s.config.Timeout)
	defer stop()
	err := t.run(ctx, job)
	switch {
	case err == nil:
		return job.finish()
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return pastLimit("the work took over the limit of %v; ask for less at once", s.config.Timeout)
	}
	return err
}

// readBody adds to what has been read of a body, until that has so many bytes.
func readBody(w http.ResponseWriter, r *http.Request, start []byte, most int) ([]byte, error) {
	var more []byte
	var err error
	if r.ContentLength <= MaxBodyBytes {
		control := http.NewResponseController(w)
		_ = control.SetReadDeadline(time.Now().Add(readTimeout)) // as in allowTime
		if more, err = io.ReadAll(io.LimitReader(r.Body, int64(most-len(start)))); err != nil {
			return nil, failure{http.StatusBadRequest, fmt.Errorf("the body did not arrive whole: %w", err)}
		}
		if len(start)+len(more) < most {
			_ = control.SetReadDeadline(time.Time{}) // or its passing would look like the client's leaving
		}
	}
	if r.ContentLength > MaxBodyBytes || len(start)+len(more) > MaxBodyBytes {
		return nil, pastLimit("the body is over the limit of %d MB", MaxBodyBytes>>20)
	}
	return append(start, more...), nil
}

func decodeRest(w http.ResponseWriter, r *http.Request, start []byte, into any) error {
	body, err := readBody(w, r, start, MaxBodyBytes+1)
	if err != nil {
		return err
	}
	return flags.Decode(body, into)
}
