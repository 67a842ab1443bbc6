package video

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// Film is a video that the signer is shown with.
type Film struct {
	Size     image.Point // as it is displayed: upright, with square pixels
	Duration float64     // in seconds; 0 if the file does not say
	HDR      bool

	name, path string
	rate       frameRate
	matrix     string // with which its colours were encoded
	sounds     []sound
}

// sound is one of a film's audio tracks.
type sound struct {
	codec    string
	channels int
}

// frameRate is so many frames in so many seconds, as in 30000/1001.
type frameRate struct{ frames, seconds int }

func (r frameRate) String() string     { return fmt.Sprintf("%d/%d", r.frames, r.seconds) }
func (r frameRate) perSecond() float64 { return float64(r.frames) / float64(r.seconds) }

// The limits of a film.
const (
	minFilmSide, maxFilmSide = 16, 8192
	maxChannels              = 8
)

// input makes ffmpeg or ffprobe read a local file, and follow no playlist in it to a network.
func input(path string) []string {
	return []string{"-protocol_whitelist", "file", "-i", "file:" + path}
}

// probed is what ffprobe says of a file.
type probed struct {
	Format  struct{ Duration string }
	Streams []probedStream
}

type probedStream struct {
	Type          string `json:"codec_type"`
	Codec         string `json:"codec_name"`
	Width, Height int
	Channels      int
	PixelAspect   string `json:"sample_aspect_ratio"`
	Rate          string `json:"r_frame_rate"`
	MeanRate      string `json:"avg_frame_rate"`
	Matrix        string `json:"color_space"`
	Transfer      string `json:"color_transfer"`
	Disposition   struct {
		Cover int `json:"attached_pic"`
	}
	SideData []struct{ Rotation float64 } `json:"side_data_list"`
}

// OpenFilm looks a film over, in any format that ffmpeg reads.
func OpenFilm(ctx context.Context, name string) (*Film, error) {
	if info, err := os.Stat(name); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is a folder or a device, not a film", name)
	}
	path, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	var report probed
	said, err := decode(ctx, "ffprobe", append(strings.Fields("-loglevel error -show_streams -show_format -of json"), input(path)...),
		func(r io.Reader) error { return json.NewDecoder(r).Decode(&report) })
	if err != nil && said != "" && ctx.Err() == nil {
		return nil, fmt.Errorf("%s is not a film that ffmpeg can read: %s", name, lastClause(said))
	} else if err != nil {
		return nil, err
	}
	film := &Film{name: name, path: path}
	film.Duration, _ = strconv.ParseFloat(report.Format.Duration, 64)
	for _, stream := range report.Streams {
		if stream.Type == "audio" && stream.Channels > 0 {
			film.sounds = append(film.sounds, sound{stream.Codec, min(stream.Channels, maxChannels)})
		} else if stream.Type == "video" && stream.Disposition.Cover == 0 && film.matrix == "" {
			film.setPicture(stream)
		}
	}
	switch size := film.Size; {
	case film.matrix == "":
		return nil, fmt.Errorf("%s has no picture to put the signer on", name)
	case min(size.X, size.Y) < minFilmSide || max(size.X, size.Y) > maxFilmSide:
		return nil, fmt.Errorf("%s is %dx%d pixels; each side must be from %d to %d", name, size.X, size.Y, minFilmSide, maxFilmSide)
	}
	return film, nil
}

// lastClause returns the cause at the end of ffmpeg's complaints, without the addresses and paths before it.
func lastClause(said string) string { return strings.TrimSpace(said[strings.LastIndex(said, ": ")+1:]) }

func (f *Film) setPicture(stream probedStream) {
	f.Size = image.Pt(stream.Width, stream.Height)
	if wide, tall := ratio(stream.PixelAspect, ":"); wide > 0 {
		f.Size.X = int(math.Round(float64(stream.Width) * float64(wide) / float64(tall)))
	}
	for _, data := range stream.SideData {
		if quarterTurns := int(math.Round(data.Rotation / 90)); quarterTurns%2 != 0 { // a phone held upright
			f.Size = image.Pt(f.Size.Y, f.Size.X)
		}
	}
	f.HDR = stream.Transfer == "smpte2084" || stream.Transfer == "arib-std-b67"
	// Players take an untagged film for BT.709 from 720 rows up, where ffmpeg would take it for BT.601.
	const highDefinition = 720
	if f.matrix = "auto"; cmp.Or(stream.Matrix, "unknown") == "unknown" && stream.Height >= highDefinition {
		f.matrix = "bt709"
	}
	// Signing blurs into jumps below a cinema's rate, so a slide show gets the default, as does a rate that varies wildly.
	const slowest, fastest = 23.9, 60.1
	f.rate = frameRate{DefaultFPS, 1}
	for _, text := range []string{stream.MeanRate, stream.Rate} {
		if frames, seconds := ratio(text, "/"); frames > 0 {
			if rate := (frameRate{frames, seconds}); slowest <= rate.perSecond() && rate.perSecond() <= fastest {
				f.rate = rate
			}
		}
	}
}

// ratio returns zeros unless both parts are positive.
func ratio(text, separator string) (top, bottom int) {
	first, second, _ := strings.Cut(text, separator)
	top, _ = strconv.Atoi(first)
	bottom, _ = strconv.Atoi(second)
	if top <= 0 || bottom <= 0 {
		return 0, 0
	}
	return top, bottom
}

// play decodes the picture to whole frames of a layout, for use to read. It returns what ffmpeg complained of.
func (f *Film) play(ctx context.Context, l layout, rate frameRate, use func(*projector) error) (said string, err error) {
	filters := fmt.Sprintf("fps=%s:start_time=0,scale=%d:%d:in_color_matrix=%s:out_color_matrix=bt709:out_range=tv,format=yuv420p,pad=%d:%d:%d:%d",
		rate, l.film.Dx(), l.film.Dy(), f.matrix, l.size.X, l.size.Y, l.film.Min.X, l.film.Min.Y)
	args := append(quiet(), input(f.path)...)
	args = append(args, "-map", "0:V:0", "-vf", filters, "-f", "rawvideo", "pipe:1")
	return decode(ctx, "ffmpeg", args, func(r io.Reader) error {
		return use(&projector{name: f.name, frames: r, frame: newPlanar(l.size, false)})
	})
}

// projector holds one frame of a film.
type projector struct {
	name   string
	frames io.Reader
	frame  *planar
	read   int
	ended  bool
}

// windTo goes on to a frame, or stays on the last that there is.
func (p *projector) windTo(index int) error {
	for p.read <= index && !p.ended {
		switch _, err := io.ReadFull(p.frames, p.frame.pix); {
		case err == nil:
			p.read++
		case errors.Is(err, io.EOF) && p.read > 0:
			p.ended = true
		default:
			return fmt.Errorf("%s: cannot read frame %d: %w", p.name, p.read+1, err)
		}
	}
	return nil
}
