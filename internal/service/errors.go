package service

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/club/class"
	"github.com/autrait/autrait/internal/club/event"
	"github.com/autrait/autrait/internal/club/people"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/bot"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/study/collection"
	"github.com/autrait/autrait/internal/wire"
)

// A Status is the class of an outcome. It has the number of its HTTP status, whatever the front end.
type Status int

// The statuses. From Invalid up to Failed, nothing has changed.
const (
	OK           Status = 200
	Created      Status = 201
	Invalid      Status = 400
	Unidentified Status = 401
	Forbidden    Status = 403
	NotFound     Status = 404
	WrongMoment  Status = 409
	TooLarge     Status = 413
	Refused      Status = 422
	TooMany      Status = 429
	GivenUp      Status = 499 // by the caller
	Failed       Status = 500
	Unavailable  Status = 503
)

// An Error is a refusal that has yet to be given a language.
type Error struct {
	Status Status
	Reason string
	// Key is that of the sentence in the catalogue. Without its area, it is the refusal's cause.
	Key        string
	Args       []any
	RetryAfter time.Duration
}

func (e *Error) Error() string { return e.Unwrap().Error() }

// Unwrap lets [i18n.Lang.Error] word it.
func (e *Error) Unwrap() error { return i18n.Errorf(e.Key, e.Args...) }

func refuse(status Status, reason, key string, args ...any) *Error {
	return &Error{Status: status, Reason: reason, Key: key, Args: args}
}

// Malformed refuses a request that is not well formed.
func Malformed(key string, args ...any) *Error { return refuse(Invalid, "bad-request", key, args...) }

// BadChoice refuses a value that is none of those that a field takes.
func BadChoice[T any](field string, got any, choices ...T) *Error {
	texts := make([]string, len(choices))
	for i, choice := range choices {
		texts[i] = fmt.Sprint(choice)
	}
	return Malformed("service.bad-choice", "Field", field, "Value", i18n.Excerpt(fmt.Sprint(got)), "Choices", strings.Join(texts, ", "))
}

// RateLimited refuses one request too many, and says when to come back.
func RateLimited(key string, wait time.Duration) *Error {
	return &Error{Status: TooMany, Reason: "rate-limited", Key: key, RetryAfter: wait.Truncate(time.Second) + time.Second}
}

// ErrUnavailable asks the caller to try again.
var ErrUnavailable = &Error{Status: Unavailable, Reason: "unavailable", Key: "service.unavailable", RetryAfter: time.Second}

func missing(field string) *Error { return Malformed("service.field-missing", "Field", field) }

// known gives its answer to each error of the packages below.
var known = []struct {
	err    error
	answer *Error
}{
	{context.Canceled, refuse(GivenUp, "unavailable", "service.unavailable")},
	{live.ErrNotFound, refuse(NotFound, "not-found", "service.no-game")},
	{live.ErrForbidden, refuse(Forbidden, "forbidden", "service.forbidden")},
	{live.ErrBadInvitation, refuse(Forbidden, "forbidden", "service.bad-invite")},
	{live.ErrSeatTaken, refuse(WrongMoment, "seat-taken", "service.seat-taken")},
	{live.ErrOwnInvitation, refuse(WrongMoment, "not-allowed", "service.own-invitation")},
	{live.ErrTooLong, refuse(TooLarge, "too-large", "service.game-too-long", "Limit", live.MaxEntries)},
	{people.ErrUnknown, refuse(Unidentified, "unknown-person", "service.unknown-person")},
	{people.ErrNotACode, refuse(Invalid, "bad-code", "service.not-a-code")},
	{people.ErrWrongCode, refuse(Forbidden, "bad-code", "service.wrong-code")},
	{event.ErrNotFound, refuse(NotFound, "not-found", "organising.no-event")},
	{event.ErrNotArbiter, refuse(Forbidden, "forbidden", "organising.not-arbiter")},
	{class.ErrNotFound, refuse(NotFound, "not-found", "organising.no-class")},
	{class.ErrNotTeacher, refuse(Forbidden, "forbidden", "organising.not-teacher")},
	{class.ErrFull, refuse(TooLarge, "too-large", "organising.too-many-pupils", "Most", class.MaxPupils)},
	{class.ErrMuchWork, refuse(TooLarge, "too-large", "organising.too-much-work", "Most", class.MaxWork)},
	{class.ErrTooLong, refuse(TooLarge, "too-large", "organising.too-long", "Most", class.MaxEntries)},
	{class.ErrTooFew, refuse(Refused, "not-allowed", "organising.too-few-pupils")},
	{bot.ErrBusy, errBusy},
	{collection.ErrNoGame, errNoKeptGame},
	{collection.ErrNotOneGame, Malformed("collection.one-game")},
	{collection.ErrStale, refuse(WrongMoment, "stale", "collection.stale")},
	{collection.ErrTooManySaved, refuse(TooLarge, "too-large", "collection.too-many-saved", "Limit", collection.MaxSaved)},
}

// A Failure is an error as a caller is told it.
type Failure struct {
	wire.Refusal
	Status     Status
	RetryAfter time.Duration
}

func (f *Failure) Error() string { return f.Text }

// Explain words any error of a use case, and logs those that are the service's own fault.
func (s *Service) Explain(c Caller, err error) *Failure {
	if failure, ok := errors.AsType[*Failure](err); ok {
		return failure
	}
	if refusal, ok := c.view().Refusal(err); ok {
		return ruled(refusal)
	}
	e := s.coded(err)
	_, cause, _ := strings.Cut(e.Key, ".")
	return &Failure{wire.Refusal{Reason: e.Reason, Cause: cause, Explanation: wire.Explanation{Text: c.Lang.Error(e)}}, e.Status, e.RetryAfter}
}

func (s *Service) coded(err error) *Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	for _, k := range known {
		if errors.Is(err, k.err) {
			return k.answer
		}
	}
	if errors.Is(err, store.ErrUnavailable) {
		s.storeAlarm.Do(func() { s.log.Error("the store failed", "error", err) })
		if errors.Is(err, store.ErrFull) {
			return &Error{Status: Unavailable, Reason: "unavailable", Key: "service.full", RetryAfter: time.Second}
		}
		return ErrUnavailable
	}
	s.log.Error("a request failed", "error", err)
	return refuse(Failed, "internal", "service.internal")
}

// ruled tells a refusal of the rules in which the moment is wrong from one in which the act itself is.
func ruled(refusal wire.Refusal) *Failure {
	switch chess.Reason(refusal.Reason) {
	case arbiter.GameOver, arbiter.NotYourTurn, arbiter.NotAllowed, arbiter.Stale:
		return &Failure{Refusal: refusal, Status: WrongMoment}
	case view.BadPosition, view.BadClock:
		return &Failure{Refusal: refusal, Status: Invalid}
	}
	return &Failure{Refusal: refusal, Status: Refused}
}
