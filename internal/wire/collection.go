package wire

// The collection's operations take a person's token. A visitor sends instead a key of their own making,
// which their device keeps: "visitor-" and 16 or more random letters or digits.

// GameOrigin says how a game came to be in a collection.
type GameOrigin string

// The origins. A shared game was imported by the server's owner, for everyone.
const (
	SavedOrigin    GameOrigin = "saved"
	PlayedOrigin   GameOrigin = "played"
	ImportedOrigin GameOrigin = "imported"
	SharedOrigin   GameOrigin = "shared"
)

// KeptGame is a game of the collection.
type KeptGame struct {
	PGN    string     `json:"pgn"`
	Origin GameOrigin `json:"origin"`
	// Version is 0 until the game has been saved.
	Version int `json:"version"`
}

// GameToSave is the text of one game, which may have illegal moves. It is kept exactly.
type GameToSave struct {
	PGN string `json:"pgn"`
	// Version, if given, is the one that this replaces. If there is a later one, the save is refused as "stale".
	Version *int `json:"version,omitempty"`
}

// SavedGame says that a game is stored.
type SavedGame struct {
	Version int `json:"version"`
}

// GameSearch describes games. All that it gives must hold.
type GameSearch struct {
	// FEN and Moves give a position that must arise, as in a Question.
	FEN      string   `json:"fen,omitempty"`
	Chess960 bool     `json:"chess960,omitempty"`
	Moves    []string `json:"moves,omitempty"`
	// Words are looked for in the players, the event, the site, the opening, its code and the year.
	// They may instead be a FEN, or moves from "1." on, which come before Moves.
	Words   string `json:"words,omitempty"`
	White   string `json:"white,omitempty"`
	Black   string `json:"black,omitempty"`
	Opening string `json:"opening,omitempty"`
	Result  string `json:"result,omitempty"`
	Since   string `json:"since,omitempty"`
	Until   string `json:"until,omitempty"`
	// File and Import are as in a FoundFile and an ImportStep.
	File   string `json:"file,omitempty"`
	Import int64  `json:"import,omitempty"`
	// Own keeps the games that one has played or saved, and those in which a player has one's name.
	Own bool `json:"own,omitempty"`
}

// GameOrder is an order of the games that were found.
type GameOrder string

// The orders.
const (
	LastAdded GameOrder = "added"
	Newest    GameOrder = "newest"
	Oldest    GameOrder = "oldest"
	Strongest GameOrder = "strongest"
)

// SearchPage asks for some of the games of a search, and for its tree.
type SearchPage struct {
	Search GameSearch `json:"search"`
	Order  GameOrder  `json:"order,omitempty"`
	// Count games are listed, 100 at most, from the place First on. The first place is 0.
	First int `json:"first,omitempty"`
	Count int `json:"count,omitempty"`
	// Around, the id of a game, takes the place of First: the list begins with the game before it.
	Around string `json:"around,omitempty"`
}

// FoundGames answers a SearchPage.
type FoundGames struct {
	GameCount
	// Empty says that the collection has no game at all.
	Empty bool `json:"empty"`
	// Deletable counts the games found that the caller may delete.
	Deletable int `json:"deletable"`
	// Position is the one that was searched for, or else the starting position. Line leads to it, as "1. e4 c5".
	Position Answer      `json:"position"`
	Line     string      `json:"line"`
	First    int         `json:"first"`
	Rows     []FoundGame `json:"rows"`
	// Tree has the moves played from the position, the most played first.
	Tree []TreeMove `json:"tree"`
}

// GameCount counts games by result. Games includes those that have none.
type GameCount struct {
	Games int `json:"games"`
	White int `json:"white"`
	Draws int `json:"draws"`
	Black int `json:"black"`
}

// TreeMove is a move of an opening tree.
type TreeMove struct {
	UCI string `json:"uci"`
	SAN string `json:"san"`
	GameCount
	// Opening is that of the position that it leads to, if this has a name.
	Opening *Opening `json:"opening,omitempty"`
}

// FoundGame is a row of a list of games. What is unknown is left out.
type FoundGame struct {
	ID        string     `json:"id"`
	Origin    GameOrigin `json:"origin"`
	Deletable bool       `json:"deletable"`
	// Unmended says that it was saved with an error, and is described as far as it is legal.
	Unmended bool `json:"unmended,omitempty"`
	// Ply is the number of half-moves after which it first reaches the position, of Plies.
	Ply         int    `json:"ply"`
	Plies       int    `json:"plies"`
	White       string `json:"white,omitempty"`
	Black       string `json:"black,omitempty"`
	WhiteRating int    `json:"white_rating,omitempty"`
	BlackRating int    `json:"black_rating,omitempty"`
	Event       string `json:"event,omitempty"`
	Date        string `json:"date,omitempty"`
	Result      string `json:"result"`
	ECO         string `json:"eco,omitempty"`
	Opening     string `json:"opening,omitempty"`
}

// FoundFiles lists the files that a collection's games were imported from, the latest first.
type FoundFiles struct {
	Files []FoundFile `json:"files"`
}

// FoundFile is a file, and how many of its games are in the collection.
type FoundFile struct {
	Name  string `json:"name"`
	Games int    `json:"games"`
}

// DeletedGames counts the games that are gone. Those that were played here stay, and so do
// the shared ones, unless the request comes from the server's own machine.
type DeletedGames struct {
	Deleted int `json:"deleted"`
}

// UploadedFile is a file of an import. The body of an import is a JSON list of them on one line, then their contents.
type UploadedFile struct {
	Name string `json:"name"`
	Size int    `json:"size"`
}

// ImportStep tells how far an import has come. The counts are totals, and the lists hold what is new.
type ImportStep struct {
	// Import tells this import from any other.
	Import int64 `json:"import"`
	// Read is the number of bytes of the files that have been read.
	Read       int64 `json:"read"`
	Added      int   `json:"added"`
	Duplicates int   `json:"duplicates"`
	Refused    int   `json:"refused"`
	// Faults tells why, for each file that cannot be read and the first hundred games that are refused.
	Faults []ImportFault `json:"faults,omitempty"`
	// Doubts are the files whose encoding had to be assumed.
	Doubts []EncodingDoubt `json:"doubts,omitempty"`
	// Only is the id of the game, in the last step of an import that has exactly one.
	Only string `json:"only,omitempty"`
	Done bool   `json:"done,omitempty"`
}

// ImportFault is a game, or a whole file, that was left out.
type ImportFault struct {
	Text string `json:"text"`
	// The rest is for a game: where it is, and its text unless that is very long.
	File  string `json:"file,omitempty"`
	Game  int    `json:"game,omitempty"`
	Line  int    `json:"line,omitempty"`
	White string `json:"white,omitempty"`
	Black string `json:"black,omitempty"`
	PGN   string `json:"pgn,omitempty"`
}

// EncodingDoubt shows a word of a file as each encoding would read it, beginning with the one that was assumed.
type EncodingDoubt struct {
	File string `json:"file"`
	// Upload is the number of the UploadedFile that holds it, from 0.
	Upload   int               `json:"upload"`
	Readings []EncodingReading `json:"readings"`
}

// EncodingReading is a word as an encoding reads it.
type EncodingReading struct {
	Encoding string `json:"encoding"`
	Text     string `json:"text"`
}

// Opening is a named position.
type Opening struct {
	ECO  string `json:"eco"`
	Name string `json:"name"`
}
