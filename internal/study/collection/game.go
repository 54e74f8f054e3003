package collection

import (
	"encoding/binary"
	"errors"
	"slices"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/pgn"
)

// A Game is a game as it is kept.
type Game struct {
	id      ID
	tags    pgn.Tags
	opening string // "B90 Sicilian Defense: Najdorf Variation", or empty
	file    string // that it was imported from
	result  result
	outline outline
	line    []byte // the main line, coded
	text    string // its PGN, unless the tags and the line say everything
}

// ID returns the id under which the game is kept.
func (g Game) ID() ID { return g.id }

// A result is an index of results.
type result uint8

var results = [...]string{"*", "1-0", "1/2-1/2", "0-1"}

func resultOf(game *pgn.Game) result { return result(slices.Index(results[:], game.Result())) }

// Pack packs a game that has no error, and was read from this text of a file. It keeps no part of game.
func Pack(game *pgn.Game, text, file string) Game {
	g := index(game)
	g.file = file
	if game.Start != chess.Start() || game.NumberOffset != 0 || isAnnotated(&game.Main) {
		// Writing a game takes longer than reading it, so a text that is already clean is kept.
		if g.text = text; game.Notation != chess.English || game.AnyCase || len(game.Warnings) > 0 {
			g.text = game.String()
		}
	}
	return g
}

// index returns all that a search needs of a game.
func index(game *pgn.Game) Game {
	g := Game{tags: slices.Clone(game.Tags), result: resultOf(game), opening: openingOf(game)}
	g.line, g.outline = appendLine(make([]byte, 0, len(game.Main.Nodes)+8), game)
	g.id = fingerprint(game, g.line)
	return g
}

// appendLine codes the main line of a game.
func appendLine(line []byte, game *pgn.Game) ([]byte, outline) {
	b, o := startBoard, startOutliner
	if game.Start != chess.Start() {
		b = boardOf(game.Start)
		line, o = b.appendSetUp(line), newOutliner(&b)
	}
	for i := range game.Main.Nodes {
		o.note(&b, game.Main.Nodes[i].Move)
		line = b.appendMove(line, game.Main.Nodes[i].Move)
	}
	return line, o.outline()
}

func isAnnotated(main *pgn.Variation) bool {
	for i := range main.Nodes {
		if node := &main.Nodes[i]; len(node.NAGs)+len(node.Comments)+len(node.Variations) > 0 {
			return true
		}
	}
	return len(main.Intro) > 0
}

// tellingTags tell apart two games with the same moves. Sites give every game the same round, but its own time.
var tellingTags = [...]string{"Event", "Site", "Date", "Round", "White", "Black", "UTCTime", "StartTime", "EndTime"}

// fingerprint is the same for two copies of a game, however they are laid out and whatever their piece
// letters. A copy with other annotations is another game, so that skipping duplicates loses none.
func fingerprint(game *pgn.Game, line []byte) ID {
	content := append(make([]byte, 0, 512), game.Result()...)
	for _, name := range tellingTags {
		content = append(appendFolded(content, game.Tags.Get(name)), 0)
	}
	content = append(binary.AppendUvarint(content, uint64(len(line))), line...)
	if game.Start != chess.Start() {
		content = append(content, game.Start.FEN()...) // the line has only its pieces
	}
	if isAnnotated(&game.Main) {
		content = appendAnnotations(content, &game.Main)
	}
	return hashID(content)
}

func appendAnnotations(content []byte, v *pgn.Variation) []byte {
	words := func(comments []string) {
		for _, comment := range comments {
			for i := range len(comment) {
				if comment[i] > ' ' {
					content = append(content, comment[i])
				}
			}
		}
	}
	words(v.Intro)
	for i := range v.Nodes {
		node := &v.Nodes[i]
		content = binary.LittleEndian.AppendUint16(append(content, 0), uint16(moveOf(node.Move)))
		for _, nag := range node.NAGs {
			content = append(content, 1, byte(nag))
		}
		words(node.Comments)
		for j := range node.Variations {
			content = append(appendAnnotations(append(content, 2), &node.Variations[j]), 3)
		}
	}
	words(v.Outro)
	return content
}

var errBadLine = errors.New("a stored game has an illegal move")

// unpack returns the game with all its annotations.
func (g *Game) unpack() (*pgn.Game, error) {
	if g.text != "" {
		reader := pgn.NewReader(strings.NewReader(g.text))
		reader.Notations = []chess.Notation{chess.English}
		return reader.Read()
	}
	game := &pgn.Game{Tags: g.tags, Start: chess.Start(), End: chess.Start()}
	var b board
	for line := b.begin(g.line); len(line) > 0; {
		var m move
		m, line = b.read(line)
		b.play(m)
		played, legal := game.End.FindMove(m.from(), m.to(), m.promotion())
		if !legal && m != 0 {
			return nil, errBadLine
		}
		node := pgn.Node{Move: played}
		game.Main.Nodes, game.End = append(game.Main.Nodes, node), node.After(game.End)
	}
	return game, nil
}
