package wire

// NewClass asks for a class.
type NewClass struct {
	Name string `json:"name"`
	// RetryKey is as in NewPerson.
	RetryKey string `json:"retry_key,omitempty"`
}

// ClassSummary is a class as a list shows it.
type ClassSummary struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Pupils  int    `json:"pupils"`
	Teaches bool   `json:"teaches"`
	// Attends says that the caller is one of the pupils.
	Attends bool `json:"attends"`
}

// Class is a class, as much of it as the caller may see.
type Class struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Teaches bool   `json:"teaches"`
	// CanTakeOver says that whoever asks is at the host machine, and is not the teacher.
	CanTakeOver bool        `json:"can_take_over,omitempty"`
	Work        []ClassWork `json:"work"`
	// Pupils are by name. A pupil is given only themselves.
	Pupils []Pupil `json:"pupils"`
	// Offered is the work that the teacher can set.
	Offered []ClassWork `json:"offered,omitempty"`
	// Round is the latest, for the teacher.
	Round *ClassRound `json:"round,omitempty"`
}

// WorkKey names a lesson, or else a theme of puzzles.
type WorkKey struct {
	Lesson string `json:"lesson,omitempty"`
	Theme  string `json:"theme,omitempty"`
}

// ClassWork is a lesson to finish, or some puzzles to try.
type ClassWork struct {
	WorkKey
	Title string `json:"title"`
	// Course is the title of a lesson's course.
	Course string `json:"course,omitempty"`
	// Goal is the number of exercises or puzzles.
	Goal int `json:"goal"`
}

// Pupil is one line of a class's grid.
type Pupil struct {
	Person
	// Label is the name, with what tells namesakes apart.
	Label    string `json:"label"`
	Namesake bool   `json:"namesake,omitempty"`
	// Work follows that of the class.
	Work []WorkDone `json:"work"`
	// Troubles are what the pupil gets wrong, set as work or not, the worst first.
	Troubles []Trouble `json:"troubles"`
}

// WorkDone is how far a pupil is with some work.
type WorkDone struct {
	// Done counts the exercises solved, or the puzzles tried, up to the goal. Wrong counts those that had a wrong answer.
	Done  int `json:"done"`
	Wrong int `json:"wrong"`
}

// Trouble is a lesson or a theme in which a pupil has gone wrong.
type Trouble struct {
	WorkKey
	Title string `json:"title"`
	// Wrong is how many of the Tried exercises or puzzles had a wrong answer.
	Wrong int `json:"wrong"`
	Tried int `json:"tried"`
	// Exercises are those of a lesson that had one.
	Exercises []MissedExercise `json:"exercises,omitempty"`
}

// MissedExercise is an exercise to which a pupil gave wrong answers.
type MissedExercise struct {
	// Number is its place in the lesson, from 1.
	Number   int    `json:"number"`
	Question string `json:"question"`
	Misses   int    `json:"misses"`
	Solved   bool   `json:"solved"`
}

// ClassRound is a class's round of games.
type ClassRound struct {
	Games []string `json:"games"`
	// LeftOver is the id of the odd pupil.
	LeftOver string `json:"left_over,omitempty"`
	Clock    string `json:"clock"`
}

// ClassChangeType tells the changes of a class apart.
type ClassChangeType string

// The changes.
const (
	RenameClass   ClassChangeType = "rename"
	AddPupils     ClassChangeType = "add"
	RenamePupil   ClassChangeType = "rename-pupil"
	DeletePupil   ClassChangeType = "delete-pupil"
	SetWork       ClassChangeType = "set"
	UnsetWork     ClassChangeType = "unset"
	PairEveryone  ClassChangeType = "pair"
	TakeClassOver ClassChangeType = "take-over"
)

// ClassChange is one act of a teacher.
type ClassChange struct {
	Type  ClassChangeType `json:"type"`
	Name  string          `json:"name,omitempty" when:"rename rename-pupil"`
	Names []string        `json:"names,omitempty" when:"add"`
	Pupil string          `json:"pupil,omitempty" when:"rename-pupil delete-pupil"`
	Work  WorkKey         `json:"work,omitzero" when:"set unset"`
	// Puzzles is the goal of a theme.
	Puzzles int      `json:"puzzles,omitempty" when:"set?"`
	Absent  []string `json:"absent,omitempty" when:"pair"`
	Clock   string   `json:"clock,omitempty" when:"pair"`
}

// ClassCommand is a change that counts once, however often it is sent.
type ClassCommand struct {
	// ID is as in EventCommand.
	ID     string      `json:"id"`
	Change ClassChange `json:"change"`
}
