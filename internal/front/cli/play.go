package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/autrait/autrait/internal/front/tui"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/study/gamefile"
	"github.com/autrait/autrait/internal/study/review"
	"github.com/autrait/autrait/internal/wire"
)

// A playRun is one run of the play command.
type playRun struct {
	*app
	playOptions
	seats tui.Seats // empty when none can be kept
	seat  tui.Seat
	// person is the id of whoever --as names. Their seats are in the database, and not in a folder.
	person string
}

func (a *app) play(ctx context.Context, o playOptions) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	s := &playRun{app: a, playOptions: o, seats: seatsFolder()}
	if o.as != "" {
		s.seats = ""
	}
	if o.list {
		return s.listGames(ctx)
	}
	// A file that cannot be written is better known before the game than after it.
	if err := s.appendPGN(nil); err != nil {
		return err
	}
	switch {
	case strings.Contains(o.game, "/"):
		return s.playInvited(ctx)
	case o.isNew():
		return s.playNew(ctx)
	case o.as != "":
		return s.playSaved(ctx)
	}
	if err := s.findSeat(); err != nil {
		return err
	}
	if s.seat.Origin != "" {
		return s.playServed(ctx)
	}
	return s.playSaved(ctx)
}

func (s *playRun) fullScreen() bool {
	return !s.plain && isTerminal(s.stdin) && isTerminal(s.stdout) && os.Getenv("TERM") != "dumb"
}

// sit plays at the run's seat, and at that of each rematch, until the player leaves.
func (s *playRun) sit(ctx context.Context, open func(context.Context, string) (tui.Game, error)) error {
	var record, toReview []byte
	var played bool
	var left error
	options := tui.Options{
		ID: s.seat.ID, Words: s.narrator(), AlsoEnglish: !s.notationGiven, Letters: s.letters, NoColor: os.Getenv("NO_COLOR") != "",
		Open: func(ctx context.Context, id string) (tui.Game, error) {
			if id != s.seat.ID {
				s.keepSeat(true)
				s.seat.ID = id
				s.keepSeat(false)
			}
			return open(ctx, id)
		},
		Review: func(pgn []byte) { toReview = pgn },
		Leave: func(game tui.Game) {
			v := game.View()
			played = v.Phase == wire.Over && v.Ply > 0
			if s.keepSeat(v.Phase == wire.Over); s.seats != "" && v.Phase == wire.Over && v.Ply == 0 {
				s.seats.Forget(v.ID)
			}
			if s.pgn != "" {
				record, left = game.PGN(context.WithoutCancel(ctx))
			}
		},
	}
	if err := errors.Join(s.face(ctx, options), left); err != nil {
		return err
	}
	if s.seats != "" && s.seat.Token != "" && !s.seat.Over {
		fmt.Fprintln(s.stderr, s.lang.T("play.to-resume", "ID", i18n.Printable(s.seat.ID)))
	} else if s.person != "" && !s.seat.Over {
		fmt.Fprintln(s.stderr, s.lang.T("play.to-resume-as", "Name", i18n.Printable(s.as), "ID", i18n.Printable(s.seat.ID)))
	}
	if err := s.appendPGN(record); err != nil {
		return err
	}
	if toReview != nil {
		r := reviewRun{fileRun: s.newFileRun(1, s.stdout), nodes: review.DefaultNodes}
		return r.outcome(r.reviewFile(ctx, gamefile.File{Name: s.seat.ID, Reader: bytes.NewReader(toReview)}))
	}
	if played && isTerminal(s.stderr) && s.seat.Origin == "" && s.db == "" && (s.seats != "" || s.person != "") {
		fmt.Fprintln(s.stderr, s.lang.T("play.to-review", "ID", i18n.Printable(s.seat.ID)))
	}
	return nil
}

func (s *playRun) face(ctx context.Context, options tui.Options) error {
	if !s.fullScreen() {
		return tui.Dialogue(ctx, options, s.stdin, s.stdout, !isTerminal(s.stdin))
	}
	ending, err := tui.FullScreen(ctx, options, s.stdin, s.stdout)
	for _, line := range ending {
		fmt.Fprintln(s.stdout, i18n.Printable(line))
	}
	return err
}

// appendPGN adds to the file of --pgn, so that no game already in it is lost.
func (s *playRun) appendPGN(record []byte) error {
	switch s.pgn {
	case "":
		return nil
	case "-":
		_, err := s.stdout.Write(record)
		return err
	}
	file, err := os.OpenFile(s.pgn, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return err
	}
	if info, err := file.Stat(); err == nil && info.Size() > 0 && record != nil {
		record = append([]byte("\n"), record...)
	}
	_, err = file.Write(record)
	return errors.Join(err, file.Close())
}
