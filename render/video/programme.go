package video

import (
	"sort"

	"signloop/anim"
	"signloop/asl"
	"signloop/asl/script"
	"signloop/assets"
)

// Programme is what a video shows. Between its clips the signer rests.
type Programme struct {
	Clips    []Clip // in order
	Duration float64
}

// Clip is a performance and the second at which it starts.
type Clip struct {
	*anim.Performance
	Start float64
	Waits bool // it stops at its Handover, from where the next clip goes on
}

func (c Clip) length() float64 {
	if c.Waits {
		return c.Handover
	}
	return c.Duration
}

// Single is the programme of one performance.
func Single(perf *anim.Performance) Programme {
	return Programme{[]Clip{{Performance: perf}}, perf.Duration}
}

// clipAt finds the last clip to have started, or the first.
func (p Programme) clipAt(t float64) int {
	return max(sort.Search(len(p.Clips), func(i int) bool { return p.Clips[i].Start > t })-1, 0)
}

// play returns the pose at times that never go back.
func (p Programme) play() func(t float64) *assets.Pose {
	playing, player := 0, p.Clips[0].Play()
	return func(t float64) *assets.Pose {
		if i := p.clipAt(t); i != playing {
			playing, player = i, p.Clips[i].Play()
		}
		clip := p.Clips[playing]
		return &player.At(min(max(t-clip.Start, 0), clip.length())).Pose
	}
}

// Gloss returns a cue for each sign or spelled word, lasting until the next begins or the hands start to drop.
func (p Programme) Gloss() (cues []script.Cue) {
	for _, clip := range p.Clips {
		for i, span := range clip.Signs {
			switch {
			case span.Joined && i > 0:
				if span.Kind != asl.KindLetter || clip.Signs[i-1].Kind != asl.KindLetter {
					cues[len(cues)-1].Text += " "
				}
			case span.Kind == asl.KindLetter:
				cues = append(cues, script.Cue{Start: clip.Start + span.Start, Text: "fs-"})
			default:
				cues = append(cues, script.Cue{Start: clip.Start + span.Start})
			}
			cue := &cues[len(cues)-1]
			cue.Text += span.Gloss
			cue.End = clip.Start + min(lingers(clip.Performance, i), clip.length())
		}
	}
	return cues
}

// lingers returns until when a sign is the current one.
func lingers(perf *anim.Performance, sign int) float64 {
	const longest = 0.4 // seconds past its stroke
	next := perf.Duration
	if sign+1 < len(perf.Signs) {
		next = perf.Signs[sign+1].Start
	}
	return min(perf.Signs[sign].End+longest, next)
}
