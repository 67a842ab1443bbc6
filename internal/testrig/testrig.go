// Package testrig gives tests their avatars, each loaded once. A test must not change them.
package testrig

import (
	"sync"
	"testing"

	"signloop/assets"
	"signloop/assets/avatar"
	"signloop/internal/testkit"
)

// Signers names the avatars in ../shared/rigs on which every stage is tested.
var Signers = []string{"valid-woman.glb", "valid-man.glb", "unreal-mannequin.glb", "rigify-base.glb", "crimsom.vrm"}

// BuiltIn returns the built-in avatar.
var BuiltIn = sync.OnceValue(func() *assets.Rig { return testkit.Must(avatar.Load(avatar.Look{})) })

var loaders sync.Map

// Shared returns an avatar of ../shared/rigs, or skips the test if that folder is absent.
func Shared(tb testing.TB, name string) *assets.Rig {
	tb.Helper()
	path := testkit.SharedFile(tb, "rigs/"+name)
	load, _ := loaders.LoadOrStore(name, sync.OnceValues(func() (*assets.Rig, error) { return assets.Load(path, "") }))
	rig, err := load.(func() (*assets.Rig, error))()
	if err != nil {
		tb.Fatal(err)
	}
	return rig
}

// Runner is a test or a benchmark.
type Runner[T any] interface {
	testing.TB
	Run(name string, run func(T)) bool
}

// Each runs a subtest on the built-in avatar, and one on each of the named shared avatars.
func Each[T Runner[T]](t T, names []string, run func(T, *assets.Rig)) {
	t.Run(avatar.Name, func(t T) { run(t, BuiltIn()) })
	for _, name := range names {
		t.Run(name, func(t T) { run(t, Shared(t, name)) })
	}
}
