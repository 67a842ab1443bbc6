package anim

import (
	"math"
	"slices"

	"signloop/anim/internal/curve"
	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
)

// beat is a token's place in time: the hands leave the last sign, start and end this one, and hold it.
type beat struct{ leaves, start, end, held float64 }

// look is the face's channels, then how the head and torso are carried, in degrees.
type look [lookChannels]float64

const (
	headPitch = int(assets.ChannelCount) + iota // chin down
	headRoll                                    // toward the dominant side
	headThrust
	torsoLean
	headShakes // a flag
	lookChannels
)

// A calm face is not a blank one.
var calm = look{assets.Smile: 0.15}

var markerLooks = map[asl.MarkerKind]look{
	asl.Wh:          {assets.BrowFurrow: 1, assets.Squint: 0.35, assets.Pucker: 0.25, assets.Frown: 0.2, headRoll: 5, headThrust: 4, torsoLean: 1.5},
	asl.YesNo:       {assets.BrowRaise: 1, assets.EyeWide: 0.6, headPitch: 4, headThrust: 6, torsoLean: 2},
	asl.Topic:       {assets.BrowRaise: 0.75, assets.EyeWide: 0.25, headPitch: -3},
	asl.Conditional: {assets.BrowRaise: 0.9, assets.EyeWide: 0.3, headRoll: 6, headPitch: -2},
	asl.Negation:    {assets.BrowFurrow: 0.45, assets.Frown: 0.7, assets.NoseWrinkle: 0.25, assets.Squint: 0.2, headShakes: 1},
}

var feelingLooks = map[string]look{
	"happy":     {assets.Smile: 0.85, assets.Squint: 0.15, assets.BrowRaise: 0.2},
	"sad":       {assets.Frown: 0.9, assets.BrowInnerUp: 0.9, assets.Squint: 0.2, headPitch: 4},
	"angry":     {assets.BrowFurrow: 0.9, assets.NoseWrinkle: 0.5, assets.LipPress: 0.6, assets.Frown: 0.4},
	"afraid":    {assets.BrowInnerUp: 0.9, assets.EyeWide: 0.9, assets.LipStretch: 0.6, assets.JawOpen: 0.2, headThrust: -3},
	"surprised": {assets.BrowRaise: 0.8, assets.EyeWide: 0.9, assets.JawOpen: 0.4},
	"disgusted": {assets.NoseWrinkle: 0.9, assets.Frown: 0.6, assets.BrowFurrow: 0.45, assets.Squint: 0.4},
	"tired":     {assets.Squint: 0.6, assets.BrowInnerUp: 0.5, assets.Frown: 0.35, assets.JawOpen: 0.12, headRoll: 4},
	"pained":    {assets.Squint: 0.7, assets.BrowFurrow: 0.45, assets.BrowInnerUp: 0.5, assets.LipStretch: 0.6, assets.Frown: 0.3},
	"puzzled":   {assets.BrowFurrow: 0.45, assets.Squint: 0.35, assets.LipPress: 0.4, headRoll: 4},
	"sorry":     {assets.BrowInnerUp: 0.85, assets.Frown: 0.45, assets.LipPress: 0.3, headRoll: 3},
	"intense":   {assets.Squint: 0.5, assets.BrowFurrow: 0.35, assets.LipPress: 0.5},
}

// mouthLooks has each mouth shape at the start and the end of its sign.
var mouthLooks = map[string][2]look{
	"oo":   steady(look{assets.Pucker: 0.8}),
	"ee":   steady(look{assets.LipStretch: 0.8, assets.JawOpen: 0.08}),
	"ah":   steady(look{assets.JawOpen: 0.45}),
	"mm":   steady(look{assets.LipPress: 0.7, assets.Pucker: 0.25}),
	"oh":   steady(look{assets.Funnel: 0.7, assets.JawOpen: 0.2}),
	"puff": steady(look{assets.CheekPuff: 0.8, assets.LipPress: 0.3}),
	"pah":  {{assets.LipPress: 0.8}, {assets.JawOpen: 0.5}},
	"cha":  {{assets.Funnel: 0.5, assets.JawOpen: 0.05}, {assets.JawOpen: 0.55}},
	"fish": {{assets.LipPress: 0.5, assets.LipStretch: 0.3}, {assets.Funnel: 0.6, assets.JawOpen: 0.1}},
}

func steady(l look) [2]look { return [2]look{l, l} }

// with lays another look over l, keeping the stronger of each channel.
func (l look) with(m look) look {
	for i := range l {
		if math.Abs(m[i]) > math.Abs(l[i]) {
			l[i] = m[i]
		}
	}
	return l
}

// expression is what the face and head do.
type expression struct {
	looks  *curve.Curve
	swings *curve.Curve // the head's shake and nod, from −1 to 1
	blinks []float64    // when each starts
}

// Lengths of time in seconds. They do not change with the speed.
const (
	faceRamp     = 0.14
	blinkDelay   = 0.03 // after the stroke
	blinkClosing = 0.07
	blinkOpening = 0.13
	blinkEvery   = 3.5
	headSwing    = 0.17 // the least from one side to the other
)

