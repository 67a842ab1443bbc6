// Command signloop makes a 3D avatar sign English text in ASL, and measures how clean the animation is.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

// commands has a field for each command, whose type has a file of its own.
type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Filmstrip filmstripCommand `cmd:"" help:"Draw the signing as a contact sheet."`
	Video     videoCommand     `cmd:"" help:"Film the signing as MP4, WebM or GIF."`
	View      viewCommand      `cmd:"" help:"Watch and inspect the signing in a live window."`
	Export    exportCommand    `cmd:"" help:"Write the avatar and its signing as an animated GLB."`
	Serve     serveCommand     `cmd:"" help:"Serve an HTTP API, a player for web pages, and the studio."`
	Sweep     sweepCommand     `cmd:"" help:"Count the artifacts in a corpus or a text."`
	Bisect    bisectCommand    `cmd:"" help:"Find the switch behind each kind of artifact."`
	Trace     traceCommand     `cmd:"" help:"Print the posed rig, frame by frame, as JSON Lines."`
	Gloss     glossCommand     `cmd:"" help:"Print the ASL gloss of a text."`
	Script    scriptCommand    `cmd:"" help:"Write the English and its gloss as a script, to correct and then sign."`
	Lexicon   lexiconCommands  `cmd:"" help:"List, show and check the signs."`
	Rig       rigCommand       `cmd:"" help:"Report what was found in an avatar, and what is missing."`
}

// AfterApply refuses a flag with an empty value. That is how an unset shell variable arrives,
// and --baseline "$FILE" would otherwise pass with nothing compared.
func (commands) AfterApply(invocation *kong.Context) error {
	for _, step := range invocation.Path {
		if step.Flag != nil && slices.Contains(texts(step.Flag.Target), "") {
			return fmt.Errorf("--%s is empty", step.Flag.Name)
		}
	}
	return nil
}

func (commands) Help() string {
	return `Examples:

	signloop filmstrip "Hi, my name is Muhammad" -o hi.png
	signloop video "Nice to meet you" -o nice.mp4
	signloop sweep --rig avatar.glb`
}

// The exit statuses.
const (
	exitDone        = 0
	exitRegression  = 1
	exitFailed      = 2
	exitInterrupted = 130
)

// errRegression is wrapped by the error of a check that ran and found something worse.
var errRegression = errors.New("check failed")

// postponeCollection keeps the collector idle while the heap grows to what any command needs, which saves a twentieth of a
// filmstrip's time. It counts these bytes as in use, though they are never touched.
func postponeCollection() {
	const bytes, startUp = 24 << 20, time.Second / 2 // held for a whole second, they add 20 MB to a long text's peak
	ballast := make([]byte, bytes)
	time.AfterFunc(startUp, func() { runtime.KeepAlive(ballast) })
}

func main() {
	postponeCollection()
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals()...)
	context.AfterFunc(ctx, stop) // a second Ctrl-C does not wait for the clean-up
	// With this, a write to a closed pipe fails, where it would end the process silently.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	os.Exit(run(ctx, os.Args[1:], newConsole(os.Stdin, os.Stdout, os.Stderr)))
}

// stopSignals end a command after its clean-up. Under nohup a hang-up stays ignored.
func stopSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}

func newParser(ctx context.Context, con *console) *kong.Kong {
	return kong.Must(&commands{},
		kong.Name("signloop"),
		kong.Description("Make a 3D avatar sign English text in ASL, and measure how clean the animation is."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		helpLists(),
		kong.Vars{"version": "signloop " + version()},
		kong.Writers(con.stdout, con.stderr),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(con))
}

func run(ctx context.Context, args []string, con *console) int {
	if len(args) > 0 && args[0] == "help" {
		args = slices.Concat(args[1:], []string{"--help"})
	}
	invocation, err := newParser(ctx, con).Parse(args)
	if err != nil {
		con.note("signloop: %v\n%s", err, advice(err, args))
		return exitFailed
	}
	err = con.execute(ctx, invocation)
	switch {
	case err == nil:
		return exitDone
	case ctx.Err() != nil:
		con.note("signloop: interrupted")
		return exitInterrupted
	case errors.Is(err, errRegression):
		con.note("signloop: %v", err)
		return exitRegression
	default:
		con.note("signloop: %v", err)
		return exitFailed
	}
}

// advice says what to do about arguments that could not be parsed.
func advice(err error, args []string) string {
	command := "signloop"
	if failure, ok := errors.AsType[*kong.ParseError](err); ok && failure.Context.Selected() != nil {
		command += " " + failure.Context.Selected().Path()
	}
	help := `Run "` + command + ` --help" for usage and examples.`
	if strings.HasPrefix(err.Error(), "unknown flag") && slices.ContainsFunc(args, dashedText.MatchString) {
		return "To sign a text that starts with a dash, put it last, after --.\n" + help
	}
	return help
}

var dashedText = regexp.MustCompile(`^-(\d|[^=]*\s)`)
