package video

import (
	"image"
	"image/draw"
	"io"
	"math"
)

// composer puts the film, the signer and the captions together, and writes each frame to the encoder.
type composer struct {
	w      io.Writer
	layout layout
	rate   frameRate

	frame    *planar     // nil for a GIF
	rgba     *image.RGBA // a GIF's frame
	captions *captions   // nil if there are none
	film     *projector  // nil if there is none
	clock    filmClock
}

// write adds the frame at a time. fresh says that the signer's picture differs from that in the frame before.
func (c *composer) write(signer *image.RGBA, fresh bool, t float64) error {
	recaptioned := c.captions != nil && c.captions.show(t)
	if c.film != nil {
		if err := c.windFilm(t); err != nil {
			return err
		}
		copy(c.frame.pix, c.film.frame.pix)
		fresh, recaptioned = true, c.captions != nil
	}
	if fresh {
		c.paste(signer, c.layout.signer.Min)
	}
	if recaptioned {
		c.paste(c.captions.RGBA, image.Pt(c.layout.captions.Min.X, c.layout.captions.Max.Y-c.captions.Rect.Dy()))
	}
	if c.frame == nil {
		_, err := c.w.Write(c.rgba.Pix)
		return err
	}
	_, err := c.w.Write(c.frame.pix)
	return err
}

func (c *composer) paste(picture *image.RGBA, corner image.Point) {
	if c.frame != nil {
		c.frame.paste(picture, corner)
	} else {
		draw.Draw(c.rgba, picture.Rect.Add(corner), picture, image.Point{}, draw.Src)
	}
}

func (c *composer) windFilm(t float64) error {
	return c.film.windTo(int(math.Round(c.clock.at(t) * c.rate.perSecond())))
}
