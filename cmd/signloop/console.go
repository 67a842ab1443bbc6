package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"signloop/asl"
	"signloop/internal/files"
)

// console is a command's streams and files. Results go to stdout, which is not buffered;
// everything else goes through note, warn and progress, which goroutines may share.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	terminal       bool // stderr is one

	// Only the command's own goroutine uses these.
	guard     files.Guard
	outputs   files.Group // get their names when the command succeeds, or at commit
	announced []string    // notes that wait for that
	doubts    asl.Doubts  // summed up when it succeeds

	mu       sync.Mutex
	bar      *progressbar.ProgressBar
	barShown bool
}

func newConsole(stdin, stdout, stderr *os.File) *console {
	c := &console{stdin: stdin, stderr: stderr, terminal: term.IsTerminal(int(stderr.Fd()))}
	c.stdout = results{stdout, term.IsTerminal(int(stdout.Fd())), c}
	return c
}

// results is standard output. It steps round the progress bar and explains its failures.
type results struct {
	file     *os.File
	terminal bool
	con      *console
}

func (r results) Write(p []byte) (int, error) {
	if r.terminal {
		r.con.mu.Lock()
		defer r.con.mu.Unlock()
		r.con.clearBar()
	}
	n, err := r.file.Write(p)
	if errors.Is(err, syscall.EPIPE) {
		return n, errors.New("standard output was closed before all the results were written")
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return n, fmt.Errorf("cannot write to standard output: %w", failure.Err)
	}
	return n, err
}

// note prints a line on standard error.
func (c *console) note(format string, args ...any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.clearBar()
	fmt.Fprintf(c.stderr, format+"\n", args...)
}

// warn prints each warning on standard error, after the place that it concerns, if any.
func (c *console) warn(place string, warnings ...string) {
	if place != "" {
		place += ": "
	}
	for _, warning := range warnings {
		c.note("warning: %s%s", place, warning)
	}
}

func (c *console) clearBar() {
	if c.barShown {
		_ = c.bar.Clear() // a bar that cannot be drawn is no reason to stop
		c.barShown = false
	}
}

// progress shows a bar in a terminal until finish is called. While one
// is showing, as for a batch, a bar for a part of the work shows nothing.
func (c *console) progress(label string) (report func(done, total int), finish func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.terminal || c.bar != nil {
		return func(int, int) {}, func() {}
	}
	bar := progressbar.NewOptions(1,
		progressbar.OptionSetWriter(c.stderr),
		progressbar.OptionSetDescription(label),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond))
	c.bar = bar
	report = func(done, total int) {
		c.mu.Lock()
		defer c.mu.Unlock()
		if done >= total || c.bar != bar {
			return // a full bar would stay on the screen
		}
		if bar.GetMax() != total {
			bar.ChangeMax(total)
		}
		_ = bar.Set(done)
		c.barShown = true
	}
	return report, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.clearBar()
		c.bar = nil
	}
}
