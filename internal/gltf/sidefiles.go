package gltf

import (
	"bytes"
	"encoding/binary"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// SideFiles returns the paths of the buffers and images that Open would read beside a file, without reading them.
// It returns none for a file that Open would refuse before it got that far.
func SideFiles(path string) (paths []string) {
	d, err := decodeJSON(readJSON(path))
	if err != nil {
		return nil
	}
	add := func(uri string) {
		if uri != "" && !strings.HasPrefix(uri, "data:") {
			paths = append(paths, filepath.Join(filepath.Dir(path), fileName(uri)))
		}
	}
	for _, buffer := range d.Buffers {
		add(buffer.URI)
	}
	for _, image := range d.Images {
		add(image.URI)
	}
	return paths
}

// readJSON returns the whole of a .gltf file or the first chunk of a GLB, or nil.
func readJSON(path string) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer f.Close()
	const chunkHeaderSize = 8
	var start, length int64 = 0, MaxJSONBytes + 1
	header := make([]byte, glbHeaderSize+chunkHeaderSize)
	if _, err := io.ReadFull(f, header); err == nil && bytes.HasPrefix(header, []byte(glbMagic)) {
		start, length = int64(len(header)), min(length, int64(binary.LittleEndian.Uint32(header[glbHeaderSize:])))
	}
	text, _ := io.ReadAll(io.NewSectionReader(f, start, length))
	return text
}
