package collection

// This file writes and reads the four parts of a block. Numbers are little-endian, or varints.

import (
	"bytes"
	"cmp"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"sync"

	"github.com/autrait/autrait/pgn"
)

// A part is a record of a block, by its sequence number. A store reads a log from some record to its end,
// so the parts that are needed most often come last.
type part int

const (
	textsPart part = 1 + iota
	tagsPart
	linesPart
	idsPart
	firstHeader
)

// maxInflated is far above any part that an import writes.
const maxInflated = 64 << 20

var errBadPart = errors.New("a part of the block is cut short or altered")

// seal returns the body of a record: the data and its checksum, in base 64, as a JSON string.
func seal(data []byte) []byte {
	data = binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
	body := append(make([]byte, 0, base64.StdEncoding.EncodedLen(len(data))+2), '"')
	return append(base64.StdEncoding.AppendEncode(body, data), '"')
}

func unseal(body []byte) ([]byte, error) {
	data, err := base64.StdEncoding.AppendDecode(nil, bytes.Trim(body, `"`))
	end := len(data) - 4
	if err != nil || end < 0 || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return nil, errBadPart
	}
	return data[:end], nil
}

var deflaters = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.BestSpeed) // the level is valid
	return w
}}

func deflate(data []byte) []byte {
	var out bytes.Buffer
	w := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(w)
	w.Reset(&out)
	w.Write(data) // a buffer takes any write
	w.Close()
	return out.Bytes()
}

// A cursor reads a part. Past the end it gives zeros, and has failed.
type cursor struct {
	data   []byte
	failed bool
}

func inflate(data []byte) *cursor {
	plain, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(data)), maxInflated))
	return &cursor{plain, err != nil}
}

// below reads a number that is less than a limit.
func (c *cursor) below(limit int) int {
	n, size := binary.Uvarint(c.data)
	if size <= 0 || n >= uint64(limit) {
		c.failed = true
		return 0
	}
	c.data = c.data[size:]
	return int(n)
}

func (c *cursor) take(size int) (taken []byte) {
	if size > len(c.data) {
		c.failed = true
		return nil
	}
	taken, c.data = c.data[:size], c.data[size:]
	return taken
}

func (c *cursor) err() error {
	if c.failed || len(c.data) > 0 {
		return errBadPart
	}
	return nil
}

// appendTexts writes the lengths of some texts, then the texts.
func appendTexts[T string | []byte](data []byte, count int, text func(int) T) []byte {
	for i := range count {
		data = binary.AppendUvarint(data, uint64(len(text(i))))
	}
	for i := range count {
		data = append(data, text(i)...)
	}
	return data
}

// texts reads what appendTexts wrote. Text i is all[ends[i]:ends[i+1]].
func (c *cursor) texts(count int) (all []byte, ends []uint32) {
	ends = make([]uint32, count+1)
	for i := range count {
		ends[i+1] = ends[i] + uint32(c.below(len(c.data)+1-min(int(ends[i]), len(c.data))))
	}
	return c.take(int(ends[count])), ends
}

// encode returns the data of each part, from textsPart on.
func encode(games []Game) [][]byte {
	texts := appendTexts(nil, len(games), func(i int) string { return games[i].text })
	ids := make([]byte, 0, 8*len(games)+4)
	for i := range games {
		ids = binary.LittleEndian.AppendUint64(ids, uint64(games[i].id))
	}
	return [][]byte{deflate(texts), deflate(encodeTags(games)), encodeLines(games), ids}
}

func decodeIDs(data []byte, count int) ([]ID, error) {
	if len(data) != 8*count {
		return nil, errBadPart
	}
	ids := make([]ID, count)
	for i := range ids {
		ids[i] = ID(binary.LittleEndian.Uint64(data[8*i:]) & (1<<(5*idLength) - 1))
	}
	return ids, nil
}

// A lineTable has what a search by position reads.
type lineTable struct {
	heads []byte // for each game, its outline and its result
	lines []byte
	ends  []uint32
}

const headSize = 8 + 4 + 1

func encodeLines(games []Game) []byte {
	data := make([]byte, 0, 128*len(games))
	for i := range games {
		data = binary.LittleEndian.AppendUint64(data, games[i].outline.departures)
		data = append(binary.LittleEndian.AppendUint32(data, games[i].outline.fewest), byte(games[i].result))
	}
	return appendTexts(data, len(games), func(i int) []byte { return games[i].line })
}

