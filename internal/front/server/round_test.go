package server

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/sync/errgroup"

	"github.com/autrait/autrait/internal/wire"
)

// A fullHall is an event of 200 players on screens, who all come from one address, under the default limits.
type fullHall struct {
	*site
	client          *http.Client
	path, organiser string
	tokens          []string
	rounds          int
}

const hallPlayers = 200

func (h *fullHall) ask(ctx context.Context, method, path, token string, body, answer any) error {
	encoded, _ := json.Marshal(body)
	if body == nil {
		encoded = nil
	}
	request, _ := http.NewRequestWithContext(ctx, method, h.url+path, bytes.NewReader(encoded))
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := h.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= 300 {
		return fmt.Errorf("%s: %s", path, response.Status)
	}
	return json.NewDecoder(response.Body).Decode(answer)
}

func (h *fullHall) change(change wire.EventChange) (e wire.ClubEvent) {
	if err := h.ask(h.t.Context(), "POST", h.path+"/changes", h.organiser, wire.EventCommand{ID: rand.Text(), Change: change}, &e); err != nil {
		h.t.Fatal(err)
	}
	return e
}

func newFullHall(t testing.TB) *fullHall {
	h := &fullHall{site: newSite(t, Options{Limits: DefaultLimits}), client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 2 * hallPlayers}}}
	t.Cleanup(h.client.CloseIdleConnections)
	h.organiser = decoded[wire.Profile](h.call("POST /api/people", wire.NewPerson{Name: "Odile"})).Token
	e := decoded[wire.ClubEvent](h.call("POST /api/events", wire.NewEvent{Name: "Open"}, "Authorization", "Bearer "+h.organiser))
	h.path, e.Settings.OnScreens, e.Settings.Clock = "/api/events/"+e.ID, true, "10+5"
	players := make([]wire.PlayerDetails, hallPlayers)
	for i := range players {
		players[i].Name = fmt.Sprint("Player ", i)
	}
	h.change(wire.EventChange{Type: wire.AddPlayers, Players: players})
	h.change(wire.EventChange{Type: wire.ChangeSettings, Settings: &e.Settings})
	h.tokens = make([]string, hallPlayers)
	var arrivals sync.WaitGroup
	for i, card := range decoded[wire.Cards](h.call("POST "+h.path+"/cards", nil, "Authorization", "Bearer "+h.organiser)).Cards {
		arrivals.Go(func() {
			var profile wire.Profile
			if err := h.ask(t.Context(), "POST", "/api/people/code", "", wire.CodeEntry{Code: card.Code}, &profile); err != nil {
				t.Error(err)
			}
			h.tokens[i] = profile.Token
		})
	}
	arrivals.Wait()
	return h
}

// device does as a player's page does: it follows the event, asks each second for its board, and then opens the game.
func (h *fullHall) device(ctx context.Context, token string, delay time.Duration, waiting func()) error {
	var call wire.BoardCall
	waiting = sync.OnceFunc(waiting)
	defer waiting()
	for seen := 0; call.Game == ""; delay = time.Second {
		time.Sleep(delay)
		var reading wire.EventReading
		if err := h.ask(ctx, "GET", "/api/me/board", token, nil, &call); err != nil {
			return err
		} else if call.Game != "" {
			break
		} else if err := h.ask(ctx, "GET", fmt.Sprint(h.path, "?seen=", seen), token, nil, &reading); err != nil {
			return err
		} else if reading.Event != nil {
			seen = reading.Event.Seq
		}
		waiting()
	}
	conn, _, err := websocket.Dial(ctx, h.url+"/api/games/"+call.Game+"/ws", nil)
	if err != nil {
		return err
	}
	h.t.Cleanup(func() { _ = conn.CloseNow() })
	if err := wsjson.Write(ctx, conn, wire.ClientMessage{Type: wire.TypeHello, Token: token}); err != nil {
		return err
	}
	// On a busy machine the hello may be late, and then the game comes before the seat.
	for seated, shown := false, false; !seated || !shown; {
		var m wire.ServerMessage
		if err := wsjson.Read(ctx, conn, &m); err != nil {
			return err
		}
		if m.Error != nil || m.Type == wire.TypeWelcome && len(m.Seats) != 1 {
			return fmt.Errorf("got the seats %v and the error %+v, not one seat", m.Seats, m.Error)
		}
		seated, shown = seated || m.Type == wire.TypeWelcome, shown || m.State != nil
	}
	return nil
}

// startRound returns how long after the arbiter's command its answer came, and the last player had their game.
func (h *fullHall) startRound() (answered, seated time.Duration) {
	h.rounds++
	h.change(wire.EventChange{Type: wire.PairRound, Round: h.rounds})
	devices, ctx := errgroup.WithContext(h.t.Context())
	var waiting sync.WaitGroup
	waiting.Add(hallPlayers)
	for i, token := range h.tokens {
		devices.Go(func() error { return h.device(ctx, token, time.Duration(i)*time.Second/hallPlayers, waiting.Done) })
	}
	waiting.Wait()
	began := time.Now()
	h.change(wire.EventChange{Type: wire.StartRound, Round: h.rounds})
	answered = time.Since(began)
	if err := devices.Wait(); err != nil {
		h.t.Fatal(err)
	}
	return answered, time.Since(began)
}

func TestTheDefaultLimitsLetARoundOf200Start(t *testing.T) { newFullHall(t).startRound() }

// BenchmarkRoundStart starts round 5, in a new event each time, and reports the longest waits.
func BenchmarkRoundStart(b *testing.B) {
	var answered, seated time.Duration
	for b.Loop() {
		h := newFullHall(b)
		for h.rounds < 4 {
			h.rounds++
			for i, board := range h.change(wire.EventChange{Type: wire.PairRound, Round: h.rounds}).Rounds[h.rounds-1].Boards {
				result := []wire.BoardResult{wire.WhiteWon, wire.BoardDrawn, wire.BlackWon}[i%3]
				h.change(wire.EventChange{Type: wire.SetResult, Round: h.rounds, White: board.White, Black: board.Black, Result: result})
			}
		}
		a, s := h.startRound()
		answered, seated = max(answered, a), max(seated, s)
	}
	b.ReportMetric(answered.Seconds(), "answered-s")
	b.ReportMetric(seated.Seconds(), "seated-s")
}
