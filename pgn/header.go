package pgn

import (
	"slices"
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
		r.refuse(Limit{"size", maxGameSize})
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
	case rest[0] == '[' || lacksOpeningBracket(rest):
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
	tag, n, form := tagAt(rest)
	r.take(tokenWord, n)
	switch {
	case n > maxTextSize:
		r.refuse(Limit{"tag", maxTextSize})
		return
	case len(r.game.Tags) == maxTags:
		r.refuse(Limit{"tags", maxTags})
		return
	case form == malformed:
		r.fail(r.fault(ErrTag, r.text))
		return
	case form == mended:
		r.breaks = strings.Count(r.text, "\n")
		r.warn(r.fault(ErrMendedTag, strings.ReplaceAll(r.text, "\n", " ")))
	}
	if i := r.game.Tags.index(tag.Name); i >= 0 && r.game.Tags[i].Value != tag.Value {
		if !slices.ContainsFunc(r.game.Warnings, func(w *ParseError) bool { return w.Err == ErrRepeatedTag && tag.is(w.Token) }) {
			r.warn(r.fault(ErrRepeatedTag, tag.Name))
		}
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
	written := r.game.Tags.Get("FEN")
	atFEN := func(cause error) *ParseError {
		return &ParseError{Game: r.record.Number, Line: fenLine, Token: excerpt(written), Err: cause}
	}
	if r.manner.chess960 {
		variant = chess.Chess960
		r.warn(atFEN(ErrAssumedChess960))
	}
	fen, given := r.completeFEN(written)
	start, err := startPosition(fen, variant)
	if err != nil {
		r.game.Errors = append(r.game.Errors, atFEN(err))
		return false
	}
	if given > 0 {
		r.game.Tags.Set("FEN", fen)
	}
	if given == 1 || given == 2 {
		r.warn(atFEN(ErrShortFEN))
	}
	if _, operations := chess.CutEPD(fen); operations != "" {
		r.game.Main.Intro = r.addComment(r.game.Main.Intro, operations)
	}
	r.game.Start, r.game.End = start, start
	return true
}

// completeFEN adds the fields that a FEN lacks at its end, and then also returns how
// many it had. A board alone is White's to move, unless the moves start with dots.
func (r *reading) completeFEN(fen string) (complete string, given int) {
	fields := strings.FieldsFunc(plainDashes(fen), isSpace)
	fen = strings.Join(fields, " ")
	if _, err := chess.ParseSetup(fen, chess.Standard); err == nil || len(fields) >= 6 || !strings.Contains(fen, "/") {
		return fen, 0
	}
	defaults := [...]string{1: "w", "-", "-", "0", "1"}
	if _, dots, _ := numberAt(r.src[r.pos:]); dots > 1 {
		defaults[1] = "b"
	}
	return strings.Join(append(fields, defaults[len(fields):]...), " "), len(fields)
}

// mayBeChess960 reports whether a game that names no variant starts with a full army at
// home, in another order than the usual one.
func (r *reading) mayBeChess960() bool {
	setup, err := chess.ParseSetup(r.game.Tags.Get("FEN"), chess.Standard)
	return err == nil && r.game.Tags.index("Variant") < 0 && r.game.Start.Variant() == chess.Standard &&
		slices.ContainsFunc(setup.Notes(), func(n chess.Note) bool { return n.Code == chess.WrongSetup })
}

// parseVariant knows the names that programs give to chess and to Chess960.
func parseVariant(name string) (chess.Variant, bool) {
	plain := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
	switch strings.ReplaceAll(plain, "chess", "") {
	case "", "standard", "normal", "regular", "classic", "classical", "orthodox", "fromposition", "setup", "odds", "handicap", "thematic":
		return chess.Standard, true
	case "960", "fischerandom", "fischerrandom", "fischerrandom960", "frc", "dfrc", "freestyle", "wildfr":
		return chess.Chess960, true
	}
	return chess.Standard, false
}

// startPosition reads a FEN tag, which stands for the usual start when it is
// missing or unknown.
func startPosition(fen string, variant chess.Variant) (chess.Position, error) {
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
