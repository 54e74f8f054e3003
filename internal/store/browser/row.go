//go:build js

package browser

import (
	"fmt"
	"syscall/js"
	"time"

	"github.com/autrait/autrait/internal/store"
)

// agendaPlace is the place of every game that has a deadline or awaits the computer.
const agendaPlace = "agenda"

// valueOf returns a summary as it is stored.
func valueOf(s store.Summary, terms []string) map[string]any {
	value := map[string]any{
		"key": s.Key, "seq": s.Seq, "created": millis(s.Created), "updated": millis(s.Updated), "ended": millis(s.Ended),
		"service": s.Service, "deadline": millis(s.Deadline), "computer": s.AwaitsComputer,
		"terms": array(terms), places: array(placesOf(s, terms)),
	}
	if s.Body != nil {
		value["body"] = string(s.Body)
	}
	return value
}

func summaryOf(value js.Value) store.Summary {
	s := store.Summary{
		Head:    store.Head{Key: value.Get("key").String(), Seq: value.Get("seq").Int()},
		Created: timeOf(value.Get("created")), Updated: timeOf(value.Get("updated")), Ended: timeOf(value.Get("ended")),
		Service: value.Get("service").String(), Deadline: timeOf(value.Get("deadline")), AwaitsComputer: value.Get("computer").Bool(),
	}
	if body := value.Get("body"); !body.IsUndefined() {
		s.Body = []byte(body.String())
	}
	return s
}

func termsOf(value js.Value) []string {
	stored := value.Get("terms")
	terms := make([]string, stored.Length())
	for i := range terms {
		terms[i] = stored.Index(i).String()
	}
	return terms
}

// placesOf returns a log's keys in the index: one for each list that holds it, in each order. They
// sort as the list does, so that a page costs the same however many logs there are.
func placesOf(s store.Summary, terms []string) (found []string) {
	queries := []store.Query{{}, {Kind: store.KindOf(s.Key)}}
	for _, term := range terms {
		queries = append(queries, store.Query{Term: term})
	}
	if s.Body == nil {
		queries = append(queries, store.Query{Unindexed: true})
	}
	orders := []store.Order{store.ByKey, store.Oldest, store.LastEnded}
	if s.Ended.IsZero() {
		orders[2] = store.NewestOpen
	}
	for _, query := range queries {
		for _, query.Order = range orders {
			found = append(found, listOf(query)+placeOf(query.Order.CursorOf(s)))
		}
	}
	if !s.Deadline.IsZero() || s.AwaitsComputer {
		found = append(found, agendaPlace)
	}
	return found
}

// listOf returns what the places of a query's logs begin with. The list may hold others too.
func listOf(q store.Query) string {
	if q.Order == store.Newest {
		q.Order = store.Oldest
	}
	switch {
	case q.Term != "":
		return fmt.Sprintf("%d term %q ", q.Order, q.Term)
	case q.Unindexed:
		return fmt.Sprintf("%d unindexed ", q.Order)
	}
	return fmt.Sprintf("%d kind %q ", q.Order, q.Kind)
}

func placeOf(c store.Cursor) string {
	return fmt.Sprintf("%015d %s", max(0, c.At.UnixMilli()), c.Key)
}

func array(texts []string) []any {
	values := make([]any, len(texts))
	for i, text := range texts {
		values[i] = text
	}
	return values
}

func millis(t time.Time) any {
	if t.IsZero() {
		return nil
	}
	return t.UnixMilli()
}

func timeOf(value js.Value) time.Time {
	if value.IsNull() {
		return time.Time{}
	}
	return time.UnixMilli(int64(value.Float()))
}
