package store

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"strings"
)

// A Kind is what a log is about.
type Kind string

// Games is the kind of a game's log.
const Games Kind = "game"

// Key returns the key of a log: "KIND/ID". That of a game is its bare id, as in format 1.
func (k Kind) Key(id string) string {
	if k == Games {
		return id
	}
	return string(k) + "/" + id
}

// KindOf returns the kind of the log under a key.
func KindOf(key string) Kind {
	if kind, _, found := strings.Cut(key, "/"); found {
		return Kind(kind)
	}
	return Games
}

// IDOf returns a key without its kind.
func IDOf(key string) string { return key[strings.IndexByte(key, '/')+1:] }

// idLength gives 60 random bits: short enough to read out, and too many to find a log by trying.
const idLength = 12

// NewID returns the id of a new log.
func NewID() string { return strings.ToLower(rand.Text()[:idLength]) }

// IDFor returns the id of a new log that a person asks for. The same random retry key gives the same id, and none gives a new one.
func IDFor(person, retryKey string) string {
	if retryKey == "" {
		return NewID()
	}
	sum := sha256.Sum256([]byte(person + " " + retryKey))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:idLength])
}

// IsID keeps text that cannot name a log away from the store.
func IsID(id string) bool {
	return len(id) == idLength && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz234567") == ""
}

// PersonTerm is the term of every log that belongs to a person, whatever its kind.
func PersonTerm(person string) string { return "person:" + person }

// MemberTerm is the term of a log that names a person among others, as a class does. It follows their
// renaming and their deletion, but is no part of their export.
func MemberTerm(person string) string { return "member:" + person }
