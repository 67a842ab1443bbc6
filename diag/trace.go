package diag

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"

	"signloop/anim"
	"signloop/asl"
	"signloop/assets"
	"signloop/internal/camera"
)

// A trace keeps numbers to one part in these many.
const (
	perSecond = 1_000_000
	perMetre  = 100_000
	perWeight = 10_000
	perPixel  = 100
)

const traceBuffer = 64 << 10 // bytes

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

// A Tracer prints performances as JSON Lines, a frame at a time.
type Tracer struct {
	out   *bufio.Writer
	rig   *assets.Rig
	fps   int
	front camera.Camera
	frame jsonBuffer
}

// NewTracer traces performances on a rig at fps frames a second.
func NewTracer(w io.Writer, rig *assets.Rig, fps int) *Tracer {
	front := camera.Subject(rig.Heights()).Front().Camera(camera.Width, camera.Height)
	return &Tracer{out: bufio.NewWriterSize(w, traceBuffer), rig: rig, fps: fps, front: front}
}

// Write prints one line. A nil performance has no signs and no frames.
func (t *Tracer) Write(ctx context.Context, text string, performance *anim.Performance) error {
	if t.fps < 1 {
		return fmt.Errorf("%d is not a frame rate", t.fps)
	}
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
	rounded := func(seconds float64) float64 { return math.Round(seconds*perSecond) / perSecond }
	h.Duration = rounded(score.Duration)
	for _, s := range score.Signs {
		h.Signs = append(h.Signs, traceSign{s.Gloss, s.Kind, rounded(s.Start), rounded(s.End)})
	}
	for _, m := range score.Markers {
		h.Markers = append(h.Markers, traceMarker{m.Kind, rounded(m.Start), rounded(m.End)})
	}
}

func (t *Tracer) writeFrames(ctx context.Context, performance *anim.Performance) error {
	player := performance.Play()
	last := int(performance.Duration*float64(t.fps) + instant)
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

func (t *Tracer) encodeFrame(seconds float64, state *anim.State) {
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
