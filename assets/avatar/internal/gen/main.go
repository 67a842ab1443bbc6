// Command gen writes the built-in signer as a GLB file. Run it with go generate.
package main

import (
	"log"
	"os"

	"signloop/assets/avatar/internal/character"
	"signloop/internal/files"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: gen FILE.glb")
	}
	if err := files.WriteAtomic(os.Args[1], character.Build().Document().WriteGLB); err != nil {
		log.Fatal(err)
	}
}
