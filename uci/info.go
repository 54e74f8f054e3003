package uci

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/autrait/autrait/chess"
)

// A Result is the end of a search.
type Result struct {
	Move   chess.Move
	Ponder chess.Move // the expected reply, or the zero Move
}

// An Info reports on one variation of a search in progress.
type Info struct {
	Depth, SelDepth int
	Rank            int // of this variation, from 1 for the best ("multipv")

	// The score, for the side to move. Mate counts moves, and is negative when
	// that side is mated; unless it is 0, Centipawns has no meaning.
	Centipawns, Mate int

	Nodes    int64
	Elapsed  time.Duration
	HashFull int // in thousandths
	Moves    []chess.Move
}

// line returns the "info" line for a search of pos.
func (i Info) line(pos chess.Position) string {
	score := fmt.Sprint("cp ", i.Centipawns)
	if i.Mate != 0 {
		score = fmt.Sprint("mate ", i.Mate)
	}
	speed := float64(i.Nodes) / max(i.Elapsed, time.Millisecond).Seconds()
	return fmt.Sprintf("info depth %d seldepth %d multipv %d score %s nodes %d nps %.0f hashfull %d time %d pv%s",
		i.Depth, i.SelDepth, max(i.Rank, 1), score, i.Nodes, speed, i.HashFull, i.Elapsed.Milliseconds(), spell(pos, i.Moves))
}

// spell writes the moves that follow pos, each after a space.
func spell(pos chess.Position, moves []chess.Move) string {
	var text strings.Builder
	for _, m := range moves {
		next, err := pos.Play(m)
		if err != nil {
			break
		}
		text.WriteString(" " + pos.UCI(m))
		pos = next
	}
	return text.String()
}

// parseInfo reads the words after "info". It reports false unless they hold an
// exact score and a variation, which it keeps as far as it is legal.
func parseInfo(words []string, pos chess.Position) (Info, bool) {
	info, scored := Info{Rank: 1}, false
	for i, word := range words {
		switch word {
		case "string", "lowerbound", "upperbound":
			return Info{}, false
		case "pv":
			info.Moves = legalPrefix(pos, words[i+1:])
		}
		if i+1 == len(words) {
			break
		}
		if n, err := strconv.ParseInt(words[i+1], 10, 64); err == nil {
			info.setNumber(word, n)
			scored = scored || word == "cp" || word == "mate"
		}
	}
	return info, scored && len(info.Moves) > 0
}

func (i *Info) setNumber(keyword string, n int64) {
	switch keyword {
	case "depth":
		i.Depth = int(n)
	case "seldepth":
		i.SelDepth = int(n)
	case "multipv":
		i.Rank = int(n)
	case "cp":
		i.Centipawns = int(n)
	case "mate":
		i.Mate = int(n)
	case "nodes":
		i.Nodes = n
	case "time":
		i.Elapsed = time.Duration(n) * time.Millisecond
	case "hashfull":
		i.HashFull = int(n)
	}
}

func legalPrefix(pos chess.Position, texts []string) (moves []chess.Move) {
	for _, text := range texts {
		m, err := pos.ParseUCI(text)
		if err != nil {
			break
		}
		moves, pos = append(moves, m), pos.PlayUnchecked(m)
	}
	return moves
}
