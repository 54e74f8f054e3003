package live

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/hex"
	"strings"
)

// idLength gives 60 random bits: short enough to read out, and too many to find a game by trying.
const idLength = 12

// secretLength is that of a text from [rand.Text].
const secretLength = 26

func newGameID() string { return strings.ToLower(rand.Text()[:idLength]) }

// isGameID keeps text that cannot name a game away from the store.
func isGameID(id string) bool {
	return len(id) == idLength && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz234567") == ""
}

// newSecret returns a token or an invitation, of 130 random bits.
func newSecret() string { return rand.Text() }

// derivedSecret returns the token that only someone with both the invitation and the key can compute.
func derivedSecret(invite, key string) string {
	mac := hmac.New(sha256.New, []byte(invite))
	mac.Write([]byte(key))
	return base32.StdEncoding.EncodeToString(mac.Sum(nil))[:secretLength]
}

// A digest is all that is stored of a secret. Secrets are random, so a plain hash cannot be reversed.
// The empty digest matches nothing.
type digest string

func digestOf(secret string) digest {
	sum := sha256.Sum256([]byte(secret))
	return digest(hex.EncodeToString(sum[:]))
}

func (d digest) equals(other digest) bool { return hmac.Equal([]byte(d), []byte(other)) }
