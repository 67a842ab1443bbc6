package video

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// FindFFmpeg returns ffmpeg's path, or says how to get it.
func FindFFmpeg() (string, error) {
	path, err := exec.LookPath("ffmpeg")
	if err != nil {
		return "", errors.New("video needs ffmpeg, which is not on the PATH; install it with " +
			"`apt-get install ffmpeg` (Debian, Ubuntu), `brew install ffmpeg` (macOS) or `winget install ffmpeg` (Windows)")
	}
	return path, nil
}

// paletteFrames is how many frames lead a GIF's stream only to choose its colours. Choosing
// from the whole stream would make ffmpeg hold all of it in memory.
const paletteFrames = 4

// arguments makes ffmpeg read raw frames and write path. None of the signed text is among them.
func (o *Options) arguments(path string, transparent bool) []string {
	const toBT709 = "scale=out_color_matrix=bt709:flags=fast_bilinear"
	const tagBT709 = " -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1"
	var encoding string
	switch o.Format {
	case MP4:
		encoding = "-vf " + toBT709 + tagBT709 + " -pix_fmt yuv420p -c:v libx264 -preset veryfast -crf 19 -movflags +faststart"
	case WebM:
		encoding = "-vf " + toBT709 + tagBT709 + " -c:v libvpx-vp9 -deadline realtime -cpu-used 7 -row-mt 1 -crf 24 -b:v 0 -pix_fmt "
		encoding += map[bool]string{false: "yuv420p", true: "yuva420p"}[transparent]
	case GIF:
		encoding = fmt.Sprintf("-filter_complex split[a][b];[a]trim=end_frame=%[1]d,palettegen[colours];"+
			"[b]trim=start_frame=%[1]d,setpts=PTS-STARTPTS[film];[film][colours]paletteuse=dither=bayer:bayer_scale=5:diff_mode=rectangle", paletteFrames)
	}
	args := strings.Fields("-loglevel error -xerror -nostdin -y -f rawvideo -pixel_format rgba")
	args = append(args, "-video_size", fmt.Sprintf("%dx%d", o.Width, o.Height), "-framerate", strconv.Itoa(o.FPS), "-i", "pipe:0")
	return append(append(args, strings.Fields(encoding)...), "-f", string(o.Format), "file:"+path)
}

// encode runs ffmpeg on what feed writes. When it returns, ffmpeg has ended.
func encode(ctx context.Context, args []string, feed func(io.Writer) error) error {
	path, err := FindFFmpeg()
	if err != nil {
		return err
	}
	running, kill := context.WithCancel(ctx)
	defer kill()
	var complaints firstBytes
	ffmpeg := exec.CommandContext(running, path, args...)
	ffmpeg.Stderr, ffmpeg.WaitDelay = &complaints, time.Second
	stdin, err := ffmpeg.StdinPipe()
	if err != nil {
		return err
	}
	if err := ffmpeg.Start(); err != nil {
		return fmt.Errorf("cannot start ffmpeg: %w", err)
	}
	pipe := &watchedWriter{Writer: stdin}
	fed := feed(pipe)
	if fed != nil && pipe.err == nil {
		kill()
	}
	_ = stdin.Close() // Wait reports what became of the reader
	ended := ffmpeg.Wait()
	switch said := strings.TrimSpace(complaints.String()); {
	case ctx.Err() != nil:
		return ctx.Err()
	case fed != nil && pipe.err == nil:
		return fed
	case said != "": // even with status 0, which ffmpeg can give after failing to finish the file
		return fmt.Errorf("ffmpeg failed: %s", said)
	case ended != nil:
		return fmt.Errorf("ffmpeg died: %w", ended)
	case fed != nil:
		return errors.New("ffmpeg ended before it had read every frame")
	}
	return nil
}

// watchedWriter remembers a failure, to tell ffmpeg's from the renderer's.
type watchedWriter struct {
	io.Writer
	err error
}

func (w *watchedWriter) Write(p []byte) (n int, err error) {
	n, w.err = w.Writer.Write(p)
	return n, w.err
}

// firstBytes keeps the start of what is written to it.
type firstBytes struct{ kept bytes.Buffer }

func (b *firstBytes) Write(p []byte) (int, error) {
	b.kept.Write(p[:min(len(p), 600-b.kept.Len())])
	return len(p), nil
}

func (b *firstBytes) String() string { return b.kept.String() }
