package wire

// Side is one of the two players.
type Side string

// The two sides.
const (
	White Side = "white"
	Black Side = "black"
)

// Phase says how far a game has come.
type Phase string

// The phases of a game. It waits until both seats are taken.
const (
	Waiting Phase = "waiting"
	Playing Phase = "playing"
	Over    Phase = "over"
)

// State is a whole game, in the requester's language. It never holds a token
// or an invitation.
type State struct {
	ID string `json:"id"`
	// Created is in milliseconds since 1970.
	Created  int64    `json:"created"`
	Settings Settings `json:"settings"`
	Start    Start    `json:"start"`
	Status
	// Moves are the moves played, in UCI.
	Moves []string `json:"moves"`
	// Plies describes each of Moves.
	Plies []Ply `json:"plies"`
	// Notices are the latest things that happened besides moves, oldest first.
	Notices []Notice `json:"notices"`
	// Trouble is that of Presence, for those who use no WebSocket.
	Trouble string `json:"trouble,omitempty"`
}

// Update brings a State forward: keep its first Keep plies and moves, append
// Plies and Notices, and replace every field of its Status.
type Update struct {
	Status  Status   `json:"status"`
	Keep    int      `json:"keep"`
	Plies   []Ply    `json:"plies"`
	Notices []Notice `json:"notices"`
}

// Apply brings s forward by u.
func (s *State) Apply(u *Update) {
	keep := min(u.Keep, len(s.Plies))
	s.Status = u.Status
	// Clipping makes append copy, so that earlier copies of s stay as they were.
	s.Plies = append(s.Plies[:keep:keep], u.Plies...)
	s.Moves = s.Moves[:keep:keep]
	for _, ply := range u.Plies {
		s.Moves = append(s.Moves, ply.UCI)
	}
	s.Notices = append(s.Notices[:len(s.Notices):len(s.Notices)], u.Notices...)
}

// Settings are what was chosen when the game was created.
type Settings struct {
	Rules RuleSetName `json:"rules"`
	// Clock is the time control as typed, such as "5+3"; empty without a clock.
	Clock       string `json:"clock"`
	Chess960    bool   `json:"chess960"`
	TouchMove   bool   `json:"touch_move"`
	ManualPress bool   `json:"manual_press"`
	// ShowLegal says whether a board may mark legal targets.
	ShowLegal bool `json:"show_legal"`
	Premoves  bool `json:"premoves"`
	Takebacks bool `json:"takebacks"`
	// PenalisesIllegal says that an illegal move is an offence, not a free try.
	PenalisesIllegal bool `json:"penalises_illegal"`
	// AutomaticDraws says that repetition and fifty moves need no claim.
	AutomaticDraws bool `json:"automatic_draws"`
	// OneScreen says that one token holds both seats.
	OneScreen bool `json:"one_screen"`
	// Hints says that a seat may ask the engine for a move.
	Hints bool `json:"hints"`
}

// Start is the position before the first move.
type Start struct {
	FEN string `json:"fen"`
	// Check is the square of the king in check.
	Check string `json:"check,omitempty"`
}

// Status is the part of a game that changes as a whole with each event.
type Status struct {
	// Seq counts the events stored so far.
	Seq int `json:"seq"`
	// Ply counts the half-moves on the board.
	Ply   int    `json:"ply"`
	FEN   string `json:"fen"`
	Turn  Side   `json:"turn"`
	Phase Phase  `json:"phase"`
	// Result is "1-0", "0-1", "1/2-1/2" or "*".
	Result string `json:"result"`
	// Ending is a code such as "checkmate" or "timeout".
	Ending  *string `json:"ending"`
	Ruling  *Ruling `json:"ruling"`
	Players Players `json:"players"`
	Clocks  *Clocks `json:"clocks"`
	Paused  bool    `json:"paused"`
	// Thinking says that the computer has something to do.
	Thinking bool `json:"thinking,omitempty"`
	// Legal holds the legal moves in UCI, a promotion once for each piece.
	// It is empty once the game is over, and takes no account of touch-move.
	Legal []string `json:"legal"`
	// Castlings describes those of Legal that castle.
	Castlings []Castling `json:"castlings"`
	// Touched are the squares touched on this turn, in order.
	Touched []string `json:"touched"`
	// Bound are the squares of the pieces that must be moved or taken.
	Bound []string `json:"bound"`
	// Binding says what must be done with them.
	Binding *Explanation `json:"binding,omitempty"`
	// Claims are the draws that can be claimed now.
	Claims []Claim `json:"claims"`
	// MustPress is the side that has moved and not yet pressed its clock.
	MustPress     *Side `json:"must_press"`
	DrawOffer     *Side `json:"draw_offer"`
	TakebackOffer *Side `json:"takeback_offer"`
	PauseOffer    *Side `json:"pause_offer"`
	RematchOffer  *Side `json:"rematch_offer"`
	// Rematch is the id of the next game. Each token holds a seat there too.
	Rematch *string `json:"rematch"`
}

// Players are the two seats.
type Players struct {
	White Player `json:"white"`
	Black Player `json:"black"`
}

// Player is one seat.
type Player struct {
	// Name is text from a user, and may be empty.
	Name   string `json:"name"`
	Seated bool   `json:"seated"`
	// Computer is the level of the computer in this seat.
	Computer int `json:"computer,omitempty"`
	// IllegalMoves counts this side's penalised illegal moves.
	IllegalMoves int `json:"illegal_moves,omitempty"`
	// Can lists the commands that are worth offering to this seat now.
	Can []CommandType `json:"can"`
}

// Clocks are the times left when the message was written.
type Clocks struct {
	WhiteMS int64 `json:"white_ms"`
	BlackMS int64 `json:"black_ms"`
	// Running is the side whose time is passing.
	Running *Side `json:"running"`
	// DelayMS passes before the running side's main time does.
	DelayMS int64 `json:"delay_ms"`
}

// Ply is one half-move, ready to be shown.
type Ply struct {
	UCI string `json:"uci"`
	// SAN uses the piece letters that the requester asked for.
	SAN  string `json:"san"`
	Side Side   `json:"side"`
	// Number is the move number on a scoresheet.
	Number int    `json:"number"`
	From   string `json:"from"`
	// To is where the piece lands; the king, when castling.
	To string `json:"to"`
	// FEN is the position after the move.
	FEN string `json:"fen"`
	// Check is the square of the king that is now in check.
	Check string `json:"check,omitempty"`
	// Spoken is the move in words, such as "knight f6, check".
	Spoken string `json:"spoken"`
	// Captured is the FEN letter of the piece taken.
	Captured string `json:"captured,omitempty"`
	// Surprise explains en passant, castling or a promotion.
	Surprise *Explanation `json:"surprise,omitempty"`
	// Opening is that of the position after it, if this has a name. A game bears the last such name.
	Opening *Opening `json:"opening,omitempty"`
}

// Castling is a legal castling. Moving the king onto its rook always plays it.
type Castling struct {
	UCI    string `json:"uci"`
	King   string `json:"king"`
	KingTo string `json:"king_to"`
	Rook   string `json:"rook"`
	RookTo string `json:"rook_to"`
}
