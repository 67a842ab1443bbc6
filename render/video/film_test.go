//go:build cgo && unix

package video

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"signloop/internal/testkit"
	"signloop/render"
)

func run(t *testing.T, program, flags string, more ...string) []byte {
	t.Helper()
	command := exec.CommandContext(t.Context(), program, append(strings.Fields("-v error "+flags), more...)...)
	command.Stderr = t.Output()
	return testkit.Must(command.Output())
}

// testFilm is 160×96 at 25 frames a second, with a steady tone. It is red for a second, green for one and blue for two.
func testFilm(t *testing.T, name, flags string) *Film {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	run(t, "ffmpeg", "-f lavfi -i color=red:160x96:25:d=1[a];color=lime:160x96:25:d=1[b];color=blue:160x96:25:d=2[c];[a][b][c]concat=3 "+
		"-f lavfi -i sine=440:d=4 -pix_fmt yuv420p "+flags, path)
	return testkit.Must(OpenFilm(t.Context(), path))
}

func over(t *testing.T, o Options, background color.Color, holds ...Hold) (path string) {
	t.Helper()
	r := testkit.Must(render.New(signer().Rig(), background))
	defer r.Close()
	programme := Single(testkit.Must(signer().Perform(t.Context(), "Hello")))
	programme.Holds, path = holds, filepath.Join(t.TempDir(), "signed."+string(o.format()))
	if err := Write(t.Context(), r, path, programme, o); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAHoldStopsPictureAndSoundTogether(t *testing.T) {
	const fps = 5
	for _, format := range []Format{MP4, WebM} {
		path := over(t, Options{Format: format, FPS: fps, Over: testFilm(t, "-a: film.mp4", "")}, color.RGBA{}, Hold{At: 1.4, Seconds: 2})
		var seen strings.Builder
		pixels := run(t, "ffmpeg", "-i", path, "-vf", "crop=2:2:158:46,scale=1:1", "-f", "rawvideo", "-pix_fmt", "rgb24", "-")
		for ; len(pixels) > 0; pixels = pixels[3:] {
			for channel, name := range "rgb" {
				if pixels[channel] > 235 && int(pixels[0])+int(pixels[1])+int(pixels[2]) < 280 {
					seen.WriteRune(name)
				}
			}
		}
		// The film shows through the signer's transparent corner, in its own colours and to its end.
		if want := strings.Repeat("r", fps) + strings.Repeat("g", 3*fps) + strings.Repeat("b", 2*fps); seen.String() != want {
			t.Errorf("%s: the frames are %s, want %s", format, &seen, want)
		}
		samples := run(t, "ffmpeg", "-i", path, "-f", "s16le", "-ac", "1", "-ar", "8000", "-")
		for at, want := range map[float64]bool{0.1: true, 1.3: true, 1.5: false, 3.3: false, 3.5: true, 5.9: true} {
			peak := 0.0
			for i := int(at * 8000); i < int(at*8000)+80; i++ {
				peak = max(peak, math.Abs(float64(int16(binary.LittleEndian.Uint16(samples[2*i:])))))
			}
			if peak > 1000 != want {
				t.Errorf("%s: the sound peaks at %v at %v s", format, peak, at)
			}
		}
	}
}

func TestAFilmKeepsItsSizeRateAndSound(t *testing.T) {
	film := testFilm(t, "film.mp4", "-t 1 -r 30000/1001")
	path := over(t, Options{Over: film, Captions: true}, nil)
	got := run(t, "ffprobe", "-select_streams v -show_entries stream=width,height,r_frame_rate,color_space,color_primaries,color_transfer,color_range -of csv=p=0", path)
	if want := "160,96,tv,bt709,bt709,bt709,30000/1001"; strings.TrimSpace(string(got)) != want {
		t.Errorf("got %s, want %s", got, want)
	}
	digest := func(path string) string {
		return string(run(t, "ffmpeg", "-i", path, "-map", "0:a", "-c", "copy", "-f", "md5", "-"))
	}
	if digest(path) != digest(film.path) {
		t.Error("the sound was not copied as it is")
	}
}

func TestOpenFilmSeesAFilmAsPlayersDo(t *testing.T) {
	if film := testFilm(t, "slides.mkv", "-an -r 2 -vf setsar=2"); film.Size != image.Pt(320, 96) || film.rate.perSecond() != DefaultFPS || len(film.sounds) > 0 {
		t.Errorf("got %+v", film)
	}
	var upright Film
	upright.setPicture(probedStream{Width: 160, Height: 96, SideData: []struct{ Rotation float64 }{{-90}}})
	if upright.Size != image.Pt(96, 160) {
		t.Errorf("a film on its side is %v", upright.Size)
	}
	dir := t.TempDir()
	run(t, "ffmpeg", "-f lavfi -i sine=d=0.1", filepath.Join(dir, "talk.wav"))
	if err := os.WriteFile(filepath.Join(dir, "notes.mp4"), []byte("notes"), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"talk.wav": "has no picture", "notes.mp4": "is not a film", "none.mp4": "no such file", ".": "is a folder"} {
		if _, err := OpenFilm(t.Context(), filepath.Join(dir, name)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}
