package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"os/exec"
	"runtime"
	"time"

	"signloop/render"
	"signloop/web"
)

type serveCommand struct {
	Addr        string        `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen; 127.0.0.1:8080 by default. Port 0 takes a free one."`
	Open        bool          `help:"Open the studio in a browser."`
	AllowOrigin []string      `placeholder:"ORIGIN" help:"Let pages from this origin, such as https://example.org, use the service; * is any."`
	AllowHost   []string      `placeholder:"NAME" help:"Answer to this host name too, besides loopback; * is any."`
	ReadOnly    bool          `help:"Never let the studio save signs in --lexicon."`
	Workers     int           `placeholder:"N" help:"Sentences signed at once; one for each core by default."`
	Queue       int           `placeholder:"N" help:"Sentences that may wait before the rest get 503; 32 for each worker by default."`
	Timeout     time.Duration `placeholder:"TIME" help:"The longest that a request may wait, and then work, such as 30s; 5m by default."`
	rigFlags
	lexiconFlags
	motionFlags
}

func (serveCommand) Help() string {
	return `Serves an HTTP API, a player for any web page, and the studio. It prints its address, and logs to standard error. The flags for motion are defaults, which a request may change.

Examples:

	signloop serve --open
	signloop serve --lexicon my-signs --rig avatar.glb
	signloop serve --addr :8080 --allow-host signs.example.org --allow-origin https://example.org`
}

func (c *serveCommand) Run(ctx context.Context, con *console) error {
	render.Warm() // macOS needs this from the main goroutine
	signer, err := (&signerFlags{rigFlags: c.rigFlags, motionFlags: c.motionFlags}).signer(con)
	if err != nil {
		return err
	}
	logger := slog.New(slog.NewTextHandler(con.stderr, nil))
	server, err := web.New(web.Config{
		Signer: signer, LexiconDirs: c.Lexicon, ReadOnly: c.ReadOnly, AllowOrigins: c.AllowOrigin, AllowHosts: c.AllowHost,
		Workers: c.Workers, Queue: c.Queue, Timeout: c.Timeout, Logger: logger,
	})
	if err != nil {
		return err
	}
	defer server.Close()
	listener, err := net.Listen("tcp", c.Addr)
	if err != nil {
		return fmt.Errorf("%w; choose another --addr, such as 127.0.0.1:0 for any free port", err)
	}
	defer listener.Close()
	address := "http://" + listener.Addr().String()
	if _, err := fmt.Fprintln(con.stdout, address); err != nil {
		return err
	}
	if c.Open {
		go func() {
			if err := browserCommand(address).Run(); err != nil {
				logger.Warn("no browser could be started; open the address yourself", "address", address, "error", err)
			}
		}()
	}
	return server.Serve(ctx, listener)
}

func browserCommand(address string) *exec.Cmd {
	switch runtime.GOOS {
	case "darwin":
		return exec.Command("open", address)
	case "windows":
		return exec.Command("rundll32", "url.dll,FileProtocolHandler", address)
	}
	return exec.Command("xdg-open", address)
}
