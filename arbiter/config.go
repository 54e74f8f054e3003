package arbiter

import (
	"encoding/json"
	"fmt"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
)

// Config is all that is settled before a game. It is comparable, and survives a
// round trip through JSON.
type Config struct {
	Rules Rules
	// Start is the first position. The zero value stands for the usual array.
	Start chess.Position
	// Control is the time control. The zero value stands for no clock.
	Control clock.Control
	// OneScreen says that both players sit at one device. The clock is paused and
	// resumed at a word from either, and nothing is allowed for lag.
	OneScreen bool
	// Practice is for a game against a computer, whose consent is taken as given
	// for pauses and for any takebacks that the Rules allow. A takeback even
	// reopens a finished game. Without Practice a finished game never changes.
	Practice bool
}

type storedConfig struct {
	Rules     Rules         `json:"rules"`
	FEN       string        `json:"fen,omitempty"`
	Chess960  bool          `json:"chess960,omitempty"`
	Control   clock.Control `json:"clock,omitzero"`
	OneScreen bool          `json:"one_screen,omitempty"`
	Practice  bool          `json:"practice,omitempty"`
}

// MarshalJSON writes c in a form that later releases will read.
func (c Config) MarshalJSON() ([]byte, error) {
	s := storedConfig{Rules: c.Rules, Control: c.Control, OneScreen: c.OneScreen, Practice: c.Practice}
	if c.Start != (chess.Position{}) {
		fen, err := c.Start.MarshalText()
		if err != nil {
			return nil, err
		}
		s.FEN, s.Chess960 = string(fen), c.Start.Variant() == chess.Chess960
	}
	return json.Marshal(s)
}

// UnmarshalJSON reads what [Config.MarshalJSON] wrote.
func (c *Config) UnmarshalJSON(data []byte) error {
	var s storedConfig
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	start, err := s.start()
	if err != nil {
		return fmt.Errorf("arbiter: first position: %w", err)
	}
	*c = Config{Rules: s.Rules, Start: start, Control: s.Control, OneScreen: s.OneScreen, Practice: s.Practice}
	return nil
}

func (s storedConfig) start() (chess.Position, error) {
	if s.FEN == "" {
		return chess.Position{}, nil
	}
	variant := chess.Standard
	if s.Chess960 {
		variant = chess.Chess960
	}
	setup, err := chess.ParseSetup(s.FEN, variant)
	if err != nil {
		return chess.Position{}, err
	}
	return setup.Position()
}
