package syntax

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// Model is a trained tagger, lemmatiser, parser and sentence splitter. It is safe for concurrent use.
type Model struct {
	dictionary     dictionary
	tagger, parser weights
	splitter       []byte
}

// A model file is its magic line, then each section as a 32-bit little-endian length and that many bytes.
const (
	magic      = "signloop syntax 1\n"
	lengthSize = 4 // bytes
)

func (m *Model) sections() []*[]byte {
	return []*[]byte{&m.dictionary.entries, &m.dictionary.lemmas, &m.tagger.cells, &m.tagger.known, &m.parser.cells, &m.parser.known, &m.splitter}
}

// Open returns the model in a file's contents, which it does not copy.
func Open(file []byte) (*Model, error) {
	rest, ok := bytes.CutPrefix(file, []byte(magic))
	if !ok {
		return nil, errors.New("not a model file of this version")
	}
	m := &Model{}
	for _, section := range m.sections() {
		if len(rest) < lengthSize || len(rest)-lengthSize < int(binary.LittleEndian.Uint32(rest)) {
			return nil, errors.New("the model file is cut short")
		}
		end := lengthSize + int(binary.LittleEndian.Uint32(rest))
		*section, rest = rest[lengthSize:end], rest[end:]
	}
	return m, nil
}

// File returns what Open reads.
func (m *Model) File() []byte {
	file := []byte(magic)
	for _, section := range m.sections() {
		file = append(binary.LittleEndian.AppendUint32(file, uint32(len(*section))), *section...)
	}
	return file
}
