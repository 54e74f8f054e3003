package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/diagram"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/study/archive"
	"github.com/autrait/autrait/internal/study/audit"
	"github.com/autrait/autrait/internal/study/explain"
	"github.com/autrait/autrait/internal/study/gamefile"
	"github.com/autrait/autrait/pgn"
)

// A diagramSource says what to draw: a game of a file, or a FEN and moves.
type diagramSource struct {
	file      string
	game      int
	gameGiven bool

	fen, moves          string
	chess960, unchecked bool

	ply      int
	plyGiven bool
}

// readDiagramSource returns the moves up to the wanted ply, and the diagram of
// the position there. An unchecked board has no line.
func (a *app) readDiagramSource(s diagramSource) (line *chess.Line, still diagram.Diagram, err error) {
	var annotated *pgn.Variation
	switch {
	case s.unchecked:
		still, err = a.readUncheckedBoard(s)
		return nil, still, err
	case s.file != "":
		line, annotated, err = a.readDiagramGame(s)
	default:
		line, err = a.readDiagramMoves(s)
	}
	if err != nil {
		return nil, still, err
	}
	if s.plyGiven {
		if s.ply < 0 || s.ply > line.Len() {
			return nil, still, usageError("diagram.bad-ply", "Most", line.Len())
		}
		line.Truncate(s.ply)
	}
	still = diagram.Of(line.Position())
	if line.Len() > 0 {
		still.LastMove = line.Move(line.Len() - 1)
	}
	if annotated != nil {
		still.Arrows = annotatedArrows(annotated, line.Len())
	}
	return line, still, nil
}

// readUncheckedBoard returns the board of a FEN, or the first one of a game with its marks.
func (a *app) readUncheckedBoard(s diagramSource) (still diagram.Diagram, err error) {
	if s.file != "" {
		_, game, err := a.findGame(s.file, s.game)
		if err != nil {
			return still, err
		}
		s.fen, still.Arrows = cmp.Or(game.Tags.Get("FEN"), game.Start.FEN()), annotatedArrows(&game.Main, 0)
	}
	// Only the board is drawn, so the other fields may be missing.
	setup, err := chess.ParseSetup(s.fen, chess.Standard)
	if fields := strings.Fields(s.fen); err != nil && len(fields) > 0 {
		setup, err = chess.ParseSetup(fields[0]+" w - -", chess.Standard)
	}
	if err != nil {
		return still, a.reportFault("", a.narrator().BadPosition(err).Text)
	}
	still.Board = setup.Board
	return still, nil
}

func (a *app) readDiagramMoves(s diagramSource) (*chess.Line, error) {
	line, _, err := explain.Replay(explain.Question{
		FEN: s.fen, Variant: variantOf(s.chess960), Moves: pgn.SplitMoves(s.moves), Notation: a.notation,
	})
	if err != nil {
		_, e := explain.Failure(err, a.narrator().WithNotation(a.notation))
		return nil, a.reportFault("", e.Text)
	}
	return line, nil
}

// readDiagramGame accepts a fault that lies beyond what is drawn: in a variation
// that is closed, or after the wanted ply. It passes on the doubts about the moves.
func (a *app) readDiagramGame(s diagramSource) (*chess.Line, *pgn.Variation, error) {
	name, game, err := a.findGame(s.file, s.game)
	if err != nil {
		return nil, nil, err
	}
	place := func(fault *pgn.ParseError) string {
		return a.lang.T("diagram.place", "File", i18n.Printable(name), "Line", fault.Line) + " "
	}
	for _, fault := range game.Errors {
		cutsLine := !fault.InVariation && (!s.plyGiven || s.ply >= fault.Ply)
		if cutsLine || fault.Err == pgn.ErrUnclosedVariation && (!s.plyGiven || s.ply > fault.Ply) {
			text := audit.Describe(a.lang, game, fault)
			if bad, ok := errors.AsType[*chess.PositionError](fault); ok && bad.Faults[0].Text == "" {
				text += " " + a.lang.T("diagram.try-unchecked")
			}
			return nil, nil, a.reportFault(place(fault), text)
		}
	}
	for _, doubt := range game.Warnings {
		if doubt.Ply > 0 && !doubt.InVariation {
			fmt.Fprintln(a.stderr, place(doubt)+audit.Describe(a.lang, game, doubt))
		}
	}
	line, err := game.MainLine()
	if errors.Is(err, pgn.ErrNullMove) {
		if !s.plyGiven || s.ply > line.Len() {
			return nil, nil, i18n.Errorf("diagram.null-move", "Plies", line.Len())
		}
		err = nil
	}
	return line, &game.Main, err
}

// findGame returns a game by its number among those at path, with the name of its file.
func (a *app) findGame(path string, number int) (name string, game *pgn.Game, err error) {
	seen := 0
	for file, err := range archive.Walk([]string{path}, a.stdin) {
		if err != nil {
			return "", nil, err
		}
		reader := pgn.NewReader(file)
		if a.notationGiven {
			reader.Notations = []chess.Notation{a.notation}
		}
		for game, err := range reader.All() {
			if game == nil {
				return "", nil, gamefile.Failure(file.Name, err)
			}
			if seen++; seen == number {
				return file.Name, game, nil
			}
		}
	}
	return "", nil, i18n.Errorf("diagram.no-such-game", "File", i18n.Printable(path), "Number", number, "Games", seen)
}
