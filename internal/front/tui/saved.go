package tui

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// A Seat is what it takes to come back to a game. The game itself is in a database
// or on a server, which keep only a hash of the token.
type Seat struct {
	ID    string `json:"id"`
	Token string `json:"token"`
	// Origin is the server's address. It is empty for a game on this machine.
	Origin string `json:"origin,omitempty"`
	// RetryKey lets a guest whose first answer was lost ask for the same seat again.
	RetryKey string `json:"retry_key,omitempty"`
	// Over is as the game was when it was last left.
	Over bool      `json:"over,omitempty"`
	Left time.Time `json:"left"`
}

// Seats is a folder with a file for each Seat, which only its owner can read. No
// two games share a file, so several terminals need no lock.
type Seats string

func (folder Seats) file(id string) string {
	return filepath.Join(string(folder), safeName(id)+".json")
}

// Keep writes a seat, whole or not at all.
func (folder Seats) Keep(seat Seat) error {
	seat.Left = time.Now()
	text, err := json.Marshal(seat)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(string(folder), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(string(folder), "draft-")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(text)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), folder.file(seat.ID))
}

// Forget drops a seat. One that stays by mistake is only listed.
func (folder Seats) Forget(id string) { _ = os.Remove(folder.file(id)) }

// Find returns the seat at a game, if one is kept.
func (folder Seats) Find(id string) (Seat, bool) {
	seat, ok := readSeat(folder.file(id))
	return seat, ok && seat.ID == id
}

// All lists the seats, the last one left first.
func (folder Seats) All() ([]Seat, error) {
	files, err := os.ReadDir(string(folder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var seats []Seat
	for _, file := range files {
		if seat, ok := readSeat(filepath.Join(string(folder), file.Name())); ok && filepath.Ext(file.Name()) == ".json" {
			seats = append(seats, seat)
		}
	}
	slices.SortFunc(seats, func(a, b Seat) int { return b.Left.Compare(a.Left) })
	return seats, nil
}

func readSeat(name string) (seat Seat, ok bool) {
	text, err := os.ReadFile(name)
	return seat, err == nil && json.Unmarshal(text, &seat) == nil && seat.ID != ""
}
