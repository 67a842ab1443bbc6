package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"

	"signloop/asl"
	"signloop/web/internal/gate"
)

// statusClientLeft is for the log alone. The number is nginx's.
const statusClientLeft = 499

// failure is an error that has a status other than 400.
type failure struct {
	status int
	error
}

func (f failure) Unwrap() error { return f.error }

// ownFault marks an error that no other request would have avoided. Nil stays nil.
func ownFault(err error) error {
	if err == nil {
		return nil
	}
	return failure{http.StatusInternalServerError, err}
}

func pastLimit(format string, args ...any) error {
	return failure{http.StatusRequestEntityTooLarge, fmt.Errorf(format, args...)}
}

func statusOf(ctx context.Context, err error) int {
	marked, isMarked := errors.AsType[failure](err)
	_, ofFile := errors.AsType[*fs.PathError](err)
	switch {
	case isMarked:
		return marked.status
	case ctx.Err() != nil:
		return statusClientLeft
	case errors.Is(err, gate.ErrBusy):
		return http.StatusServiceUnavailable
	case errors.Is(err, asl.ErrLimit):
		return http.StatusRequestEntityTooLarge
	case ofFile: // a request names none
		return http.StatusInternalServerError
	}
	return http.StatusBadRequest
}

func sendError(w http.ResponseWriter, status int, err error) {
	if status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
	}
	sendJSON(w, status, map[string]string{"error": err.Error()})
}

func sendJSON(w http.ResponseWriter, status int, value any) {
	allowTime(w, writeTimeout)
	w.Header().Set("Content-Type", jsonType)
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // it fails only if the client has gone
}
