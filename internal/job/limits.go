package job

import (
	"fmt"
	"strconv"
	"strings"

	"signloop/anim"
	"signloop/diag"
	"signloop/render"
)

const (
	maxCorpusLines = 200_000
	maxFrameRate   = diag.MaxFrameRate
	minImageSide   = 16
	maxImageSide   = render.MaxSize
)

// FrameRate is frames a second.
type FrameRate int

// UnmarshalText refuses a rate past the limits.
func (r *FrameRate) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil || n < 1 || n > maxFrameRate {
		return fmt.Errorf("%q is not a whole number of frames a second from 1 to %d", text, maxFrameRate)
	}
	*r = FrameRate(n)
	return nil
}

// Size is that of a picture, in pixels.
type Size struct{ Width, Height int }

// UnmarshalText reads a size such as 1280x720, and refuses one past the limits.
func (s *Size) UnmarshalText(text []byte) error {
	w, h, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(string(text)), "x")
	width, widthErr := strconv.Atoi(w)
	height, heightErr := strconv.Atoi(h)
	if widthErr != nil || heightErr != nil {
		return fmt.Errorf("%q is not a size such as 1280x720", text)
	}
	if min(width, height) < minImageSide || max(width, height) > maxImageSide {
		return fmt.Errorf("each side of %s must be from %d to %d pixels", text, minImageSide, maxImageSide)
	}
	*s = Size{width, height}
	return nil
}

// CheckSpeed refuses a speed of 0, which the library would take for its default. The library refuses any other bad one.
func CheckSpeed(speed float64) error {
	if speed == 0 {
		return fmt.Errorf("speed 0 is outside %v to %v", anim.MinSpeed, anim.MaxSpeed)
	}
	return nil
}
