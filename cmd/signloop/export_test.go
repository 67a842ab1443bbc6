package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"signloop"
	"signloop/anim"
	"signloop/assets"
	"signloop/assets/avatar"
	"signloop/geom"
	"signloop/internal/gltf"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

var screenshots = flag.String("screenshots", "", "keep the browser's pictures of the exports in this `folder`")

const (
	exportedText = "Hi, my name is Muhammad. What is your name?"
	nodeTools    = "testdata/node"
	// tipTolerance is in metres. exportRate shares few instants with the solver's steps.
	tipTolerance = 0.001
	exportRate   = "50"
)

var exportedLines = []string{"Do you want coffee?", exportedText}

func exportedCorpus(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "corpus.txt")
	if err := os.WriteFile(path, []byte(strings.Join(exportedLines, "\n")), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// validatorErrors counts, for each file, the errors of each code that Khronos's validator finds.
func validatorErrors(t *testing.T, paths []string) (reports []map[string]int) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "node", append([]string{filepath.Join(nodeTools, "validate.js")}, paths...)...)
	command.Stderr = t.Output()
	printed, err := command.Output()
	if err = cmp.Or(err, json.Unmarshal(printed, &reports)); err != nil {
		t.Fatal(err)
	}
	return reports
}

// rigsToExport returns the built-in avatar, a copy that its nodes turn, stretch and mirror, and the shared rigs if they are there.
func rigsToExport(t *testing.T) []string {
	t.Helper()
	doc := testkit.Must(gltf.Parse(avatar.GLB()))
	doc.Nodes = append(doc.Nodes, gltf.Node{Children: doc.Scenes[0].Nodes, Matrix: &[16]float64{2: 90, 5: 100, 8: 110, 12: 7, 15: 1}})
	doc.Scenes[0].Nodes = []int{len(doc.Nodes) - 1}
	var distorted bytes.Buffer
	if err := doc.WriteGLB(&distorted); err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	paths := []string{filepath.Join(dir, "built-in.glb"), filepath.Join(dir, "distorted.glb")}
	for i, data := range [][]byte{avatar.GLB(), distorted.Bytes()} {
		if err := os.WriteFile(paths[i], data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range testrig.Signers {
		paths = append(paths, testkit.Must(filepath.Glob(filepath.Join(testkit.SharedDir(), "rigs", name)))...)
	}
	return paths
}

func TestExports(t *testing.T) {
	testkit.NeedNodePackages(t)
	rigs, dir := rigsToExport(t), t.TempDir()
	corpus := exportedCorpus(t)
	var exports []string
	for _, rig := range rigs {
		exports = append(exports, filepath.Join(dir, strings.TrimSuffix(filepath.Base(rig), filepath.Ext(rig))+".glb"))
		output(t, "export", "--corpus", corpus, "--rig", rig, "-o", exports[len(exports)-1])
	}
	// The first shared rig, if it is there, has a face of several meshes.
	var apart [][2]string
	for i := range min(len(rigs), 3) {
		apart = append(apart, [2]string{exports[i] + "-avatar.glb", exports[i] + "-animation.glb"})
		output(t, "export", "--avatar-only", "--rig", rigs[i], "-o", apart[i][0])
		output(t, "export", "--animation-only", "--corpus", corpus, "--rig", rigs[i], "-o", apart[i][1])
	}

	t.Run("add no error in Khronos's validator", func(t *testing.T) {
		reports := validatorErrors(t, slices.Concat(rigs, exports))
		if len(reports[0]) > 0 {
			t.Errorf("the built-in avatar has errors: %v", reports[0])
		}
		for i, report := range validatorErrors(t, []string{apart[0][0], apart[0][1], apart[len(apart)-1][1]}) {
			if len(report) > 0 {
				t.Errorf("file %d of those that come apart has errors: %v", i, report)
			}
		}
		for i, after := range reports[len(rigs):] {
			for code, count := range after {
				if count > reports[i][code] {
					t.Errorf("%s: %s rose from %d to %d", filepath.Base(rigs[i]), code, reports[i][code], count)
				}
			}
		}
	})

	t.Run("keep the materials and need no extension", func(t *testing.T) {
		for i := range rigs {
			before, _, errBefore := gltf.Open(rigs[i])
			after, _, errAfter := gltf.Open(exports[i])
			if err := cmp.Or(errBefore, errAfter); err != nil {
				t.Fatal(err)
			}
			if !reflect.DeepEqual(looks(before, len(before.Images)), looks(after, len(before.Images))) {
				t.Errorf("%s: the materials or images changed", rigs[i])
			}
			if len(after.ExtensionsRequired) > 0 || len(after.Animations) != len(exportedLines) {
				t.Errorf("%s: %d animations, requiring %v", rigs[i], len(after.Animations), after.ExtensionsRequired)
			}
		}
	})

	t.Run("play in three.js as trace says", func(t *testing.T) {
		var jobs []browserJob
		for i := range rigs {
			jobs = append(jobs, newBrowserJob(t, rigs[i], exportedText, exports[i], exports[i]))
		}
		for i, files := range apart {
			jobs = append(jobs, newBrowserJob(t, rigs[i], exportedLines[0], files[0], files[1]))
		}
		for i, result := range playInBrowser(t, dir, jobs) {
			jobs[i].check(t, result)
		}
	})
}

// looks returns a document's materials and the bytes of its first images.
func looks(d *gltf.Document, images int) [][]byte {
	parts := [][]byte{testkit.Must(json.Marshal(d.Materials))}
	for _, image := range d.Images[:images] {
		parts = append(parts, d.BufferViews[*image.BufferView].Data)
	}
	return parts
}

// browserJob asks player.html where the fingertips and some vertices of the face are at each time.
type browserJob struct {
	Clips       string                  `json:"clips"` // the file with the animations
	Clip        string                  `json:"clip"`
	File        string                  `json:"file"`
	Tips        []map[string][3]float64 `json:"tips"`
	Vertices    [][3]float64            `json:"vertices"`
	Times       []float64               `json:"times"`
	PictureTime float64                 `json:"pictureTime"`

	want browserResult
}

type browserResult struct {
	Duration float64
	Frames   [][][3]float64 // for each time, the tips and then the vertices
	Picture  []byte
}

func newBrowserJob(t *testing.T, rigPath, text, export, clips string) browserJob {
	t.Helper()
	var trace struct {
		Duration float64
		Frames   []struct {
			T           float64
			Right, Left [][3]float64
		}
	}
	if err := json.Unmarshal(output(t, "trace", text, "--rig", rigPath, "--fps", exportRate), &trace); err != nil {
		t.Fatal(err)
	}
	rig := testkit.Must(signloop.LoadRig(rigPath, ""))
	performance := testkit.Must(testkit.Must(signloop.New(rig, signloop.Options{})).Perform(t.Context(), text))
	job := browserJob{
		File:        filepath.Base(export),
		Clips:       filepath.Base(clips),
		Clip:        text,
		PictureTime: performance.Signs[len(performance.Signs)-2].End,
		Vertices:    [][3]float64{},
		want:        browserResult{Duration: trace.Duration},
	}
	for _, side := range assets.Sides {
		for d := range assets.DigitCount {
			joint := rig.Rest[side.DigitBone(d, assets.Segments-1)]
			job.Tips = append(job.Tips, map[string][3]float64{"joint": joint.Array(), "tip": rig.Hands[side].Tips[d].Array()})
		}
	}
	face := faceProbes(rig)
	for _, probe := range face {
		job.Vertices = append(job.Vertices, probe.mesh.Vertices[probe.vertex].Pos.Array())
	}

	player := performance.Play()
	for _, frame := range trace.Frames {
		var points [][3]float64
		for _, hand := range [][][3]float64{frame.Right, frame.Left} {
			points = append(points, hand[4], hand[8], hand[12], hand[16], hand[20])
		}
		for _, probe := range face {
			points = append(points, probe.place(rig, player.At(frame.T)).Array())
		}
		job.Times, job.want.Frames = append(job.Times, frame.T), append(job.want.Frames, points)
	}
	return job
}

type faceProbe struct {
	mesh   *assets.Mesh
	vertex int32
}

func toVec(v [3]float32) geom.Vec { return geom.V(float64(v[0]), float64(v[1]), float64(v[2])) }

// faceProbes picks the vertices that raising and furrowing the brows move farthest in each mesh.
func faceProbes(rig *assets.Rig) (probes []faceProbe) {
	for i := range rig.Meshes {
		for _, morph := range rig.Meshes[i].Morphs {
			if morph.Channel == assets.BrowFurrow || morph.Channel == assets.BrowRaise {
				farthest := slices.MaxFunc(morph.Offsets, func(a, b [3]float32) int { return cmp.Compare(toVec(a).Len(), toVec(b).Len()) })
				probes = append(probes, faceProbe{&rig.Meshes[i], morph.Vertices[slices.Index(morph.Offsets, farthest)]})
			}
		}
	}
	return probes
}

func (p faceProbe) place(rig *assets.Rig, state *anim.State) geom.Vec {
	vertex := p.mesh.Vertices[p.vertex]
	for _, morph := range p.mesh.Morphs {
		if i := slices.Index(morph.Vertices, p.vertex); i >= 0 {
			vertex.Pos = vertex.Pos.AddScaled(toVec(morph.Offsets[i]), state.Pose.Face[morph.Channel])
		}
	}
	return rig.Place(&state.Pose, &vertex)
}

func (j *browserJob) check(t *testing.T, got browserResult) {
	t.Helper()
	var tips, face float64
	for f, points := range j.want.Frames {
		for i, want := range points {
			if miss := geom.FromArray(want).Dist(geom.FromArray(got.Frames[f][i])); i < len(j.Tips) {
				tips = max(tips, miss)
			} else {
				face = max(face, miss)
			}
		}
	}
	summary := fmt.Sprintf("%s: %.3f of %.3f s, fingertips within %.2f mm, brows within %.2f mm",
		j.File, got.Duration, j.want.Duration, 1000*tips, 1000*face)
	if max(tips, face) <= tipTolerance && math.Abs(got.Duration-j.want.Duration) < 1e-3 {
		t.Log(summary)
	} else {
		t.Error(summary)
	}

	if *screenshots != "" {
		if err := os.WriteFile(filepath.Join(*screenshots, j.File+".png"), got.Picture, 0o666); err != nil {
			t.Error(err)
		}
	}
	picture := testkit.Must(png.Decode(bytes.NewReader(got.Picture)))
	if middle := picture.Bounds().Max.Div(2); picture.At(middle.X, middle.Y) == picture.At(0, 0) {
		t.Errorf("%s: three.js drew nothing in the middle of the picture", j.File)
	}
}
