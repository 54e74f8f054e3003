package narrate

import (
	"strings"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
)

// eventRules gives the article and the lesson of the events that have them.
var eventRules = map[arbiter.EventType]Explanation{
	arbiter.Touched:      {Article: "4.3", Lesson: "touch-move"},
	arbiter.Adjusted:     {Article: "4.2.1", Lesson: "touch-move"},
	arbiter.DrawOffered:  {Article: "9.1.2.1", Lesson: "resign-and-offer"},
	arbiter.DrawDeclined: {Article: "9.1.2.1", Lesson: "resign-and-offer"},
}

// Event says what happened, in words fit for both players and for watchers. It
// reports false for the start, a move and the end, which need a position: see
// [Narrator.Spoken] and [Narrator.Ruling].
func (n Narrator) Event(event arbiter.Event) (Explanation, bool) {
	if event.Type == arbiter.Started || event.Type == arbiter.Moved || event.Type == arbiter.Ended {
		return Explanation{}, false
	}
	e, key, facts := eventRules[event.Type], "event."+string(event.Type), n.sideFacts(event.Side)
	switch event.Type {
	case arbiter.Penalised:
		return n.penalty(event), true
	case arbiter.Attempted:
		e = n.Impersonal().IllegalMove(event.Attempt.MoveError())
		e.Text, e.Article = n.lang.T(key, "Why", e.Text), "7.5.1"
	case arbiter.Touched, arbiter.Adjusted:
		e.Text, e.Squares = n.sentence(key, append(facts, "Square", *event.Square)...), []chess.Square{*event.Square}
	case arbiter.TakenBack:
		e.Text = n.sentenceN(key, event.Plies, facts...)
	case arbiter.TimeReturned:
		e.Text = n.sentence(key, append(facts, "Time", n.duration(int((event.ReturnedMS+999)/1000)))...)
	default:
		e.Text = n.sentence(key, facts...)
	}
	return e, true
}

func (n Narrator) penalty(event arbiter.Event) Explanation {
	p, facts := event.Penalty, n.sideFacts(event.Side)
	var e Explanation
	if event.Attempt != nil {
		fault := event.Attempt.MoveError()
		e = n.Impersonal().IllegalMove(fault)
		facts = append(facts, "Why", e.Text, "Square", fault.To)
	}
	if p.Offence == arbiter.WrongClaim {
		facts = append(facts, "Shortfall", n.shortfall(p.Evidence))
	}
	sentences := []string{n.sentence("event.penalty."+string(p.Offence), facts...)}
	switch {
	case p.Offence == arbiter.UnpromotedPawn:
		sentences = append(sentences, n.lang.T("event.penalty.queen"))
	case p.Offence == arbiter.WrongClaim && event.Attempt != nil:
		sentences = append(sentences, n.lang.T("event.penalty.declared", facts...))
	}
	if p.Seconds > 0 {
		key := strings.TrimSuffix("event.penalty.time."+p.TimeArticle, ".")
		sentences = append(sentences, n.sentence(key, "Opponent", n.Side(event.Side.Other()), "Time", n.duration(p.Seconds)))
	}
	e.Article, e.Lesson = p.Article, "irregularities"
	switch p.Count {
	case 0:
		sentences, e.Lesson = append(sentences, n.lang.T("event.penalty.offer")), "repetition"
	case 1:
		sentences = append(sentences, n.lang.T("event.penalty.warning"))
	}
	e.Text = strings.Join(sentences, " ")
	return e
}

// duration returns "2 minutes and 5 seconds".
func (n Narrator) duration(seconds int) string {
	var parts []string
	if seconds >= 60 {
		parts = append(parts, n.lang.N("event.minutes", seconds/60))
	}
	if seconds%60 != 0 {
		parts = append(parts, n.lang.N("event.seconds", seconds%60))
	}
	return n.lang.List(parts)
}
