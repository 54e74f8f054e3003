package tournament

// A Code says what a [Reason] states. Its text never changes.
type Code string

// Why a player has this opponent, or none. A bracket is the players on one score,
// and those who moved down to them.
const (
	SitsOut      Code = "sits-out"       // Player is not present for the round
	ByTable      Code = "by-table"       // Berger's table pairs Player and Other in Round, and gives Player Color
	Rests        Code = "rests"          // Berger's table leaves Player over in Round
	Accelerated  Code = "accelerated"    // Player's score has Points of virtual points
	Halves       Code = "halves"         // Count players on Points were to pair among themselves; Player is in their upper half, Other in the lower
	Exchanged    Code = "exchanged"      // as Halves, but both are in one half: no pairing of half against half was as good
	MovedDown    Code = "moved-down"     // Player, on Points, moved down to Other, on OtherPoints
	Alone        Code = "alone"          // Player is alone in the bracket of Points
	NoneAllowed  Code = "none-allowed"   // Player may meet nobody in the bracket of Points
	OddBracket   Code = "odd-bracket"    // the bracket of Points has Count players, and Player is the one left over
	TooFewPairs  Code = "too-few-pairs"  // the rules leave Count players of the bracket of Points over, Player among them
	HasBye       Code = "has-bye"        // Count players are present; Player, on Points, has the lowest score that can take the bye
	NotOpponent  Code = "not-opponent"   // Player does not meet Other, because of Rule
	NotMovedDown Code = "not-moved-down" // Player does not move down from the bracket of Points, because of Rule
	NotBye       Code = "not-bye"        // Player does not have the bye, because of Rule
)

// Which colour a player is due, and who gets it.
const (
	DueNothing       Code = "due-nothing"        // Player has played no game
	DueToBalance     Code = "due-to-balance"     // Player is due Color, having had the other Count times more
	DueAfterTwo      Code = "due-after-two"      // Player is due Color, having had the other twice running
	DueToAlternate   Code = "due-to-alternate"   // Player is due Color, having had the other last
	AsDue            Code = "as-due"             // nobody is refused: Player has Color, Other the other
	StrongerClaim    Code = "stronger-claim"     // both are due Color; Player's claim is stronger than Other's
	LargerImbalance  Code = "larger-imbalance"   // both must have Color; Player's colours are further from even
	LastDifference   Code = "last-difference"    // both are due Color; Count games ago Other had it, and Player did not
	HigherPlayer     Code = "higher-player"      // both are due Color alike; Player is higher than Other
	FromInitialColor Code = "from-initial-color" // neither has played; Player, who is number Count of those paired so far, has Color
)

// Why a player is ranked after the one before, and what is wrong with a round.
const (
	FewerPoints   Code = "fewer-points"   // Player has Points, and Other has OtherPoints
	LowerTiebreak Code = "lower-tiebreak" // on Tiebreak, the first to differ, Player has Points and Other OtherPoints
	NoTiebreak    Code = "no-tiebreak"    // on Tiebreak, the first to differ, Player has no value
	Tied          Code = "tied"           // nothing separates Player from Other
	Struck        Code = "struck"         // Player left a round robin after Count games, under half of them
	BadGame       Code = "bad-game"       // the game of Player and Other breaks Rule
	BadBye        Code = "bad-bye"        // Player had a bye or an unplayed win in Round, and has the bye
	BadColor      Code = "bad-color"      // Player must have Color, and does not
	NotPresent    Code = "not-present"    // Player is paired, but was to sit the round out
)

// A Rule is what stands against a pairing: a criterion of the Dutch system, from
// "C1" to "C21", or one of these:
//
//	forbidden   a [Group] keeps the two apart
//	apart       more games would be inside a Group that is kept apart if possible
//	order       it would be as good on every criterion, but comes later in FIDE's order
//	absent      one of the two is not present
//	table       Berger's table has other games
//
// C1 to C5 are never broken. For each later one, the best pairing that has the
// alternative ties on the criteria before it, and is worse on that one.
type Rule string

// A Reason is one step of an explanation. Its Code says which fields it uses.
// In a pairing, Points include virtual points.
type Reason struct {
	Code Code
	// Rule C1 comes with the Round of the earlier game, C2 with the Round of the earlier
	// bye or unplayed win, and C3 with the Color that both must have.
	Rule                Rule
	Player, Other       int
	Round, Count        int
	Color               Color
	Points, OtherPoints Points
	Tiebreak            Tiebreak
}
