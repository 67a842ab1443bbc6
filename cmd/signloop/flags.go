package main

// lexiconFlags choose the signs.
type lexiconFlags struct {
	Lexicon string `placeholder:"DIR" help:"Add the signs in DIR, which override built-in ones."`
}

// languageFlags say how text becomes signs.
type languageFlags struct {
	Gloss bool `help:"The input is gloss, not English."`
	lexiconFlags
}
