package main

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX512BW {
		forward, backward, add, descend, roundHidden = forwardAVX512, backwardAVX512, addAVX512, descendAVX512, roundHiddenAVX512
	}
}

func forwardAVX512(levels, hidden []uint8, inputs []uint16, output []int16) (total int32)
func backwardAVX512(hiddenGradients []float32, inputs []uint16, levels *[block]uint8, output, outputGradients *[block]float32, slope float32)
func addAVX512(sums, terms []float32)
func descendAVX512(values, means, squares, gradients []float32, factors *[7]float32)
func roundHiddenAVX512(stored *[block]uint8, zoned, shared *[block]float32)
