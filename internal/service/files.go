package service

import (
	"context"
	"errors"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/study/analysis"
	"github.com/autrait/autrait/internal/study/archive"
	"github.com/autrait/autrait/internal/study/audit"
	"github.com/autrait/autrait/internal/study/gamefile"
	"github.com/autrait/autrait/internal/study/review"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/pgn"
)

// The limits of a game on the board, and of a text that is pasted there.
const (
	maxPasted       = 16 << 20
	maxViewedGame   = 2 << 20
	maxViewedMoves  = 30_000
	maxSourceLength = maxViewedGame / 2 // leaves room for the escapes of JSON
)

var errSeveralGames = errors.New("there is a second game")

type pasted struct {
	Letters string `param:"letters"`
	Body    []byte
}

// readPasted tells a text of one game from a file of them, and keeps nothing.
func (s *Service) readPasted(ctx context.Context, _ Caller, in pasted) (out wire.PastedText, err error) {
	var unreadable error
	var games []wire.PastedText
	stream := gamefile.Stream[[]wire.PastedText]{Fail: func(err error) { unreadable = err }}
	if stream.Notations, err = notationsOf(in.Letters); err != nil {
		return out, err
	}
	stream.Visit = func(some *[]wire.PastedText, entry gamefile.Entry) {
		if entry.Game != nil {
			source := wire.GameSource{PGN: entry.Record.Text, Line: entry.Record.Line, Letters: in.Letters}
			*some = append(*some, wire.PastedText{Only: &source, HasMoves: len(entry.Game.Main.Nodes) > 0})
		}
	}
	stream.Emit = func(some *[]wire.PastedText, _ int64) error {
		if games = append(games, *some...); len(games) > 1 {
			return errSeveralGames
		}
		return nil
	}
	switch err := stream.Run(ctx, archive.Unpack("PGN", in.Body, maxPasted)); {
	case err == errSeveralGames:
		return out, nil
	case err != nil:
		return out, err
	case unreadable != nil:
		return out, refuse(Refused, "unreadable", "viewer.unreadable", "Reason", unreadable)
	case len(games) == 0:
		return out, refuse(Refused, "unreadable", "viewer.no-game")
	}
	return games[0], nil
}

func encodingNames() (names []string) {
	for _, encoding := range gamefile.Encodings {
		names = append(names, encoding.Name)
	}
	return names
}

func notationsOf(letters string) ([]chess.Notation, error) {
	if letters == "" {
		return nil, nil
	}
	notation, err := ParseNotation("letters", letters)
	return []chess.Notation{notation}, err
}

// recordOf judges a game that starts on this line of its file.
func recordOf(c Caller, game *pgn.Game, line int) wire.GameRecord {
	return describeRecord(c, game, audit.Judge(c.Lang, game, max(line, 1)))
}

func describeRecord(c Caller, game *pgn.Game, report audit.Report) wire.GameRecord {
	record := c.view().Record(game, report)
	_, err := game.MainLine()
	record.Reviewable = err == nil && len(game.Errors) == 0 && report.Plies > 0 && report.Plies <= review.MaxPlies
	return record
}

// readSource returns the one game of a source, which may have errors.
func readSource(source wire.GameSource) (*pgn.Game, error) {
	doc, err := readDocument(source)
	return doc.Game, err
}

func readDocument(source wire.GameSource) (doc analysis.Document, err error) {
	notations, err := notationsOf(source.Letters)
	if err != nil {
		return doc, err
	}
	scanner := pgn.NewScanner(strings.NewReader(source.PGN))
	found := scanner.Scan()
	record := scanner.Record()
	if !found || scanner.Scan() {
		return doc, Malformed("viewer.one-game")
	}
	record.Line += max(source.Line, 1) - 1
	game, _ := (&pgn.Parser{Notations: notations}).Parse(record) // the game lists its errors
	if countMoves(&game.Main) > maxViewedMoves {
		return doc, refuse(TooLarge, "too-large", "viewer.too-many-moves", "Limit", maxViewedMoves)
	}
	return analysis.Document{Text: record.Text, Game: game}, nil
}

func countMoves(variation *pgn.Variation) int {
	count := len(variation.Nodes)
	for i := range variation.Nodes {
		for j := range variation.Nodes[i].Variations {
			count += countMoves(&variation.Nodes[i].Variations[j])
		}
	}
	return count
}
