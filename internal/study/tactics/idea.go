package tactics

import (
	"slices"

	"github.com/autrait/autrait/canmate"
	"github.com/autrait/autrait/chess"
)

const (
	// LongestMate is the longest, in moves, that an idea spells out.
	LongestMate = 5
	// longestGain is the most plies that a sentence asks its reader to follow for material.
	longestGain = 7
	// trustedPlies is how much of an engine's line is believed.
	trustedPlies = 12
)

// An Idea is what a line achieves for the side that starts it. The zero Idea is nothing.
type Idea struct {
	Start chess.Position
	// Line goes as far as the mate, or the last move that changes the material.
	Line []chess.Move
	// Mate counts the moves to mate, if the line ends in one.
	Mate int

	// Gain is in pawns. It is the worth of Won and of the promotion, less that of Given.
	Gain int
	// Won and Given are what leaves the board on each side, largest first, less even trades.
	Won, Given []chess.Role
	// Promoted is the new piece that the side still has at the end, if any.
	Promoted chess.Role

	// Theme is the pattern of the mate, or how the first move wins the material. It may be empty.
	Theme Theme
	// Targets are the two or more pieces of a fork, the front and back pieces of a pin or
	// skewer, the piece that a discovered attack aims at, or the hanging piece.
	Targets []chess.Square
}

// IsZero reports whether the line achieves nothing that the board shows.
func (i Idea) IsZero() bool { return i.Line == nil }

// Find returns the idea of a legal line from pos, which is taken to be best play.
func Find(pos chess.Position, line []chess.Move) Idea { return find(pos, pos, line) }

// FindAfter is [Find] for a line that answers the move last, played from before.
// Whatever that move took is counted against the line.
func FindAfter(before chess.Position, last chess.Move, line []chess.Move) Idea {
	return find(before, before.PlayUnchecked(last), line)
}

// Outcome is the material that the side to move has gained at the end of a line, in
// pawns, once the captures that pay have been made.
func Outcome(pos chess.Position, line []chess.Move) int {
	at := positionsOf(pos, line[:min(len(line), trustedPlies)])
	return settledBalance(at[len(at)-1], pos.Turn()) - Balance(pos, pos.Turn())
}

// find counts material from the position base.
func find(base, pos chess.Position, line []chess.Move) Idea {
	side, at := pos.Turn(), positionsOf(pos, line[:min(len(line), trustedPlies)])
	plies := len(at) - 1
	if end := at[plies]; end.IsCheckmate() && plies%2 == 1 && plies < 2*LongestMate {
		return Idea{Start: pos, Line: line, Mate: (plies + 1) / 2, Theme: matePattern(end)}
	}
	if _, dead := canmate.Dead(at[plies]); dead || !at[plies].HasLegalMove() {
		return Idea{} // material is beside the point
	}
	final := settledBalance(at[plies], side) - Balance(base, side)
	var idea Idea
	for n := 1; n <= min(plies, longestGain); n++ {
		if !changesMaterial(at[n-1], line[n-1]) || n < plies && line[n].To() == line[n-1].To() {
			continue
		}
		// The gain must last, and a later one replaces it only if it is much larger.
		gain := Balance(at[n], side) - Balance(base, side)
		lasts := final >= gain-gain/3 && settledBalance(at[n], side) >= Balance(at[n], side)
		if lasts && (idea.IsZero() && (gain > 1 || gain == 1 && n <= 3 && !isGambit(at, line[:n])) || gain > idea.Gain+2) {
			idea = Idea{Start: pos, Line: line[:n], Gain: gain}
			if !idea.count(base, at[n]) {
				idea = Idea{}
			}
		}
	}
	if !idea.IsZero() {
		idea.Theme, idea.Targets = idea.motif(at)
	}
	return idea
}

