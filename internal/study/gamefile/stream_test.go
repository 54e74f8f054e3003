package gamefile

import (
	"context"
	"iter"
	"slices"
	"strings"
	"testing"
)

func one(text string) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) { yield(File{Name: "f", Reader: strings.NewReader(text)}, nil) }
}

// The language changes every few batches, and decides how the next games are read.
func TestJobsChangeNoResult(t *testing.T) {
	var file strings.Builder
	var want []string
	for i := range 24 {
		opening, notation := "1. Nf3 *\n", "en"
		if i%2 == 0 {
			opening, notation = "1. Cf3 d5 2. e3 Ff5 *\n", "fr"
		}
		file.WriteString(opening + strings.Repeat(`[FEN "4k3/8/8/8/8/8/8/R3K3 w - -"] 1. Rd1 {`+strings.Repeat("x", 9000)+"} *\n", i))
		want = append(want, slices.Repeat([]string{notation}, i+1)...)
	}
	for _, jobs := range []int{1, 4} {
		var got []string
		stream := Stream[[]string]{
			Jobs:  jobs,
			Visit: func(out *[]string, e Entry) { *out = append(*out, e.Game.Notation.String()) },
			Emit:  func(out *[]string, _ int64) error { got = append(got, *out...); return nil },
			Fail:  func(err error) { t.Error(err) },
		}
		err := stream.Run(context.Background(), one(file.String()))
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%d jobs: got %v, %v", jobs, got, err)
		}
	}
}

func TestANamedEncodingIsUsedAndRaisesNoNotice(t *testing.T) {
	var got string
	stream := Stream[string]{
		Charset: Charset("windows-1251"),
		Visit: func(out *string, e Entry) {
			if len(e.Game.Warnings) == 0 {
				*out = e.Game.Tags.Get("White")
			}
		},
		Emit: func(out *string, _ int64) error { got = *out; return nil },
	}
	if err := stream.Run(t.Context(), one("[White \"\xd2\xe0\xeb\xfc\"] *")); err != nil || got != "Таль" {
		t.Errorf("got %q, %v", got, err)
	}
}
