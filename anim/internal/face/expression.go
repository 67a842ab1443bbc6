// Package face plans what the face does. An utterance and its beats go in; out comes a track of morph weights and blinks.
package face

import (
	"signloop/anim/internal/curve"
	"signloop/anim/internal/timeline"
	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
)

// Weights holds each of the face's channels, from 0 to 1.
type Weights [assets.ChannelCount]float64

// Calm is the face at rest, which is not a blank one.
var Calm = Weights{assets.Smile: 0.15}

var markerWeights = map[asl.MarkerKind]Weights{
	asl.Wh:          {assets.BrowFurrow: 1, assets.Squint: 0.35, assets.Pucker: 0.25, assets.Frown: 0.2},
	asl.YesNo:       {assets.BrowRaise: 1, assets.EyeWide: 0.6},
	asl.Topic:       {assets.BrowRaise: 0.75, assets.EyeWide: 0.25},
	asl.Conditional: {assets.BrowRaise: 0.9, assets.EyeWide: 0.3},
	asl.Negation:    {assets.BrowFurrow: 0.45, assets.Frown: 0.7, assets.NoseWrinkle: 0.25, assets.Squint: 0.2},
}

var feelingWeights = map[string]Weights{
	"happy":     {assets.Smile: 0.85, assets.Squint: 0.15, assets.BrowRaise: 0.2},
	"sad":       {assets.Frown: 0.9, assets.BrowInnerUp: 0.9, assets.Squint: 0.2},
	"angry":     {assets.BrowFurrow: 0.9, assets.NoseWrinkle: 0.5, assets.LipPress: 0.6, assets.Frown: 0.4},
	"afraid":    {assets.BrowInnerUp: 0.9, assets.EyeWide: 0.9, assets.LipStretch: 0.6, assets.JawOpen: 0.2},
	"surprised": {assets.BrowRaise: 0.8, assets.EyeWide: 0.9, assets.JawOpen: 0.4},
	"disgusted": {assets.NoseWrinkle: 0.9, assets.Frown: 0.6, assets.BrowFurrow: 0.45, assets.Squint: 0.4},
	"tired":     {assets.Squint: 0.6, assets.BrowInnerUp: 0.5, assets.Frown: 0.35, assets.JawOpen: 0.12},
	"pained":    {assets.Squint: 0.7, assets.BrowFurrow: 0.45, assets.BrowInnerUp: 0.5, assets.LipStretch: 0.6, assets.Frown: 0.3},
	"puzzled":   {assets.BrowFurrow: 0.45, assets.Squint: 0.35, assets.LipPress: 0.4},
	"sorry":     {assets.BrowInnerUp: 0.85, assets.Frown: 0.45, assets.LipPress: 0.3},
	"intense":   {assets.Squint: 0.5, assets.BrowFurrow: 0.35, assets.LipPress: 0.5},
}

// mouthWeights has each mouth shape at the start and the end of its sign.
var mouthWeights = map[string][2]Weights{
	"oo":   steady(Weights{assets.Pucker: 0.8}),
	"ee":   steady(Weights{assets.LipStretch: 0.8, assets.JawOpen: 0.08}),
	"ah":   steady(Weights{assets.JawOpen: 0.45}),
	"mm":   steady(Weights{assets.LipPress: 0.7, assets.Pucker: 0.25}),
	"oh":   steady(Weights{assets.Funnel: 0.7, assets.JawOpen: 0.2}),
	"puff": steady(Weights{assets.CheekPuff: 0.8, assets.LipPress: 0.3}),
	"pah":  {{assets.LipPress: 0.8}, {assets.JawOpen: 0.5}},
	"cha":  {{assets.Funnel: 0.5, assets.JawOpen: 0.05}, {assets.JawOpen: 0.55}},
	"fish": {{assets.LipPress: 0.5, assets.LipStretch: 0.3}, {assets.Funnel: 0.6, assets.JawOpen: 0.1}},
}

func steady(w Weights) [2]Weights { return [2]Weights{w, w} }

