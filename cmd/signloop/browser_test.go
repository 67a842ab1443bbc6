package main

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"signloop/internal/testkit"
)

// playInBrowser serves player.html and the exports to a headless Chromium, and waits for the page's results.
func playInBrowser(t *testing.T, exportDir string, jobs []browserJob) (results []browserResult) {
	t.Helper()
	ctx, closeBrowser := context.WithTimeout(t.Context(), 5*time.Minute)
	defer closeBrowser()
	posted := make(chan []byte, 1)
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServer(http.Dir(nodeTools)))
	mux.Handle("GET /node_modules/", http.FileServer(http.Dir(testkit.Root())))
	mux.Handle("GET /exports/", http.StripPrefix("/exports", http.FileServer(http.Dir(exportDir))))
	mux.HandleFunc("GET /jobs", func(w http.ResponseWriter, _ *http.Request) { testkit.Must(w.Write(testkit.Must(json.Marshal(jobs)))) })
	mux.HandleFunc("POST /results", func(_ http.ResponseWriter, r *http.Request) {
		select {
		case posted <- testkit.Must(io.ReadAll(r.Body)):
		default:
		}
		closeBrowser()
	})
	server := httptest.NewServer(mux)
	defer server.Close()

	args := []string{
		"--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--user-data-dir=" + t.TempDir(),
		"--no-first-run", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // it will not start as root otherwise
	}
	var log bytes.Buffer
	browser := exec.CommandContext(ctx, testkit.Chromium(t), append(args, server.URL+"/player.html")...)
	browser.Cancel = func() error { return browser.Process.Signal(syscall.SIGTERM) }
	browser.Stderr, browser.WaitDelay = &log, 30*time.Second
	err := browser.Run()

	select {
	case body := <-posted:
		if json.Unmarshal(body, &results) != nil || len(results) != len(jobs) {
			t.Fatalf("the page reported: %.500s", body)
		}
	default:
		t.Fatalf("the page reported nothing: %v\n%s", err, &log)
	}
	return results
}
