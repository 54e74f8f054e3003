package chess

// UCI returns a move of p in the notation of the Universal Chess Interface,
// such as "e2e4" or "e7e8q". Castling is "e1g1" in standard chess, and the king
// taking its rook in Chess960. The zero Move is "0000".
func (p Position) UCI(m Move) string { return m.uci(p.variant) }

// SAN returns a legal move of p in Standard Algebraic Notation, as PGN has it:
// "Nf3", "exd5", "O-O", "e8=Q#". The zero Move is "--".
func (p Position) SAN(m Move) string { return p.san(m, English) }

// LocalSAN is [Position.SAN] with the piece letters of another language.
func (p Position) LocalSAN(m Move, n Notation) string { return p.san(m, n) }

func (p *Position) san(m Move, n Notation) string {
	if m.IsZero() {
		return "--"
	}
	text := make([]byte, 0, len("Qa1xd4+"))
	switch {
	case m.IsCastling() && m.aim() > m.From():
		text = append(text, "O-O"...)
	case m.IsCastling():
		text = append(text, "O-O-O"...)
	default:
		text = append(text, n.Letter(m.Role())...)
		text = append(text, p.shortestOrigin(m)...)
		if m.IsEnPassant() || p.them.Has(m.To()) {
			text = append(text, 'x')
		}
		text = append(text, m.To().String()...)
		if m.Promotion() != NoRole {
			text = append(append(text, '='), n.Letter(m.Promotion())...)
		}
	}

	next := *p
	next.play(m)
	switch {
	case next.checkers() == 0:
	case next.countMoves() == 0:
		text = append(text, '#')
	default:
		text = append(text, '+')
	}
	return string(text)
}

// shortestOrigin returns as much of the name of m's origin as tells it from the
// other legal moves. A pinned twin needs no telling apart.
func (p *Position) shortestOrigin(m Move) string {
	from := m.From()
	file, rank := from.String()[:1], from.String()[1:]
	if m.Role() == Pawn {
		if from.File() == m.To().File() {
			return ""
		}
		return file
	}
	twins := p.legalOrigins(pattern{role: m.Role(), origins: ^from.Set(), to: m.To()})
	switch {
	case twins == 0:
		return ""
	case twins&FileSet(from.File()) == 0:
		return file
	case twins&RankSet(from.Rank()) == 0:
		return rank
	}
	return from.String()
}
