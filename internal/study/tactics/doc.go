// Package tactics says what happens in a line of play: the mate that it gives, the
// material that it wins, and by which fork, pin, skewer or discovered attack. The
// review, the hints, the analysis board and the puzzles all get that from here.
//
// [Themes] labels a known solution, as Lichess does. An [Idea] is stricter, since it
// becomes a sentence: it holds only what the board shows at the end of its line.
// [Describe] words any move, and [Threat] what the opponent is about to do.
//
// The package uses no engine. Where it is given no line, it finds a short one with a
// search of its own, which counts only material and mate.
package tactics
