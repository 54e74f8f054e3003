// Package clock is a chess clock: time controls of one or several periods, with
// an increment, a simple delay or a Bronstein delay, and a bounded allowance for
// network lag.
//
// A [Control] is read from text with [Parse]:
//
//	5+3             5 minutes, and 3 seconds added after each move
//	30s+0           30 seconds
//	5d3             5 minutes, which run only after 3 seconds of each move
//	5b3             5 minutes, and up to 3 seconds of each move given back
//	40/90+30,30+30  40 moves in 90 minutes, then 30 minutes; 30 seconds a move
//
// A [Clock] is an immutable, comparable value: each step returns a new one. It
// never reads the time and never ticks. Callers pass the time in, ask for
// [Clock.Left] when they draw it, and set a timer for [Clock.Deadline]. It counts
// in whole milliseconds, and survives a round trip through JSON unchanged.
//
// The package knows no rule of chess. What a fallen flag means is for package
// arbiter to say.
package clock
