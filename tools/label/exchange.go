package main

import "github.com/autrait/autrait/chess"

var pawnsWorth = [chess.King + 1]int{chess.Pawn: 1, chess.Knight: 3, chess.Bishop: 3, chess.Rook: 5, chess.Queen: 9}

// isCalm reports whether an evaluation alone could be expected to judge pos.
func isCalm(pos chess.Position) bool {
	for _, m := range pos.AppendCaptures(make([]chess.Move, 0, 32)) {
		if exchange(pos, m) > 0 {
			return false
		}
	}
	return !pos.InCheck() && pos.HasLegalMove()
}

// exchange returns what m wins, in pawns, if both sides go on capturing on its
// square, cheapest piece first, for as long as it pays.
func exchange(pos chess.Position, m chess.Move) int {
	captured, _ := pos.Captured(m)
	gain, after := pawnsWorth[captured.Role()]+pawnsWorth[m.Promotion()], pos.PlayUnchecked(m)
	var cheapest chess.Move
	for _, reply := range after.AppendCaptures(make([]chess.Move, 0, 32)) {
		if reply.To() == m.To() && (cheapest.IsZero() || reply.Role() < cheapest.Role()) {
			cheapest = reply
		}
	}
	if cheapest.IsZero() {
		return gain
	}
	return gain - max(exchange(after, cheapest), 0)
}
