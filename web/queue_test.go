package web

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"signloop/internal/testkit"
)

// held is a task that works until it is released or stopped.
type held struct {
	in               lane
	started, release chan struct{}
	stopped          chan error
}

func (h *held) lane() lane { return h.in }

func (h *held) run(ctx context.Context, w *work) error {
	h.started <- struct{}{}
	select {
	case <-h.release:
		_, err := fmt.Fprint(w.begin(textType), "done")
		return err
	case <-ctx.Done():
		h.stopped <- ctx.Err()
		return ctx.Err()
	}
}

func startHeld(t *testing.T, config Config, in lane) (*service, *held) {
	t.Helper()
	const room = 16
	h := &held{in, make(chan struct{}, room), make(chan struct{}), make(chan error, room)}
	return startOn(t, config, testkit.Must(net.Listen("tcp", "127.0.0.1:0")), map[string]task{"/held": h}), h
}

func (s *service) askLater(ctx context.Context, replies chan<- reply) {
	go func() { replies <- s.askWith(ctx, "POST /held", strings.NewReader("{}")) }()
}

func TestAFullQueueGets503AndTheRestAreAnswered(t *testing.T) {
	const workers, waiting, extra = 1, 2, 4
	s, h := startHeld(t, Config{Workers: workers, Queue: waiting}, quickLane)
	replies := make(chan reply)
	for range workers + waiting + extra {
		s.askLater(t.Context(), replies)
	}
	for range extra {
		r := <-replies
		if r.want(t, http.StatusServiceUnavailable, "busy"); r.header.Get("Retry-After") == "" {
			t.Error("no Retry-After")
		}
	}
	s.ask("GET /healthz", "").want(t, http.StatusOK, "")
	close(h.release)
	for range workers + waiting {
		(<-replies).want(t, http.StatusOK, "")
	}
	s.ask("POST /v1/gloss", thanks).want(t, http.StatusOK, "")
}

func TestAPictureHoldsUpNeitherThePlayerNorALongText(t *testing.T) {
	s, h := startHeld(t, Config{Workers: 1}, drawingLane)
	replies := make(chan reply)
	s.askLater(t.Context(), replies)
	<-h.started
	s.ask("POST /v1/export", `{"text": "Thank you", "animationOnly": true}`).want(t, http.StatusOK, "")
	s.ask("POST /v1/gloss", encode(object{"text": strings.Repeat("Yes. ", shortBody)})).want(t, http.StatusOK, "")
	close(h.release)
	(<-replies).want(t, http.StatusOK, "")
}

func TestWorkStopsWhenTheClientLeaves(t *testing.T) {
	s, h := startHeld(t, Config{Workers: 1}, quickLane)
	ctx, leave := context.WithCancel(t.Context())
	s.askLater(ctx, make(chan reply, 1))
	<-h.started
	leave()
	if err := <-h.stopped; !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
	s.ask("POST /v1/gloss", thanks).want(t, http.StatusOK, "")
}

func TestWorkStopsAtTheTimeLimit(t *testing.T) {
	s, _ := startHeld(t, Config{Timeout: time.Nanosecond}, quickLane)
	s.ask("POST /held", "{}").want(t, http.StatusRequestEntityTooLarge, "limit of 1ns")
}

func TestStoppingFinishesTheRequestsInHand(t *testing.T) {
	s, h := startHeld(t, Config{}, quickLane)
	replies, stopped := make(chan reply), make(chan error)
	s.askLater(t.Context(), replies)
	<-h.started
	go func() { stopped <- s.stop() }()
	for s.ask("GET /healthz", "").status != 0 { // until it has stopped listening
		time.Sleep(time.Millisecond)
	}
	close(h.release)
	if r := <-replies; r.body != "done" {
		t.Errorf("got %d %s", r.status, r.body)
	}
	if err := <-stopped; err != nil {
		t.Error(err)
	}
}

type broken struct{}

func (broken) lane() lane                       { return quickLane }
func (broken) run(context.Context, *work) error { panic("planted") }

func TestAPanicCostsOneRequest(t *testing.T) {
	s := startOn(t, Config{Workers: 1, Queue: 1}, testkit.Must(net.Listen("tcp", "127.0.0.1:0")), map[string]task{"/broken": &broken{}})
	for range 3 {
		s.ask("POST /broken", "{}").want(t, http.StatusInternalServerError, "its log")
	}
	s.ask("POST /v1/gloss", thanks).want(t, http.StatusOK, "")
}

func TestAnswersDoNotDependOnWhatElseIsAsked(t *testing.T) {
	s := start(t, Config{})
	var bodies, want []string
	for _, options := range []string{``, `, "leftHanded": true`, `, "speed": 1.4`, `, "disable": "planning"`} {
		bodies = append(bodies, `{"text": "Please help me", "animationOnly": true`+options+`}`)
	}
	for _, body := range bodies {
		answer := s.ask("POST /v1/export", body).body
		for _, other := range want {
			if answer == other {
				t.Errorf("%s changed nothing", body)
			}
		}
		want = append(want, answer)
	}
	var group sync.WaitGroup
	for i := range 4 * len(bodies) {
		group.Go(func() {
			caching := []string{"no-cache", ""}[i%2]
			if r := s.ask("POST /v1/export", bodies[i%len(bodies)], "Cache-Control", caching); r.body != want[i%len(bodies)] {
				t.Errorf("%s: another answer, with status %d", bodies[i%len(bodies)], r.status)
			}
		})
	}
	group.Wait()
}

func TestALargeAnswerArrivesWholeAndLeavesNoFile(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	s := start(t, Config{})
	const body = `{"text": "Nice to meet you. How are you?", "fps": 240}`
	plain, packed := s.ask("POST /v1/trace", body, "Accept-Encoding", "gzip;q=0"), s.ask("POST /v1/trace", body)
	if len(plain.body) <= maxInMemory || plain.body != packed.body || !strings.HasSuffix(plain.body, "]}\n") {
		t.Errorf("%d bytes plain, and %d unpacked", len(plain.body), len(packed.body))
	}
	if err := s.stop(); err != nil || len(testkit.Must(os.ReadDir(dir))) > 0 {
		t.Errorf("a file is left, or %v", err)
	}
}

func TestTheCacheIsBoundedAndKeepsWhatIsAskedFor(t *testing.T) {
	var cache answerCache
	signer, favourite := builtInSigner(), answerKey{body: "favourite"}
	large := new(answer)
	large.memory.Grow(maxInMemory)
	cache.get(signer, favourite)
	cache.put(signer, favourite, large)
	for i := range 3 * cacheBytes / maxInMemory {
		cache.put(signer, answerKey{body: fmt.Sprint(i)}, large)
		if cache.get(signer, favourite) == nil || (len(cache.recent)+len(cache.older))*maxInMemory > cacheBytes {
			t.Fatalf("after %d answers it holds %d and %d", i, len(cache.recent), len(cache.older))
		}
	}
}
