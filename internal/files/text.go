package files

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxTextBytes is the largest text file that is read.
const MaxTextBytes = 16 << 20

var lineEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// ErrNotUTF8 is wrapped by the error for text in another encoding than was expected.
var ErrNotUTF8 = errors.New("is not UTF-8 text; save the file as UTF-8")

// Encoding is how a file's bytes stand for text. The zero value is UTF-8.
type Encoding struct{ other encoding.Encoding }

// UnmarshalText reads any name that browsers know, such as windows-1252 or latin2.
func (e *Encoding) UnmarshalText(name []byte) (err error) {
	if e.other, err = htmlindex.Get(string(name)); err != nil {
		return fmt.Errorf("unknown encoding %.40q; try windows-1252, latin2, macintosh or utf-16le", name)
	}
	if e.other == unicode.UTF8 { // its decoder would hide bad bytes
		e.other = nil
	}
	return nil
}

// ReadText reads UTF-8, or UTF-16 with a byte order mark, and returns it
// without the mark and with every line ended by \n.
func ReadText(r io.Reader) (string, error) { return Encoding{}.ReadText(r) }

// ReadTextFile is ReadText for a named file. Its errors name the file.
func ReadTextFile(path string) (string, error) { return Encoding{}.ReadTextFile(path) }

// ReadText reads text in the encoding, unless a byte order mark names another.
func (e Encoding) ReadText(r io.Reader) (string, error) {
	decoder := cmp.Or(e.other, encoding.Nop).NewDecoder()
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(decoder)), MaxTextBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > MaxTextBytes {
		return "", fmt.Errorf("the text is over the limit of %d MB", MaxTextBytes>>20)
	}
	number := 0
	for line := range bytes.Lines(data) {
		number++
		if !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return "", fmt.Errorf("line %d %w", number, ErrNotUTF8)
		}
	}
	return lineEndings.Replace(string(data)), nil
}

// ReadTextFile is ReadText for a named file. Its errors name the file.
func (e Encoding) ReadTextFile(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	text, err := e.ReadText(f)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return text, nil
}
