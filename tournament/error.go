package tournament

import (
	"fmt"
	"strings"
)

// A Fault is the cause of an [Error]. It is an error, so that
// errors.Is(err, tournament.NoPairing) works. A malformed event or TRF has faults
// beside the constants below, such as "paired-twice": they are for showing, with the
// Error's place, and may change.
type Fault string

// Why a round is not paired or ranked.
const (
	NoPairing       Fault = "no-pairing"       // every pairing of Round breaks a rule that is never broken
	TooFewPlayers   Fault = "too-few-players"  // nobody is present for Round, or a round robin has one player
	ResultMissing   Fault = "result-missing"   // Player and Other have no result in Round
	NoSuchRound     Fault = "no-such-round"    // Round is not paired, or not the next
	EventOver       Fault = "event-over"       // Round, the last, is paired already
	NoRoundCount    Fault = "no-round-count"   // Planned is not known
	NoInitialColor  Fault = "no-initial-color" // lots are still to be drawn
	NotBerger       Fault = "not-berger"       // Player met Other in Round, against Berger's table
	TeamEvent       Fault = "team-event"       // the System is Teams
	OtherSystem     Fault = "other-system"     // the System is OtherSwiss
	UnknownTiebreak Fault = "unknown-tiebreak" // Text is the code
)

// Which limit is passed.
const (
	TooManyPlayers Fault = "too-many-players" // [MaxPlayers]
	TooManyRounds  Fault = "too-many-rounds"  // [MaxRounds]
	FileTooLarge   Fault = "file-too-large"   // [MaxFileSize]
)

// What is wrong with an event, or with its TRF.
const (
	badValue       Fault = "bad-value"       // the field of the Event that Text names is out of range
	repeatedPlayer Fault = "repeated-player" // two players have the ID Player
	unknownPlayer  Fault = "unknown-player"  // nobody has the ID Other
	ownOpponent    Fault = "own-opponent"    // Player meets Player in Round
	pairedTwice    Fault = "paired-twice"    // Player has two places in Round
	beyondPlanned  Fault = "beyond-planned"  // Player takes part in Round, which is after the last
)

// What is wrong with a TRF.
const (
	notUTF8          Fault = "not-utf8"
	noPlayers        Fault = "no-players"
	badField         Fault = "bad-field"         // Text, from Column, is not what the record has there
	missingNumber    Fault = "missing-number"    // no player has the starting number Player
	opponentsDiffer  Fault = "opponents-differ"  // in Round, Player meets Other, who does not meet Player
	colorsClash      Fault = "colors-clash"      // in Round, Player and Other both have the colour Text, or one has none
	resultsClash     Fault = "results-clash"     // in Round, their results, Text, do not fit together
	noOpponent       Fault = "no-opponent"       // Player has a game's result in Round, but no opponent
	byeWithOpponent  Fault = "bye-with-opponent" // Player has a bye in Round, and meets Other
	wrongPoints      Fault = "wrong-points"      // Player is given Text, but has scored Points
	virtualTwice     Fault = "virtual-twice"     // two records give Player virtual points for Round
	unsupportedScore Fault = "unsupported-score" // the scoring Text does not fit in a [Scoring]
)

// Error returns the code.
func (f Fault) Error() string { return string(f) }

// An Error says what is wrong, and where. A field that does not apply is zero.
type Error struct {
	Fault         Fault
	Line, Column  int // in a TRF, from 1
	Round         int
	Player, Other int
	Text          string
	Points        Points
}

// Error returns the code and the fields that are set.
func (e *Error) Error() string {
	var text strings.Builder
	text.WriteString("tournament: " + string(e.Fault))
	names := [...]string{"line", "column", "round", "player", "other player"}
	for i, value := range [...]int{e.Line, e.Column, e.Round, e.Player, e.Other} {
		if value != 0 {
			fmt.Fprintf(&text, ", %s %d", names[i], value)
		}
	}
	if e.Text != "" {
		fmt.Fprintf(&text, ": %q", e.Text)
	}
	return text.String()
}

// Unwrap returns the fault.
func (e *Error) Unwrap() error { return e.Fault }
