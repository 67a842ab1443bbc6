package main

import (
	"fmt"
	"strconv"
	"strings"

	"signloop/diag"
	"signloop/render"
)

const (
	maxCorpusLines = 200_000
	maxFrameRate   = diag.MaxFrameRate
	minImageSide   = 16
	maxImageSide   = render.MaxSize
)

// frameRate is the value of an --fps flag.
type frameRate int

func (r *frameRate) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil || n < 1 || n > maxFrameRate {
		return fmt.Errorf("%q is not a whole number of frames a second from 1 to %d", text, maxFrameRate)
	}
	*r = frameRate(n)
	return nil
}

// imageSize is the value of a --size flag, in pixels.
type imageSize struct{ width, height int }

func (s *imageSize) UnmarshalText(text []byte) error {
	w, h, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(string(text)), "x")
	width, widthErr := strconv.Atoi(w)
	height, heightErr := strconv.Atoi(h)
	if widthErr != nil || heightErr != nil {
		return fmt.Errorf("%q is not a size such as 1280x720", text)
	}
	if min(width, height) < minImageSide || max(width, height) > maxImageSide {
		return fmt.Errorf("each side of %s must be from %d to %d pixels", text, minImageSide, maxImageSide)
	}
	*s = imageSize{width, height}
	return nil
}
