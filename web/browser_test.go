package web

import (
	"cmp"
	"flag"
	"image/png"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"signloop"
	"signloop/anim"
	"signloop/assets"
	"signloop/diag"
	"signloop/internal/files"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
	"signloop/render"
)

var (
	screenshots = flag.String("screenshots", "", "a folder for pictures of the pages that TestInABrowser opens")
	drawnRigs   = flag.String("rigs", "cap.glb,valid-woman.glb,materials/lens-before-brows.glb", "the shared rigs that the player must draw as the renderer does")
	inBrowser   = flag.String("browser", "", "run only the browser tests whose names match")
)

// TestInABrowser runs testdata/browser in one headless Chromium, against a service and a static site of another origin.
func TestInABrowser(t *testing.T) {
	testkit.NeedNodePackages(t)
	chromium, siteDir, lexiconDir := testkit.Chromium(t), t.TempDir(), t.TempDir()
	site := httptest.NewServer(http.FileServer(http.Dir(siteDir)))
	defer site.Close()
	s := start(t, Config{LexiconDirs: []string{lexiconDir}, AllowOrigins: []string{site.URL}})

	write(t, filepath.Join(siteDir, "signloop.js"), func(w io.Writer) error {
		_, err := io.WriteString(w, s.ask("GET /signloop.js", "").body)
		return err
	})
	rigs := []string{"built-in"}
	publish(t, siteDir, rigs[0], testrig.BuiltIn())
	if _, err := os.Stat(testkit.SharedDir()); err == nil {
		for _, name := range strings.Split(*drawnRigs, ",") {
			rigs = append(rigs, filepath.Base(name))
			publish(t, siteDir, filepath.Base(name), testrig.Shared(t, name))
		}
	}
	for _, script := range testkit.Must(fs.Glob(os.DirFS("."), "testdata/browser/*.js")) {
		testkit.Must(os.Stat(script)) // so that go test's cache sees them change
	}

	node := exec.CommandContext(t.Context(), "node", "--test-reporter=spec", "--test-name-pattern="+cmp.Or(*inBrowser, "."), "testdata/browser/all.js")
	node.Env = append(os.Environ(), "SIGNLOOP_TEST="+encode(object{
		"chromium": chromium, "service": s.url, "site": site.URL, "siteDir": siteDir, "lexiconDir": lexiconDir, "rigs": rigs, "screenshots": *screenshots,
	}))
	report, err := node.CombinedOutput()
	if t.Logf("%s", report); err != nil || strings.Contains(string(report), "pass 0") {
		t.Error("the browser tests failed:", err)
	}
}

// publish writes a many-clip export, and for its second clip the trace and a picture of the first stroke's end.
func publish(t *testing.T, dir, name string, rig *assets.Rig) {
	t.Helper()
	const fps, side = 50, 240 // most frames fall between the solver's steps
	signer := testkit.Must(signloop.New(rig, signloop.Options{}))
	var clips []*anim.Performance
	for _, text := range []string{"Thank you", "What is your name?", "Yes"} {
		clips = append(clips, testkit.Must(signer.Perform(t.Context(), text)))
	}
	path := filepath.Join(dir, name)
	write(t, path+".glb", func(w io.Writer) error { return signer.Export(t.Context(), w, clips...) })
	write(t, path+".json", func(w io.Writer) error { return diag.NewTracer(w, rig, fps).Write(t.Context(), "", clips[1]) })
	renderer := testkit.Must(render.New(rig, nil))
	defer renderer.Close()
	frame := render.Frame{Pose: clips[1].Play().At(clips[1].Signs[0].End).Pose, Camera: renderer.Subject().Front().Camera(side, side)}
	write(t, path+".png", func(w io.Writer) error { return png.Encode(w, testkit.Must(renderer.Draw(frame))) })
}

func write(t *testing.T, path string, content func(io.Writer) error) {
	t.Helper()
	if err := files.WriteAtomic(path, content); err != nil {
		t.Fatal(err)
	}
}
