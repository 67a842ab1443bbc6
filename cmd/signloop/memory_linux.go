package main

import (
	"math"
	"runtime/debug"
	"syscall"
)

// Under a cap on address space (ulimit -v), Go and Mesa reserve most of 2 GB before any of it is used.
// The collector does not know of the cap, and would let garbage double the heap.
func init() {
	const reserved, leastHeap = 1650 << 20, 192 << 20 // bytes
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_AS, &limit) == nil && limit.Cur < math.MaxInt64 {
		debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), max(int64(limit.Cur)-reserved, leastHeap)))
	}
}
