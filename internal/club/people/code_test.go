package people

import "testing"

// Whatever is read as a code is one, and reads the same again.
func FuzzReadCode(f *testing.F) {
	for _, typed := range []string{"K7M2-9QXA", " k7m2 – 9qxa\n", "OIL0-1234", "K7M2-9QXU", "K7é2-9QXA"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		code, err := readCode(typed)
		if again, _ := readCode(code); err == nil && (len(code) != 2*halfCode || again != code) {
			t.Errorf("%q is read as %q, then as %q", typed, code, again)
		}
	})
}
