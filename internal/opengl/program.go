//go:build cgo

package opengl

import (
	"fmt"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// Program is a linked set of shaders. Use it only inside Do.
type Program struct {
	id       uint32
	uniforms map[string]int32
}

// Source is the text of a program, without a #version line.
type Source struct {
	Header           string // put before both stages
	Vertex, Fragment string
	Captured         []string // outputs of the vertex stage to record, interleaved, by transform feedback
}

// Link compiles a program.
func Link(s Source) (*Program, error) {
	p := &Program{id: gl.CreateProgram(), uniforms: map[string]int32{}}
	var logs []string
	for kind, body := range map[uint32]string{gl.VERTEX_SHADER: s.Vertex, gl.FRAGMENT_SHADER: s.Fragment} {
		shader := gl.CreateShader(kind)
		text, free := gl.Strs("#version 330 core\n" + s.Header + body + "\x00")
		gl.ShaderSource(shader, 1, text, nil)
		free()
		gl.CompileShader(shader)
		logs = append(logs, infoLog(shader, gl.GetShaderInfoLog))
		gl.AttachShader(p.id, shader)
		gl.DeleteShader(shader)
	}
	if len(s.Captured) > 0 {
		terminated := make([]string, len(s.Captured))
		for i, output := range s.Captured {
			terminated[i] = output + "\x00"
		}
		outputs, free := gl.Strs(terminated...)
		gl.TransformFeedbackVaryings(p.id, int32(len(terminated)), outputs, gl.INTERLEAVED_ATTRIBS)
		free()
	}
	gl.LinkProgram(p.id)
	var linked int32
	if gl.GetProgramiv(p.id, gl.LINK_STATUS, &linked); linked == gl.FALSE {
		defer p.Delete()
		return nil, fmt.Errorf("%s refused a shader: %s%s", name, strings.Join(logs, ""), infoLog(p.id, gl.GetProgramInfoLog))
	}
	return p, nil
}

func infoLog(id uint32, get func(uint32, int32, *int32, *uint8)) string {
	var text [2048]uint8
	var n int32
	get(id, int32(len(text)), &n, &text[0])
	return string(text[:n])
}

// Use makes the program current.
func (p *Program) Use() { gl.UseProgram(p.id) }

// Uniform returns a uniform's location.
func (p *Program) Uniform(uniform string) int32 {
	location, ok := p.uniforms[uniform]
	if !ok {
		location = gl.GetUniformLocation(p.id, gl.Str(uniform+"\x00"))
		p.uniforms[uniform] = location
	}
	return location
}

// Delete frees the program.
func (p *Program) Delete() { gl.DeleteProgram(p.id) }
