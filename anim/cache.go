package anim

import "sync"

// maxCached bounds a cache; numbers make new signs without end.
const maxCached = 4096

// cache makes each value once, however many goroutines ask.
type cache[Key comparable, Value any] struct {
	mutex  sync.Mutex
	values map[Key]func() Value
}

func (c *cache[Key, Value]) get(key Key, build func() Value) Value {
	c.mutex.Lock()
	value, ok := c.values[key]
	if !ok {
		if c.values == nil || len(c.values) >= maxCached {
			c.values = map[Key]func() Value{}
		}
		value = sync.OnceValue(build)
		c.values[key] = value
	}
	c.mutex.Unlock()
	return value()
}
