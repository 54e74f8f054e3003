package wire

// EventSystem is a way of pairing.
type EventSystem string

// The systems.
const (
	Swiss            EventSystem = "swiss"
	RoundRobin       EventSystem = "round-robin"
	DoubleRoundRobin EventSystem = "double-round-robin"
)

// BoardResult is how a board of an event ended. The last three are an arbiter's penalties.
type BoardResult string

// The results.
const (
	NoBoardResult BoardResult = ""
	WhiteWon      BoardResult = "1-0"
	BoardDrawn    BoardResult = "1/2-1/2"
	BlackWon      BoardResult = "0-1"
	BlackForfeit  BoardResult = "+/-"
	WhiteForfeit  BoardResult = "-/+"
	BothForfeit   BoardResult = "-/-"
	BothLose      BoardResult = "0-0"
	HalfToWhite   BoardResult = "1/2-0"
	HalfToBlack   BoardResult = "0-1/2"
)

// Bye is how a player sits a round out.
type Bye string

// The byes.
const (
	NoBye   Bye = ""
	Absent  Bye = "absent"
	HalfBye Bye = "half-bye"
	FullBye Bye = "full-bye"
)

// EventSettings are an organiser's choices.
type EventSettings struct {
	Name string `json:"name"`
	// System and Rounds, if left out, follow the number of players.
	System EventSystem `json:"system,omitempty"`
	Rounds int         `json:"rounds"`
	// ByePoints is what the pairing's bye is worth, in hundredths of a point.
	ByePoints int `json:"bye_points"`
	// Tiebreaks, if empty, are the usual ones of the system.
	Tiebreaks     []string `json:"tiebreaks"`
	UnratedRating int      `json:"unrated_rating"`
	// ApartRounds is for how many rounds the players of one school or club are kept apart, where a pairing allows it.
	ApartRounds int `json:"apart_rounds"`
	// TeamSize is how many of its best players count for a school or club.
	TeamSize int `json:"team_size"`
	// Minutes is the length of a round, or 0.
	Minutes int `json:"minutes"`
	// OnScreens puts new boards on screens, with these Rules and this Clock.
	OnScreens bool        `json:"on_screens"`
	Rules     RuleSetName `json:"rules"`
	Clock     string      `json:"clock"`
}

// NewEvent asks for a tournament.
type NewEvent struct {
	Name string `json:"name"`
	// RetryKey is as in NewPerson.
	RetryKey string `json:"retry_key,omitempty"`
}

// PlayerDetails are what an organiser says of a player.
type PlayerDetails struct {
	Name     string `json:"name"`
	Rating   int    `json:"rating,omitempty"`
	Club     string `json:"club,omitempty"`
	Category string `json:"category,omitempty"`
	Title    string `json:"title,omitempty"`
	// Sex is "m" or "w". It and the rest are shown to arbiters only.
	Sex        string `json:"sex,omitempty"`
	Born       string `json:"born,omitempty"`
	Federation string `json:"federation,omitempty"`
	FIDEID     string `json:"fide_id,omitempty"`
}

// Roster is a list of players as it was read.
type Roster struct {
	Players []PlayerDetails `json:"players"`
	// Notes point out namesakes, and what was left out.
	Notes []string `json:"notes"`
}

// ClubEvent is a tournament as it stands.
type ClubEvent struct {
	ID string `json:"id"`
	// Seq grows with every change.
	Seq      int           `json:"seq"`
	Created  int64         `json:"created"`
	Settings EventSettings `json:"settings"`
	// System and Planned are those in force: the organiser's, or else those proposed.
	System  EventSystem `json:"system"`
	Planned int         `json:"planned"`
	Over    bool        `json:"over"`
	// Players are by starting number.
	Players []EventPlayer `json:"players"`
	Rounds  []EventRound  `json:"rounds"`
	// Me is the player who asks.
	Me int `json:"me,omitempty"`
	// Desk is for arbiters only.
	Desk *EventDesk `json:"desk,omitempty"`
	// CanTakeOver says that whoever asks is at the host machine, and is not the organiser.
	CanTakeOver bool `json:"can_take_over,omitempty"`
}

