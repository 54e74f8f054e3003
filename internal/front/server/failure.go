package server

import (
	"net/http"
	"strconv"

	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/wire"
)

// refuse returns an error whose sentence is a message of the catalogue.
func refuse(status service.Status, reason, key string, args ...any) error {
	return &service.Error{Status: status, Reason: reason, Key: key, Args: args}
}

// fail answers with an error, if the answer has not begun.
func (s *Server) fail(r *request, err error) {
	if ended := r.Context().Err(); ended != nil && s.draining.Err() != nil {
		err = service.ErrUnavailable
	} else if ended != nil {
		err = ended
	}
	failure, h := s.service.Explain(r.caller, err), r.w.Header()
	if r.w.status != 0 {
		return
	}
	if failure.RetryAfter > 0 {
		h.Set("Retry-After", strconv.Itoa(int(failure.RetryAfter.Seconds())))
	}
	if failure.Status == http.StatusUnauthorized {
		h.Set("WWW-Authenticate", "Bearer")
	}
	h.Del("Content-Disposition")
	_ = r.reply(int(failure.Status), wire.Failure{Error: failure.Refusal})
}
