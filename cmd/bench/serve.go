//go:build unix

package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"signloop/corpus"
)

const (
	playerRate   = 150 // sentences a second
	overload     = 10  // times that
	warmMedian   = 30 * time.Millisecond
	memoryGrowth = 1.1  // the most by which the second half of an overload may raise the peak
	maxInFlight  = 1000 // requests; more would run out of file descriptors
)

// player asks a service for the corpus as the web player does, but past the cache of answers, so that each is signed afresh.
type player struct {
	url    string
	client http.Client
	bodies [][]byte
	right  [][]byte // the answer to each
}

// tally is what became of some requests.
type tally struct {
	times       []time.Duration // of the right answers, in order
	busy, wrong int
	seconds     float64
}

func (t *tally) milliseconds(quantile float64) float64 {
	if len(t.times) == 0 {
		return 0
	}
	return t.times[int(quantile*float64(len(t.times)-1))].Seconds() * 1000
}

// serve loads a service of its own on loopback. The load is made on the same cores.
func (b *bench) serve(ctx context.Context) (err error) {
	program := exec.CommandContext(ctx, b.program, "serve", "--addr", "127.0.0.1:0")
	program.Env = append(os.Environ(), fmt.Sprint("GOMAXPROCS=", cores))
	stdout, err := program.StdoutPipe()
	if err != nil {
		return err
	}
	if err := program.Start(); err != nil {
		return err
	}
	defer func() {
		_ = program.Process.Signal(syscall.SIGTERM) // if it has ended, Wait says why
		if ended := program.Wait(); err == nil {
			err = ended
		}
	}()
	address, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		return err
	}
	p, err := newPlayer(strings.TrimSpace(address))
	if err != nil {
		return err
	}
	defer p.client.CloseIdleConnections()

	var sizes []int
	for _, answer := range p.right {
		sizes = append(sizes, len(answer))
	}
	slices.Sort(sizes)
	alone := p.load(b.repeats*len(p.bodies), 0)
	row("A warm sentence for the player", fmt.Sprint(warmMedian.Milliseconds(), " ms"), alone.wrong == 0 && alone.milliseconds(0.5) < warmMedian.Seconds()*1000,
		"%.1f ms and %.0f KB at the median", alone.milliseconds(0.5), float64(sizes[len(sizes)/2])/1000)

	count := int(playerRate * b.load.Seconds())
	steady := p.load(count, playerRate)
	row(fmt.Sprintf("%d sentences a second for %v", playerRate, b.load), "all answered", len(steady.times) == count && steady.seconds < b.load.Seconds()+1,
		"%d of %d; %.0f ms at the median, %.0f ms at the 99th percentile", len(steady.times), count, steady.milliseconds(0.5), steady.milliseconds(0.99))

	first := p.load(overload*count/2, overload*playerRate)
	midway := peakMegabytes(program.Process.Pid)
	second := p.load(overload*count/2, overload*playerRate)
	end, seconds := peakMegabytes(program.Process.Pid), first.seconds+second.seconds
	row(fmt.Sprintf("%d a second for %v", overload*playerRate, b.load), "503s, flat memory, none wrong",
		first.wrong+second.wrong == 0 && second.busy > 0 && end <= memoryGrowth*midway,
		"%.0f a second answered and %.0f refused, %d wrong; a peak of %.0f MB halfway and %.0f MB at the end",
		float64(len(first.times)+len(second.times))/seconds, float64(first.busy+second.busy)/seconds, first.wrong+second.wrong, midway, end)
	return nil
}

// newPlayer also warms the service, by asking for each sentence once.
func newPlayer(address string) (*player, error) {
	p := &player{url: address + "/v1/export", client: http.Client{Timeout: time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: maxInFlight}}}
	for _, text := range corpus.Sentences() {
		body, err := json.Marshal(map[string]any{"text": text, "animationOnly": true})
		if err != nil {
			return nil, err
		}
		status, answer := p.ask(body)
		if status != http.StatusOK {
			return nil, fmt.Errorf("%q: %d %s", text, status, answer)
		}
		p.bodies, p.right = append(p.bodies, body), append(p.right, answer)
	}
	return p, nil
}

// ask gives status 0 and the reason if there is no answer. An answer stays compressed.
func (p *player) ask(body []byte) (status int, answer []byte) {
	request, err := http.NewRequest(http.MethodPost, p.url, bytes.NewReader(body))
	if err != nil {
		return 0, []byte(err.Error())
	}
	request.Header = http.Header{"Accept-Encoding": {"gzip"}, "Cache-Control": {"no-cache"}}
	response, err := p.client.Do(request)
	if err == nil {
		defer response.Body.Close()
		answer, err = io.ReadAll(response.Body)
	}
	if err != nil {
		return 0, []byte(err.Error())
	}
	return response.StatusCode, answer
}

// load makes so many requests at a rate, whether or not the earlier ones have been answered, or for rate 0 one after
// another. A time counts from when its request was due, so a stall is charged to every request that it delays.
func (p *player) load(count int, rate float64) (t tally) {
	var group sync.WaitGroup
	var mutex sync.Mutex
	start, inFlight := time.Now(), make(chan struct{}, maxInFlight)
	for i := range count {
		var due time.Time
		if rate > 0 {
			due = start.Add(time.Duration(float64(i) / rate * float64(time.Second)))
			time.Sleep(time.Until(due))
		} else {
			group.Wait()
			due = time.Now()
		}
		inFlight <- struct{}{}
		group.Go(func() {
			status, answer := p.ask(p.bodies[i%len(p.bodies)])
			took := time.Since(due)
			<-inFlight
			mutex.Lock()
			defer mutex.Unlock()
			switch {
			case status == http.StatusServiceUnavailable:
				t.busy++
			case status == http.StatusOK && bytes.Equal(answer, p.right[i%len(p.right)]):
				t.times = append(t.times, took)
			default:
				t.wrong++
			}
		})
	}
	group.Wait()
	slices.Sort(t.times)
	t.seconds = time.Since(start).Seconds()
	return t
}

// peakMegabytes is the most memory that a running process has held, or 0 where the system does not say.
func peakMegabytes(pid int) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)) // Linux only
	peak := regexp.MustCompile(`VmHWM:\s*(\d+) kB`).FindSubmatch(status)
	if peak == nil {
		return 0
	}
	kibibytes, _ := strconv.ParseFloat(string(peak[1]), 64) // it is digits
	return kibibytes * 1024 / 1e6
}
