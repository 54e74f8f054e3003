package server

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/bot"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/wire"
)

// A failure is an error whose answer is settled, but for its language.
type failure struct {
	status     int
	reason     string
	key        string
	args       []any
	retryAfter time.Duration
}

func (f *failure) Error() string { return i18n.English.T(f.key, f.args...) }

// refuse returns a failure whose sentence is a message of the catalogue.
func refuse(status int, reason, key string, args ...any) *failure {
	return &failure{status: status, reason: reason, key: key, args: args}
}

func badRequest(key string, args ...any) *failure {
	return refuse(http.StatusBadRequest, "bad-request", key, args...)
}

func missing(field string) *failure { return badRequest("server.field-missing", "Field", field) }

func badChoice[T any](field string, got any, choices ...T) *failure {
	return badRequest("server.bad-choice", "Field", field, "Value", i18n.Excerpt(fmt.Sprint(got)), "Choices", joined(choices))
}

func unavailable() *failure {
	f := refuse(http.StatusServiceUnavailable, "unavailable", "server.unavailable")
	f.retryAfter = time.Second
	return f
}

func joined[T any](values []T) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = fmt.Sprint(value)
	}
	return strings.Join(texts, ", ")
}

// statusClientLeft is the customary status for a request that its sender gave up.
const statusClientLeft = 499

// failureOf gives any error but those of the rules its answer.
func (s *Server) failureOf(r *request, err error) *failure {
	if f, ok := errors.AsType[*failure](err); ok {
		return f
	}
	switch {
	case r.Context().Err() != nil && s.draining.Err() != nil:
		return unavailable()
	case r.Context().Err() != nil:
		return refuse(statusClientLeft, "unavailable", "server.unavailable")
	case errors.Is(err, live.ErrNotFound):
		return refuse(http.StatusNotFound, "not-found", "server.no-game")
	case errors.Is(err, live.ErrForbidden):
		return refuse(http.StatusForbidden, "forbidden", "server.forbidden")
	case errors.Is(err, live.ErrSeatTaken):
		return refuse(http.StatusConflict, "seat-taken", "server.seat-taken")
	case errors.Is(err, live.ErrBadName):
		return refuse(http.StatusBadRequest, "bad-name", "server.bad-name", "Limit", live.MaxName)
	case errors.Is(err, live.ErrTooLong):
		return refuse(http.StatusRequestEntityTooLarge, "too-large", "server.game-too-long", "Limit", live.MaxEntries)
	case errors.Is(err, bot.ErrBusy):
		return tooMany("server.too-much-work", 2*time.Second)
	case errors.Is(err, live.ErrUnavailable):
		s.storeAlarm.Do(func() { s.log.Error("the store failed", "route", r.Pattern, "error", err) })
		return unavailable()
	}
	s.log.Error("a request failed", "route", r.Pattern, "error", err)
	return refuse(http.StatusInternalServerError, "internal", "server.internal")
}

// refusalOf words an error, and gives it a status.
func (s *Server) refusalOf(r *request, err error) (int, wire.Refusal) {
	if w, ok := errors.AsType[worded](err); ok {
		return statusOfRuling(chess.Reason(w.Reason)), w.Refusal
	}
	if refusal, ok := r.view.Refusal(err); ok {
		return statusOfRuling(chess.Reason(refusal.Reason)), refusal
	}
	f := s.failureOf(r, err)
	if f.retryAfter > 0 && r.w.status == 0 {
		r.w.Header().Set("Retry-After", strconv.Itoa(int(f.retryAfter.Seconds())))
	}
	return f.status, wire.Refusal{Reason: f.reason, Explanation: wire.Explanation{Text: r.lang.T(f.key, f.args...)}}
}

// statusOfRuling is 409 where the moment is wrong, and 422 where the act itself is.
func statusOfRuling(reason chess.Reason) int {
	switch reason {
	case arbiter.GameOver, arbiter.NotYourTurn, arbiter.NotAllowed, arbiter.Stale:
		return http.StatusConflict
	case view.BadPosition, view.BadClock:
		return http.StatusBadRequest
	}
	return http.StatusUnprocessableEntity
}

// fail answers with an error, if the answer has not begun.
func (s *Server) fail(r *request, err error) {
	status, refusal := s.refusalOf(r, err)
	if r.w.status == 0 {
		r.w.Header().Del("Content-Disposition")
		_ = r.reply(status, wire.Failure{Error: refusal})
	}
}
