package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strconv"

	"signloop/anim"
	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
	"signloop/internal/camera"
)

// A trace keeps numbers to one part in these many.
const (
	perSecond = 1_000_000
	perMetre  = 100_000
	perWeight = 10_000
	perPixel  = 100
)

type traceHeader struct {
	Text     string        `json:"text"`
	FPS      int           `json:"fps"`
	Duration float64       `json:"duration"`
	Signs    []traceSign   `json:"signs"`
	Markers  []traceMarker `json:"markers"`
}

type traceSign struct {
	Gloss string   `json:"gloss"`
	Kind  asl.Kind `json:"kind"`
	Start float64  `json:"start"`
	End   float64  `json:"end"`
}

type traceMarker struct {
	Kind  asl.MarkerKind `json:"kind"`
	Start float64        `json:"start"`
	End   float64        `json:"end"`
}

// tracer prints performances as JSON Lines, a frame at a time.
type tracer struct {
	out   *bufio.Writer
	rig   *assets.Rig
	fps   int
	front camera.Camera
	frame jsonBuffer
}

func newTracer(w io.Writer, rig *assets.Rig, fps int) *tracer {
	front, _ := camera.Subject(rig.Figure()).Reference(false)
	return &tracer{out: bufio.NewWriterSize(w, 64<<10), rig: rig, fps: fps, front: front}
}

// write prints one line. A nil performance has no signs and no frames.
func (t *tracer) write(ctx context.Context, text string, performance *anim.Performance) error {
	header := traceHeader{Text: text, FPS: t.fps, Signs: []traceSign{}, Markers: []traceMarker{}}
	if performance != nil {
		header.describe(&performance.Score)
	}
	encoded, err := json.Marshal(header)
	if err != nil {
		return err
	}
	fmt.Fprintf(t.out, `%s,"frames":[`, encoded[:len(encoded)-len("}")])
	if performance != nil {
		if err := t.writeFrames(ctx, performance); err != nil {
			return err
		}
	}
	fmt.Fprintln(t.out, "]}")
	return t.out.Flush()
}

func (h *traceHeader) describe(score *anim.Score) {
	round := func(seconds float64) float64 { return math.Round(seconds*perSecond) / perSecond }
	h.Duration = round(score.Duration)
	for _, s := range score.Signs {
		h.Signs = append(h.Signs, traceSign{s.Gloss, s.Kind, round(s.Start), round(s.End)})
	}
	for _, m := range score.Markers {
		h.Markers = append(h.Markers, traceMarker{m.Kind, round(m.Start), round(m.End)})
	}
}

func (t *tracer) writeFrames(ctx context.Context, performance *anim.Performance) error {
	player := performance.Play()
	last := int(performance.Duration*float64(t.fps) + 1e-6)
	for i := range last + 1 {
		seconds := float64(i) / float64(t.fps)
		t.frame.reset(i > 0)
		t.encodeFrame(seconds, player.At(seconds))
		if t.frame.notFinite {
			return fmt.Errorf("the pose at %.3f s is not finite", seconds)
		}
		_, err := t.out.Write(t.frame.bytes)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

func (t *tracer) encodeFrame(seconds float64, state *anim.State) {
	b, pose := &t.frame, &state.Pose
	b.open('{')
	b.key("t").number(seconds, perSecond)
	for _, side := range assets.Sides {
		b.key(side.String()).open('[')
		for _, point := range t.rig.Landmarks(pose, side) {
			b.point(point)
		}
		b.close(']')
	}

	b.key("body").open('{')
	for _, name := range [...]string{"forehead", "chin", "chest"} {
		b.key(name).point(t.rig.Place(pose, &t.rig.Site(name, assets.Right).Anchor))
	}
	b.key("rightShoulder").point(pose.Bones[assets.Right.Bone(assets.UpperArm)].Pos)
	b.key("rightElbow").point(pose.Bones[assets.Right.Bone(assets.Forearm)].Pos)
	b.key("leftShoulder").point(pose.Bones[assets.Left.Bone(assets.UpperArm)].Pos)
	b.key("leftElbow").point(pose.Bones[assets.Left.Bone(assets.Forearm)].Pos)
	b.close('}')

	b.key("face").open('{')
	for channel := range assets.ChannelCount {
		b.key(channel.String()).number(pose.Face[channel], perWeight)
	}
	b.close('}')

	b.key("correction").open('{')
	for _, side := range assets.Sides {
		b.key(side.String()).number(state.Arms[side].Correction.Len(), perMetre)
	}
	b.close('}')

	b.key("pixels").open('{')
	for _, side := range assets.Sides {
		x, y := t.front.Project(pose.Bones[side.Bone(assets.Hand)].Pos.Array())
		b.key(side.String()).open('[')
		b.number(x, perPixel)
		b.number(y, perPixel)
		b.close(']')
	}
	b.close('}')
	b.close('}')
}

// jsonBuffer builds JSON without allocating. Printing numbers is most of the cost of a trace.
type jsonBuffer struct {
	bytes      []byte
	afterValue bool
	notFinite  bool
}

func (b *jsonBuffer) reset(afterValue bool) {
	*b = jsonBuffer{bytes: b.bytes[:0], afterValue: afterValue}
}

func (b *jsonBuffer) separate() {
	if b.afterValue {
		b.bytes = append(b.bytes, ',')
	}
	b.afterValue = false
}

func (b *jsonBuffer) open(bracket byte) {
	b.separate()
	b.bytes = append(b.bytes, bracket)
}

func (b *jsonBuffer) close(bracket byte) { b.bytes, b.afterValue = append(b.bytes, bracket), true }

// key takes a name that needs no escaping.
func (b *jsonBuffer) key(name string) *jsonBuffer {
	b.open('"')
	b.bytes = append(append(b.bytes, name...), '"', ':')
	return b
}

func (b *jsonBuffer) point(p geom.Vec) {
	b.open('[')
	b.number(p.X, perMetre)
	b.number(p.Y, perMetre)
	b.number(p.Z, perMetre)
	b.close(']')
}

// number appends x to one part in scale, a power of ten, without trailing zeros.
func (b *jsonBuffer) number(x float64, scale uint64) {
	b.separate()
	b.afterValue = true
	rounded := math.Abs(x)*float64(scale) + 0.5
	if !(rounded < math.MaxInt64) {
		b.notFinite = true
		return
	}
	parts := uint64(rounded)
	if x < 0 && parts > 0 {
		b.bytes = append(b.bytes, '-')
	}
	b.bytes = strconv.AppendUint(b.bytes, parts/scale, 10)
	if fraction := parts % scale; fraction > 0 {
		// Adding scale keeps the fraction's leading zeros, behind a 1 that becomes the point.
		point := len(b.bytes)
		b.bytes = strconv.AppendUint(b.bytes, scale+fraction, 10)
		b.bytes[point] = '.'
		for b.bytes[len(b.bytes)-1] == '0' {
			b.bytes = b.bytes[:len(b.bytes)-1]
		}
	}
}
