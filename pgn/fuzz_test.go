package pgn

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
)

// FuzzRoundTrip checks that the scanner drops nothing, and that every game with
// no error is the same game once written, in any language, and read again.
func FuzzRoundTrip(f *testing.F) {
	for i, test := range readings {
		f.Add(test.text, uint8(i))
	}
	for i, test := range faults {
		f.Add(test.text, uint8(i))
	}
	for _, text := range []string{"1. e4 e5; 2. Cf3", "1. e4 1-0\n\nBye\n", "[White \"Dvo\xf8\xe1k\x81\"]\r\n1. e4 e5 2.", "[White \"a\"]\n\n[Site \"b\"]\n[White \"c\"]"} {
		f.Add(text, uint8(0))
	}
	f.Fuzz(func(t *testing.T, text string, language uint8) {
		checkNothingIsDropped(t, text)
		notation := chess.Notations()[int(language)%len(chess.Notations())]
		for _, game := range readText(t, text) {
			if len(game.Errors) == 0 {
				checkRoundTrip(t, game, notation)
			}
		}
	})
}

func checkNothingIsDropped(t *testing.T, text string) {
	decoded, err := io.ReadAll(decode(strings.NewReader(text), nil))
	if err != nil {
		t.Skip(err) // it is no text
	}
	rest := string(decoded)
	for scanner := NewScanner(strings.NewReader(text)); scanner.Scan(); {
		record := scanner.Record()
		if record.Part <= 1 {
			rest = rest[skipSpace(rest, 0):]
		}
		var found bool
		if rest, found = strings.CutPrefix(rest, record.Text); !found {
			t.Fatalf("game %d is not the next text", record.Number)
		}
	}
	if trimSpace(rest) != "" {
		t.Fatalf("dropped %.100q", rest)
	}
}

func checkRoundTrip(t *testing.T, game *Game, notation chess.Notation) {
	var written strings.Builder
	writer := NewWriter(&written)
	writer.Notation = notation
	if err := writer.Write(game); err != nil {
		t.Fatal(err)
	}
	// Written twice, since a game must not run into the next.
	reader := NewReader(strings.NewReader(written.String() + written.String()))
	reader.Notations = []chess.Notation{notation}
	for range 2 {
		again, err := reader.Read()
		if err != nil || again.Start != game.Start || again.Result() != game.Result() || !sameVariation(game.Main, again.Main) ||
			!slices.Equal(commentText(game.Main), commentText(again.Main)) {
			t.Fatalf("wrote\n%s\nread\n%v\n%v", written.String(), again, err)
		}
		for _, tag := range game.Tags {
			derived := tag.is("FEN") || tag.is("SetUp") || tag.is("Variant") || tag.is("Result")
			if !derived && !slices.ContainsFunc(again.Tags, func(t Tag) bool { return t.Value == withoutControls(tag.Value) }) {
				t.Fatalf("lost %v in\n%s", tag, written.String())
			}
		}
	}
	if _, err := reader.Read(); err != io.EOF {
		t.Fatalf("wrote more than one game:\n%s", written.String())
	}
}

func sameVariation(a, b Variation) bool {
	return slices.EqualFunc(a.Nodes, b.Nodes, func(a, b Node) bool {
		return a.Move == b.Move && slices.Equal(a.NAGs, b.NAGs) && slices.EqualFunc(a.Variations, b.Variations, sameVariation)
	})
}

// commentText returns the visible characters of every comment, sorted: the writer may
// move a comment that follows a variation.
func commentText(v Variation) []rune {
	var text []rune
	comments := slices.Concat(v.Intro, v.Outro)
	for _, node := range v.Nodes {
		comments = append(comments, node.Comments...)
		for _, alternative := range node.Variations {
			text = append(text, commentText(alternative)...)
		}
	}
	text = append(text, []rune(withoutControls(commentCleaner.Replace(strings.Join(comments, " "))))...)
	slices.Sort(text)
	return slices.DeleteFunc(text, isSpace)
}
