//go:build window && linux

package main

import (
	"bufio"
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"signloop/internal/testkit"
)

// desktop is an Xvfb of the test's own, named by its value for DISPLAY.
type desktop struct {
	*testing.T
	display string
}

func newDesktop(t *testing.T) desktop {
	t.Helper()
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1100x760x24")
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) }
	number := bufio.NewReader(testkit.Must(server.StdoutPipe()))
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	return desktop{t, ":" + strings.TrimSpace(testkit.Must(number.ReadString('\n')))}
}

func (d desktop) command(name string, args ...string) *exec.Cmd {
	command := exec.CommandContext(d.Context(), name, args...)
	command.Env = append(os.Environ(), "DISPLAY="+d.display)
	return command
}

func (d desktop) xdotool(args string) {
	testkit.Must(d.command("xdotool", strings.Fields(args)...).Output())
}

// sees waits until over least pixels of an area of the screen match.
func (d desktop) sees(what string, area image.Rectangle, least int, match func(r, g, b int) bool) {
	d.Helper()
	n := 0
	for deadline := time.Now().Add(time.Minute); n <= least; time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.Fatalf("the screenshot has %d pixels of %s, want over %d", n, what, least)
		}
		screen := testkit.Must(png.Decode(bytes.NewReader(testkit.Must(d.command("import", "-silent", "-window", "root", "png24:-").Output()))))
		n = 0
		for i := range area.Dx() * area.Dy() {
			if r, g, b, _ := screen.At(area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx()).RGBA(); match(int(r>>8), int(g>>8), int(b>>8)) {
				n++
			}
		}
	}
}

func TestWindowUnderXvfb(t *testing.T) {
	d, lexicon := newDesktop(t), t.TempDir()
	save := func(signs string) {
		if err := os.WriteFile(filepath.Join(lexicon, "mine.yaml"), []byte("version: 1\nsigns:\n"+signs), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save("  MINE:\n    words: [mine]\n    hand: 5 up/left thumbTip on chin\n")
	view := d.command("signloop", "view", "--lexicon", lexicon)
	log := bufio.NewScanner(testkit.Must(view.StderrPipe()))
	if err := view.Start(); err != nil {
		t.Fatal(err)
	}
	defer time.AfterFunc(5*time.Minute, func() { _ = view.Process.Kill() }).Stop()
	says := func(want string) {
		t.Helper()
		for log.Scan() {
			if t.Log(log.Text()); strings.Contains(log.Text(), want) {
				return
			}
		}
		t.Fatalf("it never said %q", want)
	}
	var (
		stage, panel, status = image.Rect(0, 0, 880, 630), image.Rect(890, 0, 1100, 300), image.Rect(0, 725, 1100, 760)
		skin                 = func(r, g, b int) bool { return r > 150 && r > g+25 && g > b+10 }
		red                  = func(r, g, b int) bool { return r > 200 && g < 110 && b < 120 }
		green                = func(r, g, b int) bool { return g > 190 && g > r+50 && g > b+25 }
	)

	says(`signing "HELLO"`)
	d.sees("a face", image.Rect(340, 60, 540, 280), 5000, skin)
	d.xdotool("mousemove 100 100 key M y Return")
	says(`signing "My"`)
	d.xdotool("mousemove 550 665 click 1")
	d.sees("a hand on the chest", image.Rect(340, 290, 540, 480), 2000, skin)
	d.xdotool("key Tab")
	d.sees("colliders", stage, 300, green)
	d.xdotool("key 1")
	d.sees("a switch that is off", panel, 30, red)
	save("OOPS: [\n")
	says("mine.yaml")
	d.sees("the mistake in the saved file", status, 100, red)
	d.xdotool("key Escape")
	if err := view.Wait(); err != nil {
		t.Error(err)
	}
}

func TestWindowWithoutADisplay(t *testing.T) {
	view := desktop{T: t}.command("signloop", "view")
	printed, _ := view.CombinedOutput()
	if view.ProcessState.ExitCode() != exitFailed || !strings.Contains(string(printed), "there is no display") {
		t.Errorf("status %d: %s", view.ProcessState.ExitCode(), printed)
	}
}
