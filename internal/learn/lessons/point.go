package lessons

import (
	"fmt"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/learn/kingless"
)

// A Point is one paragraph of a lesson, and its diagram.
type Point struct {
	ID      string         `json:"id"`
	FEN     string         `json:"fen"`
	Squares []chess.Square `json:"squares"`
	Moves   []arrowEnds    `json:"moves"`
	Threats []arrowEnds    `json:"threats"`
	Tries   []arrowEnds    `json:"tries"` // moves that are not allowed
	Clock   *Dials         `json:"clock"`

	key string
}

// Dials are what a clock beside a diagram shows.
type Dials struct {
	White   int          `json:"white"` // in seconds
	Black   int          `json:"black"`
	Running *chess.Color `json:"running"`
}

// An arrowEnds is an arrow of a diagram. As text it is two squares, such as "e2e4".
type arrowEnds struct{ from, to chess.Square }

func (s *arrowEnds) UnmarshalText(text []byte) error {
	if len(text) != 4 || s.from.UnmarshalText(text[:2]) != nil || s.to.UnmarshalText(text[2:]) != nil {
		return fmt.Errorf("arrow %q is not two squares", text)
	}
	return nil
}

// Title is the paragraph's heading.
func (p *Point) Title(lang i18n.Lang) string { return lang.T(p.key + ".title") }

// Explain returns the paragraph with its drawing, and the items of the list that
// follows it. In the catalogue, each item has a line of its own.
func (p *Point) Explain(lang i18n.Lang) (e narrate.Explanation, items []string) {
	lines := strings.Split(lang.T(p.key+".text"), "\n")
	e = narrate.Explanation{Text: lines[0], Squares: p.Squares}
	draw := func(arrows []arrowEnds, kind narrate.ArrowKind) {
		for _, s := range arrows {
			e.Arrows = append(e.Arrows, narrate.Arrow{From: s.from, To: s.to, Kind: kind})
		}
	}
	draw(p.Moves, narrate.MoveArrow)
	draw(p.Threats, narrate.ThreatArrow)
	draw(p.Tries, narrate.TryArrow)
	return e, lines[1:]
}

// Describe puts the diagram into words, for someone who cannot see it.
func (p *Point) Describe(lang i18n.Lang) string {
	text := lang.T("lessons.spoken.empty")
	if pos, err := chess.ParseFEN(p.FEN); err == nil {
		text = narrate.New(lang).Position(pos)
	} else if board, err := kingless.ParseBoard(p.FEN); err == nil {
		text = describeBoard(lang, board)
	}
	drawing, _ := p.Explain(lang)
	return join(text, describeDrawing(lang, drawing))
}

func describeDrawing(lang i18n.Lang, drawing narrate.Explanation) string {
	var sentences []string
	for _, arrow := range drawing.Arrows {
		sentences = append(sentences, lang.T("lessons.spoken."+string(arrow.Kind), "From", arrow.From, "To", arrow.To))
	}
	if len(drawing.Squares) > 0 {
		list := lang.List(names(chess.SetOf(drawing.Squares...)))
		sentences = append(sentences, lang.N("lessons.spoken.marked", len(drawing.Squares), "Squares", list))
	}
	return join(sentences...)
}

// join makes one text of sentences, of which some may be empty.
func join(sentences ...string) string {
	var text string
	for _, sentence := range sentences {
		if text != "" && sentence != "" {
			text += " "
		}
		text += sentence
	}
	return text
}
