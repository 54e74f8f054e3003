package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/autrait/autrait/internal/store/postgres"
	"github.com/autrait/autrait/internal/store/sqlite"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

// repeats is how many times each thing is timed.
const repeats = 20

// measureArchive plays a few games, copies them until there are enough, and times what could slow down.
func measureArchive(ctx context.Context, c *cluster, o options, out io.Writer) error {
	ids, err := playModels(ctx, c, min(o.stored, crowd))
	if err == nil {
		ids, err = c.multiply(ctx, ids, o.stored)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "stored     %d games of %d half-moves", len(ids), gameLength)
	if file, err := os.Stat(c.db); err == nil {
		fmt.Fprintf(out, ", %d MB", file.Size()>>20)
	}
	fmt.Fprintln(out)

	get := func(path string) error { return fetch(ctx, c.nodes[0].origin+path) }
	for _, step := range []struct {
		name string
		run  func(i int) error
	}{
		{"start-up", func(int) error {
			c.kill()
			if err := c.start(ctx, 1); err != nil {
				return err
			}
			return get("/healthz")
		}},
		{"in play", func(int) error { return get("/api/games") }},
		{"finished", func(int) error { return get("/api/games?finished=true") }},
		{"20 by id", func(i int) error { return get("/api/games?ids=" + strings.Join(sample(ids, i, 20), ",")) }},
		{"one game", func(i int) error { return get("/api/games/" + sample(ids, i, 1)[0]) }},
	} {
		times := make([]time.Duration, repeats)
		for i := range times {
			began := time.Now()
			if err := step.run(i); err != nil {
				return err
			}
			times[i] = time.Since(began)
		}
		fmt.Fprintf(out, "%-10s %s\n", step.name, percentiles(times))
	}
	return nil
}

// sample returns the nth of many sets of ids that are spread over the whole list.
func sample(ids []string, n, count int) (chosen []string) {
	for i := range count {
		chosen = append(chosen, ids[(i*repeats+n)*len(ids)/(count*repeats)])
	}
	return chosen
}

func fetch(ctx context.Context, url string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	response, err := direct.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s", url, response.Status)
	}
	_, err = io.Copy(io.Discard, response.Body)
	return err
}

func playModels(ctx context.Context, c *cluster, count int) (ids []string, err error) {
	if err := c.start(ctx, 1); err != nil {
		return nil, err
	}
	defer c.kill()
	boards := c.boards(count)
	err = each(c, boards, crowd, func(b *board) error {
		err := b.begin(ctx, gameLength)
		for ply := 0; ply < gameLength && err == nil; ply++ {
			err = b.move()
		}
		if err != nil {
			return err
		}
		return b.finish()
	})
	if err != nil {
		return nil, err
	}
	for _, b := range boards {
		ids = append(ids, b.current().id)
	}
	return ids, nil
}

// multiply copies games under new ids, each a minute older than the last, until there are so many.
func (c *cluster) multiply(ctx context.Context, ids []string, total int) ([]string, error) {
	db, closer, err := c.open(ctx)
	if err != nil {
		return nil, err
	}
	defer closer.Close()
	const (
		copyEvents = `INSERT INTO events (` + sqlstore.EventColumns + `)
			SELECT $1, seq, at, command_id, body FROM events WHERE game_id = $2`
		copyGame = `INSERT INTO games (` + sqlstore.GameColumns + `)
			SELECT $1, seq, updated_at, ended_at - $2, deadline, awaits_computer, service, created_at - $2 FROM games WHERE id = $3`
	)
	for models := len(ids); len(ids) < total; {
		tx, err := db.Writer.BeginTx(ctx, nil)
		for batch := 0; err == nil && batch < 1000 && len(ids) < total; batch++ {
			id, model := strings.ToLower(rand.Text()[:len(ids[0])]), ids[len(ids)%models]
			if _, err = tx.Exec(copyEvents, id, model); err == nil {
				_, err = tx.Exec(copyGame, id, int64(len(ids))*time.Minute.Milliseconds(), model)
			}
			ids = append(ids, id)
		}
		if err == nil {
			err = tx.Commit()
		}
		if err != nil {
			return nil, err
		}
	}
	return ids, nil
}

func (c *cluster) open(ctx context.Context) (sqlstore.DB, io.Closer, error) {
	if c.postgres != nil {
		store, err := postgres.Open(ctx, c.db, sqlstore.ReadWrite)
		if err != nil {
			return sqlstore.DB{}, nil, err
		}
		return store.DB, store, nil
	}
	store, err := sqlite.Open(ctx, c.db, sqlstore.ReadWrite)
	if err != nil {
		return sqlstore.DB{}, nil, err
	}
	return store.DB, store, nil
}
