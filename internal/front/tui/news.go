package tui

import (
	"slices"
	"strings"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/wire"
)

// A note is one thing to tell the player.
type note struct {
	wire.Explanation
	tone tone
}

type tone int

const (
	neutral tone = iota
	// routine is what the full screen shows in other ways: a move, a touch, a press.
	routine
	warning
	verdict
)

func remark(text string) note { return note{Explanation: wire.Explanation{Text: text}} }

// reference names a note's article and lesson, and makes that the lesson to open.
func (s *session) reference(n note) string {
	var parts []string
	if n.Article != "" {
		parts = append(parts, narrate.New(s.lang).Citation(n.Article))
	}
	if title, ok := s.lessonTitle(n.Lesson); ok {
		parts = append(parts, s.lang.T("terminal.lesson.link", "Title", title))
		s.mu.Lock()
		s.lesson = n.Lesson
		s.mu.Unlock()
	}
	return i18n.Printable(strings.Join(parts, ", "))
}

// news tells what has happened between two views.
func (s *session) news(before, now View) []note {
	if before.ID != now.ID {
		return s.standing(now)
	}
	notes := s.gestures(before, now)
	for _, notice := range now.Notices {
		answered := notice.Kind == "takeback-offered" && now.TakebackOffer == nil
		if notice.Seq > before.Seq && !answered {
			notes = append(notes, noticeNote(notice))
		}
	}
	for _, ply := range now.Plies[commonPlies(before, now):] {
		notes = append(notes, s.moveNote(ply))
		if ply.Surprise != nil {
			notes = append(notes, note{Explanation: *ply.Surprise})
		}
	}
	notes = append(notes, s.connectionNews(before, now)...)
	if now.Binding != nil && !slices.Equal(before.Bound, now.Bound) {
		notes = append(notes, note{Explanation: *now.Binding})
	}
	if before.FEN != now.FEN {
		notes = append(notes, s.claimNotes(now)...)
	}
	if now.Ruling != nil && (before.Ruling == nil || before.FEN != now.FEN) {
		notes = append(notes, note{now.Ruling.Explanation, verdict})
	}
	return notes
}

// offers tells of the offers and requests that wait for an answer.
func (s *session) offers(v View) []note {
	pause := arbiter.PauseOffered
	if v.Paused {
		pause = arbiter.ResumeOffered
	}
	kinds := []arbiter.EventType{arbiter.DrawOffered, arbiter.TakebackOffered, pause}
	var notes []note
	for i, by := range []*wire.Side{v.DrawOffer, v.TakebackOffer, v.PauseOffer} {
		if by != nil {
			e, _ := s.Words.Event(arbiter.Event{Type: kinds[i], Side: colorOf(*by)})
			notes = append(notes, note{Explanation: view.Explanation(e)})
		}
	}
	return notes
}

// standing tells someone who has just sat down what is in force.
func (s *session) standing(v View) []note {
	if v.Ruling != nil {
		return []note{{v.Ruling.Explanation, verdict}}
	}
	notes := s.offers(v)
	if v.Paused && len(v.Seats) > 0 {
		notes = append(notes, remark(s.lang.T("terminal.is-paused")))
	}
	if v.Binding != nil {
		notes = append(notes, note{Explanation: *v.Binding})
	}
	return append(notes, s.claimNotes(v)...)
}

// gestures tells of touches and presses, which a view shows with no notice.
func (s *session) gestures(before, now View) []note {
	var events []arbiter.Event
	if side := before.MustPress; side != nil && now.MustPress == nil && now.Phase != wire.Over && now.Ply >= before.Ply {
		events = append(events, arbiter.Event{Type: arbiter.Pressed, Side: colorOf(*side)})
	}
	for _, name := range now.Touched {
		if square, err := chess.ParseSquare(name); err == nil && (now.FEN != before.FEN || !slices.Contains(before.Touched, name)) {
			events = append(events, arbiter.Event{Type: arbiter.Touched, Side: colorOf(now.Turn), Square: &square})
		}
	}
	var notes []note
	for _, event := range events {
		e, _ := s.Words.Event(event)
		notes = append(notes, note{wire.Explanation{Text: e.Text}, routine})
	}
	return notes
}

func commonPlies(a, b View) int {
	n := 0
	for n < min(len(a.Plies), len(b.Plies)) && a.Plies[n].UCI == b.Plies[n].UCI {
		n++
	}
	return n
}

func noticeNote(notice wire.Notice) note {
	if notice.Kind == "penalty" || notice.Kind == string(arbiter.Attempted) {
		return note{notice.Explanation, warning}
	}
	return note{Explanation: notice.Explanation}
}

func (s *session) moveNote(ply wire.Ply) note {
	side := s.Words.SideLabel(colorOf(ply.Side))
	return note{wire.Explanation{Text: s.lang.T("terminal.moved", "Side", side, "Spoken", ply.Spoken, "Move", numbered(ply))}, routine}
}

// claimNotes points out the first draw that this seat can claim, unless the rules
// want no hints (Article 12.6).
func (s *session) claimNotes(v View) []note {
	for _, claim := range v.Claims {
		if v.Settings.ShowLegal && slices.ContainsFunc(claim.By, v.holds) {
			claim.Text += " " + s.lang.T("terminal.to-claim", "Command", strings.TrimSpace(claimVerb.in(s.lang)+" "+claim.SAN))
			return []note{{Explanation: claim.Explanation}}
		}
	}
	return nil
}

func (s *session) connectionNews(before, now View) []note {
	var notes []note
	if before.Online != now.Online {
		notes = append(notes, remark(s.lang.T(map[bool]string{true: "terminal.online", false: "terminal.offline"}[now.Online])))
	}
	if trouble := now.Presence.Trouble; trouble != "" && before.Presence.Trouble == "" {
		notes = append(notes, note{wire.Explanation{Text: trouble}, warning})
	}
	wait := now.Presence.ClaimAbsenceMS
	if wait != nil && before.Presence.ClaimAbsenceMS == nil && now.holds(other(now.Turn)) {
		left := (time.Duration(*wait) * time.Millisecond).Round(time.Second)
		notes = append(notes, remark(s.lang.T("terminal.opponent-away", "Time", clockFace(left))))
	}
	return notes
}

// name returns what a seat is called: its player, the computer's level, or its colour.
func (s *session) name(v View, side wire.Side) string {
	switch player := v.player(side); {
	case player.Computer > 0:
		return s.lang.T("game.computer-name", "Level", player.Computer)
	case player.Name != "":
		return i18n.Printable(player.Name)
	}
	return s.Words.SideLabel(colorOf(side))
}

// terms lists what the game is played under: "Friendly", "5+3".
func (s *session) terms(v View) []string {
	title, _ := s.Words.RuleSet(string(v.Settings.Rules))
	terms := []string{i18n.Printable(title)}
	if v.Settings.Clock != "" {
		terms = append(terms, i18n.Printable(v.Settings.Clock))
	}
	if v.Settings.Chess960 {
		terms = append(terms, s.lang.T("terminal.chess960"))
	}
	if v.Settings.TouchMove && v.Settings.Rules != wire.Tournament {
		terms = append(terms, s.lang.T("terminal.touch-move"))
	}
	return terms
}

// letterFacts gives a message the piece letters in use.
func (s *session) letterFacts() []any {
	n := s.Words.Notation()
	return []any{"Knight", n.Letter(chess.Knight), "Queen", n.Letter(chess.Queen)}
}
