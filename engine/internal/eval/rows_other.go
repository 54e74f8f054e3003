//go:build !amd64

package eval

func addRows(sums *[2]row, first, second *row, sign int64) { addRowsPlainly(sums, first, second, sign) }

func weigh(sums, bias *row, weights *outputWeights) (mid, end int32) {
	return weighPlainly(sums, bias, weights)
}
