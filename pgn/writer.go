package pgn

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/autrait/autrait/chess"
)

// A Writer writes games in the PGN export format, in UTF-8: the seven standard
// tags first, then the moves in lines of under 80 characters.
//
// No text in a game can break the file. Control characters become spaces, except
// the line breaks of a comment. PGN cannot write "}" in a comment, so it becomes
// the full-width "｝".
//
// Some readers allow a comment only at the start of a line of play or after a move,
// and only one. So comments in a row are joined, and [Variation.Outro] is written inside
// the parenthesis, but for its commands, which go to the move that the variation replaces.
type Writer struct {
	// Notation is the language of the piece letters. Most programs read only
	// English, the default.
	Notation chess.Notation

	dst          io.Writer
	page         page
	numberOffset int
}

// NewWriter returns a Writer that writes to w, with one call for each game.
func NewWriter(w io.Writer) *Writer { return &Writer{dst: w} }

// Write writes a game and a blank line. It writes nothing, and returns an error,
// if a move is illegal or a tag's name is not a word.
func (w *Writer) Write(g *Game) error {
	w.page = page{text: w.page.text[:0]}
	w.numberOffset = g.NumberOffset
	if g.Start == (chess.Position{}) {
		return fmt.Errorf("pgn: game has no starting position")
	}
	for _, tag := range exportTags(g) {
		if tag.Name == "" || tagNameLen(tag.Name) != len(tag.Name) {
			return fmt.Errorf("pgn: tag name %q: %w", tag.Name, ErrTag)
		}
		w.page.line("[" + tag.Name + ` "` + tagEscaper.Replace(withoutControls(tag.Value)) + `"]`)
	}
	w.page.line("")
	if err := w.variation(g.Start, &g.Main, 0); err != nil {
		return err
	}
	w.page.word(g.Result())
	w.page.line("\n")
	_, err := w.dst.Write(w.page.text)
	return err
}

// String returns the game as a [Writer] writes it, or the text of the error.
func (g *Game) String() string {
	var text strings.Builder
	if err := NewWriter(&text).Write(g); err != nil {
		return err.Error()
	}
	return text.String()
}

// roster is the seven tags that every game has, with their values when unknown.
var roster = Tags{{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"}, {"Black", "?"}, {"Result", unfinished}}

// exportTags returns the roster, then the other tags in the order of their names.
func exportTags(g *Game) Tags {
	tags, others := slices.Clone(roster), slices.Clone(g.Tags)
	for i := range tags {
		if j := others.index(tags[i].Name); j >= 0 {
			tags[i].Value = others[j].Value
			others = slices.Delete(others, j, j+1)
		}
	}
	if _, standard := parseResult(tags.Get("Result")); standard || tags.Get("Result") == "" {
		tags.Set("Result", g.Result())
	}
	others = slices.DeleteFunc(others, func(t Tag) bool { return t.is("Event") && t.Value == tags[0].Value })
	describeStart(&others, g.Start)
	slices.SortStableFunc(others, func(a, b Tag) int { return strings.Compare(a.Name, b.Name) })
	return append(tags, renameRepeats(others)...)
}

// renameRepeats keeps the values of repeated tags under names of their own, since a game
// may have each tag only once: AnnotatorB, AnnotatorC. Some readers take no digit in a name.
func renameRepeats(others Tags) Tags {
	uses := make(map[string]int, len(others))
	for _, tag := range roster {
		uses[strings.ToLower(tag.Name)] = 1
	}
	for i, tag := range others {
		key := strings.ToLower(tag.Name)
		for uses[strings.ToLower(others[i].Name)] > 0 {
			uses[key]++
			others[i].Name = tag.Name + columnName(uses[key])
		}
		uses[strings.ToLower(others[i].Name)] = 1
	}
	return others
}

// columnName counts as a spreadsheet does: A for 1, Z for 26, then AA.
func columnName(n int) string {
	if n == 0 {
		return ""
	}
	return columnName((n-1)/26) + string(rune('A'+(n-1)%26))
}

// describeStart makes the Variant, SetUp and FEN tags true of start.
func describeStart(tags *Tags, start chess.Position) {
	set := func(name, value string) {
		tags.Set(name, value)
		(*tags)[tags.index(name)].Name = name
	}
	if named, ok := parseVariant(tags.Get("Variant")); start.Variant() == chess.Chess960 {
		set("Variant", "Chess960")
	} else if !ok || named != chess.Standard {
		set("Variant", "Standard")
	}
	if start != chess.Start() || tags.index("FEN") >= 0 {
		set("SetUp", "1")
		set("FEN", start.FEN())
	}
}

func (w *Writer) variation(pos chess.Position, v *Variation, depth int) error {
	if depth > maxDepth {
		return fmt.Errorf("pgn: %w", ErrTooLarge)
	}
	if len(v.Nodes) == 0 {
		w.page.comments(slices.Concat(v.Intro, v.Outro))
		return nil
	}
	w.page.comments(v.Intro)
	interrupted := true
	for i := range v.Nodes {
		node := &v.Nodes[i]
		if err := w.move(pos, node.Move, interrupted); err != nil {
			return err
		}
		for _, nag := range node.NAGs {
			w.page.word("$" + strconv.Itoa(int(nag)))
		}
		comments := commentsAfter(node)
		if i == len(v.Nodes)-1 && v.Outro != nil {
			comments = slices.Concat(comments, v.Outro)
		}
		interrupted = w.page.comments(comments)
		for _, alternative := range node.Variations {
			if len(alternative.Nodes) == 0 {
				continue
			}
			alternative.Outro, interrupted = Prose(alternative.Outro), true
			w.page.open("(")
			if err := w.variation(pos, &alternative, depth+1); err != nil {
				return err
			}
			w.page.close(")")
		}
		pos = node.After(pos)
	}
	return nil
}

// commentsAfter returns a node's comments, and those that its variations cannot hold.
func commentsAfter(node *Node) []string {
	comments := slices.Clip(node.Comments)
	for _, v := range node.Variations {
		if len(v.Nodes) == 0 {
			comments = append(append(comments, v.Intro...), v.Outro...)
			continue
		}
		for _, comment := range v.Outro {
			comments = append(comments, anyCommand.FindAllString(comment, -1)...)
		}
	}
	return comments
}

func (w *Writer) move(pos chess.Position, move chess.Move, interrupted bool) error {
	text := "--"
	switch {
	case move.IsZero() && pos.InCheck():
		return fmt.Errorf("pgn: move %d: %w", pos.MoveNumber(), ErrNullInCheck)
	case move.IsZero():
	case !pos.IsLegal(move):
		return fmt.Errorf("pgn: move %d: %v is illegal in %s", pos.MoveNumber(), move, pos.FEN())
	default:
		text = pos.LocalSAN(move, w.Notation)
	}
	if pos.Turn() == chess.White {
		w.page.open(strconv.Itoa(max(0, pos.MoveNumber()+w.numberOffset)) + ". ")
	} else if interrupted {
		w.page.open(strconv.Itoa(max(0, pos.MoveNumber()+w.numberOffset)) + "... ")
	}
	w.page.word(text)
	return nil
}

func withoutControls(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
