package pgn

import (
	"strings"
	"unicode"

	"github.com/autrait/autrait/chess"
)

// header reads the title and the tags, and reports whether the moves can be read.
func (r *reading) header() bool {
	if assumed := r.record.assumed; assumed.line > 0 {
		r.warn(&ParseError{Game: r.record.Number, Line: assumed.line, Token: assumed.word, Err: ErrAssumedCharset})
	}
	var variantLine, fenLine int
	for r.headerItem() {
		if last := len(r.game.Tags) - 1; last >= 0 {
			if tag := r.game.Tags[last]; variantLine == 0 && tag.is("Variant") {
				variantLine = r.line
			} else if fenLine == 0 && tag.is("FEN") {
				fenLine = r.line
			}
		}
	}
	if r.record.Part > 0 && !r.refused {
		r.line = r.record.Line
		r.refuse()
	}
	return !r.refused && r.setUp(variantLine, fenLine)
}

// headerItem reads a tag, a title or a comment, and reports whether there was one.
func (r *reading) headerItem() bool {
	r.skipSpace()
	rest := r.src[r.pos:]
	switch {
	case rest == "":
		return false
	case rest[0] == '[':
		r.tag(rest)
	case rest[0] == '{' || rest[0] == ';' || rest[0] == '%':
		r.comment()
		r.countToken()
		if r.kind == tokenUnclosedComment {
			r.fail(r.fault(ErrUnclosedComment, r.text))
		} else if r.kind == tokenComment {
			r.game.Main.Intro = r.addComment(r.game.Main.Intro, r.text)
		}
	case startsFEN(rest) && r.game.Tags.index("FEN") < 0:
		r.take(tokenWord, lineEnd(rest, 0))
		r.game.Tags = append(r.game.Tags, Tag{"FEN", trimSpace(withoutFENLabel(r.text))})
	case len(r.game.Tags) == 0 && titleLen(rest) > 0:
		r.take(tokenComment, titleLen(rest))
		r.breaks = strings.Count(r.text, "\n")
		r.game.Main.Intro = r.addComment(r.game.Main.Intro, trimSpace(r.text))
	case len(r.game.Tags)+len(r.game.Errors) > 0 && strayLen(rest) > 0:
		r.take(tokenWord, strayLen(rest))
		if n := len(r.game.Errors); n == 0 || r.game.Errors[n-1].Line < r.line {
			r.fail(r.fault(ErrTag, r.text))
		}
	default:
		return false
	}
	return true
}

func (r *reading) tag(rest string) {
	tag, n, ok := tagAt(rest)
	r.take(tokenWord, n)
	if n > maxTextSize || len(r.game.Tags) == maxTags {
		r.refuse()
		return
	}
	if !ok {
		r.fail(r.fault(ErrTag, r.text))
		return
	}
	if i := r.game.Tags.index(tag.Name); i >= 0 && r.game.Tags[i].Value != tag.Value {
		r.warn(r.fault(ErrRepeatedTag, tag.Name))
	}
	r.game.Tags = append(r.game.Tags, tag)
}

// setUp finds the starting position, and reports whether there is one.
func (r *reading) setUp(variantLine, fenLine int) bool {
	if variantLine == 0 && fenLine == 0 {
		return true
	}
	name := r.game.Tags.Get("Variant")
	variant, ok := parseVariant(name)
	if !ok {
		r.line = variantLine
		r.game.Errors = append(r.game.Errors, r.fault(ErrVariant, name))
		return false
	}
	start, err := startPosition(r.game.Tags.Get("FEN"), variant)
	if err != nil {
		r.line = fenLine
		r.game.Errors = append(r.game.Errors, r.fault(err, r.game.Tags.Get("FEN")))
		return false
	}
	if _, operations := chess.CutEPD(r.game.Tags.Get("FEN")); operations != "" {
		r.game.Main.Intro = r.addComment(r.game.Main.Intro, operations)
	}
	r.game.Start, r.game.End = start, start
	return true
}

// parseVariant knows the names that programs give to chess and to Chess960.
func parseVariant(name string) (chess.Variant, bool) {
	plain := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
	switch plain {
	case "", "standard", "chess", "standardchess", "normal", "regular", "classical", "orthodox", "fromposition", "setup", "odds":
		return chess.Standard, true
	case "chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess", "frc", "dfrc", "freestyle", "freestylechess", "wildfr":
		return chess.Chess960, true
	}
	return chess.Standard, false
}

// startPosition reads a FEN tag, which stands for the usual start when it is
// missing or unknown.
func startPosition(fen string, variant chess.Variant) (chess.Position, error) {
	fen = strings.Join(strings.FieldsFunc(plainDashes(fen), isSpace), " ")
	if fen == "" || fen == "?" {
		if variant == chess.Standard {
			return chess.Start(), nil
		}
		fen = chess.Start().FEN()
	}
	setup, err := chess.ParseSetup(fen, variant)
	if err != nil {
		return chess.Position{}, err
	}
	return setup.Position()
}
