package video

import (
	"io"
	"syscall"
)

// widen lets a pipe hold most of a frame. At the usual 64 KB, each frame wakes both ends twenty times.
func widen(pipe io.Closer) {
	const setPipeSize, bytes = 1031, 1 << 20 // F_SETPIPE_SZ, and the most that it allows by default
	if file, ok := pipe.(syscall.Conn); ok {
		if raw, err := file.SyscallConn(); err == nil {
			_ = raw.Control(func(fd uintptr) { _, _, _ = syscall.Syscall(syscall.SYS_FCNTL, fd, setPipeSize, bytes) }) // a narrow pipe works too
		}
	}
}
