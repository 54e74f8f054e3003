package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/autrait/autrait/pgn"
)

// A pairResult is one line of a file of results.
type pairResult struct {
	Match   string
	Opening int
	Games   [2]outcome // the first player had White in the first
}

// readResults returns nothing if there is no such file, and refuses the results of another match.
func readResults(path, title string) (pairs []pairResult, err error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for line := range bytes.Lines(text) {
		var pair pairResult
		if err := json.Unmarshal(line, &pair); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, len(pairs)+1, err)
		}
		if pair.Match != title {
			return nil, fmt.Errorf("%s holds the results of another match: %s", path, pair.Match)
		}
		pairs = append(pairs, pair)
	}
	return pairs, err
}

func (p pairResult) save(resultsPath, pgnPath string) error {
	var line, games bytes.Buffer
	record := pgn.NewWriter(&games)
	if err := errors.Join(json.NewEncoder(&line).Encode(p), record.Write(p.Games[0].game), record.Write(p.Games[1].game)); err != nil {
		return err
	}
	return errors.Join(appendTo(resultsPath, line.Bytes()), appendTo(pgnPath, games.Bytes()))
}

// appendTo does nothing if path is empty.
func appendTo(path string, data []byte) error {
	if path == "" {
		return nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}
