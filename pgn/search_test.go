package pgn

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestIndexOfAnyAgreesWithTheStandardLibrary(t *testing.T) {
	const bytes = "{}\n|z\x00\x01\x7f\x80\xfb\xfd\x8a\xff\x0b" // the three, and those one bit or one step away
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		text := make([]byte, random.IntN(30))
		for i := range text {
			text[i] = bytes[random.IntN(len(bytes))]
		}
		if got, want := indexOfAny(string(text), '{', '}', '\n'), strings.IndexAny(string(text)+"{", "{}\n"); got != want {
			t.Fatalf("%q: got %d, want %d", text, got, want)
		}
	}
}
