package gamefile

import (
	"errors"
	"regexp"
	"slices"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/pgn"
)

// This file tells a text that is no file of games, so that it is refused once and not
// line by line.

// How much of a file is searched for a sign of a game, and how short a text is still
// taken for a mistyped one.
const (
	mostSearched = 4 << 20
	longestTypo  = 300
)

// errNoGames ends a file whose text shows no game.
var errNoGames = errors.New("no games")

// firstRecords scans up to the first record that shows a game, and returns those that it has scanned.
func firstRecords(scanner *pgn.Scanner) (records []pgn.Record, err error) {
	parser := pgn.Parser{ReuseGame: true}
	size, faulty := 0, false
	for size < mostSearched && scanner.Scan() {
		record := scanner.Record()
		records, size = append(records, record), size+len(record.Text)+recordOverhead
		if record.Part > 0 {
			if size, faulty = mostSearched, true; gameText.MatchString(record.Text[:min(len(record.Text), mostSearched)]) {
				return records, nil
			}
			break
		}
		game, fault := parser.Parse(record)
		if showsGame(game) || gameText.MatchString(record.Text) {
			return records, nil
		}
		faulty = faulty || fault != nil
	}
	if faulty && (len(records) > 2 || size > longestTypo+2*recordOverhead) {
		return nil, errNoGames
	}
	return records, nil
}

// recordOverhead counts against the search the memory of a record, beside its text.
const recordOverhead = 64

// gameText matches a standard tag, or a first move in any notation, wherever they stand.
var gameText = regexp.MustCompile(`\[(?:Event|White|FEN) +(?:"|&quot;)|\b1\. ?(?:\pL?[a-h][1-8]|\w+-[KQ]\w?[1-8])\b`)

// showsGame reports whether a game has a well-formed tag, or a move, legal or not.
func showsGame(game *pgn.Game) bool {
	mended := 0
	for _, doubt := range game.Warnings {
		if doubt.Err == pgn.ErrMendedTag {
			mended++
		}
	}
	tags := slices.DeleteFunc(slices.Clone(game.Tags), func(t pgn.Tag) bool { return t.Name == "Result" })
	return len(tags) > mended || len(game.Main.Nodes) > 0 || slices.ContainsFunc(game.Errors, func(fault *pgn.ParseError) bool {
		refusal, refused := errors.AsType[*chess.MoveError](fault)
		return refused && refusal.Reason != chess.Unreadable
	})
}
