package eval

// update uses NEON, which every arm64 processor has.
//
//go:noescape
func update(s *sums, rows *[inputs]row, changes []change, weights *[width]int16) int32
