package pgn

import (
	"regexp"
	"slices"
	"strings"

	"github.com/autrait/autrait/chess"
)

// A branch is the main line or a variation, while it is being read.
type branch struct {
	variation     Variation
	base          int // where its nodes start on the stack
	depth         int
	ply           int   // half-moves from the start of the game to its present position
	earlyNAGs     []NAG // written before the first move
	afterNumber   bool
	continuations []continuation

	// positions is a ring, indexed by ply. A variation starts from the position
	// before, and a move is tried on the next.
	positions [4]chess.Position
}

func (b *branch) before() *chess.Position { return &b.positions[(b.ply-1)&3] }
func (b *branch) pos() *chess.Position    { return &b.positions[b.ply&3] }
func (b *branch) next() *chess.Position   { return &b.positions[(b.ply+1)&3] }

// movetext reads everything after the header.
func (r *reading) movetext(notation chess.Notation) {
	r.game.Notation, r.game.AnyCase = notation, r.manner.anyCase
	if r.manner.cells != nil {
		r.whole, r.src, r.cells = r.src, r.src[:r.pos], r.manner.cells
	}
	r.game.movetext = r.lexer
	r.numbered = r.game.Tags.Get("FEN") == ""
	if r.stack == nil {
		r.stack = make([]Node, 0, min(len(r.src)/8, 256))
	}
	main := branch{variation: r.game.Main}
	*main.pos() = r.game.Start
	if !r.readBranch(&main) {
		r.skipBranch(&main)
	}
	r.placeContinuations(&main)
	main.variation.Nodes = slices.Clip(r.stack)
	if r.kind == tokenResult {
		r.afterResult(&main)
	}
	r.settleToldResult()
	r.game.Main, r.game.End = main.variation, *main.pos()
}

func (r *reading) countToken() {
	switch r.tokens++; {
	case r.tokens > maxTokens:
		r.refuse(Limit{"tokens", maxTokens})
	case r.kind != tokenTooLarge:
		return
	case strings.Contains("{;%", r.text[:1]):
		r.refuse(Limit{"comment", maxTextSize})
	default:
		r.refuse(Limit{"word", maxWordSize})
	}
	r.kind = tokenEnd
}

// readBranch reads to the end of b, or returns false at its first fault.
func (r *reading) readBranch(b *branch) bool {
	for ok := true; ok; {
		r.readPlainMoves(b)
		r.next()
		r.countToken()
		switch r.kind {
		case tokenWord:
			ok = r.readWord(b)
		case tokenNumber:
			ok = r.readNumber(b)
		case tokenComment:
			r.readComment(b)
		case tokenOpen:
			ok = r.readVariation(b)
		case tokenUnclosedComment:
			ok = r.failAt(b, ErrUnclosedComment)
		case tokenResult:
			if b.depth == 0 {
				return r.closeBranch(b)
			}
			r.attachComment(b, r.text)
		case tokenClose:
			return b.depth > 0 && r.closeBranch(b) || b.depth == 0 && r.failAt(b, ErrToken)
		default:
			if b.afterNumber && b.depth == 0 && !r.refused {
				r.warnCutShort(b)
			}
			return r.closeBranch(b)
		}
	}
	return false
}

// closeBranch keeps as comments the glyphs that found no move.
func (r *reading) closeBranch(b *branch) bool {
	for _, nag := range b.earlyNAGs {
		r.attachComment(b, nag.String())
	}
	return true
}

// failAt reports the current token as the next half-move of b, and returns false.
func (r *reading) failAt(b *branch, cause error) bool {
	r.fail(r.faultAt(b, cause))
	return false
}

func (r *reading) faultAt(b *branch, cause error) *ParseError {
	fault := r.fault(cause, r.text)
	fault.Ply, fault.Position, fault.InVariation = b.ply+1, *b.pos(), b.depth > 0
	return fault
}

// warnCutShort is for a text that has ended where a move was announced.
func (r *reading) warnCutShort(b *branch) {
	fault := r.faultAt(b, ErrCutShort)
	fault.Line -= strings.Count(r.src[len(strings.TrimRightFunc(r.src, isSpace)):], "\n")
	r.warn(fault)
}

// readComment doubts a comment that may have swallowed moves: one whose closing
// brace is missing, so that it ends with the next, or a semicolon that a
// scoresheet uses as punctuation.
func (r *reading) readComment(b *branch) {
	r.attachComment(b, r.text)
	var doubtful bool
	switch r.src[r.start] {
	case '{':
		inner := strings.IndexByte(r.text, '{')
		doubtful = inner >= 0 && numberedMove.MatchString(r.text[:inner])
	case ';':
		doubtful = r.start > 0 && r.src[r.start-1] > ' ' && startsWithMove(r.text)
	}
	if doubtful {
		r.warn(r.faultAt(b, ErrMovesInComment))
	}
}

// numberedMove matches a text that ends in a move, and has a move number before it.
var numberedMove = regexp.MustCompile(`(?s)\d\.(?:.*[\s.])?\S*(?:[a-h][1-8]|-[O0])\S*\s*(?:\$\d+\s*)*$`)

// skipBranch passes what is left of b after a fault, noting its next moves.
func (r *reading) skipBranch(b *branch) {
	const following = 12
	fault := r.game.Errors[len(r.game.Errors)-1]
	inMove := r.kind == tokenWord && len(r.game.Errors) < maxReports
	depth := 0
	if r.kind == tokenOpen {
		depth++
	}
	for {
		r.next()
		r.countToken()
		switch {
		case r.kind == tokenEnd, r.kind == tokenResult && depth+b.depth == 0, r.kind == tokenClose && depth == 0 && b.depth > 0:
			return
		case r.kind == tokenOpen:
			if depth++; depth+b.depth > maxDepth {
				r.refuse(Limit{"depth", maxDepth})
			}
		case r.kind == tokenClose:
			depth = max(0, depth-1)
		case r.kind == tokenWord:
			r.countLetters(r.text)
			if inMove && depth == 0 && len(fault.Following) < following && looksLikeMove(r.text) {
				fault.Following = append(fault.Following, plainDashes(r.text))
			}
		}
	}
}

