package eval

import (
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/endgame"
)

const certainWin = 3000

// knownEnding scores the endings whose result is known, for the side to move.
// The network would put the draws near 0 but not at it, and sees no difference
// between two certain wins, of which only one is on the way to the mate.
func knownEnding(pos *chess.Position, p *Pieces, turn chess.Color) (score int, known bool) {
	strong, sign := turn, 1
	ours, theirs := p.ByColor[strong], p.ByColor[strong.Other()]
	if alone := ours&(ours-1) == 0; alone {
		strong, sign = strong.Other(), -1
	} else if theirs&(theirs-1) != 0 {
		return 0, p.ByRole[chess.Pawn] == 0 && !forcesMate(p, chess.White) && !forcesMate(p, chess.Black)
	}
	pawns := p.ByRole[chess.Pawn]
	switch {
	case forcesMate(p, strong):
		return sign * (certainWin + 500*material(p, strong) + cornering(p, strong)), true
	case pawns != 0 && p.Occupied().Count() == 3:
		verdict, _ := endgame.Probe(*pos)
		return int(verdict.Outcome) * (certainWin/4 + 40*(pawns.First()^chess.Square(56*strong)).Rank()), true
	}
	return 0, pawns == 0 || holdsCorner(p, strong)
}

// drawishness returns the number by which to divide leader's advantage. It is
// above 1 in the endings where a lead seldom wins, which the network overrates.
func drawishness(p *Pieces, leader chess.Color) int {
	const minorPiece = 3
	bishops := p.ByRole[chess.Bishop]
	switch noPawn := p.Of(leader, chess.Pawn) == 0; {
	case noPawn && !forcesMate(p, leader):
		return 16
	case noPawn && material(p, leader)-material(p, leader.Other())+p.ByRole[chess.Pawn].Count() <= minorPiece:
		return 4
	case p.ByRole[chess.Knight]|p.ByRole[chess.Rook]|p.ByRole[chess.Queen] == 0 && bishops.Count() == 2 &&
		p.Of(leader, chess.Bishop).Count() == 1 && (bishops&chess.LightSquares).Count() == 1:
		return 2 // bishops of opposite colours
	}
	return 1
}

// forcesMate reports whether side's pieces, pawns aside, would mate a bare king.
func forcesMate(p *Pieces, side chess.Color) bool {
	bishops, knights := p.Of(side, chess.Bishop), p.Of(side, chess.Knight)
	return p.Of(side, chess.Queen)|p.Of(side, chess.Rook) != 0 ||
		bishops&chess.LightSquares != 0 && bishops&^chess.LightSquares != 0 ||
		bishops != 0 && knights != 0 || knights.Count() > 2
}

// material counts side's men in pawns, as beginners are taught to.
func material(p *Pieces, side chess.Color) int {
	count := func(role chess.Role) int { return p.Of(side, role).Count() }
	return count(chess.Pawn) + 3*(count(chess.Knight)+count(chess.Bishop)) + 5*count(chess.Rook) + 9*count(chess.Queen)
}

// holdsCorner reports whether the bare king has reached the corner in front of
// strong's pawns, which are all on one rook's file, and no piece can drive it out.
func holdsCorner(p *Pieces, strong chess.Color) bool {
	pawns := p.ByRole[chess.Pawn]
	corner := chess.NewSquare(pawns.First().File(), 7) ^ chess.Square(56*strong)
	shade := chess.LightSquares
	if !shade.Has(corner) {
		shade = ^shade
	}
	return edgeDistance(corner.File()) == 0 && pawns&^chess.FileSet(corner.File()) == 0 &&
		p.ByRole[chess.Knight]|p.ByRole[chess.Bishop]&shade == 0 && distance(p.King(strong.Other()), corner) <= 1
}

// cornering grows as the kings close in and the bare one nears a corner where
// it can be mated: with bishop and knight, a corner of the bishop's colour.
func cornering(p *Pieces, strong chess.Color) int {
	bare, bishops := p.King(strong.Other()), p.ByRole[chess.Bishop]
	file, rank := bare.File(), bare.Rank()
	closeness := 30 * (7 - distance(p.King(strong), bare))
	if material(p, strong)-p.ByRole[chess.Pawn].Count() != 6 || bishops.Count() != 1 {
		return closeness + 40*(6-edgeDistance(file)-edgeDistance(rank))
	}
	if bishops&chess.LightSquares != 0 {
		file = 7 - file
	}
	return closeness - 8*distance(p.ByRole[chess.Knight].First(), bare) + 200*max(file+rank-7, 7-file-rank)
}

func edgeDistance(line int) int { return min(line, 7-line) }

// distance counts a king's steps between two squares.
func distance(a, b chess.Square) int {
	files, ranks := a.File()-b.File(), a.Rank()-b.Rank()
	return max(files, -files, ranks, -ranks)
}
