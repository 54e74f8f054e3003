package eval

import "golang.org/x/sys/cpu"

func update(s *sums, rows *[inputs]row, changes []change, weights *[width]int16) int32 {
	if cpu.X86.HasAVX2 {
		return updateAVX2(s, rows, changes, weights)
	}
	return updatePlainly(s, rows, changes, weights)
}

//go:noescape
func updateAVX2(s *sums, rows *[inputs]row, changes []change, weights *[width]int16) int32
