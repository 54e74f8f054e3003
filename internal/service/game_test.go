package service

import (
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/study/review"
	"github.com/autrait/autrait/internal/wire"
)

func TestAnOrganiserHasBothLinksAndNoSeat(t *testing.T) {
	h := newHome(t)
	teacher := h.add("Anne")
	created := call[wire.Created](h, teacher, "createGame", wire.NewGame{Side: wire.ChooseNone, Name: "Inès", Opponent: "Hugo", Clock: "5+0"})
	id, invites := created.ID, *created.Invites
	h.expect("the links again", call[wire.BySide](h, teacher, "invitations "+id, nil) == invites, `true`)
	h.expect("what a link is for", call[wire.InvitedSeat](h, "", "invitedSeat "+id, wire.InviteQuestion{Invite: invites.Black}).Side, `"black"`)

	black := call[wire.Joined](h, "", "join "+id, wire.Join{Invite: invites.Black})
	h.expect("with one player", []any{black.Seats, h.state(id).Phase, h.state(id).Clocks.Running}, `[["black"],"waiting",null]`)
	h.refuses("", "join "+id, wire.Join{Invite: invites.Black}, "seat-taken")
	h.refuses(black.Token, "invitations "+id, nil, "forbidden")
	second := call[wire.BySide](h, created.Token, "invitations "+id, nil)
	h.expect("the link that is left", []bool{second.White != "", second.Black != ""}, `[true,false]`)
	white := call[wire.Joined](h, "", "join "+id, wire.Join{Invite: second.White})
	h.refuses("", "join "+id, wire.Join{Invite: invites.White}, "seat-taken")
	h.expect("with both", []any{h.names(id), h.state(id).Phase}, `[["Inès","Hugo"],"playing"]`)
	for _, token := range []string{teacher, created.Token} {
		h.refuses(token, "command "+id, order(wire.Move, "e4"), "forbidden")
	}

	h.play(id, white.Token, black.Token, foolsMate)
	h.text(white.Token, "command "+id, order(wire.OfferRematch, ""))
	rematch := *call[wire.State](h, black.Token, "command "+id, order(wire.AcceptRematch, "")).Rematch
	h.expect("the organiser's games", len(h.games(teacher)), `2`)
	h.expect("a rematch called off", call[wire.State](h, created.Token, "command "+rematch, order(wire.Abort, "")).Ending, `"aborted"`)
}

func TestAPersonCannotTakeTheirOwnInvitation(t *testing.T) {
	h := newHome(t)
	lea := h.add("Léa")
	created := call[wire.Created](h, lea, "createGame", wire.NewGame{})
	h.refuses(lea, "join "+created.ID, wire.Join{Invite: created.Invite}, "own-invitation")
}

func TestACommandsIDIsPlainText(t *testing.T) {
	h := newHome(t)
	id, seats := h.match("", "")
	for commandID, want := range map[string]string{"": "field-missing", "a\x00": "bad-id", strings.Repeat("a", maxCommandID+1): "field-too-long"} {
		h.refuses(seats[0], "command "+id, wire.Command{ID: commandID, Type: wire.Resign}, want)
	}
}

func TestOnlyGamesCalledOffBeforeAnyMoveAreLeftOutOfAnExport(t *testing.T) {
	h := newHome(t)
	lea := h.add("Léa")
	for _, end := range []wire.CommandType{wire.Abort, wire.Resign} {
		id, _ := h.match(lea, "")
		h.text(lea, "command "+id, order(end, ""))
	}
	export := h.text(lea, "myPGN", nil)
	h.expect("the games", []int{strings.Count(export, "[Event "), strings.Count(export, `[Result "0-1"]`)}, `[1,1]`)
}

// Every part of the key is varied in turn, and the slots are made to collide.
func TestAnUpdateIsSharedOnlyWithThoseWhoAskTheSame(t *testing.T) {
	h := newHome(t)
	id, seats := h.match("", "")
	other, otherSeats := h.match("", "")
	h.play(other, otherSeats[0], otherSeats[1], "Nc3")
	h.play(id, seats[0], seats[1], "Nf3")
	game, _ := h.hub.Game(t.Context(), id)
	otherGame, _ := h.hub.Game(t.Context(), other)
	h.play(id, seats[1], seats[0], "Nf6")
	later, _ := h.hub.Game(t.Context(), id)
	var cache updateCache
	encode := func(data []byte, _ error) string { return string(data) }
	for part, ask := range map[string]func() string{
		"game":     func() string { return encode(cache.encode(Caller{}, otherGame, 2)) },
		"since":    func() string { return encode(cache.encode(Caller{}, game, 0)) },
		"seq":      func() string { return encode(cache.encode(Caller{}, later, 2)) },
		"language": func() string { return encode(cache.encode(Caller{Lang: i18n.French}, game, 2)) },
		"notation": func() string { return encode(cache.encode(Caller{Notation: chess.French}, game, 2)) },
	} {
		first := encode(cache.encode(Caller{}, game, 2))
		for i := range cache {
			cache[i].made = cache[i].made.AddDate(1, 0, 0) // however slow the machine, it has not expired
		}
		if ask() == first {
			t.Errorf("a caller who differs by the %s gets %s", part, first)
		}
	}
}

func TestAReviewIsReusedOnlyForTheSameMovesFromTheSamePosition(t *testing.T) {
	lineOf := func(fen, moves string) *chess.Line {
		start, _ := chess.ParseFEN(fen)
		line := chess.NewLine(start)
		for _, text := range strings.Fields(moves) {
			move, err := line.ParseMove(text, chess.English)
			if err != nil || line.Play(move) != nil {
				t.Fatal(err)
			}
		}
		return line
	}
	const fen, withPawn = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "4k3/7p/8/8/8/8/8/R3K3 w - - 0 1"
	line, kept := lineOf(fen, "Ra2 Kd8"), &review.Review{}
	for ply, move := range line.Moves() {
		kept.Moves = append(kept.Moves, review.Move{Before: line.At(ply), Played: move})
	}
	var cache reviewCache
	if cache.keep(kept); cache.find(lineOf(fen, "Ra2 Kd8")) != kept {
		t.Error("the same game is reviewed again")
	}
	for _, other := range []*chess.Line{lineOf(withPawn, "Ra2 Kd8"), lineOf(fen, "Ra2 Kf8"), lineOf(fen, "Ra2"), lineOf(fen, "Ra2 Kd8 Ra1")} {
		if cache.find(other) != nil {
			t.Errorf("%v from %v gets another game's review", other.Moves(), other.At(0))
		}
	}
}

func TestGamesAskedForByIDShowTheAskersOwnSeats(t *testing.T) {
	h := newHome(t)
	lea, namesake := h.add("Léa"), h.add("Léa")
	id, _ := h.match("", lea)
	for token, want := range map[string]string{lea: `["black"]`, namesake: `null`, lea + "x": `null`, "": `null`} {
		list, err := h.listGames(t.Context(), Caller{Token: token}, listRequest{IDs: &id})
		if err != nil {
			t.Fatal(err)
		}
		h.expect("the seats", list.Games[0].Seats, want)
	}
}
