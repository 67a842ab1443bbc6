package assets

import (
	"fmt"
	"io"
	"iter"

	"signloop/assets/internal/export"
)

// Clip is an animation to export.
type Clip struct {
	Name   string
	Extras any     // stored with the animation as JSON; may be nil
	Rate   float64 // poses a second; the first is at time zero
	Poses  iter.Seq2[*Pose, error]
}

// Exporter writes a rig's own file again, with a clip in place of any animations that it had.
// One new root node stands it in the rig's world space. It is safe for concurrent use.
type Exporter struct {
	rig  *Rig
	file *export.Exporter
}

// NewExporter does the work that all of a rig's exports share.
func NewExporter(r *Rig) (*Exporter, error) {
	file, err := export.New(r.binding, &r.morphs)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.Name, err)
	}
	return &Exporter{r, file}, nil
}

// Write writes the avatar and the clip as a GLB.
func (e *Exporter) Write(w io.Writer, clip Clip) error {
	frames := func(yield func(*export.Frame, error) bool) {
		var frame export.Frame
		for pose, err := range clip.Poses {
			if err == nil {
				(*Palette)(&frame.Palette).Set(e.rig, pose)
				frame.Face = pose.Face
			}
			if !yield(&frame, err) {
				return
			}
		}
	}
	return e.file.Write(w, export.Clip{Name: clip.Name, Extras: clip.Extras, Rate: clip.Rate, Frames: frames})
}
