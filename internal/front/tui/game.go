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

// A Player opens games. With neither a token nor a person, it watches them.
type Player struct {
	Client *client.Client
	Token  string
}

type connectedGame struct {
	Player
	id   string
	conn *client.Conn

	mu        sync.Mutex
	ply       int
	turnBegan time.Time // as the player saw it; zero if the turn was under way on arrival
}

// Open connects to a game, and waits for its state.
func (p Player) Open(ctx context.Context, id string) (Game, error) {
	first, cancel := context.WithTimeout(ctx, Patience)
	defer cancel()
	// A connection tries for ever; a plain request says at once what is wrong.
	if _, err := p.Client.Game(first, id); err != nil {
		return nil, err
	}
	g := &connectedGame{Player: p, id: id, conn: p.Client.Connect(context.WithoutCancel(ctx), id, p.Token)}
	for g.conn.View().ID == "" {
		if _, err := g.conn.Next(first); err != nil {
			g.Close()
			return nil, err
		}
	}
	g.ply = g.conn.View().Ply
	return g, nil
}

func (g *connectedGame) View() View { return View{View: g.conn.View()} }

func (g *connectedGame) Wait(ctx context.Context) error {
	v, err := g.conn.Next(ctx)
	g.mu.Lock()
	defer g.mu.Unlock()
	if v.Ply != g.ply {
		g.ply, g.turnBegan = v.Ply, v.Received
	}
	return err
}

func (g *connectedGame) Send(ctx context.Context, command wire.Command) error {
	g.mu.Lock()
	if command.Type == wire.Move && !g.turnBegan.IsZero() {
		command.ThinkMS = new(time.Since(g.turnBegan).Milliseconds())
	}
	g.mu.Unlock()
	return g.conn.Send(ctx, command)
}

func (g *connectedGame) Hint(ctx context.Context) (wire.Hint, error) {
	ctx, cancel := context.WithTimeout(ctx, Patience)
	defer cancel()
	return g.Client.Hint(ctx, g.id, g.Token)
}

func (g *connectedGame) PGN(ctx context.Context) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, Patience)
	defer cancel()
	text, err := g.Client.PGN(ctx, g.id)
	if err != nil {
		return nil, i18n.Errorf("terminal.no-pgn", "Cause", err)
	}
	return text, nil
}

func (g *connectedGame) Close() { g.conn.Close() }