func (r *reading) countLetters(word string) {
	if r.manner.anyCase && len(word) > len("e4") {
		word = strings.ToUpper(word[:1]) + strings.ToLower(word[1:])
	}
	if letters := lettersOf(word); letters != 0 && letters.knownIn()&setOf(r.game.Notation) != 0 {
		r.knownLetters++
	}
}

// last returns the latest move of b, or nil.
func (r *reading) last(b *branch) *Node {
	if len(r.stack) == b.base {
		return nil
	}
	return &r.stack[len(r.stack)-1]
}

func (r *reading) attachComment(b *branch, text string) {
	switch node := r.last(b); {
	case node == nil:
		b.variation.Intro = r.addComment(b.variation.Intro, text)
	case len(node.Variations) > 0:
		latest := &node.Variations[len(node.Variations)-1]
		latest.Outro = r.addComment(latest.Outro, text)
	default:
		node.Comments = r.addComment(node.Comments, text)
	}
}

func (r *reading) addComment(list []string, text string) []string {
	if text == "" {
		return list
	}
	return r.comments.append(list, text)
}

// readNumber checks a move number. One that is out of sequence is only a warning,
// but without its dot it could be anything, unless it follows a blank for Black's move.
func (r *reading) readNumber(b *branch) bool {
	b.afterNumber = true
	if r.number == noNumber {
		return true
	}
	shift := r.number - b.pos().MoveNumber()
	if !r.numbered {
		r.numbered, r.numberShift = true, shift
		if r.game.Start.MoveNumber()+shift > 0 {
			r.game.NumberOffset = shift
		}
	}
	switch {
	case r.isExpected(b, r.number, r.dots):
		return true
	case r.dots == 0 && (shift != r.numberShift+1 || b.pos().Turn() == chess.White):
		return r.failAt(b, ErrToken)
	case b.depth == 0:
		r.numberShift = shift
	}
	if !r.misnumbered {
		r.misnumbered = true
		r.warn(r.faultAt(b, ErrMoveNumber))
	}
	return true
}

// isExpected reports whether a number is that of the next move. Three dots are for Black.
func (r *reading) isExpected(b *branch, number, dots int) bool {
	return number == b.pos().MoveNumber()+r.numberShift && (dots < 3 || b.pos().Turn() == chess.Black)
}

func (r *reading) readVariation(parent *branch) bool {
	if parent.depth == maxDepth {
		r.refuse(Limit{"depth", maxDepth})
		return true
	}
	if r.last(parent) == nil {
		return r.failAt(parent, ErrStrayVariation)
	}
	line := r.line
	b := branch{base: len(r.stack), depth: parent.depth + 1, ply: parent.ply - 1}
	continues := r.continues(parent)
	if continues {
		b.ply++
	}
	*b.pos() = parent.positions[b.ply&3]
	if len(r.game.Errors) >= maxReports {
		r.kind = tokenEnd // the parenthesis is b's own, and opens nothing inside it
		r.skipBranch(&b)
	} else if !r.readBranch(&b) {
		r.skipBranch(&b)
	}
	if r.kind == tokenEnd && !r.refused && b.depth == 1 {
		fault := r.fault(ErrUnclosedVariation, "(")
		fault.Line, fault.Ply, fault.Position, fault.InVariation = line, parent.ply, *parent.before(), true
		r.fail(fault)
	}
	r.placeContinuations(&b)
	b.variation.Nodes = r.nodes.append(nil, r.stack[b.base:]...)
	r.stack = r.stack[:b.base]
	if len(b.variation.Nodes) > 0 {
		node := r.last(parent)
		if continues {
			parent.continuations = append(parent.continuations, continuation{len(r.stack) - 1, len(node.Variations)})
		}
		node.Variations = r.variations.append(node.Variations, b.variation)
		return true
	}
	for _, comment := range b.variation.Intro {
		r.attachComment(parent, comment)
	}
	return true
}

// afterResult squares the result with the Result tag, and reads what follows it.
func (r *reading) afterResult(main *branch) {
	result, tag := r.text, r.game.Tags.Get("Result")
	tagged, standard := parseResult(tag)
	switch {
	case result == unfinished || result == tagged:
	case tagged == unfinished || tag == "" || tag == "?":
		r.game.Tags.Set("Result", result)
	default:
		if standard {
			r.warn(r.fault(ErrResultMismatch, result))
		}
		r.attachComment(main, result)
	}
	for !r.readFooter(main) {
		r.next()
		r.countToken()
		switch {
		case r.kind == tokenEnd:
			return
		case r.kind == tokenComment:
			r.attachComment(main, r.text)
		case r.kind == tokenUnclosedComment:
			r.fail(r.fault(ErrUnclosedComment, r.text))
		case r.kind != tokenResult || r.text != result:
			r.fail(r.fault(ErrToken, r.text))
			return
		}
	}
}

// readFooter keeps the prose that ends a file, and reports whether it was there.
func (r *reading) readFooter(main *branch) bool {
	from := r.pos
	r.skipSpace()
	rest := r.src[r.pos:]
	if rest == "" || rest[0] == ';' || rest[0] == '%' || !strings.Contains(r.src[from:r.pos], "\n") || !isFooter(rest) {
		return false
	}
	r.attachComment(main, trimSpace(rest))
	r.warn(r.fault(ErrTrailingText, trimSpace(rest)))
	return true
}
