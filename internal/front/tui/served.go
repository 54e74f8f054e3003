package tui

import (
	"context"
	"sync"
	"time"

	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/wire"
)

// Patience is how long a server has to answer a request that the player waits for.
const Patience = 10 * time.Second

// Served opens games on a server. Without a token it watches them.
type Served struct {
	Client *client.Client
	Token  string
}

type servedTable struct {
	Served
	id   string
	conn *client.Conn

	mu        sync.Mutex
	ply       int
	turnBegan time.Time // as the player saw it; zero if the turn was under way on arrival
}

// Open connects to a game, and waits for its state.
func (s Served) Open(ctx context.Context, id string) (Table, error) {
	first, cancel := context.WithTimeout(ctx, Patience)
	defer cancel()
	// A connection tries for ever; a plain request says at once what is wrong.
	if _, err := s.Client.Game(first, id); err != nil {
		return nil, err
	}
	t := &servedTable{Served: s, id: id, conn: s.Client.Connect(context.WithoutCancel(ctx), id, s.Token)}
	for t.conn.View().ID == "" {
		if _, err := t.conn.Next(first); err != nil {
			t.Close()
			return nil, err
		}
	}
	t.ply = t.conn.View().Ply
	return t, nil
}

func (t *servedTable) View() View { return View{View: t.conn.View()} }

func (t *servedTable) Wait(ctx context.Context) error {
	v, err := t.conn.Next(ctx)
	t.mu.Lock()
	defer t.mu.Unlock()
	if v.Ply != t.ply {
		t.ply, t.turnBegan = v.Ply, v.Received
	}
	return err
}

func (t *servedTable) Send(ctx context.Context, command wire.Command) error {
	t.mu.Lock()
	if command.Type == wire.Move && !t.turnBegan.IsZero() {
		command.ThinkMS = new(time.Since(t.turnBegan).Milliseconds())
	}
	t.mu.Unlock()
	return t.conn.Send(ctx, command)
}

func (t *servedTable) Hint(ctx context.Context) (wire.Hint, error) {
	ctx, cancel := context.WithTimeout(ctx, Patience)
	defer cancel()
	return t.Client.Hint(ctx, t.id, t.Token)
}

func (t *servedTable) PGN(ctx context.Context) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, Patience)
	defer cancel()
	text, err := t.Client.PGN(ctx, t.id)
	if err != nil {
		return nil, i18n.Errorf("terminal.no-pgn", "Cause", err)
	}
	return text, nil
}

func (t *servedTable) Close() { t.conn.Close() }
