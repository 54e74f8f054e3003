package wire

import "encoding/json"

// Explanation is a sentence with its drawing on the board.
type Explanation struct {
	Text string `json:"text"`
	// Article is the number of the FIDE article, such as "3.8.2.2".
	Article string `json:"article,omitempty"`
	// Lesson is the id of the lesson that teaches the rule.
	Lesson  string   `json:"lesson,omitempty"`
	Squares []string `json:"squares,omitempty"`
	Arrows  []Arrow  `json:"arrows,omitempty"`
}

// Arrow is one stroke of a drawing.
type Arrow struct {
	From string `json:"from"`
	To   string `json:"to"`
	// Kind is "move", "threat" or "try".
	Kind string `json:"kind"`
}

// Refusal says why a request has failed. Its article and its squares are
// always written, if only as "" and [].
type Refusal struct {
	// Reason is a code that is the same in every language.
	Reason string `json:"reason"`
	// Cause is a finer code, such as "field-missing", for a refusal that is not the arbiter's. The list may change.
	Cause string `json:"cause,omitempty"`
	Explanation
}

// MarshalJSON gives every refusal the same four fields, which a program can then read unchecked.
func (r Refusal) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Reason  string   `json:"reason"`
		Cause   string   `json:"cause,omitempty"`
		Article string   `json:"article"`
		Squares []string `json:"squares"`
		Explanation
	}{r.Reason, r.Cause, r.Article, append([]string{}, r.Squares...), r.Explanation})
}

// Failure is the body of every answer with a status of 400 or more.
type Failure struct {
	Error Refusal `json:"error"`
}

// Ruling says how a game ended and shows the evidence. The squares of its
// drawing are the mating piece, the pawns that lock a dead position, and so on.
type Ruling struct {
	// Title is a few words, such as "White wins".
	Title string `json:"title"`
	// Cause names the ending, such as "Checkmate".
	Cause  string `json:"cause"`
	Winner *Side  `json:"winner"`
	Explanation
	Evidence
	// MateLine leads from the last position to the mate that was still possible,
	// where the winner has so little material that a draw might be expected.
	MateLine []Ply `json:"mate_line,omitempty"`
	// Unproven says that the search for such a mate ran out of budget.
	Unproven bool `json:"unproven,omitempty"`
}

// Evidence points at earlier positions by their ply; 0 is the start.
type Evidence struct {
	// Repetitions are the plies at which the position stood.
	Repetitions []int `json:"repetitions,omitempty"`
	// LastProgress is the ply after the last capture or pawn move.
	LastProgress *int `json:"last_progress,omitempty"`
}

// Claim is a draw that can be claimed.
type Claim struct {
	// Kind is "threefold" or "fifty-moves".
	Kind string `json:"kind"`
	// By lists the sides that may claim.
	By []Side `json:"by"`
	// Move, in UCI, must be declared with the claim; without it the draw has already arisen.
	Move string `json:"move,omitempty"`
	// SAN is Move in the requester's piece letters.
	SAN string `json:"san,omitempty"`
	Explanation
	Evidence
}

// Notice is something that happened besides a move.
type Notice struct {
	// Seq is the number of its event.
	Seq int `json:"seq"`
	// Ply counts the half-moves on the board when it happened.
	Ply int `json:"ply"`
	// Kind is "penalty" for an offence, and otherwise names the event.
	Kind string `json:"kind"`
	// Side is the side that acted.
	Side Side `json:"side,omitempty"`
	Explanation
}
