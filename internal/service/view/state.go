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
	// Each event names the ply at which it happened, so the least of them and of
	// the present ply is as far back as any takeback went.
	keep := s.Game.Ply()
	for _, entry := range s.Since(since) {
		for _, event := range entry.Events {
			keep = min(keep, event.Ply)
		}
	}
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
	for _, entry := range slices.Backward(s.Since(since)) {
		for _, event := range slices.Backward(entry.Events) {
			if event.Type == arbiter.Touched || event.Type == arbiter.Pressed {
				continue // The status shows these.
			}
			if e, worded := v.words.Event(event); worded {
				notices = append(notices, wire.Notice{Seq: entry.Seq, Kind: kindOf(event), Side: Side(event.Side), Explanation: Explanation(e)})
			}
		}
		if entry.Kind == live.RematchOffered || entry.Kind == live.RematchDeclined {
			side := Sides(entry.By)[0]
			text := v.words.Lang().T("server." + string(entry.Kind) + "." + string(side))
			notices = append(notices, wire.Notice{Seq: entry.Seq, Kind: string(entry.Kind), Side: side, Explanation: wire.Explanation{Text: text}})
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

// Summary describes a game for a list, with its clocks as they stand at now.
func Summary(s *live.Snapshot, now time.Time) wire.Summary {
	entrant := func(p live.Player) wire.Entrant { return wire.Entrant{Name: p.Name, Computer: p.Computer} }
	config, pos := s.Game.Config(), s.Game.Position()
	summary := wire.Summary{
		ID:      s.ID,
		Created: s.Created.UnixMilli(),
		Rules:   wire.RuleSetName(config.Rules.Name),
		Clock:   config.Control.String(),
		White:   entrant(s.Players[chess.White]),
		Black:   entrant(s.Players[chess.Black]),
		Phase:   phase(s),
		Ply:     s.Game.Ply(),
		FEN:     pos.FEN(),
		Turn:    Side(pos.Turn()),
		Result:  string(s.Game.Result()),
		Ending:  ending(s.Game),
		Check:   Check(pos),
		Clocks:  Clocks(s.Game.Clock(), now),
		Paused:  s.Game.Clock().Paused(),
	}
	if summary.Ply > 0 {
		last := s.Game.MoveAt(summary.Ply - 1)
		summary.Last = last.From().String() + last.To().String()
	}
	return summary
}

// Presence describes who is connected.
func Presence(p live.Presence, now time.Time) wire.Presence {
	presence := wire.Presence{White: p.Online.Has(chess.White), Black: p.Online.Has(chess.Black), Watchers: p.Watchers}
	if !p.ClaimAt.IsZero() {
		presence.ClaimAbsenceMS = new(max(p.ClaimAt.Sub(now).Milliseconds(), 0))
	}
	return presence
}
