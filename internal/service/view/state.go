package view

import (
	"slices"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/wire"
)

// State describes a whole game, with its clocks as they stand at now.
func (v View) State(s *live.Snapshot, now time.Time) wire.State {
	start := s.Game.At(0)
	state := wire.State{
		ID:       s.ID,
		Created:  s.Created.UnixMilli(),
		Settings: settings(s),
		Start:    wire.Start{FEN: start.FEN(), Check: Check(start)},
		Status:   v.status(s, now),
		Moves:    make([]string, s.Game.Ply()),
		Plies:    v.plies(s.Game, 0),
		Notices:  v.notices(s, 0),
	}
	for i, ply := range state.Plies {
		state.Moves[i] = ply.UCI
	}
	return state
}

// Update describes what has changed since a sequence number. Its cost does not
// grow with the length of the game.
func (v View) Update(s *live.Snapshot, since int, now time.Time) wire.Update {
	keep := s.PliesKeptSince(since)
	return wire.Update{Status: v.status(s, now), Keep: keep, Plies: v.plies(s.Game, keep), Notices: v.notices(s, since)}
}

func settings(s *live.Snapshot) wire.Settings {
	config := s.Game.Config()
	_, againstComputer := s.ComputerSide()
	return wire.Settings{
		Rules:            wire.RuleSetName(config.Rules.Name),
		Clock:            config.Control.String(),
		Chess960:         config.Start.Variant() == chess.Chess960,
		TouchMove:        config.Rules.TouchMove,
		ManualPress:      config.Rules.ManualPress,
		ShowLegal:        config.Rules.Hints,
		Premoves:         config.Rules.Premoves && !s.OneScreen,
		Takebacks:        config.Rules.Takebacks,
		PenalisesIllegal: config.Rules.Penalties,
		AutomaticDraws:   config.Rules.AutomaticDraws,
		OneScreen:        s.OneScreen,
		Hints:            againstComputer,
	}
}

// maxNotices bounds a message. The game's PGN keeps every penalty.
const maxNotices = 50

// notices words the latest events after a sequence number, but for moves and the ending.
func (v View) notices(s *live.Snapshot, since int) []wire.Notice {
	notices := []wire.Notice{}
	for _, entry := range slices.Backward(s.NotableSince(since)) {
		for _, event := range slices.Backward(entry.Events) {
			if event.Type == arbiter.Touched || event.Type == arbiter.Pressed {
				continue // The status shows these.
			}
			if e, worded := v.words.Event(event); worded {
				notices = append(notices, wire.Notice{Seq: entry.Seq, Ply: event.Ply, Kind: kindOf(event), Side: Side(event.Side), Explanation: Explanation(e)})
			}
		}
		if entry.Kind == live.RematchOffered || entry.Kind == live.RematchDeclined {
			side := Sides(entry.By)[0]
			text := v.words.Lang().T("game." + string(entry.Kind) + "." + string(side))
			notices = append(notices, wire.Notice{Seq: entry.Seq, Ply: s.Game.Ply(), Kind: string(entry.Kind), Side: side, Explanation: wire.Explanation{Text: text}})
		}
		if len(notices) >= maxNotices {
			break
		}
	}
	slices.Reverse(notices)
	return notices
}

func kindOf(event arbiter.Event) string {
	if event.Type == arbiter.Penalised {
		return "penalty"
	}
	return string(event.Type)
}

// Summary describes a game for a list, with its clocks as they stand at now. The person who asks may be "".
func Summary(s live.Summary, person string, now time.Time) wire.Summary {
	entrant := func(p live.Player) wire.Entrant { return wire.Entrant{Name: p.Name, Computer: p.Computer} }
	summary := wire.Summary{
		ID:           s.ID,
		Created:      s.Created.UnixMilli(),
		Rules:        wire.RuleSetName(s.Rules),
		Clock:        s.Clock.Control().String(),
		White:        entrant(s.Players[chess.White]),
		Black:        entrant(s.Players[chess.Black]),
		Phase:        phase(s.Over(), s.Players),
		Ply:          s.Ply,
		FEN:          s.FEN,
		Turn:         Side(s.Turn),
		Result:       string(s.Result),
		Last:         s.Last,
		Check:        s.Check,
		Clocks:       Clocks(s.Clock, now),
		Paused:       s.Clock.Paused(),
		Chess960:     s.Chess960,
		RematchOffer: wire.Side(s.RematchOffer.String()),
		Rematch:      s.Rematch,
	}
	if s.Over() {
		summary.Ending = new(string(s.Ending))
	}
	for _, side := range colors {
		if person != "" && s.Players[side].Person == person {
			summary.Seats = append(summary.Seats, Side(side))
		}
	}
	return summary
}

// Presence describes who is connected.
func Presence(p live.Presence, now time.Time) wire.Presence {
	presence := wire.Presence{White: p.Online.Has(chess.White), Black: p.Online.Has(chess.Black), Watchers: p.Watchers}
	if !p.ClaimAt.IsZero() {
		presence.Awaited, presence.ClaimAbsenceMS = Sides(p.Awaited)[0], new(max(p.ClaimAt.Sub(now).Milliseconds(), 0))
	}
	return presence
}