func decodeLines(data []byte, count int) (*lineTable, error) {
	c := cursor{data: data}
	t := &lineTable{heads: c.take(headSize * count)}
	t.lines, t.ends = c.texts(count)
	return t, c.err()
}

func (t *lineTable) outline(i int) outline {
	head := t.heads[headSize*i:][:headSize]
	return outline{binary.LittleEndian.Uint64(head), binary.LittleEndian.Uint32(head[8:])}
}

func (t *lineTable) result(i int) result { return result(t.heads[headSize*i+12] % 4) }
func (t *lineTable) line(i int) []byte   { return t.lines[t.ends[i]:t.ends[i+1]] }

// A tagTable has each distinct text of a block once, from the empty one. A game's row gives the
// numbers of its opening and its file, how many tags it has, and the name and value of each.
type tagTable struct {
	all    string
	ends   []uint32
	rows   [][]byte
	fields [][fieldCount]uint32
	// beginnings gives those of each text, once a search by name has needed them.
	beginnings func() []uint64
}

func encodeTags(games []Game) []byte {
	texts, numbers := []string{""}, make(map[string]uint32, 2*len(games))
	numbers[""] = 0
	rows := make([]byte, 0, 48*len(games))
	// Most texts are those that the game before had in the same place.
	var before [48]uint32
	add := func(place int, text string) {
		number := &before[place%len(before)]
		if texts[*number] != text {
			var known bool
			if *number, known = numbers[text]; !known {
				*number, numbers[text], texts = uint32(len(texts)), uint32(len(texts)), append(texts, text)
			}
		}
		rows = binary.AppendUvarint(rows, uint64(*number))
	}
	for i := range games {
		add(0, games[i].opening)
		add(1, games[i].file)
		rows = binary.AppendUvarint(rows, uint64(len(games[i].tags)))
		for j, tag := range games[i].tags {
			add(2+2*j, tag.Name)
			add(3+2*j, tag.Value)
		}
	}
	data := binary.AppendUvarint(make([]byte, 0, 2*len(rows)), uint64(len(texts)))
	return append(appendTexts(data, len(texts), func(i int) string { return texts[i] }), rows...)
}

func decodeTags(c *cursor, count int) (*tagTable, error) {
	size := c.below(len(c.data))
	all, ends := c.texts(size)
	if c.failed || size == 0 {
		return nil, errBadPart
	}
	t := &tagTable{all: string(all), ends: ends, rows: make([][]byte, count), fields: make([][fieldCount]uint32, count)}
	t.beginnings = sync.OnceValue(func() []uint64 {
		each, folded := make([]uint64, size), []byte{}
		for _, numbers := range t.fields {
			for _, number := range numbers[whiteField : siteField+1] {
				if each[number] == 0 {
					folded = appendFolded(folded[:0], t.text(number))
					each[number] = beginnings(folded)
				}
			}
		}
		return each
	})
	c.data = bytes.Clone(c.data)
	// By the number of a tag's name: one more than its field, once that has been looked up.
	filled := make([]field, size)
	for i := range count {
		row, numbers := c.data, &t.fields[i]
		numbers[openingField], numbers[fileField] = uint32(c.below(size)), uint32(c.below(size))
		for range c.below(len(c.data)) {
			name, value := uint32(c.below(size)), uint32(c.below(size))
			if filled[name] == 0 {
				filled[name] = 1 + fieldCount
				if f, ok := fieldOf(t.text(name)); ok {
					filled[name] = 1 + f
				}
			}
			if f := filled[name] - 1; f < fieldCount && numbers[f] == 0 && fills(f, t.text(value)) {
				numbers[f] = value
			}
		}
		if c.failed {
			break
		}
		numbers[ecoField], t.rows[i] = cmp.Or(numbers[ecoField], numbers[openingField]), row
	}
	return t, c.err()
}

func (t *tagTable) text(number uint32) string   { return t.all[t.ends[number]:t.ends[number+1]] }
func (t *tagTable) field(i int, f field) string { return t.text(t.fields[i][f]) }

func (t *tagTable) tags(i int) pgn.Tags {
	c := cursor{data: t.rows[i]}
	text := func() string { return t.text(uint32(c.below(len(t.ends) - 1))) }
	text() // the opening
	text() // the file
	tags := make(pgn.Tags, c.below(len(c.data)))
	for j := range tags {
		tags[j] = pgn.Tag{Name: text(), Value: text()}
	}
	return tags
}
