package pgn

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/autrait/autrait/chess"
)

// A Mark is what an annotator drew on the board: an arrow, or a ring around a
// square if From and To are the same.
type Mark struct {
	From, To chess.Square
	Color    rune // G, R, B or Y, for green, red, blue and yellow; some programs have more. Zero is written as G
}

// maxMarks is more than can be told apart on one board.
const maxMarks = 256

var (
	markCommand = regexp.MustCompile(`\[%(?:cal|csl)([\sA-Z][^\]]*)?\]`)
	markText    = regexp.MustCompile(`([A-Za-z])([a-h][1-8])([a-h][1-8])?`)
	anyCommand  = regexp.MustCompile(`\[%\w+[^\]]*\]`)
)

// Marks returns the marks of the commands such as [%csl Rd1] and [%cal Gg4d1] in
// comments: those of a [Node], or for the first position [Variation.Intro]. A
// comment is free text, so what does not fit is passed over.
func Marks(comments []string) (marks []Mark) {
	for _, comment := range comments {
		for _, command := range markCommand.FindAllStringSubmatch(comment, -1) {
			for _, found := range markText.FindAllStringSubmatch(command[1], maxMarks-len(marks)) {
				from, _ := chess.ParseSquare(found[2])
				to, err := chess.ParseSquare(found[3])
				if err != nil {
					to = from
				}
				marks = append(marks, Mark{from, to, rune(strings.ToUpper(found[1])[0])})
			}
		}
	}
	return marks
}

// WithMarks returns comments with these marks in place of those that they had.
func WithMarks(comments []string, marks []Mark) []string {
	var rings, arrows []string
	for _, m := range marks {
		if text := string(cmp.Or(m.Color, 'G')) + m.From.String(); m.From == m.To {
			rings = append(rings, text)
		} else {
			arrows = append(arrows, text+m.To.String())
		}
	}
	node := Node{Comments: without(markCommand, comments)}
	if arrows != nil {
		node.SetCommand("cal", strings.Join(arrows, ","))
	}
	if rings != nil {
		node.SetCommand("csl", strings.Join(rings, ","))
	}
	return node.Comments
}

// Prose returns comments without the commands that are meant for programs.
func Prose(comments []string) []string { return without(anyCommand, comments) }

// WithProse returns the commands of comments, and then text in place of their prose.
func WithProse(comments []string, text string) []string {
	var parts []string
	for _, comment := range comments {
		parts = append(parts, anyCommand.FindAllString(comment, -1)...)
	}
	if joined := strings.TrimSpace(strings.Join(append(parts, text), " ")); joined != "" {
		return []string{joined}
	}
	return nil
}

// without removes the matches of a pattern, and the comments that this leaves empty.
func without(pattern *regexp.Regexp, comments []string) (rest []string) {
	for _, comment := range comments {
		if text := strings.TrimSpace(pattern.ReplaceAllString(comment, "")); text != "" {
			rest = append(rest, text)
		}
	}
	return slices.Clip(rest)
}
