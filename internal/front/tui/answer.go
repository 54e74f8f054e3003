package tui

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/wire"
)

// A reply is what a line gets besides the news of the game. At most one part is set.
type reply struct {
	note note
	page []string // lines, of any length
	// display is a verb that the full screen and the dialogue each handle their own way.
	display verb
}

// run carries out one typed line.
func (s *session) run(ctx context.Context, line string) reply {
	r, err := s.answer(ctx, s.parse(line))
	if err != nil {
		return reply{note: s.explainError(err)}
	}
	return r
}

func (s *session) answer(ctx context.Context, o order) (reply, error) {
	if !slices.Contains(otherVerbs, o.verb) {
		return reply{}, s.act(ctx, o)
	}
	v := s.view()
	switch o.verb {
	case legalVerb:
		return s.legalMoves(v, o)
	case lessonVerb:
		return s.lessonPage(o.argument)
	case saveVerb:
		return s.save(ctx, o.argument, v.ID)
	}
	if err := takesNothing(o); err != nil {
		return reply{}, err
	}
	switch o.verb {
	case positionVerb:
		return reply{page: []string{s.Words.Position(v.position())}}, nil
	case movesVerb:
		return reply{page: []string{s.scoresheet(v.Plies)}}, nil
	case hintVerb:
		return s.hint(ctx, v)
	case reviewVerb:
		return s.review(ctx, v)
	case timeVerb:
		return plainly(s.times(v)), nil
	case fenVerb:
		return reply{page: []string{v.FEN}}, nil
	case pgnVerb:
		text, err := s.current().PGN(ctx)
		return reply{page: strings.Split(strings.TrimSpace(string(text)), "\n")}, err
	}
	return reply{display: o.verb}, nil
}

func plainly(text string) reply { return reply{note: remark(text)} }

func (s *session) scoresheet(plies []wire.Ply) string {
	if len(plies) == 0 {
		return s.lang.T("terminal.no-moves")
	}
	moves := make([]string, len(plies))
	for i, ply := range plies {
		if moves[i] = ply.SAN; i == 0 || ply.Side == wire.White {
			moves[i] = numbered(ply)
		}
	}
	return strings.Join(moves, " ")
}

func (s *session) times(v View) string {
	if v.Clocks == nil {
		return s.lang.T("terminal.no-clock")
	}
	now := time.Now()
	return s.lang.T("terminal.times", "White", clockFace(v.left(wire.White, now)), "Black", clockFace(v.left(wire.Black, now)))
}

// legalMoves lists the legal moves, or those of the piece on one square.
func (s *session) legalMoves(v View, o order) (reply, error) {
	from := strings.ToLower(o.argument)
	if _, err := chess.ParseSquare(from); from != "" && err != nil {
		return reply{}, i18n.Errorf("terminal.needs-square", "Word", o.word)
	}
	if !v.Settings.ShowLegal {
		return reply{}, i18n.Errorf("terminal.no-legal-moves-shown")
	}
	pos := v.position()
	var moves []string
	for _, text := range v.Legal {
		if move, err := pos.ParseUCI(text); err == nil && strings.HasPrefix(text, from) {
			moves = append(moves, pos.LocalSAN(move, s.Words.Notation()))
		}
	}
	if len(moves) == 0 {
		return plainly(s.lang.T("terminal.legal.none")), nil
	}
	slices.Sort(moves)
	return plainly(s.lang.N("terminal.legal", len(moves), "Moves", strings.Join(moves, ", "))), nil
}

func (s *session) hint(ctx context.Context, v View) (reply, error) {
	if !v.Settings.Hints || !v.can(wire.Move) {
		return reply{}, i18n.Errorf("terminal.no-hint")
	}
	hint, err := s.current().Hint(ctx)
	hint.Text = s.lang.T("terminal.hint", "Move", hint.SAN, "Text", hint.Text)
	return reply{note: note{Explanation: hint.Explanation}}, err
}

func (s *session) canReview(v View) bool { return s.Review != nil && v.Phase == wire.Over && v.Ply > 0 }

func (s *session) review(ctx context.Context, v View) (reply, error) {
	if !s.canReview(v) {
		return reply{}, i18n.Errorf("terminal.no-review")
	}
	text, err := s.current().PGN(ctx)
	if err == nil {
		s.Review(text)
	}
	return reply{display: quitVerb}, err
}

// save writes the game to a new file. It replaces none.
func (s *session) save(ctx context.Context, path, id string) (reply, error) {
	text, err := s.current().PGN(ctx)
	if err != nil {
		return reply{}, err
	}
	if rest, inHome := strings.CutPrefix(path, "~/"); inHome { // no shell has read this line
		if home, err := os.UserHomeDir(); err == nil {
			path = filepath.Join(home, rest)
		}
	}
	name := path
	for copies := 1; ; copies++ {
		if path == "" {
			name = fmt.Sprintf("autrait-%s-%d.pgn", safeName(id), copies)
		}
		switch err := writeNew(name, text); {
		case err == nil:
			return plainly(s.lang.T("terminal.saved-as", "File", name)), nil
		case !errors.Is(err, fs.ErrExist):
			return reply{}, err
		case path != "":
			return reply{}, i18n.Errorf("terminal.file-exists", "File", name)
		}
	}
}

// safeName keeps what a server calls a game from naming another folder.
func safeName(id string) string {
	return strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return '_'
	}, id)
}

func writeNew(name string, text []byte) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(text)
	return errors.Join(err, file.Close())
}
