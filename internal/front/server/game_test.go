package server

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/wire"
)

func TestAGameIsDescribedInTheRequestersLanguage(t *testing.T) {
	m := newSite(t, Options{}).newMatch(wire.NewGame{Name: "Zoé <b>"})
	m.play("e4 Nf6 e5 d5 exd6 e6 Bb5")
	state := decoded[wire.State](m.call("GET "+m.path+"?notation=fr", nil, "Accept-Language", "fr-CA, en;q=0.5"))

	expect(t, "the knight's move", []string{state.Plies[1].SAN, state.Plies[1].Spoken}, `["Cf6","cavalier f6"]`)
	if passing := state.Plies[4]; passing.Captured != "p" || passing.Surprise == nil || passing.Surprise.Lesson != "en-passant" {
		t.Errorf("en passant is described as %+v", passing)
	}
	expect(t, "the king in check", state.Plies[6].Check, `"e8"`)
	slices.Sort(state.Legal)
	expect(t, "the ways out", state.Legal, `["b8c6","b8d7","c7c6","c8d7","d8d7","f6d7"]`)
	if state.Players.White.Name != "Zoé <b>" || slices.Contains(state.Players.White.Can, wire.Move) || !slices.Contains(state.Players.Black.Can, wire.Move) {
		t.Errorf("the players are %+v", state.Players)
	}
}

func TestPieceLettersNeverFollowTheLanguage(t *testing.T) {
	s := newSite(t, Options{})
	for query, want := range map[string]string{"?lang=fr": "a1d1", "?notation=fr": "e1d1"} {
		m := s.newMatch(wire.NewGame{FEN: "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"})
		a := s.call("POST "+m.path+"/commands"+query, wire.Command{ID: "1", Type: wire.Move, Move: "Rd1"}, "Authorization", "Bearer "+m.tokens[wire.White])
		if got := decoded[wire.State](a).Moves[0]; got != want {
			t.Errorf("Rd1 with %s is %s, want %s", query, got, want)
		}
	}
	s.call("GET /api/server?notation=ru", nil).refused(http.StatusBadRequest, "bad-request")
}

func TestTheServersLanguageAndLettersAreOnlyDefaults(t *testing.T) {
	m := newSite(t, Options{Lang: i18n.French, Notation: chess.French}).newMatch(wire.NewGame{})
	ply := m.play("Cf3").Plies[0]
	expect(t, "unasked", []string{ply.SAN, ply.Spoken}, `["Cf3","cavalier f3"]`)
	ply = decoded[wire.State](m.call("GET "+m.path+"?notation=en", nil, "Accept-Language", "en")).Plies[0]
	expect(t, "asked", []string{ply.SAN, ply.Spoken}, `["Nf3","knight f3"]`)
}

func TestCastlingIsNoCapture(t *testing.T) {
	s := newSite(t, Options{})
	m := s.newMatch(wire.NewGame{FEN: "4k3/8/8/8/8/8/8/5K1R w H - 0 1", Chess960: true})
	expect(t, "the castlings", m.state().Castlings, `[{"uci":"f1h1","king":"f1","king_to":"g1","rook":"h1","rook_to":"f1"}]`)
	if ply := m.play("f1h1").Plies[0]; ply.Captured != "" || ply.To != "g1" {
		t.Errorf("castling is described as %+v", ply)
	}
}

func TestARefusalHasItsSentenceAndDrawing(t *testing.T) {
	m := newSite(t, Options{}).newMatch(wire.NewGame{FEN: "4k3/8/8/8/6b1/8/8/R3K3 w Q - 0 1"})
	refusal := m.send(wire.White, wire.Command{Type: wire.Move, Move: "O-O-O"}).refused(http.StatusUnprocessableEntity, "castle-through-check")
	if refusal.Article != "3.8.2.2" || refusal.Lesson != "castling" || !slices.Contains(refusal.Squares, "g4") || len(refusal.Arrows) == 0 {
		t.Errorf("got %+v", refusal)
	}
	m.send(wire.White, wire.Command{Type: wire.Move, Move: "Ra2", Ply: new(4)}).refused(http.StatusConflict, "stale")
	expect(t, "the moves", m.state().Moves, `[]`)
}

func TestACommandSentTwiceCountsOnce(t *testing.T) {
	m := newSite(t, Options{}).newMatch(wire.NewGame{Side: wire.ChooseBoth})
	command := wire.Command{ID: "once", Type: wire.Move, Move: "e2e4", Ply: new(0)}
	first, second := decoded[wire.State](m.send(wire.White, command)), decoded[wire.State](m.send(wire.White, command))
	if first.Ply != 1 || second.Seq != first.Seq {
		t.Errorf("ply %d at seq %d, then seq %d", first.Ply, first.Seq, second.Seq)
	}
}

