package postgres

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

// gamesPerImport is how many games share a transaction.
const gamesPerImport = 200

// Imported counts the games of an import.
type Imported struct {
	Copied  int // were missing, or had gone further in the source
	Present int // had nothing to add
	// Diverged lists the games that were played on differently in the two stores, and so were left alone,
	// each with the first seq that differs.
	Diverged []live.Head
}

// Import copies every game of another store, and overwrites nothing. Each game arrives whole or not
// at all, so an import that was cut short, or is out of date, can simply be run again.
func (s *Store) Import(ctx context.Context, source live.Store) (Imported, error) {
	run := importRun{source: source, target: s, running: map[string]time.Time{}}
	for standing, err := range live.Standings(ctx, source) {
		if err == nil {
			err = run.add(ctx, standing)
		}
		if err != nil {
			return run.done, explain(err)
		}
	}
	err := run.flush(ctx)
	return run.done, explain(err)
}

type importRun struct {
	source live.Store
	target *Store
	done   Imported

	games, events [][]any // rows not yet sent
	replaced      []string
	running       map[string]time.Time // by service, the earliest last move among those with a running clock
}

func (r *importRun) add(ctx context.Context, standing live.Standing) error {
	records, err := r.source.Read(ctx, standing.Game, 0)
	if err != nil {
		return err
	}
	records = records[:min(len(records), standing.Seq)] // the game may have gone on since it was listed
	present, err := r.target.Read(ctx, standing.Game, 0)
	if err != nil {
		return err
	}
	for i := range min(len(records), len(present)) {
		if !records[i].At.Equal(present[i].At) || !slices.Equal(records[i].Body, present[i].Body) {
			r.done.Diverged = append(r.done.Diverged, live.Head{Game: standing.Game, Seq: i + 1})
			return nil
		}
	}
	if len(present) >= len(records) {
		r.done.Present++
		return nil
	}
	if since, seen := r.running[standing.Service]; !standing.Deadline.IsZero() && (!seen || standing.Updated.Before(since)) {
		r.running[standing.Service] = standing.Updated
	}
	if len(present) > 0 {
		r.replaced = append(r.replaced, standing.Game)
	}
	r.games = append(r.games, sqlstore.GameValues(standing))
	for _, record := range records[len(present):] {
		r.events = append(r.events, sqlstore.EventValues(standing.Game, record))
	}
	if len(r.games) < gamesPerImport {
		return nil
	}
	return r.flush(ctx)
}

// flush sends the waiting rows. If a server has added to one of these games meanwhile,
// the key of the events table makes all of it fail.
func (r *importRun) flush(ctx context.Context) error {
	// Games with a running clock could not be played here until now, and must not lose on time for it.
	for service, since := range r.running {
		if _, err := r.target.Beat(ctx, live.Heartbeat{Service: service, Node: "import", DownSince: since}); err != nil {
			return err
		}
	}
	clear(r.running)
	err := pgx.BeginFunc(ctx, r.target.pool, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `DELETE FROM games WHERE id = ANY ($1)`, r.replaced); err != nil {
			return err
		}
		if err := copyRows(ctx, tx, "games", sqlstore.GameColumns, r.games); err != nil {
			return err
		}
		return copyRows(ctx, tx, "events", sqlstore.EventColumns, r.events)
	})
	if err == nil {
		r.done.Copied += len(r.games)
		r.games, r.events, r.replaced = nil, nil, nil
	}
	return err
}

func copyRows(ctx context.Context, tx pgx.Tx, table, columns string, rows [][]any) error {
	_, err := tx.CopyFrom(ctx, pgx.Identifier{table}, strings.Split(columns, ", "), pgx.CopyFromRows(rows))
	return err
}
