package wire

// PastedText says what a text holds.
type PastedText struct {
	// Only is its game, unless it has several.
	Only     *GameSource `json:"only,omitempty"`
	HasMoves bool        `json:"has_moves"`
}

// GameSource is the text of one game.
type GameSource struct {
	PGN string `json:"pgn"`
	// Letters is the language of its piece letters, such as "fr"; by default it is found.
	Letters string `json:"letters,omitempty"`
	// Line is the line of its file on which it starts, 1 by default.
	Line int `json:"line,omitempty"`
}

// GameRecord is a recorded game, ready to be stepped through.
type GameRecord struct {
	Tags   []RecordTag `json:"tags"`
	Result string      `json:"result"`
	// FEN is the first position; it is empty if the game has none that can be used.
	FEN      string `json:"fen"`
	Check    string `json:"check,omitempty"`
	Chess960 bool   `json:"chess960"`
	// Marks are drawn on the first position.
	Marks []RecordMark `json:"marks,omitempty"`
	// Branches holds the main line, then the variations.
	Branches []RecordBranch  `json:"branches"`
	Findings []RecordFinding `json:"findings"`
	// Reviewable says that the game was read in full, and has moves to review.
	Reviewable bool `json:"reviewable"`
}

// RecordTag is a tag of a PGN game.
type RecordTag struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// RecordPlace is the position after so many moves of a branch.
type RecordPlace struct {
	Branch int `json:"branch"`
	Moves  int `json:"moves"`
}

// RecordBranch is the main line or a variation.
type RecordBranch struct {
	// From is the position that it starts from.
	From RecordPlace `json:"from"`
	// Intro and Outro are the comments before it, and after its closing parenthesis.
	Intro []string     `json:"intro,omitempty"`
	Moves []RecordMove `json:"moves"`
	Outro []string     `json:"outro,omitempty"`
}

// RecordMove is a move with its annotations. A null move has no UCI.
type RecordMove struct {
	Ply Ply `json:"ply"`
	// Glyphs are signs such as "?!" and "±".
	Glyphs   []string `json:"glyphs,omitempty"`
	Comments []string `json:"comments,omitempty"`
	// Clock, Eval and Marks come from the comments' %clk, %eval, %csl and %cal.
	Clock string       `json:"clock,omitempty"`
	Eval  string       `json:"eval,omitempty"`
	Marks []RecordMark `json:"marks,omitempty"`
	// Variations are the branches that replace this move.
	Variations []int `json:"variations,omitempty"`
}

// RecordMark is an annotator's arrow, or a ring if its two squares are the same.
type RecordMark struct {
	From string `json:"from"`
	To   string `json:"to"`
	// Color is G, R, B or Y, for green, red, blue and yellow; some programs have more.
	Color string `json:"color"`
}

// RecordFinding is something wrong or doubtful in a game, as "autrait check" reports it.
type RecordFinding struct {
	Code string `json:"code"`
	// Severity is "error" or "warning".
	Severity string `json:"severity"`
	Line     int    `json:"line"`
	// At is the position that the explanation is about.
	At          RecordPlace `json:"at"`
	Explanation Explanation `json:"explanation"`
}

// ReviewProgress is one line of a review's stream. The last holds the review.
type ReviewProgress struct {
	// Done and Total count positions.
	Done  int `json:"done"`
	Total int `json:"total"`
	// Evaluations and Slips are those found since the line before, in order. A review that
	// was already known sends none: it is all in the last line.
	Evaluations []ReviewPoint `json:"evaluations,omitempty"`
	Slips       []ReviewSlip  `json:"slips,omitempty"`
	Review      *GameReview   `json:"review,omitempty"`
}

// GameReview is the engine's opinion of a game.
type GameReview struct {
	// Record and PGN are the game with the review written into it.
	Record GameRecord `json:"record"`
	PGN    string     `json:"pgn"`
	// Evaluations has one for each position of the main line, from the first.
	Evaluations []ReviewPoint `json:"evaluations"`
	Slips       []ReviewSlip  `json:"slips"`
	// Accuracy has an entry for each side that moved, White's first.
	Accuracy []ReviewAccuracy `json:"accuracy"`
	// TurningPoints holds the Ply of up to three slips that decided the game, in order.
	TurningPoints []int `json:"turning_points"`
}

// ReviewAccuracy rates a side's moves from 0 to 100.
type ReviewAccuracy struct {
	Side    Side `json:"side"`
	Percent int  `json:"percent"`
}

// ReviewPoint is the worth of a position to White.
type ReviewPoint struct {
	// Permille is White's expected share of the point, from 0 to 1000.
	Permille int `json:"permille"`
	// Text is such as "+0.35", "#-2" or "1-0".
	Text string `json:"text"`
}

// ReviewSlip is a move that gave something away.
type ReviewSlip struct {
	// Ply counts the half-moves up to and including it.
	Ply  int  `json:"ply"`
	Side Side `json:"side"`
	// Judgement is "inaccuracy", "mistake" or "blunder", and Name says it in words.
	Judgement string `json:"judgement"`
	Name      string `json:"name"`
	// Better is the line that the engine would have played in its place, in UCI.
	Better []string `json:"better"`
	// Explanation is drawn on the board after the move.
	Explanation Explanation `json:"explanation"`
}
