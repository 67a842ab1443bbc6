//go:build cgo

package opengl

/*
#include <malloc.h>
#include <sys/resource.h>

// glibc reserves 64 MB of address space for each thread that allocates. Beside what Go and Mesa
// reserve, that passes a cap of 2 GB (ulimit -v) with little of it used. So under a cap the threads
// share one arena. This runs before Go starts any.
__attribute__((constructor)) static void shareOneArenaUnderACap(void) {
#ifdef M_ARENA_MAX
	struct rlimit cap;
	if (getrlimit(RLIMIT_AS, &cap) == 0 && cap.rlim_cur != RLIM_INFINITY) mallopt(M_ARENA_MAX, 1);
#endif
}

// Mesa's software renderer frees and allocates megabytes for every frame. If glibc hands them back to the
// kernel each time, faulting them in again takes 8% of a video's time. Under a cap there is none to spare.
static void keepFreedMemory(void) {
#ifdef M_TRIM_THRESHOLD
	struct rlimit cap;
	if (getrlimit(RLIMIT_AS, &cap) == 0 && cap.rlim_cur == RLIM_INFINITY) {
		mallopt(M_TRIM_THRESHOLD, 64 << 20);
		mallopt(M_MMAP_THRESHOLD, 16 << 20);
	}
#endif
}
*/
import "C"

func keepFreedMemory() { C.keepFreedMemory() }
