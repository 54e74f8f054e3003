package pgn

import "slices"

// An arena is one array for the many short lists of a game. A reused game keeps it.
type arena[T any] []T

// append is the built-in append, but takes the room for a short list from a. The
// list has no spare capacity there, so that its owner's append spoils no other.
func (a *arena[T]) append(list []T, values ...T) []T {
	const short = 4
	if len(list) >= short || len(values) == 0 {
		return append(list, values...)
	}
	start := len(*a)
	*a = append(append(*a, list...), values...)
	return slices.Clip((*a)[start:])
}
