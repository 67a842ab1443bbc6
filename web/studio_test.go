package web

import (
	"encoding/json"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"signloop/internal/testkit"
)

const zorble = "ZORBLE:\n  words: [zorble]\n  hand: v up/left indexSide near chin > on chin\n"

var newZorble = encode(object{"source": zorble, "was": ""})

// everywhere is a listener on loopback that says it is on every address.
type everywhere struct{ net.Listener }

func (l everywhere) Addr() net.Addr {
	return &net.TCPAddr{IP: net.IPv4zero, Port: l.Listener.Addr().(*net.TCPAddr).Port}
}

func TestOnlyTheStudioSavesAndOnlyOnLoopback(t *testing.T) {
	dir := t.TempDir()
	config := Config{LexiconDirs: []string{dir}, AllowOrigins: []string{"*"}, AllowHosts: []string{"*"}}
	s := start(t, config)
	for _, headers := range [][]string{
		{},
		{"Origin", "https://example.org"},
		{"Origin", "http://127.0.0.1:1"},
		{"Origin", s.url, "Sec-Fetch-Site", "cross-site"},
		{"Origin", s.url, "X-Forwarded-For", "192.0.2.7"},
		{"Origin", "http://signs.example.org", "Host", "signs.example.org"},
	} {
		s.ask("POST /studio/save", newZorble, headers...).want(t, http.StatusForbidden, "")
	}
	public := startOn(t, config, everywhere{testkit.Must(net.Listen("tcp", "127.0.0.1:0"))}, nil)
	config.ReadOnly = true
	for other, message := range map[*service]string{public: "loopback", start(t, config): "--read-only", start(t, Config{}): "--lexicon"} {
		other.ask("POST /studio/save", newZorble, "Origin", other.url).want(t, http.StatusForbidden, message)
	}
	for _, source := range []string{"../ZORBLE:\n  hand: a up/left at front\n", zorble + "TWO:\n  hand: a up/left at front\n", ""} {
		s.ask("POST /studio/save", encode(object{"source": source}), "Origin", s.url).want(t, http.StatusBadRequest, "")
	}
	if written := testkit.Must(os.ReadDir(dir)); len(written) > 0 {
		t.Fatalf("%v was written", written)
	}

	s.ask("POST /studio/save", newZorble, "Origin", s.url).want(t, http.StatusOK, "")
	s.ask("POST /studio/save", newZorble, "Origin", s.url).want(t, http.StatusConflict, "already")
}

func TestAnswersFollowTheFolderAndSurviveAMistakeInIt(t *testing.T) {
	dir := t.TempDir()
	s := start(t, Config{LexiconDirs: []string{dir}})
	check := func(gloss, problem string) {
		t.Helper()
		if got := s.ask("POST /v1/gloss", `{"text": "zorble", "json": false}`).body; got != gloss+"\n" {
			t.Errorf("the gloss is %q, want %s", got, gloss)
		}
		if listed := strings.Contains(s.ask("GET /v1/signs", "").body, `"file":"mine.yaml"`); listed != (gloss == "ZORBLE") {
			t.Errorf("listed: %v", listed)
		}
		var setup struct{ Problem string }
		if err := json.Unmarshal([]byte(s.ask("GET /studio/setup", "").body), &setup); err != nil || !strings.Contains(setup.Problem, problem) ||
			problem == "" && setup.Problem != "" {
			t.Errorf("the problem is %q, want %q (%v)", setup.Problem, problem, err)
		}
	}
	write := func(text string) {
		if err := os.WriteFile(filepath.Join(dir, "mine.yaml"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	check("fs-ZORBLE", "")
	good := "version: 1\nsigns:\n  " + strings.ReplaceAll(zorble, "\n", "\n  ")
	write(good)
	check("ZORBLE", "")
	write(strings.Replace(good, "on chin", "on chinn", 1))
	check("ZORBLE", "mine.yaml:5")
	write("version: 1\nsigns:\n")
	check("fs-ZORBLE", "")
}

func TestAPreviewGivesTheChecksFindings(t *testing.T) {
	s := start(t, Config{})
	var preview struct {
		Clip           []byte
		Problems, Fits []string
	}
	twisted := encode(object{"source": "X:\n  hand: open_b back/up at front\n  tolerance: 0"})
	if err := json.Unmarshal([]byte(s.ask("POST /studio/preview", twisted).body), &preview); err != nil {
		t.Fatal(err)
	}
	if !strings.HasPrefix(string(preview.Clip), "glTF") || !strings.Contains(strings.Join(preview.Problems, "\n"), "strained") || len(preview.Fits) != 1 {
		t.Errorf("problems %q, fits %q", preview.Problems, preview.Fits)
	}
	mistyped := encode(object{"source": strings.Replace(zorble, "on chin", "on chni", 1)})
	s.ask("POST /studio/preview", mistyped).want(t, http.StatusBadRequest, `line 3: hand: posture 2: unknown site "chni"`)
}

func TestAMendedSignPassesTheCheck(t *testing.T) {
	s := start(t, Config{})
	entry := func(hand string) string { return encode(object{"source": "X:\n  tolerance: 10\n  hand: " + hand}) }
	var mended struct {
		Lines  struct{ Hand string }
		Passes bool
	}
	if err := json.Unmarshal([]byte(s.ask("POST /studio/mend", entry("open_b up-right/back at center")).body), &mended); err != nil {
		t.Fatal(err)
	}
	if after := s.ask("POST /studio/preview", entry(mended.Lines.Hand)); !mended.Passes || !strings.Contains(after.body, `"problems":[]`) {
		t.Errorf("%+v gives %d %.100s", mended, after.status, after.message())
	}
}

func TestTheDescriptionListsEveryRequestOfTheAPI(t *testing.T) {
	s := start(t, Config{})
	var description struct {
		Paths map[string]map[string]json.RawMessage
	}
	if err := json.Unmarshal([]byte(s.ask("GET /openapi.json", "").body), &description); err != nil {
		t.Fatal(err)
	}
	for path, route := range s.routes {
		private := strings.HasPrefix(path, "/studio/") || strings.HasPrefix(path, "/player/")
		if described := description.Paths[path][strings.ToLower(route.method)] != nil; described == private {
			t.Errorf("%s is described: %v", path, described)
		}
	}
	if video := string(description.Paths["/v1/video"]["post"]); !strings.Contains(video, `"leftHanded"`) || strings.Contains(video, `"type": ""`) {
		t.Errorf("video: %s", video)
	}
}

func TestABrowserFetchesTheAvatarOnce(t *testing.T) {
	s := start(t, Config{})
	first := s.ask("GET /v1/avatar", "")
	if again := s.ask("GET /v1/avatar", "", "If-None-Match", first.header.Get("Etag")); first.status != http.StatusOK || again.status != http.StatusNotModified {
		t.Errorf("%d, then %d", first.status, again.status)
	}
}
