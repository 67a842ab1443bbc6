//go:build unix

package main

import (
	"context"
	"fmt"
	"image"
	"io"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"signloop"
	"signloop/anim"
	"signloop/asl"
	"signloop/assets"
	"signloop/corpus"
	"signloop/diag"
	"signloop/render"
)

// pipeline is the corpus on its way through the stages.
type pipeline struct {
	rig          *assets.Rig
	signer       *signloop.Signer
	utterances   []*asl.Utterance
	performances []*anim.Performance
	signed       float64 // seconds
	steps        int
}

type stage struct {
	name   string
	perUse bool // paid for each text, where the others are paid once
	run    func() error
}

func (p *pipeline) stages(ctx context.Context, rigPath string) []stage {
	return []stage{
		{"Load the rig", false, func() (err error) {
			if rigPath == "" {
				p.rig, err = signloop.BuiltInRig()
			} else {
				p.rig, err = signloop.LoadRig(rigPath, "")
			}
			return err
		}},
		{"Fit colliders and handshapes", false, func() (err error) {
			p.signer, err = signloop.New(p.rig, signloop.Options{})
			return err
		}},
		{"Translate the corpus", true, func() error {
			for _, text := range corpus.Sentences() {
				utterance, err := p.signer.Translator().Translate(text)
				if err != nil {
					return err
				}
				p.utterances = append(p.utterances, utterance)
			}
			return nil
		}},
		{"Plan it, with nothing cached", true, func() error {
			for _, utterance := range p.utterances {
				performance, err := p.signer.Planner().Plan(ctx, utterance)
				if err != nil {
					return err
				}
				p.performances, p.signed = append(p.performances, performance), p.signed+performance.Duration
			}
			return nil
		}},
		{"Step the solver through it", true, func() error {
			for _, performance := range p.performances {
				for player := performance.Play(); player.Step(); {
					p.steps++
				}
			}
			return nil
		}},
	}
}

func (p *pipeline) laterStages(ctx context.Context) []stage {
	return []stage{
		{name: "Find its artifacts at three rates", run: func() error {
			instrument := diag.New(p.rig)
			for _, performance := range p.performances {
				if _, err := instrument.Inspect(ctx, performance, 30, 60, 120); err != nil {
					return err
				}
			}
			return nil
		}},
		{name: "Export one sentence", run: func() error { return p.signer.Export(ctx, io.Discard, p.performances[0]) }},
	}
}

// timeStages runs the stages in order on one core, and returns the seconds that each took.
func timeStages(stages []stage) ([]float64, error) {
	if _, err := asl.BuiltIn(); err != nil { // read once in a process, so no stage should pay for it
		return nil, err
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var seconds []float64
	for _, s := range stages {
		runtime.GC()
		start := time.Now()
		if err := s.run(); err != nil {
			return nil, err
		}
		seconds = append(seconds, time.Since(start).Seconds())
	}
	return seconds, nil
}

func (b *bench) poses(ctx context.Context) error {
	var p pipeline
	totals := make([]float64, max(b.repeats, 1))
	for i := range totals {
		p = pipeline{}
		stages := p.stages(ctx, "")
		seconds, err := timeStages(stages)
		if err != nil {
			return err
		}
		for s := range stages {
			if stages[s].perUse {
				totals[i] += seconds[s]
			}
		}
	}
	slices.Sort(totals)
	pace := p.signed / totals[len(totals)/2]
	row("Text to poses over the corpus, all resolvers, one core", "500× real time", pace >= 500, "%.0f× (%.1f µs a 60 fps frame)", pace, 1e6/60/pace)
	allocations := p.stepAllocations()
	row("Allocations while stepping", "none", allocations == 0, "%d in %d steps", allocations, p.steps)
	return nil
}

func (p *pipeline) stepAllocations() uint64 {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var players []*anim.Player
	for _, performance := range p.performances {
		players = append(players, performance.Play())
	}
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	for _, player := range players {
		for more := true; more; {
			more = player.Step()
		}
	}
	runtime.ReadMemStats(&after)
	return after.Mallocs - before.Mallocs
}

var softwareRenderer = regexp.MustCompile(`(?i)llvmpipe|softpipe|swiftshader|software`)

func (b *bench) drawing(ctx context.Context) error {
	const atLeast = 3 * time.Second
	var p pipeline
	if _, err := timeStages(p.stages(ctx, "")); err != nil {
		return err
	}
	renderer, err := render.New(p.rig, nil)
	if err != nil {
		return err
	}
	defer renderer.Close()
	frame := render.Frame{Pose: p.rig.RestPose(), Camera: renderer.Subject().Front().Camera(1920, 1080)}
	if _, err := renderer.Draw(frame); err != nil { // the first frame compiles the shaders
		return err
	}

	start, drawn := time.Now(), 0
	err = renderer.Stream(ctx, func(yield func(render.Frame) bool) {
		for _, performance := range p.performances {
			for player, t := performance.Play(), 0.0; t < performance.Duration; t += 1.0 / 60 {
				if frame.Pose = player.At(t).Pose; time.Since(start) > atLeast || !yield(frame) {
					return
				}
			}
		}
	}, func(int, *image.RGBA) error {
		drawn++
		return nil
	})
	if err != nil {
		return err
	}
	const work, target = "Solving and drawing 1920x1080 into memory", "500 frames a second on a GPU"
	if rate, device := float64(drawn)/time.Since(start).Seconds(), renderer.Device(); softwareRenderer.MatchString(device) {
		fmt.Printf("| %s | %s | %.0f on %s | no GPU |\n", work, target, rate, device)
	} else {
		row(work, target, rate >= 500, "%.0f on %s", rate, device)
	}
	return nil
}

// stages prints the second table.
func (b *bench) stages(ctx context.Context) error {
	header, rigs := "| Stage, on one core | built-in |", []string{""}
	if b.rig != "" {
		header, rigs = header+" "+filepath.Base(b.rig)+" |", append(rigs, b.rig)
	}
	var lines []string
	for _, rig := range rigs {
		var p pipeline
		stages := append(p.stages(ctx, rig), p.laterStages(ctx)...)
		seconds, err := timeStages(stages)
		if err != nil {
			return err
		}
		for i, s := range stages {
			if i == len(lines) {
				lines = append(lines, "| "+s.name+" |")
			}
			lines[i] += fmt.Sprintf(" %.0f ms |", 1000*seconds[i])
		}
	}
	fmt.Printf("\n%s\n|---|%s\n%s\n", header, strings.Repeat("---:|", len(rigs)), strings.Join(lines, "\n"))
	return nil
}
