package storetest

import (
	"testing"
	"time"

	"github.com/autrait/autrait/internal/play/live"
)

func silences(t *testing.T, open Opener) {
	one, other := open(), open()
	beat := func(store live.Store, service string, tolerance time.Duration) live.Pulse {
		time.Sleep(5 * time.Millisecond)
		return must(store.Beat(t.Context(), live.Heartbeat{Service: service, Node: "n", Tolerance: tolerance}))
	}
	beat(one, live.Server, time.Millisecond)
	expect(t, "outages with no clock running", len(beat(one, live.Server, time.Millisecond).Outages), 0)

	timed := Change("a", 1)
	timed.Standing.Deadline = at(60)
	Append(t, one, timed)
	before := beat(one, live.Server, time.Hour)
	expect(t, "outages after a short silence", len(before.Outages), 0)

	expect(t, "another service's outages", len(beat(one, live.Terminal, time.Millisecond).Outages), 0)
	after := beat(other, live.Server, time.Millisecond)
	want := []live.Outage{{From: before.At, To: after.At}}
	expect(t, "outages after a long silence", after.Outages, want)
	expect(t, "outages as the first node learns them", beat(one, live.Server, time.Hour).Outages, want)
}

func reportedOutages(t *testing.T, open Opener) {
	store := open()
	before := must(store.Beat(t.Context(), live.Heartbeat{Service: live.Server, Node: "n"}))
	down := before.At.Add(-time.Minute)
	first := must(store.Beat(t.Context(), live.Heartbeat{Service: live.Server, Node: "n", DownSince: down}))
	expect(t, "outages", first.Outages, []live.Outage{{From: down, To: first.At}})
	second := must(store.Beat(t.Context(), live.Heartbeat{Service: live.Server, Node: "n", DownSince: live.Now()}))
	expect(t, "outages that touch", second.Outages, []live.Outage{{From: down, To: second.At}})
}

func peers(t *testing.T, open Opener) {
	one, other := open(), open()
	var last time.Time // the two nodes take turns
	beat := func(store live.Store, node string, presence []byte) (reports [][]byte) {
		pulse := must(store.Beat(t.Context(), live.Heartbeat{Service: live.Server, Node: node, Presence: presence}))
		for _, peer := range pulse.Peers {
			expect(t, "a peer's last heartbeat", peer.At, last)
			reports = append(reports, peer.Presence)
		}
		last = pulse.At
		return reports
	}
	expect(t, "peers of a lone node", len(beat(one, "one", []byte("first"))), 0)
	expect(t, "peers", beat(other, "other", []byte("here")), [][]byte{[]byte("first")})
	expect(t, "peers the other way", beat(one, "one", nil), [][]byte{[]byte("here")})
	expect(t, "an unchanged presence", beat(other, "other", nil), [][]byte{[]byte("first")})
	beat(one, "one", []byte("second"))
	expect(t, "a changed presence", beat(other, "other", nil), [][]byte{[]byte("second")})
}
