package web

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"signloop/corpus"
	"signloop/internal/testkit"
)

// BenchmarkSentence is the player's request for a warm sentence of the corpus, without the network or the cache of answers.
func BenchmarkSentence(b *testing.B) {
	server := testkit.Must(New(Config{Signer: builtInSigner(), Logger: slog.New(slog.DiscardHandler)}))
	sentences, bytes, asked := corpus.Sentences(), 0, 0
	ask := func() {
		body := encode(object{"text": sentences[asked%len(sentences)], "animationOnly": true})
		request, response := httptest.NewRequest(http.MethodPost, "http://localhost/v1/export", strings.NewReader(body)), httptest.NewRecorder()
		request.Header = http.Header{"Accept-Encoding": {"gzip"}, "Cache-Control": {"no-cache"}}
		if server.ServeHTTP(response, request); response.Code != http.StatusOK {
			b.Fatal(response.Body)
		}
		bytes, asked = bytes+response.Body.Len(), asked+1
	}
	for range sentences {
		ask()
	}
	b.ReportAllocs()
	for b.Loop() {
		ask()
	}
	b.ReportMetric(float64(bytes)/float64(asked)/1000, "KB/answer")
}
