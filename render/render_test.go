//go:build cgo

package render

import (
	"context"
	"errors"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"signloop/assets"
	"signloop/geom"
	"signloop/internal/camera"
	"signloop/internal/shaders"
)

var (
	hand  = assets.Right.Bone(assets.Hand)
	white = assets.Material{Color: [4]float32{1, 1, 1, 1}, Roughness: 1}
	navy  = color.RGBA{0, 0, 0x80, 0xff}
)

// card is a square that faces the front.
func card(bone assets.Bone, centre geom.Vec, half float64, material assets.Material) assets.Mesh {
	mesh := assets.Mesh{Material: &material, Triangles: [][3]int32{{0, 1, 2}, {2, 1, 3}}}
	for corner := range 4 {
		u, v := float64(corner&1), float64(corner>>1)
		mesh.Vertices = append(mesh.Vertices, assets.Vertex{
			Pos: centre.AddScaled(geom.V(2*u-1, 2*v-1, 0), half), Bones: [4]assets.Bone{bone}, Weights: [4]float32{1},
		})
		mesh.Normals = append(mesh.Normals, [3]float32{0, 0, 1})
		mesh.UVs = append(mesh.UVs, [2]float32{float32(u), float32(1 - v)})
	}
	return mesh
}

// stage is a renderer of some cards, and a frame of them at rest.
func stage(t *testing.T, background color.Color, meshes ...assets.Mesh) (*Renderer, Frame) {
	t.Helper()
	rig := &assets.Rig{Meshes: meshes}
	rig.Rest[assets.Hips].Y, rig.Rest[assets.Head].Y = -0.45, 0.45
	r, err := New(rig, background)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.Close)
	return r, Frame{Pose: rig.RestPose(), Camera: camera.Shot{Across: 1, Tall: 1}.Camera(160, 120)}
}

// look draws a frame, and returns the colour seen at any world point.
func look(t *testing.T, r *Renderer, f Frame) func(x, y, z float64) color.RGBA {
	t.Helper()
	picture, err := r.Draw(f)
	if err != nil {
		t.Fatal(err)
	}
	return func(x, y, z float64) color.RGBA {
		column, row := f.Camera.Project([3]float64{x, y, z})
		return picture.RGBAAt(int(column), int(row))
	}
}

func TestBonesAndMorphsMoveTheMesh(t *testing.T) {
	mesh := card(hand, geom.V(0.2, 0, 0), 0.012, white)
	mesh.Morphs = []assets.Morph{{Channel: assets.Smile, Vertices: []int32{0, 1, 2, 3}, Offsets: slices.Repeat([][3]float32{{0.04, 0, 0}}, 4)}}
	r, f := stage(t, navy, mesh)
	if at := look(t, r, f); at(0.2, 0, 0) == navy || at(-0.2, 0, 0) != navy {
		t.Error("at rest, the card is not where the camera projects it")
	}
	f.Pose.Bones[hand] = geom.Transform{Rot: geom.AxisAngle(geom.Forward, math.Pi/2), Pos: geom.V(-0.3, 0.1, 0)}
	if at := look(t, r, f); at(-0.3, 0.3, 0) == navy || at(0.2, 0, 0) != navy {
		t.Error("the card did not follow its bone")
	}
	f.Pose.Face[assets.Smile] = 0.5
	if at := look(t, r, f); at(-0.3, 0.32, 0) == navy || at(-0.3, 0.295, 0) != navy {
		t.Error("half of the morph did not move the card half way, along the turned bone")
	}
}

func TestHandCastsAShadowOnTheBody(t *testing.T) {
	const gap = 0.25
	r, f := stage(t, navy, card(assets.Chest, geom.Vec{}, 0.45, white), card(hand, geom.V(0, 0, gap), 0.05, white))
	at := look(t, r, f)
	x, y := -gap*shaders.KeyLight[0]/shaders.KeyLight[2], -gap*shaders.KeyLight[1]/shaders.KeyLight[2]
	if shaded, lit := at(x, y, 0), at(-x, y, 0); int(shaded.G) > int(lit.G)-30 {
		t.Errorf("the shadow is %v and the lit body %v", shaded, lit)
	}
}

