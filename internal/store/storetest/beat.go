package storetest

import (
	"testing"
	"time"

	"github.com/autrait/autrait/internal/store"
)

func silences(t *testing.T, open Opener) {
	one, other := open(), open()
	beat := func(db store.Store, service string, tolerance time.Duration) store.Liveness {
		time.Sleep(5 * time.Millisecond)
		return must(db.Beat(t.Context(), store.Heartbeat{Service: service, Node: "n", Tolerance: tolerance}))
	}
	beat(one, "server", time.Millisecond)
	expect(t, "outages with no clock running", len(beat(one, "server", time.Millisecond).Outages), 0)

	timed := Change("a", 1)
	timed.Summary.Deadline = at(60)
	Write(t, one, timed)
	before := beat(one, "server", time.Hour)
	expect(t, "outages after a short silence", len(before.Outages), 0)

	expect(t, "another service's outages", len(beat(one, "terminal", time.Millisecond).Outages), 0)
	after := beat(other, "server", time.Millisecond)
	want := []store.Outage{{From: before.At, To: after.At}}
	expect(t, "outages after a long silence", after.Outages, want)
	expect(t, "outages as the first node learns them", beat(one, "server", time.Hour).Outages, want)
}

func reportedOutages(t *testing.T, open Opener) {
	db := open()
	before := must(db.Beat(t.Context(), store.Heartbeat{Service: "server", Node: "n"}))
	down := before.At.Add(-time.Minute)
	first := must(db.Beat(t.Context(), store.Heartbeat{Service: "server", Node: "n", DownSince: down}))
	expect(t, "outages", first.Outages, []store.Outage{{From: down, To: first.At}})
	second := must(db.Beat(t.Context(), store.Heartbeat{Service: "server", Node: "n", DownSince: store.Now()}))
	expect(t, "outages that touch", second.Outages, []store.Outage{{From: down, To: second.At}})
}

func peers(t *testing.T, open Opener) {
	one, other := open(), open()
	var last time.Time // the two nodes take turns
	beat := func(db store.Store, node string, presence []byte) (reports [][]byte) {
		answer := must(db.Beat(t.Context(), store.Heartbeat{Service: "server", Node: node, Presence: presence}))
		for _, peer := range answer.Peers {
			expect(t, "a peer's last heartbeat", peer.At, last)
			reports = append(reports, peer.Presence)
		}
		last = answer.At
		return reports
	}
	expect(t, "peers of a lone node", len(beat(one, "one", []byte("first"))), 0)
	expect(t, "peers", beat(other, "other", []byte("here")), [][]byte{[]byte("first")})
	expect(t, "peers the other way", beat(one, "one", nil), [][]byte{[]byte("here")})
	expect(t, "an unchanged presence", beat(other, "other", nil), [][]byte{[]byte("first")})
	beat(one, "one", []byte("second"))
	expect(t, "a changed presence", beat(other, "other", nil), [][]byte{[]byte("second")})
}
