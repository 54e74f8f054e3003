// Package arbiter applies the FIDE Laws of Chess (2023) to a game in play:
// touch-move, clocks, offers, claims, penalties and every way in which a game
// ends. Each ruling carries its article and its evidence.
//
// A [Game] is a state machine that does no I/O and never reads the time.
// [Game.Decide] turns a [Command] into events, or into a [*Refusal] that says why
// not. [Game.Apply] takes an [Event] in without judging it. [Game.Do] does both:
//
//	game := arbiter.New(arbiter.Config{Rules: arbiter.Friendly()})
//	events, err := game.Do(arbiter.Command{Type: arbiter.Move, Side: chess.White, Move: "e4"}, time.Now())
//
// Events hold decisions, such as the time charged and the verdict on a flag fall,
// and not only requests. Store the [Config] and the events as JSON, and any later
// release rebuilds the same game from them.
//
// The three rule sets, [Friendly], [Online] and [Tournament], are values of [Rules].
//
// The program that hosts a game has two duties. It sends [Start] once both players
// are seated, and [Tick] at the time that [Game.Deadline] gives, so that a flag
// falls with nobody asking. To draw its controls it asks [Game.Commands],
// [Game.AllowedMoves], [Game.Binding] and [Game.Claims].
//
// For moves that were played elsewhere, [Judge] and [Arisen] rule on a bare line.
package arbiter
