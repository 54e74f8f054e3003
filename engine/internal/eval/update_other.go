//go:build !amd64 && !arm64

package eval

func update(s *sums, rows *[inputs]row, changes []change, weights *[width]int16) int32 {
	return updatePlainly(s, rows, changes, weights)
}
