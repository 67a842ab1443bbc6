package translate

import (
	"os"
	"regexp"
	"testing"

	"signloop/internal/testkit"
)

func TestTheManualsExamplesHold(t *testing.T) {
	manual := ""
	for _, page := range []string{"signs", "translation", "parser"} {
		manual += string(testkit.Must(os.ReadFile("../../docs/" + page + ".md")))
	}
	files := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(manual, -1)
	rules := regexp.MustCompile("(?m)^\\| [^|]+ \\| ([^|`]+) \\| `([^|`]+)` \\|$").FindAllStringSubmatch(manual, -1)
	if len(files) == 0 || len(rules) == 0 {
		t.Fatalf("found %d sign files and %d translations", len(files), len(rules))
	}
	for _, file := range files {
		if _, err := withSigns(file[1]); err != nil {
			t.Error(err)
		}
	}
	for _, rule := range rules {
		checkGloss(t, builtIn, rule[1]+" => "+rule[2])
	}
}
