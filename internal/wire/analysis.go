package wire

// EditAction is something that the analysis board does to a game.
type EditAction string

// The actions. Those from EditWrite on also work on a game that could not be read in full.
const (
	// EditPlay plays Moves, and then those written in Text. Of these, "--" passes. On a sheet with an error, one move replaces the written one.
	EditPlay EditAction = "play"
	// EditPromote moves the variation up one level, and EditMainLine up all of them.
	EditPromote  EditAction = "promote"
	EditMainLine EditAction = "main-line"
	// EditDelete removes the move and all that follows it.
	EditDelete EditAction = "delete"
	// EditComment makes Text the comment on the move, and EditIntro the one before its branch.
	EditComment EditAction = "comment"
	EditIntro   EditAction = "intro"
	// EditGlyph adds the glyph whose sign is Text, or removes it if it is there.
	EditGlyph EditAction = "glyph"
	// EditMark draws Mark, or rubs it out if it is there. With no Mark it rubs all out.
	EditMark EditAction = "mark"
	// EditTags sets Tags. An empty value removes one.
	EditTags EditAction = "tags"
	// EditWrite puts Text in place of the written move Index of the main line, or after the last.
	EditWrite EditAction = "write"
	// EditRepair makes the repair Index of the sheet.
	EditRepair EditAction = "repair"
	// EditCut ends each line at its error. The rest of the main line becomes a comment.
	EditCut EditAction = "cut"
	// EditNothing only reads the game.
	EditNothing EditAction = "nothing"
)

// RecordEdit asks for one change to a game. Nothing is stored.
type RecordEdit struct {
	Source GameSource  `json:"source"`
	At     RecordPlace `json:"at,omitzero"`
	Action EditAction  `json:"action"`
	// Moves are in UCI, or as typed.
	Moves []string    `json:"moves,omitempty"`
	Text  string      `json:"text,omitempty"`
	Index int         `json:"index,omitempty"`
	Mark  *RecordMark `json:"mark,omitempty"`
	Tags  []RecordTag `json:"tags,omitempty"`
}

// EditedRecord is a game after a change.
type EditedRecord struct {
	// Source is what to send with the next change.
	Source GameSource `json:"source"`
	// PGN is the game in the export format. It is empty if the game could not be read in full.
	PGN    string      `json:"pgn"`
	Record GameRecord  `json:"record"`
	At     RecordPlace `json:"at"`
	// Sheet is the main line as it is written, if the game could not be read in full.
	Sheet *Scoresheet `json:"sheet,omitempty"`
	// Notice tells of what changed that the user may not see.
	Notice string `json:"notice,omitempty"`
}

// Scoresheet is a main line as it is written, legal or not.
type Scoresheet struct {
	Moves []SheetMove `json:"moves"`
	// Repairs are the ways past the first refused move, the likeliest first.
	Repairs []SheetRepair `json:"repairs"`
}

// SheetMove is one cell of a Scoresheet.
type SheetMove struct {
	Text   string `json:"text"`
	Number int    `json:"number"`
	Side   Side   `json:"side"`
}

// SheetRepair is one way to mend a Scoresheet.
type SheetRepair struct {
	// Text says what it changes.
	Text string `json:"text"`
	// Move is the index of the written move that it doubts.
	Move int `json:"move"`
	// Complete says that the moves after it are then legal.
	Complete bool `json:"complete"`
}

// LinesQuestion asks for the engine's opinion of the position after some moves.
type LinesQuestion struct {
	FEN      string `json:"fen"`
	Chess960 bool   `json:"chess960,omitempty"`
	// Moves are in UCI.
	Moves []string `json:"moves,omitempty"`
}

// EngineLines is the engine's opinion so far. Each is from a longer search than the one before.
type EngineLines struct {
	Depth int `json:"depth"`
	// Final is set on the last.
	Final      bool        `json:"final"`
	Evaluation ReviewPoint `json:"evaluation"`
	// Lines has the best first. It is empty if the game is over.
	Lines []EngineLine `json:"lines"`
	// Best says what the best move does, or how the game has ended.
	Best Explanation `json:"best"`
	// Threat says what the other side would do if it were to move.
	Threat *Explanation `json:"threat,omitempty"`
}

// EngineLine is the play that the engine expects after one move.
type EngineLine struct {
	Evaluation ReviewPoint `json:"evaluation"`
	// Moves are in UCI, and Text has them with their numbers.
	Moves []string `json:"moves"`
	Text  string   `json:"text"`
}
