package wire

// Picture is one of the fixed set from which a person chooses theirs.
type Picture string

// The pictures.
const (
	Cat      Picture = "cat"
	Dog      Picture = "dog"
	Rabbit   Picture = "rabbit"
	Bird     Picture = "bird"
	Fish     Picture = "fish"
	Turtle   Picture = "turtle"
	Squirrel Picture = "squirrel"
	Snail    Picture = "snail"
	Panda    Picture = "panda"
	Rocket   Picture = "rocket"
	Flower   Picture = "flower"
	Star     Picture = "star"
)

// Pictures lists every picture.
var Pictures = []Picture{Cat, Dog, Rabbit, Bird, Fish, Turtle, Squirrel, Snail, Panda, Rocket, Flower, Star}

// Person is someone who plays and learns.
type Person struct {
	ID      string  `json:"id"`
	Name    string  `json:"name"`
	Picture Picture `json:"picture"`
}

// NewPerson asks for a person.
type NewPerson struct {
	// Name is a first name.
	Name string `json:"name"`
	// Picture is drawn at random by default.
	Picture Picture `json:"picture,omitempty"`
	// RetryKey is random text of 16 characters or more. Asking again with the same key gives the same answer.
	RetryKey string `json:"retry_key,omitempty"`
}

// Profile is a person, and the token with which one device acts for them.
type Profile struct {
	Person
	Token string `json:"token"`
}

// PersonChange changes the fields that it holds.
type PersonChange struct {
	Name    *string `json:"name,omitempty"`
	Picture Picture `json:"picture,omitempty"`
}

// DeviceCode brings a person onto other devices, until it expires or is replaced.
type DeviceCode struct {
	Code    string `json:"code"`
	Minutes int    `json:"minutes"`
}

// CodeEntry is a DeviceCode as it was typed or scanned.
type CodeEntry struct {
	Code string `json:"code"`
	// RetryKey is as in NewPerson.
	RetryKey string `json:"retry_key,omitempty"`
}

// Belongings are what a visitor's device holds, for a person to adopt.
type Belongings struct {
	// Seats has 100 at most.
	Seats []HeldSeat `json:"seats,omitempty"`
	// Solved, Stars and Puzzles are as in Progress.
	Solved  []string       `json:"solved,omitempty"`
	Stars   map[string]int `json:"stars,omitempty"`
	Puzzles []PuzzleResult `json:"puzzles,omitempty"`
	// Collection is the visitor's key to their collection.
	Collection string `json:"collection,omitempty"`
}

// HeldSeat is a token and its game.
type HeldSeat struct {
	Game  string `json:"game"`
	Token string `json:"token"`
	// Sides and Organiser say what the token holds. Only a backup keeps them.
	Sides     []Side `json:"sides,omitempty"`
	Organiser bool   `json:"organiser,omitempty"`
}

// Adopted lists the seats that are now the person's. Any other is unknown, or another person's.
type Adopted struct {
	Seats []HeldSeat `json:"seats"`
}

// Progress is what a person has learned.
type Progress struct {
	// Solved holds each solved exercise as "LESSON/EXERCISE", in the order solved.
	Solved []string `json:"solved"`
	// Stars holds the most earned at each of those that give any.
	Stars map[string]int `json:"stars,omitempty"`
	// Puzzles is a visitor's history, oldest first. A person's stays in the store.
	Puzzles []PuzzleResult `json:"puzzles,omitempty"`
}

// Results are those of a person's finished games.
type Results struct {
	Score
	// Opponents has people first, the most played first, then the computer's levels in order.
	Opponents []OpponentScore `json:"opponents"`
}

// Score counts games from one player's side.
type Score struct {
	Won   int `json:"won"`
	Drawn int `json:"drawn"`
	Lost  int `json:"lost"`
}

// OpponentScore is a person's score against someone, or against one level of the computer.
type OpponentScore struct {
	Entrant
	Score
}

// Done is the answer of an operation that has nothing more to say.
type Done struct{}
