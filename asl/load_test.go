package asl

import "testing"

func TestBuiltInFilesHaveNoMistakeAndNoRepeatedGloss(t *testing.T) {
	if _, err := Load("lexicon"); err != nil {
		t.Fatal(err)
	}
}
