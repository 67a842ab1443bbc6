package web

import (
	"bytes"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"testing"
)

const thanks = `{"text": "Thank you"}`

func TestForeignHostsAndOriginsAreRefusedUnlessNamed(t *testing.T) {
	closed := start(t, Config{})
	opened := start(t, Config{AllowOrigins: []string{"HTTPS://Example.org:443/"}, AllowHosts: []string{"Signs.example.org"}})
	for _, c := range []struct {
		header, value  string
		closed, opened bool
	}{
		{"Host", "localhost:8080", true, true},
		{"Host", "[::1]:8080", true, true},
		{"Host", "signs.example.org", false, true},
		{"Host", "SIGNS.example.org.:443", false, true},
		{"Host", "rebound.example", false, false},
		{"Host", "localhost.example", false, false},
		{"Host", "127.0.0.1.example", false, false},
		{"Host", "192.0.2.7", false, false},
		{"Origin", "https://example.org", false, true},
		{"Origin", "http://example.org", false, false},
		{"Origin", "https://example.org.example", false, false},
		{"Origin", "http://127.0.0.1:1", false, false},
		{"Origin", "null", false, false},
	} {
		for s, admitted := range map[*service]bool{closed: c.closed, opened: c.opened} {
			for _, line := range []string{"POST /v1/gloss", "GET /v1/signs", "GET /", "OPTIONS /v1/export"} {
				r := s.ask(line, thanks, c.header, c.value)
				if refused := r.status == http.StatusForbidden; refused == admitted {
					t.Errorf("%s with %s %s: %d", line, c.header, c.value, r.status)
				}
				if shared := r.header.Get("Access-Control-Allow-Origin") != ""; shared != (admitted && c.header == "Origin") {
					t.Errorf("%s with %s %s: shared is %v", line, c.header, c.value, shared)
				}
			}
		}
	}
	closed.ask("POST /v1/gloss", thanks, "Origin", closed.url).want(t, http.StatusOK, "")
	closed.ask("GET /", "", "Origin", "https://example.org").want(t, http.StatusForbidden, "--allow-origin")
}

func TestAMistypedOriginOrHostStopsTheStart(t *testing.T) {
	for _, config := range []Config{
		{AllowOrigins: []string{"example.org"}}, {AllowOrigins: []string{"https://example.org/page"}}, {AllowOrigins: []string{"https://*.example.org"}},
		{AllowHosts: []string{"https://example.org"}}, {AllowHosts: []string{""}}, {Queue: -1}, {LexiconDirs: []string{"no such folder"}},
	} {
		config.Signer = builtInSigner()
		if _, err := New(config); err == nil {
			t.Errorf("%+v was taken", config)
		}
	}
}

func TestBadInputIsNamed(t *testing.T) {
	s := start(t, Config{})
	for _, c := range []struct{ path, body, message string }{
		{"gloss", ``, "must be a JSON object"},
		{"gloss", `null`, "must be a JSON object"},
		{"gloss", `text=hi`, "at byte"},
		{"gloss", thanks + thanks, "must be a JSON object"},
		{"gloss", "{\"text\": \"caf\xe9\"}", "not UTF-8"},
		{"gloss", `{}`, "there is no text to sign"},
		{"gloss", `{"text": 5}`, "--text: expected a string, not 5"},
		{"gloss", `{"text": "hi", "script": ""}`, "not both"},
		{"gloss", `{"txet": "hi"}`, `the nearest is "text"`},
		{"trace", `{"text": "hi", "left-handed": true}`, "leftHanded"},
		{"trace", `{"text": "hi", "leftHanded": "yes"}`, "--left-handed: expected true or false"},
		{"trace", `{"text": "hi", "rig": "a.glb"}`, "takes no path"},
		{"sweep", `{"lexicon": "."}`, "takes no path"},
		{"video", `{"text": "hi", "over": "a.mp4"}`, "takes no path"},
		{"export", `{"script": "version: 1\nlines:\n  - english: ..."}`, "nothing to sign"},
	} {
		s.ask("POST /v1/"+c.path, c.body).want(t, http.StatusBadRequest, c.message)
	}
	s.ask("GET /v1/gloss", "").want(t, http.StatusMethodNotAllowed, "takes POST")
	s.ask("POST /v1/glos", thanks).want(t, http.StatusNotFound, "/v1/gloss")
	s.ask("GET /studio/../pages.go", "").want(t, http.StatusNotFound, "")
	s.ask("POST /v1/gloss", "\ufeff"+thanks).want(t, http.StatusOK, "")
}

func TestInputPastALimitGets413(t *testing.T) {
	s := start(t, Config{})
	huge := encode(object{"text": strings.Repeat("a", MaxBodyBytes)})
	s.ask("POST /v1/gloss", huge).want(t, http.StatusRequestEntityTooLarge, "1 MB")
	unannounced := io.MultiReader(strings.NewReader(huge))
	s.askWith(t.Context(), "POST /v1/gloss", unannounced).want(t, http.StatusRequestEntityTooLarge, "1 MB")
	for _, c := range []struct {
		path    string
		body    object
		message string
	}{
		{"gloss", object{"text": strings.Repeat("a ", 30_000)}, "40000"},
		{"export", object{"text": strings.Repeat("YES ", MaxSigns+1), "gloss": true}, "2001 signs"},
		{"sweep", object{"random": 1000}, "limit for one request"},
		{"sweep", object{"random": 100_000}, "for one request"},
		{"sweep", object{"text": "hi", "vary": "sway=" + strings.Repeat("1,", maxRuns) + "1"}, "25 sweeps"},
		{"video", object{"script": "version: 1\nlines:\n  - {english: hi, start: 3600, end: 3602}"}, "would last"},
	} {
		s.ask("POST /v1/"+c.path, encode(c.body)).want(t, http.StatusRequestEntityTooLarge, c.message)
	}
}

func TestUsersTextStaysOutOfPagesHeadersAndLogs(t *testing.T) {
	var log bytes.Buffer
	s := start(t, Config{Logger: slog.New(slog.NewTextHandler(&log, nil))})
	for _, body := range []object{{"text": "<b>secret</b>\r\nX-Planted: 1 你好"}, {"text": "<b>secret</b>", "gloss": true}} {
		r := s.ask("POST /v1/gloss", encode(body))
		if r.header.Get("Content-Type") != jsonType || r.header.Get("X-Content-Type-Options") != "nosniff" || r.header.Get("X-Planted") != "" {
			t.Errorf("headers: %v", r.header)
		}
		if warning := r.header.Get(warningHeader); r.status == http.StatusOK && !strings.Contains(warning, `\u4f60\u597d`) {
			t.Errorf("the warning is %s", warning)
		}
	}
	if policy := s.ask("GET /", "").header.Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'self'") {
		t.Errorf("the studio's policy is %q", policy)
	}
	if err := s.stop(); err != nil || strings.Contains(strings.ToLower(log.String()), "secret") || !strings.Contains(log.String(), "path=/v1/gloss status=400") {
		t.Errorf("%v\n%s", err, &log)
	}
}
