package gltf

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Open reads a .glb, .vrm or .gltf file. It also returns the file's bytes.
// Buffers and images may be files in or below the same folder, and nowhere else.
// Errors leave it to the caller to name the file.
func Open(path string) (*Document, []byte, error) {
	data, err := readFile(os.Stat, os.Open, path, MaxFileBytes)
	if err != nil {
		return nil, nil, err
	}
	d, err := parse(data, filepath.Dir(path))
	return d, data, err
}

// Parse reads a file that needs no others. The document keeps slices of data.
func Parse(data []byte) (*Document, error) {
	if len(data) > MaxFileBytes {
		return nil, tooLarge("bytes in the file", len(data), MaxFileBytes)
	}
	return parse(data, "")
}

// readFile looks before it opens, since opening a pipe would wait for ever. Its errors do not repeat the name.
func readFile(stat func(string) (fs.FileInfo, error), open func(string) (*os.File, error), name string, limit int) ([]byte, error) {
	cause := func(err error) error { return cmp.Or(errors.Unwrap(err), err) }
	info, err := stat(name)
	if err != nil {
		return nil, cause(err)
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("it is a folder or a device, not a file")
	}
	if info.Size() > int64(limit) {
		return nil, tooLarge("bytes in the file", int(info.Size()), limit)
	}
	f, err := open(name)
	if err != nil {
		return nil, cause(err)
	}
	defer f.Close()
	data := make([]byte, info.Size())
	_, err = io.ReadFull(f, data)
	return data, cause(err)
}

func parse(data []byte, dir string) (*Document, error) {
	text, files := data, resources{dir: dir, budget: MaxFileBytes - len(data)}
	if bytes.HasPrefix(data, []byte(glbMagic)) {
		var err error
		if text, files.binaryChunk, err = splitGLB(data); err != nil {
			return nil, err
		}
	}
	d, err := decodeJSON(text)
	if err != nil {
		return nil, err
	}
	if err := d.checkSupported(); err != nil {
		return nil, err
	}
	if err := files.loadViews(d); err != nil {
		return nil, err
	}
	if err := d.decodeDraco(); err != nil {
		return nil, err
	}
	if err := files.loadImages(d); err != nil {
		return nil, err
	}
	if err := d.validate(); err != nil {
		return nil, err
	}
	return d, nil
}

func decodeJSON(text []byte) (*Document, error) {
	if err := atMost("bytes of JSON", len(text), MaxJSONBytes); err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	if err != nil || !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return nil, unsupported("this is not a glTF file; export the avatar as .glb, .gltf or .vrm")
	}
	// Every value but the outermost follows a comma or an opening bracket.
	objects := bytes.Count(text, []byte("{"))
	values := objects + bytes.Count(text, []byte(",")) + bytes.Count(text, []byte("["))
	if err := cmp.Or(atMost("objects in the JSON", objects, MaxJSONObjects), atMost("values in the JSON", values, MaxJSONValues)); err != nil {
		return nil, err
	}
	var d Document
	if err := json.Unmarshal(text, &d); err != nil {
		return nil, malformed("%v", err)
	}
	return &d, nil
}

// Extensions that change how a file's bytes are read.
const (
	extQuantization = "KHR_mesh_quantization"
	extWebP         = "EXT_texture_webp"
	extMeshopt      = "EXT_meshopt_compression"
	extMeshoptKHR   = "KHR_meshopt_compression"
)

// remedies says how to get rid of the required extensions that avatars often have.
var remedies = map[string]string{
	"KHR_texture_basisu": "export it again with PNG, JPEG or WebP textures in place of KTX2, or run `npx @gltf-transform/cli ktxdecompress IN.glb OUT.glb`",
}

// readable reports whether an avatar that requires the extension can be shown.
// Those that only refine shading or add lights are safe to ignore.
func readable(extension string) bool {
	known := []string{extQuantization, extWebP, extMeshopt, extMeshoptKHR, extDraco, "KHR_texture_transform", "KHR_lights_punctual"}
	return slices.Contains(known, extension) ||
		strings.HasPrefix(extension, "KHR_materials_") || strings.HasPrefix(extension, "VRM")
}

func (d *Document) checkSupported() error {
	if !strings.HasPrefix(d.Asset.Version, "2.") {
		return unsupported("its version is %q; export it again as glTF 2.0", d.Asset.Version)
	}
	for _, extension := range d.ExtensionsRequired {
		if readable(extension) {
			continue
		}
		remedy, ok := remedies[extension]
		if !ok {
			remedy = "export it again without that extension"
		}
		return unsupported("it requires the extension %q; %s", extension, remedy)
	}
	return nil
}

// DropExtension removes an extension from the lists of those used and required.
func (d *Document) DropExtension(name string) {
	matches := func(s string) bool { return s == name }
	d.ExtensionsUsed = slices.DeleteFunc(slices.Clone(d.ExtensionsUsed), matches)
	d.ExtensionsRequired = slices.DeleteFunc(slices.Clone(d.ExtensionsRequired), matches)
}
