package audit

import (
	"strings"
	"unicode"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/pgn"
)

// The costs of the slips that turn the move played into the move written.
const (
	slightSlip = 1 // a letter in the wrong case or language, a rank counted from the wrong side
	plainSlip  = 2 // any other character changed, added, dropped or swapped
)

// convincing is how many later moves must be legal to vouch for a guess that the
// spelling alone does not.
const convincing = 6

// A guess is a legal move that may have been meant.
type guess struct {
	move     chess.Move
	followed int // how many of the later moves are legal after it
	cost     int
}

func (g guess) betterThan(other guess) bool {
	return g.followed > other.followed || g.followed == other.followed && g.cost < other.cost
}

// likelyMove returns the legal move that is spelled nearly as the faulty one and
// lets the game go on as written. It returns none rather than choose between two.
func likelyMove(fault *pgn.ParseError, refusal *chess.MoveError, notation chess.Notation) (chess.Move, bool) {
	var best guess
	tied := false
	for _, g := range guesses(fault, refusal, notation) {
		switch {
		case best.move.IsZero() || g.betterThan(best):
			best, tied = g, false
		case !best.betterThan(g):
			tied = true
		}
	}
	return best.move, !best.move.IsZero() && !tied
}

func guesses(fault *pgn.ParseError, refusal *chess.MoveError, notation chess.Notation) (plausible []guess) {
	pos, written := fault.Position, bareMove(refusal.Text)
	candidates := refusal.Candidates
	if candidates == nil && len(written) >= 2 && len(written) <= len("Qa1xb2=Q") {
		candidates = pos.LegalMoves()
	}
	for _, move := range candidates {
		g := guess{move: move}
		if refusal.Candidates == nil {
			g.cost = spellingCost(written, pos, move, notation)
		}
		if g.cost > 2*plainSlip {
			continue
		}
		g.followed = legalRun(pos.PlayUnchecked(move), fault.Following, notation)
		if g.followed >= convincing || g.followed == len(fault.Following) && g.cost <= plainSlip {
			plausible = append(plausible, g)
		}
	}
	return plausible
}

// moveSeemsMissing reports whether the faulty move and those after it are legal
// once the side to move is given a turn that the record lacks.
func moveSeemsMissing(fault *pgn.ParseError, refusal *chess.MoveError, notation chess.Notation) bool {
	rest := append([]string{refusal.Text}, fault.Following...)
	for _, move := range fault.Position.LegalMoves() {
		if run := legalRun(fault.Position.PlayUnchecked(move), rest, notation); run >= min(len(rest), convincing) && run > 1 {
			return true
		}
	}
	return false
}

// legalRun counts how many of these moves can be played in a row.
func legalRun(pos chess.Position, moves []string, notation chess.Notation) int {
	for i, text := range moves {
		move, err := pos.ParseSAN(strings.TrimRight(text, "+-=!?"), notation)
		if err != nil {
			return i
		}
		pos = pos.PlayUnchecked(move)
	}
	return len(moves)
}

// bareMove keeps the characters that say which move is meant.
func bareMove(text string) []rune {
	return []rune(strings.Map(func(r rune) rune {
		switch {
		case r == '0':
			return 'O'
		case r == 'x' || !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.Is(unicode.So, r):
			return -1
		}
		return r
	}, text))
}

// spellingCost compares what was written with the nearest spelling of a move.
func spellingCost(written []rune, pos chess.Position, move chess.Move, notation chess.Notation) int {
	cost := editCost(written, bareMove(pos.LocalSAN(move, notation)))
	if len(written) >= len("e2e4") {
		cost = min(cost, editCost(written, []rune(pos.UCI(move))))
	}
	for _, other := range chess.Notations() {
		if strings.EqualFold(string(written), string(bareMove(pos.LocalSAN(move, other)))) {
			return min(cost, slightSlip)
		}
	}
	return cost
}

// editCost is the Damerau-Levenshtein distance, weighted by the costs of slips.
func editCost(a, b []rune) int {
	costs := make([][]int, len(a)+1)
	for i := range costs {
		costs[i] = make([]int, len(b)+1)
		for j := range costs[i] {
			if i == 0 || j == 0 {
				costs[i][j] = (i + j) * plainSlip
				continue
			}
			costs[i][j] = min(costs[i-1][j]+plainSlip, costs[i][j-1]+plainSlip, costs[i-1][j-1]+changeCost(a[i-1], b[j-1]))
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				costs[i][j] = min(costs[i][j], costs[i-2][j-2]+plainSlip)
			}
		}
	}
	return costs[len(a)][len(b)]
}

func changeCost(a, b rune) int {
	switch {
	case a == b:
		return 0
	case unicode.ToLower(a) == unicode.ToLower(b), unicode.IsDigit(a) && a+b == '1'+'8':
		return slightSlip
	}
	return plainSlip
}
