package server

import (
	"bytes"
	"encoding/json"
	"net/http"
	"reflect"
	"slices"
	"testing"

	"github.com/autrait/autrait/internal/wire"
)

func (s *site) upload(target string, body []byte) answer {
	return s.call("POST "+target, string(body), "Content-Type", "application/octet-stream")
}

func TestAPastedTextIsOneGameOrSeveral(t *testing.T) {
	s := newSite(t, Options{})
	expect(t, "one", decoded[wire.PastedText](s.upload("/api/pgn/text", []byte("\n1. Cf3 Cf6 2. Fc4"))).HasMoves, `true`)
	expect(t, "several", decoded[wire.PastedText](s.upload("/api/pgn/text", []byte("1. e4 *\n\n1. d4 *"))).Only, `null`)
	s.upload("/api/pgn/text", []byte(" ")).refused(http.StatusUnprocessableEntity, "unreadable")
	s.call("POST /api/pgn/edit", wire.RecordEdit{Source: wire.GameSource{PGN: "1. e4 *\n1. d4 *"}}).refused(http.StatusBadRequest, "bad-request")
}

func TestARecordPlacesItsVariationsAndFindings(t *testing.T) {
	source := wire.GameSource{Line: 10, PGN: "1. e4 {good [%clk 0:05:00] [%cal Re2e4]} e5 (1... c5\n2. Bf3) (1... --) *"}
	record := decoded[wire.EditedRecord](newSite(t, Options{}).call("POST /api/pgn/edit", wire.RecordEdit{Source: source, Action: wire.EditNothing})).Record
	first, finding := record.Branches[0].Moves[0], record.Findings[0]
	expect(t, "annotations", []any{first.Comments, first.Clock, first.Marks[0].Color}, `[["good"],"0:05:00","R"]`)
	expect(t, "variations", record.Branches[0].Moves[1].Variations, `[1,2]`)
	expect(t, "finding", []any{finding.Code, finding.Line, finding.At.Branch, finding.At.Moves, record.Reviewable}, `["illegal-move",11,1,1,false]`)
}

func TestAGameBetweenPeopleIsReviewedOnlyOnceItIsOver(t *testing.T) {
	s := newSite(t, Options{})
	m := s.newMatch(wire.NewGame{})
	m.play("f3 e5 g4")
	target := "POST /api/games/" + m.state().ID + "/review"
	s.call(target, nil).refused(http.StatusForbidden, "not-allowed")
	s.call("POST /api/pgn/review", wire.GameSource{PGN: "1. g4 e5 2. f3"}).refused(http.StatusForbidden, "not-allowed")

	m.play("Qh4")
	for _, wantProgress := range []bool{true, false} { // the second comes from the cache
		lines := bytes.Split(bytes.TrimSpace(s.call(target, nil).body), []byte("\n"))
		var last wire.ReviewProgress
		if err := json.Unmarshal(lines[len(lines)-1], &last); err != nil || last.Review == nil || len(lines) > 1 != wantProgress {
			t.Fatalf("got %d lines, the last %s", len(lines), lines[len(lines)-1])
		}
		slip := last.Review.Slips[len(last.Review.Slips)-1]
		expect(t, "last slip", []any{slip.Ply, slip.Judgement, len(last.Review.Evaluations)}, `[3,"blunder",5]`)
		expect(t, "summary", []any{len(last.Review.Accuracy), slices.Contains(last.Review.TurningPoints, 3)}, `[2,true]`)
		var early wire.GameReview
		for _, line := range lines {
			var step wire.ReviewProgress
			json.Unmarshal(line, &step)
			early.Evaluations, early.Slips = append(early.Evaluations, step.Evaluations...), append(early.Slips, step.Slips...)
		}
		if wantProgress && (!reflect.DeepEqual(early.Slips, last.Review.Slips) || !slices.Equal(early.Evaluations, last.Review.Evaluations)) {
			t.Errorf("the steps add up to %+v", early)
		}
	}
}
