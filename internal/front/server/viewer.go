package server

import (
	"context"
	"errors"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/study/archive"
	"github.com/autrait/autrait/internal/study/audit"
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

var errListFull = errors.New("the list is full")

// collection lists the games of an upload. It keeps nothing: each game goes back
// with its text.
func (s *Server) collection(r *request) error {
	body, err := r.readBody()
	if err != nil {
		return err
	}
	letters := r.URL.Query().Get("letters")
	notations, err := notationsOf(letters)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(r.Context(), maxListingTime)
	defer cancel()
	list, size := wire.Collection{Games: []wire.FiledGame{}}, 0
	var unreadable error
	stream := audit.Stream[[]wire.FiledGame]{Notations: notations, Fail: func(err error) { unreadable = err }}
	stream.Visit = func(games *[]wire.FiledGame, entry audit.Entry) {
		if entry.Game != nil && ctx.Err() == nil {
			*games = append(*games, filed(r, entry, letters))
		}
	}
	stream.Emit = func(games *[]wire.FiledGame, _ int64) error {
		for _, game := range *games {
			if size += len(game.Source.PGN); size > maxListedText || len(list.Games) == maxListedGames {
				return errListFull
			}
			list.Games = append(list.Games, game)
		}
		return nil
	}
	list.More = stream.Run(ctx, archive.Unpack(uploadName, fenAsPGN(body), maxUnpacked)) != nil
	switch {
	case unreadable != nil:
		return refuse(http.StatusUnprocessableEntity, "unreadable", "viewer.unreadable", "Reason", r.lang.Error(unreadable))
	case len(list.Games) == 0:
		return refuse(http.StatusUnprocessableEntity, "unreadable", "viewer.no-game")
	}
	return r.reply(http.StatusOK, list)
}

// uploadName stands for the upload in the names of its members, and in messages.
const uploadName = "PGN"

func filed(r *request, entry audit.Entry, letters string) wire.FiledGame {
	entry.File = strings.TrimPrefix(entry.File, uploadName)
	game := r.view.FiledGame(entry)
	if letters != "" {
		game.Source.Letters = letters
	}
	if len(game.Source.PGN) > maxSourceLength {
		game.Source.PGN = ""
	}
	return game
}

var fenShape = regexp.MustCompile(`^[\pL\d]+(/[\pL\d]+){3,}([ \t\x{a0}][^"\\\n]*)?$`)

// fenAsPGN turns a text of FENs, one a line, into games that start from them. It
// returns anything else as it is.
func fenAsPGN(body []byte) []byte {
	const longest = 1 << 20
	if len(body) > longest {
		return body
	}
	var games []byte
	for scanner := pgn.NewScanner(strings.NewReader(string(body))); scanner.Scan(); {
		for line := range strings.Lines(scanner.Record().Text) {
			if line = strings.TrimSpace(line); line != "" && !fenShape.MatchString(line) {
				return body
			} else if line != "" {
				games = append(games, `[FEN "`+line+"\"] *\n"...)
			}
		}
	}
	return games
}

func notationsOf(letters string) ([]chess.Notation, error) {
	if letters == "" {
		return nil, nil
	}
	notation, err := chess.ParseNotation(letters)
	if err != nil {
		return nil, badChoice("letters", letters, chess.Notations()...)
	}
	return []chess.Notation{notation}, nil
}

func (s *Server) record(r *request, source wire.GameSource) (wire.GameRecord, error) {
	const lightWork = 32 << 10
	if len(source.PGN) > lightWork {
		if err := s.quotas.spend(r.peer, heavyWork); err != nil {
			return wire.GameRecord{}, err
		}
	}
	game, err := readSource(source)
	if err != nil {
		return wire.GameRecord{}, err
	}
	return r.view.Record(game, max(source.Line, 1)), nil
}

// readSource returns the one game of a source, which may have errors.
func readSource(source wire.GameSource) (*pgn.Game, error) {
	notations, err := notationsOf(source.Letters)
	if err != nil {
		return nil, err
	}
	scanner := pgn.NewScanner(strings.NewReader(source.PGN))
	found := scanner.Scan()
	record := scanner.Record()
	if !found || scanner.Scan() {
		return nil, badRequest("viewer.one-game")
	}
	record.Line += max(source.Line, 1) - 1
	game, _ := (&pgn.Parser{Notations: notations}).Parse(record) // the game lists its errors
	if countMoves(&game.Main) > maxViewedMoves {
		return nil, refuse(http.StatusRequestEntityTooLarge, "too-large", "viewer.too-many-moves", "Limit", maxViewedMoves)
	}
	return game, nil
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
