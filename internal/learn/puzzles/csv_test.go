package puzzles

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const (
	fen      = "7k/5ppp/8/8/8/8/8/R1Q1K3 b - - 0 1"
	row      = "a1," + fen + ",h8g8 a1a8,640,mate\n"
	cleanCSV = "PuzzleId,FEN,Moves,Rating,Themes\n" + row + row
)

func readAll(text string) (all []Puzzle, errs []error) {
	for p, err := range ReadCSV(strings.NewReader(text)) {
		if err != nil {
			errs = append(errs, err)
		} else {
			all = append(all, p)
		}
	}
	return all, errs
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want := puzzle(t, fen, "Kg8 Ra8")
	want.Rating = 640
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(cleanCSV, ",", "\t"))
	for name, text := range map[string]string{
		"clean":            cleanCSV,
		"French Excel":     "\ufeff" + strings.NewReplacer(",", ";", "\n", "\r\n").Replace(cleanCSV) + ";;;;\r\n",
		"Unicode text":     utf16,
		"old Mac":          strings.ReplaceAll(cleanCSV, "\n", "\r"),
		"a title":          "Exercices de l'\xe9t\xe9\n\n" + cleanCSV,
		"no header":        row + row,
		"two files":        "id,FEN,Moves,Rating\n" + row + "id,FEN,Moves,Rating\n" + row,
		"typed":            "rating, moves, fen\n640, Kg8 Ra8#, " + fen + "\n\n640,\"h8g8 a1a8\",\"" + fen + "\"",
		"notes of 2 lines": "Note,FEN,Moves,Rating,More\n\"a\nb\"," + fen + ",Kg8 Ra8,640\n\"5\"\" board\"," + fen + ",Kg8 Ra8,640,\"c\nd\"\n",
	} {
		if got, errs := readAll(text); !IsCSV([]byte(text)) || errs != nil || !reflect.DeepEqual(got, []Puzzle{want, want}) {
			t.Errorf("%s: %+v, %v", name, got, errs)
		}
	}
}

func TestABadRowIsNamedAndTheRestAreRead(t *testing.T) {
	for bad, want := range map[string]string{
		"x," + fen + ",h8g8 a1b2":      "“a1b2” cannot be played. The rook on a1 cannot go to b2",
		"x," + fen + ",h8g8":           "must be even",
		"x,8/8/8 w - -,h8g8 a1a8":      "rank",
		"x," + fen + ",h8g8 a1a8,1.5":  "“1.5” is not a whole number",
		"x":                            "no FEN",
		"x,\"" + fen + "\"x,h8g8 a1a8": "quotation mark",
	} {
		got, errs := readAll("id,FEN,Moves,Rating\n" + row + bad + "\n" + row)
		if len(got) != 2 || len(errs) != 1 {
			t.Errorf("%s: %d puzzles, %v", bad, len(got), errs)
		} else if e, ok := errors.AsType[*RowError](errs[0]); !ok || e.Line != 3 || !strings.Contains(e.Explain(english), want) {
			t.Errorf("%s: %v", bad, errs[0])
		}
	}
}

func TestAFileThatIsNoListIsRefusedOnce(t *testing.T) {
	for text, want := range map[string]string{
		"":                                       "names the columns",
		"[FEN \"" + fen + "\"]\n1... Kg8 *\n":    "names the columns",
		"FEN,Moves\n" + strings.Repeat("x", 1e5): "after line 1 is longer",
	} {
		if _, errs := readAll(text); len(errs) != 1 || !strings.Contains(errs[0].Error(), want) {
			t.Errorf("%.40q: %v", text, errs)
		}
	}
}

func FuzzReadCSV(f *testing.F) {
	f.Add(cleanCSV)
	f.Add("fen;moves\r" + fen + ";\"Kg8\nQc8\"\r")
	f.Fuzz(func(t *testing.T, text string) {
		read, _ := readAll(text)
		var written strings.Builder
		if err := WriteCSV(&written, true, read...); err != nil {
			t.Fatal(err)
		}
		if again, errs := readAll(written.String()); errs != nil || !reflect.DeepEqual(again, read) {
			t.Errorf("%+v comes back as %+v, %v", read, again, errs)
		}
	})
}

func TestARatingMayBeWrittenWithAPoint(t *testing.T) {
	var ratings []int
	for p, err := range ReadCSV(strings.NewReader("FEN,Moves,Rating\n7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1,h8g8 a1a8,1080.0\n")) {
		if ratings = append(ratings, p.Rating); err != nil {
			t.Error(err)
		}
	}
	if len(ratings) != 1 || ratings[0] != 1080 {
		t.Errorf("got %v", ratings)
	}
}
