package tactics

import (
	"slices"

	"github.com/autrait/autrait/chess"
)

// A Theme is a kind of tactic. Its text is Lichess's key for it.
type Theme string

// The themes.
const (
	MateIn1          Theme = "mateIn1"
	MateIn2          Theme = "mateIn2"
	MateIn3          Theme = "mateIn3"
	BackRankMate     Theme = "backRankMate"
	SmotheredMate    Theme = "smotheredMate"
	HangingPiece     Theme = "hangingPiece"
	Fork             Theme = "fork"
	Skewer           Theme = "skewer"
	Pin              Theme = "pin"
	DiscoveredAttack Theme = "discoveredAttack"
	Promotion        Theme = "promotion"
)

// A solution is a puzzle's moves. The opponent's are at even indices, the mistake
// first, and the solver's at odd ones. Move i is played from at[i].
type solution struct {
	moves []chess.Move
	at    []chess.Position
}

func (s solution) last() chess.Position { return s.at[len(s.moves)] }

// The tests are those that Lichess applies, so that a theme means the same here as there.
var themeTests = []struct {
	theme Theme
	holds func(solution) bool
}{
	{MateIn1, matesIn(1)},
	{MateIn2, matesIn(2)},
	{MateIn3, matesIn(3)},
	{BackRankMate, func(s solution) bool { return matePattern(s.last()) == BackRankMate }},
	{SmotheredMate, func(s solution) bool { return matePattern(s.last()) == SmotheredMate }},
	{HangingPiece, solution.takesHangingPiece},
	{Fork, onSomeTurn(solution.forks)},
	{Skewer, onSomeTurn(solution.collectsSkewer)},
	{Pin, onSomeTurn(solution.usesPin)},
	{DiscoveredAttack, solution.discoversAttack},
	{Promotion, onSomeTurn(func(s solution, i int) bool { return s.moves[i].Promotion() != chess.NoRole })},
}

// AllThemes lists the themes: the mates, then the others from the easiest.
func AllThemes() (themes []Theme) {
	for _, test := range themeTests {
		themes = append(themes, test.theme)
	}
	return themes
}

// Themes labels legal moves from start, of which the first is the opponent's mistake
// and the last is the solver's. The themes are in the order of [AllThemes].
func Themes(start chess.Position, moves []chess.Move) []Theme {
	themes, s := []Theme{}, solution{moves, positionsOf(start, moves)}
	for _, test := range themeTests {
		if len(moves) >= 2 && test.holds(s) {
			themes = append(themes, test.theme)
		}
	}
	return themes
}

func matesIn(moves int) func(solution) bool {
	return func(s solution) bool { return len(s.moves) == 2*moves && s.last().IsCheckmate() }
}

func onSomeTurn(holds func(s solution, i int) bool) func(solution) bool {
	return func(s solution) bool {
		for i := 1; i < len(s.moves); i += 2 {
			if holds(s, i) {
				return true
			}
		}
		return false
	}
}

// matePattern returns SmotheredMate, BackRankMate or nothing.
func matePattern(pos chess.Position) Theme {
	if !pos.IsCheckmate() {
		return ""
	}
	mated := pos.Turn()
	king, own := pos.King(mated), pos.ByColor(mated)
	if pos.Checkers()&pos.ByRole(chess.Knight) != 0 && chess.KingAttacks(king)&^own == 0 {
		return SmotheredMate
	}
	home := chess.RankSet(7 * int(mated))
	if !home.Has(king) || pos.Checkers()&home == 0 {
		return ""
	}
	for s := range (chess.KingAttacks(king) &^ home).All() {
		if !own.Has(s) || attackersOf(pos, s) != 0 {
			return ""
		}
	}
	return BackRankMate
}

// takesHangingPiece leaves out a mere recapture, and a piece that is given back at once.
func (s solution) takesHangingPiece() bool {
	square, solver := s.moves[1].To(), s.at[1].Turn()
	victim := victimOf(s.at[1], s.moves[1])
	recapture := s.moves[0].To() == square && worth[victimOf(s.at[0], s.moves[0])] >= worth[victim]
	if victim <= chess.Pawn || recapture || !isLoose(s.at[1], square) {
		return false
	}
	return len(s.moves) < 4 || Balance(s.at[4], solver) >= Balance(s.at[2], solver)
}

func (s solution) forks(i int) bool {
	after, square := s.at[i+1], s.moves[i].To()
	return i < len(s.moves)-1 && s.moves[i].Role() != chess.King && !isExposed(after, square) && forkedBy(after, square) != 0
}

// collectsSkewer reports whether move i takes a man that a better one has just uncovered.
func (s solution) collectsSkewer(i int) bool {
	capture, flight, before := s.moves[i], s.moves[i-1], s.at[i]
	victim := victimOf(before, capture)
	return i > 1 && victim != chess.NoRole && sliders(before).Has(capture.From()) && !s.at[i+1].IsCheckmate() &&
		flight.To() != capture.To() && chess.Between(capture.From(), capture.To()).Has(flight.From()) &&
		worth[flight.Role()] > worth[victim] && isExposed(before, capture.To())
}

// usesPin reports whether, after move i, a pin to the king keeps a man from a good
// capture, or from escaping one.
func (s solution) usesPin(i int) bool {
	pos := s.at[i+1]
	for pinned := range pos.ByColor(pos.Turn()).All() {
		line := pinLine(pos, pinned)
		if line == 0 {
			continue
		}
		for target := range (attackedBy(pos, pinned) &^ line).All() {
			if worthOn(pos, target) > worthOn(pos, pinned) || isLoose(pos, target) {
				return true
			}
		}
		pinner := (attackersOf(pos, pinned) & line).First()
		if worthOn(pos, pinner) < worthOn(pos, pinned) ||
			isLoose(pos, pinned) && !attackedBy(pos, pinned).Has(pinner) && stepsOf(pos, pinned)&^line != 0 {
			return true
		}
	}
	return false
}

// stepsOf returns where the man on s could go if it were not pinned, a pawn's double
// step and en passant apart.
func stepsOf(pos chess.Position, s chess.Square) chess.SquareSet {
	piece := pos.PieceAt(s)
	if piece.Role() != chess.Pawn {
		return piece.Attacks(s, pos.Occupied()) &^ pos.ByColor(piece.Color())
	}
	ahead := chess.NewSquare(s.File(), s.Rank()+1-2*int(piece.Color()))
	return attackedBy(pos, s) | ahead.Set()&^pos.Occupied()
}

func (s solution) discoversAttack() bool {
	if onSomeTurn(func(s solution, i int) bool { return s.at[i+1].InCheck() && !s.at[i+1].Checkers().Has(s.moves[i].To()) })(s) {
		return true
	}
	for i := 3; i < len(s.moves); i += 2 {
		capture, earlier := s.moves[i], s.moves[i-2]
		switch ends := []chess.Square{capture.From(), capture.To()}; {
		case victimOf(s.at[i], capture) == chess.NoRole:
		case capture.To() == s.moves[i-1].To():
			return false
		case chess.Between(ends[0], ends[1]).Has(earlier.From()) && !earlier.IsCastling() && !slices.Contains(ends, earlier.To()):
			return true
		}
	}
	return false
}
