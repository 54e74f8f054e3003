package textfile

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
)

func TestRead(t *testing.T) {
	for _, content := range []string{"Zoé", "\ufeffZoé", "Zoe\u0301", "Zo\xe9", "\xff\xfeZ\x00o\x00\xe9\x00", "\xfe\xff\x00Z\x00o\x00\xe9"} {
		if got, err := Read(strings.NewReader(content), nil, 8); got != "Zoé" || err != nil {
			t.Errorf("%q is read as %q, %v", content, got, err)
		}
	}
	if got, _ := Read(strings.NewReader("Zo\x8e"), charmap.Macintosh, 8); got != "Zoé" {
		t.Errorf("a named character set gives %q", got)
	}
	if _, err := Read(strings.NewReader("123456789"), nil, 8); !errors.Is(err, ErrTooLarge) {
		t.Errorf("a byte too many gives %v", err)
	}
}
