//go:build cgo

package render

import (
	"errors"
	"image"
	"image/color"

	"github.com/go-gl/gl/v3.3-core/gl"

	"signloop/assets"
	"signloop/internal/camera"
	"signloop/internal/shaders"
	"signloop/render/internal/opengl"
)

// Warm starts opening the GL context in the background. Call it before loading a rig, so that
// the two overlap. On macOS, call it or New first from the main goroutine.
func Warm() { opengl.Start() }

// scene is a rig on the GPU. Once made, it is touched only on the GL thread.
type scene struct {
	rig          *assets.Rig
	subject      camera.Subject
	background   color.RGBA
	fingerRadius float64
	vertexCount  int32
	surfaces     []surface

	objects               owner
	skin, shadow, contour *opengl.Program
	restArray, posedArray uint32
	posedBuffer, morphs   uint32
	shadowMap, shadowFBO  uint32
	target                target

	// What posedBuffer and shadowMap hold, so that further views of a pose reuse them.
	posed   assets.Pose
	palette assets.Palette
	light   [16]float32
}

// surface is a part, ready to draw.
type surface struct {
	part
	program *opengl.Program
	image   uint32
}

func newScene(rig *assets.Rig, subject camera.Subject, background color.RGBA) (*scene, error) {
	m := newModel(rig)
	if len(m.indices) == 0 {
		return nil, errors.New("the rig has no triangles to draw")
	}
	images, err := decodeTextures(m.parts)
	if err != nil {
		return nil, err
	}
	s := &scene{rig: rig, subject: subject, background: background, fingerRadius: rig.FingerRadius(), vertexCount: int32(len(m.vertices))}
	if err := opengl.Do(func() error { return s.load(m, images) }); err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *scene) load(m *model, images []image.Image) (err error) {
	s.target = target{software: opengl.Software(), tileSide: largestTile}
	if s.skin, err = program("", "skin.vert", "", "position", "normal", "openness"); err != nil {
		return err
	}
	if s.shadow, err = program("", "shadow.vert", ""); err != nil {
		return err
	}
	if s.contour, err = program("", "contour.vert", "contour.frag"); err != nil {
		return err
	}
	uploaded := map[image.Image]uint32{}
	for i, p := range m.parts {
		var variant string
		if images[i] != nil {
			variant = "#define TEXTURED\n"
			if uploaded[images[i]] == 0 {
				uploaded[images[i]] = s.uploadImage(images[i])
			}
		}
		if p.material.Blend {
			variant += "#define BLENDED\n"
		} else if p.material.AlphaCutoff > 0 {
			variant += "#define MASKED\n"
		}
		linked, err := program(variant, "surface.vert", "surface.frag")
		if err != nil {
			return err
		}
		s.surfaces = append(s.surfaces, surface{p, linked, uploaded[images[i]]})
	}
	s.makeShadowMap()
	return s.uploadGeometry(m)
}

// programs lasts as long as the context, and is touched only on its thread.
var programs = map[[2]string]*opengl.Program{}

func program(variant, vertex, fragment string, captured ...string) (*opengl.Program, error) {
	key := [2]string{variant, vertex}
	if p := programs[key]; p != nil {
		return p, nil
	}
	p, err := opengl.Link(opengl.Source{
		Header: variant + shaders.Header(), Vertex: shaders.Source(vertex), Fragment: shaders.Source(fragment), Captured: captured,
	})
	if err != nil {
		return nil, err
	}
	p.Use()
	for sampler, unit := range map[string]int32{"image": imageUnit, "shadowMap": shadowUnit, "morphs": morphUnit} {
		gl.Uniform1i(p.Uniform(sampler), unit)
	}
	programs[key] = p
	return p, nil
}

func (*scene) device() string { return opengl.Name() }

func (s *scene) close() {
	_ = opengl.Do(func() error { // with no context there is nothing to free
		s.objects.free()
		s.target.objects.free()
		return nil
	})
}
