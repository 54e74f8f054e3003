package main

import (
	"fmt"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"os"

	"github.com/autrait/autrait/internal/memory"
	"github.com/autrait/autrait/tools/internal/sample"
)

// samples is the content of some files of samples, end to end.
type samples []byte

func readSamples(files []string) (samples, error) {
	var size int64
	for _, file := range files {
		info, err := os.Stat(file)
		if err != nil {
			return nil, err
		}
		if info.Size() == 0 || info.Size()%sample.Size != 0 {
			return nil, fmt.Errorf("%s is not a file of samples: it has %d bytes, and a sample has %d", file, info.Size(), sample.Size)
		}
		size += info.Size()
	}
	all := samples(memory.Large[byte](int(size))[:0])
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		all = append(all, data...)
	}
	return all, nil
}

func (s samples) count() int              { return len(s) / sample.Size }
func (s samples) at(i int) *sample.Sample { return (*sample.Sample)(s[i*sample.Size:]) }

// draw fills batch with the samples of one step. Each pass over the samples
// visits them all once, by a stride of its own, so that no order has to be stored.
func (s samples) draw(batch []sample.Sample, step int) {
	count, first := uint64(s.count()), uint64(step)*uint64(len(batch))
	stride := strideOf(first/count, count)
	high, low := bits.Mul64(first, stride)
	index := bits.Rem64(high, low, count)
	for i := range batch {
		batch[i] = *s.at(int(index))
		if index += stride; index >= count {
			index -= count
		}
	}
}

// strideOf returns a number below count that shares no factor with it.
func strideOf(pass, count uint64) uint64 {
	random := rand.New(rand.NewPCG(pass, count))
	for {
		stride := random.Uint64N(count)
		if new(big.Int).GCD(nil, nil, big.NewInt(int64(stride)), big.NewInt(int64(count))).Int64() == 1 {
			return stride
		}
	}
}
