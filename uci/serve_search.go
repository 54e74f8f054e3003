package uci

import (
	"context"
	"errors"
	"fmt"

	"github.com/autrait/autrait/chess"
)

const noBestMove = "bestmove 0000"

// A running is a search that the interface may still stop.
type running struct {
	stop      func()
	infinite  bool
	ponderHit chan struct{} // nil unless it is pondering
}

// start queues a search. Every "go" gets exactly one "bestmove", in order.
func (s *server) start(ctx context.Context, args []string) {
	if s.stopEndless(); s.unanswered.Load() == 0 {
		s.stopAll()
	}
	game := s.game
	var o order
	err := errors.New("no valid position")
	if game != nil {
		o, err = parseGo(args, game.Position())
	}
	s.complain("go", err)

	ctx, stop := context.WithCancel(ctx)
	var ponderHit chan struct{}
	if o.ponder {
		ponderHit = make(chan struct{})
	}
	s.searches = append(s.searches, &running{stop, o.infinite, ponderHit})
	s.unanswered.Add(1)
	s.enqueue(func() {
		answer := s.search(ctx, game, Request{Limits: o.Limits, PonderHit: ponderHit})
		// However soon the search ends, the protocol forbids answering these unasked.
		if o.infinite {
			<-ctx.Done()
		} else if o.ponder {
			select {
			case <-ctx.Done():
			case <-ponderHit:
			}
		}
		s.unanswered.Add(-1)
		s.send(answer)
	})
}

// search returns the "bestmove" line.
func (s *server) search(ctx context.Context, game *chess.Line, request Request) string {
	if game == nil {
		return noBestMove
	}
	pos := game.Position()
	switch {
	case pos.IsCheckmate():
		s.send("info depth 0 score mate 0")
		return noBestMove
	case pos.IsStalemate():
		s.send("info depth 0 score cp 0")
		return noBestMove
	}
	request.Report = func(info Info) { s.send(info.line(pos)) }
	result, err := s.searcher.Search(ctx, game, request)
	if err == nil && !pos.IsLegal(result.Move) {
		err = fmt.Errorf("the search chose %v, which is not legal", result.Move)
	}
	if err != nil {
		s.complain("go", err)
		return noBestMove
	}
	answer := "bestmove " + pos.UCI(result.Move)
	if reply := spell(pos.PlayUnchecked(result.Move), []chess.Move{result.Ponder}); reply != "" {
		answer += " ponder" + reply
	}
	return answer
}

func (s *server) stopAll() {
	for _, r := range s.searches {
		r.stop()
	}
	s.searches = nil
}

// stopEndless stops the searches that would otherwise wait for ever.
func (s *server) stopEndless() {
	for _, r := range s.searches {
		if r.infinite || r.ponderHit != nil {
			r.stop()
		}
	}
}

func (s *server) ponderHit() {
	for _, r := range s.searches {
		if r.ponderHit != nil {
			close(r.ponderHit)
			r.ponderHit = nil
		}
	}
}
