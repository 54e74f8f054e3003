package chess_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/autrait/autrait/chess"
)

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		fen, moves, try  string
		reason           chess.Reason
		article, squares string
	}{
		{"", "f3 e5 g4 Qh4", "hello", chess.GameOver, "5.1.1", "[h4]"},
		{"7k/8/5KQ1/8/8/8/8/8 b - - 0 1", "", "Kg8", chess.GameOver, "5.2.1", "[h8 g8]"},
		{"4k3/8/8/8/8/8/8/1N2KN2 w - - 0 1", "", "Nd2", chess.Ambiguous, "C.10", "[b1 f1]"},
		{"", "", "e4e5", chess.NoSuchPiece, "3.10.2", "[e4 e5]"},
		{"4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "", "Qd4", chess.NoSuchPiece, "3.10.2", "[d4]"},
		{"", "", "Ng8f6", chess.NotYourPiece, "1.2", "[g8]"},
		{"4k3/8/8/8/8/8/8/R3K2R w Q - 0 1", "", "O-O", chess.CastleNoRight, "3.8.2.1", "[e1 g1]"},
		{"", "", "O-O-O", chess.CastleBlocked, "3.8.2.2", "[b1 c1 d1]"},
		{"4r1k1/8/8/8/8/8/8/4K2R w K - 0 1", "", "O-O", chess.CastleOutOfCheck, "3.8.2.2", "[e8 e1]"},
		{"4k3/8/8/8/6b1/8/8/R3K3 w Q - 0 1", "", "e1c1", chess.CastleThroughCheck, "3.8.2.2", "[g4 d1]"},
		{"4k1r1/8/8/8/8/8/8/4K2R w K - 0 1", "", "O-O", chess.CastleIntoCheck, "3.8.2.2", "[g8 g1]"},
		{"4k3/8/8/8/8/8/8/rR2K3 w B - 0 1", "", "e1b1", chess.CastleIntoCheck, "3.8.2.2", "[a1 c1]"},
		{"", "", "Nd2", chess.OwnPieceOnTarget, "3.1", "[d2]"},
		{"", "", "Ng4", chess.WrongShape, "3.6", "[g1 g4]"},
		{"", "", "e5", chess.WrongShape, "3.7", "[e2 e5]"},
		{"", "e3 a6", "e5", chess.PawnDoubleStep, "3.7.2", "[e3 e5]"},
		{"", "", "Bc4", chess.Blocked, "3.5", "[e2]"},
		{"", "Nf3 a6", "f4", chess.Blocked, "3.7.2", "[f3]"},
		{"", "e4 e5", "e5", chess.Blocked, "3.7.1", "[e5]"},
		{"", "e4 a6 e5 d5 a3 h6", "exd6", chess.EnPassantExpired, "3.7.3.2", "[d5]"},
		{"4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "Ke2 Ke7", "exd6", chess.EnPassantExpired, "3.7.3.2", "[d5]"},
		{"", "e4 d6 e5 d5", "exd6", chess.PawnNeedsCapture, "3.7.3", "[e5 d6]"},
		{"", "e4 d5 e5 a6", "exd6", chess.PawnNeedsCapture, "3.7.3", "[e5 d6]"},
		{"4k3/8/8/8/8/8/8/r3K3 w - - 0 1", "", "Kf1", chess.KingIntoCheck, "3.9.2", "[a1 f1]"},
		{"", "e4 f5 Qh5", "Nf6", chess.StillInCheck, "3.9.2", "[h5 e8]"},
		{"2b4k/3p4/8/4P3/8/7K/8/8 b - - 0 1", "d5", "exd6", chess.StillInCheck, "3.9.2", "[c8 h3]"},
		{"", "d4 e6 Nc3 Bb4", "Ne4", chess.Pinned, "3.9.2", "[b4 e1]"},
		{"7k/2p5/8/KP4q1/8/8/8/8 b - - 0 1", "c5", "bxc6", chess.Pinned, "3.9.2", "[g5 a5]"},
		{promoting, "", "b8", chess.PromotionMissing, "3.7.3.3", "[b7 b8]"},
		{italian, "", "e1g1q", chess.PromotionInvalid, "3.7.3.3", "[e1 g1]"},
	} {
		_, err := mustLine(t, c.fen, c.moves).ParseMove(c.try, chess.English)
		refusal := refusalOf(t, err)
		if !errors.Is(err, c.reason) || refusal.Article != c.article || fmt.Sprint(refusal.Squares()) != c.squares {
			t.Errorf("%s: %v on %v, want %s (article %s) on %s", c.try, err, refusal.Squares(), c.reason, c.article, c.squares)
		}
	}
}

func TestALineKnowsWhenCastlingWasLost(t *testing.T) {
	const corners = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
	for _, c := range []struct{ moves, try, want string }{
		{"Ke2 Rb8 Ke1 Ra8", "O-O", "e1e2 white 1"},
		{"Rb1 Rb8 Rh2 Ra8 Rh1 Rb8", "O-O", "h1h2 white 2"},
		{"Rb1 Rb8 Rh2 Ra8 Rh1 Rb8", "O-O-O", "a1b1 white 1"},
		{"Rb1 Rxh1 Kd2 Rh8", "O-O", "h8h1 black 1"},
	} {
		_, err := mustLine(t, corners, c.moves).ParseMove(c.try, chess.English)
		past := refusalOf(t, err).Earlier
		if got := fmt.Sprint(past.Move, past.Color, past.MoveNumber); got != c.want {
			t.Errorf("%s, then %s: lost by %s, want %s", c.moves, c.try, got, c.want)
		}
	}
}
