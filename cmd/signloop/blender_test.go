package main

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"signloop/geom"
	"signloop/internal/testkit"
)

var withBlender = flag.Bool("blender", false, "play exports in Blender, as `make blender` does")

func TestBrowsInBlenderMatchTheTrace(t *testing.T) {
	if !*withBlender {
		t.Skip("`make blender` installs Blender and runs this")
	}
	const everyNth = 8 // of the traced frames
	rigs, dir, corpus := rigsToExport(t), t.TempDir(), exportedCorpus(t)
	var jobs []browserJob
	for i, rig := range rigs[:min(len(rigs), 3)] {
		if i == 1 {
			continue // Blender's bones cannot be mirrored
		}
		export := filepath.Join(dir, filepath.Base(rig))
		output(t, "export", "--corpus", corpus, "--rig", rig, "-o", export)
		for _, line := range exportedLines {
			job := newBrowserJob(t, rig, line, export, export)
			times, frames := job.Times, job.want.Frames
			job.File, job.Times, job.want.Frames = export, nil, nil
			for f := 0; f < len(times); f += everyNth {
				job.Times, job.want.Frames = append(job.Times, times[f]), append(job.want.Frames, frames[f][len(job.Tips):])
			}
			job.Vertices = job.want.Frames[0] // Blender has a rest pose of its own, so they are found at the start
			jobs = append(jobs, job)
		}
	}

	in, out := filepath.Join(dir, "jobs.json"), filepath.Join(dir, "results.json")
	if err := os.WriteFile(in, testkit.Must(json.Marshal(jobs)), 0o600); err != nil {
		t.Fatal(err)
	}
	blender := exec.CommandContext(t.Context(), "blender", "--background", "--python-exit-code", "1", "--python", "testdata/blender.py", "--", in, out)
	if printed, err := blender.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, printed)
	}
	var results []browserResult
	if err := json.Unmarshal(testkit.Must(os.ReadFile(out)), &results); err != nil {
		t.Fatal(err)
	}
	for i, job := range jobs {
		var worst float64
		for f, points := range job.want.Frames {
			for p, want := range points {
				worst = max(worst, geom.FromArray(want).Dist(geom.FromArray(results[i].Frames[f][p])))
			}
		}
		report := t.Logf
		if !(worst <= tipTolerance) || len(job.Vertices) == 0 {
			report = t.Errorf
		}
		report("%s, %q: brows within %.2f mm", filepath.Base(job.File), job.Clip, 1000*worst)
	}
}
