package live

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/internal/store"
)

// A Summary is what a list shows of a game. Its JSON is the body of the game's row in the store's index.
type Summary struct {
	ID      string    `json:"-"`
	Created time.Time `json:"-"`
	Updated time.Time `json:"-"`

	Rules     string    `json:"rules"`
	Chess960  bool      `json:"chess960,omitempty"`
	OneScreen bool      `json:"one_screen,omitempty"`
	Players   [2]Player `json:"players"`
	Owner     string    `json:"owner,omitempty"`
	// MenMissing is set if the game began with fewer men than a set has.
	MenMissing bool `json:"men_missing,omitempty"`

	Ply    int            `json:"ply"`
	FEN    string         `json:"fen"`
	Turn   chess.Color    `json:"turn"`
	Last   string         `json:"last,omitempty"`  // the two squares of the last move
	Check  string         `json:"check,omitempty"` // the square of the king in check
	Clock  clock.Clock    `json:"clock,omitzero"`
	Result arbiter.Result `json:"result"`
	Ending arbiter.Ending `json:"ending,omitempty"`

	RematchOffer Seats  `json:"rematch_offer,omitempty"`
	Rematch      string `json:"rematch,omitempty"`
}

// Over reports whether the game has ended.
func (s *Summary) Over() bool { return s.Ending != "" }

// Void reports whether the game was called off before any move, and so is not worth showing or keeping.
func (s *Summary) Void() bool { return s.Ending == arbiter.Aborted && s.Ply == 0 }

// Summary sums the game up.
func (s *Snapshot) Summary() Summary {
	config, pos := s.Game.Config(), s.Game.Position()
	ruling, _ := s.Game.Ruling()
	summary := Summary{
		ID: s.ID, Created: s.Created, Updated: s.Updated,
		Rules: config.Rules.Name, Chess960: pos.Variant() == chess.Chess960, OneScreen: s.OneScreen, Players: s.Players, Owner: s.seating.Owner,
		Ply: s.Game.Ply(), FEN: pos.FEN(), Turn: pos.Turn(), Result: s.Game.Result(), Ending: ruling.Ending,
		RematchOffer: s.RematchOffer, Rematch: s.Rematch, MenMissing: config.Start.Occupied().Count() < 32,
	}
	if !config.Control.IsZero() {
		summary.Clock = s.Game.Clock()
	}
	if pos.InCheck() {
		summary.Check = pos.King(pos.Turn()).String()
	}
	if summary.Ply > 0 {
		last := s.Game.MoveAt(summary.Ply - 1)
		summary.Last = last.From().String() + last.To().String()
	}
	return summary
}

// stored returns the game's row in the index.
func (s *Snapshot) stored() (store.Summary, error) {
	body, err := json.Marshal(s.Summary())
	return store.Summary{
		Head: store.Head{Key: s.ID, Seq: s.Seq}, Created: s.Created, Updated: s.Updated, Ended: s.ended, Body: body,
		Service: s.service, Deadline: s.deadline(), AwaitsComputer: s.AwaitsComputer(),
	}, err
}

// Summarise reads rows of the index, and leaves out the games that are damaged.
// It replays only a game whose row has yet to be built.
func Summarise(ctx context.Context, db store.Store, rows []store.Summary) ([]Summary, error) {
	summaries := make([]Summary, 0, len(rows))
	for _, row := range rows {
		summary := Summary{ID: row.Key, Created: row.Created, Updated: row.Updated}
		if json.Unmarshal(row.Body, &summary) != nil {
			s, err := Load(ctx, db, row.Key)
			if errors.Is(err, store.ErrUnavailable) {
				return nil, err
			} else if err != nil {
				continue
			}
			summary = s.Summary()
		}
		summaries = append(summaries, summary)
	}
	return summaries, nil
}
