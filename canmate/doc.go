// Package canmate answers one question: can this side still give checkmate, by
// any series of legal moves, however bad?
//
// The Laws of Chess ask it of a dead position (Article 5.2.2), a flag fall
// (6.9), a resignation (5.1.2) and a second illegal move (7.5.5). Counting
// material is not enough: pawns may be locked, or a capture forced.
//
// An [Answer] is [Yes] with a mating line that anyone can replay, [No] with a
// [Proof], or [Unknown]. Yes and No are never guesses.
//
//   - [Solve] works until it knows, or has spent a budget of positions.
//   - [Quick] and [Dead] are cheap enough to run after every move.
//   - [Disprove] looks only for a No, to go through many games.
//   - [Shorten] makes a mating line fit to be shown.
//
// Standard chess and Chess960 are both covered. The move counters and earlier
// repetitions are ignored, so a mating line may run past the 75-move rule.
// Every function is safe for concurrent use.
package canmate