// EventReading answers whoever follows a tournament.
type EventReading struct {
	// Now is the server's time, in milliseconds since 1970.
	Now int64 `json:"now"`
	// Event is left out if its Seq is the one that was seen.
	Event *ClubEvent `json:"event,omitempty"`
}

// EventDesk is what only an arbiter sees.
type EventDesk struct {
	Arbiters []Person `json:"arbiters"`
	// Organiser is the id of one of the Arbiters.
	Organiser string `json:"organiser"`
	// Invitation is given to the organiser alone.
	Invitation string `json:"invitation,omitempty"`
	// Tiebreaks are those to choose from.
	Tiebreaks []TiebreakName `json:"tiebreaks"`
}

// TiebreakName is a tie-break of FIDE's.
type TiebreakName struct {
	Code  string `json:"code"`
	Short string `json:"short"`
	Text  string `json:"text"`
}

// EventPlayer is one entrant.
type EventPlayer struct {
	ID int `json:"id"`
	PlayerDetails
	// Label is the name, with what tells namesakes apart.
	Label    string `json:"label"`
	Namesake bool   `json:"namesake,omitempty"`
	// HasDevice says that the player is a person, and so can play on screens. HasCard says that the event made that person.
	HasDevice bool `json:"has_device,omitempty"`
	HasCard   bool `json:"has_card,omitempty"`
	// Byes are by round.
	Byes map[int]Bye `json:"byes,omitempty"`
	// Withdrawn is the first round that the player misses for good.
	Withdrawn int `json:"withdrawn,omitempty"`
	// Scores are the player's points before each round, and then now.
	Scores []string `json:"scores"`
}

// EventRound is who plays whom.
type EventRound struct {
	Boards []EventBoard `json:"boards"`
	// LeftOver has the bye, or rests in a round robin.
	LeftOver []int `json:"left_over"`
	// Paired and Started are in milliseconds since 1970.
	Paired  int64 `json:"paired"`
	Started int64 `json:"started,omitempty"`
	// Warnings, for arbiters, say what the round does against the rules.
	Warnings []string `json:"warnings,omitempty"`
}

// EventBoard is one game of a round.
type EventBoard struct {
	White     int         `json:"white"`
	Black     int         `json:"black"`
	Result    BoardResult `json:"result"`
	OnScreens bool        `json:"on_screens,omitempty"`
	Game      string      `json:"game,omitempty"`
	// Awaited says that the result is still to come from Game.
	Awaited bool `json:"awaited,omitempty"`
}

// EventChangeType tells the changes of a tournament apart.
type EventChangeType string

// The changes.
const (
	ChangeSettings EventChangeType = "settings"
	AddPlayers     EventChangeType = "add"
	AddClass       EventChangeType = "add-class"
	EditPlayer     EventChangeType = "edit"
	RemovePlayer   EventChangeType = "remove"
	WithdrawPlayer EventChangeType = "withdraw"
	ReturnPlayer   EventChangeType = "return"
	SetBye         EventChangeType = "bye"
	PairRound      EventChangeType = "pair"
	SwapPlayers    EventChangeType = "swap"
	MoveBoard      EventChangeType = "move"
	StartRound     EventChangeType = "start"
	SetResult      EventChangeType = "result"
	UndoRound      EventChangeType = "undo"
	JoinArbiters   EventChangeType = "join"
	DismissArbiter EventChangeType = "dismiss"
	TakeEventOver  EventChangeType = "take-over"
)

// EventChange is one act of an arbiter.
type EventChange struct {
	Type     EventChangeType `json:"type"`
	Settings *EventSettings  `json:"settings,omitempty" when:"settings"`
	Players  []PlayerDetails `json:"players,omitempty" when:"add"`
	Class    string          `json:"class,omitempty" when:"add-class"`
	Player   int             `json:"player,omitempty" when:"edit remove withdraw return bye swap"`
	Details  *PlayerDetails  `json:"details,omitempty" when:"edit"`
	Bye      Bye             `json:"bye,omitempty" when:"bye"`
	Round    int             `json:"round,omitempty" when:"bye pair swap move start result undo"`
	// ByRank pairs neighbours in the standings, if the rules allow no pairing.
	ByRank bool `json:"by_rank,omitempty" when:"pair?"`
	// Other changes places with Player. If neither has a board, they get a new one.
	Other     int         `json:"other,omitempty" when:"swap"`
	White     int         `json:"white,omitempty" when:"move result"`
	Black     int         `json:"black,omitempty" when:"move result"`
	OnScreens bool        `json:"on_screens,omitempty" when:"move"`
	Result    BoardResult `json:"result,omitempty" when:"result"`
	// Seen is the result that the arbiter means to replace.
	Seen       BoardResult `json:"seen,omitempty" when:"result"`
	Invitation string      `json:"invitation,omitempty" when:"join"`
	Arbiter    string      `json:"arbiter,omitempty" when:"dismiss"`
}

