package script

import (
	"fmt"
	"io"
	"math"
	"strings"
)

// Braces and backslashes are no markup in WebVTT, but players take them for SubStation's.
var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "{", "&#123;", `\`, "&#92;")

// WriteVTT writes cues as WebVTT. Their text stays text.
func WriteVTT(w io.Writer, cues []Cue) error {
	if _, err := io.WriteString(w, "WEBVTT\n"); err != nil {
		return err
	}
	for _, cue := range cues {
		var text cueText // a blank row would end the cue
		text.write(cue.Text)
		rows := strings.Split(escaper.Replace(text.String()), "\n")
		for i, row := range rows {
			if looksTimed.MatchString(row) {
				rows[i] = strings.ReplaceAll(row, ":", "&#58;")
			}
		}
		if _, err := fmt.Fprintf(w, "\n%s --> %s\n%s\n", clock(cue.Start), clock(cue.End), strings.Join(rows, "\n")); err != nil {
			return err
		}
	}
	return nil
}

func clock(seconds float64) string {
	ms := int(math.Round(seconds * 1000))
	return fmt.Sprintf("%02d:%02d:%02d.%03d", ms/3_600_000, ms/60_000%60, ms/1000%60, ms%1000)
}
