// Package collection keeps games in a [store.Store], and finds them by position, name, opening, result and date.
//
// Imported games are packed into blocks, each a log of its own (block.go). A game that is being edited
// has a log to itself, which holds its text (saved.go), and hides any imported game with the same id.
//
// There is no index of positions. A search goes through every game, in memory: it rejects most of them
// by their outline (outline.go), and replays the others (target.go) from one byte a move (moves.go).
// The idea is Scid's. The same [Filter] serves for games that are read from a file.
//
// docs/storage.md gives the stored format.
package collection
