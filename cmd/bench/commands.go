//go:build unix

package main

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"signloop/corpus"
)

const greeting = "Hi, my name is Muhammad"

// usage is what one run of the program cost, from its start to its exit.
type usage struct {
	seconds   float64
	megabytes float64 // the peak of the program or of ffmpeg, whichever is higher
	digest    string  // of its standard output
}

func (b *bench) once(ctx context.Context, cores int, args ...string) (usage, error) {
	var stderr bytes.Buffer
	digest := sha256.New()
	command := exec.CommandContext(ctx, b.program, args...)
	command.Env = append(os.Environ(), fmt.Sprint("GOMAXPROCS=", cores), fmt.Sprint("LP_NUM_THREADS=", cores))
	command.Stdout, command.Stderr = digest, &stderr
	start := time.Now()
	if err := command.Run(); err != nil {
		return usage{}, fmt.Errorf("%w: %s", err, &stderr)
	}
	peak := float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	return usage{time.Since(start).Seconds(), peak / 1e6, string(digest.Sum(nil))}, nil
}

// median returns the run of middling length.
func (b *bench) median(ctx context.Context, cores int, args ...string) (usage, error) {
	runs := make([]usage, max(b.repeats, 1))
	for i := range runs {
		var err error
		if runs[i], err = b.once(ctx, cores, args...); err != nil {
			return usage{}, err
		}
	}
	slices.SortFunc(runs, func(a, b usage) int { return cmp.Compare(a.seconds, b.seconds) })
	return runs[len(runs)/2], nil
}

// timed prints the row of a command that has a time limit.
func (b *bench) timed(ctx context.Context, work string, limit float64, args ...string) error {
	u, err := b.median(ctx, cores, args...)
	if err == nil {
		row(work, fmt.Sprint(limit, " s"), u.seconds <= limit, "%.2f s, %.0f MB", u.seconds, u.megabytes)
	}
	return err
}

// timedOnRig is timed for the realistic avatar, if there is one.
func (b *bench) timedOnRig(ctx context.Context, work string, limit float64, args ...string) error {
	if b.rig == "" {
		return nil
	}
	return b.timed(ctx, work+" with "+filepath.Base(b.rig), limit, append(args, "--rig", b.rig)...)
}

func (b *bench) sweep(ctx context.Context) error {
	two, errTwo := b.median(ctx, cores, "sweep", "--json")
	one, errOne := b.median(ctx, 1, "sweep", "--json")
	if err := cmp.Or(errTwo, errOne); err != nil {
		return err
	}
	row("`sweep`: 48 sentences at three rates", "8 s, 500 MB", two.seconds <= 8 && two.megabytes <= 500, "%.2f s, %.0f MB", two.seconds, two.megabytes)
	gain, same := one.seconds/two.seconds, one.digest == two.digest
	row("`sweep` on two cores against one", "1.7×, the same output", gain >= 1.7 && same, "%.2f×, %s output", gain,
		map[bool]string{true: "the same", false: "different"}[same])
	return b.timedOnRig(ctx, "`sweep`", 20, "sweep")
}

func (b *bench) bisect(ctx context.Context) error {
	u, err := b.once(ctx, cores, "bisect", "--fps", "60")
	if err == nil {
		row("`bisect` at 60 fps", "30 s", u.seconds <= 30, "%.1f s, %.0f MB", u.seconds, u.megabytes)
	}
	return err
}

func (b *bench) filmstrip(ctx context.Context) error {
	args := []string{"filmstrip", greeting, "-o", filepath.Join(b.dir, "strip.png")}
	if err := b.timed(ctx, "`filmstrip`, from process start", 1, args...); err != nil {
		return err
	}
	return b.timedOnRig(ctx, "`filmstrip`", 2.5, args...)
}

func (b *bench) video(ctx context.Context) error {
	text := strings.Join(corpus.Sentences()[:6], ". ")
	printed, err := exec.CommandContext(ctx, b.program, "trace", text, "--fps", "1").Output()
	var trace struct{ Duration float64 }
	if err = cmp.Or(err, json.Unmarshal(printed, &trace)); err != nil {
		return err
	}
	for _, v := range []struct {
		size   string
		target float64
	}{{"1280x720", 0.5}, {"854x480", 1}} {
		u, err := b.median(ctx, cores, "video", text, "--size", v.size, "--fps", "30", "-o", filepath.Join(b.dir, "video.mp4"))
		if err != nil {
			return err
		}
		pace := trace.Duration / u.seconds
		row("`video` at "+v.size+", 30 fps, encoding included", fmt.Sprint(v.target, "× real time"), pace >= v.target,
			"%.2f× (%.1f s of signing in %.1f s)", pace, trace.Duration, u.seconds)
	}
	return nil
}

// flatMemory is the most by which memory may grow with ten times the work, and still count as flat.
const flatMemory = 1.5

func (b *bench) scaling(ctx context.Context) error {
	lines := strings.Join(corpus.Sentences(), "\n") + "\n"
	file := func(times int) string { return filepath.Join(b.dir, fmt.Sprint("corpus", times)) }
	for _, times := range []int{1, 10} {
		if err := os.WriteFile(file(times), []byte(strings.Repeat(lines, times)), 0o600); err != nil {
			return err
		}
	}
	for _, s := range []struct {
		work    string
		streams bool
		args    func(times int) []string
	}{
		{"`trace` of ten times the text", true, func(n int) []string {
			return []string{"trace", strings.Repeat(strings.ReplaceAll(lines, "\n", ". "), n)}
		}},
		{"`trace` of ten times the corpus", true, func(n int) []string { return []string{"trace", "--corpus", file(n)} }},
		{"`sweep` of ten times the corpus", false, func(n int) []string { return []string{"sweep", "--corpus", file(n)} }},
		{"`video` of ten times the text", true, func(n int) []string {
			return []string{"video", strings.Repeat(greeting+". ", n), "--size", "640x360", "-o", filepath.Join(b.dir, "video.mp4")}
		}},
	} {
		small, errSmall := b.median(ctx, cores, s.args(1)...)
		large, errLarge := b.once(ctx, cores, s.args(10)...)
		if err := cmp.Or(errSmall, errLarge); err != nil {
			return err
		}
		target, growth := "11× the time", large.seconds/small.seconds
		if s.streams {
			target += ", flat memory"
		}
		row(s.work, target, growth <= 11 && (!s.streams || large.megabytes <= flatMemory*small.megabytes),
			"%.1f×, %.0f to %.0f MB", growth, small.megabytes, large.megabytes)
	}
	return nil
}
