package main

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/study/review"
)

// The checks read the English sentence and replay it on a board. They share no code with
// package tactics, which wrote it.

var (
	firstMove  = regexp.MustCompile(`(?:allows|had) (?:mate in one: )?([^\s,]+?)[,.]`)
	spelledOut = regexp.MustCompile(`\((\d+\..*)\)|mate in \d+: (.*?#)`)
	moveNumber = regexp.MustCompile(`\d+\.+`)
	mateIn     = regexp.MustCompile(`(?:allows|had) mate in (\w+)`)
	pieceOn    = regexp.MustCompile(`the (\w+) on ([a-h][1-8])`)
	gains      = regexp.MustCompile(`wins (.*?)(?: for |[(.]| and gets)`)
	costs      = regexp.MustCompile(`(?: for |cost of )(.*?)(?:[(.]|, and gets)`)
	amount     = regexp.MustCompile(`(a|\d) (pawn|knight|bishop|rook|queen)`)
	better     = regexp.MustCompile(`(\S+) was better`)
)

func checkSentence(m review.Move) error {
	text, start := m.Explain(english).Text, m.Before
	if advice := better.FindStringSubmatch(text); advice != nil {
		if move, err := start.ParseSAN(advice[1], chess.English); err != nil || move == m.Played {
			return errors.New("the better move is illegal, or was played")
		}
	}
	if strings.Contains(text, "is stalemate") != start.PlayUnchecked(m.Played).IsStalemate() {
		return errors.New("stalemate is told wrongly")
	}
	if strings.Contains(text, "This allows") {
		start = start.PlayUnchecked(m.Played)
	} else if !strings.Contains(text, " had ") {
		return nil
	}
	line, err := replay(start, text)
	if err != nil {
		return err
	}
	if mate := mateIn.FindStringSubmatch(text); mate != nil {
		moves, _ := strconv.Atoi(strings.Replace(mate[1], "one", "1", 1))
		if !line.Position().IsCheckmate() || line.Len() != 2*moves-1 || moves <= 3 && !forcesMate(line.At(1), moves-1) {
			return errors.New("there is no such mate")
		}
		return nil
	}
	return errors.Join(checkPieces(line, text), checkMaterial(m.Before, line, text))
}

// replay plays the line that a sentence spells out, or else the one move that it names.
func replay(start chess.Position, text string) (*chess.Line, error) {
	moves := spelledOut.FindStringSubmatch(text)
	if moves == nil {
		if moves = firstMove.FindStringSubmatch(text); moves == nil {
			return nil, errors.New("it names no move")
		}
	}
	line := chess.NewLine(start)
	for san := range strings.FieldsSeq(moveNumber.ReplaceAllString(strings.Join(moves[1:], ""), "")) {
		move, err := line.ParseSAN(san, chess.English)
		if err != nil {
			return nil, err
		}
		line.Play(move)
	}
	return line, nil
}

// forcesMate reports whether the side to move is mated within that many moves.
func forcesMate(pos chess.Position, moves int) bool {
	if moves == 0 || !pos.HasLegalMove() {
		return pos.IsCheckmate()
	}
	return !slices.ContainsFunc(pos.LegalMoves(), func(defence chess.Move) bool {
		next := pos.PlayUnchecked(defence)
		return !slices.ContainsFunc(next.LegalMoves(), func(m chess.Move) bool { return forcesMate(next.PlayUnchecked(m), moves-1) })
	})
}

func checkPieces(line *chess.Line, text string) error {
	start, after, first := line.At(0), line.At(1), line.Move(0)
	var named []chess.Square
	for _, match := range pieceOn.FindAllStringSubmatch(text, -1) {
		s, _ := chess.ParseSquare(match[2])
		if named = append(named, s); start.PieceAt(s).Role().String() != match[1] || start.PieceAt(s).Color() == start.Turn() {
			return fmt.Errorf("%s is not the opponent's", match[0])
		}
	}
	attacks := func(occupied chess.SquareSet) chess.SquareSet {
		return after.PieceAt(first.To()).Attacks(first.To(), occupied)
	}
	holds := true
	switch all := after.Occupied(); {
	case strings.Contains(text, "undefended"):
		holds = first.To() == named[0] && after.Attackers(named[0], after.Turn(), all) == 0
	case strings.Contains(text, "forks"):
		holds = len(named) > 1 && chess.SetOf(named...)&^attacks(all) == 0
	case strings.Contains(text, "pins") || strings.Contains(text, "skewers"):
		holds = attacks(all).Has(named[0]) && !attacks(all).Has(named[1]) && attacks(all&^named[0].Set()).Has(named[1])
	case strings.Contains(text, "uncovers"):
		holds = after.Attackers(named[0], start.Turn(), all)&^start.Attackers(named[0], start.Turn(), start.Occupied())&^first.To().Set() != 0
	}
	if !holds {
		return errors.New("the pieces do not stand so")
	}
	return nil
}

var worths = map[string]int{"pawn": 1, "knight": 3, "bishop": 3, "rook": 5, "queen": 9}

// checkMaterial compares what the sentence counts with the boards before the bad move and after the line.
func checkMaterial(before chess.Position, line *chess.Line, text string) error {
	side, end := line.At(0).Turn(), line.Position()
	told, real, promoted := worthOf(gains, text)-worthOf(costs, text), 0, false
	if strings.Contains(text, "undefended") {
		told = worths[pieceOn.FindStringSubmatch(text)[1]]
	}
	for role := chess.Pawn; role < chess.King; role++ {
		change := func(c chess.Color) int { return end.Pieces(c, role).Count() - before.Pieces(c, role).Count() }
		if real += worths[role.String()] * (change(side) - change(side.Other())); change(side) > 0 {
			told, promoted = told+worths[role.String()]-1, true
		}
	}
	if told != real || real < 1 || promoted != strings.Contains(text, "promoted") || !end.HasLegalMove() {
		return fmt.Errorf("the line wins %d, and not %d", real, told)
	}
	return nil
}

func worthOf(phrase *regexp.Regexp, text string) (pawns int) {
	for _, match := range amount.FindAllStringSubmatch(phrase.FindString(text), -1) {
		count, _ := strconv.Atoi(strings.Replace(match[1], "a", "1", 1))
		pawns += count * worths[match[2]]
	}
	return pawns
}
