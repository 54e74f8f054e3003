package remote

import (
	"strings"

	"github.com/autrait/autrait/chess"
)

// write returns moves that follow each other from a position, in UCI.
func write(from chess.Position, moves []chess.Move) string {
	texts := make([]string, len(moves))
	for i, move := range moves {
		texts[i] = from.UCI(move) // which depends only on the variant
	}
	return strings.Join(texts, " ")
}

// read is the reverse of write.
func read(from chess.Position, moves string) (*chess.Line, error) {
	line := chess.NewLine(from)
	for text := range strings.FieldsSeq(moves) {
		move, err := line.Position().ParseUCI(text)
		if err == nil {
			err = line.Play(move)
		}
		if err != nil {
			return nil, err
		}
	}
	return line, nil
}
