package store

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
)

// A Digest is all that is stored of a secret. Secrets are random, so a plain hash cannot be reversed.
// The empty digest matches nothing.
type Digest string

// DigestOf returns the digest of a secret.
func DigestOf(secret string) Digest {
	sum := sha256.Sum256([]byte(secret))
	return Digest(hex.EncodeToString(sum[:]))
}

// Equals compares in a time that tells nothing of either digest.
func (d Digest) Equals(other Digest) bool {
	return d != "" && subtle.ConstantTimeCompare([]byte(d), []byte(other)) == 1
}
