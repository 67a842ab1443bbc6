package signdir

import (
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"signloop"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

var signer = sync.OnceValue(func() *signloop.Signer { return testkit.Must(signloop.New(testrig.BuiltIn(), signloop.Options{})) })

const (
	oldHand = "hand: a up/left at front"
	newHand = "hand: b up/forward at side # mine"
	opened  = "BLIP:\n  " + oldHand + "\n"
	edited  = "BLIP:\n  " + newHand + "\n"
)

func folderWith(t *testing.T, name, text string) (f *Folders, path string) {
	t.Helper()
	dir := t.TempDir()
	path = filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return testkit.Must(Open(signer(), []string{dir}, slog.New(slog.DiscardHandler))), path
}

func TestSavingChangesNoOtherLine(t *testing.T) {
	expand := strings.NewReplacer("OLD", oldHand, "NEW", newHand).Replace
	for name, c := range map[string]struct{ before, was, after string }{
		"between others": {
			"# Mine\nversion: 1 # one\n\nsigns:\n  # first\n  AA: {OLD}\n\n  # about BLIP\n  BLIP:\n    OLD\n\n  # about ZZ\n  ZZ:\n    OLD   # kept\n# end\n", opened,
			"# Mine\nversion: 1 # one\n\nsigns:\n  # first\n  AA: {OLD}\n\n  # about BLIP\n  BLIP:\n    NEW\n\n  # about ZZ\n  ZZ:\n    OLD   # kept\n# end\n",
		},
		"a comment inside it, at the margin": {
			"version: 1\nsigns:\n  BLIP:\n# why\n    OLD\n", opened,
			"version: 1\nsigns:\n  BLIP:\n    NEW\n# why\n",
		},
		"a byte order mark, CRLF, and no last line ending": {
			"\ufeffversion: 1\r\nsigns:\r\n  BLIP:\r\n    OLD", opened,
			"\ufeffversion: 1\r\nsigns:\r\n  BLIP:\r\n    NEW\r\n",
		},
		"small letters": {
			"Version: 1\nSigns:\n  blip:\n    OLD\n", strings.Replace(opened, "BLIP", "blip", 1),
			"Version: 1\nSigns:\n  BLIP:\n    NEW\n",
		},
		"new, with a wide indent and a field after the signs": {
			"signs:\n    AA:\n        OLD\n\n# which\nversion: 1\n", "",
			"signs:\n    AA:\n        OLD\n    BLIP:\n      NEW\n\n# which\nversion: 1\n",
		},
		"new, in an empty list": {"version: 1\nsigns: # none yet\n", "", "version: 1\nsigns: # none yet\n  BLIP:\n    NEW\n"},
		"new, with no list":     {"version: 1\nsenses: |\n  # none\n", "", "version: 1\nsenses: |\n  # none\nsigns:\n  BLIP:\n    NEW\n"},
	} {
		t.Run(name, func(t *testing.T) {
			f, path := folderWith(t, newSigns, expand(c.before))
			if _, err := f.Save(testkit.Must(ReadDraft(edited)), c.was); err != nil {
				t.Fatal(err)
			}
			if got := string(testkit.Must(os.ReadFile(path))); got != expand(c.after) {
				t.Errorf("got\n%q\nwant\n%q", got, expand(c.after))
			}
			if got := testkit.Must(f.Signer()).Lexicon().Sign("BLIP").Source; got != edited {
				t.Errorf("the signer has %q", got)
			}
		})
	}
}

func TestAChangeMadeElsewhereIsNeverOverwritten(t *testing.T) {
	const original = fileHead + "  BLIP:\n    " + oldHand + "\n"
	for elsewhere, message := range map[string]string{
		original + "    repeat: 2\n":                   "changed in mine.yaml",
		original + "    # checked by eye\n":            "changed in mine.yaml",
		fileHead:                                       "removed",
		original + "  HALF-WRITTEN:\n    hand: a up\n": "mend the folder",
	} {
		f, path := folderWith(t, "mine.yaml", original)
		if err := os.WriteFile(path, []byte(elsewhere), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := f.Save(testkit.Must(ReadDraft(edited)), opened)
		if _, conflict := errors.AsType[Conflict](err); !conflict || !strings.Contains(err.Error(), message) {
			t.Errorf("got %v, want %s", err, message)
		}
		if string(testkit.Must(os.ReadFile(path))) != elsewhere || len(testkit.Must(os.ReadDir(filepath.Dir(path)))) != 1 {
			t.Errorf("%s: the folder changed", message)
		}
	}

	f, path := folderWith(t, "mine.yaml", original)
	added := "  ZZ:\n    " + oldHand + "\n"
	if err := os.WriteFile(path, []byte(original+added), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := f.Save(testkit.Must(ReadDraft(edited)), opened); err != nil || !strings.HasSuffix(string(testkit.Must(os.ReadFile(path))), newHand+"\n"+added) {
		t.Errorf("another sign that was added meanwhile: %v", err)
	}
}

func TestAFileThatCannotBeSplicedIsLeftAlone(t *testing.T) {
	for _, text := range []string{
		"version: 1\nsigns: {AA: {" + oldHand + "}}\n",
		"\xff\xfe" + strings.Join(strings.Split(fileHead, ""), "\x00") + "\x00",
	} {
		f, path := folderWith(t, newSigns, text)
		if _, err := f.Save(testkit.Must(ReadDraft(edited)), ""); err == nil || string(testkit.Must(os.ReadFile(path))) != text {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestEveryBuiltInSignOpensAsADraft(t *testing.T) {
	for _, sign := range signer().Lexicon().Signs() {
		if sign.Source == "" {
			continue // derived from another
		}
		if draft, err := ReadDraft(sign.Source); err != nil || draft.Sign.Source != sign.Source {
			t.Errorf("%s: %v", sign.Gloss, err)
		}
	}
}
