package assets

import (
	"slices"

	"signloop/assets/internal/face"
	"signloop/assets/internal/mapping"
	"signloop/assets/internal/meshes"
)

// Channel is one movement of the face, from 0 to 1, whatever morphs a rig makes it with.
type Channel = face.Channel

// The face channels.
const (
	BrowRaise    = face.BrowRaise
	BrowFurrow   = face.BrowFurrow
	BrowInnerUp  = face.BrowInnerUp
	Blink        = face.Blink
	Squint       = face.Squint
	EyeWide      = face.EyeWide
	JawOpen      = face.JawOpen
	Smile        = face.Smile
	Frown        = face.Frown
	Pucker       = face.Pucker
	Funnel       = face.Funnel
	LipPress     = face.LipPress
	LipStretch   = face.LipStretch
	CheekPuff    = face.CheekPuff
	NoseWrinkle  = face.NoseWrinkle
	LipBite      = face.LipBite
	TongueOut    = face.TongueOut
	CornerRight  = face.CornerRight
	CornerLeft   = face.CornerLeft
	ChannelCount = face.ChannelCount
)

// HasChannel reports whether the rig's face can show a channel.
func (r *Rig) HasChannel(c Channel) bool { return r.morphs[c] != nil }

// readFace gives each channel the mapping's morphs, or else the first of the file's that move anything.
func (r *Rig) readFace(model *meshes.Model, finder *face.Finder, m *mapping.Mapping) error {
	for channel := range ChannelCount {
		mapped, given, err := m.Channel(r.binding.Doc, channel)
		if err != nil {
			return err
		}
		candidates := [][]face.Use{mapped}
		if !given {
			candidates = finder.Candidates(channel)
		}
		for _, uses := range candidates {
			if r.morphs[channel], err = model.AddChannel(channel, uses); err != nil {
				return err
			} else if r.HasChannel(channel) {
				break
			}
		}
	}

	const fix = "Give it ARKit morphs, or name its own in a mapping file (--map)"
	if !slices.ContainsFunc(r.morphs[:], func(uses []face.Use) bool { return uses != nil }) {
		r.Warnings = append(r.Warnings, r.Name+" has no face morphs, so facial grammar (questions, topics, feelings) will be missing. "+fix)
	} else if !r.HasChannel(BrowRaise) || !r.HasChannel(BrowFurrow) {
		r.Warnings = append(r.Warnings, r.Name+" cannot both raise and lower its brows, so the facial grammar of questions will be missing. "+fix)
	}
	return nil
}
