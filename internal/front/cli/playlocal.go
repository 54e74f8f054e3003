package cli

import (
	"context"
	"errors"
	"os"
	"sync"

	"github.com/autrait/autrait/internal/front/tui"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/bot"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store/sqlite"
)

var terminalService = live.Options{Service: live.Terminal}

func (s *sitting) playNew(ctx context.Context) error {
	game, err := s.newGame(s.playOptions)
	if err != nil {
		return err
	}
	hub, closeAll, err := s.openHub(ctx, s.db, terminalService)
	// A database that was asked for must work. Without the default one, play goes on.
	if err != nil && s.db == "" && os.Getenv("AUTRAIT_DB") == "" {
		s.warn(i18n.Errorf("play.not-saved", "Cause", err))
		s.seats = ""
		hub, closeAll, err = openMemoryHub(ctx)
	}
	if err != nil {
		return err
	}
	defer closeAll()
	if err := s.checkEngine(ctx); err != nil {
		return err
	}
	ticket, err := hub.Create(ctx, game)
	if errors.Is(err, live.ErrBadName) {
		return usageError("play.bad-name", "Most", live.MaxName)
	} else if err != nil {
		return err
	}
	s.seat = tui.Seat{ID: ticket.ID, Token: ticket.Token}
	s.keepSeat(false)
	return s.playOn(ctx, hub)
}

func openMemoryHub(ctx context.Context) (hub *live.Hub, closeAll func(), err error) {
	store, err := sqlite.OpenMemory(ctx)
	if err != nil {
		return nil, nil, err
	}
	if hub, err = live.New(ctx, store, terminalService); err != nil {
		store.Close()
		return nil, nil, err
	}
	return hub, func() { hub.Close(); store.Close() }, nil
}

func (s *sitting) playSaved(ctx context.Context) error {
	if err := s.checkEngine(ctx); err != nil {
		return err
	}
	hub, closeAll, err := s.openHub(ctx, s.db, terminalService)
	if err != nil {
		return err
	}
	defer closeAll()
	if err = s.playOn(ctx, hub); errors.Is(err, live.ErrNotFound) {
		return i18n.Errorf("play.other-database", "ID", s.seat.ID)
	}
	return err
}

func (s *sitting) checkEngine(ctx context.Context) error {
	if s.engine == "" {
		return nil
	}
	if err := bot.CheckEngine(ctx, s.engine); err != nil {
		return i18n.Errorf("serve.bad-engine", "Path", i18n.Printable(s.engine), "Cause", err)
	}
	return nil
}

// playOn sits down with the computer at hand. Only a person needs it to take its time.
func (s *sitting) playOn(ctx context.Context, hub *live.Hub) error {
	computer := bot.Options{Pool: bot.NewPool(1), Engine: s.engine}
	if s.fullScreen() {
		computer.Pace = bot.DefaultPace
	}
	thinking, stop := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() { bot.New(hub, computer).Run(thinking) })
	defer running.Wait()
	defer stop()
	return s.sit(ctx, tui.Local{Hub: hub, Engines: computer.Pool, Words: s.narrator(), Token: s.seat.Token}.Open)
}
