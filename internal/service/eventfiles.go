package service

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/club/event"
	"github.com/autrait/autrait/internal/club/sheet"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/pgn"
	"github.com/autrait/autrait/tournament"
)

// eventTRF is for arbiters, since it holds years of birth.
func (s *Service) eventTRF(ctx context.Context, c Caller, in logID) (*File, error) {
	e, _, err := s.arbitersEvent(ctx, c, in.ID)
	if err != nil {
		return nil, err
	}
	return &File{"autrait-" + e.ID + ".trf", func(w io.Writer) error { return c.worded(e, e.WriteTRF(w)) }}, nil
}

func (s *Service) eventCSV(ctx context.Context, c Caller, in logID) (*File, error) {
	e, err := s.currentEvent(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	t, speaker := e.Tournament(), e.Speaker(c.Lang)
	table := sheet.Sheet{Lang: c.Lang, Players: t.Players, Crosstable: true}
	for i, p := range t.Players {
		t.Players[i].Name = speaker.Player(p.ID)
	}
	column := func(heading string, of func(*event.Player) string) {
		if len(e.Groups(of)) > 0 {
			table.Columns = append(table.Columns, sheet.Column{Heading: c.Lang.T(heading), Of: func(id int) string { return of(e.Player(id)) }})
		}
	}
	column("sheet.category", event.ByCategory)
	column("sheet.club", event.ByClub)
	table.Standings, err = t.Standings(t.Completed())
	return &File{"autrait-" + e.ID + ".csv", table.WriteCSV}, c.worded(e, err)
}

// eventPGN writes every board. That of a wooden board has its players and its result, ready for the moves of the scoresheet.
func (s *Service) eventPGN(ctx context.Context, c Caller, in logID) (*File, error) {
	e, err := s.currentEvent(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	return &File{"autrait-" + e.ID + ".pgn", func(w io.Writer) error {
		out, speaker := pgn.NewWriter(w), e.Speaker(c.Lang)
		for r, round := range e.Rounds {
			for i, b := range round.Boards {
				game, err := s.boardPGN(ctx, c, round, b)
				if err != nil {
					return err
				}
				game.Tags.Set("Event", e.Name)
				game.Tags.Set("Round", fmt.Sprintf("%d.%d", r+1, i+1))
				for tag, id := range []int{b.White, b.Black} {
					side := []string{"White", "Black"}[tag]
					if game.Tags.Set(side, speaker.Player(id)); e.Player(id).Rating > 0 {
						game.Tags.Set(side+"Elo", fmt.Sprint(e.Player(id).Rating))
					}
				}
				if err := out.Write(game); err != nil {
					return err
				}
			}
		}
		return nil
	}}, nil
}

// pgnResults has the results that PGN can write. It has none for a game that gives less than a point in all.
var pgnResults = map[tournament.Result]string{
	tournament.WhiteWins: "1-0", tournament.BlackForfeit: "1-0", tournament.Draw: "1/2-1/2", tournament.BlackWins: "0-1", tournament.WhiteForfeit: "0-1",
}

// boardPGN gives a game the event's result, which an arbiter may have put in the place of its own.
func (s *Service) boardPGN(ctx context.Context, c Caller, round event.Round, b event.Board) (*pgn.Game, error) {
	game := pgn.NewGame(chess.NewLine(chess.Start()))
	game.Tags.Set("Date", round.Paired.Local().Format("2006.01.02"))
	onScreens := false
	if played, err := s.hub.Peek(ctx, b.Game); err == nil && played.Game.Ply() > 0 {
		game, onScreens = pgnOf(played, c.Lang), true
	} else if err != nil && err != live.ErrNotFound {
		return nil, err
	}
	result := cmp.Or(pgnResults[b.Result], "*")
	if b.Result != tournament.Pending && (string(b.Result) != result || onScreens && game.Result() != result) {
		game.Tags.Set("Termination", "adjudication")
		game.Tags.Set("EventResult", string(b.Result))
	}
	game.Tags.Set("Result", result)
	return game, nil
}
