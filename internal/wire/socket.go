package wire

// ClientMessageType tells the messages of a client apart.
type ClientMessageType string

// What a client sends on a game's WebSocket.
const (
	TypeHello   ClientMessageType = "hello"
	TypeCommand ClientMessageType = "command"
	TypePing    ClientMessageType = "ping"
)

// ClientMessage is what a client sends on a game's WebSocket. Without a hello,
// the token and the seq are those of the request that opened it, if it had any.
type ClientMessage struct {
	Type ClientMessageType `json:"type"`
	// Token is a seat's or a person's. Without one the client watches.
	Token string `json:"token,omitempty" when:"hello?"`
	// Seq is that of the state which the client still has, in this language and notation.
	Seq     *int     `json:"seq,omitempty" when:"hello?"`
	Command *Command `json:"command,omitempty" when:"command"`
}

// ServerMessageType tells the messages of the server apart.
type ServerMessageType string

// What the server sends on a game's WebSocket.
const (
	TypeWelcome  ServerMessageType = "welcome"
	TypeState    ServerMessageType = "state"
	TypeUpdate   ServerMessageType = "update"
	TypeAck      ServerMessageType = "ack"
	TypeRefusal  ServerMessageType = "refusal"
	TypePresence ServerMessageType = "presence"
	TypePong     ServerMessageType = "pong"
	TypeFatal    ServerMessageType = "fatal"
)

// ServerMessage is what the server sends on a game's WebSocket. A hello is
// answered by a welcome, then a state or an update. A command is answered by a
// refusal, or by an ack once it is stored and its update has been sent. After
// a fatal message the server closes the socket, and reconnecting will not help.
type ServerMessage struct {
	Type ServerMessageType `json:"type"`
	// Seats are the sides that the token holds; left out for a watcher.
	Seats []Side `json:"seats,omitempty" when:"welcome?"`
	// Organiser says that the token is that of whoever set the game up for others.
	Organiser bool    `json:"organiser,omitempty" when:"welcome?"`
	State     *State  `json:"state,omitempty" when:"state"`
	Update    *Update `json:"update,omitempty" when:"update"`
	// ID is that of the command being answered.
	ID       string    `json:"id,omitempty" when:"ack refusal"`
	Error    *Refusal  `json:"error,omitempty" when:"refusal fatal"`
	Presence *Presence `json:"presence,omitempty" when:"presence"`
}

// Presence says who is connected to a game. It is not stored, and has no seq.
type Presence struct {
	White    bool `json:"white"`
	Black    bool `json:"black"`
	Watchers int  `json:"watchers"`
	// Awaited is a side that is away on its turn, or while the other waits in a pause.
	Awaited Side `json:"awaited,omitempty"`
	// ClaimAbsenceMS is set along with Awaited: after so long, the other may send claim-absence, or resume alone.
	ClaimAbsenceMS *int64 `json:"claim_absence_ms,omitempty"`
	// Trouble says that the outside engine has failed, and that the built-in one moves instead.
	Trouble string `json:"trouble,omitempty"`
}
