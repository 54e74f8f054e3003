package store

// This file answers queries by looking at every summary, for the stores that have no SQL.

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// Select returns the query's page among some summaries, which it reorders. It does not look at the Term.
func (q Query) Select(summaries []Summary) []Summary {
	compare := func(a, b Cursor) int {
		if q.Order >= Newest {
			a, b = b, a
		}
		return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.Key, b.Key))
	}
	summaries = slices.DeleteFunc(summaries, func(s Summary) bool {
		return q.Kind != "" && q.Kind != KindOf(s.Key) || q.Unindexed && s.Body != nil ||
			q.Order == NewestOpen && !s.Ended.IsZero() || q.Order == LastEnded && s.Ended.IsZero() ||
			q.After.Key != "" && compare(q.Order.CursorOf(s), q.After) <= 0
	})
	slices.SortFunc(summaries, func(a, b Summary) int { return compare(q.Order.CursorOf(a), q.Order.CursorOf(b)) })
	return summaries[:min(len(summaries), q.Limit)]
}

// AgendaOf answers [Store.Agenda], given at least the summaries that have a deadline or await the computer.
func AgendaOf(summaries []Summary, service string, deadlineBy, computerSince time.Time) (agenda Agenda) {
	for _, s := range summaries {
		if s.Service != service {
			continue
		}
		agenda.ClocksRunning = agenda.ClocksRunning || !s.Deadline.IsZero()
		if !s.Deadline.IsZero() && !s.Deadline.After(deadlineBy) {
			agenda.Deadlines = append(agenda.Deadlines, s.Head)
		}
		if s.AwaitsComputer && !s.Updated.After(computerSince) {
			agenda.Computer = append(agenda.Computer, s.Head)
		}
	}
	return agenda
}

// Heartbeats is all that a store remembers of them. The zero value is ready for use, and it can be kept as JSON.
type Heartbeats struct {
	Last    map[string]time.Time // by service
	Outages map[string][]Outage  // by service
	Nodes   map[string]Peer
}

// Add answers [Store.Beat], given at least the summaries that have a deadline.
func (h *Heartbeats) Add(beat Heartbeat, summaries []Summary) Liveness {
	if h.Last == nil {
		*h = Heartbeats{map[string]time.Time{}, map[string][]Outage{}, map[string]Peer{}}
	}
	now, running := Now(), false
	forgetBefore := now.Add(-Retention)
	for _, s := range summaries {
		if s.Service == beat.Service && !s.Deadline.IsZero() {
			if running = true; s.Updated.Before(forgetBefore) {
				forgetBefore = s.Updated
			}
		}
	}
	previous := cmp.Or(h.Last[beat.Service], time.UnixMilli(0))
	if outage, ok := beat.Outage(previous, now, running); ok {
		h.Outages[beat.Service] = withOutage(h.Outages[beat.Service], outage, forgetBefore)
	}
	h.Last[beat.Service] = now
	if beat.Presence == nil {
		beat.Presence = h.Nodes[beat.Node].Presence
	}
	h.Nodes[beat.Node] = Peer{now, beat.Presence}
	maps.DeleteFunc(h.Nodes, func(_ string, p Peer) bool { return now.Sub(p.At) > Retention })

	answer := Liveness{At: now}
	for _, outage := range h.Outages[beat.Service] {
		if outage.To.Sub(now) <= beat.Tolerance { // a later one was recorded before the wall clock was set back
			answer.Outages = append(answer.Outages, outage)
		}
	}
	for _, node := range slices.Sorted(maps.Keys(h.Nodes)) {
		if p := h.Nodes[node]; node != beat.Node && p.Presence != nil && now.Sub(p.At) <= PeerMemory {
			answer.Peers = append(answer.Peers, p)
		}
	}
	return answer
}

// withOutage makes one outage of the new one and any that it takes up from.
func withOutage(outages []Outage, added Outage, forgetBefore time.Time) []Outage {
	outages = slices.DeleteFunc(outages, func(o Outage) bool { return o.To.Before(forgetBefore) })
	for i, o := range outages {
		if !o.From.After(added.From) && !o.To.Before(added.From) && !o.To.After(added.To) {
			outages[i].To = added.To
			return outages
		}
	}
	outages = append(outages, added)
	slices.SortFunc(outages, func(a, b Outage) int { return a.From.Compare(b.From) })
	return outages
}
