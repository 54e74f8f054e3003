package analysis

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/pgn"
)

func commentsAt(game *pgn.Game, at *pgn.Cursor) *[]string {
	if node := at.Node(); node != nil {
		return &node.Comments
	}
	return &game.Main.Intro
}

var lineBreaks = regexp.MustCompile(`\s*\n\s*`)

// setProse keeps the commands. In PGN one line break is only layout, so each becomes a blank line.
func setProse(comments *[]string, text string) {
	*comments = pgn.WithProse(*comments, lineBreaks.ReplaceAllString(text, "\n\n"))
}

// rivals are the ranges of glyphs of which a move has one: the verdicts on it, and those on the position.
var rivals = [][2]pgn.NAG{{pgn.GoodMove, pgn.DubiousMove}, {10, 21}}

func toggleGlyph(node *pgn.Node, sign string) error {
	for number := 1; node != nil && number < 256; number++ {
		glyph := pgn.NAG(number)
		if glyph.String() != sign {
			continue
		}
		had, group := slices.Contains(node.NAGs, glyph), [2]pgn.NAG{glyph, glyph}
		if i := slices.IndexFunc(rivals, func(r [2]pgn.NAG) bool { return r[0] <= glyph && glyph <= r[1] }); i >= 0 {
			group = rivals[i]
		}
		node.NAGs = slices.DeleteFunc(node.NAGs, func(old pgn.NAG) bool { return group[0] <= old && old <= group[1] })
		if !had {
			node.NAGs = slices.Sorted(slices.Values(append(node.NAGs, glyph)))
		}
		return nil
	}
	return ErrMalformed
}

// toggleMark recolours a mark that is drawn again in another colour.
func toggleMark(comments *[]string, drawn *wire.RecordMark) error {
	if drawn == nil {
		*comments = pgn.WithMarks(*comments, nil)
		return nil
	}
	from, errFrom := chess.ParseSquare(drawn.From)
	to, errTo := chess.ParseSquare(drawn.To)
	if errFrom != nil || errTo != nil || !slices.Contains([]string{"G", "R", "B", "Y"}, drawn.Color) {
		return ErrMalformed
	}
	mark, marks := pgn.Mark{From: from, To: to, Color: rune(drawn.Color[0])}, pgn.Marks(*comments)
	had := slices.Contains(marks, mark)
	if marks = slices.DeleteFunc(marks, func(old pgn.Mark) bool { return old.From == from && old.To == to }); !had {
		marks = append(marks, mark)
	}
	*comments = pgn.WithMarks(*comments, marks)
	return nil
}

var (
	tagName  = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]{0,63}$`)
	pgnDate  = regexp.MustCompile(`^(\d{4}|\?{4})(?:[-./](0[1-9]|1[0-2]|\?\?)(?:[-./](0[1-9]|[12]\d|3[01]|\?\?))?)?$`)
	dayFirst = regexp.MustCompile(`^(\d\d?)[-./ ](\d\d?)[-./ ](\d{4})$`)
)

// dateTag writes a typed date as PGN does. Only in French is it sure that 09/03/2024 begins with the day.
func dateTag(text string, lang i18n.Lang) (string, error) {
	parts := pgnDate.FindStringSubmatch(text)
	if day := dayFirst.FindStringSubmatch(text); day != nil && lang == i18n.French {
		parts = pgnDate.FindStringSubmatch(fmt.Sprintf("%s.%02s.%02s", day[3], day[2], day[1]))
	}
	if parts == nil {
		return "", i18n.Errorf("analysis.bad-date", "Text", i18n.Excerpt(text))
	}
	return parts[1] + "." + cmp.Or(parts[2], "??") + "." + cmp.Or(parts[3], "??"), nil
}

func setTags(tags *pgn.Tags, changes []wire.RecordTag, lang i18n.Lang) (err error) {
	for _, tag := range changes {
		name, value := strings.TrimSpace(tag.Name), strings.TrimSpace(tag.Value)
		switch key := strings.ToLower(name); {
		case key == "fen" || key == "setup" || key == "variant":
			return i18n.Errorf("analysis.start-tag", "Name", name)
		case value == "":
			tags.Delete(name)
			continue
		case tags.Get(name) == "" && !tagName.MatchString(name):
			return i18n.Errorf("analysis.bad-tag", "Name", i18n.Excerpt(name))
		case key == "date":
			if value, err = dateTag(value, lang); err != nil {
				return err
			}
		}
		tags.Set(name, value)
	}
	return nil
}
