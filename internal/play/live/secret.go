package live

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
)

// secretLength is that of a text from [rand.Text].
const secretLength = 26

// newSecret returns a token of 130 random bits.
func newSecret() string { return rand.Text() }

// derivedSecret returns a secret that only someone with both arguments can compute, and that tells nothing of them.
func derivedSecret(secret, purpose string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(purpose))
	return base32.StdEncoding.EncodeToString(mac.Sum(nil))[:secretLength]
}
