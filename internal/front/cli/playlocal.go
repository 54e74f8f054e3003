package cli

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/front/tui"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/bot"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/store/memory"
	"github.com/autrait/autrait/internal/wire"
)

// serviceOptions put the computer at hand. Only a person needs it to take its time.
func (s *playRun) serviceOptions(ctx context.Context) (service.Options, error) {
	options := service.Options{Games: live.Options{Service: live.Terminal}, Computer: bot.Options{Engine: s.engine}}
	if s.fullScreen() {
		options.Computer.Pace = bot.DefaultPace
	}
	return options, checkEngine(ctx, s.engine)
}

func checkEngine(ctx context.Context, path string) error {
	if path == "" {
		return nil
	}
	if err := bot.CheckEngine(ctx, path); err != nil {
		return i18n.Errorf("serve.bad-engine", "Path", i18n.Printable(path), "Cause", err)
	}
	return nil
}

func (s *playRun) playNew(ctx context.Context) error {
	options, err := s.serviceOptions(ctx)
	if err != nil {
		return err
	}
	running, closeAll, err := s.startService(ctx, s.db, options)
	// A database that was asked for must work. Without the default one, play goes on.
	if err != nil && s.db == "" && s.as == "" && os.Getenv("AUTRAIT_DB") == "" {
		s.warn(i18n.Errorf("play.not-saved", "Cause", err))
		s.seats, options.Store = "", memory.New()
		running, err = service.Start(ctx, options)
		closeAll = running.Close
	}
	if err != nil {
		return err
	}
	defer closeAll()
	local, err := s.localClient(ctx, running)
	if err == nil {
		err = s.create(ctx, running, local)
	}
	if err != nil {
		return err
	}
	return s.sit(ctx, tui.Player{Client: local, Token: s.seat.Token}.Open)
}

func (s *playRun) localClient(ctx context.Context, running *service.Service) (_ *client.Client, err error) {
	if s.as != "" {
		s.person, err = findPerson(ctx, running.Reader, s.as)
	}
	return client.Local(running, s.caller(s.person)), err
}

func (s *playRun) create(ctx context.Context, running *service.Service, local *client.Client) error {
	if s.myLevel {
		if err := s.matchLevel(ctx, local); err != nil {
			return err
		}
	}
	game := s.newGame()
	if s.given("fen") && s.fen == "" {
		_, err := s.readPosition(s.fen, variantOf(s.chess960), "") // which says that it is empty
		return err
	}
	if s.against != "" {
		opponent, err := findPerson(ctx, running.Reader, s.against)
		if err != nil {
			return err
		}
		game.People = &wire.BySide{White: s.person, Black: opponent}
	}
	created, err := local.Create(ctx, game)
	if refusal, ok := errors.AsType[*client.Refusal](err); ok && refusal.Reason == string(view.BadPosition) {
		return s.reportFault("", refusal.Text)
	} else if err != nil {
		return err
	}
	for _, note := range created.Notes {
		if code := chess.NoteCode(note.Code); code == chess.CastlingDropped || code == chess.EnPassantDropped {
			s.report("", note.Text)
		}
	}
	s.seat = tui.Seat{ID: created.ID, Token: created.Token}
	s.keepSeat(false)
	return nil
}

// matchLevel sets the computer's level from the results of the person, or else of this account's saved games.
func (s *playRun) matchLevel(ctx context.Context, local *client.Client) error {
	const mostIDs = 100
	var ids []string
	if s.seats != "" {
		seats, err := s.savedSeats()
		if err != nil {
			return err
		}
		for _, seat := range seats[:min(len(seats), mostIDs)] {
			ids = append(ids, seat.ID)
		}
	}
	matched, err := client.Call[wire.MatchedLevel](ctx, local, "matchedLevel", client.Request{Params: map[string]string{"ids": strings.Join(ids, ",")}})
	s.computer = matched.Level
	return err
}

func (s *playRun) playSaved(ctx context.Context) error {
	options, err := s.serviceOptions(ctx)
	if err != nil {
		return err
	}
	running, closeAll, err := s.startService(ctx, s.db, options)
	if err != nil {
		return err
	}
	defer closeAll()
	local, err := s.localClient(ctx, running)
	if err == nil && s.person != "" {
		err = s.findOwnGame(ctx, local)
	}
	if err != nil {
		return err
	}
	err = s.sit(ctx, tui.Player{Client: local, Token: s.seat.Token}.Open)
	if refusal, ok := errors.AsType[*client.Refusal](err); ok && refusal.Reason == "not-found" {
		return i18n.Errorf("play.other-database", "ID", s.seat.ID)
	}
	return err
}

// findOwnGame finds the person's game that was named, or else their latest unfinished one.
func (s *playRun) findOwnGame(ctx context.Context, local *client.Client) error {
	games, err := ownGames(ctx, local)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(games, func(game wire.Summary) bool {
		return game.ID == s.game || s.game == "" && game.Phase != wire.Over && len(game.Seats) > 0
	})
	if i < 0 {
		return s.noSuchGame()
	}
	s.seat.ID = games[i].ID
	return nil
}
