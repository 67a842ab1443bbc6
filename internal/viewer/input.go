package viewer

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"signloop/anim"
	"signloop/geom"
)

// key is a key that types no character.
type key int

const (
	keyEnter key = iota
	keyEscape
	keyBackspace
	keyTab
	keyLeft
	keyRight
	keyUp
	keyDown
	keyHome
)

// switchKeys toggle anim.Switches, in order.
const switchKeys = "1234567890-="

// character types, or acts as a command while no sentence is being typed.
func (v *viewer) character(r rune) {
	v.stale = true
	switch i := strings.IndexRune(switchKeys, r); {
	case v.typing:
		v.typed = append(v.typed, r)
	case r == ' ':
		v.paused = !v.paused
	case i >= 0:
		v.toggle(i)
	default:
		v.typing, v.typed = true, []rune{r}
	}
}

func (v *viewer) paste(text string) {
	if !v.typing {
		v.typing, v.typed = true, nil
	}
	v.typed, v.stale = append(v.typed, []rune(strings.Join(strings.FieldsFunc(text, unicode.IsControl), " "))...), true
}

func (v *viewer) press(k key) {
	v.stale = true
	switch {
	case k == keyEnter && v.typing:
		v.typing = false
		if text := strings.TrimSpace(string(v.typed)); text != "" {
			v.Text, v.t, v.paused = text, 0, false
			v.request()
		}
	case k == keyEnter:
		v.typing, v.typed = true, []rune(v.Text)
	case k == keyEscape:
		v.closed, v.typing = !v.typing, false
	case k == keyBackspace && v.typing:
		v.typed = v.typed[:max(len(v.typed)-1, 0)]
	case k == keyTab:
		v.colliders = !v.colliders
	case k == keyLeft && v.take != nil:
		v.seek(v.t - 1/v.take.StepRate())
	case k == keyRight && v.take != nil:
		v.seek(v.t + 1/v.take.StepRate())
	case k == keyUp:
		v.rate = max(v.rate-1, 0)
	case k == keyDown:
		v.rate = min(v.rate+1, len(rates)-1)
	case k == keyHome:
		v.orbit.yaw, v.orbit.pitch, v.orbit.zoom = 0, 0, 0
	}
}

func (v *viewer) toggle(i int) {
	switches := anim.Switches()
	if i >= len(switches) {
		return
	}
	if at := slices.Index(v.Disable, switches[i]); at >= 0 {
		v.Disable = slices.Delete(v.Disable, at, at+1)
	} else {
		v.Disable = append(v.Disable, switches[i])
	}
	v.request()
}

// button starts or ends a drag: on the timeline it scrubs, and on the stage it orbits.
func (v *viewer) button(down bool) {
	v.drag = nil
	switch l := &v.layout; {
	case !down:
	case v.cursor.In(l.timeline) && v.take != nil:
		v.drag = func(at, _ image.Point) {
			v.seek(v.take.Duration * float64(at.X-l.timeline.Min.X) / float64(l.timeline.Dx()))
		}
		v.move(v.cursor)
	case v.cursor.In(l.stage):
		v.drag = func(_, moved image.Point) {
			turn := 180 * geom.Degree / float64(l.stage.Dy()) // for each pixel
			v.orbit.yaw -= turn * float64(moved.X)
			v.orbit.pitch = geom.Clamp(v.orbit.pitch+turn*float64(moved.Y), -60*geom.Degree, 85*geom.Degree)
		}
	default:
		for i := range anim.Switches() {
			if v.cursor.In(l.panelRow(i + 1)) {
				v.toggle(i)
			}
		}
	}
}

func (v *viewer) move(to image.Point) {
	if v.drag != nil {
		v.drag(to, to.Sub(v.cursor))
		v.stale = true
	}
	v.cursor = to
}

func (v *viewer) scroll(notches float64) {
	v.orbit.zoom, v.stale = geom.Clamp(v.orbit.zoom+0.1*notches, -0.5, 1.2), true
}
