package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"signloop/internal/testkit"
)

// serve runs the program until the test ends, and then wants SIGTERM to end it cleanly.
func serve(t *testing.T, flags ...string) (url string) {
	t.Helper()
	var log bytes.Buffer
	program := exec.Command("signloop", append([]string{"serve", "--addr", "127.0.0.1:0"}, flags...)...)
	program.Stderr = &log
	stdout := testkit.Must(program.StdoutPipe())
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if signalled, ended := program.Process.Signal(syscall.SIGTERM), program.Wait(); signalled != nil || ended != nil {
			t.Errorf("%v, %v\n%s", signalled, ended, &log)
		}
	})
	return strings.TrimSpace(testkit.Must(bufio.NewReader(stdout).ReadString('\n')))
}

func post(url, body string) (status int, answer []byte) {
	response := testkit.Must(http.Post(url, "application/json", strings.NewReader(body)))
	defer response.Body.Close()
	return response.StatusCode, testkit.Must(io.ReadAll(response.Body))
}

func TestTheServiceAnswersAsTheCommandsDo(t *testing.T) {
	const script = "version: 1\nlines:\n  - english: Yes.\n  - english: Not her.\n    gloss: negation(IX-a)\n"
	t.Chdir(t.TempDir())
	if err := os.WriteFile("script", []byte(script), 0o600); err != nil {
		t.Fatal(err)
	}
	url, scripted := serve(t)+"/v1/", `"script": `+string(testkit.Must(json.Marshal(script)))

	t.Run("results", func(t *testing.T) {
		for args, body := range map[string]string{
			`gloss --json Where's_Ana?`:                        `"text": "Where's Ana?"`,
			`gloss --json --script script`:                     scripted,
			`gloss --full --gloss wh(who)`:                     `"text": "wh(who)", "gloss": true, "full": true, "json": false`,
			`script Hi._Do_not_drink_it.`:                      `"text": "Hi. Do not drink it."`,
			`trace Who? --left-handed --speed 1.2`:             `"text": "Who?", "leftHanded": true, "speed": 1.2`,
			`trace --script script --fps 5 --tone warm`:        scripted + `, "fps": 5, "tone": "warm"`,
			`sweep --json Nice --disable route,keyClear`:       `"text": "Nice", "disable": "route,keyClear"`,
			`sweep --random 1 --seed 7 --fps 30`:               `"random": 1, "seed": 7, "fps": 30, "json": false`,
			`sweep --json Yes --fps 30 --vary sway=0,1`:        `"text": "Yes", "fps": [30], "vary": "sway=0,1"`,
			`export Yes --set sway=0 -o out.glb`:               `"text": "Yes", "set": {"sway": 0}`,
			`export --avatar-only -o out.glb`:                  `"avatarOnly": true`,
			`export --script script --animation-only -o x.glb`: scripted + `, "animationOnly": true`,

			`filmstrip Yes --cell 64 --view front,side --mark -o out.png`:   `"text": "Yes", "cell": 64, "view": ["front", "side"], "mark": true`,
			`filmstrip --script script --cell 64 --background red -o x.png`: scripted + `, "cell": 64, "background": "red"`,
			`video Yes --size 64x64 --fps 5 --captions -o out.gif`:          `"text": "Yes", "size": "64x64", "fps": 5, "captions": true, "format": "gif"`,
		} {
			words := commandLine(args)
			want := output(t, words...)
			if i := slices.Index(words, "-o"); i >= 0 {
				want = testkit.Must(os.ReadFile(words[i+1]))
			}
			if status, got := post(url+words[0], "{"+body+"}"); status != http.StatusOK || !bytes.Equal(got, want) {
				t.Errorf("%s: the service gave %d and %d bytes, %.200q\nand the command %d bytes, %.200q", args, status, len(got), got, len(want), want)
			}
		}
	})

	t.Run("messages", func(t *testing.T) {
		for args, body := range map[string]string{
			`gloss _`:                              `"text": " "`,
			`gloss ...`:                            `"text": "..."`,
			`gloss --gloss HELO`:                   `"text": "HELO", "gloss": true`,
			`trace hi --fps 999`:                   `"text": "hi", "fps": 999`,
			`trace hi --speed 0`:                   `"text": "hi", "speed": 0`,
			`trace hi --tone cross`:                `"text": "hi", "tone": "cross"`,
			`sweep hi --disable rout`:              `"text": "hi", "disable": ["rout"]`,
			`sweep --seed 1`:                       `"seed": 1`,
			`filmstrip hi --view top -o a.png`:     `"text": "hi", "view": "top"`,
			`filmstrip hi --cell 1 -o a.png`:       `"text": "hi", "cell": 1`,
			`video hi --size 65x65 -o a.mp4`:       `"text": "hi", "size": "65x65"`,
			`video hi --background mauv -o a.webm`: `"text": "hi", "background": "mauv"`,
		} {
			words := commandLine(args)
			var stderr bytes.Buffer
			run(t.Context(), words, &console{stdout: io.Discard, stderr: &stderr})
			var got struct{ Error string }
			status, answer := post(url+words[0], "{"+body+"}")
			if json.Unmarshal(answer, &got) != nil || status != http.StatusBadRequest || !strings.Contains(stderr.String(), "signloop: "+got.Error+"\n") {
				t.Errorf("%s: the service gave %d %s and the command %s", args, status, answer, &stderr)
			}
		}
	})

	t.Run("flags", func(t *testing.T) {
		// These go only with a flag that names a file.
		withFiles := []string{"--encoding", "--position", "trace --from", "trace --to"}
		for _, command := range newParser(t.Context(), &console{}).Model.Children {
			if !slices.Contains([]string{"gloss", "script", "trace", "sweep", "filmstrip", "video", "export"}, command.Name) {
				continue
			}
			for _, flag := range command.Flags {
				field := regexp.MustCompile(`-.`).ReplaceAllStringFunc(flag.Name, func(s string) string { return strings.ToUpper(s[1:]) })
				// Fields are read in order, so an error about the last shows that the flag was taken.
				_, answer := post(url+command.Name, `{"`+field+`": null, "zzz": 0}`)
				taken, refused := bytes.Contains(answer, []byte("zzz")), bytes.Contains(answer, []byte("takes no path"))
				namesFile := flag.Tag.Get("file") != "" && flag.Name != "script" || flag.Name == "skin" || flag.Name == "top"
				if slices.Contains(withFiles, "--"+flag.Name) || slices.Contains(withFiles, command.Name+" --"+flag.Name) {
					continue
				}
				if namesFile && !refused || !namesFile && !taken {
					t.Errorf("%s --%s: %s", command.Name, flag.Name, answer)
				}
			}
		}
	})
}

// commandLine splits arguments at spaces. An underscore stands for a space within one.
func commandLine(args string) []string {
	words := strings.Fields(args)
	for i := range words {
		words[i] = strings.ReplaceAll(words[i], "_", " ")
	}
	return words
}