func TestTextureMaskAndBlend(t *testing.T) {
	texture := image.NewNRGBA(image.Rect(0, 0, 8, 8))
	for i := range 64 {
		texture.SetNRGBA(i%8, i/8, [2]color.NRGBA{{255, 0, 0, 255}, {0, 255, 0, 80}}[i/32])
	}
	for name, c := range map[string]struct {
		cutoff      float32
		blend       bool
		bottomAlpha uint8
	}{"opaque": {0, false, 255}, "mask": {0.5, false, 0}, "blend": {0, true, 80}} {
		material := white
		material.AlphaCutoff, material.Blend = c.cutoff, c.blend
		material.Texture = func() (image.Image, error) { return texture, nil }
		r, f := stage(t, color.Transparent, card(assets.Chest, geom.Vec{}, 0.4, material))
		at := look(t, r, f)
		if top := at(0, 0.2, 0); top.R < 150 || top.G > 60 || top.A != 255 {
			t.Errorf("%s: the top is %v, want red", name, top)
		}
		if bottom := at(0, -0.2, 0); bottom.A != c.bottomAlpha || bottom.G > bottom.A {
			t.Errorf("%s: the bottom is %v, want it premultiplied with alpha %d", name, bottom, c.bottomAlpha)
		}
	}
}

func TestBrokenTextureIsNamed(t *testing.T) {
	material := assets.Material{Name: "hair", Texture: func() (image.Image, error) { return nil, errors.New("truncated") }}
	_, err := New(&assets.Rig{Meshes: []assets.Mesh{card(hand, geom.Vec{}, 1, material)}}, nil)
	if err == nil || !strings.Contains(err.Error(), `"hair": truncated`) {
		t.Errorf("got %v", err)
	}
}

func TestEdgesAreSmooth(t *testing.T) {
	r, f := stage(t, color.Transparent, card(hand, geom.Vec{}, 0.3, white))
	f.Pose.Bones[hand].Rot = geom.AxisAngle(geom.Forward, 0.1)
	picture, err := r.Draw(f)
	if err != nil {
		t.Fatal(err)
	}
	levels := map[uint8]bool{}
	for i := 3; i < len(picture.Pix); i += 4 {
		levels[picture.Pix[i]] = true
	}
	if len(levels) < 5 {
		t.Errorf("a slanted edge has only the coverages %v", levels)
	}
}

func TestOverlayIsDrawnWhereItProjects(t *testing.T) {
	r, f := stage(t, navy, card(hand, geom.Vec{}, 0.01, white))
	f.Overlay = Overlay{
		Capsules: []geom.Capsule{{A: geom.V(-0.4, -0.2, 0), B: geom.V(-0.4, 0.2, 0), RA: 0.095, RB: 0.095}},
		Paths:    [][]geom.Vec{{geom.V(0.2, 0.305, 0), geom.V(0.5, 0.305, 0)}},
	}
	at := look(t, r, f)
	if at(-0.305, 0, 0) == navy || at(-0.4, 0, 0) != navy || at(0.35, 0.305, 0) == navy {
		t.Error("want the capsule's outline, not its inside, and the path")
	}
}

func TestStreamKeepsOrderAndStopsOnError(t *testing.T) {
	r, f := stage(t, navy, card(hand, geom.Vec{}, 0.02, white))
	place := func(i int) geom.Vec { return geom.V(0.05*float64(i%20)-0.5, 0, 0) }
	endless := func(yield func(Frame) bool) {
		for i := 0; yield(f); i++ {
			f.Pose.Bones[hand].Pos = place(i + 1)
		}
	}
	view := f.Camera
	f.Pose.Bones[hand].Pos = place(0)
	enough := errors.New("enough")
	err := r.Stream(context.Background(), endless, func(i int, picture *image.RGBA) error {
		x, y := view.Project(place(i).Array())
		before, _ := view.Project(place(i + 19).Array())
		if picture.RGBAAt(int(x), int(y)) == navy || picture.RGBAAt(int(before), int(y)) != navy {
			t.Errorf("picture %d is not frame %d alone", i, i)
		}
		if i == 25 {
			return enough
		}
		return nil
	})
	if !errors.Is(err, enough) {
		t.Errorf("got %v", err)
	}
}

func TestOversizedPictureIsRefused(t *testing.T) {
	r, f := stage(t, navy, card(hand, geom.Vec{}, 0.02, white))
	f.Camera.Width = MaxSize + 1
	if _, err := r.Draw(f); err == nil || !strings.Contains(err.Error(), "4096") {
		t.Errorf("got %v", err)
	}
}

func TestParseBackground(t *testing.T) {
	for text, want := range map[string]color.RGBA{
		"#000080": navy, "000080": navy, "Navy": navy, "#F00": {255, 0, 0, 255}, "transparent": {},
	} {
		if got, err := ParseBackground(text); err != nil || got != want {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
	if _, err := ParseBackground("#12345"); err == nil {
		t.Error("five digits were accepted")
	}
}
