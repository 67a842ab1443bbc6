package files

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxTextBytes is the largest text file that is read.
const MaxTextBytes = 16 << 20

var lineEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// ReadText reads UTF-8, or UTF-16 with a byte order mark, and returns it
// without the mark and with every line ended by \n.
func ReadText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), MaxTextBytes+1))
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
			return "", fmt.Errorf("line %d is not UTF-8 text; save the file as UTF-8", number)
		}
	}
	return lineEndings.Replace(string(data)), nil
}

// ReadTextFile is ReadText for a named file. Its errors name the file.
func ReadTextFile(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	text, err := ReadText(f)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return text, nil
}
