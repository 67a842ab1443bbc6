package main

import (
	"cmp"
	"runtime/debug"
)

// release is set for a release's build, with -ldflags "-X main.release=v1.2.3".
var release string

// version is the release, or else what Go recorded of the source, which is nothing in a build without version control.
func version() string {
	recorded := ""
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "(devel)" {
		recorded = build.Main.Version
	}
	return cmp.Or(release, recorded, "devel")
}
