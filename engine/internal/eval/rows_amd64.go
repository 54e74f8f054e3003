package eval

import "golang.org/x/sys/cpu"

func addRows(sums *[2]row, first, second *row, sign int64) {
	if cpu.X86.HasAVX2 {
		addRowsAVX2(sums, first, second, sign)
	} else {
		addRowsPlainly(sums, first, second, sign)
	}
}

func weigh(sums, bias *row, weights *outputWeights) (mid, end int32) {
	if cpu.X86.HasAVX2 {
		return weighAVX2(sums, bias, weights)
	}
	return weighPlainly(sums, bias, weights)
}

//go:noescape
func addRowsAVX2(sums *[2]row, first, second *row, sign int64)

//go:noescape
func weighAVX2(sums, bias *row, weights *outputWeights) (mid, end int32)