// isGambit reports whether a line of three plies takes a man that the defender has just
// chosen to offer. Nothing forced that loss.
func isGambit(at []chess.Position, line []chess.Move) bool {
	if len(line) != 3 || line[2].To() != line[1].To() || changesMaterial(at[1], line[1]) || at[1].InCheck() {
		return false
	}
	return at[1].Attackers(line[1].From(), at[0].Turn(), at[1].Occupied()) == 0
}

// count fills in the material from the men on two boards. It reports false if a short
// sentence could not tell it all: the opponent has promoted, or two pawns have.
func (i *Idea) count(before, after chess.Position) bool {
	side := i.Start.Turn()
	for role := chess.Queen; role >= chess.Pawn; role-- {
		won := before.Pieces(side.Other(), role).Count() - after.Pieces(side.Other(), role).Count()
		given := before.Pieces(side, role).Count() - after.Pieces(side, role).Count()
		if role == chess.Pawn && i.Promoted != chess.NoRole {
			given--
		}
		if given == -1 && i.Promoted == chess.NoRole {
			i.Promoted, given = role, 0
		}
		if won < 0 || given < 0 {
			return false
		}
		even := min(won, given)
		i.Won = append(i.Won, slices.Repeat([]chess.Role{role}, won-even)...)
		i.Given = append(i.Given, slices.Repeat([]chess.Role{role}, given-even)...)
	}
	isMinor := func(role chess.Role) bool { return role == chess.Bishop || role == chess.Knight }
	for slices.ContainsFunc(i.Won, isMinor) && slices.ContainsFunc(i.Given, isMinor) {
		won, given := slices.IndexFunc(i.Won, isMinor), slices.IndexFunc(i.Given, isMinor)
		i.Won, i.Given = slices.Delete(i.Won, won, won+1), slices.Delete(i.Given, given, given+1)
	}
	return true
}

// motif names how the first move wins the material. A pattern counts only if the next
// move of the same side takes one of its targets, and that is the most that is won.
func (i Idea) motif(at []chess.Position) (Theme, []chess.Square) {
	first, after := i.Line[0], at[1]
	wins := func(pos chess.Position, m chess.Move) bool { return len(i.Won) > 0 && victimOf(pos, m) == i.Won[0] }
	if len(i.Line) == 1 && wins(i.Start, first) && !first.IsEnPassant() && isLoose(i.Start, first.To()) {
		return HangingPiece, []chess.Square{first.To()}
	}
	if len(i.Won) == 0 && i.Promoted != chess.NoRole {
		return Promotion, nil
	}
	if len(i.Line) < 3 || !wins(at[2], i.Line[2]) || first.IsCastling() {
		return "", nil
	}
	moved, reply, capture := first.To(), i.Line[1], i.Line[2]
	taken := capture.To() // where the victim stood after the first move
	if reply.To() == taken {
		taken = reply.From()
	}
	if targets := forkedBy(after, moved); capture.From() == moved && targets.Has(capture.To()) && targets.Has(taken) {
		return Fork, targets.Squares()
	}
	for front := range attackedBy(after, moved).All() {
		switch back := behind(after, moved, front); {
		case back == chess.NoSquare || reply.To() == moved && worthOn(after, moved) >= worthOn(after, front):
		case front == taken && worthOn(after, back) > worthOn(after, front):
			return Pin, []chess.Square{front, back}
		case back == taken && capture.From() == moved && reply.From() == front && worthOn(after, front) >= worthOn(after, back):
			return Skewer, []chess.Square{front, back}
		}
	}
	for slider := range (sliders(after) & after.ByColor(i.Start.Turn()) &^ moved.Set()).All() {
		uncovered := attackedBy(after, slider) &^ attackedBy(i.Start, slider)
		if king := after.King(after.Turn()); uncovered.Has(king) {
			return DiscoveredAttack, []chess.Square{king}
		} else if uncovered.Has(taken) && capture.From() == slider {
			return DiscoveredAttack, []chess.Square{taken}
		}
	}
	return "", nil
}
