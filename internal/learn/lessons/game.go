package lessons

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/play/script"
)

// A gameState is a game and the time of day, which passes only when a script says so.
// It is a value: its game is copied before anything is done to it.
type gameState struct {
	game *arbiter.Game
	now  time.Time
	last chess.Move // the move that led here, if any
}

// An outcome is what the arbiter made of a command.
type outcome struct {
	events  []arbiter.Event
	refusal *arbiter.Refusal
}

func newGameState(config arbiter.Config) gameState {
	g, _ := gameState{game: arbiter.New(config), now: time.Unix(0, 0)}.run(string(arbiter.Start))
	return g
}

// setUp plays the exercise's script. It panics on a fault in the lesson's file.
func (e *Exercise) setUp() gameState {
	rules, known := arbiter.RulesNamed(e.Rules)
	if e.Rules == "" {
		rules = arbiter.Friendly()
	} else if !known {
		panic(fmt.Sprintf("%s: no rule set %q", e.key, e.Rules))
	}
	rules.ManualPress = e.ManualPress
	g := newGameState(arbiter.Config{Rules: rules, Start: e.FEN, Control: e.Clock, OneScreen: true})
	for _, line := range e.Script {
		var result outcome
		if g, result = g.run(line); result.refusal != nil {
			panic(fmt.Sprintf("%s: %q: %v", e.key, line, result.refusal))
		}
	}
	return g
}

// run carries out one line of a script.
func (g gameState) run(line string) (gameState, outcome) {
	g.game = g.game.Clone()
	now, events, err := script.Run(g.game, g.now, line)
	g.now = now
	if ply := g.game.Ply(); ply > 0 {
		g.last = g.game.MoveAt(ply - 1)
	}
	refusal, _ := errors.AsType[*arbiter.Refusal](err)
	return g, outcome{events, refusal}
}

func (g gameState) position() chess.Position { return g.game.Position() }

// play submits a move that the pieces allow. The arbiter may still refuse it.
func (g gameState) play(m chess.Move) (gameState, outcome) { return g.run(g.position().UCI(m)) }

// ruling explains how the game ended, if it has.
func (g gameState) ruling(words narrate.Narrator) (narrate.Explanation, bool) {
	ruling, over := g.game.Ruling()
	if !over {
		return narrate.Explanation{}, false
	}
	return words.Impersonal().Ruling(g.game.Line(), ruling), true
}

// penalty returns the event that penalised the command, if one did.
func (o outcome) penalty() (arbiter.Event, bool) {
	for _, event := range o.events {
		if event.Type == arbiter.Penalised {
			return event, true
		}
	}
	return arbiter.Event{}, false
}

// objection explains why a command was refused or penalised, if it was. Of a wrong
// claim it tells only what concerns the draw that the exercise is about.
func (a Attempt) objection(o outcome) (narrate.Explanation, bool) {
	if event, penalised := o.penalty(); penalised {
		return a.words.Event(event)
	}
	if o.refusal == nil {
		return narrate.Explanation{}, false
	}
	why, evidence := a.words.Refusal(o.refusal), o.refusal.Evidence
	switch wrongClaim := o.refusal.Reason == arbiter.ClaimIncorrect; {
	case wrongClaim && a.Article == "9.2":
		why.Text = a.words.Lang().N("lessons.wrong.too-few-times", len(evidence.Repetitions))
	case wrongClaim && a.Article == "9.3":
		why.Text = a.say("wrong.too-few-moves", "Plies", evidence.QuietPlies)
	}
	why.Article = cmp.Or(a.Article, why.Article)
	return why, true
}
