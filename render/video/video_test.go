//go:build cgo && unix

package video

import (
	"context"
	"errors"
	"fmt"
	"image/color"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"signloop/internal/testkit"
	"signloop/render"
)

const testWidth, testHeight, testFPS = 160, 120, 10

func record(ctx context.Context, t *testing.T, path string, background color.Color, o Options) (Programme, error) {
	t.Helper()
	r := testkit.Must(render.New(signer().Rig(), background))
	defer r.Close()
	o.Width, o.Height, o.FPS = testWidth, testHeight, testFPS
	// The clip starts late, so that some frames repeat a held pose.
	clip, _ := clipOf(t, nil, "Thank you", 1)
	clip.Start = 0.5
	programme := Programme{Clips: []Clip{clip}, Duration: clip.Duration + 0.5}
	return programme, Write(ctx, r, path, programme, o)
}

func TestEachFormatPlaysBack(t *testing.T) {
	for _, c := range []struct {
		format     Format
		codec      string
		background color.RGBA
		decoder    string
	}{{MP4, "h264", render.DefaultBackground, "h264"}, {WebM, "vp9", color.RGBA{}, "libvpx-vp9"}, {GIF, "gif", render.DefaultBackground, "gif"}} {
		path := filepath.Join(t.TempDir(), "-i x %d."+string(c.format))
		programme := testkit.Must(record(t.Context(), t, path, c.background, Options{Format: c.format, Captions: true}))
		probe := strings.Fields(string(testkit.Must(exec.CommandContext(t.Context(), "ffprobe", "-v", "error",
			"-show_entries", "stream=codec_name,width,height:format=duration", "-of", "csv=p=0", path).Output())))
		frames := int(math.Ceil(programme.Duration*testFPS - 1e-6))
		if probe[0] != fmt.Sprintf("%s,%d,%d", c.codec, testWidth, testHeight) || math.Abs(testkit.Must(strconv.ParseFloat(probe[1], 64))-float64(frames)/testFPS) > 0.011 {
			t.Errorf("%s: ffprobe says %v for %d frames", c.format, probe, frames)
		}

		raw := testkit.Must(exec.CommandContext(t.Context(), "ffmpeg", "-v", "error", "-c:v", c.decoder, "-i", path, "-f", "rawvideo", "-pix_fmt", "rgba", "-").Output())
		const frameBytes = 4 * testWidth * testHeight
		if len(raw) != frames*frameBytes {
			t.Fatalf("%s: %d frames, want %d", c.format, len(raw)/frameBytes, frames)
		}
		count := func(frame, fromRow, toRow int, match func(p []byte) bool) (n int) {
			for i := fromRow * testWidth; i < toRow*testWidth; i++ {
				if match(raw[frame*frameBytes+4*i:]) {
					n++
				}
			}
			return n
		}
		warm := func(p []byte) bool { return p[3] > 200 && int(p[0]) > int(p[2])+40 }
		signing := int(math.Ceil((0.5 + programme.Clips[0].Signs[0].Start) * testFPS))
		if count(signing, 45, 100, warm) < count(0, 45, 100, warm)+20 {
			t.Errorf("%s: no hand rises before the chest", c.format)
		}
		if count(0, 112, 120, warm) != 0 || count(signing, 112, 120, warm) == 0 {
			t.Errorf("%s: the caption is not highlighted just while it is signed", c.format)
		}
		if want := c.background; math.Abs(float64(raw[3])-float64(want.A)) > 2 || want.A > 0 && math.Abs(float64(raw[0])-float64(want.R)) > 5 {
			t.Errorf("%s: the corner is %v, want %v", c.format, raw[:4], want)
		}
	}
}

// fakeFFmpeg puts a script in ffmpeg's place, and returns the file in which it leaves its process id.
func fakeFFmpeg(t *testing.T, script string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "ffmpeg"), []byte("#!/bin/sh\necho $$ > \"$0.pid\"\n"+script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	return filepath.Join(dir, "ffmpeg.pid")
}

func TestFailureLeavesTheOldFileAndNoFFmpeg(t *testing.T) {
	for name, c := range map[string]struct {
		script, want string
		interrupt    bool
	}{
		"dies":          {"head -c 100000 > /dev/null; kill -9 $$", "ffmpeg died: signal: killed", false},
		"stops reading": {"exit 0", "before it had read every frame", false},
		"full disk":     {"cat > /dev/null; echo 'No space left on device' >&2", "No space left on device", false},
		"interrupted":   {"head -c 100000 > /dev/null; exec sleep 600", context.Canceled.Error(), true},
	} {
		t.Run(name, func(t *testing.T) {
			pidFile := fakeFFmpeg(t, c.script)
			dir := t.TempDir()
			path := filepath.Join(dir, "old.mp4")
			if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
				t.Fatal(err)
			}
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			o := Options{Format: MP4}
			if c.interrupt {
				o.Progress = func(int, int) { cancel() }
			}
			if _, err := record(ctx, t, path, nil, o); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %q", err, c.want)
			}
			if left := testkit.Must(os.ReadDir(dir)); len(left) != 1 || string(testkit.Must(os.ReadFile(path))) != "old" {
				t.Errorf("the folder holds %v, or the old file changed", left)
			}
			pid := testkit.Must(strconv.Atoi(strings.TrimSpace(string(testkit.Must(os.ReadFile(pidFile))))))
			if err := syscall.Kill(pid, 0); !errors.Is(err, syscall.ESRCH) {
				t.Error("ffmpeg is still running")
			}
		})
	}
}