func TestAnIDIsSpentOnlyByItsOwnSeatAndOnlyWhenAccepted(t *testing.T) {
	m := newSite(t, Options{}).newMatch(wire.NewGame{})
	move := func(side wire.Side, text string) answer {
		return m.send(side, wire.Command{ID: "1", Type: wire.Move, Move: text})
	}
	move(wire.White, "Ra3").refused(http.StatusUnprocessableEntity, "blocked")
	decoded[wire.State](move(wire.White, "e4"))
	decoded[wire.State](move(wire.Black, "e5"))
	m.act(wire.White, wire.Resign)
	expect(t, "after the end", decoded[wire.State](move(wire.White, "d4")).Moves, `["e2e4","e7e5"]`)
}

func TestEveryDocumentedCommandReachesTheRules(t *testing.T) {
	document, _ := served()
	ofTheHub := []arbiter.CommandType{live.OfferRematch, live.AcceptRematch, live.DeclineRematch, live.ClaimAbsence}
	for _, value := range dig(document, "components", "schemas", "CommandType", "enum").([]any) {
		what := arbiter.CommandType(value.(string))
		if !slices.Contains(wire.CommandTypes, wire.CommandType(what)) || !what.IsPlayer() && !slices.Contains(ofTheHub, what) {
			t.Errorf("%s is documented, and would be refused as unknown", what)
		}
	}
}

func TestOnlyASeatCanAct(t *testing.T) {
	s := newSite(t, Options{})
	m, other := s.newMatch(wire.NewGame{}), s.newMatch(wire.NewGame{})
	resign := wire.Command{ID: "1", Type: wire.Resign}
	s.call("POST "+m.path+"/commands", resign).refused(http.StatusUnauthorized, "no-token")
	s.call("POST "+m.path+"/commands", resign, "Authorization", "Bearer "+other.tokens[wire.White]).refused(http.StatusForbidden, "forbidden")
	m.send(wire.Black, wire.Command{Type: wire.Resign, Side: wire.White}).refused(http.StatusForbidden, "forbidden")
	s.call("GET /api/games/nowhere", nil).refused(http.StatusNotFound, "not-found")
	expect(t, "the phase", m.state().Phase, `"playing"`)
}

func TestTheFreeSeatIsTakenOnce(t *testing.T) {
	s := newSite(t, Options{})
	created := decoded[wire.Created](s.call("POST /api/games", wire.NewGame{Side: wire.ChooseBlack}))
	game, join := "/api/games/"+created.ID, wire.Join{Invite: created.Invite, RetryKey: "0123456789abcdef"}
	expect(t, "the phase", decoded[wire.State](s.call("GET "+game, nil)).Phase, `"waiting"`)
	s.call("POST "+game+"/join", wire.Join{Invite: created.Token}).refused(http.StatusForbidden, "forbidden")
	joined := decoded[wire.Joined](s.call("POST "+game+"/join", join))
	expect(t, "the guest's seats", joined.Seats, `["white"]`)
	if again := decoded[wire.Joined](s.call("POST "+game+"/join", join)); again.Token != joined.Token {
		t.Error("a retry gave another token")
	}
	s.call("POST "+game+"/join", wire.Join{Invite: created.Invite}).refused(http.StatusConflict, "seat-taken")
}

func TestABadNewGameNamesItsFault(t *testing.T) {
	s := newSite(t, Options{})
	for _, c := range []struct{ body, reason, mentions string }{
		{`{"rules": "blitz"}`, "bad-request", "tournament"},
		{`{"side": "red"}`, "bad-request", "random"},
		{`{"computer": 9}`, "bad-request", "1 to 8"},
		{`{"computer": 1, "side": "both"}`, "bad-request", "side"},
		{`{"opponent": "Max"}`, "bad-request", "one screen"},
		{`{"clock": "5+x"}`, "bad-clock", "5+x"},
		{`{"fen": "8/8/8/8/8/8/8/4K3 w - - 0 1"}`, "bad-position", "king"},
		{`{"fen": "hello"}`, "bad-position", "FEN"},
		{`{"name": "a\nb"}`, "bad-name", "60"},
	} {
		if text := s.call("POST /api/games", c.body).refused(http.StatusBadRequest, c.reason).Text; !strings.Contains(text, c.mentions) {
			t.Errorf("%s: %q does not mention %q", c.body, text, c.mentions)
		}
	}
}

func TestANewGameSaysWhatItDroppedFromItsFEN(t *testing.T) {
	s := newSite(t, Options{})
	game := wire.NewGame{FEN: "1r2k3/8/8/8/8/8/8/1R2K3 w Q - 0 1"}
	if notes := decoded[wire.Created](s.call("POST /api/games", game)).Notes; len(notes) != 1 || !strings.Contains(notes[0].Text, "castl") {
		t.Errorf("the notes are %+v", notes)
	}
	game.Chess960 = true
	expect(t, "the notes in Chess960", decoded[wire.Created](s.call("POST /api/games", game)).Notes, `null`)
}

