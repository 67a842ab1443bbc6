// Package viewer is the live window. All but window.go is independent of GLFW: it takes
// key presses, the mouse and the clock, and gives pictures.
package viewer

import (
	"context"
	"image"
	"math"
	"slices"

	"signloop/anim"
	"signloop/render"
)

// Take is a text as signed with some switches off.
type Take struct {
	*anim.Performance
	Planner   *anim.Planner
	Artifacts []render.Event
}

// Options say what a window shows.
type Options struct {
	Text    string
	Disable []string // switches, or groups of them, that start off
	Watch   []string // folders whose changes make the text be signed again
	// Sign runs in the background, whenever the text, the switches or the folder change.
	Sign func(ctx context.Context, text string, disable []string) (*Take, error)
}

// rates are the speeds of playback.
var rates = []float64{1, 0.5, 0.25, 0.1}

type viewer struct {
	Options
	ctx      context.Context
	renderer *render.Renderer
	folder   folderWatch

	pending chan result // of the latest request; nil when there is none
	cancel  context.CancelFunc
	take    *Take
	problem string

	player    *anim.Player
	playerT   float64 // the time last asked of player
	t         float64
	paused    bool
	rate      int // indexes rates
	colliders bool
	orbit     struct{ yaw, pitch, zoom float64 }

	typing bool
	typed  []rune
	drag   func(at, moved image.Point) // what the held mouse button does
	cursor image.Point
	layout layout
	stale  bool // the picture needs drawing again
	closed bool
}

type result struct {
	take *Take
	err  error
}

func newViewer(ctx context.Context, r *render.Renderer, o Options) *viewer {
	v := &viewer{Options: o, ctx: ctx, renderer: r, folder: newFolderWatch(o.Watch), cancel: func() {}, stale: true}
	v.Disable, _ = anim.ExpandSwitches(o.Disable) // the Signer has accepted them
	v.request()
	return v
}

// request signs the text again, abandoning any earlier request.
func (v *viewer) request() {
	v.cancel()
	ctx, cancel := context.WithCancel(v.ctx)
	pending, text, disable := make(chan result, 1), v.Text, slices.Clone(v.Disable)
	v.pending, v.cancel, v.stale = pending, cancel, true
	go func() {
		take, err := v.Sign(ctx, text, disable)
		pending <- result{take, err}
	}()
}

// receive shows a new take. One of the same text carries on from the same instant, for comparison.
func (v *viewer) receive(r result) {
	v.pending, v.problem, v.stale = nil, "", true
	if r.err != nil {
		v.problem = r.err.Error()
		return
	}
	if v.take == nil || v.take.Text != r.take.Text {
		v.t, v.paused = 0, false
	}
	v.take, v.player = r.take, nil
	v.t = min(v.t, v.take.Duration)
	if len(v.take.Warnings) > 0 {
		v.problem = v.take.Warnings[0]
	}
}

// advance lets some seconds pass.
func (v *viewer) advance(seconds float64) {
	if v.folder.changed(seconds) {
		v.request()
	}
	select {
	case r := <-v.pending:
		v.receive(r)
		return
	default:
	}
	if v.take != nil && !v.paused {
		v.t, v.stale = math.Mod(v.t+seconds*rates[v.rate], v.take.Duration), true
	}
}

// seek pauses on the solver step nearest to a time.
func (v *viewer) seek(t float64) {
	v.t, v.paused = min(max(math.Round(t*v.take.StepRate())/v.take.StepRate(), 0), v.take.Duration), true
}

// state solves up to the current time, from the start if time has gone back.
func (v *viewer) state() *anim.State {
	if v.player == nil || v.t < v.playerT {
		v.player = v.take.Play()
	}
	v.playerT = v.t
	return v.player.At(v.t)
}

// picture draws the whole window.
func (v *viewer) picture(size image.Point) (*image.RGBA, error) {
	v.stale = false
	if size != v.layout.size {
		v.layout = newLayout(size)
	}
	shot := v.renderer.Subject().Front()
	scale := math.Exp(-v.orbit.zoom)
	shot.Yaw, shot.Pitch, shot.Across, shot.Tall = v.orbit.yaw, v.orbit.pitch, shot.Across*scale, shot.Tall*scale
	frame := render.Frame{Pose: v.renderer.Rig().RestPose(), Camera: shot.Camera(v.layout.stage.Dx(), v.layout.stage.Dy())}
	if v.take != nil {
		frame.Pose = v.state().Pose
		if v.colliders {
			frame.Overlay.Capsules, frame.Overlay.Points = v.take.Planner.Colliders(&frame.Pose), v.take.Planner.BodyOutline(&frame.Pose)
		}
		slack := 0.5 / v.take.StepRate()
		if !v.paused {
			slack = 0.1 // long enough to be seen going by
		}
		for _, event := range v.take.Artifacts {
			if event.From-slack <= v.t && v.t <= event.To+slack {
				frame.Overlay.Marks = append(frame.Overlay.Marks, event.Mark)
			}
		}
	}
	stage, err := v.renderer.Draw(frame)
	if err != nil {
		return nil, err
	}
	return v.compose(stage), nil
}
