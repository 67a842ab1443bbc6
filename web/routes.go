package web

import (
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"signloop/internal/nearest"
	"signloop/web/internal/pages"
)

// route is what one path answers. Its handler writes nothing if it returns an error.
type route struct {
	method string
	handle func(http.ResponseWriter, *http.Request) error
}

func (s *Server) newRoutes() (map[string]route, error) {
	routes := map[string]route{
		"/healthz":               {http.MethodGet, healthy},
		"/openapi.json":          {http.MethodGet, fixed(jsonType, writeOpenAPI)},
		"/v1/signs":              {http.MethodGet, s.listSigns()},
		"/v1/avatar":             {http.MethodGet, fixed(glbType, s.writeAvatar)},
		"/studio/setup":          {http.MethodGet, s.describeSetup},
		"/studio/handshapes.jpg": {http.MethodGet, fixed("image/jpeg", s.writeHandshapes)},
		"/studio/preview":        {http.MethodPost, s.post(func() task { return new(previewTask) })},
		"/studio/mend":           {http.MethodPost, s.post(func() task { return new(mendTask) })},
		"/studio/save":           {http.MethodPost, s.saveSign},
	}
	for _, c := range commands {
		routes["/v1/"+c.name] = route{http.MethodPost, s.post(c.newTask)}
	}
	files, err := pages.All()
	for path, content := range files {
		routes[path] = route{http.MethodGet, page(path, content)}
	}
	return routes, err
}

func healthy(w http.ResponseWriter, _ *http.Request) error {
	sendJSON(w, http.StatusOK, map[string]string{"status": "ready"})
	return nil
}

// contentPolicy lets the studio load nothing from elsewhere, run no inline script, and be framed by no other page.
const contentPolicy = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// ServeHTTP answers a request and logs it. The log never holds what was to be signed.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	start, recorder := time.Now(), &statusRecorder{w, http.StatusOK}
	header := w.Header()
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("Vary", "Origin, Accept-Encoding")
	allowTime(w, writeTimeout)

	level, details := slog.LevelInfo, []any{"method", r.Method, "path", fmt.Sprintf("%.100s", r.URL.Path)}
	if err := s.dispatch(recorder, r); err != nil {
		status := statusOf(r.Context(), err)
		switch status {
		case http.StatusInternalServerError:
			level, details = slog.LevelError, append(details, "error", err)
		case http.StatusForbidden: // a browser hides the reason from the page, so the log must give it
			level, details = slog.LevelWarn, append(details, "error", err)
		}
		sendError(recorder, status, err)
	} else if r.Method != http.MethodPost {
		level = slog.LevelDebug
	}
	s.config.Logger.Log(r.Context(), level, "request", append(details, "status", recorder.status, "took", time.Since(start).Round(100*time.Microsecond))...)
}

func (s *Server) dispatch(w http.ResponseWriter, r *http.Request) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			s.config.Logger.Error("panic", "value", fault, "stack", string(debug.Stack()))
			err = ownFault(errors.New("the service failed on this request; its log says where"))
		}
	}()
	if err := s.gate.Check(r); err != nil {
		return failure{http.StatusForbidden, err}
	}
	route, known := s.routes[r.URL.Path]
	if origin := r.Header.Get("Origin"); origin != "" && !strings.HasPrefix(r.URL.Path, "/studio/") {
		w.Header().Set("Access-Control-Allow-Origin", origin)
		w.Header().Set("Access-Control-Expose-Headers", "Retry-After, "+warningHeader)
	}
	switch {
	case !known:
		return failure{http.StatusNotFound, nearest.Unknown("path", r.URL.Path, slices.Sorted(maps.Keys(s.routes)))}
	case r.Method == http.MethodOptions:
		w.Header().Set("Access-Control-Allow-Methods", route.method)
		w.Header().Set("Access-Control-Allow-Headers", "Content-Type, Cache-Control")
		w.Header().Set("Access-Control-Max-Age", "3600")
		w.WriteHeader(http.StatusNoContent)
		return nil
	case r.Method != route.method && (r.Method != http.MethodHead || route.method != http.MethodGet):
		w.Header().Set("Allow", route.method)
		return failure{http.StatusMethodNotAllowed, fmt.Errorf("%s takes %s", r.URL.Path, route.method)}
	}
	return route.handle(w, r)
}

// allowTime gives a client so long to take its answer.
func allowTime(w http.ResponseWriter, d time.Duration) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(d)) // a writer without deadlines has no client to wait for
}

type statusRecorder struct {
	http.ResponseWriter
	status int
}

func (r *statusRecorder) WriteHeader(status int) {
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}

func (r *statusRecorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }
