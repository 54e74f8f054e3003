package lessons

import (
	"slices"
	"strconv"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// The "name" and "place" exercises, whose boards are no legal position.

func judgeName(a Attempt, step string) (Attempt, Feedback) {
	s, err := chess.ParseSquare(step)
	if err != nil {
		return a.wrong("unreadable")
	}
	if s != a.Squares[0] {
		why := a.about(s, "name")
		why.Arrows = coordinates(s)
		return a.refuse(why)
	}
	return a.finish(narrate.Explanation{Arrows: coordinates(s)})
}

// showName offers the square and its mirror images, which beginners take for it.
func showName(a Attempt, scene *Scene) {
	a.clearBoard(scene)
	scene.Question.Squares = a.Squares
	file, rank := a.Squares[0].File(), a.Squares[0].Rank()
	images := (chess.FileSet(file) | chess.FileSet(7-file)) & (chess.RankSet(rank) | chess.RankSet(7-rank))
	for _, name := range names(images) {
		scene.Options = append(scene.Options, Option{name, name})
	}
}

// coordinates draws the way to a square from its letter and from its number.
func coordinates(s chess.Square) []narrate.Arrow {
	arrows := []narrate.Arrow{
		{From: chess.NewSquare(s.File(), 0), To: s, Kind: narrate.MoveArrow},
		{From: chess.NewSquare(0, s.Rank()), To: s, Kind: narrate.MoveArrow},
	}
	return slices.DeleteFunc(arrows, func(arrow narrate.Arrow) bool { return arrow.From == s })
}

func (a Attempt) clearBoard(scene *Scene) {
	scene.FEN, scene.Spoken = startWithout(chess.AllSquares), a.say("spoken.empty")
}

func judgePlace(a Attempt, step string) (Attempt, Feedback) {
	s, err := chess.ParseSquare(step)
	if err != nil {
		return a.wrong("unreadable")
	}
	start, vacant := chess.Start(), a.vacant()
	piece := a.inHand()
	home := start.King(piece.Color()).Rank()
	switch {
	case (start.Occupied() &^ vacant).Has(s):
		return a.refuse(a.about(s, "occupied"))
	case s.Rank() != home:
		return a.refuse(a.about(s, "rank."+piece.Color().String()))
	case start.PieceAt(s) != piece:
		return a.refuse(a.about(s, "place."+piece.Role().String()))
	}
	next, feedback := a.collect(Option{s.String(), s.String()}, len(a.Pieces))
	if next.solved {
		return next, feedback
	}
	return next.proceed(a.say("right.placed"))
}

func showPlace(a Attempt, scene *Scene) {
	scene.FEN, scene.Wanted = startWithout(a.vacant()), len(a.Pieces)
	if a.solved {
		return
	}
	scene.Spoken = a.say("spoken.vacant", "Squares", a.words.Lang().List(names(a.vacant())))
	scene.Hand = a.inHand()
}

// vacant returns the home squares of the pieces that are yet to be placed.
func (a Attempt) vacant() (squares chess.SquareSet) {
	start := chess.Start()
	for s := range start.Occupied().All() {
		placed := slices.Contains(a.found, Option{s.String(), s.String()})
		if !placed && strings.Contains(a.Pieces, start.PieceAt(s).String()) {
			squares |= s.Set()
		}
	}
	return squares
}

func (a Attempt) inHand() chess.Piece {
	letter := a.Pieces[len(a.found) : len(a.found)+1]
	board := chess.Start().Setup().Board
	return board[slices.IndexFunc(board[:], func(p chess.Piece) bool { return p.String() == letter })]
}

// startWithout is the FEN of the starting array, less the pieces on some squares.
func startWithout(removed chess.SquareSet) string {
	start := chess.Start()
	var ranks []string
	for rank := 7; rank >= 0; rank-- {
		var text string
		for s := range chess.RankSet(rank).All() {
			if removed.Has(s) {
				text += chess.NoPiece.String()
			} else {
				text += start.PieceAt(s).String()
			}
		}
		for gap := 8; gap > 0; gap-- {
			text = strings.ReplaceAll(text, strings.Repeat(chess.NoPiece.String(), gap), strconv.Itoa(gap))
		}
		ranks = append(ranks, text)
	}
	return strings.Join(ranks, "/") + " w - - 0 1"
}