// with lays other weights over w, keeping the stronger of each channel.
func (w Weights) with(other Weights) Weights {
	for i := range w {
		w[i] = max(w[i], other[i])
	}
	return w
}

// Lengths of time in seconds. They do not change with the speed.
const (
	faceRamp     = 0.14
	blinkDelay   = 0.03 // after the stroke
	blinkClosing = 0.07
	blinkOpening = 0.13
	blinkEvery   = 3.5
	// BlinkTime is how long after a stroke the eyes are open again.
	BlinkTime = blinkDelay + blinkClosing + blinkOpening
)

// Expression is the morph weights over time. It is read-only.
type Expression struct {
	weights *curve.Curve
	blinks  []float64 // when each starts
}

// Cursor, zero at first, remembers a place in an Expression that is read in order.
type Cursor struct{ weights, blink int }

// PlanExpression keys the face where the hands stop and start. It opens with the weights given.
func PlanExpression(u *asl.Utterance, beats []timeline.Beat, opening Weights) *Expression {
	e := &Expression{weights: curve.New(len(opening))}
	e.weights.Add(0, true, opening[:]...)
	last, blinked := opening, 0.0
	for i, b := range beats {
		ends := steady(Calm)
		if i < len(u.Tokens) {
			token := &u.Tokens[i]
			ends = tokenWeights(token.Sign, markersOver(u, i))
			if token.Break >= asl.PhraseBreak || i == len(u.Tokens)-1 || b.End-blinked > blinkEvery {
				blinked = b.End + blinkDelay
				e.blinks = append(e.blinks, blinked)
			}
		}
		e.weights.Add(b.Leaves, true, last[:]...)
		e.weights.Add(b.Start, true, ends[0][:]...)
		if last = ends[0]; b.End-b.Start >= faceRamp {
			last = ends[1]
			e.weights.Add(b.End, true, last[:]...)
		}
	}
	e.weights.Fit(curve.Monotone)
	return e
}

// markersOver lists the markers that span a token.
func markersOver(u *asl.Utterance, token int) (kinds []asl.MarkerKind) {
	for _, m := range u.Markers {
		if m.First <= token && token <= m.Last {
			kinds = append(kinds, m.Kind)
		}
	}
	return kinds
}

// tokenWeights is the face at the start and the end of a sign.
func tokenWeights(sign *asl.Sign, markers []asl.MarkerKind) (ends [2]Weights) {
	const underGrammar = 0.4 // the share of a feeling's inner brows that still shows
	var grammar Weights
	feeling := feelingWeights[sign.Feeling]
	for _, kind := range markers {
		if grammar = grammar.with(markerWeights[kind]); kind == asl.Negation {
			feeling[assets.Smile] = 0
		}
	}
	if grammar[assets.BrowRaise] > 0 || grammar[assets.BrowFurrow] > 0 { // grammar owns the brows
		feeling[assets.BrowRaise], feeling[assets.BrowFurrow] = 0, 0
		feeling[assets.BrowInnerUp] *= underGrammar
	}
	if grammar[assets.BrowRaise] > 0 {
		grammar[assets.BrowFurrow], grammar[assets.Squint] = 0, 0
	}
	for end, mouth := range mouthWeights[sign.Mouth] {
		ends[end] = grammar.with(feeling).with(mouth)
		if sign.Feeling == "" && sign.Mouth == "" && grammar[assets.BrowFurrow] == 0 {
			ends[end] = ends[end].with(Calm)
		}
	}
	return ends
}

// At returns the weights at t, which must not be before the cursor's last time.
func (e *Expression) At(t float64, cursor *Cursor) (w Weights) {
	e.weights.At(t, &cursor.weights, w[:])
	for cursor.blink < len(e.blinks) && t > e.blinks[cursor.blink]+blinkClosing+blinkOpening {
		cursor.blink++
	}
	if w[assets.Blink] = 0; cursor.blink < len(e.blinks) {
		t -= e.blinks[cursor.blink]
		w[assets.Blink] = geom.Smoothstep(0, blinkClosing, t) * (1 - geom.Smoothstep(blinkClosing, blinkClosing+blinkOpening, t))
	}
	return w
}
