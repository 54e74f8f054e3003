package store

import (
	"context"
	"iter"
	"time"
)

// An Order is a choice of logs, in a fixed order.
type Order int

// The orders. Logs with the same time go by their keys, in the same direction.
const (
	ByKey      Order = iota // every log
	Oldest                  // every log, by when it was created
	Newest                  // the reverse
	NewestOpen              // Newest, among those that have not ended
	LastEnded               // those that have ended, the latest to end first
)

// A Query asks for a page of summaries.
type Query struct {
	Kind      Kind   // empty for any kind
	Term      string // if set, only the logs that have this term
	Unindexed bool   // only those whose summary has no Body
	Order     Order
	After     Cursor
	Limit     int
}

// LatestWith asks for the newest logs of a kind that have a person as a member, or for any if person is empty.
func LatestWith(person string, kind Kind, limit int) Query {
	query := Query{Kind: kind, Order: Newest, Limit: limit}
	if person != "" {
		query.Term = MemberTerm(person)
	}
	return query
}

// A Cursor is a place in an order. The zero value is its start.
type Cursor struct {
	At  time.Time
	Key string
}

// CursorOf returns the place of a log in the order.
func (o Order) CursorOf(s Summary) Cursor {
	switch o {
	case ByKey:
		return Cursor{Key: s.Key}
	case LastEnded:
		return Cursor{s.Ended, s.Key}
	}
	return Cursor{s.Created, s.Key}
}

// All yields every summary that a query finds, whatever its Limit. An error ends the sequence.
func All(ctx context.Context, s Store, query Query) iter.Seq2[Summary, error] {
	return func(yield func(Summary, error) bool) {
		query := query
		for query.Limit = 500; ; {
			page, err := s.List(ctx, query)
			if err != nil {
				yield(Summary{}, Unavailable(err))
				return
			}
			for _, summary := range page {
				if !yield(summary, nil) {
					return
				}
			}
			if len(page) < query.Limit {
				return
			}
			query.After = query.Order.CursorOf(page[len(page)-1])
		}
	}
}
