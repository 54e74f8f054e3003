package people

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"
	"unicode"

	"github.com/autrait/autrait/internal/store"
)

// A short code brings a person onto another device. It has two halves, as in "K7M2-9QXA". The first finds
// the person, so that a wrong second half counts against that very code.
const (
	halfCode = 4
	// codeAlphabet is Crockford's, in which no two signs look alike.
	codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	// maxMisses ends a code, which leaves a guesser who knows its first half five chances in a million.
	maxMisses = 5
)

// The errors of [People.UseCode].
var (
	ErrNotACode  = errors.New("a code has eight letters and digits")
	ErrWrongCode = errors.New("the code is wrong, or has expired")
)

type code struct {
	Prefix  string       `json:"prefix"`
	Digest  store.Digest `json:"digest"`
	Expires int64        `json:"expires"` // Unix milliseconds
}

func codeTerm(prefix string) string { return "code:" + prefix }

func newCode() string {
	signs := make([]byte, 2*halfCode)
	_, _ = rand.Read(signs) // it never fails
	for i, random := range signs {
		signs[i] = codeAlphabet[int(random)%len(codeAlphabet)]
	}
	return string(signs)
}

func withDash(text string) string { return text[:halfCode] + "-" + text[halfCode:] }

// IssueCode returns a new code, which replaces the person's last.
func (ps People) IssueCode(ctx context.Context, id string, lifetime time.Duration) (string, error) {
	text := newCode()
	_, err := ps.update(ctx, id, func(Person) (*entry, error) {
		return &entry{Kind: codeIssued, Code: &code{text[:halfCode], store.DigestOf(text), store.Now().Add(lifetime).UnixMilli()}}, nil
	})
	return withDash(text), err
}

// readCode takes a code as people type it: in any case, with any spaces or dashes, and with O for 0 and I or L for 1.
func readCode(typed string) (string, error) {
	text := strings.Map(func(r rune) rune {
		switch r = unicode.ToUpper(r); {
		case unicode.IsSpace(r) || unicode.Is(unicode.Pd, r):
			return -1
		case r == 'O':
			return '0'
		case r == 'I' || r == 'L':
			return '1'
		}
		return r
	}, typed)
	if len(text) != 2*halfCode || strings.Trim(text, codeAlphabet) != "" {
		return "", ErrNotACode
	}
	return text, nil
}

// UseCode returns the person whose code or card this is, with a token for the device that gave it.
func (ps People) UseCode(ctx context.Context, typed, retryKey string) (_ Person, token string, err error) {
	text, err := readCode(typed)
	if err != nil {
		return Person{}, "", err
	}
	ids, err := ps.having(ctx, codeTerm(text[:halfCode]))
	if err != nil {
		return Person{}, "", err
	}
	for _, id := range ids {
		right := false
		// A try is stored before it is answered, so tries that come together are all counted.
		_, err := ps.update(ctx, id, func(p Person) (*entry, error) {
			if p.card.valid() && p.card.prefix() == text[:halfCode] {
				var e *entry
				right, e = p.card.try(text)
				return e, nil
			}
			valid := p.code != nil && store.Now().UnixMilli() < p.code.Expires
			if right = valid && p.code.Digest.Equals(store.DigestOf(text)); right || !valid {
				return nil, nil
			}
			return &entry{Kind: codeMissed}, nil
		})
		if err == nil && right {
			return ps.AddDevice(ctx, id, retryKey)
		} else if err != nil && err != ErrUnknown {
			return Person{}, "", err
		}
	}
	return Person{}, "", ErrWrongCode
}