// grammarOf returns each token's share of the markers.
func grammarOf(u *asl.Utterance) []look {
	grammar := make([]look, len(u.Tokens))
	for _, m := range u.Markers {
		for i := m.First; i <= m.Last; i++ {
			grammar[i] = grammar[i].with(markerLooks[m.Kind])
		}
	}
	return grammar
}

// newExpression keys the face where the hands stop and start. A head that moved on a clock of
// its own would add reversals to every hand that follows it.
func newExpression(u *asl.Utterance, grammar []look, beats []beat, stops []float64, dominant assets.Side, opening *bearing) expression {
	e := expression{looks: curve.New(lookChannels), swings: curve.New(2)}
	swing := make([]string, len(u.Tokens))
	e.looks.Add(0, true, opening.look[:]...)
	last, blinked := opening.look, 0.0
	for i, b := range beats {
		looks := steady(calm)
		if i < len(u.Tokens) {
			token := &u.Tokens[i]
			looks = tokenLooks(token.Sign, grammar[i], dominant)
			if swing[i] = token.Sign.Head; grammar[i][headShakes] > 0 {
				swing[i] = "shake"
			}
			if token.Break >= asl.PhraseBreak || i == len(u.Tokens)-1 || b.end-blinked > blinkEvery {
				blinked = b.end + blinkDelay
				e.blinks = append(e.blinks, blinked)
			}
		}
		e.looks.Add(b.leaves, true, last[:]...)
		e.looks.Add(b.start, true, looks[0][:]...)
		if last = looks[0]; b.end-b.start >= faceRamp {
			last = looks[1]
			e.looks.Add(b.end, true, last[:]...)
		}
	}
	e.looks.Fit(curve.Monotone)

	if e.swings.Add(0, true, opening.swings[:]...); opening.swings != [2]float64{} {
		e.swings.Add(beats[0].start, true, 0, 0)
	}
	for i := 0; i < len(swing); i++ {
		first := i
		for i+1 < len(swing) && swing[i+1] == swing[first] {
			i++
		}
		if axis := slices.Index([]string{"shake", "nod"}, swing[i]); axis >= 0 {
			e.swing(axis, beats[first].leaves, beats[i].held, beats[i+1].start, stops)
		}
	}
	e.swings.Fit(curve.Monotone)
	return e
}

func tokenLooks(sign *asl.Sign, grammar look, dominant assets.Side) (looks [2]look) {
	feeling := feelingLooks[sign.Feeling]
	if grammar[assets.BrowRaise] > 0 || grammar[assets.BrowFurrow] > 0 { // grammar owns the brows
		feeling[assets.BrowRaise], feeling[assets.BrowFurrow] = 0, 0
		feeling[assets.BrowInnerUp] *= 0.4
	}
	if grammar[assets.BrowRaise] > 0 {
		grammar[assets.BrowFurrow], grammar[assets.Squint] = 0, 0
	}
	if grammar[headShakes] > 0 {
		feeling[assets.Smile] = 0
	}
	if sign.Head == "tilt" {
		feeling[headRoll] = 7
	}
	for end, mouth := range mouthLooks[sign.Mouth] {
		l := grammar.with(feeling).with(mouth)
		if sign.Feeling == "" && sign.Mouth == "" && grammar[assets.BrowFurrow] == 0 {
			l = l.with(calm)
		}
		l[headRoll] *= -dominant.Outward()
		looks[end] = l
	}
	return looks
}

// swing shakes or nods the head from start to end, turning where the hands stop, and is still again by rests.
func (e *expression) swing(axis int, start, end, rests float64, stops []float64) {
	var at [2]float64
	if !e.swings.Reaches(start) {
		e.swings.Add(start, true, 0, 0)
	}
	last, way := start, 1.0
	from, _ := slices.BinarySearch(stops, start)
	for _, stop := range stops[from:] {
		if stop > end {
			break
		}
		const patience = 1.25 // a long move or hold takes several swings
		n := max(1, math.Floor((stop-last)/(patience*headSwing)))
		for i := 1.0; i <= n && stop-last >= headSwing; i++ {
			if t := last + (stop-last)*i/n; !e.swings.Reaches(t) {
				at[axis], way = way, -way
				e.swings.Add(t, true, at[:]...)
			}
		}
		if stop-last >= headSwing {
			last = stop
		}
	}
	e.swings.Add(rests, true, 0, 0)
}

// blink is how far the lids are closed. The cursor, zero at first, moves forward with t.
func (e *expression) blink(t float64, cursor *int) float64 {
	for *cursor < len(e.blinks) && t > e.blinks[*cursor]+blinkClosing+blinkOpening {
		*cursor++
	}
	if *cursor == len(e.blinks) {
		return 0
	}
	t -= e.blinks[*cursor]
	return geom.Smoothstep(0, blinkClosing, t) * (1 - geom.Smoothstep(blinkClosing, blinkClosing+blinkOpening, t))
}
