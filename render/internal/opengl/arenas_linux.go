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
*/
import "C"
