package gltf

import (
	"encoding/base64"
	"fmt"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"signloop/internal/gltf/meshopt"
)

// resources finds the bytes that a document refers to.
type resources struct {
	binaryChunk []byte
	dir         string // empty if there is no folder to read from
	budget      int    // bytes that other files may still add
}

func (r *resources) fetch(uri string) ([]byte, error) {
	if rest, ok := strings.CutPrefix(uri, "data:"); ok {
		_, encoded, ok := strings.Cut(rest, ";base64,")
		data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "="))
		if !ok || err != nil {
			return nil, malformed("its data URI is not base64")
		}
		return data, nil
	}
	name := fileName(uri)
	if r.dir == "" || strings.Contains(uri, ":") || !filepath.IsLocal(name) {
		return nil, unsupported("%.200q is outside the avatar's folder; put the file beside the .gltf and name it there, or export a .glb", uri)
	}
	root, err := os.OpenRoot(r.dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	data, err := readFile(root.Stat, root.Open, name, r.budget)
	if err != nil {
		return nil, fmt.Errorf("%.200q, in the avatar's folder: %w", name, err)
	}
	r.budget -= len(data)
	return data, nil
}

func fileName(uri string) string {
	if name, err := url.PathUnescape(uri); err == nil {
		return name
	}
	return uri // a bare % is common in file names that an exporter did not escape
}

// loadViews gives every buffer view its bytes, after which the buffers are not needed.
func (r *resources) loadViews(d *Document) error {
	buffers := make([][]byte, len(d.Buffers))
	for i, b := range d.Buffers {
		var err error
		if b.URI != "" {
			buffers[i], err = r.fetch(b.URI)
		} else if i == 0 {
			buffers[i] = r.binaryChunk
		}
		if err != nil {
			return fmt.Errorf("buffer %d: %w", i, err)
		}
	}
	decodedBytes := 0
	for i := range d.BufferViews {
		if err := loadView(&d.BufferViews[i], buffers, &decodedBytes); err != nil {
			return fmt.Errorf("buffer view %d: %w", i, err)
		}
	}
	d.Buffers = nil
	d.DropExtension(extMeshopt)
	d.DropExtension(extMeshoptKHR)
	return nil
}

func loadView(view *BufferView, buffers [][]byte, decodedBytes *int) error {
	var packed struct {
		Buffer, ByteOffset, ByteLength int
		meshopt.Format
	}
	for _, extension := range []string{extMeshopt, extMeshoptKHR} {
		compressed, err := view.Extension(extension, &packed)
		if err != nil {
			return err
		}
		if !compressed {
			continue
		}
		delete(view.Extensions, extension)
		src, err := slice(buffers, packed.Buffer, packed.ByteOffset, packed.ByteLength)
		if err != nil {
			return err
		}
		// Clamping keeps the product from overflowing. Decode refuses what the clamps hide.
		*decodedBytes += min(max(packed.Count, 0), math.MaxInt32) * min(max(packed.ByteStride, 0), math.MaxInt16)
		if err := atMost("bytes after decompression", *decodedBytes, MaxDecodedBytes); err != nil {
			return err
		}
		if view.Data, err = meshopt.Decode(src, packed.Format); err != nil {
			return malformed("%v", err)
		}
		return nil
	}
	var err error
	view.Data, err = slice(buffers, view.Buffer, view.ByteOffset, view.ByteLength)
	return err
}

func slice(buffers [][]byte, buffer, offset, length int) ([]byte, error) {
	if buffer < 0 || buffer >= len(buffers) {
		return nil, malformed("buffer %d does not exist", buffer)
	}
	data := buffers[buffer]
	if offset < 0 || length < 0 || offset > len(data) || length > len(data)-offset {
		return nil, malformed("%d bytes at offset %d do not fit in buffer %d, which has %d", length, offset, buffer, len(data))
	}
	return data[offset : offset+length : offset+length], nil
}

// loadImages moves images that have a URI into buffer views.
func (r *resources) loadImages(d *Document) error {
	for i := range d.Images {
		image := &d.Images[i]
		if image.URI == "" {
			continue
		}
		data, err := r.fetch(image.URI)
		if err != nil {
			return fmt.Errorf("image %d: %w", i, err)
		}
		image.URI, image.BufferView = "", new(d.AddView(data, NoTarget))
		if image.MimeType == "" {
			image.MimeType = mimeType(data)
		}
	}
	return nil
}
