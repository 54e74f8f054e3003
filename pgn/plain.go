package pgn

// readPlainMoves is the quick way through the bulk of a database: legal moves, the
// expected numbers and simple comments, with one space or line break between them.
// It stops before anything else.
func (r *reading) readPlainMoves(b *branch) {
	if r.breaks > 0 || r.manner.anyCase || r.manner.tokenByToken {
		return
	}
	for r.pos+1 < len(r.src) && !r.refused && r.tokens < maxTokens {
		if c := r.src[r.pos]; c == '\n' {
			r.line++
			r.pos++
		} else if c == ' ' {
			r.pos++
		}
		var n int
		switch rest := r.src[r.pos:]; {
		case isDigit(rest[0]):
			n = r.plainNumber(b, rest)
		case rest[0] == '{':
			n = r.plainComment(b, rest)
		case isLetter(rest[0]):
			n = r.plainMove(b, rest)
		}
		if n == 0 || r.refused {
			return
		}
		r.pos += n
		r.tokens++
	}
}

// plainNumber, plainComment and plainMove read the token that starts rest and
// return its length, or leave it and return 0.
func (r *reading) plainNumber(b *branch, rest string) int {
	number, dots, n := numberAt(rest)
	if dots == 0 || !r.numbered || !r.isExpected(b, number, dots) {
		return 0
	}
	b.afterNumber = true
	return n
}

func (r *reading) plainComment(b *branch, rest string) int {
	n := simpleCommentLen(rest)
	if n == 0 || n > maxTextSize {
		return 0
	}
	r.attachComment(b, trimSpace(rest[1:n-1]))
	return n
}

func (r *reading) plainMove(b *branch, rest string) int {
	const longest = 16
	rest = rest[:min(len(rest), longest)]
	n := indexOfAny(rest, ' ', '\n', ')')
	if n == 0 || n == len(rest) || !endsPlainly(rest[:n]) || r.play(b, rest[:n]) != nil {
		return 0
	}
	return n
}
