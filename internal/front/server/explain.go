package server

import "github.com/autrait/autrait/internal/wire"

const (
	// maxQuestion holds the moves of the longest game that the Laws allow.
	maxQuestion = 256 << 10
	// lightQuestion is the number of half-moves past which a question is heavy work.
	lightQuestion = 600
)

// A worded is a refusal of the rules that is already in the requester's language.
type worded struct{ wire.Refusal }

func (w worded) Error() string { return w.Text }

func (s *Server) explain(r *request, in wire.Question) (wire.Answer, error) {
	if len(in.Moves) > lightQuestion {
		if err := s.quotas.spend(r.peer, heavyWork); err != nil {
			return wire.Answer{}, err
		}
	}
	answer, refusal := r.view.Answer(in)
	if refusal != nil {
		return answer, worded{*refusal}
	}
	return answer, nil
}
