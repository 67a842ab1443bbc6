// Package web is signloop's HTTP service, with a player for any web page and a studio. A Signer goes in, and a Server comes
// out that answers as the commands do. It keeps no state but caches. docs/web.md describes the requests.
package web

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"slices"
	"sync"
	"time"

	"signloop"
	"signloop/diag"
	"signloop/render"
	"signloop/web/internal/gate"
	"signloop/web/internal/signdir"
)

// Config says what a Server serves, and to whom. Only Signer is needed.
type Config struct {
	// Signer gives the rig, and the options that a request does not.
	Signer *signloop.Signer
	// LexiconDirs are folders of signs, which may be empty, to use in place of the Signer's. They are read again
	// when they change, and the studio saves signs in the last.
	LexiconDirs []string
	ReadOnly    bool // the studio saves nothing

	AllowOrigins []string // other sites whose pages may use the service, such as https://example.org; "*" is all
	AllowHosts   []string // names by which it may be reached, besides loopback; "*" is all

	Workers int           // short requests worked on at once; 0 means one for each core
	Queue   int           // short requests that may wait; 0 means 32 for each worker
	Timeout time.Duration // for waiting, and then for working; 0 means DefaultTimeout

	Logger *slog.Logger // nil means slog.Default
}

// The limits on a request.
const (
	MaxBodyBytes   = 1 << 20
	MaxSigns       = 2000    // with letters; about a quarter of an hour
	MaxSeconds     = 20 * 60 // of video
	DefaultTimeout = 5 * time.Minute
)

const (
	waitingPerWorker = 32 // at 10 ms a sentence, the last in line waits a third of a second
	slowWaiting      = 32

	readTimeout  = 20 * time.Second // for the headers, and again for the body
	writeTimeout = 2 * time.Minute
	idleTimeout  = 2 * time.Minute
	maxHeader    = 64 << 10 // bytes
)

// Server is an http.Handler. Only Serve lets the studio save, since only it knows where the service listens.
type Server struct {
	config     Config
	gate       *gate.Gate
	signs      *signdir.Folders
	routes     map[string]route
	queues     [laneCount]*gate.Queue
	answers    answerCache
	instrument func() *diag.Instrument

	rendering sync.Mutex
	renderer  *render.Renderer // made on first use, since a server may have no OpenGL
}

// New returns a Server that is ready to answer.
func New(config Config) (s *Server, err error) {
	switch {
	case config.Signer == nil:
		return nil, errors.New("there is no signer: get one from signloop.New")
	case config.Workers < 0 || config.Queue < 0 || config.Timeout < 0:
		return nil, errors.New("--workers, --queue and --timeout cannot be negative")
	}
	config.Workers = cmp.Or(config.Workers, runtime.GOMAXPROCS(0))
	config.Queue = cmp.Or(config.Queue, waitingPerWorker*config.Workers)
	config.Timeout = cmp.Or(config.Timeout, DefaultTimeout)
	config.Logger = cmp.Or(config.Logger, slog.Default())
	s = &Server{
		config: config,
		queues: [...]*gate.Queue{
			quickLane:   gate.NewQueue(config.Workers, config.Queue),
			longLane:    gate.NewQueue((config.Workers+1)/2, min(slowWaiting, config.Queue)),
			drawingLane: gate.NewQueue(1, min(slowWaiting, config.Queue)), // a picture uses every core by itself
		},
		instrument: sync.OnceValue(func() *diag.Instrument { return diag.New(config.Signer.Rig()) }),
	}
	if s.gate, err = gate.New(config.AllowOrigins, config.AllowHosts); err != nil {
		return nil, err
	}
	if s.signs, err = signdir.Open(config.Signer, slices.Clone(config.LexiconDirs), config.Logger); err != nil {
		return nil, err
	}
	if s.routes, err = s.newRoutes(); err != nil {
		return nil, err
	}
	return s, s.warmUp()
}

// warmUp loads what the first sentence would otherwise wait for.
func (s *Server) warmUp() error {
	signer, _ := s.signs.Signer()
	performance, err := signer.Perform(context.Background(), "1")
	if err != nil {
		return err
	}
	return signer.ExportAnimation(context.Background(), io.Discard, performance)
}

// onLoopback is the key under which a request's context says that the listener is on loopback.
type onLoopback struct{}

// Serve answers until ctx ends, finishes the requests that it has taken, and then returns nil.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	base := context.WithValue(context.WithoutCancel(ctx), onLoopback{}, gate.IsLoopback(listener.Addr().String()))
	server := &http.Server{
		Handler: s, BaseContext: func(net.Listener) context.Context { return base },
		ReadHeaderTimeout: readTimeout, IdleTimeout: idleTimeout, MaxHeaderBytes: maxHeader,
		ErrorLog: slog.NewLogLogger(s.config.Logger.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		s.config.Logger.Info("finishing the requests in hand")
		return server.Shutdown(base) // each has its own time limit
	}
}

// Close frees what the server holds on the GPU. Call it when no request is in hand.
func (s *Server) Close() {
	s.rendering.Lock()
	defer s.rendering.Unlock()
	if s.renderer != nil {
		s.renderer.Close()
		s.renderer = nil
	}
}
