package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// In testdata/explain.jsonl, moves and positions come from python-chess 1.11.2;
// reason codes and readings of loose notation are model-labelled.
type explainCase struct {
	ID, FEN, Moves, Move, Notation string
	Chess960                       bool
	Want                           map[string]any
}

func (c explainCase) run(t *testing.T, lang string) (output map[string]any, code int) {
	args := []string{"explain", "--json", "--lang", lang}
	for flag, value := range map[string]string{"--fen": c.FEN, "--moves": c.Moves, "--notation": c.Notation} {
		if value != "" {
			args = append(args, flag, value)
		}
	}
	if c.Chess960 {
		args = append(args, "--chess960")
	}
	if c.Move != "" {
		args = append(args, c.Move)
	}
	var stdout bytes.Buffer
	code = Run(t.Context(), args, nil, &stdout, t.Output())
	if err := json.Unmarshal(stdout.Bytes(), &output); err != nil {
		t.Fatal(err)
	}
	return output, code
}

// includes reports whether got has all that want has. Lists are compared in any
// order, and those of squares and notes may be longer.
func includes(got, want any, key string) bool {
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for key, value := range want {
			if !includes(fields[key], value, key) {
				return false
			}
		}
		return true
	case []any:
		items, isList := got.([]any)
		for _, item := range want {
			if !slices.ContainsFunc(items, func(g any) bool { return includes(g, item, "") }) {
				return false
			}
		}
		return isList && (len(items) == len(want) || key == "squares" || key == "notes")
	}
	return reflect.DeepEqual(got, want)
}

func TestExplainCases(t *testing.T) {
	content, err := os.ReadFile("testdata/explain.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for row := range strings.Lines(string(content)) {
		var c explainCase
		if err := json.Unmarshal([]byte(row), &c); err != nil {
			t.Fatal(err)
		}
		t.Run(c.ID, func(t *testing.T) {
			wantCode := exitFine
			if c.Want["error"] != nil || includes(c.Want["move"], map[string]any{"legal": false}, "") {
				wantCode = exitFaulty
			}
			english, code := c.run(t, "en")
			french, _ := c.run(t, "fr")
			if code != wantCode || !includes(english, c.Want, "") || !includes(french, c.Want, "") {
				t.Errorf("exit %d with %v\nwant exit %d with %v", code, english, wantCode, c.Want)
			}
			if wantCode == exitFaulty && reflect.DeepEqual(english, french) {
				t.Errorf("the same words in both languages: %v", french)
			}
		})
	}
}
