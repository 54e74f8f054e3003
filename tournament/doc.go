// Package tournament pairs and ranks an individual chess tournament by FIDE's rules:
// the Dutch system (C.04.3, February 2026), round robins by Berger's tables, and the
// tie-breaks of C.07 (March 2026). It reads and writes FIDE's report file, TRF.
//
// An [Event] is plain data that the caller edits: it holds what was decided, and
// everything else is worked out from it. No method changes an event, reads a clock
// or draws lots, so an event built again from a log gives the same answers.
//
// A Swiss needs its number of rounds, a colour drawn by lot, and players with IDs:
//
//	event := &tournament.Event{Planned: 5, InitialColor: tournament.White, Players: []tournament.Player{
//		{ID: 1, Name: "Inès", Rating: 1400}, {ID: 2, Name: "Noé"}, ...
//	}}
//	tournament.Seed(event.Players, nil)
//	pairing, err := event.Pair(ctx, 1)
//	...
//	event.Rounds = append(event.Rounds, pairing.Round)
//	event.Rounds[0].Games[0].Result = tournament.WhiteWins // and the other games
//	standings, err := event.Standings(event.Completed())
//
// The rest is editing too:
//
//	to                     do
//	play a round           append the Round of [Event.Pair] to Rounds
//	enter or mend a result set the game's Result
//	swap a pairing         edit the round's Games, and show [Event.Warnings]
//	undo a round           cut Rounds short; requests for byes stay
//	enter a player late    append to Players, and call [Seed]
//	grant a bye, withdraw  set the player's Byes or Withdrawn
//
// Each decision comes with its [Reason], as data: see [Pairing.Why],
// [Pairing.WhyNot] and [Standing]. Package words puts reasons and errors into French
// or English.
package tournament
