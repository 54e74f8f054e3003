package canmate

// This file is the priority queue of a search.

// A frontier holds the moves that a search has yet to try. It gives back the
// cheapest first, and among equals the latest.
type frontier struct {
	// heads starts a chain of entries for each cost. Entry 0 ends every chain.
	heads    [costLevels]int32
	entries  list[entry]
	free     int32
	cheapest int
}

type entry struct {
	branch
	next int32
}

const costLevels = 1024

func (f *frontier) reset() {
	clear(f.heads[:])
	f.entries.size, f.free, f.cheapest = 0, 0, costLevels
	f.entries.extend()
}

func (f *frontier) push(b branch, cost int) {
	cost = max(0, min(cost, costLevels-1))
	i := f.free
	if i == 0 {
		i = f.entries.extend()
	} else {
		f.free = f.entries.at(i).next
	}
	*f.entries.at(i) = entry{b, f.heads[cost]}
	f.heads[cost] = i
	f.cheapest = min(f.cheapest, cost)
}

func (f *frontier) pop() (branch, bool) {
	for ; f.cheapest < costLevels; f.cheapest++ {
		if i := f.heads[f.cheapest]; i != 0 {
			e := f.entries.at(i)
			f.heads[f.cheapest], e.next, f.free = e.next, f.free, i
			return e.branch, true
		}
	}
	return branch{}, false
}
