// Package pgn reads and writes chess games in Portable Game Notation.
//
// A [Reader] streams games from a file of any size, and a [Writer] writes them
// in the PGN export format. A [Game] holds tags, a starting position and a tree
// of legal moves with their comments and glyphs. [NewGame] makes one from a
// [chess.Line], and [Game.MainLine] gives the line back.
//
// # What is read
//
// The reader takes files as people have them: UTF-8, UTF-16 or Windows-1252,
// any line ending, missing tags or result, a title above the game, figurines,
// long algebraic notation, and the dashes, quotes and spaces of a word
// processor. It skips nothing in silence. A game with a fault comes back, as far
// as it is legal, with a [*ParseError] that names the place, and the next Read
// goes on with the next game. What was read but is doubtful, such as text whose
// character set had to be assumed, is listed in [Game.Warnings].
//
// Compressed input is not read: the error is [ErrCompressed], and names the format.
//
// Piece letters are settled for a whole game, never for one move: R is a rook in
// English and a king in French. [Parser] gives the rule.
//
// # Editing
//
// [Game.Root] and [Game.Walk] give a [Cursor], which knows its position, its parent and its
// children, and adds, promotes and deletes moves. An edit that changes the main line also sets
// [Game.End] and any PlyCount tag. The old result no longer holds, so the Termination tag goes,
// and the result becomes that of a checkmate or stalemate on the board, or else "*".
//
//	after, err := game.Root().Add(move) // a variation, if the game starts otherwise
//	...
//	after.Node().Comments = []string{"Better."}
//	after.Promote()
//	err = pgn.NewWriter(os.Stdout).Write(game)
//
// [Marks] and [Prose] take a comment apart into arrows and text, and [WithMarks] and [WithProse]
// change the one and keep the other.
//
// # EPD
//
// [ParseEPD] reads a line of a test suite or an opening book: a position and its operations.
//
// # Limits
//
// A game may hold 8 MiB of text, 1,000 tags, 200,000 moves and a million tokens,
// in variations nested 500 deep. A comment or a tag may hold 1 MiB, and any other
// token 255 bytes. Past a limit the game is refused with [ErrTooLarge].
//
// # Reading on several cores
//
// A Reader is a [Scanner], which cuts the input into games, in front of a
// [Parser], which replays them. Nearly all the time goes to the second, so feed
// one Scanner's records to a Parser for each goroutine.
package pgn
