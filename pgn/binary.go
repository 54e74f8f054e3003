package pgn

import (
	"bytes"
	"fmt"
)

// sniffLen is how much of a file's start is examined for being text.
const sniffLen = 1024

var compressions = map[string]string{"\x1f\x8b": "gzip", "\x28\xb5\x2f\xfd": "zstd", "PK\x03\x04": "zip", "BZh91AY": "bzip2"}

// checkText returns an error if a file that starts with head, and is not in UTF-16, is no text.
func checkText(head []byte) error {
	for magic, name := range compressions {
		if bytes.HasPrefix(head, []byte(magic)) {
			return fmt.Errorf("%w with %s: decompress it first", ErrCompressed, name)
		}
	}
	// A damaged file of games is still read, so that its sound games are not lost.
	if bytes.Contains(head, []byte("\"]\n")) || bytes.Contains(head, []byte("\"]\r")) || startsGame(string(head)) {
		return nil
	}
	// One byte in ten of random or compressed data is a control character.
	head, controls := bytes.TrimRight(head, "\x00"), 0
	for _, b := range head {
		if isBinary(rune(b)) {
			controls++
		}
	}
	if controls > 2+len(head)/32 {
		return ErrNotText
	}
	return nil
}
