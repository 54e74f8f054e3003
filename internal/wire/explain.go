package wire

// Question asks about a position, and about a move in it.
type Question struct {
	// FEN defaults to the starting position.
	FEN      string `json:"fen,omitempty"`
	Chess960 bool   `json:"chess960,omitempty"`
	// Moves are played first, in UCI or as typed.
	Moves []string `json:"moves,omitempty"`
	// Move is then judged.
	Move string `json:"move,omitempty"`
}

// Answer describes the position after a Question's moves and before its move.
type Answer struct {
	FEN       string     `json:"fen"`
	Turn      Side       `json:"turn"`
	Legal     []string   `json:"legal"`
	Castlings []Castling `json:"castlings"`
	Check     bool       `json:"check"`
	// CheckSquare is that of the king in check.
	CheckSquare string  `json:"check_square,omitempty"`
	Result      string  `json:"result"`
	Ending      *string `json:"ending"`
	// Ruling explains the ending.
	Ruling *Explanation `json:"ruling"`
	// Claims lists those of "threefold" and "fifty-moves" that have arisen.
	Claims []string `json:"claims"`
	Notes  []Note   `json:"notes"`
	// Spoken reads the position out.
	Spoken string `json:"spoken"`
	// Opening is that of the last named position that the moves pass through.
	Opening *Opening `json:"opening,omitempty"`
	Move    *Verdict `json:"move,omitempty"`
}

// Note is a remark on a position, such as a castling right that was dropped.
type Note struct {
	Code string `json:"code"`
	Explanation
}

// Verdict judges a move, and says what it does or why it cannot be played.
type Verdict struct {
	Legal bool `json:"legal"`
	// Reason is the code of an illegal move.
	Reason string `json:"reason,omitempty"`
	Explanation
	// Ply describes a legal move.
	Ply *Ply `json:"ply,omitempty"`
}
