package viewer

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"

	"signloop/anim"
	"signloop/internal/paint"
)

var (
	paper    = color.RGBA{0x1b, 0x20, 0x28, 0xff}
	well     = color.RGBA{0x2b, 0x33, 0x40, 0xff}
	stroke   = color.RGBA{0x46, 0x5b, 0x78, 0xff}
	ink      = color.RGBA{0xff, 0xff, 0xff, 0xff}
	faintInk = color.RGBA{0xa9, 0xb6, 0xc6, 0xff}
	accent   = color.RGBA{0xff, 0xd8, 0x3d, 0xff}
	alarm    = color.RGBA{0xff, 0x60, 0x68, 0xff}
)

var keyHelp = [][2]string{
	{"A–Z", "type a sentence"}, {"Enter", "sign it, or edit it"}, {"Space", "pause"}, {"← →", "step"}, {"↓ ↑", "slower, faster"},
	{"Tab", "colliders"}, {"Drag", "orbit, or scrub"}, {"Wheel", "zoom"}, {"Home", "front view"}, {"Esc", "quit"},
}

// layout divides the window: the stage, a panel to its right, and three bars below.
type layout struct {
	size                                  image.Point
	font                                  *paint.Font
	margin                                int
	stage, panel, timeline, field, status image.Rectangle
}

func newLayout(size image.Point) layout {
	l := layout{size: size, font: paint.NewFont(max(float64(min(size.X, size.Y))/48, 8))}
	line := l.font.LineHeight
	l.margin = line / 2
	l.stage = image.Rect(0, 0, max(size.X-10*line, 1), max(size.Y-11*line/2, 1))
	l.panel = image.Rect(l.stage.Max.X+l.margin, l.margin, size.X, l.stage.Max.Y)
	l.timeline = image.Rect(l.margin, 0, size.X-l.margin, 3*line/2).Add(image.Pt(0, l.stage.Max.Y+l.margin))
	l.field = l.timeline.Add(image.Pt(0, 7*line/4))
	l.status = l.field.Add(image.Pt(0, 3*line/2))
	return l
}

func (l *layout) panelRow(i int) image.Rectangle {
	return image.Rect(0, i*l.font.LineHeight, l.panel.Dx(), (i+1)*l.font.LineHeight).Add(l.panel.Min)
}

// write puts as much of a text as fits in a bar.
func (l *layout) write(dst *image.RGBA, bar image.Rectangle, text string, c color.Color) {
	l.font.Draw(dst, bar.Min.Add(image.Pt(l.margin/2, (bar.Dy()-l.font.LineHeight)/2)), l.font.Fit(text, bar.Dx()-l.margin), c)
}

func (v *viewer) compose(stage *image.RGBA) *image.RGBA {
	l := &v.layout
	window := image.NewRGBA(image.Rectangle{Max: l.size})
	paint.Box(window, window.Rect, paper)
	draw.Draw(window, l.stage, stage, image.Point{}, draw.Over)
	v.drawPanel(window)
	v.drawTimeline(window)

	paint.Box(window, l.field, well)
	if v.typing {
		shown := v.typed[max(len(v.typed)-l.field.Dx()/l.margin, 0):] // the end, where the caret is
		for len(shown) > 0 && l.font.Width(string(shown)) > l.field.Dx()-3*l.margin {
			shown = shown[1:]
		}
		l.write(window, l.field, string(shown)+"|", accent)
	} else {
		l.write(window, l.field, v.Text, ink)
	}
	if v.problem != "" {
		l.write(window, l.status, strings.Join(strings.Fields(v.problem), " "), alarm)
	} else {
		l.write(window, l.status, v.status(), faintInk)
	}
	return window
}

func (v *viewer) status() string {
	if v.pending != nil || v.take == nil {
		return "signing…"
	}
	playing := fmt.Sprintf("playing at %g×", rates[v.rate])
	if v.paused {
		playing = "paused"
	}
	return fmt.Sprintf("%.3f of %.2f s     %s     artifacts: %d", v.t, v.take.Duration, playing, len(v.take.Artifacts))
}

func (v *viewer) drawPanel(dst *image.RGBA) {
	l, row := &v.layout, 0
	line := func(key, text string, c color.Color) {
		if box := l.panelRow(row); box.In(l.panel) {
			l.write(dst, box, key, faintInk)
			box.Min.X += 3 * l.font.LineHeight
			l.write(dst, box, text, c)
		}
		row++
	}
	line("Switches", "", ink)
	for i, name := range anim.Switches() {
		key := switchKeys[min(i, len(switchKeys)):min(i+1, len(switchKeys))]
		if slices.Contains(v.Disable, name) {
			line(key, name+" off", alarm)
		} else {
			line(key, name, ink)
		}
	}
	row++
	for _, help := range keyHelp {
		line(help[0], help[1], faintInk)
	}
}

func (v *viewer) drawTimeline(dst *image.RGBA) {
	l := &v.layout
	paint.Box(dst, l.timeline, well)
	if v.take == nil {
		return
	}
	during := func(from, to float64) image.Rectangle {
		x := func(t float64) int { return l.timeline.Min.X + int(t/v.take.Duration*float64(l.timeline.Dx())) }
		return image.Rect(x(from)-1, l.timeline.Min.Y, x(to)+1, l.timeline.Max.Y)
	}
	for i, sign := range v.take.Signs {
		paint.Box(dst, during(sign.Start, sign.End), stroke)
		next := v.take.Duration
		if i+1 < len(v.take.Signs) {
			next = v.take.Signs[i+1].Start
		}
		if room := during(sign.Start, next); room.Dx() > l.font.LineHeight {
			l.write(dst, room, sign.Gloss, ink)
		}
	}
	for _, event := range v.take.Artifacts {
		tick := during(event.From, event.To)
		tick.Min.Y = tick.Max.Y - tick.Dy()/5
		paint.Box(dst, tick, alarm)
	}
	paint.Box(dst, during(v.t, v.t), accent)
}