func TestABadCommandNamesItsField(t *testing.T) {
	m := newSite(t, Options{}).newMatch(wire.NewGame{Rules: wire.Tournament})
	for body, mentions := range map[string]string{
		`{"type": "resign"}`: "id",
		`{"id": "1"}`:        "type",
		`{"id": "` + strings.Repeat("x", 129) + `", "type": "resign"}`: "128",
		`{"id": "a\nb", "type": "resign"}`:                             "one line",
		`{"id": "1", "type": "tick"}`:                                  "offer-draw",
		`{"id": "1", "type": "move"}`:                                  "move",
		`{"id": "1", "type": "touch"}`:                                 "square",
		`{"id": "1", "type": "touch", "square": "i9"}`:                 "i9",
		`{"id": "1", "type": "offer-draw", "move": "e4"}`:              "move",
		`{"id": "1", "type": "move", "move": "e4", "square": "e2"}`:    "square",
		`{"id": "1", "type": "resign", "side": "both"}`:                "side",
		`{"id": "1", "type": "move", "move": "e4", "think_ms": -1}`:    "think_ms",
	} {
		a := m.call("POST "+m.path+"/commands", body, "Authorization", "bearer "+m.tokens[wire.White])
		if text := a.refused(http.StatusBadRequest, "bad-request").Text; !strings.Contains(text, mentions) {
			t.Errorf("%s: %q does not mention %q", body, text, mentions)
		}
	}
	expect(t, "the seq", m.state().Seq, `2`)
}

func TestChess960DrawsAnArray(t *testing.T) {
	s, arrays := newSite(t, Options{}), map[string]bool{}
	for range 6 {
		state := s.newMatch(wire.NewGame{Chess960: true, Side: wire.ChooseBoth}).state()
		if _, err := chess.ParseFEN960(state.FEN); err != nil || !state.Settings.Chess960 {
			t.Fatalf("%s: %v", state.FEN, err)
		}
		arrays[state.FEN] = true
	}
	if len(arrays) == 1 {
		t.Errorf("six games all start from %v", arrays)
	}
}

func TestClaimsAndRulingsCarryTheirEvidence(t *testing.T) {
	s := newSite(t, Options{})
	m := s.newMatch(wire.NewGame{})
	claim := m.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1").Claims[0]
	expect(t, "the declared claim", []any{claim.Kind, claim.By, claim.Move, claim.SAN}, `["threefold",["black"],"f6g8","Ng8"]`)
	m.play("Ng8")
	expect(t, "the repetitions", m.act(wire.White, wire.ClaimDraw).Ruling.Repetitions, `[0,4,8]`)

	m = s.newMatch(wire.NewGame{FEN: "k7/8/8/8/8/8/1R6/4K3 w - - 99 90"})
	claims := m.play("Rc2").Claims
	expect(t, "the fifty moves", []any{len(claims), claims[0].By, claims[0].LastProgress}, `[1,["black","white"],0]`)

	m = s.newMatch(wire.NewGame{Rules: wire.Tournament, FEN: "2n5/K1k5/P7/8/8/8/8/8 w - - 0 1"})
	ruling := m.act(wire.White, wire.Resign).Ruling
	if line := ruling.MateLine; *ruling.Winner != wire.Black || len(line) == 0 || !strings.HasSuffix(line[len(line)-1].SAN, "#") {
		t.Errorf("the ruling shows no mate: %+v", ruling)
	}
	if !strings.HasSuffix(ruling.Text, "Black could still checkmate, had both sides played for it.") {
		t.Errorf("the ruling says %q", ruling.Text)
	}
}

func TestTheStateShowsTouchesPenaltiesAndThePress(t *testing.T) {
	m := newSite(t, Options{}).newMatch(wire.NewGame{Rules: wire.Tournament, Clock: "90d30", ManualPress: true})
	m.play("e2e5")
	state := m.act(wire.White, wire.Press)
	penalty := state.Notices[len(state.Notices)-1]
	expect(t, "the penalty", []any{penalty.Kind, penalty.Side, state.Players.White.IllegalMoves, state.Clocks.BlackMS}, `["penalty","white",1,5520000]`)
	expect(t, "the binding", []any{state.Touched, state.Bound, state.Binding.Article}, `[["e2"],["e2"],"4.3.1"]`)
	state = m.play("e2e4")
	expect(t, "before the press", []any{state.MustPress, state.Clocks.Running, state.Clocks.DelayMS > 0}, `["white","white",true]`)
	state = m.act(wire.White, wire.Press)
	expect(t, "after the press", []any{state.MustPress, state.Clocks.Running}, `[null,"black"]`)
}

