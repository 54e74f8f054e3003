package pgn

import (
	"io"
	"strings"

	"golang.org/x/text/encoding/charmap"
)

// A Record is the text of one game, cut from a file but not yet read.
type Record struct {
	// Text is the game as it is written, in UTF-8 with "\n" for line ends.
	Text string

	Number int // the game's place in the file, from 1
	Line   int // the line on which Text starts, from 1

	// Part is 0 for a whole game. A game past the size limit comes in parts, from
	// 1, so that it can be copied without being held in memory.
	Part int

	assumed assumption
}

// A Scanner cuts a file into games. It is fast, because it does not replay them,
// and it drops nothing but the white space between them.
type Scanner struct {
	// Charset is the character set of the lines that are not Unicode, such as
	// [charmap.Windows1251]. It may be set before the first Scan. If it is nil they
	// are read as Windows-1252, and the first game that has one gets the
	// warning [ErrAssumedCharset].
	Charset *charmap.Charmap

	src     io.Reader
	decoder *decoder
	buf     []byte
	window  string // the text that has been read and not returned
	line    int    // of the start of window
	record  Record
	midGame bool // record is a part, and not the last
	noticed bool // a record has carried the decoder's assumption
	err     error
}

// lookahead is how far past its end the text must go on for a game to be
// certainly complete: far enough to see a title and what follows it.
const lookahead = 3 * maxTitleSize

// NewScanner returns a Scanner that reads r, which may be in UTF-8, UTF-16 or an
// 8-bit character set.
func NewScanner(r io.Reader) *Scanner {
	return &Scanner{src: r, line: 1}
}

// Scan moves to the next record. It returns false at the end of the input, or on
// an error, which [Scanner.Err] then returns.
func (s *Scanner) Scan() bool {
	if s.midGame {
		return s.scanPart()
	}
	for {
		s.advance(skipSpace(s.window, 0))
		if s.window == "" && s.err != nil {
			return false
		}
		n, horizon := gameLen(s.window)
		settled := s.err != nil || horizon+lookahead <= len(s.window)
		switch {
		case n > maxGameSize || !settled && len(s.window) > maxGameSize+maxTextSize+lookahead:
			s.record = Record{Number: s.record.Number + 1}
			return s.scanPart()
		case !settled:
			s.fill()
		case n == len(s.window) && s.err != io.EOF:
			return false // cut short by a read error, so not to be trusted
		default:
			s.record = Record{Text: s.window[:n], Number: s.record.Number + 1, Line: s.line}
			s.pass()
			return true
		}
	}
}

// scanPart returns the next piece of an oversized game, which is taken to end at
// the first tag that follows a line of anything else.
func (s *Scanner) scanPart() bool {
	for len(s.window) < 2*lookahead && s.err == nil {
		s.fill()
	}
	n, found := nextTagSection(s.window)
	if !found && s.err == nil {
		n = len(s.window) - lookahead
		for s.window[n]&0xC0 == 0x80 {
			n-- // to the start of a character
		}
	}
	s.midGame = !found && s.err == nil
	s.record = Record{Text: s.window[:n], Number: s.record.Number, Line: s.line, Part: s.record.Part + 1}
	s.pass()
	return true
}

func nextTagSection(text string) (start int, found bool) {
	afterMoves := false
	for i := 0; i < len(text); i = lineEnd(text, i) + 1 {
		first := skipBlanks(text, i)
		switch {
		case startsTag(text[first:]):
			if afterMoves {
				return i, true
			}
		case first < len(text) && text[first] != '\n':
			afterMoves = true
		}
	}
	return len(text), false
}

// Record returns the record that Scan found. It stays valid after the next Scan.
func (s *Scanner) Record() Record { return s.record }

// Err returns the error that ended the scan, or nil at the end of the input.
func (s *Scanner) Err() error {
	if s.err == io.EOF {
		return nil
	}
	return s.err
}

// pass moves past the record.
func (s *Scanner) pass() {
	s.advance(len(s.record.Text))
	lastLine := s.line
	if strings.HasSuffix(s.record.Text, "\n") {
		lastLine--
	}
	if assumed := s.decoder.assumed; !s.noticed && s.record.Part <= 1 && assumed.line > 0 && assumed.line <= lastLine {
		s.record.assumed, s.noticed = assumed, true
	}
}

func (s *Scanner) advance(n int) {
	s.line += strings.Count(s.window[:n], "\n")
	s.window = s.window[n:]
}

// fill at least doubles the window, so that searching it again from its start
// costs linear time in all.
func (s *Scanner) fill() {
	if s.decoder == nil {
		s.decoder, s.buf = decode(s.src, s.Charset), make([]byte, 64<<10)
	}
	want := min(2*len(s.window), maxGameSize+2*maxTextSize)
	var window strings.Builder
	window.Grow(want + len(s.buf))
	window.WriteString(s.window)
	for window.Len() <= want && s.err == nil {
		var n int
		n, s.err = s.decoder.Read(s.buf)
		window.Write(s.buf[:n])
	}
	s.window = window.String()
}
