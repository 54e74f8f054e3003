package tui

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/pgn"
)

// act sends the arbiter what an order asks for.
func (s *session) act(ctx context.Context, o order) error {
	v := s.view()
	if len(v.Seats) == 0 {
		return i18n.Errorf("terminal.watching")
	}
	// In French the word also means to resume, and a takeback may need no answer.
	if o.verb == takebackVerb && v.Paused {
		return i18n.Errorf("terminal.resume-first")
	}
	command := wire.Command{Type: commandFor(o.verb, v)}
	command.Side = cmp.Or(o.side, actorOf(command.Type, v))
	if !v.holds(command.Side) {
		return i18n.Errorf("terminal.not-your-seat", "Side", s.Words.Side(colorOf(v.Seats[0])))
	}
	if err := s.fill(&command, o, v); err != nil {
		return err
	}
	if err := s.current().Send(ctx, command); err != nil {
		return err
	}
	// Two people at one keyboard have agreed on a takeback before they type it.
	if o.verb == takebackVerb && v.Settings.OneScreen && s.view().TakebackOffer != nil {
		return s.current().Send(ctx, wire.Command{Type: wire.AcceptTakeback, Side: other(command.Side)})
	}
	return nil
}

// answers pairs the commands that accept and decline each kind of offer.
var answers = [][2]wire.CommandType{
	{wire.AcceptTakeback, wire.DeclineTakeback},
	{wire.AcceptPause, wire.DeclinePause},
	{wire.AcceptRematch, wire.DeclineRematch},
	{wire.AcceptDraw, wire.DeclineDraw},
}

// openOffer returns the answers to the offer that waits for this seat. A draw comes
// last, since it stands longest, and is never accepted by a yes meant for another.
func openOffer(v View) (pair [2]wire.CommandType, open bool) {
	for i, by := range []*wire.Side{v.TakebackOffer, v.PauseOffer, v.RematchOffer, v.DrawOffer} {
		if by != nil && v.holds(other(*by)) {
			return answers[i], true
		}
	}
	return answers[0], false
}

var plainVerbs = map[verb]wire.CommandType{
	drawVerb: wire.OfferDraw, claimVerb: wire.ClaimDraw, takebackVerb: wire.OfferTakeback,
	pauseVerb: wire.OfferPause, forfeitVerb: wire.ClaimAbsence, rematchVerb: wire.OfferRematch,
}

func commandFor(word verb, v View) wire.CommandType {
	if word != acceptVerb && word != declineVerb {
		return cmp.Or(plainVerbs[word], wire.CommandType(word))
	}
	pair, open := openOffer(v)
	if !open {
		pair = [2]wire.CommandType{wire.AcceptPause, wire.DeclinePause} // refused in words that fit any request
	}
	if word == acceptVerb {
		return pair[0]
	}
	return pair[1]
}

// actorOf says who is meant when the line names no side: the one seat held, or
// else the side to move, unless the command is plainly the other's.
func actorOf(command wire.CommandType, v View) wire.Side {
	waiting := other(v.Turn)
	onlyWaiting := !slices.Contains(v.player(v.Turn).Can, command) && slices.Contains(v.player(waiting).Can, command)
	switch {
	case len(v.Seats) == 1:
		return v.Seats[0]
	case (command == wire.Press || command == wire.OfferDraw && v.DrawOffer == nil) && v.MustPress != nil:
		return *v.MustPress
	case command == wire.AcceptDraw && v.DrawOffer != nil:
		return other(*v.DrawOffer)
	case command == wire.OfferTakeback, onlyWaiting:
		return waiting
	}
	return v.Turn
}

// fill gives a command its argument, and refuses one that it would ignore.
func (s *session) fill(command *wire.Command, o order, v View) error {
	switch command.Type {
	case wire.Move, wire.ClaimDraw:
		if command.Type == wire.Move && o.argument == "" {
			return i18n.Errorf("terminal.needs-move")
		}
		move, err := s.moveText(o.argument, v)
		command.Move, command.Ply = move, &v.Ply
		return err
	case wire.Touch, wire.Adjust:
		square, err := chess.ParseSquare(strings.ToLower(o.argument))
		if err != nil {
			return i18n.Errorf("terminal.needs-square", "Word", o.word)
		}
		if !v.Settings.TouchMove {
			return i18n.Errorf("terminal.no-touch-move")
		}
		command.Square, command.Ply = square.String(), &v.Ply
		return nil
	}
	return takesNothing(o)
}

func takesNothing(o order) error {
	if o.argument != "" {
		return i18n.Errorf("terminal.takes-nothing", "Word", o.word, "Argument", i18n.Excerpt(o.argument))
	}
	return nil
}

// longestMove is far above "Nb1xd2=Q+ e.p." with a move number and a verdict.
const longestMove = 60

// Figurines are read in every notation. R is left alone: it may be a king.
var englishFigurines = strings.NewReplacer("K", "♔", "Q", "♕", "B", "♗", "N", "♘")

// moveText prepares a typed move for the arbiter, which alone judges it. A word
// with nothing of a move about it is more likely a mistyped command.
func (s *session) moveText(text string, v View) (string, error) {
	pos := v.position()
	unreadable := func(text string) bool {
		_, err := pos.ParseMove(text, s.Words.Notation())
		return errors.Is(err, chess.Unreadable)
	}
	if moves := pgn.SplitMoves(text); unreadable(text) { // as when a move number comes first
		if bare := strings.Join(moves, " "); len(moves) == 1 || !unreadable(bare) && bare != "" {
			text = bare
		}
	}
	switch english := englishFigurines.Replace(text); {
	case text == "" || !unreadable(text):
		return text, nil
	case s.AlsoEnglish && !unreadable(english):
		return english, nil
	case len(text) > longestMove || !strings.ContainsAny(text, "0123456789"):
		return "", i18n.Errorf("terminal.unknown-word", "Text", i18n.Excerpt(text))
	}
	return text, nil
}
