package pgn

import "math/bits"

// indexOfAny returns the index of the first a, b or c in s, or len(s). It tests
// eight bytes at a time: on a tag or a clock time, that beats both a loop over the
// bytes and three calls to the standard library.
func indexOfAny(s string, a, b, c byte) int {
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	i := 0
	for ; i+8 <= len(s); i += 8 {
		t := s[i : i+8]
		eight := uint64(t[0]) | uint64(t[1])<<8 | uint64(t[2])<<16 | uint64(t[3])<<24 |
			uint64(t[4])<<32 | uint64(t[5])<<40 | uint64(t[6])<<48 | uint64(t[7])<<56
		// A matching byte becomes zero, and the first zero byte borrows its top bit.
		x, y, z := eight^ones*uint64(a), eight^ones*uint64(b), eight^ones*uint64(c)
		if found := ((x-ones)&^x | (y-ones)&^y | (z-ones)&^z) & tops; found != 0 {
			return i + bits.TrailingZeros64(found)/8
		}
	}
	for i < len(s) && s[i] != a && s[i] != b && s[i] != c {
		i++
	}
	return i
}

// simpleCommentLen returns the length of the comment whose opening brace starts s,
// if it ends on the same line and holds no other brace. Otherwise it returns 0.
func simpleCommentLen(s string) int {
	if end := 1 + indexOfAny(s[1:], '}', '{', '\n'); end < len(s) && s[end] == '}' {
		return end + 1
	}
	return 0
}
