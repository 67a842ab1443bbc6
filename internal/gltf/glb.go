package gltf

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"slices"
)

const (
	glbMagic        = "glTF"
	glbVersion      = 2
	glbHeaderSize   = 12
	chunkHeaderSize = 8
	jsonChunk       = "JSON"
	binaryChunk     = "BIN\x00"

	// Views may overlap in the file that they came from, and each is written whole.
	maxWrittenBytes = MaxFileBytes + MaxDecodedBytes
)

// padding is the number of bytes from n to the next multiple of four.
func padding(n int) int { return -n & 3 }

// splitGLB returns a GLB's JSON and its binary chunk, if it has one.
func splitGLB(data []byte) (text, bin []byte, err error) {
	if len(data) < glbHeaderSize {
		return nil, nil, malformed("the file is cut short, at %d bytes", len(data))
	}
	if version := binary.LittleEndian.Uint32(data[4:]); version != glbVersion {
		return nil, nil, unsupported("this is GLB version %d; export it again as glTF 2.0", version)
	}
	if length := binary.LittleEndian.Uint32(data[8:]); uint64(length) > uint64(len(data)) {
		return nil, nil, malformed("the file is cut short, at %d of %d bytes", len(data), length)
	}
	text, rest, err := cutChunk(data[glbHeaderSize:], jsonChunk)
	if err != nil {
		return nil, nil, err
	}
	// Some exporters leave the JSON's padding out of the file, and some only out of its length.
	for _, skip := range []int{0, padding(len(text))} {
		if len(rest) >= skip+chunkHeaderSize && string(rest[skip+4:skip+chunkHeaderSize]) == binaryChunk {
			bin, _, err = cutChunk(rest[skip:], binaryChunk)
			break
		}
	}
	return bytes.TrimRight(text, "\x00"), bin, err
}

func cutChunk(data []byte, kind string) (chunk, rest []byte, err error) {
	if len(data) < chunkHeaderSize || string(data[4:chunkHeaderSize]) != kind {
		return nil, nil, malformed("the %q chunk is missing", kind)
	}
	length, body := binary.LittleEndian.Uint32(data), data[chunkHeaderSize:]
	if uint64(length) > uint64(len(body)) {
		return nil, nil, malformed("the %q chunk is cut short, at %d of %d bytes", kind, len(body), length)
	}
	return body[:length], body[length:], nil
}

// WriteGLB writes the document as one binary file. The same document always gives the same bytes.
func (d *Document) WriteGLB(w io.Writer) error {
	file := *d
	file.BufferViews = slices.Clone(d.BufferViews)
	size := 0
	for _, view := range d.BufferViews {
		size += len(view.Data) + padding(len(view.Data))
	}
	if size > maxWrittenBytes {
		return tooLarge("bytes to write", size, maxWrittenBytes)
	}
	bin := make([]byte, 0, size)
	for i := range file.BufferViews {
		view := &file.BufferViews[i]
		view.Buffer, view.ByteOffset, view.ByteLength = 0, len(bin), len(view.Data)
		bin = append(bin, view.Data...)
		bin = append(bin, make([]byte, padding(len(bin)))...)
	}
	if len(bin) > 0 {
		file.Buffers = []Buffer{{ByteLength: len(bin)}}
	}
	text, err := json.Marshal(&file)
	if err != nil {
		return fmt.Errorf("encode glTF: %w", err)
	}
	text = append(text, "   "[:padding(len(text))]...)

	head := binary.LittleEndian.AppendUint32([]byte(glbMagic), glbVersion)
	head = binary.LittleEndian.AppendUint32(head, 0)
	head = append(appendChunkHeader(head, jsonChunk, len(text)), text...)
	if len(bin) > 0 {
		head = appendChunkHeader(head, binaryChunk, len(bin))
	}
	binary.LittleEndian.PutUint32(head[8:], uint32(len(head)+len(bin)))
	if _, err := w.Write(head); err != nil {
		return err
	}
	_, err = w.Write(bin)
	return err
}

func appendChunkHeader(data []byte, kind string, length int) []byte {
	return append(binary.LittleEndian.AppendUint32(data, uint32(length)), kind...)
}
