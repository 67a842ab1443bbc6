package web

import (
	"sync"

	"signloop"
)

const (
	cacheBytes = 32 << 20
	entryBytes = 512 // what an entry costs besides its key and its answer
)

type answerKey struct {
	path, body string
	gzipped    bool
}

// answerCache remembers small answers, since every visitor to a page asks for the same sentences. When the
// recent half is full the older half is dropped, and what is asked for again moves back into the recent one.
type answerCache struct {
	mutex         sync.Mutex
	signer        *signloop.Signer // that made them all
	recent, older map[answerKey]*answer
	recentBytes   int
}

func (c *answerCache) get(signer *signloop.Signer, key answerKey) *answer {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if signer != c.signer {
		c.signer, c.recent, c.older, c.recentBytes = signer, map[answerKey]*answer{}, nil, 0
	}
	if a := c.older[key]; a != nil {
		c.add(key, a)
	}
	return c.recent[key]
}

func (c *answerCache) put(signer *signloop.Signer, key answerKey, a *answer) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if signer == c.signer && a.file == nil {
		c.add(key, a)
	}
}

func (c *answerCache) add(key answerKey, a *answer) {
	if c.recent[key] != nil {
		return
	}
	size := entryBytes + len(key.body) + a.memory.Cap()
	if c.recentBytes += size; c.recentBytes > cacheBytes/2 {
		c.recent, c.older, c.recentBytes = map[answerKey]*answer{}, c.recent, size
	}
	c.recent[key] = a
}
