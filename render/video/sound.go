package video

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Sound passes through here as 16-bit samples.
const (
	sampleRate  = 48_000
	sampleBytes = 2
	// fadeSamples is 20 ms. A hold may fall in a word, and would click without a fade.
	fadeSamples = sampleRate / 50
)

// soundCodecs lists what each format carries to every browser. The first is what other sound becomes.
var soundCodecs = map[Format][]string{MP4: {"aac", "mp3"}, WebM: {"opus", "vorbis"}}

var soundEncoders = map[Format]string{MP4: "aac", WebM: "libopus"}

// soundtrack returns the inputs that give a video its film's sound, and the arguments that map them, after input 0.
// A track is copied untouched where it can be. Any other is encoded into a folder first, with silence for the holds.
func (f *Film) soundtrack(ctx context.Context, format Format, holds []Hold, folder string, warn func(said string)) (inputs, maps []string, err error) {
	for i, s := range f.sounds {
		path, track := f.path, i
		if len(holds) > 0 || !slices.Contains(soundCodecs[format], s.codec) {
			path, track = filepath.Join(folder, fmt.Sprintf("%d.%s", i, format)), 0
			said, err := f.encodeSound(ctx, i, format, holds, path)
			if err != nil {
				return nil, nil, fmt.Errorf("the sound of %s: %w", f.name, err)
			}
			warn(said)
		}
		inputs, maps = append(inputs, input(path)...), append(maps, "-map", fmt.Sprintf("%d:a:%d", i+1, track))
	}
	return inputs, append(maps, "-c:a", "copy"), nil
}

func (f *Film) encodeSound(ctx context.Context, track int, format Format, holds []Hold, path string) (said string, err error) {
	const bitsPerChannel = 80_000 // a second
	channels := f.sounds[track].channels
	raw := []string{"-f", "s16le", "-ar", strconv.Itoa(sampleRate), "-ac", strconv.Itoa(channels)}
	// The filter fills a late start or a gap with silence, so that samples count time.
	decoding := slices.Concat(quiet(), input(f.path), []string{"-map", fmt.Sprint("0:a:", track), "-af", "aresample=async=1:first_pts=0"}, raw, []string{"pipe:1"})
	encoding := slices.Concat(quiet(), raw, strings.Fields("-i pipe:0 -y -c:a "+soundEncoders[format]),
		[]string{"-b:a", strconv.Itoa(channels * bitsPerChannel), "-f", string(format), "file:" + path})
	return decode(ctx, "ffmpeg", decoding, func(r io.Reader) error {
		return encode(ctx, encoding, func(w io.Writer) error { return holdSound(w, r, channels, holds) })
	})
}

// holdSound copies samples, with silence put in for each hold.
func holdSound(w io.Writer, r io.Reader, channels int, holds []Hold) error {
	step := int64(channels * sampleBytes)
	samplesIn := func(seconds float64) int64 { return int64(math.Round(seconds * sampleRate)) }
	var copied int64
	pass := func(samples int64) error {
		n, err := io.CopyN(w, r, samples*step)
		copied += n / step
		return err
	}
	fade := func(samples int64, gain func(share float64) float64) error {
		buffer := make([]byte, samples*step)
		n, err := io.ReadFull(r, buffer)
		copied += int64(n) / step
		for at := 0; at+sampleBytes <= n; at += sampleBytes {
			scaled := float64(int16(binary.LittleEndian.Uint16(buffer[at:]))) * gain(float64(int64(at)/step)/float64(samples))
			binary.LittleEndian.PutUint16(buffer[at:], uint16(int16(scaled)))
		}
		if _, failure := w.Write(buffer[:n]); failure != nil {
			return failure
		}
		return err
	}
	hold := func(h Hold, next int64) error {
		before := max(samplesIn(h.At)-copied, 0)
		if err := pass(max(before-fadeSamples, 0)); err != nil {
			return err
		}
		if err := fade(min(before, fadeSamples), func(share float64) float64 { return 1 - share }); err != nil {
			return err
		}
		if _, err := io.CopyN(w, silence{}, samplesIn(h.Seconds)*step); err != nil {
			return err
		}
		return fade(min(max(next-copied, 0), fadeSamples), func(share float64) float64 { return share })
	}
	for i, h := range holds {
		next := int64(math.MaxInt64)
		if i+1 < len(holds) {
			next = samplesIn(holds[i+1].At)
		}
		if err := hold(h, next); errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return nil // the sound has ended before this hold
		} else if err != nil {
			return err
		}
	}
	_, err := io.Copy(w, r)
	return err
}

type silence struct{}

func (silence) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}
