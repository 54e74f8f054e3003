package tui

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/wire"
)

// longestLine is far above any command. The rest of a longer line is dropped.
const longestLine = 4096

type dialogue struct {
	*session
	out     io.Writer
	script  bool
	shown   View
	flipped bool
	recent  []note // the latest explanations, for "why"
	last    string // the last line written
	broken  error  // the first failure to write
}

// Dialogue plays line by line, until the input ends or says to quit. Its last line
// of output is the result.
//
// A script is not typed by someone who reads the answers, so each of its lines waits
// for the computer to have acted, and each of its moves for the player's turn.
func Dialogue(ctx context.Context, options Options, in io.Reader, out io.Writer, script bool) error {
	s, err := newSession(ctx, options)
	if err != nil {
		return err
	}
	defer s.leave(ctx)
	s.inWords = true
	reading, stop := context.WithCancel(ctx)
	defer stop()
	d := &dialogue{session: s, out: out, script: script}
	err = d.converse(ctx, readLines(reading, in))
	if result := d.shown.Result; d.last != result {
		d.say(result)
	}
	if err == nil || errors.Is(err, io.EOF) || ctx.Err() != nil {
		return d.broken
	}
	return err
}

type input struct {
	line string
	err  error
}

func readLines(ctx context.Context, in io.Reader) <-chan input {
	lines := make(chan input)
	go func() {
		reader := bufio.NewReaderSize(in, longestLine)
		for {
			text, more, err := reader.ReadLine()
			line := strings.TrimPrefix(string(text), "\ufeff")
			for more && err == nil {
				_, more, err = reader.ReadLine()
			}
			select {
			case lines <- input{strings.TrimSpace(line), err}:
			case <-ctx.Done():
				return
			}
			if err != nil {
				return
			}
		}
	}()
	return lines
}

// converse returns io.EOF when the player has done.
func (d *dialogue) converse(ctx context.Context, lines <-chan input) error {
	err := d.catchUp(ctx)
	for err == nil && d.broken == nil {
		next := lines
		if d.script && d.computerWillAct() {
			next = nil
		}
		select {
		case in := <-next:
			if err = in.err; err == nil && in.line != "" && !strings.HasPrefix(in.line, "#") {
				err = d.take(ctx, in.line)
			}
		case <-d.changed:
			err = d.catchUp(ctx)
		case err = <-d.failed:
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
	return err
}

// computerWillAct allows for a computer that waits for its opponent's press.
func (d *dialogue) computerWillAct() bool {
	return d.shown.Thinking && (d.shown.MustPress == nil || !d.shown.holds(*d.shown.MustPress))
}

func (d *dialogue) take(ctx context.Context, line string) error {
	if d.script && d.parse(line).verb == verb(wire.Move) {
		if err := d.awaitTurn(ctx); err != nil {
			return err
		}
	}
	r := d.run(ctx, line)
	if err := d.catchUp(ctx); err != nil {
		return err
	}
	switch r.display {
	case quitVerb:
		return io.EOF
	case helpVerb:
		r.page = d.commandHelp(lettersVerb)
	case whyVerb:
		d.tell(d.recent...)
	case flipVerb, boardVerb, lettersVerb:
		d.flipped = d.flipped != (r.display == flipVerb)
		r.page = diagram(d.Words.Notation(), d.shown.position().Setup(), viewpoint{blackBelow: d.shown.blackBelow() != d.flipped}, nil)
	}
	for _, line := range r.page {
		d.say(strings.TrimPrefix(line, heading))
	}
	if r.note.Text != "" {
		d.tell(r.note)
	}
	return nil
}

// awaitTurn holds a move back while an opponent elsewhere has the turn.
func (d *dialogue) awaitTurn(ctx context.Context) (err error) {
	for err == nil && d.shown.Phase != wire.Over && len(d.shown.Seats) == 1 && !d.shown.holds(d.shown.Turn) && !d.shown.againstComputer() {
		select {
		case <-d.changed:
			err = d.catchUp(ctx)
		case err = <-d.failed:
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
	return err
}

// catchUp tells all that has happened since it last did.
func (d *dialogue) catchUp(ctx context.Context) error {
	before := d.shown
	d.shown = d.view()
	if before.ID != d.shown.ID {
		d.introduce()
	}
	d.tell(d.news(before, d.shown)...)
	if d.shown.Phase == wire.Over && before.Phase != wire.Over {
		d.say(d.shown.Result)
	}
	if id, agreed := rematchSince(before, d.shown); agreed {
		if err := d.sitAt(ctx, id); err != nil {
			return err
		}
		return d.catchUp(ctx)
	}
	return nil
}

func (d *dialogue) introduce() {
	v := d.shown
	players := d.lang.T("terminal.intro.players", "White", d.name(v, wire.White), "Black", d.name(v, wire.Black))
	switch {
	case len(v.Seats) == 1:
		players = d.lang.T("terminal.intro.you", "Side", d.Words.Side(colorOf(v.Seats[0])), "Opponent", d.name(v, other(v.Seats[0])))
	case v.Players.White.Name+v.Players.Black.Name == "" && !v.againstComputer():
		players = d.lang.T("terminal.intro.unnamed")
	}
	d.say(players + " " + d.lang.T("terminal.intro.terms", "Terms", strings.Join(d.terms(v), ", ")))
	if len(v.Plies) > 0 {
		d.say(d.scoresheet(v.Plies))
	}
	if v.Start.FEN != chess.Start().FEN() {
		d.say(d.Words.Position(v.position()))
		return
	}
	if v.Phase != wire.Over {
		d.say(d.Words.Turn(v.position()) + " " + d.lang.T("terminal.how-to-play", d.letterFacts()...))
	}
}

// tell writes each note on a line of its own, with any square that its words leave out.
func (d *dialogue) tell(notes ...note) {
	for _, n := range notes {
		line := n.Text
		unnamed := func(square string) bool { return !strings.Contains(n.Text, square) }
		if n.tone == warning && slices.ContainsFunc(n.Squares, unnamed) {
			line += " " + d.lang.N("terminal.squares", len(n.Squares), "Squares", d.lang.List(n.Squares))
		}
		if reference := d.reference(n); reference != "" {
			line += " (" + reference + ")"
		}
		d.say(line)
	}
	if len(notes) > 0 {
		d.recent = notes
	}
}

func (d *dialogue) say(line string) {
	d.last = line
	if _, err := fmt.Fprintln(d.out, i18n.Printable(line)); d.broken == nil {
		d.broken = err
	}
}
