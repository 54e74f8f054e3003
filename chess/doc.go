// Package chess holds the moves of chess, as Articles 1 to 3 of the FIDE Laws
// give them, for the standard game and for Chess960.
//
// A [Position] is a small value that is always valid. Get one from
// [Start], [Start960] or [ParseFEN], read a [Move] in it with
// [Position.ParseMove] or list them with [Position.LegalMoves], and get the
// next position from [Position.Play]:
//
//	pos := chess.Start()
//	move, err := pos.ParseMove("Nf3", chess.English)
//	if err != nil {
//		return err
//	}
//	pos, err = pos.Play(move)
//
// A move that is refused gives a [*MoveError], which says why: a [Reason], the
// article of the Laws, and the pieces that are the cause.
//
// A [Setup] is a board that nobody has checked yet, such as an editor holds.
// A [Line] is a position with the moves that led to it, which is what
// repetitions need. Results, draws, touch-move and clocks belong to package
// [github.com/autrait/autrait/arbiter].
//
// Generating moves into a slice with room for them, playing a move, and reading
// a legal one allocate nothing. Everything but a Line is safe for concurrent use.
package chess

//go:generate go -C ../tools run ./magics -o ../chess/magics_gen.go
