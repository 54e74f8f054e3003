package repair

import (
	"strconv"
	"strings"

	"github.com/autrait/autrait/chess"
)

// describe returns the repair that a draft makes to the sheet that x has examined.
func (s *search) describe(x *examination, d *draft) Repair {
	c := d.change
	r := Repair{
		Kind: c.kind, Ply: s.firstPly + c.at, Before: x.cursors[c.at].pos,
		Written: s.written[c.at : c.at+c.drop], At: s.written[c.at], Complete: d.unread == 0,
	}
	cursor := x.cursors[c.at]
	var texts []string
	for i, w := range c.put {
		move, _ := s.read(&cursor.pos, w.text)
		r.Played, texts = append(r.Played, move), append(texts, cursor.pos.LocalSAN(move, s.notation))
		s.play(&cursor, c.put[i:i+1])
	}
	for i, m := range r.Written {
		edit := Edit{Start: m.Start, End: m.End}
		switch {
		case c.kind == Swapped:
			edit.Text = c.put[i].text
		case c.kind == Miswritten:
			edit.Text = texts[i]
		case m.Number > 0 && c.at+i > 0 && (c.drop == 2 || c.kind == ResultSignal):
			// Its number goes with it, unless the sheet is in columns.
			if before := s.written[c.at+i-1].Through; before < m.Start && m.Start-before <= len("\n\n100... ") {
				edit.Start = before
			}
		}
		r.Edits = append(r.Edits, edit)
	}
	if c.kind == Missing {
		r.Edits = []Edit{s.insertion(c.at, x.cursors[c.at], texts)}
	}
	return r
}

// insertion puts moves before the written one at an index, on the side of its number
// where they belong.
func (s *search) insertion(at int, c cursor, texts []string) Edit {
	next, number := s.written[at], c.pos.MoveNumber()+c.offset
	if at == 0 || next.Number <= number {
		return Edit{next.Start, next.Start, strings.Join(texts, " ") + " "}
	}
	if c.pos.Turn() == chess.White {
		texts[0] = strconv.Itoa(number) + ". " + texts[0]
	}
	end := s.written[at-1].Through
	return Edit{end, end, " " + strings.Join(texts, " ")}
}
