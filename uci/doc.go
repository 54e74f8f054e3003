// Package uci speaks the Universal Chess Interface, on both sides.
//
// [Start] runs an outside engine, such as Stockfish, and returns a [Client]
// that asks it for moves. An engine that exits, hangs or answers with an
// illegal move gives an error: see [ErrEngineDied] and [ErrBadReply].
//
// [Serve] does the reverse: it lets a chess interface use any [Searcher].
//
// Moves and positions cross this package as values of package chess, checked
// for legality. Chess960 is negotiated on both sides without the caller's help.
package uci
