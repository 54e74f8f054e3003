package lessons

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// A table is a game under the arbiter's eye, at an instant that only a script moves.
// It is a value: its game is copied before anything is done to it.
type table struct {
	game *arbiter.Game
	now  time.Time
	last chess.Move // the move that led here, if any
}

// An outcome is what the arbiter made of a command.
type outcome struct {
	events  []arbiter.Event
	refusal *arbiter.Refusal
}

func newTable(config arbiter.Config) table {
	t, _ := table{game: arbiter.New(config), now: time.Unix(0, 0)}.do(arbiter.Command{Type: arbiter.Start})
	return t
}

// setUp plays the exercise's script. It panics on a fault in the lesson's file.
func (e *Exercise) setUp() table {
	rules, known := arbiter.RulesNamed(e.Rules)
	if e.Rules == "" {
		rules = arbiter.Friendly()
	} else if !known {
		panic(fmt.Sprintf("%s: no rule set %q", e.key, e.Rules))
	}
	rules.ManualPress = e.ManualPress
	t := newTable(arbiter.Config{Rules: rules, Start: e.FEN, Control: e.Clock, OneScreen: true})
	for _, line := range e.Script {
		var result outcome
		if t, result = t.run(line); result.refusal != nil {
			panic(fmt.Sprintf("%s: %q: %v", e.key, line, result.refusal))
		}
	}
	return t
}

// run carries out one line of a script: a move, "wait 20s", "flag" to let the time
// run out, or one of the arbiter's commands followed by its square or its side, as
// in "touch g1" and "resign white". The side to move acts unless another is named.
func (t table) run(line string) (table, outcome) {
	word, argument, _ := strings.Cut(line, " ")
	command := arbiter.Command{Type: arbiter.CommandType(word), Side: t.position().Turn()}
	var err error
	switch {
	case word == "flag":
		t.now, _ = t.game.Deadline()
		command.Type = arbiter.Tick
	case word == "wait":
		var wait time.Duration
		wait, err = time.ParseDuration(argument)
		t.now, command.Type = t.now.Add(wait), arbiter.Tick
	case !command.Type.IsPlayer():
		command.Type, command.Move = arbiter.Move, line
	case command.Type == arbiter.Touch || command.Type == arbiter.Adjust:
		command.Square, err = chess.ParseSquare(argument)
	case argument != "":
		err = command.Side.UnmarshalText([]byte(argument))
	}
	if err != nil {
		panic(fmt.Sprintf("lessons: script line %q: %v", line, err))
	}
	return t.do(command)
}

func (t table) do(command arbiter.Command) (table, outcome) {
	t.game = t.game.Clone()
	events, err := t.game.Do(command, t.now)
	if ply := t.game.Ply(); ply > 0 {
		t.last = t.game.MoveAt(ply - 1)
	}
	refusal, _ := errors.AsType[*arbiter.Refusal](err)
	return t, outcome{events, refusal}
}

func (t table) position() chess.Position { return t.game.Position() }

// play submits a move that the pieces allow. The arbiter may still refuse it.
func (t table) play(m chess.Move) (table, outcome) { return t.run(t.position().UCI(m)) }

// ruling explains how the game ended, if it has.
func (t table) ruling(words narrate.Narrator) (narrate.Explanation, bool) {
	ruling, over := t.game.Ruling()
	if !over {
		return narrate.Explanation{}, false
	}
	return words.Impersonal().Ruling(t.game.Line(), ruling), true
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

// objection explains why the command was refused or penalised, if it was.
func (o outcome) objection(words narrate.Narrator) (narrate.Explanation, bool) {
	if o.refusal != nil {
		return words.Refusal(o.refusal), true
	}
	if event, penalised := o.penalty(); penalised {
		return words.Event(event)
	}
	return narrate.Explanation{}, false
}
