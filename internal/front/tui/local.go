package tui

import (
	"context"
	"crypto/rand"
	"errors"
	"sync"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/play/bot"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/wire"
)

// Local opens games that run in this process.
type Local struct {
	Hub     *live.Hub
	Engines *bot.Pool
	Words   narrate.Narrator
	Token   string
}

type localTable struct {
	Local
	seats   live.Seats
	changes *live.Subscription
	wording view.View

	mu       sync.Mutex
	snapshot *live.Snapshot
	view     View
}

// Open takes the token's seats at a game.
func (l Local) Open(ctx context.Context, id string) (Table, error) {
	snapshot, err := l.Hub.Game(ctx, id)
	if err != nil {
		return nil, err
	}
	t := &localTable{Local: l, seats: snapshot.Seats(l.Token), wording: view.New(l.Words.Lang(), l.Words.Notation())}
	if t.changes, err = l.Hub.Subscribe(ctx, id, t.seats, snapshot.Seq); err != nil {
		return nil, err
	}
	t.show(snapshot)
	return t, nil
}

func (t *localTable) show(snapshot *live.Snapshot) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if snapshot == nil || t.snapshot != nil && snapshot.Seq <= t.snapshot.Seq {
		return
	}
	now := time.Now()
	t.snapshot, t.view = snapshot, View{
		View: client.View{
			State: t.wording.State(snapshot, now), Received: now, Seats: view.Sides(t.seats),
			Presence: wire.Presence{White: true, Black: true}, Online: true,
		},
		Thinking: snapshot.AwaitsComputer(),
	}
}

func (t *localTable) current() *live.Snapshot {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.snapshot
}

func (t *localTable) View() View {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.view
}

func (t *localTable) Wait(ctx context.Context) error {
	update, err := t.changes.Next(ctx)
	t.show(update.Snapshot)
	return err
}

func (t *localTable) Send(ctx context.Context, command wire.Command) error {
	play := arbiter.Command{Type: arbiter.CommandType(command.Type), Move: command.Move, Notation: t.Words.Notation(), Ply: command.Ply}
	play.Square, _ = chess.ParseSquare(command.Square) // Only a touch has one, and the session has checked it.
	snapshot, err := t.Hub.Do(ctx, t.current().ID, t.Token, live.Command{ID: rand.Text(), Play: play, Side: new(colorOf(command.Side))})
	t.show(snapshot)
	if refusal, ok := t.wording.Refusal(err); ok {
		return &client.Refusal{Refusal: refusal}
	}
	if errors.Is(err, live.ErrUnavailable) {
		return i18n.Errorf("terminal.not-stored")
	}
	if errors.Is(err, live.ErrTooLong) {
		return i18n.Errorf("terminal.too-long")
	}
	return err
}

func (t *localTable) Hint(ctx context.Context) (wire.Hint, error) {
	game := t.current().Game
	move, err := t.Engines.Hint(ctx, game)
	if err != nil {
		return wire.Hint{}, err
	}
	return t.wording.Hint(game, move), nil
}

func (t *localTable) PGN(context.Context) ([]byte, error) {
	return []byte(t.wording.PGN(t.current()).String()), nil
}

func (t *localTable) Close() { t.changes.Close() }
