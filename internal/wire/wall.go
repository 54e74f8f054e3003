package wire

// Wall is what a club's big screen shows.
type Wall struct {
	// Boards are in play or have just ended, the oldest first.
	Boards []WallGame `json:"boards"`
	// Idle games have been left unfinished.
	Idle []WallGame `json:"idle"`
	// Results are the games that ended earlier, the latest first.
	Results []WallGame `json:"results"`
}

// WallGame is one game of a Wall.
type WallGame struct {
	Summary
	// Cause names the ending, such as "Checkmate".
	Cause string `json:"cause,omitempty"`
}