func TestLagIsGivenBack(t *testing.T) {
	// However slow the machine, all of the turn before the sending is lag, within the allowance.
	const lag, allowance = 300 * time.Millisecond, 3 * time.Second
	began := time.Now()
	m := newSite(t, Options{}).newMatch(wire.NewGame{Rules: wire.Tournament, Clock: "90+0"})
	time.Sleep(lag)
	sent := time.Now()
	state := decoded[wire.State](m.send(wire.White, wire.Command{Type: wire.Move, Move: "e4", ThinkMS: new(int64(0))}))
	charged := 90*time.Minute - time.Duration(state.Clocks.WhiteMS)*time.Millisecond
	if most := max(time.Since(sent), time.Since(began)-allowance) + 5*time.Millisecond; charged > most {
		t.Errorf("White is charged %v for a move that took no thought, want at most %v", charged, most)
	}
}

func TestARematchKeepsTheTokensAndSwapsTheColours(t *testing.T) {
	m := newSite(t, Options{}).newMatch(wire.NewGame{})
	expect(t, "what the loser can do", m.play("f3 e5 g4 Qh4").Players.White.Can, `["offer-rematch"]`)
	state := m.act(wire.White, wire.OfferRematch)
	expect(t, "the offer", []any{state.RematchOffer, state.Players.White.Can, state.Players.Black.Can, state.Notices[0].Text},
		`["white",["decline-rematch"],["accept-rematch","decline-rematch"],"White offers a rematch."]`)
	m.path = "/api/games/" + *m.act(wire.Black, wire.AcceptRematch).Rematch
	expect(t, "the next game", decoded[wire.State](m.send(wire.Black, wire.Command{Type: wire.Move, Move: "d4"})).Moves, `["d2d4"]`)
}

func TestHintsAreOnlyAgainstTheComputer(t *testing.T) {
	s := newSite(t, Options{})
	hint := func(m *match, token string) answer {
		return s.call("POST "+m.path+"/hint", nil, "Authorization", "Bearer "+token)
	}
	const mateInOne = "6k1/5ppp/8/8/8/8/7P/R3K3 w - - 0 1"
	for _, side := range []wire.SideChoice{wire.ChooseWhite, wire.ChooseBoth} {
		m := s.newMatch(wire.NewGame{FEN: mateInOne, Side: side})
		hint(m, m.tokens[wire.White]).refused(http.StatusForbidden, "not-allowed")
	}
	m := s.newMatch(wire.NewGame{FEN: mateInOne, Computer: 1, TouchMove: new(true)})
	hint(m, "a watcher").refused(http.StatusForbidden, "forbidden")
	expect(t, "the hint", decoded[wire.Hint](hint(m, m.tokens[wire.White])).SAN, `"Ra8#"`)
	decoded[wire.State](m.send(wire.White, wire.Command{Type: wire.Touch, Square: "h2"}))
	if got := decoded[wire.Hint](hint(m, m.tokens[wire.White])).UCI; !strings.HasPrefix(got, "h2") {
		t.Errorf("after touching h2 the hint is %s", got)
	}
	m.play("h3")
	hint(m, m.tokens[wire.White]).refused(http.StatusConflict, "not-your-turn")
}

func TestExplainJudgesAPositionAndAMove(t *testing.T) {
	s := newSite(t, Options{})
	ask := func(q wire.Question) answer { return s.call("POST /api/explain", q) }
	got := decoded[wire.Answer](ask(wire.Question{Moves: strings.Fields("d4 e6 Nc3 Bb4"), Move: "Ne4"}))
	expect(t, "the pinned knight", []any{got.Move.Legal, got.Move.Reason, slices.Contains(got.Move.Squares, "b4"), got.Spoken != ""}, `[false,"pinned",true,true]`)
	got = decoded[wire.Answer](ask(wire.Question{Move: "e4"}))
	expect(t, "a legal move", []any{len(got.Legal), got.Move.Legal, got.Move.Ply.UCI}, `[20,true,"e2e4"]`)
	got = decoded[wire.Answer](ask(wire.Question{FEN: "7k/8/5KQ1/8/8/8/8/8 b K - 0 1"}))
	expect(t, "stalemate", []any{got.Result, got.Ending, len(got.Notes)}, `["1/2-1/2","stalemate",1]`)

	ask(wire.Question{FEN: "8/8/8/8/8/8/8/8 w - - 0 1"}).refused(http.StatusBadRequest, "bad-position")
	if text := ask(wire.Question{Moves: strings.Fields("e4 e5 Ra3")}).refused(http.StatusUnprocessableEntity, "blocked").Text; !strings.Contains(text, " 2") {
		t.Errorf("%q does not name the move", text)
	}
}
