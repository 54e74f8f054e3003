package tui

import (
	"context"
	"errors"
	"sync"

	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/wire"
)

// A session is a player's sitting: a game and its rematches. It is what the full
// screen and the dialogue have in common.
type session struct {
	Options
	lang       i18n.Lang
	vocabulary map[string]verb
	inWords    bool          // diagrams are described, not drawn
	changed    chan struct{} // holds a signal when the view may have changed
	failed     chan error    // holds the reason why it never will again

	mu         sync.Mutex
	game       Game
	stopWaiter func()
	lesson     string // of the latest explanation that had one
}

func newSession(ctx context.Context, options Options) (*session, error) {
	s := &session{
		Options: options, lang: options.Words.Lang(), vocabulary: vocabularyFor(options.Words.Lang()),
		changed: make(chan struct{}, 1), failed: make(chan error, 1),
	}
	return s, s.sitAt(ctx, options.ID)
}

// sitAt opens a game, and leaves the one before.
func (s *session) sitAt(ctx context.Context, id string) error {
	game, err := s.Open(ctx, id)
	if err != nil {
		return err
	}
	waiting, cancel := context.WithCancel(ctx)
	var waiter sync.WaitGroup
	waiter.Go(func() { s.relay(waiting, game) })

	s.mu.Lock()
	stopPrevious := s.stopWaiter
	s.game, s.stopWaiter = game, func() { cancel(); waiter.Wait(); game.Close() }
	s.mu.Unlock()
	if stopPrevious != nil {
		stopPrevious()
	}
	offer(s.changed, struct{}{})
	return nil
}

func (s *session) relay(ctx context.Context, game Game) {
	for {
		if err := game.Wait(ctx); err != nil {
			if ctx.Err() == nil {
				offer(s.failed, err)
			}
			return
		}
		offer(s.changed, struct{}{})
	}
}

// offer sends unless the channel is full.
func offer[T any](channel chan T, value T) {
	select {
	case channel <- value:
	default:
	}
}

func (s *session) current() Game {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.game
}

func (s *session) view() View { return s.current().View() }

// rematchSince returns the game to move on to, if it has only just been agreed.
func rematchSince(before, now View) (string, bool) {
	if now.Rematch == nil || before.ID != now.ID || before.Rematch != nil {
		return "", false
	}
	return *now.Rematch, true
}

// leave tidies a game that nobody else is playing: one with no move is called off,
// and a running clock is paused. If that fails, the time comes back as an outage.
func (s *session) leave(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), Patience)
	defer cancel()
	v, command := s.view(), wire.OfferPause
	if v.Ply == 0 {
		command = wire.Abort
	}
	if (v.Settings.OneScreen || v.againstComputer()) && v.Online && v.can(command) {
		_ = s.current().Send(ctx, wire.Command{Type: command, Side: v.Seats[0]})
	}
	if s.Leave != nil {
		s.Leave(s.current())
	}
	s.mu.Lock()
	stop := s.stopWaiter
	s.mu.Unlock()
	stop()
}

func (v View) againstComputer() bool { return v.Players.White.Computer+v.Players.Black.Computer > 0 }

// explainError turns a refusal, or any other failure, into a note.
func (s *session) explainError(err error) note {
	if refusal, ok := errors.AsType[*client.Refusal](err); ok {
		return note{Explanation: refusal.Explanation, tone: warning}
	}
	return note{Explanation: wire.Explanation{Text: s.lang.Error(err)}, tone: warning}
}
