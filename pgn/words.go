package pgn

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/autrait/autrait/chess"
)

// readWord reads a move or an annotation, and reports whether it could.
func (r *reading) readWord(b *branch) bool {
	if r.isOddResult(b) {
		return true
	}
	word, nags := bareWord(r.text)
	switch {
	case word == "":
		if b.afterNumber && r.text == "N" {
			return r.failAt(b, ErrToken) // "2. N f3" is not the novelty f3
		}
	case r.remarkOnLastMove(b, word):
	case word[0] == '$':
		number, err := strconv.ParseUint(word[1:], 10, 8)
		if err != nil {
			return r.failAt(b, ErrToken)
		}
		nags = slices.Insert(nags, 0, NAG(number))
	default:
		if !r.readMove(b, word) {
			return false
		}
	}
	if node := r.last(b); node != nil {
		node.NAGs = r.nags.append(node.NAGs, nags...)
	} else {
		b.earlyNAGs = append(b.earlyNAGs, nags...)
	}
	return true
}

// endsPlainly reports whether word ends in a rank, perhaps with a sign of check,
// or in castling, so that it carries no glyph.
func endsPlainly(word string) bool {
	last := word[len(word)-1]
	if (last == '+' || last == '#') && len(word) > 1 {
		last = word[len(word)-2]
	}
	return last-'1' <= 7 && word[0] != '$' || last == 'O'
}

// cutGlyphs takes the signs off the end of word. More than a few are no
// annotation: "=====" is a ruled line.
func cutGlyphs(word string) (rest string, nags []NAG) {
	const most = 3
	for {
		rest, nag, ok := cutGlyph(word)
		if !ok || len(nags) == most || rest == "-" || word == "--" {
			slices.Reverse(nags)
			return word, nags
		}
		word, nags = rest, append(nags, nag)
	}
}

// remarkOnLastMove reports whether word is a detached sign that is true of the
// last move.
func (r *reading) remarkOnLastMove(b *branch, word string) bool {
	node := r.last(b)
	if node == nil {
		return false
	}
	switch strings.ToLower(strings.TrimRight(word, "+#")) {
	case "", "†", "‡", "ch":
		return b.pos().InCheck()
	case "mat", "mate", "matt":
		return b.pos().IsCheckmate()
	case "e.p.", "e.p", "ep", "ep.", "e.", "p.", "(e.p.)", "(ep)":
		return node.Move.IsEnPassant()
	}
	return false
}

// isOddResult reports whether the current word closes the game by repeating a
// Result tag that is no standard result, such as "+/-" for a forfeit. There "0-0"
// is no castling: both players have lost.
func (r *reading) isOddResult(b *branch) bool {
	if b.depth > 0 || len(r.cells) > 0 || skipFiller(r.src, r.pos) < len(r.src) {
		return false
	}
	tag := r.game.Tags.Get("Result")
	if r.text == "0-0" && tag == "" && !b.pos().HasLegalMove() {
		tag = r.text
		r.game.Tags.Set("Result", tag)
	}
	return r.text == tag && (r.text == "0-0" && !b.afterNumber || !looksLikeMove(r.text))
}

// withoutPunctuation drops the comma that a scoresheet may put after a move, the
// sign of check that hides a glyph in "Qf7!+", and the colon that is the German
// sign of a capture, as in "Df7:+".
func withoutPunctuation(word string) string {
	if end := len(word) - 1; end >= len("e4") && word[end] == ',' && looksLikeMove(word) {
		word = word[:end]
	}
	if move := strings.TrimRight(word, "+#"); strings.HasSuffix(move, "!") || strings.HasSuffix(move, "?") {
		word = move
	}
	if move, signs, found := strings.Cut(word, ":"); found && strings.Trim(signs, "+#!?") == "" && looksLikeMove(move) {
		return move + signs
	}
	return word
}

func (r *reading) readMove(b *branch, word string) bool {
	switch word {
	case "--", "Z0", "0000", "@@@@", "<>":
		if b.pos().InCheck() {
			return r.failMove(b, ErrNullInCheck)
		}
		*b.next(), _ = b.pos().Pass()
		r.add(b, chess.Move{})
		return true
	}
	err := r.play(b, word)
	switch {
	case err != nil && r.readOutcome(b):
	case errors.Is(err, chess.Unreadable) && r.beforeStrayBrace():
		return r.failAt(b, ErrUnopenedComment)
	case err != nil:
		return r.failMove(b, err)
	}
	return true
}

// beforeStrayBrace reports whether the current word is no move in any language,
// and seems to be in a comment that was closed too early or never opened.
func (r *reading) beforeStrayBrace() bool {
	ahead := r.src[r.pos-1 : min(len(r.src), r.pos+maxTitleSize)]
	i := strings.IndexAny(ahead, "{};")
	return r.text[0] == '}' || i > 0 && ahead[i] == '}' && !looksLikeMove(r.text)
}

func (r *reading) failMove(b *branch, cause error) bool {
	if r.firstBadMove == 0 {
		r.firstBadMove = r.tokens
	}
	r.countLetters(r.text)
	return r.failAt(b, cause)
}

// play reads a move and adds it to b.
func (r *reading) play(b *branch, word string) error {
	if r.manner.anyCase {
		return r.playAnyCase(b, word)
	}
	next := b.next()
	*next = *b.pos()
	move, err := next.Advance(word, r.game.Notation)
	if err == nil {
		r.letters |= lettersOf(word)
		r.add(b, move)
	}
	return err
}

// add takes in the move that has led to b.next().
func (r *reading) add(b *branch, move chess.Move) {
	if r.moves++; r.moves > maxNodes {
		r.refuse(Limit{"moves", maxNodes})
		return
	}
	r.stack = append(r.stack, Node{}) // filled in place, which is quicker than a copy
	node := &r.stack[len(r.stack)-1]
	node.Move, node.Line = move, r.line
	if b.earlyNAGs != nil {
		node.NAGs, b.earlyNAGs = b.earlyNAGs, nil
	}
	b.ply, b.afterNumber = b.ply+1, false
}
