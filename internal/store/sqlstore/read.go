package sqlstore

import (
	"context"
	"database/sql"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/autrait/autrait/internal/play/live"
)

// GameColumns are the columns of the games table, in the order of GameValues.
const GameColumns = "id, seq, updated_at, ended_at, deadline, awaits_computer, service, created_at"

// GameValues returns a row of the games table. The first six values are those that a move can change.
func GameValues(s live.Standing) []any {
	return []any{s.Game, s.Seq, Millis(s.Updated), Millis(s.Ended), Millis(s.Deadline), s.AwaitsComputer, s.Service, Millis(s.Created)}
}

func scanStanding(rows *sql.Rows) (s live.Standing, err error) {
	err = rows.Scan(&s.Game, &s.Seq, instant{&s.Updated}, instant{&s.Ended}, instant{&s.Deadline}, &s.AwaitsComputer, &s.Service, instant{&s.Created})
	return s, err
}

// EventColumns are the columns of the events table, in the order of EventValues.
const EventColumns = "game_id, seq, at, command_id, body"

// EventValues returns a row of the events table.
func EventValues(game string, r live.Record) []any {
	return []any{game, r.Seq, Millis(r.At), r.CommandID, string(r.Body)}
}

func scanRecord(rows *sql.Rows) (r live.Record, err error) {
	err = rows.Scan(&r.Seq, instant{&r.At}, &r.CommandID, &r.Body)
	return r, err
}

func scanHead(rows *sql.Rows) (h live.Head, err error) {
	err = rows.Scan(&h.Game, &h.Seq)
	return h, err
}

// Records runs a fixed query whose columns are seq, at, command_id and body.
func (db DB) Records(ctx context.Context, query string, args ...any) ([]live.Record, error) {
	return collect(ctx, db.Frequent, scanRecord, query, args...)
}

// Heads implements [live.Store].
func (db DB) Heads(ctx context.Context, games []string) ([]live.Head, error) {
	const gamesPerQuery = 100
	var heads []live.Head
	for chunk := range slices.Chunk(games, gamesPerQuery) {
		places, args := make([]string, len(chunk)), make([]any, len(chunk))
		for i, game := range chunk {
			places[i], args[i] = fmt.Sprint(db.Placeholder, i+1), game
		}
		query := `SELECT id, seq FROM games WHERE id IN (` + strings.Join(places, ",") + `)`
		found, err := collect(ctx, db.Reader, scanHead, query, args...)
		if err != nil {
			return nil, err
		}
		heads = append(heads, found...)
	}
	return heads, nil
}

// Each shelf has an index in its own order, so a page costs the same wherever it starts.
var shelves = map[live.Shelf]struct {
	start  int64
	clause string
}{
	live.Archive:  {math.MinInt64, `(created_at, id) > ($1, $2) ORDER BY created_at, id`},
	live.InPlay:   {math.MaxInt64, `ended_at IS NULL AND (created_at, id) < ($1, $2) ORDER BY created_at DESC, id DESC`},
	live.Finished: {math.MaxInt64, `ended_at IS NOT NULL AND (ended_at, id) < ($1, $2) ORDER BY ended_at DESC, id DESC`},
}

// List implements [live.Store].
func (db DB) List(ctx context.Context, shelf live.Shelf, after live.Cursor, limit int) ([]live.Standing, error) {
	from := shelves[shelf].start
	if !after.At.IsZero() {
		from = after.At.UnixMilli()
	}
	query := `SELECT ` + GameColumns + ` FROM games WHERE ` + shelves[shelf].clause + ` LIMIT $3`
	return collect(ctx, db.Reader, scanStanding, db.dialect(query), from, after.Game, limit)
}

const clocksRunning = `SELECT EXISTS (SELECT 1 FROM games WHERE service = $1 AND deadline IS NOT NULL)`

// Agenda implements [live.Store].
func (db DB) Agenda(ctx context.Context, service string, deadlineBy, computerSince time.Time) (agenda live.Agenda, err error) {
	const (
		deadlines = `SELECT id, seq FROM games WHERE service = $1 AND deadline <= $2 ORDER BY deadline LIMIT 1000`
		computer  = `SELECT id, seq FROM games WHERE service = $1 AND awaits_computer AND updated_at <= $2 ORDER BY updated_at LIMIT 1000`
	)
	if err = db.Reader.QueryRowContext(ctx, db.dialect(clocksRunning), service).Scan(&agenda.ClocksRunning); err != nil {
		return agenda, err
	}
	if agenda.Deadlines, err = collect(ctx, db.Frequent, scanHead, db.dialect(deadlines), service, Millis(deadlineBy)); err != nil {
		return agenda, err
	}
	agenda.Computer, err = collect(ctx, db.Frequent, scanHead, db.dialect(computer), service, Millis(computerSince))
	return agenda, err
}
