package wire

// RuleSetName names a rule set.
type RuleSetName string

// The rule sets.
const (
	Friendly   RuleSetName = "friendly"
	Online     RuleSetName = "online"
	Tournament RuleSetName = "tournament"
)

// SideChoice is the seat that the creator of a game asks for.
type SideChoice string

// The seats that can be asked for. Both is for two players at one screen, and none for an organiser.
const (
	ChooseWhite  SideChoice = "white"
	ChooseBlack  SideChoice = "black"
	ChooseRandom SideChoice = "random"
	ChooseBoth   SideChoice = "both"
	ChooseNone   SideChoice = "none"
)

// NewGame asks for a game.
type NewGame struct {
	// Rules defaults to friendly.
	Rules RuleSetName `json:"rules,omitempty"`
	// Side defaults to white.
	Side SideChoice `json:"side,omitempty"`
	// Clock is "5+3", "30s+0", "5d3", "5b3" or "40/90+30,30+30". The default is no clock.
	Clock string `json:"clock,omitempty"`
	FEN   string `json:"fen,omitempty"`
	// Chess960 without a FEN draws one of the 960 arrays.
	Chess960 bool `json:"chess960,omitempty"`
	// TouchMove defaults to what the rule set says.
	TouchMove   *bool `json:"touch_move,omitempty"`
	ManualPress bool  `json:"manual_press,omitempty"`
	// Computer seats the computer opposite, at this level from 1 to 8.
	Computer int    `json:"computer,omitempty"`
	Name     string `json:"name,omitempty"`
	// Opponent names Black when Side is both or none; Name is then White's.
	Opponent string `json:"opponent,omitempty"`
	// People holds the tokens of the people who sit at one screen, when Side is both.
	// Without it, a person who creates such a game has White.
	People *BySide `json:"people,omitempty"`
}

// BySide holds a secret for either side, or for both.
type BySide struct {
	White string `json:"white,omitempty"`
	Black string `json:"black,omitempty"`
}

// Created is a new game. Its secrets are given this once.
type Created struct {
	ID    string `json:"id"`
	Token string `json:"token"`
	// Invite takes the other seat. It is empty when no seat is free, and for an organiser.
	Invite string `json:"invite"`
	// Invites take the two seats of an organiser's game.
	Invites *BySide `json:"invites,omitempty"`
	// Seats are the sides that Token holds. An organiser's token holds none, and can abort the game.
	Seats []Side `json:"seats"`
	// Notes are the remarks on FEN, such as a castling right that was dropped.
	Notes []Note `json:"notes,omitempty"`
}

// Join asks for the free seat of a game.
type Join struct {
	Invite string `json:"invite"`
	Name   string `json:"name,omitempty"`
	// RetryKey is random text of 16 characters or more. If the answer is lost,
	// joining again with the same key gives the same token.
	RetryKey string `json:"retry_key,omitempty"`
}

// InviteQuestion asks what an invitation is for, and takes no seat.
type InviteQuestion struct {
	Invite string `json:"invite"`
}

// InvitedSeat is what an invitation is for.
type InvitedSeat struct {
	Side Side    `json:"side"`
	Game Summary `json:"game"`
	// Taken says that someone has used the invitation.
	Taken bool `json:"taken"`
	// Organiser says that whoever asks set the game up for others.
	Organiser bool `json:"organiser"`
}

// Joined is a seat just taken.
type Joined struct {
	Token string `json:"token"`
	Seats []Side `json:"seats"`
}

// GameList is a list of games, the latest first.
type GameList struct {
	Games []Summary `json:"games"`
	// Next is the "after" parameter of the next page, if there is one.
	Next string `json:"next,omitempty"`
}

// Summary is a game as a list shows it.
type Summary struct {
	ID string `json:"id"`
	// Created is in milliseconds since 1970.
	Created int64       `json:"created"`
	Rules   RuleSetName `json:"rules"`
	Clock   string      `json:"clock"`
	White   Entrant     `json:"white"`
	Black   Entrant     `json:"black"`
	Phase   Phase       `json:"phase"`
	Ply     int         `json:"ply"`
	FEN     string      `json:"fen"`
	Turn    Side        `json:"turn"`
	Result  string      `json:"result"`
	Ending  *string     `json:"ending"`
	// Last is the two squares of the last move, such as "e1g1".
	Last string `json:"last,omitempty"`
	// Check is the square of the king in check.
	Check  string  `json:"check,omitempty"`
	Clocks *Clocks `json:"clocks"`
	Paused bool    `json:"paused"`

	Chess960 bool `json:"chess960,omitempty"`
	// RematchOffer and Rematch are as in Status.
	RematchOffer Side   `json:"rematch_offer,omitempty"`
	Rematch      string `json:"rematch,omitempty"`
	// Seats are the sides on which the person who asks is seated.
	Seats []Side `json:"seats,omitempty"`
}

// Entrant is a seat as a list shows it.
type Entrant struct {
	Name string `json:"name"`
	// Computer is the level of the computer in this seat.
	Computer int `json:"computer,omitempty"`
}

// Info describes a server and what a new game can be.
type Info struct {
	Version string `json:"version"`
	// Origin begins the links that other devices can open, such as
	// "http://192.168.1.20:8064". It is null when only this machine can connect.
	Origin *string `json:"origin"`
	// CanList says whether the requester may list and export every game.
	CanList bool `json:"can_list"`
	// CanBackUp says whether this caller may download a backup of everything.
	CanBackUp bool      `json:"can_back_up"`
	RuleSets  []RuleSet `json:"rule_sets"`
	Levels    []Level   `json:"levels"`
	// Clocks are common time controls, the fastest first.
	Clocks []string `json:"clocks"`
	// Encodings are those in which a file that is not Unicode can be read, the default first.
	Encodings []string `json:"encodings"`
}

// RuleSet describes a rule set for a form.
type RuleSet struct {
	ID   RuleSetName `json:"id"`
	Name string      `json:"name"`
	Text string      `json:"text"`
	// TouchMove is its default.
	TouchMove bool `json:"touch_move"`
	// Options lists which of "touch_move" and "manual_press" may be chosen with it.
	Options []string `json:"options"`
}

// Level describes a strength of the computer for a form.
type Level struct {
	Level int    `json:"level"`
	Name  string `json:"name"`
	Text  string `json:"text"`
}

// MatchedLevel is the computer's level against which someone should win about half the time.
type MatchedLevel struct {
	Level int `json:"level"`
	// Games counts the games that it rests on.
	Games int `json:"games"`
}

// Hint is the move that the engine suggests.
type Hint struct {
	// Ply is that of the position which it is for.
	Ply int    `json:"ply"`
	UCI string `json:"uci"`
	SAN string `json:"san"`
	Explanation
}

// QRRequest asks for a QR code. It is a body, so that no invitation is in a URL.
type QRRequest struct {
	Text string `json:"text"`
}

// QRCode is drawn as <svg viewBox="0 0 size size"><path d="path"/></svg>,
// dark on light. Its quiet margin is included.
type QRCode struct {
	Size int    `json:"size"`
	Path string `json:"path"`
}

// Health is the answer of a server whose store answers.
type Health struct {
	Status string `json:"status"`
}
