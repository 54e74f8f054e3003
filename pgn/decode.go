package pgn

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decode returns src as valid UTF-8 whose lines end in "\n". If charset is nil,
// what is not Unicode is taken for Windows-1252.
func decode(src io.Reader, charset *charmap.Charmap) *decoder {
	buffered := bufio.NewReader(src)
	start, err := buffered.Peek(sniffLen)
	if err != nil {
		src = io.MultiReader(bytes.NewReader(start), failedReader{err})
	} else {
		src = buffered
	}
	if order, ok := utf16Order(start); ok {
		src = transform.NewReader(src, unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder())
	} else if err := checkText(start); err != nil {
		src = failedReader{err}
	}
	return &decoder{src: src, charset: charset, raw: make([]byte, 0, 64<<10), line: 1}
}

// A failedReader has only an error to give.
type failedReader struct{ err error }

func (r failedReader) Read([]byte) (int, error) { return 0, r.err }

// utf16Order recognises UTF-16 by its byte order mark, or by the zero halves of
// its first two characters.
func utf16Order(start []byte) (unicode.Endianness, bool) {
	switch {
	case len(start) < 2:
	case start[0] == 0xFF && start[1] == 0xFE:
		return unicode.LittleEndian, true
	case start[0] == 0xFE && start[1] == 0xFF:
		return unicode.BigEndian, true
	case len(start) < 4:
	case start[0] != 0 && start[1] == 0 && start[2] != 0 && start[3] == 0:
		return unicode.LittleEndian, true
	case start[0] == 0 && start[1] != 0 && start[2] == 0 && start[3] != 0:
		return unicode.BigEndian, true
	}
	return unicode.BigEndian, false
}

// A decoder chooses between UTF-8 and an 8-bit set for each line, because a
// collection is often several programs' files joined together.
type decoder struct {
	src     io.Reader
	charset *charmap.Charmap
	raw     []byte // read, and not yet decoded
	decoded []byte
	sent    int  // how much of decoded has been returned
	afterCR bool // the last byte decoded was "\r", so a "\n" is the same line end
	err     error

	line    int // the one being decoded
	assumed assumption
}

func (d *decoder) Read(p []byte) (int, error) {
	for d.sent == len(d.decoded) {
		if d.err != nil {
			return 0, d.err
		}
		d.fill()
	}
	n := copy(p, d.decoded[d.sent:])
	d.sent += n
	return n, nil
}

func (d *decoder) fill() {
	var n int
	n, d.err = d.src.Read(d.raw[len(d.raw):cap(d.raw)])
	d.raw = d.raw[:len(d.raw)+n]
	ready := d.raw[:d.readyLen(n)]
	d.decoded, d.sent = d.decoded[:0], 0
	if bytes.IndexByte(ready, '\r') < 0 && !d.afterCR && utf8.Valid(ready) {
		d.decoded = append(d.decoded, ready...)
		d.line += bytes.Count(ready, []byte("\n"))
	} else {
		d.decodeLines(ready)
	}
	d.raw = d.raw[:copy(d.raw, d.raw[len(ready):])]
}

// readyLen returns how much of raw can be decoded now that fresh bytes have
// come: whole lines, or whole characters of a line that fills the buffer.
func (d *decoder) readyLen(fresh int) int {
	if d.err != nil {
		return len(d.raw)
	}
	old := len(d.raw) - fresh
	if i := bytes.LastIndexAny(d.raw[old:], "\r\n"); i >= 0 {
		return old + i + 1
	}
	if len(d.raw) < cap(d.raw) {
		return 0
	}
	n := len(d.raw) - 1
	for n > len(d.raw)-utf8.UTFMax && !utf8.RuneStart(d.raw[n]) {
		n--
	}
	return n
}

func (d *decoder) decodeLines(text []byte) {
	for len(text) > 0 {
		end := indexLineEnd(text)
		d.decodeLine(text[:end])
		d.afterCR = d.afterCR && end == 0
		if end == len(text) {
			return
		}
		if text[end] == '\r' || !d.afterCR {
			d.decoded = append(d.decoded, '\n')
			d.line++
		}
		d.afterCR = text[end] == '\r'
		text = text[end+1:]
	}
}

func (d *decoder) decodeLine(line []byte) {
	if utf8.Valid(line) {
		d.decoded = append(d.decoded, line...)
		return
	}
	start := len(d.decoded)
	d.decoded = appendLegacy(d.decoded, bytes.TrimPrefix(line, []byte("\uFEFF")), cmp.Or(d.charset, charmap.Windows1252))
	if d.charset == nil && d.assumed.line == 0 {
		d.assumed = assumption{d.line, excerpt(firstNonASCIIWord(string(d.decoded[start:])))}
	}
}

// indexLineEnd returns the index of the first "\r" or "\n", or len(text). It goes by
// short steps, so that a file with only one of the two is not searched for the other.
func indexLineEnd(text []byte) int {
	const step = 128
	for from := 0; from < len(text); from += step {
		part := text[from:min(len(text), from+step)]
		before, _, isLF := bytes.Cut(part, []byte("\n"))
		if before, _, isCR := bytes.Cut(before, []byte("\r")); isLF || isCR {
			return from + len(before)
		}
	}
	return len(text)
}
