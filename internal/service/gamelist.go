package service

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/wire"
)

// The games in a page of a list.
const (
	fullPage     = 100
	finishedPage = 30
)

var errNoListing = refuse(Forbidden, "forbidden", "service.no-listing")

type listRequest struct {
	IDs      *string `param:"ids"`
	Finished string  `param:"finished"`
	After    string  `param:"after"`
}

func (s *Service) listGames(ctx context.Context, c Caller, in listRequest) (wire.GameList, error) {
	query := store.Query{Order: store.NewestOpen, Limit: fullPage}
	switch {
	case in.IDs != nil:
		asker, _ := s.visitorOrPerson(ctx, c) // The games are anyone's to read, whatever the token.
		return s.GamesByID(ctx, strings.Split(*in.IDs, ","), asker.ID)
	case !c.MayList:
		return wire.GameList{}, errNoListing
	case in.Finished == "true":
		query.Order, query.Limit = store.LastEnded, finishedPage
	case in.Finished != "false" && in.Finished != "":
		return wire.GameList{}, BadChoice("finished", in.Finished, true, false)
	}
	return s.page(ctx, query, in.After, "")
}

// GamesByID returns games as a person or a visitor sees them. It keeps the order of the ids, and leaves out those that are unknown.
func (r Reader) GamesByID(ctx context.Context, ids []string, person string) (wire.GameList, error) {
	rows, err := r.rowsByID(ctx, ids)
	if err != nil {
		return wire.GameList{}, err
	}
	return r.listOf(ctx, rows, person)
}

func (r Reader) rowsByID(ctx context.Context, ids []string) ([]store.Summary, error) {
	if len(ids) > fullPage {
		return nil, refuse(TooLarge, "too-large", "service.too-many-ids", "Limit", fullPage)
	}
	found, err := r.Store.Summaries(ctx, slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !store.IsID(id) }))
	if err != nil {
		return nil, store.Unavailable(err)
	}
	var rows []store.Summary
	for _, id := range ids {
		if i := slices.IndexFunc(found, func(row store.Summary) bool { return row.Key == id }); i >= 0 {
			rows = append(rows, found[i])
		}
	}
	return rows, nil
}

// page returns the games that follow a cursor, as a person or a visitor sees them.
func (r Reader) page(ctx context.Context, query store.Query, after, person string) (list wire.GameList, err error) {
	if query.After, err = parseCursor(after); err != nil {
		return list, err
	}
	size := query.Limit
	query.Kind, query.Limit = store.Games, size+1
	rows, err := r.Store.List(ctx, query)
	if err != nil {
		return list, store.Unavailable(err)
	}
	if list, err = r.listOf(ctx, rows[:min(len(rows), size)], person); len(rows) > size {
		last := query.Order.CursorOf(rows[size-1])
		list.Next = fmt.Sprintf("%d.%s", last.At.UnixMilli(), last.Key)
	}
	return list, err
}

func (r Reader) listOf(ctx context.Context, rows []store.Summary, person string) (wire.GameList, error) {
	games, err := live.Summarise(ctx, r.Store, rows)
	list := wire.GameList{Games: make([]wire.Summary, len(games))}
	for i, game := range games {
		list.Games[i] = view.Summary(game, person, time.Now())
	}
	return list, err
}

func parseCursor(text string) (store.Cursor, error) {
	if text == "" {
		return store.Cursor{}, nil
	}
	at, game, _ := strings.Cut(text, ".")
	ms, err := strconv.ParseInt(at, 10, 64)
	if err != nil || !store.IsID(game) {
		return store.Cursor{}, Malformed("service.bad-cursor")
	}
	return store.Cursor{At: time.UnixMilli(ms), Key: game}, nil
}

// eachGame visits the summary of every game that a query finds.
func (r Reader) eachGame(ctx context.Context, query store.Query, visit func(live.Summary) error) error {
	query.Kind = store.Games
	for row, err := range store.All(ctx, r.Store, query) {
		var games []live.Summary
		if err == nil {
			games, err = live.Summarise(ctx, r.Store, []store.Summary{row})
		}
		if err == nil && len(games) > 0 {
			err = visit(games[0])
		}
		if err != nil {
			return err
		}
	}
	return nil
}
