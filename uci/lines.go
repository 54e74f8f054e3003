package uci

import (
	"bufio"
	"errors"
	"io"
	"strings"
)

// longestLine is ten times the "position" command of the longest legal game.
const longestLine = 1 << 20

// A line is one line of input, split into words.
type line struct {
	words   []string // only the first ones, if tooLong
	tooLong bool
	err     error // why the input ended, on the last line; nil at a plain end
}

// readLines sends the lines of in until it ends or quit is closed.
func readLines(in io.Reader, quit <-chan struct{}) <-chan line {
	lines := make(chan line)
	go func() {
		defer close(lines)
		reader := bufio.NewReader(in)
		for ended := false; !ended; {
			next := readLine(reader)
			if ended = next.err != nil; next.err == io.EOF {
				next.err = nil
			}
			select {
			case lines <- next:
			case <-quit:
				return
			}
		}
	}()
	return lines
}

func readLine(reader *bufio.Reader) (l line) {
	var text []byte
	for {
		part, err := reader.ReadSlice('\n')
		if l.tooLong = l.tooLong || len(text)+len(part) > longestLine; !l.tooLong {
			text = append(text, part...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			const byteOrderMark = "\ufeff"
			l.words, l.err = strings.Fields(strings.TrimPrefix(string(text), byteOrderMark)), err
			return l
		}
	}
}
