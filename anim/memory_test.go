package anim

import "testing"

type sized int

func (s sized) Bytes() int { return int(s) }

func TestACacheKeepsWhatIsUsedWithinItsLimit(t *testing.T) {
	c, built := cache[int, sized]{limit: 100}, map[int]int{}
	get := func(key int) { c.get(key, func() sized { built[key]++; return 10 }) }
	for key := 1; key < 500; key++ {
		get(0)
		get(key)
	}
	get(1)
	if built[0] != 1 || built[1] != 2 || c.bytes != 100 || len(c.entries) != 10 {
		t.Errorf("a key in use was built %d times and a stale one %d; %d entries hold %d bytes", built[0], built[1], len(c.entries), c.bytes)
	}
}
