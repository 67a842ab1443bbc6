// Package pages holds the player and the studio. Their source files are embedded, and what a browser fetches comes out:
// the studio's files as they are, and the player's modules joined into one script, so that no build step is needed.
package pages

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"regexp"

	"signloop/internal/camera"
	"signloop/internal/shaders"
)

//go:embed player/*.js player/*.css player/*.vert studio/*.js studio/*.css studio/*.svg studio/*.html
var files embed.FS

// All returns every file by the path at which it is served.
func All() (map[string][]byte, error) {
	names, err := fs.Glob(files, "studio/*")
	if err != nil {
		return nil, err
	}
	served := map[string][]byte{}
	for _, name := range append(names, "player/dom.js") { // which the studio imports too
		if served["/"+name], err = files.ReadFile(name); err != nil {
			return nil, err
		}
	}
	served["/"] = served["/studio/index.html"]
	delete(served, "/studio/index.html")
	served["/signloop.js"], err = player()
	return served, err
}

// The player's modules import and export in these forms alone, and no two declare one name.
var (
	importLine = regexp.MustCompile(`(?m)^import \{[^}]*\} from '\./([\w-]+\.js)';\r?\n`)
	exportWord = regexp.MustCompile(`(?m)^export `)
)

// player joins the modules, each after those that it imports. The result runs as a classic script or as a module.
func player() ([]byte, error) {
	var script bytes.Buffer
	// In a block, unlike a function, a name declared twice is a syntax error.
	script.WriteString("// signloop's player: <sign-loop text=\"Thank you\"></sign-loop>\n(() => { 'use strict'; {\n")
	texts, err := playerTexts()
	if err != nil {
		return nil, err
	}
	for _, constant := range []struct {
		name  string
		value any
	}{{"FILES", texts}, {"STAGE", stage()}} {
		encoded, err := json.Marshal(constant.value)
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&script, "const %s = %s;\n", constant.name, encoded)
	}
	err = appendModule(&script, "element.js", map[string]bool{})
	script.WriteString("} })();\n")
	return script.Bytes(), err
}

func appendModule(script *bytes.Buffer, name string, done map[string]bool) error {
	if done[name] {
		return nil
	}
	done[name] = true
	source, err := files.ReadFile(path.Join("player", name))
	if err != nil {
		return err
	}
	for _, imported := range importLine.FindAllSubmatch(source, -1) {
		if err := appendModule(script, string(imported[1]), done); err != nil {
			return err
		}
	}
	script.WriteString("\n")
	script.Write(exportWord.ReplaceAll(importLine.ReplaceAll(source, nil), nil))
	return nil
}

func playerTexts() (map[string]string, error) {
	texts := map[string]string{"header": shaders.Header()}
	for _, name := range []string{"shadow.vert", "shadow.frag", "surface.vert", "surface.frag", "contour.vert", "contour.frag"} {
		texts[name] = shaders.Source(name)
	}
	for _, name := range []string{"skin.vert", "player.css"} {
		text, err := files.ReadFile(path.Join("player", name))
		if err != nil {
			return nil, err
		}
		texts[name] = shaders.Expand(string(text))
	}
	return texts, nil
}

// stage measures the camera and the light of signloop's own pictures, on a subject one metre from waist to crown.
func stage() map[string]any {
	subject := camera.Subject{Crown: [3]float64{0, 1, 0}}
	front := subject.Front()
	view := front.Camera(1, 1)
	return map[string]any{
		"tall": front.Tall, "middle": front.Target.Y(), "focal": view.Eye().Z() / front.Tall, "sideRoom": subject.Side(false).Target.Z() / front.Tall,
		"key": shaders.KeyLight, "shadowSize": shaders.ShadowSize, "shadowReach": shaders.ShadowReach,
	}
}
