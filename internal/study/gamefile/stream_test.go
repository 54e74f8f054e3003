package gamefile

import (
	"context"
	"iter"
	"math/rand/v2"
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

func TestWhatHoldsNoGameIsRefusedOnce(t *testing.T) {
	noise := make([]byte, 1<<20)
	rand.NewChaCha8([32]byte{}).Read(noise)
	prose := strings.Repeat("* A point (of many).\n[Some Section]\nname = value\n\n", 200)
	for text, refused := range map[string]bool{
		string(noise):              true,
		"\xff\xfe" + string(noise): true,
		prose:                      true,
		strings.Repeat("name,score\nAna,1-0\n", 50): true,
		strings.Repeat("a few words ", 1<<20):       true,
		prose + "1. e4 e5 *":                        false,
		strings.Repeat("1. P-K4 P-K4 1-0\n", 50):    false,
		strings.Repeat("1-0\n", 50):                 false,
		"hello":                                     false,
	} {
		var games int
		var failures []string
		stream := Stream[int]{
			Visit: func(n *int, _ Entry) { *n++ },
			Emit:  func(n *int, _ int64) error { games += *n; return nil },
			Fail:  func(err error) { failures = append(failures, err.Error()) },
		}
		err := stream.Run(t.Context(), one(text))
		if once := len(failures) == 1 && strings.Contains(failures[0], "not a game file"); err != nil || once != refused || (games == 0) != refused {
			t.Errorf("%.40q: %d games, %q, %v", text, games, failures, err)
		}
	}
}
