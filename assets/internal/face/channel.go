// Package face names the movements of a face, and finds the morph targets that make each in a
// file. A glTF document goes in, and candidate lists of targets come out.
package face

import "strings"

// Channel is one movement of the face, from 0 to 1, whatever morphs a rig makes it with.
type Channel int

// The face channels.
const (
	BrowRaise Channel = iota
	BrowFurrow
	BrowInnerUp
	Blink
	Squint
	EyeWide
	JawOpen
	Smile
	Frown
	Pucker
	Funnel
	LipPress
	LipStretch
	CheekPuff
	NoseWrinkle
	LipBite // the lower lip under the upper teeth, as for F
	TongueOut
	CornerRight // of the mouth, drawn back with the cheek above it
	CornerLeft
	ChannelCount
)

var channelNames = [ChannelCount]string{
	"browRaise", "browFurrow", "browInnerUp", "blink", "squint", "eyeWide", "jawOpen",
	"smile", "frown", "pucker", "funnel", "lipPress", "lipStretch", "cheekPuff", "noseWrinkle",
	"lipBite", "tongueOut", "cornerRight", "cornerLeft",
}

func (c Channel) String() string { return channelNames[c] }

// BakedName is that of the morph target in which an export holds the whole channel.
func (c Channel) BakedName() string {
	return "signloop" + strings.ToUpper(c.String()[:1]) + c.String()[1:]
}