// EventCommand is a change that counts once, however often it is sent.
type EventCommand struct {
	// ID is random text of 16 to 128 bytes.
	ID     string      `json:"id"`
	Change EventChange `json:"change"`
}

// EventStandings rank the players of a tournament after a round.
type EventStandings struct {
	Round     int            `json:"round"`
	Tiebreaks []TiebreakName `json:"tiebreaks"`
	// Rankings has the whole event first, then each category, then the girls if there are boys too, then each school or club.
	Rankings []Ranking `json:"rankings"`
	// Rows are in the order of the whole event.
	Rows  []StandingRow  `json:"rows"`
	Teams []TeamStanding `json:"teams"`
}

// RankingKind says whom a ranking holds.
type RankingKind string

// The kinds of ranking.
const (
	OfEveryone RankingKind = "everyone"
	OfCategory RankingKind = "category"
	OfGirls    RankingKind = "girls"
	OfClub     RankingKind = "club"
)

// Ranking is the order of some players. Their tie-breaks are those of the whole event.
type Ranking struct {
	Kind RankingKind `json:"kind"`
	// Name is that of the category or the club.
	Name   string      `json:"name"`
	Places []RankPlace `json:"places"`
}

// RankPlace is a player's place in a ranking.
type RankPlace struct {
	// Row is an index into the standings' rows.
	Row int `json:"row"`
	// Rank is 0 for a player who is not ranked.
	Rank int `json:"rank"`
	// Why says why the player comes after the one before.
	Why string `json:"why,omitempty"`
}

// StandingRow is a player's figures, written in the caller's language.
type StandingRow struct {
	Player    int      `json:"player"`
	Points    string   `json:"points"`
	Tiebreaks []string `json:"tiebreaks"`
	// Games are the cells of the crosstable, which name an opponent by their row, from 1.
	Games []string `json:"games"`
}

// TeamStanding is a school's or a club's place, by the points of its best players.
type TeamStanding struct {
	Name    string `json:"name"`
	Rank    int    `json:"rank"`
	Points  string `json:"points"`
	Players []int  `json:"players"`
}

// Reasons are the sentences of an explanation.
type Reasons struct {
	Sentences []string `json:"sentences"`
}

// CardRequest asks for the cards of an event or a class.
type CardRequest struct {
	// Replace is the Holder of a card that is lost. Its devices are signed out.
	Replace string `json:"replace,omitempty"`
}

// Cards bring their holders onto any device, by a code that lasts.
type Cards struct {
	Cards []Card `json:"cards"`
}

// Card is one person's.
type Card struct {
	// Holder is the id of a player or of a pupil.
	Holder  string  `json:"holder"`
	Name    string  `json:"name"`
	Picture Picture `json:"picture"`
	Code    string  `json:"code"`
}

// Club is what concerns a person, or the host machine.
type Club struct {
	Events  []EventSummary `json:"events"`
	Classes []ClassSummary `json:"classes"`
}

// EventSummary is a tournament as a list shows it.
type EventSummary struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Created int64  `json:"created"`
	Players int    `json:"players"`
	Round   int    `json:"round"`
	Planned int    `json:"planned"`
	Over    bool   `json:"over"`
	Arbiter bool   `json:"arbiter"`
	// Plays says that the caller is one of the players, and no arbiter.
	Plays bool `json:"plays"`
}

// BoardCall says whether a game on screens awaits a person.
type BoardCall struct {
	// Member is false for someone who is in no class, and in no tournament that is under way.
	Member bool   `json:"member"`
	Game   string `json:"game,omitempty"`
	// Event is that of Game, unless it is a class's.
	Event string `json:"event,omitempty"`
}
