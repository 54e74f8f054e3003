package service

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/study/analysis"
	"github.com/autrait/autrait/internal/study/archive"
	"github.com/autrait/autrait/internal/study/audit"
	"github.com/autrait/autrait/internal/study/gamefile"
	"github.com/autrait/autrait/internal/study/review"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/pgn"
)

// The limits of the viewer. Files past them are for the check and convert commands.
const (
	maxUpload       = 16 << 20
	maxUnpacked     = 64 << 20
	maxListedGames  = 5000
	maxListedText   = 16 << 20
	maxListingTime  = 15 * time.Second
	maxViewedGame   = 2 << 20
	maxViewedMoves  = 30_000
	maxSourceLength = maxViewedGame / 2 // leaves room for the escapes of JSON
)

// uploadName stands for the upload in the names of its members, and in messages.
const uploadName = "PGN"

var errListFull = errors.New("the list is full")

type upload struct {
	Letters  string `param:"letters"`
	Encoding string `param:"encoding"`
	Body     []byte
}

// listFile keeps nothing: each game goes back with its text.
func (s *Service) listFile(ctx context.Context, c Caller, in upload) (list wire.Collection, err error) {
	var unreadable error
	stream := gamefile.Stream[[]wire.FiledGame]{Charset: gamefile.Charset(in.Encoding), Fail: func(err error) { unreadable = err }}
	if stream.Charset == nil && in.Encoding != "" {
		return list, BadChoice("encoding", in.Encoding, encodingNames()...)
	}
	if stream.Notations, err = notationsOf(in.Letters); err != nil {
		return list, err
	}
	ctx, cancel := context.WithTimeout(ctx, maxListingTime)
	defer cancel()
	stream.Visit = func(games *[]wire.FiledGame, entry gamefile.Entry) {
		if entry.Game != nil && ctx.Err() == nil {
			report := audit.Judge(c.Lang, entry.Game, entry.Record.Line)
			list.EncodingAssumed = list.EncodingAssumed || slices.ContainsFunc(report.Findings, func(f audit.Finding) bool { return f.Code == audit.EncodingAssumed })
			*games = append(*games, filed(entry, report, in.Letters))
		}
	}
	size := 0
	stream.Emit = func(games *[]wire.FiledGame, _ int64) error {
		for _, game := range *games {
			if size += len(game.Source.PGN); size > maxListedText || len(list.Games) == maxListedGames {
				return errListFull
			}
			list.Games = append(list.Games, game)
		}
		return nil
	}
	list.More = stream.Run(ctx, archive.Unpack(uploadName, in.Body, maxUnpacked)) != nil
	switch {
	case unreadable != nil:
		return list, refuse(Refused, "unreadable", "viewer.unreadable", "Reason", unreadable)
	case len(list.Games) == 0:
		return list, refuse(Refused, "unreadable", "viewer.no-game")
	}
	return list, nil
}

func encodingNames() (names []string) {
	for _, encoding := range gamefile.Encodings {
		names = append(names, encoding.Name)
	}
	return names
}

func filed(entry gamefile.Entry, report audit.Report, letters string) wire.FiledGame {
	game := view.FiledGame(entry.Game, report)
	game.File = strings.TrimPrefix(strings.TrimPrefix(entry.File, uploadName), "/")
	game.Source = wire.GameSource{Line: entry.Record.Line, Letters: letters}
	if len(entry.Record.Text) <= maxSourceLength {
		game.Source.PGN = entry.Record.Text
	}
	// Read alone, a game needs to be told what the earlier ones showed.
	ambiguous := slices.ContainsFunc(entry.Game.Errors, func(e *pgn.ParseError) bool { return e.Err == pgn.ErrAmbiguousNotation })
	if letters == "" && entry.Game.Notation != chess.English && !ambiguous {
		game.Source.Letters = entry.Game.Notation.String()
	}
	return game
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
