package job

import (
	"strings"
	"testing"
)

func TestFileNamesHoldOnlyLettersAndDigits(t *testing.T) {
	for text, want := range map[string]string{
		"Thank you!":                "007-thank-you.png",
		"I don’t know José":         "007-i-dont-know-jose.png",
		"../../etc/passwd":          "007-etc-passwd.png",
		"-i x <script> %s":          "007-i-x-script-s.png",
		"你好":                        "007.png",
		strings.Repeat("abc ", 100): "007" + strings.Repeat("-abc", 10) + ".png",
	} {
		if got := (Sentence{Text: text, Number: 7}).FileName(".png"); got != want {
			t.Errorf("%q is named %q, want %q", text, got, want)
		}
	}
}
