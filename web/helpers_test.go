package web

import (
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"

	"signloop"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

var builtInSigner = sync.OnceValue(func() *signloop.Signer { return testkit.Must(signloop.New(testrig.BuiltIn(), signloop.Options{})) })

// service is a Server that listens for as long as a test lasts.
type service struct {
	*Server
	t    *testing.T
	url  string
	stop func() error // as a signal does; it waits for Serve
}

func start(t *testing.T, config Config) *service {
	t.Helper()
	return startOn(t, config, testkit.Must(net.Listen("tcp", "127.0.0.1:0")), nil)
}

// startOn adds some routes.
func startOn(t *testing.T, config Config, listener net.Listener, tasks map[string]task) *service {
	t.Helper()
	if config.Signer == nil {
		config.Signer = builtInSigner()
	}
	if config.Logger == nil {
		config.Logger = slog.New(slog.DiscardHandler)
	}
	server, err := New(config)
	if err != nil {
		t.Fatal(err)
	}
	for path, each := range tasks {
		server.routes[path] = route{http.MethodPost, server.post(func() task { return each })}
	}
	ctx, signal := context.WithCancel(context.WithoutCancel(t.Context()))
	served := make(chan error)
	go func() { served <- server.Serve(ctx, listener) }()
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	s := &service{server, t, "http://127.0.0.1:" + port, sync.OnceValue(func() error {
		signal()
		return <-served
	})}
	t.Cleanup(func() {
		http.DefaultClient.CloseIdleConnections()
		if err := s.stop(); err != nil {
			t.Error(err)
		}
		server.Close()
	})
	return s
}

type reply struct {
	status int
	header http.Header
	body   string
}

// message is the error that the reply holds.
func (r reply) message() string {
	var body struct{ Error string }
	if json.Unmarshal([]byte(r.body), &body) != nil {
		return "not JSON: " + r.body
	}
	return body.Error
}

func (r reply) want(t *testing.T, status int, message string) {
	t.Helper()
	if r.status != status || status != http.StatusOK && !strings.Contains(r.message(), message) {
		t.Errorf("got %d %.300s\nwant %d %s", r.status, r.body, status, message)
	}
}

// ask makes a request, given as "METHOD /path". The headers are names and values in turn.
func (s *service) ask(line, body string, headers ...string) reply {
	return s.askWith(s.t.Context(), line, strings.NewReader(body), headers...)
}

// askWith gives status 0 if there is no answer.
func (s *service) askWith(ctx context.Context, line string, body io.Reader, headers ...string) reply {
	method, path, _ := strings.Cut(line, " ")
	request := testkit.Must(http.NewRequestWithContext(ctx, method, s.url+path, body))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return reply{body: err.Error()}
	}
	defer response.Body.Close()
	return reply{response.StatusCode, response.Header, string(testkit.Must(io.ReadAll(response.Body)))}
}

func encode(value any) string { return string(testkit.Must(json.Marshal(value))) }
