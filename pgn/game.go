package pgn

import (
	"slices"
	"strings"

	"github.com/autrait/autrait/chess"
)

// A Game is a record of a game: its tags and its tree of moves.
type Game struct {
	Tags Tags

	// Start is the position before the first move. A [Writer] derives the FEN,
	// SetUp and Variant tags from it.
	Start chess.Position

	// Main is the main line, from which the variations branch.
	Main Variation

	// End is the position after the main line, as it was read, given to
	// [NewGame] or left by a [Cursor]. A Writer does not use it.
	End chess.Position

	// Notation is the language in which the piece letters were read.
	Notation chess.Notation

	// AnyCase is set if the moves were read whatever their case, as in "2. cf3 cc6".
	AnyCase bool

	// NumberOffset is added to the move number of a position to give the one that is
	// written. It is 30 where a FEN says move 1 and the moves start at 31, as comments cite them.
	NumberOffset int

	// Errors lists, in order, what could not be read. A line of play stops at
	// its first error, so a game with errors is incomplete.
	Errors []*ParseError

	// Warnings lists what was read in full, but is doubtful.
	Warnings []*ParseError

	movetext lexer // at the start of the moves, if the game was read
	edits    int   // how often a cursor has changed the tree
}

// A Variation is a run of consecutive moves.
type Variation struct {
	Intro []string // comments before the first move
	Nodes []Node
	Outro []string // comments after the closing parenthesis; the main line has none
}

// A Node is a move and its annotations.
type Node struct {
	Move chess.Move // the zero Move is a null move: the side passes
	Line int        // the line of the file that the move was read from, or 0
	NAGs []NAG

	// Comments follow the move. They include commands such as [%clk 0:04:58],
	// which [Node.Command] looks up.
	Comments []string

	// Variations are alternatives to Move: they start from the same position.
	Variations []Variation
}

// NewGame returns a game with the start and the moves of line, and no tags.
// Node i of its main line is move i of line.
func NewGame(line *chess.Line) *Game {
	return &Game{Start: line.At(0), End: line.Position(), Main: NewVariation(line.Moves()...)}
}

// NewVariation returns a variation of moves with no annotations.
func NewVariation(moves ...chess.Move) Variation {
	nodes := make([]Node, len(moves))
	for i, m := range moves {
		nodes[i].Move = m
	}
	return Variation{Nodes: nodes}
}

// MainLine returns the moves that were played. A [chess.Line] holds only legal
// moves, so if the main line has a null move, MainLine returns the moves before
// it and [ErrNullMove].
func (g *Game) MainLine() (*chess.Line, error) {
	line := chess.NewLine(g.Start)
	for i := range g.Main.Nodes {
		move := g.Main.Nodes[i].Move
		if move.IsZero() {
			return line, ErrNullMove
		}
		if err := line.Play(move); err != nil {
			return line, err
		}
	}
	return line, nil
}

// Result returns "1-0", "0-1" or "1/2-1/2" as the Result tag says, and "*" for
// anything else. The tag is the one record of the result: the reader fills it
// from the marker that ends the moves, and the writer does the reverse.
func (g *Game) Result() string {
	if result, ok := parseResult(withoutControls(g.Tags.Get("Result"))); ok {
		return result
	}
	return unfinished
}

// After returns the position after the node's move is played in before, which
// must be the position that the node belongs to.
func (n *Node) After(before chess.Position) chess.Position {
	if n.Move.IsZero() {
		after, _ := before.Pass()
		return after
	}
	return before.PlayUnchecked(n.Move)
}

// A Tag is a named fact about a game, such as its Event or its White player.
type Tag struct {
	Name, Value string
}

// Tags holds a game's tags in the order of the file.
type Tags []Tag

// Get returns the value of the first tag with this name, in any letter case, or
// "" if there is none.
func (t Tags) Get(name string) string {
	if i := t.index(name); i >= 0 {
		return t[i].Value
	}
	return ""
}

// Set gives the tag a value, adding it at the end if need be.
func (t *Tags) Set(name, value string) {
	if i := t.index(name); i >= 0 {
		(*t)[i].Value = value
		return
	}
	*t = append(*t, Tag{name, value})
}

// Delete removes every tag with this name, in any letter case.
func (t *Tags) Delete(name string) {
	*t = slices.DeleteFunc(*t, func(tag Tag) bool { return tag.is(name) })
}

func (t Tags) index(name string) int {
	for i := range t {
		if len(t[i].Name) == len(name) && t[i].is(name) {
			return i
		}
	}
	return -1
}

func (t Tag) is(name string) bool {
	return len(t.Name) == len(name) && strings.EqualFold(t.Name, name)
}
