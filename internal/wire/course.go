package wire

// Course is the whole rules course, in the requester's language.
type Course struct {
	Lessons []Lesson `json:"lessons"`
}

// Lesson teaches one rule.
type Lesson struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Summary string `json:"summary"`
	// Chapter is the title of the group of lessons that this one belongs to.
	Chapter string `json:"chapter"`
	// Articles are the numbers of the FIDE articles that it covers.
	Articles []string      `json:"articles"`
	Points   []LessonPoint `json:"points"`
	// Exercises holds their ids, the easiest first.
	Exercises []string `json:"exercises"`
	// Themes are those of the puzzles that it leads to.
	Themes []Theme `json:"themes,omitempty"`
}

// LessonPoint is a paragraph and its diagram.
type LessonPoint struct {
	Title string `json:"title"`
	// Items is a list that follows the text.
	Items []string `json:"items,omitempty"`
	FEN   string   `json:"fen"`
	// Clocks go with the diagram, in a lesson about time.
	Clocks *Clocks `json:"clocks,omitempty"`
	// Spoken describes the diagram in words.
	Spoken string `json:"spoken"`
	Explanation
}

// Attempt is a learner's work on an exercise. Only its being solved or missed is kept, and only for a person.
type Attempt struct {
	// Steps are the earlier steps that were found right, in order.
	Steps []string `json:"steps,omitempty"`
	// Step is the one to judge: a square, a move in UCI, a written move or an option's id.
	Step string `json:"step,omitempty"`
	// Hint asks for a right next step.
	Hint bool `json:"hint,omitempty"`
}

// ExerciseInput says how an exercise is answered, besides by its options.
type ExerciseInput string

// The ways to answer.
const (
	InputNone   ExerciseInput = "none"
	InputSquare ExerciseInput = "square"
	InputMove   ExerciseInput = "move"
	InputText   ExerciseInput = "text"
)

// Exercise is an exercise as it stands after the right steps of an Attempt.
type Exercise struct {
	// Explanation is the question, and what is drawn on the board for it.
	Explanation
	// Note is a further fact, such as the moves played.
	Note string `json:"note,omitempty"`
	FEN  string `json:"fen"`
	// Spoken reads the position out.
	Spoken string `json:"spoken"`
	// View is the side at the bottom of the board.
	View Side `json:"view"`
	// Last is the move that led to the position, in UCI.
	Last string `json:"last,omitempty"`
	// Check is the square of the king in check, unless that would give the answer away.
	Check  string  `json:"check,omitempty"`
	Clocks *Clocks `json:"clocks,omitempty"`

	// Kingless says that the board is no chess position. Stars are to be collected, and Walls cannot be entered.
	Kingless bool     `json:"kingless,omitempty"`
	Stars    []string `json:"stars,omitempty"`
	Walls    []string `json:"walls,omitempty"`

	Input   ExerciseInput    `json:"input"`
	Options []ExerciseOption `json:"options"`
	// Legal holds the legal moves in UCI, where the board may point them out.
	Legal []string `json:"legal,omitempty"`
	// Hand is the FEN letter of the piece to place next.
	Hand string `json:"hand,omitempty"`
	// Found holds the answers given so far, out of Wanted, where there are several to find.
	Found  []ExerciseOption `json:"found"`
	Wanted int              `json:"wanted,omitempty"`
	Solved bool             `json:"solved"`

	// Lost says that it can only be begun again.
	Lost bool `json:"lost,omitempty"`
	// Earned is from 1 to 3 stars once it is solved, in a course that gives them.
	Earned int `json:"earned,omitempty"`
	// Failed says that a puzzle has had a wrong move or a hint. Result is its line of history, given once.
	Failed bool          `json:"failed,omitempty"`
	Result *PuzzleResult `json:"result,omitempty"`

	// Feedback judges the Attempt's step.
	Feedback *Feedback `json:"feedback,omitempty"`
	// Hint is a right next step, if one was asked for.
	Hint *ExerciseOption `json:"hint,omitempty"`
	// Advice is the hint as a sentence.
	Advice string `json:"advice,omitempty"`
}

// ExerciseOption is a step and its wording.
type ExerciseOption struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// Feedback says whether a step was right, and why.
type Feedback struct {
	Right bool `json:"right"`
	Explanation
	// Mate is there when the answer rests on a mate being possible.
	Mate *PossibleMate `json:"mate,omitempty"`
	// Frames are shown in turn before the exercise's own board: a right move that has a reply, or a wrong one and its refutation.
	Frames []Frame `json:"frames,omitempty"`
}

// Frame is the board after a move.
type Frame struct {
	FEN string `json:"fen"`
	// Last is the move, in UCI.
	Last  string `json:"last"`
	Check string `json:"check,omitempty"`
}

// PossibleMate is a checkmate that legal moves can reach from an exercise's position.
type PossibleMate struct {
	FEN string `json:"fen"`
	// Check is the square of the mated king.
	Check string `json:"check"`
	// Spoken reads the position out.
	Spoken string `json:"spoken"`
}
