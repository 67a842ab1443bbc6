package web

import (
	"cmp"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"io"
	"os"
	"path/filepath"

	"signloop/assets"
	"signloop/internal/job"
	"signloop/render"
	"signloop/render/video"
)

const pngType = "image/png"

var videoTypes = map[video.Format]string{video.MP4: "video/mp4", video.WebM: "video/webm", video.GIF: "image/gif"}

// drawing is what every request for a picture has.
type drawing struct {
	signing
	Background backdrop `json:"background" help:"Behind the signer: #rrggbb, a name such as navy, or transparent."`
}

func (*drawing) lane() lane { return drawingLane }

// backdrop's colour is nil if none was given.
type backdrop struct{ color.Color }

func (b *backdrop) UnmarshalText(text []byte) (err error) {
	b.Color, err = render.ParseBackground(string(text))
	return err
}

// withRenderer lends the server's renderer, or for another background one that is made for the purpose.
func (s *Server) withRenderer(background color.Color, use func(*render.Renderer) error) (err error) {
	var r *render.Renderer
	if background == nil {
		r, err = s.usualRenderer()
	} else if r, err = render.New(s.config.Signer.Rig(), background); err == nil {
		defer r.Close()
	}
	if err != nil {
		return ownFault(err)
	}
	return use(r)
}

func (s *Server) usualRenderer() (_ *render.Renderer, err error) {
	s.rendering.Lock()
	defer s.rendering.Unlock()
	if s.renderer == nil {
		s.renderer, err = render.New(s.config.Signer.Rig(), nil)
	}
	return s.renderer, err
}

type filmstripTask struct {
	drawing
	View      []render.View `json:"view" help:"A row for each of: front, side, hands, face."`
	Frames    int           `json:"frames" help:"Show so many evenly spaced instants, not the ends of each stroke."`
	Cell      int           `json:"cell" help:"The side of a cell, in pixels."`
	From      *float64      `json:"from" help:"Show every solver step from this second."`
	To        *float64      `json:"to" help:"Show every solver step up to this second."`
	Mark      bool          `json:"mark" help:"Ring the artifacts, and draw the wrists' paths."`
	Colliders bool          `json:"colliders" help:"Draw the solver's collision shapes."`
}

func (t *filmstripTask) run(ctx context.Context, w *work) error {
	options := job.Filmstrip{Views: t.View, Frames: t.Frames, Cell: t.Cell, From: t.From, To: t.To, Mark: t.Mark, Colliders: t.Colliders}
	if err := options.Check(); err != nil {
		return err
	}
	performer, sentences, err := t.prepare(ctx, w)
	if err != nil {
		return err
	}
	performance, err := performer.PerformAll(ctx, sentences)
	if err != nil {
		return err
	}
	if err := new(job.Lookout).Watch(ctx, "", performance, w.warn); err != nil {
		return err
	}
	return w.server.withRenderer(t.Background.Color, func(r *render.Renderer) error {
		return options.Write(ctx, w.begin(pngType), job.Stage{Signer: performer.Signer, Renderer: r, Instrument: w.server.instrument}, performance)
	})
}

type videoTask struct {
	drawing
	Format    video.Format  `json:"format" help:"mp4 (the default), webm or gif."`
	Size      job.Size      `json:"size" help:"The size in pixels; 1280x720 by default."`
	FPS       job.FrameRate `json:"fps" schema:"integer" help:"Frames a second; 30 by default."`
	View      render.View   `json:"view" help:"The camera: front, side, hands or face."`
	Captions  bool          `json:"captions" help:"Show the text, with the word being signed highlighted."`
	AllowLate bool          `json:"allowLate" help:"Let the signer fall over 5 s behind a script's times."`
}

func (t *videoTask) run(ctx context.Context, w *work) error {
	options := job.Video{AllowLate: t.AllowLate, Options: video.Options{
		Format: cmp.Or(t.Format, video.MP4), Width: t.Size.Width, Height: t.Size.Height, FPS: int(t.FPS), View: t.View, Captions: t.Captions,
	}}
	if err := options.Check(t.Background.Color); err != nil {
		return err
	}
	performer, sentences, err := t.prepare(ctx, w)
	if err != nil {
		return err
	}
	programme, err := options.Programme(ctx, performer, sentences)
	if err != nil {
		return err
	}
	if programme.Duration > MaxSeconds {
		return pastLimit("the video would last %.0f s, and the limit for one request is %d s; split it, or use the command", programme.Duration, MaxSeconds)
	}
	if _, err := video.FindFFmpeg(); err != nil {
		return ownFault(err)
	}
	dir, err := os.MkdirTemp("", "signloop-video-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "video."+string(options.Format))
	err = w.server.withRenderer(t.Background.Color, func(r *render.Renderer) error { return video.Write(ctx, r, path, programme, options.Options) })
	if err != nil {
		return err
	}
	return copyFile(w.begin(videoTypes[options.Format]), path)
}

func copyFile(w io.Writer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(w, file)
	return err
}

// writeHandshapes draws every handshape on the rig, in one column, for the studio's picker.
func (s *Server) writeHandshapes(w io.Writer) error {
	const side, quality = 160, 85 // pixels: twice the size shown
	const yaw = 0.5               // radians toward the thumb, from where bent fingers show their curve
	names, _ := handshapes()
	dominant := assets.Right
	if s.config.Signer.Options().LeftHanded {
		dominant = assets.Left
	}
	column := image.NewRGBA(image.Rect(0, 0, side, side*len(names)))
	return s.withRenderer(nil, func(r *render.Renderer) error {
		for i, name := range names {
			pose, err := s.config.Signer.Planner().Still(name)
			if err != nil {
				return err
			}
			shot := r.Shot(render.Hands, dominant, r.HandPoints(&pose, dominant))
			shot.Yaw = -dominant.Outward() * yaw
			picture, err := r.Draw(render.Frame{Pose: pose, Camera: shot.Camera(side, side)})
			if err != nil {
				return err
			}
			draw.Draw(column, picture.Rect.Add(image.Pt(0, i*side)), picture, image.Point{}, draw.Src)
		}
		return jpeg.Encode(w, column, &jpeg.Options{Quality: quality})
	})
}
