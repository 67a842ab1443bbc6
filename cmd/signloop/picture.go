package main

import (
	"cmp"
	"image"
	"image/color"
	"io"

	"golang.org/x/sync/errgroup"

	"signloop"
	"signloop/assets"
	"signloop/render"
	"signloop/render/filmstrip"
)

// pictureFlags are those of every command that draws.
type pictureFlags struct {
	Background backdrop `placeholder:"COLOUR" help:"Behind the signer: #rrggbb, a name such as navy, or transparent."`
}

// backdrop is the value of --background. Its colour is nil if none was given.
type backdrop struct{ color.Color }

func (b *backdrop) UnmarshalText(text []byte) (err error) {
	b.Color, err = render.ParseBackground(string(text))
	return err
}

// renderer also prints which GL renderer it got.
func (f *pictureFlags) renderer(con *console, rig *assets.Rig) (*render.Renderer, error) {
	r, err := render.New(rig, f.Background.Color)
	if err == nil {
		con.note("GL renderer: %s", r.Device())
	}
	return r, err
}

// stage loads the rig, and then readies its signer and its renderer side by side.
func (f *pictureFlags) stage(con *console, flags *signerFlags) (signer *signloop.Signer, r *render.Renderer, err error) {
	render.Warm()
	rig, err := flags.loadRig(con)
	if err != nil {
		return nil, nil, err
	}
	var measuring errgroup.Group
	measuring.Go(func() (err error) {
		signer, err = flags.signerFor(rig)
		return err
	})
	r, err = f.renderer(con, rig)
	if err = cmp.Or(measuring.Wait(), err); err != nil && r != nil {
		r.Close()
	}
	return signer, r, err
}

func (c *console) writePNG(path string, picture image.Image) error {
	return c.outputs.Write(path, func(w io.Writer) error { return filmstrip.Encode(w, picture) })
}
