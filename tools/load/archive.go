package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store"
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
	var db interface {
		store.Store
		io.Closer
	}
	var err error
	if c.postgres == nil {
		db, err = sqlite.Open(ctx, c.db, sqlstore.ReadWrite)
	} else {
		db, err = postgres.Open(ctx, c.db, sqlstore.ReadWrite)
	}
	if err != nil {
		return nil, err
	}
	defer db.Close()
	return copyGames(ctx, db, ids, total)
}

func copyGames(ctx context.Context, db store.Store, ids []string, total int) ([]string, error) {
	var models []store.Change
	for _, id := range ids {
		records, err := db.Read(ctx, id, 0)
		if err != nil {
			return nil, err
		}
		model, err := live.Whole(id, records)
		if err != nil {
			return nil, err
		}
		models = append(models, model)
	}
	// So many games are written at once that their moves are mingled in the file, as those of real games are.
	const atOnce = 1000
	copies, ctx := errgroup.WithContext(ctx)
	copies.SetLimit(atOnce)
	for n := len(ids); n < total && ctx.Err() == nil; n++ {
		id := store.NewID()
		ids = append(ids, id)
		copies.Go(func() error { return copyAs(db, models[n%len(models)], id, time.Duration(n)*time.Minute) })
	}
	return ids, copies.Wait()
}

func copyAs(db store.Store, model store.Change, id string, age time.Duration) error {
	summary := model.Summary
	summary.Key, summary.Created, summary.Ended = id, summary.Created.Add(-age), summary.Ended.Add(-age)
	for i, record := range model.Records {
		summary.Seq = record.Seq
		if err := db.Write(store.Change{Summary: summary, Records: model.Records[i : i+1]}); err != nil {
			return err
		}
	}
	return nil
}
