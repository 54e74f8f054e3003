package server

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/autrait/autrait/internal/wire"
)

// clockLog reads actions such as "start@0 press@10", timed in seconds.
func clockLog(control, actions string) wire.ClockLog {
	log := wire.ClockLog{Control: control}
	for action := range strings.FieldsSeq(actions) {
		kind, at, _ := strings.Cut(action, "@")
		seconds, _ := strconv.ParseInt(at, 10, 64)
		log.Actions = append(log.Actions, wire.ClockAction{Type: wire.ClockActionType(kind), At: seconds * 1000})
	}
	return log
}

// faces gives the seconds and moves of each side, then the state.
func faces(r wire.ClockReading) string {
	text := fmt.Sprintf("%d/%d %d/%d", r.White.LeftMS/1000, r.White.Moves, r.Black.LeftMS/1000, r.Black.Moves)
	if r.Turn != nil {
		text += " " + string(*r.Turn)
	}
	if r.DelayMS > 0 {
		text += fmt.Sprintf(" delay %d", r.DelayMS/1000)
	}
	if r.Paused {
		text += " paused"
	}
	if r.Flagged {
		text += " flagged"
	}
	return text
}

func TestTheTableClockReplaysItsPresses(t *testing.T) {
	s := newSite(t, Options{})
	for _, c := range []struct{ control, actions, want string }{
		{"5+3", "", "300/0 300/0"},
		{"5+3", "start@0 press@10 press@11", "293/1 302/1 white"},
		{"5d3", "start@0 press@10 pause@11", "293/1 300/0 black delay 2 paused"},
		{"5b3", "start@0 press@10 press@11", "293/1 300/1 white"},
		{"1/1,2", "start@0 press@20", "160/1 60/0 black"},
		{"1+0", "start@0 pause@10 press@20 resume@500 press@505", "45/1 60/0 black"},
		{"1+30", "start@0 press@60 press@61 pause@62", "0/0 60/0 white flagged"},
	} {
		reading := decoded[wire.ClockReading](s.call("POST /api/clock", clockLog(c.control, c.actions)))
		if got := faces(reading); got != c.want {
			t.Errorf("%s after %q shows %q, want %q", c.control, c.actions, got, c.want)
		}
	}
}

func TestTheTableClockRefusesAnImpossibleLog(t *testing.T) {
	s := newSite(t, Options{})
	for _, c := range []struct{ control, actions, reason, names string }{
		{"", "", "bad-request", "5+3"},
		{"5+x", "", "bad-clock", "5+x"},
		{"5+3", "press@0", "bad-request", "Action 1"},
		{"5+3", "start@0 start@1", "bad-request", "Action 2"},
		{"5+3", "start@5 press@4", "bad-request", "Action 2"},
		{"5+3", "start@0 press@9000000000000", "bad-request", "Action 2"},
		{"5+3", "start@0 bang@1", "bad-request", "bang"},
	} {
		refusal := s.call("POST /api/clock", clockLog(c.control, c.actions)).refused(http.StatusBadRequest, c.reason)
		if !strings.Contains(refusal.Text, c.names) {
			t.Errorf("%q does not name %s", refusal.Text, c.names)
		}
	}
}
