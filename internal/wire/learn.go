package wire

// Courses holds every course, the easiest first.
type Courses struct {
	Courses []CourseOutline `json:"courses"`
}

// CourseOutline is a course and its lessons.
type CourseOutline struct {
	// ID is "first-steps", "rules", "play-well" or "endings".
	ID      string   `json:"id"`
	Title   string   `json:"title"`
	Summary string   `json:"summary"`
	Lessons []Lesson `json:"lessons"`
}

// Learner says who is learning, and where their day begins.
type Learner struct {
	// Visitor is what the browser has kept for someone who is no person. It is ignored for a person.
	Visitor *Progress `json:"visitor,omitempty"`
	// UTCOffset is in minutes east.
	UTCOffset int `json:"utc_offset,omitempty"`
}

// Learning is where a learner stands.
type Learning struct {
	Next NextStep `json:"next"`
	// Rating is on the scale of the puzzles, once one has been tried.
	Rating int `json:"rating,omitempty"`
	// Tried and Clean count first attempts at puzzles, and those with no wrong move or hint.
	Tried int `json:"tried"`
	Clean int `json:"clean"`
	// DailyDone counts the puzzles tried of the day's DailyTotal.
	DailyDone  int `json:"daily_done"`
	DailyTotal int `json:"daily_total"`
	// Mistakes counts those of their games that are yet to be put right.
	Mistakes int          `json:"mistakes"`
	Themes   []ThemeTally `json:"themes"`
	// Weakest is the theme that they miss most.
	Weakest *ThemeTally `json:"weakest,omitempty"`
}

// NextStep is the one thing to do now: a lesson, or else puzzles.
type NextStep struct {
	Title string `json:"title"`
	// Why is a sentence.
	Why    string `json:"why"`
	Lesson string `json:"lesson,omitempty"`
	// Set is as in a PuzzleChoice.
	Set string `json:"set,omitempty"`
}

// Theme is a kind of puzzle.
type Theme struct {
	// ID is Lichess's key, such as "fork".
	ID   string `json:"id"`
	Name string `json:"name"`
}

// ThemeTally is how a learner has done on a theme, in puzzles and in games, and the lesson that teaches it.
type ThemeTally struct {
	Theme
	Tried       int    `json:"tried"`
	Clean       int    `json:"clean"`
	Lesson      string `json:"lesson"`
	LessonTitle string `json:"lesson_title"`
}

// Puzzle is all that is needed to set one.
type Puzzle struct {
	// FEN is the position before the first of Moves, which is the opponent's.
	FEN string `json:"fen"`
	// Moves are in UCI, with spaces between.
	Moves  string `json:"moves"`
	Rating int    `json:"rating,omitempty"`
	// Played is the solver's own bad move, if the puzzle is from their game.
	Played string `json:"played,omitempty"`
}

// PuzzleResult is one line of a history.
type PuzzleResult struct {
	Puzzle string   `json:"puzzle"`
	Rating int      `json:"rating"`
	Themes []string `json:"themes,omitempty"`
	Clean  bool     `json:"clean"`
	// At is in RFC 3339, in the learner's time zone.
	At string `json:"at"`
	// Own is the puzzle itself, if it was missed and is not built in.
	Own *Puzzle `json:"own,omitempty"`
}

// PuzzleChoice asks which puzzles to do.
type PuzzleChoice struct {
	Learner
	// Set is "daily" or "mistakes" for a list, and "mixed" or a theme's id for the next one only.
	Set string `json:"set"`
}

// PuzzleList is puzzles to do in order.
type PuzzleList struct {
	Title   string         `json:"title"`
	Puzzles []ListedPuzzle `json:"puzzles"`
}

// ListedPuzzle is a puzzle, and how it has gone today.
type ListedPuzzle struct {
	Puzzle Puzzle `json:"puzzle"`
	Tried  bool   `json:"tried,omitempty"`
	Clean  bool   `json:"clean,omitempty"`
}

// PuzzleAttempt is a learner's work on a puzzle.
type PuzzleAttempt struct {
	Attempt
	Puzzle Puzzle `json:"puzzle"`
	// Hints counts those already given on this turn.
	Hints int `json:"hints,omitempty"`
	// Failed says that there has already been a wrong move or a hint.
	Failed    bool `json:"failed,omitempty"`
	UTCOffset int  `json:"utc_offset,omitempty"`
}

// PuzzleFile is what a CSV file holds.
type PuzzleFile struct {
	Puzzles []Puzzle `json:"puzzles"`
	// More says that the file holds more than are listed.
	More bool `json:"more"`
	// Skipped counts the rows that are no puzzle, and Problems says why for the first few.
	Skipped  int      `json:"skipped"`
	Problems []string `json:"problems"`
}

// MistakesProgress is one line of the search for a player's mistakes. The last holds them.
type MistakesProgress struct {
	// Done and Total count positions.
	Done  int         `json:"done"`
	Total int         `json:"total"`
	List  *PuzzleList `json:"list,omitempty"`
	// Results are for a visitor's browser to keep. A person's are stored.
	Results []PuzzleResult `json:"results,omitempty"`
}

// WorksheetRequest names what to print: one of Lesson, Theme, Puzzles and Positions.
type WorksheetRequest struct {
	Lesson string `json:"lesson,omitempty"`
	// Theme is a theme's id, or "mixed". It goes with Level, from 0 to 2, Count, and Sheet, from 1.
	Theme   string   `json:"theme,omitempty"`
	Level   int      `json:"level,omitempty"`
	Count   int      `json:"count,omitempty"`
	Sheet   int      `json:"sheet,omitempty"`
	Puzzles []Puzzle `json:"puzzles,omitempty"`
	// Positions has a FEN or an EPD record on each line.
	Positions string `json:"positions,omitempty"`
}

// Worksheet is diagrams to print, and their answers.
type Worksheet struct {
	Title string          `json:"title"`
	Items []WorksheetItem `json:"items"`
}

// WorksheetItem is one diagram.
type WorksheetItem struct {
	Exercise Exercise `json:"exercise"`
	Answer   string   `json:"answer"`
}
